#include "core/base/text.hpp"

#include <utility>
#include <vector>

#include "core/base/numbers.hpp"

namespace hillhop {

struct Text::Details {
    std::string words;
    std::vector<Text> arguments;
    std::shared_ptr<const Restatement> wording;
};

void Text::Disposer::operator()(const Details* details) const noexcept {
    delete details;
}

Text::Text(const Text& other) : source_(other.source_) {
    if (other.details_) details() = *other.details_;
}

Text& Text::operator=(const Text& other) {
    *this = Text(other);
    return *this;
}

Text::Details& Text::details() {
    if (!details_) details_.reset(new Details());
    return *details_;
}

bool Text::empty() const {
    return source_ == nullptr && (!details_ || details_->words.empty());
}

Text Text::verbatim(std::string_view words) {
    Text text;
    text.details().words = words;
    return text;
}

Text Text::arg(Text value) const {
    Text text = *this;
    text.details().arguments.push_back(std::move(value));
    return text;
}

Text Text::arg(std::string_view words) const {
    return arg(verbatim(words));
}

Text Text::arg(double value) const {
    return arg(formatExact(value));
}

Text Text::arg(double value, int decimals) const {
    return arg(formatFixed(value, decimals));
}

Text Text::varying(Restatement wording) const {
    Text text = *this;
    text.details().wording = std::make_shared<const Restatement>(std::move(wording));
    return text;
}

Text Text::in(const Units& units) const {
    if (!details_) return *this;
    if (details_->wording) return (*details_->wording)(units);
    Text text = *this;
    for (Text& argument : text.details().arguments) argument = argument.in(units);
    return text;
}

std::string Text::english() const {
    return translated([](const char* source) { return std::string(source); });
}

std::string Text::translated(const Translator& translator) const {
    if (source_ == nullptr) return details_ ? details_->words : std::string();
    std::string pattern = translator(source_);
    if (!details_) return pattern;
    const std::vector<Text>& arguments = details_->arguments;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto slot = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && slot < arguments.size()) {
            result += arguments[slot].translated(translator);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

}  // namespace hillhop
