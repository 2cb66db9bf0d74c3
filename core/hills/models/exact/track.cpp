#include "core/hills/models/exact/track.hpp"

#include "core/hills/models/exact/height_track.hpp"
#include "core/hills/models/exact/path_track.hpp"

namespace hillhop::hills {

std::shared_ptr<const Track> Track::on(const Ground& ground, double radius) {
    if (ground.paths() != nullptr) return std::make_shared<PathTrack>(*ground.paths(), radius);
    return std::make_shared<HeightTrack>(*ground.heights(), radius);
}

}  // namespace hillhop::hills
