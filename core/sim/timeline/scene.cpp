#include "core/sim/timeline/scene.hpp"

#include <algorithm>
#include <tuple>

#include "core/base/errors.hpp"

namespace hillhop {
namespace {

auto slotOf(const Edit& edit) {
    return std::tie(edit.frame, edit.address);
}

void checkEdit(const Schema& schema, const Values& values, const Edit& edit) {
    if (schema[edit.address.param].timing == Timing::FromStart) {
        throw InputError(schema.keyOf(edit.address),
                         Text::tr("this applies from the start and cannot be an edit"));
    }
    schema.checkExists(values, edit.address);
    schema.check(edit.address, edit.value, values);
}

/// A placement is within the limits of the ball's own start.
void checkPlacement(const SceneKind& kind, const Placement& placement) {
    if (!kind.takesPlacements) throw InputError(Text::tr("this kind of scene has none"));
    within("frame", [&] {
        Param{.valid = {1, kLastFrame}, .type = ParamType::Integer}.check(
            static_cast<double>(placement.frame));
    });
    const Vec2 velocity = placement.velocity.value_or(Vec2());
    for (const auto& [key, value] : ballStartOf(placement.centre, velocity))
        kind.schema.check(kind.schema.address(key), value);
}

/// The first frame at which two sorted lists part, given the frame at which an item first counts.
template <class Item, class FrameOf>
FrameIndex firstMismatch(const std::vector<Item>& a, const std::vector<Item>& b, FrameOf frameOf) {
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    return std::min(inA == a.end() ? kLastFrame : frameOf(*inA),
                    inB == b.end() ? kLastFrame : frameOf(*inB));
}

/// So a log that has only grown keeps the run that it had.
FrameIndex firstMismatch(const Log& a, const Log& b) {
    if (a.rows == b.rows) return kLastFrame;
    const std::vector<double>& cells = a.rows.cells();
    return (std::ranges::mismatch(cells, b.rows.cells()).in1 - cells.begin()) /
           FrameIndex{LogRow::kWidth};
}

/// The frames that first show a press or a release.
std::vector<FrameIndex> buttonChanges(const std::vector<Hold>& holds) {
    std::vector<FrameIndex> changes;
    changes.reserve(2 * holds.size());
    for (const Hold& hold : holds) changes.insert(changes.end(), {hold.from + 1, hold.to + 1});
    return changes;
}

}  // namespace

Values Scene::valuesAt(FrameIndex frame) const {
    Values values = start_;
    for (const Edit& edit : edits_) {
        if (edit.frame > frame) break;
        values.set(edit.address, edit.value);
    }
    return values;
}

std::vector<Address> Scene::tunableNumbers() const {
    const std::vector<bool> used = kind().usage(start(), *model());
    std::vector<Address> addresses;
    for (const ParamId id : schema().ids()) {
        const Param& param = schema()[id];
        if (!used[static_cast<std::size_t>(id)]) continue;
        if (param.isByName) {
            for (const auto& [name, value] : start().coefficients(id))
                addresses.push_back({id, {}, name});
        } else if (param.type == ParamType::NamedRows) {
            for (const auto& [name, row] : start().namedRows(id).rows) {
                for (std::size_t field = 0; field < row.size(); ++field) {
                    if (param.fields[field].type == ParamType::Number)
                        addresses.push_back(Address::inNamedRow(id, name, field));
                }
            }
        } else if (param.type == ParamType::Number || param.type == ParamType::Integer) {
            addresses.push_back({id});
        }
        if (!param.isList() || param.isLongList()) continue;
        for (std::size_t cell = 0; cell < start().rows(id).size() * param.fields.size(); ++cell) {
            addresses.push_back(
                {id, ListCell{cell / param.fields.size(), cell % param.fields.size()}});
        }
    }
    return addresses;
}

bool Scene::isHeld(FrameIndex step) const {
    const auto hold = std::ranges::upper_bound(holds_, step, {}, &Hold::to);
    return hold != holds_.end() && hold->from <= step;
}

const SharedModelSpec& Scene::model() const {
    return kind_->models.at(static_cast<std::size_t>(start_.number(kind_->model())));
}

FrameIndex Scene::lastFrameWith(const ModelSpec& spec) const {
    return spec.playsLog() ? log_.lastFrame() : kLastFrame;
}

void Scene::change(const Address& address, double value, FrameIndex frame) {
    if (frame == 0 || schema()[address.param].timing == Timing::FromStart) {
        changeFromStart(address, value, 0);
        return;
    }
    const Edit edit{frame, address, value};
    auto place = std::ranges::lower_bound(edits_, slotOf(edit), {}, slotOf);
    if (place != edits_.end() && slotOf(*place) == slotOf(edit)) place = edits_.erase(place);
    if (valuesAt(frame).number(address) != value) edits_.insert(place, edit);
}

void Scene::changeInContact(const Address& address, double value, FrameIndex frame) {
    change(address, value, frame);
    for (Edit& edit : edits_) {
        if (edit.frame == frame && edit.address == address)
            edit.keepsContact = kind_->shapesContact(schema()[address.param].key);
    }
}

void Scene::changeFromStart(const Address& address, double value, FrameIndex frame) {
    std::erase_if(edits_,
                  [&](const Edit& edit) { return edit.address == address && edit.frame <= frame; });
    start_.set(address, value);
}

void Scene::setStart(Values values) {
    std::erase_if(edits_, [&](const Edit& edit) {
        return !edit.address.name.empty() && start_.has(edit.address) && !values.has(edit.address);
    });
    start_ = std::move(values);
}

void Scene::adopt(const Values& values, FrameIndex frame) {
    const Values present = valuesAt(frame);
    for (const ParamId id : schema().ids()) {
        if (values.at(id) == present.at(id)) continue;
        if (schema()[id].isList()) {
            replaceRows(id, values.rows(id));
        } else if (schema()[id].isPaths()) {
            start_.setPaths(id, values.paths(id));
        } else if (schema()[id].type == ParamType::Zones) {
            start_.setZones(id, values.zones(id));
        } else if (schema()[id].type == ParamType::NamedRows) {
            std::erase_if(edits_, [id](const Edit& edit) { return edit.address.param == id; });
            start_.setNamedRows(id, values.namedRows(id));
        } else if (schema()[id].type == ParamType::Formula) {
            Values retyped = start_;
            retyped.setFormula(id, values.formula(id));
            setStart(std::move(retyped));
        } else if (schema()[id].type == ParamType::Script) {
            Values replaced = start_;
            replaced.setScript(id, values.script(id));
            setStart(std::move(replaced));
        } else if (schema()[id].isByName) {
            for (const auto& [name, value] : values.coefficients(id)) {
                if (value != present.number({id, {}, name}))
                    changeFromStart({id, {}, name}, value, frame);
            }
        } else {
            changeFromStart({id}, values.number({id}), frame);
        }
    }
}

void Scene::replaceRows(ParamId list, Rows rows) {
    std::erase_if(edits_, [list](const Edit& edit) { return edit.address.param == list; });
    start_.setRows(list, std::move(rows));
}

void Scene::appendRow(ParamId list, std::span<const double> row) {
    const Rows& rows = start_.rows(list);
    start_.setRows(list, rows.spliced(rows.size(), 0, row));
}

void Scene::removeRow(ParamId list, std::size_t row) {
    std::erase_if(edits_, [&](const Edit& edit) {
        return edit.address.param == list && edit.address.cell->row == row;
    });
    for (Edit& edit : edits_) {
        if (edit.address.param == list && edit.address.cell->row > row) --edit.address.cell->row;
    }
    start_.setRows(list, start_.rows(list).spliced(row, 1, {}));
}

void Scene::setEdits(std::vector<Edit> edits) {
    std::ranges::sort(edits, {}, slotOf);
    const auto twice = std::ranges::adjacent_find(edits, {}, slotOf);
    if (twice != edits.end()) {
        throw InputError(schema().keyOf(twice->address),
                         Text::tr("edited twice at frame %1; allowed: one edit per key and frame")
                             .arg(static_cast<double>(twice->frame)));
    }
    edits_ = std::move(edits);
}

void Scene::removeEditsAt(FrameIndex frame) {
    std::erase_if(edits_, [frame](const Edit& edit) { return edit.frame == frame; });
    std::erase_if(placements_, [frame](const Placement& other) { return other.frame == frame; });
}

void Scene::setPlacements(std::vector<Placement> placements) {
    std::ranges::sort(placements, {}, &Placement::frame);
    const auto twice = std::ranges::adjacent_find(placements, {}, &Placement::frame);
    if (twice != placements.end())
        throw InputError(
            "placements",
            Text::tr("there are two at frame %1").arg(static_cast<double>(twice->frame)));
    placements_ = std::move(placements);
}

void Scene::place(const Placement& placement) {
    const auto next = std::ranges::lower_bound(placements_, placement.frame, {}, &Placement::frame);
    if (next != placements_.end() && next->frame == placement.frame) {
        *next = placement;
    } else {
        placements_.insert(next, placement);
    }
}

void Scene::setHolds(std::vector<Hold> holds) {
    std::ranges::sort(holds, {}, &Hold::from);
    holds_.clear();
    for (const Hold& hold : holds) {
        if (hold.from >= hold.to) continue;
        if (!holds_.empty() && hold.from <= holds_.back().to) {
            holds_.back().to = std::max(holds_.back().to, hold.to);
        } else {
            holds_.push_back(hold);
        }
    }
}

void Scene::addHold(Hold hold) {
    std::vector<Hold> holds = holds_;
    holds.push_back(hold);
    setHolds(std::move(holds));
}

void Scene::clearHolds(Hold span) {
    std::vector<Hold> kept;
    for (const Hold& hold : holds_) {
        kept.push_back({hold.from, std::min(hold.to, span.from)});
        kept.push_back({std::max(hold.from, span.to), hold.to});
    }
    setHolds(std::move(kept));
}

Scene Scene::flattenedAt(FrameIndex frame) const {
    Scene flat = *this;
    flat.start_ = valuesAt(frame);
    flat.edits_.clear();
    return flat;
}

Scene Scene::tuned() const {
    Scene flat = flattenedAt(kLastFrame).withoutAnnotations();
    flat.holds_.clear();
    flat.placements_.clear();
    return flat;
}

Scene Scene::withoutAnnotations() const {
    Scene bare = *this;
    bare.annotations_ = {};
    return bare;
}

std::optional<Text> Scene::obstacleTo(const ModelSpec& spec) const {
    if (spec.playsLog() && log_.rows.empty()) return Text::tr("the scene holds no log");
    return spec.objection != nullptr ? spec.objection(start_) : std::nullopt;
}

std::optional<Text> Scene::objectionTo(const ModelSpec& spec) const {
    const std::optional<Text> objection = obstacleTo(spec);
    if (!objection) return std::nullopt;
    std::string others;
    for (const SharedModelSpec& other : kind_->models) {
        if (!obstacleTo(*other)) others.append(others.empty() ? "" : ", ").append(other->key);
    }
    return Text::tr("%1: %2").arg(spec.key).arg(
        Text::tr("%1; these models would do: %2").arg(*objection).arg(others));
}

void Scene::validate() const {
    const auto checkTogether = [this](const Values& values, Timing timing) {
        schema().checkRanges(values);
        kind_->check(values, timing);
    };
    schema().check(start_);
    annotations_.validate();
    if (model()->require != nullptr) model()->require();
    if (std::optional<Text> objection = objectionTo(*model()))
        throw InputError(std::move(*objection));
    checkTogether(start_, Timing::FromStart);
    for (const Placement& placement : placements_)
        within("placements", [&] { checkPlacement(*kind_, placement); });
    if (edits_.empty()) return;
    Values values = start_;
    for (auto edit = edits_.begin(); edit != edits_.end();) {
        const FrameIndex frame = edit->frame;
        try {
            for (; edit != edits_.end() && edit->frame == frame; ++edit) {
                checkEdit(schema(), values, *edit);
                values.set(edit->address, edit->value);
            }
            checkTogether(values, Timing::Editable);
        } catch (const InputError& error) {
            throw InputError(Text::tr("edit at frame %1: %2")
                                 .arg(static_cast<double>(frame))
                                 .arg(error.message()));
        }
    }
}

std::optional<FrameIndex> firstDifference(const Scene& a, const Scene& b) {
    if (&a.kind() != &b.kind() || a.start() != b.start()) return 0;
    const FrameIndex frame = std::min(
        {firstMismatch(a.log(), b.log()),
         firstMismatch(a.placements(), b.placements(), std::mem_fn(&Placement::frame)),
         firstMismatch(a.edits(), b.edits(), [](const Edit& edit) { return edit.frame; }),
         firstMismatch(buttonChanges(a.holds()), buttonChanges(b.holds()), std::identity())});
    if (frame >= kLastFrame) return std::nullopt;
    return frame;
}

}  // namespace hillhop
