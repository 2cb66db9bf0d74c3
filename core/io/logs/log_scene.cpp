#include "core/io/logs/log_scene.hpp"

#include "core/base/numbers.hpp"
#include "core/hills/world.hpp"
#include "core/io/logs/film.hpp"
#include "core/params/wording.hpp"

namespace hillhop {
namespace {

using hills::MeasuredBall;

/// A value that a log can show.
struct Shown {
    std::string_view key;
    std::optional<Estimate> MeasuredBall::*estimate;
    Phrase words;
    Phrase ifZero;
    double slack;  ///< how far a given value may be off before a note says so, beside 5 %
};

constexpr std::array kShown{
    Shown{"ball.radius", &MeasuredBall::radius, Text::phrase("radius %1"), {}, 1},
    Shown{"gravity.normal", &MeasuredBall::gravity, Text::phrase("gravity %1"),
          Text::phrase("no gravity"), 0},
    Shown{"gravity.dive", &MeasuredBall::dive, Text::phrase("gravity in a dive %1"), {}, 0},
    Shown{"material.friction", &MeasuredBall::friction, Text::phrase("friction %1"),
          Text::phrase("no friction"), 0.05},
    Shown{"material.restitution", &MeasuredBall::restitution, Text::phrase("restitution %1"),
          Text::phrase("no bounce"), 0.03},
    Shown{"material.inertia",
          &MeasuredBall::inertia,
          Text::phrase("rolling with inertia %1"),
          {},
          0.1},
    Shown{"air.damping", &MeasuredBall::damping, Text::phrase("damping %1"), {}, 2e-4},
    Shown{"air.drag", &MeasuredBall::drag, Text::phrase("drag %1"), {}, 0},
    Shown{"speed.max", &MeasuredBall::topSpeed, Text::phrase("a speed cap of %1"), {}, 0},
    Shown{"speed.min", &MeasuredBall::leastSpeed, Text::phrase("a least speed of %1"), {}, 0},
};

double roundedTo(double value, int digits) {
    return parseNumber(formatSignificant(value, digits)).value_or(value);
}

/// A game's programmer thinks in pixels and seconds.
Text amountOf(double value, Unit unit, std::optional<double> frameMillis) {
    return worded([=](const Units& units) {
        const int order = rateOrder(unit);
        if (units.isSi() || !frameMillis || order == 0) {
            const Text number = Text::verbatim(formatExact(roundedTo(units.shown(value, unit), 3)));
            return unit == Unit::None ? number
                                      : Text::tr("%1 %2").arg(number).arg(units.symbol(unit));
        }
        const Text pattern = unit == Unit::Rate ? Text::tr("%1 a second")
                             : order == 1       ? Text::tr("%1 px/s")
                                                : Text::tr("%1 px/s²");
        return pattern.arg(roundedTo(value * std::pow(1000 / *frameMillis, order), 3));
    });
}

Rect boundsOf(const Log& log) {
    Rect bounds;
    for (FrameIndex frame = 0; frame <= log.lastFrame(); ++frame)
        bounds.include(log.at(frame).centre);
    return bounds;
}

double numberIn(const Scene& scene, std::string_view key) {
    return scene.start().number(scene.schema().address(key));
}

Text rateOf(double frameMillis) {
    return Text::tr("%1 frames a second").arg(roundedTo(1000 / frameMillis, 5));
}

}  // namespace

bool layFloor(Scene& scene, const LogTable& table, LogFloor floor) {
    if (floor == LogFloor::OfScene) return false;
    const Rect bounds = boundsOf(table.log);
    const std::optional<double> bounce = lowestBounceOf(positionsOf(table.log.rows));
    const double radius = numberIn(scene, "ball.radius");
    const double level = floor == LogFloor::AtZero ? table.zero
                         : bounce                  ? *bounce + radius
                                  : std::ceil(bounds.y.to + bounds.y.size() / 2 + 4 * radius);
    const Schema& schema = scene.schema();
    const ParamId waves = schema.address("terrain.waves").param;
    scene.replaceRows(waves, Rows(schema[waves].fields.size(), {}));
    for (const auto& [key, value] :
         {std::pair("terrain.kind", schema.defaultOf(schema.address("terrain.kind"))),
          {"terrain.slope", 0},
          {"terrain.base", level},
          {"units.zero", table.axes.yUp || floor == LogFloor::AtZero ? table.zero : level}})
        scene.changeFromStart(schema.address(key), value, kLastFrame);
    return bounce.has_value();
}

Text LogFindings::summary() const {
    Text list;
    const auto add = [&](const Text& item) {
        list = list.empty() ? item : Text::tr("%1, %2").arg(list).arg(item);
    };
    std::ranges::for_each(reading, add);
    for (const FoundValue& found : values) {
        if (found.isNews) add(found.words(found.value));
    }
    return list.empty() ? list : Text::tr("From the log: %1.").arg(list);
}

std::vector<Text> LogFindings::contradictionsIn(const Scene& scene) const {
    std::vector<Text> warnings;
    for (const FoundValue& found : values) {
        const double own = scene.start().number(found.address);
        if (found.address != scene.kind().frameMillis() &&
            std::abs(own - found.value) > 0.05 * std::abs(found.value))
            warnings.push_back(Text::tr("the log shows %1, but is being judged with %2; a setting "
                                        "does not change a log, so choose a model to try it")
                                   .arg(found.words(found.value))
                                   .arg(found.words(own)));
    }
    return warnings;
}

void LogFindings::applyTo(Scene& scene) const {
    for (const FoundValue& found : values) scene.changeFromStart(found.address, found.value, 0);
    // The other end of the range gives way to the one that was found.
    const std::array ends{scene.schema().address("speed.min"), scene.schema().address("speed.max")};
    const std::array speeds{scene.start().number(ends[0]), scene.start().number(ends[1])};
    if (speeds[0] <= speeds[1]) return;
    const bool hasCap = std::ranges::count(values, ends[1], &FoundValue::address) > 0;
    scene.change(ends.at(hasCap ? 0 : 1), speeds.at(hasCap ? 1 : 0));
}

SharedScene LogFindings::forLosses(const SharedScene& scene) const {
    if (!slider) return scene;
    Scene sliding = *scene;
    for (const auto& [key, value] : {std::pair("gravity.normal", slider->gravity),
                                     {"material.friction", slider->friction},
                                     {"air.damping", slider->damping},
                                     {"material.inertia", 0}})
        sliding.change(sliding.schema().address(key), value);
    return std::make_shared<const Scene>(std::move(sliding));
}

void LogFindings::keepOnly(const std::vector<Address>& kept, const Scene& scene) {
    std::erase_if(values, [&](const FoundValue& found) {
        return found.address != scene.kind().frameMillis() &&
               std::ranges::count(kept, found.address) == 0;
    });
    for (FoundValue& found : values) found.value = scene.start().number(found.address);
}

LogFindings findingsOf(const Log& log, const Scene& scene, const GivenParams& given, bool isTimed) {
    const Schema& schema = scene.schema();
    const bool hasGravity = given.contains(schema.address("gravity.normal").param);
    MeasuredBall ball = hills::measureBall(scene.start(), log, hasGravity);
    LogFindings findings{.mayRollOrSlide = ball.mayRollOrSlide,
                         .lacksGravity = !hasGravity && !ball.gravity,
                         .slider = ball.slider};
    if (ball.gravity && ball.gravity->value < -3 * ball.gravity->error) {
        findings.doubts.push_back(
            Text::tr("the ball falls upwards, so the log's y points the other way"));
        ball.gravity = ball.dive = std::nullopt;
    }
    // A log with no column for the button may be all of a dive.
    if (hasGravity && ball.gravity && !ball.dive &&
        std::abs(ball.gravity->value / numberIn(scene, "gravity.dive") - 1) < 0.05)
        ball.gravity.reset();
    const auto frameMillis = isTimed ? std::optional(numberIn(scene, "frame_ms")) : std::nullopt;
    for (const Shown& shown : kShown) {
        if (!(ball.*shown.estimate)) continue;
        const auto [measured, error] = (ball.*shown.estimate).value();
        const Address address = schema.address(shown.key);
        const Param& param = schema[address.param];
        const double own = scene.start().number(address);
        const double gap = std::abs(measured - own);
        const bool isGiven = given.contains(address.param);
        if (isGiven && gap <= 4 * error + 0.05 * own + shown.slack) continue;
        // A value that the scene has right keeps its digits.
        const bool agrees = gap <= std::min(2 * error, 0.01 * own) + 1e-3 * own;
        const double value =
            agrees ? own : param.valid.clamp(measured <= 2 * error ? 0 : roundedTo(measured, 5));
        const auto words = [&shown, unit = param.unit, frameMillis](double number) {
            return number == 0 && shown.ifZero.source != nullptr
                       ? Text(shown.ifZero)
                       : Text(shown.words).arg(amountOf(number, unit, frameMillis));
        };
        if (!isGiven) {
            findings.values.push_back({address, value, own, words,
                                       value != 0 || own != 0 || shown.ifZero.source != nullptr});
            continue;
        }
        findings.doubts.push_back(Text::tr("the log shows %1, but %2 is given as %3, and stays so")
                                      .arg(words(value))
                                      .arg(shown.key)
                                      .arg(amountOf(own, param.unit, frameMillis)));
    }
    return findings;
}

LogFindings studyLog(const LogTable& table, LogFloor floor, GivenParams given, Scene& scene) {
    const bool bounces = layFloor(scene, table, floor);
    const bool isUnder = floor == LogFloor::UnderLowestBounce;
    // Such a floor was laid by the radius, and so does not show it.
    if (isUnder) given.insert(scene.schema().address("ball.radius").param);
    LogFindings findings = findingsOf(table.log, scene, given, table.ownFrameMillis.has_value());

    Scene found = scene;
    findings.applyTo(found);
    if (const std::optional<Text> hint = hintAtPlacing(table, found))
        findings.doubts.push_back(*hint);
    findings.rows = table.samples.size();
    findings.hasOwnFloor = isUnder && bounces;
    if (table.isFilm)
        findings.reading.push_back(table.axes.yUp ? Text::tr("a film with y up")
                                                  : Text::tr("a film with y down"));
    for (FoundValue& value : findings.values) {
        if (!table.isFilm) break;
        value.words = [words = value.words, metres = Units::of(scene.start(), UnitSystem::Si)](
                          double number) { return words(number).in(metres); };
    }
    if (isUnder)
        findings.reading.push_back(bounces ? Text::tr("level ground under its lowest bounce")
                                           : Text::tr("no ground in its way"));
    if (!table.ownFrameMillis) return findings;
    const Address step = scene.kind().frameMillis();
    if (*table.ownFrameMillis != table.frameMillis) {
        findings.doubts.push_back(Text::tr("the log shows %1, but %2 is given as %3, and stays so")
                                      .arg(rateOf(*table.ownFrameMillis))
                                      .arg("frame_ms")
                                      .arg(table.frameMillis));
    } else if (!given.contains(step.param)) {
        findings.values.insert(findings.values.begin(),
                               {step, table.frameMillis, table.frameMillis, rateOf});
    }
    return findings;
}

std::optional<Text> hintAtPlacing(const LogTable& table, const Scene& scene) {
    const Log& log = table.log;
    const hills::World world(scene.start());
    const double size = length(boundsOf(log).size());
    if (!table.isFilm && table.axes.scale == 1 && size > 0 && size < world.ball.radius) {
        return Text::
            tr("the path is smaller than the ball; if the table is in metres, one unit is %1 px")
                .arg(world.metre);
    }
    if (!table.axes.yUp || table.zero != 0 || world.zero == 0) return std::nullopt;
    double nearest = kInfinity;
    for (FrameIndex frame = 0; frame <= log.lastFrame() && nearest >= 4 * world.ball.radius;
         ++frame)
        nearest = std::min(nearest, std::abs(world.query().clearance(log.at(frame).centre)));
    if (nearest < 4 * world.ball.radius || nearest == kInfinity) return std::nullopt;
    return Text::tr(
               "the ball stays %1 from the ground; its height of 0 is at y = 0, so move the ground "
               "there")
        .arg(quantity(nearest, Unit::Pixels, 0));
}

}  // namespace hillhop
