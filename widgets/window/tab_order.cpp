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

void orderTabs(const std::vector<QWidget*>& regions) {
    std::vector<QWidget*> stops;
    for (QWidget* region : regions) collect(*region, stops);
    for (std::size_t i = 1; i < stops.size(); ++i) QWidget::setTabOrder(stops[i - 1], stops[i]);
}

}  // namespace hillhop
