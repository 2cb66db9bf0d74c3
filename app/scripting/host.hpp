#pragma once

#include <QObject>

#include "core/sim/script/call.hpp"

namespace hillhop::scripting {

/// What the runtime calls in C++, as runtime/host.d.ts declares it. A script never sees it.
///
/// A query returns one number and leaves its points in the properties, since an object costs
/// several times as much to make here as in JavaScript.
class Host : public QObject {
    Q_OBJECT
    Q_PROPERTY(double x READ x CONSTANT)
    Q_PROPERTY(double y READ y CONSTANT)
    Q_PROPERTY(double otherX READ otherX CONSTANT)
    Q_PROPERTY(double otherY READ otherY CONSTANT)
    Q_PROPERTY(QString surface READ surface CONSTANT)

public:
    /// The furthest from 0 that a position or a velocity may be.
    static constexpr double kLargestPlace = 1e12;

    /// Directs queries and marks to the ground and trace of `call`, until the next `serve`.
    void serve(const ScriptCall& call);
    /// The state whose numbers runtime/state.js has packed.
    [[nodiscard]] SharedScriptState stateFrom(const QByteArray& numbers) const;

    [[nodiscard]] double x() const { return point_.x; }
    [[nodiscard]] double y() const { return point_.y; }
    [[nodiscard]] double otherX() const { return other_.x; }
    [[nodiscard]] double otherY() const { return other_.y; }
    [[nodiscard]] QString surface() const {
        return QString::fromUtf8(surface_.data(), std::ssize(surface_));
    }

    Q_INVOKABLE double height(double x) { return ground_->height(x); }
    // These two return the distance, or infinity for a miss. (otherX, otherY) is then the normal.
    Q_INVOKABLE double nearest(double x, double y, double reach);
    Q_INVOKABLE double ray(double x, double y, double dx, double dy);
    /// The sample points as packed doubles: x, y, x, y and so on.
    Q_INVOKABLE QByteArray samples(double x, double y, double reach);
    /// Returns the chord's sample count, or 0. Its ends A and B are (x, y) and (otherX, otherY).
    Q_INVOKABLE int chord(double x, double y);
    Q_INVOKABLE double lift(double x, double y) { return ground_->lift({x, y}); }
    Q_INVOKABLE void follow(double x, double y) { ground_->follow({x, y}); }

    Q_INVOKABLE void beginPhase(const QString& name);
    Q_INVOKABLE void endPhase(double x, double y, double vx, double vy);
    Q_INVOKABLE void mark(int kind, double x1, double y1, double x2, double y2,
                          const QString& label);
    Q_INVOKABLE void reading(const QString& label, const QString& value);

    Q_INVOKABLE void setLayout(const QString& layout);

private:
    double keep(const std::optional<GroundHit>& hit);
    /// The phase that takes one more mark or reading, or null if there is no room.
    ScriptPhase* phaseWithRoom();

    ScriptGround* ground_ = nullptr;
    ScriptTrace* trace_ = nullptr;
    ScriptBall lastBall_{};  ///< the last ball state that was in range to draw
    std::size_t items_ = 0;
    Vec2 point_{};
    Vec2 other_{};
    std::string_view surface_;
    std::shared_ptr<const std::string> layout_;
};

}  // namespace hillhop::scripting
