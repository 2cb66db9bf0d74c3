#pragma once

#include "app/scripting/engine.hpp"
#include "widgets/session/background.hpp"

namespace hillhop::test {

/// The script engine for a test's windows. In the program it outlives the application, and so every
/// job. Here it does not, and a job that a closed window has cancelled may still be in a script.
class WindowScripts {
public:
    ~WindowScripts() { waitForJobs(); }

private:
    scripting::Engine engine_;
};

}  // namespace hillhop::test
