#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "core/io/scenes/presets.hpp"
#include "widgets/session/background.hpp"

class QMenu;
class QToolButton;

namespace hillhop {

/// The main presets as pictures, grouped by purpose. The pictures are drawn while it is open.
class PresetGallery : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::PresetGallery)

public:
    explicit PresetGallery(QWidget* parent);

    /// Adds an item for every preset, also those that have no tile.
    static void listAll(QMenu& menu, const std::function<void(const Preset&)>& open);

    /// The preset that was clicked, once the dialog is accepted.
    [[nodiscard]] const Preset* chosen() const { return chosen_; }

private:
    struct Tile {
        const Preset* preset;
        FrameIndex frame;
        QToolButton* button;
    };

    QToolButton* makeButton(const Preset& preset);
    void drawPictures(const std::vector<Tile>& tiles);

    const Preset* chosen_ = nullptr;
    Background background_;
};

}  // namespace hillhop
