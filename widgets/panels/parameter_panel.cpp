#include "widgets/panels/parameter_panel.hpp"

#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include "widgets/controls/choice_box.hpp"
#include "widgets/controls/folding_group.hpp"
#include "widgets/controls/forms.hpp"
#include "widgets/panels/coefficient_rows.hpp"
#include "widgets/panels/formula_panel.hpp"
#include "widgets/panels/list_editor.hpp"
#include "widgets/panels/param_row.hpp"
#include "widgets/panels/path_panel.hpp"
#include "widgets/panels/script_panel.hpp"
#include "widgets/panels/surface_panel.hpp"
#include "widgets/panels/zone_panel.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

ParameterPanel::ParameterPanel(Session& session, SearchResults* commands)
    : session_(session),
      commands_(commands),
      search_(new QLineEdit),
      all_(new QToolButton),
      header_(makeHeader()),
      timing_(makeTimingSwitch()),
      noMatch_(new QLabel(tr("Nothing by that name in this scene."))) {
    auto* content = new QWidget;
    groups_ = columnIn(content, 4, 0);
    noMatch_->setForegroundRole(QPalette::PlaceholderText);
    noMatch_->setMargin(6);
    groups_->addWidget(noMatch_);
    groups_->addWidget(commands_);
    commands_->hide();
    groups_->addStretch();
    scroller_ = scrolling(content);

    QVBoxLayout* layout = columnIn(this, 0, 0);
    layout->addWidget(header_);
    layout->addWidget(scroller_, 1);
    layout->addWidget(timing_);

    session.watch(Change::Moment | Change::Origin | Change::Display, this, [this] { refresh(); });
}

QWidget* ParameterPanel::makeHeader() {
    search_->setObjectName("search");
    search_->setAccessibleName(tr("Search settings, commands, presets"));
    search_->setPlaceholderText(tr("Search (Ctrl+F)"));
    search_->setToolTip(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    all_->setObjectName("showAll");
    all_->setText(tr("Show All"));
    all_->setCheckable(true);
    connect(search_, &QLineEdit::textChanged, this, [this] {
        // A search has nothing to commit, and KeyRouter lets Escape leave only an unmodified field.
        search_->setModified(false);
        commands_->setVisible(commands_->find(search_->text().simplified()));
        showWanted();
    });
    connect(search_, &QLineEdit::returnPressed, this, &ParameterPanel::takeFirstMatch);
    connect(all_, &QToolButton::toggled, this, &ParameterPanel::showWanted);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 6, 8, 2);
    row->addWidget(search_, 1);
    row->addWidget(all_);
    return bar;
}

void ParameterPanel::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

QWidget* ParameterPanel::makeTimingSwitch() {
    auto* choice = new ChoiceBox;
    choice->setObjectName("changesApply");
    choice->addItems({tr("from this frame"), tr("from the start")});
    choice->setAccessibleName(tr("Changes apply"));
    const auto display = [this, choice] {
        choice->setCurrentIndex(static_cast<int>(session_.changesApply()));
    };
    session_.watch(Change::Display, choice, display);
    connect(choice, &QComboBox::activated, this,
            [this](int index) { session_.setChangesApply(static_cast<Timing>(index)); });

    return labelled(choice, {10, 3, 8, 4});
}

ParameterPanel::Control ParameterPanel::makeDrawingHint(ParamId id) const {
    QLabel* label = faintParagraph();
    const QString words =
        session_.scene().schema()[id].type == ParamType::Points
            ? tr("Points: %1. Drag one on the canvas, Ctrl+click to add or delete "
                 "one, or Shift+drag to sketch. Dense points show when you zoom in.")
            : tr("Listed boxes: %1. Switch on Course ahead in the legend, and drag a box or its "
                 "edges.");
    return {id, label,
            [=](const Values& values) { label->setText(words.arg(values.rows(id).size())); }};
}

ParameterPanel::Control ParameterPanel::makeControl(ParamId id) {
    const auto control = [id](auto* editor) {
        return Control{id, editor, [editor](const Values& values) { editor->display(values); }};
    };
    const Schema& schema = session_.scene().schema();
    if (schema[id].isPaths()) return control(new PathPanel(session_, id));
    if (schema[id].type == ParamType::NamedRows) return control(new SurfacePanel(session_, id));
    if (schema[id].type == ParamType::Zones) return control(new ZonePanel(session_, id));
    if (schema[id].type == ParamType::Formula) return control(new FormulaPanel(session_, id));
    if (schema[id].type == ParamType::Script) return {id, new ScriptPanel(session_)};
    if (schema[id].isByName) return control(new CoefficientRows(session_, id));
    if (schema[id].isLongList()) return makeDrawingHint(id);
    if (schema[id].isList()) return control(new ListEditor(session_, id));
    return control(new ParamRow(session_, {id}));
}

void ParameterPanel::addTools(ParamId id) {
    const auto addButton = [&](const Tool& tool, const Text& label,
                               const std::function<void()>& click) {
        QPushButton* button = pushButton("tool:" + toQString(label.english()), shown(label), click);
        controls_.push_back({.id = id, .widget = button, .tool = &tool});
        return button;
    };
    QMenu* menu = nullptr;
    for (const Tool& tool : session_.kind().tools) {
        if (tool.beside != session_.scene().schema()[id].key) continue;
        const auto use = [this, &tool] { session_.useTool(tool); };
        if (tool.menu.empty()) {
            addButton(tool, tool.label, use);
            continue;
        }
        if (menu == nullptr) {
            QPushButton* button = addButton(tool, tool.menu, [] {});
            menu = new QMenu(button);
            button->setMenu(menu);
        }
        menu->addAction(shown(tool.label), menu, use);
    }
}

void ParameterPanel::rebuild() {
    for (FoldingGroup* section : sections_) {
        // A field that loses the focus must not commit its text to the new kind of scene.
        for (QObject* child : section->findChildren<QObject*>()) child->blockSignals(true);
        delete section;
    }
    sections_.clear();
    controls_.clear();
    displayed_ = {};
    shownKind_ = &session_.kind();

    const Schema& schema = session_.scene().schema();
    for (const Text& title : schema.groups) {
        sections_.push_back(new FoldingGroup(shown(title)));
        groups_->insertWidget(groups_->indexOf(commands_), sections_.back());
    }
    for (const ParamId id : schema.ids()) {
        const bool inToolbar = id == session_.kind().model().param;
        if (inToolbar || schema[id].closesRange) continue;
        controls_.push_back(makeControl(id));
        // The user's own code and its sliders come before all else.
        if (schema[id].type == ParamType::Script)
            groups_->insertWidget(0, sections_[schema[id].group]);
        addTools(id);
    }
    for (const Control& control : controls_)
        sections_[schema[control.id].group]->add(control.widget);
}

void ParameterPanel::refresh() {
    if (shownKind_ != &session_.kind()) rebuild();
    Values values = session_.values();
    const SharedScene& opened = session_.document().draft().origin.saved;
    const Units units = session_.units();
    if (values == displayed_ && opened == displayedOrigin_ && units == displayedUnits_) return;
    displayedUnits_ = units;
    displayedOrigin_ = opened;
    displayed_ = std::move(values);

    for (const Control& control : controls_) {
        if (control.display) control.display(displayed_);
    }
    showWanted();
}

bool ParameterPanel::isWanted(const Control& control) const {
    const Schema& schema = session_.scene().schema();
    const Param& param = schema[control.id];
    const QString sought = search_->text().simplified();
    const auto* zones = std::get_if<Zones>(&displayed_.at(control.id));
    const bool isMain = param.isMain ||
                        std::ranges::count(session_.scene().model()->mainKeys, param.key) > 0 ||
                        (zones != nullptr && !zones->get().empty());
    if (sought.isEmpty())
        return all_->isChecked() || (isMain && (control.tool == nullptr || param.isList() ||
                                                !control.tool->menu.empty()));

    QString words = shown(schema.groups[param.group]);
    const auto add = [&](const Param& described) {
        words +=
            ' ' + toQString(described.key) + ' ' + shown(described.labelIn(displayedUnits_.system));
        // A word in some setting's help would push a command that is named so out of sight.
        if (commands_->isHidden()) words += ' ' + shown(described.helpIn(displayedUnits_.system));
    };
    add(param);
    std::ranges::for_each(param.fields, add);
    const std::size_t next = static_cast<std::size_t>(control.id) + 1;
    if (next < schema.params.size() && schema.params[next].closesRange) add(schema.params[next]);
    if (control.tool != nullptr) words = shown(control.tool->menu) + shown(control.tool->label);
    return hasEveryWord(words, sought);
}

void ParameterPanel::showWanted() {
    const std::vector<bool> used = session_.kind().usage(displayed_, *session_.scene().model());
    std::vector<bool> groupShown(sections_.size());
    for (const Control& control : controls_) {
        const bool isUsed = control.tool != nullptr ? control.tool->offered(displayed_)
                                                    : used[static_cast<std::size_t>(control.id)];
        const bool isShown = isUsed && isWanted(control);
        control.widget->setVisible(isShown);
        if (isShown) groupShown[session_.scene().schema()[control.id].group] = true;
    }
    for (std::size_t i = 0; i < sections_.size(); ++i) {
        sections_[i]->setHeadingShown(all_->isChecked() && search_->text().isEmpty());
        sections_[i]->setVisible(groupShown[i]);
    }
    noMatch_->setVisible(std::ranges::count(groupShown, true) == 0 && commands_->isHidden());
}

void ParameterPanel::takeFirstMatch() {
    for (const Control& control : controls_) {
        auto* field = control.widget->findChild<QLineEdit*>();
        if (field != nullptr && field->isVisible()) return field->setFocus(Qt::TabFocusReason);
    }
    if (std::ranges::all_of(sections_, &QWidget::isHidden)) commands_->runFirst();
}

}  // namespace hillhop
