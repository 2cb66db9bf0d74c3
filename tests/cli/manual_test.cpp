#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "core/io/text_file.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace manual_test {

using namespace hillhop;
using namespace hillhop::test;

namespace {

/// Stands for the program. With no display, a command that opens the window reads all of its flags
/// and files and then stops with this message, which counts as success.
constexpr auto kLauncher = R"sh(#!/bin/bash
output=$(mktemp -p "$HOME")
messages=$("$HILLHOP" "$@" 2>&1 >"$output")
status=$?
if [[ $messages == *"the window needs a display"* ]]; then
    messages=$(sed '$d' <<<"$messages") status=0
fi
[[ -z $messages ]] || echo "$messages" >&2
cat "$output"
exit $status
)sh";

QDir project() {
    return {QString::fromStdString(sourcePath(""))};
}

QString textOf(const QString& file) {
    return QString::fromStdString(readFile(project().filePath(file).toStdString()));
}

QStringList filesIn(const QString& folder) {
    QStringList files = QDir(project().filePath(folder)).entryList(QDir::Files);
    for (QString& file : files) file.prepend(folder + '/');
    return files;
}

QStringList pages() {
    return QStringList{"README.md"} + filesIn("docs");
}

/// A fenced block of a page.
struct Block {
    QString language;
    QString text;
};

QRegularExpression fence() {
    return QRegularExpression(R"((?ms)^```(\w*)\n(.*?)^```$)");
}

std::vector<Block> blocksOf(const QString& page) {
    std::vector<Block> blocks;
    for (const QRegularExpressionMatch& match : fence().globalMatch(textOf(page)))
        blocks.push_back({match.captured(1), match.captured(2)});
    return blocks;
}

struct Example {
    QString commands;
    std::optional<QString> output{};  ///< as shown, where … stands for the rest of a value
};

/// An `sh` block is one example. A `console` block has one for each "$ ", whose command goes on
/// through indented lines and is followed by all that it prints.
std::vector<Example> examplesOf(const QString& page) {
    const QRegularExpression prompt(R"((?m)^\$ (.*\n(?: .*\n)*)((?:[^$].*\n)*))");
    std::vector<Example> examples;
    for (const auto& [language, text] : blocksOf(page)) {
        // Building and packing are the job of scripts/check-install.
        if (language == "sh" && !text.startsWith("cmake ")) examples.push_back({text});
        if (language != "console") continue;
        for (const QRegularExpressionMatch& match : prompt.globalMatch(text))
            examples.push_back({match.captured(1), match.captured(2)});
    }
    return examples;
}

bool isAsShown(const QString& printed, const QString& shown) {
    QStringList parts = shown.split(u'…');
    for (QString& part : parts) part = QRegularExpression::escape(part);
    return QRegularExpression(QRegularExpression::anchoredPattern(parts.join(".*")))
        .match(printed)
        .hasMatch();
}

/// A folder that looks like a built clone, and has the program on its PATH.
class ScratchClone {
public:
    ScratchClone() {
        const QDir folder(folder_.path());
        for (const QString name : {"examples", "resources"})
            QFile::link(project().filePath(name), folder.filePath(name));
        addProgram("build/release/bin/hillhop", kLauncher);
        addProgram("scripts/run", kLauncher);
        addProgram("scripts/test", "#!/bin/sh\n# This test is a part of it.\n");
    }

    /// Messages count as output.
    [[nodiscard]] Outcome run(const QString& commands) const {
        return runProgram(
            "bash", {"-eu", "-o", "pipefail", "-c", "cd; exec 2>&1\n" + commands},
            {"HOME=" + folder_.path(), "HILLHOP=" + programPath(),
             "PATH=" + folder_.filePath("build/release/bin:") + qEnvironmentVariable("PATH"),
             "SLURM_ARRAY_TASK_ID=1", "SLURM_CPUS_PER_TASK=1"});
    }

private:
    void addProgram(const QString& name, const QByteArray& text) const {
        const QString path = folder_.filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        writeFile(path, text);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
    }

    QTemporaryDir folder_;
};

/// A link's file, from the project's folder, and the heading in it.
struct Link {
    QString file;
    QString anchor;
};

std::vector<Link> localLinksOf(const QString& page) {
    const QRegularExpression link(R"(\]\((?!https?:)([^)#]*)#?([^)]*)\))");
    std::vector<Link> links;
    for (const QRegularExpressionMatch& match : link.globalMatch(textOf(page).remove(fence()))) {
        const QString file = QDir::cleanPath(QFileInfo(page).path() + '/' + match.captured(1));
        links.push_back({match.captured(1).isEmpty() ? page : file, match.captured(2)});
    }
    return links;
}

QStringList anchorsOf(const QString& page) {
    const QRegularExpression heading("(?m)^#+ (.*)");
    QStringList anchors;
    for (const QRegularExpressionMatch& match : heading.globalMatch(textOf(page).remove(fence())))
        anchors +=
            match.captured(1).toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
    return anchors;
}

}  // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void commandsRunAsTypedAndPrintWhatIsShown_data() {
        QTest::addColumn<QString>("page");
        for (const QString& page : pages()) {
            if (!examplesOf(page).empty()) QTest::newRow(qPrintable(page)) << page;
        }
    }

    void commandsRunAsTypedAndPrintWhatIsShown() {
        QFETCH(QString, page);
        const ScratchClone clone;
        for (const auto& [commands, shown] : examplesOf(page)) {
            const Outcome result = clone.run(commands);
            const QString printed = QString::fromStdString(result.out);
            QVERIFY2(result.status == 0, qPrintable(commands + printed.right(500)));
            QVERIFY2(!shown || isAsShown(printed, *shown), qPrintable(commands + printed));
        }
    }

    void aMistakeInAnExampleWouldBeCaught() {
        const ScratchClone clone;
        QCOMPARE(clone.run("hillhop hills --terrain missing.svg\nhillhop presets").status, 2);
        QCOMPARE(clone.run("hillhop run hils | cat").status, 2);
        QVERIFY(isAsShown("1.25,a\n", "1.2…,a\n"));
        QVERIFY(!isAsShown("1.35,a\n", "1.2…,a\n") && !isAsShown("1.25\nmore\n", "1.2…\n"));
    }

    void filesThatAreShownAreReal() {
        QCOMPARE(blocksOf("docs/scripts.md").front().text, textOf("examples/bounce.js"));
        const std::string scene = blocksOf("docs/scene-files.md").front().text.toStdString();
        QCOMPARE(sceneFrom(scene)->placements().size(), 1U);
    }

    void everyLinkResolves() {
        for (const QString& page : pages()) {
            for (const auto& [file, anchor] : localLinksOf(page)) {
                QVERIFY2(project().exists(file) &&
                             (anchor.isEmpty() || anchorsOf(file).contains(anchor)),
                         qPrintable(page + " links to " + file + '#' + anchor));
            }
        }
    }

    void theReadmeListsEveryPageAndEveryPictureIsShown() {
        QStringList unlisted = filesIn("docs");
        for (const Link& link : localLinksOf("README.md")) unlisted.removeAll(link.file);
        QCOMPARE(unlisted.join(' '), "");
        QStringList unshown = filesIn("docs/pictures");
        for (const QString& page : pages()) {
            for (const Link& link : localLinksOf(page)) unshown.removeAll(link.file);
        }
        QCOMPARE(unshown.join(' '), "");
    }
};

const Suite kSuite = Suite::of<ManualTest, QCoreApplication>("manual_test");

}  // namespace manual_test

#include "manual_test.moc"
