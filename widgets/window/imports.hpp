#pragma once

#include <QCoreApplication>

class QWidget;

namespace hillhop {

class Canvas;
class Session;

/// Whether the open kind of scene has ground. If not, the status bar says so.
bool requireGround(Session& session);

/// The File menu's commands that read ground and logs.
struct Imports {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Imports)

public:
    QWidget& window;
    Session& session;
    Canvas& canvas;

    /// Whether a file holds only ground. An SVG that carries a scene is that scene.
    [[nodiscard]] static bool isTerrainFile(const QString& path);
    /// Reads the ground from a table, a drawing or a map. With no path, it asks for one.
    void importTerrain(QString path = {}) const;
    /// Reads a recorded path, as the main run or a ghost. With no file, it asks for one.
    /// From now on, asks before a level that has changed on disk replaces edits to its ground.
    void askBeforeReloads() const;
    void importLog(QString path = {}) const;
    /// Reads a file for which `isTerrainFile` holds. Asks whether a table is ground or a log.
    void importDropped(const QString& path) const;
};

}  // namespace hillhop
