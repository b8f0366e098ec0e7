// The texts that only a room's page has. See view/texts.js.

const roomTexts = {
    join: qsTranslate("Page", "Join the game"),
    code: qsTranslate("Page", "The code on the big screen"),
    firstName: qsTranslate("Page", "Your first name"),
    picture: qsTranslate("Page", "Your picture"),
    enter: qsTranslate("Page", "Join"),
    knocking: qsTranslate("Page", "Wait for the host to let you in."),
    welcome: qsTranslate("Page", "You are in, %1!"),
    waiting: qsTranslate("Page", "The host will start the game."),
    ended: qsTranslate("Page", "That game is over."),
    removed: qsTranslate("Page", "The host has taken you out of the room."),
    replaced: qsTranslate("Page", "You are playing in another window now."),
    playHere: qsTranslate("Page", "Play here"),
    closed: qsTranslate("Page", "The room has closed. Thank you for playing!"),
    lost: qsTranslate("Page", "No connection. Trying again…"),
    found: qsTranslate("Page", "Connected again."),
    howToPlay: qsTranslate("Page", "Arrow keys move, Space turns a card, and S repeats the last move."),
    players: qsTranslate("ChoiceTiles", "Players"),
    count: qsTranslate("Wording", "%1: %2"),
    has: qsTranslate("memorygame::Narrator", "%1 has %2."),
    hint: qsTranslate("memorygame::Narrator", "Try %1."),
};
