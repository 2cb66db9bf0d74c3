#include "widgets/dialogs/level_import_dialog.hpp"

#include <QComboBox>
#include <map>

#include "core/base/words.hpp"
#include "core/io/text_file.hpp"
#include "levels/level_file.hpp"
#include "widgets/render/words.hpp"
#include "widgets/session/path_editor.hpp"

namespace hillhop {

namespace {

/// Switches to a model that can run on this ground, if the current model cannot.
void suitModel(const SceneKind& kind, Values& values, std::vector<Text>& notes) {
    Scene scene(kind);
    scene.setStart(values);
    const ModelSpec& model = *scene.model();
    if (model.objection == nullptr || !model.objection(values)) return;
    const std::size_t able = ableModelOf(scene).value();
    values.set(kind.model(), static_cast<double>(able));
    notes.push_back(Text::tr("%1 cannot ride paths, so the model becomes %2")
                        .arg(model.label)
                        .arg(kind.models[able]->label));
}

}  // namespace

LevelImportDialog::LevelImportDialog(const std::filesystem::path& path, Scene scene,
                                     QWidget* parent)
    : ImportDialog(path, std::move(scene), TableAxesForm::Subject::Level, parent),
      layer_(addChoice("levelLayer", tr("Layer"))) {
    layer_->addItem(tr("All that is visible"));
    layer_->setMaxVisibleItems(20);
    connect(layer_, &QComboBox::activated, this, &LevelImportDialog::refresh);
    refresh();
}

ImportDialog::Reader LevelImportDialog::reader() {
    std::optional<std::string> layer;
    if (layer_->currentIndex() > 0) layer = layer_->currentData().toString().toStdString();
    return [this, layer](const Request& request, Reading& reading) {
        const std::unique_ptr<const levels::Level> level =
            levels::parseLevel(readFile(request.path));
        reading.showChoices = [this, layers = level->layers()] { listLayers(layers); };
        const levels::LevelGround taken =
            levels::groundOf(*level, {layer, request.axes, reading.isFitted});
        reading.notes = {Text::tr("Shapes: %1").arg(static_cast<double>(taken.paths.size()))};
        reading.notes.insert(reading.notes.end(), taken.notes.begin(), taken.notes.end());

        const GroundTable& ground = request.scene.kind().ground.value();
        reading.values = request.scene.start();
        ground.usePaths(reading.values, taken.paths);
        if (reading.isFitted || ground.noteStrayStart(reading.values)) {
            ground.startAtLeftEnd(reading.values);
            reading.notes.push_back(Text::tr("the ball starts above the left end"));
        }
        suitModel(request.scene.kind(), reading.values, reading.notes);
    };
}

void LevelImportDialog::listLayers(const std::vector<levels::Layer>& layers) {
    constexpr std::size_t kMostListed = 1000;
    if (layer_->count() > 1) return;
    std::map<std::string_view, int> bearers;
    for (const levels::Layer& layer : layers) ++bearers[layer.name];
    for (const levels::Layer& layer :
         std::span(layers).first(std::min(layers.size(), kMostListed))) {
        QString text = QString(qsizetype{4} * layer.depth, ' ') + toQString(excerpt(layer.title()));
        if (layer.hasTiles) text = tr("%1 (tiles)").arg(text);
        if (!layer.isVisible) text = tr("%1 (hidden)").arg(text);
        const bool needsId = bearers[layer.name] > 1 && !layer.id.empty();
        layer_->addItem(text, toQString(needsId ? layer.id : layer.title()));
    }
}

}  // namespace hillhop
