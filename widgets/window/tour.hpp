#pragma once

#include <QFrame>

#include "widgets/session/session.hpp"
class QLabel;
class QPushButton;

namespace hillhop {

class SceneFiles;

/// A bar above the canvas that has the user do the main job, one task at a time. It ends on the
/// scene that they have made.
class Tour : public QFrame {
    Q_OBJECT

public:
    Tour(Session& session, SceneFiles& files, QWidget* parent = nullptr);

    /// Shows the offer, if it has never been answered.
    void offerOnce();
    void begin();

private:
    enum class Task { DragSlider, Dive, StepByPhase, SavePicture, Done };

    void start(Task task);
    void next();
    /// Goes on if the user has done the task.
    void watchUser();
    [[nodiscard]] bool isDone() const;
    [[nodiscard]] QString instruction() const;
    /// Pauses just before the next frame that has a correction.
    void pauseBeforeCorrection();
    void end();

    Session& session_;
    SceneFiles& files_;
    QLabel* text_;
    QPushButton* next_;
    QPushButton* close_;
    std::optional<Task> task_;  ///< none while it is only offered
    SharedScene atTaskStart_;
};

}  // namespace hillhop
