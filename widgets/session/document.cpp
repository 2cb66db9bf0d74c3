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
        std::optional<Origin> origin{};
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
        document_.draft_ = {side.scene, side.origin.value_or(document_.draft_.origin)};
        emit document_.sceneChanged(side.frame);
    }

    Document& document_;
    Side before_;
    Side after_;
    Gesture gesture_;
};

Document::Document(Scene scene)
    : draft_(Draft::fresh(std::make_shared<const Scene>(std::move(scene)))) {
    constexpr int kMostSteps = 500;
    work_.setUndoLimit(kMostSteps);
    history_.setActiveStack(&work_);
}

bool Document::change(const QString& title, const Mutation& mutate, Gesture gesture) {
    auto next = std::make_shared<Scene>(*draft_.scene);
    try {
        mutate(*next);
        next->validate();
    } catch (const InputError& error) {
        emit refused(shown(error.message()));
        return false;
    }
    if (*next != *draft_.scene)
        history_.activeStack()->push(new Command(*this, title, {draft_.scene}, {next}, gesture));
    return true;
}

void Document::replace(const QString& title, Scene scene, FrameIndex leftAt) {
    if (scene == *draft_.scene) {
        emit sceneChanged(0);
        return;
    }
    scene.validate();
    history_.activeStack()->push(new Command(*this, title, {draft_.scene, leftAt},
                                             {std::make_shared<const Scene>(std::move(scene)), 0},
                                             Gesture::None));
}

void Document::open(const QString& title, const Draft& draft, FrameIndex leftAt) {
    draft.scene->validate();
    history_.activeStack()->push(new Command(*this, title, {draft_.scene, leftAt, draft_.origin},
                                             {draft.scene, 0, draft.origin}, Gesture::None));
}

void Document::endExcursion() {
    excursion_.setIndex(0);
    excursion_.clear();
    history_.setActiveStack(&work_);
}

bool Document::allows(const Mutation& mutate) const {
    Scene trial = *draft_.scene;
    try {
        mutate(trial);
        trial.validate();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

void Document::setOrigin(const Origin& origin) {
    draft_.origin = origin;
    emit originChanged();
}

}  // namespace hillhop
