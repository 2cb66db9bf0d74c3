#pragma once

#include <QToolBar>

#include "widgets/session/session.hpp"

namespace hillhop {

/// The scrubber, and the frame's number beside it.
class TimelineBar : public QToolBar {
    Q_OBJECT

public:
    explicit TimelineBar(Session& session, QWidget* parent = nullptr);
};

}  // namespace hillhop
