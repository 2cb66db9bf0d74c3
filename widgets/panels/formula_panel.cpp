#include "widgets/panels/formula_panel.hpp"

#include <QGridLayout>

#include "core/adapters/formula/evaluation.hpp"
#include "core/params/formula.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/panels/formula_field.hpp"
#include "widgets/render/theme.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

FormulaPanel::FormulaPanel(Session& session, ParamId id)
    : session_(session), id_(id), field_(new FormulaField), note_(faintParagraph()) {
    const Param& param = session.scene().schema()[id];
    const QString key = toQString(param.key);
    field_->setObjectName(key + ":field");
    field_->setAccessibleName(shown(param.label));
    field_->setAccessibleDescription(shown(param.help));
    field_->setToolTip(
        asRichText(shown(param.help) + "\n" + key + ": " + shown(param.allowed()) +
                   "\nsin cos tan sqrt abs exp ln floor mod min max … pi\nx < 600 ? 400 : 500"));
    note_->setObjectName(key + ":note");
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* equals = new QLabel("y =");
    equals->setContentsMargins(0, 5, 0, 0);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 2, 4);
    grid->setSpacing(4);
    grid->addWidget(equals, 0, 0, Qt::AlignTop);
    grid->addWidget(field_, 0, 1);
    grid->addWidget(note_, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(field_, &FormulaField::typed, this, &FormulaPanel::take);
    connect(field_, &FormulaField::finished, this, [this] { beforeTyping_.reset(); });
    connect(field_, &FormulaField::abandoned, this, &FormulaPanel::revert);
}

void FormulaPanel::display(const Values& values) {
    const bool isInMetres =
        values.number(values.address(std::string(session_.scene().schema()[id_].key) + "_units")) !=
        0;
    if (std::exchange(isInMetres_, isInMetres) == isInMetres && values.formula(id_) == good_)
        return;
    good_ = values.formula(id_);
    beforeTyping_.reset();
    revert();
}

void FormulaPanel::revert() {
    field_->display(toQString(good_.text));
    explain();
}

void FormulaPanel::take(const QString& text) {
    if (!beforeTyping_) {
        beforeTyping_ = session_.document().scene();
        gesture_ = session_.document().newGesture();
    }
    try {
        good_ = readFormula(text.toStdString());
    } catch (const FormulaError& error) {
        // The text before an error is ASCII, so the byte offset is also a character offset.
        field_->mark(static_cast<int>(error.offset()), static_cast<int>(error.length()));
        explain(shown(error.message()));
        return;
    }
    field_->unmark();
    explain();
    const QString title = tr("Change %1").arg(field_->accessibleName());
    if (!session_.document().change(
            title, [this](Scene& scene) { retype(scene, good_); }, gesture_))
        display(session_.values());
}

void FormulaPanel::retype(Scene& scene, const Formula& formula) const {
    Values values = scene.start();
    values.setFormula(id_, formula);
    // A coefficient that was deleted and retyped in this edit gets its value and edits back.
    const auto returns = [&](const Address& address) {
        return address.param == coefficientsOf(id_) &&
               std::ranges::binary_search(formula.names, address.name) &&
               !scene.start().has(address) && beforeTyping_->start().has(address);
    };
    std::vector<Edit> edits;
    std::ranges::copy_if(beforeTyping_->edits(), std::back_inserter(edits),
                         [&](const Edit& edit) { return returns(edit.address); });
    for (const std::string& name : formula.names) {
        const Address address{coefficientsOf(id_), {}, name};
        if (returns(address)) values.set(address, beforeTyping_->start().number(address));
    }
    scene.setStart(std::move(values));
    edits.insert(edits.end(), scene.edits().begin(), scene.edits().end());
    scene.setEdits(std::move(edits));
}

void FormulaPanel::explain(const QString& mistake) {
    setWarning(*note_, !mistake.isEmpty());
    const QString axes =
        isInMetres_ ? tr("In metres; y points up.") : tr("In pixels; y points down.");
    note_->setText(mistake.isEmpty() ? axes + ' ' + tr("Any name but x, pi and e gets a slider.")
                                     : mistake);
}

}  // namespace hillhop
