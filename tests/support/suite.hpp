#pragma once

#include <QTest>
#include <map>
#include <string>

namespace hillhop::test {

/// The tests of one file. A program holds many suites, and runs the one that its first argument
/// names. Qt Test's own arguments may follow.
class Suite {
public:
    using Main = int (*)(int count, char** arguments);

    template <class Tests, class Application>
    static Suite of(const char* name) {
        all()[name] = [](int count, char** arguments) {
            const Application application(count, arguments);
            Application::setAttribute(Qt::AA_Use96Dpi);
            Tests tests;
            return QTest::qExec(&tests, count, arguments);
        };
        return {};
    }

    static std::map<std::string, Main>& all() {
        static std::map<std::string, Main> suites;
        return suites;
    }
};

}  // namespace hillhop::test
