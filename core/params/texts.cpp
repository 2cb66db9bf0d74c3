#include "core/params/texts.hpp"

#include <algorithm>

namespace hillhop {

namespace {

/// Pieces that the two share are not read.
bool spellTheSame(const Texts::Pieces& a, const Texts::Pieces& b) {
    auto nextA = a.begin();
    auto nextB = b.begin();
    std::string_view restA;
    std::string_view restB;
    while (true) {
        while (restA.empty() && nextA != a.end()) restA = **nextA++;
        while (restB.empty() && nextB != b.end()) restB = **nextB++;
        const std::size_t count = std::min(restA.size(), restB.size());
        if (count == 0) return restA == restB;
        if (restA.data() != restB.data() && !restA.starts_with(restB.substr(0, count)))
            return false;
        restA.remove_prefix(count);
        restB.remove_prefix(count);
    }
}

std::size_t lengthOf(const Texts::Pieces& pieces) {
    std::size_t length = 0;
    for (const Texts::Piece& piece : pieces) length += piece->size();
    return length;
}

}  // namespace

Texts::Texts(std::vector<std::string> items) {
    std::vector<Pieces> whole;
    whole.reserve(items.size());
    for (std::string& item : items)
        whole.push_back({std::make_shared<const std::string>(std::move(item))});
    *this = ofPieces(std::move(whole));
}

Texts Texts::ofPieces(std::vector<Pieces> items) {
    Texts texts;
    texts.items_ = std::make_shared<const std::vector<Pieces>>(std::move(items));
    return texts;
}

std::vector<std::string> Texts::items() const {
    std::vector<std::string> joined(size());
    for (std::size_t i = 0; i < size(); ++i) {
        for (const Piece& piece : pieces()[i]) joined[i] += *piece;
    }
    return joined;
}

bool Texts::operator==(const Texts& other) const {
    return isSameAs(other) ||
           std::ranges::equal(pieces(), other.pieces(), [](const Pieces& a, const Pieces& b) {
               return lengthOf(a) == lengthOf(b) && spellTheSame(a, b);
           });
}

}  // namespace hillhop
