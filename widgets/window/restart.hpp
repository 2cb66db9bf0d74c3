#pragma once

#include "widgets/window/recovery.hpp"

// The way out of a script that cannot be stopped: the program starts anew, and recovers its work.
namespace hillhop {

/// Any thread may call it.
[[noreturn]] void restartAfter(const Text& problem, const Recovery& recovery);
/// Says why, if that is how this program came to start.
void explainRestart(QWidget& window);

}  // namespace hillhop
