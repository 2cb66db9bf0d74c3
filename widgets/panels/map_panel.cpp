#include "widgets/panels/map_panel.hpp"

#include <QAbstractItemView>
#include <QGridLayout>

#include "core/analysis/pilot.hpp"
#include "core/text/errors.hpp"
#include "widgets/controls/attempt.hpp"
#include "widgets/controls/choice_box.hpp"
#include "widgets/controls/file_chooser.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/controls/number_field.hpp"
#include "widgets/export/exporter.hpp"
#include "widgets/panels/map_view.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr double kCellsAcross = 65;
/// A cell of skill is 19 runs, nine of them with a search.
constexpr double kSkillCellsAcross = 17;

ChoiceBox* makeChoice(const QString& objectName, const QString& name) {
    auto* box = new ChoiceBox;
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

}  // namespace

MapPanel::MapPanel(Session& session)
    : session_(session),
      builder_(session.mapBuilder()),
      field_(makeChoice("mapField", tr("Result"))),
      frames_(makeField("mapFrames", tr("Frames"))),
      view_(new MapView(session)) {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(6, 6, 6, 6);
    grid->setSpacing(3);
    axes_ = {addAxis(*grid, "mapAcross", tr("Across")), addAxis(*grid, "mapUp", tr("Up"))};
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

NumberField* MapPanel::makeField(const QString& objectName, const QString& name) {
    auto* field = new NumberField(Unit::None);
    field->setObjectName(objectName);
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(field, &NumberField::entered, field, &NumberField::setValue);
    connect(field, &NumberField::entered, this, &MapPanel::restartSoon);
    connect(field, &NumberField::rejected, field, session_.messages().refuser());
    return field;
}

MapPanel::AxisControls MapPanel::addAxis(QGridLayout& grid, const QString& objectName,
                                         const QString& name) {
    const AxisControls controls{makeChoice(objectName, name),
                                makeField(objectName + ":from", tr("From")),
                                makeField(objectName + ":to", tr("To"))};
    const int row = grid.rowCount();
    grid.addWidget(new QLabel(name), row, 0);
    grid.addWidget(controls.key, row, 1, 1, 2);
    grid.addWidget(controls.from, row + 1, 1);
    grid.addWidget(controls.to, row + 1, 2);
    connect(controls.key, &QComboBox::activated, this, [this, controls](int index) {
        chooseKey(controls, index);
        restartSoon();
    });
    return controls;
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
    int fallback = 0;
    for (const AxisControls& controls : axes_) {
        const QVariant chosen = controls.key->currentData();
        controls.key->clear();
        for (const Address& address : addresses_) {
            const QString key = toQString(scene.schema().keyOf(address));
            controls.key->addItem(shown(scene.schema().labelOf(address, session_.view().units)),
                                  key);
            controls.key->setItemData(controls.key->count() - 1, key, Qt::ToolTipRole);
        }
        controls.key->view()->setMinimumWidth(controls.key->view()->sizeHintForColumn(0) + 24);
        const int kept = controls.key->findData(chosen);
        kept >= 0 ? controls.key->setCurrentIndex(kept) : chooseKey(controls, fallback);
        ++fallback;
    }
    const QVariant field = field_->currentData();
    field_->clear();
    for (const auto* fields : {&scene.kind().summary, &scene.kind().game.skillFields}) {
        for (const Column& column : *fields)
            field_->addItem(shown(column.label(session_.view().units)), toQString(column.key));
    }
    field_->setCurrentIndex(std::max(0, field_->findData(field)));
    followUnits();
}

Unit MapPanel::unitOf(const AxisControls& controls) const {
    const auto index = static_cast<std::size_t>(controls.key->currentIndex());
    return session_.scene().schema().describe(addresses_.at(index)).unit;
}

void MapPanel::followUnits() {
    const Units units = session_.units();
    frames_->setUnits(Units::of(session_.scene().start(), UnitSystem::Pixels));
    const bool isOtherSystem = std::exchange(system_, units.system) != units.system;
    for (const AxisControls& controls : axes_) {
        const Unit unit = unitOf(controls);
        for (NumberField* field : {controls.from, controls.to}) {
            field->setUnit(unit);
            field->setUnits(units);
        }
        const Interval range{controls.from->value(), controls.to->value()};
        if (isOtherSystem && pointsDown(unit) && range.size() * units.scale(unit) < 0) {
            controls.from->setValue(range.to);
            controls.to->setValue(range.from);
            restartSoon();
        }
    }
}

void MapPanel::chooseKey(const AxisControls& controls, int index) {
    const Address& address = addresses_.at(static_cast<std::size_t>(index));
    const Values values = session_.values();
    const Param param = session_.scene().schema().describe(address, values);
    const Interval range = param.sliderAround(values.number(address));
    const bool isTurned = session_.units().scale(param.unit) < 0;
    showAxis(controls, session_.scene().schema().keyOf(address),
             isTurned ? Interval{range.to, range.from} : range);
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

SweepAxis MapPanel::axisOf(const AxisControls& controls) const {
    const double cells = wantsSkill() ? kSkillCellsAcross : kCellsAcross;
    SweepAxis axis{addresses_.at(static_cast<std::size_t>(controls.key->currentIndex())),
                   {controls.from->value(), controls.to->value()},
                   static_cast<RunIndex>(cells)};
    if (session_.scene().schema().describe(axis.address).type != ParamType::Integer) return axis;
    for (RunIndex i = 0; i < axis.count; ++i) {
        const double value = std::round(
            std::lerp(axis.range.from, axis.range.to, static_cast<double>(i) / (cells - 1)));
        if (axis.listed.empty() || value != axis.listed.back()) axis.listed.push_back(value);
    }
    axis.count = std::ssize(axis.listed);
    return axis;
}

void MapPanel::showChoicesOf(const SweepMap& map) {
    listChoices();
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        const SweepAxis& axis = map.sweep().axes().at(i);
        showAxis(axes_.at(i), map.sweep().base().schema().keyOf(axis.address), axis.range);
    }
    field_->setCurrentIndex(field_->findData(toQString(map.column().key)));
    frames_->setValue(static_cast<double>(map.sweep().measure().frames));
}

void MapPanel::showAxis(const AxisControls& controls, std::string_view key, Interval range) {
    controls.key->setCurrentIndex(std::max(0, controls.key->findData(toQString(key))));
    for (NumberField* field : {controls.from, controls.to}) field->setUnit(unitOf(controls));
    controls.from->setValue(range.from);
    controls.to->setValue(range.to);
}

void MapPanel::showPreset(const Preset& preset) {
    if (!preset.map) return;
    listChoices();
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        const auto& [key, range] = preset.map->axes.at(i);
        showAxis(axes_.at(i), key, range);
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
        builder_.start(Sweep(base, {axisOf(axes_[0]), axisOf(axes_[1])}, chosenMeasure()),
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
