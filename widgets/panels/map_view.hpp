#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

namespace hillhop {

/// Shows a map as it fills in. A click loads a run; so do the arrows and Enter.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Session& session);

    /// Marks the cell of the open scene.
    void setOpenRun(std::optional<RunIndex> run);

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 320}; }

signals:
    void runChosen(hillhop::RunIndex run);
    void described(const QString& run);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] std::optional<RunIndex> runUnder(QPointF pointer) const;
    [[nodiscard]] SweepMap shownMap() const;
    [[nodiscard]] bool wants(const QKeyEvent& key) const;

    const Session& session_;
    const MapBuilder& builder_;
    std::optional<RunIndex> open_;
    std::optional<RunIndex> cursor_;  ///< the cell that the arrow keys move
};

}  // namespace hillhop
