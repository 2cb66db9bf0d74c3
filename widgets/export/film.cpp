#include "widgets/export/film.hpp"

#include <utility>

#include "core/timeline/lesson.hpp"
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

    /// `millis` is how long playback takes to come to it.
    void addSlide(const Stop& stop, double millis) {
        const Shot shot = renderer_->shotAt(stop.at.frame, stop.at.phase);
        const Figure figure = renderer_->figureAt(stop.at.frame, stop.at.phase);
        size_ = figure.size * ShapeRecorder::kUnitsPerPixel;
        slides_.append(QJsonObject{{"place", slideName(shot)},
                                   {"millis", millis},
                                   {"pauses", stop.pauses},
                                   {"layers", shapes_.record(figure)},
                                   {"notes", notesOf(shot)},
                                   {"readings", readingsOf(shot)}});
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

}  // namespace hillhop
