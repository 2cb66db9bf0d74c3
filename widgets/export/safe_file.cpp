#include "widgets/export/safe_file.hpp"

#include <QFileInfo>
#include <cerrno>

#include "core/text/errors.hpp"

namespace hillhop {

SafeFile::SafeFile(const QString& path) : file_(path) {
    // QSaveFile would put a plain file in the place of a device or a pipe.
    const QFileInfo existing(path);
    if (existing.exists() && !existing.isFile())
        throw WriteError(path.toStdString(), Text::tr("it is not a regular file"));
    if (!file_.open(QIODevice::WriteOnly)) fail();
}

void SafeFile::write(std::string_view bytes) {
    errno = 0;
    if (file_.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes)) fail();
}

void SafeFile::commit() {
    // Qt 6.4's commit() renames even if writing the last of its buffer fails.
    if (!file_.flush() || !file_.commit()) fail();
}

void SafeFile::fail() const {
    const int cause = errno;
    // For a write that fails part of the way, Qt only says "Unknown error".
    throw WriteError(
        file_.fileName().toStdString(),
        Text::verbatim((cause != 0 && file_.error() != QFile::OpenError ? qt_error_string(cause)
                                                                        : file_.errorString())
                           .toStdString()));
}

}  // namespace hillhop
