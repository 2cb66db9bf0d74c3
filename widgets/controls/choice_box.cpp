#include "widgets/controls/choice_box.hpp"

#include <QListView>
#include <QStandardItemModel>
#include <QWheelEvent>

#include "widgets/render/words.hpp"

namespace hillhop {

ChoiceBox::ChoiceBox() {
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToContents);
}

void ChoiceBox::setOptions(const std::vector<Option>& options) {
    clear();
    for (const Option& option : options) {
        addItem(shown(option.label));
        setItemData(count() - 1, shown(option.help), Qt::ToolTipRole);
    }
}

void ChoiceBox::setOffered(int index, bool isOffered) {
    qobject_cast<QStandardItemModel*>(model())->item(index)->setEnabled(isOffered);
    qobject_cast<QListView*>(view())->setRowHidden(index, !isOffered);
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

}  // namespace hillhop
