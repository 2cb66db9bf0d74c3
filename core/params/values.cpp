#include "core/params/values.hpp"

#include <algorithm>

namespace hillhop {

std::optional<ParamId> Values::find(std::string_view key, ParamId near) const {
    const auto start = keys_->begin() + static_cast<std::ptrdiff_t>(near);
    auto found = std::find(start, keys_->end(), key);
    if (found == keys_->end()) found = std::find(keys_->begin(), keys_->end(), key);
    if (found == keys_->end()) return std::nullopt;
    return ParamId{static_cast<std::size_t>(found - keys_->begin())};
}

double Values::number(const Address& address) const {
    if (address.isInNamedRow()) {
        const NamedRows& named = namedRows(address.param);
        const std::size_t field = address.cell.value().field;
        const std::string_view standIn = named.standIns.at(field);
        const auto row = named.rows.find(address.name);
        if (row != named.rows.end() && row->second[field]) return row->second[field].value();
        return standIn.empty() ? 0 : number(this->address(standIn));
    }
    if (!address.name.empty())
        return has(address) ? coefficients(address.param).at(address.name) : kNewCoefficient;
    if (!address.cell) return std::get<double>(at(address.param));
    return rows(address.param)[address.cell->row][address.cell->field];
}

bool Values::has(const Address& address) const {
    if (address.isInNamedRow()) return namedRows(address.param).rows.contains(address.name);
    if (!address.name.empty()) return coefficients(address.param).contains(address.name);
    return !address.cell || address.cell->row < rows(address.param).size();
}

void Values::setFormula(ParamId id, Formula formula) {
    auto& numbers = std::get<Coefficients>(values_.at(index(coefficientsOf(id))));
    for (const std::string& name : this->formula(id).names) {
        if (!std::ranges::binary_search(formula.names, name)) numbers.erase(name);
    }
    for (const std::string& name : formula.names) {
        if (!Formula::isPredefined(name)) numbers.try_emplace(name, kNewCoefficient);
    }
    values_.at(index(id)) = std::move(formula);
}

const Script* Values::scriptOf(const Address& address) const {
    return address.isCoefficient() ? std::get_if<Script>(&at(formulaOf(address.param))) : nullptr;
}

void Values::setScript(ParamId id, Script script) {
    auto& numbers = std::get<Coefficients>(values_.at(index(coefficientsOf(id))));
    const Script& replaced = this->script(id);
    if (!replaced.knowsSliders() && replaced.text() != script.text()) numbers.clear();
    for (const ScriptSlider& former : replaced.sliders()) {
        const auto number = numbers.find(former.name);
        if (number == numbers.end()) continue;
        if (script.slider(former.name) == nullptr || number->second == former.value)
            numbers.erase(number);
    }
    for (const ScriptSlider& slider : script.sliders())
        numbers.try_emplace(slider.name, slider.value);
    values_.at(index(id)) = std::move(script);
}

void Values::forgetDerivedBeside(const Values& kept) const {
    for (const Value& value : values_) {
        if (std::ranges::count(kept.values_, value) > 0) continue;
        if (const auto* rows = std::get_if<Rows>(&value)) rows->forgetDerived();
        if (const auto* paths = std::get_if<Paths>(&value)) paths->forgetDerived();
    }
}

void Values::set(const Address& address, double number) {
    if (address.isInNamedRow()) {
        auto& named = std::get<NamedRows>(values_.at(index(address.param)));
        named[address.name].at(address.cell.value().field) = number;
        return;
    }
    if (!address.name.empty()) {
        std::get<Coefficients>(values_.at(index(address.param)))[address.name] = number;
        return;
    }
    if (!address.cell) {
        values_.at(index(address.param)) = number;
        return;
    }
    const Rows& list = rows(address.param);
    const auto oldRow = list[address.cell->row];
    std::vector<double> row(oldRow.begin(), oldRow.end());
    row.at(address.cell->field) = number;
    setRows(address.param, list.spliced(address.cell->row, 1, row));
}

}  // namespace hillhop
