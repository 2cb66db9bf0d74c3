#include "widgets/render/words.hpp"

#include <QFile>
#include <QRegularExpression>

#include "core/params/wording.hpp"
#include "widgets/render/language.hpp"

namespace hillhop {

QString shown(const Text& text) {
    return toQString(
        text.translated([](const char* source) { return translation(source).toStdString(); }));
}

QString shown(const Wording& wording) {
    return printable(toQString(wording.in(languageInUse())));
}

std::string languageInUse() {
    //: The code of the language that this file translates into. It picks the version of a note.
    return shown(Text::tr("en")).toStdString();
}

QString printable(QString words) {
    for (QChar& character : words.replace("\r\n", "\n")) {
        const bool isControl = character.category() == QChar::Other_Control && character != u'\n';
        if (isControl || character.isNonCharacter()) character = u' ';
    }
    return words;
}

QString shownWithLabels(const Text& text, const Schema& schema) {
    QString words = shown(text);
    for (const ParamId id : schema.ids()) {
        const Param& param = schema[id];
        // "model", "surfaces" and "zones" are also plain words.
        if (param.key.find_first_of("._") == std::string_view::npos) continue;
        const QRegularExpression key(
            QRegularExpression::escape(toQString(param.key)) +
            (param.isByName ? R"((?:\.(\w+))?\b)" : R"((?:\.(\d+)(?:\.(\w+))?)?\b)"));
        const QRegularExpressionMatch match = key.match(words);
        if (!match.hasMatch()) continue;
        const auto field =
            std::ranges::find(param.fields, match.captured(2).toStdString(), &Param::key);
        Address address{id};
        if (field != param.fields.end())
            address.cell = {match.captured(1).toULong(),
                            static_cast<std::size_t>(field - param.fields.begin())};
        const QString row =
            address.cell || match.captured(1).isEmpty() ? QString() : " " + match.captured(1);
        words.replace(match.captured(), shown(schema.labelOf(address)) + row);
    }
    return words;
}

QString withUnit(const Text& name, Unit unit, UnitSystem system) {
    return unit == Unit::None ? shown(name)
                              : shown(name) + " (" + shown(symbolOf(unit, system)) + ")";
}

QString frameTitle(FrameIndex frame, const Units& units) {
    const auto index = static_cast<double>(frame);
    const QString title = shown(Text::tr("Frame %1").arg(index, 0));
    return units.isSi() ? title + " · " + shown(timeText(index).in(units)) : title;
}

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

QString asRichText(const QString& plain) {
    if (plain.isEmpty()) return {};
    return "<p>" + plain.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

}  // namespace hillhop
