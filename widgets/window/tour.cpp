#include "widgets/window/tour.hpp"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

#include "widgets/window/scene_files.hpp"

namespace hillhop {
namespace {

constexpr auto kSeenSetting = "tour/offered";
constexpr std::string_view kCorrectionPhase = "correct";

}  // namespace

Tour::Tour(Session& session, SceneFiles& files, QWidget* parent)
    : QFrame(parent),
      session_(session),
      files_(files),
      text_(new QLabel),
      next_(new QPushButton),
      close_(new QPushButton) {
    setObjectName("tourBar");
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    text_->setObjectName("tourText");
    text_->setWordWrap(true);
    next_->setObjectName("tourNext");
    close_->setObjectName("tourClose");

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 5);
    row->addWidget(text_, 1);
    for (QPushButton* button : {next_, close_}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    connect(next_, &QPushButton::clicked, this, [this] { task_ ? next() : begin(); });
    connect(close_, &QPushButton::clicked, this, &Tour::end);
    // Queued, since a new task changes the session, which may be in the middle of an announcement.
    connect(&session, &Session::changed, this, [this](Changes changes) {
        if (task_ && changes.testFlag(Change::Opened)) end();
        if (task_) QMetaObject::invokeMethod(this, &Tour::watchUser, Qt::QueuedConnection);
    });
    connect(&session, &Session::pictureTaken, this, [this] {
        if (task_ == Task::SavePicture) next();
    });
    hide();
}

void Tour::offerOnce() {
    if (QSettings().value(kSeenSetting).toBool()) return;
    text_->setText(tr("New here? A short tour has you try the main job."));
    next_->setText(tr("Take the Tour"));
    close_->setText(tr("No, Thanks"));
    show();
}

void Tour::begin() {
    task_.reset();
    if (!files_.openPreset(presets().front())) return;
    session_.messages().clear();
    start(Task::DragSlider);
    show();
}

void Tour::start(Task task) {
    task_ = task;
    atTaskStart_ = session_.document().scene();
    if (task == Task::Dive) session_.player().setPlaying(true);
    if (task == Task::StepByPhase) pauseBeforeCorrection();
    text_->setText(instruction());
    next_->setText(tr("Skip"));
    next_->setVisible(task != Task::Done);
    close_->setText(task == Task::Done ? tr("Done") : tr("Close"));
}

void Tour::next() {
    start(static_cast<Task>(static_cast<int>(task_.value()) + 1));
}

void Tour::watchUser() {
    if (task_ && isDone()) next();
}

bool Tour::isDone() const {
    const Scene& scene = session_.scene();
    if (task_ == Task::DragSlider)
        return scene.valuesAt(kLastFrame) != atTaskStart_->valuesAt(kLastFrame);
    if (task_ == Task::Dive) return scene.holds() != atTaskStart_->holds();
    const std::optional<std::size_t> phase = session_.player().instant().phase;
    return task_ == Task::StepByPhase && phase &&
           session_.loader().phases()[*phase].key == kCorrectionPhase;
}

QString Tour::instruction() const {
    switch (task_.value()) {
        case Task::DragSlider:
            return tr("1/4  Drag the Amplitude slider, and watch the hills change.");
        case Task::Dive:
            return tr("2/4  Hold ↓, or the mouse button on the picture, to dive. Then let go.");
        case Task::StepByPhase:
            return tr(
                "3/4  The ball is about to touch the ground. Press Shift+→ to go phase by phase: "
                "move, detect, chord, correct.");
        case Task::SavePicture:
            return tr(
                "4/4  That is the correction: the ball is pushed out by C→D. Click Screenshot, or "
                "press Ctrl+E, to save this picture.");
        case Task::Done: break;
    }
    return tr(
        "That is the whole job, and this scene is yours. Try dragging the ball while it is "
        "paused.");
}

void Tour::pauseBeforeCorrection() {
    constexpr FrameIndex kFurthest = 600;
    session_.player().setPlaying(false);
    Run run(session_.lanes().front());
    const FrameIndex first = session_.view().frame;
    for (Playhead playhead = run.at(first + 1); playhead.frame() < first + kFurthest;
         playhead.advance()) {
        // In the first four phases, so that four presses reach it.
        const std::vector<Phase> phases = playhead.explainer()->phases();
        if (phases.size() < 4 || phases[3].key != kCorrectionPhase) continue;
        session_.player().seek(playhead.frame() - 1);
        return;
    }
}

void Tour::end() {
    QSettings().setValue(kSeenSetting, true);
    task_.reset();
    hide();
}

}  // namespace hillhop
