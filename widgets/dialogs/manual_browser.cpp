#include "widgets/dialogs/manual_browser.hpp"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDir>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QToolBar>

namespace hillhop {
namespace {

constexpr int kPictureWidth = 800;

/// The name by which a link finds a heading.
QString anchorOf(const QTextBlock& heading) {
    return heading.text().toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
}

}  // namespace

ManualBrowser::ManualBrowser(QWidget* parent) : QTextBrowser(parent) {
    setObjectName("manualBrowser");
    setWindowFlag(Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Hillhop's Manual"));
    setOpenLinks(false);
    document()->setDocumentMargin(24);
    resize(QSize(kPictureWidth + 80, 900).boundedTo(screen()->availableSize() - QSize(0, 60)));

    auto* bar = new QToolBar(this);
    QAction* back = bar->addAction(tr("Back"), QKeySequence::Back, this, &QTextBrowser::backward);
    bar->addAction(tr("Contents"), this, [this] {
        follow(historyUrl(-backwardHistoryCount()).resolved(QUrl("#manual")));
    });
    bar->addAction(tr("Close"), Qt::Key_Escape, this, &QWidget::close);
    setViewportMargins(0, bar->sizeHint().height(), 0, 0);
    connect(this, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualBrowser::follow);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::formatPage);

    const QString readme = QDir::cleanPath(QCoreApplication::applicationDirPath() +
                                           "/" HILLHOP_MANUAL_FROM_PROGRAM "/README.md");
    setSource(QUrl::fromLocalFile(readme));
    if (document()->isEmpty()) setPlainText(tr("The manual is missing: %1").arg(readme));
}

void ManualBrowser::follow(const QUrl& link) {
    const QUrl target = source().resolved(link);
    if (!target.isLocalFile() || !target.path().endsWith(".md")) {
        QDesktopServices::openUrl(target);
        return;
    }
    setSource(target);
    // Qt gives Markdown's headings no anchors.
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block) == target.fragment())
            verticalScrollBar()->setValue(
                qRound(document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

/// Qt sets Markdown with no room around headings and within tables.
void ManualBrowser::formatPage() {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
        }
        if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(palette().alternateBase());
            format.setNonBreakableLines(false);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (table == nullptr) continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorderBrush(palette().mid());
        format.setBorder(1);
        format.setCellSpacing(0);
        format.setCellPadding(4);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        table->setFormat(format);
    }
}

QVariant ManualBrowser::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) return resource;
    const QImage image = QImage::fromData(resource.toByteArray());
    return image.width() > kPictureWidth
               ? image.scaledToWidth(kPictureWidth, Qt::SmoothTransformation)
               : image;
}

}  // namespace hillhop
