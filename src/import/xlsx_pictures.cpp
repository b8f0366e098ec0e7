#include "memorygame/import/xlsx_pictures.h"

#include "memorygame/import/office_text.h"
#include "memorygame/import/package.h"
#include "memorygame/import/xml_part.h"

#include <algorithm>

namespace memorygame {
namespace {

FloatingPicture readAnchor(QXmlStreamReader& xml, const QHash<QString, QString>& relations) {
    constexpr double unitsInPoint = 12'700;
    FloatingPicture picture;
    for (int depth = 0;
         findElement(xml, {u"col", u"row", u"rowOff", u"to", u"pos", u"ext", u"cNvPr", u"blip", u"srcRect"},
                     depth);) {
        if (xml.name() == u"col")
            picture.column = xml.readElementText().toInt();
        else if (xml.name() == u"row")
            picture.line = std::clamp(xml.readElementText().toInt(), 0, 1 << 24) + 1;
        else if (xml.name() == u"rowOff" || xml.name() == u"pos")
            picture.top = (xml.name() == u"pos" ? attribute(xml, u"y") : xml.readElementText()).toDouble() /
                          unitsInPoint;
        else if (xml.name() == u"ext")
            picture.height = std::max(picture.height, attribute(xml, u"cy").toDouble() / unitsInPoint);
        else if (xml.name() == u"cNvPr")
            picture.media.name = pictureNameOf(attribute(xml, u"descr"));
        else if (xml.name() == u"blip")
            picture.media.picture = relations.value(attribute(xml, u"embed"));
        else if (xml.name() == u"srcRect")
            picture.media.crop = readCrop(xml);
        if (xml.isStartElement())
            xml.skipCurrentElement();
    }
    return picture;
}

/// The same attribute of each such element, in order.
QStringList attributesOf(Package& package, const QString& part, QStringView element, QStringView name) {
    QStringList values;
    if (package.has(part))
        eachElement(package, part, {element},
                    [&](const QXmlStreamReader& xml) { values.append(attribute(xml, name)); });
    return values;
}

} // namespace

QList<FloatingPicture> readDrawing(Package& package, const QString& part) {
    const QHash<QString, QString> relations = relationsOf(package, part);
    QList<FloatingPicture> pictures;
    eachElement(package, part, {u"twoCellAnchor", u"oneCellAnchor", u"absoluteAnchor"},
                [&](QXmlStreamReader& xml) {
                    if (const FloatingPicture picture = readAnchor(xml, relations);
                        !picture.media.isEmpty() && pictures.size() < SourceRows::tooManyRows)
                        pictures.append(picture);
                });
    return pictures;
}

/// Each list is an index into the next: a cell's metadata, its rich value, a relation, and the picture.
QStringList readCellPictures(Package& package) {
    const QString values = "xl/richData/rdrichvalue.xml";
    const QString references = "xl/richData/richValueRel.xml";
    if (!package.has(values) || !package.has(references) || !package.has("xl/metadata.xml"))
        return {};
    QList<qsizetype> keyOfStructure;
    eachElement(package, "xl/richData/rdrichvaluestructure.xml", {u"s"}, [&](QXmlStreamReader& xml) {
        QStringList keys;
        for (; xml.readNextStartElement(); xml.skipCurrentElement())
            keys.append(attribute(xml, u"n"));
        keyOfStructure.append(keys.indexOf("_rvRel:LocalImageIdentifier"));
    });
    const QHash<QString, QString> relations = relationsOf(package, references);
    const QStringList ids = attributesOf(package, references, u"rel", u"id");
    QStringList pictureOfValue;
    eachElement(package, values, {u"rv"}, [&](QXmlStreamReader& xml) {
        const qsizetype key = keyOfStructure.value(attribute(xml, u"s").toInt(), -1);
        QStringList fields;
        for (int depth = 0; findElement(xml, {u"v"}, depth);)
            fields.append(xml.readElementText());
        pictureOfValue.append(key < 0 ? QString() : relations.value(ids.value(fields.value(key).toInt())));
    });
    const QStringList blocks = attributesOf(package, "xl/metadata.xml", u"rvb", u"i");
    QStringList pictures;
    eachElement(package, "xl/metadata.xml", {u"valueMetadata"}, [&](QXmlStreamReader& xml) {
        for (int depth = 0; findElement(xml, {u"rc"}, depth); xml.skipCurrentElement())
            pictures.append(pictureOfValue.value(blocks.value(attribute(xml, u"v").toInt(), "-1").toInt()));
    });
    return pictures;
}

} // namespace memorygame
