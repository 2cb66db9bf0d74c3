#include "widgets/timeline/timeline_bar.hpp"

#include <QLabel>

#include "core/text/errors.hpp"
#include "widgets/controls/choice_box.hpp"
#include "widgets/controls/number_field.hpp"
#include "widgets/render/words.hpp"
#include "widgets/timeline/scrubber.hpp"

namespace hillhop {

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

TimelineBar::TimelineBar(Session& session, const QList<QAction*>& transport, QWidget* parent)
    : QToolBar(tr("Timeline"), parent) {
    setObjectName("timeline");
    setMovable(false);
    setIconSize({20, 20});
    addActions(transport);
    addSpeedChoice(session);
    auto* field = new NumberField({});
    field->setObjectName("frameField");
    field->setAccessibleName(tr("Frame"));
    field->setFixedWidth(9 * fontMetrics().horizontalAdvance('0'));
    addWidget(new Scrubber(session));
    addWidget(new QLabel(field->accessibleName() + " "));
    addWidget(field);

    Player& player = session.player();
    const auto display = [field, &player] { field->setValue(static_cast<double>(player.frame())); };
    session.watch(Change::Moment, field, display);
    connect(field, &NumberField::rejected, &session,
            [&](const QString& reason) { session.messages().refuse(reason); });
    connect(field, &NumberField::entered, this, [&session](double frame) {
        try {
            Param{.valid = {0, kLastFrame}, .type = ParamType::Integer}.check(frame);
            session.player().setPlaying(false);
            session.player().seek(static_cast<FrameIndex>(frame));
        } catch (const InputError& error) {
            session.messages().refuse(shown(error.message()));
        }
    });
}

}  // namespace hillhop
