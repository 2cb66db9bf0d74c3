#pragma once

#include <QCoreApplication>
#include <array>

#include "widgets/dialogs/import_dialog.hpp"

namespace hillhop {

class TableImportDialog final : public ImportDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::TableImportDialog)

public:
    TableImportDialog(const std::filesystem::path& path, Scene scene, QWidget* parent);

    [[nodiscard]] GroundReader groundReader() const override;

private:
    [[nodiscard]] TerrainChoices choices() const;
    Reader reader() override;
    static TerrainTable readGround(std::string_view text, TerrainChoices choices,
                                   const Request& request, Reading& reading);
    void listColumns(const QStringList& names, std::array<std::size_t, 2> taken);

    std::array<QComboBox*, 2> columns_;
    bool columnsAreChosen_ = false;
};

}  // namespace hillhop
