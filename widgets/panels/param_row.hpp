#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/session/session.hpp"

class QToolButton;

namespace hillhop {

class Slider;

/// The controls of a parameter, or of both ends of a range: label, fields, reset and pin, with
/// the slider on a line of its own.
class ParamRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ParamRow)

public:
    /// `address` is that of the parameter, or of the lower end of a range. A row that stands
    /// `alone` is named in full, as in "Wave 1: Phase".
    ParamRow(Session& session, const Address& address, bool alone = false);

    void display(const Values& values);
    /// Hides the row and deletes it later, since one of its controls may be handling an event.
    void retire();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeSlider();
    /// Gives a coefficient's slider room on both sides of its value, unless it is being dragged.
    void fitSlider(double value);
    QWidget* makeField(std::size_t index);
    void enter(const Address& address, double value);
    void choose(int option);
    QWidget* makeChoice();
    QWidget* makeToggle();
    QWidget* makePin();
    void reset();

    [[nodiscard]] const Schema& schema() const { return session_.scene().schema(); }
    [[nodiscard]] const Param& param() const { return params_.front(); }
    [[nodiscard]] std::vector<Param> describedIn(const Values& values) const;
    /// Names a control for tests, for screen readers and in its tooltip.
    void introduce(QWidget* control, const Address& address, const QString& part);
    /// Rewrites the words and numbers, if the units on view or the declaring script have changed.
    void reword(const Values& values);
    /// A slider steps by round numbers of the units on view, unless it counts whole frames.
    [[nodiscard]] Units sliderUnits() const;
    void slideTo(std::size_t handle, double position);

    Session& session_;
    std::vector<Address> addresses_;
    std::vector<Param> params_;  ///< one for each address
    Script script_;              ///< the script that declares `params_`, if any
    std::vector<std::function<void(const std::vector<double>&)>> displays_;
    std::vector<std::function<void()>> wordings_;  ///< each refreshes a text for `units_`
    Units units_;
    std::vector<double> numbers_;  ///< the displayed values, in stored units
    QToolButton* reset_;
    Slider* slider_ = nullptr;
    Interval range_;  ///< the range of a coefficient's slider
    bool isDragged_ = false;
    Gesture gesture_ = Gesture::None;
};

}  // namespace hillhop
