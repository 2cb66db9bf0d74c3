#include "app/scripting/problems.hpp"

#include <QRegularExpression>
#include <QVariant>
#include <algorithm>
#include <array>

namespace hillhop::scripting {
namespace {

struct Problem {
    std::string_view key;
    Phrase words;
};

/// What `refuse` in runtime/checks.js can say.
constexpr auto kProblems = std::to_array<Problem>({
    {"step", Text::phrase("the script has no function step(s, held, p, ground, show)")},
    {"start", Text::phrase("start must return the state, an object with x and y")},
    {"parameters", Text::phrase("parameters must be an object")},
    {"many", Text::phrase("the script has over %1 parameters")},
    {"name", Text::phrase("parameters: \"%1\" is not a name of letters, digits and _")},
    {"slider", Text::phrase("parameters.%1 must be an object with value, min, max and help")},
    {"field", Text::phrase("%1 is %2; allowed: a number, %3 to %4")},
    {"argument", Text::phrase("%1 was given %2; allowed: a number, %3 to %4")},
    {"nan", Text::phrase("%1 is NaN")},
    {"large", Text::phrase("the state has over %1 values")},
    {"deep", Text::phrase("%1 is nested over %2 deep")},
    {"long", Text::phrase("%1 has over %2 characters")},
    {"plain", Text::phrase("%1 cannot be saved; the state holds numbers, booleans, strings, "
                           "arrays and plain objects")},
});

Text notAModule() {
    return Text::tr(
        "a script is not a module, so it cannot export or import; declare function step(s, held, "
        "p, ground, show) at the top level");
}

Text wordsOf(const QJSValue& thrown) {
    static const QRegularExpression kOfNode("^ReferenceError: (module|exports|require) is not");
    if (thrown.toString().contains(kOfNode)) return notAModule();
    constexpr qsizetype kLongest = 300;
    const std::string key = thrown.property("problem").toString().toStdString();
    const auto problem = std::ranges::find(kProblems, key, &Problem::key);
    if (problem == kProblems.end())
        return Text::verbatim(thrown.toString().left(kLongest).toStdString());
    Text words = problem->words;
    for (const QString& detail : thrown.property("details").toVariant().toStringList())
        words = words.arg(detail.left(kLongest).toStdString());
    return words;
}

std::optional<int> lineOf(const QJSValue& thrown, int firstLine) {
    static const QRegularExpression frame(R"(:(\d+)$)", QRegularExpression::MultilineOption);
    const QString stack = thrown.property("stack").toString();
    for (const QRegularExpressionMatch& match : frame.globalMatch(stack)) {
        const int line = match.captured(1).toInt();
        if (line >= firstLine) return line - firstLine + 1;
    }
    return std::nullopt;
}

}  // namespace

ScriptError syntaxErrorFrom(const QJSValue& thrown, std::string_view text) {
    QStringList lines = QString::fromUtf8(text).split('\n');
    if (text.ends_with('\n')) lines.removeLast();
    const int line = thrown.property("lineNumber").toInt();
    // An unclosed brace is noticed only in the wrapper, after the last line.
    if (line > lines.size())
        return ScriptError(Text::tr("the script ends with its brackets unbalanced"),
                           static_cast<int>(lines.size()));
    static const QRegularExpression kOfModule(R"(^\s*(export|import)\b)");
    return ScriptError(lines.value(line - 1).contains(kOfModule) ? notAModule() : wordsOf(thrown),
                       line);
}

ScriptError errorFrom(const QJSValue& thrown, int firstLine) {
    return ScriptError(wordsOf(thrown), lineOf(thrown, firstLine));
}

}  // namespace hillhop::scripting
