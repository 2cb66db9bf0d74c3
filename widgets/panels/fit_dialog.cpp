#include "widgets/panels/fit_dialog.hpp"

#include <QCheckBox>
#include <QMenu>
#include <QProgressBar>
#include <QSpinBox>
#include <QTimer>
#include <algorithm>

#include "core/analysis/fit/fit.hpp"
#include "core/base/errors.hpp"
#include "core/params/wording.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/panels/fit_table.hpp"
#include "widgets/render/words.hpp"
#include "widgets/session/session.hpp"

namespace hillhop {
namespace {

constexpr int kFitProgressSteps = 100;

QString accountOfFit(const fitting::FitResult& result, const Units& units) {
    const auto distance = [&units](double pixels) {
        return std::isfinite(pixels) ? shown(quantity(pixels, Unit::Pixels, 2).in(units)) : "–";
    };
    QStringList lines{FitDialog::tr("Distance from the ghost (RMS): %1 before, %2 after.")
                          .arg(distance(result.rmsBefore), distance(result.rms))};
    if (!result.movedStart.empty()) lines.append(FitDialog::tr("The start was fitted too."));
    if (!result.taken.empty())
        lines.append(FitDialog::tr("So were other values that the log shows."));
    for (const Text& note : result.notes)
        lines.append("• " + shownWithLabels(note.in(units), result.scene.schema()));
    return lines.join('\n');
}

}  // namespace

void FitDialog::openFor(Session& session, const Ghost& ghost, QWidget* parent) {
    const std::optional<std::size_t> lane = session.laneOf(ghost);
    if (!lane) return;
    try {
        fitting::checkFittable(session.scene());
    } catch (const InputError& error) {
        session.messages().refuse(shown(error.message()));
        return;
    }
    session.player().setPlaying(false);
    auto* dialog = new FitDialog(session, *lane, parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void FitDialog::openForMainLog(Session& session, QWidget* parent) {
    const SceneKind& kind = session.kind();
    const Ghost ghost = ghostOf(session.scene().log(), kind);
    std::vector<Ghost> ghosts = session.view().ghosts;
    if (!session.laneOf(ghost)) ghosts.push_back(ghost);
    const auto truth =
        std::ranges::find_if(kind.models, &ModelSpec::isTruePath) - kind.models.begin();
    const auto swap = [&](Scene& scene) { scene.change(kind.model(), static_cast<double>(truth)); };
    if (session.document().change(tr("Fit to a Ghost"), swap, std::move(ghosts)))
        openFor(session, ghost, parent);
}

void FitDialog::addChoices(QMenu& menu, Session& session, QWidget* parent) {
    if (const Scene& scene = session.scene(); scene.model()->playsLog()) {
        const QString name = session.nameOf(ghostOf(scene.log(), scene.kind()));
        menu.addAction(asButtonText(name) + "…", parent,
                       [&session, parent] { openForMainLog(session, parent); });
        return;
    }
    for (const Ghost& ghost : session.view().ghosts) {
        menu.addAction(asButtonText(session.nameOf(ghost)) + "…", parent,
                       [&session, ghost, parent] { openFor(session, ghost, parent); });
    }
}

FitDialog::FitDialog(Session& session, std::size_t lane, QWidget* parent)
    : QDialog(parent),
      session_(session),
      ghost_(session.view().ghosts.at(lane - 1)),
      main_(session.lanes().front().scene),
      target_(session.lanes().at(lane)),
      table_(new FitTable(main_, session.units())),
      last_(new QSpinBox),
      movesStart_(new QCheckBox(tr("Fit the ball's &start too"))),
      progress_(new QProgressBar),
      account_(paragraph()),
      background_([this](const Text& problem) { reset(session_.wordsFor(problem)); }) {
    setObjectName("fitDialog");
    setWindowTitle(tr("Fit to a Ghost"));
    const QString intro = tr("Tick the values to change, so that the run comes closest to “%1”.")
                              .arg(session.nameOf(ghost_));
    progress_->setMaximum(kFitProgressSteps);
    progress_->setAccessibleName(windowTitle());
    account_->setObjectName("fitAccount");
    account_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QVBoxLayout* column = columnIn(this, 12, 8);
    column->addWidget(paragraph(intro));
    column->addWidget(table_, 1);
    column->addLayout(makeOptions());
    column->addWidget(progress_);
    column->addWidget(account_);
    column->addWidget(makeButtons());
    resize(760, 520);

    connect(table_, &FitTable::edited, this, [this] { reset(); });
    auto* poll = new QTimer(this);
    poll->callOnTimeout(this, [this] {
        if (background_.isBusy())
            progress_->setValue(static_cast<int>(background_.progress() * kFitProgressSteps));
    });
    poll->start(std::chrono::milliseconds(100));
    refresh();
}

QLayout* FitDialog::makeOptions() {
    constexpr FrameIndex kUsualLength = 300;
    const FrameRange frames = target_.frames();
    const FrameIndex end = std::min(frames.to, fitting::kLastFittedFrame);
    const bool isEndless = frames.to == kLastFrame;
    last_->setObjectName("fitLast");
    last_->setRange(0, static_cast<int>(end));
    last_->setValue(static_cast<int>(isEndless ? std::min(end, frames.from + kUsualLength) : end));
    auto* label = new QLabel(tr("Compare up to f&rame"));
    label->setBuddy(last_);

    // A model's ghost starts as the main run does, but a log starts where it was recorded.
    movesStart_->setObjectName("fitStart");
    movesStart_->setChecked(target_.model->playsLog());
    movesStart_->setEnabled(!fitting::startAddresses(*main_).empty() && frames.from == 0);
    movesStart_->setToolTip(tr("Its place and velocity stay as they are if those fit as closely."));
    connect(last_, &QSpinBox::valueChanged, this, [this] { reset(); });
    connect(movesStart_, &QCheckBox::toggled, this, [this] { reset(); });

    auto* row = new QHBoxLayout;
    row->addWidget(movesStart_);
    row->addStretch();
    row->addWidget(label);
    row->addWidget(last_);
    return row;
}

QDialogButtonBox* FitDialog::makeButtons() {
    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setObjectName("fitCancel");
    fit_ = buttons->addButton(tr("&Fit"), QDialogButtonBox::ActionRole);
    fit_->setObjectName("fitRun");
    apply_ = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
    apply_->setObjectName("fitApply");
    connect(fit_, &QPushButton::clicked, this, &FitDialog::start);
    return buttons;
}

void FitDialog::start() {
    fitting::FitRequest request{.scene = *main_};
    try {
        request.free = table_->ticked();
    } catch (const InputError& error) {
        reset(shown(error.message()));
        return;
    }
    if (movesStart_->isChecked()) request.openStart = fitting::startAddresses(*main_);
    GivenParams given = session_.logWatcher().given();
    if (target_.model->playsLog() && session_.logWatcher().hasOwnFloor()) {
        // The floor was laid by the radius, so the log shows only one of them.
        request.guessed = {main_->schema().address("terrain.base")};
        given.insert(main_->schema().address("ball.radius").param);
    }
    reset();
    background_.start(
        [this, request, target = target_, last = last_->value(), given](Job& job) mutable {
            request.target = fitting::recordTarget(target, last, job.stopToken());
            // A log with no presses may just lack the button column, so the scene keeps its holds.
            if (!target.model->playsLog()) {
                request.scene.setHolds(target.scene->holds());
            } else if (!request.target.holds.empty()) {
                request.scene.setHolds(request.target.holds);
            }
            if (target.model->playsLog())
                request.found = findingsOf(target.scene->log(), request.scene, given, false).values;
            const fitting::FitResult result = fitting::fit(
                request, [&job](double share) { job.setProgress(share); }, job.stopToken());
            std::vector<Address> fitted = result.movedStart;
            fitted.insert(fitted.end(), result.taken.begin(), result.taken.end());
            std::map<Address, std::optional<double>> errors;
            for (std::size_t i = 0; i < request.free.size(); ++i)
                errors[fitted.emplace_back(request.free[i].address)] = result.errors[i];
            return Delivery([this, result, fitted, errors] {
                outcome_ = {result.scene, fitted, errors};
                account_->setText(accountOfFit(result, session_.units()));
                refresh();
                apply_->setFocus();
            });
        });
    progress_->setValue(0);
    refresh();
}

void FitDialog::accept() {
    const Outcome& outcome = outcome_.value();
    const SharedScene before = session_.document().scene();
    const bool isTaken = session_.document().change(tr("Fit to a Ghost"), [&](Scene& scene) {
        // A script that was saved meanwhile may have lost a slider.
        for (const Address& address : outcome.fitted) {
            scene.schema().checkExists(scene.start(), address);
            scene.change(address, outcome.scene.start().number(address));
        }
        scene.setHolds(outcome.scene.holds());
    });
    // Pin a ghost that shares the main scene, or the fitted values would change it too.
    if (isTaken && !ghost_.pinned && session_.scene() != *before) {
        Ghost pinned = ghost_;
        pinned.pinned = std::make_shared<const Scene>(before->withoutAnnotations());
        session_.changeView(
            [&](ViewState& view) { std::ranges::replace(view.ghosts, ghost_, pinned); });
    }
    QDialog::accept();
}

void FitDialog::reject() {
    if (background_.isBusy()) {
        reset(tr("Stopped. Nothing was changed."));
    } else {
        QDialog::reject();
    }
}

void FitDialog::reset(const QString& words) {
    background_.cancel();
    outcome_.reset();
    account_->setText(words);
    refresh();
}

void FitDialog::refresh() {
    const bool isBusy = background_.isBusy();
    const Outcome outcome = outcome_.value_or(Outcome{*main_});
    table_->showFitted(outcome.scene, outcome.fitted, outcome.errors);
    progress_->setVisible(isBusy);
    account_->setVisible(!account_->text().isEmpty());
    fit_->setEnabled(!isBusy && !outcome_);
    apply_->setEnabled(outcome_.has_value());
    (outcome_ ? apply_ : fit_)->setDefault(true);
}

}  // namespace hillhop
