#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/session/session.hpp"

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace hillhop {

class ParamRow;

/// Gives the chosen path a surface, and has the sliders of one surface at a time.
class SurfacePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::SurfacePanel)

public:
    SurfacePanel(Session& session, ParamId id);

    void display(const Values& values);

private:
    QWidget* makeGiver();
    QWidget* makePicker();
    /// Offers the scene's surfaces and the ready ones, for the chosen path.
    void offerSurfaces();
    void give(int index);
    void showSliders(const std::string& name);

    Session& session_;
    ParamId id_;
    QComboBox* giver_;
    QComboBox* picker_;
    QWidget* giverRow_;
    QWidget* pickerRow_;
    QVBoxLayout* sliders_;
    std::string shown_;  ///< the surface that has its sliders out
    std::vector<ParamRow*> rows_;
};

}  // namespace hillhop
