#pragma once

#include <QTimer>
#include <QWidget>
#include <array>

#include "widgets/session/session.hpp"

class QGridLayout;
class QPushButton;

namespace hillhop {

class ChoiceBox;
class MapView;
class NumberField;

/// Maps a summary field over two parameters of the open scene.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    explicit MapPanel(Session& session);

signals:
    /// A preset has started a map.
    void wantsShowing();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct AxisControls {
        ChoiceBox* key = nullptr;
        NumberField* from = nullptr;
        NumberField* to = nullptr;
    };

    NumberField* makeField(const QString& objectName, const QString& name);
    AxisControls addAxis(QGridLayout& grid, const QString& objectName, const QString& name);
    /// Refills the boxes, if the scene now has other numbers to choose from.
    void listChoices();
    void chooseKey(const AxisControls& controls, int index);
    /// The fields that the box lists are those of the summary, and then those of skill.
    [[nodiscard]] bool wantsSkill() const;
    [[nodiscard]] std::size_t chosenField() const;
    [[nodiscard]] Measure chosenMeasure() const;
    [[nodiscard]] SweepAxis axisOf(const AxisControls& controls) const;
    void showAxis(const AxisControls& controls, std::string_view key, Interval range);
    [[nodiscard]] Unit unitOf(const AxisControls& controls) const;
    /// Fills the controls from a map that was made before the window was rebuilt.
    void showChoicesOf(const SweepMap& map);
    void showPreset(const Preset& preset);
    void start();
    /// Makes a visible map again, if the open scene is no longer one of its runs.
    void followScene();
    /// Gives the fields their units, and turns an axis of y so that what is shown ascends.
    void followUnits();
    void restartSoon();
    void load(RunIndex run);
    void save();

    Session& session_;
    MapBuilder& builder_;
    const SceneKind* listedKind_ = nullptr;
    std::vector<Address> addresses_;  ///< that the key boxes list
    std::array<AxisControls, 2> axes_;
    ChoiceBox* field_;
    NumberField* frames_;
    MapView* view_;
    QTimer settle_;
    UnitSystem system_ = UnitSystem::Pixels;
    bool controlsChanged_ = false;
};

}  // namespace hillhop
