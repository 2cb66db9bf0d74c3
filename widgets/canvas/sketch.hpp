#pragma once

#include <QCoreApplication>
#include <map>

#include "widgets/session/session.hpp"

namespace hillhop {

/// One freehand stroke over a list of points, which replaces those that it passes.
class Sketch {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Sketch)

public:
    /// `pixel` is the world size of a pixel on screen.
    Sketch(Session& session, ParamId list, double pixel);

    void drawTo(Vec2 pointer);
    [[nodiscard]] Gesture gesture() const { return gesture_; }

    /// Takes one point out of the list.
    static void erase(Session& session, const Address& cell);

private:
    Session& session_;
    ParamId list_;
    double pixel_;
    Rows original_;
    Gesture gesture_;
    std::map<double, double> stroke_;  ///< y by x
    std::optional<double> lastX_;
};

}  // namespace hillhop
