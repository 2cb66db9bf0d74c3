#include "widgets/panels/coefficient_rows.hpp"

#include <QVBoxLayout>

#include "widgets/controls/folding_group.hpp"
#include "widgets/panels/param_row.hpp"

namespace hillhop {

CoefficientRows::CoefficientRows(Session& session, ParamId id, QWidget* parent)
    : QWidget(parent), session_(session), id_(id), layout_(columnIn(this, 0, 2)) {}

void CoefficientRows::display(const Values& values) {
    const Coefficients& coefficients = values.coefficients(id_);
    std::erase_if(rows_, [&](const auto& named) {
        if (coefficients.contains(named.first)) return false;
        layout_->removeWidget(named.second);
        named.second->retire();
        return true;
    });
    int place = 0;
    for (const auto& [name, value] : coefficients) {
        ParamRow*& row = rows_[name];
        if (row == nullptr)
            layout_->insertWidget(place, row = new ParamRow(session_, {id_, {}, name}));
        row->display(values);
        ++place;
    }
}

}  // namespace hillhop
