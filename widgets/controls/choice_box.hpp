#pragma once

#include <QComboBox>

#include "core/params/param.hpp"

namespace hillhop {

/// A combo box that leaves the wheel to the panel around it, and the focus where it was.
class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(QWidget* parent = nullptr);

    void setOptions(const std::vector<Option>& options);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

}  // namespace hillhop
