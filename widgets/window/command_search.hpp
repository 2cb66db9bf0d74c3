#pragma once

#include <QMenuBar>

#include "widgets/panels/parameter_panel.hpp"

namespace hillhop {

/// The commands and presets that a search finds, each as a button.
class CommandSearch final : public SearchResults {
public:
    explicit CommandSearch(const QMenuBar& menus);

    bool find(const QString& sought) override;
    void runFirst() override;

private:
    void addMatches(const QMenu& menu, const QString& prefix, const QString& sought);

    const QMenuBar& menus_;
};

}  // namespace hillhop
