#include "widgets/panels/fit_table.hpp"

#include <QHeaderView>
#include <QLineEdit>
#include <algorithm>

#include "core/base/errors.hpp"
#include "core/params/wording.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

enum FitColumn { NameColumn, RangeColumn, BeforeColumn, AfterColumn, ErrorColumn };

/// The parameters that are most often unknown for a recorded ball.
bool isTickedAtFirst(const Param& param) {
    return param.key == "gravity.normal" || param.key == "material.restitution";
}

}  // namespace

FitTable::FitTable(SharedScene scene, const Units& units)
    : scene_(std::move(scene)), units_(units) {
    setHeaderLabels({tr("Parameter"), tr("Range"), tr("Before"), tr("After"), tr("Error")});
    setAccessibleName(tr("Parameters to fit"));
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(fontMetrics().horizontalAdvance("-0.000000 px/frame²"));
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->resizeSection(ErrorColumn, fontMetrics().horizontalAdvance("± 0.000000 "));
    header()->resizeSection(RangeColumn, fontMetrics().horizontalAdvance("0.000 : 00.000"));

    const Schema& schema = scene_->schema();
    std::vector<Address> addresses = scene_->tunableNumbers();
    std::erase_if(addresses,
                  [&](const Address& any) { return definesUnits(schema[any.param].key); });
    // The ground has many numbers, and is seldom what is unknown.
    std::ranges::stable_sort(addresses, {}, [&](const Address& any) {
        const Param& param = schema[any.param];
        return std::pair(!isTickedAtFirst(param), param.key.starts_with("terrain."));
    });
    for (const Address& address : addresses)
        addRow(address, isTickedAtFirst(schema[address.param]));

    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        if (column != NameColumn) return;
        itemWidget(item, RangeColumn)->setEnabled(item->checkState(NameColumn) == Qt::Checked);
        emit edited();
    });
}

void FitTable::addRow(const Address& address, bool isTicked) {
    const Schema& schema = scene_->schema();
    const QString label = shown(schema.labelOf(address, units_.system));
    auto* item = new QTreeWidgetItem(this, {label, {}, valueIn(*scene_, address)});
    item->setCheckState(NameColumn, isTicked ? Qt::Checked : Qt::Unchecked);
    item->setToolTip(
        NameColumn,
        asRichText(shown(schema.describe(address, scene_->start()).helpIn(units_.system))));

    auto* range = new QLineEdit;
    range->setObjectName("fitRange:" + toQString(schema.keyOf(address)));
    range->setAccessibleName(tr("%1: %2").arg(label, tr("Range")));
    range->setPlaceholderText(tr("any"));
    range->setToolTip(tr("The lowest and the highest value to try, as in 0.5 : 2"));
    range->setFrame(false);
    range->setEnabled(isTicked);
    setItemWidget(item, RangeColumn, range);
    connect(range, &QLineEdit::textEdited, this, &FitTable::edited);
    rows_.push_back({address, item, range});
}

QString FitTable::valueIn(const Scene& scene, const Address& address) const {
    return shown(
        valueText(scene.schema().describe(address), scene.start().number(address)).in(units_));
}

std::optional<Interval> FitTable::rangeOf(const Row& row) const {
    // A Chinese keyboard gives a full-width colon.
    const std::string text = row.range->text().replace(u'：', u':').trimmed().toStdString();
    if (text.empty()) return std::nullopt;
    return fitting::parseRange(text, scene_->schema().describe(row.address, scene_->start()),
                               units_);
}

std::vector<fitting::FreeValue> FitTable::ticked() const {
    std::vector<fitting::FreeValue> free;
    for (const Row& row : rows_) {
        if (row.item->checkState(NameColumn) != Qt::Checked) continue;
        free.push_back({row.address, within(row.item->text(NameColumn).toStdString(),
                                            [&] { return rangeOf(row); })});
    }
    return free;
}

void FitTable::showFitted(const Scene& fitted, const std::vector<Address>& addresses,
                          const std::map<Address, std::optional<double>>& errors) {
    for (const Row& row : rows_) {
        const bool isFitted = std::ranges::count(addresses, row.address) > 0;
        row.item->setText(AfterColumn, isFitted ? valueIn(fitted, row.address) : QString());
        const auto error = errors.find(row.address);
        const double scale = std::abs(units_.scale(scene_->schema().describe(row.address).unit));
        row.item->setText(ErrorColumn, error == errors.end() ? QString()
                                       : error->second
                                           ? "± " + QString::number(scale * *error->second, 'g', 2)
                                           : tr("unknown"));
    }
}

}  // namespace hillhop
