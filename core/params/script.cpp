#include "core/params/script.hpp"

#include <algorithm>
#include <array>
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

Text scriptWords(std::string_view words) {
    static constexpr std::array kShipped{
        Text::phrase("Any slower, in px/frame, it drops off a wall or a ceiling."),
        Text::phrase("Bump"),
        Text::phrase("Correct"),
        Text::phrase("Depth"),
        Text::phrase("Detect on the curve"),
        Text::phrase("Detect"),
        Text::phrase("From the centre to each sensor, in radii."),
        Text::phrase("Gap"),
        Text::phrase("Ground speed"),
        Text::phrase("How far below its feet it keeps the ground, in radii."),
        Text::phrase("How far down it looks for a floor that it lost, in px."),
        Text::phrase("How often the solver goes over the contacts."),
        Text::phrase("Landing angle, in degrees"),
        Text::phrase("Look ahead"),
        Text::phrase("Move"),
        Text::phrase("Moved down by"),
        Text::phrase("Push out"),
        Text::phrase("Push"),
        Text::phrase("Repeat"),
        Text::phrase("Rest"),
        Text::phrase("Result"),
        Text::phrase("Samples inside"),
        Text::phrase("Sense"),
        Text::phrase("Share of the frame left"),
        Text::phrase("Share of the frame"),
        Text::phrase("Slide"),
        Text::phrase("Snap"),
        Text::phrase("Snapped down by"),
        Text::phrase("Solve"),
        Text::phrase("Speed after"),
        Text::phrase("Speed before"),
        Text::phrase("Speed taken"),
        Text::phrase("Stand"),
        Text::phrase("Sweep"),
        Text::phrase("The gap kept from the ground, in px."),
        Text::phrase("The most hits in a frame. The rest of the move is lost."),
        Text::phrase("The most pushes in a frame. A sharp valley needs several."),
        Text::phrase("The share of an overlap that is undone in a frame."),
        Text::phrase("The share of its move that is lost in each frame."),
        Text::phrase("The steepest floor that it snaps to, in degrees."),
        Text::phrase("Turn"),
        Text::phrase("Wedged"),
        Text::phrase("floor"),
        Text::phrase("hit"),
        Text::phrase("last move"),
        Text::phrase("move"),
        Text::phrase("next"),
        Text::phrase("now"),
        Text::phrase("rest of the move"),
        Text::phrase("snap"),
        Text::phrase("wall"),
    };
    for (const Phrase phrase : kShipped) {
        if (words == phrase.source) return phrase;
    }
    return Text::verbatim(words);
}

}  // namespace hillhop
