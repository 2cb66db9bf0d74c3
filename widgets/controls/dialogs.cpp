#include "widgets/controls/dialogs.hpp"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

#include "core/base/errors.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

bool attempt(QWidget* parent, const QString& title, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, title, shown(error.message()), QMessageBox::Ok,
                        parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return false;
    }
}

namespace {

constexpr auto kFolderSetting = "files/folder";

QString lastFolder() {
    return QSettings().value(kFolderSetting, QDir::currentPath()).toString();
}

QString ask(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(kFolderSetting, QFileInfo(path).absolutePath());
    return path;
}

}  // namespace

QString chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return ask(dialog);
}

QString chooseFileToSave(QWidget* parent, const QString& title, const QString& filter,
                         const QString& suggestion) {
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(suggestion);
    return ask(dialog);
}

}  // namespace hillhop
