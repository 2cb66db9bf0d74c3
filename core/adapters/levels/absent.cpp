#include "core/adapters/levels/codecs.hpp"

// Takes the place of the rest of this folder when HILLHOP_LEVELS is off.
namespace hillhop::levels {
namespace {

[[noreturn]] void refuseWithoutCodecs() {
    throw InputError(
        Text::tr("this level needs Expat, zlib and Zstandard, and hillhop was built without them"));
}

}  // namespace

XmlElement parseXml(std::string_view /*bytes*/) {
    refuseWithoutCodecs();
}

std::string inflated(std::string_view /*packed*/, std::size_t /*most*/) {
    refuseWithoutCodecs();
}

std::string fromZstandard(std::string_view /*packed*/, std::size_t /*most*/) {
    refuseWithoutCodecs();
}

}  // namespace hillhop::levels
