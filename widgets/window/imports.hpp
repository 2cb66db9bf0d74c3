#pragma once

#include <QCoreApplication>
#include <optional>

class QWidget;

namespace hillhop {

class Canvas;
class SceneFiles;
class Session;

/// Brings in any file that Hillhop reads.
struct Imports {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Imports)

public:
    enum class Subject { Scene, Ground, Log, Script };

    QWidget& window;
    Session& session;
    Canvas& canvas;
    SceneFiles& files;

    // With no subject, the file itself says what it is, or else the user does.
    void chooseAndImport(std::optional<Subject> subject = {}) const;
    void importFile(const QString& path, std::optional<Subject> subject = {}) const;

    /// From now on, asks before a level that has changed on disk replaces edits to its ground.
    void askBeforeReloads() const;

private:
    [[nodiscard]] std::optional<Subject> askWhatTableIs() const;
    void importTerrain(const QString& path) const;
    void importLog(const QString& path) const;
};

}  // namespace hillhop
