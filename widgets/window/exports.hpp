#pragma once

#include <QCoreApplication>

#include "widgets/export/text_formats.hpp"

class QWidget;

namespace hillhop {

class Canvas;
class Session;

/// The File menu's commands that write pictures, tables and scripts.
struct Exports {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Exports)

public:
    QWidget& window;
    Session& session;
    Canvas& canvas;

    void saveScreenshot() const;
    /// Opens the dialog at the format with this index, or at the one that was used last.
    void exportAs(std::optional<int> format = {}) const;
    [[nodiscard]] std::vector<TextFormat> textFormats() const;

private:
    [[nodiscard]] QString suggestion(const QString& suffix) const;
    /// The x range of the run and of the view. Endless ground is exported over this range.
    [[nodiscard]] Interval stretchSeen() const;
    /// Asks for a file, calls `write` with it, and tells the user how that went.
    void writeFile(const QString& title, const QString& name,
                   const std::function<void(const QString&)>& write) const;
};

}  // namespace hillhop
