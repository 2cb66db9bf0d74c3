#include "widgets/panels/ghost_panel.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

#include "widgets/controls/folding_group.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/controls/number_field.hpp"
#include "widgets/panels/fit_dialog.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

struct GhostPanel::Row {
    QCheckBox* shown = new QCheckBox;
    QToolButton* divergence = new QToolButton;
    QToolButton* fit = new QToolButton;
    Ghost ghost;
    std::optional<FrameIndex> divergesAt;
};

GhostPanel::GhostPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), rowColumn_(new QVBoxLayout), notes_(new QLabel) {
    auto* intro =
        new QLabel(tr("Run other models on the same scene and holds, or pin this run before you "
                      "change a value."));
    for (QLabel* label : {intro, notes_}) label->setWordWrap(true);
    notes_->setForegroundRole(QPalette::PlaceholderText);
    auto* pin = new QPushButton(tr("Pin This Run"));
    pin->setObjectName("pin");
    pin->setFocusPolicy(Qt::TabFocus);
    connect(pin, &QPushButton::clicked, this,
            [this] { session_.toggleGhost({.pinned = session_.document().scene()}); });

    auto* truePath = new QPushButton(tr("Start the True Path from Here"));
    truePath->setObjectName("truePath:button");
    truePath->setFocusPolicy(Qt::TabFocus);
    truePath->setToolTip(
        tr("Adds a ghost of the exact model, which sets off from the ball's place "
           "and velocity in this frame."));
    connect(truePath, &QPushButton::clicked, this, [this] { startTruePath(session_); });

    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 8, 8);
    column->addWidget(intro);
    column->addLayout(rowColumn_);
    rowColumn_->setSpacing(0);
    column->addWidget(pin);
    column->addWidget(truePath);
    column->addWidget(makeThreshold());
    column->addWidget(notes_);
    column->addStretch();
    columnIn(this, 0, 0)->addWidget(scrolling(content));
    session.watch(Change::Overview | Change::Display, this, [this] { refresh(); });
    session.watch(Change::Kind, this,
                  [this, truePath] { truePath->setVisible(hasTruePath(session_.kind())); });
}

void GhostPanel::startTruePath(Session& session) {
    const std::optional<Ghost> ghost = truePathFrom(session.player().moment()->playhead);
    if (!ghost || std::ranges::count(session.view().ghosts, *ghost) > 0) return;
    session.messages().say(tr("The true path sets off here. Play on, or step, to compare."));
    session.toggleGhost(*ghost);
}

QWidget* GhostPanel::makeThreshold() {
    auto* field = new NumberField(Unit::Pixels);
    field->setLimits({.unit = Unit::Pixels, .valid = {0, 1e9}});
    session_.watch(Change::Scene | Change::Display, field,
                   [this, field] { field->setUnits(session_.units()); });
    field->setObjectName("divergenceDistance");
    field->setAccessibleName(tr("Apart beyond"));
    field->setToolTip(
        tr("The first frame in which a ghost is further than this from the main run is marked."));
    field->setValue(session_.overviewBuilder().divergenceDistance());
    connect(field, &NumberField::rejected, &session_,
            [this](const QString& reason) { session_.messages().refuse(reason); });
    connect(field, &NumberField::entered, this, [this, field](double pixels) {
        session_.overviewBuilder().setDivergenceDistance(pixels);
        field->setValue(pixels);
    });
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(new QLabel(field->accessibleName()));
    row->addWidget(field);
    return widget;
}

std::vector<Ghost> GhostPanel::candidates() const {
    std::vector<Ghost> all;
    for (const SharedModelSpec& model : session_.kind().models) {
        if (model->isOffered(session_.scene().start())) all.push_back({model});
    }
    std::ranges::copy_if(session_.view().ghosts, std::back_inserter(all),
                         [](const Ghost& ghost) { return ghost.pinned || ghost.start; });
    return all;
}

void GhostPanel::addRow() {
    const auto row = rows_.emplace_back(std::make_shared<Row>());
    row->shown->setObjectName(QString("ghost:%1").arg(rows_.size() - 1));
    row->shown->setFocusPolicy(Qt::TabFocus);
    row->shown->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->divergence->setObjectName(row->shown->objectName() + ":divergence");
    row->divergence->setAutoRaise(true);
    auto* indented = new QVBoxLayout;
    indented->setContentsMargins(20, 0, 0, 0);
    indented->addWidget(row->divergence, 0, Qt::AlignLeft);
    rowColumn_->addWidget(row->shown);
    rowColumn_->addLayout(indented);
    row->fit->setObjectName(row->shown->objectName() + ":fit");
    row->fit->setAutoRaise(true);
    row->fit->setText(tr("Fit to this ghost…"));
    indented->addWidget(row->fit, 0, Qt::AlignLeft);
    connect(row->fit, &QToolButton::clicked, this,
            [this, row] { FitDialog::openFor(session_, row->ghost, this); });
    connect(row->shown, &QCheckBox::clicked, this,
            [this, row] { session_.toggleGhost(Ghost(row->ghost)); });
    connect(row->divergence, &QToolButton::clicked, this, [this, row] {
        session_.player().setPlaying(false);
        session_.player().seek(row->divergesAt.value_or(0));
    });
}

void GhostPanel::refresh() {
    const std::vector<Ghost> all = candidates();
    const std::vector<Ghost>& ghosts = session_.view().ghosts;
    const auto& divergences = session_.overviewBuilder().overview().divergences;
    while (rows_.size() < all.size()) addRow();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        Row& row = *rows_[i];
        row.ghost = i < all.size() ? all[i] : Ghost();
        const auto lane =
            static_cast<std::size_t>(std::ranges::find(ghosts, row.ghost) - ghosts.begin()) + 1;
        const bool isShown = lane <= ghosts.size();
        row.shown->setVisible(i < all.size());
        row.divergence->setVisible(isShown);
        row.fit->setVisible(isShown);
        if (i >= all.size()) continue;
        row.divergesAt = isShown ? divergences.at(lane) : std::nullopt;
        row.shown->setChecked(isShown);
        // A file's name may have an ampersand, which would mark a shortcut.
        row.shown->setText(
            shown(labelOf(row.ghost, session_.scene()).in(session_.units())).replace('&', "&&"));
        row.shown->setIcon(isShown ? laneIcon(lane) : QIcon());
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
