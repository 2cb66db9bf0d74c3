#include "widgets/dialogs/preset_gallery.hpp"

#include <QGridLayout>
#include <QMenu>
#include <QScreen>
#include <QToolButton>

#include "widgets/controls/forms.hpp"
#include "widgets/export/figure_renderer.hpp"
#include "widgets/render/charts/sweep_map.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr QSize kTileSize(200, 112);
constexpr int kTilesInARow = 4;

/// A coarse map, with no axes.
QImage mapPicture(const Preset& preset, QSize pixels, const Theme& theme, const StopToken& stop) {
    constexpr RunIndex kCells = 19;
    constexpr FrameIndex kFrames = 130;
    const SharedScene scene = preset.viewed().scene;
    std::vector<SweepAxis> axes;
    for (const auto& [key, range] : preset.map->axes)
        axes.push_back({scene->schema().address(key), range, kCells});
    const Sweep sweep(scene, std::move(axes), {kFrames});
    SweepMap map(sweep, indexOfName(preset.map->field, keysOf(scene->kind().summary)));
    for (RunIndex run = 0; run < sweep.size(); ++run)
        map.fill(map.tileOf(run), sweep.summaryAt(run, stop));
    return map.cellImage(theme).scaled(pixels);
}

/// A thumbnail, laid out at twice the tile's size so that its lines come out thin.
QImage scenePicture(const Preset& preset, FrameIndex frame, QSize pixels, const Theme& theme) {
    ViewedScene viewed = preset.viewed();
    viewed.scene = std::make_shared<const Scene>(viewed.scene->withoutAnnotations());
    viewed.view.frame = frame;
    viewed.view.withInset = viewed.view.withLegend = false;
    return FigureRenderer(viewed, {.size = 2 * kTileSize, .look = theme.look()})
        .still()
        .toImage(pixels);
}

}  // namespace

PresetGallery::PresetGallery(QWidget* parent)
    : QDialog(parent), background_([this](const Text& problem) { setToolTip(shown(problem)); }) {
    setWindowTitle(tr("Presets"));
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 8, 4);
    std::vector<Tile> tiles;
    for (const PresetGroup& group : presetGroups()) {
        auto* heading = new QLabel(shown(group.title));
        QFont bold = heading->font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setMargin(4);
        auto* grid = new QGridLayout;
        grid->setSpacing(2);
        grid->setColumnStretch(kTilesInARow, 1);
        column->addWidget(heading);
        column->addLayout(grid);
        for (const auto& [key, frame] : group.members) {
            const Preset& preset = *findPreset(key);
            tiles.push_back({&preset, frame, makeButton(preset)});
            grid->addWidget(tiles.back().button, grid->count() / kTilesInARow,
                            grid->count() % kTilesInARow);
        }
    }

    QVBoxLayout* whole = columnIn(this, 6, 6);
    whole->addWidget(scrolling(content), 1);
    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    QPushButton* all = buttons->addButton(tr("All Presets"), QDialogButtonBox::ResetRole);
    all->setMenu(new QMenu(all));
    listAll(*all->menu(), [this](const Preset& preset) {
        chosen_ = &preset;
        accept();
    });
    whole->addWidget(buttons);
    tiles.front().button->setFocus();
    resize(sizeHint().width(), std::min(720, screen()->availableSize().height() - 60));
    drawPictures(tiles);
}

void PresetGallery::listAll(QMenu& menu, const std::function<void(const Preset&)>& open) {
    menu.setToolTipsVisible(true);
    for (const Preset& preset : presets()) {
        QAction* action =
            menu.addAction(shown(preset.title), &menu, [open, &preset] { open(preset); });
        action->setObjectName("preset " + toQString(preset.key));
        action->setToolTip(asRichText(shown(preset.about)));
    }
}

QToolButton* PresetGallery::makeButton(const Preset& preset) {
    auto* button = new QToolButton;
    button->setObjectName("preset:" + toQString(preset.key));
    button->setText(
        fontMetrics().elidedText(shown(preset.title), Qt::ElideRight, kTileSize.width()));
    button->setToolTip(asRichText(shown(preset.title) + "\n" + shown(preset.about) + "\nhillhop " +
                                  toQString(preset.key)));
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setAutoRaise(true);
    button->setIconSize(kTileSize);
    QPixmap blank(kTileSize);
    blank.fill(Theme::of(palette()).skyTop());
    button->setIcon(blank);
    button->setFixedWidth(kTileSize.width() + 14);
    connect(button, &QToolButton::clicked, this, [this, &preset] {
        chosen_ = &preset;
        accept();
    });
    return button;
}

void PresetGallery::drawPictures(const std::vector<Tile>& tiles) {
    background_.start([tiles, ratio = devicePixelRatioF(), theme = Theme::of(palette())](Job& job) {
        for (const Tile& tile : tiles) {
            if (job.isCancelled()) break;
            const QSize pixels = kTileSize * ratio;
            QImage image = tile.preset->map
                               ? mapPicture(*tile.preset, pixels, theme, job.stopToken())
                               : scenePicture(*tile.preset, tile.frame, pixels, theme);
            image.setDevicePixelRatio(ratio);
            job.deliver(
                [button = tile.button, image] { button->setIcon(QPixmap::fromImage(image)); });
        }
        return Delivery();
    });
}

}  // namespace hillhop
