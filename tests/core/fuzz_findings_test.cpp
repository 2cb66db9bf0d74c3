#include <QDir>

#include "core/io/text_file.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/suite.hpp"

namespace fuzz_findings_test {

using namespace hillhop;
using namespace hillhop::test;

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private slots:
    void everyReaderSurvivesEveryKeptInput() {
        const QFileInfoList inputs =
            QDir(QString::fromStdString(sourcePath("tests/data/fuzz"))).entryInfoList(QDir::Files);
        QVERIFY(!inputs.isEmpty());
        for (const QFileInfo& input : inputs) {
            const std::string bytes = readFile(input.filePath().toStdString());
            for (const auto target :
                 {fuzz::scene, fuzz::table, fuzz::log, fuzz::picture, fuzz::path, fuzz::formula,
                  fuzz::drawing, fuzz::map, fuzz::godot})
                QVERIFY_THROWS_NO_EXCEPTION(target(bytes));
        }
    }
};

const Suite kSuite = Suite::of<FuzzFindingsTest, QCoreApplication>("fuzz_findings_test");

}  // namespace fuzz_findings_test

#include "fuzz_findings_test.moc"
