#pragma once

#include <QTreeWidget>
#include <vector>

#include "core/analysis/fit/free_value.hpp"
#include "core/params/units.hpp"

class QLineEdit;

namespace hillhop {

/// The numbers of a scene, to tick for a fit, each with its range and its value before and after.
class FitTable : public QTreeWidget {
    Q_OBJECT

public:
    FitTable(SharedScene scene, const Units& units);

    /// Throws an InputError for a range that cannot be read.
    [[nodiscard]] std::vector<fitting::FreeValue> ticked() const;
    /// Shows the values that `fitted` has at these addresses, and no others.
    void showFitted(const Scene& fitted, const std::vector<Address>& addresses,
                    const std::map<Address, std::optional<double>>& errors);

signals:
    /// The user changed a tick or a range.
    void edited();

private:
    struct Row {
        Address address;
        QTreeWidgetItem* item = nullptr;
        QLineEdit* range = nullptr;
    };

    void addRow(const Address& address, bool isTicked);
    [[nodiscard]] QString valueIn(const Scene& scene, const Address& address) const;
    [[nodiscard]] std::optional<Interval> rangeOf(const Row& row) const;

    SharedScene scene_;
    Units units_;
    std::vector<Row> rows_;
};

}  // namespace hillhop
