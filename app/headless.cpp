#include "app/headless.hpp"

#include <QProcessEnvironment>
#include <clocale>
#include <iostream>
#include <tuple>

#include "app/scripting/engine.hpp"

namespace hillhop::app {

Headless::Headless() {
    scripting::Engine::withdrawApplication();
    // Servers have no desktop session, and Qt would remark on that in every run.
    qInstallMessageHandler(
        [](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
            if (!message.contains("XDG_RUNTIME_DIR")) std::cerr << message.toStdString() << '\n';
        });
    // Output must not depend on the desktop's theme or scale, so only Qt's plug-in paths are kept.
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys()) {
        const bool isSetting = name.startsWith("QT_") || name == "FREETYPE_PROPERTIES";
        if (isSetting && !name.endsWith("PLUGIN_PATH")) qunsetenv(qPrintable(name));
    }
    QGuiApplication::setDesktopSettingsAware(false);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Output must not take its font, or anything else, from the locale.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // Qt sets the locale only for its first application, which may have been the script engine's.
    std::ignore = std::setlocale(LC_ALL, "");
    application_.emplace(arguments_.count, arguments_.values.data());
}

}  // namespace hillhop::app
