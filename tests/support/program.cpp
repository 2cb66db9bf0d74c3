#include "tests/support/program.hpp"

#include <QProcess>

#include "widgets/export/safe_file.hpp"

namespace hillhop::test {

QString programPath() {
    return HILLHOP_PROGRAM;
}

Outcome runProgram(const QString& program, const QStringList& arguments,
                   const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        variables.remove(name);
    for (const QString& entry : environment)
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(program, arguments, QIODevice::ReadOnly);
    const bool finished =
        process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Outcome runHillhop(const QStringList& arguments) {
    return runProgram(programPath(), arguments);
}

std::string outputOf(const QStringList& arguments, const QStringList& environment) {
    const Outcome result = runProgram(programPath(), arguments, environment);
    if (result.status != 0 || result.out.empty())
        throw std::runtime_error("no output from " + arguments.join(' ').toStdString() + ": " +
                                 result.err);
    return result.out;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    saveFile(path.toStdString(), bytes.toStdString());
}

}  // namespace hillhop::test
