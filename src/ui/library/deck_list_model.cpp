#include "memorygame/ui/library/deck_list_model.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/decks/giphy_search.h"
#include "memorygame/ui/game/picture_cache.h"
#include "memorygame/ui/look/card_painter.h"
#include "memorygame/ui/look/theme.h"

#include <QGuiApplication>
#include <QIcon>
#include <QPainter>
#include <QPalette>

namespace memorygame {
namespace {

constexpr int previewCards = 4;

/// Spread over the deck, and in whole pairs if it is two-faced.
QList<Face> sampleFaces(const Deck& deck) {
    const bool twoFaced = deck.isTwoFaced();
    const qsizetype count =
        std::min<qsizetype>(twoFaced ? previewCards / 2 : previewCards, deck.entries.size());
    QList<Face> faces;
    for (qsizetype index = 0; index < count; ++index) {
        const Entry& entry = deck.entries[index * deck.entries.size() / count];
        faces << (twoFaced ? QList{entry.front, entry.back} : QList{entry.front});
    }
    return faces;
}

} // namespace

DeckListModel::DeckListModel(DeckLibrary library, QObject* parent)
    : QAbstractListModel(parent), m_library(std::move(library)) {}

QStringList DeckListModel::reload(const Deck& modesOwn) {
    const DeckLibrary::Listing own = m_library.list();
    beginResetModel();
    m_decks = {{.title = tr("The mode's own cards"), .entries = modesOwn.entries}};
    m_decks << own.decks << listedBuiltInDecks()
            << Deck{.id = GiphySearch::idPrefix.toString(), .title = "GIPHY"};
    m_previews.clear();
    endResetModel();
    return own.notes;
}

int DeckListModel::rowOf(const QString& id) const {
    for (int row = 0; row < m_decks.size(); ++row) {
        if (isGiphy(row) ? id.startsWith(deck(row).id) : id == deck(row).id)
            return row;
    }
    return 0;
}

int DeckListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_decks.size());
}

QVariant DeckListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const int row = index.row();
    if (role == Qt::DisplayRole)
        return deck(row).title + '\n' + detail(row);
    if (role == Qt::AccessibleTextRole)
        return deck(row).title + ", " + detail(row);
    if (role == Qt::SizeHintRole)
        return previewSize + QSize(0, 6);
    if (role != Qt::DecorationRole)
        return {};
    if (!m_previews.contains(row))
        m_previews.insert(row, preview(row));
    QIcon icon(m_previews[row]);
    icon.addPixmap(m_previews[row], QIcon::Selected); // or it would be tinted
    return icon;
}

QString DeckListModel::detail(int row) const {
    if (isGiphy(row))
        return tr("Pictures from a search online");
    return row == 0 ? tr("Different for each mode")
                    : tr("%n pair(s)", nullptr, static_cast<int>(deck(row).entries.size()));
}

QPixmap DeckListModel::preview(int row) const {
    // Painted larger than it is shown, so that words shrink to fit rather than break.
    constexpr int scale = 3;
    const QSize cell = QSize(previewSize.height(), previewSize.height()) * scale;
    QImage strip(previewSize * scale, QImage::Format_ARGB32_Premultiplied);
    strip.fill(Qt::transparent);
    QPainter painter(&strip);
    const QList<Face> faces = sampleFaces(deck(row));
    for (int index = 0; index < previewCards; ++index) {
        CardLook look{.markedBack = isGiphy(row)};
        if (index < faces.size())
            look.face = faces[index];
        if (look.face && look.face->kind == Face::Kind::Picture)
            look.picture = loadScaled(m_library.picturePath(look.face->content), cell.width());
        paintCard(painter, cell, look, themeOf(QGuiApplication::palette()));
        painter.translate(cell.width(), 0);
    }
    painter.end();
    return QPixmap::fromImage(strip);
}

} // namespace memorygame
