#pragma once

#include <QWidget>

#include "widgets/export/exporter.hpp"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace hillhop {

/// The choices that make a picture of a moment.
class FigureForm : public QWidget {
    Q_OBJECT

public:
    /// `viewed` has the canvas's view, and `options` its size, look and frames.
    FigureForm(ViewedScene viewed, FigureOptions options, bool viewIsChosen);

    void setFormat(FileFormat format);
    void rememberChoices() const;

    [[nodiscard]] ViewedScene viewed() const;
    [[nodiscard]] FigureOptions options() const;

signals:
    void changed();

private:
    enum class Sheet { None, Phases, Frames };

    QComboBox* addChoice(const char* name, const QString& label, const QStringList& items);
    QSpinBox* makeNumber(const char* name, const QString& label, int value, int least, int most);
    void addPair(const QString& label, QWidget* first, const QString& between, QWidget* second);
    QCheckBox* addSwitch(const char* name, const QString& label, bool on);
    QListWidget* addList(const char* name, const QString& label);
    void addLists();
    void addWords();
    void restoreChoices();
    void suggestView();
    void suggestHeight();
    [[nodiscard]] Sheet sheet() const;
    [[nodiscard]] bool isAnimation() const { return format_ >= FileFormat::Gif; }
    void showWhatApplies();

    ViewedScene viewed_;
    FigureOptions options_;
    bool viewIsChosen_;
    FileFormat format_ = FileFormat::Png;
    QFormLayout* form_;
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
    QCheckBox* withReadings_ = nullptr;
    QCheckBox* againstX_ = nullptr;
    QListWidget* overlays_ = nullptr;
    QListWidget* columns_ = nullptr;
    std::vector<std::size_t> columnOrder_;
};

}  // namespace hillhop
