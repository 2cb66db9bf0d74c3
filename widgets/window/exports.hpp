#pragma once

#include <QCoreApplication>

#include "core/io/terrain_table.hpp"

class QWidget;

namespace hillhop {

class Canvas;
class Session;

/// Pictures and tables, into and out of the window.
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
    /// Whether a file holds only ground. An SVG that carries a scene is that scene.
    [[nodiscard]] static bool isTerrainFile(const QString& path);
    /// Reads the ground from a table, a drawing or a map. With no path, it asks for one.
    void importTerrain(QString path = {}) const;
    /// Reads a recorded path, as the main run or a ghost. With no file, it asks for one.
    void importLog(QString path = {}) const;
    /// Reads a file for which `isTerrainFile` holds. A table may be a log too, so it asks.
    void importDropped(const QString& path) const;

private:
    [[nodiscard]] QString suggestion(const QString& suffix) const;
    [[nodiscard]] std::optional<TableAxes> askForAxes(const QString& title) const;
    [[nodiscard]] bool hasGround() const;
    /// What the run has crossed, and the view around it. Endless ground is cut to that.
    [[nodiscard]] Interval stretchSeen() const;
    /// Asks for a file, calls `write` with it, and tells the user how that went.
    void writeFile(const QString& title, const QString& name,
                   const std::function<void(const QString&)>& write) const;
};

}  // namespace hillhop
