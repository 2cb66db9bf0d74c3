#include "widgets/render/annotation_layout.hpp"

#include <algorithm>
#include <cmath>

#include "core/sim/timeline/lesson.hpp"
#include "core/sim/timeline/snapping.hpp"
#include "widgets/render/note_box.hpp"
#include "widgets/render/shot.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

namespace {

/// Beyond this many obstacles, boxes may overlap, since the search for a free place is cubic.
constexpr std::size_t kMostCovers = 24;

QRectF roomForNotes(const View& view) {
    return view.area.marginsRemoved(QMarginsF() + Theme::kMargin);
}

/// The nearest place for the box that is clear of `covers`, or its own if there is none.
QRectF movedClear(const QRectF& box, const QRectF& room, const std::vector<QRectF>& covers) {
    constexpr double kGap = 6;

    if (covers.size() > kMostCovers || isClearOf(box, covers)) return box;
    std::vector<double> lefts{box.left()};
    std::vector<double> tops{box.top()};
    for (const QRectF& cover : covers) {
        lefts.insert(lefts.end(), {cover.left() - box.width() - kGap, cover.right() + kGap});
        tops.insert(tops.end(), {cover.top() - box.height() - kGap, cover.bottom() + kGap});
    }
    QRectF best = box;
    double least = kInfinity;
    for (const double left : lefts) {
        for (const double top : tops) {
            const QRectF place = keptInside({{left, top}, box.size()}, room);
            const double away = QLineF(place.topLeft(), box.topLeft()).length();
            if (away >= least || !isClearOf(place, covers)) continue;
            least = away;
            best = place;
        }
    }
    return best;
}

QRectF wantedBox(const Note& note, QRectF box, const View& view) {
    const QRectF room = roomForNotes(view);
    if (note.arrow == Note::Arrow::ToPlace) {
        box.moveCenter(view.toScreen(note.place) + QPointF(note.offset.x, note.offset.y));
    } else {
        const QSizeF spare = room.size() - box.size();
        const QPointF offset(note.position.x * spare.width(), note.position.y * spare.height());
        // Whole-pixel positions keep the text sharp.
        box.moveTopLeft((room.topLeft() + offset).toPoint());
    }

    return keptInside(box, room);
}

/// The note's box, clear of `covers`, and made narrower or lower if need be. If no size fits, the
/// usual box is returned, and overlaps.
NoteBox placedNote(const Note& note, const View& view, const std::vector<QRectF>& covers) {
    const QRectF room = roomForNotes(view);
    const auto placedWithin = [&](Vec2 share) {
        NoteBox laid =
            NoteBox::holding(shown(note.text), {share.x * room.width(), share.y * room.height()});
        laid.box = movedClear(wantedBox(note, laid.box, view), room, covers);
        return laid;
    };
    NoteBox usual = placedWithin({1, 1});
    if (covers.size() > kMostCovers || isClearOf(usual.box, covers)) return usual;
    for (const Vec2 share :
         {Vec2(0.62, 0.45), Vec2(1, 0.3), Vec2(0.62, 0.3), Vec2(0.45, 0.45), Vec2(1, 0.45)}) {
        NoteBox smaller = placedWithin(share);
        if (!smaller.isCut && isClearOf(smaller.box, covers)) return smaller;
    }
    return usual;
}

/// The part of the body that text must not cover. Empty in a large picture, which is what notes are
/// placed for, and in motion, where dodging would make them jump.
QRectF keptInSight(const Rect& body, const Shot& shot, const View& view) {
    constexpr QSizeF kRoomy(800, 450);
    // Only the centre is protected: a magnified body's detail is at its rim, so notes must not be
    // pushed there.
    constexpr QSizeF kLargest(48, 48);
    const bool isRoomy =
        view.area.width() >= kRoomy.width() && view.area.height() >= kRoomy.height();
    if (!shot.isStill || isRoomy || !body.overlaps(view.visible())) return {};
    QRectF middle({}, view.boxOf(body).size().boundedTo(kLargest));
    middle.moveCenter(view.toScreen(body.centre()));
    return middle;
}

/// The note's box, clear of `covers`. Failing that, it may cover the labels of `gauges`, and
/// failing that, `body`.
NoteBox placedAmong(const Note& note, const View& view, const std::vector<QRectF>& covers,
                    const std::vector<Gauge>& gauges, const QRectF& body) {
    NoteBox laid = placedNote(note, view, covers);
    if (body.isEmpty() || isClearOf(laid.box, covers)) return laid;
    std::vector<QRectF> fewer = covers;
    for (const Gauge& gauge : gauges) std::erase(fewer, gauge.label);
    laid = placedNote(note, view, fewer);
    if (isClearOf(laid.box, fewer)) return laid;
    fewer = covers;
    std::erase(fewer, body);
    return placedNote(note, view, fewer);
}

/// The tip of an arrow to the body: just off the oval that fills `body`, on the side of the box.
QPointF tipOnBody(const Rect& body, const QRectF& box, const View& view) {
    constexpr double kGap = 3;
    const Vec2 half = body.size() / 2.0 + kGap / view.scale;
    const Rect words{{view.toWorld(box.topLeft()).x, view.toWorld(box.bottomRight()).x},
                     {view.toWorld(box.topLeft()).y, view.toWorld(box.bottomRight()).y}};
    const Vec2 nearest(words.x.clamp(body.centre().x), words.y.clamp(body.centre().y));
    return view.toScreen(body.centre() + half * unitOr((nearest - body.centre()) / half, kUp));
}

}  // namespace

AnnotationLayout AnnotationLayout::of(const Shot& shot, const View& view,
                                      const Explanation& explanation, std::vector<QRectF> covers) {
    const Playhead& playhead = shot.moment->playhead;
    const auto& [notes, measurements] = playhead.scene().annotations();
    Rect body = boundsOfBody(explanation.foreground);
    body.cover(boundsOfBody(explanation.backdrop));
    const QRectF inSight = keptInSight(body, shot, view);
    if (!inSight.isEmpty()) covers.push_back(inSight);

    AnnotationLayout layout;
    for (std::size_t i = 0; i < measurements.size(); ++i) {
        if (!measurements[i].frames.contains(playhead.frame())) continue;
        Gauge& gauge = layout.gauges.emplace_back(Gauge::of(measurements[i], view, shot.units()));
        gauge.index = i;
        if (gauge.label.intersects(view.area))
            gauge.label = movedClear(keptInside(gauge.label, view.area), view.area, covers);
        covers.push_back(gauge.label);
    }
    if (notes.empty()) return layout;

    const std::string_view phase = phaseKeyOf(playhead, shot.instant.phase);
    for (std::size_t i = 0; i < notes.size(); ++i) {
        const Note& note = notes[i];
        const bool hasPlace = note.arrow == Note::Arrow::ToPlace;
        const bool isPlaceSeen = hasPlace && view.visible().contains(note.place);
        // A note is hidden when its target is out of view, unless the note pauses playback.
        if (!note.isShownAt(playhead.frame(), phase) || (hasPlace && !isPlaceSeen && !note.pauses))
            continue;
        NoteBox& laid =
            layout.notes.emplace_back(placedAmong(note, view, covers, layout.gauges, inSight));
        laid.index = i;
        covers.push_back(laid.box);
        if (isPlaceSeen) laid.tip = view.toScreen(note.place);
        if (note.arrow == Note::Arrow::ToBody && body.overlaps(view.visible()))
            laid.tip = tipOnBody(body, laid.box, view);
    }
    return layout;
}

std::vector<QRectF> AnnotationLayout::covers() const {
    std::vector<QRectF> boxes;
    boxes.reserve(notes.size() + gauges.size());
    for (const NoteBox& note : notes) boxes.push_back(note.box);
    for (const Gauge& gauge : gauges) boxes.push_back(gauge.label);
    return boxes;
}

void AnnotationLayout::paint(QPainter& painter, const Theme& theme) const {
    for (const NoteBox& note : notes) note.paintArrow(painter, theme);
    for (const Gauge& gauge : gauges) gauge.paint(painter, theme);
    for (const NoteBox& note : notes) note.paintBox(painter, theme);
}

NoteBox noteBoxOf(const Note& note, const View& view) {
    return NoteBox::holding(shown(note.text), roomForNotes(view).size());
}

void moveNoteTo(Note& note, const QRectF& box, const View& view) {
    if (note.arrow == Note::Arrow::ToPlace) {
        const QPoint offset = (box.center() - view.toScreen(note.place)).toPoint();
        note.offset = {Note::kOffsets.clamp(offset.x()), Note::kOffsets.clamp(offset.y())};
        return;
    }
    const QRectF room = roomForNotes(view);
    const auto shareOf = [](double moved, double spare) {
        return std::round(1e4 * std::clamp(moved / std::max(spare, 1.0), 0.0, 1.0)) / 1e4;
    };
    note.position = {shareOf(box.left() - room.left(), room.width() - box.width()),
                     shareOf(box.top() - room.top(), room.height() - box.height())};
}

}  // namespace hillhop
