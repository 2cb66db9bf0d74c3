#pragma once

#include <QCoreApplication>

#include "core/io/levels/ground_reader.hpp"
#include "widgets/session/background.hpp"
#include "widgets/session/document.hpp"
#include "widgets/session/file_watch.hpp"

namespace hillhop {

/// Links the scene's ground to a file, and reads it again whenever the file is saved.
class LevelWatcher {
    Q_DECLARE_TR_FUNCTIONS(hillhop::LevelWatcher)

public:
    LevelWatcher(Document& document, Messages& messages, Announce announce);

    /// Follows a file whose ground the scene has already.
    void follow(const QString& path, GroundReader reader);
    void stop();

    /// The file's name while its new ground waits, because the scene's has been edited.
    [[nodiscard]] QString waitingFile() const;
    /// Takes the ground that waits, or keeps the edits and follows the file no more.
    void answer(bool replaces);

private:
    void reload();
    void take(const Values& read);
    [[nodiscard]] bool hasGroundOf(const Values& values) const;

    Document& document_;
    Messages& messages_;
    Announce announce_;
    GroundReader reader_;
    Values taken_;  ///< with the ground as the file last gave it
    std::optional<Values> waiting_;
    FileWatch file_;
    Background reading_;
};

}  // namespace hillhop
