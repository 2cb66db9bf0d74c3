#include "widgets/session/messages.hpp"

namespace hillhop {

Messages::Messages(Announce announce) : announce_(std::move(announce)) {
    expiry_.setSingleShot(true);
    expiry_.setInterval(std::chrono::seconds(15));
    expiry_.callOnTimeout([this] { clear(); });
}

void Messages::post(const QString& text, bool isRefusal) {
    text_ = text;
    isRefusal_ = isRefusal;
    text.isEmpty() ? expiry_.stop() : expiry_.start();
    announce_(Change::Message);
}

}  // namespace hillhop
