#pragma once

#include <QCoreApplication>
#include <array>

#include "core/io/logs/log_import.hpp"
#include "widgets/dialogs/import_dialog.hpp"

class QLineEdit;

namespace hillhop {

/// Chooses how to read a log, beside a picture of its path over the scene's ground.
class LogImportDialog final : public ImportDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::LogImportDialog)

public:
    LogImportDialog(const std::filesystem::path& path, Scene scene, GivenParams given,
                    QWidget* parent);

    // These results are valid once the dialog is accepted.
    [[nodiscard]] const LogImport& imported() const { return result_; }
    [[nodiscard]] bool wantsGhost() const;

private:
    Reader reader() override;
    QWidget* makeColumnGrid();
    QWidget* makeClockRow();
    void listColumns(const QStringList& names, const LogColumns& taken);

    std::array<QComboBox*, 6> columns_{};  ///< in the order of LogChoices::columns
    QComboBox* role_ = nullptr;
    QComboBox* floor_ = nullptr;
    bool columnsAreChosen_ = false;
    bool floorIsChosen_ = false;
    QComboBox* timeUnit_ = nullptr;
    QLineEdit* rate_ = nullptr;
    GivenParams givenParams_;
    LogImport result_;
};

}  // namespace hillhop
