#include "memorygame/session/vocabulary_supply.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/platform/background.h"
#include "memorygame/platform/text.h"
#include "memorygame/session/activity.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/session/user.h"
#include "memorygame/storage/game_store.h"

namespace memorygame {

DeckId deckToPractise(const GameSetup& setup) {
    return deckOf({.kind = practiceKey, .deck = setup.deck});
}

QString cannotPractise(const DeckId& id, const QString& title) {
    const QString standIn = builtInTitle(deckToPractise({}));
    if (id.isGiphy())
        return Text::tr("GIPHY's pictures change, so they cannot be practised. Try %1.").arg(standIn);
    if (title.isEmpty())
        return Text::tr("The chosen deck has gone, or cannot be read. Try %1.").arg(standIn);
    return Text::tr(
               "“%1” cannot be practised: that needs pictures, or pairs with two different sides. Try %2.")
        .arg(title, standIn);
}

QFuture<SuppliedVocabulary> supplyVocabulary(const GameSetup& setup, const DeckLibrary& library,
                                             GameStore& store) {
    const DeckId id = deckToPractise(setup);
    const DeckId standIn = deckToPractise({});
    const QFuture<Schedule> schedule = store.schedule(id.text());
    const QFuture<Schedule> standInSchedule = id == standIn ? schedule : store.schedule(standIn.text());
    return inBackground([=](const Progress&) {
        const Deck deck = library.load(id).value_or(Deck()).excerpt(setup.parts);
        if (Vocabulary vocabulary(deck, schedule.result()); vocabulary.canBePractised())
            return SuppliedVocabulary{std::move(vocabulary)};
        return SuppliedVocabulary{{builtInDeck(standIn).value(), standInSchedule.result()},
                                  {cannotPractise(id, deck.title)}};
    });
}

void withVocabulary(Activity& activity, const std::function<void(const SuppliedVocabulary&)>& receiver) {
    // Most decks are read by then, and need no curtain to come and go.
    constexpr int patienceMs = 15;
    const User& user = activity.context().user;
    const auto reading = supplyVocabulary(activity.context().setup, user.library(), user.profile().games());
    QThreadPool::globalInstance()->waitForDone(patienceMs);
    if (reading.isFinished())
        receiver(reading.result());
    else
        whenDone(reading, &activity, receiver);
}

} // namespace memorygame
