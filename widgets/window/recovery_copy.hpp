#pragma once

#include "widgets/session/draft.hpp"

namespace hillhop {

/// One kind of scene's unsaved work on disk, with the name of the file that it came from.
class RecoveryCopy {
public:
    /// `stem` is the path that all copies of one session begin with.
    RecoveryCopy(const QString& stem, const SceneKind& kind);

    [[nodiscard]] bool exists() const;
    /// The name of its file if it has one, and otherwise the title of its kind.
    [[nodiscard]] QString title() const;
    // These two throw an Error if they cannot.
    [[nodiscard]] Draft read() const;
    void write(const Draft& draft) const;
    void remove() const;

private:
    [[nodiscard]] QString originPath() const;

    const SceneKind* kind_;
    QString sceneFile_;
    QString originFile_;
};

}  // namespace hillhop
