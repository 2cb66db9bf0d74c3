#include "widgets/panels/map_axis.hpp"

#include <QAbstractItemView>
#include <QGridLayout>
#include <QLabel>

#include "widgets/controls/choice_box.hpp"
#include "widgets/controls/number_field.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

ChoiceBox* makeMapChoice(const QString& objectName, const QString& name) {
    auto* box = new ChoiceBox;
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

NumberField* makeMapField(const QString& objectName, const QString& name, Messages& messages) {
    auto* field = new NumberField(Unit::None);
    field->setObjectName(objectName);
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(field, &NumberField::entered, field, &NumberField::setValue);
    QObject::connect(field, &NumberField::rejected, field, messages.refuser());
    return field;
}

MapAxis::MapAxis(Session& session, QGridLayout& grid, const QString& objectName,
                 const QString& name)
    : QObject(grid.parentWidget()),
      session_(session),
      key_(makeMapChoice(objectName, name)),
      from_(makeMapField(objectName + ":from", tr("From"), session.messages())),
      to_(makeMapField(objectName + ":to", tr("To"), session.messages())) {
    const int row = grid.rowCount();
    grid.addWidget(new QLabel(name), row, 0);
    grid.addWidget(key_, row, 1, 1, 2);
    grid.addWidget(from_, row + 1, 1);
    grid.addWidget(to_, row + 1, 2);
    for (NumberField* field : {from_, to_})
        connect(field, &NumberField::entered, this, &MapAxis::changed);
    connect(key_, &QComboBox::activated, this, [this](int index) {
        choose(index);
        emit changed();
    });
}

void MapAxis::list(std::vector<Address> addresses, int fallback) {
    const Schema& schema = session_.scene().schema();
    const QVariant chosen = key_->currentData();
    addresses_ = std::move(addresses);
    key_->clear();
    for (const Address& listed : addresses_) {
        const QString key = toQString(schema.keyOf(listed));
        key_->addItem(shown(schema.labelOf(listed, session_.view().units)), key);
        key_->setItemData(key_->count() - 1, key, Qt::ToolTipRole);
    }
    key_->view()->setMinimumWidth(key_->view()->sizeHintForColumn(0) + 24);
    const int kept = key_->findData(chosen);
    kept >= 0 ? key_->setCurrentIndex(kept) : choose(fallback);
}

void MapAxis::show(std::string_view key, Interval range) {
    key_->setCurrentIndex(std::max(0, key_->findData(toQString(key))));
    for (NumberField* field : {from_, to_}) field->setUnit(unit());
    from_->setValue(range.from);
    to_->setValue(range.to);
}

void MapAxis::followUnits(bool isOtherSystem) {
    const Units units = session_.units();
    for (NumberField* field : {from_, to_}) {
        field->setUnit(unit());
        field->setUnits(units);
    }
    const Interval range{from_->value(), to_->value()};
    if (isOtherSystem && pointsDown(unit()) && range.size() * units.scale(unit()) < 0) {
        from_->setValue(range.to);
        to_->setValue(range.from);
        emit changed();
    }
}

SweepAxis MapAxis::inCells(RunIndex cells) const {
    SweepAxis axis{address(), {from_->value(), to_->value()}, cells};
    if (session_.scene().schema().describe(axis.address).type != ParamType::Integer) return axis;
    for (RunIndex i = 0; i < cells; ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(cells - 1);
        const double value = std::round(std::lerp(axis.range.from, axis.range.to, share));
        if (axis.listed.empty() || value != axis.listed.back()) axis.listed.push_back(value);
    }
    axis.count = std::ssize(axis.listed);
    return axis;
}

const Address& MapAxis::address() const {
    return addresses_.at(static_cast<std::size_t>(key_->currentIndex()));
}

Unit MapAxis::unit() const {
    return session_.scene().schema().describe(address()).unit;
}

void MapAxis::choose(int index) {
    const Address& chosen = addresses_.at(static_cast<std::size_t>(index));
    const Schema& schema = session_.scene().schema();
    const Values values = session_.values();
    const Param param = schema.describe(chosen, values);
    const Interval range = param.sliderAround(values.number(chosen));
    const bool isTurned = session_.units().scale(param.unit) < 0;
    show(schema.keyOf(chosen), isTurned ? Interval{range.to, range.from} : range);
}

}  // namespace hillhop
