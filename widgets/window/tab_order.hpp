#pragma once

#include <vector>

class QWidget;

namespace hillhop {

/// Makes Tab go through `regions` in turn, and through each in the order of its layouts. Qt's own
/// order is that of creation, which is wrong for controls that come and go.
void orderTabs(const std::vector<QWidget*>& regions);

}  // namespace hillhop
