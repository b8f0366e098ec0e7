#include "memorygame/import/office_text.h"

#include "memorygame/import/xml_part.h"

#include <QRegularExpression>

namespace memorygame {

OfficeFont OfficeFont::read(QXmlStreamReader& xml) {
    OfficeFont font;
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        const QString value = attribute(xml, u"val");
        const bool isOn = value != u"0" && value != u"false";
        font.isBold |= xml.name() == u"b" && isOn;
        font.isHidden |= xml.name() == u"vanish" && isOn;
        if (xml.name() == u"vertAlign" && value != u"baseline")
            font.shift = value == u"superscript" ? Shift::Raised : Shift::Lowered;
    }
    return font;
}

QString readRichText(QXmlStreamReader& xml) {
    constexpr qsizetype longerThanAnyCard = 4000;
    QString text;
    Shift shift = Shift::None;
    for (int depth = 0; findElement(xml, {u"t", u"rPr", u"rPh"}, depth);) {
        if (xml.name() == u"t")
            text += shifted(unescaped(xml.readElementText().left(longerThanAnyCard)),
                            std::exchange(shift, Shift::None));
        else if (xml.name() == u"rPr")
            shift = OfficeFont::read(xml).shift;
        else
            xml.skipCurrentElement();
    }
    return text.left(longerThanAnyCard);
}

QString unescaped(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    for (qsizetype from = 0; text.contains(u"_x");) {
        const QRegularExpressionMatch match = escape.match(text, from);
        if (!match.hasMatch())
            break;
        text.replace(match.capturedStart(), match.capturedLength(),
                     QChar(match.captured(1).toUShort(nullptr, 16)));
        from = match.capturedStart() + 1;
    }
    return text;
}

} // namespace memorygame
