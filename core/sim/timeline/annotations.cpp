#include "core/sim/timeline/annotations.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/params/param.hpp"

namespace hillhop {

namespace {

std::size_t charactersIn(std::string_view utf8) {
    const auto beginsOne = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
    };
    return static_cast<std::size_t>(std::ranges::count_if(utf8, beginsOne));
}

void checkPoint(std::string_view key, Vec2 point, Interval allowed) {
    within(key, [&] {
        for (const double coordinate : {point.x, point.y})
            Param{.valid = allowed}.check(coordinate);
    });
}

void checkFrames(const FramesShown& frames) {
    if (frames.from < 0 || frames.from > frames.to || frames.to > kLastFrame)
        throw InputError(Text::tr("it ends at frame %1, before it begins at frame %2")
                             .arg(static_cast<double>(frames.to))
                             .arg(static_cast<double>(frames.from)));
}

void checkWording(const Wording& text) {
    Annotations::checkCount(text.versions().size(), Note::kMostLanguages);
    for (const auto& [language, words] : text.versions()) {
        if (trimmed(words).empty()) throw InputError(Text::tr("a note needs some words"));
        if (charactersIn(words) > Note::kMostCharacters) {
            throw InputError(Text::tr("it has %1 characters; allowed: at most %2")
                                 .arg(static_cast<double>(charactersIn(words)))
                                 .arg(static_cast<double>(Note::kMostCharacters)));
        }
    }
}

template <class Item>
void checkEach(const std::string& key, const std::vector<Item>& items) {
    within(key, [&] { Annotations::checkCount(items.size(), Annotations::kMostOfEach); });
    for (std::size_t i = 0; i < items.size(); ++i)
        within(key + "." + std::to_string(i), [&] { items[i].validate(); });
}

FramesShown scaledFrames(FramesShown frames, double factor) {
    const auto scaled = [factor](FrameIndex frame) {
        return static_cast<FrameIndex>(std::min(std::round(static_cast<double>(frame) * factor),
                                                static_cast<double>(kLastFrame)));
    };
    const FrameIndex from = scaled(frames.from);
    // Scaling the frame after the end keeps ranges that met from parting or overlapping.
    return {from, frames.to == kLastFrame ? kLastFrame : std::max(from, scaled(frames.to + 1) - 1)};
}

}  // namespace

Wording::Versions::const_iterator Wording::versionFor(std::string_view language) const {
    for (const std::string_view wanted : {language, language.substr(0, 2), kFallback}) {
        if (const auto found = versions_->find(wanted); found != versions_->end()) return found;
    }
    return versions_->begin();
}

const std::string& Wording::in(std::string_view language) const {
    return versionFor(language)->second;
}

Wording Wording::reworded(std::string_view language, std::string words) const {
    Versions changed = versions();
    changed[versionFor(language)->first] = std::move(words);
    return Wording(std::move(changed));
}

void Note::validate() const {
    within("text", [this] { checkWording(text); });
    checkFrames(frames);
    checkPoint("position", position, {0, 1});
    checkPoint("arrow", place, Annotations::kCoordinates);
    checkPoint("offset", offset, kOffsets);
}

bool Note::operator==(const Note& other) const {
    const bool standsAlike = arrow == Arrow::ToPlace
                                 ? place == other.place && offset == other.offset
                                 : position == other.position;
    return text == other.text && arrow == other.arrow && standsAlike && frames == other.frames &&
           phase == other.phase && pauses == other.pauses;
}

void Measurement::validate() const {
    if (label.size() > kLongestLabel)
        throw InputError("label", Text::tr("this can have at most %1 bytes").arg(kLongestLabel));
    checkFrames(frames);
    for (const Vec2 point : points)
        checkPoint(isRuler() ? "ruler" : "protractor", point, Annotations::kCoordinates);
}

double Measurement::distance() const {
    return length(points.at(1) - points.at(0));
}

double Measurement::turn() const {
    const Vec2 first = points.at(0) - points.at(1);
    const Vec2 second = points.at(2) - points.at(1);
    return angleBetween(first, second);
}

std::vector<const Note*> Annotations::notesAt(FrameIndex frame, std::string_view phaseKey) const {
    std::vector<const Note*> shown;
    for (const Note& note : notes) {
        if (note.isShownAt(frame, phaseKey)) shown.push_back(&note);
    }
    return shown;
}

Annotations Annotations::retimed(double factor) const {
    Annotations result = *this;
    for (Note& note : result.notes) note.frames = scaledFrames(note.frames, factor);
    for (Measurement& measurement : result.measurements)
        measurement.frames = scaledFrames(measurement.frames, factor);
    return result;
}

void Annotations::checkCount(std::size_t count, std::size_t most) {
    if (count <= most) return;
    throw InputError(Text::tr("the list has %1 entries; allowed: %2")
                         .arg(static_cast<double>(count))
                         .arg(Text::tr("at most %1").arg(static_cast<double>(most))));
}

void Annotations::validate() const {
    checkEach("notes", notes);
    checkEach("measurements", measurements);
}

}  // namespace hillhop
