#include "widgets/render/wording.hpp"

#include "widgets/render/words.hpp"

namespace hillhop {

std::string languageInUse() {
    //: The code of the language that this file translates into. It picks the version of a note.
    return shown(Text::tr("en")).toStdString();
}

QString shown(const Wording& wording) {
    QString words = toQString(wording.in(languageInUse())).replace("\r\n", "\n");
    for (QChar& character : words) {
        const bool isControl = character.category() == QChar::Other_Control && character != u'\n';
        if (isControl || character.isNonCharacter()) character = u' ';
    }
    return words;
}

}  // namespace hillhop
