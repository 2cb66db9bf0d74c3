#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>
#include <memory>

#include "widgets/session/session.hpp"
#include "widgets/window/recovery_copy.hpp"

namespace hillhop {

/// Keeps a copy of unsaved work on disk while the session lasts, and offers what a session that
/// crashed has left.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Session& session);
    ~Recovery() override;

    void offerLeftovers(QWidget* parent);

private:
    using Work = std::map<const SceneKind*, Draft>;

    [[nodiscard]] Work presentWork() const;
    /// Throws an Error if a copy cannot be written.
    void keep(const Work& work);
    void keepInBackground();
    void recover(const std::vector<RecoveryCopy>& copies);

    Session& session_;
    QString stem_;  ///< of this session's lock and copies
    QLockFile lock_;
    QTimer delay_;
    std::map<const SceneKind*, SharedScene> kept_;  ///< null if there is no copy
    std::optional<Text> problem_;
    Background background_;  ///< a million points take too long to write between two paints
};

}  // namespace hillhop
