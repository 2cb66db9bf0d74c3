#pragma once

#include <QString>
#include <QTimer>

#include "widgets/session/change.hpp"

namespace hillhop {

/// The status bar's one-line message: information or an error. It expires after a while.
class Messages {
public:
    explicit Messages(Announce announce);

    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] bool isRefusal() const { return isRefusal_; }

    void say(const QString& news) { post(news, false); }
    void refuse(const QString& reason) { post(reason, true); }
    /// A slot for a control's `rejected` signal, which shows the reason as an error.
    [[nodiscard]] auto refuser() {
        return [this](const QString& reason) { refuse(reason); };
    }
    void clear() { post({}, false); }

private:
    void post(const QString& text, bool isRefusal);

    Announce announce_;
    QString text_;
    bool isRefusal_ = false;
    QTimer expiry_;
};

}  // namespace hillhop
