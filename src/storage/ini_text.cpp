#include "memorygame/storage/ini_text.h"

#include <QRegularExpression>

namespace memorygame {
namespace {

constexpr auto generalSection = "General";

using IniSections = QMap<QString, QMap<QString, QString>>;

IniSections parseIni(const QString& text) {
    IniSections sections;
    QString section = generalSection;
    for (const QString& rawLine : text.split('\n')) {
        const QString line = rawLine.trimmed();
        if (line.startsWith('['))
            section = line.mid(1).section(']', 0, 0).trimmed();
        else if (line.contains('='))
            sections[section][line.section('=', 0, 0).trimmed()] = line.section('=', 1).trimmed();
    }
    return sections;
}

QString iniString(QString text) {
    static const QRegularExpression bare(R"(\A[\w:-]*\z)");
    if (bare.match(text).hasMatch())
        return text;
    if (text.startsWith('@'))
        text.prepend('@');
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r") +
           '"';
}

QString iniValue(const QVariant& value) {
    QStringList items =
        value.typeId() == QMetaType::QStringList ? value.toStringList() : QStringList{value.toString()};
    for (QString& item : items)
        item = iniString(item);
    return items.join(", ");
}

} // namespace

QByteArray withIniValues(const QByteArray& ini, const QVariantMap& values) {
    IniSections sections = parseIni(QString::fromUtf8(ini).remove(QChar::ByteOrderMark));
    for (const auto& [key, value] : values.asKeyValueRange())
        sections[key.contains('/') ? key.section('/', 0, 0) : generalSection][key.section('/', -1)] =
            iniValue(value);
    QStringList blocks;
    for (const auto& [section, keys] : std::as_const(sections).asKeyValueRange()) {
        blocks.append('[' + section + "]\n");
        for (const auto& [key, value] : keys.asKeyValueRange())
            blocks.last() += key + '=' + value + '\n';
    }
    return blocks.join('\n').toUtf8();
}

} // namespace memorygame
