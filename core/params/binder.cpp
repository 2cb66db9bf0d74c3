#include "core/params/binder.hpp"

namespace hillhop {

void Binder::group(Text title, bool used) {
    groups_.push_back(std::move(title));
    used_ = used;
}

void Binder::toggle(bool& field, Param param) {
    double value = field ? 1 : 0;
    param.valid = {0, 1};
    scalar(value, ParamType::Toggle, std::move(param));
    field = value != 0;
}

void Binder::scalar(double& field, ParamType type, Param param) {
    field = std::get<double>(visit(field, type, std::move(param)));
}

void Binder::list(Rows& field, ParamType type, Param param) {
    field = std::get<Rows>(visit(field, type, std::move(param)));
}

Value Binder::visit(Value current, ParamType type, Param param) {
    const ParamId id{usage_.size()};
    usage_.push_back(used_);
    if (source_ != nullptr) return source_->at(id);

    param.type = type;
    param.group = groups_.size() - 1;
    if (param.slider.size() == 0) param.slider = param.valid;
    params_.push_back(std::move(param));
    defaults_.push_back(current);
    return current;
}

}  // namespace hillhop
