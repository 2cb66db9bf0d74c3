#include <QDockWidget>
#include <QMenuBar>

#include "widgets/canvas/canvas.hpp"
#include "widgets/panels/side_panel.hpp"
#include "widgets/render/charts/plot.hpp"
#include "widgets/render/words.hpp"
#include "widgets/window/main_window.hpp"
#include "widgets/window/menu_kit.hpp"
#include "widgets/window/menus.hpp"
#include "widgets/window/preferences.hpp"

namespace hillhop {

void Menus::addCameraCommands(QMenu& menu) const {
    constexpr double kZoomStep = 1.4;
    constexpr double kPanShare = 0.1;
    addCommand(menu, "follow", tr("Follow the Ball or Piece"), Qt::Key_F,
               [*this] { canvas.follow(); });
    addCommand(menu, "zoomIn", tr("Zoom &In"), {}, [*this] {
        canvas.zoomBy(kZoomStep);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, "zoomOut", tr("Zoom &Out"), Qt::CTRL | Qt::Key_Minus,
               [*this] { canvas.zoomBy(1 / kZoomStep); });
    const auto addPan = [&](const QString& text, Qt::Key key, Vec2 way) {
        addCommand(menu, "pan", text, key, [*this, way] { canvas.pan(kPanShare * way); });
    };
    addPan(tr("Pan &Left"), Qt::Key_A, {-1, 0});
    addPan(tr("Pan &Right"), Qt::Key_D, {1, 0});
    addPan(tr("Pan &Up"), Qt::Key_W, {0, -1});
    addPan(tr("Pan &Down"), Qt::Key_S, {0, 1});
    addCommand(menu, "resetView", tr("&Reset View"), Qt::CTRL | Qt::Key_0,
               [*this] { canvas.resetView(); });
}

void Menus::addPlotCommands(QMenu& menu) const {
    addViewSwitch(menu, tr("Plot&s"), &ViewState::withPlots)->setObjectName("showPlots");
    addLiveMenu(menu, tr("Columns to Plot"), [*this](QMenu& list) {
        for (std::size_t i = 0; i <= session.kind().columns.size(); ++i) {
            addOption(list, shown(plottedColumn(session.kind(), i).label(session.view().units)),
                      std::ranges::count(session.view().plots.columns, i) > 0, [*this, i] {
                          session.changeView([i](ViewState& view) {
                              if (std::erase(view.plots.columns, i) == 0)
                                  view.plots.columns.push_back(i);
                              view.withPlots = true;
                          });
                      });
        }
    })->setObjectName("plotColumns");
    QAction* againstX = addSwitch(
        menu, tr("Plot Against &x"), [*this] { return session.view().plots.againstX; },
        [*this](bool on) {
            session.changeView([on](ViewState& view) { view.plots.againstX = on; });
        });
    againstX->setObjectName("againstX");
    againstX->setShortcut(Qt::Key_X);

    const auto zoom = [*this](double factor) {
        const auto frame = static_cast<double>(session.player().frame());
        session.overviewBuilder().setSpan(
            Interval{frame, frame}.grown(session.overviewBuilder().span().size() * factor / 2));
    };
    addCommand(menu, "timeIn", tr("Zoom Time &In"), Qt::Key_Period, [=] { zoom(0.5); });
    addCommand(menu, "timeOut", tr("Zoom Time &Out"), Qt::Key_Comma, [=] { zoom(2); });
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
    auto* side = window.findChild<SidePanel*>();
    for (int page = 0; page < side->count(); ++page) {
        addCommand(unlisted(menu), "page", side->tabText(page),
                   static_cast<Qt::Key>(Qt::Key_F5 + page), [=] {
                       side->showPage(page);
                       if (QWidget* chief = side->currentWidget()->focusProxy()) chief->setFocus();
                   });
    }
    for (const char* name : {"parameters", "side"})
        unlisted(menu).addAction(window.findChild<QDockWidget*>(name)->toggleViewAction());
    addCommand(menu, "resetLayout", tr("Reset the La&yout"), {}, [*this] { window.resetLayout(); });
}

void Menus::addViewMenu() const {
    QMenu& menu = *window.menuBar()->addMenu(tr("&View"));
    addCameraCommands(unlisted(menu));
    addPlotCommands(unlisted(menu));
    QAction* play = addViewSwitch(menu, tr("Pl&ay View"), &ViewState::isPlayView);
    play->setObjectName("playView");
    play->setShortcut(Qt::Key_V);
    session.watch(Change::Kind, play,
                  [*this, play] { play->setVisible(session.kind().startSpectator != nullptr); });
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
    addSwitch(
        menu, tr("Metres and Sec&onds"), [*this] { return session.view().units == UnitSystem::Si; },
        [*this](bool on) {
            session.changeView(
                [on](ViewState& view) { view.units = on ? UnitSystem::Si : UnitSystem::Pixels; });
        })
        ->setObjectName("metres");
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
