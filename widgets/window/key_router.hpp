#pragma once

#include <QObject>

#include "widgets/session/player.hpp"

class QKeyEvent;

namespace hillhop {

/// The keys that a shortcut cannot express. ↓ is the game's button wherever the focus is. Space
/// always plays and pauses, so Enter presses the focused button. Escape returns to the canvas.
class KeyRouter : public QObject {
public:
    KeyRouter(Player& player, QWidget* canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void useButton(const QKeyEvent& key);
    bool route(QWidget& target, const QKeyEvent& key);

    Player& player_;
    QWidget* canvas_;
    quint64 releasedAt_ = 0;  ///< the timestamp of the last ↓ release, in ms
};

}  // namespace hillhop
