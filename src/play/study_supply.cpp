#include "memorygame/play/study_supply.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/disk/background.h"
#include "memorygame/play/dealer.h"
#include "memorygame/storage/game_store.h"

#include <QCoreApplication>

namespace memorygame {
namespace {

struct StudySupplyText {
    Q_DECLARE_TR_FUNCTIONS(StudySupply)
};

} // namespace

DeckId deckToPractise(const GameSetup& setup) {
    return deckFor({.mode = &lessonMode(), .deck = setup.deck});
}

QString cannotPractise(const DeckId& id, const QString& title) {
    const QString standIn = builtInTitle(deckToPractise({}));
    if (id.isGiphy())
        return StudySupplyText::tr("GIPHY's pictures change, so they cannot be practised. Try %1.")
            .arg(standIn);
    if (title.isEmpty())
        return StudySupplyText::tr("The chosen deck has gone, or cannot be read. Try %1.").arg(standIn);
    return StudySupplyText::tr(
               "“%1” cannot be practised: that needs pictures, or pairs with two different sides. Try %2.")
        .arg(title, standIn);
}

QFuture<SuppliedStudy> supplyStudy(const DeckId& id, const DeckLibrary& library, GameStore& store) {
    const DeckId standIn = deckToPractise({});
    const QFuture<Schedule> schedule = store.schedule(id.text());
    const QFuture<Schedule> standInSchedule = id == standIn ? schedule : store.schedule(standIn.text());
    return inBackground([=](const Progress&) {
        const Deck deck = library.load(id).value_or(Deck());
        if (Study study(deck, schedule.result()); study.canBePractised())
            return SuppliedStudy{std::move(study)};
        return SuppliedStudy{{builtInDeck(standIn).value(), standInSchedule.result()},
                             cannotPractise(id, deck.title)};
    });
}

} // namespace memorygame
