#pragma once

#include <QWidget>

#include "widgets/session/session.hpp"

class QVBoxLayout;

namespace hillhop {

class FoldingGroup;

/// Controls for every parameter, generated from the schema. It shows the viewed frame's values,
/// and hides what the model ignores.
class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    explicit ParameterPanel(Session& session, QWidget* parent = nullptr);

private:
    struct Control {
        ParamId id;
        QWidget* widget;
        std::function<void(const Values&)> display{};
        const Tool* tool = nullptr;
    };

    QWidget* makeTimingSwitch();
    static Control makeDrawingHint(ParamId id);
    Control makeControl(ParamId id);
    Control makeButton(ParamId id, const Tool& tool);
    void rebuild();
    void refresh();

    Session& session_;
    const SceneKind* shownKind_ = nullptr;
    QVBoxLayout* groups_;
    std::vector<FoldingGroup*> sections_;
    std::vector<Control> controls_;
    Values displayed_;
    SharedScene displayedOrigin_;
};

}  // namespace hillhop
