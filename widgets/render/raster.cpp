#include "widgets/render/raster.hpp"

#include <QImage>
#include <QPainter>
#include <QThreadPool>
#include <QWidget>
#include <QtMath>
#include <future>

namespace hillhop {

namespace {

// TSan cannot see the pool's own locks, and would take every paint for a race.
#ifdef __SANITIZE_THREAD__
constexpr bool kUsesPool = false;
#else
constexpr bool kUsesPool = true;
#endif

}  // namespace

void rasterise(QImage& image, const std::function<void(QPainter&)>& paint) {
    const auto task = std::make_shared<std::packaged_task<void()>>([&] {
        QPainter painter(&image);
        paint(painter);
    });
    std::future<void> done = task->get_future();
    // If the pool is busy with an export, waiting for it would stall the window.
    if (!kUsesPool || !QThreadPool::globalInstance()->tryStart([task] { (*task)(); })) (*task)();
    done.get();
}

bool fitTo(const QWidget& widget, QImage& image) {
    const double ratio = widget.devicePixelRatioF();
    const QSize size(qCeil(widget.width() * ratio), qCeil(widget.height() * ratio));
    if (image.size() == size && image.devicePixelRatio() == ratio) return false;
    image = QImage(size, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    return true;
}

}  // namespace hillhop
