#include "widgets/window/status_bar.hpp"

#include <QLabel>

#include "widgets/render/words.hpp"

namespace hillhop {

StatusBar::StatusBar(Session& session, QWidget* parent) : QStatusBar(parent), message_(new QLabel) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 0);
    message_->setObjectName("message");
    message_->setTextFormat(Qt::PlainText);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addPermanentWidget(message_, 1);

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
    connect(&session.document(), &Document::refused, this,
            [this](const QString& text) { say(text, true); });
    connect(&session.document(), &Document::sceneChanged, this, [this] {
        if (message_->font().bold()) say({}, false);
    });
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
