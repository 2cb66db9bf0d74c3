#include "widgets/window/lesson_bar.hpp"

#include <QSettings>

#include "widgets/controls/forms.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/session/session.hpp"

namespace hillhop {

namespace {

constexpr auto kOfferedSetting = "tour/offered";

QWidget* rowBeginningWith(QLabel* label) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(10, 4, 6, 4);
    layout->addWidget(label, 1);
    // So that the bar never sets the window's least width.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return row;
}

QPushButton* addButton(QWidget& row, const char* name, const QString& text,
                       const std::function<void()>& run) {
    QPushButton* button = pushButton(name, text, run);
    row.layout()->addWidget(button);
    return button;
}

}  // namespace

LessonBar::LessonBar(Session& session)
    : session_(session),
      progress_(paragraph()),
      offer_(rowBeginningWith(new QLabel(tr("New here? A short tour shows the basics.")))),
      steps_(rowBeginningWith(progress_)) {
    setObjectName("lessonBar");
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    progress_->setObjectName("lessonProgress");
    QVBoxLayout* column = columnIn(this, 0, 0);
    column->addWidget(offer_);
    column->addWidget(steps_);

    addButton(*offer_, "tourTake", tr("Take the Tour"), [this] {
        endOffer();
        emit tourWanted();
    });
    addButton(*offer_, "tourDecline", tr("No, Thanks"), [this] { endOffer(); });

    Player& player = session.player();
    previous_ =
        addButton(*steps_, "lessonPrevious", tr("Previous"), [&player] { player.stepToNote(-1); });
    previous_->setToolTip(tr("Go to the previous note (Page Up)"));
    next_ = addButton(*steps_, "lessonNext", tr("Next"), [&player] { player.stepToNote(1); });
    next_->setToolTip(tr("Go straight to the next note (Page Down)"));
    play_ = addButton(*steps_, "lessonPlay", tr("Play On"), [&player] { player.setPlaying(true); });
    play_->setToolTip(tr("Play until a note pauses (Space)"));
    play_->setIcon(iconOf(Glyph::Play));

    session.watch(Change::Lanes | Change::Moment | Change::Playback, this, [this] { display(); });
}

void LessonBar::offerTourOnce() {
    isOffering_ = !QSettings().value(kOfferedSetting).toBool();
    display();
}

void LessonBar::endOffer() {
    QSettings().setValue(kOfferedSetting, true);
    isOffering_ = false;
    display();
}

void LessonBar::display() {
    const std::vector<Stop>& stops = session_.loader().stops();
    const bool isLesson = std::ranges::any_of(session_.scene().annotations().notes, &Note::pauses);
    offer_->setVisible(isOffering_ && !isLesson);
    steps_->setVisible(isLesson);
    setVisible(isOffering_ || isLesson);
    if (!isLesson) return;

    const RunPoint here = session_.player().point();
    const auto reached =
        std::ranges::count_if(stops, [&](const Stop& stop) { return !here.isBefore(stop.at); });
    progress_->setText(tr("Lesson: step %1 of %2").arg(reached).arg(stops.size()));
    previous_->setEnabled(stopNextTo(stops, here, -1).has_value());
    next_->setEnabled(stopNextTo(stops, here, 1).has_value());
    play_->setEnabled(!session_.player().isPlaying());
}

}  // namespace hillhop
