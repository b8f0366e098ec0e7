#include "memorygame/decks/same_pair.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>
#include <numeric>

namespace memorygame {
namespace {

QString folded(const QString& text) {
    // Only the accents of Latin, Greek and Cyrillic. Other scripts write their vowels as marks.
    const auto isAccent = [](QChar mark) { return mark.unicode() >= 0x300 && mark.unicode() <= 0x36F; };
    return text.simplified().toCaseFolded().normalized(QString::NormalizationForm_D).removeIf(isAccent);
}

/// How many characters must be added, removed, changed or exchanged with their neighbours.
qsizetype editsBetween(const QString& one, const QString& other) {
    std::vector<qsizetype> twoAbove(other.size() + 1);
    std::vector<qsizetype> above = twoAbove;
    std::vector<qsizetype> row = twoAbove;
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= one.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= other.size(); ++j) {
            row[j] =
                std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

/// A typing slip is one edit from three letters, two from ten, or three from fifteen. Digits must be equal.
bool differsBySlip(const Side& one, const Side& other) {
    if (one.text.isEmpty() || other.text.isEmpty())
        return false;
    const QString first = folded(one.text);
    const QString second = folded(other.text);
    const auto digitsOf = [](QString text) {
        return text.removeIf([](QChar sign) { return !sign.isDigit(); });
    };
    const auto lettersOf = [](const QString& text) {
        return std::ranges::count_if(text, [](QChar sign) { return sign.isLetter(); });
    };
    const qsizetype letters = std::max(lettersOf(first), lettersOf(second));
    return letters >= 3 && digitsOf(first) == digitsOf(second) &&
           editsBetween(first, second) <= std::clamp<qsizetype>(letters / 5, 1, 3);
}

bool isSameSide(const Side& one, const Side& other) {
    return keyOf(one) == keyOf(other);
}

bool isStillSameSide(const Side& before, const Side& after) {
    if (!before.text.isEmpty() && !after.text.isEmpty())
        return isSameSide(before, after);
    return isSameSide(before, after) || folded(before.name) == folded(after.name) ||
           (!before.picture.isEmpty() && fileOf(before.picture) == fileOf(after.picture));
}

/// Only one side may have a slip, or "house, Haus" would be the same pair as "mouse, Maus".
bool isSamePairBy(bool (*isSame)(const Side&, const Side&), const Entry& one, const Entry& other,
                  const QSet<QString>& repeated) {
    const auto fits = [&](const Side& front, const Side& back) {
        if (isSame(one.front, front))
            return isSame(one.back, back) ||
                   (differsBySlip(one.back, back) && !repeated.contains(keyOf(front)));
        return isSame(one.back, back) && differsBySlip(one.front, front) && !repeated.contains(keyOf(back));
    };
    return fits(other.front, other.back) || fits(other.back, other.front);
}

} // namespace

QString keyOf(const Side& side) {
    return side.text.isEmpty() ? '\t' + fileOf(side.picture.isEmpty() ? side.sound : side.picture)
                               : folded(side.text);
}

QString keyOf(const Entry& entry) {
    const QString front = keyOf(entry.front);
    const QString back = keyOf(entry.back);
    return std::min(front, back) + '\n' + std::max(front, back);
}

EntryId idFromContents(const Entry& entry) {
    const QByteArray hash = QCryptographicHash::hash(keyOf(entry).toUtf8(), QCryptographicHash::Blake2b_160);
    return EntryId{qFromBigEndian<quint64>(hash.constData())};
}

bool isSamePair(const Entry& one, const Entry& other) {
    return isSamePairBy(isSameSide, one, other, {});
}

QSet<QString> repeatedSidesIn(const QList<Entry>& entries) {
    QSet<QString> seen;
    QSet<QString> repeated;
    for (const Entry& entry : entries) {
        for (const QString& key : QSet{keyOf(entry.front), keyOf(entry.back)})
            (seen.contains(key) ? repeated : seen).insert(key);
    }
    return repeated;
}

bool isStillSamePair(const Entry& before, const Entry& after, const QSet<QString>& repeatedSides) {
    return (before.front == after.front && before.back == after.back) ||
           isSamePairBy(isStillSameSide, before, after, repeatedSides);
}

bool isSwapped(const Entry& one, const Entry& other) {
    if (isSameSide(one.front, other.front) || isSameSide(one.back, other.back))
        return false;
    return isStillSameSide(one.front, other.back) != isStillSameSide(one.front, other.front)
               ? isStillSameSide(one.front, other.back)
               : isStillSameSide(one.back, other.front) && !isStillSameSide(one.back, other.back);
}

} // namespace memorygame
