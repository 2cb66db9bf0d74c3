#pragma once

#include <QDialog>
#include <map>
#include <optional>
#include <vector>

#include "core/sim/timeline/ghost.hpp"
#include "widgets/session/background.hpp"

class QCheckBox;
class QDialogButtonBox;
class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace hillhop {

class FitTable;
class Session;

/// Fits the ticked parameters of the main run to a ghost, and applies them as one change.
class FitDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens the dialog over `parent` for a shown ghost, or says why there is nothing to fit.
    static void openFor(Session& session, const Ghost& ghost, QWidget* parent);
    /// Adds a menu item for each ghost, or one for the main run if that is a log.
    static void addChoices(QMenu& menu, Session& session, QWidget* parent);

    /// Applies the fitted values, and closes.
    void accept() override;
    /// Stops a fit that is going on, and otherwise closes.
    void reject() override;

private:
    struct Outcome {
        Scene scene;
        std::vector<Address> fitted{};
        std::map<Address, std::optional<double>> errors{};  ///< of the ticked values
    };

    /// Makes the log a ghost, with the true path as the main run, and fits that.
    static void openForMainLog(Session& session, QWidget* parent);

    FitDialog(Session& session, std::size_t lane, QWidget* parent);

    [[nodiscard]] QLayout* makeOptions();
    [[nodiscard]] QDialogButtonBox* makeButtons();
    void start();
    /// Cancels any fit, discards its outcome, and shows `words` instead.
    void reset(const QString& words = {});
    void refresh();

    Session& session_;
    Ghost ghost_;
    SharedScene main_;  ///< the main lane's scene, as it runs beside ghosts
    FrameSource target_;
    std::optional<Outcome> outcome_;
    FitTable* table_;
    QSpinBox* last_;
    QCheckBox* movesStart_;
    QProgressBar* progress_;
    QLabel* account_;
    QPushButton* fit_ = nullptr;
    QPushButton* apply_ = nullptr;
    Background background_;
};

}  // namespace hillhop
