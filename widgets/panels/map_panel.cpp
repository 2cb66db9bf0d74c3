#include "widgets/panels/map_panel.hpp"

#include <QGridLayout>

#include "core/analysis/pilot.hpp"
#include "core/base/errors.hpp"
#include "widgets/controls/choice_box.hpp"
#include "widgets/controls/dialogs.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/controls/number_field.hpp"
#include "widgets/export/exporter.hpp"
#include "widgets/panels/map_axis.hpp"
#include "widgets/panels/map_view.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr RunIndex kCellsAcross = 65;
/// A skill map is coarser, since each cell takes 19 runs, nine of them with a search.
constexpr RunIndex kSkillCellsAcross = 17;

}  // namespace

MapPanel::MapPanel(Session& session)
    : session_(session),
      builder_(session.mapBuilder()),
      field_(makeMapChoice("mapField", tr("Result"))),
      frames_(makeMapField("mapFrames", tr("Frames"), session.messages())),
      view_(new MapView(session)) {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(6, 6, 6, 6);
    grid->setSpacing(3);
    axes_ = {new MapAxis(session, *grid, "mapAcross", tr("Across")),
             new MapAxis(session, *grid, "mapUp", tr("Up"))};
    auto* go = new QPushButton;
    auto* save = new QPushButton(tr("Save…"));
    go->setObjectName("mapStart");
    save->setObjectName("mapSave");

    const int row = grid->rowCount();
    grid->addWidget(new QLabel(field_->accessibleName()), row, 0);
    grid->addWidget(field_, row, 1, 1, 2);
    grid->addWidget(new QLabel(frames_->accessibleName()), row + 1, 0);
    grid->addWidget(frames_, row + 1, 1);
    grid->addWidget(go, row + 1, 2);
    grid->addWidget(view_, row + 2, 0, 1, 3);
    grid->addWidget(save, row + 3, 2);
    grid->setRowStretch(row + 2, 1);
    for (const int column : {1, 2}) grid->setColumnStretch(column, 1);
    columnIn(this, 0, 0)->addWidget(scrolling(content));

    const auto showState = [=, this] {
        go->setText(builder_.isBusy() ? tr("Stop") : tr("Map"));
        save->setEnabled(builder_.map() && !builder_.isBusy());
        setFocusProxy(builder_.map() ? static_cast<QWidget*>(view_) : go);
    };
    frames_->setUnit(Unit::Frames);
    frames_->hideUnit();
    frames_->setLimits(
        {.unit = Unit::Frames, .valid = {0, kLastFrame}, .type = ParamType::Integer});
    frames_->setValue(300);
    connect(frames_, &NumberField::entered, this, &MapPanel::restartSoon);
    for (MapAxis* axis : axes_) connect(axis, &MapAxis::changed, this, &MapPanel::restartSoon);
    if (builder_.map()) showChoicesOf(*builder_.map());
    session.watch(Change::Map, this, showState);
    connect(go, &QPushButton::clicked, this,
            [this] { builder_.isBusy() ? builder_.stop() : start(); });
    connect(save, &QPushButton::clicked, this, &MapPanel::save);
    connect(view_, &MapView::described, this,
            [this](const QString& run) { session_.messages().say(run); });
    connect(view_, &MapView::runChosen, this, &MapPanel::load);
    connect(field_, &QComboBox::activated, this, [this] {
        if (!builder_.map()) return;
        builder_.map()->sweep().measure().isSkill == wantsSkill()
            ? builder_.showField(chosenField())
            : start();
    });

    connect(&session, &Session::presented, this, &MapPanel::showPreset);
    session.watch(Change::Scene | Change::Display, this, [this] {
        if (isVisible()) listChoices();
    });
    settle_.setSingleShot(true);
    settle_.setInterval(std::chrono::milliseconds(250));
    connect(&settle_, &QTimer::timeout, this, &MapPanel::followScene);
    session.watch(Change::Moment | Change::Pilot, this, [this] {
        if (builder_.map() && !settle_.isActive()) settle_.start();
    });
}

void MapPanel::showEvent(QShowEvent* /*event*/) {
    listChoices();
    followScene();
}

void MapPanel::restartSoon() {
    controlsChanged_ = true;
    settle_.start();
}

void MapPanel::followScene() {
    if (!builder_.map() || !isVisible()) return;
    const Scene open = session_.scene().flattenedAt(session_.player().frame());
    const Sweep& sweep = builder_.map()->sweep();
    if (controlsChanged_ || sweep.measure().pilot != chosenMeasure().pilot ||
        !sweep.passesThrough(open))
        start();
    if (builder_.map()) view_->setOpenRun(builder_.map()->sweep().runNearest(open));
}

void MapPanel::listChoices() {
    const Scene& scene = session_.scene();
    std::vector<Address> addresses = scene.tunableNumbers();
    if (listedKind_ == &scene.kind() && addresses == addresses_ &&
        system_ == session_.view().units) {
        followUnits();
        return;
    }
    listedKind_ = &scene.kind();
    addresses_ = std::move(addresses);
    axes_[0]->list(addresses_, 0);
    axes_[1]->list(addresses_, 1);
    const QVariant field = field_->currentData();
    field_->clear();
    for (const auto* fields : {&scene.kind().summary, &scene.kind().game.skillFields}) {
        for (const Column& column : *fields)
            field_->addItem(shown(column.label(session_.view().units)), toQString(column.key));
    }
    field_->setCurrentIndex(std::max(0, field_->findData(field)));
    followUnits();
}

void MapPanel::followUnits() {
    const UnitSystem system = session_.view().units;
    frames_->setUnits(Units::of(session_.scene().start(), UnitSystem::Pixels));
    const bool isOtherSystem = std::exchange(system_, system) != system;
    for (MapAxis* axis : axes_) axis->followUnits(isOtherSystem);
}

bool MapPanel::wantsSkill() const {
    return field_->currentIndex() >= std::ssize(session_.kind().summary);
}

std::size_t MapPanel::chosenField() const {
    return static_cast<std::size_t>(field_->currentIndex()) -
           (wantsSkill() ? session_.kind().summary.size() : 0);
}

Measure MapPanel::chosenMeasure() const {
    const Autopilot& autopilot = session_.autopilot();
    Measure measure{
        static_cast<FrameIndex>(Interval{0, kLastFrame}.clamp(frames_->value())), {}, wantsSkill()};
    if (autopilot.isOn() || measure.isSkill) measure.pilot = autopilot.pilot();
    if (measure.isSkill) measure.pilot->kind = PilotKind::Human;
    return measure;
}

void MapPanel::showChoicesOf(const SweepMap& map) {
    listChoices();
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        const SweepAxis& axis = map.sweep().axes().at(i);
        axes_.at(i)->show(map.sweep().base().schema().keyOf(axis.address), axis.range);
    }
    field_->setCurrentIndex(field_->findData(toQString(map.column().key)));
    frames_->setValue(static_cast<double>(map.sweep().measure().frames));
}

void MapPanel::showPreset(const Preset& preset) {
    if (!preset.map) return;
    listChoices();
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        const auto& [key, range] = preset.map->axes.at(i);
        axes_.at(i)->show(key, range);
    }
    field_->setCurrentIndex(field_->findData(toQString(preset.map->field)));
    start();
    emit wantsShowing();
}

void MapPanel::start() {
    controlsChanged_ = false;
    builder_.clear();
    settle_.start();
    try {
        within("frames", [this] {
            const FrameIndex most = chosenMeasure().pilot ? kMostPilotedFrames : kLastFrame;
            Param{.valid = {0, static_cast<double>(most)}, .type = ParamType::Integer}.check(
                frames_->value());
        });
        const auto base =
            std::make_shared<const Scene>(session_.scene().flattenedAt(session_.player().frame()));
        const RunIndex cells = wantsSkill() ? kSkillCellsAcross : kCellsAcross;
        builder_.start(
            Sweep(base, {axes_[0]->inCells(cells), axes_[1]->inCells(cells)}, chosenMeasure()),
            chosenField());
    } catch (const InputError& error) {
        session_.messages().refuse(session_.wordsFor(error.message()));
    }
}

void MapPanel::load(RunIndex run) {
    view_->setOpenRun(run);
    Document& document = session_.document();
    try {
        const FrameIndex frame = session_.player().frame();
        document.replace(tr("Load a Run"),
                         builder_.map()->sweep().varied(session_.scene().flattenedAt(frame), run),
                         frame);
        session_.player().setPlaying(true);
    } catch (const InputError& error) {
        session_.messages().refuse(session_.wordsFor(error.message()));
    }
}

void MapPanel::save() {
    // A copy, since playback can start the map again while the dialog is open.
    const SweepMap map = builder_.map().value().in(session_.view().units);
    const QString path =
        chooseFileToSave(this, tr("Save the Map"), tr("PNG pictures (*.png)"), "map.png");
    if (path.isEmpty()) return;
    attempt(this, tr("Cannot Export"), [&] {
        exportMap(map, toPath(path));
        session_.messages().say(tr("Saved %1").arg(path));
    });
}

}  // namespace hillhop
