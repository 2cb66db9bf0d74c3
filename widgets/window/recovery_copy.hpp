#pragma once

#include "core/sim/timeline/view_state.hpp"
#include "widgets/session/draft.hpp"

namespace hillhop {

/// All that a save would hold, and where it would go.
struct UnsavedWork {
    ViewedScene viewed;
    Origin origin;
};

/// One kind of scene's unsaved work on disk, with the name of the file that it came from.
class RecoveryCopy {
public:
    /// `stem` is the path that all copies of one session begin with.
    RecoveryCopy(const QString& stem, const SceneKind& kind);

    [[nodiscard]] bool exists() const;
    /// The name of its file if it has one, and otherwise the title of its kind.
    [[nodiscard]] QString title() const;
    // `read` and `write` throw an Error on failure.
    [[nodiscard]] UnsavedWork read() const;
    void write(const UnsavedWork& work) const;
    void remove() const;

private:
    /// The saved origin, with only `path` and `digest` filled in.
    [[nodiscard]] Origin storedOrigin() const;

    const SceneKind* kind_;
    QString sceneFile_;
    QString originFile_;
};

}  // namespace hillhop
