#pragma once

#include <atomic>
#include <memory>

namespace hillhop {

/// Tells long work to give up. It is std::stop_token, which libc++ lacks before release 20.
class StopToken {
public:
    [[nodiscard]] bool isRequested() const {
        for (const Flag* flag = flag_.get(); flag != nullptr; flag = flag->outer.get()) {
            if (flag->isSet) return true;
        }
        return false;
    }

private:
    friend class StopSource;

    struct Flag {
        std::atomic<bool> isSet = false;
        std::shared_ptr<const Flag> outer;
    };

    std::shared_ptr<Flag> flag_;
};

class StopSource {
public:
    /// Its token also stops when `outer` does.
    explicit StopSource(const StopToken& outer = {}) {
        token_.flag_ = std::make_shared<StopToken::Flag>();
        token_.flag_->outer = outer.flag_;
    }

    [[nodiscard]] const StopToken& token() const { return token_; }
    void request() const { token_.flag_->isSet = true; }

private:
    StopToken token_;
};

}  // namespace hillhop
