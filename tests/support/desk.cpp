#include "tests/support/desk.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTest>

#include "widgets/controls/slider.hpp"
#include "widgets/window/preferences.hpp"

namespace hillhop::test {

void moveMouse(QWidget* widget, QPointF to, Qt::MouseButtons down,
               Qt::KeyboardModifiers modifiers) {
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, down, modifiers);
    QCoreApplication::sendEvent(widget, &move);
}

Sandbox::Sandbox() {
    QCoreApplication::setOrganizationName("hillhop-tests");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, file("settings"));
    qputenv("XDG_DATA_HOME", file("data").toLocal8Bit());
    applyAppearance(Appearance::Light);
}

Desk::Desk(const SharedScene& scene) : session(*scene), window(session) {
    window.setWindowState(Qt::WindowNoState);
    window.resize(1280, 720);
    window.show();
    activate();
    settle();
    QObject::connect(&dialogWatch_, &QTimer::timeout, &window, [this] { answerDialog(); });
}

void Desk::activate() {
    if (window.isActiveWindow() || !window.isVisible()) return;
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) throw std::runtime_error("the window is not active");
}

void Desk::settle() {
    const auto isIdle = [this] {
        return !session.loader().isBusy() && !session.overviewBuilder().isBusy() &&
               !session.autopilot().isBusy() && !session.lossBuilder().isBusy();
    };
    if (!QTest::qWaitFor(isIdle, 300'000))
        throw std::runtime_error("the recomputation never ended");
}

Frame Desk::shownFrame() {
    settle();
    return session.player().moment()->playhead.report();
}

double Desk::value(std::string_view key) const {
    return session.values().number(session.scene().schema().address(key));
}

std::string Desk::statusMessage() const {
    return find<QLabel>("message")->text().toStdString();
}

QPoint Desk::onCanvas(Vec2 point) {
    settle();
    canvas().repaint();
    return canvas().view().toScreen(point).toPoint();
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
    activate();
    for (int i = 0; i < times; ++i) {
        settle();
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }
    settle();
}

void Desk::click(const QString& name) {
    QCoreApplication::processEvents();
    QTest::mouseClick(find(name), Qt::LeftButton);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    settle();
}

void Desk::choose(const QString& name) const {
    find<QAction>(name)->trigger();
}

void Desk::enter(const QString& field, const QString& text) {
    activate();
    find(field)->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(find(field), text);
    press(Qt::Key_Return);
    press(Qt::Key_Escape);
}

void Desk::drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button,
                Qt::KeyboardModifiers modifiers) {
    constexpr int kSteps = 8;
    QTest::mousePress(widget, button, modifiers, from);
    for (int step = 1; step <= kSteps; ++step)
        moveMouse(widget, from + (to - from) * step / kSteps, button, modifiers);
    QTest::mouseRelease(widget, button, modifiers, to);
    settle();
}

void Desk::dragSlider(const QString& key, int pixels, std::size_t handle,
                      Qt::KeyboardModifiers modifiers) {
    auto* slider = find<Slider>(key + ":slider");
    const QPoint from = slider->handleCentre(handle).toPoint();
    drag(slider, from, from + QPoint(pixels, 0), Qt::LeftButton, modifiers);
}

void Desk::clickInLegend(const Overlay& overlay) {
    settle();
    canvas().repaint();
    QTest::mouseClick(&canvas(), Qt::LeftButton, {}, canvas().switchOf(overlay).value().toPoint());
}

void Desk::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // Qt 6.4 takes only whole pixels here, and 6.12 wants fractions.
    using Place = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
    QDragEnterEvent enter(Place(600, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QCoreApplication::sendEvent(&window, &release);
    QCoreApplication::processEvents();
    settle();
}

void Desk::exportAs(const QString& format, const QString& path,
                    const std::function<void(QDialog&)>& adjust) {
    const std::function<void(QDialog&)> usual = std::exchange(onDialog, [&](QDialog& dialog) {
        auto* formats = dialog.findChild<QComboBox*>("exportFormat");
        if (formats == nullptr) return;
        QTest::keyClick(formats, Qt::Key_Home);
        for (int i = formats->findText(format); i > 0; --i) QTest::keyClick(formats, Qt::Key_Down);
        if (adjust) adjust(dialog);
        QTest::mouseClick(dialog.findChild<QAbstractButton*>("exportButton"), Qt::LeftButton);
    });
    willAnswer({path});
    press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    onDialog = usual;
}

void Desk::willAnswer(const QStringList& answers) {
    answers_ = answers;
    dialogWatch_.start(5);
}

void Desk::answerDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        messages_ += box->text() + box->informativeText() + "\n";
        const QString answer = answers_.isEmpty() ? QString() : answers_.takeFirst();
        for (QAbstractButton* button : box->buttons()) {
            if (button->text().remove('&') == answer) QTest::mouseClick(button, Qt::LeftButton);
        }
        if (answer == kDefaultButton) QTest::keyClick(box, Qt::Key_Return);
        if (box->isVisible()) qFatal("no answer to: %s", qPrintable(box->text()));
    } else if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        if (answers_.isEmpty()) qFatal("no answer to: %s", qPrintable(files->windowTitle()));
        auto* name = files->findChild<QLineEdit*>("fileNameEdit");
        name->setText(answers_.takeFirst());
        QTest::keyClick(name, Qt::Key_Return);
    } else if (auto* other = qobject_cast<QDialog*>(dialog); other != nullptr && onDialog) {
        onDialog(*other);
    }
}

}  // namespace hillhop::test
