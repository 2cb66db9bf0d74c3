#include "widgets/panels/coefficient_rows.hpp"

#include "widgets/controls/forms.hpp"
#include "widgets/panels/param_row.hpp"

namespace hillhop {

CoefficientRows::CoefficientRows(Session& session, ParamId id)
    : session_(session), id_(id), layout_(columnIn(this, 0, 2)) {}

void CoefficientRows::display(const Values& values) {
    const Coefficients& coefficients = values.coefficients(id_);
    std::erase_if(rows_, [&](const auto& named) {
        if (coefficients.contains(named.first)) return false;
        layout_->removeWidget(named.second);
        named.second->retire();
        return true;
    });
    std::vector<std::string> names;
    if (const auto* script = std::get_if<Script>(&values.at(formulaOf(id_)))) {
        for (const ScriptSlider& slider : script->sliders()) names.push_back(slider.name);
    } else {
        for (const auto& [name, value] : coefficients) names.push_back(name);
    }
    int place = 0;
    for (const std::string& name : names) {
        ParamRow*& row = rows_[name];
        if (row == nullptr) row = new ParamRow(session_, {id_, {}, name});
        if (layout_->indexOf(row) != place) layout_->insertWidget(place, row);
        row->display(values);
        ++place;
    }
}

}  // namespace hillhop
