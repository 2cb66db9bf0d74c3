#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/session/session.hpp"

class QLabel;

namespace hillhop {

class FormulaField;

/// The control for a formula. Each keystroke that leaves a good one changes the scene, and a
/// mistake is marked and explained while the scene keeps the last good one.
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
    Formula good_;  ///< the scene's
    /// The scene when the typing began, which is all undone in one step. Null between typings.
    SharedScene beforeTyping_;
    Gesture gesture_ = Gesture::None;
};

}  // namespace hillhop
