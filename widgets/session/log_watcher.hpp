#pragma once

#include <QCoreApplication>

#include "core/io/logs/log_import.hpp"
#include "widgets/session/background.hpp"
#include "widgets/session/file_watch.hpp"
#include "widgets/session/player.hpp"

namespace hillhop {

class GrowingLog;

/// Links the scene's log to a file, and follows that as it grows or is written anew. It knows what
/// the log brought to the scene, and what the user gave.
class LogWatcher {
    Q_DECLARE_TR_FUNCTIONS(hillhop::LogWatcher)

public:
    LogWatcher(Document& document, Player& player, Messages& messages, Announce announce);

    /// Follows a file whose log the scene has already.
    void follow(LogSource source, LogFindings findings);
    /// The scene's ground has just been laid under a log.
    void noteFloor() { ownGround_ = document_.scene()->start(); }
    [[nodiscard]] bool hasOwnFloor() const;
    /// Forgets the file, and all that the user has set.
    void stop();
    void noteSetByUser(ParamId id) { setByUser_.insert(id); }

    [[nodiscard]] GivenParams given() const;
    /// Takes out of `scene` what the last log brought, which the next may not show.
    void takeBack(Scene& scene) const;
    /// Null unless the scene's log is the one that is followed.
    [[nodiscard]] const LogFindings* findings() const;

private:
    void read(bool isWhole);
    void take(const LogImport& read);
    void grow(const Log& log);
    /// Runs `change`, and keeps the frame on view as far as the log reaches.
    void keepingFrame(const std::function<void()>& change);

    Document& document_;
    Player& player_;
    Messages& messages_;
    Announce announce_;
    LogSource source_;
    LogFindings findings_;
    std::optional<Values> ownGround_;  ///< if a log laid the floor
    GivenParams setByUser_;
    std::shared_ptr<const GrowingLog> growing_;
    Gesture gesture_{};  ///< of the reloads, which are undone as one
    FrameIndex wantedFrame_ = 0;
    FrameIndex shownFrame_ = -1;
    FileWatch file_;
    QTimer quiet_;
    Background reading_;
};

}  // namespace hillhop
