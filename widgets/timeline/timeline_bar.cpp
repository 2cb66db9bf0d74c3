#include "widgets/timeline/timeline_bar.hpp"

#include <QLabel>
#include <cmath>

#include "widgets/controls/choice_box.hpp"
#include "widgets/controls/number_field.hpp"
#include "widgets/render/words.hpp"
#include "widgets/timeline/scrubber.hpp"

namespace hillhop {
namespace {

/// A field that shows the frame on view, and goes to the one that is entered.
NumberField* makeSeekField(Session& session, const char* objectName, const QString& name,
                           ParamType type) {
    auto* field = new NumberField(Unit::Frames);
    field->setObjectName(objectName);
    field->setAccessibleName(name);
    field->setFixedWidth(9 * field->fontMetrics().horizontalAdvance('0'));
    field->setLimits({.unit = Unit::Frames, .valid = {0, kLastFrame}, .type = type});
    Player& player = session.player();
    session.watch(Change::Moment, field,
                  [field, &player] { field->setValue(static_cast<double>(player.frame())); });
    QObject::connect(field, &NumberField::rejected, field, session.messages().refuser());
    QObject::connect(field, &NumberField::entered, &session,
                     [&player](double frame) { player.pauseAt({std::llround(frame)}); });
    return field;
}

}  // namespace

void TimelineBar::addSpeedChoice(Session& session) {
    auto* choice = new ChoiceBox;
    choice->setObjectName("speed");
    choice->setAccessibleName(tr("Playback speed"));
    choice->setToolTip(choice->accessibleName());
    for (int power = std::ilogb(ViewState::kSpeeds.from);
         power <= std::ilogb(ViewState::kSpeeds.to); ++power) {
        choice->addItem(QString(power < 0 ? "1/%1×" : "%1×").arg(1 << std::abs(power)),
                        std::ldexp(1.0, power));
    }
    Player& player = session.player();
    const auto display = [&player, choice] {
        choice->setCurrentIndex(choice->findData(player.speed()));
    };
    session.watch(Change::Playback, choice, display);
    connect(choice, &QComboBox::activated, this,
            [&player, choice] { player.setSpeed(choice->currentData().toDouble()); });
    addWidget(choice);
}

TimelineBar::TimelineBar(Session& session, const QList<QAction*>& transport)
    : QToolBar(tr("Timeline")) {
    setObjectName("timeline");
    setMovable(false);
    setIconSize({20, 20});
    addActions(transport);
    addSpeedChoice(session);
    addWidget(new Scrubber(session));
    addFrameField(session);
    addTimeField(session);
}

void TimelineBar::addFrameField(Session& session) {
    NumberField* field = makeSeekField(session, "frameField", tr("Frame"), ParamType::Integer);
    field->hideUnit();
    session.watch(Change::Scene, field, [field, &session] {
        field->setUnits(Units::of(session.scene().start(), UnitSystem::Pixels));
    });
    addWidget(new QLabel(field->accessibleName() + " "));
    addWidget(field);
}

void TimelineBar::addTimeField(Session& session) {
    NumberField* field = makeSeekField(session, "timeField", tr("Time"), ParamType::Number);
    field->setToolTip(tr("Type a time to go to the nearest frame."));
    QAction* slot = addWidget(field);
    session.watch(Change::Scene | Change::Display, field, [field, slot, &session] {
        field->setUnits(session.units());
        slot->setVisible(session.units().isSi());
    });
}

}  // namespace hillhop
