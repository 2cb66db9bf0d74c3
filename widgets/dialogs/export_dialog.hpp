#pragma once

#include <QDialog>
#include <QTimer>

#include "widgets/dialogs/figure_form.hpp"
#include "widgets/dialogs/table_axes_form.hpp"
#include "widgets/export/text_formats.hpp"
#include "widgets/session/background.hpp"

class QLabel;
class QPlainTextEdit;

namespace hillhop {

/// Chooses what to export and how, beside a preview of the result.
class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ExportDialog)

public:
    /// `units` are those of a table's scale.
    ExportDialog(FigureForm* figure, std::vector<TextFormat> texts, const Units& units,
                 QWidget* parent);

    /// The formats in order: the pictures, and then `texts`.
    static QStringList labelsOf(const std::vector<TextFormat>& texts);
    void choose(int format);
    void done(int result) override;

    /// Null if a picture is chosen.
    [[nodiscard]] const TextFormat* text() const;
    [[nodiscard]] QString pictureSuffix() const;
    /// Writes the file. It owns its data, and so may outlive the dialog.
    [[nodiscard]] std::function<void(const Progress&)> taskFor(
        const std::filesystem::path& path) const;

private:
    void showFormat();
    void previewPicture();
    void previewText(const TextFormat& format);
    void refuse(const QString& reason);

    std::vector<TextFormat> texts_;
    FigureForm* figure_;
    QComboBox* format_;
    QWidget* axesRows_;
    TableAxesForm axes_;
    QLabel* picture_;
    QPlainTextEdit* lines_;
    QLabel* notes_;
    QPushButton* export_ = nullptr;
    QTimer settle_;
    Background background_;
};

}  // namespace hillhop
