#include "widgets/dialogs/import_dialog.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

#include "core/base/errors.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/render/scene_figure.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr QSize kGroundPreviewSize(560, 260);

}  // namespace

struct ImportDialog::Preview : Reading {
    Rect bounds{};
    QImage picture{};  ///< null if the file is refused
};

ImportDialog::ImportDialog(const std::filesystem::path& path, Scene scene,
                           TableAxesForm::Subject subject, QWidget* parent)
    : QDialog(parent),
      path_(path),
      given_(std::move(scene)),
      top_(new QHBoxLayout),
      form_(new QFormLayout),
      axes_(*form_, subject, Units::of(given_.start(), UnitSystem::Pixels),
            [this](const QString& refusal) {
                refusal.isEmpty() ? refresh() : notes_->setText(refusal);
            }),
      fit_(new QCheckBox(tr("Fit it to 4,000 px, and start at its left end"))),
      picture_(paragraph()),
      notes_(paragraph()),
      background_([this](const Text& problem) { refuse(shown(problem)); }) {
    const bool isLog = subject == TableAxesForm::Subject::Log;
    setWindowTitle((isLog ? tr("Import a Log") : tr("Import Terrain")) + " — " +
                   toQString(path.filename().string()));
    fit_->setObjectName("tableFit");
    form_->addRow(fit_);
    form_->setRowVisible(fit_, !isLog);
    picture_->setMinimumSize(kGroundPreviewSize);
    picture_->setAlignment(Qt::AlignCenter);
    notes_->setObjectName("tableNotes");
    notes_->setMinimumHeight(3 * fontMetrics().height());
    notes_->setAlignment(Qt::AlignTop);
    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("tableImport");

    auto* column = new QVBoxLayout(this);
    top_->addWidget(picture_, 1);
    column->addLayout(top_, 1);
    column->addWidget(notes_);
    column->addLayout(form_);
    column->addWidget(buttons);
    // Import is disabled at first, and Enter must not fall to Cancel.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    import_->setDefault(true);

    connect(fit_, &QCheckBox::clicked, this, [this] {
        fitIsChosen_ = true;
        refresh();
    });
}

void ImportDialog::addBeside(QWidget* list) {
    constexpr QSize kListSize(340, 400);
    list->setMinimumSize(kListSize);
    picture_->setMinimumHeight(kListSize.height());
    top_->addWidget(list);
}

QComboBox* ImportDialog::addChoice(const char* name, const QString& label) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addRow(label, box);
    return box;
}

void ImportDialog::addRow(const QString& label, QWidget* field) {
    form_->insertRow(choices_, label, field);
    if (choices_++ == 0) field->setFocus();
    QWidget* previous = nullptr;
    for (int row = 0; row < form_->rowCount(); ++row) {
        QWidget* widget = form_->itemAt(row, QFormLayout::FieldRole)->widget();
        QList<QWidget*> stops{widget};
        if (widget->focusPolicy() == Qt::NoFocus)
            stops = widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        for (QWidget* stop : stops) {
            if (stop->focusPolicy() == Qt::NoFocus) continue;
            if (previous != nullptr) setTabOrder(previous, stop);
            previous = stop;
        }
    }
}

ImportDialog::Preview ImportDialog::makePreview(const Reader& read, const Request& request) {
    Preview preview;
    preview.isFitted = request.fit.value_or(false);
    try {
        read(request, preview);
        auto scene = std::make_shared<Scene>(request.scene.withoutAnnotations());
        scene->setStart(preview.values);
        if (preview.log) scene->setLog(*preview.log);
        scene->validate();
        Shot shot{
            .moment = std::make_shared<const Moment>(Moment{Playhead(SharedScene(scene)), {}, {}}),
            .view = {.withInset = false, .withLegend = false},
            .theme = request.theme};
        preview.bounds = shot.explainer()->body(1).bounds();
        if (preview.path.empty()) {
            preview.bounds.cover(
                request.scene.kind().ground.value().bounds(preview.values).value());
        } else {
            const Vec2 body = preview.bounds.size();
            for (const Vec2 place : preview.path) preview.bounds.cover(Rect::around(place, body));
            shot.strobe.add(Role::Trail, shape::Line{preview.path});
        }
        preview.bounds = preview.bounds.grown(0.04 * length(preview.bounds.size()));
        preview.picture = sceneFigure(shot, View::fitting(preview.bounds, QRectF({}, request.size)))
                              .toImage(request.size * request.pixelRatio);
        preview.picture.setDevicePixelRatio(request.pixelRatio);
    } catch (const InputError& error) {
        // Keep the partial result: another choice of column or layer may succeed.
        preview.notes = {error.message()};
    }
    return preview;
}

bool ImportDialog::isFitted() const {
    return fit_->isChecked();
}

ImportDialog::Request ImportDialog::request() const {
    return {path_,
            given_,
            axes_.axes(),
            fitIsChosen_ ? std::optional(fit_->isChecked()) : std::nullopt,
            Theme::of(palette()),
            picture_->minimumSize(),
            devicePixelRatioF()};
}

void ImportDialog::refresh() {
    import_->setEnabled(false);
    background_.start([this, request = request(), read = reader()](Job& /*job*/) -> Delivery {
        return [this, preview = makePreview(read, request)] { display(preview); };
    });
}

void ImportDialog::display(const Preview& preview) {
    preview.showChoices();
    fit_->setChecked(preview.isFitted);
    axes_.setScaleEnabled(!preview.isFitted);

    QStringList notes;
    for (const Text& note : preview.notes) notes.append(shownWithLabels(note, given_.schema()));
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
