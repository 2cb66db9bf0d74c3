#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "core/params/immutable.hpp"

namespace hillhop {

/// An immutable table of numbers, which copies share.
class Rows {
public:
    Rows() = default;
    Rows(std::size_t width, std::vector<double> cells) : width_(width), cells_(std::move(cells)) {}

    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] std::size_t size() const { return cells().size() / width_; }
    [[nodiscard]] bool empty() const { return cells().empty(); }
    [[nodiscard]] std::span<const double> operator[](std::size_t row) const {
        return std::span(cells()).subspan(row * width_, width_);
    }
    /// Row after row.
    [[nodiscard]] const std::vector<double>& cells() const { return cells_.get(); }

    /// A copy in which `count` rows from `first` on give way to the rows in `inserted`.
    [[nodiscard]] Rows spliced(std::size_t first, std::size_t count,
                               std::span<const double> inserted) const;

    /// A copy with at least `count` rows. Each cell of a new row is `filler`.
    [[nodiscard]] Rows padded(std::size_t count, double filler) const;

    /// `T(*this)`, made once for all copies.
    template <class T>
    [[nodiscard]] std::shared_ptr<const T> derived() const {
        return cells_.derived<T>(*this);
    }
    void forgetDerived() const { cells_.forgetDerived(); }

    bool operator==(const Rows& other) const { return cells_ == other.cells_; }

private:
    std::size_t width_ = 1;
    Immutable<std::vector<double>> cells_;
};

}  // namespace hillhop
