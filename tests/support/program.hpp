#pragma once

#include <QStringList>
#include <string>

namespace hillhop::test {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

QString programPath();

/// Runs a program with no display. `environment` has NAME=VALUE entries.
Outcome runProgram(const QString& program, const QStringList& arguments,
                   const QStringList& environment = {});
Outcome runHillhop(const QStringList& arguments);

void writeFile(const QString& path, const QByteArray& bytes);

}  // namespace hillhop::test
