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

SharedScene validated(Scene scene) {
    scene.validate();
    return std::make_shared<const Scene>(std::move(scene));
}

}  // namespace

struct Simulation::State {
    explicit State(const SharedScene& scene) : playhead(scene) {}
    State(const State& other)
        : playhead(other.replayed()), checkpoint(other.checkpoint), stepsSince(other.stepsSince) {}

    const Frame& frame() {
        if (!read) read = playhead.report();
        return *read;
    }

    void step(bool held) {
        read.reset();
        if (playhead.spec().hasHiddenState) {
            if (playhead.frame() % kCheckpointPeriod == 0) {
                checkpoint = playhead.bookmark();
                stepsSince.clear();
            }
            stepsSince.emplace_back(playhead.source().scene, held);
        }
        playhead.advance(held);
    }

    /// An engine's solver cannot be copied, so the steps since it was last rebuilt are taken again.
    [[nodiscard]] Playhead replayed() const {
        if (!checkpoint) return {playhead.source(), playhead.bookmark()};
        Playhead copy(playhead.source(), *checkpoint);
        for (const auto& [scene, held] : stepsSince) {
            copy.setFuture(scene);
            copy.advance(held);
        }
        copy.setFuture(playhead.source().scene);
        return copy;
    }

    /// The scene with its past folded into the start values, so that a change in every frame does
    /// not pile up.
    [[nodiscard]] Scene future() const {
        Scene scene = playhead.scene();
        std::vector<Edit> edits = scene.edits();
        std::vector<Placement> placements = scene.placements();
        std::erase_if(edits, [&](const Edit& edit) { return edit.frame <= playhead.frame(); });
        std::erase_if(placements,
                      [&](const Placement& past) { return past.frame <= playhead.frame(); });
        scene.setStart(playhead.values());
        scene.setEdits(std::move(edits));
        scene.setPlacements(std::move(placements));
        return scene;
    }

    Playhead playhead;
    std::optional<Frame> read;
    std::optional<Playhead::Bookmark> checkpoint;
    std::vector<std::pair<SharedScene, bool>> stepsSince;
};

Simulation::Simulation(std::unique_ptr<State> state) : state_(std::move(state)) {}
Simulation::Simulation(const Simulation& other) : state_(std::make_unique<State>(*other.state_)) {}
Simulation& Simulation::operator=(const Simulation& other) {
    return *this = Simulation(other);
}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation Simulation::load(const std::string& source) {
    return Simulation(std::make_unique<State>(openScene(source).scene));
}

Simulation Simulation::fromJson(std::string_view text) {
    return Simulation(std::make_unique<State>(
        std::make_shared<const Scene>(parseScene(decodeText(std::string(text))))));
}

Simulation Simulation::loadTuned(const std::string& source) {
    return Simulation(std::make_unique<State>(validated(openScene(source).scene->tuned())));
}

void Simulation::set(const std::string& key, double value) {
    set(key, formatExact(value));
}

void Simulation::set(const std::string& key, std::string_view value) {
    Scene scene = state_->future();
    if (frame() == 0) {
        setFromText(scene, key, value);
        state_ = std::make_unique<State>(validated(std::move(scene)));
        return;
    }
    const Edit setting = readSetting(scene, key, value);
    std::vector<Edit> edits = scene.edits();
    std::erase_if(edits, [&](const Edit& edit) {
        return edit.frame == frame() + 1 && edit.address == setting.address;
    });
    edits.push_back({frame() + 1, setting.address, setting.value});
    scene.setEdits(std::move(edits));
    state_->playhead.setFuture(validated(std::move(scene)));
}

double Simulation::value(const std::string& key) const {
    const Scene& scene = state_->playhead.scene();
    const Values& values = state_->playhead.values();
    if (const std::optional<ParamId> id = values.find(key); id && scene.schema()[*id].isScalar())
        return values.number({*id});
    for (const Address& address : scene.tunableNumbers()) {
        if (scene.schema().keyOf(address) == key) return values.number(address);
    }
    // For any other key, this says what is wrong with it.
    return values.number(readSetting(scene, key, "1").address);
}

void Simulation::place(Point centre, std::optional<Point> velocity) {
    modelAs<const hills::BallModel>(state_->playhead.model(), "hills");
    if (state_->playhead.spec().playsLog())
        throw InputError(Text::tr("a log has been played already"));
    Scene scene = state_->future();
    scene.place({frame() + 1,
                 {centre.x, centre.y},
                 velocity ? std::optional(Vec2(velocity->x, velocity->y)) : std::nullopt});
    state_->playhead.setFuture(validated(std::move(scene)));
}

std::vector<std::string> Simulation::loadLevel(const std::string& file) {
    modelAs<const hills::BallModel>(state_->playhead.model(), "hills");
    if (frame() > 0) throw InputError(Text::tr("a level can be loaded only before the first step"));
    Scene scene = state_->playhead.scene();
    Values values = scene.start();
    std::vector<std::string> notes;
    within(file, [&] {
        const levels::TakenLevel level = takeLevel(levels::loadLevel(pathNamed(file)));
        for (const auto& texts : {std::vector{level.summary()}, level.notes,
                                  useLevel(values, level, {.radius = false})})
            std::ranges::transform(texts, std::back_inserter(notes), &Text::english);
    });
    scene.setStart(std::move(values));
    state_ = std::make_unique<State>(validated(std::move(scene)));
    return notes;
}

void Simulation::step(bool held) {
    state_->step(held);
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

std::vector<Simulation::Polyline> Simulation::outline(Point from, Point to, double pixel) const {
    constexpr double kMostPixels = 100'000;
    Rect area;
    for (const Point corner : {from, to}) {
        requireFinite(corner.x);
        requireFinite(corner.y);
        area.include({corner.x, corner.y});
    }
    const double finest = std::max({area.size().x, area.size().y, 1.0}) / kMostPixels;
    within("pixel", [&] { Param{.valid = {finest, 1e12}}.check(pixel); });
    const Ground& ground =
        *modelAs<const hills::BallModel>(state_->playhead.model(), "hills").world().ground;
    std::vector<Polyline> lines;
    for (const hillhop::Polyline& part : ground.outline(area, pixel)) {
        Polyline& line =
            lines.emplace_back(Polyline{static_cast<Polyline::Kind>(part.kind),
                                        {},
                                        static_cast<int>(part.path),
                                        part.surface != nullptr ? part.surface->name : ""});
        std::ranges::transform(part.points, std::back_inserter(line.points), pointOf);
    }
    return lines;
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
