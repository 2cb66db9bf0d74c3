#include "widgets/window/toolbar.hpp"

#include <QDockWidget>
#include <QLabel>
#include <QToolButton>

#include "core/io/scenes/catalog.hpp"
#include "widgets/controls/choice_box.hpp"
#include "widgets/panels/fault_panel.hpp"
#include "widgets/panels/side_panel.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/menu_kit.hpp"

namespace hillhop {

Toolbar::Toolbar(Session& session, QWidget& window)
    : QToolBar(tr("Toolbar"), &window), session_(session) {
    setObjectName("toolbar");
    setMovable(false);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);

    addSceneSwitch();
    addGap(8);
    addTextButton(window.findChild<QAction*>("presets"));
    addGap(12);
    addModelChoice();
    addGap(8);
    addTextButton(window.findChild<QAction*>("pilot"));

    addSeparator();
    for (const char* name : {"addNote", "addRuler", "addProtractor"})
        addAction(window.findChild<QAction*>(name));

    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(spring);
    addTextButton(window.findChild<QAction*>("showPlots"));
    addPagesSwitch(window);
    addSeparator();
    for (const char* name : {"import", "export"}) addTextButton(window.findChild<QAction*>(name));
    addTextButton(window.findChild<QAction*>("screenshot"));
}

void Toolbar::addTextButton(QAction* action) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + ":button");
    button->setDefaultAction(action);
    button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                       : Qt::ToolButtonTextBesideIcon);
    addWidget(button);
}

void Toolbar::addPagesSwitch(QWidget& window) {
    auto* side = window.findChild<SidePanel*>();
    auto* dock = qobject_cast<QDockWidget*>(side->parentWidget());
    auto* action = new QAction(this);
    action->setObjectName("pages");
    action->setCheckable(true);
    action->setToolTip(tr("Inspector, faults, ghosts, map and skill (F5 to F9)"));
    const auto hasFaults = [this] {
        return session_.overviewBuilder().overview().faultCount() > 0;
    };
    connect(dock, &QDockWidget::visibilityChanged, action,
            [=] { action->setChecked(!dock->isHidden()); });
    connect(action, &QAction::triggered, dock, [=](bool on) {
        dock->setVisible(on);
        if (on && hasFaults()) side->setCurrentWidget(side->findChild<FaultPanel*>());
    });
    session_.watch(Change::Overview, action,
                   [=] { action->setText(tr("Details") + (hasFaults() ? " ⚠" : "")); });
    addTextButton(action);
}

void Toolbar::addGap(int width) {
    auto* gap = new QWidget;
    gap->setFixedWidth(width);
    addWidget(gap);
}

void Toolbar::addSceneSwitch() {
    for (const SceneKind* kind : sceneKinds()) {
        QAction* action =
            addAction(shown(kind->title), this, [this, kind] { session_.switchTo(*kind); });
        widgetForAction(action)->setObjectName("scene:" + toQString(kind->key));
        checkWhile(action, session_, Change::Kind,
                   [this, kind] { return session_.kind().key == kind->key; });
    }
}

void Toolbar::addModelChoice() {
    auto* choice = new ChoiceBox;
    choice->setObjectName("model:choice");
    choice->setAccessibleName(tr("Model"));
    session_.watch(Change::Scene, choice, [this, choice] {
        const Address model = session_.kind().model();
        if (std::exchange(listedKind_, &session_.kind()) != &session_.kind())
            choice->setOptions(session_.scene().schema().describe(model).options);
        for (int row = 0; const SharedModelSpec& spec : session_.kind().models)
            choice->setOffered(row++, session_.scene().offers(*spec));
        choice->setCurrentIndex(static_cast<int>(session_.scene().start().number(model)));
        choice->setToolTip(shown(session_.scene().model()->help));
    });
    connect(choice, &QComboBox::activated, this,
            [this](int index) { session_.setValue(session_.kind().model(), index); });
    addWidget(new QLabel(choice->accessibleName() + " "));
    addWidget(choice);
}

}  // namespace hillhop
