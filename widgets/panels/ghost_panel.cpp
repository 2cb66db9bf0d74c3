#include "widgets/panels/ghost_panel.hpp"

#include <QCheckBox>
#include <QLineEdit>

#include "widgets/controls/forms.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/controls/number_field.hpp"
#include "widgets/panels/fit_dialog.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

struct GhostPanel::Row {
    QCheckBox* shown = new QCheckBox;
    QLineEdit* name = nullptr;
    QPushButton* divergence = nullptr;
    QPushButton* fit = nullptr;
    Ghost ghost;
    std::optional<FrameIndex> divergesAt;
};

GhostPanel::GhostPanel(Session& session)
    : session_(session),
      rowColumn_(new QVBoxLayout),
      notes_(faintParagraph()),
      mainName_(makeNameField("ghost:main:name", tr("Name of the main run"), [] { return 0; })) {
    QPushButton* truePath = pushButton("truePath:button", tr("Start the True Path from Here"),
                                       [this] { session_.startTruePath(); });
    truePath->setToolTip(
        tr("Adds a ghost of the exact model, which sets off from the ball's place "
           "and velocity in this frame."));

    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 8, 8);
    column->addWidget(
        paragraph(tr("A ghost is a second run, drawn beside this one. Tick a model to run it with "
                     "the same presses, or pin this run before you change a value.")));
    column->addWidget(mainName_);
    column->addLayout(rowColumn_);
    rowColumn_->setSpacing(0);
    column->addWidget(pushButton("pin", tr("Pin This Run"), [this] { session_.pinRun(); }));
    column->addWidget(truePath);
    column->addWidget(makeThreshold());
    column->addWidget(notes_);
    column->addStretch();
    columnIn(this, 0, 0)->addWidget(scrolling(content));
    session.watch(Change::Overview | Change::Display | Change::Ghosts, this, [this] { refresh(); });
    session.watch(Change::Kind, this,
                  [this, truePath] { truePath->setVisible(session_.hasTruePath()); });
}

QLineEdit* GhostPanel::makeNameField(const QString& objectName, const QString& title,
                                     const std::function<std::optional<std::size_t>()>& lane) {
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setAccessibleName(title);
    field->setPlaceholderText(title);
    // A UTF-16 unit takes at most three bytes.
    field->setMaxLength(kLongestRunName / 3);
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        if (const std::optional<std::size_t> named = lane(); named && field->isModified()) {
            field->setModified(false);
            session_.nameLane(*named, field->text().simplified().toStdString());
        }
    });
    return field;
}

QWidget* GhostPanel::makeThreshold() {
    auto* field = new NumberField(Unit::Pixels);
    field->setLimits({.unit = Unit::Pixels, .valid = {0, 1e9}});
    session_.watch(Change::Scene | Change::Display, field,
                   [this, field] { field->setUnits(session_.units()); });
    field->setObjectName("divergenceDistance");
    field->setAccessibleName(tr("Flag a gap of over"));
    field->setToolTip(
        tr("The first frame in which a ghost is further than this from the main run is marked."));
    field->setValue(session_.overviewBuilder().divergenceDistance());
    connect(field, &NumberField::rejected, field, session_.messages().refuser());
    connect(field, &NumberField::entered, this, [this, field](double pixels) {
        session_.overviewBuilder().setDivergenceDistance(pixels);
        field->setValue(pixels);
    });
    return labelled(field);
}

std::vector<Ghost> GhostPanel::candidates() const {
    std::vector<Ghost> all;
    for (const SharedModelSpec& model : session_.kind().models) {
        if (session_.scene().offers(*model)) all.push_back({model});
    }
    std::ranges::copy_if(session_.view().ghosts, std::back_inserter(all),
                         [](const Ghost& ghost) { return ghost.pinned || ghost.start; });
    return all;
}

void GhostPanel::addRow() {
    const QString name = QString("ghost:%1").arg(rows_.size());
    const auto row = rows_.emplace_back(std::make_shared<Row>());
    row->shown->setObjectName(name);
    row->shown->setFocusPolicy(Qt::TabFocus);
    row->shown->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(row->shown, &QCheckBox::clicked, this,
            [this, row] { session_.toggleGhost(Ghost(row->ghost)); });
    row->divergence = pushButton(name + ":divergence", {}, [this, row] {
        session_.player().pauseAt({row->divergesAt.value_or(0)});
    });
    row->fit = pushButton(name + ":fit", tr("Fit to this ghost…"),
                          [this, row] { FitDialog::openFor(session_, row->ghost, this); });

    auto* indented = new QVBoxLayout;
    indented->setContentsMargins(20, 2, 0, 2);
    indented->setSpacing(2);
    row->name = makeNameField(name + ":name", tr("Name of this ghost"),
                              [this, row] { return session_.laneOf(row->ghost); });
    indented->addWidget(row->name);
    indented->addWidget(row->divergence);
    indented->addWidget(row->fit);
    rowColumn_->addWidget(row->shown);
    rowColumn_->addLayout(indented);
}

void GhostPanel::refresh() {
    const std::vector<Ghost> all = candidates();
    const auto& divergences = session_.overviewBuilder().overview().divergences;
    while (rows_.size() < all.size()) addRow();
    const auto showName = [](QLineEdit& field, const std::string& name) {
        if (!field.isModified()) field.setText(toQString(name));
    };
    mainName_->setVisible(!session_.view().ghosts.empty());
    showName(*mainName_, session_.view().name);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        Row& row = *rows_[i];
        row.ghost = i < all.size() ? all[i] : Ghost();
        const std::optional<std::size_t> lane = session_.laneOf(row.ghost);
        const bool isShown = lane.has_value();
        row.shown->setVisible(i < all.size());
        row.divergence->setVisible(isShown);
        row.fit->setVisible(isShown);
        row.name->setVisible(isShown);
        if (isShown) showName(*row.name, session_.view().ghosts[*lane - 1].name);
        if (i >= all.size()) continue;
        row.divergesAt = isShown ? divergences.at(*lane) : std::nullopt;
        row.shown->setChecked(isShown);
        row.shown->setText(asButtonText(session_.nameOf(row.ghost)));
        row.shown->setIcon(isShown ? laneIcon(*lane) : QIcon());
        row.divergence->setEnabled(row.divergesAt.has_value());
        row.divergence->setText(row.divergesAt ? tr("Diverges at frame %1").arg(*row.divergesAt)
                                               : tr("Has not diverged"));
    }
    QStringList notes;
    for (const SharedModelSpec& model : session_.kind().models) {
        if (!model->comparisonNote.empty()) notes.append(shown(model->comparisonNote));
    }
    notes_->setText(notes.join(' '));
    notes_->setVisible(!notes.isEmpty());
}

}  // namespace hillhop
