startPage(() => new Session(readDeck()));
