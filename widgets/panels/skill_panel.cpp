#include "widgets/panels/skill_panel.hpp"

#include <QFormLayout>

#include "core/analysis/pilot.hpp"
#include "core/params/wording.hpp"
#include "widgets/controls/choice_box.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/controls/number_field.hpp"
#include "widgets/panels/jump_chart.hpp"
#include "widgets/panels/readings_view.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

namespace {

std::vector<Reading> skillReadings(const GameRules& game, const SkillReport& found) {
    const Cells& skill = found.cells;
    std::vector<Reading> readings;
    for (std::size_t i = 0; i < game.skillFields.size(); ++i) {
        const Column& field = game.skillFields[i];
        Reading reading{field.label(), Text::verbatim("–")};
        if (i < skill.size() && skill[i])
            reading.value =
                quantity(*skill[i], field.unit,
                         field.unit == Unit::None && *skill[i] != std::round(*skill[i]) ? 2 : 0);
        readings.push_back(std::move(reading).being(field.key));
    }
    for (const Text& note : found.notes) readings.push_back({Text::tr("Note: %1.").arg(note)});
    readings.push_back({game.skillHelp});
    return readings;
}

}  // namespace

SkillPanel::SkillPanel(Session& session) : session_(session) {
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 8, 6);
    column->addWidget(
        paragraph(tr("Does good timing pay? Pilots, which are computer players, play this scene, "
                     "and their results are compared. Autoplay shows the one chosen here.")));
    auto* form = new QFormLayout;
    column->addLayout(form);
    addChoice(*form);
    NumberField* error = addField(
        *form,
        {.key = "pilotError",
         .label = Text::tr("A human's error"),
         .help = Text::tr("The standard deviation of the timing of each press and release."),
         .unit = Unit::Millis,
         .valid = Pilot::kErrors},
        [](Pilot& pilot, double value) { pilot.errorMillis = value; });
    NumberField* seed = addField(
        *form,
        {.key = "pilotSeed",
         .label = Text::tr("Seed"),
         .help = Text::tr("Each seed gives other errors."),
         .valid = Pilot::kSeeds,
         .type = ParamType::Integer},
        [](Pilot& pilot, double value) { pilot.seed = static_cast<std::uint64_t>(value); });

    QLabel* state = faintParagraph();
    auto* figures = new ReadingsView;
    figures->setObjectName("skillFigures");
    column->addSpacing(6);
    column->addWidget(new JumpChart(session));
    column->addWidget(state);
    column->addWidget(figures, 1);
    columnIn(this, 0, 0)->addWidget(scrolling(content));

    session.watch(Change::Pilot | Change::Kind | Change::Display, this, [=, &session] {
        const Autopilot& autopilot = session.autopilot();
        error->setValue(autopilot.pilot().errorMillis);
        seed->setValue(static_cast<double>(autopilot.pilot().seed));
        state->setText(
            autopilot.isMeasuring()
                ? tr("Measuring…")
                : tr("Over %1 frames, with the latest settings:").arg(kUsualSkillFrames));
        figures->setReadings(
            inUnits(skillReadings(session.kind().game, autopilot.skill()), session.units()));
    });
}

void SkillPanel::addChoice(QFormLayout& form) {
    auto* choice = new ChoiceBox;
    choice->setObjectName("pilot:choice");
    choice->setAccessibleName(tr("Pilot"));
    choice->setOptions(pilotOptions());
    form.addRow(choice->accessibleName(), choice);
    setFocusProxy(choice);
    session_.watch(Change::Pilot, choice, [this, choice] {
        choice->setCurrentIndex(static_cast<int>(session_.autopilot().pilot().kind));
    });
    connect(choice, &QComboBox::activated, this, [this](int index) {
        Pilot pilot = session_.autopilot().pilot();
        pilot.kind = static_cast<PilotKind>(index);
        session_.autopilot().setPilot(pilot);
        session_.autopilot().setOn(true);
    });
}

NumberField* SkillPanel::addField(QFormLayout& form, const Param& param,
                                  void (*put)(Pilot&, double)) {
    auto* field = new NumberField(param.unit);
    field->setObjectName(toQString(param.key));
    field->setAccessibleName(shown(param.label));
    field->setToolTip(shown(param.help));
    field->setLimits(param);
    form.addRow(field->accessibleName(), field);
    connect(field, &NumberField::rejected, field, session_.messages().refuser());
    connect(field, &NumberField::entered, this, [this, put](double value) {
        Pilot pilot = session_.autopilot().pilot();
        put(pilot, value);
        session_.autopilot().setPilot(pilot);
    });
    return field;
}

void SkillPanel::showEvent(QShowEvent* /*event*/) {
    request_ = session_.autopilot().requestSkill();
}

void SkillPanel::hideEvent(QHideEvent* /*event*/) {
    request_.reset();
}

}  // namespace hillhop
