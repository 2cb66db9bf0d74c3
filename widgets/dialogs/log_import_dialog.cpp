#include "widgets/dialogs/log_import_dialog.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

#include "core/base/numbers.hpp"
#include "core/io/text_file.hpp"
#include "core/params/units.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

/// The time, x and y. The columns after them may be left out.
constexpr std::size_t kNeededColumns = 3;

std::vector<Text> notesOn(const LogTable& table) {
    std::vector notes{Text::tr("Frames: %1").arg(static_cast<double>(table.log.rows.size()))};
    notes.insert(notes.end(), table.notes.begin(), table.notes.end());
    if (table.ownFrameMillis) {
        notes.push_back(Text::tr("its rows fall between the scene's frames; to give each a frame, "
                                 "first set the frame time to %1 ms")
                            .arg(formatSignificant(*table.ownFrameMillis, 8)));
    }
    return notes;
}

/// The log's positions, thinned out for the preview.
std::vector<Vec2> outlineOf(const Log& log) {
    constexpr FrameIndex kMostPlaces = 2000;
    const FrameIndex stride = log.lastFrame() / kMostPlaces + 1;
    std::vector<Vec2> places;
    places.reserve(kMostPlaces + 1);
    for (FrameIndex frame = 0; frame <= log.lastFrame(); frame += stride)
        places.push_back(log.at(frame).centre);
    return places;
}

}  // namespace

LogImportDialog::LogImportDialog(const std::filesystem::path& path, Scene scene, QWidget* parent)
    : ImportDialog(path, std::move(scene), TableAxesForm::Subject::Log, parent) {
    role_ = addChoice("logRole", tr("Show it as"));
    role_->addItems({tr("the main run"), tr("a ghost beside the model")});
    floor_ = addChoice("logFloor", tr("Ground"));
    floor_->addItems({tr("the scene's own"), tr("level, at the log's y = 0"),
                      tr("level, under its lowest place")});
    connect(floor_, &QComboBox::activated, this, &LogImportDialog::refresh);
    addRow(tr("Columns"), makeColumnGrid());
    refresh();
}

bool LogImportDialog::wantsGhost() const {
    return role_->currentIndex() == 1;
}

LogFloor LogImportDialog::floor() const {
    return static_cast<LogFloor>(floor_->currentIndex());
}

QWidget* LogImportDialog::makeColumnGrid() {
    auto* widget = new QWidget;
    auto* grid = new QGridLayout(widget);
    grid->setContentsMargins({});
    const std::array keys{"time", "x", "y", "vx", "vy", "held"};
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        auto* box = columns_[i] = new QComboBox;
        const QString label = i == 0 ? tr("time") : i == 5 ? tr("button") : QString(keys[i]);
        box->setObjectName(QString("logColumn:") + keys[i]);
        box->setAccessibleName(label);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        const auto row = static_cast<int>(i / kNeededColumns);
        const auto column = static_cast<int>(2 * (i % kNeededColumns));
        grid->addWidget(new QLabel(label), row, column, Qt::AlignRight);
        grid->addWidget(box, row, column + 1);
        grid->setColumnStretch(column + 1, 1);
        connect(box, &QComboBox::activated, this, [this] {
            columnsAreChosen_ = true;
            refresh();
        });
    }
    columns_[0]->setToolTip(tr("In seconds, unless the column is named frame."));
    return widget;
}

ImportDialog::Reader LogImportDialog::reader() {
    std::vector<std::string> chosen;
    for (const QComboBox* box : columns_) {
        if (columnsAreChosen_) chosen.push_back(box->currentData().toString().toStdString());
    }
    return [this, chosen, chosenFloor = floor()](const Request& request, Reading& reading) {
        const std::string text = decodeText(readFile(request.path));
        refuseEmptyLog(text);
        const TableLayout layout = sniffLayout(text);
        QStringList names;
        for (std::size_t i = 0; i < std::max(layout.width, layout.names.size()); ++i)
            names.append(toQString(layout.describe(i)));
        LogChoices choices{request.axes, chosen,
                           request.scene.start().number(request.scene.kind().frameMillis())};
        // With no header, default to the first three columns, which the user can see and change.
        if (chosen.empty() && layout.names.empty()) choices.columns = {"1", "2", "3"};
        reading.showChoices = [this, names] { listColumns(names, {0, 1, 2}); };

        LogTable table = parseLogTable(text, choices);
        table.log.name = logNameOf(request.path);
        Scene scene = request.scene;
        layFloor(scene, table.log, chosenFloor);
        playLog(scene, table.log);
        reading.values = scene.start();
        reading.log = table.log;
        reading.path = outlineOf(table.log);
        reading.notes = notesOn(table);
        if (const std::optional<Text> hint = hintAtPlacing(table.log, scene, request.axes.yUp))
            reading.notes.push_back(*hint);
        reading.showChoices = [this, names, table] {
            listColumns(names, table.columns);
            log_ = table.log;
        };
    };
}

void LogImportDialog::listColumns(const QStringList& names, const LogColumns& taken) {
    if (columnsAreChosen_) return;
    const std::array<std::optional<std::size_t>, 6> columns{taken.time, taken.x,  taken.y,
                                                            taken.vx,   taken.vy, taken.held};
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        QComboBox& box = *columns_[i];
        box.clear();
        if (i >= kNeededColumns) box.addItem(i == 5 ? tr("none") : tr("derived"));
        const int first = box.count();
        for (qsizetype column = 0; column < names.size(); ++column)
            box.addItem(names[column], QString::number(column + 1));
        box.setCurrentIndex(columns[i] ? first + static_cast<int>(*columns[i]) : 0);
    }
}

}  // namespace hillhop
