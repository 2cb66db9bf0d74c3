#pragma once

#include <QWidget>

#include "core/sim/model/explanation.hpp"

namespace hillhop {

/// The inspector's sentences and numbers. It is painted, not laid out, and never shrinks, so that
/// nothing around it jumps as the rows change with every frame.
class ReadingsView : public QWidget {
    Q_OBJECT

public:
    ReadingsView();

    void setReadings(std::vector<Reading> readings);
    /// A line for each reading, with a tab before its value.
    [[nodiscard]] QString asText() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int heightOf(const Reading& reading) const;
    void makeRoom();

    std::vector<Reading> readings_;
};

}  // namespace hillhop
