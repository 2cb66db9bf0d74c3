#include "core/io/scenes/presets.hpp"

#include "core/base/shipped_files.hpp"
#include "core/base/words.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/jump/judge.hpp"

namespace hillhop {

namespace {

std::vector<Preset> hillsPresets() {
    return {
        {"method", Text::tr("The method"),
         Text::tr(
             "A large ball on coarse samples, slowed down so that A, B, D and the push are plain."),
         0.25},
        {"original", Text::tr("The original demo"),
         Text::tr("The classic rules as they were, jolt at the wrap and all.")},
        {.key = "lost-ball",
         .title = Text::tr("The ball that classic loses"),
         .about =
             Text::tr("Small and fast, it steps over the samples and falls through the ground."),
         .speed = 0.25,
         .pause = PresetPause{"lost", 24}},
        {"close-up", Text::tr("One correction, close up"),
         Text::tr("A hard landing at 1/16 speed. Step through it by phase with Shift+→."), 0.0625},
        {.key = "wings",
         .title = Text::tr("Wings"),
         .about = Text::tr(
             "Hold to dive into each downhill, and let go on the rise. V shows the construction."),
         .isPlayView = true},
        {"endless", Text::tr("Endless hills"),
         Text::tr("Dive into each downhill and let go on the rise. A crash costs speed."), 1,
         "trail,path"},
        {"dive",
         Text::tr("A well-timed dive"),
         Text::tr("Heavy on the way down and light on the way up, the ball is thrown high."),
         1,
         {},
         {{"gravity.dive", 0.3}}},
        {"half-pipe", Text::tr("Half-pipe"),
         Text::tr("A rolling disc loses nothing. Dive on each descent to pump it higher.")},
        {"ski-jump", Text::tr("Ski jump"),
         Text::tr("The ball leaves the lip where the support force reaches zero.")},
        {"v-valley", Text::tr("V valley"),
         Text::tr(
             "Between 60° walls the ball comes to rest on two contacts, 2r above the vertex.")},
        {"bounce", Text::tr("Bouncing ball"),
         Text::tr("Endless bounces in a finite time, each one solved for.")},
        {"rolling",
         Text::tr("Rolling against sliding"),
         Text::tr("A hoop puts half its energy into spin, and falls behind a sliding ball."),
         0.5,
         {},
         {{"material.friction", 0}}},
        {"formula", Text::tr("Ground from a formula"),
         Text::tr("Ripples on a parabola. Move the sliders for a, b and c, or type a curve of your "
                  "own.")},
    };
}

std::vector<Preset> pathPresets() {
    return {
        {"loop", Text::tr("A loop that just succeeds"),
         Text::tr("From 2.52 R up, the ball is all but weightless at the top. It needs 2.5 R.")},
        {"loop-too-low", Text::tr("A loop that just fails"),
         Text::tr(
             "From 2.3 R up, the track would have to pull before the top, so the ball falls.")},
        {"gap", Text::tr("Over a gap"),
         Text::tr("The ball clears the gap. Start it lower, or add friction, and it falls in.")},
        {"dome", Text::tr("Off a dome"),
         Text::tr("With no friction the ball leaves at two thirds of its starting height.")},
        {"bumpers", Text::tr("Bumpers"),
         Text::tr("Shot through a one-way gate, the ball is kicked from bumper to bumper."), 1,
         "trail,path"},
        {.key = "race",
         .title = Text::tr("The quickest way down"),
         .about =
             Text::tr("A straight ramp, an arc and a cycloid. The longest way is the quickest."),
         .speed = 0.5,
         .overlays = "trail",
         .runNames = {Text::tr("Cycloid"), Text::tr("Arc"), Text::tr("Straight")}},
        {"rough-patch", Text::tr("A rough patch"),
         Text::tr("Each pass over the patch takes the same energy, until the ball stays in it."), 1,
         "trail,friction,energy"},
        {.key = "loss-map",
         .title = Text::tr("Map: where classic loses the ball"),
         .about = Text::tr("Over starting speed and radius. Click a cell to watch that run."),
         .map = PresetMap{{{{"ball.vx", {2, 50}}, {"ball.radius", {4, 36}}}}, "lost"}},
    };
}

std::vector<Preset> scriptPresets() {
    const auto besideExact = [](std::string_view key, Text title, Text about) {
        return Preset{.key = key,
                      .title = std::move(title),
                      .about = std::move(about),
                      .speed = 0.5,
                      .ghostModel = "exact"};
    };
    return {
        {"script-glide", Text::tr("Glide, as a script"),
         Text::tr("The rules of Wings in JavaScript, to step through, change and take away.")},
        besideExact(
            "script-slide", Text::tr("Slide and snap"),
            Text::tr("Move until it hits, slide with the rest, and snap down to a lost floor.")),
        besideExact("script-sonic", Text::tr("Two sensors"),
                    Text::tr("Two rays look for the ground, and it stands on the nearer hit.")),
        besideExact(
            "script-verlet", Text::tr("Verlet"),
            Text::tr("It repeats its last move, and a push out of the ground does the rest.")),
        besideExact(
            "script-speculative", Text::tr("Speculative contacts"),
            Text::tr("It finds the ground ahead, and loses the speed that would cross it.")),
    };
}

std::vector<Preset> jumpPresets() {
    return {
        {"play", Text::tr("Play"),
         Text::tr("Hold to charge and release to jump. Each box reached scores one."), 1, "meter"},
        {"drop", Text::tr("The nine landings"),
         Text::tr("This jump lands. Show a Landing, at the left, has the other eight.")},
        {"right", labelOf(jump::Outcome::Right),
         Text::tr("Jumping right, it comes down less than r past the right edge, and topples on.")},
        {"right-drop", labelOf(jump::Outcome::RightDrop),
         Text::tr("Jumping right, it comes down more than r past the right edge, and misses.")},
        {"left", labelOf(jump::Outcome::Left),
         Text::tr(
             "Jumping right, it comes down less than r before the left edge, and topples back.")},
        {"left-drop", labelOf(jump::Outcome::LeftDrop),
         Text::tr("Jumping right, it comes down more than r before the left edge, and misses.")},
        {"top", labelOf(jump::Outcome::Top),
         Text::tr("Jumping left, it comes down less than r past the top edge, and topples on.")},
        {"top-drop", labelOf(jump::Outcome::TopDrop),
         Text::tr("Jumping left, it comes down more than r past the top edge, and misses.")},
        {"bottom", labelOf(jump::Outcome::Bottom),
         Text::tr(
             "Jumping left, it comes down less than r before the bottom edge, and topples back.")},
        {"bottom-drop", labelOf(jump::Outcome::BottomDrop),
         Text::tr("Jumping left, it comes down more than r before the bottom edge, and misses.")},
        {"measured", Text::tr("The measured region"),
         Text::tr("The original game's own four corners, which are not quite a rhombus.")},
        {"real-topple", Text::tr("A real topple"),
         Text::tr("A topple over the right edge, with Box2D deciding."), 0.5},
        {.key = "outcome-map",
         .title = Text::tr("Map: the outcomes"),
         .about = Text::tr("Over distance and offset, with Box2D deciding, so that all nine show. "
                           "Click a cell to watch that jump."),
         .map =
             PresetMap{{{{"jump.distance", {104, 296}}, {"jump.offset", {-96, 96}}}}, "outcome"}},
    };
}

std::vector<Preset> lessonPresets() {
    return {
        {"tour", Text::tr("The tour"),
         Text::tr("The basics: a slider, a dive, the phases and a screenshot."), 0.25},
        {"lesson-method", Text::tr("The method, phase by phase"),
         Text::tr("How a ball that has sunk into a hill is put back on it."), 0.25},
        {"lesson-energy", Text::tr("Where the energy goes"),
         Text::tr("Height turns into motion, spin and heat, and the total stays the same."), 0.5,
         "trail,energy"},
        {"lesson-loop", Text::tr("How high a loop needs"),
         Text::tr("Why the ball must start two and a half radii up."), 0.5, "trail,force,weight"},
        {"lesson-landings", Text::tr("Nine landings in one game"),
         Text::tr("One game in which the piece lands in each of the nine ways.")},
    };
}

std::string_view presetText(std::string_view key) {
    return presetFiles()[indexOfName(key, keysOf(presetFiles()))].text;
}

}  // namespace

Scene Preset::scene() const {
    return parseScene(presetText(key));
}

ViewedScene Preset::viewed() const {
    ViewedScene viewed = parseViewedScene(presetText(key));
    viewed.hasSavedView = true;
    viewed.given.clear();
    viewed.view.speed = speed;
    viewed.view.isPlayView = isPlayView;
    if (overlays) viewed.view.overlays = overlaysNamed(viewed.scene->kind(), *overlays);
    if (contrast) {
        auto other = std::make_shared<Scene>(*viewed.scene);
        other->change(other->schema().address(contrast->first), contrast->second);
        viewed.view.ghosts.push_back({.pinned = other});
    }
    if (ghostModel)
        viewed.view.ghosts.push_back({.model = viewed.scene->kind().modelNamed(*ghostModel)});
    return viewed;
}

std::span<const Preset> presets() {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> list = hillsPresets();
        std::ranges::copy(pathPresets(), std::back_inserter(list));
        std::ranges::copy(scriptPresets(), std::back_inserter(list));
        std::ranges::copy(jumpPresets(), std::back_inserter(list));
        std::ranges::copy(lessonPresets(), std::back_inserter(list));
        return list;
    }();
    return all;
}

std::span<const PresetGroup> presetGroups() {
    static const std::vector<PresetGroup> groups{
        {Text::tr("See the method"),
         {{"method", 16}, {"lost-ball", 16}, {"script-verlet", 40}, {"loss-map", 0}}},
        {Text::tr("Play"), {{"wings", 150}, {"bumpers", 120}, {"play", 0}}},
        {Text::tr("Jump"), {{"drop", 200}, {"real-topple", 74}, {"outcome-map", 0}}},
        {Text::tr("Real physics"),
         {{"half-pipe", 40},
          {"ski-jump", 70},
          {"bounce", 70},
          {"rolling", 70},
          {"gap", 100},
          {"dome", 125},
          {"race", 56},
          {"formula", 40}}},
        {Text::tr("Lessons"), {{"lesson-method", 16}, {"lesson-energy", 60}, {"lesson-loop", 92}}},
    };
    return groups;
}

const Preset* findPreset(std::string_view key) {
    const auto found = std::ranges::find(presets(), key, &Preset::key);
    return found == presets().end() ? nullptr : &*found;
}

}  // namespace hillhop
