#include <set>

#include "core/sim/timeline/run.hpp"
#include "core/sim/timeline/view_state.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace jump_picture_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

Explanation explained(const SharedScene& scene, FrameIndex frame, bool isTimely = true,
                      bool isPaused = false) {
    return Run(scene).at(frame).explainer()->explain(
        {.overlays = overlaysNamed(scene->kind(), "all"),
         .isTimely = isTimely,
         .isPaused = isPaused});
}

bool has(const Picture& picture, Role role) {
    return std::ranges::find(picture.shapes, role, &Shape::role) != picture.shapes.end();
}

/// The overlays that are drawn, by name.
std::string overlaysIn(const Explanation& explanation) {
    std::string names;
    for (const auto& [role, name] : {std::pair(Role::Tint, "zones "),
                                     {Role::Region, "region "},
                                     {Role::PathAhead, "arc "},
                                     {Role::JudgedLine, "lines "},
                                     {Role::Verdict, "verdict "}}) {
        if (has(explanation.backdrop, role) || has(explanation.foreground, role)) names += name;
    }
    return names;
}

std::string wordsIn(const Picture& picture) {
    std::string words;
    for (const Shape& shape : picture.shapes) {
        if (const auto* label = std::get_if<shape::Label>(&shape.geometry))
            words += label->text.english();
    }
    return words;
}

}  // namespace

class JumpPictureTest : public QObject {
    Q_OBJECT

private slots:
    void whilePausedTheEdgesThatReadingsNameAreDrawn() {
        for (const auto& [preset, frame] : {std::pair("right", 0), {"right", 200}, {"drop", 90}}) {
            const Explanation paused = explained(sceneOf(preset), frame, true, true);
            VERIFY_CONTAINS(overlaysIn(paused), "lines");
            VERIFY_CONTAINS(wordsIn(paused.backdrop), "right edge, ");
            VERIFY_CONTAINS(wordsIn(paused.backdrop), "left edge, ");
        }
    }

    void aRigidForecastComesTrue() {
        for (const auto& [distance, words] :
             {std::pair(200, "Landed"), {255, "Toppled, right edge"}, {110, "Missed, left edge"}}) {
            const SharedScene scene =
                sceneOf("jump", {"model=rigid", setting("jump.distance", distance)});
            VERIFY_CONTAINS(wordsIn(explained(scene, 0).foreground),
                            std::string("Forecast: ") + words);
            VERIFY_CONTAINS(wordsIn(explained(scene, 400).foreground), words);
        }
    }

    void eachOverlayComesWhenItMatters() {
        const SharedScene scene = sceneOf("right");
        QCOMPARE(overlaysIn(explained(scene, 0)), "zones region arc verdict ");
        QCOMPARE(overlaysIn(explained(scene, 25)), "arc ");
        QCOMPARE(overlaysIn(explained(scene, 50)), "region lines verdict ");
        QCOMPARE(overlaysIn(explained(scene, 150)), "verdict ");
    }

    void anExplicitListIsDrawnWhereverItApplies() {
        for (const FrameIndex frame : {0, 25, 50, 150}) {
            QCOMPARE(overlaysIn(explained(sceneOf("right"), frame, false)),
                     "zones region arc lines verdict ");
        }
    }

    void aLongerBoxTurnsTheForecastIntoALanding() {
        QCOMPARE(wordsIn(explained(sceneOf("right"), 0).foreground),
                 "Forecast: Toppled, right edge");
        QCOMPARE(wordsIn(explained(sceneOf("right", {"box.length=120"}), 0).foreground),
                 "Forecast: Landed");
    }

    void theKeyListsJustTheTintsThatAreDrawn() {
        for (const char* preset : {"right", "top", "measured", "real-topple", "play"}) {
            for (const bool isTimely : {true, false}) {
                const Explanation explanation = explained(sceneOf(preset), 0, isTimely);
                std::set<std::size_t> drawn;
                std::set<std::size_t> listed;
                for (const Shape& shape : explanation.backdrop.shapes) {
                    if (shape.role == Role::Tint) drawn.insert(shape.category);
                }
                for (const TintKey& key : explanation.tints) listed.insert(key.category);
                QVERIFY(drawn.size() >= 2);
                QVERIFY(drawn == listed);
            }
        }
        QVERIFY(explained(sceneOf("right"), 25).tints.empty());
    }

    void theZoomNeverChangesAndThePieceStaysInView() {
        const SharedScene scene = sceneOf("jump", {"jump.distance=0", "holds=[[5,30],[150,300]]"});
        QCOMPARE(cellOf(framesOf(scene, 100).back(), "score", "jump"), 1.0);
        Run run(scene);
        const Vec2 size = run.at(0).explainer()->framing(1).bounds.size();
        for (FrameIndex frame = 1; frame < 400; ++frame) {
            const Framing framing = run.at(frame).explainer()->framing(1);
            VERIFY_NEAR(distance(framing.bounds.size(), size), 0, 1e-9);
            const Rect piece = run.at(frame).explainer()->body(1).bounds();
            QVERIFY(framing.bounds.contains({piece.x.from, piece.y.from}));
            QVERIFY(framing.bounds.contains({piece.x.to, piece.y.to}));
        }
    }

    void theSideViewOwnsUpToAScriptThatIgnoresTheFloor() {
        const auto sideWords = [](const char* preset) {
            return wordsIn(explained(sceneOf(preset), 200).inset.value_or(Inset()).picture);
        };
        QCOMPARE(sideWords("left"), "The script ignores the floor");
        QCOMPARE(sideWords("right") + sideWords("real-topple"), "");
    }
};

const Suite kSuite = Suite::of<JumpPictureTest, QCoreApplication>("jump_picture_test");

}  // namespace jump_picture_test

#include "jump_picture_test.moc"
