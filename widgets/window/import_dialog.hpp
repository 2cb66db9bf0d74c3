#pragma once

#include <QDialog>
#include <array>
#include <filesystem>

#include "widgets/session/background.hpp"
#include "widgets/window/table_axes_form.hpp"
class QCheckBox;
class QLabel;

namespace hillhop {

/// Chooses how to read a table of ground, beside a picture of the result.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// The ground goes into `values`, which are those of a scene of this kind.
    ImportDialog(const std::filesystem::path& path, const SceneKind& kind, Values values,
                 QWidget* parent);

    /// The scene's values with the table's ground, once the dialog is accepted.
    [[nodiscard]] const Values& values() const { return imported_; }
    /// The ground's points, and the start.
    [[nodiscard]] const Rect& bounds() const { return bounds_; }

private:
    struct Preview;
    struct Request;

    static Preview makePreview(const Request& request);

    QComboBox* addColumnBox(const char* name, const QString& label);
    void refresh();
    void display(const Preview& preview);
    void refuse(const QString& reason);

    std::filesystem::path path_;
    const SceneKind& kind_;
    Values given_;
    Values imported_;
    Rect bounds_;

    QFormLayout* form_;
    std::array<QComboBox*, 2> columns_;
    TableAxesForm axes_;
    QCheckBox* fit_;
    QLabel* picture_;
    QLabel* notes_;
    QPushButton* import_ = nullptr;
    bool columnsAreChosen_ = false;
    bool fitIsChosen_ = false;
    Background background_;
};

}  // namespace hillhop
