#include "core/io/levels/level.hpp"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/hills/surfaces.hpp"

namespace hillhop::levels {

const std::vector<Option>& roleOptions() {
    static const std::vector<Option> options{
        {"ground", Text::tr("Ground")},     {"one-way", Text::tr("One-way")},
        {"start", Text::tr("Start point")}, {"goal", Text::tr("Goal")},
        {"hazard", Text::tr("Hazard")},     {"ignore", Text::tr("Left out")}};
    return options;
}

void Traits::take(std::string_view key, std::string_view value) {
    using enum hills::SurfaceField;
    std::string name = lowered(trimmed(key));
    std::erase_if(name,
                  [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    const std::string word = lowered(trimmed(value));
    const bool isTrue = word == "true" || word == "1" || word == "yes";
    const auto set = [&](hills::SurfaceField field) {
        // A game may have a switch of that name, for its own code.
        if (word.empty() || word == "true" || word == "false") return;
        const std::optional<double> number = parseNumber(word);
        if (!number || !std::isfinite(*number))
            throw InputError(misfit(key, value, Text::tr("a number")));
        surface.at(static_cast<std::size_t>(field)) = number;
    };
    if (name == "friction") set(Friction);
    if (name == "restitution" || name == "bounce" || name == "bounciness") set(Restitution);
    if (name == "rolling") set(Rolling);
    if (name == "belt") set(Belt);
    if (name == "oneway") {
        if (isTrue || word == "up") passTowards(kUp);
        if (word == "down") passTowards(-kUp);
        if (word == "left" || word == "right") passTowards({word == "left" ? -1 : 1, 0});
    }
    if (name == "bodytype" && body != BodyType::Sensor)
        body = word == "dynamic"     ? BodyType::Dynamic
               : word == "kinematic" ? BodyType::Kinematic
                                     : BodyType::Static;
    if ((name == "sensor" || name == "issensor") && isTrue) body = BodyType::Sensor;
    if ((name == "collides" || name == "collidable" || name == "collision" || name == "solid") &&
        isTrue)
        addName("solid");
    if (name == "density") moves = body == BodyType::Unknown;
}

void Traits::passTowards(Vec2 way) {
    surface.at(static_cast<std::size_t>(hills::SurfaceField::OneWay)) = hills::oneWayNearest(way);
}

void Omissions::add(Phrase note, std::string_view what) {
    constexpr std::size_t kMostExamples = 3;
    const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return std::string_view(entry.note.source) == note.source;
    });
    Entry& entry = known != entries_.end() ? *known : entries_.emplace_back(Entry{note});
    ++entry.count;
    if (entry.examples.size() < kMostExamples && std::ranges::count(entry.examples, what) == 0)
        entry.examples.emplace_back(what);
}

std::vector<Text> Omissions::notes() const {
    std::vector<Text> notes;
    notes.reserve(entries_.size());
    for (const auto& [note, count, examples] : entries_)
        notes.push_back(Text(note).arg(static_cast<double>(count)).arg(listOf(examples)));
    return notes;
}

std::function<Outline()> outlineOf(Path path, const Transform& transform) {
    return [path = std::move(path), transform] { return Outline{transformed(path, transform)}; };
}

Text misfit(std::string_view key, std::string_view value, const Text& allowed) {
    return Text::tr("%1 does not fit here; allowed: %2")
        .arg(excerpt(key) + "=\"" + excerpt(value) + '"')
        .arg(allowed);
}

std::string listOf(const std::vector<std::string>& names) {
    constexpr std::size_t kMostListed = 30;
    std::string list;
    for (const std::string& name : std::span(names).first(std::min(names.size(), kMostListed)))
        list += (list.empty() ? "\"" : ", \"") + excerpt(name) + '"';
    return names.size() > kMostListed ? list + ", …" : list;
}

void checkStrokes(std::size_t count) {
    if (count > kMostStrokes) refuseTooManyStrokes();
}

std::string fromBase64(std::string_view text) {
    namespace iterators = boost::archive::iterators;
    using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    std::string letters(text);
    std::erase_if(letters, [](unsigned char letter) { return letter <= ' ' || letter == '='; });
    const std::size_t size = letters.size() * 3 / 4;
    // The decoder reads ahead.
    letters += "AAAA";
    std::string bytes(size, 0);
    try {
        std::copy_n(Decoder(letters.data()), size, bytes.begin());
    } catch (const iterators::dataflow_exception&) {
        throw InputError(Text::tr("the tiles are not valid Base64"));
    }
    return bytes;
}

}  // namespace hillhop::levels
