#include "widgets/window/import_dialog.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include "core/io/text_file.hpp"
#include "core/text/errors.hpp"
#include "widgets/render/shot.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr QSize kGroundPreviewSize(560, 260);

}  // namespace

struct ImportDialog::Request {
    std::filesystem::path path;
    const SceneKind* kind;
    Values values;
    TerrainChoices choices;
    bool fitsIfStray;  ///< the user has not said whether to fit the table
    Theme theme;
    double pixelRatio;
};

struct ImportDialog::Preview {
    TableLayout layout;
    std::array<std::size_t, 2> columns{0, 1};
    bool isFitted = false;
    Values values{};
    Rect bounds{};
    QImage picture{};  ///< null if the table is refused
    std::vector<Text> notes{};
};

ImportDialog::ImportDialog(const std::filesystem::path& path, const SceneKind& kind, Values values,
                           QWidget* parent)
    : QDialog(parent),
      path_(path),
      kind_(kind),
      given_(std::move(values)),
      form_(new QFormLayout),
      columns_{addColumnBox("tableX", tr("x is column")),
               addColumnBox("tableY", tr("y is column"))},
      axes_(*form_,
            [this](const QString& refusal) {
                refusal.isEmpty() ? refresh() : notes_->setText(refusal);
            }),
      fit_(new QCheckBox(tr("Fit it to 4,000 px, and start at its left end"))),
      picture_(new QLabel),
      notes_(new QLabel),
      background_([this](const Text& problem) { refuse(shown(problem)); }) {
    setWindowTitle(tr("Import Terrain") + " — " + toQString(path.filename().string()));
    fit_->setObjectName("tableFit");
    form_->addRow(fit_);
    picture_->setMinimumSize(kGroundPreviewSize);
    picture_->setAlignment(Qt::AlignCenter);
    notes_->setObjectName("tableNotes");
    notes_->setMinimumHeight(3 * fontMetrics().height());
    notes_->setAlignment(Qt::AlignTop);
    for (QLabel* label : {picture_, notes_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("tableImport");

    auto* column = new QVBoxLayout(this);
    column->addWidget(picture_, 1);
    column->addWidget(notes_);
    column->addLayout(form_);
    column->addWidget(buttons);
    // Import is disabled at first, and Enter must not fall to Cancel.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    import_->setDefault(true);
    columns_[0]->setFocus();

    connect(fit_, &QCheckBox::clicked, this, [this] {
        fitIsChosen_ = true;
        refresh();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

QComboBox* ImportDialog::addColumnBox(const char* name, const QString& label) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    form_->addRow(label, box);
    connect(box, &QComboBox::activated, this, [this] {
        columnsAreChosen_ = true;
        refresh();
    });
    return box;
}

ImportDialog::Preview ImportDialog::makePreview(const Request& request) {
    const std::string text = decodeText(readFile(request.path));
    const GroundTable& ground = request.kind->ground.value();
    Preview preview{.layout = sniffLayout(text), .isFitted = request.choices.fit};
    try {
        const TerrainTable table = parseTerrainTable(text, request.choices);
        Values values = request.values;
        ground.usePoints(values, table.points);
        if (request.choices.fit) ground.startAtLeftEnd(values);
        const std::optional<Text> stray = ground.noteStrayStart(values);
        if (stray && request.fitsIfStray && table.points.size() > 1) {
            Request fitted = request;
            fitted.choices.fit = true;
            return makePreview(fitted);
        }
        auto scene = std::make_shared<Scene>(*request.kind);
        scene->setStart(values);
        scene->validate();

        preview.columns = table.columns;
        preview.values = std::move(values);
        preview.notes = {Text::tr("Points: %1").arg(static_cast<double>(table.points.size()))};
        for (const std::optional<Text>& note : {table.columnGuess, stray}) {
            if (note) preview.notes.push_back(*note);
        }
        preview.notes.insert(preview.notes.end(), table.notes.begin(), table.notes.end());

        const Shot shot{
            .moment = std::make_shared<const Moment>(Moment{Playhead(SharedScene(scene)), {}, {}}),
            .view = {.withInset = false, .withLegend = false},
            .theme = request.theme};
        preview.bounds = shot.explainer()->body(1).bounds();
        for (std::size_t i = 0; i < table.points.size(); ++i)
            preview.bounds.include({table.points[i][0], table.points[i][1]});
        preview.bounds = preview.bounds.grown(0.04 * length(preview.bounds.size()));
        preview.picture =
            sceneFigure(shot, View::fitting(preview.bounds, QRectF({}, kGroundPreviewSize)))
                .toImage(kGroundPreviewSize * request.pixelRatio);
        preview.picture.setDevicePixelRatio(request.pixelRatio);
    } catch (const InputError& error) {
        // The columns can still be listed, and others may do better.
        preview.notes = {error.message()};
    }
    return preview;
}

void ImportDialog::refresh() {
    Request request{path_,
                    &kind_,
                    given_,
                    {.axes = axes_.axes(), .fit = fitIsChosen_ && fit_->isChecked()},
                    !fitIsChosen_,
                    Theme::of(palette()),
                    devicePixelRatioF()};
    if (columnsAreChosen_)
        request.choices.columns = {std::to_string(columns_[0]->currentIndex() + 1),
                                   std::to_string(columns_[1]->currentIndex() + 1)};
    import_->setEnabled(false);
    background_.start([this, request](Job& /*job*/) -> Delivery {
        return [this, preview = makePreview(request)] { display(preview); };
    });
}

void ImportDialog::display(const Preview& preview) {
    for (std::size_t axis = 0; axis < columns_.size() && !columnsAreChosen_; ++axis) {
        columns_[axis]->clear();
        for (std::size_t i = 0; i < preview.layout.width; ++i)
            columns_[axis]->addItem(toQString(preview.layout.describe(i)));
        columns_[axis]->setCurrentIndex(static_cast<int>(preview.columns[axis]));
    }
    fit_->setChecked(preview.isFitted);
    axes_.setScaleEnabled(!preview.isFitted);

    QStringList notes;
    for (const Text& note : preview.notes) notes.append(shown(note));
    if (preview.picture.isNull()) {
        refuse(notes.join('\n'));
        return;
    }
    imported_ = preview.values;
    bounds_ = preview.bounds;
    picture_->setPixmap(QPixmap::fromImage(preview.picture));
    notes_->setText(notes.join(" · "));
    import_->setEnabled(true);
}

void ImportDialog::refuse(const QString& reason) {
    picture_->setText(reason);
    notes_->clear();
}

}  // namespace hillhop
