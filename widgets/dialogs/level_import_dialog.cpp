#include "widgets/dialogs/level_import_dialog.hpp"

#include <QHeaderView>
#include <QTreeWidget>
#include <map>
#include <ranges>

#include "core/base/words.hpp"
#include "core/io/levels/level_file.hpp"
#include "core/io/levels/level_scene.hpp"
#include "widgets/controls/choice_box.hpp"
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
      list_(new QTreeWidget) {
    list_->setObjectName("levelGroups");
    list_->setHeaderLabels({tr("Layer, class or name"), tr("Shapes"), tr("Role")});
    list_->setRootIsDecorated(false);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    addBeside(list_);
    refresh();
}

ImportDialog::Reader LevelImportDialog::reader() {
    return [this, choices = choices_](const Request& request, Reading& reading) {
        const levels::TakenLevel level =
            takeLevel(levels::loadLevel(request.path), {choices, request.axes, reading.isFitted});
        reading.showChoices = [this, groups = level.groups] { listGroups(groups); };
        reading.values = request.scene.start();
        reading.notes = level.notes;
        std::ranges::copy(useLevel(reading.values, level, {.mustMove = reading.isFitted}),
                          std::back_inserter(reading.notes));
        suitModel(request.scene.kind(), reading.values, reading.notes);
    };
}

GroundReader LevelImportDialog::groundReader() const {
    return levelReader(request().path, {choices_, request().axes, isFitted()});
}

QComboBox* LevelImportDialog::makeRoleChoice(const std::string& group) {
    auto* box = new ChoiceBox;
    box->setOptions(levels::roleOptions());
    box->setObjectName("role:" + toQString(group));
    box->setAccessibleName(tr("Role of %1").arg(toQString(excerpt(group))));
    connect(box, &QComboBox::activated, this, [this, group](int role) {
        choices_.roles.emplace_back(group, static_cast<levels::ShapeRole>(role));
        refresh();
    });
    return box;
}

void LevelImportDialog::listGroups(const std::vector<levels::ShapeGroup>& groups) {
    constexpr std::size_t kMostListed = 200;
    // A name may have several roles, and shows the first.
    std::map<std::string, levels::ShapeGroup> byName;
    for (const levels::ShapeGroup& group : groups) {
        const auto [known, isNew] = byName.try_emplace(group.name, group);
        if (!isNew) known->second.count += group.count;
        if (rows_.size() == kMostListed ||
            std::ranges::count(rows_ | std::views::keys, group.name) > 0)
            continue;
        auto* item = new QTreeWidgetItem(
            list_,
            {group.name.empty() ? tr("(unnamed)") : printable(toQString(excerpt(group.name)))});
        list_->setItemWidget(item, 2,
                             rows_.emplace_back(group.name, makeRoleChoice(group.name)).second);
    }
    int row = 0;
    for (const auto& [name, box] : rows_) {
        QTreeWidgetItem* item = list_->topLevelItem(row++);
        const auto group = byName.find(name);
        item->setHidden(group == byName.end());
        if (group == byName.end()) continue;
        item->setText(1, QString::number(group->second.count));
        box->setCurrentIndex(static_cast<int>(group->second.role));
    }
}

}  // namespace hillhop
