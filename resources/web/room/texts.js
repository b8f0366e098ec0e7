// The texts that only a room's page has. See view/texts.js.

const roomTexts = {
    join: qsTranslate("RoomPage", "Join the game"),
    code: qsTranslate("RoomPage", "The code on the big screen"),
    firstName: qsTranslate("RoomPage", "Your first name"),
    picture: qsTranslate("RoomPage", "Your picture"),
    enter: qsTranslate("RoomPage", "Join"),
    knocking: qsTranslate("RoomPage", "Wait for the host to let you in."),
    welcome: qsTranslate("RoomPage", "You are in, %1!"),
    waiting: qsTranslate("RoomPage", "The host will start the game."),
    removed: qsTranslate("RoomPage", "The host has taken you out of the room."),
    replaced: qsTranslate("RoomPage", "You are playing in another window now."),
    playHere: qsTranslate("RoomPage", "Play here"),
    closed: qsTranslate("RoomPage", "The room has closed. Thank you for playing!"),
    lost: qsTranslate("RoomPage", "No connection. Trying again…"),
    found: qsTranslate("RoomPage", "Connected again."),
    howToPlay: qsTranslate("RoomPage", "Arrow keys move, Space turns a card, and S repeats the last move."),
    players: qsTranslate("ChoiceTiles", "Players"),
    count: qsTranslate("Wording", "%1: %2"),
    hint: qsTranslate("memorygame::Narrator", "Try %1."),
};
