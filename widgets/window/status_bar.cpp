#include "widgets/window/status_bar.hpp"

#include <QLabel>
#include <QProgressBar>

#include "widgets/render/words.hpp"

namespace hillhop {

StatusBar::StatusBar(Session& session, QWidget* parent) : QStatusBar(parent), message_(new QLabel) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 0);
    message_->setObjectName("message");
    message_->setTextFormat(Qt::PlainText);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addPermanentWidget(message_, 1);

    addPermanentWidget(makeProgress(session));

    auto* hint = new QLabel;
    hint->setForegroundRole(QPalette::PlaceholderText);
    addPermanentWidget(hint);
    const auto showHint = [hint, &session] {
        hint->setText(tr("%1 · Space pauses · → steps").arg(shown(session.kind().buttonHint)));
    };
    showHint();

    expiry_.setSingleShot(true);
    expiry_.setInterval(std::chrono::seconds(15));
    connect(&expiry_, &QTimer::timeout, message_, &QLabel::clear);
    connect(&session, &Session::kindChanged, this, showHint);
    connect(&session, &Session::announced, this, [this](const QString& text) { say(text, false); });
    connect(&session.player(), &Player::pressedWhilePaused, this,
            [this] { say(pausedHint(), false); });
    connect(&session.player(), &Player::playbackChanged, this, [this] {
        if (message_->text() == pausedHint()) say({}, false);
    });
    connect(&session.document(), &Document::refused, this,
            [this](const QString& text) { say(text, true); });
    connect(&session.document(), &Document::sceneChanged, this, [this] {
        if (message_->font().bold()) say({}, false);
    });
}

QString StatusBar::pausedHint() {
    return tr("Paused. Space plays, and → steps with the button held.");
}

QWidget* StatusBar::makeProgress(Session& session) {
    auto* bar = new QProgressBar;
    bar->setObjectName("progress");
    bar->setAccessibleName(tr("Recomputing"));
    bar->setFormat(tr("Recomputing") + " %p%");
    bar->setFixedSize(180, bar->fontMetrics().height());
    bar->hide();

    // Polled, and only while there is work, so that brief work never flashes a bar.
    auto* poll = new QTimer(bar);
    poll->setInterval(150);
    const FrameLoader& loader = session.player().loader();
    const OverviewBuilder& overviewBuilder = session.overviewBuilder();
    const auto isBusy = [&loader, &overviewBuilder] {
        return loader.isBusy() || overviewBuilder.isBusy();
    };
    connect(poll, &QTimer::timeout, bar, [=, &loader, &overviewBuilder] {
        bar->setVisible(isBusy());
        bar->setValue(static_cast<int>(
            100 * (loader.isBusy() ? loader.progress() : overviewBuilder.progress())));
        if (!isBusy()) poll->stop();
    });
    const auto watch = [=] {
        if (isBusy() && !poll->isActive()) poll->start();
    };
    connect(&session.player(), &Player::momentChanged, bar, watch);
    connect(&overviewBuilder, &OverviewBuilder::changed, bar, watch);
    return bar;
}

void StatusBar::say(const QString& message, bool isRefusal) {
    QPalette colours;
    if (isRefusal) colours.setColor(QPalette::WindowText, Theme::of(palette()).warning());
    QFont weight = font();
    weight.setBold(isRefusal);
    message_->setPalette(colours);
    message_->setFont(weight);
    message_->setText(message);
    message_->setToolTip(asRichText(message));
    expiry_.start();
}

}  // namespace hillhop
