#pragma once

#include <QCoreApplication>
#include <QTextBrowser>

namespace hillhop {

/// The manual's pages, as installed beside the program, in a window that deletes itself on closing.
class ManualBrowser : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ManualBrowser)

public:
    explicit ManualBrowser(QWidget* parent);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void follow(const QUrl& link);
    void formatPage();
};

}  // namespace hillhop
