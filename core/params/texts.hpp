#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace hillhop {

/// An immutable list of the user's strings. A long one can be kept in pieces, which copies and
/// edited versions share. Where it is cut makes no difference to its value.
class Texts {
public:
    using Piece = std::shared_ptr<const std::string>;
    using Pieces = std::vector<Piece>;

    Texts() = default;
    explicit Texts(std::vector<std::string> items);
    static Texts ofPieces(std::vector<Pieces> items);

    [[nodiscard]] std::size_t size() const { return pieces().size(); }
    /// Those of each string.
    [[nodiscard]] std::span<const Pieces> pieces() const {
        return items_ ? std::span<const Pieces>(*items_) : std::span<const Pieces>();
    }
    /// A copy of the strings, each joined up.
    [[nodiscard]] std::vector<std::string> items() const;

    /// Whether the two are copies of one list, which is quicker to tell than equality.
    [[nodiscard]] bool isSameAs(const Texts& other) const { return items_ == other.items_; }
    bool operator==(const Texts& other) const;

private:
    std::shared_ptr<const std::vector<Pieces>> items_;
};

}  // namespace hillhop
