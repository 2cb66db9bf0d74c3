#pragma once

#include <QComboBox>

#include "core/params/param.hpp"

namespace hillhop {

/// A combo box that ignores the wheel, so the panel scrolls, and takes no focus on a click.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox();

    void setOptions(const std::vector<Option>& options);
    /// An option that is not offered keeps its index, but cannot be seen or chosen.
    void setOffered(int index, bool isOffered);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

}  // namespace hillhop
