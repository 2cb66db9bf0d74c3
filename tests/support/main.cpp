#include <iostream>

#include "tests/support/suite.hpp"

int main(int argc, char* argv[]) {
    const auto& suites = hillhop::test::Suite::all();
    const auto suite = suites.find(argc > 1 ? argv[1] : "");
    if (suite != suites.end()) return suite->second(argc - 1, argv + 1);
    std::cerr << "Name one of these suites:\n";
    for (const auto& [name, run] : suites) std::cerr << "  " << name << '\n';
    return 2;
}
