#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

namespace hillhop {

/// The viewed frame's phases and readings: all of them, or only its sentence and the main few.
class Inspector : public QWidget {
public:
    enum class Detail { Main, All };

    Inspector(Session& session, Detail detail);
};

}  // namespace hillhop
