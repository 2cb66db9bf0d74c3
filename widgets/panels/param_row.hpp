#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

class QGridLayout;
class QToolButton;

namespace hillhop {

/// The controls of a parameter, or of both ends of a range: label, editor and reset.
class ParamRow : public QWidget {
    Q_OBJECT

public:
    ParamRow(Session& session, std::vector<Address> addresses, QWidget* parent = nullptr);

    void display(const Values& values);

private:
    void addSlider(QGridLayout& grid);
    void addField(QGridLayout& grid, std::size_t index);
    void addChoice(QGridLayout& grid);
    void addToggle(QGridLayout& grid);
    void reset();

    [[nodiscard]] const Schema& schema() const { return session_.scene().schema(); }
    [[nodiscard]] const Param& param() const { return schema().describe(addresses_.front()); }
    /// Names a control for tests, for screen readers and in its tooltip.
    void introduce(QWidget* control, const Address& address, const QString& part) const;

    Session& session_;
    std::vector<Address> addresses_;
    std::vector<std::function<void(const std::vector<double>&)>> displays_;
    QToolButton* reset_;
    Gesture gesture_ = Gesture::None;
};

}  // namespace hillhop
