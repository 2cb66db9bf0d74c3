#include "levels/svg/properties.hpp"

#include <QRegularExpression>
#include <QStringTokenizer>
#include <array>

#include "core/base/numbers.hpp"

namespace hillhop::levels {

namespace {

std::optional<double> finiteNumber(QStringView text) {
    const std::optional<double> number = parseNumber(text.toString().toStdString());
    return number && std::isfinite(*number) ? number : std::nullopt;
}

/// The numbers of a list. Nothing if it holds anything else, or more than six.
std::optional<std::vector<double>> fewNumbers(QStringView list) {
    static const QRegularExpression next(R"([\s,]*+([-+]?+[\d.]++(?:[eE][-+]?+\d++)?+)[\s,]*+)");
    const QString text = list.toString();
    std::vector<double> numbers;
    for (qsizetype place = 0; place < text.size();) {
        const auto match = next.match(text, place, QRegularExpression::NormalMatch,
                                      QRegularExpression::AnchorAtOffsetMatchOption);
        const std::optional<double> number = finiteNumber(match.capturedView(1));
        if (!number || numbers.size() == 6) return std::nullopt;
        numbers.push_back(*number);
        place = match.capturedEnd();
    }
    return numbers;
}

bool takes(QStringView function, std::size_t count) {
    if (function == u"matrix") return count == 6;
    if (function == u"rotate") return count == 1 || count == 3;
    if (function == u"translate" || function == u"scale") return count == 1 || count == 2;
    return (function == u"skewX" || function == u"skewY") && count == 1;
}

}  // namespace

QString propertyOf(const XmlElement& element, QLatin1StringView name) {
    const QString style = element.attribute("style");
    QString value = element.attribute(name);
    for (const QStringView declaration : qTokenize(style, u';')) {
        const qsizetype colon = declaration.indexOf(u':');
        if (colon > 0 && declaration.first(colon).trimmed().compare(name, Qt::CaseInsensitive) == 0)
            value = declaration.sliced(colon + 1).toString().remove("!important");
    }
    return value.trimmed();
}

std::optional<double> lengthOf(const XmlElement& element, QLatin1StringView name, double whole) {
    const QString text = element.attribute(name).trimmed();
    if (text.isEmpty() || text == u"auto") return std::nullopt;
    const std::array<std::tuple<QStringView, double, double>, 8> units{{{u"", 1, 1},
                                                                        {u"px", 1, 1},
                                                                        {u"mm", 96, 25.4},
                                                                        {u"cm", 96, 2.54},
                                                                        {u"in", 96, 1},
                                                                        {u"pt", 96, 72},
                                                                        {u"pc", 96, 6},
                                                                        {u"%", whole, 100}}};
    for (const auto& [unit, pixels, per] : units) {
        if (!text.endsWith(unit, Qt::CaseInsensitive)) continue;
        if (const auto number = finiteNumber(text.chopped(unit.size())))
            return *number * pixels / per;
    }
    element.refuse(misfit(name, text, Text::tr("a length in px, mm, cm, in, pt, pc or %")));
}

QString transformOf(const XmlElement& element) {
    const QString text = propertyOf(element, QLatin1StringView("transform"));
    if (text.isEmpty() || text == u"none") return {};
    if (!propertyOf(element, QLatin1StringView("transform-origin")).isEmpty())
        element.refuse(Text::tr("%1 is not read").arg("transform-origin"));
    static const QRegularExpression next(R"((\w++)\s*+\(([^)]*+)\)[\s,]*+)");
    QString plain;
    for (qsizetype place = 0; place < text.size();) {
        const auto match = next.match(text, place, QRegularExpression::NormalMatch,
                                      QRegularExpression::AnchorAtOffsetMatchOption |
                                          QRegularExpression::DontCheckSubjectStringMatchOption);
        const auto numbers = fewNumbers(match.capturedView(2));
        if (!numbers || !takes(match.capturedView(1), numbers->size()))
            element.refuse(misfit(
                "transform", text,
                Text::tr("matrix, translate, scale, rotate, skewX and skewY, of plain numbers")));
        plain += match.captured(1) + '(';
        for (const double number : *numbers) plain += exactly(number) + ' ';
        plain.back() = ')';
        place = match.capturedEnd();
    }
    return plain;
}

std::optional<QRectF> viewBoxOf(const XmlElement& element) {
    const QString text = element.attribute("viewBox").trimmed();
    if (text.isEmpty()) return std::nullopt;
    const std::vector<double> box = fewNumbers(text).value_or(std::vector<double>());
    if (box.size() != 4 || box[2] <= 0 || box[3] <= 0)
        element.refuse(misfit("viewBox", text, Text::tr("x, y, and a width and a height above 0")));
    return QRectF(box[0], box[1], box[2], box[3]);
}

QTransform viewBoxTransform(const XmlElement& element, const QRectF& box, QSizeF size) {
    const QString fit = element.attribute("preserveAspectRatio");
    double across = size.width() / box.width();
    double down = size.height() / box.height();
    if (!fit.contains(u"none"))
        across = down = fit.contains(u"slice") ? std::max(across, down) : std::min(across, down);
    const auto margin = [&](QStringView least, QStringView most, double spare) {
        if (fit.contains(least)) return 0.0;
        return fit.contains(most) ? spare : spare / 2;
    };
    return {across,
            0,
            0,
            down,
            margin(u"xMin", u"xMax", size.width() - across * box.width()) - across * box.x(),
            margin(u"YMin", u"YMax", size.height() - down * box.height()) - down * box.y()};
}

QString exactly(double number) {
    return QString::fromStdString(formatExact(number));
}

}  // namespace hillhop::levels
