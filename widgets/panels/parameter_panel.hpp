#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/session/session.hpp"
class QLabel;
class QLineEdit;
class QToolButton;
class QVBoxLayout;

namespace hillhop {

class FoldingGroup;

/// What the search finds besides settings, as buttons.
class SearchResults : public QWidget {
public:
    /// Returns whether there is any.
    virtual bool find(const QString& sought) = 0;
    virtual void runFirst() = 0;
};

/// Controls for the parameters, generated from the schema. It opens on the main ones, and shows the
/// rest at a click or a search. It has the viewed frame's values, and hides what the model ignores.
class ParameterPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ParameterPanel)

public:
    ParameterPanel(Session& session, SearchResults* commands);

    /// The panel's parts in tab order, sliders first.
    [[nodiscard]] std::vector<QWidget*> tabRegions() const { return {scroller_, header_, timing_}; }
    void focusSearch();

private:
    struct Control {
        ParamId id;
        QWidget* widget;
        std::function<void(const Values&)> display{};
        const Tool* tool = nullptr;
    };

    QWidget* makeHeader();
    QWidget* makeTimingSwitch();
    [[nodiscard]] Control makeDrawingHint(ParamId id) const;
    Control makeControl(ParamId id);
    void addTools(ParamId id);
    void rebuild();
    void refresh();
    /// Whether this control matches the search or, with no search, the Show All setting.
    [[nodiscard]] bool isWanted(const Control& control) const;
    void showWanted();
    void takeFirstMatch();

    Session& session_;
    const SceneKind* shownKind_ = nullptr;
    SearchResults* commands_;
    QLineEdit* search_;
    QToolButton* all_;
    QWidget* header_;
    QWidget* timing_;
    QWidget* scroller_;
    QLabel* noMatch_;
    QVBoxLayout* groups_;
    std::vector<FoldingGroup*> sections_;
    std::vector<Control> controls_;
    Values displayed_;
    Units displayedUnits_;
    SharedScene displayedOrigin_;
};

}  // namespace hillhop
