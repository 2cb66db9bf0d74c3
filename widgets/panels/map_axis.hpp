#pragma once

#include <QObject>

#include "widgets/session/session.hpp"

class QGridLayout;

namespace hillhop {

class ChoiceBox;
class NumberField;

// The map's controls take the width that the panel has, however long their text is.
ChoiceBox* makeMapChoice(const QString& objectName, const QString& name);
NumberField* makeMapField(const QString& objectName, const QString& name, Messages& messages);

/// The controls for one axis of a map: a parameter and its range.
class MapAxis : public QObject {
    Q_OBJECT

public:
    /// Adds two rows to `grid`. The grid's widget becomes this object's parent.
    MapAxis(Session& session, QGridLayout& grid, const QString& objectName, const QString& name);

    /// Refills the combo box. If the chosen parameter is gone, selects index `fallback`.
    void list(std::vector<Address> addresses, int fallback);
    void show(std::string_view key, Interval range);
    /// Updates the fields' units. After a change of unit system, reverses a y range so that the
    /// displayed values ascend.
    void followUnits(bool isOtherSystem);
    /// The sweep axis with `cells` values. An integer parameter may give fewer.
    [[nodiscard]] SweepAxis inCells(RunIndex cells) const;

signals:
    void changed();

private:
    [[nodiscard]] const Address& address() const;
    [[nodiscard]] Unit unit() const;
    void choose(int index);

    Session& session_;
    std::vector<Address> addresses_;  ///< one for each item of `key_`
    ChoiceBox* key_;
    NumberField* from_;
    NumberField* to_;
};

}  // namespace hillhop
