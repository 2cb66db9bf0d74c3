#pragma once

#include "widgets/session/session.hpp"

class QMenuBar;

namespace hillhop {

/// The commands that edit paths. Those that start a mode first turn other ground into paths.
void addDrawMenu(QMenuBar& menus, Session& session);

}  // namespace hillhop
