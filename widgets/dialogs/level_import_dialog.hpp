#pragma once

#include <QCoreApplication>

#include "core/io/levels/taken_level.hpp"
#include "widgets/dialogs/import_dialog.hpp"

class QTreeWidget;

namespace hillhop {

class LevelImportDialog final : public ImportDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::LevelImportDialog)

public:
    LevelImportDialog(const std::filesystem::path& path, Scene scene, QWidget* parent);

    [[nodiscard]] GroundReader groundReader() const override;

private:
    Reader reader() override;
    void listGroups(const std::vector<levels::ShapeGroup>& groups);
    QComboBox* makeRoleChoice(const std::string& group);

    QTreeWidget* list_;
    /// Each listed group's name, and its choice of role. The rows keep their places.
    std::vector<std::pair<std::string, QComboBox*>> rows_;
    levels::RoleChoices choices_;
};

}  // namespace hillhop
