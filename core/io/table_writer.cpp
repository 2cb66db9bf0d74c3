#include "core/io/table_writer.hpp"

#include "core/text/numbers.hpp"
#include "core/text/words.hpp"

namespace hillhop {

TableWriter::TableWriter(std::vector<Column> columns, TableFormat format, Sink sink)
    : columns_(std::move(columns)), format_(format), sink_(std::move(sink)) {
    if (format_ == TableFormat::Csv) sink_(join(keysOf(columns_), ",") + "\n");
}

void TableWriter::write(std::span<const Cell> row, const Units& units) {
    const bool json = format_ == TableFormat::JsonLines;
    line_.clear();
    if (json) line_ += '{';
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (i > 0) line_ += ',';
        if (json) line_.append("\"").append(columns_[i].key).append("\":");
        append(columns_[i], row[i], units);
    }
    line_ += json ? "}\n" : "\n";
    sink_(line_);
}

void TableWriter::append(const Column& column, const Cell& cell, const Units& units) {
    const bool json = format_ == TableFormat::JsonLines;
    const std::string_view quote = json ? "\"" : "";
    if (!cell) {
        line_ += json ? "null" : "";
    } else if (column.type == ColumnType::Name) {
        line_.append(quote).append(column.names.at(static_cast<std::size_t>(*cell))).append(quote);
    } else if (column.type == ColumnType::Truth) {
        line_ += *cell != 0 ? "true" : "false";
    } else if (const double shown = units.shown(*cell, column.unit); shown != *cell) {
        // Few enough digits that 9.81 m/s² comes back from pixels as it was typed.
        line_ += formatSignificant(shown, 14);
    } else {
        appendExact(line_, *cell);
    }
}

}  // namespace hillhop
