#include "core/params/binder.hpp"

#include <algorithm>

#include "core/base/words.hpp"

namespace hillhop {

Binder::Binder(Describe models) : models_(std::move(models)) {}

Binder::Binder(const Values& values, Describe models)
    : source_(&values), models_(std::move(models)), usage_(values.keys().size()) {}

Binder::~Binder() = default;

template <class Field>
void Binder::visit(Field& field, ParamType type, Param&& param) {
    if (source_ == nullptr) {
        param.type = type;
        declare(std::move(param), field);
        return;
    }
    // A model that the scene does not list, as a ghost's may be, keeps its defaults.
    const std::optional<ParamId> id = source_->find(param.key, lastRead_);
    if (!id) return;
    lastRead_ = *id;
    if (used_) usage_[static_cast<std::size_t>(*id)] = true;
    field = std::get<Field>(source_->at(*id));
}

void Binder::group(Text title, bool used) {
    used_ = used;
    if (source_ != nullptr) return;
    group_ = static_cast<std::size_t>(std::ranges::find(groups_, title.source(), &Text::source) -
                                      groups_.begin());
    if (group_ == groups_.size()) groups_.push_back(std::move(title));
}

void Binder::uses(std::string_view key) {
    if (source_ != nullptr) usage_[static_cast<std::size_t>(source_->address(key).param)] = true;
}

void Binder::usesWhere(const std::function<bool(std::string_view)>& isRead) {
    if (source_ == nullptr) return;
    for (const std::string_view key : source_->keys()) {
        if (isRead(key)) uses(key);
    }
}

void Binder::toggle(bool& field, Param&& param) {
    double value = field ? 1 : 0;
    param.valid = {0, 1};
    scalar(value, ParamType::Toggle, std::move(param));
    field = value != 0;
}

void Binder::paths(Paths& field, Param&& param) {
    param.timing = Timing::FromStart;
    visit(field, ParamType::Paths, std::move(param));
}

void Binder::zones(Zones& field, Param&& param) {
    param.timing = Timing::FromStart;
    visit(field, ParamType::Zones, std::move(param));
}

void Binder::namedRows(NamedRows& field, Param&& param) {
    visit(field, ParamType::NamedRows, std::move(param));
}

void Binder::formula(Formula& field, Param&& param, Coefficients& numbers, Param&& ofNumbers) {
    param.timing = Timing::FromStart;
    param.valid = {1, Formula::kMostCharacters};
    visit(field, ParamType::Formula, std::move(param));
    ofNumbers.isByName = true;
    visit(numbers, ParamType::Number, std::move(ofNumbers));
}

void Binder::script(Script& field, Param&& param, Coefficients& numbers, Param&& ofNumbers) {
    param.timing = Timing::FromStart;
    visit(field, ParamType::Script, std::move(param));
    ofNumbers.isByName = true;
    visit(numbers, ParamType::Number, std::move(ofNumbers));
}

void Binder::scalar(double& field, ParamType type, Param&& param) {
    visit(field, type, std::move(param));
}

void Binder::list(Rows& field, ParamType type, Param&& param) {
    visit(field, type, std::move(param));
}

void Binder::declare(Param param, const Value& fallback) {
    // Models that describe the same key share it.
    if (!defaults_.try_emplace(param.key, fallback).second) return;
    param.group = group_;
    if (param.slider.size() == 0) param.slider = param.valid;

    // It goes after the keys of its group that begin alike, or else at the end of the group.
    const std::string_view family = param.key.substr(0, param.key.find('.') + 1);
    const auto end = std::ranges::upper_bound(params_, group_, {}, &Param::group);
    const auto relative = std::find_if(
        std::reverse_iterator(end), params_.rend(),
        [&](const Param& other) { return other.group == group_ && other.key.starts_with(family); });
    params_.insert(relative == params_.rend() ? end : relative.base(), std::move(param));
}

Schema Binder::schema() const {
    std::vector<Value> values;
    values.reserve(params_.size());
    for (const Param& param : params_) values.push_back(defaults_.at(param.key));
    return {params_, groups_, Values(keysOf(params_), std::move(values))};
}

}  // namespace hillhop
