#include <hillhop/hillhop.hpp>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/hills/ball_model.hpp"
#include "core/io/levels/level_file.hpp"
#include "core/io/levels/level_scene.hpp"
#include "core/io/scenes/scene_reader.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "core/io/text_file.hpp"
#include "core/jump/piece_model.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop {
namespace {

Simulation::Point pointOf(Vec2 point) {
    return {point.x, point.y};
}

template <class Kind, class Base>
Kind& modelAs(Base& any, std::string_view kindName) {
    auto* model = dynamic_cast<Kind*>(&any);
    if (model == nullptr) throw InputError(Text::tr("only a %1 scene has this").arg(kindName));
    return *model;
}

void requireFinite(double value) {
    Param{.valid = {-1e12, 1e12}}.check(value);
}

}  // namespace

struct Simulation::State {
    Playhead playhead;
    std::optional<Frame> read{};

    const Frame& frame() {
        if (!read) read = playhead.report();
        return *read;
    }
};

Simulation::Simulation(std::unique_ptr<State> state) : state_(std::move(state)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation Simulation::load(const std::string& source) {
    return Simulation(std::make_unique<State>(State{Playhead(openScene(source).scene)}));
}

Simulation Simulation::fromJson(std::string_view text) {
    const auto scene = std::make_shared<const Scene>(parseScene(decodeText(std::string(text))));
    return Simulation(std::make_unique<State>(State{Playhead(scene)}));
}

void Simulation::set(const std::string& key, double value) {
    set(key, formatExact(value));
}

void Simulation::set(const std::string& key, std::string_view value) {
    Playhead& playhead = state_->playhead;
    auto scene = std::make_shared<Scene>(playhead.scene());
    if (frame() == 0) {
        setFromText(*scene, key, value);
        scene->validate();
        *state_ = {Playhead(SharedScene(scene))};
        return;
    }
    // The past is folded into the start values, so that a change in every frame does not pile up.
    const Edit setting = readSetting(*scene, key, value);
    std::vector<Edit> ahead = scene->edits();
    std::erase_if(ahead, [&](const Edit& edit) {
        return edit.frame <= frame() ||
               (edit.frame == frame() + 1 && edit.address == setting.address);
    });
    ahead.push_back({frame() + 1, setting.address, setting.value});
    scene->setStart(playhead.values());
    scene->setEdits(std::move(ahead));
    scene->validate();
    playhead.setFuture(std::move(scene));
}

std::vector<std::string> Simulation::loadLevel(const std::string& file) {
    modelAs<const hills::BallModel>(state_->playhead.model(), "hills");
    if (frame() > 0) throw InputError(Text::tr("a level can be loaded only before the first step"));
    auto scene = std::make_shared<Scene>(state_->playhead.scene());
    Values values = scene->start();
    std::vector<std::string> notes;
    within(file, [&] {
        const levels::TakenLevel level = takeLevel(levels::loadLevel(pathNamed(file)));
        for (const auto& texts : {std::vector{level.summary()}, level.notes,
                                  useLevel(values, level, {.radius = false})})
            std::ranges::transform(texts, std::back_inserter(notes), &Text::english);
    });
    scene->setStart(std::move(values));
    scene->validate();
    *state_ = {Playhead(SharedScene(scene))};
    return notes;
}

void Simulation::step(bool held) {
    state_->read.reset();
    state_->playhead.advance(held);
}

bool Simulation::recordedHold() const {
    return state_->playhead.scene().isHeld(frame());
}

std::int64_t Simulation::frame() const {
    return state_->playhead.frame();
}

Simulation::Point Simulation::position() const {
    return pointOf(state_->playhead.model().pose().at);
}

std::optional<double> Simulation::number(std::string_view column) const {
    if (column == "frame") return frame();
    return state_->frame().cells[state_->playhead.scene().kind().column(column)];
}

std::string_view Simulation::name(std::string_view column) const {
    const SceneKind& kind = state_->playhead.scene().kind();
    const Column& described = kind.columns[kind.column(column)];
    if (described.type != ColumnType::Name)
        throw InputError(column, Text::tr("this column holds numbers, not names"));
    const Cell cell = number(column);
    return cell ? described.names.at(static_cast<std::size_t>(*cell)) : std::string_view();
}

std::vector<Simulation::Event> Simulation::events() const {
    std::vector<Event> listed;
    for (const hillhop::Event& event : state_->frame().events) {
        const EventType& type = *event.type;
        if (type.isListed()) listed.push_back({event.time, type.key, pointOf(event.at)});
    }
    return listed;
}

double Simulation::groundHeight(double x) const {
    requireFinite(x);
    return modelAs<const hills::BallModel>(state_->playhead.model(), "hills")
        .world()
        .ground->topAt(x);
}

std::vector<Simulation::Box> Simulation::boxes() const {
    const auto& model = modelAs<const jump::PieceModel>(state_->playhead.model(), "jump");
    std::vector<Box> boxes;
    for (const jump::Box& standing : model.game().course.boxes(model.world())) {
        Box& box = boxes.emplace_back(Box{pointOf(standing.centre), {}, model.world().box.height});
        std::ranges::transform(standing.top.corners, box.corners.begin(),
                               [&](Vec2 corner) { return pointOf(standing.centre + corner); });
    }
    return boxes;
}

Simulation::Landing Simulation::judge(Point point) const {
    requireFinite(point.x);
    requireFinite(point.y);
    const std::unique_ptr<Model> trial = state_->playhead.copyOfModel();
    const jump::Flight flight =
        modelAs<jump::PieceModel>(*trial, "jump").playLanding({point.x, point.y});
    return {nameOf(flight.outcome.value()), flight.edgeDistance};
}

}  // namespace hillhop
