#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace hillhop {

/// Chooses the ghosts, and shows where each diverges from the main run.
class GhostPanel : public QWidget {
    Q_OBJECT

public:
    explicit GhostPanel(Session& session);

private:
    struct Row;

    QWidget* makeThreshold();
    /// Every model, and then the pinned runs.
    [[nodiscard]] std::vector<Ghost> candidates() const;
    /// A field for the name of the lane that `lane` gives.
    QLineEdit* makeNameField(const QString& objectName, const QString& title,
                             const std::function<std::optional<std::size_t>()>& lane);
    void addRow();
    void refresh();

    Session& session_;
    QVBoxLayout* rowColumn_;
    QLabel* notes_;
    QLineEdit* mainName_;
    std::vector<std::shared_ptr<Row>> rows_;
};

}  // namespace hillhop
