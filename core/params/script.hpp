#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/text.hpp"

namespace hillhop {

/// An entry of a script's `parameters`.
struct ScriptSlider {
    std::string name;
    double value = 0;  ///< its default
    std::optional<double> least{};
    std::optional<double> most{};
    std::string help{};
};

/// A user's physics step, in JavaScript. It never changes, and copies share it.
class Script {
public:
    static constexpr std::size_t kMostBytes = std::size_t{256} * 1024;
    static constexpr std::size_t kMostSliders = 64;
    static constexpr double kLargestValue = 1e9;

    Script() = default;
    /// `readScript` makes one. It has no `sliders` if it could not be run to learn them.
    Script(std::string name, std::string text, std::optional<std::vector<ScriptSlider>> sliders);

    [[nodiscard]] bool empty() const { return !data_; }
    /// The script's file name, for messages.
    [[nodiscard]] const std::string& name() const { return data().name; }
    [[nodiscard]] const std::string& text() const { return data().text; }
    /// False if the script was not trusted, or there was no engine, when it was read.
    [[nodiscard]] bool knowsSliders() const { return data().sliders.has_value(); }
    /// In the order in which the script declares them.
    [[nodiscard]] std::span<const ScriptSlider> sliders() const;
    [[nodiscard]] const ScriptSlider* slider(std::string_view name) const;

    bool operator==(const Script& other) const;

private:
    struct Data {
        std::string name;
        std::string text;
        std::optional<std::vector<ScriptSlider>> sliders;
    };

    [[nodiscard]] const Data& data() const;

    std::shared_ptr<const Data> data_;
};

/// A script's label or help. The phrases that the shipped scripts use can be translated.
Text scriptWords(std::string_view words);

}  // namespace hillhop
