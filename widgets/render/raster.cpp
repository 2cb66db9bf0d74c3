#include "widgets/render/raster.hpp"

#include <QImage>
#include <QPainter>
#include <QThreadPool>
#include <QtMath>
#include <future>
#include <mutex>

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

}  // namespace hillhop
