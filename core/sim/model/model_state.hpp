#pragma once

#include <any>
#include <concepts>
#include <utility>

namespace hillhop {

/// A model's state as plain data of the model's own type. Two states can be compared, which shows
/// where a replay first differs from the run.
class ModelState {
public:
    template <std::equality_comparable Data>
    static ModelState of(Data data) {
        return {std::move(data), [](const std::any& a, const std::any& b) {
                    return std::any_cast<const Data&>(a) == std::any_cast<const Data&>(b);
                }};
    }

    template <class Data>
    [[nodiscard]] const Data& as() const {
        return std::any_cast<const Data&>(data_);
    }

    bool operator==(const ModelState& other) const {
        return data_.type() == other.data_.type() && equal_(data_, other.data_);
    }

private:
    using Equal = bool (*)(const std::any&, const std::any&);

    ModelState(std::any data, Equal equal) : data_(std::move(data)), equal_(equal) {}

    std::any data_;
    Equal equal_;
};

/// A state with the one before it, from which a viewer works out what the last step did.
template <class State>
struct LastStep {
    State before;
    State now;

    bool operator==(const LastStep&) const = default;
};

}  // namespace hillhop
