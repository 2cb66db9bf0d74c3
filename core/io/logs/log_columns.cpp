#include "core/io/logs/log_columns.hpp"

#include <algorithm>
#include <array>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"

namespace hillhop {
namespace {

enum class Meaning { Time, Frame, X, Y, Vx, Vy, Held, None };

bool isAmong(std::string_view word, std::string_view words) {
    return std::ranges::count(split(words, ' '), word) > 0;
}

/// A column's name as people write it: `x-ball`, `posX`, `time_ms`, `t / s` or `Video: X (m)`.
struct Heading {
    explicit Heading(std::string_view name) {
        if (const std::size_t open = name.find_first_of("([/"); open != name.npos) {
            const std::size_t close = name[open] == '/' ? name.size() : name.find_last_of(")]");
            unit = trimmed(name.substr(open + 1, close > open ? close - open - 1 : name.npos));
            name = name.substr(0, open);
        }
        name.remove_prefix(name.rfind(':') + 1);
        const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
        std::string spaced;
        for (const char letter : name) {
            const bool isUpper = letter >= 'A' && letter <= 'Z';
            if (isUpper && !spaced.empty() && isLower(spaced.back())) spaced += ' ';
            spaced += isUpper || isLower(letter) ? letter : ' ';
        }
        for (const std::string_view word : split(spaced, ' ')) {
            if (!word.empty()) words.push_back(lowered(word));
        }
        if (unit.empty() && !words.empty() && parseUnit(words.back())) {
            unit = words.back();
            if (words.size() > 1) words.pop_back();
        }
    }

    [[nodiscard]] bool has(std::string_view any) const {
        return std::ranges::any_of(words,
                                   [&](const std::string& word) { return isAmong(word, any); });
    }

    [[nodiscard]] Meaning meaning() const {
        using enum Meaning;
        if (has("acc accel acceleration force delta error err") || (has("a f p") && !has("mass")))
            return None;
        const bool isRate = has("v vel velocity speed linvel");
        if (has("vx velx") || (isRate && has("x"))) return Vx;
        if (has("vy vely") || (isRate && has("y"))) return Vy;
        if (has("x posx xpos")) return X;
        if (has("y posy ypos height")) return Y;
        if (has("held")) return Held;
        if (has("t time timestamp elapsed seconds sec secs ms msec millis usec"))
            return has("frame") && words.size() > 1 ? None : Time;
        return has("frame frames tick ticks step") ? Frame : None;
    }

    /// Of several columns with one meaning, that with the least doubt is taken.
    [[nodiscard]] std::ptrdiff_t doubt() const {
        const auto strange = std::ranges::count_if(words, [](const std::string& word) {
            return !isAmong(word,
                            "t time frame x y vx vy held v vel velocity ball pos position centre "
                            "center player body global world linear");
        });
        return 2 * strange + (words.size() > 1 ? 1 : 0);
    }

    std::vector<std::string> words;
    std::string unit;
};

std::size_t lineOfHeader(const TableLayout& layout) {
    return layout.headerLine > 0 ? layout.headerLine : layout.firstDataLine;
}

}  // namespace

LogColumns logColumnsByHeader(const TableLayout& layout, std::vector<Text>& notes) {
    if (layout.names.empty() && layout.width == 2) return {.x = 0, .y = 1};
    struct Pick {
        std::optional<std::size_t> column{};
        std::ptrdiff_t doubt = 0;
        bool hasRival = false;
    };
    std::array<Pick, static_cast<std::size_t>(Meaning::None) + 1> picks{};
    for (std::size_t column = 0; column < layout.names.size(); ++column) {
        const Heading heading(layout.names[column]);
        Pick& pick = picks.at(static_cast<std::size_t>(heading.meaning()));
        if (!pick.column || heading.doubt() < pick.doubt) {
            pick = {column, heading.doubt()};
        } else if (heading.doubt() == pick.doubt) {
            pick.hasRival = true;
        }
    }
    const auto& [time, frame, x, y, vx, vy, held, none] = picks;
    if (!y.column) {
        refuseLine(lineOfHeader(layout),
                   Text::tr("no column is named %1; name one so, or choose among these: %2")
                       .arg("y")
                       .arg(layout.describeAll()));
    }
    if (y.hasRival)
        notes.push_back(Text::tr("of several tracks, the first is taken: column %1")
                            .arg(layout.describe(*y.column)));
    // A velocity with a strange name may be another body's.
    const auto ifAsPlain = [&most = y.doubt](const Pick& pick) {
        return pick.doubt <= most + 1 ? pick.column : std::nullopt;
    };
    // Seconds come first, since frames may be of any length.
    const bool isTimed = time.column && (!frame.column || time.doubt <= frame.doubt + 2);
    return {isTimed ? time.column : frame.column,
            x.column,
            *y.column,
            ifAsPlain(vx),
            ifAsPlain(vy),
            held.column};
}

LogColumns logColumnsChosen(const TableLayout& layout, std::span<const std::string> choices) {
    constexpr std::size_t kY = 2;
    std::array<std::optional<std::size_t>, 6> chosen{};
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const std::string choice = i < choices.size() ? choices[i] : std::string();
        if (i != kY && choice.empty()) continue;
        const std::size_t column = layout.columnChosen(choice);
        if (std::ranges::count(chosen, std::optional(column)) > 0)
            throw InputError(Text::tr("column %1 is chosen twice").arg(layout.describe(column)));
        chosen.at(i) = column;
    }
    return {chosen[0], chosen[1], chosen[kY].value(), chosen[3], chosen[4], chosen[5]};
}

std::optional<CompoundUnit> unitOfColumn(const TableLayout& layout, std::size_t column,
                                         Dimension dimension) {
    const Heading heading(column < layout.names.size() ? layout.names[column] : std::string());
    if (heading.meaning() == Meaning::Frame && dimension.length == 0) return parseUnit("frame");
    std::string_view spelt = heading.unit;
    std::size_t line = lineOfHeader(layout);
    if (spelt.empty() && column < layout.units.size()) {
        spelt = layout.units[column];
        if (spelt.size() > 1 && (spelt.starts_with('(') || spelt.starts_with('[')))
            spelt = spelt.substr(1, spelt.size() - 2);
        line = layout.unitsLine;
    }
    if (spelt.empty() || spelt == "-") return std::nullopt;
    const std::optional<CompoundUnit> unit = parseUnit(lowered(spelt));
    if (unit && unit->dimension == dimension) return unit;
    refuseLine(line, Text::tr("\"%1\" of column %2 is no known unit for %3")
                         .arg(excerpt(spelt))
                         .arg(layout.describe(column))
                         .arg(nameOfKind(dimension)));
}

}  // namespace hillhop
