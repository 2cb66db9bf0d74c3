#include "widgets/controls/attempt.hpp"

#include <QMessageBox>

#include "core/text/errors.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

bool attempt(QWidget* parent, const QString& title, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, title, shown(error.message()), QMessageBox::Ok,
                        parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return false;
    }
}

}  // namespace hillhop
