#pragma once

#include <QCoreApplication>
#include <QDialog>
#include <optional>

#include "core/sim/model/explanation.hpp"
#include "widgets/session/annotator.hpp"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace hillhop {

class Session;

/// Asks for the frames in which an annotation shows, and for its words, arrow and pause.
class AnnotationDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(hillhop::AnnotationDialog)

public:
    /// The item as the user wants it, or nothing if they cancel.
    static std::optional<Annotation> ask(Session& session, const Annotation& item);

private:
    AnnotationDialog(Session& session, Annotation item, QWidget* parent);

    void addWordsAndArrow(const Note& note, QFormLayout& form);
    void addFrames(const FramesShown& frames, QFormLayout& form);
    void addPhaseAndPause(const Note& note, const std::vector<Phase>& phases, QFormLayout& form);

    [[nodiscard]] FramesShown enteredFrames() const;
    [[nodiscard]] Annotation entered() const;
    /// Validates the input. An error is shown, and disables OK.
    void check();

    Annotation given_;
    QPlainTextEdit* words_ = nullptr;
    QComboBox* arrow_ = nullptr;
    QLineEdit* label_ = nullptr;
    QLineEdit* from_ = nullptr;
    QLineEdit* to_ = nullptr;
    QComboBox* phase_ = nullptr;
    QCheckBox* pauses_ = nullptr;
    QLabel* problem_;
    QPushButton* ok_ = nullptr;
};

}  // namespace hillhop
