#include "widgets/timeline/timeline_bar.hpp"

#include <QLabel>

#include "core/text/errors.hpp"
#include "widgets/controls/number_field.hpp"
#include "widgets/render/words.hpp"
#include "widgets/timeline/scrubber.hpp"

namespace hillhop {

TimelineBar::TimelineBar(Session& session, QWidget* parent) : QToolBar(tr("Timeline"), parent) {
    setObjectName("timeline");
    setMovable(false);
    auto* field = new NumberField({});
    field->setObjectName("frameField");
    field->setAccessibleName(tr("Frame"));
    field->setFixedWidth(10 * fontMetrics().horizontalAdvance('0'));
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
