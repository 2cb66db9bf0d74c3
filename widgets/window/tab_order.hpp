#pragma once

#include <vector>

class QWidget;

namespace hillhop {

/// Moves the focus on or back, through `regions` in turn and through each in the order of its
/// layouts. Qt's own order is that of creation, which is wrong for controls that come and go.
void tabThrough(const std::vector<QWidget*>& regions, bool forwards);

}  // namespace hillhop
