#pragma once

#include <optional>

#include "core/sim/model/picture.hpp"
#include "widgets/render/labels.hpp"
#include "widgets/render/view.hpp"

namespace hillhop {

/// Paints the core's pictures through a view. Labels are deferred to `finish`, so they lie on top.
class PicturePainter {
public:
    PicturePainter(QPainter& painter, const View& view, const Theme& theme)
        : painter_(painter), view_(view), theme_(theme) {}

    /// With a `tint`, all shapes take its colours and dashes, as a ghost's do.
    void paint(const Picture& picture, double opacity = 1, const std::optional<Style>& tint = {});
    /// Labels keep out of this part of the screen.
    void keepClear(const QRectF& cover) { obstacles_.covers.push_back(cover); }
    void finish();

private:
    void paint(const shape::Area& area, const Style& style);
    void paint(const shape::Line& line, const Style& style);
    void paint(const shape::Disc& disc, const Style& style);
    void paint(const shape::Marks& marks, const Style& style);
    void paint(const shape::Arrow& arrow, const Style& style);
    void paint(const shape::Label& label, const Style& style);

    void noteObstruction(const Shape& shape);
    [[nodiscard]] QPolygonF toScreen(const std::vector<Vec2>& points) const;

    QPainter& painter_;
    View view_;
    Theme theme_;
    std::vector<ScreenLabel> labels_;
    Obstacles obstacles_;
};

}  // namespace hillhop
