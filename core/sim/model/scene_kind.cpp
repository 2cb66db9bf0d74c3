#include "core/sim/model/scene_kind.hpp"

#include "core/base/errors.hpp"
#include "core/base/words.hpp"
#include "core/params/binder.hpp"

namespace hillhop {
namespace {

template <class Item>
void refuseTakenKey(const std::vector<Item>& known, std::string_view key) {
    if (std::ranges::count(keysOf(known), key) > 0)
        throw InputError(key, Text::tr("this key is given twice"));
}

/// Models may share a declaration, but two declarations may not share a key.
template <class Item>
void addDeclarations(std::vector<const Item*>& known, const std::vector<const Item*>& declared) {
    for (const Item* item : declared) {
        if (std::ranges::count(known, item) > 0) continue;
        refuseTakenKey(known, item->key);
        known.push_back(item);
    }
}

void describeModelChoice(Binder& bind, const std::vector<SharedModelSpec>& models) {
    std::vector<Option> options;
    std::size_t chosen = 0;
    for (const SharedModelSpec& spec : models) {
        if (spec->isDefault) chosen = options.size();
        options.push_back({spec->key, spec->label, spec->help});
    }
    bind.group(Text::tr("Model"));
    bind.choice(chosen, {.key = "model",
                         .label = Text::tr("Model"),
                         .help = Text::tr("The rules that move the scene."),
                         .timing = Timing::FromStart,
                         .options = std::move(options)});
}

}  // namespace

SceneKind SceneKind::withModels(std::vector<ModelSpec> added) const {
    SceneKind kind = *this;
    if (models.empty()) kind.ownColumns = columns.size();
    for (ModelSpec& spec : added) {
        refuseTakenKey(kind.models, spec.key);
        addDeclarations(kind.events, spec.events);
        addDeclarations(kind.overlays, spec.offeredOverlays());
        for (const Readout<Model>& readout : spec.columns) {
            if (std::ranges::count(kind.columns, readout.column.key, &Column::key) == 0)
                kind.columns.push_back(readout.column);
        }
        kind.models.push_back(std::make_shared<const ModelSpec>(std::move(spec)));
    }

    Binder binder([&](Binder& bind) {
        for (const SharedModelSpec& spec : kind.models) {
            if (spec->describe) spec->describe(bind);
        }
    });
    describeModelChoice(binder, kind.models);
    describe(binder);
    kind.schema = binder.schema();
    return kind;
}

const SharedModelSpec& SceneKind::modelNamed(std::string_view name) const {
    return models[indexOfName(name, keysOf(models))];
}

std::size_t SceneKind::column(std::string_view name) const {
    return indexOfName(name, keysOf(columns));
}

std::vector<bool> SceneKind::usage(const Values& values, const ModelSpec& spec) const {
    Binder binder(values, spec.describe);
    binder.uses("model");
    describe(binder);
    return binder.usage();
}

OverlaySet SceneKind::defaultOverlays() const {
    OverlaySet shown;
    for (const Overlay* overlay : overlays) shown.set(*overlay, !hiddenAtFirst.has(*overlay));
    return shown;
}

}  // namespace hillhop
