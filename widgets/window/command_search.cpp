#include "widgets/window/command_search.hpp"

#include <QPushButton>

#include "widgets/controls/forms.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/menu_kit.hpp"

namespace hillhop {

CommandSearch::CommandSearch(const QMenuBar& menus) : menus_(menus) {
    setObjectName("commands");
    columnIn(this, 4, 2);
    setStyleSheet("QPushButton { text-align: left; padding: 4px 8px; }");
}

bool CommandSearch::find(const QString& sought) {
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        // The button may be the one whose command is running.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QAction* top : menus_.actions()) {
        if (top->isVisible() && !sought.isEmpty()) addMatches(*top->menu(), {}, sought);
    }
    return layout()->count() > 0;
}

void CommandSearch::runFirst() {
    const QList<QPushButton*> buttons = findChildren<QPushButton*>();
    const auto first = std::ranges::find_if_not(buttons, &QWidget::isHidden);
    if (first != buttons.end()) (*first)->click();
}

void CommandSearch::addMatches(const QMenu& menu, const QString& prefix, const QString& sought) {
    constexpr int kMostMatches = 30;
    for (QAction* action : commandsOf(menu)) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible()) continue;
        const QString name = prefix + plainNameOf(*action);
        if (QMenu* inner = action->menu()) {
            if (auto* live = dynamic_cast<LiveMenu*>(inner)) live->refill();
            addMatches(*inner, name + ": ", sought);
        } else if (layout()->count() < kMostMatches &&
                   hasEveryWord(name + ' ' + action->objectName(), sought)) {
            const QString key = action->shortcut().toString(QKeySequence::NativeText);
            const QString text = key.isEmpty() ? name : name + " (" + key + ")";
            QPushButton* button =
                pushButton("command:" + action->objectName(), asButtonText(text), [] {});
            button->setToolTip(asRichText(text));
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(button, &QPushButton::clicked, action, &QAction::trigger);
            // A live menu makes its actions afresh whenever it opens.
            connect(action, &QObject::destroyed, button, &QWidget::hide);
            layout()->addWidget(button);
            button->show();
        }
    }
}

}  // namespace hillhop
