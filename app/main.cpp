#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "app/commands.hpp"
#include "app/output.hpp"
#include "app/scripting/engine.hpp"
#include "core/base/errors.hpp"

int main(int argc, char* argv[]) {
    using namespace hillhop;
    const scripting::Engine scripts;
    scripting::Engine::setLastResort([](const Text& problem) {
        static_cast<void>(std::fflush(stdout));
        std::cerr << "hillhop: " << problem.english() << '\n';
        std::_Exit(2);
    });
    try {
        const app::Command command = app::parseCommandLine({argv + 1, argv + argc});
        int status = 0;
        try {
            std::visit([](const auto& chosen) { app::execute(chosen); }, command);
        } catch (const app::CheckFailed&) {
            status = 3;
        }
        app::flushOutput();
        return status;
    } catch (const InputError& error) {
        std::cerr << "hillhop: " << error.what() << '\n';
        return 2;
    } catch (const std::exception& error) {
        std::cerr << "hillhop: " << error.what() << '\n';
        return 1;
    }
}
