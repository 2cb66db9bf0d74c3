#pragma once

#include <algorithm>
#include <initializer_list>
#include <vector>

namespace hillhop {

/// A small set of declarations, such as overlays or types of event, told apart by their address.
template <class Item>
class SetOf {
public:
    SetOf() = default;
    SetOf(std::initializer_list<const Item*> items) : SetOf(std::vector(items)) {}
    explicit SetOf(const std::vector<const Item*>& items) {
        for (const Item* item : items) set(*item);
    }

    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] bool has(const Item& item) const {
        return std::ranges::binary_search(items_, &item);
    }
    [[nodiscard]] bool overlaps(const SetOf& other) const {
        return std::ranges::any_of(items_, [&](const Item* item) { return other.has(*item); });
    }

    void set(const Item& item, bool isMember = true) {
        if (has(item) == isMember) return;
        const auto place = std::ranges::lower_bound(items_, &item);
        isMember ? items_.insert(place, &item) : items_.erase(place);
    }
    void toggle(const Item& item) { set(item, !has(item)); }
    void include(const SetOf& other) {
        for (const Item* item : other.items_) set(*item);
    }

    bool operator==(const SetOf&) const = default;

private:
    std::vector<const Item*> items_;  ///< sorted
};

}  // namespace hillhop
