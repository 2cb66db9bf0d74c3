#include <QApplication>
#include <QDialog>
#include <atomic>
#include <future>

#include "core/base/errors.hpp"
#include "core/hills/ball_model.hpp"
#include "core/io/scenes/catalog.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"
#include "widgets/dialogs/long_task.hpp"

namespace background_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

struct Fuse {
    double frames = 1e9;
};

void describe(Binder& bind, Fuse& fuse) {
    bind.group(Text::tr("Fuse"));
    bind.number(fuse.frames,
                {.key = "fuse.frames", .label = Text::tr("Frames"), .valid = {0, 1e9}});
}

/// Throws on reaching the frame that its fuse says.
class Failing final : public hills::BallModelOf<double, Fuse> {
public:
    explicit Failing(const SharedSetup& setup) : BallModelOf(setup) {}

    [[nodiscard]] hills::Ball ballOf(const double& frame) const override {
        return {.centre = {frame, 0}};
    }

private:
    void advance(double& frame, bool /*held*/) override {
        if (++frame >= tuning().frames) throw std::length_error("the fuse blew");
    }
};

}  // namespace

class BackgroundTest : public QObject {
    Q_OBJECT

    QStringList failures_;
    OnFailure note_ = [this](const Text& problem) {
        failures_.append(QString::fromStdString(problem.english()));
    };

private slots:
    void initTestCase() {
        addModel("hills",
                 {.key = "failing", .start = startModel<Failing>, .describe = describeAll<Fuse>});
    }
    void init() { failures_.clear(); }

    void deliveriesAndProgressArriveInOrder() {
        Background background(note_);
        std::promise<void> release;
        QString heard;
        background.start([&, released = release.get_future().share()](Job& job) -> Delivery {
            job.setProgress(0.25);
            job.deliver([&] { heard += "part "; });
            released.wait();
            return [&] { heard += background.isBusy() ? "busy" : "whole"; };
        });
        QTRY_COMPARE(heard, "part ");
        QCOMPARE(background.progress(), 0.25);
        release.set_value();
        QTRY_COMPARE(heard, "part whole");
    }

    void aCancelDoesNotWaitAndNothingArrivesAfterIt() {
        std::promise<void> release;
        std::atomic<bool> started = false;
        std::atomic<bool> sawCancel = false;
        Background background(note_);
        background.start([&, released = release.get_future().share()](Job& job) -> Delivery {
            job.deliver([this] { failures_.append("delivered"); });
            started = true;
            started.notify_one();
            released.wait();
            sawCancel = job.isCancelled();
            throw Cancelled();
        });
        started.wait(false);
        // The job cannot end before this returns.
        background.cancel();
        QVERIFY(!background.isBusy());
        release.set_value();
        QTRY_VERIFY(sawCancel);
        QTest::qWait(20);
        QCOMPARE(failures_, QStringList());
    }

    void whateverAJobThrowsBecomesAMessage() {
        Background background(note_);
        const std::vector<std::function<void()>> throwers{
            [] { throw InputError("x", Text::verbatim("is bad")); }, [] { throw std::bad_alloc(); },
            [] { throw 7; }};
        for (const auto& thrower : throwers) {
            background.start([thrower](Job& /*job*/) {
                thrower();
                return Delivery();
            });
            QTRY_VERIFY(!background.isBusy());
        }
        QCOMPARE(failures_,
                 (QStringList{"x: is bad", "there is not enough memory", "an unknown error"}));
    }

    void aRunThatThrowsLeavesAMessageAndTheScene_data() { addCases({"100", "3000000"}); }

    void aRunThatThrowsLeavesAMessageAndTheScene() {
        const std::string frames = QTest::currentDataTag();
        const SharedScene scene = sceneOf("hills", {"model=failing", "fuse.frames=" + frames});
        Desk desk(scene);
        desk.enter("frameField", QString::fromStdString(frames));
        QCOMPARE(desk.statusMessage(), "The run could not go on: the fuse blew");
        QVERIFY(desk.session.scene() == *scene);
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_Right, {}, 2);
        QCOMPARE(desk.shownFrame().pose.at.x, 2.0);
    }

    void aMapThatThrowsLeavesAMessage() {
        Desk desk(sceneOf("hills", {"model=failing", "fuse.frames=2000"}));
        desk.press(Qt::Key_F8);
        desk.enter("mapFrames", "2000");
        desk.click("mapStart");
        QTRY_COMPARE(desk.statusMessage(), "The run could not go on: the fuse blew");
        QVERIFY(!desk.session.mapBuilder().isBusy());
    }

    void anExportEndsAtOnceWhenCancelled() {
        Desk desk(sceneOf("hills"));
        std::promise<void> release;
        desk.onDialog = [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); };
        desk.willAnswer({});
        const auto stuck = [released = release.get_future().share()](const Progress& /*progress*/) {
            released.wait();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runWithProgress(&desk.window, "stuck", stuck));
        release.set_value();
        QVERIFY_THROWS_EXCEPTION(
            Error, runWithProgress(&desk.window, "bad",
                                   [](const Progress& /*progress*/) { throw std::bad_alloc(); }));
    }

    void widgetsHearOfAChangeOnceWhenAllIsConsistent() {
        Desk desk(sceneOf("hills"));
        desk.session.toggleGhost(ghostOf("exact"));
        Session& session = desk.session;
        int kindChanges = 0;
        connect(&session, &Session::changed, &desk.window, [&](Changes changes) {
            kindChanges += changes.testFlag(Change::Kind) ? 1 : 0;
            QCOMPARE(&session.player().moment()->playhead.scene().kind(), &session.kind());
            QCOMPARE(session.overviewBuilder().overview().lanes, session.view().ghosts.size() + 1);
        });
        desk.click("scene:jump");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(kindChanges, 2);
    }
};

const Suite kSuite = Suite::of<BackgroundTest, QApplication>("background_test");

}  // namespace background_test

#include "background_test.moc"
