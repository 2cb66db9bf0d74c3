#include "widgets/panels/path_panel.hpp"

#include <QToolButton>

#include "widgets/controls/forms.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

namespace {

Glyph glyphOf(PathMode mode) {
    if (mode.kind == PathMode::Kind::Draw) return Glyph::Pen;
    switch (mode.shape) {
        case editing::ReadyShape::Loop: return Glyph::Loop;
        case editing::ReadyShape::Ramp: return Glyph::Ramp;
        case editing::ReadyShape::HalfPipe: return Glyph::HalfPipe;
        case editing::ReadyShape::Gap: break;
    }
    return Glyph::Gap;
}

QToolButton* addWideButton(QHBoxLayout& row, const QString& name) {
    auto* button = new QToolButton;
    button->setObjectName("paths:" + name);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    row.addWidget(button);
    return button;
}

}  // namespace

PathPanel::PathPanel(Session& session, ParamId id)
    : session_(session),
      modelNote_(paragraph()),
      otherModel_(pushButton("paths:model", {}, [this] { useAbleModel(); })) {
    setAccessibleName(shown(session.scene().schema()[id].label));
    QLabel* hint = faintParagraph();
    session.watch(Change::Paths, hint,
                  [this, hint] { hint->setText(PathEditor::hintOf(session_.paths().mode())); });

    QVBoxLayout* column = columnIn(this, 0, 4);
    column->setContentsMargins(0, 4, 0, 4);
    column->addLayout(makeModeButtons());
    column->addWidget(makeChosenButtons());
    column->addWidget(hint);
    column->addWidget(modelNote_);
    column->addWidget(otherModel_);
}

void PathPanel::useAbleModel() {
    session_.setValue(session_.kind().model(),
                      static_cast<double>(ableModelOf(session_.scene()).value()));
}

void PathPanel::display(const Values& /*values*/) {
    const Scene& scene = session_.scene();
    const Text& note = scene.model()->pathNote;
    const std::optional<std::size_t> able = note.empty() ? std::nullopt : ableModelOf(scene);
    modelNote_->setText(shown(note));
    modelNote_->setVisible(!note.empty());
    otherModel_->setVisible(able.has_value());
    if (able)
        otherModel_->setText(tr("Use the model %1").arg(shown(scene.kind().models[*able]->label)));
}

QHBoxLayout* PathPanel::makeModeButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const PathMode mode : kPathModes) {
        QToolButton* button = addWideButton(*row, QString::number(row->count()));
        button->setText(PathEditor::nameOf(mode));
        button->setToolTip(PathEditor::hintOf(mode));
        button->setIcon(iconOf(glyphOf(mode)));
        button->setIconSize({24, 24});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        session_.watch(Change::Paths, button,
                       [=, this] { button->setChecked(session_.paths().mode() == mode); });
        connect(button, &QToolButton::clicked, this,
                [this, mode] { session_.togglePathMode(mode); });
    }
    return row;
}

QWidget* PathPanel::makeChosenButtons() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->setSpacing(2);
    QToolButton* smooth = addWideButton(*row, "smooth");
    QToolButton* close = addWideButton(*row, "close");
    QToolButton* erase = addWideButton(*row, "delete");
    erase->setText(tr("Delete"));
    PathEditor& editor = session_.paths();
    session_.watch(Change::Paths, bar, [=, &editor] {
        const std::optional<editing::Knob>& chosen = editor.chosen();
        const bool isSmooth =
            editor.canToggleSmooth() && editor.routeOf(*chosen).isSmooth(chosen->node);
        bar->setEnabled(chosen.has_value());
        smooth->setEnabled(editor.canToggleSmooth());
        smooth->setText(isSmooth ? tr("Make a Corner") : tr("Make Smooth"));
        close->setText(chosen && editor.routeOf(*chosen).isClosed ? tr("Open the Path")
                                                                  : tr("Close the Path"));
    });
    connect(smooth, &QToolButton::clicked, this,
            [&editor] { editor.toggleSmooth(editor.chosen().value()); });
    connect(close, &QToolButton::clicked, this,
            [&editor] { editor.toggleClosed(editor.chosen().value()); });
    connect(erase, &QToolButton::clicked, this,
            [&editor] { editor.erase(editor.chosen().value()); });
    return bar;
}

}  // namespace hillhop
