#include "widgets/render/theme.hpp"

#include <QFontInfo>
#include <array>

#include "widgets/render/language.hpp"

namespace hillhop {
namespace {

// The Okabe–Ito palette, which stays distinct under colour blindness.
constexpr QColor kOrange(0xE6, 0x9F, 0x00);
constexpr QColor kSkyBlue(0x56, 0xB4, 0xE9);
constexpr QColor kGreen(0x00, 0x9E, 0x73);
constexpr QColor kPurple(0xCC, 0x79, 0xA7);

}  // namespace

QColor withOpacity(QColor colour, double opacity) {
    if (colour.isValid()) colour.setAlphaF(colour.alphaF() * static_cast<float>(opacity));
    return colour;
}

QColor Theme::greyInPrint(const QColor& colour) const {
    if (look_ != Look::Print || !colour.isValid()) return colour;
    const int grey = qGray(colour.rgb());
    return {grey, grey, grey, colour.alpha()};
}

QColor Theme::laneColour(std::size_t lane) const {
    if (look_ == Look::Print) return ink();
    const std::array ghosts{
        warning(), kGreen, kPurple, kOrange, kSkyBlue, faintInk(), pick(0x8C6D1F, 0xF0E442), ink()};
    return lane == 0 ? accent() : ghosts.at((lane - 1) % ghosts.size());
}

Style Theme::laneStyle(std::size_t lane) const {
    if (look_ != Look::Print) return {.stroke = laneColour(lane)};
    constexpr std::array kDashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    constexpr std::array kMarkers{Marker::Dot, Marker::Square, Marker::Triangle, Marker::Diamond,
                                  Marker::Cross};
    return {lane % 2 == 0 ? ink() : paper(),
            ink(),
            1.4,
            kDashes.at(lane % kDashes.size()),
            kMarkers.at(lane % kMarkers.size()),
            lane % kMarkers.size() < 2 ? 3.2 : 4.4};
}

Style Theme::ghostStyle(std::size_t lane) const {
    return {withOpacity(laneColour(lane), look_ == Look::Print ? 0.06 : 0.25), laneColour(lane),
            1.5, laneStyle(lane).dashes};
}

QColor Theme::rampColour(double share) {
    constexpr std::array kStops{0x440154U, 0x3B528BU, 0x21918CU, 0x5EC962U, 0xFDE725U};  // viridis
    const double place = std::clamp(share, 0.0, 0.9999) * (kStops.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(kStops.at(index)), channel(kStops.at(index + 1)),
                                place - std::floor(place)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QColor Theme::categoryColour(std::size_t category) {
    constexpr std::array kColours{0x009E73U, 0x8CD6C1U, 0xD55E00U, 0xF0BE96U, 0xE69F00U,
                                  0xF5E9A0U, 0x0072B2U, 0xA3D3F0U, 0xB85690U, 0xE9C2D8U};
    return QColor::fromRgb(kColours.at(category % kColours.size()));
}

Style Theme::style(Role role, std::size_t category) const {
    Style made = screenStyle(role, category);
    if (look_ != Look::Print) return made;
    made.fill = greyInPrint(made.fill);
    // A pale line would be lost on paper, and arrows that differ only in hue would look alike.
    if (made.stroke.isValid()) made.stroke = greyInPrint(made.stroke).darker(160);
    if (role == Role::Velocity) made.dashes = Qt::DotLine;
    if (role == Role::Friction) made.dashes = Qt::DashLine;
    if (role == Role::Weight) made.stroke = faintInk().lighter(125);
    if (role == Role::Heat) made.fill = rule();
    return made;
}

Style Theme::screenStyle(Role role, std::size_t category) const {
    const QColor purple = look_ == Look::Dark ? kPurple.lighter(115) : kPurple.darker(115);
    switch (role) {
        case Role::Ground: return {.fill = pick(0xD9E5C8, 0x27382F), .edgeIsCovered = true};
        case Role::Surface: return {.stroke = pick(0x7C9668, 0x64866C), .width = 2};
        case Role::GroundEdge:
            // The ground's fill hides the inner half of this stroke.
            return {.stroke = pick(0x7C9668, 0x64866C), .width = 3};
        case Role::Rail: return {.stroke = pick(0x5E7A4B, 0x83A88B), .width = 3};
        case Role::Body:
            return {withOpacity(pick(0xFFF6D6, 0x5B5A48), 0.8), pick(0x6B6145, 0xD9D2B0), 1.5};
        case Role::BodyHeld:
            return {withOpacity(pick(0xFFB9A3, 0x8A4430), 0.8), pick(0x8A3B22, 0xFFB9A3), 1.5};
        case Role::BodyDetail: return {.stroke = pick(0xB5A67A, 0x9E9878), .width = 2};
        case Role::BodyBefore: return {.stroke = faintInk(), .width = 1.2, .dashes = Qt::DashLine};
        case Role::Trail: return {.stroke = pick(0x74879C, 0x8FA3B8), .width = 2};
        case Role::PathAhead:
            return {.stroke = pick(0x74879C, 0x8FA3B8), .width = 1.4, .dashes = Qt::DashLine};
        case Role::OtherGroundPath:
            return {.stroke = withOpacity(faintInk(), 0.75), .width = 1.4, .dashes = Qt::DotLine};
        case Role::Guide: return {.stroke = faintInk(), .dashes = Qt::DotLine};
        case Role::Sample: return {.fill = pick(0x44593A, 0xA3C2A8), .markerRadius = 1.6};
        case Role::Contact: return {.fill = kOrange, .markerRadius = 3.2};
        case Role::Chord: return {accent(), accent(), 2, Qt::SolidLine, Marker::Square, 3.4};
        case Role::Midpoint: return {purple, purple, 1, Qt::SolidLine, Marker::Diamond, 5};
        case Role::UnusedMidpoint: return {{}, purple, 1.5, Qt::SolidLine, Marker::Diamond, 5};
        case Role::Centre: return {{}, ink(), 1.6, Qt::SolidLine, Marker::Cross, 4.5};
        case Role::RimPoint: return {kGreen, kGreen, 1, Qt::SolidLine, Marker::Triangle, 5};
        case Role::Correction: return {.stroke = warning(), .width = 3};
        case Role::Velocity: return {.stroke = kSkyBlue, .width = 2.2};
        case Role::Normal: return {.stroke = kGreen, .width = 2};
        case Role::Force: return {.stroke = warning(), .width = 3};
        case Role::Weight: return {.stroke = ink(), .width = 3};
        case Role::Friction: return {.stroke = purple, .width = 3};
        case Role::Kinetic: return {.fill = kGreen};
        case Role::SpinEnergy: return {.fill = kOrange};
        case Role::Potential: return {.fill = accent()};
        case Role::Heat: return {.fill = warning()};
        case Role::Work: return {.fill = purple};
        case Role::Total: return {.fill = faintInk()};
        case Role::Grid: return {.stroke = withOpacity(faintInk(), 0.25)};

        case Role::BoxTop: return {pick(0xF4EEE2, 0x4F74A8), pick(0xD9D0BF, 0x7599CC)};
        case Role::BoxLit: return {.fill = pick(0xCFC4B0, 0x37547F)};
        case Role::BoxShaded: return {.fill = pick(0xAA9E89, 0x283E61)};
        case Role::Floor: return {.fill = withOpacity(pick(0xDDDCD5, 0x0F1724), 0.65)};
        case Role::Shadow:
            return {.fill =
                        withOpacity(pick(0x1E2732, 0x000000), look_ == Look::Dark ? 0.3 : 0.13)};
        case Role::Piece: return {.fill = pick(0x26244F, 0x7668CF)};
        case Role::PieceLit: return {.fill = pick(0x918EDB, 0xFAF7FF)};
        case Role::Region:
            return {.stroke = look_ == Look::Dark ? kGreen.lighter(155) : kGreen.darker(115),
                    .width = 2};
        case Role::JudgedLine: return {.stroke = accent(), .width = 1.6};
        case Role::Band: return {.stroke = warning(), .width = 1.1, .dashes = Qt::DashLine};
        case Role::Tint:
            // A thin warm tint turns brown on the dark sky.
            return {.fill = withOpacity(categoryColour(category), look_ == Look::Dark ? 0.8 : 0.3),
                    .edgeIsCovered = true};
        case Role::Verdict: return {.stroke = ink(), .boldLabel = true};
        case Role::Mass: return {paper(), ink(), 2, Qt::SolidLine, Marker::Dot, 4};
        case Role::Meter: return {withOpacity(paper(), 0.8), rule(), 1.2};
        case Role::MeterWindow: return {.fill = withOpacity(kGreen, 0.75)};
        case Role::MeterLevel: return {.fill = ink()};
        case Role::Handle:
            // Nearly clear, since a handle often lies on a mark.
            return {withOpacity(paper(), 0.3), accent(), 1.6, Qt::SolidLine, Marker::Dot, 6};
        default: return markingStyle(role, category);
    }
}

Style Theme::markingStyle(Role role, std::size_t category) const {
    const auto surface = [category](QColor colour, double width,
                                    Qt::PenStyle dashes = Qt::SolidLine) {
        return category == 0 ? Style{{}, colour, width, dashes} : Style{{}, colour, 1.5};
    };
    const auto zone = [category](QColor colour, Qt::PenStyle dashes) {
        return category == 0 ? Style{{}, colour, 1.6, dashes} : Style{withOpacity(colour, 0.18)};
    };
    switch (role) {
        // Category 1 is a surface's marks, and a zone's fill.
        case Role::PlainSurface: return surface(faintInk(), 4);
        case Role::Ice: return surface(pick(0x2F9AD6, 0x9BDCFF), 3);
        case Role::Rough: return surface(pick(0x9A6214, 0xE0A955), 3);
        case Role::Rubber: return surface(pick(0xA63D7C, 0xF08CC4), 6);
        case Role::Belt: return surface(pick(0x3D4756, 0xD5DCE6), 2.5);
        case Role::OneWay: return surface(pick(0x00805D, 0x4FD6AC), 3, Qt::DashLine);
        case Role::Goal: return zone(pick(0x00805D, 0x4FD6AC), Qt::DashLine);
        case Role::Hazard: return zone(warning(), Qt::DotLine);
        default: return playStyle(role, category);
    }
}

Style Theme::playStyle(Role role, std::size_t category) const {
    const std::array ridges{pick(0xD9C6DD, 0x34386B), pick(0xB5B9DA, 0x293264),
                            pick(0x8FB3CC, 0x1F2D57)};
    const std::array stripes{pick(0x58B368, 0x1F7A68), pick(0xA6D36B, 0x2E9673),
                             pick(0xF6E27F, 0x6FB58A), pick(0xA6D36B, 0x2E9673),
                             pick(0x58B368, 0x1F7A68), pick(0x2E9C7C, 0x175F66)};

    switch (role) {
        case Role::Sun: return {.fill = pick(0xFFF6D2, 0xF1EFD9)};
        case Role::Cloud: return {.fill = pick(0xFFFFFF, 0x48508C)};
        case Role::FarHill: return {.fill = ridges.at(category), .edgeIsCovered = true};
        case Role::FarHillEdge: return {.stroke = ridges.at(category), .width = 1};
        case Role::Stripe: return {.fill = stripes.at(category), .edgeIsCovered = true};
        case Role::Soil:
            return {.fill = withOpacity(pick(0x0F4C5C, 0x060F2B), 0.2), .edgeIsCovered = true};
        case Role::Turf:
            return {.fill = withOpacity(pick(0xFFFDE4, 0xBFF5E0), 0.5), .edgeIsCovered = true};
        case Role::TurfEdge: return {.stroke = pick(0x24705C, 0x9FE3C8), .width = 2};
        case Role::Streak: return {.fill = pick(0xFFFFFF, 0xB9C6F2)};
        case Role::Reward: return {.fill = pick(0xF59E0B, 0xFFD166)};
        case Role::Bird: return {.fill = pick(0xE5254F, 0xFF6B8B)};
        case Role::BirdHeld: return {.fill = pick(0x4B1F78, 0xB892FF)};
        case Role::BirdWing: return {.fill = QColor::fromRgb(0xFFF1EC)};
        case Role::BirdBeak: return {.fill = QColor::fromRgb(0xFFA91F)};
        default: return {.fill = pick(0x1D3354, 0x0E1630)};
    }
}

QGradientStops Theme::sky(bool isPlayView) const {
    if (!isPlayView) return {{0, skyTop()}, {0.8, skyBottom()}};
    return {{0, pick(0x86CBEF, 0x0D1333)},
            {0.42, pick(0xD3E9F0, 0x232B63)},
            {0.68, pick(0xFFE0BD, 0x63477F)}};
}

Obstruction Theme::obstructionOf(Role role) {
    switch (role) {
        case Role::Body:
        case Role::BodyHeld:
        case Role::Piece:
        case Role::PieceLit: return Obstruction::Body;
        case Role::BoxTop:
        case Role::BoxLit:
        case Role::BoxShaded: return Obstruction::Scenery;
        default: return Obstruction::None;
    }
}

QFont Theme::font(int pixels, QFont::Weight weight) {
    QFont font;
    // The family that is really used, since an SVG must name it.
    const bool isChinese = LanguageScope::current() == Language::SimplifiedChinese;
    font.setFamilies(QStringList{QFontInfo(font).family()} +
                     (isChinese ? chineseFontFamilies() : font.families().mid(1)));
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QPalette Theme::palette() const {
    const QColor window = pick(0xF3F5F8, 0x222831);
    QPalette palette(pick(0xF8F9FB, 0x303844), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink());
        palette.setColor(QPalette::Disabled, role, withOpacity(faintInk(), 0.6));
    }
    palette.setColor(QPalette::Base, paper());
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, paper());
    palette.setColor(QPalette::PlaceholderText, faintInk());
    palette.setColor(QPalette::Mid, rule());
    palette.setColor(QPalette::Highlight, accent());
    palette.setColor(QPalette::HighlightedText, paper());
    palette.setColor(QPalette::Link, accent());
    return palette;
}

Theme Theme::of(const QPalette& palette) {
    const bool dark = palette.color(QPalette::Window).lightnessF() < 0.5F;
    return Theme(dark ? Look::Dark : Look::Light);
}

}  // namespace hillhop
