#pragma once

#include <QToolBar>

#include "widgets/session/session.hpp"

namespace hillhop {

/// The playback buttons, the scrubber and the frame number.
class TimelineBar : public QToolBar {
    Q_OBJECT

public:
    /// `transport` holds the playback actions, which are shared with the menus.
    TimelineBar(Session& session, const QList<QAction*>& transport);

private:
    void addSpeedChoice(Session& session);
    void addFrameField(Session& session);
    /// The time field shows only in SI units.
    void addTimeField(Session& session);
};

}  // namespace hillhop
