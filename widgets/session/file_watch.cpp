#include "widgets/session/file_watch.hpp"

#include <QFileInfo>

namespace hillhop {

FileWatch::FileWatch(std::function<void()> changed) {
    // An editor may empty a file before it writes it.
    constexpr std::chrono::milliseconds kSavingTime(120);
    settle_.setSingleShot(true);
    settle_.setInterval(kSavingTime);
    settle_.callOnTimeout([this, changed = std::move(changed)] {
        if (!QFileInfo::exists(path_)) return;
        if (files_.files().isEmpty()) files_.addPath(path_);
        changed();
    });
    // A game that writes in every frame must not put it off for ever.
    const auto wake = [this] {
        if (!settle_.isActive()) settle_.start();
    };
    QObject::connect(&files_, &QFileSystemWatcher::fileChanged, &settle_, wake);
    // Many editors save by replacing the file, which only the folder's watch reports.
    QObject::connect(&files_, &QFileSystemWatcher::directoryChanged, &settle_, [this, wake] {
        if (files_.files().isEmpty() && QFileInfo::exists(path_)) wake();
    });
}

void FileWatch::follow(const QString& path) {
    stop();
    const QFileInfo file(path);
    path_ = file.absoluteFilePath();
    files_.addPaths({path_, file.absolutePath()});
}

void FileWatch::stop() {
    settle_.stop();
    for (const QString& watched : files_.files() + files_.directories()) files_.removePath(watched);
    path_.clear();
}

}  // namespace hillhop
