<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Space or Enter</source>
        <translation>Leertaste oder Eingabetaste</translation>
    </message>
    <message>
        <source>turn the card, or hear an open one again</source>
        <translation>die Karte aufdecken oder eine offene noch einmal hören</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>move by row and column</source>
        <translation>durch Reihen und Spalten gehen</translation>
    </message>
    <message>
        <source>A letter and a number</source>
        <translation>Ein Buchstabe und eine Zahl</translation>
    </message>
    <message>
        <source>go to that column and row, such as B3</source>
        <translation>zu dieser Spalte und Reihe springen, etwa B3</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Umschalt+Tab</translation>
    </message>
    <message>
        <source>go to the next or previous unmatched card, then the buttons</source>
        <translation>zur nächsten oder vorigen übrigen Karte gehen, dann zu den Knöpfen</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Pos1, Ende</translation>
    </message>
    <message>
        <source>go to the ends of the row</source>
        <translation>zum Anfang oder Ende der Reihe gehen</translation>
    </message>
    <message>
        <source>go to the first or last card</source>
        <translation>zur ersten oder letzten Karte gehen</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escape</translation>
    </message>
    <message>
        <source>leave full screen; hold it for three seconds to leave the lock</source>
        <translation>das Vollbild verlassen; drei Sekunden halten, um die Sperre aufzuheben</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>pause or resume</source>
        <translation>Pause machen oder weiterspielen</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>Read&amp;y</source>
        <translation>Bere&amp;it</translation>
    </message>
    <message>
        <source>end an untimed preview</source>
        <translation>eine Vorschau ohne Zeitlimit beenden</translation>
    </message>
    <message>
        <source>&amp;Choose a game</source>
        <translation>&amp;Spiel wählen</translation>
    </message>
    <message>
        <source>choose a game</source>
        <translation>ein Spiel wählen</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>neues Spiel</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Kartensätze</translation>
    </message>
    <message>
        <source>decks</source>
        <translation>Kartensätze</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>Wortliste einfügen</translation>
    </message>
    <message>
        <source>make a deck from rows copied in a spreadsheet</source>
        <translation>aus kopierten Tabellenzeilen einen Kartensatz machen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>players</source>
        <translation>wählen, wer mitspielt</translation>
    </message>
    <message>
        <source>C&amp;opy deal number %1</source>
        <translation>Mischungsnummer %1 &amp;kopieren</translation>
    </message>
    <message>
        <source>Deal number %1 has been copied.</source>
        <translation>Die Mischungsnummer %1 wurde kopiert.</translation>
    </message>
    <message>
        <source>&amp;Replay this deal</source>
        <translation>&amp;Diese Mischung wiederholen</translation>
    </message>
    <message>
        <source>replay this deal</source>
        <translation>diese Mischung wiederholen</translation>
    </message>
    <message>
        <source>Play deal nu&amp;mber…</source>
        <translation>&amp;Mischungsnummer eingeben…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>quit; an unfinished game is kept</source>
        <translation>beenden; ein angefangenes Spiel bleibt erhalten</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>&amp;Ergebnisse…</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Words…</source>
        <translation>Wör&amp;ter…</translation>
    </message>
    <message>
        <source>list the words that you practise</source>
        <translation>die Wörter zeigen, die du übst</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>Wieder&amp;herstellen…</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>&amp;Systemdesign</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>All &amp;settings…</source>
        <translation>&amp;Alle Einstellungen…</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>Ton aus.</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>Ton an.</translation>
    </message>
    <message>
        <source>&amp;Ways to play…</source>
        <translation>&amp;Spielhilfen…</translation>
    </message>
    <message>
        <source>ways to play</source>
        <translation>Spielhilfen</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>this help</source>
        <translation>diese Hilfe</translation>
    </message>
    <message>
        <source>&amp;Say the last move</source>
        <translation>Letzten &amp;Zug ansagen</translation>
    </message>
    <message>
        <source>have a screen reader repeat the last move and the counters</source>
        <translation>den letzten Zug und die Zähler vom Screenreader wiederholen lassen</translation>
    </message>
    <message>
        <source>Say the others&apos; last &amp;turn</source>
        <translation>&amp;Letzte Züge der anderen ansagen</translation>
    </message>
    <message>
        <source>repeat the other players&apos; last turn</source>
        <translation>die letzten Züge der anderen wiederholen</translation>
    </message>
    <message>
        <source>Say the &amp;unmatched cards</source>
        <translation>Übrige &amp;Karten ansagen</translation>
    </message>
    <message>
        <source>list the cards that are left</source>
        <translation>die übrigen Karten aufzählen</translation>
    </message>
    <message>
        <source>Say the &amp;mode and deck</source>
        <translation>&amp;Modus und Kartensatz ansagen</translation>
    </message>
    <message>
        <source>name the mode and the deck</source>
        <translation>Modus und Kartensatz nennen</translation>
    </message>
    <message>
        <source>Say this ro&amp;w</source>
        <translation>Diese &amp;Reihe ansagen</translation>
    </message>
    <message>
        <source>read this row</source>
        <translation>diese Reihe vorlesen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>take back a new game, or the update of a deck</source>
        <translation>ein neues Spiel oder die Aktualisierung eines Kartensatzes zurücknehmen</translation>
    </message>
    <message>
        <source>Mo&amp;ve to another computer…</source>
        <translation>&amp;Auf einen anderen Computer umziehen…</translation>
    </message>
    <message>
        <source>&amp;Remove a person…</source>
        <translation>Pers&amp;on entfernen…</translation>
    </message>
    <message>
        <source>Room &amp;for phones and tablets…</source>
        <translation>Raum &amp;für Handys und Tablets…</translation>
    </message>
    <message>
        <source>open a room for phones and tablets, or go back to it</source>
        <translation>einen Raum für Handys und Tablets öffnen oder dorthin zurückkehren</translation>
    </message>
</context>
<context>
    <name>AnkiReader</name>
    <message>
        <source>The deck cannot be unpacked: %1.</source>
        <translation>Der Kartensatz lässt sich nicht entpacken: %1.</translation>
    </message>
    <message>
        <source>The deck&apos;s database cannot be read: %1.</source>
        <translation>Die Datenbank des Kartensatzes lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>it has no notes</source>
        <translation>sie enthält keine Notizen</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 notes.</source>
        <translation>Der Kartensatz hat mehr als 20.000 Notizen.</translation>
    </message>
    <message>
        <source>The deck&apos;s notes hold more than 128 MB of text.</source>
        <translation>Die Notizen des Kartensatzes enthalten mehr als 128 MB Text.</translation>
    </message>
    <message>
        <source>There is no note type “%1”. The deck has: %2.</source>
        <translation>Es gibt keinen Notiztyp „%1“. Der Kartensatz hat: %2.</translation>
    </message>
</context>
<context>
    <name>BackupReader</name>
    <message>
        <source>This file was not saved by Move to another computer.</source>
        <translation>Diese Datei stammt nicht aus „Auf einen anderen Computer umziehen“.</translation>
    </message>
    <message>
        <source>This file is from a newer version. Update the game here first.</source>
        <translation>Diese Datei stammt aus einer neueren Version. Aktualisiere zuerst das Spiel hier.</translation>
    </message>
    <message>
        <source>This file is damaged.</source>
        <translation>Diese Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>This file holds more than 500 people.</source>
        <translation>Diese Datei enthält mehr als 500 Personen.</translation>
    </message>
    <message>
        <source>The deck %1 was left out. %2</source>
        <translation>Der Kartensatz %1 wurde ausgelassen. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed on both computers, so both versions are kept.</source>
        <translation>„%1“ wurde auf beiden Computern geändert, darum bleiben beide Fassungen.</translation>
    </message>
    <message>
        <source>Not everything could be saved: %1. Opening the file again adds the rest.</source>
        <translation>Nicht alles konnte gespeichert werden: %1. Öffne die Datei noch einmal, dann kommt der Rest dazu.</translation>
    </message>
    <message>
        <source>“%1” lacks a picture or a sound. %2</source>
        <translation>In „%1“ fehlt ein Bild oder ein Ton. %2</translation>
    </message>
</context>
<context>
    <name>BuiltInDeck</name>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>1 to 18</source>
        <translation>1 bis 18</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Essen</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natur</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Reisen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A deck, and the language of its words: &quot;Animals (Deutsch)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>CardName</name>
    <message>
        <source>Dog</source>
        <extracomment>🐶</extracomment>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>🐱</extracomment>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>🐭</extracomment>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>🐰</extracomment>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>🦊</extracomment>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>🐻</extracomment>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Panda</source>
        <extracomment>🐼</extracomment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Koala</source>
        <extracomment>🐨</extracomment>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Tiger</source>
        <extracomment>🐅</extracomment>
        <translation>Tiger</translation>
    </message>
    <message>
        <source>Lion</source>
        <extracomment>🦁</extracomment>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Cow</source>
        <extracomment>🐄</extracomment>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>Pig</source>
        <extracomment>🐷</extracomment>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>🐸</extracomment>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>🐒</extracomment>
        <translation>Affe</translation>
    </message>
    <message>
        <source>Rooster</source>
        <extracomment>🐓</extracomment>
        <translation>Hahn</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>🐧</extracomment>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Duck</source>
        <extracomment>🦆</extracomment>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>🦉</extracomment>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>🦇</extracomment>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>Horse</source>
        <extracomment>🐎</extracomment>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>🐝</extracomment>
        <translation>Biene</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <extracomment>🐛</extracomment>
        <translation>Raupe</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>🦋</extracomment>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>🐌</extracomment>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <extracomment>🐞</extracomment>
        <translation>Marienkäfer</translation>
    </message>
    <message>
        <source>Ant</source>
        <extracomment>🐜</extracomment>
        <translation>Ameise</translation>
    </message>
    <message>
        <source>Turtle</source>
        <extracomment>🐢</extracomment>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>🐍</extracomment>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Octopus</source>
        <extracomment>🐙</extracomment>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>🦀</extracomment>
        <translation>Krebs</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>🐠</extracomment>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Whale</source>
        <extracomment>🐳</extracomment>
        <translation>Wal</translation>
    </message>
    <message>
        <source>Shark</source>
        <extracomment>🦈</extracomment>
        <translation>Hai</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <extracomment>🐊</extracomment>
        <translation>Krokodil</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>🦓</extracomment>
        <translation>Zebra</translation>
    </message>
    <message>
        <source>Gorilla</source>
        <extracomment>🦍</extracomment>
        <translation>Gorilla</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>🐘</extracomment>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Camel</source>
        <extracomment>🐫</extracomment>
        <translation>Kamel</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>🦒</extracomment>
        <translation>Giraffe</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <extracomment>🦘</extracomment>
        <translation>Känguru</translation>
    </message>
    <message>
        <source>Sheep</source>
        <extracomment>🐑</extracomment>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>🦌</extracomment>
        <translation>Hirsch</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>🦚</extracomment>
        <translation>Pfau</translation>
    </message>
    <message>
        <source>Parrot</source>
        <extracomment>🦜</extracomment>
        <translation>Papagei</translation>
    </message>
    <message>
        <source>Swan</source>
        <extracomment>🦢</extracomment>
        <translation>Schwan</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <extracomment>🦩</extracomment>
        <translation>Flamingo</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>🦔</extracomment>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Sloth</source>
        <extracomment>🦥</extracomment>
        <translation>Faultier</translation>
    </message>
    <message>
        <source>Skunk</source>
        <extracomment>🦨</extracomment>
        <translation>Stinktier</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <extracomment>🦕</extracomment>
        <translation>Dinosaurier</translation>
    </message>
    <message>
        <source>Cactus</source>
        <extracomment>🌵</extracomment>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>🍄</extracomment>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>🌊</extracomment>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>⭐</extracomment>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>🔥</extracomment>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>🌙</extracomment>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Lemon</source>
        <extracomment>🍋</extracomment>
        <translation>Zitrone</translation>
    </message>
    <message>
        <source>Shell</source>
        <extracomment>🐚</extracomment>
        <translation>Muschel</translation>
    </message>
    <message>
        <source>Apple</source>
        <extracomment>🍎</extracomment>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Pear</source>
        <extracomment>🍐</extracomment>
        <translation>Birne</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>🍊</extracomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Banana</source>
        <extracomment>🍌</extracomment>
        <translation>Banane</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <extracomment>🍉</extracomment>
        <translation>Wassermelone</translation>
    </message>
    <message>
        <source>Grapes</source>
        <extracomment>🍇</extracomment>
        <translation>Weintrauben</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <extracomment>🍓</extracomment>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>Cherries</source>
        <extracomment>🍒</extracomment>
        <translation>Kirschen</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <extracomment>🍍</extracomment>
        <translation>Ananas</translation>
    </message>
    <message>
        <source>Coconut</source>
        <extracomment>🥥</extracomment>
        <translation>Kokosnuss</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <extracomment>🥝</extracomment>
        <translation>Kiwi</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <extracomment>🍆</extracomment>
        <translation>Aubergine</translation>
    </message>
    <message>
        <source>Avocado</source>
        <extracomment>🥑</extracomment>
        <translation>Avocado</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <extracomment>🥦</extracomment>
        <translation>Brokkoli</translation>
    </message>
    <message>
        <source>Cucumber</source>
        <extracomment>🥒</extracomment>
        <translation>Gurke</translation>
    </message>
    <message>
        <source>Corn</source>
        <extracomment>🌽</extracomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Carrot</source>
        <extracomment>🥕</extracomment>
        <translation>Karotte</translation>
    </message>
    <message>
        <source>Garlic</source>
        <extracomment>🧄</extracomment>
        <translation>Knoblauch</translation>
    </message>
    <message>
        <source>Potato</source>
        <extracomment>🥔</extracomment>
        <translation>Kartoffel</translation>
    </message>
    <message>
        <source>Croissant</source>
        <extracomment>🥐</extracomment>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>Bread</source>
        <extracomment>🍞</extracomment>
        <translation>Brot</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <extracomment>🥨</extracomment>
        <translation>Brezel</translation>
    </message>
    <message>
        <source>Cheese</source>
        <extracomment>🧀</extracomment>
        <translation>Käse</translation>
    </message>
    <message>
        <source>Fried egg</source>
        <extracomment>🍳</extracomment>
        <translation>Spiegelei</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <extracomment>🥞</extracomment>
        <translation>Pfannkuchen</translation>
    </message>
    <message>
        <source>Waffle</source>
        <extracomment>🧇</extracomment>
        <translation>Waffel</translation>
    </message>
    <message>
        <source>Bacon</source>
        <extracomment>🥓</extracomment>
        <translation>Speck</translation>
    </message>
    <message>
        <source>Chicken leg</source>
        <extracomment>🍗</extracomment>
        <translation>Hähnchenkeule</translation>
    </message>
    <message>
        <source>Hot dog</source>
        <extracomment>🌭</extracomment>
        <translation>Hotdog</translation>
    </message>
    <message>
        <source>Burger</source>
        <extracomment>🍔</extracomment>
        <translation>Burger</translation>
    </message>
    <message>
        <source>Fries</source>
        <extracomment>🍟</extracomment>
        <translation>Pommes</translation>
    </message>
    <message>
        <source>Pizza</source>
        <extracomment>🍕</extracomment>
        <translation>Pizza</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <extracomment>🥪</extracomment>
        <translation>Sandwich</translation>
    </message>
    <message>
        <source>Taco</source>
        <extracomment>🌮</extracomment>
        <translation>Taco</translation>
    </message>
    <message>
        <source>Salad</source>
        <extracomment>🥗</extracomment>
        <translation>Salat</translation>
    </message>
    <message>
        <source>Spaghetti</source>
        <extracomment>🍝</extracomment>
        <translation>Spaghetti</translation>
    </message>
    <message>
        <source>Sushi</source>
        <extracomment>🍣</extracomment>
        <translation>Sushi</translation>
    </message>
    <message>
        <source>Rice</source>
        <extracomment>🍚</extracomment>
        <translation>Reis</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <extracomment>🍦</extracomment>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <extracomment>🎂</extracomment>
        <translation>Torte</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <extracomment>🍭</extracomment>
        <translation>Lutscher</translation>
    </message>
    <message>
        <source>Sweet</source>
        <extracomment>🍬</extracomment>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <extracomment>🍫</extracomment>
        <translation>Schokolade</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <extracomment>🍿</extracomment>
        <translation>Popcorn</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <extracomment>🍩</extracomment>
        <translation>Donut</translation>
    </message>
    <message>
        <source>Peanuts</source>
        <extracomment>🥜</extracomment>
        <translation>Erdnüsse</translation>
    </message>
    <message>
        <source>Honey</source>
        <extracomment>🍯</extracomment>
        <translation>Honig</translation>
    </message>
    <message>
        <source>Milk</source>
        <extracomment>🥛</extracomment>
        <translation>Milch</translation>
    </message>
    <message>
        <source>Coffee</source>
        <extracomment>☕</extracomment>
        <translation>Kaffee</translation>
    </message>
    <message>
        <source>capital A</source>
        <extracomment>A</extracomment>
        <translation>großes A</translation>
    </message>
    <message>
        <source>small a</source>
        <extracomment>a</extracomment>
        <translation>kleines a</translation>
    </message>
    <message>
        <source>capital B</source>
        <extracomment>B</extracomment>
        <translation>großes B</translation>
    </message>
    <message>
        <source>small b</source>
        <extracomment>b</extracomment>
        <translation>kleines b</translation>
    </message>
    <message>
        <source>capital C</source>
        <extracomment>C</extracomment>
        <translation>großes C</translation>
    </message>
    <message>
        <source>small c</source>
        <extracomment>c</extracomment>
        <translation>kleines c</translation>
    </message>
    <message>
        <source>capital D</source>
        <extracomment>D</extracomment>
        <translation>großes D</translation>
    </message>
    <message>
        <source>small d</source>
        <extracomment>d</extracomment>
        <translation>kleines d</translation>
    </message>
    <message>
        <source>capital E</source>
        <extracomment>E</extracomment>
        <translation>großes E</translation>
    </message>
    <message>
        <source>small e</source>
        <extracomment>e</extracomment>
        <translation>kleines e</translation>
    </message>
    <message>
        <source>capital F</source>
        <extracomment>F</extracomment>
        <translation>großes F</translation>
    </message>
    <message>
        <source>small f</source>
        <extracomment>f</extracomment>
        <translation>kleines f</translation>
    </message>
    <message>
        <source>capital G</source>
        <extracomment>G</extracomment>
        <translation>großes G</translation>
    </message>
    <message>
        <source>small g</source>
        <extracomment>g</extracomment>
        <translation>kleines g</translation>
    </message>
    <message>
        <source>capital H</source>
        <extracomment>H</extracomment>
        <translation>großes H</translation>
    </message>
    <message>
        <source>small h</source>
        <extracomment>h</extracomment>
        <translation>kleines h</translation>
    </message>
    <message>
        <source>capital I</source>
        <extracomment>I</extracomment>
        <translation>großes I</translation>
    </message>
    <message>
        <source>small i</source>
        <extracomment>i</extracomment>
        <translation>kleines i</translation>
    </message>
    <message>
        <source>capital J</source>
        <extracomment>J</extracomment>
        <translation>großes J</translation>
    </message>
    <message>
        <source>small j</source>
        <extracomment>j</extracomment>
        <translation>kleines j</translation>
    </message>
    <message>
        <source>capital K</source>
        <extracomment>K</extracomment>
        <translation>großes K</translation>
    </message>
    <message>
        <source>small k</source>
        <extracomment>k</extracomment>
        <translation>kleines k</translation>
    </message>
    <message>
        <source>capital L</source>
        <extracomment>L</extracomment>
        <translation>großes L</translation>
    </message>
    <message>
        <source>small l</source>
        <extracomment>l</extracomment>
        <translation>kleines l</translation>
    </message>
    <message>
        <source>capital M</source>
        <extracomment>M</extracomment>
        <translation>großes M</translation>
    </message>
    <message>
        <source>small m</source>
        <extracomment>m</extracomment>
        <translation>kleines m</translation>
    </message>
    <message>
        <source>capital N</source>
        <extracomment>N</extracomment>
        <translation>großes N</translation>
    </message>
    <message>
        <source>small n</source>
        <extracomment>n</extracomment>
        <translation>kleines n</translation>
    </message>
    <message>
        <source>capital O</source>
        <extracomment>O</extracomment>
        <translation>großes O</translation>
    </message>
    <message>
        <source>small o</source>
        <extracomment>o</extracomment>
        <translation>kleines o</translation>
    </message>
    <message>
        <source>capital P</source>
        <extracomment>P</extracomment>
        <translation>großes P</translation>
    </message>
    <message>
        <source>small p</source>
        <extracomment>p</extracomment>
        <translation>kleines p</translation>
    </message>
    <message>
        <source>capital Q</source>
        <extracomment>Q</extracomment>
        <translation>großes Q</translation>
    </message>
    <message>
        <source>small q</source>
        <extracomment>q</extracomment>
        <translation>kleines q</translation>
    </message>
    <message>
        <source>capital R</source>
        <extracomment>R</extracomment>
        <translation>großes R</translation>
    </message>
    <message>
        <source>small r</source>
        <extracomment>r</extracomment>
        <translation>kleines r</translation>
    </message>
    <message>
        <source>capital S</source>
        <extracomment>S</extracomment>
        <translation>großes S</translation>
    </message>
    <message>
        <source>small s</source>
        <extracomment>s</extracomment>
        <translation>kleines s</translation>
    </message>
    <message>
        <source>capital T</source>
        <extracomment>T</extracomment>
        <translation>großes T</translation>
    </message>
    <message>
        <source>small t</source>
        <extracomment>t</extracomment>
        <translation>kleines t</translation>
    </message>
    <message>
        <source>capital U</source>
        <extracomment>U</extracomment>
        <translation>großes U</translation>
    </message>
    <message>
        <source>small u</source>
        <extracomment>u</extracomment>
        <translation>kleines u</translation>
    </message>
    <message>
        <source>capital V</source>
        <extracomment>V</extracomment>
        <translation>großes V</translation>
    </message>
    <message>
        <source>small v</source>
        <extracomment>v</extracomment>
        <translation>kleines v</translation>
    </message>
    <message>
        <source>capital W</source>
        <extracomment>W</extracomment>
        <translation>großes W</translation>
    </message>
    <message>
        <source>small w</source>
        <extracomment>w</extracomment>
        <translation>kleines w</translation>
    </message>
    <message>
        <source>capital X</source>
        <extracomment>X</extracomment>
        <translation>großes X</translation>
    </message>
    <message>
        <source>small x</source>
        <extracomment>x</extracomment>
        <translation>kleines x</translation>
    </message>
    <message>
        <source>capital Y</source>
        <extracomment>Y</extracomment>
        <translation>großes Y</translation>
    </message>
    <message>
        <source>small y</source>
        <extracomment>y</extracomment>
        <translation>kleines y</translation>
    </message>
    <message>
        <source>capital Z</source>
        <extracomment>Z</extracomment>
        <translation>großes Z</translation>
    </message>
    <message>
        <source>small z</source>
        <extracomment>z</extracomment>
        <translation>kleines z</translation>
    </message>
    <message>
        <source>Rocket</source>
        <extracomment>🚀</extracomment>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <extracomment>🚲</extracomment>
        <translation>Fahrrad</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <extracomment>⛵</extracomment>
        <translation>Segelboot</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>🚂</extracomment>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <extracomment>🚁</extracomment>
        <translation>Hubschrauber</translation>
    </message>
    <message>
        <source>Tractor</source>
        <extracomment>🚜</extracomment>
        <translation>Traktor</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>🏠</extracomment>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Tent</source>
        <extracomment>⛺</extracomment>
        <translation>Zelt</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>🌈</extracomment>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <extracomment>🌻</extracomment>
        <translation>Sonnenblume</translation>
    </message>
    <message>
        <source>Snowman</source>
        <extracomment>⛄</extracomment>
        <translation>Schneemann</translation>
    </message>
    <message>
        <source>Balloon</source>
        <extracomment>🎈</extracomment>
        <translation>Luftballon</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>🎁</extracomment>
        <translation>Geschenk</translation>
    </message>
    <message>
        <source>Guitar</source>
        <extracomment>🎸</extracomment>
        <translation>Gitarre</translation>
    </message>
    <message>
        <source>Drum</source>
        <extracomment>🥁</extracomment>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>👑</extracomment>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>🔑</extracomment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>💎</extracomment>
        <translation>Diamant</translation>
    </message>
    <message>
        <source>Football</source>
        <extracomment>⚽</extracomment>
        <translation>Fußball</translation>
    </message>
    <message>
        <source>Dice</source>
        <extracomment>🎲</extracomment>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Alarm clock</source>
        <extracomment>⏰</extracomment>
        <translation>Wecker</translation>
    </message>
    <message>
        <source>Books</source>
        <extracomment>📚</extracomment>
        <translation>Bücher</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>🤖</extracomment>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Socks</source>
        <extracomment>🧦</extracomment>
        <translation>Socken</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>⚓</extracomment>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <extracomment>🌲</extracomment>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>Oak tree</source>
        <extracomment>🌳</extracomment>
        <translation>Eiche</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <extracomment>🌴</extracomment>
        <translation>Palme</translation>
    </message>
    <message>
        <source>Seedling</source>
        <extracomment>🌱</extracomment>
        <translation>Pflänzchen</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>🍀</extracomment>
        <translation>Kleeblatt</translation>
    </message>
    <message>
        <source>Maple leaf</source>
        <extracomment>🍁</extracomment>
        <translation>Ahornblatt</translation>
    </message>
    <message>
        <source>Wheat</source>
        <extracomment>🌾</extracomment>
        <translation>Weizen</translation>
    </message>
    <message>
        <source>Tulip</source>
        <extracomment>🌷</extracomment>
        <translation>Tulpe</translation>
    </message>
    <message>
        <source>Rose</source>
        <extracomment>🌹</extracomment>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Blossom</source>
        <extracomment>🌸</extracomment>
        <translation>Blüte</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>🌞</extracomment>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>🌍</extracomment>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Saturn</source>
        <extracomment>🪐</extracomment>
        <translation>Saturn</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>⚡</extracomment>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <extracomment>💧</extracomment>
        <translation>Regentropfen</translation>
    </message>
    <message>
        <source>Volcano</source>
        <extracomment>🌋</extracomment>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>🗻</extracomment>
        <translation>Berg</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <extracomment>🌰</extracomment>
        <translation>Kastanie</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <extracomment>🌌</extracomment>
        <translation>Milchstraße</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>🌅</extracomment>
        <translation>Sonnenaufgang</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>🎍</extracomment>
        <translation>Bambus</translation>
    </message>
    <message>
        <source>Crystal</source>
        <extracomment>💎</extracomment>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Paw prints</source>
        <extracomment>🐾</extracomment>
        <translation>Pfotenspuren</translation>
    </message>
    <message>
        <source>Egg</source>
        <extracomment>🥚</extracomment>
        <translation>Ei</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <extracomment>❄️</extracomment>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>☁️</extracomment>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>Tornado</source>
        <extracomment>🌪️</extracomment>
        <translation>Wirbelsturm</translation>
    </message>
    <message>
        <source>Spider web</source>
        <extracomment>🕸️</extracomment>
        <translation>Spinnennetz</translation>
    </message>
    <message>
        <source>Island</source>
        <extracomment>🏝️</extracomment>
        <translation>Insel</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <extracomment>🐿️</extracomment>
        <translation>Eichhörnchen</translation>
    </message>
    <message>
        <source>Bell</source>
        <extracomment>A sound</extracomment>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>Bird</source>
        <extracomment>A sound</extracomment>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>Car horn</source>
        <extracomment>A sound</extracomment>
        <translation>Hupe</translation>
    </message>
    <message>
        <source>Telephone</source>
        <extracomment>A sound</extracomment>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Knocking</source>
        <extracomment>A sound</extracomment>
        <translation>Klopfen</translation>
    </message>
    <message>
        <source>Water drops</source>
        <extracomment>A sound</extracomment>
        <translation>Wassertropfen</translation>
    </message>
    <message>
        <source>Siren</source>
        <extracomment>A sound</extracomment>
        <translation>Sirene</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>A sound</extracomment>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>A sound</extracomment>
        <translation>Kuckuck</translation>
    </message>
    <message>
        <source>Harp</source>
        <extracomment>A sound</extracomment>
        <translation>Harfe</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <extracomment>A sound</extracomment>
        <translation>Raumschiff</translation>
    </message>
    <message>
        <source>Bouncing spring</source>
        <extracomment>A sound</extracomment>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>Whistle</source>
        <extracomment>A sound</extracomment>
        <translation>Pfeife</translation>
    </message>
    <message>
        <source>Clapping</source>
        <extracomment>A sound</extracomment>
        <translation>Klatschen</translation>
    </message>
    <message>
        <source>Car</source>
        <extracomment>🚗</extracomment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Bus</source>
        <extracomment>🚌</extracomment>
        <translation>Bus</translation>
    </message>
    <message>
        <source>Ambulance</source>
        <extracomment>🚑</extracomment>
        <translation>Krankenwagen</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <extracomment>🚒</extracomment>
        <translation>Feuerwehrauto</translation>
    </message>
    <message>
        <source>Lorry</source>
        <extracomment>🚚</extracomment>
        <translation>Lastwagen</translation>
    </message>
    <message>
        <source>Scooter</source>
        <extracomment>🛴</extracomment>
        <translation>Roller</translation>
    </message>
    <message>
        <source>Moped</source>
        <extracomment>🛵</extracomment>
        <translation>Moped</translation>
    </message>
    <message>
        <source>Steam train</source>
        <extracomment>🚂</extracomment>
        <translation>Dampflok</translation>
    </message>
    <message>
        <source>Cable car</source>
        <extracomment>🚡</extracomment>
        <translation>Seilbahn</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <extracomment>✈️</extracomment>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>🛸</extracomment>
        <translation>Ufo</translation>
    </message>
    <message>
        <source>Canoe</source>
        <extracomment>🛶</extracomment>
        <translation>Kanu</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>🚢</extracomment>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Fuel pump</source>
        <extracomment>⛽</extracomment>
        <translation>Zapfsäule</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <extracomment>🚦</extracomment>
        <translation>Ampel</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>🗺️</extracomment>
        <translation>Landkarte</translation>
    </message>
    <message>
        <source>Stone head</source>
        <extracomment>🗿</extracomment>
        <translation>Steinkopf</translation>
    </message>
    <message>
        <source>Statue of Liberty</source>
        <extracomment>🗽</extracomment>
        <translation>Freiheitsstatue</translation>
    </message>
    <message>
        <source>Tower</source>
        <extracomment>🗼</extracomment>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>🏰</extracomment>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Big wheel</source>
        <extracomment>🎡</extracomment>
        <translation>Riesenrad</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <extracomment>🎢</extracomment>
        <translation>Achterbahn</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>🎠</extracomment>
        <translation>Karussell</translation>
    </message>
    <message>
        <source>Fountain</source>
        <extracomment>⛲</extracomment>
        <translation>Springbrunnen</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>🏖️</extracomment>
        <translation>Strand</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>🌉</extracomment>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Suitcase</source>
        <extracomment>🧳</extracomment>
        <translation>Koffer</translation>
    </message>
    <message>
        <source>Backpack</source>
        <extracomment>🎒</extracomment>
        <translation>Rucksack</translation>
    </message>
    <message>
        <source>Compass</source>
        <extracomment>🧭</extracomment>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>📷</extracomment>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Ticket</source>
        <extracomment>🎫</extracomment>
        <translation>Eintrittskarte</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <extracomment>🕶️</extracomment>
        <translation>Sonnenbrille</translation>
    </message>
    <message>
        <source>Sun hat</source>
        <extracomment>👒</extracomment>
        <translation>Sonnenhut</translation>
    </message>
    <message>
        <source>Hiking boot</source>
        <extracomment>🥾</extracomment>
        <translation>Wanderschuh</translation>
    </message>
    <message>
        <source>Parachute</source>
        <extracomment>🪂</extracomment>
        <translation>Fallschirm</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <extracomment>🛹</extracomment>
        <translation>Skateboard</translation>
    </message>
    <message>
        <source>Skis</source>
        <extracomment>🎿</extracomment>
        <translation>Skier</translation>
    </message>
    <message>
        <source>Globe</source>
        <extracomment>🌍</extracomment>
        <translation>Globus</translation>
    </message>
    <message>
        <source>Circus</source>
        <extracomment>🎪</extracomment>
        <translation>Zirkus</translation>
    </message>
</context>
<context>
    <name>CardNames</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>spelt with %1</source>
        <translation>mit %1 geschrieben</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>großes %1</translation>
    </message>
    <message>
        <source>small %1</source>
        <translation>kleines %1</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Matched by %1</source>
        <translation>Gefunden von %1</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation>%1, markiert</translation>
    </message>
    <message>
        <source>%1, matched</source>
        <translation>%1, gefunden</translation>
    </message>
    <message>
        <source>%1, matched by %2</source>
        <translation>%1, gefunden von %2</translation>
    </message>
</context>
<context>
    <name>ChoiceTiles</name>
    <message>
        <source>%1 known, %2 due</source>
        <translation>%1 gelernt, %2 fällig</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>Andere Sprache</translation>
    </message>
    <message>
        <source>A picture matches its name in a language that you choose.</source>
        <translation>Zu jedem Bild passt sein Name in einer Sprache deiner Wahl.</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Neue Person</translation>
    </message>
    <message>
        <source>Usual cards</source>
        <translation>Übliche Karten</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Neuer Kartensatz</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Alle Kartensätze</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Plays in this game.</source>
        <translation>Spielt mit.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Andere Mitspieler</translation>
    </message>
    <message>
        <source>Open cards</source>
        <translation>Offene Karten</translation>
    </message>
    <message>
        <source>Every card is face up. It sets no record.</source>
        <translation>Alle Karten liegen offen. Das zählt nicht als Rekord.</translation>
    </message>
    <message>
        <source>Picture and word</source>
        <translation>Bild und Wort</translation>
    </message>
    <message>
        <source>A picture matches its name.</source>
        <translation>Zu jedem Bild passt sein Name.</translation>
    </message>
    <message>
        <source>Two halves</source>
        <translation>Zwei Hälften</translation>
    </message>
    <message>
        <source>Fronts lie in one half of the board, and backs in the other.</source>
        <translation>Die Vorderseiten liegen in einer Hälfte des Spielfelds, die Rückseiten in der anderen.</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Namen zeigen</translation>
    </message>
    <message>
        <source>Each picture has its name under it.</source>
        <translation>Unter jedem Bild steht sein Name.</translation>
    </message>
    <message>
        <source>Whole photos</source>
        <translation>Ganze Fotos</translation>
    </message>
    <message>
        <source>No photo is cut to fill its card.</source>
        <translation>Kein Foto wird für die Karte zugeschnitten.</translation>
    </message>
    <message>
        <source>Edge labels</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Letters and numbers along the edges, to call out a card such as B3.</source>
        <translation>Buchstaben und Zahlen am Rand, um eine Karte zu nennen, etwa B3.</translation>
    </message>
    <message>
        <source>Say the cards</source>
        <translation>Karten ansagen</translation>
    </message>
    <message>
        <source>A voice says each card, and these tiles.</source>
        <translation>Eine Stimme sagt jede Karte an, und auch diese Kacheln.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Spielhilfen</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Alle Teile</translation>
    </message>
    <message>
        <source>Listen and match</source>
        <translation>Hören und finden</translation>
    </message>
    <message>
        <source>The fronts are heard, and not shown.</source>
        <translation>Die Vorderseiten sind zu hören, nicht zu sehen.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Seeing and hearing</source>
        <translation>Sehen und Hören</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit wem</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>Mehr Karten</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Mehr Spiele</translation>
    </message>
    <message>
        <source>More sizes</source>
        <translation>Mehr Größen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Abenteuer</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Plays on.</source>
        <translation>Spielt weiter.</translation>
    </message>
    <message>
        <source>Each board that you finish puts a picture into your album.</source>
        <translation>Jedes geschaffte Spiel bringt ein Bild in dein Album.</translation>
    </message>
    <message>
        <source>In the lock</source>
        <translation>In der Sperre</translation>
    </message>
    <message>
        <source>This game only</source>
        <translation>Nur dieses Spiel</translation>
    </message>
    <message>
        <source>Choose pictures and the journey</source>
        <translation>Bilder und das Abenteuer wählen</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Euer Team</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fair spielen</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Team hinzufügen</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>Hilfe für %1</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints.</source>
        <translation>Ein zweiter Versuch in jedem Zug und Tipps.</translation>
    </message>
    <message>
        <source>One move each</source>
        <translation>Jeder einen Zug</translation>
    </message>
    <message>
        <source>The turn passes after a match too.</source>
        <translation>Auch nach einem Paar ist der Nächste dran.</translation>
    </message>
    <message>
        <source>Help is a second try in each turn, and an arrow on a card that makes a pair.</source>
        <translation>Hilfe heißt: ein zweiter Versuch in jedem Zug und ein Pfeil auf einer Karte, die ein Paar ergibt.</translation>
    </message>
    <message>
        <source>Phones and tablets</source>
        <translation>Handys und Tablets</translation>
    </message>
    <message>
        <source>Opens a room, which they join in a browser.</source>
        <translation>Öffnet einen Raum, dem sie im Browser beitreten.</translation>
    </message>
</context>
<context>
    <name>ClassBook</name>
    <message>
        <source>The results cannot be saved: %1.</source>
        <translation>Die Ergebnisse können nicht gespeichert werden: %1.</translation>
    </message>
    <message>
        <source>Added to “%1”: %2.</source>
        <translation>Zu „%1“ hinzugefügt: %2.</translation>
    </message>
    <message>
        <source>Pasted before, and counted once: %1.</source>
        <translation>Schon einmal eingefügt und nur einmal gezählt: %1.</translation>
    </message>
    <message>
        <source>Not added, because none of your decks has their words: %1.</source>
        <translation>Nicht hinzugefügt, weil keiner deiner Kartensätze diese Wörter hat: %1.</translation>
    </message>
    <message>
        <source>Some of their words are no longer in the deck: %1.</source>
        <translation>Einige der geübten Wörter sind nicht mehr im Kartensatz: %1.</translation>
    </message>
    <message>
        <source>A result is garbled or cut off. Ask for it again.</source>
        <translation>Ein Ergebnis ist beschädigt oder abgeschnitten. Bitte noch einmal darum.</translation>
    </message>
    <message>
        <source>The result after “%1” is garbled or cut off. Ask for it again.</source>
        <translation>Das Ergebnis nach „%1“ ist beschädigt oder abgeschnitten. Bitte noch einmal darum.</translation>
    </message>
    <message>
        <source>That is more than a million characters. Paste fewer messages at a time.</source>
        <translation>Das sind mehr als eine Million Zeichen. Füge weniger Nachrichten auf einmal ein.</translation>
    </message>
    <message>
        <source>There is no result in what was copied. A result ends with a code in square brackets.</source>
        <translation>Im kopierten Text ist kein Ergebnis. Ein Ergebnis endet mit einem Code in eckigen Klammern.</translation>
    </message>
    <message>
        <source>Removed: %1. Undo brings them back.</source>
        <translation>Entfernt: %1. „Rückgängig“ holt die Ergebnisse zurück.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A game of pairs for mouse, keyboard and screen reader.
Options last one run and change no setting.</source>
        <translation>Ein Paare-Suchspiel für Maus, Tastatur und Screenreader.
Optionen gelten nur für diesen Start und ändern keine Einstellung.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Play deal N, from 1 to 4294967295.</source>
        <translation>Mischung N spielen, von 1 bis 4294967295.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Zur Wahl: %1.</translation>
    </message>
    <message>
        <source>Custom game: N groups of cards, up to 100 cards.</source>
        <translation>Eigenes Spiel: N Kartengruppen, bis zu 100 Karten.</translation>
    </message>
    <message>
        <source>Custom game: 2, 3 or 4 cards in a group.</source>
        <translation>Eigenes Spiel: 2, 3 oder 4 Karten pro Gruppe.</translation>
    </message>
    <message>
        <source>Custom game: show the cards first, for 0 to 60 seconds.</source>
        <translation>Eigenes Spiel: die Karten vorab 0 bis 60 Sekunden lang zeigen.</translation>
    </message>
    <message>
        <source>A deck by name, or giphy:PHRASE with a key in GIPHY_API_KEY.</source>
        <translation>Der Name eines Kartensatzes, oder giphy:PHRASE mit einem Schlüssel in GIPHY_API_KEY.</translation>
    </message>
    <message>
        <source>Play as this person, who is added if they are new.</source>
        <translation>Als diese Person spielen. Ist sie neu, wird sie angelegt.</translation>
    </message>
    <message>
        <source>Full screen, with nothing but the board. Hold Escape for three seconds to leave.</source>
        <translation>Vollbild, nur mit dem Spielfeld. Zum Verlassen Escape drei Sekunden halten.</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>Keinen Ton abspielen.</translation>
    </message>
    <message>
        <source>A way to play, or several with commas between them: %1.</source>
        <translation>Eine Spielhilfe oder mehrere, durch Kommas getrennt: %1.</translation>
    </message>
    <message>
        <source>The language of the game: %1.</source>
        <translation>Die Sprache des Spiels: %1.</translation>
    </message>
    <message>
        <source>Print the cards that PATH would give, and store nothing.</source>
        <translation>Die Karten ausgeben, die PATH ergeben würde, und nichts speichern.</translation>
    </message>
    <message>
        <source>A table&apos;s columns for the front and the back, from 1, such as 3,1.</source>
        <translation>Die Tabellenspalten für Vorder- und Rückseite, ab 1 gezählt, etwa 3,1.</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row is a header.</source>
        <translation>Ob die erste Zeile einer Tabelle eine Kopfzeile ist.</translation>
    </message>
    <message>
        <source>What is between a list&apos;s sides: any text, or tab, space or line.</source>
        <translation>Was in einer Liste die Seiten trennt: beliebiger Text oder tab, space oder line.</translation>
    </message>
    <message>
        <source>For a PDF: small, medium or large.</source>
        <translation>Für ein PDF: small, medium oder large.</translation>
    </message>
    <message>
        <source>For a PDF: add the backs, for printing on both sides.</source>
        <translation>Für ein PDF: mit Rückseiten, für beidseitigen Druck.</translation>
    </message>
    <message>
        <source>Pictures, a folder, a word list, a spreadsheet or a deck file to play with.</source>
        <translation>Bilder, ein Ordner, eine Wortliste, eine Tabelle oder eine Kartensatz-Datei zum Spielen.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --%2. %3</source>
        <translation>Ungültiger Wert „%1“ für --%2. %3</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Es muss eine ganze Zahl von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>The modes are: %1.</source>
        <translation>Die Modi sind: %1.</translation>
    </message>
    <message>
        <source>--groups, --group-size and --preview are for a custom game.</source>
        <translation>--groups, --group-size und --preview gelten nur für ein eigenes Spiel.</translation>
    </message>
    <message>
        <source>A search phrase has 1 to 50 characters.</source>
        <translation>Ein Suchbegriff hat 1 bis 50 Zeichen.</translation>
    </message>
    <message>
        <source>There is no deck of that name. The Decks dialog lists them.</source>
        <translation>Es gibt keinen Kartensatz mit diesem Namen. Der Dialog „Kartensätze“ zeigt alle.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Erlaubt sind: %1.</translation>
    </message>
    <message>
        <source>It cannot be empty.</source>
        <translation>Der Wert darf nicht leer sein.</translation>
    </message>
    <message>
        <source>It must be two numbers from 1 to %1, such as 3,1.</source>
        <translation>Es müssen zwei Zahlen von 1 bis %1 sein, etwa 3,1.</translation>
    </message>
    <message>
        <source>It needs a PATH, or --deck with a deck that is not GIPHY&apos;s.</source>
        <translation>Dafür braucht es PATH oder --deck mit einem Kartensatz, der nicht von GIPHY ist.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --access. The ways are: %2.</source>
        <translation>Ungültiger Wert „%1“ für --access. Die Spielhilfen sind: %2.</translation>
    </message>
    <message>
        <source>It is the same for everyone, so no deal, deck or players can be given.</source>
        <translation>Dieser Modus ist für alle gleich. Mischung, Kartensatz und Mitspieler lassen sich daher nicht angeben.</translation>
    </message>
    <message>
        <source>The path &apos;%1&apos; cannot be given with --deck or --check-deck.</source>
        <translation>Der Pfad „%1“ lässt sich nicht zusammen mit --deck oder --check-deck angeben.</translation>
    </message>
    <message>
        <source>There is no file or folder &apos;%1&apos;.</source>
        <translation>Es gibt keine Datei und keinen Ordner „%1“.</translation>
    </message>
    <message>
        <source>A part of the deck, such as Unit 3. Repeat it for several.</source>
        <translation>Ein Teil des Kartensatzes, etwa Unit 3. Für mehrere wiederholen.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, * for all as parts, or one of Anki&apos;s note types.</source>
        <translation>Ein Blatt einer Arbeitsmappe, * für alle als Teile, oder ein Notiztyp von Anki.</translation>
    </message>
    <message>
        <source>The encoding of a list that is not Unicode, such as windows-1252 or GBK.</source>
        <translation>Die Kodierung einer Liste, die nicht Unicode ist, etwa windows-1252 oder GBK.</translation>
    </message>
    <message>
        <source>For a PDF: print each pair on the two sides of one card.</source>
        <translation>Für ein PDF: jedes Paar auf die zwei Seiten einer Karte drucken.</translation>
    </message>
    <message>
        <source>It needs --deck or a PATH.</source>
        <translation>Dazu gehört --deck oder ein PATH.</translation>
    </message>
    <message>
        <source>This computer does not know that encoding. Save the list as CSV UTF-8.</source>
        <translation>Dieser Computer kennt diese Kodierung nicht. Speichere die Liste als CSV UTF-8.</translation>
    </message>
    <message>
        <source>--columns, --encoding, --header, --sheet and --separator are for a PATH or --check-deck.</source>
        <translation>--columns, --encoding, --header, --sheet und --separator gelten für einen PATH oder --check-deck.</translation>
    </message>
    <message>
        <source>It holds everything, so no deck can be given.</source>
        <translation>Die Datei enthält alles, darum kann kein Kartensatz angegeben werden.</translation>
    </message>
    <message>
        <source>It must end in one of: %1.</source>
        <translation>Der Name muss eine dieser Endungen haben: %1.</translation>
    </message>
    <message>
        <source>It is the file that is being read.</source>
        <translation>Das ist die Datei, die gelesen wird.</translation>
    </message>
    <message>
        <source>--card-size, --backs and --flashcards are for --export FILE.pdf.</source>
        <translation>--card-size, --backs und --flashcards gelten für --export FILE.pdf.</translation>
    </message>
    <message>
        <source>Two to eight names with commas between them. computer:LEVEL is a computer: %1.</source>
        <translation>Zwei bis acht Namen, durch Kommas getrennt. computer:LEVEL ist ein Computer: %1.</translation>
    </message>
    <message>
        <source>It is played alone, so no players can be given. --profile says who plays.</source>
        <translation>Es wird allein gespielt, daher sind keine Spieler möglich. --profile sagt, wer spielt.</translation>
    </message>
    <message>
        <source>Write --deck or PATH to FILE.html for any browser, FILE.memorydeck for this game, FILE.csv as text or FILE.pdf to print it, or everything to FILE.memorybackup, and store nothing else.</source>
        <translation>Schreibt --deck oder PATH für jeden Browser in FILE.html, für dieses Spiel in FILE.memorydeck, als Text in FILE.csv oder zum Drucken in FILE.pdf, oder alles in FILE.memorybackup, und speichert sonst nichts.</translation>
    </message>
    <message>
        <source>--group-size and --preview are not for a deck that is shared.</source>
        <translation>--group-size und --preview gelten nicht für einen Kartensatz, der geteilt wird.</translation>
    </message>
    <message>
        <source>Open a room for phones and tablets, and print its address. Port 0 takes a free one.</source>
        <translation>Einen Raum für Handys und Tablets öffnen und seine Adresse ausgeben. Port 0 nimmt einen freien.</translation>
    </message>
    <message>
        <source>It must be an address of this computer and a port, such as 192.168.1.20:0.</source>
        <translation>Es muss eine Adresse dieses Computers mit Port sein, etwa 192.168.1.20:0.</translation>
    </message>
    <message>
        <source>--room cannot be given with --locked, --export or --check-deck.</source>
        <translation>--room geht nicht zusammen mit --locked, --export oder --check-deck.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Only the day&apos;s first try sets a record.</source>
        <translation>Nur der erste Versuch des Tages zählt als Rekord.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Traditionelles Chinesisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Vereinfachtes Chinesisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Western European, from a Mac</source>
        <translation>Westeuropäisch, von einem Mac</translation>
    </message>
    <message>
        <source>This computer&apos;s own</source>
        <translation>Die dieses Computers</translation>
    </message>
</context>
<context>
    <name>GameKind</name>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Mischung des Tages</translation>
    </message>
    <message>
        <source>The same cards for everyone today.</source>
        <translation>Heute für alle dieselben Karten.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Find the pairs in as few moves as you can.</source>
        <translation>Finde die Paare in möglichst wenigen Zügen.</translation>
    </message>
    <message>
        <source>Arcade: Easy</source>
        <translation>Arcade: Leicht</translation>
    </message>
    <message>
        <source>Arcade: Medium</source>
        <translation>Arcade: Mittel</translation>
    </message>
    <message>
        <source>Arcade: Hard</source>
        <translation>Arcade: Schwer</translation>
    </message>
    <message>
        <source>Arcade: Expert</source>
        <translation>Arcade: Profi</translation>
    </message>
    <message>
        <source>A look at the cards first, and points for speed.</source>
        <translation>Vorab ein Blick auf die Karten, und Punkte für Tempo.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>Triples, quads or a look at the cards first.</source>
        <translation>Drillinge, Vierlinge oder vorab ein Blick auf die Karten.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Face up. The words that you miss come back until you know them.</source>
        <translation>Mit offenen Karten. Schwierige Wörter kommen wieder, bis du sie kannst.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Abenteuer</translation>
    </message>
    <message>
        <source>Start small, and win a picture for your album with each board.</source>
        <translation>Fang klein an und gewinne mit jedem Spiel ein Bild für dein Album.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Lass dir Zeit</translation>
    </message>
    <message>
        <source>The cards stay up longer, and nothing is counted.</source>
        <translation>Die Karten bleiben länger offen, und nichts wird gezählt.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
</context>
<context>
    <name>Giphy</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply was too large.</source>
        <translation>Die Antwort von GIPHY war zu groß.</translation>
    </message>
    <message>
        <source>GIPHY refused the API key.</source>
        <translation>GIPHY hat den API-Schlüssel abgelehnt.</translation>
    </message>
    <message>
        <source>GIPHY has had too many requests with this key (429). Try again in an hour.</source>
        <translation>GIPHY hat mit diesem Schlüssel zu viele Anfragen bekommen (429). Versuch es in einer Stunde noch einmal.</translation>
    </message>
    <message>
        <source>GIPHY has a server error (%1).</source>
        <translation>GIPHY meldet einen Serverfehler (%1).</translation>
    </message>
    <message>
        <source>GIPHY refused the search (%1).</source>
        <translation>GIPHY hat die Suche abgelehnt (%1).</translation>
    </message>
    <message>
        <source>GIPHY cannot be reached.</source>
        <translation>GIPHY ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>GIPHY did not answer for ten seconds.</source>
        <translation>GIPHY hat zehn Sekunden lang nicht geantwortet.</translation>
    </message>
    <message>
        <source>GIPHY is out of order. Try again later.</source>
        <translation>GIPHY ist gerade gestört. Versuch es später noch einmal.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply could not be understood.</source>
        <translation>Die Antwort von GIPHY war unverständlich.</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Press Space or click to go on.</source>
        <translation>Weiter mit der Leertaste oder einem Klick.</translation>
    </message>
    <message>
        <source>No match. Press a card to go on.</source>
        <translation>Kein Treffer. Drück eine Karte, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Not a pair. Try again.</source>
        <translation>Kein Paar. Versuch es noch mal.</translation>
    </message>
    <message>
        <source>No match. Have another try.</source>
        <translation>Kein Paar. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>A match!</source>
        <translation>Treffer!</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Kein Treffer.</translation>
    </message>
    <message>
        <source>These are different. That is all right.</source>
        <translation>Die sind verschieden. Das macht nichts.</translation>
    </message>
    <message>
        <source>Well done, they match!</source>
        <translation>Gut gemacht, sie passen zusammen!</translation>
    </message>
    <message>
        <source>Well done! You found: %1</source>
        <translation>Gut gemacht! Gefunden: %1</translation>
    </message>
    <message>
        <source>Try a card that you have not turned yet.</source>
        <translation>Versuch eine Karte, die noch nicht offen war.</translation>
    </message>
    <message>
        <source>Pick any card.</source>
        <translation>Wähle eine Karte.</translation>
    </message>
    <message>
        <source>Now look for the one that matches.</source>
        <translation>Such jetzt die passende.</translation>
    </message>
    <message>
        <source>Pick another card.</source>
        <translation>Wähle noch eine Karte.</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n card(s) at a time, and find those that match.</source>
        <translation>
            <numerusform>Deck immer %n Karte auf und finde die passenden.</numerusform>
            <numerusform>Deck immer %n Karten auf und finde die passenden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card, and then its partner.</source>
        <translation>Wähle eine Karte und dann ihr Gegenstück.</translation>
    </message>
    <message>
        <source>Pick the cards that match.</source>
        <translation>Wähle die Karten, die zusammenpassen.</translation>
    </message>
    <message>
        <source>Try the card with the arrow.</source>
        <translation>Versuch die Karte mit dem Pfeil.</translation>
    </message>
    <message>
        <source>%1 is away, so the computer plays.</source>
        <translation>%1 ist nicht da, also spielt der Computer.</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Lists, spreadsheets and decks (%1)</source>
        <translation>Listen, Tabellen und Kartensätze (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable picture(s).</source>
        <translation>
            <numerusform>%n brauchbares Bild gefunden.</numerusform>
            <numerusform>%n brauchbare Bilder gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable row(s).</source>
        <translation>
            <numerusform>%n brauchbare Zeile gefunden.</numerusform>
            <numerusform>%n brauchbare Zeilen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck needs at least two.</source>
        <translation>Ein Kartensatz braucht mindestens zwei.</translation>
    </message>
    <message>
        <source>Decks from the library (deck.json)</source>
        <translation>Kartensätze aus der Sammlung (deck.json)</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</source>
        <translation>Bilder (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</translation>
    </message>
    <message>
        <source>Word lists (*.csv *.tsv *.txt *.md)</source>
        <translation>Wortlisten (*.csv *.tsv *.txt *.md)</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>Der Kartensatz lässt sich nicht speichern: %1.</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts, so this one has none.</source>
        <translation>Ein Kartensatz kann höchstens 500 Teile haben, darum hat dieser keine.</translation>
    </message>
    <message>
        <source>Spreadsheets, documents and decks (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</source>
        <translation>Tabellen, Dokumente und Kartensätze (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation, as in the name of its file.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>Memory Game</source>
        <translation>Memospiel</translation>
    </message>
</context>
<context>
    <name>LineNotes</name>
    <message>
        <source>This holds for %1 lines: %2</source>
        <translation>Das gilt für %1 Zeilen: %2</translation>
    </message>
</context>
<context>
    <name>OnAJourney</name>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>There is a new photo in your album.</source>
        <translation>In deinem Album ist ein neues Foto.</translation>
    </message>
    <message>
        <source>For your album: %1</source>
        <translation>Für dein Album: %1</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>The archive holds more than 50,000 files.</source>
        <translation>Das Archiv enthält mehr als 50.000 Dateien.</translation>
    </message>
    <message>
        <source>The archive is encrypted. Save it again without a password.</source>
        <translation>Das Archiv ist verschlüsselt. Speichere es noch einmal ohne Passwort.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than 1 GB.</source>
        <translation>Das Archiv ist entpackt größer als 1 GB.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The file is damaged: its part “%1” cannot be read (%2).</source>
        <translation>Die Datei ist beschädigt: Ihr Teil „%1“ lässt sich nicht lesen (%2).</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>er fehlt</translation>
    </message>
    <message>
        <source>it is larger than it says</source>
        <translation>er ist größer als angegeben</translation>
    </message>
    <message>
        <source>The file is too large: its part “%1” unpacks to more than 128 MB.</source>
        <translation>Die Datei ist zu groß: Ihr Teil „%1“ ist entpackt größer als 128 MB.</translation>
    </message>
    <message>
        <source>it is not in the package</source>
        <translation>die Datei ist nicht im Paket</translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>die Datei ist größer als %1 MB</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>%1 wurde übersprungen: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>%1 wurde übernommen, mit einer Warnung: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n more picture(s) or sound(s) had such problems.</source>
        <translation>
            <numerusform>Solche Probleme gab es bei %n weiteren Bild- oder Tondatei.</numerusform>
            <numerusform>Solche Probleme gab es bei %n weiteren Bild- oder Tondateien.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Words to work on</source>
        <translation>Noch zu üben</translation>
    </message>
    <message>
        <source>For your teacher</source>
        <translation>Für deine Lehrkraft</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Schreib zuerst deinen Namen.</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Dein Ergebnis</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher.</source>
        <translation>Kopiert. Füge es in eine Nachricht an deine Lehrkraft ein.</translation>
    </message>
    <message>
        <source>Copy all of this text into a message to your teacher.</source>
        <translation>Kopiere diesen ganzen Text in eine Nachricht an deine Lehrkraft.</translation>
    </message>
    <message>
        <source>This browser will not remember your practice once the page is closed.</source>
        <translation>Dieser Browser vergisst, was du geübt hast, sobald die Seite geschlossen wird.</translation>
    </message>
    <message>
        <source>Your last result</source>
        <translation>Dein letztes Ergebnis</translation>
    </message>
    <message>
        <source>Arrow keys move, and Space turns a card. Choose a game lists the other keys.</source>
        <translation>Mit den Pfeiltasten bewegst du dich, die Leertaste deckt eine Karte auf. Die anderen Tasten stehen in der Spielauswahl.</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Spiel mit</translation>
    </message>
    <message>
        <source>The code on the big screen</source>
        <translation>Der Code auf dem großen Bildschirm</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>Dein Vorname</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Dein Bild</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Warte, bis die Spielleitung dich hereinlässt.</translation>
    </message>
    <message>
        <source>You are in, %1!</source>
        <translation>Du bist dabei, %1!</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <translation>Die Spielleitung startet das Spiel.</translation>
    </message>
    <message>
        <source>The host has taken you out of the room.</source>
        <translation>Die Spielleitung hat dich aus dem Raum genommen.</translation>
    </message>
    <message>
        <source>You are playing in another window now.</source>
        <translation>Du spielst jetzt in einem anderen Fenster.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>The room has closed. Thank you for playing!</source>
        <translation>Der Raum ist geschlossen. Danke fürs Mitspielen!</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Keine Verbindung. Neuer Versuch…</translation>
    </message>
    <message>
        <source>Connected again.</source>
        <translation>Wieder verbunden.</translation>
    </message>
    <message>
        <source>Arrow keys move, Space turns a card, and S repeats the last move.</source>
        <translation>Die Pfeiltasten bewegen, die Leertaste dreht eine Karte um, und S wiederholt den letzten Zug.</translation>
    </message>
    <message>
        <source>That game is over.</source>
        <translation>Dieses Spiel ist vorbei.</translation>
    </message>
</context>
<context>
    <name>PlayerMark</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>GIPHY needs the game&apos;s giphy plugin and Qt Network. Install Qt Network (on Debian, libqt6network6), and the game again.</source>
        <translation>GIPHY braucht das giphy-Plugin des Spiels und Qt Network. Installiere Qt Network (unter Debian libqt6network6) und dann das Spiel noch einmal.</translation>
    </message>
    <message>
        <source>Spreadsheets and packed decks need the game&apos;s zip plugin and libzip. Install libzip (on Debian, libzip4), and the game again. A list can be saved as CSV UTF-8 instead.</source>
        <translation>Tabellen und gepackte Kartensätze brauchen das zip-Plugin des Spiels und libzip. Installiere libzip (unter Debian libzip4) und dann das Spiel noch einmal. Eine Liste kannst du stattdessen als CSV UTF-8 speichern.</translation>
    </message>
    <message>
        <source>Anki decks need the game&apos;s anki plugin, zstd and Qt SQL. Install those (on Debian, libzstd1 and libqt6sql6-sqlite), and the game again.</source>
        <translation>Kartensätze aus Anki brauchen das anki-Plugin des Spiels, zstd und Qt SQL. Installiere diese (unter Debian libzstd1 und libqt6sql6-sqlite) und dann das Spiel noch einmal.</translation>
    </message>
    <message>
        <source>HEIC and AVIF pictures need the game&apos;s heif plugin and libheif (on Debian, libheif1); or export it as JPEG</source>
        <translation>HEIC- und AVIF-Bilder brauchen das heif-Plugin des Spiels und libheif (unter Debian libheif1); oder exportiere das Bild als JPEG</translation>
    </message>
    <message>
        <source>Sound needs the game&apos;s audio plugin and Qt Multimedia. Install that (on Debian, libqt6multimedia6), and the game again.</source>
        <translation>Der Ton braucht das audio-Plugin des Spiels und Qt Multimedia. Installiere es (unter Debian libqt6multimedia6) und dann das Spiel noch einmal.</translation>
    </message>
    <message>
        <source>Saying the cards needs the game&apos;s speech plugin and Qt TextToSpeech. Install that (on Debian, qt6-speech-speechd-plugin), and the game again.</source>
        <translation>Das Ansagen der Karten braucht das speech-Plugin des Spiels und Qt TextToSpeech. Installiere es (unter Debian qt6-speech-speechd-plugin) und dann das Spiel noch einmal.</translation>
    </message>
    <message>
        <source>This needs the game&apos;s %1 plugin, which is missing or has been blocked. Install Memory Game again, or unpack all of its zip file.</source>
        <translation>Dafür braucht das Spiel sein %1-Plugin, das fehlt oder blockiert wurde. Installiere das Spiel noch einmal oder entpacke seine Zip-Datei ganz.</translation>
    </message>
    <message>
        <source>A room needs the game&apos;s room plugin, Qt Network and qrcodegen. Install those (on Debian, libqt6network6 and libqrcodegencpp1), and the game again.</source>
        <translation>Ein Raum braucht das room-Plugin des Spiels, Qt Network und qrcodegen. Installiere diese (unter Debian libqt6network6 und libqrcodegencpp1) und das Spiel noch einmal.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>A lesson of %n word(s) from %1.</source>
        <translation>
            <numerusform>Eine Lektion mit %n Wort aus „%1“.</numerusform>
            <numerusform>Eine Lektion mit %n Wörtern aus „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To work on: %1 and %n more.</source>
        <translation>
            <numerusform>Noch zu üben: %1 und %n weiteres Wort.</numerusform>
            <numerusform>Noch zu üben: %1 und %n weitere Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>To work on: %1.</source>
        <translation>Noch zu üben: %1.</translation>
    </message>
    <message>
        <source>“%1” was a last pair, so it will come again.</source>
        <translation>„%1“ blieb als letztes Paar übrig und kommt darum noch einmal.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) practised.</source>
        <translation>
            <numerusform>%n Wort geübt.</numerusform>
            <numerusform>%n Wörter geübt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one miss!</source>
        <translation>Kein einziger Fehlversuch!</translation>
    </message>
    <message>
        <source>You can practise anyway.</source>
        <translation>Du kannst trotzdem üben.</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Screen reader</source>
        <translation>Screenreader</translation>
    </message>
    <message>
        <source>Speech is brief, and a preview waits for you. Type b3 to go to B3.</source>
        <translation>Die Ansagen sind kurz, und die Vorschau wartet auf dich. Tippe b3, um zu B3 zu springen.</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Großschrift</translation>
    </message>
    <message>
        <source>The open cards are shown large beside the board.</source>
        <translation>Die offenen Karten erscheinen groß neben dem Spielfeld.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Zitterschutz</translation>
    </message>
    <message>
        <source>For a shaky hand. A stray second press or a slip does no harm.</source>
        <translation>Für eine unruhige Hand. Doppelt drücken oder abrutschen macht nichts.</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Ein Taster</translation>
    </message>
    <message>
        <source>A frame moves over the rows and then the cards. The switch chooses.</source>
        <translation>Ein Rahmen wandert über die Reihen und dann über die Karten. Der Taster wählt aus.</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Zwei Taster</translation>
    </message>
    <message>
        <source>One switch moves the frame, and the other chooses.</source>
        <translation>Ein Taster bewegt den Rahmen, der andere wählt aus.</translation>
    </message>
    <message>
        <source>Eyes or head</source>
        <translation>Augen oder Kopf</translation>
    </message>
    <message>
        <source>Resting the pointer on a card or a button presses it.</source>
        <translation>Verweilt der Zeiger auf einer Karte oder einem Knopf, zählt das als Klick.</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Plenty of time, no counters, kind words, and a hint when it is needed.</source>
        <translation>Viel Zeit, keine Zähler, freundliche Worte und bei Bedarf ein Tipp.</translation>
    </message>
</context>
<context>
    <name>RoomTiles</name>
    <message>
        <source>One board</source>
        <translation>Ein Spielfeld</translation>
    </message>
    <message>
        <source>Up to eight take turns, and this screen shows the game.</source>
        <translation>Bis zu acht wechseln sich ab, und dieser Bildschirm zeigt das Spiel.</translation>
    </message>
    <message>
        <source>A board each</source>
        <translation>Jeder ein Spielfeld</translation>
    </message>
    <message>
        <source>Everyone plays at once.</source>
        <translation>Alle spielen gleichzeitig.</translation>
    </message>
    <message>
        <source>A lesson each</source>
        <translation>Jeder eine Lektion</translation>
    </message>
    <message>
        <source>Everyone practises at once, and you see which words they miss.</source>
        <translation>Alle üben gleichzeitig, und du siehst, welche Wörter sie verfehlen.</translation>
    </message>
    <message>
        <source>The hardest words</source>
        <translation>Die schwersten Wörter</translation>
    </message>
    <message>
        <source>Choose cards</source>
        <translation>Karten wählen</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>Spiel: %1</translation>
    </message>
    <message>
        <source>Who plays at this computer</source>
        <translation>Wer an diesem Computer spielt</translation>
    </message>
    <message>
        <source>Let %1 in</source>
        <translation>%1 hereinlassen</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Abweisen</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>An der Tür</translation>
    </message>
    <message>
        <source>On devices: %1</source>
        <translation>An Geräten: %1</translation>
    </message>
    <message>
        <source>away</source>
        <translation>nicht da</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>%1 of %2 done.</source>
        <translation>%1 von %2 geschafft.</translation>
    </message>
    <message>
        <source>Give %1 their seat back</source>
        <translation>%1 den Platz zurückgeben</translation>
    </message>
</context>
<context>
    <name>RowMedia</name>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>%1 wurde übersprungen: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>%1 wurde übernommen, mit einer Warnung: %2.</translation>
    </message>
</context>
<context>
    <name>RowsReader</name>
    <message numerus="yes">
        <source>There is no column %1: the table has %n column(s).</source>
        <translation>
            <numerusform>Es gibt keine Spalte %1: Die Tabelle hat %n Spalte.</numerusform>
            <numerusform>Es gibt keine Spalte %1: Die Tabelle hat %n Spalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 has a quotation mark that is never closed. It was kept as text.</source>
        <translation>In Zeile %1 wird ein Anführungszeichen nie geschlossen. Es wurde als Text übernommen.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation that runs over several lines. It was read as one card.</source>
        <translation>In Zeile %1 beginnt ein Zitat über mehrere Zeilen. Es wurde als eine Karte gelesen.</translation>
    </message>
    <message>
        <source>Line %1 has more columns than most. The extra ones were skipped.</source>
        <translation>Zeile %1 hat mehr Spalten als die meisten. Die zusätzlichen wurden übersprungen.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a side has more than 200 characters.</source>
        <translation>Zeile %1 wurde übersprungen: Eine Seite hat mehr als 200 Zeichen.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: one side is missing.</source>
        <translation>Zeile %1 wurde übersprungen: Eine Seite fehlt.</translation>
    </message>
    <message>
        <source>There are more than 20,000 rows.</source>
        <translation>Das sind mehr als 20.000 Zeilen.</translation>
    </message>
    <message>
        <source>Every row starts with a bullet or its number, which was dropped.</source>
        <translation>Jede Zeile beginnt mit einem Aufzählungszeichen oder ihrer Nummer. Das wurde weggelassen.</translation>
    </message>
    <message>
        <source>Line %1 names a file that is not in or below the list&apos;s folder.</source>
        <translation>Zeile %1 nennt eine Datei, die nicht im Ordner der Liste oder darunter liegt.</translation>
    </message>
</context>
<context>
    <name>RowsShape</name>
    <message>
        <source>Line %1 was skipped as a header.</source>
        <translation>Zeile %1 wurde als Kopfzeile übersprungen.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title.</source>
        <translation>Zeile %1 wurde als Titel übersprungen.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was skipped as a title.</source>
        <translation>Zeile %1 hat nur eine Seite und wurde als Titel übersprungen.</translation>
    </message>
    <message>
        <source>There are more than two columns. The cards were taken from column %1 and column %2.</source>
        <translation>Es gibt mehr als zwei Spalten. Die Karten stammen aus Spalte %1 und Spalte %2.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was taken for a heading.</source>
        <translation>Zeile %1 hat nur eine Seite und gilt als Überschrift.</translation>
    </message>
    <message>
        <source>Line %1 may be a header or a title, but was taken for a card.</source>
        <translation>Zeile %1 ist vielleicht eine Kopfzeile oder ein Titel, gilt aber als Karte.</translation>
    </message>
    <message>
        <source>Line %1 repeats the header, and was skipped.</source>
        <translation>Zeile %1 wiederholt die Kopfzeile und wurde übersprungen.</translation>
    </message>
    <message>
        <source>Column %1 was taken to name the deck&apos;s parts.</source>
        <translation>Spalte %1 gilt als Name der Teile des Kartensatzes.</translation>
    </message>
    <message>
        <source>A row that you left out has changed or gone. Check that it is not a card now.</source>
        <translation>Eine Zeile, die du ausgelassen hast, ist geändert oder fehlt. Prüfe, dass sie jetzt keine Karte ist.</translation>
    </message>
    <message>
        <source>Anki&apos;s cards show more fields, which were left out: %1.</source>
        <translation>Ankis Karten zeigen weitere Felder, die ausgelassen wurden: %1.</translation>
    </message>
</context>
<context>
    <name>Separator</name>
    <message>
        <source>tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>comma with no space after it</source>
        <translation>Komma ohne Leerzeichen danach</translation>
    </message>
    <message>
        <source>equals sign</source>
        <translation>Gleichheitszeichen</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>Gedankenstrich</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>senkrechter Strich</translation>
    </message>
    <message>
        <source>colon with a space after it</source>
        <translation>Doppelpunkt mit Leerzeichen danach</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>Doppelpunkt</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>line break: sides on alternate lines</source>
        <translation>Zeilenumbruch: Seiten in abwechselnden Zeilen</translation>
    </message>
    <message>
        <source>none: one column</source>
        <translation>keines: eine Spalte</translation>
    </message>
    <message>
        <source>text “%1”</source>
        <translation>Text „%1“</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>The computer&apos;s own</source>
        <translation>Wie der Computer</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>As long as the mode says</source>
        <translation>Je nach Modus</translation>
    </message>
    <message>
        <source>For a set time</source>
        <translation>Eine feste Zeit lang</translation>
    </message>
    <message>
        <source>Until the next press</source>
        <translation>Bis zum nächsten Drücken</translation>
    </message>
    <message>
        <source>A &amp;miss stays up:</source>
        <translation>&amp;Fehlversuch bleibt offen:</translation>
    </message>
    <message>
        <source>Time in &amp;seconds:</source>
        <translation>&amp;Zeit in Sekunden:</translation>
    </message>
    <message>
        <source>&amp;Untimed preview</source>
        <translation>&amp;Vorschau ohne Zeitlimit</translation>
    </message>
    <message>
        <source>The cards show until you press Ready.</source>
        <translation>Die Karten bleiben offen, bis du „Bereit“ drückst.</translation>
    </message>
    <message>
        <source>Matched cards go &amp;blank</source>
        <translation>&amp;Gefundene Karten werden leer</translation>
    </message>
    <message>
        <source>They keep their place on the board.</source>
        <translation>Sie behalten ihren Platz auf dem Spielfeld.</translation>
    </message>
    <message>
        <source>&amp;Just play</source>
        <translation>&amp;Einfach spielen</translation>
    </message>
    <message>
        <source>No counters, score or verdict, in any mode.</source>
        <translation>Keine Zähler, Punkte oder Bewertung, in keinem Modus.</translation>
    </message>
    <message>
        <source>&amp;Celebrate a win</source>
        <translation>Sieg fe&amp;iern</translation>
    </message>
    <message>
        <source>Confetti, for two seconds.</source>
        <translation>Zwei Sekunden Konfetti.</translation>
    </message>
    <message>
        <source>The computer plays &amp;quickly</source>
        <translation>Der &amp;Computer spielt schnell</translation>
    </message>
    <message>
        <source>It does not wait for a screen reader to finish.</source>
        <translation>Er wartet nicht, bis ein Screenreader fertig ist.</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Lautstärke:</translation>
    </message>
    <message>
        <source>&amp;Hear where a card is</source>
        <translation>&amp;Hören, wo eine Karte liegt</translation>
    </message>
    <message>
        <source>A higher note for a higher row, and left or right for the column.</source>
        <translation>Je höher die Reihe, desto höher der Ton. Die Spalte hörst du links oder rechts.</translation>
    </message>
    <message>
        <source>S&amp;witch:</source>
        <translation>&amp;Taster:</translation>
    </message>
    <message>
        <source>Switch that c&amp;hooses:</source>
        <translation>Taster zum &amp;Auswählen:</translation>
    </message>
    <message>
        <source>Seconds for a s&amp;tep:</source>
        <translation>Sekunden pro &amp;Schritt:</translation>
    </message>
    <message>
        <source>Seconds of &amp;rest that press:</source>
        <translation>Ver&amp;weilen bis zum Klick, in Sekunden:</translation>
    </message>
    <message>
        <source>Seconds to &amp;ignore a second press:</source>
        <translation>Zweites Drücken &amp;ignorieren, in Sekunden:</translation>
    </message>
    <message>
        <source>Seconds to h&amp;old a press:</source>
        <translation>Gedrückt &amp;halten, in Sekunden:</translation>
    </message>
    <message>
        <source>A click counts where it &amp;began</source>
        <translation>Ein Klick zählt, wo er &amp;begonnen hat</translation>
    </message>
    <message>
        <source>&amp;Large text and buttons</source>
        <translation>&amp;Große Schrift und Knöpfe</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>ihre Datei gehört zu einer neueren Version</translation>
    </message>
    <message>
        <source>Cards and time</source>
        <translation>Karten und Zeit</translation>
    </message>
    <message>
        <source>Scores and wins</source>
        <translation>Punkte und Siege</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Single-letter &amp;keys</source>
        <translation>Ei&amp;nzelne Buchstaben als Befehle</translation>
    </message>
    <message>
        <source>A letter alone is a command, such as P for Pause.</source>
        <translation>Ein Buchstabe allein ist ein Befehl, etwa P für Pause.</translation>
    </message>
</context>
<context>
    <name>TableDescription</name>
    <message>
        <source>Row %1</source>
        <translation>Reihe %1</translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>Die Karten sind abgedeckt.</translation>
    </message>
    <message>
        <source>No cards are left.</source>
        <translation>Es sind keine Karten mehr übrig.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n Karte übrig</numerusform>
            <numerusform>%n Karten übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody else is playing.</source>
        <translation>Sonst spielt niemand mit.</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 hat gespielt</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>Treffer.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Kein Treffer.</translation>
    </message>
    <message>
        <source>Nobody else has played yet.</source>
        <translation>Sonst hat noch niemand gespielt.</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Es spielen: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n row(s) of %2</source>
        <translation>
            <numerusform>%1 in %n Reihe zu %2</numerusform>
            <numerusform>%1 in %n Reihen zu je %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Targets</name>
    <message>
        <source>Row %1</source>
        <translation>Reihe %1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is no room to work in: %1.</source>
        <translation>Es gibt keinen Platz zum Arbeiten: %1.</translation>
    </message>
    <message>
        <source>The deck has gone, or cannot be read.</source>
        <translation>Der Kartensatz fehlt oder lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>It is from a newer version.</source>
        <translation>Die Datei stammt aus einer neueren Version.</translation>
    </message>
    <message>
        <source>%1 cannot be used, and was left as it is. %2</source>
        <translation>%1 lässt sich nicht verwenden und bleibt unverändert. %2</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>Das Speichern wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Another window has changed this deck. Both are kept: yours is “%1”.</source>
        <translation>Ein anderes Fenster hat diesen Kartensatz geändert. Beide bleiben erhalten: Deiner heißt „%1“.</translation>
    </message>
    <message>
        <source>Another window has deleted this deck. Yours is kept as “%1”.</source>
        <translation>Ein anderes Fenster hat diesen Kartensatz gelöscht. Deiner bleibt als „%1“ erhalten.</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>Der Kartensatz lässt sich nicht speichern: %1.</translation>
    </message>
    <message>
        <source>The deck has changed since. Restore has its earlier versions.</source>
        <translation>Der Kartensatz wurde inzwischen geändert. Seine früheren Fassungen findest du unter „Wiederherstellen“.</translation>
    </message>
    <message>
        <source>The deck cannot be restored. %1</source>
        <translation>Der Kartensatz lässt sich nicht wiederherstellen. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n hinzugefügt</numerusform>
            <numerusform>%n hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corrected</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n korrigiert</numerusform>
            <numerusform>%n korrigiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swapped</source>
        <comment>cards&apos; sides</comment>
        <translation>
            <numerusform>%n mit getauschten Seiten</numerusform>
            <numerusform>%n mit getauschten Seiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n entfernt</numerusform>
            <numerusform>%n entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kept as you had it</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n so gelassen, wie du sie hattest</numerusform>
            <numerusform>%n so gelassen, wie du sie hattest</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>die Datei ist größer als %1 MB</translation>
    </message>
    <message>
        <source>the file cannot be opened (%1)</source>
        <translation>die Datei lässt sich nicht öffnen (%1)</translation>
    </message>
    <message>
        <source>The pictures cannot be saved: Qt&apos;s JPEG plugin is missing.</source>
        <translation>Die Bilder lassen sich nicht speichern: Das JPEG-Plugin von Qt fehlt.</translation>
    </message>
    <message>
        <source>it is not a WAV, MP3, Ogg, FLAC or M4A sound</source>
        <translation>es ist kein Ton im Format WAV, MP3, Ogg, FLAC oder M4A</translation>
    </message>
    <message>
        <source>The pictures and sounds cannot be saved: %1.</source>
        <translation>Die Bilder und Töne lassen sich nicht speichern: %1.</translation>
    </message>
    <message>
        <source>Sharing was cancelled.</source>
        <translation>Das Teilen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The deck cannot be shared because of “%1”. %2</source>
        <translation>Der Kartensatz lässt sich wegen „%1“ nicht teilen. %2</translation>
    </message>
    <message>
        <source>The deck is too large to share: a file may hold 1 GB, in 50,000 parts.</source>
        <translation>Der Kartensatz ist zum Teilen zu groß: Eine Datei fasst höchstens 1 GB in 50.000 Teilen.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Its picture has gone, or cannot be read.</source>
        <translation>Das Bild fehlt oder lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The sound of “%1” was left out. %2</source>
        <translation>Der Ton von „%1“ wurde weggelassen. %2</translation>
    </message>
    <message>
        <source>A card&apos;s sound has gone.</source>
        <translation>Der Ton einer Karte fehlt.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or of a kind that the game cannot play. Save it as MP3 or WAV.</source>
        <translation>Ein Ton vom Typ %1 ist beschädigt oder von einer Art, die das Spiel nicht abspielen kann. Speichere ihn als MP3 oder WAV.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or needs a codec (on Debian, gstreamer1.0-plugins-good and gstreamer1.0-libav).</source>
        <translation>Ein Ton vom Typ %1 ist beschädigt oder braucht einen Codec (unter Debian gstreamer1.0-plugins-good und gstreamer1.0-libav).</translation>
    </message>
    <message>
        <source>Card %1 needs a text of 1 to 200 characters on each side, or a picture or a sound with a name.</source>
        <translation>Karte %1 braucht auf jeder Seite einen Text mit 1 bis 200 Zeichen oder ein Bild oder einen Ton mit Namen.</translation>
    </message>
    <message>
        <source>The deck needs a name.</source>
        <translation>Der Kartensatz braucht einen Namen.</translation>
    </message>
    <message>
        <source>A deck needs at least two cards.</source>
        <translation>Ein Kartensatz braucht mindestens zwei Karten.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>Ein Kartensatz kann höchstens 20.000 Karten haben.</translation>
    </message>
    <message>
        <source>This file is older than “%1”, which stays as it is.</source>
        <translation>Diese Datei ist älter als „%1“. Der Kartensatz bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>This file was shared from “%1”, which stays as it is.</source>
        <translation>Diese Datei stammt aus „%1“. Der Kartensatz bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Update of “%1”: %2.</source>
        <translation>Aktualisierung von „%1“: %2.</translation>
    </message>
    <message>
        <source>“%1” has these cards already.</source>
        <translation>„%1“ hat diese Karten schon.</translation>
    </message>
    <message>
        <source>Pasted words</source>
        <translation>Eingefügte Wörter</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Meine Karten</translation>
    </message>
    <message>
        <source>%1 is not a regular file or a folder.</source>
        <translation>%1 ist weder eine normale Datei noch ein Ordner.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: one side is missing.</source>
        <translation>Karte %1 wurde übersprungen: Eine Seite fehlt.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: a side has more than 200 characters.</source>
        <translation>Karte %1 wurde übersprungen: Eine Seite hat mehr als 200 Zeichen.</translation>
    </message>
    <message>
        <source>This deck cannot be used. %1</source>
        <translation>Dieser Kartensatz lässt sich nicht verwenden. %1</translation>
    </message>
    <message>
        <source>This H5P file is not a Memory Game, but “%1”.</source>
        <translation>Diese H5P-Datei ist kein Memospiel, sondern „%1“.</translation>
    </message>
    <message>
        <source>This archive has a game.xml, but is not a game of Sugar Memorize.</source>
        <translation>Dieses Archiv enthält eine game.xml, ist aber kein Spiel aus Sugar Memorize.</translation>
    </message>
    <message>
        <source>The file names the separator “%1”, which is not known.</source>
        <translation>Die Datei nennt das unbekannte Trennzeichen „%1“.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a comment.</source>
        <translation>Zeile %1 wurde als Kommentar übersprungen.</translation>
    </message>
    <message>
        <source>The spreadsheet is encrypted. Save it again without a password.</source>
        <translation>Die Tabelle ist verschlüsselt. Speichere sie noch einmal ohne Passwort.</translation>
    </message>
    <message>
        <source>This is a document, and not a spreadsheet. Copy its table, and paste that into the game.</source>
        <translation>Das ist ein Textdokument und keine Tabellendatei. Kopiere die Tabelle daraus und füge sie ins Spiel ein.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>%1 lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is damaged or cut off: it cannot be opened as a zip archive (%1).</source>
        <translation>Die Datei ist beschädigt oder unvollständig: Sie lässt sich nicht als Zip-Archiv öffnen (%1).</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 entries.</source>
        <translation>Der Kartensatz hat mehr als 20.000 Einträge.</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>%1 wurde übersprungen: %2.</translation>
    </message>
    <message>
        <source>There are more than 2,000 pictures. Choose fewer.</source>
        <translation>Das sind mehr als 2.000 Bilder. Wähle weniger aus.</translation>
    </message>
    <message>
        <source>it is the same as %1</source>
        <translation>es ist dasselbe wie %1</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>%1 wurde übernommen, mit einer Warnung: %2.</translation>
    </message>
    <message>
        <source>it is not a picture</source>
        <translation>es ist kein Bild</translation>
    </message>
    <message>
        <source>Two separators fit the rows. Chosen: %1. The other: %2.</source>
        <translation>Zwei Trennzeichen passen zu den Zeilen. Gewählt: %1. Das andere: %2.</translation>
    </message>
    <message>
        <source>No separator splits most of the rows, so each row is a pair of identical cards.</source>
        <translation>Kein Trennzeichen teilt die meisten Zeilen, darum wird jede Zeile zu einem Paar gleicher Karten.</translation>
    </message>
    <message>
        <source>The separator that was given splits no row: %1.</source>
        <translation>Das angegebene Trennzeichen teilt keine Zeile: %1.</translation>
    </message>
    <message>
        <source>This is not plain text: line %1 has a control character. Save the list as CSV UTF-8 and open that.</source>
        <translation>Das ist kein reiner Text: Zeile %1 enthält ein Steuerzeichen. Speichere die Liste als CSV UTF-8 und öffne diese Datei.</translation>
    </message>
    <message numerus="yes">
        <source>%n control character(s) had to be dropped, from line %1 on.</source>
        <translation>
            <numerusform>%n Steuerzeichen musste weggelassen werden, in Zeile %1.</numerusform>
            <numerusform>%n Steuerzeichen mussten weggelassen werden, ab Zeile %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 is hidden, and was left out.</source>
        <translation>Spalte %1 ist ausgeblendet und wurde weggelassen.</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) were left out.</source>
        <translation>
            <numerusform>%n ausgeblendete Zeile wurde weggelassen.</numerusform>
            <numerusform>%n ausgeblendete Zeilen wurden weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet “%1” is hidden, and was left out.</source>
        <translation>Das Blatt „%1“ ist ausgeblendet und wurde weggelassen.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has: %2.</source>
        <translation>Das Blatt „%1“ wurde gelesen. Die Arbeitsmappe hat: %2.</translation>
    </message>
    <message>
        <source>The workbook has no sheet with cards.</source>
        <translation>Die Arbeitsmappe hat kein Blatt mit Karten.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The workbook has: %2.</source>
        <translation>Es gibt kein Blatt „%1“. Die Arbeitsmappe hat: %2.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>die Datei ist unvollständig</translation>
    </message>
    <message>
        <source>it is damaged, or not a JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC or AVIF picture</source>
        <translation>es ist beschädigt oder kein Bild im Format JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC oder AVIF</translation>
    </message>
    <message>
        <source>it has more than %1 megapixels</source>
        <translation>es hat mehr als %1 Megapixel</translation>
    </message>
    <message>
        <source>HEIC or AVIF data in it is damaged, or this libheif has no decoder for it</source>
        <translation>die HEIC- oder AVIF-Daten sind beschädigt, oder diese libheif hat keinen Decoder dafür</translation>
    </message>
    <message>
        <source>it uses %1, which cannot be drawn; export it as PNG</source>
        <translation>es verwendet %1, was sich nicht zeichnen lässt; exportiere es als PNG</translation>
    </message>
    <message>
        <source>it is in CMYK, so its colours may be off; export it as RGB</source>
        <translation>es ist in CMYK, darum stimmen die Farben vielleicht nicht; exportiere es als RGB</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>das Bild ist beschädigt</translation>
    </message>
    <message>
        <source>You already knew where %1 was. A new card would have shown you more.</source>
        <translation>Du wusstest schon, wo die Karte „%1“ liegt. Eine neue Karte hätte dir mehr gezeigt.</translation>
    </message>
    <message>
        <source>Its partner, %1, was on show at %2.</source>
        <translation>Das Gegenstück „%1“ war hier zu sehen: %2.</translation>
    </message>
    <message>
        <source>You had seen its partner, %1, at %2, on move %3.</source>
        <translation>Das Gegenstück „%1“ hattest du in Zug %3 gesehen: %2.</translation>
    </message>
    <message>
        <source>A lucky find!</source>
        <translation>Ein Glückstreffer!</translation>
    </message>
    <message>
        <source>Well remembered!</source>
        <translation>Gut gemerkt!</translation>
    </message>
    <message>
        <source>You could not have known.</source>
        <translation>Das konntest du nicht wissen.</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>Treffer.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Kein Treffer.</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) like this to see whether you are getting better.</source>
        <translation>
            <numerusform>Spiel noch %n solches Spiel zu Ende, dann siehst du, ob du besser wirst.</numerusform>
            <numerusform>Spiel noch %n solche Spiele zu Ende, dann siehst du, ob du besser wirst.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are getting better: you forget fewer cards than you did at first.</source>
        <translation>Du wirst besser: Du vergisst weniger Karten als am Anfang.</translation>
    </message>
    <message>
        <source>Not lately: you have been forgetting more cards than you did at first.</source>
        <translation>In letzter Zeit vergisst du mehr Karten als am Anfang.</translation>
    </message>
    <message>
        <source>You are as good as ever: you hardly forget a card.</source>
        <translation>Du bist so gut wie eh und je: Du vergisst kaum eine Karte.</translation>
    </message>
    <message>
        <source>You are holding steady: you remember about as much as you did at first.</source>
        <translation>Du hältst deinen Stand: Du merkst dir etwa so viel wie am Anfang.</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1: Lösungen</translation>
    </message>
    <message>
        <source>%1: credits</source>
        <translation>%1: Quellen</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>es wurde abgebrochen</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>es ist keine normale Datei</translation>
    </message>
    <message>
        <source>This deck&apos;s cards have two different faces, so it is played in pairs.</source>
        <translation>Die Karten dieses Kartensatzes haben zwei verschiedene Seiten, darum wird mit Paaren gespielt.</translation>
    </message>
    <message>
        <source>The deck “%1” has fewer than two pairs that can be told apart.</source>
        <translation>Der Kartensatz „%1“ hat weniger als zwei Paare, die sich unterscheiden lassen.</translation>
    </message>
    <message>
        <source>Playing with emoji instead.</source>
        <translation>Stattdessen wird mit Emojis gespielt.</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Endgültig gelöscht.</translation>
    </message>
    <message>
        <source>It cannot be deleted: %1.</source>
        <translation>Löschen ist nicht möglich: %1.</translation>
    </message>
    <message>
        <source>“%1” is back among your decks.</source>
        <translation>„%1“ ist wieder bei deinen Kartensätzen.</translation>
    </message>
    <message>
        <source>Deleted deck, %1</source>
        <translation>Gelöschter Kartensatz, %1</translation>
    </message>
    <message>
        <source>Earlier version, %1</source>
        <translation>Frühere Version, %1</translation>
    </message>
    <message>
        <source>The scores cannot be restored: %1.</source>
        <translation>Die Ergebnisse lassen sich nicht wiederherstellen: %1.</translation>
    </message>
    <message>
        <source>The scores are back, with any that you have set since.</source>
        <translation>Die Ergebnisse sind wieder da, zusammen mit deinen neuen.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message numerus="yes">
        <source>Cleared, %n game(s)</source>
        <translation>
            <numerusform>Gelöscht, %n Spiel</numerusform>
            <numerusform>Gelöscht, %n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>%1 lässt sich nicht wiederherstellen: %2.</translation>
    </message>
    <message>
        <source>%1 is back, with their scores and settings.</source>
        <translation>%1 ist wieder da, mit allen Ergebnissen und Einstellungen.</translation>
    </message>
    <message>
        <source>Removed person, with any decks of their own</source>
        <translation>Entfernte Person, samt eigenen Kartensätzen</translation>
    </message>
    <message>
        <source>You remembered every card you saw!</source>
        <translation>Du hast dir jede Karte gemerkt, die du gesehen hast!</translation>
    </message>
    <message>
        <source>You remembered well, even with unlucky cards!</source>
        <translation>Du hast dir viel gemerkt, trotz Pech mit den Karten!</translation>
    </message>
    <message>
        <source>The cards were tricky, and you found them all!</source>
        <translation>Die Karten waren knifflig, und du hast alle gefunden!</translation>
    </message>
    <message>
        <source>You remembered nearly every card!</source>
        <translation>Du hast dir fast jede Karte gemerkt!</translation>
    </message>
    <message>
        <source>You found them all, with a little luck to help!</source>
        <translation>Du hast alle gefunden, mit ein bisschen Glück!</translation>
    </message>
    <message>
        <source>You kept going and found them all!</source>
        <translation>Du bist drangeblieben und hast alle gefunden!</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Par: %1</translation>
    </message>
    <message>
        <source>Slips: %1</source>
        <translation>Patzer: %1</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>Glück: %1</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Open cards set no record.</source>
        <translation>Offene Karten zählen nicht als Rekord.</translation>
    </message>
    <message>
        <source>A chosen deal sets no record.</source>
        <translation>Eine gewählte Mischung zählt nicht als Rekord.</translation>
    </message>
    <message>
        <source>Rank %1 of %2.</source>
        <translation>Platz %1 von %2.</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>Deine Punkte: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s).</source>
        <translation>
            <numerusform>In %n Zug gelöst.</numerusform>
            <numerusform>In %n Zügen gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Zeit: %1</translation>
    </message>
    <message>
        <source>You found them all. Well done!</source>
        <translation>Du hast alle gefunden. Gut gemacht!</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>Misses: %1</source>
        <translation>Fehlversuche: %1</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures change, so they cannot be practised. Try %1.</source>
        <translation>Die Bilder von GIPHY wechseln, darum kannst du sie nicht üben. Probier „%1“.</translation>
    </message>
    <message>
        <source>The chosen deck has gone, or cannot be read. Try %1.</source>
        <translation>Der gewählte Kartensatz fehlt oder lässt sich nicht lesen. Probier „%1“.</translation>
    </message>
    <message>
        <source>“%1” cannot be practised: that needs pictures, or pairs with two different sides. Try %2.</source>
        <translation>„%1“ kannst du nicht üben: Dafür braucht es Bilder oder Paare mit zwei verschiedenen Seiten. Probier „%2“.</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Wal</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fußball</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Sonnenblume</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Guitar</source>
        <translation>Gitarre</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>die Datei dieser Person gehört zu einer neueren Version</translation>
    </message>
    <message>
        <source>they have been restored</source>
        <translation>die Person wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>their folder cannot be removed</source>
        <translation>der Ordner dieser Person lässt sich nicht entfernen</translation>
    </message>
    <message>
        <source>Someone %1</source>
        <translation>Jemand %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>Ton wählen</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</source>
        <translation>Töne (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows in a spreadsheet first.</source>
        <translation>Es gibt nichts zum Einfügen. Kopiere zuerst ein paar Zeilen aus einer Tabelle.</translation>
    </message>
    <message>
        <source>These files make several decks. Export one at a time.</source>
        <translation>Diese Dateien ergeben mehrere Kartensätze. Exportiere sie einzeln.</translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation>Übrige Karten</translation>
    </message>
    <message>
        <source>The deck has no parts.</source>
        <translation>Der Kartensatz hat keine Teile.</translation>
    </message>
    <message>
        <source>There is no part “%1”. The deck has: %2.</source>
        <translation>Es gibt keinen Teil „%1“. Der Kartensatz hat: %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A deck and some of its parts: &quot;French: Unit 3&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts.</source>
        <translation>Ein Kartensatz kann höchstens 500 Teile haben.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>This document has no table. Copy its list, and paste that into the game.</source>
        <translation>Dieses Dokument hat keine Tabelle. Kopiere seine Liste und füge sie ins Spiel ein.</translation>
    </message>
    <message>
        <source>This file holds a web page in HTML. Copy its table and paste that into the game, or download the file again, after signing in if the site asks.</source>
        <translation>Diese Datei enthält eine Webseite in HTML. Kopiere ihre Tabelle und füge sie ins Spiel ein, oder lade die Datei noch einmal herunter, falls nötig nach dem Anmelden.</translation>
    </message>
    <message>
        <source>This is %1, and not a word list. Save the list as CSV UTF-8 and open that.</source>
        <translation>Das ist %1 und keine Wortliste. Speichere die Liste als CSV UTF-8 und öffne diese.</translation>
    </message>
    <message>
        <source>A list holds no pictures or sounds, so it has their names. A shared deck keeps them.</source>
        <translation>Eine Liste enthält keine Bilder oder Töne, nur ihre Namen. Ein geteilter Kartensatz behält sie.</translation>
    </message>
    <message>
        <source>This file is encrypted with a password, or is in an old Office format such as .xls or .doc. Save it as .xlsx or .docx without a password, or as CSV UTF-8.</source>
        <translation>Diese Datei ist mit einem Passwort verschlüsselt oder hat ein altes Office-Format wie .xls oder .doc. Speichere sie ohne Passwort als .xlsx oder .docx, oder als CSV UTF-8.</translation>
    </message>
    <message>
        <source>This archive is not a Memory Game deck, a spreadsheet, a Word document, or a deck from Anki, H5P or Sugar. If it holds pictures or a list, unpack it first.</source>
        <translation>Dieses Archiv ist kein Kartensatz von Memory Game, keine Tabelle, kein Word-Dokument und kein Kartensatz von Anki, H5P oder Sugar. Wenn es Bilder oder eine Liste enthält, entpacke es zuerst.</translation>
    </message>
    <message>
        <source>no picture has its name, or several have</source>
        <translation>kein Bild hat diesen Namen, oder mehrere haben ihn</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a cell shows an error.</source>
        <translation>Zeile %1 wurde übersprungen: Eine Zelle zeigt einen Fehler.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a formula has no saved result. Recalculate the workbook in a spreadsheet and save it again.</source>
        <translation>Zeile %1 wurde übersprungen: Eine Formel hat kein gespeichertes Ergebnis. Lass die Mappe in einer Tabellenkalkulation neu berechnen und speichere sie.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: the game does not know a cell&apos;s number format. Copy the rows and paste them into the game instead.</source>
        <translation>Zeile %1 wurde übersprungen: Das Spiel kennt das Zahlenformat einer Zelle nicht. Kopiere stattdessen die Zeilen und füge sie ins Spiel ein.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it is an image occlusion, which a card cannot show.</source>
        <translation>Zeile %1 wurde übersprungen: Sie ist eine Bildverdeckung, die eine Karte nicht zeigen kann.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: its file is not in or below the list&apos;s folder.</source>
        <translation>Zeile %1 wurde übersprungen: Ihre Datei liegt nicht im Ordner der Liste oder darunter.</translation>
    </message>
    <message>
        <source>The separator is a guess: %1.</source>
        <translation>Das Trennzeichen ist geraten: %1.</translation>
    </message>
    <message>
        <source>This computer does not know the encoding “%1”.</source>
        <translation>Dieser Computer kennt die Kodierung „%1“ nicht.</translation>
    </message>
    <message>
        <source>The text in line %1 is not %2. Choose the file&apos;s encoding, which is --encoding on the command line, or save the file as CSV UTF-8.</source>
        <translation>Der Text in Zeile %1 ist nicht %2. Wähle die Kodierung der Datei, auf der Befehlszeile mit --encoding, oder speichere die Datei als CSV UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 has what looks like HTML. It was kept as typed; the import dialog can remove it.</source>
        <translation>Zeile %1 enthält anscheinend HTML. Es wurde so übernommen; der Importdialog kann es entfernen.</translation>
    </message>
    <message>
        <source>The list is larger than 10 MB.</source>
        <translation>Die Liste ist größer als 10 MB.</translation>
    </message>
    <message>
        <source>“%1” has no pairs, and was left out.</source>
        <translation>„%1“ hat keine Paare und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>There is too much for one file, which may hold 1 GB in 50,000 parts. Share the largest decks one by one, and delete them here first.</source>
        <translation>Das ist zu viel für eine Datei, die 1 GB in 50.000 Teilen fasst. Teile die größten Kartensätze einzeln und lösche sie dann hier.</translation>
    </message>
    <message>
        <source>Choose a folder of pictures or lists</source>
        <translation>Ordner mit Bildern oder Listen wählen</translation>
    </message>
    <message>
        <source>“%1” may have other columns than the first. Check its cards.</source>
        <translation>„%1“ hat vielleicht andere Spalten als der Anfang. Prüfe die Karten.</translation>
    </message>
    <message>
        <source>This was read as you chose for an earlier file. Check its cards.</source>
        <translation>Dies wurde so gelesen, wie du es für eine frühere Datei gewählt hast. Prüfe die Karten.</translation>
    </message>
    <message>
        <source>The deck was made from this file, which may hold more. Choose another name.</source>
        <translation>Der Kartensatz stammt aus dieser Datei, die mehr enthalten kann. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it has a formula, a symbol, or raised, lowered or struck-out text that a card cannot show.</source>
        <translation>Zeile %1 wurde übersprungen: Sie enthält eine Formel, ein Symbol oder hochgestellten, tiefgestellten oder durchgestrichenen Text, den eine Karte nicht zeigen kann.</translation>
    </message>
    <message>
        <source>Cropped pictures are shown whole. The editor can crop them again.</source>
        <translation>Zugeschnittene Bilder werden ganz gezeigt. Im Editor kannst du sie wieder zuschneiden.</translation>
    </message>
    <message numerus="yes">
        <source>Some cards of “%1” look or sound alike, so the board has only %n card(s).</source>
        <translation>
            <numerusform>Einige Karten von „%1“ sehen gleich aus oder klingen gleich, daher hat das Spielfeld nur %n Karte.</numerusform>
            <numerusform>Einige Karten von „%1“ sehen gleich aus oder klingen gleich, daher hat das Spielfeld nur %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too small for this game, so the board has %n card(s).</source>
        <translation>
            <numerusform>„%1“ ist zu klein für dieses Spiel, daher hat das Spielfeld nur %n Karte.</numerusform>
            <numerusform>„%1“ ist zu klein für dieses Spiel, daher hat das Spielfeld nur %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Mit Tipps</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Weiterer Versuch</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Gewonnene Spiele: %1</translation>
    </message>
    <message>
        <source>--part exports fewer cards, and Share can make the pictures smaller.</source>
        <translation>Mit --part werden weniger Karten exportiert, und „Teilen“ kann die Bilder verkleinern.</translation>
    </message>
    <message>
        <source>This is a game of pairs, but it cannot be played in this preview. Save the file and open it with a browser such as Chrome. On an iPad or iPhone, ask the sender for a link to it.</source>
        <translation>Das ist ein Paare-Spiel, aber in dieser Vorschau lässt es sich nicht spielen. Speichere die Datei und öffne sie mit einem Browser wie Chrome. Auf einem iPad oder iPhone bitte den Absender um einen Link dazu.</translation>
    </message>
    <message>
        <source>The deck has more than %1 MB of pictures and sounds, which is too much for a browser.</source>
        <translation>Der Kartensatz hat mehr als %1 MB an Bildern und Tönen. Das ist zu viel für einen Browser.</translation>
    </message>
    <message>
        <source>The file is %1 MB, and mail often takes no more than %2.</source>
        <translation>Die Datei ist %1 MB groß, und per E-Mail gehen oft höchstens %2.</translation>
    </message>
    <message>
        <source>From a mail, Android plays it once it is opened with Chrome, but an iPad or iPhone only lists the pairs, so for those put it on a website and send the link.</source>
        <translation>Aus einer E-Mail läuft es auf Android, wenn man es mit Chrome öffnet, aber ein iPad oder iPhone listet nur die Paare auf: Stell es dafür auf eine Website und schick den Link.</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off.</source>
        <translation>Dieser Browser ist zu alt für das Spiel, oder JavaScript ist ausgeschaltet.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Easy computer</source>
        <translation>Computer (leicht)</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Computer (mittel)</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Computer (schwer)</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Computer (perfekt)</translation>
    </message>
    <message>
        <source>open cards</source>
        <translation>offene Karten</translation>
    </message>
    <message>
        <source>played together</source>
        <translation>zusammen gespielt</translation>
    </message>
    <message>
        <source>untimed preview</source>
        <translation>Vorschau ohne Zeitlimit</translation>
    </message>
    <message>
        <source>with a preview</source>
        <translation>mit Vorschau</translation>
    </message>
    <message>
        <source>Own deck</source>
        <translation>Eigener Kartensatz</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Alle, die mitspielen, brauchen einen Namen.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <translation>Zwei haben denselben Namen.</translation>
    </message>
    <message>
        <source>A person&apos;s name cannot begin with “computer:”.</source>
        <translation>Der Name einer Person darf nicht mit „computer:“ beginnen.</translation>
    </message>
    <message>
        <source>A computer&apos;s level is easy, medium, hard or perfect.</source>
        <translation>Die Stufe eines Computers ist easy, medium, hard oder perfect.</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Gelernt: %1</translation>
    </message>
    <message>
        <source>Learning: %1</source>
        <translation>In Übung: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Due: %1</source>
        <translation>Fällig: %1</translation>
    </message>
    <message>
        <source>Nothing is due until tomorrow.</source>
        <translation>Erst morgen ist wieder etwas fällig.</translation>
    </message>
    <message>
        <source>Nothing is due until %1.</source>
        <translation>Erst am %1 ist wieder etwas fällig.</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <translation>dddd, d. MMMM</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n Paar</numerusform>
            <numerusform>%n Paare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>%n Drilling</numerusform>
            <numerusform>%n Drillinge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n Vierling</numerusform>
            <numerusform>%n Vierlinge</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Reihe %1, Spalte %2</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Rand.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Turn: %1</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Pip</source>
        <extracomment>The names of four robots, from the most forgetful to the wisest.</extracomment>
        <translation>Piep</translation>
    </message>
    <message>
        <source>Tinker</source>
        <translation>Tüftel</translation>
    </message>
    <message>
        <source>Gizmo</source>
        <translation>Blinki</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Professor</translation>
    </message>
    <message>
        <source>Your result is copied. It gives no card away.</source>
        <translation>Dein Ergebnis ist kopiert. Es verrät keine Karte.</translation>
    </message>
    <message>
        <source>To leave the lock, hold Escape or the padlock for three seconds.</source>
        <translation>Zum Entsperren Escape oder das Schloss drei Sekunden lang halten.</translation>
    </message>
    <message>
        <source>A game together needs two to eight players.</source>
        <translation>Ein gemeinsames Spiel braucht zwei bis acht Spieler.</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Euer Team</translation>
    </message>
</context>
<context>
    <name>memorygame::AboutFields</name>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>choosing a language</source>
        <translation>Sprache wählen</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Front &amp;language:</source>
        <translation>Sprache &amp;Vorderseite:</translation>
    </message>
    <message>
        <source>&amp;Back language:</source>
        <translation>S&amp;prache Rückseite:</translation>
    </message>
    <message>
        <source>Cr&amp;edits:</source>
        <translation>&amp;Quellen:</translation>
    </message>
</context>
<context>
    <name>memorygame::AccessBar</name>
    <message>
        <source>Back to the rows</source>
        <translation>Zurück zu den Reihen</translation>
    </message>
    <message>
        <source>Pause dwelling</source>
        <translation>Verweilen pausieren</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Paused. Look around freely.</source>
        <translation>Pause. Schau dich ruhig um.</translation>
    </message>
    <message>
        <source>Rest your eyes here.</source>
        <translation>Ruh deine Augen hier aus.</translation>
    </message>
    <message>
        <source>Resting. Press %1 to go on.</source>
        <translation>Angehalten. Weiter mit: %1.</translation>
    </message>
    <message>
        <source>%1 chooses.</source>
        <translation>%1 wählt aus.</translation>
    </message>
    <message>
        <source>%1 moves on, and %2 chooses.</source>
        <translation>%1 geht weiter, %2 wählt aus.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>memorygame::AnkiPlugin</name>
    <message>
        <source>it is cut off</source>
        <translation>die Datei ist unvollständig</translation>
    </message>
</context>
<context>
    <name>memorygame::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 gibt es nicht.</translation>
    </message>
</context>
<context>
    <name>memorygame::CalendarDialog</name>
    <message numerus="yes">
        <source>Finished on %n day(s)</source>
        <translation>
            <numerusform>An %n Tag gelöst</numerusform>
            <numerusform>An %n Tagen gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>dddd d</source>
        <translation>dddd, d.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;Früher</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Ergebnis kopieren</translation>
    </message>
    <message>
        <source>There is a result to copy once today&apos;s deal is finished.</source>
        <translation>Ein Ergebnis zum Kopieren gibt es, sobald die Mischung des Tages gelöst ist.</translation>
    </message>
</context>
<context>
    <name>memorygame::CardsDialog</name>
    <message>
        <source>Deck &amp;name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Notes on what was skipped</source>
        <translation>Hinweise zu Übersprungenem</translation>
    </message>
    <message>
        <source>Cards read</source>
        <translation>Gelesene Karten</translation>
    </message>
    <message>
        <source>Reading %v of %m</source>
        <translation>%v von %m gelesen</translation>
    </message>
    <message>
        <source>And %1 more. memory-game --check-deck lists them all.</source>
        <translation>Und noch %1 mehr. memory-game --check-deck zeigt alle.</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>&amp;Für:</translation>
    </message>
    <message>
        <source>“%1” is saved. For: %2.</source>
        <translation>„%1“ ist gespeichert. Für: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooseButton</name>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Choose a game. Now: %1, %2</source>
        <translation>Spiel wählen. Jetzt: %1, %2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
</context>
<context>
    <name>memorygame::Chooser</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1 has been removed. Game, Restore brings them back.</source>
        <translation>%1 wurde entfernt. Spiel, Wiederherstellen holt die Person zurück.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>%1 lässt sich nicht speichern: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>%1 lässt sich nicht entfernen: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooserPage</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>S&amp;perre</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Spie&amp;len</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>I will say the cards.</source>
        <translation>Ich sage die Karten an.</translation>
    </message>
    <message>
        <source>Nothing is said while the sound is off. Settings, Sound turns it on.</source>
        <translation>Solange der Ton aus ist, wird nichts angesagt. Einstellungen, Ton schaltet ihn ein.</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>Go on with the unfinished game</source>
        <translation>Das angefangene Spiel weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>Arrow keys move, Page Down goes to the next section, Space picks, End goes to Play, and Escape goes back.</source>
        <translation>Pfeiltasten bewegen, Bild ab geht zum nächsten Abschnitt, die Leertaste wählt, Ende geht zu Spielen, und Escape geht zurück.</translation>
    </message>
    <message>
        <source>Full screen, with no menus, until Escape is held.</source>
        <translation>Vollbild ohne Menüs, bis Escape gehalten wird.</translation>
    </message>
</context>
<context>
    <name>memorygame::ClassDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n Lektion</numerusform>
            <numerusform>%n Lektionen</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>Die Klasse</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>Die Wörter werden gelesen…</translation>
    </message>
    <message>
        <source>Missed words, the hardest first</source>
        <translation>Falsche Wörter, die schwersten zuerst</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>&amp;Paste results</source>
        <translation>Ergebnisse &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Remove pupil</source>
        <translation>&amp;Kind entfernen</translation>
    </message>
    <message>
        <source>Select a pupil first.</source>
        <translation>Wähle zuerst ein Kind aus.</translation>
    </message>
    <message>
        <source>Remove &amp;all</source>
        <translation>&amp;Alle entfernen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>A lesson in a browser ends with a result to send to you. Copy one or many, and paste them here.</source>
        <translation>Eine Lektion im Browser endet mit einem Ergebnis, das man dir schicken kann. Kopiere eines oder viele und füge sie hier ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) practised.</source>
        <translation>
            <numerusform>%n Kind hat geübt.</numerusform>
            <numerusform>%n Kinder haben geübt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody missed a word.</source>
        <translation>Niemand hatte ein Wort falsch.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Falsch bei</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>Verwechselt mit</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Last practised</source>
        <translation>Zuletzt geübt</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>Die &amp;schwersten spielen</translation>
    </message>
</context>
<context>
    <name>memorygame::ColumnPicker</name>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>Die erste Zeile ist eine &amp;Kopfzeile</translation>
    </message>
    <message>
        <source>&amp;Remove HTML</source>
        <translation>&amp;HTML entfernen</translation>
    </message>
    <message>
        <source>Read h&amp;idden rows and columns</source>
        <translation>&amp;Ausgeblendetes mitlesen</translation>
    </message>
    <message>
        <source>The table in the file</source>
        <translation>Die Tabelle in der Datei</translation>
    </message>
    <message>
        <source>other text</source>
        <translation>anderer Text</translation>
    </message>
    <message>
        <source>Shee&amp;t:</source>
        <translation>&amp;Blatt:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>&amp;Trennzeichen:</translation>
    </message>
    <message>
        <source>&amp;Which text:</source>
        <translation>&amp;Welcher Text:</translation>
    </message>
    <message>
        <source>Fr&amp;ont:</source>
        <translation>&amp;Vorderseite:</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Rückseite:</translation>
    </message>
    <message>
        <source>All kinds of note</source>
        <translation>Alle Notiztypen</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>E&amp;very sheet, each as a part</source>
        <translation>&amp;Jedes Blatt als ein Teil</translation>
    </message>
    <message>
        <source>Click a row, or press Space, to make it a heading or leave it out.</source>
        <translation>Ein Klick oder die Leertaste macht eine Zeile zur Überschrift oder lässt sie aus.</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>K&amp;odierung:</translation>
    </message>
    <message>
        <source>&amp;Parts:</source>
        <translation>T&amp;eile:</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A word of the file, and the encoding that gives it: &quot;Tür (Western European)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Keine Spalte</translation>
    </message>
</context>
<context>
    <name>memorygame::CropDialog</name>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>Zieh den Rahmen oder verschiebe ihn mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>%1 % von links, %2 % von oben</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Größe:</translation>
    </message>
    <message>
        <source>&amp;No crop</source>
        <translation>&amp;Nicht zuschneiden</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>memorygame::Curtain</name>
    <message>
        <source>Pictures fetched</source>
        <translation>Geladene Bilder</translation>
    </message>
</context>
<context>
    <name>memorygame::CustomDialog</name>
    <message>
        <source>Custom game</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>Cards that &amp;match:</source>
        <translation>&amp;Karten pro Gruppe:</translation>
    </message>
    <message>
        <source>Number of &amp;groups:</source>
        <translation>Anzahl der &amp;Gruppen:</translation>
    </message>
    <message>
        <source>&amp;Preview in seconds:</source>
        <translation>&amp;Vorschau in Sekunden:</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Triples and quads are off, because this deck&apos;s pairs have two different faces.</source>
        <translation>Drillinge und Vierlinge gehen nicht, weil die Paare dieses Kartensatzes zwei verschiedene Seiten haben.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Drillinge</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Vierlinge</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message numerus="yes">
        <source>%1 make %n card(s), in rows of %2.</source>
        <translation>
            <numerusform>%1 ergeben %n Karte, in Reihen zu je %2.</numerusform>
            <numerusform>%1 ergeben %n Karten, in Reihen zu je %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DealDialog</name>
    <message>
        <source>Play deal number</source>
        <translation>Mischungsnummer eingeben</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Mischungsnummer:</translation>
    </message>
    <message>
        <source>With the same mode and deck, a number gives everyone the same cards. A chosen deal sets no record.</source>
        <translation>Mit demselben Modus und Kartensatz gibt eine Nummer allen dieselben Karten. Eine gewählte Mischung zählt nicht als Rekord.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 4294967295.</source>
        <translation>Eine Mischungsnummer ist eine ganze Zahl von 1 bis 4294967295.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckEditor</name>
    <message>
        <source>Edit deck</source>
        <translation>Kartensatz bearbeiten</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Neuer Kartensatz</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Add pictures…</source>
        <translation>Bilder &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Bilder wählen</translation>
    </message>
    <message>
        <source>Re&amp;move card</source>
        <translation>&amp;Karte entfernen</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>Seiten ta&amp;uschen</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>&amp;Suchen:</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Rückgängig gemacht: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Wiederholt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) shown.</source>
        <translation>
            <numerusform>%n Karte angezeigt.</numerusform>
            <numerusform>%n Karten angezeigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a card in the list first.</source>
        <translation>Wähle zuerst eine Karte in der Liste.</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>Entfernt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) removed.</source>
        <translation>
            <numerusform>%n Karte entfernt.</numerusform>
            <numerusform>%n Karten entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card&apos;s sides are swapped.</source>
        <translation>Die Seiten aller Karten sind getauscht.</translation>
    </message>
    <message numerus="yes">
        <source>The sides of %n card(s) are swapped.</source>
        <translation>
            <numerusform>Die Seiten von %n Karte sind getauscht.</numerusform>
            <numerusform>Die Seiten von %n Karten sind getauscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>This picture has gone, or cannot be read.</source>
        <translation>Dieses Bild fehlt oder lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>cropping</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>A file is still being read.</source>
        <translation>Eine Datei wird noch gelesen.</translation>
    </message>
    <message>
        <source>Close without saving your changes to this deck?</source>
        <translation>Schließen, ohne deine Änderungen an diesem Kartensatz zu speichern?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard changes</source>
        <translation>Änderungen &amp;verwerfen</translation>
    </message>
    <message>
        <source>your unsaved changes</source>
        <translation>deine nicht gespeicherten Änderungen</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckListModel</name>
    <message>
        <source>Usual cards</source>
        <translation>Übliche Karten</translation>
    </message>
    <message>
        <source>Pictures from a search online</source>
        <translation>Bilder aus einer Online-Suche</translation>
    </message>
    <message>
        <source>Different for each mode</source>
        <translation>Je nach Modus verschieden</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n Teil</numerusform>
            <numerusform>%n Teile</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckOpener</name>
    <message numerus="yes">
        <source>%n more note(s): --check-deck lists them.</source>
        <translation>
            <numerusform>%n weiterer Hinweis: --check-deck zeigt ihn.</numerusform>
            <numerusform>%n weitere Hinweise: --check-deck zeigt sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Meine Karten</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Speichern und spielen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo, or Control Z, takes the update back.</source>
        <translation>„Rückgängig“ oder Steuerung Z nimmt die Aktualisierung zurück.</translation>
    </message>
    <message>
        <source>Make a new deck</source>
        <translation>Neuen Kartensatz anlegen</translation>
    </message>
    <message>
        <source>The button Make a new deck keeps both.</source>
        <translation>Mit „Neuen Kartensatz anlegen“ behältst du beide.</translation>
    </message>
    <message>
        <source>“%1” is as it was before the update.</source>
        <translation>„%1“ ist wieder wie vor der Aktualisierung.</translation>
    </message>
    <message>
        <source>Your changes to “%1” were not saved, but they have been kept.</source>
        <translation>Deine Änderungen an „%1“ wurden nicht gespeichert, sind aber noch da.</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>Weiter bearbeiten</translation>
    </message>
    <message>
        <source>The button Go on editing opens them.</source>
        <translation>„Weiter bearbeiten“ öffnet sie.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) saved. All decks lists them.</source>
        <translation>
            <numerusform>%n Kartensatz gespeichert. Er steht unter „Alle Kartensätze“.</numerusform>
            <numerusform>%n Kartensätze gespeichert. Sie stehen unter „Alle Kartensätze“.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckSupply</name>
    <message>
        <source>The chosen deck has gone, or cannot be read.</source>
        <translation>Der gewählte Kartensatz fehlt oder lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>GIPHY needs your own API key. Enter it under Choose a game, All decks.</source>
        <translation>GIPHY braucht deinen eigenen API-Schlüssel. Gib ihn unter Spiel wählen, Alle Kartensätze ein.</translation>
    </message>
    <message>
        <source>GIPHY found too few usable pictures (%1).</source>
        <translation>GIPHY hat zu wenige brauchbare Bilder gefunden (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::DecksDialog</name>
    <message>
        <source>Decks</source>
        <translation>Kartensätze</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Ne&amp;w deck…</source>
        <translation>Ne&amp;u…</translation>
    </message>
    <message>
        <source>&amp;Edit deck…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Edit a &amp;copy…</source>
        <translation>&amp;Kopie bearbeiten…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Teilen…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Delete deck…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
        <source>Your API key</source>
        <translation>Dein API-Schlüssel</translation>
    </message>
    <message>
        <source>&amp;Search for:</source>
        <translation>&amp;Suchen nach:</translation>
    </message>
    <message>
        <source>Your API &amp;key:</source>
        <translation>Dein &amp;API-Schlüssel:</translation>
    </message>
    <message>
        <source>Powered by GIPHY. The search and the key are sent to GIPHY.</source>
        <translation>Powered by GIPHY. Suchbegriff und Schlüssel werden an GIPHY gesendet.</translation>
    </message>
    <message>
        <source>A pair has two different faces, so triples and quads are off.</source>
        <translation>Ein Paar hat zwei verschiedene Seiten, darum gehen Drillinge und Vierlinge nicht.</translation>
    </message>
    <message>
        <source>This deck can be played in pairs, triples and quads.</source>
        <translation>Diesen Kartensatz kannst du mit Paaren, Drillingen und Vierlingen spielen.</translation>
    </message>
    <message>
        <source>GIPHY needs something to search for, and an API key from its site for developers.</source>
        <translation>GIPHY braucht einen Suchbegriff und einen API-Schlüssel von seiner Entwicklerseite.</translation>
    </message>
    <message>
        <source>Another window has deleted “%1”. Restore can bring it back.</source>
        <translation>Ein anderes Fenster hat „%1“ gelöscht. „Wiederherstellen“ holt den Kartensatz zurück.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Delete the deck “%1”? You can restore it for 30 days, and the files that it was made from are not touched.</source>
        <translation>Den Kartensatz „%1“ löschen? Du kannst ihn 30 Tage lang wiederherstellen, und die Dateien, aus denen er entstanden ist, bleiben unberührt.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>The deck cannot be deleted: %1.</source>
        <translation>Der Kartensatz lässt sich nicht löschen: %1.</translation>
    </message>
    <message>
        <source>Deleted: %1.</source>
        <translation>Gelöscht: %1.</translation>
    </message>
    <message>
        <source>&amp;Find a deck:</source>
        <translation>Ka&amp;rtensatz finden:</translation>
    </message>
    <message>
        <source>Save as a &amp;list…</source>
        <translation>Als L&amp;iste speichern…</translation>
    </message>
    <message>
        <source>Save the deck as a list</source>
        <translation>Kartensatz als Liste speichern</translation>
    </message>
    <message>
        <source>Word list (*.csv)</source>
        <translation>Wortliste (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) found.</source>
        <translation>
            <numerusform>%n Kartensatz gefunden.</numerusform>
            <numerusform>%n Kartensätze gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeviceSeat</name>
    <message>
        <source>The host has paused the game.</source>
        <translation>Die Spielleitung hat das Spiel angehalten.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Du bist dran!</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Bei diesem Spiel schaust du zu.</translation>
    </message>
</context>
<context>
    <name>memorygame::Devices</name>
    <message>
        <source>This computer is not in a local network. Connect it to the Wi-Fi that the phones use.</source>
        <translation>Dieser Computer ist in keinem lokalen Netz. Verbinde ihn mit dem WLAN, das die Handys nutzen.</translation>
    </message>
    <message>
        <source>Port %1 is in use, or not allowed.</source>
        <translation>Port %1 ist belegt oder nicht erlaubt.</translation>
    </message>
    <message>
        <source>%1 is not one of this computer&apos;s addresses.</source>
        <translation>%1 ist keine Adresse dieses Computers.</translation>
    </message>
    <message>
        <source>There is no room at this address now. Scan the code on the big screen again.</source>
        <translation>Unter dieser Adresse gibt es gerade keinen Raum. Scanne den Code auf dem großen Bildschirm noch einmal.</translation>
    </message>
</context>
<context>
    <name>memorygame::DialogOpener</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The change has been undone.</source>
        <translation>Die Änderung wurde zurückgenommen.</translation>
    </message>
</context>
<context>
    <name>memorygame::Door</name>
    <message>
        <source>The host has not let you in.</source>
        <translation>Die Spielleitung hat dich nicht hereingelassen.</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute, or scan the QR code.</source>
        <translation>Das waren zu viele Versuche. Warte eine Minute oder scanne den QR-Code.</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>Das ist nicht der Code auf dem großen Bildschirm.</translation>
    </message>
    <message>
        <source>The door is closed. Ask the host to open it.</source>
        <translation>Die Tür ist zu. Bitte die Spielleitung, sie zu öffnen.</translation>
    </message>
    <message>
        <source>Someone here has that name. Add a letter to yours.</source>
        <translation>Hier heißt schon jemand so. Häng einen Buchstaben an deinen Namen.</translation>
    </message>
    <message>
        <source>The room is full. It holds %1 players.</source>
        <translation>Der Raum ist voll. Er hat %1 Plätze.</translation>
    </message>
</context>
<context>
    <name>memorygame::Draft</name>
    <message numerus="yes">
        <source>removing %n card(s)</source>
        <translation>
            <numerusform>%n Karte entfernen</numerusform>
            <numerusform>%n Karten entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>swapping sides</source>
        <translation>Seiten tauschen</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftImporter</name>
    <message>
        <source>it is longer than 30 seconds</source>
        <translation>der Ton ist länger als 30 Sekunden</translation>
    </message>
    <message>
        <source>it cannot be played here. Listen says why</source>
        <translation>der Ton lässt sich hier nicht abspielen. „Anhören“ sagt, warum</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>pasting</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>There is no text, picture or file to paste.</source>
        <translation>Es gibt keinen Text, kein Bild und keine Datei zum Einfügen.</translation>
    </message>
    <message>
        <source>It cannot be saved: %1.</source>
        <translation>Speichern ist nicht möglich: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2.</source>
        <translation>„%1“ lässt sich nicht verwenden: %2.</translation>
    </message>
    <message>
        <source>adding a picture</source>
        <translation>Bild hinzufügen</translation>
    </message>
    <message>
        <source>adding a sound</source>
        <translation>Ton hinzufügen</translation>
    </message>
    <message>
        <source>Picture added.</source>
        <translation>Bild hinzugefügt.</translation>
    </message>
    <message>
        <source>Sound added.</source>
        <translation>Ton hinzugefügt.</translation>
    </message>
    <message>
        <source>“%1” was kept, with a warning: %2.</source>
        <translation>„%1“ wurde übernommen, mit einer Warnung: %2.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>Ein Kartensatz kann höchstens 20.000 Karten haben.</translation>
    </message>
    <message>
        <source>%1 is in the deck already.</source>
        <translation>%1 ist schon im Kartensatz.</translation>
    </message>
    <message numerus="yes">
        <source>adding %n card(s)</source>
        <translation>
            <numerusform>%n Karte hinzufügen</numerusform>
            <numerusform>%n Karten hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added.</source>
        <translation>
            <numerusform>%n Karte hinzugefügt.</numerusform>
            <numerusform>%n Karten hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n back(s) filled in.</source>
        <translation>
            <numerusform>%n Rückseite ausgefüllt.</numerusform>
            <numerusform>%n Rückseiten ausgefüllt.</numerusform>
        </translation>
    </message>
    <message>
        <source>These files make several decks. Add one at a time.</source>
        <translation>Diese Dateien ergeben mehrere Kartensätze. Füge sie einzeln hinzu.</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftKeeper</name>
    <message>
        <source>What you type cannot be kept safe until you save (%1).</source>
        <translation>Was du tippst, lässt sich bis zum Speichern nicht sichern (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftModel</name>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>Never dealt together with card %1, which looks or sounds the same</source>
        <translation>Kommt nie zusammen mit Karte %1 ins Spiel, die gleich aussieht oder klingt</translation>
    </message>
    <message>
        <source>Type a new card</source>
        <translation>Neue Karte eintippen</translation>
    </message>
    <message>
        <source>same as the front</source>
        <translation>wie die Vorderseite</translation>
    </message>
    <message>
        <source>Cards that look or sound the same are never dealt together.</source>
        <translation>Karten, die gleich aussehen oder klingen, kommen nie zusammen ins Spiel.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Ähnlich</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>Eingabe</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftView</name>
    <message>
        <source>Front of card %1</source>
        <translation>Vorderseite von Karte %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>Rückseite von Karte %1</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Type, and press Tab or Enter for the next side. Escape cancels, and Delete on a front removes its card.</source>
        <translation>Tippe und drück Tab oder die Eingabetaste für die nächste Seite. Escape bricht ab, und Entfernen auf einer Vorderseite entfernt die Karte.</translation>
    </message>
</context>
<context>
    <name>memorygame::EntryModel</name>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>with a picture</source>
        <translation>mit Bild</translation>
    </message>
    <message>
        <source>with a sound</source>
        <translation>mit Ton</translation>
    </message>
</context>
<context>
    <name>memorygame::FileRowsModel</name>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>(cannot be shown) %1</source>
        <translation>(nicht darstellbar) %1</translation>
    </message>
    <message>
        <source>(sound)</source>
        <translation>(Ton)</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(Bild)</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
</context>
<context>
    <name>memorygame::Footer</name>
    <message>
        <source>Bigger board</source>
        <translation>Mehr Karten</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Weiter üben</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>Powered by GIPHY</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>memorygame::GameKeeper</name>
    <message>
        <source>The saved game could not be read, so this is a new one. The file is kept as %1.</source>
        <translation>Das gespeicherte Spiel ließ sich nicht lesen, darum ist das hier ein neues. Die Datei bleibt als %1 erhalten.</translation>
    </message>
</context>
<context>
    <name>memorygame::GameView</name>
    <message>
        <source>Find the cards that match. Arrow keys move, Space turns a card, S repeats the last move, and F1 lists all keys.</source>
        <translation>Finde die Karten, die zusammenpassen. Die Pfeiltasten bewegen, die Leertaste deckt eine Karte auf, S wiederholt den letzten Zug, und F1 nennt alle Tasten.</translation>
    </message>
    <message>
        <source>Getting the cards</source>
        <translation>Die Karten werden geholt</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>Powered by GIPHY</translation>
    </message>
    <message>
        <source>Play with emoji instead</source>
        <translation>Lieber mit Emojis spielen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The cards will wait for you.</source>
        <translation>Die Karten warten auf dich.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Look at them for as long as you like.</source>
        <translation>Schau sie dir an, so lange du magst.</translation>
    </message>
    <message numerus="yes">
        <source>You get %n second(s) to look at them.</source>
        <translation>
            <numerusform>Du hast %n Sekunde Zeit, sie anzuschauen.</numerusform>
            <numerusform>Du hast %n Sekunden Zeit, sie anzuschauen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>This is a new game. Undo brings back the last one.</source>
        <translation>Das ist ein neues Spiel. „Rückgängig“ holt das letzte zurück.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Brings back your last game.</source>
        <translation>Holt dein letztes Spiel zurück.</translation>
    </message>
</context>
<context>
    <name>memorygame::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Turn two cards. If they match, they stay up; if not, they turn back. Find every pair in as few moves as you can.</source>
        <translation>Deck zwei Karten auf. Passen sie zusammen, bleiben sie offen. Wenn nicht, drehen sie sich wieder um. Finde alle Paare in möglichst wenigen Zügen.</translation>
    </message>
    <message>
        <source>More, and the keys</source>
        <translation>Mehr dazu und die Tasten</translation>
    </message>
    <message>
        <source>Memory Game %1 is free software under the MIT licence, built with Qt.</source>
        <translation>Memospiel %1 ist freie Software unter der MIT-Lizenz, entwickelt mit Qt.</translation>
    </message>
    <message>
        <source>The Down key reads on.</source>
        <translation>Pfeil nach unten liest weiter.</translation>
    </message>
    <message>
        <source>&lt;p&gt;Choose a game, above the board, has other cards, sizes, modes and players. To play with your own cards, drop pictures, a word list or a spreadsheet on the window.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Ways to play&lt;/b&gt;, in the Settings menu, suits the game to a screen reader, low vision, a shaky hand, switches or an eye tracker.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Practice&lt;/b&gt; is played face up, and brings back the words that you miss until you know them.&lt;/p&gt;&lt;p&gt;At the end, the &lt;b&gt;stars&lt;/b&gt; tell how little you forgot. &lt;b&gt;Par&lt;/b&gt; is the number of moves that a perfect memory needs on average. &lt;b&gt;Slips&lt;/b&gt; are the moves that your choices added, and &lt;b&gt;luck&lt;/b&gt; is the moves that the cards saved you.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Unter „Spiel wählen“ über dem Spielfeld findest du andere Karten, Größen, Modi und Mitspieler. Für eigene Karten ziehst du Bilder, eine Wortliste oder eine Tabelle ins Fenster.&lt;/p&gt;&lt;p&gt;Die &lt;b&gt;Spielhilfen&lt;/b&gt; im Menü „Einstellungen“ passen das Spiel an: für Screenreader, schwache Augen, eine unruhige Hand, Taster oder Augensteuerung.&lt;/p&gt;&lt;p&gt;Beim &lt;b&gt;Üben&lt;/b&gt; liegen die Karten offen, und schwierige Wörter kommen wieder, bis du sie kannst.&lt;/p&gt;&lt;p&gt;Am Ende zeigen die &lt;b&gt;Sterne&lt;/b&gt;, wie wenig du vergessen hast. &lt;b&gt;Par&lt;/b&gt; ist die Zahl der Züge, die ein perfektes Gedächtnis im Schnitt braucht. &lt;b&gt;Patzer&lt;/b&gt; sind die Züge, die durch deine Wahl dazukamen, und &lt;b&gt;Glück&lt;/b&gt; sind die Züge, die dir die Karten erspart haben.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>memorygame::ImportDialog</name>
    <message>
        <source>New deck</source>
        <translation>Neuer Kartensatz</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Speichern und spielen</translation>
    </message>
    <message>
        <source>Update deck</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>The first is %1 and %2.</source>
        <translation>Das erste Paar ist %1 und %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) of “%1” cannot be found where the deck came from. Keep them in the deck?</source>
        <translation>
            <numerusform>%n Bild von „%1“ fehlt dort, woher der Kartensatz stammt. Soll es im Kartensatz bleiben?</numerusform>
            <numerusform>%n Bilder von „%1“ fehlen dort, woher der Kartensatz stammt. Sollen sie im Kartensatz bleiben?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Keep them</source>
        <translation>
            <numerusform>&amp;Behalten</numerusform>
            <numerusform>&amp;Behalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove them</source>
        <translation>
            <numerusform>&amp;Entfernen</numerusform>
            <numerusform>&amp;Entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Save &amp;as a new deck</source>
        <translation>Als neuen Kartensatz &amp;speichern</translation>
    </message>
    <message>
        <source>Under another name, it is a new deck.</source>
        <translation>Mit einem anderen Namen wird es ein neuer Kartensatz.</translation>
    </message>
    <message>
        <source>Update and play</source>
        <translation>Aktualisieren und spielen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>File %1 of %2</source>
        <translation>Datei %1 von %2</translation>
    </message>
    <message>
        <source>S&amp;kip this file</source>
        <translation>Übersprin&amp;gen</translation>
    </message>
    <message>
        <source>Use this encoding</source>
        <translation>Diese Kodierung nehmen</translation>
    </message>
    <message>
        <source>Save and go on</source>
        <translation>Speichern und weiter</translation>
    </message>
</context>
<context>
    <name>memorygame::InvitationView</name>
    <message>
        <source>Or type this into a browser:</source>
        <translation>Oder tippe das in einen Browser:</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scannen und mitspielen</translation>
    </message>
    <message>
        <source>The door is closed</source>
        <translation>Die Tür ist zu</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code: %1</translation>
    </message>
</context>
<context>
    <name>memorygame::LockButton</name>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Hold it for three seconds to leave.</source>
        <translation>Zum Entsperren drei Sekunden gedrückt halten.</translation>
    </message>
</context>
<context>
    <name>memorygame::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>memorygame::Microphone</name>
    <message>
        <source>No microphone was found.</source>
        <translation>Es wurde kein Mikrofon gefunden.</translation>
    </message>
    <message>
        <source>The microphone cannot be opened. Allow the game to use it in the computer&apos;s privacy settings, or close any other program that uses it.</source>
        <translation>Das Mikrofon lässt sich nicht öffnen. Erlaube es dem Spiel in den Datenschutzeinstellungen des Computers oder schließe andere Programme, die es benutzen.</translation>
    </message>
</context>
<context>
    <name>memorygame::MovingDialog</name>
    <message>
        <source>Move to another computer</source>
        <translation>Auf einen anderen Computer umziehen</translation>
    </message>
    <message>
        <source>Memory Game backup (*.memorybackup)</source>
        <translation>Memospiel-Sicherung (*.memorybackup)</translation>
    </message>
    <message>
        <source>Its people, decks, scores, practice and settings join those that are here, and nothing is lost.</source>
        <translation>Ihre Personen, Kartensätze, Ergebnisse, Übungen und Einstellungen kommen zu denen hier dazu, und nichts geht verloren.</translation>
    </message>
    <message>
        <source>On the old computer, save everything in one file. It has everyone&apos;s photos and scores, so keep it to yourself.</source>
        <translation>Speichere auf dem alten Computer alles in einer Datei. Sie enthält die Fotos und Ergebnisse aller, also behalte sie für dich.</translation>
    </message>
    <message>
        <source>&amp;Save everything…</source>
        <translation>&amp;Alles speichern…</translation>
    </message>
    <message>
        <source>Save everything</source>
        <translation>Alles speichern</translation>
    </message>
    <message>
        <source>On the new computer, open that file.</source>
        <translation>Öffne diese Datei auf dem neuen Computer.</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Add what “%1” holds?</source>
        <translation>Den Inhalt der Datei „%1“ hinzufügen?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Decks added</source>
        <translation>Hinzugefügte Kartensätze</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>The file has been added. New here: %1.</source>
        <translation>Die Datei wurde hinzugefügt. Neu hier: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Personen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n Kartensatz</numerusform>
            <numerusform>%n Kartensätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>memorygame::Narrator</name>
    <message>
        <source>Unlocked.</source>
        <translation>Entsperrt.</translation>
    </message>
    <message>
        <source>Cards down. Go!</source>
        <translation>Karten verdeckt. Los!</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pause.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Es geht weiter.</translation>
    </message>
    <message>
        <source>Getting the cards.</source>
        <translation>Die Karten werden geholt.</translation>
    </message>
    <message>
        <source>Back to your unfinished game.</source>
        <translation>Zurück zu deinem angefangenen Spiel.</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Neues Spiel.</translation>
    </message>
    <message>
        <source>%1 is playing.</source>
        <translation>%1 spielt.</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translation>Alle Karten liegen offen.</translation>
    </message>
    <message>
        <source>Space starts the preview.</source>
        <translation>Die Leertaste startet die Vorschau.</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>Runde %1.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 hat %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s).</source>
        <translation>
            <numerusform>%n Punkt.</numerusform>
            <numerusform>%n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>Die Karten sind abgedeckt.</translation>
    </message>
    <message>
        <source>Wait until the preview ends.</source>
        <translation>Warte, bis die Vorschau zu Ende ist.</translation>
    </message>
    <message>
        <source>Every card is matched.</source>
        <translation>Alle Karten sind gefunden.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>Der Computer ist dran.</translation>
    </message>
    <message>
        <source>Wait, the cards are being compared.</source>
        <translation>Warte, die Karten werden verglichen.</translation>
    </message>
    <message>
        <source>Already matched.</source>
        <translation>Schon gefunden.</translation>
    </message>
    <message>
        <source>Already picked.</source>
        <translation>Schon gewählt.</translation>
    </message>
    <message>
        <source>Already face up.</source>
        <translation>Schon aufgedeckt.</translation>
    </message>
    <message>
        <source>Turn two cards to find a pair. A pair stays up, and other cards turn back.</source>
        <translation>Deck zwei Karten auf, um ein Paar zu finden. Ein Paar bleibt offen, andere Karten drehen sich wieder um.</translation>
    </message>
    <message>
        <source>Type B2 to go to that card.</source>
        <translation>Tippe B2, um zu dieser Karte zu springen.</translation>
    </message>
    <message>
        <source>For brief speech, press F2 and choose Screen reader.</source>
        <translation>Für kurze Ansagen drück F2 und wähle „Screenreader“.</translation>
    </message>
    <message>
        <source>F1 lists the keys.</source>
        <translation>F1 nennt die Tasten.</translation>
    </message>
    <message numerus="yes">
        <source>All cards are up for %n second(s).</source>
        <translation>
            <numerusform>Alle Karten liegen %n Sekunde lang offen.</numerusform>
            <numerusform>Alle Karten liegen %n Sekunden lang offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Noch kein Zug.</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>Letzter Zug: %1</translation>
    </message>
    <message>
        <source>Each pair has one card on the left and one on the right.</source>
        <translation>Von jedem Paar liegt eine Karte links und eine rechts.</translation>
    </message>
    <message>
        <source>Each pair has one card in the upper half and one in the lower.</source>
        <translation>Von jedem Paar liegt eine Karte in der oberen Hälfte und eine in der unteren.</translation>
    </message>
    <message>
        <source>Press Control N for a new game.</source>
        <translation>Drück Steuerung N für ein neues Spiel.</translation>
    </message>
    <message>
        <source>Press Tab for Keep going.</source>
        <translation>Drück Tab für „Weiter üben“.</translation>
    </message>
    <message>
        <source>Press Tab for Play again.</source>
        <translation>Drück Tab für „Noch mal“.</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>Gewählt: %1</translation>
    </message>
    <message>
        <source>Face up: %1</source>
        <translation>Offen: %1</translation>
    </message>
    <message>
        <source>Match: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>%1 of %2 found.</source>
        <translation>%1 von %2 gefunden.</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>Weiter mit der Leertaste.</translation>
    </message>
    <message>
        <source>Undo, or Control Z, brings back your last game.</source>
        <translation>„Rückgängig“ oder Steuerung Z holt dein letztes Spiel zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) done.</source>
        <translation>
            <numerusform>%1 von %n Wort geschafft.</numerusform>
            <numerusform>%1 von %n Wörtern geschafft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>Alle gefunden.</translation>
    </message>
    <message>
        <source>This is the preview.</source>
        <translation>Das ist die Vorschau.</translation>
    </message>
    <message>
        <source>All cards are up. Walk them with the arrow keys.</source>
        <translation>Alle Karten sind offen. Geh sie mit den Pfeiltasten durch.</translation>
    </message>
    <message>
        <source>Press R when you are ready.</source>
        <translation>Drück R, wenn du bereit bist.</translation>
    </message>
    <message>
        <source>The button Ready comes after the cards.</source>
        <translation>Die Schaltfläche Bereit kommt nach den Karten.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>Versuch %1.</translation>
    </message>
    <message>
        <source>Locked.</source>
        <translation>Gesperrt.</translation>
    </message>
</context>
<context>
    <name>memorygame::NewDeckDialog</name>
    <message>
        <source>Make a deck</source>
        <translation>Kartensatz erstellen</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>Eintippen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Bilder wählen</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Ein Ordner</translation>
    </message>
    <message>
        <source>A list or deck file</source>
        <translation>Liste oder Kartensatz-Datei</translation>
    </message>
    <message>
        <source>Choose a word list, a spreadsheet or a deck</source>
        <translation>Wortliste, Tabelle oder Kartensatz wählen</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>Zeilen einfügen</translation>
    </message>
    <message>
        <source>You can also drop files on the game&apos;s window.</source>
        <translation>Du kannst Dateien auch ins Spielfenster ziehen.</translation>
    </message>
</context>
<context>
    <name>memorygame::OwnerBox</name>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
</context>
<context>
    <name>memorygame::PartBoxes</name>
    <message>
        <source>Tick the parts to play, share or print. With none ticked, it is the whole deck.</source>
        <translation>Hake die Teile zum Spielen, Teilen oder Drucken an. Ohne Haken gilt der ganze Kartensatz.</translation>
    </message>
    <message>
        <source>A part of the deck.</source>
        <translation>Ein Teil des Kartensatzes.</translation>
    </message>
</context>
<context>
    <name>memorygame::PathView</name>
    <message>
        <source>Your journey begins</source>
        <translation>Dein Abenteuer beginnt</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) on your journey</source>
        <translation>
            <numerusform>%n Schritt in deinem Abenteuer</numerusform>
            <numerusform>%n Schritte in deinem Abenteuer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PdfDialog</name>
    <message>
        <source>Pages made</source>
        <translation>Erstellte Seiten</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Open it to print</source>
        <translation>Zum &amp;Drucken öffnen</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::PersonDialog</name>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Neue Person</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Each person has their own scores, settings and unfinished game. A deck is for everyone, or for one person.</source>
        <translation>Jede Person hat eigene Ergebnisse, Einstellungen und ihr angefangenes Spiel. Ein Kartensatz ist für alle oder für eine Person.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>memorygame::PhotoNamer</name>
    <message>
        <source>The photo</source>
        <translation>Das Foto</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Wer ist das?</translation>
    </message>
    <message>
        <source>Photo %1 of %2. Enter goes on, with a name or without.</source>
        <translation>Foto %1 von %2. Die Eingabetaste geht weiter, mit oder ohne Namen.</translation>
    </message>
    <message>
        <source>Photo %1 of %2: %3</source>
        <translation>Foto %1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>memorygame::PictureFinder</name>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>Ein Bild suchen</translation>
    </message>
    <message>
        <source>A &amp;word, in any language:</source>
        <translation>&amp;Ein Wort, in jeder Sprache:</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>No built-in picture has that name.</source>
        <translation>Kein eingebautes Bild heißt so.</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) found.</source>
        <translation>
            <numerusform>%n Bild gefunden.</numerusform>
            <numerusform>%n Bilder gefunden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Play &amp;alone</source>
        <translation>&amp;Allein spielen</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Name für Platz %1</translation>
    </message>
    <message>
        <source>Player &amp;%1:</source>
        <translation>Platz &amp;%1:</translation>
    </message>
</context>
<context>
    <name>memorygame::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>An &amp;answer sheet</source>
        <translation>Ein &amp;Lösungsblatt</translation>
    </message>
    <message>
        <source>Small, 43 mm</source>
        <translation>Klein, 43 mm</translation>
    </message>
    <message>
        <source>Medium, 62 mm</source>
        <translation>Mittel, 62 mm</translation>
    </message>
    <message>
        <source>Large, 87 mm</source>
        <translation>Groß, 87 mm</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>&amp;Karten:</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papier:</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards on %n page(s).</source>
        <translation>
            <numerusform>%1 Karten auf %n Seite.</numerusform>
            <numerusform>%1 Karten auf %n Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the cards</source>
        <translation>Karten speichern</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Pairs with patterned backs</source>
        <translation>Paare mit gemusterter Rückseite</translation>
    </message>
    <message>
        <source>Two-sided flashcards</source>
        <translation>Zweiseitige Lernkarten</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Art:</translation>
    </message>
    <message>
        <source>Print on both sides, turning over the long edge.</source>
        <translation>Beidseitig drucken, über die lange Kante gewendet.</translation>
    </message>
    <message>
        <source>Pair each picture with its &amp;name</source>
        <translation>Jedes Bild bildet ein Paar mit seinem &amp;Namen</translation>
    </message>
</context>
<context>
    <name>memorygame::Profile</name>
    <message>
        <source>The game cannot save (%1). You can play on.</source>
        <translation>Das Spiel kann nicht speichern (%1). Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>The settings cannot be saved (%1). They last until you quit.</source>
        <translation>Die Einstellungen lassen sich nicht speichern (%1). Sie gelten bis zum Beenden.</translation>
    </message>
</context>
<context>
    <name>memorygame::ProgressChart</name>
    <message>
        <source>The table below has the same figures.</source>
        <translation>Die Tabelle darunter zeigt dieselben Zahlen.</translation>
    </message>
    <message>
        <source>%1, game by game. Lower is better.</source>
        <translation>%1, Spiel für Spiel. Weniger ist besser.</translation>
    </message>
    <message>
        <source>%1, in means of %2 games. Lower is better.</source>
        <translation>%1, im Schnitt von je %2 Spielen. Weniger ist besser.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>memorygame::ReadingView</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>Vorschau der Vorderseite</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>Vorschau der Rückseite</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of cards read</source>
        <translation>
            <numerusform>%n Kartenpaar gelesen</numerusform>
            <numerusform>%n Kartenpaare gelesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n Teil</numerusform>
            <numerusform>%n Teile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on what was skipped or guessed</source>
        <translation>
            <numerusform>%n Hinweis dazu, was übersprungen oder geraten wurde</numerusform>
            <numerusform>%n Hinweise dazu, was übersprungen oder geraten wurde</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its word looks right.</source>
        <translation>Diese Datei ist nicht Unicode. Wähle die Kodierung, in der ihr Wort richtig aussieht.</translation>
    </message>
</context>
<context>
    <name>memorygame::RecordDialog</name>
    <message>
        <source>Record a sound</source>
        <translation>Ton aufnehmen</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>An&amp;hören</translation>
    </message>
    <message>
        <source>Press Record, speak, and press it again to stop.</source>
        <translation>Drück „Aufnehmen“, sprich und drück zum Stoppen noch einmal.</translation>
    </message>
    <message>
        <source>Press Record, say “%1”, and press it again to stop.</source>
        <translation>Drück „Aufnehmen“, sag „%1“ und drück zum Stoppen noch einmal.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Nothing was heard. Check the microphone, and speak closer to it.</source>
        <translation>Es war nichts zu hören. Prüfe das Mikrofon und geh näher heran.</translation>
    </message>
    <message>
        <source>Up to 30 seconds. The silence around it is cut off.</source>
        <translation>Bis zu 30 Sekunden. Die Stille davor und danach wird abgeschnitten.</translation>
    </message>
    <message>
        <source>Recorded: %1 s. Keep it, or record it again.</source>
        <translation>Aufgenommen: %1 s. Behalte den Ton oder nimm ihn noch einmal auf.</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>&amp;Aufnahme stoppen</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Aufnehmen</translation>
    </message>
    <message>
        <source>Recording: %1 s</source>
        <translation>Aufnahme: %1 s</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>Es wurde noch nichts aufgenommen.</translation>
    </message>
    <message>
        <source>&amp;Next word</source>
        <translation>&amp;Nächstes Wort</translation>
    </message>
    <message>
        <source>Keeps the recording, if there is one.</source>
        <translation>Behält die Aufnahme, wenn es eine gibt.</translation>
    </message>
</context>
<context>
    <name>memorygame::RemovalDialog</name>
    <message>
        <source>Remove a person</source>
        <translation>Person entfernen</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>&amp;Person:</source>
        <translation>&amp;Person:</translation>
    </message>
    <message>
        <source>Their scores, album and own decks go with them. You can restore them for 30 days.</source>
        <translation>Ergebnisse, Album und eigene Kartensätze gehen mit. Sie lassen sich 30 Tage lang wiederherstellen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The only person cannot be removed.</source>
        <translation>Die einzige Person kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Choose whom to remove.</source>
        <translation>Wähle, wer entfernt werden soll.</translation>
    </message>
</context>
<context>
    <name>memorygame::RestoreDialog</name>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>What can be restored</source>
        <translation>Was sich wiederherstellen lässt</translation>
    </message>
    <message numerus="yes">
        <source>Deleted decks, decks as they were before a change, cleared scores and removed people are kept for %n day(s).</source>
        <translation>
            <numerusform>Gelöschte Kartensätze, ihre früheren Versionen, gelöschte Ergebnisse und entfernte Personen werden %n Tag aufbewahrt.</numerusform>
            <numerusform>Gelöschte Kartensätze, frühere Versionen von Kartensätzen, gelöschte Ergebnisse und entfernte Personen werden %n Tage aufbewahrt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Delete for good…</source>
        <translation>Endgültig &amp;löschen…</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>Delete “%1” (%2) for good? This cannot be undone.</source>
        <translation>„%1“ (%2) endgültig löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Delete for good</source>
        <translation>Endgültig &amp;löschen</translation>
    </message>
</context>
<context>
    <name>memorygame::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>The pictures have gone, so the cards show their names</source>
        <translation>Die Bilder fehlen, darum zeigen die Karten ihre Namen</translation>
    </message>
    <message>
        <source>The cards at this move. Arrow keys move over them.</source>
        <translation>Die Karten bei diesem Zug. Mit den Pfeiltasten gehst du sie durch.</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>&amp;Voriger Zug</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>&amp;Nächster Zug</translation>
    </message>
    <message>
        <source>Next &amp;slip</source>
        <translation>Nächster &amp;Patzer</translation>
    </message>
    <message>
        <source>This is the first move.</source>
        <translation>Das ist der erste Zug.</translation>
    </message>
    <message>
        <source>This is the last move.</source>
        <translation>Das ist der letzte Zug.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>There are no more slips.</source>
        <translation>Es gibt keine weiteren Patzer.</translation>
    </message>
</context>
<context>
    <name>memorygame::Room</name>
    <message>
        <source>A room cannot be opened from within the lock.</source>
        <translation>In der Sperre lässt sich kein Raum öffnen.</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Es ist noch niemand da.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures cannot be passed on to other devices. Choose other cards.</source>
        <translation>Die Bilder von GIPHY lassen sich nicht an andere Geräte weitergeben. Wähle andere Karten.</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomDialog</name>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints, from the next game on.</source>
        <translation>Ein zweiter Versuch in jedem Zug und Tipps, ab dem nächsten Spiel.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
    <message>
        <source>The door is open.</source>
        <translation>Die Tür ist offen.</translation>
    </message>
    <message>
        <source>Nobody new can join now.</source>
        <translation>Jetzt kann niemand Neues dazukommen.</translation>
    </message>
    <message>
        <source>Try another &amp;network</source>
        <translation>Anderes &amp;Netz versuchen</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Close the room</source>
        <translation>&amp;Raum schließen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>The room stays open.</source>
        <translation>Der Raum bleibt offen.</translation>
    </message>
    <message>
        <source>Everyone has finished.</source>
        <translation>Alle sind fertig.</translation>
    </message>
    <message>
        <source>Nobody has joined yet. Phones and tablets must be on the same network as this computer.</source>
        <translation>Es ist noch niemand da. Handys und Tablets müssen im selben Netz sein wie dieser Computer.</translation>
    </message>
    <message>
        <source>&amp;End, and see the words</source>
        <translation>&amp;Beenden und Wörter ansehen</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>Spiel &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Help for %1</source>
        <translation>&amp;Hilfe für %1</translation>
    </message>
    <message>
        <source>&amp;Remove %1</source>
        <translation>%1 &amp;entfernen</translation>
    </message>
    <message>
        <source>Close the &amp;door</source>
        <translation>&amp;Tür schließen</translation>
    </message>
    <message>
        <source>Open the &amp;door</source>
        <translation>&amp;Tür öffnen</translation>
    </message>
    <message>
        <source>If nobody gets in, a firewall on this computer may be blocking Memory Game, or the Wi-Fi may be a guest network that keeps devices apart. A phone&apos;s hotspot often works.</source>
        <translation>Wenn niemand hereinkommt, blockiert vielleicht eine Firewall auf diesem Computer das Spiel, oder das WLAN ist ein Gastnetz, das Geräte voneinander trennt. Der Hotspot eines Handys hilft oft.</translation>
    </message>
    <message>
        <source>Copy the &amp;link</source>
        <translation>&amp;Link kopieren</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it in this network can join.</source>
        <translation>Der Link ist kopiert. Wer ihn in diesem Netz öffnet, kann mitspielen.</translation>
    </message>
    <message>
        <source>Closing the room ends the game for everyone.</source>
        <translation>Wenn du den Raum schließt, endet das Spiel für alle.</translation>
    </message>
    <message>
        <source>The game has begun.</source>
        <translation>Das Spiel hat begonnen.</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomHost</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ist dabei.</translation>
    </message>
    <message>
        <source>%1 has joined. %2 shows the room.</source>
        <translation>%1 ist dabei. %2 zeigt den Raum.</translation>
    </message>
    <message>
        <source>%1 is at the door.</source>
        <translation>%1 steht an der Tür.</translation>
    </message>
    <message>
        <source>%1 is at the door. %2 shows the room.</source>
        <translation>%1 steht an der Tür. %2 zeigt den Raum.</translation>
    </message>
    <message>
        <source>The room has closed.</source>
        <translation>Der Raum ist geschlossen.</translation>
    </message>
    <message>
        <source>A room is open</source>
        <translation>Ein Raum ist offen</translation>
    </message>
    <message>
        <source>Nobody is at the door now.</source>
        <translation>Jetzt steht niemand mehr an der Tür.</translation>
    </message>
    <message>
        <source>The hardest words are the next game.</source>
        <translation>Die schwersten Wörter sind das nächste Spiel.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>Das Spiel ist beendet.</translation>
    </message>
</context>
<context>
    <name>memorygame::RowsDialog</name>
    <message>
        <source>Add cards</source>
        <translation>Karten hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>memorygame::Scanner</name>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>Angehalten. Drück den Taster, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Schaltflächen</translation>
    </message>
</context>
<context>
    <name>memorygame::ScoreModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Weiterer Versuch</translation>
    </message>
    <message>
        <source>Chosen deal</source>
        <translation>Gewählte Mischung</translation>
    </message>
    <message>
        <source>Slips per pair</source>
        <translation>Patzer pro Paar</translation>
    </message>
    <message>
        <source>Slips per group</source>
        <translation>Patzer pro Gruppe</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Mit Tipps</translation>
    </message>
</context>
<context>
    <name>memorygame::ScoresDialog</name>
    <message>
        <source>Scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Spiel:</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Der Verlauf wird gelesen…</translation>
    </message>
    <message>
        <source>&amp;Review game</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>C&amp;lear all…</source>
        <translation>Alle &amp;löschen…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Neueste</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The scores could not be cleared: %1.</source>
        <translation>Die Ergebnisse ließen sich nicht löschen: %1.</translation>
    </message>
    <message>
        <source>Progress is kept for games played alone.</source>
        <translation>Den Fortschritt gibt es für Spiele, die du allein spielst.</translation>
    </message>
    <message>
        <source>No finished games of this kind yet.</source>
        <translation>Noch keine beendeten Spiele dieser Art.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s).</source>
        <translation>
            <numerusform>%n beendetes Spiel.</numerusform>
            <numerusform>%n beendete Spiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game in this list to review.</source>
        <translation>In dieser Liste gibt es kein Spiel für einen Rückblick.</translation>
    </message>
    <message>
        <source>Only solo games can be reviewed.</source>
        <translation>Einen Rückblick gibt es nur für Spiele, die du allein spielst.</translation>
    </message>
    <message>
        <source>Clear the scores of every mode? You can restore them for 30 days.</source>
        <translation>Die Ergebnisse aller Modi löschen? Du kannst sie 30 Tage lang wiederherstellen.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Löschen</translation>
    </message>
</context>
<context>
    <name>memorygame::Session</name>
    <message>
        <source>This game&apos;s pictures have gone, so its cards show their names.</source>
        <translation>Die Bilder dieses Spiels fehlen, darum zeigen die Karten ihre Namen.</translation>
    </message>
</context>
<context>
    <name>memorygame::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
</context>
<context>
    <name>memorygame::ShareDialog</name>
    <message>
        <source>Share “%1”</source>
        <translation>„%1“ teilen</translation>
    </message>
    <message>
        <source>S&amp;maller pictures, for a smaller file</source>
        <translation>&amp;Kleinere Bilder, für eine kleinere Datei</translation>
    </message>
    <message>
        <source>Cards done</source>
        <translation>Fertige Karten</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translation>&amp;Ausprobieren</translation>
    </message>
    <message>
        <source>It &amp;opens as:</source>
        <translation>&amp;Beginnt mit:</translation>
    </message>
    <message>
        <source>Whoever has Memory Game can open it with a double click, and change it.</source>
        <translation>Wer das Memospiel hat, kann die Datei mit einem Doppelklick öffnen und ändern.</translation>
    </message>
    <message>
        <source>For any browser</source>
        <translation>Für jeden Browser</translation>
    </message>
    <message>
        <source>For Memory Game</source>
        <translation>Für das Memospiel</translation>
    </message>
    <message>
        <source>Smaller &amp;pictures</source>
        <translation>&amp;Kleinere Bilder</translation>
    </message>
    <message>
        <source>Tick fewer parts, and save again.</source>
        <translation>Hake weniger Teile an und speichere noch einmal.</translation>
    </message>
    <message>
        <source>&amp;Fewer parts</source>
        <translation>&amp;Weniger Teile</translation>
    </message>
    <message>
        <source>&amp;Save it anyway</source>
        <translation>Trotzdem &amp;speichern</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Memory Game deck (*.memorydeck)</source>
        <translation>Memospiel-Kartensatz (*.memorydeck)</translation>
    </message>
    <message>
        <source>Share the deck</source>
        <translation>Kartensatz teilen</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) in all were left out.</source>
        <translation>
            <numerusform>Insgesamt wurde %n Ton weggelassen.</numerusform>
            <numerusform>Insgesamt wurden %n Töne weggelassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::SidePanel</name>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Bild…</translation>
    </message>
    <message>
        <source>&amp;Crop…</source>
        <translation>&amp;Zuschneiden…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>S&amp;ound…</source>
        <translation>&amp;Ton…</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <translation>&amp;Aufnehmen…</translation>
    </message>
    <message>
        <source>Lis&amp;ten</source>
        <translation>Anhör&amp;en</translation>
    </message>
    <message>
        <source>Show the te&amp;xt too</source>
        <translation>Auch den Te&amp;xt zeigen</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>Vorschau der Vorderseite</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>Vorschau der Rückseite</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Remove the sound</source>
        <translation>Ton entfernen</translation>
    </message>
    <message>
        <source>Sa&amp;id as:</source>
        <translation>&amp;Gesprochen:</translation>
    </message>
    <message>
        <source>removing a picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>removing a sound</source>
        <translation>Ton entfernen</translation>
    </message>
    <message>
        <source>showing the text</source>
        <translation>Text zeigen</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Front of card %1</source>
        <translation>Vorderseite von Karte %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>Rückseite von Karte %1</translation>
    </message>
    <message>
        <source>Loo&amp;k up…</source>
        <translation>F&amp;inden…</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>Ein Bild suchen</translation>
    </message>
    <message>
        <source>A unit or a lesson, for the selected cards.</source>
        <translation>Eine Einheit oder Lektion, für die gewählten Karten.</translation>
    </message>
    <message>
        <source>Part of t&amp;he deck:</source>
        <translation>Tei&amp;l oder Lektion:</translation>
    </message>
</context>
<context>
    <name>memorygame::SoundButton</name>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
</context>
<context>
    <name>memorygame::Soundtrack</name>
    <message>
        <source>A card&apos;s sound is longer than 30 seconds, and stops there.</source>
        <translation>Der Ton einer Karte ist länger als 30 Sekunden und hört dann auf.</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>Alle gefunden.</translation>
    </message>
    <message>
        <source>A card that cannot be heard shows its name.</source>
        <translation>Eine Karte, die nicht zu hören ist, zeigt ihren Namen.</translation>
    </message>
</context>
<context>
    <name>memorygame::Speakers</name>
    <message>
        <source>No loudspeaker or headphones were found.</source>
        <translation>Es wurden keine Lautsprecher oder Kopfhörer gefunden.</translation>
    </message>
    <message>
        <source>The sound device does not answer.</source>
        <translation>Das Audiogerät antwortet nicht.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice does not answer.</source>
        <translation>Die Stimme des Computers antwortet nicht.</translation>
    </message>
    <message>
        <source>There is no voice for %1 on this computer, so its words are not said.</source>
        <translation>Auf diesem Computer gibt es keine Stimme für %1, darum werden diese Wörter nicht angesagt.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. On Debian, install qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>Auf diesem Computer gibt es keine Stimme, um die Karten anzusagen. Installiere unter Debian qt6-speech-speechd-plugin und speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. Add one under Speech in the computer&apos;s settings.</source>
        <translation>Auf diesem Computer gibt es keine Stimme, um die Karten anzusagen. Füge in den Einstellungen des Computers unter „Spracherkennung“ eine hinzu.</translation>
    </message>
</context>
<context>
    <name>memorygame::StatusRow</name>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Look at the cards</source>
        <translation>Merk dir die Karten</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>Done: %1 / %2</source>
        <translation>Fertig: %1 / %2</translation>
    </message>
    <message>
        <source>Matched: %1 / %2</source>
        <translation>Gefunden: %1 / %2</translation>
    </message>
    <message>
        <source>Look at the cards: %1 s</source>
        <translation>Merk dir die Karten: %1 s</translation>
    </message>
</context>
<context>
    <name>memorygame::SwitchButton</name>
    <message>
        <source>Press this, and then the switch.</source>
        <translation>Drück hier und dann den Taster.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabetaste</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Linksklick</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Mittelklick</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>Maustaste %1</translation>
    </message>
    <message>
        <source>Press the switch now</source>
        <translation>Drück jetzt den Taster</translation>
    </message>
    <message>
        <source>Press the switch now. Escape cancels.</source>
        <translation>Drück jetzt den Taster. Escape bricht ab.</translation>
    </message>
</context>
<context>
    <name>memorygame::TileMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>memorygame::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>memorygame::TrialDialog</name>
    <message>
        <source>Keep this change?</source>
        <translation>Diese Änderung behalten?</translation>
    </message>
    <message numerus="yes">
        <source>Choose Keep in the new way. Otherwise the change is undone in %n second(s).</source>
        <translation>
            <numerusform>Wähle Behalten auf die neue Art. Sonst wird die Änderung in %n Sekunde zurückgenommen.</numerusform>
            <numerusform>Wähle Behalten auf die neue Art. Sonst wird die Änderung in %n Sekunden zurückgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>memorygame::User</name>
    <message>
        <source>%1 cannot be added (%2). You can play on.</source>
        <translation>%1 lässt sich nicht hinzufügen (%2). Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>The game cannot remember who is playing (%1).</source>
        <translation>Das Spiel kann sich nicht merken, wer spielt (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::WaysDialog</name>
    <message>
        <source>Ways to play</source>
        <translation>Spielhilfen</translation>
    </message>
    <message>
        <source>Ways to play for %1</source>
        <translation>Spielhilfen für %1</translation>
    </message>
    <message>
        <source>Tick each way that helps.</source>
        <translation>Hake alles an, was dir hilft.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsDialog</name>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>Die Wörter werden gelesen…</translation>
    </message>
    <message>
        <source>Words, the hardest first</source>
        <translation>Wörter, die schwersten zuerst</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>Ü&amp;ben</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>Die &amp;schwersten spielen</translation>
    </message>
    <message>
        <source>As an ordinary game, face down.</source>
        <translation>Als normales Spiel, mit verdeckten Karten.</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>%1, practised by %2</source>
        <translation>%1, geübt von %2</translation>
    </message>
    <message>
        <source>Save the words</source>
        <translation>Wörter speichern</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>&amp;Name on the sheet:</source>
        <translation>&amp;Name auf dem Blatt:</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>The c&amp;lass…</source>
        <translation>Die &amp;Klasse…</translation>
    </message>
    <message>
        <source>Paste the results that pupils have sent you.</source>
        <translation>Füge die Ergebnisse ein, die dir die Kinder geschickt haben.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsModel</name>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n Fehlversuch</numerusform>
            <numerusform>%n Fehlversuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Mixed up with %1</source>
        <translation>Verwechselt mit %1</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fehlversuche</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>Verwechselt mit</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>In Übung</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Gelernt</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1 (%n-mal)</numerusform>
            <numerusform>%1 (%n-mal)</numerusform>
        </translation>
    </message>
</context>
</TS>
