#include "widgets/panels/loss_bar.hpp"

#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>

#include "widgets/controls/forms.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr int kLossBarHeight = 18;

QColor colourOfCause(std::size_t cause) {
    // Okabe and Ito's colours, and grey for the rest.
    constexpr std::array<QRgb, hills::kCauses> kColours{0x0072B2, 0xE69F00, 0xCC79A7, 0x56B4E9,
                                                        0xD55E00, 0x009E73, 0x8A94A0};
    return QColor::fromRgb(kColours.at(cause));
}

}  // namespace

LossBar::LossBar(Session& session) : builder_(session.lossBuilder()) {
    setObjectName("lossBar");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, kLossBarHeight + 4, 0, 0);
    grid->setSpacing(2);
    for (std::size_t i = 0; i < hills::kCauses; ++i) {
        QPushButton* button = switches_.at(i) =
            pushButton("loss:" + toQString(causesOfLoss()[i].key), {},
                       [this, i] { toggle(static_cast<hills::Cause>(i)); });
        QPixmap swatch(12, 12);
        swatch.fill(colourOfCause(i));
        button->setIcon(swatch);
        button->setCheckable(true);
        button->setText(shown(causesOfLoss()[i].label));
        grid->addWidget(button, static_cast<int>(i / 2), static_cast<int>(i % 2));
    }
    session.watch(Change::Losses, this, [this] { refresh(); });
}

void LossBar::toggle(hills::Cause cause) {
    builder_.mark(builder_.marked() == cause ? std::nullopt : std::optional(cause));
}

void LossBar::refresh() {
    constexpr double kLeastShare = 0.005;
    const hills::Losses losses = builder_.losses().value_or(hills::Losses());
    auto* grid = dynamic_cast<QGridLayout*>(layout());
    int place = 0;
    for (std::size_t i = 0; i < hills::kCauses; ++i) {
        const auto cause = static_cast<hills::Cause>(i);
        QPushButton* button = switches_[cause];
        button->setText(tr("%1 %2 %")
                            .arg(shown(causesOfLoss()[i].label))
                            .arg(std::lround(100 * losses.shareOf(cause))));
        button->setChecked(builder_.marked() == cause);
        button->setVisible(losses.shareOf(cause) >= kLeastShare);
        if (button->isHidden()) continue;
        grid->addWidget(button, place / 2, place % 2);
        ++place;
    }
    setVisible(place > 0);
    update();
}

hills::ByCause<QRectF> LossBar::segments() const {
    hills::ByCause<QRectF> rects{};
    double left = 0;
    for (std::size_t i = 0; i < hills::kCauses && builder_.losses(); ++i) {
        rects.at(i) = {left, 0, width() * builder_.losses()->shareOf(static_cast<hills::Cause>(i)),
                       kLossBarHeight};
        left = rects.at(i).right();
    }
    return rects;
}

void LossBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const hills::ByCause<QRectF> rects = segments();
    for (std::size_t i = 0; i < hills::kCauses; ++i) {
        painter.setOpacity(
            builder_.marked() && builder_.marked() != static_cast<hills::Cause>(i) ? 0.35 : 1);
        painter.fillRect(rects.at(i), colourOfCause(i));
    }
}

void LossBar::mousePressEvent(QMouseEvent* event) {
    const hills::ByCause<QRectF> rects = segments();
    for (std::size_t i = 0; i < hills::kCauses; ++i) {
        if (rects.at(i).contains(event->position())) return toggle(static_cast<hills::Cause>(i));
    }
}

}  // namespace hillhop
