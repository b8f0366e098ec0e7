// Every text of the page. lupdate reads this file, and the game puts the translations into the page. A text in
// another context than "Page" is the desktop's own, so that both say the same.

/**
 * A text has one form, or one for each of `samples`, which are numbers that call for every plural form.
 * `and` joins two names.
 * @type {{samples: number[], and: string, forms: Record<string, Record<string, string[]>>}}
 */
const translations = JSON.parse(byId("texts").textContent);
const pluralRules = new Intl.PluralRules(document.documentElement.lang);

const texts = {
    board: qsTranslate("memorygame::BoardView", "Board"),
    noSuchCard: qsTranslate("memorygame::BoardView", "There is no %1."),
    faceDown: qsTranslate("CardNames", "Face down"),
    marked: qsTranslate("CardNames", "%1, marked"),
    matched: qsTranslate("CardNames", "%1, matched"),
    soundCard: qsTranslate("Wording", "Sound"),
    both: qsTranslate("Wording", "%1, %2"),
    place: qsTranslate("Wording", "row %1, column %2"),
    edge: qsTranslate("Wording", "Edge."),
    comma: qsTranslate("Wording", ", "),
    fullStop: qsTranslate("Wording", "%1."),

    newGameBegun: qsTranslate("memorygame::Narrator", "New game."),
    allFaceUp: qsTranslate("memorygame::Narrator", "All cards are face up."),
    leftAndRight: qsTranslate("memorygame::Narrator", "Each pair has one card on the left and one on the right."),
    upperAndLower: qsTranslate("memorygame::Narrator", "Each pair has one card in the upper half and one in the lower."),
    roundBegun: qsTranslate("memorygame::Narrator", "Round %1."),
    match: qsTranslate("memorygame::Narrator", "Match: %1"),
    found: qsTranslate("memorygame::Narrator", "%1 of %2 found."),
    noMoves: qsTranslate("memorygame::Narrator", "No moves yet."),
    lastMove: qsTranslate("memorygame::Narrator", "Last move: %1"),
    picked: qsTranslate("memorygame::Narrator", "Picked: %1"),
    faceUp: qsTranslate("memorygame::Narrator", "Face up: %1"),
    allMatched: qsTranslate("memorygame::Narrator", "Every card is matched."),
    comparing: qsTranslate("memorygame::Narrator", "Wait, the cards are being compared."),
    alreadyMatched: qsTranslate("memorygame::Narrator", "Already matched."),
    alreadyPicked: qsTranslate("memorygame::Narrator", "Already picked."),
    alreadyFaceUp: qsTranslate("memorygame::Narrator", "Already face up."),
    toPlayAgain: qsTranslate("memorygame::Narrator", "Press Tab for Play again."),
    row: qsTranslate("TableDescription", "Row %1"),
    noCardsLeft: qsTranslate("TableDescription", "No cards are left."),
    aMatch: qsTranslate("Guidance", "A match!"),
    noMatch: qsTranslate("Guidance", "No match."),
    notAPair: qsTranslate("Guidance", "Not a pair. Try again."),
    pickFirst: qsTranslate("Guidance", "Pick a card, and then its partner."),

    moves: qsTranslate("memorygame::StatusRow", "Moves: %1"),
    matchedCount: qsTranslate("memorygame::StatusRow", "Matched: %1 / %2"),
    round: qsTranslate("memorygame::StatusRow", "Round %1"),
    doneCount: qsTranslate("memorygame::StatusRow", "Done: %1 / %2"),
    newGame: qsTranslate("memorygame::StatusRow", "New game"),
    sound: qsTranslate("memorygame::SoundButton", "Sound"),
    playAgain: qsTranslate("memorygame::Footer", "Play again"),
    keepGoing: qsTranslate("memorygame::Footer", "Keep going"),
    copyResult: qsTranslate("memorygame::Footer", "Copy result"),
    choose: qsTranslate("memorygame::ChooseButton", "Choose a game"),
    chooseNow: qsTranslate("memorygame::ChooseButton", "Choose a game. Now: %1, %2"),
    classic: qsTranslate("GameKind", "Classic"),
    aboutClassic: qsTranslate("GameKind", "Find the pairs in as few moves as you can."),
    practice: qsTranslate("GameKind", "Practice"),
    aboutPractice: qsTranslate("GameKind", "Face up. The words that you miss come back until you know them."),
    inaudible: qsTranslate("memorygame::Soundtrack", "A card that cannot be heard shows its name."),

    flawless: qsTranslate("Text", "You remembered every card you saw!"),
    goodThoughUnlucky: qsTranslate("Text", "You remembered well, even with unlucky cards!"),
    unlucky: qsTranslate("Text", "The cards were tricky, and you found them all!"),
    good: qsTranslate("Text", "You remembered nearly every card!"),
    lucky: qsTranslate("Text", "You found them all, with a little luck to help!"),
    keptGoing: qsTranslate("Text", "You kept going and found them all!"),
    noMiss: qsTranslate("Practice", "Not one miss!"),
    toWorkOn: qsTranslate("Practice", "To work on: %1."),
    lastPair: qsTranslate("Practice", "“%1” was a last pair, so it will come again."),
    practiseAnyway: qsTranslate("Practice", "You can practise anyway."),
    dueTomorrow: qsTranslate("Wording", "Nothing is due until tomorrow."),
    dueOn: qsTranslate("Wording", "Nothing is due until %1."),

    keys: qsTranslate("memorygame::HelpDialog", "Keys"),
    turnKeys: qsTranslate("Actions", "Space or Enter"),
    turnKeysDo: qsTranslate("Actions", "turn the card, or hear an open one again"),
    arrowKeys: qsTranslate("Actions", "Arrow keys"),
    arrowKeysDo: qsTranslate("Actions", "move by row and column"),
    labelKeys: qsTranslate("Actions", "A letter and a number"),
    labelKeysDo: qsTranslate("Actions", "go to that column and row, such as B3"),
    repeatKeyDoes: qsTranslate("Actions", "have a screen reader repeat the last move and the counters"),
    rowKeyDoes: qsTranslate("Actions", "read this row"),
    leftKeyDoes: qsTranslate("Actions", "list the cards that are left"),

    howToPlay: qsTranslate("Page", "Arrow keys move, and Space turns a card. Choose a game lists the other keys."),
    back: qsTranslate("Page", "Back to the game"),
    wordsToWorkOn: qsTranslate("Page", "Words to work on"),
    forTeacher: qsTranslate("Page", "For your teacher"),
    yourName: qsTranslate("Page", "Your name"),
    nameFirst: qsTranslate("Page", "Type your name first."),
    yourResult: qsTranslate("Page", "Your result"),
    lastResult: qsTranslate("Page", "Your last result"),
    copied: qsTranslate("Page", "Copied. Paste it into a message to your teacher."),
    copyByHand: qsTranslate("Page", "Copy all of this text into a message to your teacher."),
    notRemembered: qsTranslate("Page", "This browser will not remember your practice once the page is closed."),
};

/** @type {Record<string, (n: number) => string>} */
const counted = {
    pairs: (n) => qsTranslate("Wording", "%n pair(s)", "", n),
    stars: (n) => qsTranslate("Wording", "%n star(s)", "", n),
    rows: (n) => qsTranslate("TableDescription", "%1 in %n row(s) of %2", "", n),
    cardsLeft: (n) => qsTranslate("TableDescription", "%n card(s) left", "", n),
    wordsDone: (n) => qsTranslate("memorygame::Narrator", "%1 of %n word(s) done.", "", n),
    turnFirst: (n) => qsTranslate("Guidance", "Turn %n card(s) at a time, and find those that match.", "", n),
    solved: (n) => qsTranslate("Text", "Solved in %n move(s).", "", n),
    lesson: (n) => qsTranslate("Practice", "A lesson of %n word(s) from %1.", "", n),
    practised: (n) => qsTranslate("Practice", "%n word(s) practised.", "", n),
};
