#pragma once

#include <QWidget>

class QToolButton;
class QVBoxLayout;

namespace hillhop {

/// A heading that folds away what is under it.
class FoldingGroup : public QWidget {
public:
    explicit FoldingGroup(const QString& title);

    void add(QWidget* widget);
    /// Hiding the heading also unfolds the group.
    void setHeadingShown(bool shown);

private:
    void setFolded(bool folded);

    QToolButton* heading_;
    QVBoxLayout* rows_;
};

}  // namespace hillhop
