#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <functional>

namespace hillhop {

/// Tells of each change of one file, a moment later, and at most once in each such moment.
class FileWatch {
public:
    explicit FileWatch(std::function<void()> changed);

    void follow(const QString& path);
    void stop();
    /// Tells of a change again in a moment, for one that could not be taken yet.
    void retry() { settle_.start(); }
    /// Empty if no file is followed.
    [[nodiscard]] const QString& path() const { return path_; }

private:
    QString path_;
    QFileSystemWatcher files_;
    QTimer settle_;
};

}  // namespace hillhop
