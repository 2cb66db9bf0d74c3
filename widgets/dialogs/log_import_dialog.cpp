#include "widgets/dialogs/log_import_dialog.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "core/params/units.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr std::size_t kColumnsInRow = 3;
/// The only column that every log has.
constexpr std::size_t kColumnOfY = 2;

std::vector<Text> notesOn(const LogImport& taken) {
    std::vector notes{Text::tr("Frames: %1").arg(static_cast<double>(taken.table.log.rows.size()))};
    if (const Text summary = taken.findings.summary(); !summary.empty()) notes.push_back(summary);
    notes.insert(notes.end(), taken.table.notes.begin(), taken.table.notes.end());
    notes.insert(notes.end(), taken.findings.doubts.begin(), taken.findings.doubts.end());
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

LogImportDialog::LogImportDialog(const std::filesystem::path& path, Scene scene, GivenParams given,
                                 QWidget* parent)
    : ImportDialog(path, std::move(scene), TableAxesForm::Subject::Log, parent),
      givenParams_(std::move(given)) {
    role_ = addChoice("logRole", tr("Show it as"));
    role_->addItems({tr("the main run"), tr("a ghost beside the model")});
    connect(role_, &QComboBox::activated, this, &LogImportDialog::refresh);
    floor_ = addChoice("logFloor", tr("Ground"));
    floor_->addItems({tr("the scene's own"), tr("level, at the log's y = 0"),
                      tr("level, under its lowest bounce or out of its way")});
    connect(floor_, &QComboBox::activated, this, [this] {
        floorIsChosen_ = true;
        refresh();
    });
    addRow(tr("Columns"), makeColumnGrid());
    addRow(tr("Times are"), makeClockRow());
    refresh();
}

bool LogImportDialog::wantsGhost() const {
    return role_->currentIndex() == 1;
}

QWidget* LogImportDialog::makeClockRow() {
    timeUnit_ = new QComboBox;
    timeUnit_->setObjectName("logTime");
    timeUnit_->setAccessibleName(tr("Times are"));
    timeUnit_->addItem(tr("as the table says"));
    timeUnit_->addItem(tr("in seconds"), 1000.0);
    timeUnit_->addItem(tr("in milliseconds"), 1.0);
    timeUnit_->addItem(tr("in microseconds"), 1e-3);
    connect(timeUnit_, &QComboBox::activated, this, &LogImportDialog::refresh);
    rate_ = new QLineEdit;
    rate_->setObjectName("logRate");
    rate_->setAccessibleName(tr("Frames a second"));
    rate_->setPlaceholderText(tr("if it has no times"));
    connect(rate_, &QLineEdit::textEdited, this, &LogImportDialog::refresh);

    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(timeUnit_, 1);
    row->addWidget(new QLabel(rate_->accessibleName()));
    row->addWidget(rate_, 1);
    return widget;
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
        const auto row = static_cast<int>(i / kColumnsInRow);
        const auto column = static_cast<int>(2 * (i % kColumnsInRow));
        grid->addWidget(new QLabel(label), row, column, Qt::AlignRight);
        grid->addWidget(box, row, column + 1);
        grid->setColumnStretch(column + 1, 1);
        connect(box, &QComboBox::activated, this, [this] {
            columnsAreChosen_ = true;
            refresh();
        });
    }
    return widget;
}

ImportDialog::Reader LogImportDialog::reader() {
    LogSource source{.choices = {axesForm().chosenYUp(), axesForm().chosenScale()}};
    for (const QComboBox* box : columns_) {
        if (columnsAreChosen_)
            source.choices.columns.push_back(box->currentData().toString().toStdString());
    }
    if (timeUnit_->currentIndex() > 0)
        source.choices.timeUnit = timeUnit_->currentData().toDouble();
    if (floorIsChosen_) source.floor = static_cast<LogFloor>(floor_->currentIndex());
    const std::string rate = rate_->text().trimmed().replace(',', '.').toStdString();
    return [this, source, rate, given = givenParams_, isGhost = wantsGhost()](
               const Request& request, Reading& reading) mutable {
        source.path = request.path;
        const std::string text = readLogText(request.path);
        refuseEmptyLog(text);
        const TableLayout layout = sniffLayout(text);
        QStringList names;
        for (std::size_t i = 0; i < std::max(layout.width, layout.names.size()); ++i)
            names.append(toQString(layout.describe(i)));
        // With no header, default to the first three columns, which the user can see and change.
        if (source.choices.columns.empty() && layout.names.empty() && layout.width > 2)
            source.choices.columns = {"1", "2", "3"};
        reading.showChoices = [this, names] { listColumns(names, {0, 1, 2}); };
        if (!rate.empty())
            source.choices.rate = Units().read(rate, Param{.valid = LogChoices::kRates});

        // A ghost goes frame for frame beside the main run.
        if (isGhost) given.insert(request.scene.kind().frameMillis().param);
        LogImport taken(source, parseLogTable(text, source.choicesFor(request.scene, given)),
                        request.scene, given);
        if (isGhost) taken.findings.values.clear();
        Scene scene = request.scene;
        taken.applyTo(scene);
        reading.values = scene.start();
        reading.log = taken.table.log;
        reading.path = outlineOf(taken.table.log);
        reading.notes = notesOn(taken);
        reading.showChoices = [this, names, taken] {
            listColumns(names, taken.table.columns);
            axesForm().show(taken.table.axes);
            floor_->setCurrentIndex(static_cast<int>(taken.floor));
            result_ = taken;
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
        if (i != kColumnOfY) box.addItem(i == 3 || i == 4 ? tr("derived") : tr("none"));
        const int first = box.count();
        for (qsizetype column = 0; column < names.size(); ++column)
            box.addItem(names[column], QString::number(column + 1));
        box.setCurrentIndex(columns[i] ? first + static_cast<int>(*columns[i]) : 0);
    }
}

}  // namespace hillhop
