#include "core/io/scenes/scene_reader.hpp"

#include <set>

#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/io/json.hpp"
#include "core/io/scenes/annotation_file.hpp"
#include "core/io/scenes/assign.hpp"
#include "core/io/scenes/catalog.hpp"
#include "core/io/scenes/log_value.hpp"
#include "core/io/scenes/scene_parts.hpp"
#include "core/sim/timeline/log.hpp"

namespace hillhop {
namespace {

Units unitsOf(const Values& start) {
    return Units::of(start, UnitSystem::Pixels);
}

std::vector<Hold> readHolds(const Json& json) {
    return readEach("holds", json, [](const Json& item) {
        const Text allowed = Text::tr("[from, to], with from ≤ to");
        if (!item.is_array() || item.size() != 2) refuseValue(item, allowed);
        const Hold hold{readFrame(item[0]), readFrame(item[1])};
        if (hold.from > hold.to) refuseValue(item, allowed);
        return hold;
    });
}

/// An edit of a whole list stands for an edit of each of its cells.
void addEdits(const Scene& scene, FrameIndex frame, const Assignment& change,
              std::vector<Edit>& edits) {
    if (!std::holds_alternative<double>(change.value) &&
        !std::holds_alternative<Rows>(change.value))
        throw InputError(scene.schema().keyOf(change.address),
                         Text::tr("this applies from the start and cannot be an edit"));
    const auto* rows = std::get_if<Rows>(&change.value);
    if (rows == nullptr) {
        edits.push_back({frame, change.address, std::get<double>(change.value)});
        return;
    }
    const ParamId list = change.address.param;
    if (rows->size() != scene.start().rows(list).size()) {
        throw InputError(scene.schema()[list].key,
                         Text::tr("an edit cannot change the length of a list"));
    }
    for (std::size_t row = 0; row < rows->size(); ++row) {
        for (std::size_t field = 0; field < rows->width(); ++field) {
            edits.push_back({frame, {list, ListCell{row, field}}, (*rows)[row][field]});
        }
    }
}

std::vector<Edit> readEdits(const Scene& scene, const Json& json) {
    const Units units = unitsOf(scene.start());
    const auto readEntry = [&](const Json& item) {
        checkObject(item, {"frame", "key", "value", "keep_contact"});
        const FrameIndex frame = readMember(item, "frame", readFrame);
        const Json& key = required(item, "key");
        if (!key.is_string()) refuseValue(key, Text::tr("a parameter's key"));
        std::vector<Edit> edits;
        for (const Assignment& change : readAssignments(scene.schema(), key.get<std::string>(),
                                                        required(item, "value"), units)) {
            addEdits(scene, frame, change, edits);
        }
        for (Edit& edit : edits) readIfGiven(item, "keep_contact", edit.keepsContact, readTruth);
        return edits;
    };
    std::vector<Edit> all;
    for (const std::vector<Edit>& edits : readEach("edits", json, readEntry))
        all.insert(all.end(), edits.begin(), edits.end());
    return all;
}

Placement readPlacement(const Json& item) {
    constexpr double kMost = 1e12;
    checkObject(item, {"frame", "x", "y", "vx", "vy"});
    Placement placement{readMember(item, "frame", readFrame), readVector(item, "x", "y", kMost)};
    if (item.contains("vx") || item.contains("vy"))
        placement.velocity = readVector(item, "vx", "vy", kMost);
    return placement;
}

/// A list that a scene has beside its parameters.
struct SceneList {
    std::string_view key;
    void (*read)(Scene&, const Json&);
};

constexpr auto kSceneLists = std::to_array<SceneList>({
    {"holds", [](Scene& scene, const Json& json) { scene.setHolds(readHolds(json)); }},
    {"edits", [](Scene& scene, const Json& json) { scene.setEdits(readEdits(scene, json)); }},
    {"placements",
     [](Scene& scene, const Json& json) {
         scene.setPlacements(readEach("placements", json, readPlacement));
     }},
    {"notes", [](Scene& scene, const Json& json) { scene.annotations().notes = readNotes(json); }},
    {"measurements",
     [](Scene& scene, const Json& json) {
         scene.annotations().measurements = readMeasurements(json);
     }},
});

const SceneList* sceneListAt(std::string_view key) {
    const auto found = std::ranges::find(kSceneLists, key, &SceneList::key);
    return found == kSceneLists.end() ? nullptr : &*found;
}

bool isOfLog(const Scene& scene, std::string_view key) {
    return isLogKey(key) && takesLogs(scene.kind());
}

void readIntoLog(Scene& scene, const std::string& key, const Json& json) {
    scene.setLog(withLogValue(scene.log(), key, json, unitsOf(scene.start())));
}

bool isParameterKey(const Scene& scene, std::string_view key) {
    return key != "format" && key != "scene" && key != "view" && sceneListAt(key) == nullptr &&
           !isOfLog(scene, key);
}

void checkFormat(const Json& json) {
    if (json.is_number() && json > kSceneFormat) {
        throw InputError(Text::tr("format %1 is newer than this program, which reads format %2")
                             .arg(json.get<double>())
                             .arg(kSceneFormat));
    }
    if (json != 1 && json != 2 && json != kSceneFormat)
        within("format", [&] { refuseValue(json, Text::verbatim("1, 2, 3")); });
}

const SceneKind& readKind(const Json& document) {
    const auto name = document.find("scene");
    if (name == document.end()) return *sceneKinds().front();
    return within("scene", [&]() -> const SceneKind& {
        if (!name->is_string())
            refuseValue(*name, Text::verbatim(join(keysOf(sceneKinds()), ", ")));
        return sceneKindNamed(name->get<std::string>());
    });
}

Values readStart(const Scene& scene, const Json& document) {
    const Schema& schema = scene.schema();
    Values values = schema.defaults;
    std::set<Address> given;
    // The keys that define the metre and the second are read first, since other values may be given
    // in them.
    for (const bool ofUnits : {true, false}) {
        const Units units = unitsOf(values);
        for (const auto& member : document.items()) {
            if (!isParameterKey(scene, member.key()) || definesUnits(member.key()) != ofUnits)
                continue;
            for (const Assignment& change :
                 readAssignments(schema, member.key(), member.value(), units)) {
                if (!given.insert(change.address).second) {
                    throw InputError(schema.keyOf(change.address),
                                     Text::tr("this key is given twice"));
                }
                assign(schema, change, values);
            }
        }
    }
    return values;
}

Json jsonOrString(std::string_view key, std::string_view text) {
    // What opens like a list or an object is meant as JSON, and its mistakes are worth naming.
    const bool structured = text.starts_with('[') || text.starts_with('{');
    if (structured || Json::accept(text)) return parseJson(text, key);
    // JSON has no ".5" or "+1", but a command line does.
    const std::optional<double> number = parseNumber(text);
    return number && std::isfinite(*number) ? Json(*number) : Json(text);
}

}  // namespace

Scene parseScene(std::string_view text) {
    return readScene(parseJson(text));
}

Scene readScene(const Json& document) {
    if (!document.is_object()) refuseValue(document, Text::tr("a scene, which is a JSON object"));
    if (document.contains("format")) checkFormat(document["format"]);

    Scene scene(readKind(document));
    scene.setStart(readStart(scene, document));
    for (const auto& member : document.items()) {
        if (isOfLog(scene, member.key())) readIntoLog(scene, member.key(), member.value());
    }
    for (const SceneList& list : kSceneLists) {
        if (document.contains(list.key)) list.read(scene, document[list.key]);
    }
    scene.validate();
    return scene;
}

Edit readSetting(const Scene& scene, const std::string& key, std::string_view value) {
    const std::vector<Assignment> changes = readAssignments(
        scene.schema(), key, jsonOrString(key, trimmed(value)), unitsOf(scene.start()));
    if (changes.size() != 1 || !std::holds_alternative<double>(changes[0].value)) {
        throw InputError(excerpt(key), Text::tr("this is not a single value"));
    }
    scene.schema().checkExists(scene.start(), changes[0].address);
    return {0, changes[0].address, std::get<double>(changes[0].value)};
}

void setFromText(Scene& scene, const std::string& key, std::string_view value) {
    const Json json = jsonOrString(key, trimmed(value));
    if (const SceneList* list = sceneListAt(key)) return list->read(scene, json);
    if (isOfLog(scene, key)) return readIntoLog(scene, key, json);
    Values values = scene.start();
    for (const Assignment& change : readAssignments(scene.schema(), key, json, unitsOf(values)))
        assign(scene.schema(), change, values);
    scene.setStart(std::move(values));
}

}  // namespace hillhop
