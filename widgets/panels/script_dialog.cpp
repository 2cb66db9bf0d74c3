#include "widgets/panels/script_dialog.hpp"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QTabWidget>

#include "core/io/scenes/scene_scripts.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

namespace {

/// Errors name lines by their numbers.
QString withLineNumbers(const Script& script) {
    QStringList lines = toQString(script.text()).remove('\r').split('\n');
    if (lines.back().isEmpty()) lines.removeLast();
    const auto digits = static_cast<int>(QString::number(lines.size()).size());
    for (qsizetype i = 0; i < lines.size(); ++i)
        lines[i].prepend(QString("%1  ").arg(i + 1, digits));
    return lines.join('\n');
}

}  // namespace

ScriptDialog::ScriptDialog(const std::vector<Script>& scripts, const QString& sentence,
                           QWidget* parent)
    : QDialog(parent), buttons_(buttonsFor(*this, {})) {
    setWindowTitle(tr("Script"));
    auto* tabs = new QTabWidget;
    for (const Script& script : scripts) {
        auto* text = new QPlainTextEdit(withLineNumbers(script));
        text->setObjectName("scriptText");
        text->setReadOnly(true);
        text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        text->setTabChangesFocus(true);
        tabs->addTab(text, asButtonText(toQString(script.name())));
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(paragraph(sentence));
    column->addWidget(tabs, 1);
    column->addWidget(buttons_);
    resize(880, 600);
}

ViewedScene ScriptDialog::askToRun(ViewedScene viewed, QWidget* parent) {
    const std::vector<Script> scripts = untrustedScripts(viewed);
    if (scripts.empty()) return viewed;
    ScriptDialog dialog(
        scripts,
        tr("This scene carries a script, which has not run. A script has no files and no network, "
           "but it is a program: run it only if you trust where it came from."),
        parent);
    QPushButton* run =
        dialog.buttons().addButton(tr("Run the Script"), QDialogButtonBox::AcceptRole);
    run->setObjectName("runScript");
    run->setAutoDefault(false);
    dialog.buttons().addButton(tr("Do Not Run"), QDialogButtonBox::RejectRole)->setDefault(true);
    return dialog.exec() == QDialog::Accepted ? withScriptsTrusted(std::move(viewed)) : viewed;
}

}  // namespace hillhop
