#pragma once

#include <QSet>

#include "levels/shape_list.hpp"
#include "levels/svg/svg_document.hpp"

namespace hillhop::levels {

/// The part of a drawing that is taken.
struct SvgSelection {
    QSet<const XmlElement*> chosen{};   ///< with none, all that is visible
    QSet<const XmlElement*> holders{};  ///< the ancestors of the chosen elements
};

/// A path parsed here, for which Qt supplies only the transform and style. Qt would cut a long path
/// short, distort its arcs and forget whether it was closed.
struct OwnPath {
    Path path;
    std::string data{};
};

/// A drawing in the few elements that Qt's SVG Tiny renders faithfully, and that open no other
/// file.
struct PlainSvg {
    QByteArray text;
    std::vector<OwnPath> standIns;
};

/// Spells out every `use`, view box and unit, and tells `notes` of what it leaves out. Throws an
/// InputError that names the line.
PlainSvg plainSvgOf(const SvgDocument& document, const SvgSelection& selection, ShapeList& notes);

bool isGroup(const XmlElement& element);

}  // namespace hillhop::levels
