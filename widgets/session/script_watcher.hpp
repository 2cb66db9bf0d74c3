#pragma once

#include <QCoreApplication>

#include "widgets/session/background.hpp"
#include "widgets/session/document.hpp"
#include "widgets/session/file_watch.hpp"

namespace hillhop {

/// Links the scene's script to a file, and reloads the script whenever the file is saved.
class ScriptWatcher {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ScriptWatcher)

public:
    ScriptWatcher(Document& document, Messages& messages, Announce announce);

    /// Makes the script in this file the model. Throws an InputError that names the file and line.
    void open(const QString& path);
    /// Follows a file whose script the scene has already.
    void follow(const QString& path);
    void stop();

    /// Empty unless the open scene's script is from the file that is followed.
    [[nodiscard]] QString path() const;
    /// The error of the last reload. Empty if it succeeded.
    [[nodiscard]] const Text& problem() const { return problem_; }

private:
    void reload();
    void take(const Script& script);
    void setProblem(Text problem);
    void checkReplay();

    Document& document_;
    Messages& messages_;
    Announce announce_;
    std::string name_;  ///< the name of the script loaded from the file
    Text problem_;
    FileWatch file_;
    Background reading_;
    Background replaying_;
};

}  // namespace hillhop
