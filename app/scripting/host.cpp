#include "app/scripting/host.hpp"

#include <array>
#include <cmath>
#include <cstring>

namespace hillhop::scripting {
namespace {

/// False for NaN too.
bool isInWorld(Vec2 point) {
    return std::abs(point.x) <= Host::kLargestPlace && std::abs(point.y) <= Host::kLargestPlace;
}

}  // namespace

void Host::serve(const ScriptCall& call) {
    ground_ = &call.ground;
    trace_ = call.trace;
    items_ = 0;
    if (trace_ != nullptr) lastBall_ = call.state->ball;
}

SharedScriptState Host::stateFrom(const QByteArray& numbers) const {
    // NaN stands for a field that the state lacks.
    std::array<double, 6> fields{};
    std::memcpy(fields.data(), numbers.constData(), sizeof fields);
    const auto [x, y, vx, vy, angle, grounded] = fields;
    ScriptBall ball{.centre = {x, y}};
    if (!std::isnan(vx + vy)) ball.velocity = Vec2(vx, vy);
    if (!std::isnan(angle)) ball.angle = angle;
    if (!std::isnan(grounded)) ball.isGrounded = grounded != 0;
    return std::make_shared<const ScriptState>(ScriptState{ball, layout_, numbers.toStdString()});
}

void Host::setLayout(const QString& layout) {
    layout_ = std::make_shared<const std::string>(layout.toStdString());
}

double Host::keep(const std::optional<GroundHit>& hit) {
    if (!hit) return kInfinity;
    point_ = hit->at;
    other_ = hit->normal;
    surface_ = hit->surface;
    return hit->distance;
}

double Host::nearest(double x, double y, double reach) {
    return keep(ground_->nearest({x, y}, reach));
}

double Host::ray(double x, double y, double dx, double dy) {
    return keep(ground_->ray({x, y}, {dx, dy}));
}

QByteArray Host::samples(double x, double y, double reach) {
    const std::vector<Vec2> points = ground_->samples({x, y}, reach);
    const std::span<const std::byte> bytes = std::as_bytes(std::span(points));
    // A null array would arrive as a detached buffer.
    return QByteArray("").append(QByteArrayView(bytes.data(), std::ssize(bytes)));
}

int Host::chord(double x, double y) {
    const std::optional<GroundChord> found = ground_->chord({x, y});
    if (!found) return 0;
    point_ = found->a;
    other_ = found->b;
    return found->count;
}

void Host::beginPhase(const QString& name) {
    if (trace_ == nullptr) return;
    trace_->isCut = trace_->isCut || trace_->phases.size() == ScriptTrace::kMostPhases;
    if (!trace_->isCut) trace_->phases.push_back({name.toStdString(), lastBall_});
}

void Host::endPhase(double x, double y, double vx, double vy) {
    if (trace_ == nullptr || trace_->isCut) return;
    if (isInWorld({x, y})) lastBall_.centre = {x, y};
    if (isInWorld({vx, vy})) lastBall_.velocity = Vec2(vx, vy);
    if (!trace_->phases.empty()) trace_->phases.back().ball = lastBall_;
}

ScriptPhase* Host::phaseWithRoom() {
    if (trace_ == nullptr) return nullptr;
    trace_->isCut = trace_->isCut || ++items_ > ScriptTrace::kMostItems;
    if (trace_->isCut) return nullptr;
    if (trace_->phases.empty()) beginPhase({});
    return &trace_->phases.back();
}

void Host::mark(int kind, double x1, double y1, double x2, double y2, const QString& label) {
    if (!isInWorld({x1, y1}) || !isInWorld({x2, y2})) return;
    if (ScriptPhase* phase = phaseWithRoom()) {
        phase->marks.push_back(
            {static_cast<ScriptMark::Kind>(kind), {x1, y1}, {x2, y2}, label.toStdString()});
    }
}

void Host::reading(const QString& label, const QString& value) {
    if (ScriptPhase* phase = phaseWithRoom())
        phase->readings.push_back({label.toStdString(), value.toStdString()});
}

}  // namespace hillhop::scripting
