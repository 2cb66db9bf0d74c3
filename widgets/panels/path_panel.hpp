#pragma once

#include <QLabel>

#include "widgets/session/session.hpp"

namespace hillhop {

/// The control for a list of paths.
class PathPanel : public QLabel {
public:
    PathPanel(Session& /*session*/, ParamId id) : id_(id) {}
    void display(const Values& values) { setNum(static_cast<int>(values.texts(id_).size())); }

private:
    ParamId id_;
};

}  // namespace hillhop
