#pragma once

#include <QCoreApplication>

#include "core/io/tables/terrain_table.hpp"

class QWidget;

namespace hillhop {

class Canvas;
class Session;

/// The File menu's commands that write pictures, tables and scripts.
struct Exports {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Exports)

public:
    QWidget& window;
    Session& session;
    Canvas& canvas;

    void saveScreenshot() const;
    void exportFigure() const;
    void exportFrames() const;
    void exportScript() const;
    void exportTerrain() const;
    void exportDrawing() const;

private:
    [[nodiscard]] QString suggestion(const QString& suffix) const;
    [[nodiscard]] std::optional<TableAxes> askForAxes(const QString& title) const;
    /// The x range of the run and of the view. Endless ground is exported over this range.
    [[nodiscard]] Interval stretchSeen() const;
    /// Asks for a file, calls `write` with it, and tells the user how that went. `remark` follows
    /// the news of a success.
    void writeFile(const QString& title, const QString& name,
                   const std::function<void(const QString&)>& write,
                   const QString& remark = {}) const;
};

}  // namespace hillhop
