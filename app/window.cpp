#include <QApplication>
#include <cstdlib>
#include <iostream>

#include "app/flag_values.hpp"
#include "app/headless.hpp"
#include "app/log_file.hpp"
#include "app/scene_flags.hpp"
#include "app/scripting/engine.hpp"
#include "app/terrain_file.hpp"
#include "core/base/errors.hpp"
#include "core/io/scenes/scene_scripts.hpp"
#include "core/io/scenes/scene_source.hpp"
#include "widgets/panels/script_dialog.hpp"
#include "widgets/render/words.hpp"
#include "widgets/session/session.hpp"
#include "widgets/window/lesson_bar.hpp"
#include "widgets/window/preferences.hpp"
#include "widgets/window/recovery.hpp"
#include "widgets/window/scene_files.hpp"
#include "widgets/window/window_host.hpp"

namespace hillhop::app {
namespace {

/// Without a display Qt would abort.
void requireDisplay() {
#ifdef Q_OS_LINUX
    const auto names = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
    if (std::ranges::all_of(names, qEnvironmentVariableIsEmpty)) {
        throw Error(
            Text::verbatim("the window needs a display; the commands in hillhop --help do not"));
    }
#endif
}

AmendedScene withFlags(const ViewedScene& opened, const SceneArguments& source,
                       const WindowCommand& command) {
    AmendedScene viewed = amended(opened, source);
    addNamedGhosts(viewed, command.ghosts, source);
    return viewed;
}

/// Qt aborts if it cannot reach the display, or lacks the plug-in for it.
void exitIfFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) {
        std::cerr << message.toStdString() << '\n';
        return;
    }
    std::cerr
        << "hillhop: the window cannot open on this display; under Wayland it needs qt6-wayland\n";
    std::_Exit(1);
}

/// Tells the session where its scene came from, and shows the scene's saved or preset view.
void present(Session& session, const std::string& name, const SharedScene& opened,
             const ViewedScene& viewed) {
    // Qt would alter a file name that is not UTF-8, so such a scene gets no path, and saving asks
    // for one.
    const bool hasPath = !isBuiltIn(name) && toPath(toQString(name)) == name;
    const QString path = hasPath ? toQString(name) : QString();
    const Preset* preset = findPreset(name);
    if (!path.isEmpty()) SceneFiles::remember(path);
    if (viewed.isFromPicture) {
        session.document().setOrigin(
            {.saved = viewed.scene, .title = Text::verbatim(toPath(path).filename().string())});
        session.showSaved(viewed.view);
    } else if (preset != nullptr) {
        session.document().setOrigin({.saved = viewed.scene, .title = preset->title});
        session.present(*preset);
    } else {
        // What --set has changed is not in the file.
        if (!path.isEmpty())
            session.document().setOrigin({.path = path, .saved = opened, .digest = digestOf(path)});
        viewed.hasSavedView ? session.showSaved(viewed.view) : session.player().playFromStart();
    }
}

/// Links the scene to the files that the flags brought.
void followFiles(Session& session, const SceneArguments& source, const AmendedScene& viewed) {
    Origin origin = session.document().draft().origin;
    origin.given = viewed.given;
    session.document().setOrigin(origin);
    if (!untrustedScripts(viewed).empty()) return;
    if (source.terrain)
        session.levelWatcher().follow(toQString(*source.terrain), groundReaderOf(source));
    if (!viewed.findings) return;
    session.logWatcher().follow(logSourceOf(source.log.value(), source), *viewed.findings);
    session.setChangesApply(Timing::FromStart);
}

}  // namespace

void execute(const WindowCommand& command) {
    SceneArguments source = command.scene;
    if (source.name.empty()) source.name = presets().front().key;
    ViewedScene opened = openScene(source.name);
    // The flags wait until the user has said whether the scene's script may run.
    const bool asks = !source.allowScript && !source.script && !untrustedScripts(opened).empty();
    AmendedScene viewed = asks ? AmendedScene{opened} : withFlags(opened, source, command);
    const std::optional<Pilot> pilot = readPilot(source);
    requireDisplay();

    scripting::Engine::withdrawApplication();
    QtArguments arguments;
    const QtMessageHandler usual = qInstallMessageHandler(exitIfFatal);
    const QApplication application(arguments.count, arguments.values.data());
    qInstallMessageHandler(usual);
    QApplication::setOrganizationName("hillhop");
    QApplication::setApplicationName("hillhop");
    QApplication::setApplicationVersion(HILLHOP_VERSION);
    QApplication::setDesktopFileName("hillhop");
    applyWidgetStyle();
    applyAppearance(savedAppearance());

    if (asks) {
        applyLanguage(savedLanguage());
        opened = ScriptDialog::askToRun(opened, nullptr);
        viewed = {opened};
        if (untrustedScripts(opened).empty()) viewed = withFlags(opened, source, command);
    }

    Session session(*viewed.scene);
    Recovery recovery(session);
    scripting::Engine::setLastResort(
        [&recovery](const Text& problem) { restartAfter(problem, recovery); });
    const WindowHost host(session);
    MainWindow& window = host.window();
    window.lessonBar().offerTourOnce();
    present(session, source.name, opened.scene, viewed);
    if (!untrustedScripts(viewed).empty() && source != SceneArguments{.name = source.name})
        session.messages().refuse(
            shown(Text::tr("The script has not run, so the flags are not applied.")));
    followFiles(session, source, viewed);
    if (source.script) session.scriptWatcher().follow(toQString(*source.script));
    if (!command.ghosts.empty())
        session.changeView([&](ViewState& view) { view.ghosts = viewed.view.ghosts; });
    if (command.units) session.changeView([&](ViewState& view) { view.units = *command.units; });
    if (pilot) {
        session.autopilot().setPilot(*pilot);
        session.autopilot().setOn(true);
    }
    explainRestart(window);
    recovery.offerLeftovers(&window);
    QApplication::exec();
    scripting::Engine::setLastResort([](const Text& /*problem*/) { std::_Exit(0); });
}

}  // namespace hillhop::app
