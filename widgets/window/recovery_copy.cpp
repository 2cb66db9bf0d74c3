#include "widgets/window/recovery_copy.hpp"

#include <QFileInfo>

#include "core/base/errors.hpp"
#include "core/io/scenes/scene_source.hpp"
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

Origin RecoveryCopy::storedOrigin() const {
    QFile file(originFile_);
    const QByteArrayList parts =
        file.open(QIODevice::ReadOnly) ? file.readAll().split('\0') : QByteArrayList();
    return {.path = QString::fromUtf8(parts.value(0)), .digest = parts.value(1)};
}

QString RecoveryCopy::title() const {
    const QString path = storedOrigin().path;
    return path.isEmpty() ? shown(kind_->title) : QFileInfo(path).fileName();
}

UnsavedWork RecoveryCopy::read() const {
    UnsavedWork work{loadScene(toPath(sceneFile_)),
                     {.saved = std::make_shared<const Scene>(*kind_)}};
    try {
        Origin origin = storedOrigin();
        origin.saved = loadScene(toPath(origin.path)).scene;
        if (&origin.saved->kind() == kind_) work.origin = origin;
    } catch (const InputError&) {
        // The original file is gone, or there was none. Recover the work without it.
        return work;
    }
    return work;
}

void RecoveryCopy::write(const UnsavedWork& work) const {
    const QString& path = work.origin.path;
    const QString absolute = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    saveFile(toPath(originFile_), absolute.toStdString() + '\0' + work.origin.digest.toStdString());
    saveFile(toPath(sceneFile_), formatViewedScene(work.viewed));
}

void RecoveryCopy::remove() const {
    QFile::remove(sceneFile_);
    QFile::remove(originFile_);
}

}  // namespace hillhop
