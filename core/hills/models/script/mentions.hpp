#pragma once

#include <set>
#include <string_view>
#include <utility>

namespace hillhop::hills::scripted {

/// What a script's code names, outside its comments and strings. It is only a guess at what the
/// script reads, for the window to choose sliders by. The text must outlive it.
class Mentions {
public:
    explicit Mentions(std::string_view text);

    [[nodiscard]] bool has(std::string_view name) const { return names_.contains(name); }
    /// Whether the script seems to read a parameter: as `p.glide.drag`, or by destructuring `p` or
    /// `p.glide`.
    [[nodiscard]] bool mayRead(std::string_view key) const;

private:
    std::set<std::string_view> names_;
    std::set<std::pair<std::string_view, std::string_view>> members_;  ///< each `a.b`
    std::set<std::string_view> taken_;  ///< the members of `p` that are used whole
};

}  // namespace hillhop::hills::scripted
