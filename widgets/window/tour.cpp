#include "widgets/window/tour.hpp"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

#include "widgets/render/words.hpp"
#include "widgets/window/tour_stops.hpp"

namespace hillhop {
namespace {

constexpr auto kSeenSetting = "tour/offered";

}  // namespace

Tour::Tour(Session& session, QWidget* parent)
    : QFrame(parent),
      session_(session),
      text_(new QLabel),
      back_(new QPushButton(tr("Back"))),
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
    for (QPushButton* button : {back_, next_, close_}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    connect(back_, &QPushButton::clicked, this, [this] { go(-1); });
    connect(next_, &QPushButton::clicked, this, [this] { stop_ ? go(1) : begin(); });
    connect(close_, &QPushButton::clicked, this, &Tour::end);
    session.watch(Change::Opened, this, [this] {
        if (stop_ && !session_.isWorkSuspended()) end();
    });
    hide();
}

void Tour::offerOnce() {
    if (QSettings().value(kSeenSetting).toBool()) return;
    text_->setText(tr("New here? A short tour shows how it works."));
    next_->setText(tr("Take the Tour"));
    close_->setText(tr("No, Thanks"));
    back_->hide();
    show();
}

void Tour::begin() {
    session_.suspendWork();
    stop_ = 0;
    close_->setText(tr("Close"));
    back_->show();
    showStop();
    show();
}

void Tour::go(int direction) {
    stop_ = direction > 0 ? *stop_ + 1 : *stop_ - 1;
    *stop_ < tourStops().size() ? showStop() : end();
}

void Tour::showStop() {
    const TourStop& stop = tourStops()[*stop_];
    const auto scene = std::make_shared<const Scene>(findPreset(stop.preset)->scene());
    Player& player = session_.player();
    player.setPlaying(false);
    if (*scene != session_.scene()) {
        session_.open(Draft::fresh(scene), tr("Tour"));
    }
    session_.changeView([&](ViewState& view) { view.overlays = scene->kind().defaultOverlays(); });
    player.seek(stop.frame, stop.phase.empty()
                                ? std::nullopt
                                : std::optional(phaseNamed(Run(scene).at(stop.frame), stop.phase)));

    text_->setText(
        QString("%1/%2  %3").arg(*stop_ + 1).arg(tourStops().size()).arg(shown(stop.words)));
    back_->setEnabled(*stop_ > 0);
    next_->setText(*stop_ + 1 < tourStops().size() ? tr("Next") : tr("Done"));
}

void Tour::end() {
    QSettings().setValue(kSeenSetting, true);
    stop_.reset();
    hide();
    session_.resumeWork();
}

}  // namespace hillhop
