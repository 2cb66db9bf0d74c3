#include "widgets/render/words.hpp"

#include <QCoreApplication>
#include <QFile>

namespace hillhop {

QString shown(const Text& text) {
    return toQString(text.translated([](const char* source) {
        // In some functions lupdate loses track of the namespace, and files the text without it.
        const QString found = QCoreApplication::translate("hillhop::Text", source);
        return (found != source ? found : QCoreApplication::translate("Text", source))
            .toStdString();
    }));
}

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

QString asRichText(const QString& plain) {
    return "<p>" + plain.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

}  // namespace hillhop
