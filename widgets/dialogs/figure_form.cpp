#include "widgets/dialogs/figure_form.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QSpinBox>

#include "widgets/controls/icons.hpp"
#include "widgets/render/charts/plot.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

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

FigureForm::FigureForm(ViewedScene viewed, FigureOptions options, bool viewIsChosen)
    : viewed_(std::move(viewed)),
      options_(std::move(options)),
      viewIsChosen_(viewIsChosen),
      form_(new QFormLayout(this)),
      part_(addChoice("figurePart", tr("Part"),
                      {tr("Whole view"), tr("Magnifier or side view"), tr("Plots")})),
      sheet_(
          addChoice("figureSheet", tr("Panels"),
                    {tr("One picture"), tr("The phases of this frame"), tr("A range of frames")})),
      look_(addChoice("figureLook", tr("Theme"),
                      {tr("Light"), tr("Dark"), tr("Transparent"), tr("Print (black and white)")})),
      width_(makeNumber("figureWidth", tr("Width"), options_.size.width(), 1, kLargestPictureSide)),
      height_(
          makeNumber("figureHeight", tr("Height"), options_.size.height(), 1, kLargestPictureSide)),
      first_(makeNumber("figureFirst", tr("From"), asInt(options_.frames.value().from), 0,
                        kMostFrames)),
      last_(makeNumber("figureLast", tr("To"), asInt(options_.frames.value().to), 0, kMostFrames)),
      strobe_(makeNumber("figureStrobe", tr("Strobe"), 0, 0, kMostFrames)),
      every_(makeNumber("figureEvery", tr("Every"), 1, 1, kMostFrames)),
      textSize_(makeNumber("figureTextSize", tr("Text size"), kAutomaticText, kAutomaticText,
                           static_cast<int>(kTextSizes.to))) {
    form_->setContentsMargins({});
    look_->setCurrentIndex(static_cast<int>(options_.look));
    strobe_->setSpecialValueText(tr("off"));
    strobe_->setToolTip(tr("Draws the body once in every so many frames."));
    addPair(tr("Size"), width_, "×", height_);
    form_->addRow(tr("Strobe"), strobe_);
    addPair(tr("Frames"), first_, "–", last_);
    form_->addRow(tr("A panel every"), every_);
    every_->setValue(std::max(1, (last_->value() - first_->value()) / (kUsualPanels - 1)));
    addWords();
    keepsView_ = addSwitch("figureView", tr("Keep the canvas's view"), true);
    withInset_ = addSwitch("figureInset", tr("Magnifier or side view"), viewed_.view.withInset);
    withLegend_ = addSwitch("figureLegend", tr("Legend"), viewed_.view.withLegend);
    withReadings_ = addSwitch("figureReadings", tr("Readings beside the picture"), true);
    againstX_ = addSwitch("figureAgainstX", tr("Against x, not time"), viewed_.view.plots.againstX);
    addLists();

    connect(strobe_, &QSpinBox::valueChanged, this, &FigureForm::suggestView);
    connect(sheet_, &QComboBox::currentIndexChanged, this, &FigureForm::suggestView);
    connect(sheet_, &QComboBox::currentIndexChanged, this, &FigureForm::suggestHeight);
    connect(textSize_, &QSpinBox::valueChanged, this, [this] {
        if (sheet() == Sheet::Phases) suggestHeight();
    });
    connect(first_, &QSpinBox::valueChanged, last_, &QSpinBox::setMinimum);
    connect(this, &FigureForm::changed, this, &FigureForm::showWhatApplies);
    restoreChoices();
    showWhatApplies();
}

void FigureForm::setFormat(FileFormat format) {
    format_ = format;
    suggestView();
    showWhatApplies();
}

void FigureForm::suggestView() {
    // An animation, a strobe or a sheet needs more than the canvas's view. A strobe or a sheet
    // still keeps a view that the user zoomed or panned.
    const bool isOneView = strobe_->value() == 0 && sheet() == Sheet::None;
    keepsView_->setChecked(!isAnimation() && (isOneView || viewIsChosen_));
}

void FigureForm::restoreChoices() {
    const QSettings settings;
    for (QSpinBox* box : {strobe_, textSize_})
        box->setValue(settings.value(settingOf(*box)).toInt());
    // The canvas may have another shape by now, so only the width is kept.
    width_->setValue(settings.value(settingOf(*width_), width_->value()).toInt());
    suggestHeight();
}

void FigureForm::suggestHeight() {
    const QSize shape =
        sheet() == Sheet::Phases ? phaseSheetSize(options().textSize) : options_.size;
    height_->setValue(
        shape.scaled(width_->value(), kLargestPictureSide, Qt::KeepAspectRatio).height());
}

void FigureForm::rememberChoices() const {
    QSettings settings;
    for (const QSpinBox* box : {strobe_, width_, textSize_})
        settings.setValue(settingOf(*box), box->value());
}

QComboBox* FigureForm::addChoice(const char* name, const QString& label, const QStringList& items) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    form_->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &FigureForm::changed);
    return box;
}

QSpinBox* FigureForm::makeNumber(const char* name, const QString& label, int value, int least,
                                 int most) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, &FigureForm::changed);
    return box;
}

void FigureForm::addPair(const QString& label, QWidget* first, const QString& between,
                         QWidget* second) {
    auto* row = new QHBoxLayout;
    row->addWidget(first, 1);
    row->addWidget(new QLabel(between));
    row->addWidget(second, 1);
    form_->addRow(label, row);
}

QCheckBox* FigureForm::addSwitch(const char* name, const QString& label, bool on) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    box->setChecked(on);
    form_->addRow(box);
    connect(box, &QCheckBox::toggled, this, &FigureForm::changed);
    return box;
}

void FigureForm::addWords() {
    caption_ = new QLineEdit;
    caption_->setObjectName("figureCaption");
    caption_->setMaxLength(kLongestCaption);
    form_->addRow(tr("Caption"), caption_);
    connect(caption_, &QLineEdit::textChanged, this, &FigureForm::changed);
    textSize_->setSpecialValueText(tr("automatic"));
    textSize_->setSuffix(" px");
    textSize_->setToolTip(
        tr("Lines and markers grow with the text. At 1280 px wide, 20 suits a slide and 42 a "
           "printed column."));
    form_->addRow(tr("Text size"), textSize_);
    language_ =
        addChoice("figureLanguage", tr("Language"), {tr("As the window"), "English", "简体中文"});
}

QListWidget* FigureForm::addList(const char* name, const QString& label) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(label);
    form_->addRow(list);
    return list;
}

void FigureForm::addLists() {
    const auto check = [](QListWidgetItem* item, bool isOn) {
        item->setCheckState(isOn ? Qt::Checked : Qt::Unchecked);
    };
    overlays_ = addList("figureOverlays", tr("Overlays"));
    for (const Overlay* overlay : viewed_.scene->model()->offeredOverlays())
        check(new QListWidgetItem(iconOf(overlay->swatch, overlay->role), shown(overlay->label),
                                  overlays_),
              viewed_.view.overlays.has(*overlay));
    columns_ = addList("figureColumns", tr("Columns to Plot"));
    const SceneKind& kind = viewed_.scene->kind();
    // The plotted columns come first, where they are seen without scrolling.
    const std::vector<std::size_t>& plotted = viewed_.view.plots.columns;
    columnOrder_ = plotted;
    for (std::size_t i = 0; i <= kind.columns.size(); ++i) {
        if (std::ranges::count(plotted, i) == 0) columnOrder_.push_back(i);
    }
    for (const std::size_t i : columnOrder_)
        check(
            new QListWidgetItem(shown(plottedColumn(kind, i).label(viewed_.view.units)), columns_),
            std::ranges::count(plotted, i) > 0);
    for (const QListWidget* list : {overlays_, columns_})
        connect(list, &QListWidget::itemChanged, this, &FigureForm::changed);
}

FigureForm::Sheet FigureForm::sheet() const {
    const bool isPlots = static_cast<Part>(part_->currentIndex()) == Part::Plots;
    return isAnimation() || isPlots ? Sheet::None : static_cast<Sheet>(sheet_->currentIndex());
}

ViewedScene FigureForm::viewed() const {
    ViewedScene chosen = viewed_;
    chosen.view.withInset = withInset_->isChecked();
    chosen.view.withLegend = withLegend_->isChecked();
    if (!keepsView_->isChecked()) chosen.view.camera.fixed.reset();
    int row = 0;
    for (const Overlay* overlay : viewed_.scene->model()->offeredOverlays())
        chosen.view.overlays.set(*overlay, overlays_->item(row++)->checkState() == Qt::Checked);
    chosen.view.plots.againstX = againstX_->isChecked();
    chosen.view.plots.columns.clear();
    row = 0;
    for (const std::size_t column : columnOrder_) {
        if (columns_->item(row++)->checkState() == Qt::Checked)
            chosen.view.plots.columns.push_back(column);
    }
    return chosen;
}

FigureOptions FigureForm::options() const {
    FigureOptions chosen{.size = {width_->value(), height_->value()},
                         .look = static_cast<Look>(look_->currentIndex()),
                         .part = static_cast<Part>(part_->currentIndex()),
                         .caption = caption_->text(),
                         .language = static_cast<Language>(language_->currentIndex()),
                         .title = options_.title,
                         .withReadings = withReadings_->isChecked()};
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

void FigureForm::showWhatApplies() {
    const FigureOptions chosen = options();
    const bool isPlots = chosen.part == Part::Plots;
    const bool isOneScene = chosen.part == Part::Scene && chosen.sheet == 0;
    for (QSpinBox* end : {first_, last_}) end->setEnabled(chosen.frames.has_value());
    form_->setRowVisible(sheet_, !isAnimation() && !isPlots);
    form_->setRowVisible(every_, sheet() == Sheet::Frames);
    form_->setRowVisible(strobe_, isOneScene);
    form_->setRowVisible(keepsView_, !isPlots);
    form_->setRowVisible(withInset_, isOneScene && chosen.strobe == 0);
    form_->setRowVisible(withReadings_, format_ == FileFormat::Html);
    form_->setRowVisible(againstX_, isPlots);
    form_->setRowVisible(overlays_, !isPlots);
    form_->setRowVisible(columns_, isPlots);
}

}  // namespace hillhop
