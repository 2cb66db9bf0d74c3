#include "widgets/dialogs/table_import_dialog.hpp"

#include <QComboBox>

#include "core/io/text_file.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

TableImportDialog::TableImportDialog(const std::filesystem::path& path, Scene scene,
                                     QWidget* parent)
    : ImportDialog(path, std::move(scene), TableAxesForm::Subject::Table, parent),
      columns_{addChoice("tableX", tr("x is column")), addChoice("tableY", tr("y is column"))} {
    for (const QComboBox* box : columns_) {
        connect(box, &QComboBox::activated, this, [this] {
            columnsAreChosen_ = true;
            refresh();
        });
    }
    refresh();
}

TerrainChoices TableImportDialog::choices() const {
    TerrainChoices choices{.axes = request().axes, .fit = isFitted()};
    if (columnsAreChosen_)
        choices.columns = {std::to_string(columns_[0]->currentIndex() + 1),
                           std::to_string(columns_[1]->currentIndex() + 1)};
    return choices;
}

GroundReader TableImportDialog::groundReader() const {
    return tableReader(request().path, choices());
}

ImportDialog::Reader TableImportDialog::reader() {
    return [this, choices = choices()](const Request& request, Reading& reading) {
        const std::string text = decodeText(readFile(request.path));
        const TableLayout layout = sniffLayout(text);
        QStringList names;
        for (std::size_t i = 0; i < layout.width; ++i) names.append(toQString(layout.describe(i)));
        reading.showChoices = [this, names] { listColumns(names, {0, 1}); };
        const auto taken = readGround(text, choices, request, reading).columns;
        reading.showChoices = [this, names, taken] { listColumns(names, taken); };
    };
}

TerrainTable TableImportDialog::readGround(std::string_view text, TerrainChoices choices,
                                           const Request& request, Reading& reading) {
    const GroundTable& ground = request.scene.kind().ground.value();
    choices.axes = request.axes;
    choices.fit = reading.isFitted;
    TerrainTable table = parseTerrainTable(text, choices);
    reading.values = request.scene.start();
    ground.usePoints(reading.values, table.points);
    if (choices.fit) ground.startAtLeftEnd(reading.values);
    const std::optional<Text> stray = ground.noteStrayStart(reading.values);
    if (stray && !request.fit && !choices.fit && table.points.size() > 1) {
        reading.isFitted = true;
        return readGround(text, choices, request, reading);
    }
    reading.notes = {Text::tr("Points: %1").arg(static_cast<double>(table.points.size()))};
    for (const std::optional<Text>& note : {table.columnGuess, stray}) {
        if (note) reading.notes.push_back(*note);
    }
    reading.notes.insert(reading.notes.end(), table.notes.begin(), table.notes.end());
    return table;
}

void TableImportDialog::listColumns(const QStringList& names, std::array<std::size_t, 2> taken) {
    for (std::size_t axis = 0; axis < columns_.size() && !columnsAreChosen_; ++axis) {
        columns_[axis]->clear();
        columns_[axis]->addItems(names);
        columns_[axis]->setCurrentIndex(static_cast<int>(taken[axis]));
    }
}

}  // namespace hillhop
