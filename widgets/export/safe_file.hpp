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
    void commit();

private:
    [[noreturn]] void fail() const;

    QSaveFile file_;
};

inline void saveFile(const QString& path, std::string_view bytes) {
    SafeFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace hillhop
