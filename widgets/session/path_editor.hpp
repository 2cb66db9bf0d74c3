#pragma once

#include <QCoreApplication>

#include "core/ground/editing/ready_shapes.hpp"
#include "core/ground/editing/surfacing.hpp"
#include "widgets/session/document.hpp"

namespace hillhop {

/// What a click on the canvas does to paths.
struct PathMode {
    enum class Kind { Edit, Draw, Drop, FinishLine };

    Kind kind = Kind::Edit;
    editing::ReadyShape shape{};     ///< the shape that `Drop` inserts
    std::optional<ZoneKind> zone{};  ///< what is made, if it is not ground

    bool operator==(const PathMode&) const = default;
};

/// The state of path editing that the canvas, the panel and the menu share: the mode and the chosen
/// knob. The paths themselves are the document's.
class PathEditor {
    Q_DECLARE_TR_FUNCTIONS(hillhop::PathEditor)

public:
    PathEditor(Document& document, Messages& messages, Announce announce);

    /// Syncs with the document's scene. Clears the chosen knob if the paths have changed.
    void update();

    /// Whether the scene's ground is paths.
    [[nodiscard]] bool isAvailable() const { return list_.has_value(); }
    [[nodiscard]] const Paths& paths() const { return paths_; }
    /// The paths, indexed when first asked for.
    [[nodiscard]] const std::shared_ptr<const editing::Drawing>& drawing() const;
    /// The tool that would turn the scene's ground into paths, if there is one.
    [[nodiscard]] const Tool* converter() const;

    [[nodiscard]] PathMode mode() const { return mode_; }
    void setMode(PathMode mode);
    [[nodiscard]] const std::optional<editing::Knob>& chosen() const { return chosen_; }
    void choose(const std::optional<editing::Knob>& knob);
    /// Extends the choice from the chosen node to another of its route.
    void chooseStretchTo(const editing::Knob& node);
    [[nodiscard]] bool hasChosenStretch() const { return stretchEnd_.has_value(); }
    /// What a surface would be given to: the chosen stretch or path, or the edge after the chosen
    /// node.
    [[nodiscard]] editing::Stretch stretch() const;
    /// Selects `knob` again after an edit, which has moved it near `point`.
    void chooseAgain(editing::Knob knob, Vec2 point);

    /// These change the document, and return false if it refuses.
    bool write(const QString& title, const editing::Drawing& drawn,
               const editing::Revision& revision, Gesture gesture);
    bool apply(const QString& title, const editing::Revision& revision);

    void addNode(const editing::Spot& spot);
    // The knobs are passed by value, since an edit clears `chosen_`.
    void erase(editing::Knob knob);
    void toggleSmooth(editing::Knob node);
    void toggleClosed(editing::Knob knob);

    /// Gives the stretch a surface, or none for an empty name. A surface that the scene lacks is
    /// made.
    void giveSurface(const std::string& name);
    /// The name of the surface that the chosen path has.
    [[nodiscard]] std::string chosenSurface() const;

    [[nodiscard]] bool takesZones() const { return document_.scene()->kind().ground.has_value(); }
    void addZone(const Zone& zone);
    void changeZones(const QString& title, const std::function<void(std::vector<Zone>&)>& change);

    [[nodiscard]] const editing::Route& routeOf(const editing::Knob& knob) const {
        return drawing()->routes()[knob.route];
    }
    [[nodiscard]] bool canToggleSmooth() const;

    static QString nameOf(PathMode mode);
    /// How to use the mode, in a sentence or two.
    static QString hintOf(PathMode mode);

private:
    Document& document_;
    Messages& messages_;
    Announce announce_;

    std::optional<ParamId> list_;
    Paths paths_;
    mutable std::shared_ptr<const editing::Drawing> drawing_;
    PathMode mode_;
    std::optional<editing::Knob> chosen_;
    std::optional<std::size_t> stretchEnd_;  ///< a node
};

/// The index of the first model that runs on the scene and has no limitations on paths.
std::optional<std::size_t> ableModelOf(const Scene& scene);

/// The modes that the user can switch on, in the order of their buttons.
inline constexpr std::array kPathModes{
    PathMode{PathMode::Kind::Draw}, PathMode{PathMode::Kind::Drop, editing::ReadyShape::Loop},
    PathMode{PathMode::Kind::Drop, editing::ReadyShape::Ramp},
    PathMode{PathMode::Kind::Drop, editing::ReadyShape::HalfPipe},
    PathMode{PathMode::Kind::Drop, editing::ReadyShape::Gap}};
inline constexpr std::array kZoneModes{PathMode{PathMode::Kind::FinishLine, {}, ZoneKind::Goal},
                                       PathMode{PathMode::Kind::Draw, {}, ZoneKind::Goal},
                                       PathMode{PathMode::Kind::Draw, {}, ZoneKind::Hazard}};

}  // namespace hillhop
