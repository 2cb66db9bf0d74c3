#pragma once

#include <QBrush>
#include <QColor>
#include <QFont>
#include <QPalette>

#include "core/sim/model/picture.hpp"

namespace hillhop {

enum class Marker { Dot, Square, Diamond, Triangle, Cross };

/// What labels avoid. All labels avoid a body, and an area's label avoids scenery too.
enum class Obstruction { None, Body, Scenery };

/// How the shapes of a role are painted. An invalid colour paints nothing.
struct Style {
    QColor fill{};
    QColor stroke{};
    double width = 1;
    Qt::PenStyle dashes = Qt::SolidLine;
    Marker marker = Marker::Dot;
    double markerRadius = 3;
    bool edgeIsCovered = false;  ///< another shape hides the edge, so skip slow antialiasing
    bool boldLabel = false;

    /// The colour that stands for the role in a label or a legend.
    [[nodiscard]] QColor key() const { return stroke.isValid() ? stroke : fill; }
};

enum class Look { Light, Dark, Transparent, Print };

/// Every colour and size of the pictures and the window.
class Theme {
public:
    static constexpr double kMargin = 10;
    static constexpr double kArrowHead = 10;
    static constexpr double kSwatchWidth = 20;

    explicit Theme(Look look = Look::Light) : look_(look) {}

    [[nodiscard]] Look look() const { return look_; }
    [[nodiscard]] Style style(Role role, std::size_t category = 0) const;
    [[nodiscard]] static Obstruction obstructionOf(Role role);
    /// The colours of a Name column's values. They come in pairs, strong and pale, of one hue.
    [[nodiscard]] static QColor categoryColour(std::size_t category);

    /// The colour of a value from 0 to 1. It grows evenly lighter, so it survives printing in grey.
    [[nodiscard]] static QColor rampColour(double share);
    /// Lane 0 is the main run, and the others are its ghosts.
    [[nodiscard]] QColor laneColour(std::size_t lane) const;
    /// A lane's curve. In print it has dashes and a marker of its own, and then a `fill`.
    [[nodiscard]] Style laneStyle(std::size_t lane) const;
    [[nodiscard]] Style ghostStyle(std::size_t lane) const;
    /// In print, the grey of a colour.
    [[nodiscard]] QColor greyInPrint(const QColor& colour) const;

    [[nodiscard]] QGradientStops sky(bool isPlayView) const;
    [[nodiscard]] QColor skyTop() const { return pick(0xDCEDF9, 0x111A27, Qt::white); }
    [[nodiscard]] QColor skyBottom() const { return pick(0xFBFAF3, 0x223044, Qt::white); }
    [[nodiscard]] QColor paper() const { return pick(0xFFFFFF, 0x181D25); }
    [[nodiscard]] QColor ink() const { return pick(0x1E2732, 0xE6EBF1, Qt::black); }
    [[nodiscard]] QColor faintInk() const { return pick(0x5F6B79, 0x9AA6B4); }
    [[nodiscard]] QColor rule() const { return pick(0xC9D1DA, 0x414B58); }
    [[nodiscard]] QColor accent() const { return pick(0x0072B2, 0x56B4E9, Qt::black); }
    [[nodiscard]] QColor warning() const { return pick(0xD55E00, 0xFF8642, Qt::black); }

    [[nodiscard]] static QFont captionFont() { return font(12, QFont::Normal); }
    [[nodiscard]] static QFont labelFont() { return font(14, QFont::Bold); }
    [[nodiscard]] static QFont headlineFont() { return font(22, QFont::Bold); }

    [[nodiscard]] QPalette palette() const;
    /// The theme that goes with a widget's palette.
    static Theme of(const QPalette& palette);

private:
    [[nodiscard]] QColor pick(QRgb light, QRgb dark) const {
        return greyInPrint(QColor::fromRgb(look_ == Look::Dark ? dark : light));
    }
    [[nodiscard]] QColor pick(QRgb light, QRgb dark, Qt::GlobalColor print) const {
        return look_ == Look::Print ? print : pick(light, dark);
    }
    [[nodiscard]] Style screenStyle(Role role, std::size_t category) const;
    [[nodiscard]] Style markingStyle(Role role, std::size_t category) const;
    [[nodiscard]] Style playStyle(Role role, std::size_t category) const;
    static QFont font(int pixels, QFont::Weight weight);

    Look look_;
};

QColor withOpacity(QColor colour, double opacity);

}  // namespace hillhop
