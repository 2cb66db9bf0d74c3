#include "core/io/scenes/log_value.hpp"

#include "core/io/scenes/assign.hpp"
#include "core/params/binder.hpp"

namespace hillhop {
namespace {

Schema describeLog() {
    const auto field = [](std::string_view key, Text help, Unit unit, Interval valid) {
        return Param{key, Text::verbatim(key), std::move(help), unit, valid};
    };
    std::vector fields{
        field("x", Text::tr("To the right."), Unit::Pixels, LogRow::kPlaces),
        field("y", Text::tr("Downwards."), Unit::Level, LogRow::kPlaces),
        field("vx", Text::tr("To the right."), Unit::Speed, LogRow::kVelocities),
        field("vy", Text::tr("Downwards."), Unit::DropSpeed, LogRow::kVelocities),
        field("held", Text::tr("1 if the button was held in the step to this frame."), Unit::None,
              {0, 1})};
    fields.back().type = ParamType::Integer;

    Binder bind{Binder::Describe()};
    Log none;
    bind.records(none.rows, {.key = "log.rows",
                             .label = Text::tr("Log"),
                             .help = Text::tr("A recorded path, with a row for each frame."),
                             .valid = {0, kMostLogRows},
                             .fields = fields});
    return bind.schema();
}

std::string readLogName(const Json& json) {
    if (json.is_string()) return readString(json);
    const std::vector<std::string> names = readStrings(json);
    if (names.size() > 1) refuseValue(json, Text::tr("a string"));
    return names.empty() ? std::string() : names.front();
}

}  // namespace

const Schema& logSchema() {
    static const Schema schema = describeLog();
    return schema;
}

bool isLogKey(std::string_view key) {
    return key == "log" || key.starts_with("log.");
}

Log withLogValue(Log log, const std::string& key, const Json& json, const Units& units) {
    if (key == "log.name") {
        log.name = within(key, [&] { return readLogName(json); });
    } else if (key == "log" && json.is_object()) {
        for (const auto& member : json.items())
            log = withLogValue(std::move(log), "log." + member.key(), member.value(), units);
    } else {
        Values values = logSchema().defaults;
        values.setRows({}, log.rows);
        for (const Assignment& change : readAssignments(logSchema(), key, json, units))
            assign(logSchema(), change, values);
        log.rows = values.rows({});
    }
    return log;
}

}  // namespace hillhop
