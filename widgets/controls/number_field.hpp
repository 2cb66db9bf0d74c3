#pragma once

#include <QLineEdit>

namespace hillhop {

/// An exact number with its unit. It shows six digits, and all of them while being edited.
/// A spin box would round the value, and swallow Ctrl+Z.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(QString unit, QWidget* parent = nullptr);

    /// Leaves alone what the user is typing.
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
    void commit();
    void display();

    QString unit_;
    double value_ = 0;
    bool wasClicked_ = false;
};

}  // namespace hillhop
