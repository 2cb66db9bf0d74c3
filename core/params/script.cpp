#include "core/params/script.hpp"

#include <algorithm>
#include <utility>

namespace hillhop {

Script::Script(std::string name, std::string text, std::optional<std::vector<ScriptSlider>> sliders)
    : data_(std::make_shared<const Data>(
          Data{std::move(name), std::move(text), std::move(sliders)})) {}

const Script::Data& Script::data() const {
    static const Data none{"", "", std::vector<ScriptSlider>()};
    return data_ ? *data_ : none;
}

std::span<const ScriptSlider> Script::sliders() const {
    const auto& known = data().sliders;
    return known ? std::span<const ScriptSlider>(*known) : std::span<const ScriptSlider>();
}

const ScriptSlider* Script::slider(std::string_view name) const {
    const auto found = std::ranges::find(sliders(), name, &ScriptSlider::name);
    return found == sliders().end() ? nullptr : &*found;
}

bool Script::operator==(const Script& other) const {
    return data_ == other.data_ || (name() == other.name() && text() == other.text() &&
                                    knowsSliders() == other.knowsSliders());
}

}  // namespace hillhop
