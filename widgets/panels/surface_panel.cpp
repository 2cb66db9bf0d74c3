#include "widgets/panels/surface_panel.hpp"

#include <QInputDialog>
#include <QToolButton>

#include "core/hills/surfaces.hpp"
#include "widgets/controls/choice_box.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/panels/param_row.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

SurfacePanel::SurfacePanel(Session& session, ParamId id)
    : session_(session),
      id_(id),
      giver_(new ChoiceBox),
      picker_(new ChoiceBox),
      giverRow_(makeGiver()),
      pickerRow_(makePicker()),
      sliders_(new QVBoxLayout) {
    for (QComboBox* box : {giver_, picker_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(10);
    }
    QVBoxLayout* column = columnIn(this, 0, 2);
    column->addWidget(giverRow_);
    column->addWidget(pickerRow_);
    // Set in, since the scene's own friction and bounciness come soon after.
    sliders_->setContentsMargins(14, 0, 0, 0);
    sliders_->setSpacing(2);
    column->addLayout(sliders_);
    session.watch(Change::Paths, this, [this] {
        offerSurfaces();
        if (const std::string name = session_.paths().chosenSurface(); !name.empty())
            showSliders(name);
    });
}

QWidget* SurfacePanel::makeGiver() {
    giver_->setObjectName("surfaces:give");
    giver_->setAccessibleName(tr("Surface"));
    giver_->setToolTip(
        tr("Click a path for all of it, or a node for the stretch to the next. Shift+click another "
           "node to go as far as that."));
    connect(giver_, &QComboBox::activated, this, &SurfacePanel::give);
    return labelled(giver_);
}

QWidget* SurfacePanel::makePicker() {
    picker_->setObjectName("surfaces:shown");
    picker_->setAccessibleName(tr("Values of"));
    connect(picker_, &QComboBox::activated, this,
            [this] { showSliders(picker_->currentText().toStdString()); });
    QToolButton* remove = glyphButton(Glyph::Remove, tr("Remove this surface"));
    remove->setObjectName("surfaces:remove");
    connect(remove, &QToolButton::clicked, this, [this, remove] {
        session_.document().change(remove->toolTip(), [this](Scene& scene) {
            Values values = scene.start();
            hills::removeSurface(values, shown_);
            scene.setStart(std::move(values));
        });
    });
    QWidget* row = labelled(picker_);
    row->layout()->addWidget(remove);
    return row;
}

void SurfacePanel::offerSurfaces() {
    const PathEditor& editor = session_.paths();
    giverRow_->setEnabled(editor.chosen().has_value());
    giver_->clear();
    if (!editor.chosen()) return giver_->addItem(tr("Click a path first"));
    giver_->addItem(tr("None"), QString(""));
    const NamedRows& own = session_.scene().start().namedRows(id_);
    for (const auto& [name, row] : own.rows) giver_->addItem(toQString(name), toQString(name));
    for (const hills::ReadySurface& ready : hills::readySurfaces()) {
        if (!own.rows.contains(std::string(ready.name)))
            giver_->addItem(shown(ready.label), toQString(ready.name));
    }
    giver_->addItem(tr("New…"));
    giver_->setCurrentIndex(std::max(0, giver_->findData(toQString(editor.chosenSurface()))));
}

void SurfacePanel::give(int index) {
    const bool isNew = index + 1 == giver_->count();
    const QString name = isNew ? QInputDialog::getText(this, tr("New Surface"), tr("Name"))
                                     .simplified()
                                     .replace(' ', '-')
                               : giver_->itemData(index).toString();
    if (session_.paths().chosen() && (!isNew || !name.isEmpty()))
        session_.paths().giveSurface(name.toStdString());
    offerSurfaces();
}

void SurfacePanel::showSliders(const std::string& name) {
    const Values values = session_.values();
    if (std::exchange(shown_, name) != name) {
        for (ParamRow* row : std::exchange(rows_, {})) row->retire();
        const std::size_t fields = name.empty() ? 0 : session_.scene().schema()[id_].fields.size();
        for (std::size_t field = 0; field < fields; ++field) {
            rows_.push_back(new ParamRow(session_, Address::inNamedRow(id_, name, field)));
            sliders_->addWidget(rows_.back());
        }
    }
    picker_->setCurrentText(toQString(name));
    for (ParamRow* row : rows_) row->display(values);
}

void SurfacePanel::display(const Values& values) {
    const auto& all = values.namedRows(id_).rows;
    picker_->clear();
    for (const auto& [name, row] : all) picker_->addItem(toQString(name));
    pickerRow_->setVisible(!all.empty());
    showSliders(all.contains(shown_) ? std::string(shown_)
                : all.empty()        ? std::string()
                                     : all.begin()->first);
    offerSurfaces();
}

}  // namespace hillhop
