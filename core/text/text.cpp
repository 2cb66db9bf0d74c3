#include "core/text/text.hpp"

#include <utility>

#include "core/text/numbers.hpp"

namespace hillhop {

Text Text::tr(const char* source) {
    Text text;
    text.source_ = source;
    return text;
}

Text Text::verbatim(std::string_view words) {
    Text text;
    text.words_ = words;
    return text;
}

Text Text::arg(Text value) const {
    Text text = *this;
    text.arguments_.push_back(std::move(value));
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

Text Text::varying(Wording wording) const {
    Text text = *this;
    text.wording_ = std::make_shared<const Wording>(std::move(wording));
    return text;
}

Text Text::in(const Units& units) const {
    if (wording_) return (*wording_)(units);
    Text text = *this;
    for (Text& argument : text.arguments_) argument = argument.in(units);
    return text;
}

std::string Text::english() const {
    return translated([](const char* source) { return std::string(source); });
}

std::string Text::translated(const Translator& translator) const {
    if (source_ == nullptr) return words_;
    const std::string pattern = translator(source_);
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto slot = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && slot < arguments_.size()) {
            result += arguments_[slot].translated(translator);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

}  // namespace hillhop
