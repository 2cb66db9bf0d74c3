#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/session/session.hpp"

class QLabel;

namespace hillhop {

class FormulaField;

/// The editor for a formula. Each keystroke that leaves a valid formula changes the scene. An error
/// is marked and explained, while the scene keeps the last valid formula.
class FormulaPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::FormulaPanel)

public:
    FormulaPanel(Session& session, ParamId id);

    void display(const Values& values);

private:
    void take(const QString& text);
    void retype(Scene& scene, const Formula& formula) const;
    void revert();
    void explain(const QString& mistake = {});

    Session& session_;
    ParamId id_;
    FormulaField* field_;
    QLabel* note_;
    bool isInMetres_ = false;
    Formula good_;  ///< the last valid formula, which the scene has
    /// The scene before the current edit, which is one undo step. Null between edits.
    SharedScene beforeTyping_;
    Gesture gesture_ = Gesture::None;
};

}  // namespace hillhop
