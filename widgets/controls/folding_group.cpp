#include "widgets/controls/folding_group.hpp"

#include <QToolButton>

#include "widgets/controls/forms.hpp"
#include "widgets/controls/icons.hpp"

namespace hillhop {

FoldingGroup::FoldingGroup(const QString& title) : heading_(glyphButton(Glyph::Open, title)) {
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

}  // namespace hillhop
