#include "widgets/session/document.hpp"

#include "core/base/errors.hpp"
#include "core/io/scenes/catalog.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

namespace {

/// `scene` with `log` in place of `former`, if it has that.
SharedScene withLog(const SharedScene& scene, const Log& former, const Log& log) {
    if (scene->log() != former) return scene;
    auto renewed = std::make_shared<Scene>(*scene);
    renewed->setLog(log);
    return renewed;
}

}  // namespace

/// An undo step. Scenes share their large lists, so it simply keeps both scenes whole.
class Document::Command final : public QUndoCommand {
public:
    struct Side {
        SharedScene scene;
        Context context{};
    };

    Command(Document& document, const QString& title, Side before, Side after, Gesture gesture)
        : QUndoCommand(title),
          document_(document),
          before_(std::move(before)),
          after_(std::move(after)),
          gesture_(gesture) {}

    [[nodiscard]] const SharedScene& before() const { return before_.scene; }

    /// The stack hands out only constant commands, hence the mutable sides.
    void renewLog(const Log& former, const Log& log) const {
        for (Side* side : {&before_, &after_}) side->scene = withLog(side->scene, former, log);
    }

    void undo() override { go(after_, before_); }
    void redo() override { go(before_, after_); }

    [[nodiscard]] int id() const override {
        return gesture_ == Gesture::None ? -1 : static_cast<int>(gesture_);
    }

    bool mergeWith(const QUndoCommand* next) override {
        after_ = dynamic_cast<const Command&>(*next).after_;
        setObsolete(*before_.scene == *after_.scene);
        return true;
    }

private:
    /// Saves the ghosts for the way back, since a scene drops ghosts that cannot run beside it.
    void go(Side& left, const Side& side) {
        const std::optional<Origin>& origin = side.context.origin;
        left.context.ghosts = document_.view_().ghosts;
        if (origin) {
            left.context.origin = document_.draft().origin;
            left.context.view = document_.view_();
        }
        // A terrain index takes several times its ground's memory, too much for each undo step.
        document_.scene()->start().forgetDerivedBeside(side.scene->start());
        document_.open_ = side.scene->kind().key;
        Draft& draft = document_.drafts_.at(document_.open_);
        draft = {side.scene, origin.value_or(draft.origin)};
        document_.listener_(origin ? Change::Scene | Change::Origin : Change::Scene, side.context);
    }

    Document& document_;
    mutable Side before_;
    mutable Side after_;
    Gesture gesture_;
};

Document::Document(Scene scene, Messages& messages, Listener listener, ViewSource view)
    : messages_(messages),
      listener_(std::move(listener)),
      view_(std::move(view)),
      open_(scene.kind().key) {
    for (const SceneKind* kind : sceneKinds())
        drafts_[kind->key] = Draft::fresh(std::make_shared<const Scene>(*kind));
    drafts_[open_] = Draft::fresh(std::make_shared<const Scene>(std::move(scene)));
    constexpr int kMostSteps = 500;
    history_.setUndoLimit(kMostSteps);
}

SharedScene Document::mutated(const Mutation& mutate) {
    auto next = std::make_shared<Scene>(*draft().scene);
    try {
        mutate(*next);
        next->validate();
    } catch (const InputError& error) {
        const Units units = view_().unitsOf(*draft().scene);
        messages_.refuse(shownWithLabels(error.message().in(units), next->schema()));
        return nullptr;
    }
    return next;
}

bool Document::change(const QString& title, const Mutation& mutate, Gesture gesture) {
    const SharedScene next = mutated(mutate);
    if (next && *next != *draft().scene)
        history_.push(new Command(*this, title, {draft().scene}, {next}, gesture));
    return next != nullptr;
}

bool Document::change(const QString& title, const Mutation& mutate, std::vector<Ghost> ghosts) {
    if (ghosts.size() > kMostGhosts) {
        messages_.refuse(tr("There can be at most %1 ghosts.").arg(kMostGhosts));
        return false;
    }
    const SharedScene next = mutated(mutate);
    if (!next) return false;
    const bool isSame = *next == *scene();
    if (!isSame || ghosts != view_().ghosts)
        history_.push(new Command(*this, title, {scene()},
                                  {isSame ? scene() : next, {.ghosts = std::move(ghosts)}},
                                  Gesture::None));
    return true;
}

void Document::revert(Gesture gesture) {
    const auto* last = dynamic_cast<const Command*>(history_.command(history_.index() - 1));
    // The reverse command merges with the gesture's, and the two cancel out.
    if (last != nullptr && last->id() == static_cast<int>(gesture))
        history_.push(new Command(*this, {}, {draft().scene}, {last->before()}, gesture));
}

void Document::replace(const QString& title, Scene scene, FrameIndex leftAt) {
    if (scene == *draft().scene) {
        listener_(Change::Scene, {0});
        return;
    }
    scene.validate();
    history_.push(new Command(*this, title, {draft().scene, {leftAt}},
                              {std::make_shared<const Scene>(std::move(scene)), {0}},
                              Gesture::None));
}

void Document::open(const QString& title, const Draft& opened, FrameIndex leftAt,
                    FrameIndex frame) {
    opened.scene->validate();
    history_.push(new Command(*this, title, {draft().scene, {leftAt}},
                              {opened.scene, {frame, opened.origin}}, Gesture::None));
}

void Document::amend(SharedScene scene) {
    drafts_.at(open_).scene = std::move(scene);
    listener_(Change::Scene, {});
}

void Document::renewLog(const Log& log) {
    const Log former = scene()->log();
    if (former.rows.empty() || log.rows.empty()) return;
    for (int step = 0; step < history_.count(); ++step)
        dynamic_cast<const Command&>(*history_.command(step)).renewLog(former, log);
    amend(withLog(scene(), former, log));
}

bool Document::allows(const Mutation& mutate) const {
    Scene trial = *draft().scene;
    try {
        mutate(trial);
        trial.validate();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

void Document::setOrigin(const Origin& origin) {
    drafts_.at(open_).origin = origin;
    listener_(Change::Origin, {});
}

}  // namespace hillhop
