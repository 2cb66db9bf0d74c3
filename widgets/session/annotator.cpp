#include "widgets/session/annotator.hpp"

#include <algorithm>

namespace hillhop {

Annotator::Annotator(Document& document, Messages& messages, Announce announce)
    : document_(document), messages_(messages), announce_(std::move(announce)) {}

void Annotator::update() {
    const Annotations& annotations = document_.scene()->annotations();
    const std::pair counts(annotations.notes.size(), annotations.measurements.size());
    if (std::exchange(counts_, counts) != counts) choose({});
}

void Annotator::setAdding(std::optional<AnnotationKind> kind) {
    if (std::exchange(adding_, kind) == kind) return;
    chosen_.reset();
    announce_(Change::Annotating);
    if (kind) {
        messages_.say(hintOf(*kind));
    } else if (std::ranges::count(kAnnotationKinds, messages_.text(), hintOf) > 0) {
        messages_.clear();
    }
}

void Annotator::choose(const std::optional<AnnotationPart>& part) {
    if (std::exchange(chosen_, part) != part) announce_(Change::Annotating);
}

Annotation Annotator::chosenItem() const {
    const Annotations& annotations = document_.scene()->annotations();
    const AnnotationPart& part = chosen_.value();
    if (part.isNote) return annotations.notes.at(part.index);
    return annotations.measurements.at(part.index);
}

void Annotator::add(const Annotation& item) {
    document_.change(tr("Add: %1").arg(nameOf(item)), [&](Scene& scene) {
        if (const Note* note = std::get_if<Note>(&item)) {
            scene.annotations().notes.push_back(*note);
        } else {
            scene.annotations().measurements.push_back(std::get<Measurement>(item));
        }
    });
}

void Annotator::replaceChosen(const Annotation& item, Gesture gesture) {
    if (!chosen_) return;
    const auto replace = [&](Scene& scene) {
        if (chosen_->isNote) {
            scene.annotations().notes.at(chosen_->index) = std::get<Note>(item);
        } else {
            scene.annotations().measurements.at(chosen_->index) = std::get<Measurement>(item);
        }
    };
    document_.change(tr("Change %1").arg(nameOf(item)), replace, gesture);
}

void Annotator::eraseChosen() {
    if (!chosen_) return;
    document_.change(tr("Delete: %1").arg(nameOf(chosenItem())), [this](Scene& scene) {
        const auto eraseFrom = [this](auto& items) {
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(chosen_->index));
        };
        chosen_->isNote ? eraseFrom(scene.annotations().notes)
                        : eraseFrom(scene.annotations().measurements);
    });
}

void Annotator::eraseAll() {
    document_.change(tr("Delete All Notes and Measurements"),
                     [](Scene& scene) { scene.annotations() = {}; });
}

QString Annotator::nameOf(AnnotationKind kind) {
    switch (kind) {
        case AnnotationKind::Note: return tr("Note");
        case AnnotationKind::Ruler: return tr("Ruler");
        case AnnotationKind::Protractor: break;
    }
    return tr("Protractor");
}

QString Annotator::nameOf(const Annotation& item) {
    const auto* measurement = std::get_if<Measurement>(&item);
    if (measurement == nullptr) return nameOf(AnnotationKind::Note);
    return nameOf(measurement->isRuler() ? AnnotationKind::Ruler : AnnotationKind::Protractor);
}

QString Annotator::hintOf(AnnotationKind kind) {
    switch (kind) {
        case AnnotationKind::Note:
            return tr(
                "Click what the note is about, or drag from there to where its words should be.");
        case AnnotationKind::Ruler:
            return tr("Drag from one end to the other, or click each. With Ctrl they do not snap.");
        case AnnotationKind::Protractor: break;
    }
    return tr(
        "Click the end of one arm, the vertex, and the end of the other. With Ctrl they do not "
        "snap.");
}

}  // namespace hillhop
