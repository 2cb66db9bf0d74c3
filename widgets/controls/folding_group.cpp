#include "widgets/controls/folding_group.hpp"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

#include "widgets/controls/icons.hpp"

namespace hillhop {
namespace {

class VerticalScroller final : public QScrollArea {
public:
    [[nodiscard]] QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 60};
    }
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) updateGeometry();
        return QScrollArea::event(event);
    }
};

}  // namespace

FoldingGroup::FoldingGroup(const QString& title, QWidget* parent)
    : QWidget(parent), heading_(glyphButton(Glyph::Open, title)) {
    heading_->setText(title);
    heading_->setToolTip({});
    heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QFont bold = heading_->font();
    bold.setBold(true);
    heading_->setFont(bold);

    auto* body = new QWidget;
    rows_ = columnIn(body, 0, 2);
    rows_->setContentsMargins(6, 0, 0, 2);
    QVBoxLayout* layout = columnIn(this, 0, 0);
    layout->addWidget(heading_);
    layout->addWidget(body);
    connect(heading_, &QToolButton::clicked, this, [=, this] { setFolded(!body->isHidden()); });
}

void FoldingGroup::setFolded(bool folded) {
    rows_->parentWidget()->setVisible(!folded);
    heading_->setIcon(iconOf(folded ? Glyph::Closed : Glyph::Open));
}

void FoldingGroup::setHeadingShown(bool shown) {
    heading_->setVisible(shown);
    if (!shown) setFolded(false);
}

void FoldingGroup::add(QWidget* widget) {
    rows_->addWidget(widget);
}

QVBoxLayout* columnIn(QWidget* parent, int margin, int spacing) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new VerticalScroller;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

}  // namespace hillhop
