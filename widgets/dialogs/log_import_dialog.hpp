#pragma once

#include <QCoreApplication>
#include <array>

#include "core/io/tables/log_table.hpp"
#include "widgets/dialogs/import_dialog.hpp"

namespace hillhop {

/// Chooses how to read a log, beside a picture of its path over the scene's ground.
class LogImportDialog final : public ImportDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::LogImportDialog)

public:
    LogImportDialog(const std::filesystem::path& path, Scene scene, QWidget* parent);

    // These results are valid once the dialog is accepted.
    [[nodiscard]] const Log& log() const { return log_; }
    [[nodiscard]] bool wantsGhost() const;
    [[nodiscard]] LogFloor floor() const;

private:
    Reader reader() override;
    QWidget* makeColumnGrid();
    void listColumns(const QStringList& names, const LogColumns& taken);

    std::array<QComboBox*, 6> columns_{};  ///< in the order of LogChoices::columns
    QComboBox* role_ = nullptr;
    QComboBox* floor_ = nullptr;
    bool columnsAreChosen_ = false;
    Log log_;
};

}  // namespace hillhop
