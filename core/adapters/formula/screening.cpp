#include "core/adapters/formula/screening.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/params/formula.hpp"

namespace hillhop {

namespace {

constexpr std::string_view kBlanks = " \t\r\n";
constexpr std::string_view kNameCharacters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
constexpr std::size_t kLongestName = 40;

bool isOneOf(char character, std::string_view characters) {
    return characters.find(character) != std::string_view::npos;
}

class Screening {
public:
    Screening(std::string_view text, std::span<const std::string_view> functions,
              std::span<const std::string_view> constants)
        : text_(text), functions_(functions), constants_(constants), tidy_(text) {}

    Screened run() {
        for (place_ = afterBlanks(0); place_ < text_.size(); place_ = afterBlanks(place_)) {
            const char next = text_[place_];
            if (isOneOf(next, "0123456789.")) {
                readNumber();
            } else if (isOneOf(next, kNameCharacters)) {
                readName();
            } else {
                readSign(next);
            }
        }
        if (!followsValue_) refuse(0, Text::tr("expected a value, but the formula ends"));
        closeConditions();
        if (levels_.size() > 1)
            throw FormulaError(levels_.back().opening, 1, Text::tr("this ( is never closed"));
        return {tidy_, {names_.begin(), names_.end()}};
    }

private:
    /// The whole formula, or what is inside a pair of brackets.
    struct Level {
        std::size_t opening = 0;
        bool isCall = false;
        std::vector<std::size_t> questions{};  ///< the place of each ? that awaits its :
    };

    [[noreturn]] void refuse(std::size_t length, const Text& problem) const {
        throw FormulaError(place_, length, problem);
    }

    [[nodiscard]] std::size_t afterBlanks(std::size_t from) const {
        return std::min(text_.find_first_not_of(kBlanks, from), text_.size());
    }

    void beginValue(std::size_t length) const {
        if (followsValue_)
            refuse(length, Text::tr("expected an operator, such as *, before \"%1\"")
                               .arg(excerpt(text_.substr(place_, length))));
    }

    void endValue(std::size_t length) const {
        if (!followsValue_)
            refuse(length,
                   Text::tr("expected a value before \"%1\"").arg(text_.substr(place_, length)));
    }

    void readNumber() {
        const char* first = text_.data() + place_;
        double value = 0;
        const auto [stop, error] = leadingNumber(text_.substr(place_), value);
        const auto length = std::max<std::size_t>(1, static_cast<std::size_t>(stop - first));
        if (error != std::errc())
            refuse(length, Text::tr("\"%1\" is not a number").arg(excerpt({first, length})));
        beginValue(length);
        place_ += length;
        followsValue_ = true;
    }

    void readName() {
        const std::string_view name =
            text_.substr(0, text_.find_first_not_of(kNameCharacters, place_)).substr(place_);
        beginValue(name.size());
        const std::size_t end = place_ + name.size();
        const std::size_t next = afterBlanks(end);
        const bool isCall = text_.substr(next).starts_with('(');
        if (std::ranges::count(functions_, name) > 0) {
            if (!isCall) refuse(name.size(), Text::tr("%1 is a function; write %1(x)").arg(name));
            // muParser wants the bracket right after the name.
            std::swap(tidy_[end], tidy_[next]);
            levels_.push_back({next, true});
            place_ = next + 1;
            return;
        }
        const bool isCoefficient = name != "x" && std::ranges::count(constants_, name) == 0;
        // A letter before a bracket is more likely a product than a call.
        if (isCall && isCoefficient && name.size() > 1)
            refuse(name.size(), Text::tr("unknown function \"%1\"; %2")
                                    .arg(excerpt(name))
                                    .arg(suggestion(name, functions_)));
        if (isCoefficient) addCoefficient(name);
        place_ = end;
        followsValue_ = true;
    }

    void addCoefficient(std::string_view name) {
        if (name.size() > kLongestName)
            refuse(name.size(), Text::tr("this name is too long; allowed: %1 characters")
                                    .arg(double{kLongestName}));
        names_.emplace(name);
        if (names_.size() > Formula::kMostCoefficients)
            refuse(name.size(), Text::tr("there are too many coefficients; allowed: %1")
                                    .arg(double{Formula::kMostCoefficients}));
    }

    void readSign(char sign) {
        constexpr std::array<std::string_view, 6> kPairs{"<=", ">=", "==", "!=", "&&", "||"};
        const std::size_t length = std::ranges::count(kPairs, text_.substr(place_, 2)) > 0 ? 2 : 1;
        if (length == 1 && sign == '=')
            refuse(1, Text::tr("a formula cannot assign; leave out \"y =\", and compare with =="));
        if (length == 1 && !isOneOf(sign, "+-*/^<>?:,()"))
            refuse(1, Text::tr("this character is not allowed; a formula has a to z, digits and + "
                               "- * / ^ ( )"));
        if (sign == '(') {
            beginValue(1);
            levels_.push_back({place_});
        } else if (isOneOf(sign, "+-")) {
            if (!followsValue_ && place_ == afterPrefix_) endValue(1);
            if (!followsValue_) afterPrefix_ = afterBlanks(place_ + 1);
        } else {
            endValue(length);
            matchUp(sign);
        }
        followsValue_ = sign == ')';
        place_ += length;
    }

    /// Pairs brackets, commas and the two signs of a condition.
    void matchUp(char sign) {
        Level& level = levels_.back();
        if (sign == '?') {
            level.questions.push_back(place_);
        } else if (sign == ':') {
            if (level.questions.empty()) refuse(1, Text::tr("this : has no ? before it"));
            level.questions.pop_back();
        } else if (sign == ',') {
            if (!level.isCall)
                refuse(1,
                       Text::tr("a formula is one value, not a list; the decimal mark is a point"));
            closeConditions();
        } else if (sign == ')') {
            if (levels_.size() == 1) refuse(1, Text::tr("this ) has no ( before it"));
            closeConditions();
            levels_.pop_back();
        }
    }

    void closeConditions() const {
        if (!levels_.back().questions.empty())
            throw FormulaError(levels_.back().questions.back(), 1,
                               Text::tr("this ? has no : after it"));
    }

    std::string_view text_;
    std::span<const std::string_view> functions_;
    std::span<const std::string_view> constants_;
    std::string tidy_;
    std::size_t place_ = 0;
    bool followsValue_ = false;
    std::size_t afterPrefix_ = std::string_view::npos;  ///< where the last + or - wants its value
    std::vector<Level> levels_{1};
    std::set<std::string> names_;
};

}  // namespace

Screened screen(std::string_view text, std::span<const std::string_view> functions,
                std::span<const std::string_view> constants) {
    if (text.size() > Formula::kMostCharacters)
        throw FormulaError(Formula::kMostCharacters, text.size() - Formula::kMostCharacters,
                           Text::tr("the formula is too long; allowed: %1 characters")
                               .arg(double{Formula::kMostCharacters}));
    return Screening(text, functions, constants).run();
}

}  // namespace hillhop
