#pragma once

#include <QWidget>
#include <map>

#include "widgets/session/session.hpp"

class QVBoxLayout;

namespace hillhop {

class ParamRow;

/// A row with a slider for each coefficient that the formula has now, or each number of a script.
class CoefficientRows : public QWidget {
public:
    CoefficientRows(Session& session, ParamId id);

    void display(const Values& values);

private:
    Session& session_;
    ParamId id_;
    QVBoxLayout* layout_;
    std::map<std::string, ParamRow*> rows_;
};

}  // namespace hillhop
