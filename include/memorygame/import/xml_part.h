#pragma once

#include <QHash>
#include <QXmlStreamReader>

#include <functional>

namespace memorygame {

class Package;

// These functions read the XML in a package piece by piece, so that a large part is never held whole.

/// Receives a part's next piece, which is empty at its end, and returns what is to be parsed of it, which may
/// be nothing yet.
using PieceFilter = std::function<QByteArray(const QByteArray& piece)>;

/// Fails the package if the XML is malformed, or longer than Package::maxPartBytes after any filter. `read`
/// can stop early with raiseError().
void readXml(Package& package, const QString& part, const std::function<void(QXmlStreamReader&)>& read,
             const PieceFilter& filter = {});

/// Calls `take` for each element with one of these names. It may leave the element unread or read it to its
/// end.
void eachElement(Package& package, const QString& part, std::initializer_list<QStringView> names,
                 const std::function<void(QXmlStreamReader&)>& take, const PieceFilter& filter = {});

/// Moves to the next element with one of these names within the element that the reader is in, at any depth.
/// `depth` starts at 0 and is kept between calls, and the caller reads each element that is found to its end.
[[nodiscard]] bool findElement(QXmlStreamReader& xml, std::initializer_list<QStringView> names, int& depth);

/// Finds the attribute by its name without a namespace prefix.
[[nodiscard]] QString attribute(const QXmlStreamReader& xml, QStringView name);

/// The parts that a part of an Office file refers to, by their ids and by the last word of their types.
[[nodiscard]] QHash<QString, QString> relationsOf(Package& package, const QString& part);

/// A picture's alternative text, unless that is only its file's name.
[[nodiscard]] QString pictureNameOf(const QString& description);

} // namespace memorygame
