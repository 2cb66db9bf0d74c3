#include "widgets/window/restart.hpp"

#include <QMessageBox>
#include <iostream>

#include <unistd.h>

#include "core/text/errors.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr auto kCauseOfRestart = "HILLHOP_CAUSE_OF_RESTART";

}  // namespace

void restartAfter(const Text& problem, const Recovery& recovery) {
    std::cerr << "hillhop: " << problem.english() << '\n';
    try {
        recovery.keepAndRelease();
    } catch (const Error& error) {
        std::cerr << "hillhop: " << error.what() << '\n';
    }
    qputenv(kCauseOfRestart, shown(problem).toLocal8Bit());
    const QByteArray program = QFile::encodeName(QCoreApplication::applicationFilePath());
    execl(program.constData(), program.constData(), nullptr);
    std::_Exit(2);
}

void explainRestart(QWidget& window) {
    const QString cause = qEnvironmentVariable(kCauseOfRestart);
    if (cause.isEmpty()) return;
    qunsetenv(kCauseOfRestart);
    QMessageBox box(
        QMessageBox::Warning, shown(Text::tr("Script")),
        shown(Text::tr(
            "Hillhop has restarted to get out of a script, and has kept any unsaved work.")),
        QMessageBox::Ok, &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(box.text() + "\n\n" + cause);
    box.exec();
}

}  // namespace hillhop
