#include "core/terrain/paths/section.hpp"

#include <array>
#include <bit>

#include "core/terrain/paths/path_data.hpp"
#include "core/terrain/paths/tracing.hpp"

namespace hillhop {

namespace {

/// Unlike ==, it tells the signs of zero apart.
bool isSamePoint(Vec2 a, Vec2 b) {
    using Bits = std::array<std::uint64_t, 2>;
    return std::bit_cast<Bits>(std::array{a.x, a.y}) == std::bit_cast<Bits>(std::array{b.x, b.y});
}

/// Moves `cursor` to the end of the section.
Section traceSection(std::span<const Stroke> strokes, bool opens, bool closes, Cursor& cursor) {
    std::vector<Span> traced;
    const auto trace = [&](const Stroke& stroke) {
        traceStroke(traced.empty() ? cursor.at : traced.back().to, stroke, traced);
    };
    std::ranges::for_each(strokes, trace);
    if (closes) trace({.to = cursor.start});
    if (closes && traced.empty() && cursor.at != cursor.start)
        traced.push_back(Span::line(cursor.at, cursor.start));

    Section section{.opens = opens, .closes = closes};
    if (traced.empty()) return section;
    // Slivers that were left out must leave no gap.
    if (opens) cursor.start = cursor.at = traced.front().from;
    traced.front().from = cursor.at;
    for (std::size_t i = 1; i < traced.size(); ++i) traced[i - 1].to = traced[i].from;
    if (closes) traced.back().to = cursor.start;
    cursor.at = traced.back().to;

    std::vector<Rect> boxes;
    section.spans.reserve(traced.size());
    for (const Span& span : traced) {
        const TracedSpan next{span, unitOr(span.jet(0).rate, {1, 0}),
                              unitOr(span.jet(1).rate, {1, 0})};
        if (!section.spans.empty() && isSharpCorner(section.spans.back(), next))
            section.corners.push_back(static_cast<std::uint32_t>(section.spans.size()));
        section.spans.push_back(next);
        section.sizes.push_back(span.size);
        boxes.push_back(span.bounds());
    }
    section.tree = BoxTree(boxes);
    return section;
}

}  // namespace

TracedPiece::TracedPiece(std::string_view text, const Cursor& entry, bool isFirst,
                         std::size_t mostStrokes, std::size_t mostSpans)
    : entry_(entry), exit_(entry) {
    const bool goesOn = !isFirst && !startsSubpath(text);
    for (const Subpath& subpath : parsePathData(text, mostStrokes, goesOn)) {
        if (!goesOn) exit_ = {subpath.start, subpath.start};
        strokes_ += subpath.strokes.size();
        for (std::span<const Stroke> rest = subpath.strokes; !rest.empty();) {
            const bool opens = !goesOn && rest.size() == subpath.strokes.size();
            const auto strokes = rest.first(std::min(rest.size(), kSectionStrokes));
            rest = rest.subspan(strokes.size());
            sections_.push_back(
                traceSection(strokes, opens, rest.empty() && subpath.isClosed, exit_));
            spans_ += sections_.back().spans.size();
            if (spans_ > mostSpans) refuseTooManyStrokes();
        }
    }
}

bool TracedPiece::follows(const Cursor& entry) const {
    if (sections_.empty() || sections_.front().opens) return true;
    return isSamePoint(entry.at, entry_.at) &&
           (!sections_.back().closes || isSamePoint(entry.start, entry_.start));
}

Cursor TracedPiece::exitFrom(const Cursor& entry) const {
    return sections_.empty() || sections_.front().opens ? exit_ : Cursor{entry.start, exit_.at};
}

}  // namespace hillhop
