#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/session/session.hpp"
class QHBoxLayout;
class QLabel;

namespace hillhop {

class ParamRow;

/// The sliders that the user has pinned, side by side, for a presentation.
class PinnedSliders : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::PinnedSliders)

public:
    explicit PinnedSliders(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Session& session_;
    QHBoxLayout* layout_;
    QLabel* hint_;
    const SceneKind* shownKind_ = nullptr;
    std::vector<Address> shown_;
    std::vector<ParamRow*> rows_;
};

}  // namespace hillhop
