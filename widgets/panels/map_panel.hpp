#pragma once

#include <QTimer>
#include <QWidget>
#include <array>

#include "widgets/session/session.hpp"

namespace hillhop {

class ChoiceBox;
class MapAxis;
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
    /// Refills the boxes, if the scene now has other numbers to choose from.
    void listChoices();
    /// Whether a skill field is chosen. The box lists the summary fields, then the skill fields.
    [[nodiscard]] bool wantsSkill() const;
    [[nodiscard]] std::size_t chosenField() const;
    [[nodiscard]] Measure chosenMeasure() const;
    /// Fills the controls from a map that was made before the window was rebuilt.
    void showChoicesOf(const SweepMap& map);
    void showPreset(const Preset& preset);
    void start();
    /// Recomputes a visible map if the open scene is no longer one of its runs.
    void followScene();
    void followUnits();
    void restartSoon();
    void load(RunIndex run);
    void save();

    Session& session_;
    MapBuilder& builder_;
    const SceneKind* listedKind_ = nullptr;
    std::vector<Address> addresses_;  ///< the parameters that the axis boxes list
    std::array<MapAxis*, 2> axes_{};
    ChoiceBox* field_;
    NumberField* frames_;
    MapView* view_;
    QTimer settle_;
    UnitSystem system_ = UnitSystem::Pixels;
    bool controlsChanged_ = false;
};

}  // namespace hillhop
