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

private:
    /// For each kind of scene, the one to keep a copy of, or null.
    using Work = std::map<const SceneKind*, SharedScene>;

    [[nodiscard]] QString copyOf(const SceneKind& kind) const;
    [[nodiscard]] Work unsavedWork() const;
    /// Throws an Error if a copy cannot be written.
    void keep(const Work& work);
    void keepInBackground();

    Session& session_;
    QString stem_;  ///< of this session's lock and copies
    QLockFile lock_;
    QTimer delay_;
    Work kept_;
    std::optional<Text> problem_;
    Background background_;  ///< a million points take too long to write between two paints
};

}  // namespace hillhop
