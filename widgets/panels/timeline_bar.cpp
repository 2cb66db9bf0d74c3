#include "widgets/panels/timeline_bar.hpp"

#include <QHBoxLayout>
#include <QLabel>

#include "widgets/controls/number_field.hpp"
#include "widgets/controls/slider.hpp"

namespace hillhop {

TimelineBar::TimelineBar(Session& session, QWidget* parent) : QWidget(parent) {
    constexpr double kShortest = 300;
    Player& player = session.player();
    auto* slider = new Slider({0, kShortest}, true);
    slider->setObjectName("frameSlider");
    slider->setAccessibleName(tr("Frame"));
    auto* field = new NumberField({});
    field->setObjectName("frameField");
    field->setAccessibleName(tr("Frame"));
    field->setFixedWidth(10 * fontMetrics().horizontalAdvance('0'));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(slider);
    row->addWidget(new QLabel(tr("Frame")));
    row->addWidget(field);

    const auto seek = [&player](double frame) {
        player.setPlaying(false);
        player.seek(static_cast<FrameIndex>(Interval{0, 1e7}.clamp(frame)));
    };
    connect(slider, &Slider::moved, this,
            [seek](std::size_t /*handle*/, double frame) { seek(frame); });
    connect(field, &NumberField::entered, this, seek);
    connect(&player, &Player::momentChanged, this, [=, &player] {
        slider->setRange({0, std::max(kShortest, static_cast<double>(player.furthest()))});
        slider->setValues({static_cast<double>(player.frame())});
        field->setValue(static_cast<double>(player.frame()));
    });
}

}  // namespace hillhop
