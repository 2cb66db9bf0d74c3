#include "widgets/window/recovery_copy.hpp"

#include <QFileInfo>

#include "core/io/scene_source.hpp"
#include "core/io/scene_writer.hpp"
#include "core/text/errors.hpp"
#include "widgets/export/safe_file.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

RecoveryCopy::RecoveryCopy(const QString& stem, const SceneKind& kind)
    : kind_(&kind),
      sceneFile_(stem + "." + toQString(kind.key) + ".json"),
      originFile_(stem + "." + toQString(kind.key) + ".origin") {}

bool RecoveryCopy::exists() const {
    return QFile::exists(sceneFile_);
}

QString RecoveryCopy::originPath() const {
    QFile file(originFile_);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString RecoveryCopy::title() const {
    const QString path = originPath();
    return path.isEmpty() ? shown(kind_->title) : QFileInfo(path).fileName();
}

Draft RecoveryCopy::read() const {
    Draft draft{loadScene(toPath(sceneFile_)).scene,
                {.saved = std::make_shared<const Scene>(*kind_)}};
    try {
        const QString path = originPath();
        const SharedScene saved = loadScene(toPath(path)).scene;
        if (&saved->kind() == kind_) draft.origin = {path, saved};
    } catch (const InputError&) {
        // It had no file, or that is gone. The work is worth having all the same.
        return draft;
    }
    return draft;
}

void RecoveryCopy::write(const Draft& draft) const {
    const QString& path = draft.origin.path;
    saveFile(toPath(originFile_),
             path.isEmpty() ? "" : QFileInfo(path).absoluteFilePath().toStdString());
    saveFile(toPath(sceneFile_), formatScene(*draft.scene));
}

void RecoveryCopy::remove() const {
    QFile::remove(sceneFile_);
    QFile::remove(originFile_);
}

}  // namespace hillhop
