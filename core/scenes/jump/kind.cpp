#include "core/scenes/jump/kind.hpp"

#include "core/params/binder.hpp"
#include "core/scenes/jump/classic.hpp"
#include "core/scenes/jump/judge.hpp"
#include "core/scenes/jump/rigid.hpp"

namespace hillhop::jump {
namespace {

Column outcomeColumn() {
    return {"outcome", Unit::None, ColumnType::Name, {kOutcomeNames.begin(), kOutcomeNames.end()}};
}

std::vector<Column> columns() {
    using enum Unit;
    return {{"state", None, ColumnType::Name, {"ready", "charging", "flying", "falling", "over"}},
            {"x", Pixels},
            {"y", Pixels},
            Column::worded(Text::tr("height"), Pixels),
            Column::worded(Text::tr("angle"), Degrees),
            Column::worded(Text::tr("held")),
            Column::worded(Text::tr("score")),
            outcomeColumn()};
}

std::vector<Column> summary() {
    using enum Unit;
    return {outcomeColumn(),
            {"land_x", Pixels},
            {"land_y", Pixels},
            {"edge_distance", Pixels},
            {"score"}};
}

void tally(Cells& totals, const Frame& frame) {
    std::size_t field = 0;
    for (const Col column : {Col::Outcome, Col::LandX, Col::LandY, Col::EdgeDistance, Col::Score}) {
        if (frame.cells[Col::Outcome] || (column == Col::Score && !totals[field]))
            totals[field] = frame.cells[column];
        ++field;
    }
}

std::vector<EventType> events() {
    std::vector<EventType> types{
        {.key = "takeoff", .label = Text::tr("Take-off"), .leavesGround = true},
        {"touchdown", Text::tr("Touchdown"), Severity::Landmark},
        {"on-air", Text::tr("Topple on air"), Severity::Suspect,
         Text::tr("The piece topples though the edge itself is %1 px away, more than r = %2 px: "
                  "the judged lines are infinite.")}};
    for (const std::string_view name : kOutcomeNames) types.push_back({name, Text::verbatim(name)});
    return types;
}

std::vector<Overlay> overlays() {
    return {
        {"trail", Text::tr("Trail"), Role::Trail, Swatch::Line, false},
        {"path", Text::tr("Path ahead"), Role::PathAhead, Swatch::Line, false},
        {"arc", Text::tr("Arc"), Role::PathAhead, Swatch::Line},
        {"region", Text::tr("Region"), Role::Region, Swatch::Line},
        {"lines", Text::tr("Judged lines"), Role::JudgedLine, Swatch::Line},
        {"bands", Text::tr("Bands r wide"), Role::Band, Swatch::Line},
        {"landing", Text::tr("Landing point P"), Role::Midpoint, Swatch::Mark},
        {"outcome", Text::tr("Outcome's name"), Role::Centre, Swatch::None},
        {"zones", Text::tr("Outcome zones"), Role::Zone, Swatch::Stripes},
        {"section", Text::tr("Section"), Role::JudgedLine, Swatch::Line},
        {"side", Text::tr("Side view"), Role::Guide, Swatch::None},
        {"mass", Text::tr("Centre of mass"), Role::Mass, Swatch::Mark},
        {"pivot", Text::tr("Pivot"), Role::RimPoint, Swatch::Mark},
        {"contacts", Text::tr("Contacts"), Role::Contact, Swatch::Mark},
    };
}

OverlaySet offeredOverlays(const Values& values) {
    const bool rigid = settingsFrom<Settings>(values).model == ModelChoice::Rigid;
    return ~(rigid ? overlaySet({Show::Lines, Show::Bands})
                   : overlaySet({Show::Section, Show::Mass, Show::Contacts}));
}

std::unique_ptr<Model> start(const Values& values) {
    const auto world = std::make_shared<const World>(values);
    return world->model == ModelChoice::Rigid ? startRigid(world) : startClassic(world);
}

ParamId regionId() {
    return kind().schema.address("box.region").param;
}

std::vector<Tool> tools() {
    return {{.beside = "box.region",
             .label = Text::tr("Shape the corners"),
             .offered = [](const Values& values) { return values.rows(regionId()).empty(); },
             .apply =
                 [](Values& values, const Rect& /*view*/) {
                     values.setRows(regionId(), World(values).cornerRows());
                 }},
            {.beside = "box.region",
             .label = Text::tr("Back to length and width"),
             .offered = [](const Values& values) { return !values.rows(regionId()).empty(); },
             .apply = [](Values& values,
                         const Rect& /*view*/) { values.setRows(regionId(), Rows(2, {})); }}};
}

}  // namespace

const SceneKind& kind() {
    static const SceneKind jump{
        .key = "jump",
        .title = Text::tr("Jump"),
        .buttonHint = Text::tr("Hold ↓ or the mouse button to charge"),

        .schema = schemaOf<Settings>(),
        .columns = columns(),
        .summary = summary(),
        .events = events(),
        .overlays = overlays(),
        .tools = tools(),
        .plotted = {"height", "angle", "score"},
        .changesApply = Timing::FromStart,
        .start = start,
        .check = [](const Values& values,
                    Timing /*timing*/) { check(settingsFrom<Settings>(values)); },
        .usage = usageOf<Settings>,
        .offeredOverlays = offeredOverlays,
        .tally = tally,
    };
    return jump;
}

}  // namespace hillhop::jump
