#include "widgets/window/status_bar.hpp"

#include <QProgressBar>
#include <QTimer>

#include "widgets/controls/forms.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

StatusBar::StatusBar(Session& session) : message_(new QLabel) {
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
    session.watch(Change::Kind, this, showHint);
    session.watch(Change::Message, this, [this, &session] { display(session.messages()); });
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
    const FrameLoader& loader = session.loader();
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
    session.watch(Change::Moment | Change::Overview, bar, watch);
    return bar;
}

void StatusBar::display(const Messages& messages) {
    const QString& message = messages.text();
    const bool isRefusal = messages.isRefusal();
    QFont weight = font();
    weight.setBold(isRefusal);
    setWarning(*message_, isRefusal);
    message_->setFont(weight);
    message_->setText(message);
    message_->setToolTip(asRichText(message));
}

}  // namespace hillhop
