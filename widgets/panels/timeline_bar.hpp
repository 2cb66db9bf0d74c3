#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

namespace hillhop {

/// Goes to any frame, by a slider or by its number.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(Session& session, QWidget* parent = nullptr);
};

}  // namespace hillhop
