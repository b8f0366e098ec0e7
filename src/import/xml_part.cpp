#include "memorygame/import/xml_part.h"

#include "memorygame/import/package.h"
#include "memorygame/import/picture_files.h"

#include <algorithm>

namespace memorygame {
namespace {

class PartDevice : public QIODevice {
public:
    PartDevice(Package& package, QString part, PieceFilter filter)
        : m_package(package), m_part(std::move(part)), m_next(package.open(m_part)),
          m_filter(std::move(filter)) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    [[nodiscard]] bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 room) override {
        for (bool hasMore = true; hasMore && m_piece.isEmpty();) {
            const QByteArray piece = m_next();
            hasMore = !piece.isEmpty();
            m_piece = m_filter ? m_filter(piece) : piece;
            if ((m_size += m_piece.size()) > Package::maxPartBytes)
                m_package.failAsTooLarge(m_part);
        }
        const qint64 size = std::min<qint64>(room, m_piece.size());
        std::copy_n(m_piece.constData(), size, data);
        m_piece.remove(0, size);
        return size;
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    Package& m_package;
    QString m_part;
    std::function<QByteArray()> m_next;
    PieceFilter m_filter;
    QByteArray m_piece;
    qint64 m_size = 0;
};

} // namespace

void readXml(Package& package, const QString& part, const std::function<void(QXmlStreamReader&)>& read,
             const PieceFilter& filter) {
    PartDevice device(package, part, filter);
    QXmlStreamReader xml(&device);
    read(xml);
    if (xml.hasError() && xml.error() != QXmlStreamReader::CustomError)
        package.failAsDamaged(part, xml.errorString());
}

void eachElement(Package& package, const QString& part, std::initializer_list<QStringView> names,
                 const std::function<void(QXmlStreamReader&)>& take, const PieceFilter& filter) {
    const auto read = [&](QXmlStreamReader& xml) {
        for (int depth = 0; findElement(xml, names, depth);) {
            take(xml);
            if (xml.isStartElement())
                xml.skipCurrentElement();
        }
    };
    readXml(package, part, read, filter);
}

bool findElement(QXmlStreamReader& xml, std::initializer_list<QStringView> names, int& depth) {
    while (depth >= 0 && !xml.atEnd()) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::StartElement && std::ranges::find(names, xml.name()) != names.end())
            return true;
        depth += int{token == QXmlStreamReader::StartElement} - int{token == QXmlStreamReader::EndElement};
    }
    return false;
}

QString attribute(const QXmlStreamReader& xml, QStringView name) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

QHash<QString, QString> relationsOf(Package& package, const QString& part) {
    const QString folder = part.section('/', 0, -2) + '/';
    const QString list = folder + "_rels/" + part.section('/', -1) + ".rels";
    QHash<QString, QString> parts;
    if (package.has(list))
        eachElement(package, list, {u"Relationship"}, [&](const QXmlStreamReader& xml) {
            const QString target = attribute(xml, u"Target");
            for (const QString& key : {attribute(xml, u"Id"), attribute(xml, u"Type").section('/', -1)})
                parts.insert(key, target.startsWith('/') ? target : folder + target);
        });
    return parts;
}

QString pictureNameOf(const QString& description) {
    return hasPictureSuffix(description) ? QString() : description.section('\n', 0, 0);
}

} // namespace memorygame
