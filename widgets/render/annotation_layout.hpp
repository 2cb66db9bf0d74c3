#pragma once

#include <QRectF>
#include <vector>

#include "core/sim/model/explanation.hpp"
#include "widgets/render/charts/gauge.hpp"
#include "widgets/render/note_box.hpp"
#include "widgets/render/view.hpp"

class QPainter;

namespace hillhop {

struct Shot;

/// The notes, rulers and protractors that a shot has on view, each in its place on the screen.
struct AnnotationLayout {
    std::vector<NoteBox> notes;
    std::vector<Gauge> gauges;

    /// Keeps text boxes inside the view and, if possible, clear of `covers` and of each other.
    static AnnotationLayout of(const Shot& shot, const View& view, const Explanation& explanation,
                               std::vector<QRectF> covers);

    /// The text boxes, which other labels should keep clear of.
    [[nodiscard]] std::vector<QRectF> covers() const;
    void paint(QPainter& painter, const Theme& theme) const;
};

/// The note's words in a box that suits the view, yet to be moved to its place.
NoteBox noteBoxOf(const Note& note, const View& view);

/// Sets the note's position or offset so that its box would stand at `box`.
void moveNoteTo(Note& note, const QRectF& box, const View& view);

}  // namespace hillhop
