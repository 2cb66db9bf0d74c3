#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>

#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace layers_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

/// The text of every source file of the product, by its path.
QMap<QString, QString> sources() {
    const QDir root(QString::fromStdString(sourcePath("")));
    QMap<QString, QString> texts;
    for (const char* top : {"core", "widgets", "app"}) {
        QDirIterator files(root.filePath(top), {"*.cpp", "*.hpp"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            texts[root.relativeFilePath(path)] =
                QString::fromStdString(readFile(path.toStdString()));
        }
    }
    return texts;
}

QStringList matchesIn(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

bool isIn(const QString& path, const QStringList& folders) {
    return std::ranges::any_of(
        folders, [&](const QString& folder) { return path.startsWith(folder + '/'); });
}

/// What each folder may include beside itself. A folder that is missing here fails the test.
QMap<QString, QStringList> allowedIncludes() {
    const QStringList params{"core/base", "core/params"};
    const QStringList ground = params + QStringList{"core/ground", "core/adapters/formula"};
    const QStringList timeline = params + QStringList{"core/sim/model", "core/sim/timeline"};
    const QStringList scene =
        ground + QStringList{"core/sim/model", "core/sim/script", "core/adapters/box2d"};
    const QStringList render{"core", "widgets/render"};
    const QStringList part =
        render + QStringList{"widgets/session", "widgets/controls", "widgets/export"};
    return {{"core/base", {}},
            {"core/include", {}},
            {"core/params", params},
            {"core/adapters/pictures", {"core/base"}},
            {"core/adapters/levels", {"core/base"}},
            {"core/adapters/formula", params},
            {"core/ground", ground},
            {"core/adapters/box2d", ground},
            {"core/sim/model", params},
            {"core/sim/script", params},
            {"core/sim/timeline", timeline},
            {"core/hills", scene},
            {"core/jump", scene},
            {"core/analysis", timeline},
            {"core/io", {"core"}},
            {"core/embed", {"core"}},
            {"core/analysis/check", {"core"}},
            {"core/analysis/fit", {"core"}},
            {"widgets/render", render},
            {"widgets/export", render},
            {"widgets/session", render},
            {"widgets/controls", render},
            {"widgets/canvas", part},
            {"widgets/panels", part},
            {"widgets/timeline", part},
            {"widgets/dialogs", part},
            {"widgets/window", {"core", "widgets"}},
            {"app/scripting", {"core"}},
            {"app", {"core", "widgets"}}};
}

}  // namespace

/// Holds the code to the table in docs/developing.md.
class LayersTest : public QObject {
    Q_OBJECT

    QMap<QString, QString> sources_ = sources();

    /// Each "file: match" of `pattern` for which `isWrong(file, match)`.
    QStringList offences(const QString& pattern,
                         const std::function<bool(const QString&, const QString&)>& isWrong) const {
        QStringList found;
        int matches = 0;
        for (const auto& [path, text] : sources_.asKeyValueRange()) {
            for (const QString& match : matchesIn(text, pattern)) {
                ++matches;
                if (isWrong(path, match)) found.append(path + ": " + match);
            }
        }
        if (matches == 0) found.append("nothing matches " + pattern);
        return found;
    }

private slots:
    void aFolderIncludesOnlyThoseBelowIt() {
        const QMap<QString, QStringList> allowed = allowedIncludes();
        const auto isWrong = [&](const QString& path, const QString& header) {
            QString folder = path;
            while (folder.contains('/') && !allowed.contains(folder))
                folder = folder.section('/', 0, -2);
            return !allowed.contains(folder) ||
                   !isIn(header, allowed[folder] + QStringList{folder});
        };
        QCOMPARE(offences("#include \"(.*)\"", isWrong).join('\n'), "");
    }

    void theCoreHasNoQtAndThePaintersNoWidgets() {
        const QDir widgetHeaders(QLibraryInfo::path(QLibraryInfo::HeadersPath) + "/QtWidgets");
        QVERIFY(widgetHeaders.exists("QWidget"));
        const auto isWrong = [&](const QString& path, const QString& header) {
            return isIn(path, {"core"}) ||
                   (isIn(path, {"levels", "widgets/render", "widgets/export", "widgets/session"}) &&
                    widgetHeaders.exists(header));
        };
        QCOMPARE(offences("#include <(Q.*)>", isWrong).join('\n'), "");
    }

    void onlyTheListKnowsOfAModel() {
        const auto isWrong = [](const QString& path, const QString& folder) {
            return !isIn(path, {folder}) && path != folder.section('/', 0, -2) + "/list.hpp";
        };
        QCOMPARE(offences("#include \"(.*/models/\\w+)/", isWrong).join('\n'), "");
    }

    void anOptionalLibraryStaysInItsFolder() {
        const auto isWrong = [](const QString& path, const QString& library) {
            if (library == "muParser") return !isIn(path, {"core/adapters/formula"});
            return !isIn(path,
                         {library == "box2d" ? "core/adapters/box2d" : "core/adapters/pictures"});
        };
        QCOMPARE(offences("#include <(box2d|muParser|png|pugixml)", isWrong).join('\n'), "");
    }

    void anObjectEmitsOnlyItsOwnSignals() {
        const auto isWrong = [](const QString& /*path*/, const QString& call) {
            return !call.endsWith('(');
        };
        QCOMPARE(offences(R"(\bemit (\w+.))", isWrong).join('\n'), "");
    }
};

const Suite kSuite = Suite::of<LayersTest, QCoreApplication>("layers_test");

}  // namespace layers_test

#include "layers_test.moc"
