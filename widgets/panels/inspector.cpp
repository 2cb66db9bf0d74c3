#include "widgets/panels/inspector.hpp"

#include "widgets/controls/forms.hpp"
#include "widgets/panels/phase_strip.hpp"
#include "widgets/panels/readings_view.hpp"

namespace hillhop {
namespace {

/// The last of the opening sentences, which says the most, and the main numbers.
std::vector<Reading> mainReadings(const std::vector<Reading>& all) {
    constexpr std::size_t kMostMain = 4;
    std::vector<Reading> kept;
    const auto numbers =
        std::ranges::find_if(all, [](const Reading& reading) { return !reading.value.empty(); });
    if (numbers != all.begin()) kept.push_back(*std::prev(numbers));
    std::copy_if(numbers, all.end(), std::back_inserter(kept),
                 [](const Reading& reading) { return reading.isMain; });
    kept.resize(std::min(kept.size(), kMostMain));
    return kept;
}

}  // namespace

Inspector::Inspector(Session& session, Detail detail) {
    auto* readings = new ReadingsView;
    readings->setObjectName(detail == Detail::All ? "readings" : "mainReadings");
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 8, 0);
    if (detail == Detail::Main) {
        column->addWidget(new PhaseStrip(session));
        // Reserve the full height, so that the sliders above do not move.
        readings->setMinimumHeight(7 * fontMetrics().height());
    }
    column->addWidget(readings, 1);
    columnIn(this, 0, 0)->addWidget(detail == Detail::All ? scrolling(content) : content);

    session.watch(Change::Moment | Change::Display, this, [&session, detail, readings] {
        const Player& player = session.player();
        const std::vector<Reading> all =
            player.moment()->playhead.explainer()->inspect({.phase = player.instant().phase});
        readings->setReadings(
            inUnits(detail == Detail::All ? all : mainReadings(all), session.units()));
    });
}

}  // namespace hillhop
