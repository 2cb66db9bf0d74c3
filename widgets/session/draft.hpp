#pragma once

#include <QCryptographicHash>
#include <QFile>
#include <QString>

#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// Where a scene came from.
struct Origin {
    QString path{};           ///< empty unless it is a scene file
    SharedScene saved{};      ///< as it was opened or last saved
    Text title{};             ///< the name of the preset or picture it came from, if any
    SharedScene recording{};  ///< the edited run that `saved` was flattened from, if any
    QByteArray digest{};      ///< the file's hash, as opened or last saved
    GivenParams given{};      ///< by the file, or by flags
};

/// The file's SHA-1 in hex. Empty if the file cannot be read.
inline QByteArray digestOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex()
                                                                 : QByteArray();
}

/// A scene that is being worked on.
struct Draft {
    SharedScene scene;
    Origin origin;

    static Draft fresh(const SharedScene& scene) { return {scene, {.saved = scene}}; }

    [[nodiscard]] bool isModified() const {
        const auto is = [this](const SharedScene& other) {
            return other && (scene == other || *scene == *other);
        };
        return !is(origin.saved) && !is(origin.recording);
    }
    /// Whether to ask before it is discarded. In a scene with no file, holds alone do not count.
    [[nodiscard]] bool hasWorkToLose() const {
        if (!origin.path.isEmpty()) return isModified();
        return scene->start() != origin.saved->start() || scene->edits() != origin.saved->edits() ||
               scene->placements() != origin.saved->placements() ||
               scene->annotations() != origin.saved->annotations();
    }
};

}  // namespace hillhop
