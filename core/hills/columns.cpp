#include "core/hills/columns.hpp"

#include <functional>

#include "core/hills/ball_model.hpp"

namespace hillhop::hills {
namespace {

/// One coordinate of a point of the push. Empty in a frame with no push.
template <auto Point, int Axis>
Cell ofPush(const BallReport& report) {
    return report.push ? Cell(std::invoke(Point, *report.push)[Axis]) : std::nullopt;
}

template <auto Part>
Cell ofAccount(const BallReport& report) {
    return report.account.*Part;
}

/// The magnitude of a force summed over all contacts. Friction is summed along the normals too,
/// since turning every term by 90° leaves the magnitude unchanged.
template <auto Force>
Cell ofForces(const BallReport& report) {
    if (!report.touches) return std::nullopt;
    Vec2 sum{};
    for (const Touch& touch : *report.touches) sum += touch.*Force * touch.normal;
    return length(sum);
}

}  // namespace

const std::vector<Readout<BallReport>>& ballColumns() {
    using enum Unit;
    using Report = const BallReport&;
    static const std::vector<Readout<BallReport>> readouts{
        {Column::titled("x", Text::tr("Position, rightwards"), Pixels),
         [](Report r) -> Cell { return r.ball.centre.x; }},
        {Column::vertical("y", Text::tr("Position, downwards"), Text::tr("Position, upwards"),
                          Level),
         [](Report r) -> Cell { return r.ball.centre.y; }},
        {Column::titled("vx", Text::tr("Velocity, rightwards"), Speed),
         [](Report r) -> Cell { return r.ball.velocity.x; }},
        {Column::vertical("vy", Text::tr("Velocity, downwards"), Text::tr("Velocity, upwards"),
                          DropSpeed),
         [](Report r) -> Cell { return r.ball.velocity.y; }},
        {Column::titled("speed", Text::tr("Speed"), Speed),
         [](Report r) -> Cell { return r.ball.speed; }},
        {Column::titled("held", Text::tr("Button held")),
         [](Report r) -> Cell { return r.ball.held; }},
        {Column::titled("contacts", Text::tr("Contacts")),
         [](Report r) -> Cell { return r.ball.contacts; }},
        {Column::titled("ox", Text::tr("Centre O, rightwards"), Pixels), ofPush<&Push::centre, 0>},
        {Column::vertical("oy", Text::tr("Centre O, downwards"), Text::tr("Centre O, upwards"),
                          Level),
         ofPush<&Push::centre, 1>},
        {Column::titled("ax", Text::tr("Point A, rightwards"), Pixels), ofPush<&Push::a, 0>},
        {Column::vertical("ay", Text::tr("Point A, downwards"), Text::tr("Point A, upwards"),
                          Level),
         ofPush<&Push::a, 1>},
        {Column::titled("bx", Text::tr("Point B, rightwards"), Pixels), ofPush<&Push::b, 0>},
        {Column::vertical("by", Text::tr("Point B, downwards"), Text::tr("Point B, upwards"),
                          Level),
         ofPush<&Push::b, 1>},
        {Column::titled("dx", Text::tr("Midpoint D, rightwards"), Pixels),
         ofPush<&Push::midpoint, 0>},
        {Column::vertical("dy", Text::tr("Midpoint D, downwards"), Text::tr("Midpoint D, upwards"),
                          Level),
         ofPush<&Push::midpoint, 1>},
        {Column::titled("push_x", Text::tr("Correction, rightwards"), Pixels),
         ofPush<&Push::by, 0>},
        {Column::vertical("push_y", Text::tr("Correction, downwards"),
                          Text::tr("Correction, upwards"), Drop),
         ofPush<&Push::by, 1>},
        {Column::titled("clearance", Text::tr("Clearance"), Pixels),
         [](Report r) -> Cell { return r.clearance; }},
        {Column::titled("energy", Text::tr("Mechanical energy"), Energy),
         [](Report r) -> Cell { return r.energy; }},
        {Column::titled("kinetic", Text::tr("Kinetic energy"), Energy),
         ofAccount<&EnergyAccount::kinetic>},
        {Column::titled("spin_energy", Text::tr("Spin energy"), Energy),
         ofAccount<&EnergyAccount::spin>},
        {Column::titled("potential", Text::tr("Potential energy"), Energy),
         ofAccount<&EnergyAccount::potential>},
        {Column::titled("work", Text::tr("Work put in"), Energy), ofAccount<&EnergyAccount::work>},
        {Column::titled("heat", Text::tr("Heat"), Energy), ofAccount<&EnergyAccount::heat>},
        {Column::titled("support", Text::tr("Support force"), Acceleration),
         ofForces<&Touch::support>},
        {Column::titled("friction", Text::tr("Friction force"), Acceleration),
         ofForces<&Touch::friction>},
    };
    return readouts;
}

}  // namespace hillhop::hills
