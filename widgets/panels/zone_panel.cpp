#include "widgets/panels/zone_panel.hpp"

#include <QLineEdit>
#include <QToolButton>

#include "widgets/controls/choice_box.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/controls/icons.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

ZonePanel::ZonePanel(Session& session, ParamId id)
    : session_(session),
      id_(id),
      picker_(new ChoiceBox),
      name_(new QLineEdit),
      kind_(new ChoiceBox),
      editor_(makeEditor()) {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (const PathMode mode : kZoneModes) {
        auto* button = new QToolButton;
        button->setObjectName(QString("zones:%1").arg(buttons->count()));
        button->setText(PathEditor::nameOf(mode));
        button->setToolTip(PathEditor::hintOf(mode));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        session.watch(Change::Paths, button,
                      [=, this] { button->setChecked(session_.paths().mode() == mode); });
        connect(button, &QToolButton::clicked, this,
                [this, mode] { session_.togglePathMode(mode); });
        buttons->addWidget(button);
    }
    QVBoxLayout* column = columnIn(this, 0, 2);
    column->setContentsMargins(0, 4, 0, 4);
    column->addLayout(buttons);
    column->addWidget(editor_);
    editor_->hide();
}

QWidget* ZonePanel::makeEditor() {
    picker_->setObjectName("zones:shown");
    picker_->setAccessibleName(tr("Zone"));
    picker_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker_->setMinimumContentsLength(10);
    connect(picker_, &QComboBox::activated, this, &ZonePanel::showZone);
    QToolButton* remove = glyphButton(Glyph::Remove, tr("Remove this zone"));
    remove->setObjectName("zones:remove");
    connect(remove, &QToolButton::clicked, this, [this, remove] {
        session_.paths().changeZones(remove->toolTip(), [this](std::vector<Zone>& zones) {
            zones.erase(zones.begin() + picker_->currentIndex());
        });
    });

    name_->setObjectName("zones:name");
    name_->setAccessibleName(tr("Name"));
    name_->setPlaceholderText(name_->accessibleName());
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (!name_->isModified()) return;
        name_->setModified(false);
        changeShown(tr("Rename a Zone"),
                    [this](Zone& zone) { zone.name = name_->text().simplified().toStdString(); });
    });
    kind_->setObjectName("zones:kind");
    kind_->setAccessibleName(tr("Kind of zone"));
    for (const Option& option : session_.scene().schema()[id_].options)
        kind_->addItem(shown(option.label));
    connect(kind_, &QComboBox::activated, this, [this](int index) {
        changeShown(kind_->accessibleName(),
                    [index](Zone& zone) { zone.kind = static_cast<ZoneKind>(index); });
    });

    auto* editor = new QWidget;
    QVBoxLayout* column = columnIn(editor, 0, 2);
    QWidget* heading = labelled(picker_);
    heading->layout()->addWidget(remove);
    column->addWidget(heading);
    auto* row = new QHBoxLayout;
    row->addWidget(name_, 1);
    row->addWidget(kind_);
    column->addLayout(row);
    return editor;
}

void ZonePanel::changeShown(const QString& title, const std::function<void(Zone&)>& change) {
    session_.paths().changeZones(title, [&](std::vector<Zone>& zones) {
        change(zones.at(static_cast<std::size_t>(picker_->currentIndex())));
    });
}

void ZonePanel::showZone() {
    const Zone& zone = zones_.get().at(static_cast<std::size_t>(picker_->currentIndex()));
    name_->setText(toQString(zone.name));
    kind_->setCurrentIndex(static_cast<int>(zone.kind));
}

void ZonePanel::display(const Values& values) {
    const Zones former = std::exchange(zones_, values.zones(id_));
    if (former == zones_) return;
    // A new zone is the one to show.
    const int index = zones_.get().size() > former.get().size() ? INT_MAX : picker_->currentIndex();
    picker_->clear();
    for (const Zone& zone : zones_.get()) {
        const QString name =
            zone.name.empty() ? kind_->itemText(static_cast<int>(zone.kind)) : toQString(zone.name);
        picker_->addItem(QString("%1. %2").arg(QString::number(picker_->count() + 1), name));
    }
    name_->setModified(false);
    editor_->setVisible(picker_->count() > 0);
    picker_->setCurrentIndex(std::min(index, picker_->count() - 1));
    if (picker_->count() > 0) showZone();
}

}  // namespace hillhop
