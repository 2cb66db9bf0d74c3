#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/params/immutable.hpp"

namespace hillhop {

/// An immutable list of the user's strings, which copies share.
class Texts {
public:
    Texts() = default;
    explicit Texts(std::vector<std::string> items) : items_(std::move(items)) {}

    [[nodiscard]] std::size_t size() const { return items().size(); }
    [[nodiscard]] const std::vector<std::string>& items() const { return items_.get(); }

    /// `T(*this)`, made once for all copies.
    template <class T>
    [[nodiscard]] std::shared_ptr<const T> derived() const {
        return items_.derived<T>(*this);
    }
    void forgetDerived() const { items_.forgetDerived(); }

    bool operator==(const Texts&) const = default;

private:
    Immutable<std::vector<std::string>> items_;
};

}  // namespace hillhop
