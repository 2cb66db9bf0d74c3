#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>

#include "widgets/canvas/canvas.hpp"
#include "widgets/panels/side_panel.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/main_window.hpp"
#include "widgets/window/menu_kit.hpp"
#include "widgets/window/menus.hpp"
#include "widgets/window/preferences.hpp"

namespace hillhop {

void Menus::addUnitsMenu(QMenu& parent) const {
    QMenu& menu = *parent.addMenu(tr("&Units"));
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const char* name, const QString& text, UnitSystem system) {
        QAction* action = group->addAction(addCommand(menu, name, text, {}, [*this, system] {
            session.changeView([system](ViewState& view) { view.units = system; });
        }));
        checkWhile(action, session, Change::Display,
                   [*this, system] { return session.view().units == system; });
    };
    add("unitsPx", tr("&Pixels and Frames, y Down"), UnitSystem::Pixels);
    add("unitsSi", tr("&Metres and Seconds, y Up"), UnitSystem::Si);
}

void Menus::addPanMenu(QMenu& parent) const {
    constexpr double kShare = 0.1;
    QMenu& menu = *parent.addMenu(tr("&Pan"));
    const auto add = [&](const QString& text, Qt::Key key, Vec2 way) {
        addCommand(menu, "pan", text, key, [*this, way] { canvas.pan(kShare * way); });
    };
    add(tr("Pan &Left"), Qt::Key_A, {-1, 0});
    add(tr("Pan &Right"), Qt::Key_D, {1, 0});
    add(tr("Pan &Up"), Qt::Key_W, {0, -1});
    add(tr("Pan &Down"), Qt::Key_S, {0, 1});
}

QAction* Menus::addViewSwitch(QMenu& menu, const QString& text, bool ViewState::*option) const {
    return addSwitch(
        menu, text, [*this, option] { return session.view().*option; },
        [*this, option](bool on) {
            session.changeView([=](ViewState& view) { view.*option = on; });
        });
}

void Menus::addPanelItems(QMenu& menu) const {
    addCommand(menu, "present", tr("Pr&esent"), Qt::Key_F11,
               [*this] { window.setPresenting(!window.isPresenting()); });
    addViewSwitch(menu, tr("Plot&s"), &ViewState::withPlots)->setObjectName("showPlots");
    auto* side = window.findChild<SidePanel*>();
    for (int page = 0; page < side->count(); ++page) {
        addCommand(menu, "page", side->tabText(page), static_cast<Qt::Key>(Qt::Key_F5 + page), [=] {
            side->showPage(page);
            if (QWidget* chief = side->currentWidget()->focusProxy()) chief->setFocus();
        });
    }
    for (const char* name : {"parameters", "side"})
        menu.addAction(window.findChild<QDockWidget*>(name)->toggleViewAction());
    addCommand(menu, "resetLayout", tr("Reset the La&yout"), {}, [*this] { window.resetLayout(); });
}

void Menus::addViewMenu() const {
    constexpr double kZoomStep = 1.4;
    QMenu& menu = *window.menuBar()->addMenu(tr("&View"));
    addCommand(menu, "follow", tr("&Follow"), Qt::Key_F, [*this] { canvas.follow(); });
    addCommand(menu, "zoomIn", tr("Zoom &In"), {}, [*this] {
        canvas.zoomBy(kZoomStep);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, "zoomOut", tr("Zoom &Out"), Qt::CTRL | Qt::Key_Minus,
               [*this] { canvas.zoomBy(1 / kZoomStep); });
    addPanMenu(menu);
    addCommand(menu, "resetView", tr("&Reset View"), Qt::CTRL | Qt::Key_0,
               [*this] { canvas.resetView(); });
    menu.addSeparator();
    QAction* play = addViewSwitch(menu, tr("Pl&ay View"), &ViewState::isPlayView);
    play->setObjectName("playView");
    play->setShortcut(Qt::Key_V);
    enableWhile(play, session, Change::Kind,
                [*this] { return session.kind().startSpectator != nullptr; });
    addLiveMenu(menu, tr("O&verlays"), [*this](QMenu& list) {
        for (const Overlay* overlay : session.scene().model()->offeredOverlays()) {
            addOption(
                list, shown(overlay->label), session.view().overlays.has(*overlay),
                [*this, overlay] {
                    session.changeView([&](ViewState& view) { view.overlays.toggle(*overlay); });
                });
        }
    });
    addViewSwitch(menu, tr("Overlays Only &When They Matter"), &ViewState::overlaysAreTimely);
    addViewSwitch(menu, tr("&Magnifier or Side View"), &ViewState::withInset)
        ->setShortcut(Qt::Key_M);
    addViewSwitch(menu, tr("&Legend"), &ViewState::withLegend);
    addUnitsMenu(menu);
    menu.addSeparator();
    addPanelItems(menu);
    menu.addSeparator();
    addLiveMenu(menu, tr("&Theme"), [](QMenu& list) {
        const auto add = [&](const QString& text, Appearance appearance) {
            addOption(list, text, savedAppearance() == appearance,
                      [=] { applyAppearance(appearance); });
        };
        add(tr("Follow the Desktop"), Appearance::Desktop);
        add(tr("Light"), Appearance::Light);
        add(tr("Dark"), Appearance::Dark);
    });
    addLiveMenu(menu, tr("Lan&guage"), [*this](QMenu& list) {
        const auto add = [&](const QString& text, Language language) {
            addOption(list, text, savedLanguage() == language,
                      [*this, language] { window.changeLanguage(language); });
        };
        add(tr("Follow the Desktop"), Language::System);
        add("English", Language::English);
        add("简体中文", Language::SimplifiedChinese);
    });
}

}  // namespace hillhop
