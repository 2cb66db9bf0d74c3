#pragma once

#include <QCoreApplication>

#include "widgets/render/charts/axis.hpp"
#include "widgets/session/session.hpp"

class QPainter;

namespace hillhop {

/// Where everything on the timeline is, and how it looks: a ruler, a row of marks for events,
/// edits and divergences, and a row of holds.
class TimelineRows {
    Q_DECLARE_TR_FUNCTIONS(hillhop::TimelineRows)

public:
    static constexpr int kHeight = 52;
    static constexpr double kMarksY = 25;
    static constexpr double kHoldsY = 43;

    TimelineRows(Session& session, const QRectF& area);

    [[nodiscard]] const Axis& axis() const { return axis_; }
    [[nodiscard]] double xOf(FrameIndex frame) const {
        return axis_.toPixel(static_cast<double>(frame));
    }
    [[nodiscard]] FrameIndex frameAt(double x) const {
        return std::llround(axis_.values.clamp(axis_.toValue(x)));
    }

    [[nodiscard]] static bool isInHolds(QPointF pointer);
    [[nodiscard]] std::optional<Hold> holdAt(QPointF pointer) const;
    [[nodiscard]] std::optional<FrameIndex> editAt(QPointF pointer) const;
    /// The frame of the mark under `pointer`, of any kind.
    [[nodiscard]] std::optional<FrameIndex> markAt(QPointF pointer) const;
    /// Tooltip text for what is under `pointer`.
    [[nodiscard]] QString describe(QPointF pointer) const;

    void paint(QPainter& painter, const Theme& theme) const;

private:
    enum class MarkKind { Event, Departure, Note, Fault, Divergence, Placement, Edit };
    struct Mark {
        FrameIndex frame;
        MarkKind kind;
        std::size_t index = 0;  ///< the index of the diverging lane, or of the edit
        const EventType* type = nullptr;
        std::optional<double> time{};  ///< in frames, for an event between two frames
    };

    [[nodiscard]] std::vector<Mark> marks() const;
    void addEventMarks(std::vector<Mark>& marks) const;
    [[nodiscard]] std::vector<Mark> marksAt(QPointF pointer) const;
    [[nodiscard]] QString describe(const Mark& mark) const;
    void paintRuler(QPainter& painter, const Theme& theme) const;
    void paintHolds(QPainter& painter, const Theme& theme) const;
    void paintMarks(QPainter& painter, const Theme& theme) const;

    Session* session_;
    Axis axis_;
};

}  // namespace hillhop
