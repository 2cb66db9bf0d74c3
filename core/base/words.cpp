#include "core/base/words.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

#include <boost/algorithm/string/case_conv.hpp>

#include "core/base/errors.hpp"

namespace hillhop {
namespace {

constexpr std::size_t kLongestExcerpt = 60;

bool sameLetter(char a, char b) {
    return std::tolower(static_cast<unsigned char>(a)) ==
           std::tolower(static_cast<unsigned char>(b));
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replaced = diagonal + (sameLetter(letter, b[j]) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

/// The edit distance, in which leaving out a key's prefix ("radius" for "ball.radius") costs 1.
std::size_t misspelling(std::string_view word, std::string_view candidate) {
    const std::string_view lastPart = candidate.substr(candidate.rfind('.') + 1);
    return std::min(editDistance(word, candidate), editDistance(word, lastPart) + 1);
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != text.npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string join(std::span<const std::string_view> words, std::string_view separator) {
    std::string text;
    for (const std::string_view& word : words) {
        if (&word != words.data()) text += separator;
        text += word;
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kSpace);
    if (first == text.npos) return {};
    return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string lowered(std::string_view text) {
    return boost::to_lower_copy(std::string(text), std::locale::classic());
}

std::string excerpt(std::string_view text) {
    std::size_t length = std::min(text.size(), kLongestExcerpt);
    const auto insideCharacter = [&] { return (text[length] & 0xC0) == 0x80; };
    while (length > 0 && length < text.size() && insideCharacter()) --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](unsigned char byte) { return byte < ' '; }, ' ');
    return length < text.size() ? shown + "…" : shown;
}

Text suggestion(std::string_view word, std::span<const std::string_view> known) {
    word = word.substr(0, kLongestExcerpt);
    const auto closest = std::ranges::min_element(
        known, {}, [word](std::string_view candidate) { return misspelling(word, candidate); });
    const std::size_t slips = std::max<std::size_t>(2, word.size() / 4);
    if (closest != known.end() && misspelling(word, *closest) <= slips) {
        constexpr std::size_t kShortList = 8;
        if (known.size() > kShortList) return Text::tr("did you mean \"%1\"?").arg(*closest);
        return Text::tr("did you mean \"%1\"? Allowed: %2").arg(*closest).arg(join(known, ", "));
    }
    return Text::tr("allowed: %1").arg(join(known, ", "));
}

std::size_t indexOfName(std::string_view word, std::span<const std::string_view> known) {
    const auto found = std::ranges::find(known, word);
    if (found == known.end()) {
        throw InputError(
            Text::tr("\"%1\" is unknown; %2").arg(excerpt(word)).arg(suggestion(word, known)));
    }
    return static_cast<std::size_t>(found - known.begin());
}

}  // namespace hillhop
