#pragma once

#include "core/timeline/staging.hpp"
#include "widgets/render/shot.hpp"

namespace hillhop {

inline constexpr int kLargestPictureSide = 16384;

struct FigureOptions {
    QSize size{1280, 720};
    Look look = Look::Light;
};

/// Makes figures of a staged scene, at any frame and size.
class Photographer {
public:
    Photographer(Staging staging, const FigureOptions& options);

    [[nodiscard]] Figure figure() { return figureAt(staging_.frame); }
    [[nodiscard]] Figure figureAt(FrameIndex frame);

private:
    Staging staging_;
    FigureOptions options_;
    Run run_;
};

}  // namespace hillhop
