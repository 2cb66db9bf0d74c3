#include <bit>
#include <cstdlib>
#include <new>

#include "core/base/words.hpp"
#include "core/io/scenes/catalog.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/generators.hpp"

using namespace hillhop;
using namespace hillhop::test;

namespace {

thread_local std::size_t allocations = 0;

using RawMemory = decltype(std::malloc(0));

/// Mixes the bits of every cell.
std::uint64_t hashOf(const std::vector<Frame>& frames, std::size_t columns) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const Frame& frame : frames) {
        for (const Cell& cell : std::span(frame.cells).first(columns)) {
            hash = (hash ^ std::bit_cast<std::uint64_t>(cell.value_or(-1) + 0.0)) * 0x100000001B3;
            hash ^= hash >> 32U;
        }
    }
    return hash;
}

/// Another compiler or maths library may round differently.
bool isReferenceBuild() {
#if defined(__x86_64__) && __GNUC__ == 12 && __GLIBC__ == 2 && __GLIBC_MINOR__ == 36
    return __builtin_cpu_supports("fma");
#else
    return false;
#endif
}

const Settings kPlayed{"holds=[[20,45],[130,150],[400,425],[700,730],[1500,1530]]"};

}  // namespace

// Not inlined, or the compiler would pair `new` with `free` and object.
[[gnu::noinline]] RawMemory operator new(std::size_t size) {
    ++allocations;
    if (RawMemory memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] RawMemory operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size);
}

[[gnu::noinline]] void operator delete(RawMemory memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(RawMemory memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

class SteppingTest : public QObject {
    Q_OBJECT

private slots:
    void aStepAllocatesNothing() {
        int checked = 0;
        for (const SceneKind* kind : sceneKinds()) {
            for (const SharedModelSpec& model : kind->models) {
                // An engine builds its own world as it goes.
                if (model->require != nullptr || model->isBroughtByUser) continue;
                for (const char* ground : {"waves", "hills", "points", "paths"}) {
                    if (model->key == "classic" && ground == std::string_view("paths")) continue;
                    Settings settings = kPlayed + Settings{"model=" + std::string(model->key)};
                    if (kind->ground) settings.push_back(std::string("terrain.kind=") + ground);
                    const std::size_t atFirst = allocations;
                    Playhead playhead(sceneOf(std::string(kind->key), settings));
                    const std::size_t started = allocations;
                    playhead.advanceTo(2000);
                    const std::size_t stepped = allocations;
                    QVERIFY(started > atFirst);
                    QCOMPARE(stepped, started);
                    ++checked;
                }
            }
        }
        QVERIFY(checked >= 18);
    }

    void aStepThroughACrossingAllocatesNothing_data() { addCases({"chord", "glide", "exact"}); }
    void aStepThroughACrossingAllocatesNothing() {
        Playhead playhead(sceneOf("loop", {std::string("model=") + QTest::currentDataTag()}));
        const std::size_t started = allocations;
        playhead.advanceTo(2000);
        QCOMPARE(std::size_t{allocations}, started);
    }

    void aLongRunHasItsStoredHash_data() {
        QTest::addColumn<quint64>("hash");
        const auto row = [](const char* name, quint64 hash) { QTest::newRow(name) << hash; };
        row("hills classic", 0x8842F087672FDF7E);
        row("hills chord", 0x3A1F46DAD255DABD);
        row("hills exact", 0xAECDFFFBBE0918C3);
        row("hills box2d", 0x449770B87910A217);
        row("hills glide", 0xB39208C5E7436814);
        row("wings glide", 0x594D5A213FAE9395);
        row("loop exact", 0x425888D4C83DC129);
        row("loop glide", 0xFCD9A63AEACEC65B);
        row("loop chord", 0x1D89E17BFB0C096C);
        row("loop box2d", 0xB3D75C4731FEBF4A);
        row("gap exact", 0xF5216422564C8628);
        row("formula exact", 0x7EA5CE5C6C96468F);
        row("formula glide", 0x26B72752FC4B3DDC);
        row("formula chord", 0x144C70B7C2890811);
        row("formula box2d", 0x8F77A6A298A97A1B);
        row("jump classic", 0x1CE72CEE02B8DD96);
        row("jump rigid", 0x6C33D72756ACE82A);
    }

    void aLongRunHasItsStoredHash() {
        if (!isReferenceBuild()) QSKIP("the hashes are those of g++ 12 on Debian 12");
        QFETCH(quint64, hash);
        const std::vector<std::string_view> names = split(QTest::currentDataTag(), ' ');
        const SharedScene scene =
            sceneOf(std::string(names[0]), kPlayed + Settings{"model=" + std::string(names[1])});
        // Only the columns of the first release, so that a new one changes no hash.
        QCOMPARE(hashOf(framesOf(scene, 2000), names[0] == "jump" ? 8 : 19), hash);
    }
};

QTEST_GUILESS_MAIN(SteppingTest)
#include "stepping_test.moc"
