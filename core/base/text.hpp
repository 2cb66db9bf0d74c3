#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace hillhop {

struct Units;

/// A literal to translate, in a form that a constant can hold.
struct Phrase {
    const char* source = nullptr;
};

/// Translatable text for the user. The pattern and its arguments stay apart until they are shown,
/// so the core needs no translator and a window can change language.
class Text {
public:
    using Translator = std::function<std::string(const char* source)>;
    using Restatement = std::function<Text(const Units&)>;

    Text() = default;
    Text(Phrase phrase) : source_(phrase.source) {}
    Text(const Text& other);
    Text(Text&&) noexcept = default;
    Text& operator=(const Text& other);
    Text& operator=(Text&&) noexcept = default;
    ~Text() = default;

    /// Marks a literal for Qt Linguist. `%1` to `%9` stand for the arguments.
    static Text tr(const char* source) { return phrase(source); }
    /// Like `tr`, for a constant.
    static constexpr Phrase phrase(const char* source) { return {source}; }
    /// Keys, numbers and users' words: never translated, never searched for `%1`.
    static Text verbatim(std::string_view words);

    [[nodiscard]] Text arg(Text value) const;
    [[nodiscard]] Text arg(std::string_view words) const;
    [[nodiscard]] Text arg(double value) const;
    [[nodiscard]] Text arg(double value, int decimals) const;

    /// A copy that depends on the display units: `in` replaces it with the result of `wording`.
    [[nodiscard]] Text varying(Restatement wording) const;
    /// The text with each quantity in it restated in `units`.
    [[nodiscard]] Text in(const Units& units) const;

    [[nodiscard]] bool empty() const;
    /// The literal that `tr` was given.
    [[nodiscard]] std::string_view source() const { return source_ != nullptr ? source_ : ""; }
    [[nodiscard]] std::string english() const;
    [[nodiscard]] std::string translated(const Translator& translator) const;

private:
    /// The arguments and other data that a bare literal does not need. Hiding them keeps a Text
    /// quick to construct and to compile.
    struct Details;
    struct Disposer {
        void operator()(const Details* details) const noexcept;
    };

    /// Creates the details on first use.
    Details& details();

    const char* source_ = nullptr;
    std::unique_ptr<Details, Disposer> details_;
};

}  // namespace hillhop
