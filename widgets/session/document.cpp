#include "widgets/session/document.hpp"

#include "core/text/errors.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

/// Scenes share their large lists, so a command simply keeps the whole of both.
class Document::Command final : public QUndoCommand {
public:
    struct Side {
        SharedScene scene;
        std::optional<FrameIndex> frame{};
        std::optional<QString> path{};
    };

    Command(Document& document, const QString& title, Side before, Side after, Gesture gesture)
        : QUndoCommand(title),
          document_(document),
          before_(std::move(before)),
          after_(std::move(after)),
          gesture_(gesture) {}

    void undo() override { show(before_); }
    void redo() override { show(after_); }

    [[nodiscard]] int id() const override {
        return gesture_ == Gesture::None ? -1 : static_cast<int>(gesture_);
    }

    bool mergeWith(const QUndoCommand* next) override {
        after_ = dynamic_cast<const Command&>(*next).after_;
        setObsolete(*before_.scene == *after_.scene);
        return true;
    }

private:
    void show(const Side& side) {
        document_.scene_ = side.scene;
        if (side.path) document_.path_ = *side.path;
        emit document_.sceneChanged(side.frame);
        if (side.path) emit document_.pathChanged();
    }

    Document& document_;
    Side before_;
    Side after_;
    Gesture gesture_;
};

Document::Document(Scene scene) : scene_(std::make_shared<const Scene>(std::move(scene))) {
    constexpr int kMostSteps = 500;
    undoStack_.setUndoLimit(kMostSteps);
}

bool Document::change(const QString& title, const Mutation& mutate, Gesture gesture) {
    auto next = std::make_shared<Scene>(*scene_);
    try {
        mutate(*next);
        next->validate();
    } catch (const InputError& error) {
        emit refused(shown(error.message()));
        return false;
    }
    if (*next != *scene_) undoStack_.push(new Command(*this, title, {scene_}, {next}, gesture));
    return true;
}

void Document::replace(const QString& title, Scene scene, const QString& path, FrameIndex leftAt) {
    if (scene == *scene_ && path == path_) {
        emit sceneChanged(0);
        return;
    }
    scene.validate();
    const auto next = std::make_shared<const Scene>(std::move(scene));
    const bool moves = path != path_;
    undoStack_.push(
        new Command(*this, title, {scene_, leftAt, moves ? std::optional(path_) : std::nullopt},
                    {next, 0, moves ? std::optional(path) : std::nullopt}, Gesture::None));
}

bool Document::allows(const Mutation& mutate) const {
    Scene trial = *scene_;
    try {
        mutate(trial);
        trial.validate();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

void Document::markSaved(const QString& path) {
    path_ = path;
    undoStack_.setClean();
    emit pathChanged();
}

}  // namespace hillhop
