#include "memorygame/import/office_text.h"

#include "memorygame/decks/side.h"
#include "memorygame/import/xml_part.h"

#include <QRegularExpression>

#include <algorithm>

namespace memorygame {

namespace {

Shift shiftBy(const QXmlStreamReader& property) {
    constexpr int leastShift = 4; // in half points; less only straightens a line
    const QString value = attribute(property, u"val");
    const double position = property.name() == u"position" ? value.toDouble() : 0;
    if ((property.name().endsWith(u"strike") && isOn(property)) ||
        isSymbolFont(value + attribute(property, u"ascii")))
        return Shift::Unshowable;
    if (value == u"superscript" || position >= leastShift)
        return Shift::Raised;
    return value == u"subscript" || position <= -leastShift ? Shift::Lowered : Shift::None;
}

} // namespace

bool isOn(const QXmlStreamReader& property) {
    const QString value = attribute(property, u"val");
    return value != u"0" && value != u"false";
}

OfficeFont OfficeFont::read(QXmlStreamReader& xml, const QHash<QString, OfficeFont>& styles) {
    OfficeFont font;
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        if (xml.name() == u"rStyle")
            font = styles.value(attribute(xml, u"val"));
        else if (xml.name() == u"b")
            font.isBold = isOn(xml);
        else if (xml.name() == u"vanish")
            font.isHidden = isOn(xml);
        else
            font.shift = std::max(font.shift, shiftBy(xml));
    }
    return font;
}

QString readRichText(QXmlStreamReader& xml) {
    QString text;
    Shift shift = Shift::None;
    for (int depth = 0; findElement(xml, {u"t", u"rPr", u"rPh"}, depth);) {
        if (xml.name() == u"t")
            text += shifted(unescaped(xml.readElementText()), std::exchange(shift, Shift::None));
        else if (xml.name() == u"rPr")
            shift = OfficeFont::read(xml).shift;
        else
            xml.skipCurrentElement();
    }
    return text.left(longerThanAnyCard);
}

bool isSymbolFont(const QString& name) {
    return name == u"Symbol" || name == u"Webdings" || name.startsWith("Wingdings");
}

QRect readCrop(const QXmlStreamReader& xml) {
    const auto cut = [&](QStringView side) {
        return std::clamp(attribute(xml, side).toInt() / 100, 0, Side::cropScale);
    };
    const QRect whole(0, 0, Side::cropScale, Side::cropScale);
    const QRect crop = whole.marginsRemoved({cut(u"l"), cut(u"t"), cut(u"r"), cut(u"b")});
    return crop == whole || crop.isEmpty() ? QRect() : crop;
}

QString unescaped(QString text) {
    text.truncate(longerThanAnyCard);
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
