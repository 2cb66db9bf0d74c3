#include "core/sim/model/frame.hpp"

#include "core/base/numbers.hpp"

namespace hillhop {

Text Column::display(double value) const {
    if (type == ColumnType::Truth) return value != 0 ? Text::tr("yes") : Text::tr("no");
    if (type == ColumnType::Number) return Text::verbatim(formatSignificant(value, 6));
    const auto index = static_cast<std::size_t>(value);
    return index < nameTitles.size() ? nameTitles[index] : Text::verbatim(names.at(index));
}

}  // namespace hillhop
