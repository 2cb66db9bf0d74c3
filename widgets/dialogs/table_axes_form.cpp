#include "widgets/dialogs/table_axes_form.hpp"

#include <QComboBox>
#include <QFormLayout>

#include "widgets/controls/number_field.hpp"

namespace hillhop {

TableAxesForm::TableAxesForm(QFormLayout& form, Subject subject, const Units& units,
                             const std::function<void(const QString&)>& changed)
    : direction_(new QComboBox), scale_(new NumberField(Unit::Pixels)) {
    direction_->setObjectName("tableDirection");
    direction_->addItems({tr("down, as on screen"), tr("up, as a height")});
    scale_->setObjectName("tableScale");
    scale_->setUnits(units);
    scale_->setValue(1);
    scale_->setLimits({.unit = Unit::Pixels, .valid = TableAxes::kScales});
    const bool isTable = subject != Subject::Level;
    form.addRow(isTable ? tr("The table's y points") : tr("The level's y points"), direction_);
    form.addRow(isTable ? tr("One unit of the table is") : tr("One pixel of the level is"), scale_);

    QObject::connect(direction_, &QComboBox::activated, direction_, [this, changed](int index) {
        yUp_ = index == 1;
        changed({});
    });
    QObject::connect(scale_, &NumberField::rejected, scale_, changed);
    QObject::connect(scale_, &NumberField::entered, scale_, [this, changed](double value) {
        chosenScale_ = value;
        scale_->setValue(value);
        changed({});
    });
}

TableAxes TableAxesForm::axes() const {
    return {direction_->currentIndex() == 1, scale_->value()};
}

void TableAxesForm::show(TableAxes axes) {
    direction_->setCurrentIndex(axes.yUp ? 1 : 0);
    scale_->setValue(axes.scale);
}

void TableAxesForm::setScaleEnabled(bool enabled) {
    scale_->setEnabled(enabled);
}

}  // namespace hillhop
