#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>
#include <memory>

#include "widgets/session/session.hpp"

namespace hillhop {

/// Keeps a copy of unsaved work on disk while the session lasts, and offers what a session that
/// crashed has left.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Session& session);
    ~Recovery() override;

    void offerLeftovers(QWidget* parent);
    /// Otherwise this follows a change by a second.
    void saveNow();

private:
    [[nodiscard]] QString copyOf(const SceneKind& kind) const;

    Session& session_;
    QString stem_;  ///< of this session's lock and copies
    QLockFile lock_;
    QTimer delay_;
};

}  // namespace hillhop
