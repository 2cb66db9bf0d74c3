#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace hillhop {

/// An immutable list of the user's strings. Copies share it, like Rows.
class Texts {
public:
    Texts() = default;
    explicit Texts(std::vector<std::string> items)
        : items_(std::make_shared<const std::vector<std::string>>(std::move(items))) {}

    [[nodiscard]] std::span<const std::string> items() const {
        return items_ ? std::span<const std::string>(*items_) : std::span<const std::string>();
    }
    [[nodiscard]] std::size_t size() const { return items().size(); }
    /// Whether the two are copies of one list, which is quicker to tell than equality.
    [[nodiscard]] bool isSameAs(const Texts& other) const { return items_ == other.items_; }

    bool operator==(const Texts& other) const {
        return isSameAs(other) || std::ranges::equal(items(), other.items());
    }

private:
    std::shared_ptr<const std::vector<std::string>> items_;
};

}  // namespace hillhop
