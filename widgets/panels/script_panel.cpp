#include "widgets/panels/script_panel.hpp"

#include <QFileInfo>
#include <QGridLayout>

#include "core/io/scenes/scene_scripts.hpp"
#include "widgets/controls/dialogs.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/panels/script_dialog.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

ScriptPanel::ScriptPanel(Session& session)
    : session_(session),
      name_(new QLabel),
      note_(faintParagraph()),
      show_(pushButton("script:show", {}, [this] { review(); })) {
    name_->setTextFormat(Qt::PlainText);
    for (QLabel* label : {name_, note_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    note_->setObjectName("script:note");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 2, 4);
    grid->setSpacing(4);
    grid->addWidget(name_, 0, 0);
    grid->addWidget(show_, 0, 1);
    grid->addWidget(note_, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    session.watch(Change::Scene | Change::ScriptFile, this, [this] { refresh(); });
}

void ScriptPanel::refresh() {
    const Script script = scriptOf(session_.scene());
    const ScriptWatcher& watcher = session_.scriptWatcher();
    const bool hasProblem = !watcher.path().isEmpty() && !watcher.problem().empty();
    name_->setText(toQString(script.name()));
    name_->setToolTip(asRichText(watcher.path().isEmpty() ? name_->text() : watcher.path()));
    show_->setText(script.knowsSliders() ? tr("Show…") : tr("Review and Run…"));
    show_->setEnabled(!script.empty());
    setWarning(*note_, hasProblem);
    note_->setText(
        hasProblem ? tr("%1\nThe version before is still running.").arg(shown(watcher.problem()))
                   : tr("It is read again whenever you save it."));
    note_->setVisible(!watcher.path().isEmpty());
}

void ScriptPanel::review() {
    session_.player().setPlaying(false);
    attempt(this, tr("Script"),
            [this] { scriptOf(session_.scene()).knowsSliders() ? showText() : askToRun(); });
}

void ScriptPanel::showText() {
    ScriptDialog dialog({scriptOf(session_.scene())},
                        tr("To change it, save a copy and open that in your editor. Hillhop reads "
                           "it again whenever you save it."),
                        this);
    dialog.buttons()
        .addButton(tr("Save a Copy to Edit…"), QDialogButtonBox::AcceptRole)
        ->setObjectName("editScript");
    dialog.buttons().addButton(QDialogButtonBox::Close);
    if (dialog.exec() == QDialog::Accepted) editCopy();
}

void ScriptPanel::editCopy() {
    const Script script = scriptOf(session_.scene());
    const QString path =
        chooseFileToSave(this, tr("Save the Script"), tr("Scripts (*.js)"),
                         QFileInfo(toQString(script.name())).completeBaseName() + ".js");
    if (path.isEmpty()) return;
    saveFile(toPath(path), script.text());
    session_.scriptWatcher().open(path);
}

void ScriptPanel::askToRun() {
    const ViewedScene viewed = ScriptDialog::askToRun(session_.viewed(), this);
    if (!scriptOf(*viewed.scene).knowsSliders()) return;
    session_.document().amend(viewed.scene);
    session_.changeView([&](ViewState& view) { view.ghosts = viewed.view.ghosts; });
}

}  // namespace hillhop
