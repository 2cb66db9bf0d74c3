#pragma once

#include "core/io/levels/tiled/tileset.hpp"

namespace hillhop::levels {

using VisitCell = std::function<void(std::int64_t column, std::int64_t row, Gid)>;

/// Visits the cells of a tile layer that are not empty. `cells` is a running total of the cells
/// read. Throws an InputError.
void forEachCell(const XmlElement& layer, bool isInfinite, std::int64_t& cells,
                 const VisitCell& visit);

}  // namespace hillhop::levels
