#include "widgets/dialogs/export_dialog.hpp"

#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSettings>

#include "widgets/controls/forms.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr QSize kPreviewSize(640, 440);
constexpr auto kFormatSetting = "export/figureFormat";
constexpr int kPictureFormats = static_cast<int>(FileFormat::NumberedPngs) + 1;

}  // namespace

QStringList ExportDialog::labelsOf(const std::vector<TextFormat>& texts) {
    // In the order of FileFormat.
    QStringList labels{
        "PNG", "SVG", "PDF", tr("Animated GIF"), tr("Web page (HTML)"), tr("Numbered PNGs")};
    for (const TextFormat& text : texts) labels.append(shown(text.label));
    return labels;
}

ExportDialog::ExportDialog(FigureForm* figure, std::vector<TextFormat> texts, const Units& units,
                           QWidget* parent)
    : QDialog(parent),
      texts_(std::move(texts)),
      figure_(figure),
      format_(new QComboBox),
      axesRows_(new QWidget),
      axes_(*new QFormLayout(axesRows_), TableAxesForm::Subject::Table, units,
            [this](const QString& refusal) {
                refusal.isEmpty() ? settle_.start() : notes_->setText(refusal);
            }),
      picture_(paragraph()),
      lines_(new QPlainTextEdit),
      notes_(paragraph()),
      background_([this](const Text& problem) { refuse(shown(problem)); }) {
    setWindowTitle(tr("Export"));
    format_->setObjectName("exportFormat");
    format_->setAccessibleName(tr("Format"));
    format_->addItems(labelsOf(texts_));
    axesRows_->layout()->setContentsMargins({});
    picture_->setObjectName("exportPicture");
    picture_->setAlignment(Qt::AlignCenter);
    lines_->setObjectName("exportText");
    lines_->setAccessibleName(tr("The start of the file"));
    lines_->setReadOnly(true);
    lines_->setLineWrapMode(QPlainTextEdit::NoWrap);
    lines_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    notes_->setObjectName("exportNotes");
    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    export_ = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    export_->setObjectName("exportButton");

    auto* choices = new QVBoxLayout;
    choices->addWidget(format_);
    choices->addWidget(figure_, 1);
    choices->addWidget(axesRows_);
    choices->addWidget(notes_);
    choices->addStretch();
    auto* grid = new QGridLayout(this);
    grid->addLayout(choices, 0, 0);
    for (QWidget* preview : std::initializer_list<QWidget*>{picture_, lines_}) {
        preview->setMinimumSize(kPreviewSize);
        grid->addWidget(preview, 0, 1);
    }
    grid->setColumnMinimumWidth(0, figure_->sizeHint().width());
    grid->setColumnStretch(1, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);

    settle_.setSingleShot(true);
    settle_.setInterval(40);
    connect(&settle_, &QTimer::timeout, this,
            [this] { text() != nullptr ? previewText(*text()) : previewPicture(); });
    connect(figure_, &FigureForm::changed, this, [this] { settle_.start(); });
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::showFormat);
    choose(QSettings().value(kFormatSetting).toInt());
}

void ExportDialog::choose(int format) {
    format_->setCurrentIndex(format >= 0 && format < format_->count() ? format : 0);
    showFormat();
}

void ExportDialog::done(int result) {
    // A format of text may not suit the next scene.
    if (text() == nullptr) QSettings().setValue(kFormatSetting, format_->currentIndex());
    figure_->rememberChoices();
    QDialog::done(result);
}

const TextFormat* ExportDialog::text() const {
    const int index = format_->currentIndex() - kPictureFormats;
    return index < 0 ? nullptr : &texts_.at(static_cast<std::size_t>(index));
}

QString ExportDialog::pictureSuffix() const {
    return QStringList{"png", "svg", "pdf", "gif", "html", "png"}.at(format_->currentIndex());
}

std::function<void(const Progress&)> ExportDialog::taskFor(
    const std::filesystem::path& path) const {
    if (text() == nullptr)
        return
            [path, viewed = figure_->viewed(), options = figure_->options(),
             format = static_cast<FileFormat>(format_->currentIndex())](const Progress& progress) {
                exportFigure(viewed, options, format, path, progress);
            };
    return [path, write = text()->write, axes = axes_.axes()](const Progress& progress) {
        SafeFile file(path);
        TextJob job{axes, [&](std::string_view piece) { file.write(piece); }, progress};
        write(job);
        file.commit();
    };
}

void ExportDialog::showFormat() {
    const bool isText = text() != nullptr;
    if (!isText) figure_->setFormat(static_cast<FileFormat>(format_->currentIndex()));
    figure_->setVisible(!isText);
    picture_->setVisible(!isText);
    lines_->setVisible(isText);
    notes_->setVisible(isText);
    axesRows_->setVisible(isText && text()->takesAxes);
    lines_->clear();
    notes_->clear();
    setWarning(*notes_, false);
    export_->setEnabled(true);
    settle_.start();
}

void ExportDialog::refuse(const QString& reason) {
    export_->setEnabled(false);
    setWarning(*notes_, true);
    (text() != nullptr ? notes_ : picture_)->setText(reason);
}

void ExportDialog::previewPicture() {
    background_.start([this, chosen = figure_->options(), ratio = devicePixelRatioF(),
                       subject = figure_->viewed()](Job& job) -> Delivery {
        FigureRenderer renderer(subject, chosen,
                                [&](FrameIndex /*reached*/) { return !job.isCancelled(); });
        QImage image = renderer.still().toImage(
            chosen.size.scaled(kPreviewSize * ratio, Qt::KeepAspectRatio).expandedTo({1, 1}));
        image.setDevicePixelRatio(ratio);
        return [this, image] {
            export_->setEnabled(true);
            picture_->setPixmap(QPixmap::fromImage(image));
        };
    });
}

void ExportDialog::previewText(const TextFormat& format) {
    static constexpr std::size_t kShownBytes = 16'000;
    background_.start([this, write = format.write, axes = axes_.axes()](Job& job) -> Delivery {
        std::string start;
        bool isCut = false;
        TextJob writing{axes,
                        [&](std::string_view piece) {
                            isCut = start.size() + piece.size() > kShownBytes;
                            start += piece.substr(0, kShownBytes - start.size());
                        },
                        [&](double /*share*/) { return !isCut && !job.isCancelled(); }};
        try {
            write(writing);
        } catch (const Cancelled&) {
            if (!isCut) throw;
        }
        return [this, lines = toQString(start) + (isCut ? "…" : ""), notes = writing.notes] {
            export_->setEnabled(true);
            lines_->setPlainText(lines);
            QStringList sentences;
            for (const Text& note : notes) sentences.append(shown(Text::tr("Note: %1.").arg(note)));
            notes_->setText(sentences.join('\n'));
        };
    });
}

}  // namespace hillhop
