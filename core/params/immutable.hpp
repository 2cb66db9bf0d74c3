#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>
#include <utility>

namespace hillhop {

/// A value that never changes. Copies share it, and with it whatever is derived from it, such as
/// an index that is too slow to build for every edit of a scene or run of a sweep.
template <class Value>
class Immutable {
public:
    Immutable() = default;
    explicit Immutable(Value value) { shared_->value = std::move(value); }

    [[nodiscard]] const Value& get() const { return shared_->value; }

    /// `T(source)`, built once and shared by all copies and threads. It lives as long as the copies
    /// do, so T must not hold a copy itself.
    template <class T, class Source>
    [[nodiscard]] std::shared_ptr<const T> derived(const Source& source) const {
        const std::scoped_lock lock(shared_->mutex);
        std::shared_ptr<const void>& made = shared_->derived[typeid(T)];
        if (!made) made = std::make_shared<const T>(source);
        return std::static_pointer_cast<const T>(made);
    }

    /// Frees what was derived, once its users are done with it. It is made again if asked for.
    void forgetDerived() const {
        const std::scoped_lock lock(shared_->mutex);
        shared_->derived.clear();
    }

    bool operator==(const Immutable& other) const {
        return shared_ == other.shared_ || get() == other.get();
    }

private:
    struct Shared {
        Value value;
        std::mutex mutex;
        std::map<std::type_index, std::shared_ptr<const void>> derived;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace hillhop
