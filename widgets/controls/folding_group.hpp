#pragma once

#include <QWidget>

class QToolButton;
class QVBoxLayout;

namespace hillhop {

/// A heading that folds away what is under it.
class FoldingGroup : public QWidget {
public:
    explicit FoldingGroup(const QString& title, QWidget* parent = nullptr);

    void add(QWidget* widget);
    /// Without its heading it is only a column, and is not folded.
    void setHeadingShown(bool shown);

private:
    void setFolded(bool folded);

    QToolButton* heading_;
    QVBoxLayout* rows_;
};

/// Lays `parent` out as a column, with `margin` around it.
QVBoxLayout* columnIn(QWidget* parent, int margin, int spacing);

/// `content` in a frameless area that scrolls up and down only.
QWidget* scrolling(QWidget* content);

}  // namespace hillhop
