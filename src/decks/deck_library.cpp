#include "memorygame/decks/deck_library.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/decks/deck_file.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QUuid>

#include <algorithm>

namespace memorygame {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(DeckLibrary)
};

template <typename Predicate>
std::optional<Deck> firstOf(const QList<Deck>& decks, Predicate matches) {
    const auto found = std::find_if(decks.begin(), decks.end(), matches);
    return found == decks.end() ? std::nullopt : std::optional(*found);
}

} // namespace

DeckLibrary::Listing DeckLibrary::list() const {
    Listing listing;
    for (const QString& id : QDir(m_folder).entryList({"own-*"}, QDir::Dirs)) {
        if (const auto deck = load(id)) {
            listing.decks.append(*deck);
        } else if (QFile::exists(deckFile(id))) {
            listing.notes.append(Messages::tr("%1 is damaged or from a newer version, and was left as it is.")
                                     .arg(QDir::toNativeSeparators(deckFile(id))));
        }
    }
    std::sort(listing.decks.begin(), listing.decks.end(), [](const Deck& left, const Deck& right) {
        return left.title.toCaseFolded().localeAwareCompare(right.title.toCaseFolded()) < 0;
    });
    return listing;
}

std::optional<Deck> DeckLibrary::load(const QString& id) const {
    if (!isOwn(id))
        return builtInDeck(id);
    QFile file(deckFile(id));
    return file.open(QIODevice::ReadOnly) ? deckFromJson(file.readAll(), id) : std::nullopt;
}

std::optional<Deck> DeckLibrary::findByName(const QString& name) const {
    if (auto deck = load(name.toLower()))
        return deck;
    const QString wanted = name.normalized(QString::NormalizationForm_C);
    return firstOf(listedBuiltInDecks() + list().decks,
                   [&](const Deck& deck) { return deck.title.compare(wanted, Qt::CaseInsensitive) == 0; });
}

std::optional<Deck> DeckLibrary::findBySources(const QStringList& sources) const {
    if (sources.isEmpty())
        return std::nullopt;
    return firstOf(list().decks, [&](const Deck& deck) { return deck.sources == sources; });
}

bool DeckLibrary::isOwn(const QString& id) {
    return id.startsWith("own-") && !id.contains('/') && !id.contains('\\');
}

std::shared_ptr<QTemporaryDir> DeckLibrary::makeStagingFolder() const {
    QDir().mkpath(m_folder);
    removeLeftovers();
    return std::make_shared<QTemporaryDir>(m_folder + "/staging-XXXXXX");
}

DeckLibrary::Saved DeckLibrary::save(Deck deck) const {
    if (deck.id.isEmpty())
        deck.id = "own-" + QUuid::createUuid().toString(QUuid::Id128).left(12);
    deck.title = distinctTitle(deck);
    QDir().mkpath(m_folder + '/' + deck.id);
    const QString failure = Messages::tr("The deck cannot be saved: %1.");
    QSaveFile file(deckFile(deck.id));
    if (!file.open(QIODevice::WriteOnly))
        return {.error = failure.arg(file.errorString())};
    if (!takePictures(deck))
        return {.error = failure.arg(Messages::tr("its pictures cannot be moved into the library"))};
    if (file.write(deckToJson(deck)) < 0 || !file.commit())
        return {.error = failure.arg(file.errorString())};
    removeUnusedPictures(deck);
    return {.deck = deck};
}

bool DeckLibrary::remove(const QString& id) const {
    return isOwn(id) && QFile::remove(deckFile(id)) && QDir(m_folder + '/' + id).removeRecursively();
}

QString DeckLibrary::picturePath(const QString& key) const {
    static const QRegularExpression shape(R"(\A[\w-]+/\w+\.(jpg|png)\z)");
    return shape.match(key).hasMatch() ? m_folder + '/' + key : QString();
}

QString DeckLibrary::distinctTitle(const Deck& deck) const {
    DistinctNames titles;
    for (const char* id : {"classic", "mixed"}) // --deck would find these first
        (void)titles.take(id);
    for (const Deck& other : listedBuiltInDecks() + list().decks) {
        if (other.id != deck.id)
            (void)titles.take(other.title);
    }
    return titles.take(deck.title.normalized(QString::NormalizationForm_C));
}

bool DeckLibrary::takePictures(Deck& deck) const {
    for (Entry& entry : deck.entries) {
        const QString key = deck.id + '/' + entry.front.pictureFile();
        if (entry.front.kind != Face::Kind::Picture || entry.front.content == key)
            continue;
        if (!QFile::exists(picturePath(key)) &&
            !QFile::rename(picturePath(entry.front.content), picturePath(key)))
            return false;
        entry.front.content = entry.back.content = key;
    }
    return true;
}

void DeckLibrary::removeUnusedPictures(const Deck& deck) const {
    QSet<QString> used;
    for (const Entry& entry : deck.entries)
        used.insert(entry.front.content);
    QDir folder(m_folder + '/' + deck.id);
    for (const QString& name : folder.entryList({"*.jpg", "*.png"}, QDir::Files)) {
        if (!used.contains(deck.id + '/' + name))
            folder.remove(name);
    }
}

/// What killed imports left. A younger folder may belong to an import under way in another window.
void DeckLibrary::removeLeftovers() const {
    const QDateTime yesterday = QDateTime::currentDateTime().addDays(-1);
    for (const QFileInfo& folder : QDir(m_folder).entryInfoList({"staging-*"}, QDir::Dirs)) {
        if (folder.lastModified() < yesterday)
            QDir(folder.filePath()).removeRecursively();
    }
}

} // namespace memorygame
