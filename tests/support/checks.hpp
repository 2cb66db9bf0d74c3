#pragma once

#include <QTest>
#include <cmath>

#define VERIFY_NEAR(actual, expected, tolerance)                                                \
    do {                                                                                        \
        const double found = (actual);                                                          \
        const double wanted = (expected);                                                       \
        QVERIFY2(std::abs(found - wanted) <= (tolerance),                                       \
                 qPrintable(QString::asprintf(#actual " is %.12g, not %.12g", found, wanted))); \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                          \
    do {                                                                                     \
        const auto whole = std::string(text);                                                \
        const std::string sought(part);                                                      \
        QVERIFY2(!sought.empty() && whole.find(sought) != std::string::npos, whole.c_str()); \
    } while (false)

/// For a data function whose rows are only names, which the test reads by currentDataTag().
inline void addCases(std::initializer_list<const char*> names) {
    QTest::addColumn<bool>("unused");
    for (const char* name : names) QTest::newRow(name) << true;
}
