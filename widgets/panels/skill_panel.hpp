#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

class QFormLayout;

namespace hillhop {

class NumberField;

/// Chooses the pilot, and shows how much skill pays with the scene's present settings.
class SkillPanel : public QWidget {
    Q_OBJECT

public:
    explicit SkillPanel(Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addChoice(QFormLayout& form);
    /// `put` stores the value in the pilot.
    NumberField* addField(QFormLayout& form, const Param& param, void (*put)(Pilot&, double));

    Session& session_;
    std::shared_ptr<Autopilot::SkillRequest> request_;
};

}  // namespace hillhop
