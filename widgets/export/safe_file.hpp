#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace hillhop {

/// A hidden folder beside a file being written. The destructor removes it with its contents.
/// Paths here are bytes, since Qt would change a name that is not UTF-8.
class ScratchFolder {
public:
    /// Throws an Error that names `target`.
    explicit ScratchFolder(const std::filesystem::path& target);
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// A file that appears whole or not at all. Every failure throws an Error that names the file and
/// the cause, and leaves any file of that name as it was.
class SafeFile {
public:
    explicit SafeFile(const std::filesystem::path& path);

    void write(std::string_view bytes);
    void commit();

private:
    std::filesystem::path path_;
    std::filesystem::path target_;  ///< `path_` with symbolic links resolved
    ScratchFolder scratch_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

inline void saveFile(const std::filesystem::path& path, std::string_view bytes) {
    SafeFile file(path);
    file.write(bytes);
    file.commit();
}

/// A scope guard. A terminating signal, such as Ctrl+C or a hang-up, only asks the work to stop, so
/// that the work can remove its files. A second Ctrl+C ends the program.
class StopSignals {
public:
    StopSignals();
    ~StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;

    /// The signal that has come, or 0.
    [[nodiscard]] static int received();
};

}  // namespace hillhop
