#include "widgets/export/page.hpp"

#include <QHash>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QResource>

#include "core/text/errors.hpp"
#include "widgets/export/film.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

/// What goes in the place of each {{name}} of the template.
using PageFields = QHash<QString, QString>;

QString pagePart(const QString& name) {
    return QString::fromUtf8(QResource(":/page/" + name).uncompressedData());
}

/// In one pass, since a user's text may look like a field.
QString withFields(const QString& form, const PageFields& fields) {
    QString page;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& field :
         QRegularExpression(R"(\{\{(\w+)\}\})").globalMatch(form)) {
        page += form.sliced(done, field.capturedStart() - done) + fields[field.captured(1)];
        done = field.capturedEnd();
    }
    return page + form.sliced(done);
}

PageFields pageWords(const Scene& scene, const QString& caption) {
    const QString heading = shown(scene.kind().title) + " · " + shown(labelsOf(scene, {}).front());
    PageFields words{
        {"language", toQString(languageInUse()).replace('_', '-')},
        {"title", caption.isEmpty() ? heading : caption},
        {"heading", heading},
        {"caption", caption},
        {"back", shown(Text::tr("Previous frame"))},
        {"forward", shown(Text::tr("Next frame"))},
        {"play", shown(Text::tr("Play the run"))},
        {"pause", shown(Text::tr("Pause"))},
        {"frame", shown(Text::tr("Frame"))},
        {"speed", shown(Text::tr("Playback speed"))},
        {"notes", shown(Text::tr("Notes"))},
        {"resume", shown(Text::tr("Play On"))},
        {"readings", shown(Text::tr("Readings"))},
        {"keys", shown(Text::tr("Space plays and pauses. ← and → step, by ten with Shift. Home "
                                "and End go to the first and the last frame."))},
        {"noScript", shown(Text::tr("Open this file in a web browser, with JavaScript on."))}};
    for (QString& text : words) text = text.toHtmlEscaped();
    return words;
}

QString pageTheme(const FigureOptions& options) {
    const Theme theme(options.look);
    return QString(
               "color-scheme: %1; --paper: %2; --ink: %3; --faint-ink: %4; --rule: %5; "
               "--accent: %6; --tint: %7; --warning: %8; --aspect: %9;")
        .arg(options.look == Look::Dark ? "dark" : "light", theme.paper().name(),
             theme.ink().name(), theme.faintInk().name(), theme.rule().name(),
             theme.accent().name(), theme.accent().name() + "20", theme.warning().name(),
             QString::number(static_cast<double>(options.size.width()) / options.size.height()));
}

}  // namespace

void checkPageFrames(FrameRange frames) {
    const FrameIndex count = frames.to - frames.from + 1;
    if (count > kMostPageFrames) {
        throw InputError(Text::tr("a page holds at most %1 frames, and these are %2")
                             .arg(std::to_string(kMostPageFrames))
                             .arg(std::to_string(count)));
    }
}

std::optional<FrameRange> framesOfNotes(const Scene& scene) {
    constexpr FrameIndex kFramesOfEndlessNote = 200;
    if (scene.annotations().notes.empty()) return std::nullopt;
    FrameIndex last = 0;
    for (const Note& note : scene.annotations().notes) {
        const auto [from, to] = note.frames;
        last = std::max(last, to < kLastFrame ? to : from + kFramesOfEndlessNote);
    }
    return FrameRange{0, std::min({last, scene.lastFrame(), kMostPageFrames - 1})};
}

std::string encodePage(FigureRenderer& renderer,
                       const std::function<void(FrameIndex)>& beforeFrame) {
    const FigureOptions& options = renderer.options();
    checkPageFrames(options.frames.value());
    const LanguageScope language(options.language);
    const QJsonDocument film(recordFilm(renderer, beforeFrame));
    PageFields fields = pageWords(*renderer.viewed().scene, options.caption);
    fields["theme"] = pageTheme(options);
    fields["style"] = pagePart("page.css");
    fields["script"] = pagePart("page.js");
    // With no "<" in it, nothing can end the script element that holds it.
    fields["film"] = film.toJson(QJsonDocument::Compact).replace('<', R"(\u003c)");
    return withFields(pagePart("page.html"), fields).toStdString();
}

}  // namespace hillhop
