#pragma once

#include <QCoreApplication>

#include "levels/level.hpp"
#include "widgets/dialogs/import_dialog.hpp"

namespace hillhop {

class LevelImportDialog final : public ImportDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::LevelImportDialog)

public:
    LevelImportDialog(const std::filesystem::path& path, Scene scene, QWidget* parent);

private:
    Reader reader() override;
    void listLayers(const std::vector<levels::Layer>& layers);

    QComboBox* layer_;
};

}  // namespace hillhop
