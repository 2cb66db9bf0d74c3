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
    /// Adds two rows to `grid`, whose widget owns it.
    MapAxis(Session& session, QGridLayout& grid, const QString& objectName, const QString& name);

    /// Refills the box. If the chosen parameter is not among these, it takes the one at `fallback`.
    void list(std::vector<Address> addresses, int fallback);
    void show(std::string_view key, Interval range);
    /// Gives the fields their units. After a change of system, it turns an axis of y so that what
    /// is shown ascends.
    void followUnits(bool isOtherSystem);
    /// Whole numbers may make fewer cells.
    [[nodiscard]] SweepAxis inCells(RunIndex cells) const;

signals:
    void changed();

private:
    [[nodiscard]] const Address& address() const;
    [[nodiscard]] Unit unit() const;
    void choose(int index);

    Session& session_;
    std::vector<Address> addresses_;  ///< that the box lists
    ChoiceBox* key_;
    NumberField* from_;
    NumberField* to_;
};

}  // namespace hillhop
