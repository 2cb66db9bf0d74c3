#pragma once

#include <QDialog>
#include <QTemporaryDir>
#include <QTimer>

#include "widgets/canvas/canvas.hpp"
#include "widgets/window/main_window.hpp"

namespace hillhop::test {

/// Qt Test's own `mouseMove` takes no modifiers.
void moveMouse(QWidget* widget, QPointF to, Qt::MouseButtons down = {},
               Qt::KeyboardModifiers modifiers = {});

/// Keeps a test's settings and files in a folder of its own.
class Sandbox {
public:
    Sandbox();

    [[nodiscard]] QString file(const QString& name) const { return folder_.filePath(name); }

private:
    QTemporaryDir folder_;
};

/// The answer that takes a message box's default.
inline constexpr auto kDefaultButton = "(default)";

/// The real window, shown and paused, and a user's hands on it.
class Desk : public Sandbox {
public:
    explicit Desk(const SharedScene& scene);

    template <class Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name) const {
        auto* widget = window.findChild<Widget*>(name);
        if (widget == nullptr) throw std::runtime_error("no widget is named " + name.toStdString());
        return widget;
    }
    [[nodiscard]] Canvas& canvas() const { return window.canvas(); }
    [[nodiscard]] FrameIndex frame() { return session.player().frame(); }
    [[nodiscard]] Frame shownFrame();
    /// Waits until nothing is being recomputed.
    void settle();
    [[nodiscard]] double value(std::string_view key) const;
    [[nodiscard]] std::string statusMessage() const;
    /// Where a point of the scene is on the canvas.
    [[nodiscard]] QPoint onCanvas(Vec2 point);

    /// Waits for any recomputation, before and after.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
    void click(const QString& name);
    /// Chooses a menu's action by its object name.
    void choose(const QString& name) const;
    /// Types into a field and presses Enter, then Escape to leave it.
    void enter(const QString& field, const QString& text);
    void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});

    void dragSlider(const QString& key, int pixels, std::size_t handle = 0,
                    Qt::KeyboardModifiers modifiers = {});
    void clickInLegend(const Overlay& overlay);

    /// Answers for the dialogs to come, in order: a file's name, or the text of a button.
    void willAnswer(const QStringList& answers);
    /// Called for a dialog that is neither a message nor a choice of file.
    std::function<void(QDialog&)> onDialog;
    void drop(const QString& path);
    /// Exports in the format with this label. `adjust` may first use the dialog's other controls.
    void exportAs(const QString& format, const QString& path,
                  const std::function<void(QDialog&)>& adjust = {});
    /// The texts of the message boxes that were answered.
    [[nodiscard]] std::string messages() const { return messages_.toStdString(); }

    Session session;
    MainWindow window;

private:
    void answerDialog();
    void activate();

    QStringList answers_;
    QString messages_;
    QTimer dialogWatch_;
};

}  // namespace hillhop::test
