#pragma once

#include <QCoreApplication>
#include <QDialog>
#include <QTimer>

#include "widgets/export/exporter.hpp"
#include "widgets/session/background.hpp"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace hillhop {

/// Chooses how to export a moment, beside a preview of the result.
class FigureDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::FigureDialog)

public:
    /// `viewed` has the canvas's view, and `options` its size, look and frames.
    FigureDialog(ViewedScene viewed, FigureOptions options, bool viewIsChosen, QWidget* parent);

    void done(int result) override;

    [[nodiscard]] ViewedScene viewed() const;
    [[nodiscard]] FigureOptions options() const;
    [[nodiscard]] FileFormat format() const;
    [[nodiscard]] QString suffix() const;

private:
    enum class Sheet { None, Phases, Frames };

    QComboBox* addChoice(const char* name, const QString& label, const QStringList& items);
    QSpinBox* makeNumber(const char* name, const QString& label, int value, int least, int most);
    void addPair(const QString& label, QWidget* first, const QString& between, QWidget* second);
    QCheckBox* addSwitch(const QString& label, bool on);
    void addOverlays();
    void addWords();
    void restoreChoices();
    void suggestHeight();
    [[nodiscard]] Sheet sheet() const;
    [[nodiscard]] bool isAnimation() const { return format() >= FileFormat::Gif; }
    void refresh();

    ViewedScene viewed_;
    FigureOptions options_;
    QFormLayout* form_;
    QLabel* preview_;
    QComboBox* format_;
    QComboBox* part_;
    QComboBox* sheet_;
    QComboBox* look_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* first_;
    QSpinBox* last_;
    QSpinBox* strobe_;
    QSpinBox* every_;
    QSpinBox* textSize_;
    QComboBox* language_ = nullptr;
    QLineEdit* caption_ = nullptr;
    QCheckBox* keepsView_ = nullptr;
    QCheckBox* withInset_ = nullptr;
    QCheckBox* withLegend_ = nullptr;
    QListWidget* overlays_;
    QPushButton* export_ = nullptr;
    QTimer settle_;

    Background background_;
};

}  // namespace hillhop
