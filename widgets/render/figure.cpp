#include "widgets/render/figure.hpp"

#include <QImage>
#include <QPainter>
#include <QThreadPool>
#include <QtMath>
#include <future>
#include <mutex>

#include "core/base/errors.hpp"

namespace hillhop {

namespace {

/// Paints an image once, on whichever thread runs it.
class PaintJob final : public QRunnable {
public:
    explicit PaintJob(std::packaged_task<void()> task) : task_(std::move(task)) {
        setAutoDelete(false);
        const std::scoped_lock publish(handover());
    }

    void run() override {
        { const std::scoped_lock receive(handover()); }
        std::packaged_task<void()> task = std::move(task_);
        task();
    }

private:
    /// The pool's own lock orders the two threads too, but TSan cannot see that one.
    static std::mutex& handover() {
        static std::mutex mutex;
        return mutex;
    }

    std::packaged_task<void()> task_;
};

}  // namespace

void rasterise(QImage& image, const std::function<void(QPainter&)>& paint) {
    std::packaged_task<void()> task([&] {
        QPainter painter(&image);
        paint(painter);
    });
    std::future<void> done = task.get_future();
    PaintJob job(std::move(task));
    // If the pool is busy with an export, waiting for it would stall the window.
    if (!QThreadPool::globalInstance()->tryStart(&job)) job.run();
    done.get();
}

bool fitTo(const QPaintDevice& widget, QImage& image) {
    const double ratio = widget.devicePixelRatioF();
    const QSize size(qCeil(widget.width() * ratio), qCeil(widget.height() * ratio));
    if (image.size() == size && image.devicePixelRatio() == ratio) return false;
    image = QImage(size, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    return true;
}

void Figure::paint(QPainter& painter) const {
    for (const Layer& layer : layers) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(layer.area, Qt::IntersectClip);
        layer.paint(painter);
        painter.restore();
    }
}

QImage Figure::toImage(QSize pixels) const {
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw Error(Text::tr("there is not enough memory for a picture this large"));
    image.fill(Qt::transparent);
    rasterise(image, [&](QPainter& painter) {
        painter.scale(pixels.width() / size.width(), pixels.height() / size.height());
        paint(painter);
    });
    return image;
}

}  // namespace hillhop
