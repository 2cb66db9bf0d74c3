#pragma once

#include <optional>

#include "core/base/roots.hpp"
#include "core/base/vec.hpp"
#include "core/ground/heights/nearest.hpp"

namespace hillhop::hills {

/// Finds where a moving disc first touches the ground, without stepping over it.
///
/// For any point Q of the ground, |P − Q|² along a path P sags below the line between its values at
/// two moments by no more than λ(1 − λ)·`sag`, where λ is the share of the way and `sag` is about
/// the path's length squared. So the distances at both ends can prove a stretch clear; where they
/// do not, it is halved.
///
/// Ground whose crests are round is made of discs. Q can then be a disc's centre, and since the
/// distances are that much longer, the same sag proves far more.
///
/// A Path has `Vec2 centre(t)`, `double sag(from, to)`, `bool isBrief(from, to)` and
/// `double apart(t, reach)`, the distance to the ground or `reach` if that is less.
template <class Path>
class TouchSearch {
public:
    /// A graze shallower than this may pass unnoticed.
    static constexpr double kGraze = 1e-6;

    /// `roundness` is the least radius of the ground's crests; above 0, `apart` must be negative
    /// underground. A touch is `roundingError` inside the rim, so that a disc which has just left
    /// the ground is clear.
    TouchSearch(const Path& path, double roundingError, double radius, double roundness = 0)
        : path_(path), radius_(radius), roundness_(roundness) {
        const Vec2 start = path.centre(0);
        touching_ = radius - std::max(1e-11, roundingError) -
                    2e-15 * (std::abs(start.x) + std::abs(start.y) + radius);
    }

    /// The path is already known to be clear up to `clearUntil`.
    [[nodiscard]] std::optional<double> firstTouch(double end, double clearUntil = 0) {
        clearUntil_ = clearUntil;
        const double reach = reachFor(path_.sag(0, end));
        const Probe start = probe(0, reach);
        if (start.value < 0) return 0.0;
        return search(start, probe(end, reach));
    }

private:
    /// Beyond this distance the ground is too far for a path with this sag to touch it.
    [[nodiscard]] double reachFor(double sag) const {
        return std::sqrt(square(radius_ + roundness_) + sag) - roundness_ + kGraze;
    }

    /// The probe's value is |P − Q|², less what that is at a touch.
    [[nodiscard]] Probe probe(double at, double reach) const {
        const double apart = path_.apart(at, reach);
        return {at, (apart - touching_) * (std::abs(apart) + touching_ + 2 * roundness_)};
    }

    [[nodiscard]] std::optional<double> search(Probe low, Probe high) const {
        if (high.value >= 0 && high.at <= clearUntil_) return std::nullopt;
        const double sag = path_.sag(low.at, high.at);
        const double tolerance = 2 * (radius_ + roundness_) * kGraze;
        const double worst =
            std::clamp((sag + low.value - high.value) / (2 * sag + tolerance), 0.0, 1.0);
        const double least = std::lerp(low.value, high.value, worst) - worst * (1 - worst) * sag;
        if (high.value >= 0 && least >= -tolerance) return std::nullopt;

        const double reach = reachFor(sag);
        const double middle = (low.at + high.at) / 2;
        const bool brief = sag < square(radius_ / 8) && path_.isBrief(low.at, high.at);
        // From this far off the disc cannot dip in and out before a touch, so any root is the
        // first.
        const bool direct = high.value < 0 && low.value >= sag;
        if (direct || sag < 4 * tolerance || brief || middle == low.at || middle == high.at) {
            if (high.value >= 0) return std::nullopt;
            return bracketRoot([&](double at) { return probe(at, reach).value; }, low, high).to;
        }
        const Probe between = probe(middle, reach);
        const std::optional<double> early = search(low, between);
        return early ? early : search(between, high);
    }

    const Path& path_;
    double radius_;
    double roundness_;
    double touching_;
    double clearUntil_ = 0;
};

}  // namespace hillhop::hills
