#include "widgets/controls/forms.hpp"

#include <QDialog>
#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

#include "widgets/render/theme.hpp"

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

QWidget* labelled(QWidget* control, const QMargins& margins) {
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins(margins);
    row->addWidget(new QLabel(control->accessibleName()));
    row->addWidget(control, 1);
    return widget;
}

QLabel* paragraph(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* faintParagraph(const QString& text) {
    QLabel* label = paragraph(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void setWarning(QLabel& label, bool isWarning) {
    QPalette colours;
    if (isWarning) colours.setColor(label.foregroundRole(), Theme::of(label.palette()).warning());
    label.setPalette(colours);
}

QPushButton* pushButton(const QString& objectName, const QString& text,
                        const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

QDialogButtonBox* buttonsFor(QDialog& dialog, QDialogButtonBox::StandardButtons buttons) {
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

bool hasEveryWord(const QString& text, const QString& sought) {
    return std::ranges::all_of(sought.split(' '), [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

QString asButtonText(QString plain) {
    return plain.replace('&', "&&");
}

}  // namespace hillhop
