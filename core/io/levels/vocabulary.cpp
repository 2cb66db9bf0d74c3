#include "core/io/levels/vocabulary.hpp"

#include <array>
#include <unordered_map>

#include "core/base/words.hpp"
#include "core/io/levels/level.hpp"

namespace hillhop::levels {
namespace {

using enum Sense::Kind;

/// The words that games use. docs/levels.md has the same table.
constexpr std::array<std::pair<unsigned, std::string_view>, 13> kWords{{
    {Start, "start spawn spawnpoint startpoint player hero"},
    {Goal, "goal finish destination"},
    {Goal | Exit, "exit"},
    {Hazard, "hazard spike lava acid drain kill killzone death deadly"},
    {Toy, "bumper kicker"},
    {Toy | Moving, "flipper"},
    {Ground,
     "collision collider collide solid ground floor terrain wall platform border bound boundary "
     "hitbox"},
    {Terrain, "obstacle block ramp slope ceiling ledge track"},
    {OneWay | Terrain, "oneway"},
    {Thing,
     "coin gem diamond pickup collectible collectable item powerup key enemy monster mob npc "
     "checkpoint"},
    {Scenery,
     "background backdrop bg foreground fg decoration decor deco scenery sky cloud parallax shadow "
     "shading joint camera"},
    {Trigger, "trigger sensor ladder water"},
    {Moving, "moving"},
}};

unsigned kindsOf(std::string_view word) {
    static const auto known = [] {
        std::unordered_map<std::string_view, unsigned> kinds;
        for (const auto& [kind, words] : kWords) {
            for (const std::string_view each : split(words, ' ')) kinds[each] = kind;
        }
        return kinds;
    }();
    const auto found = known.find(word);
    if (found != known.end()) return found->second;
    for (const auto& [plural, singular] :
         {std::pair<std::string_view, const char*>("ies", "y"), {"es", ""}, {"s", ""}}) {
        if (!word.ends_with(plural)) continue;
        const auto one =
            known.find(std::string(word.substr(0, word.size() - plural.size())) + singular);
        if (one != known.end()) return one->second;
    }
    return 0;
}

std::vector<std::string> wordsIn(std::string_view name) {
    const auto isUpper = [&](std::size_t i) {
        return i < name.size() && name[i] >= 'A' && name[i] <= 'Z';
    };
    const auto isLower = [&](std::size_t i) {
        return i < name.size() && name[i] >= 'a' && name[i] <= 'z';
    };
    std::vector<std::string> words;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (!isUpper(i) && !isLower(i)) continue;
        // As in "mainPlayer" and "NPCSpawn".
        const bool goesOn =
            isLower(i) ? isLower(i - 1) || isUpper(i - 1) : isUpper(i - 1) && !isLower(i + 1);
        if (!goesOn) words.emplace_back();
        words.back() += lowered(name.substr(i, 1));
    }
    return words;
}

}  // namespace

Sense::Sense(std::string_view name) {
    const std::vector<std::string> words = wordsIn(name);
    // A BallTrap is no ball.
    if (words.size() == 1 && words.front() == "ball") kinds_ = Start;
    for (std::size_t i = 0; i < words.size(); ++i) {
        // As in "one way" and "BackGround".
        unsigned kinds = i + 1 < words.size() ? kindsOf(words[i] + words[i + 1]) : 0;
        if (kinds != 0) {
            ++i;
        } else {
            kinds = kindsOf(words[i]);
        }
        // The last noun says what it is: a StartPlatform is a platform.
        if ((kinds & (Ground | Terrain)) != 0) kinds_ &= ~unsigned{Start | Goal | Exit};
        kinds_ |= kinds;
    }
}

}  // namespace hillhop::levels
