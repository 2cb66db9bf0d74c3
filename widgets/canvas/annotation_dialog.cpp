#include "widgets/canvas/annotation_dialog.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>
#include <QShortcut>

#include "core/base/errors.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/render/words.hpp"
#include "widgets/session/session.hpp"

namespace hillhop {

std::optional<Annotation> AnnotationDialog::ask(Session& session, const Annotation& item) {
    session.player().setPlaying(false);
    AnnotationDialog dialog(session, item, QApplication::activeWindow());
    return dialog.exec() == Accepted ? std::optional(dialog.entered()) : std::nullopt;
}

AnnotationDialog::AnnotationDialog(Session& session, Annotation item, QWidget* parent)
    : QDialog(parent), given_(std::move(item)), problem_(new QLabel) {
    setWindowTitle(Annotator::nameOf(given_));
    auto* form = new QFormLayout(this);
    const Note* note = std::get_if<Note>(&given_);
    if (note != nullptr) {
        addWordsAndArrow(*note, *form);
    } else {
        label_ = new QLineEdit(toQString(std::get<Measurement>(given_).label));
        label_->setObjectName("measurementLabel");
        label_->setPlaceholderText(tr("A word such as h, in place of the number"));
        label_->setMinimumWidth(40 * fontMetrics().horizontalAdvance('0'));
        connect(label_, &QLineEdit::textChanged, this, &AnnotationDialog::check);
        form->addRow(tr("&Reads"), label_);
    }
    addFrames(std::visit([](const auto& any) { return any.frames; }, given_), *form);
    if (note != nullptr) addPhaseAndPause(*note, session.loader().phases(), *form);

    problem_->setObjectName("noteProblem");
    problem_->setTextFormat(Qt::PlainText);
    setWarning(*problem_, true);
    form->addRow(problem_);

    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    // In the text box, plain Enter starts a new line.
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, ok_, &QPushButton::click);
    check();
}

void AnnotationDialog::addWordsAndArrow(const Note& note, QFormLayout& form) {
    words_ = new QPlainTextEdit(shown(note.text));
    words_->setObjectName("noteWords");
    words_->setAccessibleName(windowTitle());
    words_->setPlaceholderText(tr("What the note says. Ctrl+Enter finishes."));
    words_->setTabChangesFocus(true);
    words_->setMinimumWidth(56 * fontMetrics().horizontalAdvance('0'));
    words_->moveCursor(QTextCursor::End);
    connect(words_, &QPlainTextEdit::textChanged, this, &AnnotationDialog::check);
    form.addRow(words_);

    arrow_ = new QComboBox;
    arrow_->setObjectName("noteArrow");
    // In the order of Note::Arrow.
    arrow_->addItems({tr("None"), tr("To the ball or piece"), tr("To a place")});
    arrow_->setCurrentIndex(static_cast<int>(note.arrow));
    form.addRow(tr("&Arrow"), arrow_);
}

void AnnotationDialog::addFrames(const FramesShown& frames, QFormLayout& form) {
    const auto addField = [&](const char* name, const QString& label, const QString& blank) {
        auto* field = new QLineEdit;
        field->setObjectName(name);
        field->setPlaceholderText(blank);
        field->setValidator(
            new QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), field));
        form.addRow(label, field);
        return field;
    };
    from_ = addField("noteFrom", tr("&First frame"), "0");
    to_ = addField("noteTo", tr("&Last frame"), tr("It stays to the end"));
    from_->setText(QString::number(frames.from));
    if (frames.to < kLastFrame) to_->setText(QString::number(frames.to));
    for (const QLineEdit* field : {from_, to_})
        connect(field, &QLineEdit::textChanged, this, &AnnotationDialog::check);
}

void AnnotationDialog::addPhaseAndPause(const Note& note, const std::vector<Phase>& phases,
                                        QFormLayout& form) {
    phase_ = new QComboBox;
    phase_->setObjectName("notePhase");
    const auto offer = [this](const QString& label, const QString& key) {
        if (phase_->findData(key) < 0) phase_->addItem(label, key);
    };
    offer(tr("Any, and the whole frame"), {});
    for (const Phase& phase : phases) offer(shown(phase.label), toQString(phase.key));
    const QString own = toQString(note.phase);
    offer(own, own);
    phase_->setCurrentIndex(phase_->findData(own));
    form.addRow(tr("P&hase"), phase_);

    pauses_ = new QCheckBox(tr("&Pause playback where it first shows"));
    pauses_->setObjectName("notePauses");
    pauses_->setChecked(note.pauses);
    form.addRow(QString(), pauses_);
}

FramesShown AnnotationDialog::enteredFrames() const {
    return {from_->text().toLongLong(),
            to_->text().isEmpty() ? kLastFrame : to_->text().toLongLong()};
}

Annotation AnnotationDialog::entered() const {
    Annotation item = given_;
    std::visit([this](auto& any) { any.frames = enteredFrames(); }, item);
    if (Note* note = std::get_if<Note>(&item)) {
        if (words_->toPlainText() != shown(note->text))
            note->text =
                note->text.reworded(languageInUse(), words_->toPlainText().trimmed().toStdString());
        note->arrow = static_cast<Note::Arrow>(arrow_->currentIndex());
        note->phase = phase_->currentData().toString().toStdString();
        note->pauses = pauses_->isChecked();
    } else {
        std::get<Measurement>(item).label = label_->text().simplified().toStdString();
    }
    return item;
}

void AnnotationDialog::check() {
    problem_->clear();
    // Empty text disables OK, but shows no error.
    ok_->setEnabled(words_ == nullptr || !words_->toPlainText().trimmed().isEmpty());
    try {
        if (ok_->isEnabled()) std::visit([](const auto& any) { any.validate(); }, entered());
    } catch (const InputError& error) {
        problem_->setText(shown(error.message()));
        ok_->setEnabled(false);
    }
}

}  // namespace hillhop
