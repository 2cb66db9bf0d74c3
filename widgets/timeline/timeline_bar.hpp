#pragma once

#include <QToolBar>

#include "widgets/session/session.hpp"

namespace hillhop {

/// The transport, the scrubber and the frame's number.
class TimelineBar : public QToolBar {
    Q_OBJECT

public:
    /// `transport` has the menus' own actions.
    TimelineBar(Session& session, const QList<QAction*>& transport);

private:
    void addSpeedChoice(Session& session);
    void addFrameField(Session& session);
    /// It is shown only with metres and seconds.
    void addTimeField(Session& session);
};

}  // namespace hillhop
