#pragma once

#include <QCoreApplication>
#include <array>
#include <optional>
#include <variant>

#include "widgets/session/document.hpp"

namespace hillhop {

enum class AnnotationKind { Note, Ruler, Protractor };

inline constexpr std::array kAnnotationKinds{AnnotationKind::Note, AnnotationKind::Ruler,
                                             AnnotationKind::Protractor};

/// A copy of one of a scene's annotations.
using Annotation = std::variant<Note, Measurement>;

/// Identifies one of a scene's annotations, and the selected part of it.
struct AnnotationPart {
    bool isNote = false;
    std::size_t index = 0;  ///< among the notes, or among the measurements
    /// The index of a measurement's point, or 0 for a note's arrow tip. Empty for the whole item.
    std::optional<std::size_t> point{};

    bool operator==(const AnnotationPart&) const = default;
};

/// The state of annotating that the canvas, the toolbar and the menu share: what a click adds, and
/// what is chosen. The annotations themselves are the document's.
class Annotator {
    Q_DECLARE_TR_FUNCTIONS(hillhop::Annotator)

public:
    Annotator(Document& document, Messages& messages, Announce announce);

    /// Syncs with the document's scene. Clears the selection if the number of items has changed.
    void update();

    [[nodiscard]] std::optional<AnnotationKind> adding() const { return adding_; }
    void setAdding(std::optional<AnnotationKind> kind);

    [[nodiscard]] const std::optional<AnnotationPart>& chosen() const { return chosen_; }
    void choose(const std::optional<AnnotationPart>& part);
    /// Requires that `chosen()` has a value.
    [[nodiscard]] Annotation chosenItem() const;

    // These change the document, unless it refuses.
    void add(const Annotation& item);
    void replaceChosen(const Annotation& item, Gesture gesture = Gesture::None);
    void eraseChosen();
    void eraseAll();

    static QString nameOf(AnnotationKind kind);
    static QString nameOf(const Annotation& item);

private:
    static QString hintOf(AnnotationKind kind);

    Document& document_;
    Messages& messages_;
    Announce announce_;
    std::optional<AnnotationKind> adding_;
    std::optional<AnnotationPart> chosen_;
    std::pair<std::size_t, std::size_t> counts_;  ///< notes and measurements at the last `update`
};

}  // namespace hillhop
