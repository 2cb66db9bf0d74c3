#include "widgets/panels/fault_panel.hpp"

#include <QListWidget>

#include "core/params/wording.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

FaultPanel::FaultPanel(Session& session)
    : session_(session), list_(new QListWidget), account_(paragraph()) {
    list_->setObjectName("faultList");
    list_->setAccessibleName(tr("Faults"));
    list_->setUniformItemSizes(true);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    account_->setObjectName("faultAccount");
    account_->setAlignment(Qt::AlignTop);
    account_->setMinimumHeight(5 * fontMetrics().height());
    QVBoxLayout* column = columnIn(this, 8, 6);
    column->addWidget(account_);
    column->addWidget(list_, 1);

    connect(list_, &QListWidget::currentRowChanged, this, &FaultPanel::visit);
    connect(list_, &QListWidget::itemClicked, this, [this] { visit(list_->currentRow()); });
    session.watch(Change::Overview | Change::Display | Change::Scene, this, [this] { refresh(); });
}

void FaultPanel::refresh() {
    const Overview& overview = session_.overviewBuilder().overview();
    const QSignalBlocker quiet(list_);
    const auto kept = std::ranges::mismatch(faults_, overview.faults).in1 - faults_.begin();
    if (list_->currentRow() >= kept) list_->setCurrentRow(-1);
    while (list_->count() > kept) delete list_->takeItem(list_->count() - 1);
    faults_ = overview.faults;
    const Units units = session_.units();
    const int unchanged = std::exchange(units_, units) == units ? list_->count() : 0;
    for (int row = unchanged; row < std::ssize(faults_); ++row) {
        const Event& fault = faults_[static_cast<std::size_t>(row)];
        if (row == list_->count()) list_->addItem(QString());
        list_->item(row)->setText(
            shown(Text::tr("%1: %2"))
                .arg(frameTitle(fault.frame(), units), shown(fault.type->label)));
    }

    if (list_->currentRow() >= 0) {
        showAccount(list_->currentRow());
        return;
    }
    const std::size_t count = overview.faultCount();
    const FrameIndex last =
        std::clamp<FrameIndex>(overview.frames - 1, 0, session_.scene().lastFrame());
    if (count == 0) {
        account_->setText(tr("No faults up to frame %1.").arg(last));
    } else {
        const QString cut =
            count > faults_.size() ? " " + tr("The first %1 are listed.").arg(faults_.size()) : "";
        account_->setText(tr("Faults up to frame %1: %2. Click one to see what went wrong.")
                              .arg(last)
                              .arg(count) +
                          cut);
    }
}

void FaultPanel::showAccount(int row) {
    const Event& fault = faults_.at(static_cast<std::size_t>(row));
    // Jitter is often under a pixel.
    const int decimals = std::max(std::abs(fault.found), std::abs(fault.expected)) < 2 ? 2 : 1;
    const auto amount = [&](double stored) {
        return quantity(stored, fault.type->unit, decimals).in(units_);
    };
    account_->setText(
        shown(Text(fault.type->account).arg(amount(fault.found)).arg(amount(fault.expected))));
}

void FaultPanel::visit(int row) {
    if (row < 0) return;
    showAccount(row);
    session_.player().pauseAt({faults_.at(static_cast<std::size_t>(row)).frame()});
}

}  // namespace hillhop
