#pragma once

#include <QString>

#include "core/timeline/scene.hpp"

namespace hillhop {

/// Where a scene came from.
struct Origin {
    QString path{};       ///< empty unless it is a scene file
    SharedScene saved{};  ///< as it was opened or last saved

    Text title{};  ///< of the preset, if it is one
};

/// A scene that is being worked on.
struct Draft {
    SharedScene scene;
    Origin origin;

    static Draft fresh(const SharedScene& scene, const QString& path = {}) {
        return {scene, {path, scene}};
    }

    [[nodiscard]] bool isModified() const {
        return scene != origin.saved && *scene != *origin.saved;
    }
    /// Merely having played a scene that has no file is not worth a question.
    [[nodiscard]] bool hasWorkToLose() const {
        if (!origin.path.isEmpty()) return isModified();
        return scene->start() != origin.saved->start() || scene->edits() != origin.saved->edits();
    }
};

}  // namespace hillhop
