#include "widgets/window/toolbar.hpp"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include "core/scenes/catalog.hpp"
#include "widgets/controls/choice_box.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

Toolbar::Toolbar(Session& session, QWidget& window)
    : QToolBar(tr("Toolbar"), &window), session_(session) {
    setObjectName("toolbar");
    setMovable(false);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);

    addSceneSwitch();
    addGap(8);
    addPresetButton(window.findChild<QMenu*>("presets"));
    addGap(12);
    addModelChoice();
    addGap(20);
    for (const char* name :
         {"restart", "start", "previousFrame", "previousPhase", "play", "nextPhase", "nextFrame"}) {
        addAction(window.findChild<QAction*>(name));
    }
    addGap(20);
    addSpeedChoice();

    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(spring);
    auto* screenshot = new QToolButton;
    screenshot->setDefaultAction(window.findChild<QAction*>("screenshot"));
    screenshot->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addWidget(screenshot);
}

void Toolbar::addGap(int width) {
    auto* gap = new QWidget;
    gap->setFixedWidth(width);
    addWidget(gap);
}

void Toolbar::addSceneSwitch() {
    for (const SceneKind* kind : sceneKinds()) {
        QAction* action = addAction(shown(kind->title));
        action->setCheckable(true);
        widgetForAction(action)->setObjectName("scene:" + toQString(kind->key));
        const auto display = [this, action, kind] {
            action->setChecked(session_.kind().key == kind->key);
        };
        session_.watch(Change::Kind, action, display);
        connect(action, &QAction::triggered, this, [this, kind, display] {
            session_.switchTo(*kind);
            display();
        });
    }
}

void Toolbar::addPresetButton(QMenu* presets) {
    auto* button = new QPushButton(tr("Presets"));
    button->setMenu(presets);
    button->setFocusPolicy(Qt::TabFocus);
    addWidget(button);
}

void Toolbar::addModelChoice() {
    auto* choice = new ChoiceBox;
    choice->setObjectName("model:choice");
    choice->setAccessibleName(tr("Model"));
    session_.watch(Change::Scene, choice, [this, choice] {
        const Address model = session_.kind().model();
        if (std::exchange(listedKind_, &session_.kind()) != &session_.kind())
            choice->setOptions(session_.scene().schema().describe(model).options);
        choice->setCurrentIndex(static_cast<int>(session_.scene().start().number(model)));
        choice->setToolTip(shown(session_.scene().model()->help));
    });
    connect(choice, &QComboBox::activated, this,
            [this](int index) { session_.setValue(session_.kind().model(), index); });
    addWidget(new QLabel(choice->accessibleName() + " "));
    addWidget(choice);
}

void Toolbar::addSpeedChoice() {
    auto* choice = new ChoiceBox;
    choice->setObjectName("speed");
    choice->setAccessibleName(tr("Speed"));
    for (int power = std::ilogb(Player::kSpeeds.from); power <= std::ilogb(Player::kSpeeds.to);
         ++power) {
        choice->addItem(QString(power < 0 ? "1/%1×" : "%1×").arg(1 << std::abs(power)),
                        std::ldexp(1.0, power));
    }
    Player& player = session_.player();
    const auto display = [&player, choice] {
        choice->setCurrentIndex(choice->findData(player.speed()));
    };
    session_.watch(Change::Playback, choice, display);
    connect(choice, &QComboBox::activated, this,
            [&player, choice] { player.setSpeed(choice->currentData().toDouble()); });
    addWidget(new QLabel(choice->accessibleName() + " "));
    addWidget(choice);
}

}  // namespace hillhop
