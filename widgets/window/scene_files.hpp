#pragma once

#include <QCoreApplication>
#include <QObject>

#include "widgets/session/session.hpp"

namespace hillhop {

/// Opens and saves the session's scene, asking the user what it must.
class SceneFiles : public QObject {
    Q_DECLARE_TR_FUNCTIONS(hillhop::SceneFiles)

public:
    SceneFiles(Session& session, QWidget* window);

    /// Returns whether the scene of this kind may be replaced, after asking if work would be lost.
    bool confirmDiscard(const SceneKind& kind);
    bool confirmDiscardAll();

    void startAfresh();
    /// Returns false if the user would rather keep their work.
    bool openPreset(const Preset& preset);
    void chooseAndOpen();
    void open(const QString& path);
    static void remember(const QString& path);
    [[nodiscard]] static QStringList recentFiles();
    bool save();
    bool saveAs();

private:
    /// Whether this is the scene's own file, and something else has written to it.
    [[nodiscard]] bool hasChangedOnDisk(const QString& path) const;
    bool chooseAndSave(const QString& suggestion);
    bool saveTo(const QString& path);
    /// The scene as the user wants it saved, or nothing if they cancel.
    std::optional<Scene> chooseWhatToSave();

    Session& session_;
    QWidget* window_;
};

}  // namespace hillhop
