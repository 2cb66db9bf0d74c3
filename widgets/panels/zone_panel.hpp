#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/session/session.hpp"

class QComboBox;
class QLineEdit;

namespace hillhop {

/// Buttons that add zones, and the name and kind of one zone at a time.
class ZonePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ZonePanel)

public:
    ZonePanel(Session& session, ParamId id);

    void display(const Values& values);

private:
    QWidget* makeEditor();
    void changeShown(const QString& title, const std::function<void(Zone&)>& change);
    void showZone();

    Session& session_;
    ParamId id_;
    Zones zones_;
    QComboBox* picker_;
    QLineEdit* name_;
    QComboBox* kind_;
    QWidget* editor_;
};

}  // namespace hillhop
