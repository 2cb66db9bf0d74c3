#pragma once

#include <QCoreApplication>
#include <QDialog>
#include <filesystem>

#include "core/io/levels/ground_reader.hpp"
#include "widgets/dialogs/table_axes_form.hpp"
#include "widgets/render/theme.hpp"
#include "widgets/session/background.hpp"

class QCheckBox;
class QHBoxLayout;
class QLabel;

namespace hillhop {

/// Chooses how to read a file of ground or a log, beside a picture of the result.
class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ImportDialog)

public:
    /// The scene's values with the file's ground, once the dialog is accepted.
    [[nodiscard]] const Values& values() const { return imported_; }
    /// Reads the file's ground into `values` again, as it was accepted, and leaves the ball alone.
    /// It is empty for a log.
    [[nodiscard]] virtual GroundReader groundReader() const { return {}; }
    /// The bounds of the ground or the logged path, and of the body at the start.
    [[nodiscard]] const Rect& bounds() const { return bounds_; }

protected:
    struct Request {
        std::filesystem::path path;
        Scene scene;
        TableAxes axes;
        std::optional<bool> fit;  ///< empty until the user clicks the check box
        Theme theme;
        QSize size;  ///< of the picture
        double pixelRatio;
    };
    /// A `Reader`'s result. If the reader throws an InputError, the partial result is kept, so that
    /// the user can still choose among the file's columns or layers.
    struct Reading {
        Delivery showChoices = [] {};
        bool isFitted = false;
        Values values{};
        std::optional<Log> log{};  ///< in place of the scene's own
        std::vector<Vec2> path{};  ///< a logged path; if any, the preview frames it
        std::vector<Text> notes{};
    };
    /// Parses the file, on a worker thread.
    using Reader = std::function<void(const Request&, Reading&)>;

    /// The start values of `scene` receive the imported ground.
    ImportDialog(const std::filesystem::path& path, Scene scene, TableAxesForm::Subject subject,
                 QWidget* parent);

    /// Adds a combo box above the rows that all import dialogs share.
    QComboBox* addChoice(const char* name, const QString& label);
    void addRow(const QString& label, QWidget* field);
    /// Puts a list to the right of the picture.
    void addBeside(QWidget* list);
    /// What the choices in the shared rows now are.
    [[nodiscard]] Request request() const;
    [[nodiscard]] bool isFitted() const;
    [[nodiscard]] TableAxesForm& axesForm() { return axes_; }
    [[nodiscard]] virtual Reader reader() = 0;
    void refresh();

private:
    struct Preview;

    static Preview makePreview(const Reader& read, const Request& request);

    void display(const Preview& preview);
    void refuse(const QString& reason);

    std::filesystem::path path_;
    Scene given_;
    Values imported_;
    Rect bounds_;

    QHBoxLayout* top_;
    QFormLayout* form_;
    TableAxesForm axes_;
    QCheckBox* fit_;
    QLabel* picture_;
    QLabel* notes_;
    QPushButton* import_ = nullptr;
    int choices_ = 0;
    bool fitIsChosen_ = false;
    Background background_;
};

}  // namespace hillhop
