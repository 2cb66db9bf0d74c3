#include "widgets/timeline/timeline_rows.hpp"

#include <QPainter>

#include "core/params/wording.hpp"
#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr double kNamesWidth = 62;
constexpr double kRowHalf = 8;
constexpr double kMarkReach = 5;

}  // namespace

TimelineRows::TimelineRows(Session& session, const QRectF& area)
    : session_(&session),
      axis_{session.overviewBuilder().span(), {area.left() + kNamesWidth, area.right() - 16}} {}

bool TimelineRows::isInHolds(QPointF pointer) {
    return pointer.y() >= kHoldsY - kRowHalf;
}

void TimelineRows::addEventMarks(std::vector<Mark>& marks) const {
    const Overview& overview = session_->overviewBuilder().overview();
    const std::vector<const EventType*>& types = session_->kind().events;
    const auto add = [&](FrameIndex frame, const EventType* type) {
        const MarkKind normal = type->leavesGround ? MarkKind::Departure : MarkKind::Event;
        marks.push_back(
            {.frame = frame, .kind = type->isFault() ? MarkKind::Fault : normal, .type = type});
    };
    const FrameIndex first = frameAt(axis_.pixels.from);
    const FrameIndex last = frameAt(axis_.pixels.to);
    if (overview.details(first, last)) {
        for (const auto& [start, chunk] : overview.chunks) {
            for (const Event& event : chunk->events) {
                add(event.frame(), event.type);
                if (event.time != std::floor(event.time)) marks.back().time = event.time;
            }
        }
        return;
    }
    // When zoomed out, one mark of each type stands for all events within a few pixels.
    const auto [begin, end] = overview.blocksOver(first, last);
    const std::size_t stride =
        1 + (end - begin) * 6 / static_cast<std::size_t>(std::max(1.0, axis_.pixels.size()));
    for (std::size_t start = begin; start < end; start += stride) {
        EventSet present;
        for (std::size_t i = start; i < std::min(end, start + stride); ++i)
            present.include(overview.blocks[i]->events);
        for (const EventType* type : types) {
            if (present.has(*type))
                add(static_cast<FrameIndex>(start) * overview.blockFrames, type);
        }
    }
}

std::vector<TimelineRows::Mark> TimelineRows::marks() const {
    std::vector<Mark> marks;
    addEventMarks(marks);
    const auto& divergences = session_->overviewBuilder().overview().divergences;
    for (std::size_t lane = 1; lane < divergences.size(); ++lane) {
        if (divergences[lane]) marks.push_back({*divergences[lane], MarkKind::Divergence, lane});
    }
    for (const Stop& stop : session_->loader().stops())
        marks.push_back({stop.at.frame, MarkKind::Note});
    for (const Placement& placement : session_->scene().placements())
        marks.push_back({placement.frame, MarkKind::Placement});
    const std::vector<Edit>& edits = session_->scene().edits();
    for (std::size_t i = 0; i < edits.size(); ++i)
        marks.push_back({edits[i].frame, MarkKind::Edit, i});
    std::erase_if(marks, [this](const Mark& mark) {
        return !axis_.values.contains(static_cast<double>(mark.frame));
    });
    // What matters more is painted later, and so on top.
    std::ranges::stable_sort(marks, {}, &Mark::kind);
    return marks;
}

std::vector<TimelineRows::Mark> TimelineRows::marksAt(QPointF pointer) const {
    if (std::abs(pointer.y() - kMarksY) > kRowHalf) return {};
    const auto away = [&](const Mark& mark) { return std::abs(xOf(mark.frame) - pointer.x()); };
    std::vector<Mark> near = marks();
    std::erase_if(near, [&](const Mark& mark) { return away(mark) > kMarkReach; });
    std::ranges::stable_sort(near, {}, away);
    return near;
}

std::optional<FrameIndex> TimelineRows::markAt(QPointF pointer) const {
    const std::vector<Mark> near = marksAt(pointer);
    return near.empty() ? std::nullopt : std::optional(near.front().frame);
}

std::optional<FrameIndex> TimelineRows::editAt(QPointF pointer) const {
    for (const Mark& mark : marksAt(pointer)) {
        if (mark.kind >= MarkKind::Placement) return mark.frame;
    }
    return std::nullopt;
}

std::optional<Hold> TimelineRows::holdAt(QPointF pointer) const {
    for (const Hold& hold : session_->scene().holds()) {
        if (isInHolds(pointer) &&
            Interval{xOf(hold.from), xOf(hold.to)}.grown(3).contains(pointer.x()))
            return hold;
    }
    return std::nullopt;
}

QString TimelineRows::describe(const Mark& mark) const {
    const Scene& scene = session_->scene();
    const Units units = session_->units();
    if (mark.kind == MarkKind::Divergence)
        return tr("%1 diverges from the main run")
            .arg(shown(session_->laneLabels().at(mark.index).in(units)));
    if (mark.kind == MarkKind::Note) return tr("Note");
    if (mark.kind == MarkKind::Placement)
        return tr("The ball was picked up (double-click undoes that)");
    if (mark.time)
        return tr("%1 at %2").arg(shown(mark.type->label), shown(timeText(*mark.time).in(units)));
    if (mark.kind != MarkKind::Edit) return shown(mark.type->label);
    const Edit& edit = scene.edits()[mark.index];
    return tr("%1 = %2 (double-click removes it)")
        .arg(shown(scene.schema().labelOf(edit.address, units.system)),
             shown(valueText(scene.schema().describe(edit.address), edit.value).in(units)));
}

QString TimelineRows::describe(QPointF pointer) const {
    if (isInHolds(pointer))
        return tr("Drag to draw, move or stretch a hold. Double-click deletes it.");
    constexpr qsizetype kMostLines = 6;
    QStringList lines;
    for (const Mark& mark : marksAt(pointer))
        lines.append(tr("Frame %1: %2").arg(mark.frame).arg(describe(mark)));
    lines.removeDuplicates();
    return lines.isEmpty() ? tr("Drag to seek, Shift+drag to loop, and turn the wheel to zoom.")
                           : lines.mid(0, kMostLines).join('\n');
}

void TimelineRows::paintRuler(QPainter& painter, const Theme& theme) const {
    const auto band = [this](double y) {
        return QRectF(axis_.pixels.from, y - kRowHalf, axis_.pixels.size(), 2 * kRowHalf);
    };
    painter.setFont(Theme::captionFont());
    painter.setPen(theme.faintInk());
    for (const auto& [y, name] : {std::pair(kMarksY, tr("events")), {kHoldsY, tr("button")}}) {
        painter.fillRect(band(y), theme.paper());
        painter.drawText(QRectF(0, y - kRowHalf, kNamesWidth - 9, 2 * kRowHalf),
                         Qt::AlignRight | Qt::AlignVCenter, name);
    }
    const Units units = session_->units();
    const Axis time = axis_.in(units, Unit::Frames);
    const QString symbol = units.isSi() ? " " + shown(units.symbol(Unit::Frames)) : QString();
    for (const double tick : time.ticks(70, units.scale(Unit::Frames))) {
        const double x = std::round(time.toPixel(tick));
        painter.fillRect(QRectF(x, kMarksY - kRowHalf - 2, 1, kHeight),
                         withOpacity(theme.rule(), 0.7));
        painter.drawText(QRectF(x - 40, 0, 80, 15), Qt::AlignCenter, tickLabel(tick) + symbol);
    }
    if (const std::optional<FrameRange>& loop = session_->player().loop()) {
        const Interval span = Interval{xOf(loop->from), xOf(loop->to)}.within(axis_.pixels);
        if (span.size() > 0)
            painter.fillRect(QRectF(span.from, 0, span.size(), kHeight),
                             withOpacity(theme.accent(), 0.16));
    }
}

void TimelineRows::paintHolds(QPainter& painter, const Theme& theme) const {
    // The player's scene has the press that is going on, which the document gets on release.
    const Player& player = session_->player();
    for (const Hold& hold : session_->lanes().front().scene->holds()) {
        const bool live = hold.to == kLastFrame && !session_->scene().isHeld(kLastFrame - 1);
        const Interval span =
            Interval{xOf(hold.from), xOf(live ? player.frame() : hold.to)}.within(axis_.pixels);
        if (span.size() < 0) continue;
        paintArea(painter, QRectF(span.from, kHoldsY - 5, std::max(1.0, span.size()), 10),
                  theme.style(Role::BodyHeld));
    }
}

void TimelineRows::paintMarks(QPainter& painter, const Theme& theme) const {
    std::optional<Mark> previous;
    for (const Mark& mark : marks()) {
        const double x = xOf(mark.frame);
        if (previous && previous->kind == mark.kind && mark.kind != MarkKind::Divergence &&
            std::abs(x - xOf(previous->frame)) < 2)
            continue;
        previous = mark;
        const auto draw = [&](const QList<QPointF>& outline, const Style& style) {
            paintArea(painter, QPolygonF(outline).translated(x, kMarksY), style);
        };
        switch (mark.kind) {
            case MarkKind::Event: draw({{-3.5, 1}, {3.5, 1}, {0, 7}}, {theme.faintInk()}); break;
            case MarkKind::Departure:
                draw({{-3.5, -1}, {3.5, -1}, {0, -7}}, {withOpacity(theme.faintInk(), 0.6)});
                break;
            case MarkKind::Note:
                draw({{-5, -6}, {5, -6}, {5, 2}, {2, 2}, {0, 6}, {-2, 2}, {-5, 2}},
                     {theme.paper(), theme.ink()});
                break;
            case MarkKind::Fault:
                draw({{-6, 6}, {6, 6}, {0, -6}}, {theme.warning()});
                paintLine(painter,
                          QPolygonF({QPointF{x, kMarksY - 1.5}, QPointF{x, kMarksY + 4.5}}),
                          {.stroke = theme.paper(), .width = 1.4});
                break;
            case MarkKind::Divergence:
                draw({{-1, 8}, {-1, -8}, {8, -4}, {1, 0}, {1, 8}}, {theme.laneColour(mark.index)});
                break;
            case MarkKind::Placement:
                paintDisc(painter, {x, kMarksY}, 4.5, {theme.paper(), theme.accent(), 2.5});
                break;
            case MarkKind::Edit:
                draw({{-5, 0}, {0, -5}, {5, 0}, {0, 5}}, {theme.accent(), theme.paper()});
                break;
        }
    }
}

void TimelineRows::paint(QPainter& painter, const Theme& theme) const {
    paintRuler(painter, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [from, to] : session_->lossBuilder().markedFrames()) {
        const Interval span = Interval{xOf(from), xOf(to)}.within(axis_.pixels);
        if (span.size() >= 0)
            painter.fillRect(QRectF(span.from, kMarksY + 8, std::max(1.5, span.size()), 4),
                             theme.warning());
    }
    paintHolds(painter, theme);
    paintMarks(painter, theme);
    const double x = xOf(session_->player().frame());
    if (!axis_.pixels.grown(1).contains(x)) return;
    paintLine(painter, QPolygonF({QPointF{x, 10}, QPointF{x, kHeight}}),
              {.stroke = theme.ink(), .width = 1.5});
    paintDisc(painter, {x, 12}, 4.5, {theme.ink()});
}

}  // namespace hillhop
