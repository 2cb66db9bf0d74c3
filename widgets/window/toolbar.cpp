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
        const auto display = [this, action, kind] { action->setChecked(&session_.kind() == kind); };
        display();
        connect(&session_, &Session::kindChanged, action, display);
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
    const auto display = [this, choice] {
        choice->setCurrentIndex(
            static_cast<int>(session_.scene().start().number(session_.kind().model())));
        choice->setToolTip(shown(session_.scene().model().help));
    };
    const auto fill = [this, choice, display] {
        choice->setOptions(session_.kind().models());
        display();
    };
    fill();
    connect(&session_, &Session::kindChanged, choice, fill);
    connect(&session_.document(), &Document::sceneChanged, choice, display);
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
    display();
    connect(&player, &Player::playbackChanged, choice, display);
    connect(choice, &QComboBox::activated, this,
            [&player, choice] { player.setSpeed(choice->currentData().toDouble()); });
    addWidget(new QLabel(choice->accessibleName() + " "));
    addWidget(choice);
}

}  // namespace hillhop
