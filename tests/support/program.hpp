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

/// What a run of hillhop prints. It throws if the run fails or prints nothing, so that no test can
/// pass by comparing one silence with another.
std::string outputOf(const QStringList& arguments, const QStringList& environment = {});

void writeFile(const QString& path, const QByteArray& bytes);

}  // namespace hillhop::test
