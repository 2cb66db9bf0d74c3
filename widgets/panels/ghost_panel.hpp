#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

class QLabel;
class QVBoxLayout;

namespace hillhop {

/// Chooses the ghosts, and says where each parts from the main run.
class GhostPanel : public QWidget {
    Q_OBJECT

public:
    explicit GhostPanel(Session& session, QWidget* parent = nullptr);

    /// Adds a ghost of the true path, from the body's place and velocity in the frame on view.
    static void startTruePath(Session& session);
    static bool hasTruePath(const SceneKind& kind) {
        return std::ranges::any_of(kind.models, &ModelSpec::isTruePath);
    }

private:
    struct Row;

    QWidget* makeThreshold();
    /// Every model, and then the pinned runs.
    [[nodiscard]] std::vector<Ghost> candidates() const;
    void addRow();
    void refresh();

    Session& session_;
    QVBoxLayout* rowColumn_;
    QLabel* notes_;
    std::vector<std::shared_ptr<Row>> rows_;
};

}  // namespace hillhop
