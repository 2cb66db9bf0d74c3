#include "widgets/window/tab_order.hpp"

#include <QLayout>
#include <QScrollArea>

namespace hillhop {
namespace {

void collect(QWidget& widget, std::vector<QWidget*>& stops);

void collect(const QLayout& layout, std::vector<QWidget*>& stops) {
    for (int i = 0; i < layout.count(); ++i) {
        QLayoutItem* item = layout.itemAt(i);
        if (item->widget() != nullptr) collect(*item->widget(), stops);
        if (item->layout() != nullptr) collect(*item->layout(), stops);
    }
}

void collect(QWidget& widget, std::vector<QWidget*>& stops) {
    if ((widget.focusPolicy() & Qt::TabFocus) != 0) {
        stops.push_back(&widget);
    } else if (const auto* area = qobject_cast<QScrollArea*>(&widget)) {
        collect(*area->widget(), stops);
    } else if (widget.layout() != nullptr) {
        collect(*widget.layout(), stops);
    }
}

}  // namespace

void tabThrough(const std::vector<QWidget*>& regions, bool forwards) {
    std::vector<QWidget*> stops;
    for (QWidget* region : regions) collect(*region, stops);
    if (!forwards) std::ranges::reverse(stops);
    const auto present = std::ranges::find_if(stops, &QWidget::hasFocus);
    if (present != stops.end()) std::rotate(stops.begin(), present + 1, stops.end());
    const auto next = std::ranges::find_if(
        stops, [](const QWidget* stop) { return stop->isVisible() && stop->isEnabled(); });
    if (next == stops.end()) return;
    (*next)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget* outer = *next; outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(*next);
    }
}

}  // namespace hillhop
