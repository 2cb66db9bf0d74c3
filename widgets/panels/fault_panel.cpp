#include "widgets/panels/fault_panel.hpp"

#include <QListWidget>

#include "widgets/controls/forms.hpp"
#include "widgets/panels/loss_bar.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

FaultPanel::FaultPanel(Session& session)
    : session_(session),
      found_(paragraph()),
      losses_(paragraph()),
      goal_(paragraph()),
      list_(new QListWidget),
      account_(paragraph()) {
    found_->setObjectName("faultFound");
    losses_->setObjectName("faultLosses");
    goal_->setObjectName("faultGoal");
    for (QLabel* label : {found_, losses_, goal_, account_})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    list_->setObjectName("faultList");
    list_->setAccessibleName(tr("Faults"));
    list_->setUniformItemSizes(true);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    account_->setObjectName("faultAccount");
    account_->setAlignment(Qt::AlignTop);
    auto* page = new QWidget;
    QVBoxLayout* column = columnIn(page, 8, 8);
    column->addWidget(found_);
    column->addWidget(new LossBar(session));
    column->addWidget(losses_);
    column->addWidget(goal_);
    column->addWidget(list_);
    column->addWidget(account_);
    column->addStretch();
    columnIn(this, 0, 0)->addWidget(scrolling(page));

    connect(list_, &QListWidget::currentRowChanged, this, &FaultPanel::visit);
    connect(list_, &QListWidget::itemClicked, this, [this] { visit(list_->currentRow()); });
    session.watch(Change::Overview | Change::Display | Change::Scene | Change::Losses, this,
                  [this] { refresh(); });
    session.watch(Change::Losses | Change::SourceFile | Change::Scene | Change::Display, this,
                  [this] { refreshReport(); });
}

void FaultPanel::showEvent(QShowEvent* /*event*/) {
    session_.lossBuilder().setWanted(true);
}

void FaultPanel::hideEvent(QHideEvent* /*event*/) {
    session_.lossBuilder().setWanted(false);
}

void FaultPanel::refreshReport() {
    QStringList found;
    if (const LogFindings* findings = session_.logWatcher().findings()) {
        for (const std::vector<Text>& part : {{findings->summary()}, caveatsOf(*findings)}) {
            for (const Text& line : part) found.append(session_.wordsFor(line));
        }
        for (const std::vector<Text>& part :
             {findings->doubts, findings->contradictionsIn(session_.scene())}) {
            for (const Text& doubt : part)
                found.append(tr("Note: %1.").arg(session_.wordsFor(doubt)));
        }
    }
    found.removeAll({});
    found_->setText(found.join('\n'));
    found_->setVisible(!found.empty());

    const LossBuilder& builder = session_.lossBuilder();
    const std::optional<GoalProgress>& goal = builder.goal();
    goal_->setVisible(goal.has_value());
    if (goal) {
        const bool suggestsAutoplay =
            !goal->time && !session_.scene().model()->playsLog() && !session_.autopilot().isOn();
        goal_->setText(session_.wordsFor(accountOf(*goal)) +
                       (suggestsAutoplay ? '\n' + tr("Autoplay searches for presses that reach it.")
                                         : QString()));
    }
    losses_->setVisible(builder.losses().has_value());
    if (!builder.losses()) return;
    const hills::Losses& losses = builder.losses().value();
    const auto largest = std::ranges::max_element(losses.energy) - losses.energy.begin();
    const auto [statement, advice] = conclusionOn(
        losses, builder.marked().value_or(static_cast<hills::Cause>(largest)), session_.scene());
    losses_->setText(losses.total() > 0 ? shown(statement) + '\n' + shown(advice)
                                        : shown(Text::tr("No energy is lost.")));
}

void FaultPanel::refresh() {
    const Overview& overview = session_.overviewBuilder().overview();
    const QSignalBlocker quiet(list_);
    const std::optional<std::vector<Event>>& finer = session_.lossBuilder().finerFaults();
    const std::vector<Event>& faults = finer ? *finer : overview.faults;
    const auto kept = std::ranges::mismatch(faults_, faults).in1 - faults_.begin();
    if (list_->currentRow() >= kept) list_->setCurrentRow(-1);
    while (list_->count() > kept) delete list_->takeItem(list_->count() - 1);
    faults_ = faults;
    list_->setVisible(!faults_.empty());
    const Units units = session_.units();
    const int unchanged = std::exchange(units_, units) == units ? list_->count() : 0;
    for (int row = unchanged; row < std::ssize(faults_); ++row) {
        const Event& fault = faults_[static_cast<std::size_t>(row)];
        if (row == list_->count()) list_->addItem(QString());
        list_->item(row)->setText(
            shown(Text::tr("%1: %2"))
                .arg(frameTitle(fault.frame(), units), shown(fault.type->label)));
    }

    constexpr int kMostRowsOnView = 10;
    list_->setFixedHeight(std::min(list_->count(), kMostRowsOnView) * list_->sizeHintForRow(0) +
                          2 * list_->frameWidth() + 2);

    if (list_->currentRow() >= 0) {
        showAccount(list_->currentRow());
        return;
    }
    const std::size_t count = finer ? finer->size() : overview.faultCount();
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
    account_->setText(shown(accountOf(fault).in(units_)) + '\n' + shown(adviceOn(*fault.type)));
}

void FaultPanel::visit(int row) {
    if (row < 0) return;
    showAccount(row);
    session_.player().pauseAt({faults_.at(static_cast<std::size_t>(row)).frame()});
}

}  // namespace hillhop
