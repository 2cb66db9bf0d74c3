#pragma once

#include <QSaveFile>
#include <string_view>

namespace hillhop {

/// A file that appears whole or not at all. Every failure throws an Error that names the file and
/// the cause, and leaves any file of that name as it was.
class SafeFile {
public:
    explicit SafeFile(const QString& path);

    void write(std::string_view bytes);
    void write(const QByteArray& bytes) {
        write(std::string_view(bytes.constData(), static_cast<std::size_t>(bytes.size())));
    }
    void commit();

private:
    [[noreturn]] void fail() const;

    QSaveFile file_;
};

template <class Bytes>
void saveFile(const QString& path, const Bytes& bytes) {
    SafeFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace hillhop
