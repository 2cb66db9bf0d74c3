#include "widgets/panels/param_row.hpp"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "widgets/controls/choice_box.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/controls/number_field.hpp"
#include "widgets/controls/slider.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

enum GridColumn { LabelColumn, SliderColumn, FieldColumn, ResetColumn };

// In widths of a digit, so that the columns of all rows line up in any font.
constexpr int kLabelDigits = 10;
constexpr int kFieldDigits = 12;

}  // namespace

ParamRow::ParamRow(Session& session, std::vector<Address> addresses, QWidget* parent)
    : QWidget(parent),
      session_(session),
      addresses_(std::move(addresses)),
      reset_(glyphButton(Glyph::Restart, tr("Reset %1").arg(shown(param().label)))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->setColumnStretch(SliderColumn, 1);

    for (std::size_t i = 0; i < addresses_.size(); ++i) {
        auto* label = new QLabel(shown(schema().describe(addresses_[i]).label));
        label->setMinimumWidth(std::max(label->sizeHint().width(),
                                        kLabelDigits * fontMetrics().horizontalAdvance('0')));
        introduce(label, addresses_[i], "label");
        grid->addWidget(label, static_cast<int>(i), LabelColumn);
    }
    if (param().type == ParamType::Choice) {
        addChoice(*grid);
    } else if (param().type == ParamType::Toggle) {
        addToggle(*grid);
    } else {
        addSlider(*grid);
        for (std::size_t i = 0; i < addresses_.size(); ++i) addField(*grid, i);
    }
    reset_->setObjectName(toQString(schema().keyOf(addresses_.front())) + ":reset");
    grid->addWidget(reset_, 0, ResetColumn, -1, 1);
    reset_->setToolTip(tr("Back to the value as opened or last saved"));
    connect(reset_, &QToolButton::clicked, this, &ParamRow::reset);
}

void ParamRow::introduce(QWidget* control, const Address& address, const QString& part) const {
    const Param& described = schema().describe(address);
    const QString key = toQString(schema().keyOf(address));
    control->setObjectName(key + ":" + part);
    control->setAccessibleName(shown(described.label));
    control->setAccessibleDescription(shown(described.help));
    control->setToolTip(asRichText(
        shown(described.help) + "\n" + key + ": " + shown(described.allowed()) + "\n" +
        tr("Default: %1").arg(toQString(described.format(schema().defaultOf(address))))));
}

void ParamRow::addSlider(QGridLayout& grid) {
    auto* slider = new Slider(param().slider, param().type == ParamType::Integer);
    introduce(slider, addresses_.front(), "slider");
    grid.addWidget(slider, 0, SliderColumn, -1, 1);
    displays_.emplace_back(
        [slider](const std::vector<double>& values) { slider->setValues(values); });
    connect(slider, &Slider::grabbed, this,
            [this] { gesture_ = session_.document().newGesture(); });
    connect(slider, &Slider::moved, this, [this](std::size_t handle, double value) {
        session_.setValue(addresses_[handle], value, gesture_);
    });
}

void ParamRow::addField(QGridLayout& grid, std::size_t index) {
    auto* field = new NumberField(shown(symbolOf(param().unit)));
    field->setFixedWidth(kFieldDigits * fontMetrics().horizontalAdvance('0'));
    introduce(field, addresses_[index], "field");
    grid.addWidget(field, static_cast<int>(index), FieldColumn);
    displays_.emplace_back(
        [=](const std::vector<double>& values) { field->setValue(values[index]); });
    connect(field, &NumberField::rejected, &session_,
            [this](const QString& reason) { session_.messages().refuse(reason); });
    connect(field, &NumberField::entered, this,
            [this, index](double value) { session_.setValue(addresses_[index], value); });
}

void ParamRow::addChoice(QGridLayout& grid) {
    auto* box = new ChoiceBox;
    box->setOptions(param().options);
    introduce(box, addresses_.front(), "choice");
    grid.addWidget(box, 0, SliderColumn, 1, 2);
    displays_.emplace_back([box](const std::vector<double>& values) {
        box->setCurrentIndex(static_cast<int>(values[0]));
    });
    connect(box, &QComboBox::activated, this, [this](int index) {
        if (!session_.setValue(addresses_.front(), index)) display(session_.values());
    });
}

void ParamRow::addToggle(QGridLayout& grid) {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    introduce(box, addresses_.front(), "toggle");
    grid.addWidget(box, 0, SliderColumn, 1, 2);
    displays_.emplace_back(
        [box](const std::vector<double>& values) { box->setChecked(values[0] != 0); });
    connect(box, &QCheckBox::clicked, this,
            [this](bool on) { session_.setValue(addresses_.front(), on ? 1 : 0); });
}

void ParamRow::reset() {
    session_.document().change(reset_->accessibleName(), [this](Scene& scene) {
        for (const Address& address : addresses_)
            session_.assign(scene, address, session_.openedValue(address));
    });
}

void ParamRow::display(const Values& values) {
    std::vector<double> numbers;
    bool isAsOpened = true;
    for (const Address& address : addresses_) {
        numbers.push_back(values.number(address));
        isAsOpened = isAsOpened && numbers.back() == session_.openedValue(address);
    }
    for (const auto& display : displays_) display(numbers);
    reset_->setEnabled(!isAsOpened);
}

}  // namespace hillhop
