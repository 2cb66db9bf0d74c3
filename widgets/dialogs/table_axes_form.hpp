#pragma once

#include <QCoreApplication>
#include <functional>

#include "core/io/tables/terrain_table.hpp"
#include "core/params/units.hpp"

class QComboBox;
class QFormLayout;

namespace hillhop {

class NumberField;

/// The rows of a form that say how a file's numbers relate to the scene's.
class TableAxesForm {
    Q_DECLARE_TR_FUNCTIONS(hillhop::TableAxesForm)

public:
    enum class Subject { Table, Level, Log };

    /// `changed` is called after each choice, with the reason if it is refused.
    TableAxesForm(QFormLayout& form, Subject subject, const Units& units,
                  const std::function<void(const QString& refusal)>& changed);

    [[nodiscard]] TableAxes axes() const;
    // These two are empty until the user chooses.
    [[nodiscard]] std::optional<bool> chosenYUp() const { return yUp_; }
    [[nodiscard]] std::optional<double> chosenScale() const { return chosenScale_; }
    /// Shows axes that were worked out from the file.
    void show(TableAxes axes);
    void setScaleEnabled(bool enabled);

private:
    QComboBox* direction_;
    NumberField* scale_;
    std::optional<bool> yUp_;
    std::optional<double> chosenScale_;
};

}  // namespace hillhop
