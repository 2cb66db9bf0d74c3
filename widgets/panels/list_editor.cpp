#include "widgets/panels/list_editor.hpp"

#include <QToolButton>

#include "widgets/controls/forms.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/panels/param_row.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

ListEditor::ListEditor(Session& session, ParamId list)
    : session_(session),
      list_(list),
      layout_(columnIn(this, 0, 2)),
      add_(glyphButton(Glyph::Add, tr("Add %1").arg(shown(param().label).toLower()))) {
    add_->setObjectName(toQString(param().key) + ":add");
    add_->setText(add_->toolTip());
    add_->setToolTip(shown(param().help));
    add_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout_->addWidget(add_);
    add_->setVisible(param().type == ParamType::Records);
    connect(add_, &QToolButton::clicked, this, &ListEditor::append);
}

ListEditor::Entry ListEditor::makeEntry(std::size_t row) {
    // Points count from 0, as on the canvas. Only the canvas or a tool adds and removes them.
    const bool isRecord = param().type == ParamType::Records;
    const QString name = shown(param().label) + " " + QString::number(isRecord ? row + 1 : row);
    auto* title = new QLabel(name);
    title->setForegroundRole(QPalette::PlaceholderText);
    QToolButton* remove = glyphButton(Glyph::Remove, tr("Remove %1").arg(name.toLower()));
    remove->setObjectName(QString("%1.%2:remove").arg(toQString(param().key)).arg(row));
    connect(remove, &QToolButton::clicked, this, [this, row, remove] {
        session_.document().change(remove->toolTip(),
                                   [&](Scene& scene) { scene.removeRow(list_, row); });
    });

    Entry entry{new QWidget, {}};
    QVBoxLayout* column = columnIn(entry.widget, 0, 2);
    auto* heading = new QHBoxLayout;
    column->addLayout(heading);
    heading->addWidget(title, 1);
    heading->addWidget(remove);
    remove->setVisible(isRecord);
    for (std::size_t field = 0; field < param().fields.size(); ++field) {
        entry.rows.push_back(new ParamRow(session_, {list_, ListCell{row, field}}));
        column->addWidget(entry.rows.back());
    }
    layout_->insertWidget(static_cast<int>(row), entry.widget);
    return entry;
}

void ListEditor::append() {
    // Each new entry is a smaller copy of the defaults, so that it adds detail.
    const auto count = static_cast<double>(entries_.size());
    std::vector<double> row;
    for (const Param& field : param().fields) {
        row.push_back(count == 0
                          ? field.fallback
                          : field.valid.clamp(std::round(field.fallback / (1 + 1.5 * count))));
    }
    session_.document().change(add_->text(), [&](Scene& scene) { scene.appendRow(list_, row); });
}

void ListEditor::display(const Values& values) {
    const std::size_t count = values.rows(list_).size();
    for (; entries_.size() > count; entries_.pop_back()) {
        // Deleted later, since the entry's own button may be handling the click.
        layout_->removeWidget(entries_.back().widget);
        entries_.back().widget->hide();
        entries_.back().widget->deleteLater();
    }
    while (entries_.size() < count) entries_.push_back(makeEntry(entries_.size()));
    for (const Entry& entry : entries_) {
        for (ParamRow* row : entry.rows) row->display(values);
    }
    add_->setEnabled(static_cast<double>(count) < param().valid.to);
}

}  // namespace hillhop
