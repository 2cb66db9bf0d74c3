#include "core/params/binder.hpp"

#include <algorithm>

#include "core/text/words.hpp"

namespace hillhop {

Binder::Binder(Describe models) : models_(std::move(models)) {}

Binder::Binder(const Values& values, Describe models)
    : source_(&values), models_(std::move(models)) {}

Binder::~Binder() = default;

void Binder::group(Text title, bool used) {
    used_ = used;
    if (source_ != nullptr) return;
    group_ = static_cast<std::size_t>(std::ranges::find(groups_, title.source(), &Text::source) -
                                      groups_.begin());
    if (group_ == groups_.size()) groups_.push_back(std::move(title));
}

void Binder::uses(std::string_view key) {
    if (source_ != nullptr) usage_.push_back(source_->address(key).param);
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

void Binder::texts(Texts& field, Param&& param) {
    param.timing = Timing::FromStart;
    field = std::get<Texts>(visit(field, ParamType::Texts, std::move(param)));
}

void Binder::formula(Formula& field, Param&& param, Coefficients& numbers, Param&& ofNumbers) {
    param.timing = Timing::FromStart;
    param.valid = {1, Formula::kMostCharacters};
    field = std::get<Formula>(visit(field, ParamType::Formula, std::move(param)));
    ofNumbers.isByName = true;
    numbers = std::get<Coefficients>(visit(numbers, ParamType::Number, std::move(ofNumbers)));
}

void Binder::script(Script& field, Param&& param, Coefficients& numbers, Param&& ofNumbers) {
    param.timing = Timing::FromStart;
    field = std::get<Script>(visit(field, ParamType::Script, std::move(param)));
    ofNumbers.isByName = true;
    numbers = std::get<Coefficients>(visit(numbers, ParamType::Number, std::move(ofNumbers)));
}

void Binder::scalar(double& field, ParamType type, Param&& param) {
    field = std::get<double>(visit(field, type, std::move(param)));
}

void Binder::list(Rows& field, ParamType type, Param&& param) {
    field = std::get<Rows>(visit(field, type, std::move(param)));
}

Value Binder::visit(Value current, ParamType type, Param&& param) {
    if (source_ == nullptr) {
        param.type = type;
        declare(std::move(param), current);
        return current;
    }
    // A model that the scene does not list, as a ghost's may be, keeps its defaults.
    const std::optional<ParamId> id = source_->find(param.key);
    if (id && used_) usage_.push_back(*id);
    return id ? source_->at(*id) : current;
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

std::vector<bool> Binder::usage(std::size_t count) const {
    std::vector<bool> used(count);
    for (const ParamId id : usage_) used[static_cast<std::size_t>(id)] = true;
    return used;
}

}  // namespace hillhop
