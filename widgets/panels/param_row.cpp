#include "widgets/panels/param_row.hpp"

#include <QCheckBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QToolButton>

#include "core/base/numbers.hpp"
#include "core/params/wording.hpp"
#include "widgets/controls/choice_box.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/controls/number_field.hpp"
#include "widgets/controls/slider.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

/// In widths of a digit, so that the fields of all rows line up in any font.
constexpr int kFieldDigits = 13;

std::vector<Address> addressesFrom(const Schema& schema, const Address& first) {
    const std::size_t next = static_cast<std::size_t>(first.param) + 1;
    const bool opensRange = next < schema.params.size() && schema.params[next].closesRange;
    return opensRange ? std::vector<Address>{first, {ParamId{next}}} : std::vector{first};
}

Text nameOf(const Schema& schema, const Address& address, UnitSystem system) {
    return !address.isCoefficient() ? schema.describe(address).labelIn(system)
                                    : Text::verbatim(address.name);
}

/// An identifier with places to wrap: between its words, and within one that is very long.
QString breakable(QString name) {
    static const QRegularExpression kWordEnd(R"((_|[a-z\d](?=[A-Z])))");
    static const QRegularExpression kLongRun(R"((\w{14})(?=\w))");
    const QString withBreak = QStringLiteral("\\1\u200B");
    return name.replace(kWordEnd, withBreak).replace(kLongRun, withBreak);
}

}  // namespace

ParamRow::ParamRow(Session& session, const Address& address, bool alone)
    : session_(session),
      addresses_(addressesFrom(schema(), address)),
      params_(describedIn(session.scene().start())),
      units_(session.units()),
      reset_(glyphButton(Glyph::Restart, {})) {
    auto* label = new QLabel;
    wordings_.emplace_back([=, this] {
        const Text& range = schema().describe(addresses_.back()).rangeLabel;
        const Text name = nameOf(schema(), address, units_.system);
        const QString words = shown(!range.empty() ? range
                                    : alone        ? schema().labelOf(address, units_.system)
                                                   : name);
        label->setText(address.isCoefficient() ? breakable(words) : words);
        reset_->setAccessibleName(tr("Reset %1").arg(shown(name)));
    });
    label->setTextFormat(Qt::PlainText);
    if (!address.name.empty()) {
        // A user's name can be of any length, and must not widen the panel.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setWordWrap(true);
    }
    introduce(label, address, "label");
    reset_->setObjectName(toQString(schema().keyOf(address)) + ":reset");
    reset_->setToolTip(tr("Back to the value as opened or last saved"));
    connect(reset_, &QToolButton::clicked, this, &ParamRow::reset);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 1, 0, 2);
    grid->setHorizontalSpacing(2);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(label, 0, 0);
    auto* editors = new QHBoxLayout;
    editors->setSpacing(2);
    const bool hasSlider = param().type != ParamType::Choice && param().type != ParamType::Toggle;
    if (hasSlider) {
        // The order in which they are added is that of the Tab key.
        grid->addWidget(makeSlider(), 1, 0, 1, 2);
        for (std::size_t i = 0; i < addresses_.size(); ++i) editors->addWidget(makeField(i));
    } else {
        editors->addWidget(param().type == ParamType::Choice ? makeChoice() : makeToggle());
    }
    grid->addLayout(editors, 0, 1);
    grid->addWidget(reset_, 0, 2);
    if (hasSlider) grid->addWidget(makePin(), 1, 2);
    for (const auto& word : wordings_) word();
}

QWidget* ParamRow::makePin() {
    const std::string key = schema().keyOf(addresses_.front());
    QToolButton* pin = glyphButton(Glyph::Pin, {});
    wordings_.emplace_back([this, pin] {
        pin->setToolTip(tr("Pin %1 for a presentation (F11)")
                            .arg(shown(nameOf(schema(), addresses_.front(), units_.system))));
        pin->setAccessibleName(pin->toolTip());
    });
    pin->setObjectName(toQString(key) + ":pin");
    connect(pin, &QToolButton::clicked, this, [this, key] { session_.togglePin(key); });
    session_.watch(Change::Display, pin, [this, pin, key] {
        const bool isPinned = std::ranges::count(session_.view().pinnedSliders, key) > 0;
        pin->setIcon(iconOf(isPinned ? Glyph::Pinned : Glyph::Pin));
    });
    return pin;
}

void ParamRow::introduce(QWidget* control, const Address& address, const QString& part) {
    const QString key = toQString(schema().keyOf(address));
    control->setObjectName(key + ":" + part);
    wordings_.emplace_back([=, this] {
        const Param& described = params_[address == addresses_.front() ? 0 : 1];
        const QString help = shown(described.helpIn(units_.system));
        const Text usual =
            valueText(described, schema().defaultOf(address, session_.scene().start())).in(units_);
        control->setAccessibleName(shown(nameOf(schema(), address, units_.system)));
        control->setAccessibleDescription(help);
        control->setToolTip(asRichText(help + "\n" + key + ": " + shown(units_.allowed(described)) +
                                       "\n" + tr("Default: %1").arg(shown(usual))));
    });
}

std::vector<Param> ParamRow::describedIn(const Values& values) const {
    std::vector<Param> params;
    params.reserve(addresses_.size());
    for (const Address& address : addresses_) params.push_back(schema().describe(address, values));
    return params;
}

void ParamRow::reword(const Values& values) {
    const Script* declaring = values.scriptOf(addresses_.front());
    const Script script = declaring != nullptr ? *declaring : Script();
    if (units_ == session_.units() && script_ == script) return;
    units_ = session_.units();
    script_ = script;
    params_ = describedIn(values);
    for (const auto& word : wordings_) word();
}

Units ParamRow::sliderUnits() const {
    return param().type == ParamType::Integer ? Units() : units_;
}

void ParamRow::slideTo(std::size_t handle, double position) {
    const Units units = sliderUnits();
    // Parsed as if typed, so that the unit conversion leaves no rounding noise in the scene.
    double value = params_[handle].valid.clamp(units.read(formatExact(position), param().unit));
    // A handle that has met the other must not pass it by a rounding error.
    for (const double number : numbers_) {
        if (units.shown(number, param().unit) == position) value = number;
    }
    session_.setValue(addresses_[handle], value, gesture_);
}

QWidget* ParamRow::makeSlider() {
    slider_ = new Slider(param().slider, param().type == ParamType::Integer);
    introduce(slider_, addresses_.front(), "slider");
    if (addresses_.front().isCoefficient()) slider_->installEventFilter(this);

    displays_.emplace_back([this](std::vector<double> values) {
        const Units units = sliderUnits();
        param().isByName ? fitSlider(values[0])
                         : slider_->setRange(units.shown(param().slider, param().unit));
        for (double& value : values) value = units.shown(value, param().unit);
        slider_->setValues(values);
    });
    connect(slider_, &Slider::grabbed, this,
            [this] { gesture_ = session_.document().newGesture(); });
    connect(slider_, &Slider::moved, this, &ParamRow::slideTo);
    return slider_;
}

void ParamRow::fitSlider(double value) {
    const bool hasRoom = range_.size() > 0 && range_.grown(-range_.size() / 50).contains(value);
    if (isDragged_ || hasRoom) return;
    // At 0, make the range symmetric, so that the other sign comes within reach at the same scale.
    range_ = value == 0 && range_.size() > 0
                 ? Interval{-range_.size(), range_.size()}.within(param().valid)
                 : param().sliderAround(value);
    slider_->setRange(range_);
}

bool ParamRow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) isDragged_ = true;
    if (event->type() == QEvent::MouseButtonRelease) {
        isDragged_ = false;
        display(session_.values());
    }
    return false;
}

void ParamRow::retire() {
    for (QObject* child : findChildren<QObject*>()) child->blockSignals(true);
    hide();
    deleteLater();
}

QWidget* ParamRow::makeField(std::size_t index) {
    auto* field = new NumberField(param().unit);

    if (index + 1 < addresses_.size()) field->hideUnit();
    wordings_.emplace_back([this, field, index] {
        field->setLimits(params_[index]);
        field->setUnits(units_);
    });
    const int digits = index + 1 == addresses_.size() ? kFieldDigits : kFieldDigits / 2;
    field->setFixedWidth(digits * fontMetrics().horizontalAdvance('0'));
    introduce(field, addresses_[index], "field");

    displays_.emplace_back(
        [=](const std::vector<double>& values) { field->setValue(values[index]); });
    connect(field, &NumberField::rejected, field, session_.messages().refuser());
    connect(field, &NumberField::entered, this,
            [this, index](double value) { enter(addresses_[index], value); });
    return field;
}

void ParamRow::enter(const Address& address, double value) {
    // Say when a typed value applies only from this frame on, since rewinding shows the old value.
    if (session_.setValue(address, value) && session_.scene().start().number(address) != value)
        session_.messages().say(tr("This applies from frame %1 on. R restarts the run with it.")
                                    .arg(session_.view().frame));
}

void ParamRow::choose(int option) {
    // The control has changed already, so a refusal must put it back.
    if (!session_.setValue(addresses_.front(), option)) display(session_.values());
}

QWidget* ParamRow::makeChoice() {
    auto* box = new ChoiceBox;
    box->setOptions(param().options);
    introduce(box, addresses_.front(), "choice");

    displays_.emplace_back([box](const std::vector<double>& values) {
        box->setCurrentIndex(static_cast<int>(values[0]));
    });
    connect(box, &QComboBox::activated, this, &ParamRow::choose);
    return box;
}

QWidget* ParamRow::makeToggle() {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    introduce(box, addresses_.front(), "toggle");

    displays_.emplace_back(
        [box](const std::vector<double>& values) { box->setChecked(values[0] != 0); });
    connect(box, &QCheckBox::clicked, this, [this](bool on) { choose(on ? 1 : 0); });
    return box;
}

void ParamRow::reset() {
    session_.document().change(reset_->accessibleName(), [this](Scene& scene) {
        for (const Address& address : addresses_)
            session_.assign(scene, address, session_.openedValue(address));
    });
}

void ParamRow::display(const Values& values) {
    reword(values);
    numbers_.clear();
    bool isAsOpened = true;
    for (const Address& address : addresses_) {
        numbers_.push_back(values.number(address));
        isAsOpened = isAsOpened && numbers_.back() == session_.openedValue(address);
    }
    for (const auto& display : displays_) display(numbers_);
    reset_->setEnabled(!isAsOpened);
}

}  // namespace hillhop
