#include "widgets/export/page.hpp"

#include <QHash>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QResource>
#include <utility>

#include "core/base/errors.hpp"
#include "core/sim/timeline/lesson.hpp"
#include "widgets/export/shape_recorder.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

QString slideName(const Shot& shot) {
    const Playhead& playhead = shot.moment->playhead;
    QString title = frameTitle(playhead.frame(), shot.units());
    if (!shot.instant.phase) return title;
    const Phase phase = playhead.explainer()->phases().at(*shot.instant.phase);
    return shown(Text::tr("%1: %2").arg(title.toStdString()).arg(phase.label));
}

class FilmRecorder {
public:
    explicit FilmRecorder(FigureRenderer& renderer) : renderer_(&renderer) {}

    /// `millis` is the playback time from the previous slide to this one.
    void addSlide(const Stop& stop, double millis) {
        const Shot shot = renderer_->shotAt(stop.at.frame, stop.at.phase);
        const Figure figure = renderer_->figureAt(stop.at.frame, stop.at.phase);
        size_ = figure.size * ShapeRecorder::kUnitsPerPixel;
        slides_.append(QJsonObject{
            {"place", slideName(shot)},
            {"millis", millis},
            {"pauses", stop.pauses},
            {"layers", shapes_.record(figure)},
            {"notes", notesOf(shot)},
            {"readings", renderer_->options().withReadings ? readingsOf(shot) : QJsonArray()}});
    }

    [[nodiscard]] QJsonObject film() const {
        QJsonObject film = shapes_.shared();
        film["size"] = QJsonArray{size_.width(), size_.height()};
        film["speed"] = renderer_->viewed().view.speed;
        film["labels"] = labels_.values();
        film["notes"] = notes_.values();
        film["slides"] = slides_;
        return film;
    }

private:
    QJsonArray notesOf(const Shot& shot) {
        const Playhead& playhead = shot.moment->playhead;
        QJsonArray notes;
        for (const Note* note : renderer_->viewed().scene->annotations().notesAt(
                 playhead.frame(), phaseKeyOf(playhead, shot.instant.phase)))
            notes.append(notes_.indexOf(shown(note->text)));
        return notes;
    }

    QJsonArray readingsOf(const Shot& shot) {
        const Playhead& playhead = shot.moment->playhead;
        QJsonArray readings;
        for (const Reading& reading :
             inUnits(playhead.explainer()->inspect(shot.instant), shot.units())) {
            QJsonObject label{{"text", shown(reading.label)}};
            if (reading.role) label["colour"] = shot.theme.style(*reading.role).key().name();
            if (!reading.formula.empty()) label["formula"] = shown(reading.formula);
            if (reading.isMain) label["isMain"] = true;
            readings.append(QJsonArray{labels_.indexOf(label), shown(reading.value)});
        }
        return readings;
    }

    FigureRenderer* renderer_;
    QSizeF size_;
    ShapeRecorder shapes_;
    SharedList labels_;
    SharedList notes_;
    QJsonArray slides_;
};

}  // namespace

QJsonObject recordFilm(FigureRenderer& renderer,
                       const std::function<void(FrameIndex)>& beforeFrame) {
    const auto [first, last] = renderer.options().frames.value();
    Run run(lanesOf(renderer.viewed().scene, {}).front());
    const std::vector<Stop> stops = stopsOf(run);
    FilmRecorder recorder(renderer);
    for (FrameIndex frame = first; frame <= last; ++frame) {
        beforeFrame(frame);
        // A frame's time passes before its first slide, so that phases do not slow playback.
        double millis = frame > first ? renderer.millisAt(frame - 1) : 0;
        Stop whole{{frame}};
        for (const Stop& stop : stops) {
            if (stop.at == whole.at) {
                whole = stop;
            } else if (stop.at.frame == frame) {
                recorder.addSlide(stop, std::exchange(millis, 0));
            }
        }
        recorder.addSlide(whole, millis);
    }
    return recorder.film();
}

namespace {

/// What goes in the place of each {{name}} of the template.
using PageFields = QHash<QString, QString>;

QString pagePart(const QString& name) {
    return QString::fromUtf8(QResource(":/page/" + name).uncompressedData());
}

/// Fills in the template in one pass, since a user's text may look like a field.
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

PageFields pageWords(const Scene& scene, const FigureOptions& options) {
    const QString& caption = options.caption;
    const QString heading = !options.title.empty() ? shown(options.title)
                                                   : shown(scene.kind().title) + " · " +
                                                         shown(labelsOf(scene, {}).front());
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
    PageFields fields = pageWords(*renderer.viewed().scene, options);
    fields["layout"] = options.withReadings ? "" : "plain";
    fields["theme"] = pageTheme(options);
    fields["style"] = pagePart("page.css");
    fields["script"] = pagePart("page.js");
    // Escaping "<" keeps the JSON from closing its script element.
    fields["film"] = film.toJson(QJsonDocument::Compact).replace('<', R"(\u003c)");
    return withFields(pagePart("page.html"), fields).toStdString();
}

}  // namespace hillhop
