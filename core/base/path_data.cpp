#include "core/base/path_data.hpp"

#include <cctype>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"

namespace hillhop {

namespace {

class PathReader {
public:
    PathReader(std::string_view text, std::size_t mostStrokes) : text_(text), room_(mostStrokes) {}

    Path read() {
        for (char command = '\0'; skipSeparators();) {
            if (std::string_view("MmLlHhVvCcSsQqTtAaZz").find(text_[place_]) != text_.npos) {
                if (command == 0 && text_[place_] != 'M' && text_[place_] != 'm')
                    refuse(Text::verbatim("M"));
                command = text_[place_++];
            } else if (command == 0 || command == 'Z' || command == 'z' ||
                       std::isalpha(static_cast<unsigned char>(text_[place_])) != 0) {
                refuse(command == 0
                           ? Text::verbatim("M")
                           : Text::tr("one of the commands M, L, H, V, C, S, Q, T, A and Z"));
            } else if (command == 'M' || command == 'm') {
                command = command == 'M' ? 'L' : 'l';
            }
            origin_ = command >= 'a' ? pen_ : Vec2();
            follow(static_cast<char>(command >= 'a' ? command - 'a' + 'A' : command));
        }
        return std::move(path_);
    }

private:
    /// Returns whether there is more.
    bool skipSeparators() {
        place_ = std::min(text_.find_first_not_of(" \t\r\n\f,", place_), text_.size());
        return place_ < text_.size();
    }

    [[noreturn]] void refuse(const Text& expected) const {
        const Text problem = place_ < text_.size()
                                 ? Text::tr("character %1: expected %2, at \"%3\"")
                                 : Text::tr("character %1: expected %2, but the path ends");
        throw InputError(problem.arg(static_cast<double>(place_ + 1))
                             .arg(expected)
                             .arg(excerpt(text_.substr(place_, 12))));
    }

    double number(double origin = 0) {
        skipSeparators();
        std::string_view rest = text_.substr(place_);
        if (rest.starts_with('+') && !rest.starts_with("+-")) rest.remove_prefix(1);
        double value = 0;
        const auto [end, error] = leadingNumber(rest, value);
        if (error == std::errc::invalid_argument) refuse(Text::tr("a number"));
        if (error != std::errc() || !kPathRange.contains(origin + value))
            refuse(Text::tr("a number from −1e9 to 1e9"));
        place_ = static_cast<std::size_t>(end - text_.data());
        return origin + value;
    }

    Vec2 point() {
        const double x = number(origin_.x);
        return {x, number(origin_.y)};
    }

    /// An arc flag is one character, and needs no separator after it.
    bool flag() {
        if (!skipSeparators() || (text_[place_] != '0' && text_[place_] != '1'))
            refuse(Text::tr("0 or 1"));
        return text_[place_++] == '1';
    }

    /// The last control point reflected about the pen, if the last command is in `commands`.
    [[nodiscard]] Vec2 mirroredControl(std::string_view commands) const {
        const Vec2 control = commands.find(last_) != commands.npos ? 2.0 * pen_ - control_ : pen_;
        if (!Rect{kPathRange, kPathRange}.contains(control))
            refuse(Text::tr("a mirrored control point from −1e9 to 1e9"));
        return control;
    }

    void follow(char command) {
        switch (command) {
            case 'M':
                pen_ = start_ = point();
                isOpen_ = false;
                break;
            case 'L': add({.to = point()}); break;
            case 'H': add({.to = {number(origin_.x), pen_.y}}); break;
            case 'V': add({.to = {pen_.x, number(origin_.y)}}); break;
            case 'C': addCubic(point()); break;
            case 'S': addCubic(mirroredControl("CS")); break;
            case 'Q': addQuadratic(point()); break;
            case 'T': addQuadratic(mirroredControl("QT")); break;
            case 'A': addArc(); break;
            default:
                if (std::exchange(isOpen_, false)) path_.back().isClosed = true;
                pen_ = start_;
        }
        last_ = command;
    }

    void addCubic(Vec2 out) {
        control_ = point();
        add({StrokeKind::Bezier, point(), out, control_});
    }

    void addQuadratic(Vec2 control) {
        control_ = control;
        const Vec2 to = point();
        add({StrokeKind::Bezier, to, (pen_ + 2.0 * control) / 3.0, (to + 2.0 * control) / 3.0});
    }

    void addArc() {
        Stroke arc{StrokeKind::Arc};
        arc.radii.x = std::abs(number());
        arc.radii.y = std::abs(number());
        arc.rotation = number();
        arc.isLarge = flag();
        arc.isClockwise = flag();
        arc.to = point();
        add(arc);
    }

    void add(const Stroke& stroke) {
        if (room_-- == 0) refuseTooManyStrokes();
        if (!std::exchange(isOpen_, true)) path_.push_back({start_});
        path_.back().strokes.push_back(stroke);
        pen_ = stroke.to;
    }

    std::string_view text_;
    std::size_t room_;
    std::size_t place_ = 0;
    Path path_;
    bool isOpen_ = false;  ///< the last subpath takes the next stroke
    char last_ = ' ';
    Vec2 origin_{};  ///< of the present command's coordinates
    Vec2 pen_{};
    Vec2 start_{};
    Vec2 control_{};
};

}  // namespace

std::size_t strokesIn(const Path& path) {
    std::size_t count = 0;
    for (const Subpath& subpath : path) count += subpath.strokes.size();
    return count;
}

void refuseTooManyStrokes() {
    throw InputError(Text::tr("the paths have too many segments; allowed: %1").arg(kMostStrokes));
}

Path parsePathData(std::string_view text, std::size_t mostStrokes) {
    return PathReader(text, mostStrokes).read();
}

std::string formatPathData(std::span<const Subpath> path) {
    std::string text;
    const auto write = [&](char command, std::initializer_list<double> numbers) {
        text.append(text.empty() ? "" : " ").push_back(command);
        for (const double number : numbers) appendExact(text.append(" "), number);
    };
    for (const Subpath& subpath : path) {
        write('M', {subpath.start.x, subpath.start.y});
        for (const auto& [kind, to, out, in, radii, rotation, isLarge, isClockwise] :
             subpath.strokes) {
            if (kind == StrokeKind::Line) write('L', {to.x, to.y});
            if (kind == StrokeKind::Bezier) write('C', {out.x, out.y, in.x, in.y, to.x, to.y});
            if (kind == StrokeKind::Arc)
                write('A', {radii.x, radii.y, rotation, isLarge ? 1.0 : 0, isClockwise ? 1.0 : 0,
                            to.x, to.y});
        }
        if (subpath.isClosed) write('Z', {});
    }
    return text;
}

}  // namespace hillhop
