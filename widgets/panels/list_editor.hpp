#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "widgets/session/session.hpp"

class QToolButton;
class QVBoxLayout;

namespace hillhop {

class ParamRow;

/// Sliders for each entry of a short list, with buttons to add and remove records.
class ListEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(hillhop::ListEditor)

public:
    ListEditor(Session& session, ParamId list);

    void display(const Values& values);

private:
    struct Entry {
        QWidget* widget;
        std::vector<ParamRow*> rows;
    };

    [[nodiscard]] const Param& param() const { return session_.scene().schema()[list_]; }
    Entry makeEntry(std::size_t row);
    void append();

    Session& session_;
    ParamId list_;
    QVBoxLayout* layout_;
    QToolButton* add_;
    std::vector<Entry> entries_;
};

}  // namespace hillhop
