#pragma once

#include <QLineEdit>
#include <optional>

#include "core/params/units.hpp"

namespace hillhop {

/// An exact number with its unit. It shows six digits, and all of them while being edited.
/// Its value is in pixels and frames, whatever is shown or typed.
/// A spin box would round the value, and swallow Ctrl+Z.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(Unit unit);

    void setUnit(Unit unit);
    /// Sets the units for display, and for converting typed values.
    void setUnits(const Units& units);
    /// Refuses what `param` does not allow, with its range in the units that were typed.
    void setLimits(const Param& param) { limits_ = param; }
    /// Hides the unit, for the lower end of a range whose upper end shows it.
    void hideUnit();

    /// Does not overwrite text that the user is typing.
    void setValue(double value);
    [[nodiscard]] double value() const { return value_; }

signals:
    void entered(double value);
    void rejected(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool wants(const QKeyEvent& key) const;
    [[nodiscard]] QFont unitFont() const;
    /// The unit symbol beside the number. Empty while the text has a typed unit.
    [[nodiscard]] QString symbol() const;
    void makeRoomForSymbol();
    void commit();
    void display();

    Unit unit_;
    Units units_;
    std::optional<Param> limits_;
    bool isUnitHidden_ = false;
    double value_ = 0;
    bool wasClicked_ = false;
};

}  // namespace hillhop
