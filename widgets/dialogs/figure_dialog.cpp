#include "widgets/dialogs/figure_dialog.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QSpinBox>

#include "widgets/controls/forms.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr QSize kPreviewSize(640, 440);
constexpr int kMostFrames = 2'000'000'000;
constexpr int kAutomaticText = static_cast<int>(kTextSizes.from) - 1;
constexpr int kUsualPanels = 6;

QString settingOf(const QWidget& control) {
    return "export/" + control.objectName();
}

int asInt(FrameIndex frame) {
    return static_cast<int>(std::min<FrameIndex>(frame, kMostFrames));
}

}  // namespace

FigureDialog::FigureDialog(ViewedScene viewed, FigureOptions options, bool viewIsChosen,
                           QWidget* parent)
    : QDialog(parent),
      viewed_(std::move(viewed)),
      options_(std::move(options)),
      form_(new QFormLayout),
      preview_(paragraph()),
      format_(addChoice(
          "figureFormat", tr("Format"),
          {"PNG", "SVG", "PDF", tr("Animated GIF"), tr("Web page (HTML)"), tr("Numbered PNGs")})),
      part_(addChoice("figurePart", tr("Part"),
                      {tr("Whole view"), tr("Magnifier or side view"), tr("Plots")})),
      sheet_(
          addChoice("figureSheet", tr("Panels"),
                    {tr("One picture"), tr("The phases of this frame"), tr("A range of frames")})),
      look_(addChoice("figureLook", tr("Theme"), {tr("Light"), tr("Dark"), tr("Transparent")})),
      width_(makeNumber("figureWidth", tr("Width"), options_.size.width(), 1, kLargestPictureSide)),
      height_(
          makeNumber("figureHeight", tr("Height"), options_.size.height(), 1, kLargestPictureSide)),
      first_(makeNumber("figureFirst", tr("From"), asInt(options_.frames.value().from), 0,
                        kMostFrames)),
      last_(makeNumber("figureLast", tr("To"), asInt(options_.frames.value().to), 0, kMostFrames)),
      strobe_(makeNumber("figureStrobe", tr("Strobe"), 0, 0, kMostFrames)),
      every_(makeNumber("figureEvery", tr("Every"), 1, 1, kMostFrames)),
      textSize_(makeNumber("figureTextSize", tr("Text size"), kAutomaticText, kAutomaticText,
                           static_cast<int>(kTextSizes.to))),
      overlays_(new QListWidget),
      background_([this](const Text& problem) {
          export_->setEnabled(false);
          preview_->setText(shown(problem));
      }) {
    setWindowTitle(tr("Export a Figure"));
    look_->setCurrentIndex(static_cast<int>(options_.look));
    strobe_->setSpecialValueText(tr("off"));
    strobe_->setToolTip(tr("Draws the body once in every so many frames."));
    addPair(tr("Size"), width_, "×", height_);
    form_->addRow(tr("Strobe"), strobe_);
    addPair(tr("Frames"), first_, "–", last_);
    form_->addRow(tr("A panel every"), every_);
    every_->setValue(std::max(1, (last_->value() - first_->value()) / (kUsualPanels - 1)));
    addWords();
    keepsView_ = addSwitch(tr("Keep the canvas's view"), true);
    withInset_ = addSwitch(tr("Magnifier or side view"), viewed_.view.withInset);
    withLegend_ = addSwitch(tr("Legend"), viewed_.view.withLegend);
    addOverlays();

    preview_->setObjectName("figurePreview");
    preview_->setMinimumSize(kPreviewSize);
    preview_->setAlignment(Qt::AlignCenter);
    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    export_ = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    export_->setObjectName("figureExport");
    auto* grid = new QGridLayout(this);
    grid->addLayout(form_, 0, 0);
    grid->addWidget(preview_, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);

    // An animation, a strobe or a sheet needs more than the canvas's view. A strobe or a sheet
    // still keeps a view that the user zoomed or panned.
    const auto suggestView = [this, viewIsChosen] {
        const bool isOneView = strobe_->value() == 0 && sheet() == Sheet::None;
        keepsView_->setChecked(!isAnimation() && (isOneView || viewIsChosen));
    };
    connect(format_, &QComboBox::currentIndexChanged, this, suggestView);
    connect(strobe_, &QSpinBox::valueChanged, this, suggestView);
    connect(sheet_, &QComboBox::currentIndexChanged, this, suggestView);
    connect(sheet_, &QComboBox::currentIndexChanged, this, &FigureDialog::suggestHeight);
    connect(textSize_, &QSpinBox::valueChanged, this, [this] {
        if (sheet() == Sheet::Phases) suggestHeight();
    });
    connect(first_, &QSpinBox::valueChanged, last_, &QSpinBox::setMinimum);
    connect(&settle_, &QTimer::timeout, this, &FigureDialog::refresh);
    settle_.setSingleShot(true);
    settle_.start(40);
    restoreChoices();
}

void FigureDialog::restoreChoices() {
    const QSettings settings;
    for (QComboBox* box : {format_, part_})
        box->setCurrentIndex(
            std::clamp(settings.value(settingOf(*box)).toInt(), 0, box->count() - 1));
    for (QSpinBox* box : {strobe_, textSize_})
        box->setValue(settings.value(settingOf(*box)).toInt());
    // The canvas may have another shape by now, so only the width is kept.
    width_->setValue(settings.value(settingOf(*width_), width_->value()).toInt());
    suggestHeight();
}

void FigureDialog::suggestHeight() {
    const QSize shape =
        sheet() == Sheet::Phases ? phaseSheetSize(options().textSize) : options_.size;
    height_->setValue(
        shape.scaled(width_->value(), kLargestPictureSide, Qt::KeepAspectRatio).height());
}

void FigureDialog::done(int result) {
    QSettings settings;
    for (const QComboBox* box : {format_, part_})
        settings.setValue(settingOf(*box), box->currentIndex());
    for (const QSpinBox* box : {strobe_, width_, textSize_})
        settings.setValue(settingOf(*box), box->value());
    QDialog::done(result);
}

QComboBox* FigureDialog::addChoice(const char* name, const QString& label,
                                   const QStringList& items) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    form_->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, [this] { settle_.start(); });
    return box;
}

QSpinBox* FigureDialog::makeNumber(const char* name, const QString& label, int value, int least,
                                   int most) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, [this] { settle_.start(); });
    return box;
}

void FigureDialog::addPair(const QString& label, QWidget* first, const QString& between,
                           QWidget* second) {
    auto* row = new QHBoxLayout;
    row->addWidget(first, 1);
    row->addWidget(new QLabel(between));
    row->addWidget(second, 1);
    form_->addRow(label, row);
}

QCheckBox* FigureDialog::addSwitch(const QString& label, bool on) {
    auto* box = new QCheckBox(label);
    box->setChecked(on);
    form_->addRow(box);
    connect(box, &QCheckBox::toggled, this, [this] { settle_.start(); });
    return box;
}

void FigureDialog::addWords() {
    caption_ = new QLineEdit;
    caption_->setObjectName("figureCaption");
    caption_->setMaxLength(kLongestCaption);
    form_->addRow(tr("Caption"), caption_);
    connect(caption_, &QLineEdit::textChanged, this, [this] { settle_.start(); });
    textSize_->setSpecialValueText(tr("automatic"));
    textSize_->setSuffix(" px");
    textSize_->setToolTip(
        tr("Lines and markers grow with the text. At 1280 px wide, 20 suits a slide and 42 a "
           "printed column."));
    form_->addRow(tr("Text size"), textSize_);
    language_ =
        addChoice("figureLanguage", tr("Language"), {tr("As the window"), "English", "简体中文"});
}

void FigureDialog::addOverlays() {
    for (const Overlay* offered : viewed_.scene->model()->offeredOverlays()) {
        const Overlay& overlay = *offered;
        auto* item = new QListWidgetItem(iconOf(overlay.swatch, overlay.role), shown(overlay.label),
                                         overlays_);
        item->setCheckState(viewed_.view.overlays.has(overlay) ? Qt::Checked : Qt::Unchecked);
    }
    overlays_->setAccessibleName(tr("Overlays"));
    form_->addRow(overlays_);
    connect(overlays_, &QListWidget::itemChanged, this, [this] { settle_.start(); });
}

FileFormat FigureDialog::format() const {
    return static_cast<FileFormat>(format_->currentIndex());
}

QString FigureDialog::suffix() const {
    return QStringList{"png", "svg", "pdf", "gif", "html", "png"}.at(format_->currentIndex());
}

FigureDialog::Sheet FigureDialog::sheet() const {
    const bool isPlots = static_cast<Part>(part_->currentIndex()) == Part::Plots;
    return isAnimation() || isPlots ? Sheet::None : static_cast<Sheet>(sheet_->currentIndex());
}

ViewedScene FigureDialog::viewed() const {
    ViewedScene chosen = viewed_;
    chosen.view.withInset = withInset_->isChecked();
    chosen.view.withLegend = withLegend_->isChecked();
    if (!keepsView_->isChecked()) chosen.view.camera.fixed.reset();
    int row = 0;
    for (const Overlay* overlay : viewed_.scene->model()->offeredOverlays())
        chosen.view.overlays.set(*overlay, overlays_->item(row++)->checkState() == Qt::Checked);
    return chosen;
}

FigureOptions FigureDialog::options() const {
    FigureOptions chosen{.size = {width_->value(), height_->value()},
                         .look = static_cast<Look>(look_->currentIndex()),
                         .part = static_cast<Part>(part_->currentIndex()),
                         .caption = caption_->text(),
                         .language = static_cast<Language>(language_->currentIndex())};
    if (sheet() != Sheet::None) {
        chosen.sheet = every_->value();
    } else if (chosen.part == Part::Scene) {
        chosen.strobe = strobe_->value();
    }
    if (textSize_->value() != kAutomaticText) chosen.textSize = textSize_->value();
    if (isAnimation() || chosen.strobe > 0 || chosen.part == Part::Plots ||
        sheet() == Sheet::Frames)
        chosen.frames = {first_->value(), last_->value()};
    return chosen;
}

void FigureDialog::refresh() {
    const FigureOptions chosen = options();
    for (QSpinBox* end : {first_, last_}) end->setEnabled(chosen.frames.has_value());
    sheet_->setEnabled(!isAnimation() && chosen.part != Part::Plots);
    form_->setRowVisible(every_, sheet() == Sheet::Frames);
    strobe_->setEnabled(chosen.part == Part::Scene && chosen.sheet == 0);
    withInset_->setEnabled(strobe_->isEnabled() && chosen.strobe == 0);
    const double ratio = devicePixelRatioF();
    background_.start([this, chosen, ratio, subject = viewed()](Job& job) -> Delivery {
        FigureRenderer renderer(subject, chosen,
                                [&](FrameIndex /*reached*/) { return !job.isCancelled(); });
        QImage image = renderer.still().toImage(
            chosen.size.scaled(kPreviewSize * ratio, Qt::KeepAspectRatio).expandedTo({1, 1}));
        image.setDevicePixelRatio(ratio);
        return [this, image] {
            export_->setEnabled(true);
            preview_->setPixmap(QPixmap::fromImage(image));
        };
    });
}

}  // namespace hillhop
