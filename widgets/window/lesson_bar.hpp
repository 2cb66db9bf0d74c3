#pragma once

#include <QFrame>
#include <functional>

class QLabel;
class QPushButton;

namespace hillhop {

class Session;

/// A bar above the canvas that leads through the notes of a lesson, which is any scene with a note
/// that pauses. On a first run it offers the tour.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    explicit LessonBar(Session& session);

    /// Offers the tour, unless the user has answered that offer before.
    void offerTourOnce();

signals:
    void tourWanted();

private:
    void endOffer();
    void display();

    Session& session_;
    QLabel* progress_;
    QWidget* offer_;
    QWidget* steps_;
    QPushButton* previous_ = nullptr;
    QPushButton* next_ = nullptr;
    QPushButton* play_ = nullptr;
    bool isOffering_ = false;
};

}  // namespace hillhop
