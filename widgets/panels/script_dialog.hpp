#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "core/sim/timeline/view_state.hpp"

class QDialogButtonBox;

namespace hillhop {

/// Shows the whole text of some scripts, under a sentence and over the caller's buttons.
class ScriptDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ScriptDialog)

public:
    ScriptDialog(const std::vector<Script>& scripts, const QString& sentence, QWidget* parent);

    [[nodiscard]] QDialogButtonBox& buttons() const { return *buttons_; }

    /// Shows the scripts of `viewed` that may not run yet, and asks. Returns it with them trusted
    /// if the user agrees, and otherwise as it is. Throws an InputError if one has an error.
    static ViewedScene askToRun(ViewedScene viewed, QWidget* parent);

private:
    QDialogButtonBox* buttons_;
};

}  // namespace hillhop
