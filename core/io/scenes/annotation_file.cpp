#include "core/io/scenes/annotation_file.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/json.hpp"
#include "core/io/scenes/scene_parts.hpp"

namespace hillhop {

namespace {

Vec2 readPair(const Json& json) {
    if (!json.is_array() || json.size() != 2 || !json[0].is_number() || !json[1].is_number())
        refuseValue(json, Text::verbatim("[x, y]"));
    return {json[0].get<double>(), json[1].get<double>()};
}

/// As in "en" or "zh_CN".
bool isLanguageCode(std::string_view code) {
    const auto areAllIn = [](std::string_view letters, char first, char last) {
        return letters.size() == 2 &&
               std::ranges::all_of(letters, [=](char c) { return c >= first && c <= last; });
    };
    return areAllIn(code.substr(0, 2), 'a', 'z') &&
           (code.size() == 2 || (code[2] == '_' && areAllIn(code.substr(3), 'A', 'Z')));
}

bool isPhaseKey(std::string_view key) {
    constexpr std::size_t kLongest = 32;
    return !key.empty() && key.size() <= kLongest &&
           key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == key.npos;
}

Wording readWording(const Json& json) {
    if (json.is_string()) return Wording(json.get<std::string>());
    const Text allowed = Text::tr("a string, or one for each language, as in %1")
                             .arg(R"({"en": "…", "zh_CN": "…"})");
    if (!json.is_object() || json.empty()) refuseValue(json, allowed);
    Wording::Versions versions;
    for (const auto& version : json.items()) {
        if (!isLanguageCode(version.key())) refuseValue(version.key(), allowed);
        if (!version.value().is_string()) refuseValue(version.value(), allowed);
        versions[version.key()] = version.value().get<std::string>();
    }
    return Wording(std::move(versions));
}

FramesShown readFramesShown(const Json& item) {
    FramesShown frames;
    readIfGiven(item, "from", frames.from, readFrame);
    readIfGiven(item, "to", frames.to, readFrame);
    return frames;
}

Note::Arrow readArrow(const Json& json) {
    if (json.is_array()) return Note::Arrow::ToPlace;
    if (json != "ball" && json != "piece")
        refuseValue(json, Text::verbatim(R"("ball", "piece", [x, y])"));
    return Note::Arrow::ToBody;
}

Note readNote(const Json& item) {
    checkObject(item, {"text", "arrow", "position", "offset", "from", "to", "phase", "pause"});
    Note note{.text = readMember(item, "text", readWording), .frames = readFramesShown(item)};
    readIfGiven(item, "arrow", note.arrow, readArrow);
    const bool hasPlace = note.arrow == Note::Arrow::ToPlace;
    if (hasPlace) readIfGiven(item, "arrow", note.place, readPair);
    if (item.contains(hasPlace ? "position" : "offset"))
        throw InputError(Text::tr(
            "a note with an arrow to a place has an \"offset\", and any other has a \"position\""));
    readIfGiven(item, "position", note.position, readPair);
    readIfGiven(item, "offset", note.offset, readPair);
    readIfGiven(item, "phase", note.phase, [](const Json& json) {
        if (!json.is_string() || !isPhaseKey(json.get<std::string>()))
            refuseValue(json, Text::tr("the key of a phase"));
        return json.get<std::string>();
    });
    readIfGiven(item, "pause", note.pauses, readTruth);
    return note;
}

Measurement readMeasurement(const Json& item) {
    checkObject(item, {"ruler", "protractor", "from", "to", "label"});
    const bool isRuler = item.contains("ruler");
    if (isRuler == item.contains("protractor"))
        refuseValue(item, Text::tr("an object with either \"ruler\" or \"protractor\""));
    Measurement measurement{{}, readFramesShown(item)};
    readIfGiven(item, "label", measurement.label, readString);
    readIfGiven(item, isRuler ? "ruler" : "protractor", measurement.points,
                [isRuler](const Json& json) {
                    std::vector<Vec2> points(isRuler ? 2 : 3);
                    if (!json.is_array() || json.size() != points.size())
                        refuseValue(json, Text::verbatim(isRuler ? "[[x, y], [x, y]]"
                                                                 : "[[x, y], [x, y], [x, y]]"));
                    std::transform(json.begin(), json.end(), points.begin(), readPair);
                    return points;
                });
    return measurement;
}

template <class Item>
std::vector<Item> readItems(const std::string& key, const Json& list, Item (*read)(const Json&)) {
    if (list.is_array())
        within(key, [&] { Annotations::checkCount(lengthOf(list), Annotations::kMostOfEach); });
    return readEach(key, list, read);
}

std::string formatPair(Vec2 pair) {
    return fmt::format("[{}, {}]", Param().format(pair.x), Param().format(pair.y));
}

std::string formatWording(const Wording& text) {
    if (text.versions().size() == 1 && text.versions().contains(Wording::kFallback))
        return stringOf(text.in(Wording::kFallback));
    Lines versions;
    for (const auto& [language, words] : text.versions())
        versions.push_back(member(language, stringOf(words)));
    return inlineObject(versions);
}

void addFramesShown(const FramesShown& frames, Lines& members) {
    if (frames.from > 0) members.push_back(member("from", std::to_string(frames.from)));
    if (frames.to < kLastFrame) members.push_back(member("to", std::to_string(frames.to)));
}

std::string formatItem(const Note& note) {
    Lines members;
    addFramesShown(note.frames, members);
    if (!note.phase.empty()) members.push_back(member("phase", stringOf(note.phase)));
    if (note.pauses) members.push_back(member("pause", "true"));
    if (note.arrow == Note::Arrow::ToBody) members.push_back(member("arrow", R"("ball")"));
    if (note.arrow == Note::Arrow::ToPlace) {
        members.push_back(member("arrow", formatPair(note.place)));
        members.push_back(member("offset", formatPair(note.offset)));
    } else {
        members.push_back(member("position", formatPair(note.position)));
    }
    members.push_back(member("text", formatWording(note.text)));
    return inlineObject(members);
}

std::string formatItem(const Measurement& measurement) {
    Lines points(measurement.points.size());
    std::ranges::transform(measurement.points, points.begin(), formatPair);
    Lines members;
    addFramesShown(measurement.frames, members);
    members.push_back(member(measurement.isRuler() ? "ruler" : "protractor",
                             fmt::format("[{}]", fmt::join(points, ", "))));
    if (!measurement.label.empty()) members.push_back(member("label", stringOf(measurement.label)));
    return inlineObject(members);
}

template <class Item>
void addItems(std::string_view key, const std::vector<Item>& items, Lines& members) {
    Lines lines;
    for (const Item& item : items) lines.push_back(formatItem(item));
    if (!lines.empty()) members.push_back(member(key, block("[]", lines, 1)));
}

}  // namespace

std::vector<Note> readNotes(const Json& list) {
    return readItems("notes", list, readNote);
}

std::vector<Measurement> readMeasurements(const Json& list) {
    return readItems("measurements", list, readMeasurement);
}

Lines annotationMembers(const Annotations& annotations) {
    Lines members;
    addItems("notes", annotations.notes, members);
    addItems("measurements", annotations.measurements, members);
    return members;
}

}  // namespace hillhop
