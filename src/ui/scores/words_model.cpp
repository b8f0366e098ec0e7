#include "memorygame/ui/scores/words_model.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/decks/entry_model.h"

namespace memorygame {

WordsModel::WordsModel(DeckLibrary library, QObject* parent)
    : RowModel(parent), m_thumbnails(std::move(library)) {
    setVocabulary({});
}

void WordsModel::setVocabulary(const Vocabulary& vocabulary) {
    beginResetModel();
    m_vocabulary = vocabulary;
    m_order = vocabulary.schedule().hardestFirst(vocabulary.words());
    endReset(std::ssize(m_order), titles());
}

ListPages WordsModel::pagesOf(const Vocabulary& vocabulary) {
    ListPages pages{.titles = titles(), .widths = {5, 5, 3, 2, 6}};
    for (const WordId word : vocabulary.schedule().hardestFirst(vocabulary.words()))
        pages.rows.append(textsOf(vocabulary, word));
    return pages;
}

QVariant WordsModel::cell(int row, int column, int role) const {
    const WordId word = m_order[row];
    if (const Entry& entry = m_vocabulary.entry(word); column <= Back)
        return sideData(translated(column == Front ? entry.front : entry.back, m_vocabulary.deck().id), role,
                        m_thumbnails);
    if (role == Qt::TextAlignmentRole && column == Misses)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)
        return {};
    const QString text = textsOf(m_vocabulary, word)[column];
    if (role == Qt::ToolTipRole) // which would take tags for markup
        return column == MixedUpWith && !text.isEmpty() ? "<p>" + text.toHtmlEscaped() : QVariant();
    // A screen reader says a row without its titles.
    if (role == Qt::AccessibleTextRole && column == Misses)
        return tr("%n miss(es)", nullptr, m_vocabulary.schedule().of(word).misses);
    if (role == Qt::AccessibleTextRole && column == MixedUpWith && !text.isEmpty())
        return tr("Mixed up with %1").arg(text);
    return text;
}

QStringList WordsModel::titles() {
    return {tr("Front"), tr("Back"), tr("Stage"), tr("Misses"), tr("Mixed up with")};
}

QStringList WordsModel::textsOf(const Vocabulary& vocabulary, WordId word) {
    const WordRecord& record = vocabulary.schedule().of(word);
    const QStringList stages{tr("Learning"), tr("New"), tr("Known")}; // in the order of Stage
    QStringList others;
    for (const WordId other : vocabulary.mixedUpWith(word)) {
        const int times = record.confusions.at(other);
        others << (times > 1 ? tr("%1 (%n time(s))", nullptr, times).arg(vocabulary.nameOf(other))
                             : vocabulary.nameOf(other));
    }
    return {vocabulary.nameOf(word), translated(vocabulary.entry(word).back, vocabulary.deck().id).name,
            stages[static_cast<int>(record.stage())], QString::number(record.misses),
            Wording::listed(others)};
}

} // namespace memorygame
