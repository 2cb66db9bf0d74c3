#pragma once

#include <QString>
#include <filesystem>
#include <string_view>

#include "core/base/text.hpp"
#include "core/params/schema.hpp"
#include "core/params/units.hpp"
#include "core/sim/model/frame.hpp"
#include "core/sim/timeline/annotations.hpp"

namespace hillhop {

/// The text in the user's language.
QString shown(const Text& text);

/// The version in the user's language, made printable.
QString shown(const Wording& wording);

/// The code of the language in use, such as "en" or "zh_CN".
std::string languageInUse();

/// A user's words with a space for each character that a picture or an SVG cannot hold.
QString printable(QString words);

/// Like `shown`, with the label of each parameter in the place of its key.
QString shownWithLabels(const Text& text, const Schema& schema);

/// A name with its unit, as in "Speed (m/s)".
QString withUnit(const Text& name, Unit unit, UnitSystem system);

/// "Frame 22", and in seconds "Frame 22 · 0.660 s".
QString frameTitle(FrameIndex frame, const Units& units);

QString toQString(std::string_view text);
std::filesystem::path toPath(const QString& path);

/// Escapes text for a tooltip, which would otherwise take a user's `<b>` for markup.
QString asRichText(const QString& plain);

}  // namespace hillhop
