<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Space or Enter</source>
        <translation>Espace ou Entrée</translation>
    </message>
    <message>
        <source>turn the card, or hear an open one again</source>
        <translation>retourner la carte, ou réécouter une carte visible</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>move by row and column</source>
        <translation>changer de ligne ou de colonne</translation>
    </message>
    <message>
        <source>A letter and a number</source>
        <translation>Une lettre et un nombre</translation>
    </message>
    <message>
        <source>go to that column and row, such as B3</source>
        <translation>aller à cette colonne et à cette ligne, par exemple B3</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Maj+Tab</translation>
    </message>
    <message>
        <source>go to the next or previous unmatched card, then the buttons</source>
        <translation>aller à la carte restante suivante ou précédente, puis aux boutons</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Début, Fin</translation>
    </message>
    <message>
        <source>go to the ends of the row</source>
        <translation>aller au début ou à la fin de la ligne</translation>
    </message>
    <message>
        <source>go to the first or last card</source>
        <translation>aller à la première ou à la dernière carte</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>leave full screen; hold it for three seconds to leave the lock</source>
        <translation>quitter le plein écran&#xa0;; maintenir trois secondes pour déverrouiller</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>pause or resume</source>
        <translation>mettre en pause ou reprendre</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>R&amp;eprendre</translation>
    </message>
    <message>
        <source>Read&amp;y</source>
        <translation>C’est &amp;bon</translation>
    </message>
    <message>
        <source>end an untimed preview</source>
        <translation>terminer un aperçu sans chrono</translation>
    </message>
    <message>
        <source>&amp;Choose a game</source>
        <translation>&amp;Choisir un jeu</translation>
    </message>
    <message>
        <source>choose a game</source>
        <translation>choisir un jeu</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>nouvelle partie</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>decks</source>
        <translation>paquets</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>Coller une liste de mots</translation>
    </message>
    <message>
        <source>make a deck from rows copied in a spreadsheet</source>
        <translation>créer un paquet avec des lignes copiées dans un tableur</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>players</source>
        <translation>joueurs</translation>
    </message>
    <message>
        <source>C&amp;opy deal number %1</source>
        <translation>C&amp;opier le numéro de donne %1</translation>
    </message>
    <message>
        <source>Deal number %1 has been copied.</source>
        <translation>Le numéro de donne %1 a été copié.</translation>
    </message>
    <message>
        <source>&amp;Replay this deal</source>
        <translation>&amp;Rejouer cette donne</translation>
    </message>
    <message>
        <source>replay this deal</source>
        <translation>rejouer cette donne</translation>
    </message>
    <message>
        <source>Play deal nu&amp;mber…</source>
        <translation>&amp;Jouer la donne numéro…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>quit; an unfinished game is kept</source>
        <translation>quitter&#xa0;; la partie en cours est gardée</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>&amp;Scores…</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>scores</translation>
    </message>
    <message>
        <source>&amp;Words…</source>
        <translation>&amp;Mots…</translation>
    </message>
    <message>
        <source>list the words that you practise</source>
        <translation>afficher les mots que tu apprends</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>Res&amp;taurer…</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>Thème du &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Thème &amp;clair</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Thème s&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Contraste éle&amp;vé</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>full screen</source>
        <translation>plein écran</translation>
    </message>
    <message>
        <source>All &amp;settings…</source>
        <translation>Tous les &amp;réglages…</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>réglages</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>sound on or off</source>
        <translation>activer ou couper le son</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>Son coupé.</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>Son activé.</translation>
    </message>
    <message>
        <source>&amp;Ways to play…</source>
        <translation>&amp;Façons de jouer…</translation>
    </message>
    <message>
        <source>ways to play</source>
        <translation>façons de jouer</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>this help</source>
        <translation>cette aide</translation>
    </message>
    <message>
        <source>&amp;Say the last move</source>
        <translation>Dire le &amp;dernier coup</translation>
    </message>
    <message>
        <source>have a screen reader repeat the last move and the counters</source>
        <translation>faire répéter le dernier coup et les compteurs par le lecteur d’écran</translation>
    </message>
    <message>
        <source>Say the others&apos; last &amp;turn</source>
        <translation>Dire le dernier &amp;tour des autres</translation>
    </message>
    <message>
        <source>repeat the other players&apos; last turn</source>
        <translation>répéter le dernier tour des autres joueurs</translation>
    </message>
    <message>
        <source>Say the &amp;unmatched cards</source>
        <translation>Dire les cartes &amp;restantes</translation>
    </message>
    <message>
        <source>list the cards that are left</source>
        <translation>énumérer les cartes qui restent</translation>
    </message>
    <message>
        <source>Say the &amp;mode and deck</source>
        <translation>Dire le &amp;mode et le paquet</translation>
    </message>
    <message>
        <source>name the mode and the deck</source>
        <translation>nommer le mode et le paquet</translation>
    </message>
    <message>
        <source>Say this ro&amp;w</source>
        <translation>Dire cette &amp;ligne</translation>
    </message>
    <message>
        <source>read this row</source>
        <translation>lire cette ligne</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>take back a new game, or the update of a deck</source>
        <translation>annuler une nouvelle partie ou la mise à jour d’un paquet</translation>
    </message>
    <message>
        <source>Mo&amp;ve to another computer…</source>
        <translation>Passer à &amp;un autre ordinateur…</translation>
    </message>
    <message>
        <source>&amp;Remove a person…</source>
        <translation>Ret&amp;irer une personne…</translation>
    </message>
    <message>
        <source>Room &amp;for phones and tablets…</source>
        <translation>Salon pour télép&amp;hones et tablettes…</translation>
    </message>
    <message>
        <source>open a room for phones and tablets, or go back to it</source>
        <translation>ouvrir un salon pour téléphones et tablettes, ou y revenir</translation>
    </message>
</context>
<context>
    <name>AnkiReader</name>
    <message>
        <source>The deck cannot be unpacked: %1.</source>
        <translation>Impossible de décompresser le paquet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The deck&apos;s database cannot be read: %1.</source>
        <translation>Impossible de lire la base de données du paquet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>it has no notes</source>
        <translation>il n’y a aucune note</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 notes.</source>
        <translation>Le paquet contient plus de 20&#xa0;000 notes.</translation>
    </message>
    <message>
        <source>The deck&apos;s notes hold more than 128 MB of text.</source>
        <translation>Les notes du paquet contiennent plus de 128&#xa0;Mo de texte.</translation>
    </message>
    <message>
        <source>There is no note type “%1”. The deck has: %2.</source>
        <translation>Le type de note «&#xa0;%1&#xa0;» n’existe pas. Le paquet contient&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>BackupReader</name>
    <message>
        <source>This file was not saved by Move to another computer.</source>
        <translation>Ce fichier ne vient pas de «&#xa0;Passer à un autre ordinateur&#xa0;».</translation>
    </message>
    <message>
        <source>This file is from a newer version. Update the game here first.</source>
        <translation>Ce fichier vient d’une version plus récente. Mets d’abord le jeu à jour ici.</translation>
    </message>
    <message>
        <source>This file is damaged.</source>
        <translation>Ce fichier est endommagé.</translation>
    </message>
    <message>
        <source>This file holds more than 500 people.</source>
        <translation>Ce fichier contient plus de 500 personnes.</translation>
    </message>
    <message>
        <source>The deck %1 was left out. %2</source>
        <translation>Le paquet %1 a été laissé de côté. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed on both computers, so both versions are kept.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié sur les deux ordinateurs&#xa0;: les deux versions sont gardées.</translation>
    </message>
    <message>
        <source>Not everything could be saved: %1. Opening the file again adds the rest.</source>
        <translation>Tout n’a pas pu être enregistré&#xa0;: %1. Rouvre le fichier pour ajouter le reste.</translation>
    </message>
    <message>
        <source>“%1” lacks a picture or a sound. %2</source>
        <translation>Il manque une image ou un son à «&#xa0;%1&#xa0;». %2</translation>
    </message>
</context>
<context>
    <name>BuiltInDeck</name>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>1 to 18</source>
        <translation>1 à 18</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mélange</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Aliments</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Calculs</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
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
        <translation>Chien</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>🐱</extracomment>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>🐭</extracomment>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>🐰</extracomment>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>🦊</extracomment>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>🐻</extracomment>
        <translation>Ours</translation>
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
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Lion</source>
        <extracomment>🦁</extracomment>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Cow</source>
        <extracomment>🐄</extracomment>
        <translation>Vache</translation>
    </message>
    <message>
        <source>Pig</source>
        <extracomment>🐷</extracomment>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>🐸</extracomment>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>🐒</extracomment>
        <translation>Singe</translation>
    </message>
    <message>
        <source>Rooster</source>
        <extracomment>🐓</extracomment>
        <translation>Coq</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>🐧</extracomment>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Duck</source>
        <extracomment>🦆</extracomment>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>🦉</extracomment>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>🦇</extracomment>
        <translation>Chauve-souris</translation>
    </message>
    <message>
        <source>Horse</source>
        <extracomment>🐎</extracomment>
        <translation>Cheval</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>🐝</extracomment>
        <translation>Abeille</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <extracomment>🐛</extracomment>
        <translation>Chenille</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>🦋</extracomment>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>🐌</extracomment>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <extracomment>🐞</extracomment>
        <translation>Coccinelle</translation>
    </message>
    <message>
        <source>Ant</source>
        <extracomment>🐜</extracomment>
        <translation>Fourmi</translation>
    </message>
    <message>
        <source>Turtle</source>
        <extracomment>🐢</extracomment>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>🐍</extracomment>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Octopus</source>
        <extracomment>🐙</extracomment>
        <translation>Pieuvre</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>🦀</extracomment>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>🐠</extracomment>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Whale</source>
        <extracomment>🐳</extracomment>
        <translation>Baleine</translation>
    </message>
    <message>
        <source>Shark</source>
        <extracomment>🦈</extracomment>
        <translation>Requin</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <extracomment>🐊</extracomment>
        <translation>Crocodile</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>🦓</extracomment>
        <translation>Zèbre</translation>
    </message>
    <message>
        <source>Gorilla</source>
        <extracomment>🦍</extracomment>
        <translation>Gorille</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>🐘</extracomment>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Camel</source>
        <extracomment>🐫</extracomment>
        <translation>Chameau</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>🦒</extracomment>
        <translation>Girafe</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <extracomment>🦘</extracomment>
        <translation>Kangourou</translation>
    </message>
    <message>
        <source>Sheep</source>
        <extracomment>🐑</extracomment>
        <translation>Mouton</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>🦌</extracomment>
        <translation>Cerf</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>🦚</extracomment>
        <translation>Paon</translation>
    </message>
    <message>
        <source>Parrot</source>
        <extracomment>🦜</extracomment>
        <translation>Perroquet</translation>
    </message>
    <message>
        <source>Swan</source>
        <extracomment>🦢</extracomment>
        <translation>Cygne</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <extracomment>🦩</extracomment>
        <translation>Flamant rose</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>🦔</extracomment>
        <translation>Hérisson</translation>
    </message>
    <message>
        <source>Sloth</source>
        <extracomment>🦥</extracomment>
        <translation>Paresseux</translation>
    </message>
    <message>
        <source>Skunk</source>
        <extracomment>🦨</extracomment>
        <translation>Moufette</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <extracomment>🦕</extracomment>
        <translation>Dinosaure</translation>
    </message>
    <message>
        <source>Cactus</source>
        <extracomment>🌵</extracomment>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>🍄</extracomment>
        <translation>Champignon</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>🌊</extracomment>
        <translation>Vague</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>⭐</extracomment>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>🔥</extracomment>
        <translation>Feu</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>🌙</extracomment>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Lemon</source>
        <extracomment>🍋</extracomment>
        <translation>Citron</translation>
    </message>
    <message>
        <source>Shell</source>
        <extracomment>🐚</extracomment>
        <translation>Coquillage</translation>
    </message>
    <message>
        <source>Apple</source>
        <extracomment>🍎</extracomment>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>Pear</source>
        <extracomment>🍐</extracomment>
        <translation>Poire</translation>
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
        <translation>Pastèque</translation>
    </message>
    <message>
        <source>Grapes</source>
        <extracomment>🍇</extracomment>
        <translation>Raisin</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <extracomment>🍓</extracomment>
        <translation>Fraise</translation>
    </message>
    <message>
        <source>Cherries</source>
        <extracomment>🍒</extracomment>
        <translation>Cerises</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <extracomment>🍍</extracomment>
        <translation>Ananas</translation>
    </message>
    <message>
        <source>Coconut</source>
        <extracomment>🥥</extracomment>
        <translation>Noix de coco</translation>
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
        <translation>Avocat</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <extracomment>🥦</extracomment>
        <translation>Brocoli</translation>
    </message>
    <message>
        <source>Cucumber</source>
        <extracomment>🥒</extracomment>
        <translation>Concombre</translation>
    </message>
    <message>
        <source>Corn</source>
        <extracomment>🌽</extracomment>
        <translation>Maïs</translation>
    </message>
    <message>
        <source>Carrot</source>
        <extracomment>🥕</extracomment>
        <translation>Carotte</translation>
    </message>
    <message>
        <source>Garlic</source>
        <extracomment>🧄</extracomment>
        <translation>Ail</translation>
    </message>
    <message>
        <source>Potato</source>
        <extracomment>🥔</extracomment>
        <translation>Pomme de terre</translation>
    </message>
    <message>
        <source>Croissant</source>
        <extracomment>🥐</extracomment>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>Bread</source>
        <extracomment>🍞</extracomment>
        <translation>Pain</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <extracomment>🥨</extracomment>
        <translation>Bretzel</translation>
    </message>
    <message>
        <source>Cheese</source>
        <extracomment>🧀</extracomment>
        <translation>Fromage</translation>
    </message>
    <message>
        <source>Fried egg</source>
        <extracomment>🍳</extracomment>
        <translation>Œuf au plat</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <extracomment>🥞</extracomment>
        <translation>Crêpes</translation>
    </message>
    <message>
        <source>Waffle</source>
        <extracomment>🧇</extracomment>
        <translation>Gaufre</translation>
    </message>
    <message>
        <source>Bacon</source>
        <extracomment>🥓</extracomment>
        <translation>Bacon</translation>
    </message>
    <message>
        <source>Chicken leg</source>
        <extracomment>🍗</extracomment>
        <translation>Cuisse de poulet</translation>
    </message>
    <message>
        <source>Hot dog</source>
        <extracomment>🌭</extracomment>
        <translation>Hot-dog</translation>
    </message>
    <message>
        <source>Burger</source>
        <extracomment>🍔</extracomment>
        <translation>Hamburger</translation>
    </message>
    <message>
        <source>Fries</source>
        <extracomment>🍟</extracomment>
        <translation>Frites</translation>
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
        <translation>Salade</translation>
    </message>
    <message>
        <source>Spaghetti</source>
        <extracomment>🍝</extracomment>
        <translation>Spaghettis</translation>
    </message>
    <message>
        <source>Sushi</source>
        <extracomment>🍣</extracomment>
        <translation>Sushi</translation>
    </message>
    <message>
        <source>Rice</source>
        <extracomment>🍚</extracomment>
        <translation>Riz</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <extracomment>🍦</extracomment>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <extracomment>🎂</extracomment>
        <translation>Gâteau d’anniversaire</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <extracomment>🍭</extracomment>
        <translation>Sucette</translation>
    </message>
    <message>
        <source>Sweet</source>
        <extracomment>🍬</extracomment>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <extracomment>🍫</extracomment>
        <translation>Chocolat</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <extracomment>🍿</extracomment>
        <translation>Pop-corn</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <extracomment>🍩</extracomment>
        <translation>Beignet</translation>
    </message>
    <message>
        <source>Peanuts</source>
        <extracomment>🥜</extracomment>
        <translation>Cacahuètes</translation>
    </message>
    <message>
        <source>Honey</source>
        <extracomment>🍯</extracomment>
        <translation>Miel</translation>
    </message>
    <message>
        <source>Milk</source>
        <extracomment>🥛</extracomment>
        <translation>Lait</translation>
    </message>
    <message>
        <source>Coffee</source>
        <extracomment>☕</extracomment>
        <translation>Café</translation>
    </message>
    <message>
        <source>capital A</source>
        <extracomment>A</extracomment>
        <translation>A majuscule</translation>
    </message>
    <message>
        <source>small a</source>
        <extracomment>a</extracomment>
        <translation>a minuscule</translation>
    </message>
    <message>
        <source>capital B</source>
        <extracomment>B</extracomment>
        <translation>B majuscule</translation>
    </message>
    <message>
        <source>small b</source>
        <extracomment>b</extracomment>
        <translation>b minuscule</translation>
    </message>
    <message>
        <source>capital C</source>
        <extracomment>C</extracomment>
        <translation>C majuscule</translation>
    </message>
    <message>
        <source>small c</source>
        <extracomment>c</extracomment>
        <translation>c minuscule</translation>
    </message>
    <message>
        <source>capital D</source>
        <extracomment>D</extracomment>
        <translation>D majuscule</translation>
    </message>
    <message>
        <source>small d</source>
        <extracomment>d</extracomment>
        <translation>d minuscule</translation>
    </message>
    <message>
        <source>capital E</source>
        <extracomment>E</extracomment>
        <translation>E majuscule</translation>
    </message>
    <message>
        <source>small e</source>
        <extracomment>e</extracomment>
        <translation>e minuscule</translation>
    </message>
    <message>
        <source>capital F</source>
        <extracomment>F</extracomment>
        <translation>F majuscule</translation>
    </message>
    <message>
        <source>small f</source>
        <extracomment>f</extracomment>
        <translation>f minuscule</translation>
    </message>
    <message>
        <source>capital G</source>
        <extracomment>G</extracomment>
        <translation>G majuscule</translation>
    </message>
    <message>
        <source>small g</source>
        <extracomment>g</extracomment>
        <translation>g minuscule</translation>
    </message>
    <message>
        <source>capital H</source>
        <extracomment>H</extracomment>
        <translation>H majuscule</translation>
    </message>
    <message>
        <source>small h</source>
        <extracomment>h</extracomment>
        <translation>h minuscule</translation>
    </message>
    <message>
        <source>capital I</source>
        <extracomment>I</extracomment>
        <translation>I majuscule</translation>
    </message>
    <message>
        <source>small i</source>
        <extracomment>i</extracomment>
        <translation>i minuscule</translation>
    </message>
    <message>
        <source>capital J</source>
        <extracomment>J</extracomment>
        <translation>J majuscule</translation>
    </message>
    <message>
        <source>small j</source>
        <extracomment>j</extracomment>
        <translation>j minuscule</translation>
    </message>
    <message>
        <source>capital K</source>
        <extracomment>K</extracomment>
        <translation>K majuscule</translation>
    </message>
    <message>
        <source>small k</source>
        <extracomment>k</extracomment>
        <translation>k minuscule</translation>
    </message>
    <message>
        <source>capital L</source>
        <extracomment>L</extracomment>
        <translation>L majuscule</translation>
    </message>
    <message>
        <source>small l</source>
        <extracomment>l</extracomment>
        <translation>l minuscule</translation>
    </message>
    <message>
        <source>capital M</source>
        <extracomment>M</extracomment>
        <translation>M majuscule</translation>
    </message>
    <message>
        <source>small m</source>
        <extracomment>m</extracomment>
        <translation>m minuscule</translation>
    </message>
    <message>
        <source>capital N</source>
        <extracomment>N</extracomment>
        <translation>N majuscule</translation>
    </message>
    <message>
        <source>small n</source>
        <extracomment>n</extracomment>
        <translation>n minuscule</translation>
    </message>
    <message>
        <source>capital O</source>
        <extracomment>O</extracomment>
        <translation>O majuscule</translation>
    </message>
    <message>
        <source>small o</source>
        <extracomment>o</extracomment>
        <translation>o minuscule</translation>
    </message>
    <message>
        <source>capital P</source>
        <extracomment>P</extracomment>
        <translation>P majuscule</translation>
    </message>
    <message>
        <source>small p</source>
        <extracomment>p</extracomment>
        <translation>p minuscule</translation>
    </message>
    <message>
        <source>capital Q</source>
        <extracomment>Q</extracomment>
        <translation>Q majuscule</translation>
    </message>
    <message>
        <source>small q</source>
        <extracomment>q</extracomment>
        <translation>q minuscule</translation>
    </message>
    <message>
        <source>capital R</source>
        <extracomment>R</extracomment>
        <translation>R majuscule</translation>
    </message>
    <message>
        <source>small r</source>
        <extracomment>r</extracomment>
        <translation>r minuscule</translation>
    </message>
    <message>
        <source>capital S</source>
        <extracomment>S</extracomment>
        <translation>S majuscule</translation>
    </message>
    <message>
        <source>small s</source>
        <extracomment>s</extracomment>
        <translation>s minuscule</translation>
    </message>
    <message>
        <source>capital T</source>
        <extracomment>T</extracomment>
        <translation>T majuscule</translation>
    </message>
    <message>
        <source>small t</source>
        <extracomment>t</extracomment>
        <translation>t minuscule</translation>
    </message>
    <message>
        <source>capital U</source>
        <extracomment>U</extracomment>
        <translation>U majuscule</translation>
    </message>
    <message>
        <source>small u</source>
        <extracomment>u</extracomment>
        <translation>u minuscule</translation>
    </message>
    <message>
        <source>capital V</source>
        <extracomment>V</extracomment>
        <translation>V majuscule</translation>
    </message>
    <message>
        <source>small v</source>
        <extracomment>v</extracomment>
        <translation>v minuscule</translation>
    </message>
    <message>
        <source>capital W</source>
        <extracomment>W</extracomment>
        <translation>W majuscule</translation>
    </message>
    <message>
        <source>small w</source>
        <extracomment>w</extracomment>
        <translation>w minuscule</translation>
    </message>
    <message>
        <source>capital X</source>
        <extracomment>X</extracomment>
        <translation>X majuscule</translation>
    </message>
    <message>
        <source>small x</source>
        <extracomment>x</extracomment>
        <translation>x minuscule</translation>
    </message>
    <message>
        <source>capital Y</source>
        <extracomment>Y</extracomment>
        <translation>Y majuscule</translation>
    </message>
    <message>
        <source>small y</source>
        <extracomment>y</extracomment>
        <translation>y minuscule</translation>
    </message>
    <message>
        <source>capital Z</source>
        <extracomment>Z</extracomment>
        <translation>Z majuscule</translation>
    </message>
    <message>
        <source>small z</source>
        <extracomment>z</extracomment>
        <translation>z minuscule</translation>
    </message>
    <message>
        <source>Rocket</source>
        <extracomment>🚀</extracomment>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <extracomment>🚲</extracomment>
        <translation>Vélo</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <extracomment>⛵</extracomment>
        <translation>Voilier</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>🚂</extracomment>
        <translation>Train</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <extracomment>🚁</extracomment>
        <translation>Hélicoptère</translation>
    </message>
    <message>
        <source>Tractor</source>
        <extracomment>🚜</extracomment>
        <translation>Tracteur</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>🏠</extracomment>
        <translation>Maison</translation>
    </message>
    <message>
        <source>Tent</source>
        <extracomment>⛺</extracomment>
        <translation>Tente</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>🌈</extracomment>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <extracomment>🌻</extracomment>
        <translation>Tournesol</translation>
    </message>
    <message>
        <source>Snowman</source>
        <extracomment>⛄</extracomment>
        <translation>Bonhomme de neige</translation>
    </message>
    <message>
        <source>Balloon</source>
        <extracomment>🎈</extracomment>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>🎁</extracomment>
        <translation>Cadeau</translation>
    </message>
    <message>
        <source>Guitar</source>
        <extracomment>🎸</extracomment>
        <translation>Guitare</translation>
    </message>
    <message>
        <source>Drum</source>
        <extracomment>🥁</extracomment>
        <translation>Tambour</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>👑</extracomment>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>🔑</extracomment>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>💎</extracomment>
        <translation>Diamant</translation>
    </message>
    <message>
        <source>Football</source>
        <extracomment>⚽</extracomment>
        <translation>Ballon de foot</translation>
    </message>
    <message>
        <source>Dice</source>
        <extracomment>🎲</extracomment>
        <translation>Dé</translation>
    </message>
    <message>
        <source>Alarm clock</source>
        <extracomment>⏰</extracomment>
        <translation>Réveil</translation>
    </message>
    <message>
        <source>Books</source>
        <extracomment>📚</extracomment>
        <translation>Livres</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>🤖</extracomment>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Socks</source>
        <extracomment>🧦</extracomment>
        <translation>Chaussettes</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>⚓</extracomment>
        <translation>Ancre</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <extracomment>🌲</extracomment>
        <translation>Sapin</translation>
    </message>
    <message>
        <source>Oak tree</source>
        <extracomment>🌳</extracomment>
        <translation>Chêne</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <extracomment>🌴</extracomment>
        <translation>Palmier</translation>
    </message>
    <message>
        <source>Seedling</source>
        <extracomment>🌱</extracomment>
        <translation>Jeune pousse</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>🍀</extracomment>
        <translation>Trèfle</translation>
    </message>
    <message>
        <source>Maple leaf</source>
        <extracomment>🍁</extracomment>
        <translation>Feuille d’érable</translation>
    </message>
    <message>
        <source>Wheat</source>
        <extracomment>🌾</extracomment>
        <translation>Blé</translation>
    </message>
    <message>
        <source>Tulip</source>
        <extracomment>🌷</extracomment>
        <translation>Tulipe</translation>
    </message>
    <message>
        <source>Rose</source>
        <extracomment>🌹</extracomment>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Blossom</source>
        <extracomment>🌸</extracomment>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>🌞</extracomment>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>🌍</extracomment>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Saturn</source>
        <extracomment>🪐</extracomment>
        <translation>Saturne</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>⚡</extracomment>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <extracomment>💧</extracomment>
        <translation>Goutte de pluie</translation>
    </message>
    <message>
        <source>Volcano</source>
        <extracomment>🌋</extracomment>
        <translation>Volcan</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>🗻</extracomment>
        <translation>Montagne</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <extracomment>🌰</extracomment>
        <translation>Châtaigne</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <extracomment>🌌</extracomment>
        <translation>Voie lactée</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>🌅</extracomment>
        <translation>Lever de soleil</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>🎍</extracomment>
        <translation>Bambou</translation>
    </message>
    <message>
        <source>Crystal</source>
        <extracomment>💎</extracomment>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Paw prints</source>
        <extracomment>🐾</extracomment>
        <translation>Traces de pattes</translation>
    </message>
    <message>
        <source>Egg</source>
        <extracomment>🥚</extracomment>
        <translation>Œuf</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <extracomment>❄️</extracomment>
        <translation>Flocon de neige</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>☁️</extracomment>
        <translation>Nuage</translation>
    </message>
    <message>
        <source>Tornado</source>
        <extracomment>🌪️</extracomment>
        <translation>Tornade</translation>
    </message>
    <message>
        <source>Spider web</source>
        <extracomment>🕸️</extracomment>
        <translation>Toile d’araignée</translation>
    </message>
    <message>
        <source>Island</source>
        <extracomment>🏝️</extracomment>
        <translation>Île</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <extracomment>🐿️</extracomment>
        <translation>Écureuil</translation>
    </message>
    <message>
        <source>Bell</source>
        <extracomment>A sound</extracomment>
        <translation>Cloche</translation>
    </message>
    <message>
        <source>Bird</source>
        <extracomment>A sound</extracomment>
        <translation>Oiseau</translation>
    </message>
    <message>
        <source>Car horn</source>
        <extracomment>A sound</extracomment>
        <translation>Klaxon</translation>
    </message>
    <message>
        <source>Telephone</source>
        <extracomment>A sound</extracomment>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Knocking</source>
        <extracomment>A sound</extracomment>
        <translation>Toc-toc</translation>
    </message>
    <message>
        <source>Water drops</source>
        <extracomment>A sound</extracomment>
        <translation>Gouttes d’eau</translation>
    </message>
    <message>
        <source>Siren</source>
        <extracomment>A sound</extracomment>
        <translation>Sirène</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>A sound</extracomment>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>A sound</extracomment>
        <translation>Coucou</translation>
    </message>
    <message>
        <source>Harp</source>
        <extracomment>A sound</extracomment>
        <translation>Harpe</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <extracomment>A sound</extracomment>
        <translation>Vaisseau spatial</translation>
    </message>
    <message>
        <source>Bouncing spring</source>
        <extracomment>A sound</extracomment>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Whistle</source>
        <extracomment>A sound</extracomment>
        <translation>Sifflet</translation>
    </message>
    <message>
        <source>Clapping</source>
        <extracomment>A sound</extracomment>
        <translation>Applaudissements</translation>
    </message>
    <message>
        <source>Car</source>
        <extracomment>🚗</extracomment>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Bus</source>
        <extracomment>🚌</extracomment>
        <translation>Bus</translation>
    </message>
    <message>
        <source>Ambulance</source>
        <extracomment>🚑</extracomment>
        <translation>Ambulance</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <extracomment>🚒</extracomment>
        <translation>Camion de pompiers</translation>
    </message>
    <message>
        <source>Lorry</source>
        <extracomment>🚚</extracomment>
        <translation>Camion</translation>
    </message>
    <message>
        <source>Scooter</source>
        <extracomment>🛴</extracomment>
        <translation>Trottinette</translation>
    </message>
    <message>
        <source>Moped</source>
        <extracomment>🛵</extracomment>
        <translation>Mobylette</translation>
    </message>
    <message>
        <source>Steam train</source>
        <extracomment>🚂</extracomment>
        <translation>Train à vapeur</translation>
    </message>
    <message>
        <source>Cable car</source>
        <extracomment>🚡</extracomment>
        <translation>Téléphérique</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <extracomment>✈️</extracomment>
        <translation>Avion</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>🛸</extracomment>
        <translation>Soucoupe volante</translation>
    </message>
    <message>
        <source>Canoe</source>
        <extracomment>🛶</extracomment>
        <translation>Canoë</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>🚢</extracomment>
        <translation>Bateau</translation>
    </message>
    <message>
        <source>Fuel pump</source>
        <extracomment>⛽</extracomment>
        <translation>Pompe à essence</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <extracomment>🚦</extracomment>
        <translation>Feu tricolore</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>🗺️</extracomment>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Stone head</source>
        <extracomment>🗿</extracomment>
        <translation>Tête de pierre</translation>
    </message>
    <message>
        <source>Statue of Liberty</source>
        <extracomment>🗽</extracomment>
        <translation>Statue de la Liberté</translation>
    </message>
    <message>
        <source>Tower</source>
        <extracomment>🗼</extracomment>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>🏰</extracomment>
        <translation>Château</translation>
    </message>
    <message>
        <source>Big wheel</source>
        <extracomment>🎡</extracomment>
        <translation>Grande roue</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <extracomment>🎢</extracomment>
        <translation>Montagnes russes</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>🎠</extracomment>
        <translation>Manège</translation>
    </message>
    <message>
        <source>Fountain</source>
        <extracomment>⛲</extracomment>
        <translation>Fontaine</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>🏖️</extracomment>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>🌉</extracomment>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Suitcase</source>
        <extracomment>🧳</extracomment>
        <translation>Valise</translation>
    </message>
    <message>
        <source>Backpack</source>
        <extracomment>🎒</extracomment>
        <translation>Sac à dos</translation>
    </message>
    <message>
        <source>Compass</source>
        <extracomment>🧭</extracomment>
        <translation>Boussole</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>📷</extracomment>
        <translation>Appareil photo</translation>
    </message>
    <message>
        <source>Ticket</source>
        <extracomment>🎫</extracomment>
        <translation>Billet</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <extracomment>🕶️</extracomment>
        <translation>Lunettes de soleil</translation>
    </message>
    <message>
        <source>Sun hat</source>
        <extracomment>👒</extracomment>
        <translation>Chapeau</translation>
    </message>
    <message>
        <source>Hiking boot</source>
        <extracomment>🥾</extracomment>
        <translation>Chaussure de marche</translation>
    </message>
    <message>
        <source>Parachute</source>
        <extracomment>🪂</extracomment>
        <translation>Parachute</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <extracomment>🛹</extracomment>
        <translation>Skateboard</translation>
    </message>
    <message>
        <source>Skis</source>
        <extracomment>🎿</extracomment>
        <translation>Skis</translation>
    </message>
    <message>
        <source>Globe</source>
        <extracomment>🌍</extracomment>
        <translation>Globe</translation>
    </message>
    <message>
        <source>Circus</source>
        <extracomment>🎪</extracomment>
        <translation>Cirque</translation>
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
        <translation>écrit avec %1</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>%1 majuscule</translation>
    </message>
    <message>
        <source>small %1</source>
        <translation>%1 minuscule</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Face cachée</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Trouvée</translation>
    </message>
    <message>
        <source>Matched by %1</source>
        <translation>Trouvée par %1</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation>%1, carte choisie</translation>
    </message>
    <message>
        <source>%1, matched</source>
        <translation>%1, carte trouvée</translation>
    </message>
    <message>
        <source>%1, matched by %2</source>
        <translation>%1, carte trouvée par %2</translation>
    </message>
</context>
<context>
    <name>ChoiceTiles</name>
    <message>
        <source>%1 known, %2 due</source>
        <translation>Acquis&#xa0;: %1, à revoir&#xa0;: %2</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>Autre langue</translation>
    </message>
    <message>
        <source>A picture matches its name in a language that you choose.</source>
        <translation>Chaque image va avec son nom dans la langue de ton choix.</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Ajouter quelqu’un</translation>
    </message>
    <message>
        <source>Usual cards</source>
        <translation>Cartes habituelles</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nouveau paquet</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Tous les paquets</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contre l’ordinateur</translation>
    </message>
    <message>
        <source>Plays in this game.</source>
        <translation>Joue dans cette partie.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Autres joueurs</translation>
    </message>
    <message>
        <source>Open cards</source>
        <translation>Cartes visibles</translation>
    </message>
    <message>
        <source>Every card is face up. It sets no record.</source>
        <translation>Toutes les cartes sont face visible. Pas de record possible.</translation>
    </message>
    <message>
        <source>Picture and word</source>
        <translation>Image et mot</translation>
    </message>
    <message>
        <source>A picture matches its name.</source>
        <translation>Chaque image va avec son nom.</translation>
    </message>
    <message>
        <source>Two halves</source>
        <translation>Deux moitiés</translation>
    </message>
    <message>
        <source>Fronts lie in one half of the board, and backs in the other.</source>
        <translation>Les rectos sont dans une moitié du plateau, les versos dans l’autre.</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Voir les noms</translation>
    </message>
    <message>
        <source>Each picture has its name under it.</source>
        <translation>Chaque image a son nom en dessous.</translation>
    </message>
    <message>
        <source>Whole photos</source>
        <translation>Photos entières</translation>
    </message>
    <message>
        <source>No photo is cut to fill its card.</source>
        <translation>Aucune photo n’est coupée pour remplir sa carte.</translation>
    </message>
    <message>
        <source>Edge labels</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>Letters and numbers along the edges, to call out a card such as B3.</source>
        <translation>Des lettres et des nombres sur les bords, pour annoncer une carte, comme B3.</translation>
    </message>
    <message>
        <source>Say the cards</source>
        <translation>Dire les cartes</translation>
    </message>
    <message>
        <source>A voice says each card, and these tiles.</source>
        <translation>Une voix dit chaque carte, et ces boutons.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Façons de jouer</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Listen and match</source>
        <translation>Écoute et associe</translation>
    </message>
    <message>
        <source>The fronts are heard, and not shown.</source>
        <translation>Les rectos s’entendent et ne se voient pas.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Les tiennes</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Seeing and hearing</source>
        <translation>Voir et entendre</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>Plus de cartes</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Plus de jeux</translation>
    </message>
    <message>
        <source>More sizes</source>
        <translation>Plus de tailles</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Plays on.</source>
        <translation>Continue le jeu.</translation>
    </message>
    <message>
        <source>Each board that you finish puts a picture into your album.</source>
        <translation>Chaque plateau terminé ajoute une image à l’album.</translation>
    </message>
    <message>
        <source>In the lock</source>
        <translation>Pendant le verrouillage</translation>
    </message>
    <message>
        <source>This game only</source>
        <translation>Ce jeu seulement</translation>
    </message>
    <message>
        <source>Choose pictures and the journey</source>
        <translation>Choisir des images et le parcours</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Ton équipe</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Jeu équitable</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Ajouter une équipe</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>Aide pour %1</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints.</source>
        <translation>Un second essai à chaque tour, et des indices.</translation>
    </message>
    <message>
        <source>One move each</source>
        <translation>Un coup chacun</translation>
    </message>
    <message>
        <source>The turn passes after a match too.</source>
        <translation>Le tour passe aussi après une paire.</translation>
    </message>
    <message>
        <source>Help is a second try in each turn, and an arrow on a card that makes a pair.</source>
        <translation>L’aide, c’est un second essai à chaque tour et une flèche sur une carte qui forme une paire.</translation>
    </message>
    <message>
        <source>Phones and tablets</source>
        <translation>Téléphones et tablettes</translation>
    </message>
    <message>
        <source>Opens a room, which they join in a browser.</source>
        <translation>Ouvre un salon, qu’ils rejoignent dans un navigateur.</translation>
    </message>
</context>
<context>
    <name>ClassBook</name>
    <message>
        <source>The results cannot be saved: %1.</source>
        <translation>Impossible d’enregistrer les résultats&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Added to “%1”: %2.</source>
        <translation>Ajouté à «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Pasted before, and counted once: %1.</source>
        <translation>Déjà collé, et compté une seule fois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not added, because none of your decks has their words: %1.</source>
        <translation>Non ajouté, car aucun de tes paquets n’a ces mots&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Some of their words are no longer in the deck: %1.</source>
        <translation>Certains de leurs mots ne sont plus dans le paquet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A result is garbled or cut off. Ask for it again.</source>
        <translation>Un résultat est abîmé ou coupé. Redemande-le.</translation>
    </message>
    <message>
        <source>The result after “%1” is garbled or cut off. Ask for it again.</source>
        <translation>Le résultat après «&#xa0;%1&#xa0;» est abîmé ou coupé. Redemande-le.</translation>
    </message>
    <message>
        <source>That is more than a million characters. Paste fewer messages at a time.</source>
        <translation>Cela fait plus d’un million de caractères. Colle moins de messages à la fois.</translation>
    </message>
    <message>
        <source>There is no result in what was copied. A result ends with a code in square brackets.</source>
        <translation>Il n’y a pas de résultat dans le texte copié. Un résultat se termine par un code entre crochets.</translation>
    </message>
    <message>
        <source>Removed: %1. Undo brings them back.</source>
        <translation>Retiré&#xa0;: %1. Annuler ramène les résultats.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A game of pairs for mouse, keyboard and screen reader.
Options last one run and change no setting.</source>
        <translation>Un jeu de paires pour souris, clavier et lecteur d’écran.
Les options valent pour un seul lancement et ne changent aucun réglage.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Play deal N, from 1 to 4294967295.</source>
        <translation>Jouer la donne N, de 1 à 4294967295.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Custom game: N groups of cards, up to 100 cards.</source>
        <translation>Partie sur mesure&#xa0;: N groupes de cartes, jusqu’à 100 cartes.</translation>
    </message>
    <message>
        <source>Custom game: 2, 3 or 4 cards in a group.</source>
        <translation>Partie sur mesure&#xa0;: 2, 3 ou 4 cartes par groupe.</translation>
    </message>
    <message>
        <source>Custom game: show the cards first, for 0 to 60 seconds.</source>
        <translation>Partie sur mesure&#xa0;: montrer d’abord les cartes, de 0 à 60 secondes.</translation>
    </message>
    <message>
        <source>A deck by name, or giphy:PHRASE with a key in GIPHY_API_KEY.</source>
        <translation>Le nom d’un paquet, ou giphy:PHRASE avec une clé dans GIPHY_API_KEY.</translation>
    </message>
    <message>
        <source>Play as this person, who is added if they are new.</source>
        <translation>Jouer sous le nom de cette personne, qui est ajoutée si elle est nouvelle.</translation>
    </message>
    <message>
        <source>Full screen, with nothing but the board. Hold Escape for three seconds to leave.</source>
        <translation>Plein écran, avec seulement le plateau. Maintenir Échap trois secondes pour sortir.</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>Ne jouer aucun son.</translation>
    </message>
    <message>
        <source>A way to play, or several with commas between them: %1.</source>
        <translation>Une façon de jouer, ou plusieurs séparées par des virgules&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The language of the game: %1.</source>
        <translation>La langue du jeu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Print the cards that PATH would give, and store nothing.</source>
        <translation>Afficher les cartes que donnerait PATH, sans rien enregistrer.</translation>
    </message>
    <message>
        <source>A table&apos;s columns for the front and the back, from 1, such as 3,1.</source>
        <translation>Les colonnes du tableau pour le recto et le verso, à partir de 1, par exemple 3,1.</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row is a header.</source>
        <translation>Indique si la première ligne du tableau est un en-tête.</translation>
    </message>
    <message>
        <source>What is between a list&apos;s sides: any text, or tab, space or line.</source>
        <translation>Ce qui sépare les faces dans une liste&#xa0;: n’importe quel texte, ou tab, space ou line.</translation>
    </message>
    <message>
        <source>For a PDF: small, medium or large.</source>
        <translation>Pour un PDF&#xa0;: small, medium ou large.</translation>
    </message>
    <message>
        <source>For a PDF: add the backs, for printing on both sides.</source>
        <translation>Pour un PDF&#xa0;: ajouter le dos des cartes, pour imprimer des deux côtés.</translation>
    </message>
    <message>
        <source>Pictures, a folder, a word list, a spreadsheet or a deck file to play with.</source>
        <translation>Des images, un dossier, une liste de mots, un classeur ou un fichier de paquet avec lesquels jouer.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --%2. %3</source>
        <translation>Valeur «&#xa0;%1&#xa0;» incorrecte pour --%2. %3</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Il faut un nombre entier de %1 à %2.</translation>
    </message>
    <message>
        <source>The modes are: %1.</source>
        <translation>Les modes sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>--groups, --group-size and --preview are for a custom game.</source>
        <translation>--groups, --group-size et --preview servent à une partie sur mesure.</translation>
    </message>
    <message>
        <source>A search phrase has 1 to 50 characters.</source>
        <translation>Une recherche compte de 1 à 50 caractères.</translation>
    </message>
    <message>
        <source>There is no deck of that name. The Decks dialog lists them.</source>
        <translation>Aucun paquet ne porte ce nom. La fenêtre Paquets en donne la liste.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Il faut choisir parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It cannot be empty.</source>
        <translation>Elle ne peut pas être vide.</translation>
    </message>
    <message>
        <source>It must be two numbers from 1 to %1, such as 3,1.</source>
        <translation>Il faut deux nombres de 1 à %1, par exemple 3,1.</translation>
    </message>
    <message>
        <source>It needs a PATH, or --deck with a deck that is not GIPHY&apos;s.</source>
        <translation>Il faut un PATH, ou --deck avec un paquet qui ne vient pas de GIPHY.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --access. The ways are: %2.</source>
        <translation>Valeur «&#xa0;%1&#xa0;» incorrecte pour --access. Les façons de jouer sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It is the same for everyone, so no deal, deck or players can be given.</source>
        <translation>Ce mode est le même pour tout le monde&#xa0;: on ne peut indiquer ni donne, ni paquet, ni joueurs.</translation>
    </message>
    <message>
        <source>The path &apos;%1&apos; cannot be given with --deck or --check-deck.</source>
        <translation>Le chemin «&#xa0;%1&#xa0;» ne peut pas être utilisé avec --deck ou --check-deck.</translation>
    </message>
    <message>
        <source>There is no file or folder &apos;%1&apos;.</source>
        <translation>Le fichier ou dossier «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>A part of the deck, such as Unit 3. Repeat it for several.</source>
        <translation>Une partie du paquet, comme Unité 3. À répéter pour en choisir plusieurs.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, * for all as parts, or one of Anki&apos;s note types.</source>
        <translation>Une feuille d’un classeur, * pour toutes en parties, ou un type de note d’Anki.</translation>
    </message>
    <message>
        <source>The encoding of a list that is not Unicode, such as windows-1252 or GBK.</source>
        <translation>L’encodage d’une liste qui n’est pas en Unicode, comme windows-1252 ou GBK.</translation>
    </message>
    <message>
        <source>For a PDF: print each pair on the two sides of one card.</source>
        <translation>Pour un PDF&#xa0;: imprime chaque paire sur les deux faces d’une carte.</translation>
    </message>
    <message>
        <source>It needs --deck or a PATH.</source>
        <translation>Il faut --deck ou un PATH.</translation>
    </message>
    <message>
        <source>This computer does not know that encoding. Save the list as CSV UTF-8.</source>
        <translation>Cet ordinateur ne connaît pas cet encodage. Enregistre la liste en CSV UTF-8.</translation>
    </message>
    <message>
        <source>--columns, --encoding, --header, --sheet and --separator are for a PATH or --check-deck.</source>
        <translation>--columns, --encoding, --header, --sheet et --separator sont pour un PATH ou --check-deck.</translation>
    </message>
    <message>
        <source>It holds everything, so no deck can be given.</source>
        <translation>Il contient tout&#xa0;: aucun paquet ne peut être indiqué.</translation>
    </message>
    <message>
        <source>It must end in one of: %1.</source>
        <translation>Il doit finir par l’un de ceux-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is the file that is being read.</source>
        <translation>C’est le fichier qui est lu.</translation>
    </message>
    <message>
        <source>--card-size, --backs and --flashcards are for --export FILE.pdf.</source>
        <translation>--card-size, --backs et --flashcards sont pour --export FILE.pdf.</translation>
    </message>
    <message>
        <source>Two to eight names with commas between them. computer:LEVEL is a computer: %1.</source>
        <translation>De deux à huit noms séparés par des virgules. computer:LEVEL est un ordinateur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is played alone, so no players can be given. --profile says who plays.</source>
        <translation>Ce mode se joue seul, donc sans liste de joueurs. --profile indique qui joue.</translation>
    </message>
    <message>
        <source>Write --deck or PATH to FILE.html for any browser, FILE.memorydeck for this game, FILE.csv as text or FILE.pdf to print it, or everything to FILE.memorybackup, and store nothing else.</source>
        <translation>Écrit --deck ou PATH dans FILE.html pour tout navigateur, dans FILE.memorydeck pour ce jeu, dans FILE.csv en texte ou dans FILE.pdf pour l’imprimer, ou tout dans FILE.memorybackup, sans rien enregistrer d’autre.</translation>
    </message>
    <message>
        <source>--group-size and --preview are not for a deck that is shared.</source>
        <translation>--group-size et --preview ne valent pas pour un paquet partagé.</translation>
    </message>
    <message>
        <source>Open a room for phones and tablets, and print its address. Port 0 takes a free one.</source>
        <translation>Ouvrir un salon pour téléphones et tablettes, et afficher son adresse. Le port 0 en prend un de libre.</translation>
    </message>
    <message>
        <source>It must be an address of this computer and a port, such as 192.168.1.20:0.</source>
        <translation>Il faut une adresse de cet ordinateur et un port, comme 192.168.1.20:0.</translation>
    </message>
    <message>
        <source>--room cannot be given with --locked, --export or --check-deck.</source>
        <translation>--room ne peut pas être donné avec --locked, --export ou --check-deck.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Only the day&apos;s first try sets a record.</source>
        <translation>Seul le premier essai du jour compte pour le record.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>Europe de l’Ouest</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Western European, from a Mac</source>
        <translation>Europe de l’Ouest, depuis un Mac</translation>
    </message>
    <message>
        <source>This computer&apos;s own</source>
        <translation>Celui de cet ordinateur</translation>
    </message>
</context>
<context>
    <name>GameKind</name>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>The same cards for everyone today.</source>
        <translation>Les mêmes cartes pour tout le monde aujourd’hui.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Find the pairs in as few moves as you can.</source>
        <translation>Trouve les paires en un minimum de coups.</translation>
    </message>
    <message>
        <source>Arcade: Easy</source>
        <translation>Arcade&#xa0;: facile</translation>
    </message>
    <message>
        <source>Arcade: Medium</source>
        <translation>Arcade&#xa0;: moyen</translation>
    </message>
    <message>
        <source>Arcade: Hard</source>
        <translation>Arcade&#xa0;: difficile</translation>
    </message>
    <message>
        <source>Arcade: Expert</source>
        <translation>Arcade&#xa0;: expert</translation>
    </message>
    <message>
        <source>A look at the cards first, and points for speed.</source>
        <translation>D’abord un aperçu des cartes, et des points si tu vas vite.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Triples, quads or a look at the cards first.</source>
        <translation>Des trios, des quatuors ou d’abord un aperçu des cartes.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Face up. The words that you miss come back until you know them.</source>
        <translation>Face visible. Les mots ratés reviennent jusqu’à ce que tu les saches.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Start small, and win a picture for your album with each board.</source>
        <translation>Commence petit, et gagne une image pour l’album à chaque plateau.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Sans se presser</translation>
    </message>
    <message>
        <source>The cards stay up longer, and nothing is counted.</source>
        <translation>Les cartes restent visibles plus longtemps, et rien n’est compté.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
</context>
<context>
    <name>Giphy</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply was too large.</source>
        <translation>La réponse de GIPHY était trop volumineuse.</translation>
    </message>
    <message>
        <source>GIPHY refused the API key.</source>
        <translation>GIPHY a refusé la clé d’API.</translation>
    </message>
    <message>
        <source>GIPHY has had too many requests with this key (429). Try again in an hour.</source>
        <translation>GIPHY a reçu trop de demandes avec cette clé (429). Réessaie dans une heure.</translation>
    </message>
    <message>
        <source>GIPHY has a server error (%1).</source>
        <translation>GIPHY a une erreur de serveur (%1).</translation>
    </message>
    <message>
        <source>GIPHY refused the search (%1).</source>
        <translation>GIPHY a refusé la recherche (%1).</translation>
    </message>
    <message>
        <source>GIPHY cannot be reached.</source>
        <translation>Impossible de joindre GIPHY.</translation>
    </message>
    <message>
        <source>GIPHY did not answer for ten seconds.</source>
        <translation>GIPHY n’a pas répondu pendant dix secondes.</translation>
    </message>
    <message>
        <source>GIPHY is out of order. Try again later.</source>
        <translation>GIPHY est en panne. Réessaie plus tard.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply could not be understood.</source>
        <translation>La réponse de GIPHY est incompréhensible.</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Press Space or click to go on.</source>
        <translation>Appuie sur Espace ou clique pour continuer.</translation>
    </message>
    <message>
        <source>No match. Press a card to go on.</source>
        <translation>Raté. Appuie sur une carte pour continuer.</translation>
    </message>
    <message>
        <source>Not a pair. Try again.</source>
        <translation>Ce n’est pas une paire. Réessaie.</translation>
    </message>
    <message>
        <source>No match. Have another try.</source>
        <translation>Pas de paire. Encore un essai.</translation>
    </message>
    <message>
        <source>A match!</source>
        <translation>Trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Raté.</translation>
    </message>
    <message>
        <source>These are different. That is all right.</source>
        <translation>Elles sont différentes. Ce n’est pas grave.</translation>
    </message>
    <message>
        <source>Well done, they match!</source>
        <translation>Bravo, elles vont ensemble&#xa0;!</translation>
    </message>
    <message>
        <source>Well done! You found: %1</source>
        <translation>Bravo&#xa0;! Tu as trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try a card that you have not turned yet.</source>
        <translation>Essaie une carte pas encore retournée.</translation>
    </message>
    <message>
        <source>Pick any card.</source>
        <translation>Choisis une carte.</translation>
    </message>
    <message>
        <source>Now look for the one that matches.</source>
        <translation>Cherche maintenant celle qui va avec.</translation>
    </message>
    <message>
        <source>Pick another card.</source>
        <translation>Choisis une autre carte.</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n card(s) at a time, and find those that match.</source>
        <translation>
            <numerusform>Retourne %n carte à la fois, et trouve celles qui vont ensemble.</numerusform>
            <numerusform>Retourne %n cartes à la fois, et trouve celles qui vont ensemble.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card, and then its partner.</source>
        <translation>Choisis une carte, puis sa partenaire.</translation>
    </message>
    <message>
        <source>Pick the cards that match.</source>
        <translation>Choisis les cartes qui vont ensemble.</translation>
    </message>
    <message>
        <source>Try the card with the arrow.</source>
        <translation>Essaie la carte à la flèche.</translation>
    </message>
    <message>
        <source>%1 is away, so the computer plays.</source>
        <translation>%1 n’est pas là, alors l’ordinateur joue.</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Lists, spreadsheets and decks (%1)</source>
        <translation>Listes, classeurs et paquets (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable picture(s).</source>
        <translation>
            <numerusform>%n image utilisable trouvée.</numerusform>
            <numerusform>%n images utilisables trouvées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable row(s).</source>
        <translation>
            <numerusform>%n ligne utilisable trouvée.</numerusform>
            <numerusform>%n lignes utilisables trouvées.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck needs at least two.</source>
        <translation>Il en faut au moins deux pour un paquet.</translation>
    </message>
    <message>
        <source>Decks from the library (deck.json)</source>
        <translation>Paquets de la bibliothèque (deck.json)</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</source>
        <translation>Images (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</translation>
    </message>
    <message>
        <source>Word lists (*.csv *.tsv *.txt *.md)</source>
        <translation>Listes de mots (*.csv *.tsv *.txt *.md)</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>Impossible d’enregistrer le paquet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts, so this one has none.</source>
        <translation>Un paquet a au plus 500 parties&#xa0;: celui-ci n’en a donc aucune.</translation>
    </message>
    <message>
        <source>Spreadsheets, documents and decks (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</source>
        <translation>Classeurs, documents et paquets (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation, as in the name of its file.</extracomment>
        <translation>fr</translation>
    </message>
    <message>
        <source>Memory Game</source>
        <translation>Jeu de mémoire</translation>
    </message>
</context>
<context>
    <name>LineNotes</name>
    <message>
        <source>This holds for %1 lines: %2</source>
        <translation>Cela concerne %1 lignes&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>OnAJourney</name>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>There is a new photo in your album.</source>
        <translation>Il y a une nouvelle photo dans l’album.</translation>
    </message>
    <message>
        <source>For your album: %1</source>
        <translation>Pour l’album&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>The archive holds more than 50,000 files.</source>
        <translation>L’archive contient plus de 50&#xa0;000 fichiers.</translation>
    </message>
    <message>
        <source>The archive is encrypted. Save it again without a password.</source>
        <translation>L’archive est chiffrée. Enregistre-la à nouveau sans mot de passe.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than 1 GB.</source>
        <translation>Une fois décompressée, l’archive dépasse 1&#xa0;Go.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>La lecture a été annulée.</translation>
    </message>
    <message>
        <source>The file is damaged: its part “%1” cannot be read (%2).</source>
        <translation>Le fichier est endommagé&#xa0;: son élément «&#xa0;%1&#xa0;» est illisible (%2).</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>il est absent</translation>
    </message>
    <message>
        <source>it is larger than it says</source>
        <translation>il est plus gros qu’annoncé</translation>
    </message>
    <message>
        <source>The file is too large: its part “%1” unpacks to more than 128 MB.</source>
        <translation>Le fichier est trop gros&#xa0;: une fois décompressé, son élément «&#xa0;%1&#xa0;» dépasse 128&#xa0;Mo.</translation>
    </message>
    <message>
        <source>it is not in the package</source>
        <translation>il n’est pas dans l’archive</translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>le fichier dépasse %1&#xa0;Mo</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>Le fichier %1 a été ignoré&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>Le fichier %1 a été gardé, avec un avertissement&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n more picture(s) or sound(s) had such problems.</source>
        <translation>
            <numerusform>%n autre image ou son a eu ce genre de problème.</numerusform>
            <numerusform>%n autres images ou sons ont eu ce genre de problème.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back to the game</source>
        <translation>Retour au jeu</translation>
    </message>
    <message>
        <source>Words to work on</source>
        <translation>Mots à travailler</translation>
    </message>
    <message>
        <source>For your teacher</source>
        <translation>Pour ton professeur</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Écris d’abord ton nom.</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Ton résultat</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher.</source>
        <translation>Copié. Colle-le dans un message à ton professeur.</translation>
    </message>
    <message>
        <source>Copy all of this text into a message to your teacher.</source>
        <translation>Copie tout ce texte dans un message à ton professeur.</translation>
    </message>
    <message>
        <source>This browser will not remember your practice once the page is closed.</source>
        <translation>Ce navigateur oubliera ton entraînement une fois la page fermée.</translation>
    </message>
    <message>
        <source>Your last result</source>
        <translation>Ton dernier résultat</translation>
    </message>
    <message>
        <source>Arrow keys move, and Space turns a card. Choose a game lists the other keys.</source>
        <translation>Les flèches déplacent, et Espace retourne une carte. Les autres touches sont dans le choix du jeu.</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Rejoins la partie</translation>
    </message>
    <message>
        <source>The code on the big screen</source>
        <translation>Le code sur le grand écran</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>Ton prénom</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Ton image</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Attends que l’hôte te laisse entrer.</translation>
    </message>
    <message>
        <source>You are in, %1!</source>
        <translation>Te voilà, %1&#xa0;!</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <translation>L’hôte va lancer la partie.</translation>
    </message>
    <message>
        <source>The host has taken you out of the room.</source>
        <translation>L’hôte t’a fait sortir du salon.</translation>
    </message>
    <message>
        <source>You are playing in another window now.</source>
        <translation>Tu joues maintenant dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>The room has closed. Thank you for playing!</source>
        <translation>Le salon est fermé. Merci d’avoir joué&#xa0;!</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Pas de connexion. Nouvel essai…</translation>
    </message>
    <message>
        <source>Connected again.</source>
        <translation>Connexion rétablie.</translation>
    </message>
    <message>
        <source>Arrow keys move, Space turns a card, and S repeats the last move.</source>
        <translation>Les flèches déplacent, Espace retourne une carte, et S répète le dernier coup.</translation>
    </message>
    <message>
        <source>That game is over.</source>
        <translation>Cette partie est finie.</translation>
    </message>
</context>
<context>
    <name>PlayerMark</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marron</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>GIPHY needs the game&apos;s giphy plugin and Qt Network. Install Qt Network (on Debian, libqt6network6), and the game again.</source>
        <translation>GIPHY a besoin du module giphy du jeu et de Qt Network. Installe Qt Network (sous Debian, libqt6network6), puis réinstalle le jeu.</translation>
    </message>
    <message>
        <source>Spreadsheets and packed decks need the game&apos;s zip plugin and libzip. Install libzip (on Debian, libzip4), and the game again. A list can be saved as CSV UTF-8 instead.</source>
        <translation>Les classeurs et les paquets compressés ont besoin du module zip du jeu et de libzip. Installe libzip (sous Debian, libzip4), puis réinstalle le jeu. Tu peux aussi enregistrer une liste en CSV UTF-8.</translation>
    </message>
    <message>
        <source>Anki decks need the game&apos;s anki plugin, zstd and Qt SQL. Install those (on Debian, libzstd1 and libqt6sql6-sqlite), and the game again.</source>
        <translation>Les paquets Anki ont besoin du module anki du jeu, de zstd et de Qt SQL. Installe-les (sous Debian, libzstd1 et libqt6sql6-sqlite), puis réinstalle le jeu.</translation>
    </message>
    <message>
        <source>HEIC and AVIF pictures need the game&apos;s heif plugin and libheif (on Debian, libheif1); or export it as JPEG</source>
        <translation>les images HEIC et AVIF ont besoin du module heif du jeu et de libheif (sous Debian, libheif1)&#xa0;; sinon, exporte l’image en JPEG</translation>
    </message>
    <message>
        <source>Sound needs the game&apos;s audio plugin and Qt Multimedia. Install that (on Debian, libqt6multimedia6), and the game again.</source>
        <translation>Le son a besoin du module audio du jeu et de Qt Multimedia. Installe-le (sous Debian, libqt6multimedia6), puis réinstalle le jeu.</translation>
    </message>
    <message>
        <source>Saying the cards needs the game&apos;s speech plugin and Qt TextToSpeech. Install that (on Debian, qt6-speech-speechd-plugin), and the game again.</source>
        <translation>Pour dire les cartes, il faut le module speech du jeu et Qt TextToSpeech. Installe-le (sous Debian, qt6-speech-speechd-plugin), puis réinstalle le jeu.</translation>
    </message>
    <message>
        <source>This needs the game&apos;s %1 plugin, which is missing or has been blocked. Install Memory Game again, or unpack all of its zip file.</source>
        <translation>Il faut pour cela le module %1 du jeu, qui manque ou a été bloqué. Réinstalle le jeu, ou extrais tout son fichier zip.</translation>
    </message>
    <message>
        <source>A room needs the game&apos;s room plugin, Qt Network and qrcodegen. Install those (on Debian, libqt6network6 and libqrcodegencpp1), and the game again.</source>
        <translation>Un salon a besoin du module room du jeu, de Qt Network et de qrcodegen. Installe-les (sous Debian, libqt6network6 et libqrcodegencpp1), puis réinstalle le jeu.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>A lesson of %n word(s) from %1.</source>
        <translation>
            <numerusform>Une leçon de %n mot du paquet «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>Une leçon de %n mots du paquet «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To work on: %1 and %n more.</source>
        <translation>
            <numerusform>À travailler&#xa0;: %1 et %n autre.</numerusform>
            <numerusform>À travailler&#xa0;: %1 et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>To work on: %1.</source>
        <translation>À travailler&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” was a last pair, so it will come again.</source>
        <translation>Le mot «&#xa0;%1&#xa0;» était dans une dernière paire, il reviendra donc.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) practised.</source>
        <translation>
            <numerusform>%n mot travaillé.</numerusform>
            <numerusform>%n mots travaillés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one miss!</source>
        <translation>Pas un seul raté&#xa0;!</translation>
    </message>
    <message>
        <source>You can practise anyway.</source>
        <translation>Tu peux quand même t’entraîner.</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Screen reader</source>
        <translation>Lecteur d’écran</translation>
    </message>
    <message>
        <source>Speech is brief, and a preview waits for you. Type b3 to go to B3.</source>
        <translation>Les annonces sont brèves, et l’aperçu t’attend. Tape b3 pour aller en B3.</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>The open cards are shown large beside the board.</source>
        <translation>Les cartes visibles s’affichent en grand à côté du plateau.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Main sûre</translation>
    </message>
    <message>
        <source>For a shaky hand. A stray second press or a slip does no harm.</source>
        <translation>Pour une main qui tremble. Un appui en trop ou un geste qui dérape ne gêne pas.</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Un contacteur</translation>
    </message>
    <message>
        <source>A frame moves over the rows and then the cards. The switch chooses.</source>
        <translation>Un cadre parcourt les lignes, puis les cartes. Le contacteur choisit.</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Deux contacteurs</translation>
    </message>
    <message>
        <source>One switch moves the frame, and the other chooses.</source>
        <translation>Un contacteur déplace le cadre, et l’autre choisit.</translation>
    </message>
    <message>
        <source>Eyes or head</source>
        <translation>Yeux ou tête</translation>
    </message>
    <message>
        <source>Resting the pointer on a card or a button presses it.</source>
        <translation>Laisse le pointeur sur une carte ou un bouton pour appuyer dessus.</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Calme</translation>
    </message>
    <message>
        <source>Plenty of time, no counters, kind words, and a hint when it is needed.</source>
        <translation>Tout son temps, pas de compteurs, des mots gentils et un indice au besoin.</translation>
    </message>
</context>
<context>
    <name>RoomTiles</name>
    <message>
        <source>One board</source>
        <translation>Un seul plateau</translation>
    </message>
    <message>
        <source>Up to eight take turns, and this screen shows the game.</source>
        <translation>Jusqu’à huit jouent à tour de rôle, et cet écran montre la partie.</translation>
    </message>
    <message>
        <source>A board each</source>
        <translation>Un plateau chacun</translation>
    </message>
    <message>
        <source>Everyone plays at once.</source>
        <translation>Tout le monde joue en même temps.</translation>
    </message>
    <message>
        <source>A lesson each</source>
        <translation>Une leçon chacun</translation>
    </message>
    <message>
        <source>Everyone practises at once, and you see which words they miss.</source>
        <translation>Tout le monde s’entraîne en même temps, et tu vois les mots manqués.</translation>
    </message>
    <message>
        <source>The hardest words</source>
        <translation>Les mots les plus durs</translation>
    </message>
    <message>
        <source>Choose cards</source>
        <translation>Choisir les cartes</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>Jeu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Who plays at this computer</source>
        <translation>Qui joue sur cet ordinateur</translation>
    </message>
    <message>
        <source>Let %1 in</source>
        <translation>Laisser entrer %1</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>À la porte</translation>
    </message>
    <message>
        <source>On devices: %1</source>
        <translation>Sur des appareils&#xa0;: %1</translation>
    </message>
    <message>
        <source>away</source>
        <translation>pas là</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Terminé.</translation>
    </message>
    <message>
        <source>%1 of %2 done.</source>
        <translation>%1 sur %2.</translation>
    </message>
    <message>
        <source>Give %1 their seat back</source>
        <translation>Rendre sa place à %1</translation>
    </message>
</context>
<context>
    <name>RowMedia</name>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>Le fichier %1 a été ignoré&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>Le fichier %1 a été gardé, avec un avertissement&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>RowsReader</name>
    <message numerus="yes">
        <source>There is no column %1: the table has %n column(s).</source>
        <translation>
            <numerusform>Il n’y a pas de colonne %1&#xa0;: le tableau a %n colonne.</numerusform>
            <numerusform>Il n’y a pas de colonne %1&#xa0;: le tableau a %n colonnes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 has a quotation mark that is never closed. It was kept as text.</source>
        <translation>La ligne %1 contient un guillemet jamais refermé. Il a été gardé comme texte.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation that runs over several lines. It was read as one card.</source>
        <translation>La ligne %1 ouvre une citation qui s’étend sur plusieurs lignes. Elle a été lue comme une seule carte.</translation>
    </message>
    <message>
        <source>Line %1 has more columns than most. The extra ones were skipped.</source>
        <translation>La ligne %1 a plus de colonnes que la plupart des autres. Celles en trop ont été ignorées.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a side has more than 200 characters.</source>
        <translation>La ligne %1 a été ignorée&#xa0;: une face dépasse 200 caractères.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: one side is missing.</source>
        <translation>La ligne %1 a été ignorée&#xa0;: il manque une face.</translation>
    </message>
    <message>
        <source>There are more than 20,000 rows.</source>
        <translation>Il y a plus de 20&#xa0;000 lignes.</translation>
    </message>
    <message>
        <source>Every row starts with a bullet or its number, which was dropped.</source>
        <translation>Chaque ligne commence par une puce ou un numéro, qui a été retiré.</translation>
    </message>
    <message>
        <source>Line %1 names a file that is not in or below the list&apos;s folder.</source>
        <translation>La ligne %1 nomme un fichier qui n’est pas dans le dossier de la liste ni en dessous.</translation>
    </message>
</context>
<context>
    <name>RowsShape</name>
    <message>
        <source>Line %1 was skipped as a header.</source>
        <translation>La ligne %1 a été ignorée&#xa0;: c’est un en-tête.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title.</source>
        <translation>La ligne %1 a été ignorée&#xa0;: c’est un titre.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was skipped as a title.</source>
        <translation>La ligne %1 n’a qu’une face&#xa0;: prise pour un titre, elle a été ignorée.</translation>
    </message>
    <message>
        <source>There are more than two columns. The cards were taken from column %1 and column %2.</source>
        <translation>Il y a plus de deux colonnes. Les cartes viennent des colonnes %1 et %2.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was taken for a heading.</source>
        <translation>La ligne %1 n’a qu’une face et a été prise pour un intertitre.</translation>
    </message>
    <message>
        <source>Line %1 may be a header or a title, but was taken for a card.</source>
        <translation>La ligne %1 est peut-être un en-tête ou un titre, mais a été prise pour une carte.</translation>
    </message>
    <message>
        <source>Line %1 repeats the header, and was skipped.</source>
        <translation>La ligne %1 répète l’en-tête et a été ignorée.</translation>
    </message>
    <message>
        <source>Column %1 was taken to name the deck&apos;s parts.</source>
        <translation>La colonne %1 a été prise pour le nom des parties du paquet.</translation>
    </message>
    <message>
        <source>A row that you left out has changed or gone. Check that it is not a card now.</source>
        <translation>Une ligne que vous aviez écartée a changé ou disparu. Vérifiez qu’elle n’est pas devenue une carte.</translation>
    </message>
    <message>
        <source>Anki&apos;s cards show more fields, which were left out: %1.</source>
        <translation>Les cartes d’Anki montrent d’autres champs, laissés de côté&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Separator</name>
    <message>
        <source>tab</source>
        <translation>tabulation</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>point-virgule</translation>
    </message>
    <message>
        <source>comma with no space after it</source>
        <translation>virgule sans espace après</translation>
    </message>
    <message>
        <source>equals sign</source>
        <translation>signe égal</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>tiret</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>virgule</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>barre verticale</translation>
    </message>
    <message>
        <source>colon with a space after it</source>
        <translation>deux-points suivi d’une espace</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>deux-points</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espace</translation>
    </message>
    <message>
        <source>line break: sides on alternate lines</source>
        <translation>saut de ligne&#xa0;: une face par ligne</translation>
    </message>
    <message>
        <source>none: one column</source>
        <translation>aucun&#xa0;: une seule colonne</translation>
    </message>
    <message>
        <source>text “%1”</source>
        <translation>texte «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>The computer&apos;s own</source>
        <translation>Celle de l’ordinateur</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>As long as the mode says</source>
        <translation>Selon le mode</translation>
    </message>
    <message>
        <source>For a set time</source>
        <translation>Pendant un temps fixe</translation>
    </message>
    <message>
        <source>Until the next press</source>
        <translation>Jusqu’au prochain appui</translation>
    </message>
    <message>
        <source>A &amp;miss stays up:</source>
        <translation>Un &amp;raté reste visible&#xa0;:</translation>
    </message>
    <message>
        <source>Time in &amp;seconds:</source>
        <translation>Durée en &amp;secondes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Untimed preview</source>
        <translation>Aperçu sans c&amp;hrono</translation>
    </message>
    <message>
        <source>The cards show until you press Ready.</source>
        <translation>Les cartes restent visibles jusqu’à ce que tu appuies sur «&#xa0;C’est bon&#xa0;».</translation>
    </message>
    <message>
        <source>Matched cards go &amp;blank</source>
        <translation>&amp;Effacer les cartes trouvées</translation>
    </message>
    <message>
        <source>They keep their place on the board.</source>
        <translation>Elles gardent leur place sur le plateau.</translation>
    </message>
    <message>
        <source>&amp;Just play</source>
        <translation>&amp;Juste jouer</translation>
    </message>
    <message>
        <source>No counters, score or verdict, in any mode.</source>
        <translation>Ni compteurs, ni score, ni bilan, dans aucun mode.</translation>
    </message>
    <message>
        <source>&amp;Celebrate a win</source>
        <translation>&amp;Fêter la victoire</translation>
    </message>
    <message>
        <source>Confetti, for two seconds.</source>
        <translation>Des confettis, pendant deux secondes.</translation>
    </message>
    <message>
        <source>The computer plays &amp;quickly</source>
        <translation>L’ordinateur joue v&amp;ite</translation>
    </message>
    <message>
        <source>It does not wait for a screen reader to finish.</source>
        <translation>Il n’attend pas que le lecteur d’écran ait fini.</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Hear where a card is</source>
        <translation>En&amp;tendre où est la carte</translation>
    </message>
    <message>
        <source>A higher note for a higher row, and left or right for the column.</source>
        <translation>Plus la ligne est haute, plus la note est aiguë&#xa0;; elle vient de gauche ou de droite selon la colonne.</translation>
    </message>
    <message>
        <source>S&amp;witch:</source>
        <translation>&amp;Contacteur&#xa0;:</translation>
    </message>
    <message>
        <source>Switch that c&amp;hooses:</source>
        <translation>Contacteur qui c&amp;hoisit&#xa0;:</translation>
    </message>
    <message>
        <source>Seconds for a s&amp;tep:</source>
        <translation>Secondes par é&amp;tape&#xa0;:</translation>
    </message>
    <message>
        <source>Seconds of &amp;rest that press:</source>
        <translation>Secondes de &amp;fixation pour appuyer&#xa0;:</translation>
    </message>
    <message>
        <source>Seconds to &amp;ignore a second press:</source>
        <translation>Secondes pour &amp;ignorer un autre appui&#xa0;:</translation>
    </message>
    <message>
        <source>Seconds to h&amp;old a press:</source>
        <translation>Secondes de &amp;maintien d’un appui&#xa0;:</translation>
    </message>
    <message>
        <source>A click counts where it &amp;began</source>
        <translation>Un clic compte là où il a &amp;débuté</translation>
    </message>
    <message>
        <source>&amp;Large text and buttons</source>
        <translation>&amp;Gros texte et gros boutons</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>leur fichier vient d’une version plus récente</translation>
    </message>
    <message>
        <source>Cards and time</source>
        <translation>Cartes et temps</translation>
    </message>
    <message>
        <source>Scores and wins</source>
        <translation>Scores et victoires</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Single-letter &amp;keys</source>
        <translation>R&amp;accourcis à une lettre</translation>
    </message>
    <message>
        <source>A letter alone is a command, such as P for Pause.</source>
        <translation>Une lettre seule est une commande, comme P pour Pause.</translation>
    </message>
</context>
<context>
    <name>TableDescription</name>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>Les cartes sont masquées.</translation>
    </message>
    <message>
        <source>No cards are left.</source>
        <translation>Il ne reste aucune carte.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Il reste %n carte</numerusform>
            <numerusform>Il reste %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody else is playing.</source>
        <translation>Personne d’autre ne joue.</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 a joué</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>Trouvé.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Raté.</translation>
    </message>
    <message>
        <source>Nobody else has played yet.</source>
        <translation>Personne d’autre n’a encore joué.</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Joueurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n row(s) of %2</source>
        <translation>
            <numerusform>%1 sur %n ligne de %2 cartes</numerusform>
            <numerusform>%1 sur %n lignes de %2 cartes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Targets</name>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is no room to work in: %1.</source>
        <translation>Il n’y a pas de place pour travailler&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The deck has gone, or cannot be read.</source>
        <translation>Le paquet a disparu ou est illisible.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Il est endommagé.</translation>
    </message>
    <message>
        <source>It is from a newer version.</source>
        <translation>Il vient d’une version plus récente.</translation>
    </message>
    <message>
        <source>%1 cannot be used, and was left as it is. %2</source>
        <translation>Impossible d’utiliser %1, qui n’a pas été modifié. %2</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>L’enregistrement a été annulé.</translation>
    </message>
    <message>
        <source>Another window has changed this deck. Both are kept: yours is “%1”.</source>
        <translation>Une autre fenêtre a modifié ce paquet. Les deux sont gardés&#xa0;: le tien s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Another window has deleted this deck. Yours is kept as “%1”.</source>
        <translation>Une autre fenêtre a supprimé ce paquet. Le tien est gardé sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>Impossible d’enregistrer le paquet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The deck has changed since. Restore has its earlier versions.</source>
        <translation>Le paquet a changé depuis. Ses versions précédentes sont dans Restaurer.</translation>
    </message>
    <message>
        <source>The deck cannot be restored. %1</source>
        <translation>Impossible de restaurer le paquet. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n ajoutée</numerusform>
            <numerusform>%n ajoutées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corrected</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n corrigée</numerusform>
            <numerusform>%n corrigées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swapped</source>
        <comment>cards&apos; sides</comment>
        <translation>
            <numerusform>%n inversée</numerusform>
            <numerusform>%n inversées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n retirée</numerusform>
            <numerusform>%n retirées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kept as you had it</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n gardée comme tu l’avais</numerusform>
            <numerusform>%n gardées comme tu les avais</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>le fichier dépasse %1&#xa0;Mo</translation>
    </message>
    <message>
        <source>the file cannot be opened (%1)</source>
        <translation>impossible d’ouvrir le fichier (%1)</translation>
    </message>
    <message>
        <source>The pictures cannot be saved: Qt&apos;s JPEG plugin is missing.</source>
        <translation>Impossible d’enregistrer les images&#xa0;: il manque le module JPEG de Qt.</translation>
    </message>
    <message>
        <source>it is not a WAV, MP3, Ogg, FLAC or M4A sound</source>
        <translation>ce n’est pas un son WAV, MP3, Ogg, FLAC ou M4A</translation>
    </message>
    <message>
        <source>The pictures and sounds cannot be saved: %1.</source>
        <translation>Impossible d’enregistrer les images et les sons&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Sharing was cancelled.</source>
        <translation>Le partage a été annulé.</translation>
    </message>
    <message>
        <source>The deck cannot be shared because of “%1”. %2</source>
        <translation>Le paquet ne peut pas être partagé à cause de «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>The deck is too large to share: a file may hold 1 GB, in 50,000 parts.</source>
        <translation>Le paquet est trop gros pour être partagé&#xa0;: un fichier peut contenir 1&#xa0;Go, en 50&#xa0;000 éléments.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Its picture has gone, or cannot be read.</source>
        <translation>Son image a disparu ou est illisible.</translation>
    </message>
    <message>
        <source>The sound of “%1” was left out. %2</source>
        <translation>Le son de «&#xa0;%1&#xa0;» a été laissé de côté. %2</translation>
    </message>
    <message>
        <source>A card&apos;s sound has gone.</source>
        <translation>Le son d’une carte a disparu.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or of a kind that the game cannot play. Save it as MP3 or WAV.</source>
        <translation>Un son de type %1 est endommagé, ou le jeu ne sait pas le lire. Enregistre-le en MP3 ou en WAV.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or needs a codec (on Debian, gstreamer1.0-plugins-good and gstreamer1.0-libav).</source>
        <translation>Un son de type %1 est endommagé ou a besoin d’un codec (sous Debian, gstreamer1.0-plugins-good et gstreamer1.0-libav).</translation>
    </message>
    <message>
        <source>Card %1 needs a text of 1 to 200 characters on each side, or a picture or a sound with a name.</source>
        <translation>Il faut sur chaque face de la carte %1 un texte de 1 à 200 caractères, ou bien une image ou un son avec un nom.</translation>
    </message>
    <message>
        <source>The deck needs a name.</source>
        <translation>Il faut un nom au paquet.</translation>
    </message>
    <message>
        <source>A deck needs at least two cards.</source>
        <translation>Il faut au moins deux cartes dans un paquet.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>Un paquet peut avoir 20&#xa0;000 cartes au maximum.</translation>
    </message>
    <message>
        <source>This file is older than “%1”, which stays as it is.</source>
        <translation>Ce fichier est plus ancien que «&#xa0;%1&#xa0;», qui reste tel quel.</translation>
    </message>
    <message>
        <source>This file was shared from “%1”, which stays as it is.</source>
        <translation>Ce fichier a été partagé depuis «&#xa0;%1&#xa0;», qui reste tel quel.</translation>
    </message>
    <message>
        <source>Update of “%1”: %2.</source>
        <translation>Mise à jour de «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” has these cards already.</source>
        <translation>«&#xa0;%1&#xa0;» contient déjà ces cartes.</translation>
    </message>
    <message>
        <source>Pasted words</source>
        <translation>Mots collés</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Mes cartes</translation>
    </message>
    <message>
        <source>%1 is not a regular file or a folder.</source>
        <translation>%1 n’est ni un fichier ordinaire ni un dossier.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: one side is missing.</source>
        <translation>La carte %1 a été ignorée&#xa0;: il manque une face.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: a side has more than 200 characters.</source>
        <translation>La carte %1 a été ignorée&#xa0;: une face dépasse 200 caractères.</translation>
    </message>
    <message>
        <source>This deck cannot be used. %1</source>
        <translation>Ce paquet est inutilisable. %1</translation>
    </message>
    <message>
        <source>This H5P file is not a Memory Game, but “%1”.</source>
        <translation>Ce fichier H5P n’est pas un Jeu de mémoire, mais «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This archive has a game.xml, but is not a game of Sugar Memorize.</source>
        <translation>Cette archive contient un game.xml, mais ce n’est pas un jeu de Sugar Memorize.</translation>
    </message>
    <message>
        <source>The file names the separator “%1”, which is not known.</source>
        <translation>Le fichier indique le séparateur «&#xa0;%1&#xa0;», qui est inconnu.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a comment.</source>
        <translation>La ligne %1 a été ignorée&#xa0;: c’est un commentaire.</translation>
    </message>
    <message>
        <source>The spreadsheet is encrypted. Save it again without a password.</source>
        <translation>Le classeur est chiffré. Enregistre-le à nouveau sans mot de passe.</translation>
    </message>
    <message>
        <source>This is a document, and not a spreadsheet. Copy its table, and paste that into the game.</source>
        <translation>C’est un document, pas un classeur. Copie son tableau et colle-le dans le jeu.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>Impossible d’ouvrir %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file is damaged or cut off: it cannot be opened as a zip archive (%1).</source>
        <translation>Le fichier est endommagé ou incomplet&#xa0;: impossible de l’ouvrir comme archive zip (%1).</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 entries.</source>
        <translation>Le paquet contient plus de 20&#xa0;000 entrées.</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>Le fichier %1 a été ignoré&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There are more than 2,000 pictures. Choose fewer.</source>
        <translation>Il y a plus de 2&#xa0;000 images. Choisis-en moins.</translation>
    </message>
    <message>
        <source>it is the same as %1</source>
        <translation>il est identique à %1</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>Le fichier %1 a été gardé, avec un avertissement&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it is not a picture</source>
        <translation>ce n’est pas une image</translation>
    </message>
    <message>
        <source>Two separators fit the rows. Chosen: %1. The other: %2.</source>
        <translation>Deux séparateurs conviennent aux lignes. Choisi&#xa0;: %1. L’autre&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No separator splits most of the rows, so each row is a pair of identical cards.</source>
        <translation>Aucun séparateur ne coupe la plupart des lignes&#xa0;: chaque ligne donne donc une paire de cartes identiques.</translation>
    </message>
    <message>
        <source>The separator that was given splits no row: %1.</source>
        <translation>Le séparateur indiqué ne coupe aucune ligne&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is not plain text: line %1 has a control character. Save the list as CSV UTF-8 and open that.</source>
        <translation>Ce n’est pas du texte brut&#xa0;: la ligne %1 contient un caractère de contrôle. Enregistre la liste en CSV UTF-8 et ouvre ce fichier.</translation>
    </message>
    <message numerus="yes">
        <source>%n control character(s) had to be dropped, from line %1 on.</source>
        <translation>
            <numerusform>%n caractère de contrôle a dû être retiré, à partir de la ligne %1.</numerusform>
            <numerusform>%n caractères de contrôle ont dû être retirés, à partir de la ligne %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 is hidden, and was left out.</source>
        <translation>La colonne %1 est masquée et a été laissée de côté.</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) were left out.</source>
        <translation>
            <numerusform>%n ligne masquée a été laissée de côté.</numerusform>
            <numerusform>%n lignes masquées ont été laissées de côté.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet “%1” is hidden, and was left out.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» est masquée et a été laissée de côté.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has: %2.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» a été lue. Le classeur contient&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The workbook has no sheet with cards.</source>
        <translation>Le classeur n’a aucune feuille avec des cartes.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The workbook has: %2.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» n’existe pas. Le classeur contient&#xa0;: %2.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>le fichier est incomplet</translation>
    </message>
    <message>
        <source>it is damaged, or not a JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC or AVIF picture</source>
        <translation>le fichier est endommagé, ou n’est pas une image JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC ou AVIF</translation>
    </message>
    <message>
        <source>it has more than %1 megapixels</source>
        <translation>l’image dépasse %1 mégapixels</translation>
    </message>
    <message>
        <source>HEIC or AVIF data in it is damaged, or this libheif has no decoder for it</source>
        <translation>ses données HEIC ou AVIF sont endommagées, ou cette version de libheif ne sait pas les décoder</translation>
    </message>
    <message>
        <source>it uses %1, which cannot be drawn; export it as PNG</source>
        <translation>l’image utilise %1, qui ne peut pas être dessiné&#xa0;; exporte-la en PNG</translation>
    </message>
    <message>
        <source>it is in CMYK, so its colours may be off; export it as RGB</source>
        <translation>l’image est en CMJN, ses couleurs peuvent donc être faussées&#xa0;; exporte-la en RVB</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>l’image est endommagée</translation>
    </message>
    <message>
        <source>You already knew where %1 was. A new card would have shown you more.</source>
        <translation>Tu savais déjà où était la carte «&#xa0;%1&#xa0;». Une nouvelle carte t’en aurait appris plus.</translation>
    </message>
    <message>
        <source>Its partner, %1, was on show at %2.</source>
        <translation>Sa partenaire, «&#xa0;%1&#xa0;», avait été montrée (%2).</translation>
    </message>
    <message>
        <source>You had seen its partner, %1, at %2, on move %3.</source>
        <translation>Tu avais vu sa partenaire, «&#xa0;%1&#xa0;» (%2), au coup %3.</translation>
    </message>
    <message>
        <source>A lucky find!</source>
        <translation>Un coup de chance&#xa0;!</translation>
    </message>
    <message>
        <source>Well remembered!</source>
        <translation>Bonne mémoire&#xa0;!</translation>
    </message>
    <message>
        <source>You could not have known.</source>
        <translation>Tu ne pouvais pas savoir.</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>Trouvé.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Raté.</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) like this to see whether you are getting better.</source>
        <translation>
            <numerusform>Termine encore %n partie comme celle-ci pour voir si tu progresses.</numerusform>
            <numerusform>Termine encore %n parties comme celle-ci pour voir si tu progresses.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are getting better: you forget fewer cards than you did at first.</source>
        <translation>Tu progresses&#xa0;: tu oublies moins de cartes qu’au début.</translation>
    </message>
    <message>
        <source>Not lately: you have been forgetting more cards than you did at first.</source>
        <translation>Ces derniers temps, tu oublies plus de cartes qu’au début.</translation>
    </message>
    <message>
        <source>You are as good as ever: you hardly forget a card.</source>
        <translation>Tu joues toujours aussi bien&#xa0;: tu n’oublies presque aucune carte.</translation>
    </message>
    <message>
        <source>You are holding steady: you remember about as much as you did at first.</source>
        <translation>Tu gardes ton niveau&#xa0;: tu retiens à peu près autant de cartes qu’au début.</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1&#xa0;: réponses</translation>
    </message>
    <message>
        <source>%1: credits</source>
        <translation>%1&#xa0;: crédits</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>l’opération a été annulée</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>This deck&apos;s cards have two different faces, so it is played in pairs.</source>
        <translation>Les cartes de ce paquet ont deux faces différentes&#xa0;: il se joue donc par paires.</translation>
    </message>
    <message>
        <source>The deck “%1” has fewer than two pairs that can be told apart.</source>
        <translation>Le paquet «&#xa0;%1&#xa0;» a moins de deux paires que l’on peut distinguer.</translation>
    </message>
    <message>
        <source>Playing with emoji instead.</source>
        <translation>On joue avec des émojis à la place.</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Supprimé pour de bon.</translation>
    </message>
    <message>
        <source>It cannot be deleted: %1.</source>
        <translation>Suppression impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is back among your decks.</source>
        <translation>«&#xa0;%1&#xa0;» est de retour parmi tes paquets.</translation>
    </message>
    <message>
        <source>Deleted deck, %1</source>
        <translation>Paquet supprimé, %1</translation>
    </message>
    <message>
        <source>Earlier version, %1</source>
        <translation>Version antérieure, %1</translation>
    </message>
    <message>
        <source>The scores cannot be restored: %1.</source>
        <translation>Impossible de restaurer les scores&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The scores are back, with any that you have set since.</source>
        <translation>Les scores sont de retour, avec ceux que tu as faits depuis.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message numerus="yes">
        <source>Cleared, %n game(s)</source>
        <translation>
            <numerusform>Effacés, %n partie</numerusform>
            <numerusform>Effacés, %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>Impossible de restaurer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is back, with their scores and settings.</source>
        <translation>%1 est de retour, avec ses scores et ses réglages.</translation>
    </message>
    <message>
        <source>Removed person, with any decks of their own</source>
        <translation>Personne retirée, avec ses paquets personnels</translation>
    </message>
    <message>
        <source>You remembered every card you saw!</source>
        <translation>Tu as retenu toutes les cartes que tu as vues&#xa0;!</translation>
    </message>
    <message>
        <source>You remembered well, even with unlucky cards!</source>
        <translation>Tu as bien retenu les cartes, malgré la malchance&#xa0;!</translation>
    </message>
    <message>
        <source>The cards were tricky, and you found them all!</source>
        <translation>Ce n’était pas facile, et tu as tout trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>You remembered nearly every card!</source>
        <translation>Tu as retenu presque toutes les cartes&#xa0;!</translation>
    </message>
    <message>
        <source>You found them all, with a little luck to help!</source>
        <translation>Tu as tout trouvé, avec un peu de chance en plus&#xa0;!</translation>
    </message>
    <message>
        <source>You kept going and found them all!</source>
        <translation>Tu as tenu bon et tu as tout trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Repère&#xa0;: %1</translation>
    </message>
    <message>
        <source>Slips: %1</source>
        <translation>Oublis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>Chance&#xa0;: %1</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Open cards set no record.</source>
        <translation>Pas de record avec les cartes visibles.</translation>
    </message>
    <message>
        <source>A chosen deal sets no record.</source>
        <translation>Pas de record avec une donne choisie.</translation>
    </message>
    <message>
        <source>Rank %1 of %2.</source>
        <translation>Place %1 sur %2.</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>Ton score&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s).</source>
        <translation>
            <numerusform>Réussi en %n coup.</numerusform>
            <numerusform>Réussi en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>You found them all. Well done!</source>
        <translation>Tu as tout trouvé. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Trouvés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Misses: %1</source>
        <translation>Ratés&#xa0;: %1</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures change, so they cannot be practised. Try %1.</source>
        <translation>Les images de GIPHY changent, on ne peut donc pas s’entraîner avec. Essaie «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The chosen deck has gone, or cannot be read. Try %1.</source>
        <translation>Le paquet choisi a disparu ou est illisible. Essaie «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” cannot be practised: that needs pictures, or pairs with two different sides. Try %2.</source>
        <translation>Impossible de s’entraîner avec «&#xa0;%1&#xa0;»&#xa0;: il faut des images, ou des paires à deux faces différentes. Essaie «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pieuvre</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Licorne</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeille</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleine</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Ballon de foot</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Tournesol</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Guitar</source>
        <translation>Guitare</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fraise</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>son fichier vient d’une version plus récente</translation>
    </message>
    <message>
        <source>they have been restored</source>
        <translation>cette personne a été restaurée</translation>
    </message>
    <message>
        <source>their folder cannot be removed</source>
        <translation>impossible de supprimer son dossier</translation>
    </message>
    <message>
        <source>Someone %1</source>
        <translation>Quelqu’un %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>Choisir un son</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</source>
        <translation>Sons (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows in a spreadsheet first.</source>
        <translation>Il n’y a rien à coller. Copie d’abord des lignes dans un tableur.</translation>
    </message>
    <message>
        <source>These files make several decks. Export one at a time.</source>
        <translation>Ces fichiers font plusieurs paquets. Exporte-les un par un.</translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation>Autres cartes</translation>
    </message>
    <message>
        <source>The deck has no parts.</source>
        <translation>Le paquet n’a pas de parties.</translation>
    </message>
    <message>
        <source>There is no part “%1”. The deck has: %2.</source>
        <translation>Il n’y a pas de partie «&#xa0;%1&#xa0;». Le paquet a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A deck and some of its parts: &quot;French: Unit 3&quot;.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts.</source>
        <translation>Un paquet a au plus 500 parties.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tableau %1</translation>
    </message>
    <message>
        <source>This document has no table. Copy its list, and paste that into the game.</source>
        <translation>Ce document n’a pas de tableau. Copie sa liste et colle-la dans le jeu.</translation>
    </message>
    <message>
        <source>This file holds a web page in HTML. Copy its table and paste that into the game, or download the file again, after signing in if the site asks.</source>
        <translation>Ce fichier est une page web en HTML. Copie son tableau et colle-le dans le jeu, ou télécharge le fichier de nouveau, après connexion si le site le demande.</translation>
    </message>
    <message>
        <source>This is %1, and not a word list. Save the list as CSV UTF-8 and open that.</source>
        <translation>C’est du %1, pas une liste de mots. Enregistre la liste en CSV UTF-8 et ouvre celle-ci.</translation>
    </message>
    <message>
        <source>A list holds no pictures or sounds, so it has their names. A shared deck keeps them.</source>
        <translation>Une liste ne contient ni images ni sons, seulement leurs noms. Un paquet partagé les garde.</translation>
    </message>
    <message>
        <source>This file is encrypted with a password, or is in an old Office format such as .xls or .doc. Save it as .xlsx or .docx without a password, or as CSV UTF-8.</source>
        <translation>Ce fichier est chiffré par un mot de passe, ou dans un ancien format Office comme .xls ou .doc. Enregistre-le en .xlsx ou .docx sans mot de passe, ou en CSV UTF-8.</translation>
    </message>
    <message>
        <source>This archive is not a Memory Game deck, a spreadsheet, a Word document, or a deck from Anki, H5P or Sugar. If it holds pictures or a list, unpack it first.</source>
        <translation>Cette archive n’est ni un paquet de Memory Game, ni un classeur, ni un document Word, ni un paquet d’Anki, de H5P ou de Sugar. Si elle contient des images ou une liste, décompresse-la d’abord.</translation>
    </message>
    <message>
        <source>no picture has its name, or several have</source>
        <translation>aucune image ne porte son nom, ou plusieurs le portent</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a cell shows an error.</source>
        <translation>La ligne %1 a été ignorée&#xa0;: une cellule affiche une erreur.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a formula has no saved result. Recalculate the workbook in a spreadsheet and save it again.</source>
        <translation>La ligne %1 a été ignorée&#xa0;: une formule n’a pas de résultat enregistré. Recalcule le classeur dans un tableur et enregistre-le.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: the game does not know a cell&apos;s number format. Copy the rows and paste them into the game instead.</source>
        <translation>La ligne %1 a été ignorée&#xa0;: le jeu ne connaît pas le format de nombre d’une cellule. Copie plutôt les lignes et colle-les dans le jeu.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it is an image occlusion, which a card cannot show.</source>
        <translation>La ligne %1 a été ignorée&#xa0;: c’est une image à masques, qu’une carte ne peut pas montrer.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: its file is not in or below the list&apos;s folder.</source>
        <translation>La ligne %1 a été ignorée&#xa0;: son fichier n’est pas dans le dossier de la liste ni en dessous.</translation>
    </message>
    <message>
        <source>The separator is a guess: %1.</source>
        <translation>Le séparateur est une supposition&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This computer does not know the encoding “%1”.</source>
        <translation>Cet ordinateur ne connaît pas l’encodage «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The text in line %1 is not %2. Choose the file&apos;s encoding, which is --encoding on the command line, or save the file as CSV UTF-8.</source>
        <translation>Le texte de la ligne %1 n’est pas en %2. Choisis l’encodage du fichier, avec --encoding en ligne de commande, ou enregistre-le en CSV UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 has what looks like HTML. It was kept as typed; the import dialog can remove it.</source>
        <translation>La ligne %1 semble contenir du HTML. Il a été gardé tel quel&#xa0;; la fenêtre d’importation peut le retirer.</translation>
    </message>
    <message>
        <source>The list is larger than 10 MB.</source>
        <translation>La liste dépasse 10&#xa0;Mo.</translation>
    </message>
    <message>
        <source>“%1” has no pairs, and was left out.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de paires et a été laissé de côté.</translation>
    </message>
    <message>
        <source>There is too much for one file, which may hold 1 GB in 50,000 parts. Share the largest decks one by one, and delete them here first.</source>
        <translation>C’est trop pour un fichier, qui contient 1 Go en 50 000 éléments. Partage les plus gros paquets un par un, puis supprime-les ici.</translation>
    </message>
    <message>
        <source>Choose a folder of pictures or lists</source>
        <translation>Choisir un dossier d’images ou de listes</translation>
    </message>
    <message>
        <source>“%1” may have other columns than the first. Check its cards.</source>
        <translation>«&#xa0;%1&#xa0;» a peut-être d’autres colonnes que le début. Vérifie ses cartes.</translation>
    </message>
    <message>
        <source>This was read as you chose for an earlier file. Check its cards.</source>
        <translation>Ce fichier a été lu selon vos choix pour un fichier précédent. Vérifiez ses cartes.</translation>
    </message>
    <message>
        <source>The deck was made from this file, which may hold more. Choose another name.</source>
        <translation>Le paquet vient de ce fichier, qui peut contenir davantage. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it has a formula, a symbol, or raised, lowered or struck-out text that a card cannot show.</source>
        <translation>La ligne %1 a été ignorée&#xa0;: elle contient une formule, un symbole ou du texte en exposant, en indice ou barré qu’une carte ne peut pas afficher.</translation>
    </message>
    <message>
        <source>Cropped pictures are shown whole. The editor can crop them again.</source>
        <translation>Les images recadrées sont montrées en entier. L’éditeur peut les recadrer de nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>Some cards of “%1” look or sound alike, so the board has only %n card(s).</source>
        <translation>
            <numerusform>Des cartes de «&#xa0;%1&#xa0;» se ressemblent, donc le plateau n’a que %n carte.</numerusform>
            <numerusform>Des cartes de «&#xa0;%1&#xa0;» se ressemblent, donc le plateau n’a que %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too small for this game, so the board has %n card(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» n’en a pas plus, donc le plateau n’a que %n carte.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» n’en a pas plus, donc le plateau n’a que %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Avec indices</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Autre essai</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Parties gagnées&#xa0;: %1</translation>
    </message>
    <message>
        <source>--part exports fewer cards, and Share can make the pictures smaller.</source>
        <translation>--part exporte moins de cartes, et Partager peut réduire les images.</translation>
    </message>
    <message>
        <source>This is a game of pairs, but it cannot be played in this preview. Save the file and open it with a browser such as Chrome. On an iPad or iPhone, ask the sender for a link to it.</source>
        <translation>C’est un jeu de paires, mais on ne peut pas y jouer dans cet aperçu. Enregistre le fichier et ouvre-le avec un navigateur comme Chrome. Sur un iPad ou un iPhone, demande un lien à l’expéditeur.</translation>
    </message>
    <message>
        <source>The deck has more than %1 MB of pictures and sounds, which is too much for a browser.</source>
        <translation>Le paquet a plus de %1 Mo d’images et de sons, ce qui est trop pour un navigateur.</translation>
    </message>
    <message>
        <source>The file is %1 MB, and mail often takes no more than %2.</source>
        <translation>Le fichier fait %1 Mo, et un courriel en accepte rarement plus de %2.</translation>
    </message>
    <message>
        <source>From a mail, Android plays it once it is opened with Chrome, but an iPad or iPhone only lists the pairs, so for those put it on a website and send the link.</source>
        <translation>Depuis un courriel, Android le lance s’il est ouvert avec Chrome, mais un iPad ou un iPhone ne fait que lister les paires&#xa0;: pour eux, mets-le sur un site web et envoie le lien.</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off.</source>
        <translation>Ce navigateur est trop ancien pour le jeu, ou JavaScript y est désactivé.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Easy computer</source>
        <translation>Ordi facile</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Ordi moyen</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Ordi difficile</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Ordi parfait</translation>
    </message>
    <message>
        <source>open cards</source>
        <translation>cartes visibles</translation>
    </message>
    <message>
        <source>played together</source>
        <translation>à plusieurs</translation>
    </message>
    <message>
        <source>untimed preview</source>
        <translation>aperçu sans chrono</translation>
    </message>
    <message>
        <source>with a preview</source>
        <translation>avec aperçu</translation>
    </message>
    <message>
        <source>Own deck</source>
        <translation>Paquet perso</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Il faut un nom à chaque joueur.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nom peut avoir %1 caractères au maximum.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <translation>Deux joueurs ont le même nom.</translation>
    </message>
    <message>
        <source>A person&apos;s name cannot begin with “computer:”.</source>
        <translation>Le nom d’une personne ne peut pas commencer par «&#xa0;computer:&#xa0;».</translation>
    </message>
    <message>
        <source>A computer&apos;s level is easy, medium, hard or perfect.</source>
        <translation>Le niveau d’un ordinateur est easy, medium, hard ou perfect.</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Acquis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Learning: %1</source>
        <translation>En cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nouveaux&#xa0;: %1</translation>
    </message>
    <message>
        <source>Due: %1</source>
        <translation>À revoir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing is due until tomorrow.</source>
        <translation>Rien à revoir avant demain.</translation>
    </message>
    <message>
        <source>Nothing is due until %1.</source>
        <translation>Rien à revoir avant le %1.</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <translation>dddd d MMMM</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n paire</numerusform>
            <numerusform>%n paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>%n trio</numerusform>
            <numerusform>%n trios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n quatuor</numerusform>
            <numerusform>%n quatuors</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Bord.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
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
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Turn: %1</source>
        <translation>Tour&#xa0;: %1</translation>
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
        <translation>Bip</translation>
    </message>
    <message>
        <source>Tinker</source>
        <translation>Boulon</translation>
    </message>
    <message>
        <source>Gizmo</source>
        <translation>Bidule</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Savant</translation>
    </message>
    <message>
        <source>Your result is copied. It gives no card away.</source>
        <translation>Le résultat est copié. Il ne dévoile aucune carte.</translation>
    </message>
    <message>
        <source>To leave the lock, hold Escape or the padlock for three seconds.</source>
        <translation>Pour déverrouiller, maintiens Échap ou le cadenas trois secondes.</translation>
    </message>
    <message>
        <source>A game together needs two to eight players.</source>
        <translation>Une partie à plusieurs demande de deux à huit joueurs.</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Ton équipe</translation>
    </message>
</context>
<context>
    <name>memorygame::AboutFields</name>
    <message>
        <source>Not set</source>
        <translation>Non définie</translation>
    </message>
    <message>
        <source>choosing a language</source>
        <translation>choix d’une langue</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>saisie</translation>
    </message>
    <message>
        <source>Front &amp;language:</source>
        <translation>&amp;Langue du recto&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Back language:</source>
        <translation>Lan&amp;gue du verso&#xa0;:</translation>
    </message>
    <message>
        <source>Cr&amp;edits:</source>
        <translation>Cré&amp;dits&#xa0;:</translation>
    </message>
</context>
<context>
    <name>memorygame::AccessBar</name>
    <message>
        <source>Back to the rows</source>
        <translation>Retour aux lignes</translation>
    </message>
    <message>
        <source>Pause dwelling</source>
        <translation>Fixation en pause</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Paused. Look around freely.</source>
        <translation>En pause. Regarde où tu veux.</translation>
    </message>
    <message>
        <source>Rest your eyes here.</source>
        <translation>Repose tes yeux ici.</translation>
    </message>
    <message>
        <source>Resting. Press %1 to go on.</source>
        <translation>Au repos. Appuie sur %1 pour continuer.</translation>
    </message>
    <message>
        <source>%1 chooses.</source>
        <translation>%1 pour choisir.</translation>
    </message>
    <message>
        <source>%1 moves on, and %2 chooses.</source>
        <translation>%1 pour avancer, %2 pour choisir.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>memorygame::AnkiPlugin</name>
    <message>
        <source>it is cut off</source>
        <translation>le fichier est incomplet</translation>
    </message>
</context>
<context>
    <name>memorygame::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>Il n’y a pas de case %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::CalendarDialog</name>
    <message numerus="yes">
        <source>Finished on %n day(s)</source>
        <translation>
            <numerusform>Terminé %n jour</numerusform>
            <numerusform>Terminé %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>dddd d</source>
        <translation>dddd d</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;Avant</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>A&amp;près</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Copier le résultat</translation>
    </message>
    <message>
        <source>There is a result to copy once today&apos;s deal is finished.</source>
        <translation>Il y aura un résultat à copier une fois la donne du jour terminée.</translation>
    </message>
</context>
<context>
    <name>memorygame::CardsDialog</name>
    <message>
        <source>Deck &amp;name:</source>
        <translation>&amp;Nom du paquet&#xa0;:</translation>
    </message>
    <message>
        <source>Notes on what was skipped</source>
        <translation>Remarques sur ce qui a été ignoré</translation>
    </message>
    <message>
        <source>Cards read</source>
        <translation>Cartes lues</translation>
    </message>
    <message>
        <source>Reading %v of %m</source>
        <translation>Lecture&#xa0;: %v sur %m</translation>
    </message>
    <message>
        <source>And %1 more. memory-game --check-deck lists them all.</source>
        <translation>Et %1 de plus. memory-game --check-deck en donne la liste complète.</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>Visi&amp;ble par&#xa0;:</translation>
    </message>
    <message>
        <source>“%1” is saved. For: %2.</source>
        <translation>«&#xa0;%1&#xa0;» est enregistré. Visible par&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooseButton</name>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>Choose a game. Now: %1, %2</source>
        <translation>Choisir un jeu. En ce moment&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, pour %2</translation>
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
        <translation>%1 n’est plus dans la liste. Pour l’y remettre&#xa0;: menu Jeu, Restaurer.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>Impossible de retirer %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooserPage</name>
    <message>
        <source>&amp;Back</source>
        <translation>Re&amp;tour</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Verrouiller</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>J&amp;ouer</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>I will say the cards.</source>
        <translation>Je vais dire les cartes.</translation>
    </message>
    <message>
        <source>Nothing is said while the sound is off. Settings, Sound turns it on.</source>
        <translation>Rien n’est dit tant que le son est coupé. Pour l’activer&#xa0;: menu Réglages, Son.</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>verrouillé</translation>
    </message>
    <message>
        <source>Go on with the unfinished game</source>
        <translation>Reprendre la partie en cours</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>O&amp;ptions</translation>
    </message>
    <message>
        <source>Arrow keys move, Page Down goes to the next section, Space picks, End goes to Play, and Escape goes back.</source>
        <translation>Les flèches déplacent, Page suivante va à la section suivante, Espace choisit, Fin va à Jouer et Échap revient.</translation>
    </message>
    <message>
        <source>Full screen, with no menus, until Escape is held.</source>
        <translation>Plein écran, sans menus, jusqu’à ce qu’Échap soit maintenue.</translation>
    </message>
</context>
<context>
    <name>memorygame::ClassDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n leçon</numerusform>
            <numerusform>%n leçons</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La classe</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>Lecture des mots…</translation>
    </message>
    <message>
        <source>Missed words, the hardest first</source>
        <translation>Mots ratés, les plus durs d’abord</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>&amp;Paste results</source>
        <translation>Co&amp;ller les résultats</translation>
    </message>
    <message>
        <source>&amp;Remove pupil</source>
        <translation>&amp;Retirer l’élève</translation>
    </message>
    <message>
        <source>Select a pupil first.</source>
        <translation>Sélectionne d’abord un élève.</translation>
    </message>
    <message>
        <source>Remove &amp;all</source>
        <translation>&amp;Tout retirer</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>A lesson in a browser ends with a result to send to you. Copy one or many, and paste them here.</source>
        <translation>Une leçon dans le navigateur finit par un résultat à t’envoyer. Copies-en un ou plusieurs, et colle-les ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) practised.</source>
        <translation>
            <numerusform>%n élève s’est entraîné.</numerusform>
            <numerusform>%n élèves se sont entraînés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody missed a word.</source>
        <translation>Personne n’a raté de mot.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Recto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Verso</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Raté par</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>Confondu avec</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Last practised</source>
        <translation>Dernière fois</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Ratés</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>Jouer les plus &amp;durs</translation>
    </message>
</context>
<context>
    <name>memorygame::ColumnPicker</name>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>La première ligne est un &amp;en-tête</translation>
    </message>
    <message>
        <source>&amp;Remove HTML</source>
        <translation>Retirer le &amp;HTML</translation>
    </message>
    <message>
        <source>Read h&amp;idden rows and columns</source>
        <translation>&amp;Lire aussi ce qui est masqué</translation>
    </message>
    <message>
        <source>The table in the file</source>
        <translation>Le tableau du fichier</translation>
    </message>
    <message>
        <source>other text</source>
        <translation>autre texte</translation>
    </message>
    <message>
        <source>Shee&amp;t:</source>
        <translation>&amp;Feuille&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>&amp;Séparateur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Which text:</source>
        <translation>&amp;Quel texte&#xa0;:</translation>
    </message>
    <message>
        <source>Fr&amp;ont:</source>
        <translation>&amp;Recto&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Verso&#xa0;:</translation>
    </message>
    <message>
        <source>All kinds of note</source>
        <translation>Tous les types de note</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Colonne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>E&amp;very sheet, each as a part</source>
        <translation>&amp;Toutes les feuilles, en parties</translation>
    </message>
    <message>
        <source>Click a row, or press Space, to make it a heading or leave it out.</source>
        <translation>Clique sur une ligne, ou appuie sur Espace, pour en faire un titre ou l’écarter.</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>En&amp;codage&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Parts:</source>
        <translation>P&amp;arties&#xa0;:</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A word of the file, and the encoding that gives it: &quot;Tür (Western European)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Aucune colonne</translation>
    </message>
</context>
<context>
    <name>memorygame::CropDialog</name>
    <message>
        <source>Crop</source>
        <translation>Recadrer</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>Fais glisser le cadre, ou déplace-le avec les flèches.</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>%1&#xa0;% depuis la gauche, %2&#xa0;% depuis le haut</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Taille&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;No crop</source>
        <translation>&amp;Ne pas recadrer</translation>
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
        <translation>Images reçues</translation>
    </message>
</context>
<context>
    <name>memorygame::CustomDialog</name>
    <message>
        <source>Custom game</source>
        <translation>Partie sur mesure</translation>
    </message>
    <message>
        <source>Cards that &amp;match:</source>
        <translation>&amp;Cartes à réunir&#xa0;:</translation>
    </message>
    <message>
        <source>Number of &amp;groups:</source>
        <translation>Nombre de &amp;groupes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Preview in seconds:</source>
        <translation>A&amp;perçu en secondes&#xa0;:</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Triples and quads are off, because this deck&apos;s pairs have two different faces.</source>
        <translation>Pas de trios ni de quatuors, car les paires de ce paquet ont deux faces différentes.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Trios</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quatuors</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message numerus="yes">
        <source>%1 make %n card(s), in rows of %2.</source>
        <translation>
            <numerusform>%1, soit %n carte, en lignes de %2.</numerusform>
            <numerusform>%1, soit %n cartes, en lignes de %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DealDialog</name>
    <message>
        <source>Play deal number</source>
        <translation>Jouer la donne numéro</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>Numéro de &amp;donne&#xa0;:</translation>
    </message>
    <message>
        <source>With the same mode and deck, a number gives everyone the same cards. A chosen deal sets no record.</source>
        <translation>Avec le même mode et le même paquet, un numéro donne les mêmes cartes à tout le monde. Pas de record avec une donne choisie.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 4294967295.</source>
        <translation>Un numéro de donne est un nombre entier de 1 à 4294967295.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckEditor</name>
    <message>
        <source>Edit deck</source>
        <translation>Modifier le paquet</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nouveau paquet</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>saisie</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Add pictures…</source>
        <translation>A&amp;jouter des images…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Choisir des images</translation>
    </message>
    <message>
        <source>Re&amp;move card</source>
        <translation>S&amp;upprimer la carte</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>In&amp;verser les faces</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>C&amp;hercher&#xa0;:</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Annulé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Rétabli&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) shown.</source>
        <translation>
            <numerusform>%n carte affichée.</numerusform>
            <numerusform>%n cartes affichées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a card in the list first.</source>
        <translation>Choisis d’abord une carte dans la liste.</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>Carte supprimée&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) removed.</source>
        <translation>
            <numerusform>%n carte supprimée.</numerusform>
            <numerusform>%n cartes supprimées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card&apos;s sides are swapped.</source>
        <translation>Les faces de toutes les cartes sont inversées.</translation>
    </message>
    <message numerus="yes">
        <source>The sides of %n card(s) are swapped.</source>
        <translation>
            <numerusform>Les faces de %n carte sont inversées.</numerusform>
            <numerusform>Les faces de %n cartes sont inversées.</numerusform>
        </translation>
    </message>
    <message>
        <source>This picture has gone, or cannot be read.</source>
        <translation>Cette image a disparu ou est illisible.</translation>
    </message>
    <message>
        <source>cropping</source>
        <translation>recadrage</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>A file is still being read.</source>
        <translation>Un fichier est encore en cours de lecture.</translation>
    </message>
    <message>
        <source>Close without saving your changes to this deck?</source>
        <translation>Fermer sans enregistrer les modifications de ce paquet&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Discard changes</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>your unsaved changes</source>
        <translation>tes modifications non enregistrées</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckListModel</name>
    <message>
        <source>Usual cards</source>
        <translation>Cartes habituelles</translation>
    </message>
    <message>
        <source>Pictures from a search online</source>
        <translation>Images d’une recherche en ligne</translation>
    </message>
    <message>
        <source>Different for each mode</source>
        <translation>Différentes selon le mode</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckOpener</name>
    <message numerus="yes">
        <source>%n more note(s): --check-deck lists them.</source>
        <translation>
            <numerusform>%n autre remarque&#xa0;: --check-deck l’affiche.</numerusform>
            <numerusform>%n autres remarques&#xa0;: --check-deck les affiche.</numerusform>
        </translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Mes cartes</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Enregistrer et jouer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Undo, or Control Z, takes the update back.</source>
        <translation>Annuler, ou Contrôle Z, défait la mise à jour.</translation>
    </message>
    <message>
        <source>Make a new deck</source>
        <translation>Créer un nouveau paquet</translation>
    </message>
    <message>
        <source>The button Make a new deck keeps both.</source>
        <translation>Le bouton Créer un nouveau paquet garde les deux.</translation>
    </message>
    <message>
        <source>“%1” is as it was before the update.</source>
        <translation>«&#xa0;%1&#xa0;» est comme avant la mise à jour.</translation>
    </message>
    <message>
        <source>Your changes to “%1” were not saved, but they have been kept.</source>
        <translation>Tes modifications de «&#xa0;%1&#xa0;» n’ont pas été enregistrées, mais elles sont conservées.</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>Continuer à modifier</translation>
    </message>
    <message>
        <source>The button Go on editing opens them.</source>
        <translation>Le bouton Continuer à modifier les ouvre.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) saved. All decks lists them.</source>
        <translation>
            <numerusform>%n paquet enregistré. Il est dans Tous les paquets.</numerusform>
            <numerusform>%n paquets enregistrés. Ils sont dans Tous les paquets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckSupply</name>
    <message>
        <source>The chosen deck has gone, or cannot be read.</source>
        <translation>Le paquet choisi a disparu ou est illisible.</translation>
    </message>
    <message>
        <source>GIPHY needs your own API key. Enter it under Choose a game, All decks.</source>
        <translation>GIPHY a besoin de ta propre clé d’API. Saisis-la dans Choisir un jeu, Tous les paquets.</translation>
    </message>
    <message>
        <source>GIPHY found too few usable pictures (%1).</source>
        <translation>GIPHY a trouvé trop peu d’images utilisables (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::DecksDialog</name>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Ne&amp;w deck…</source>
        <translation>&amp;Nouveau paquet…</translation>
    </message>
    <message>
        <source>&amp;Edit deck…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>Edit a &amp;copy…</source>
        <translation>Modifier une &amp;copie…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Partager…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Delete deck…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurer…</translation>
    </message>
    <message>
        <source>Your API key</source>
        <translation>Ta clé d’API</translation>
    </message>
    <message>
        <source>&amp;Search for:</source>
        <translation>C&amp;hercher&#xa0;:</translation>
    </message>
    <message>
        <source>Your API &amp;key:</source>
        <translation>Ta c&amp;lé d’API&#xa0;:</translation>
    </message>
    <message>
        <source>Powered by GIPHY. The search and the key are sent to GIPHY.</source>
        <translation>Fourni par GIPHY. La recherche et la clé sont envoyées à GIPHY.</translation>
    </message>
    <message>
        <source>A pair has two different faces, so triples and quads are off.</source>
        <translation>Une paire a deux faces différentes&#xa0;: pas de trios ni de quatuors.</translation>
    </message>
    <message>
        <source>This deck can be played in pairs, triples and quads.</source>
        <translation>Ce paquet se joue par paires, trios ou quatuors.</translation>
    </message>
    <message>
        <source>GIPHY needs something to search for, and an API key from its site for developers.</source>
        <translation>GIPHY a besoin de quelque chose à chercher, et d’une clé d’API de son site pour développeurs.</translation>
    </message>
    <message>
        <source>Another window has deleted “%1”. Restore can bring it back.</source>
        <translation>Une autre fenêtre a supprimé «&#xa0;%1&#xa0;». Restaurer permet de le récupérer.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Delete the deck “%1”? You can restore it for 30 days, and the files that it was made from are not touched.</source>
        <translation>Supprimer le paquet «&#xa0;%1&#xa0;»&#xa0;? Tu pourras le restaurer pendant 30 jours, et les fichiers qui ont servi à le créer restent intacts.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>The deck cannot be deleted: %1.</source>
        <translation>Impossible de supprimer le paquet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Deleted: %1.</source>
        <translation>Supprimé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&amp;Find a deck:</source>
        <translation>&amp;Trouver un paquet&#xa0;:</translation>
    </message>
    <message>
        <source>Save as a &amp;list…</source>
        <translation>&amp;Enregistrer en liste…</translation>
    </message>
    <message>
        <source>Save the deck as a list</source>
        <translation>Enregistrer le paquet en liste</translation>
    </message>
    <message>
        <source>Word list (*.csv)</source>
        <translation>Liste de mots (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) found.</source>
        <translation>
            <numerusform>%n paquet trouvé.</numerusform>
            <numerusform>%n paquets trouvés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeviceSeat</name>
    <message>
        <source>The host has paused the game.</source>
        <translation>L’hôte a mis la partie en pause.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>À toi&#xa0;!</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Tu regardes cette partie.</translation>
    </message>
</context>
<context>
    <name>memorygame::Devices</name>
    <message>
        <source>This computer is not in a local network. Connect it to the Wi-Fi that the phones use.</source>
        <translation>Cet ordinateur n’est pas sur un réseau local. Connecte-le au Wi-Fi qu’utilisent les téléphones.</translation>
    </message>
    <message>
        <source>Port %1 is in use, or not allowed.</source>
        <translation>Le port %1 est occupé ou interdit.</translation>
    </message>
    <message>
        <source>%1 is not one of this computer&apos;s addresses.</source>
        <translation>%1 n’est pas une adresse de cet ordinateur.</translation>
    </message>
    <message>
        <source>There is no room at this address now. Scan the code on the big screen again.</source>
        <translation>Il n’y a pas de salon à cette adresse. Scanne de nouveau le code sur le grand écran.</translation>
    </message>
</context>
<context>
    <name>memorygame::DialogOpener</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The change has been undone.</source>
        <translation>Le changement a été annulé.</translation>
    </message>
</context>
<context>
    <name>memorygame::Door</name>
    <message>
        <source>The host has not let you in.</source>
        <translation>L’hôte a refusé ton entrée.</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute, or scan the QR code.</source>
        <translation>Trop d’essais. Attends une minute, ou scanne le code QR.</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>Ce n’est pas le code du grand écran.</translation>
    </message>
    <message>
        <source>The door is closed. Ask the host to open it.</source>
        <translation>La porte est fermée. Demande à l’hôte de l’ouvrir.</translation>
    </message>
    <message>
        <source>Someone here has that name. Add a letter to yours.</source>
        <translation>Quelqu’un ici porte déjà ce nom. Ajoute une lettre au tien.</translation>
    </message>
    <message>
        <source>The room is full. It holds %1 players.</source>
        <translation>Le salon est plein. Il a %1 places.</translation>
    </message>
</context>
<context>
    <name>memorygame::Draft</name>
    <message numerus="yes">
        <source>removing %n card(s)</source>
        <translation>
            <numerusform>suppression de %n carte</numerusform>
            <numerusform>suppression de %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>swapping sides</source>
        <translation>inversion des faces</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftImporter</name>
    <message>
        <source>it is longer than 30 seconds</source>
        <translation>le son dure plus de 30 secondes</translation>
    </message>
    <message>
        <source>it cannot be played here. Listen says why</source>
        <translation>le son ne peut pas être joué ici. Le bouton Écouter explique pourquoi</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>pasting</source>
        <translation>collage</translation>
    </message>
    <message>
        <source>There is no text, picture or file to paste.</source>
        <translation>Il n’y a ni texte, ni image, ni fichier à coller.</translation>
    </message>
    <message>
        <source>It cannot be saved: %1.</source>
        <translation>Impossible d’enregistrer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2.</source>
        <translation>Impossible d’utiliser «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>adding a picture</source>
        <translation>ajout d’une image</translation>
    </message>
    <message>
        <source>adding a sound</source>
        <translation>ajout d’un son</translation>
    </message>
    <message>
        <source>Picture added.</source>
        <translation>Image ajoutée.</translation>
    </message>
    <message>
        <source>Sound added.</source>
        <translation>Son ajouté.</translation>
    </message>
    <message>
        <source>“%1” was kept, with a warning: %2.</source>
        <translation>«&#xa0;%1&#xa0;» a été gardé, avec un avertissement&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>Un paquet peut avoir 20&#xa0;000 cartes au maximum.</translation>
    </message>
    <message>
        <source>%1 is in the deck already.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà dans le paquet.</translation>
    </message>
    <message numerus="yes">
        <source>adding %n card(s)</source>
        <translation>
            <numerusform>ajout de %n carte</numerusform>
            <numerusform>ajout de %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added.</source>
        <translation>
            <numerusform>%n carte ajoutée.</numerusform>
            <numerusform>%n cartes ajoutées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n back(s) filled in.</source>
        <translation>
            <numerusform>%n verso rempli.</numerusform>
            <numerusform>%n versos remplis.</numerusform>
        </translation>
    </message>
    <message>
        <source>These files make several decks. Add one at a time.</source>
        <translation>Ces fichiers font plusieurs paquets. Ajoute-les un par un.</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftKeeper</name>
    <message>
        <source>What you type cannot be kept safe until you save (%1).</source>
        <translation>Ce que tu tapes ne peut pas être mis à l’abri avant l’enregistrement (%1).</translation>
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
        <translation>Jamais distribuée avec la carte %1, qui lui ressemble à l’œil ou à l’oreille</translation>
    </message>
    <message>
        <source>Type a new card</source>
        <translation>Écris une nouvelle carte</translation>
    </message>
    <message>
        <source>same as the front</source>
        <translation>comme le recto</translation>
    </message>
    <message>
        <source>Cards that look or sound the same are never dealt together.</source>
        <translation>Les cartes qui se ressemblent à l’œil ou à l’oreille ne sont jamais distribuées ensemble.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Recto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Verso</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Proche</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>saisie</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftView</name>
    <message>
        <source>Front of card %1</source>
        <translation>Recto de la carte %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>Verso de la carte %1</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Type, and press Tab or Enter for the next side. Escape cancels, and Delete on a front removes its card.</source>
        <translation>Écris, puis appuie sur Tab ou Entrée pour passer à la face suivante. Échap annule, et Suppr sur un recto supprime sa carte.</translation>
    </message>
</context>
<context>
    <name>memorygame::EntryModel</name>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Recto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Verso</translation>
    </message>
    <message>
        <source>with a picture</source>
        <translation>avec une image</translation>
    </message>
    <message>
        <source>with a sound</source>
        <translation>avec un son</translation>
    </message>
</context>
<context>
    <name>memorygame::FileRowsModel</name>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Verso</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Recto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écartée</translation>
    </message>
    <message>
        <source>(cannot be shown) %1</source>
        <translation>(impossible à montrer) %1</translation>
    </message>
    <message>
        <source>(sound)</source>
        <translation>(son)</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(image)</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorée</translation>
    </message>
</context>
<context>
    <name>memorygame::Footer</name>
    <message>
        <source>Bigger board</source>
        <translation>Plus de cartes</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>Fourni par GIPHY</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>memorygame::GameKeeper</name>
    <message>
        <source>The saved game could not be read, so this is a new one. The file is kept as %1.</source>
        <translation>La partie enregistrée était illisible, en voici donc une nouvelle. Le fichier est gardé sous le nom %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::GameView</name>
    <message>
        <source>Find the cards that match. Arrow keys move, Space turns a card, S repeats the last move, and F1 lists all keys.</source>
        <translation>Trouve les cartes qui vont ensemble. Les flèches déplacent, Espace retourne une carte, S répète le dernier coup et F1 donne la liste des touches.</translation>
    </message>
    <message>
        <source>Getting the cards</source>
        <translation>Les cartes arrivent</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>Fourni par GIPHY</translation>
    </message>
    <message>
        <source>Play with emoji instead</source>
        <translation>Jouer plutôt avec des émojis</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The cards will wait for you.</source>
        <translation>Les cartes t’attendent.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Look at them for as long as you like.</source>
        <translation>Regarde-les aussi longtemps que tu veux.</translation>
    </message>
    <message numerus="yes">
        <source>You get %n second(s) to look at them.</source>
        <translation>
            <numerusform>Tu as %n seconde pour les regarder.</numerusform>
            <numerusform>Tu as %n secondes pour les regarder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>This is a new game. Undo brings back the last one.</source>
        <translation>C’est une nouvelle partie. Annuler fait revenir la précédente.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Brings back your last game.</source>
        <translation>Fait revenir ta dernière partie.</translation>
    </message>
</context>
<context>
    <name>memorygame::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Turn two cards. If they match, they stay up; if not, they turn back. Find every pair in as few moves as you can.</source>
        <translation>Retourne deux cartes. Si elles vont ensemble, elles restent visibles&#xa0;; sinon, elles se cachent à nouveau. Trouve toutes les paires en un minimum de coups.</translation>
    </message>
    <message>
        <source>More, and the keys</source>
        <translation>La suite, et les touches</translation>
    </message>
    <message>
        <source>Memory Game %1 is free software under the MIT licence, built with Qt.</source>
        <translation>Jeu de mémoire %1 est un logiciel libre sous licence MIT, créé avec Qt.</translation>
    </message>
    <message>
        <source>The Down key reads on.</source>
        <translation>La flèche Bas lit la suite.</translation>
    </message>
    <message>
        <source>&lt;p&gt;Choose a game, above the board, has other cards, sizes, modes and players. To play with your own cards, drop pictures, a word list or a spreadsheet on the window.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Ways to play&lt;/b&gt;, in the Settings menu, suits the game to a screen reader, low vision, a shaky hand, switches or an eye tracker.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Practice&lt;/b&gt; is played face up, and brings back the words that you miss until you know them.&lt;/p&gt;&lt;p&gt;At the end, the &lt;b&gt;stars&lt;/b&gt; tell how little you forgot. &lt;b&gt;Par&lt;/b&gt; is the number of moves that a perfect memory needs on average. &lt;b&gt;Slips&lt;/b&gt; are the moves that your choices added, and &lt;b&gt;luck&lt;/b&gt; is the moves that the cards saved you.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Le bouton Choisir un jeu, au-dessus du plateau, propose d’autres cartes, tailles, modes et joueurs. Pour jouer avec tes propres cartes, dépose des images, une liste de mots ou un classeur sur la fenêtre.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Façons de jouer&lt;/b&gt;, dans le menu Réglages, adapte le jeu à un lecteur d’écran, à une vue faible, à une main qui tremble, à des contacteurs ou à une commande oculaire.&lt;/p&gt;&lt;p&gt;L’&lt;b&gt;Entraînement&lt;/b&gt; se joue face visible, et fait revenir les mots ratés jusqu’à ce que tu les saches.&lt;/p&gt;&lt;p&gt;À la fin, moins tu as oublié, plus tu as d’&lt;b&gt;étoiles&lt;/b&gt;. Le &lt;b&gt;repère&lt;/b&gt; est le nombre de coups qu’il faut en moyenne à une mémoire parfaite. Les &lt;b&gt;oublis&lt;/b&gt; sont les coups que tes choix ont ajoutés, et la &lt;b&gt;chance&lt;/b&gt;, les coups que les cartes t’ont épargnés.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
</context>
<context>
    <name>memorygame::ImportDialog</name>
    <message>
        <source>New deck</source>
        <translation>Nouveau paquet</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Enregistrer et jouer</translation>
    </message>
    <message>
        <source>Update deck</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The first is %1 and %2.</source>
        <translation>La première réunit «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) of “%1” cannot be found where the deck came from. Keep them in the deck?</source>
        <translation>
            <numerusform>%n image de «&#xa0;%1&#xa0;» est introuvable à l’endroit d’où vient le paquet. La garder dans le paquet&#xa0;?</numerusform>
            <numerusform>%n images de «&#xa0;%1&#xa0;» sont introuvables à l’endroit d’où vient le paquet. Les garder dans le paquet&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Keep them</source>
        <translation>
            <numerusform>La &amp;garder</numerusform>
            <numerusform>Les &amp;garder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove them</source>
        <translation>
            <numerusform>La &amp;retirer</numerusform>
            <numerusform>Les &amp;retirer</numerusform>
        </translation>
    </message>
    <message>
        <source>Save &amp;as a new deck</source>
        <translation>Enregistrer un nouveau &amp;paquet</translation>
    </message>
    <message>
        <source>Under another name, it is a new deck.</source>
        <translation>Sous un autre nom, c’est un nouveau paquet.</translation>
    </message>
    <message>
        <source>Update and play</source>
        <translation>Mettre à jour et jouer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>File %1 of %2</source>
        <translation>Fichier %1 sur %2</translation>
    </message>
    <message>
        <source>S&amp;kip this file</source>
        <translation>Passer ce f&amp;ichier</translation>
    </message>
    <message>
        <source>Use this encoding</source>
        <translation>Utiliser cet encodage</translation>
    </message>
    <message>
        <source>Save and go on</source>
        <translation>Enregistrer et continuer</translation>
    </message>
</context>
<context>
    <name>memorygame::InvitationView</name>
    <message>
        <source>Or type this into a browser:</source>
        <translation>Ou tape ceci dans un navigateur&#xa0;:</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scanne pour rejoindre</translation>
    </message>
    <message>
        <source>The door is closed</source>
        <translation>La porte est fermée</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Code&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>memorygame::LockButton</name>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Hold it for three seconds to leave.</source>
        <translation>Maintiens-le trois secondes pour sortir.</translation>
    </message>
</context>
<context>
    <name>memorygame::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;ffichage</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Réglages</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
</context>
<context>
    <name>memorygame::Microphone</name>
    <message>
        <source>No microphone was found.</source>
        <translation>Aucun micro n’a été trouvé.</translation>
    </message>
    <message>
        <source>The microphone cannot be opened. Allow the game to use it in the computer&apos;s privacy settings, or close any other program that uses it.</source>
        <translation>Le micro ne peut pas être ouvert. Autorise le jeu à l’utiliser dans les réglages de confidentialité de l’ordinateur, ou ferme les autres programmes qui l’utilisent.</translation>
    </message>
</context>
<context>
    <name>memorygame::MovingDialog</name>
    <message>
        <source>Move to another computer</source>
        <translation>Passer à un autre ordinateur</translation>
    </message>
    <message>
        <source>Memory Game backup (*.memorybackup)</source>
        <translation>Sauvegarde du Jeu de mémoire (*.memorybackup)</translation>
    </message>
    <message>
        <source>Its people, decks, scores, practice and settings join those that are here, and nothing is lost.</source>
        <translation>Ses personnes, paquets, scores, entraînements et réglages s’ajoutent à ceux d’ici, et rien n’est perdu.</translation>
    </message>
    <message>
        <source>On the old computer, save everything in one file. It has everyone&apos;s photos and scores, so keep it to yourself.</source>
        <translation>Sur l’ancien ordinateur, enregistre tout dans un fichier. Il contient les photos et les scores de tous&#xa0;: garde-le pour toi.</translation>
    </message>
    <message>
        <source>&amp;Save everything…</source>
        <translation>&amp;Tout enregistrer…</translation>
    </message>
    <message>
        <source>Save everything</source>
        <translation>Tout enregistrer</translation>
    </message>
    <message>
        <source>On the new computer, open that file.</source>
        <translation>Sur le nouvel ordinateur, ouvre ce fichier.</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Add what “%1” holds?</source>
        <translation>Ajouter le contenu de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Decks added</source>
        <translation>Paquets ajoutés</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>The file has been added. New here: %1.</source>
        <translation>Le fichier a été ajouté. Nouveau ici&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n personne</numerusform>
            <numerusform>%n personnes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n paquet</numerusform>
            <numerusform>%n paquets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie jouée</numerusform>
            <numerusform>%n parties jouées</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
</context>
<context>
    <name>memorygame::Narrator</name>
    <message>
        <source>Unlocked.</source>
        <translation>Déverrouillé.</translation>
    </message>
    <message>
        <source>Cards down. Go!</source>
        <translation>Cartes cachées. C’est parti&#xa0;!</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>On reprend.</translation>
    </message>
    <message>
        <source>Getting the cards.</source>
        <translation>Les cartes arrivent.</translation>
    </message>
    <message>
        <source>Back to your unfinished game.</source>
        <translation>Retour à ta partie en cours.</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Nouvelle partie.</translation>
    </message>
    <message>
        <source>%1 is playing.</source>
        <translation>C’est %1 qui joue.</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translation>Toutes les cartes sont face visible.</translation>
    </message>
    <message>
        <source>Space starts the preview.</source>
        <translation>Espace lance l’aperçu.</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>Manche %1.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 en a %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s).</source>
        <translation>
            <numerusform>%n point.</numerusform>
            <numerusform>%n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>Les cartes sont masquées.</translation>
    </message>
    <message>
        <source>Wait until the preview ends.</source>
        <translation>Attends la fin de l’aperçu.</translation>
    </message>
    <message>
        <source>Every card is matched.</source>
        <translation>Toutes les cartes sont trouvées.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>C’est au tour de l’ordinateur.</translation>
    </message>
    <message>
        <source>Wait, the cards are being compared.</source>
        <translation>Attends, on compare les cartes.</translation>
    </message>
    <message>
        <source>Already matched.</source>
        <translation>Déjà trouvée.</translation>
    </message>
    <message>
        <source>Already picked.</source>
        <translation>Déjà choisie.</translation>
    </message>
    <message>
        <source>Already face up.</source>
        <translation>Déjà visible.</translation>
    </message>
    <message>
        <source>Turn two cards to find a pair. A pair stays up, and other cards turn back.</source>
        <translation>Retourne deux cartes pour trouver une paire. Une paire reste visible, les autres cartes se cachent à nouveau.</translation>
    </message>
    <message>
        <source>Type B2 to go to that card.</source>
        <translation>Tape B2 pour aller à cette carte.</translation>
    </message>
    <message>
        <source>For brief speech, press F2 and choose Screen reader.</source>
        <translation>Pour des annonces brèves, appuie sur F2 et choisis Lecteur d’écran.</translation>
    </message>
    <message>
        <source>F1 lists the keys.</source>
        <translation>F1 donne la liste des touches.</translation>
    </message>
    <message numerus="yes">
        <source>All cards are up for %n second(s).</source>
        <translation>
            <numerusform>Toutes les cartes sont visibles pendant %n seconde.</numerusform>
            <numerusform>Toutes les cartes sont visibles pendant %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Aucun coup pour l’instant.</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>Dernier coup&#xa0;: %1</translation>
    </message>
    <message>
        <source>Each pair has one card on the left and one on the right.</source>
        <translation>Chaque paire a une carte à gauche et une à droite.</translation>
    </message>
    <message>
        <source>Each pair has one card in the upper half and one in the lower.</source>
        <translation>Chaque paire a une carte dans la moitié du haut et une dans celle du bas.</translation>
    </message>
    <message>
        <source>Press Control N for a new game.</source>
        <translation>Appuie sur Contrôle N pour une nouvelle partie.</translation>
    </message>
    <message>
        <source>Press Tab for Keep going.</source>
        <translation>Appuie sur Tab pour aller à Continuer.</translation>
    </message>
    <message>
        <source>Press Tab for Play again.</source>
        <translation>Appuie sur Tab pour aller à Rejouer.</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>Ton choix&#xa0;: %1</translation>
    </message>
    <message>
        <source>Face up: %1</source>
        <translation>Face visible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Match: %1</source>
        <translation>Trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 of %2 found.</source>
        <translation>Trouvés&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>Appuie sur Espace pour continuer.</translation>
    </message>
    <message>
        <source>Undo, or Control Z, brings back your last game.</source>
        <translation>Annuler, ou Contrôle Z, fait revenir ta dernière partie.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) done.</source>
        <translation>
            <numerusform>Terminé&#xa0;: %1 sur %n mot.</numerusform>
            <numerusform>Terminé&#xa0;: %1 sur %n mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Coups&#xa0;: %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>Tout est trouvé.</translation>
    </message>
    <message>
        <source>This is the preview.</source>
        <translation>C’est l’aperçu.</translation>
    </message>
    <message>
        <source>All cards are up. Walk them with the arrow keys.</source>
        <translation>Toutes les cartes sont visibles. Parcours-les avec les flèches.</translation>
    </message>
    <message>
        <source>Press R when you are ready.</source>
        <translation>Appuie sur R pour commencer.</translation>
    </message>
    <message>
        <source>The button Ready comes after the cards.</source>
        <translation>Le bouton «&#xa0;C’est bon&#xa0;» vient après les cartes.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>Essaie %1.</translation>
    </message>
    <message>
        <source>Locked.</source>
        <translation>Verrouillé.</translation>
    </message>
</context>
<context>
    <name>memorygame::NewDeckDialog</name>
    <message>
        <source>Make a deck</source>
        <translation>Créer un paquet</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>L’écrire</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Choisir des images</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Un dossier</translation>
    </message>
    <message>
        <source>A list or deck file</source>
        <translation>Une liste ou un paquet</translation>
    </message>
    <message>
        <source>Choose a word list, a spreadsheet or a deck</source>
        <translation>Choisir une liste de mots, un classeur ou un paquet</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>Lignes collées</translation>
    </message>
    <message>
        <source>You can also drop files on the game&apos;s window.</source>
        <translation>Tu peux aussi déposer des fichiers sur la fenêtre du jeu.</translation>
    </message>
</context>
<context>
    <name>memorygame::OwnerBox</name>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Seulement %1</translation>
    </message>
</context>
<context>
    <name>memorygame::PartBoxes</name>
    <message>
        <source>Tick the parts to play, share or print. With none ticked, it is the whole deck.</source>
        <translation>Coche les parties à jouer, partager ou imprimer. Sans coche, c’est tout le paquet.</translation>
    </message>
    <message>
        <source>A part of the deck.</source>
        <translation>Une partie du paquet.</translation>
    </message>
</context>
<context>
    <name>memorygame::PathView</name>
    <message>
        <source>Your journey begins</source>
        <translation>Le parcours commence</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) on your journey</source>
        <translation>
            <numerusform>%n étape du parcours</numerusform>
            <numerusform>%n étapes du parcours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PdfDialog</name>
    <message>
        <source>Pages made</source>
        <translation>Pages créées</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Open it to print</source>
        <translation>&amp;Ouvrir pour imprimer</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::PersonDialog</name>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Ajouter quelqu’un</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Each person has their own scores, settings and unfinished game. A deck is for everyone, or for one person.</source>
        <translation>Chaque personne a ses scores, ses réglages et sa partie en cours. Un paquet est à tout le monde ou à une seule personne.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
</context>
<context>
    <name>memorygame::PhotoNamer</name>
    <message>
        <source>The photo</source>
        <translation>La photo</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Qui est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>Photo %1 of %2. Enter goes on, with a name or without.</source>
        <translation>Photo %1 sur %2. Entrée continue, avec ou sans nom.</translation>
    </message>
    <message>
        <source>Photo %1 of %2: %3</source>
        <translation>Photo %1 sur %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>memorygame::PictureFinder</name>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>Chercher une image</translation>
    </message>
    <message>
        <source>A &amp;word, in any language:</source>
        <translation>&amp;Un mot, dans n’importe quelle langue&#xa0;:</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>L’utiliser</translation>
    </message>
    <message>
        <source>No built-in picture has that name.</source>
        <translation>Aucune image intégrée ne porte ce nom.</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) found.</source>
        <translation>
            <numerusform>%n image trouvée.</numerusform>
            <numerusform>%n images trouvées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Play &amp;alone</source>
        <translation>Jouer en &amp;solo</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Place vide</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Une personne</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nom du joueur %1</translation>
    </message>
    <message>
        <source>Player &amp;%1:</source>
        <translation>Joueur &amp;%1&#xa0;:</translation>
    </message>
</context>
<context>
    <name>memorygame::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>An &amp;answer sheet</source>
        <translation>Une feuille de &amp;réponses</translation>
    </message>
    <message>
        <source>Small, 43 mm</source>
        <translation>Petites, 43&#xa0;mm</translation>
    </message>
    <message>
        <source>Medium, 62 mm</source>
        <translation>Moyennes, 62&#xa0;mm</translation>
    </message>
    <message>
        <source>Large, 87 mm</source>
        <translation>Grandes, 87&#xa0;mm</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>&amp;Cartes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papier&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards on %n page(s).</source>
        <translation>
            <numerusform>%1 cartes sur %n page.</numerusform>
            <numerusform>%1 cartes sur %n pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the cards</source>
        <translation>Enregistrer les cartes</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Pairs with patterned backs</source>
        <translation>Paires avec dos à motif</translation>
    </message>
    <message>
        <source>Two-sided flashcards</source>
        <translation>Fiches recto verso</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Type&#xa0;:</translation>
    </message>
    <message>
        <source>Print on both sides, turning over the long edge.</source>
        <translation>Imprime recto verso, en retournant sur le bord long.</translation>
    </message>
    <message>
        <source>Pair each picture with its &amp;name</source>
        <translation>Associer chaque image à son n&amp;om</translation>
    </message>
</context>
<context>
    <name>memorygame::Profile</name>
    <message>
        <source>The game cannot save (%1). You can play on.</source>
        <translation>Le jeu ne peut pas enregistrer (%1). Tu peux continuer à jouer.</translation>
    </message>
    <message>
        <source>The settings cannot be saved (%1). They last until you quit.</source>
        <translation>Impossible d’enregistrer les réglages (%1). Ils durent jusqu’à ce que tu quittes le jeu.</translation>
    </message>
</context>
<context>
    <name>memorygame::ProgressChart</name>
    <message>
        <source>The table below has the same figures.</source>
        <translation>Le tableau ci-dessous donne les mêmes chiffres.</translation>
    </message>
    <message>
        <source>%1, game by game. Lower is better.</source>
        <translation>%1, partie par partie. Plus c’est bas, mieux c’est.</translation>
    </message>
    <message>
        <source>%1, in means of %2 games. Lower is better.</source>
        <translation>%1, en moyenne sur %2 parties. Plus c’est bas, mieux c’est.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>memorygame::ReadingView</name>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>Aperçu du recto</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>Aperçu du verso</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of cards read</source>
        <translation>
            <numerusform>%n paire de cartes lue</numerusform>
            <numerusform>%n paires de cartes lues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on what was skipped or guessed</source>
        <translation>
            <numerusform>%n remarque sur ce qui a été ignoré ou deviné</numerusform>
            <numerusform>%n remarques sur ce qui a été ignoré ou deviné</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its word looks right.</source>
        <translation>Ce fichier n’est pas en Unicode. Choisis l’encodage où son mot est bien écrit.</translation>
    </message>
</context>
<context>
    <name>memorygame::RecordDialog</name>
    <message>
        <source>Record a sound</source>
        <translation>Enregistrer un son</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>É&amp;couter</translation>
    </message>
    <message>
        <source>Press Record, speak, and press it again to stop.</source>
        <translation>Appuie sur Enregistrer, parle, puis appuie à nouveau pour arrêter.</translation>
    </message>
    <message>
        <source>Press Record, say “%1”, and press it again to stop.</source>
        <translation>Appuie sur Enregistrer, dis «&#xa0;%1&#xa0;», puis appuie à nouveau pour arrêter.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Nothing was heard. Check the microphone, and speak closer to it.</source>
        <translation>On n’a rien entendu. Vérifie le micro et parle plus près.</translation>
    </message>
    <message>
        <source>Up to 30 seconds. The silence around it is cut off.</source>
        <translation>Jusqu’à 30 secondes. Le silence avant et après est coupé.</translation>
    </message>
    <message>
        <source>Recorded: %1 s. Keep it, or record it again.</source>
        <translation>Enregistré&#xa0;: %1 s. Garde-le, ou recommence.</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>Arrêt&amp;er</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Recording: %1 s</source>
        <translation>Enregistrement&#xa0;: %1 s</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>Rien n’a encore été enregistré.</translation>
    </message>
    <message>
        <source>&amp;Next word</source>
        <translation>&amp;Mot suivant</translation>
    </message>
    <message>
        <source>Keeps the recording, if there is one.</source>
        <translation>Garde l’enregistrement, s’il y en a un.</translation>
    </message>
</context>
<context>
    <name>memorygame::RemovalDialog</name>
    <message>
        <source>Remove a person</source>
        <translation>Retirer une personne</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Place vide</translation>
    </message>
    <message>
        <source>&amp;Person:</source>
        <translation>&amp;Personne&#xa0;:</translation>
    </message>
    <message>
        <source>Their scores, album and own decks go with them. You can restore them for 30 days.</source>
        <translation>Ses scores, son album et ses paquets partent aussi. Tu peux les restaurer pendant 30 jours.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The only person cannot be removed.</source>
        <translation>La seule personne ne peut pas être retirée.</translation>
    </message>
    <message>
        <source>Choose whom to remove.</source>
        <translation>Choisis qui retirer.</translation>
    </message>
</context>
<context>
    <name>memorygame::RestoreDialog</name>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>What can be restored</source>
        <translation>Ce qui peut être restauré</translation>
    </message>
    <message numerus="yes">
        <source>Deleted decks, decks as they were before a change, cleared scores and removed people are kept for %n day(s).</source>
        <translation>
            <numerusform>Les paquets supprimés, les paquets d’avant une modification, les scores effacés et les personnes retirées sont gardés %n jour.</numerusform>
            <numerusform>Les paquets supprimés, les paquets d’avant une modification, les scores effacés et les personnes retirées sont gardés %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>&amp;Delete for good…</source>
        <translation>&amp;Supprimer pour de bon…</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <translation>Il n’y a rien à restaurer.</translation>
    </message>
    <message>
        <source>Delete “%1” (%2) for good? This cannot be undone.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» (%2) pour de bon&#xa0;? Tu ne pourras pas annuler.</translation>
    </message>
    <message>
        <source>&amp;Delete for good</source>
        <translation>&amp;Supprimer pour de bon</translation>
    </message>
</context>
<context>
    <name>memorygame::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>The pictures have gone, so the cards show their names</source>
        <translation>Les images ont disparu&#xa0;: les cartes montrent donc leur nom</translation>
    </message>
    <message>
        <source>The cards at this move. Arrow keys move over them.</source>
        <translation>Les cartes à ce coup. Les flèches permettent de les parcourir.</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>Coup &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>Coup &amp;suivant</translation>
    </message>
    <message>
        <source>Next &amp;slip</source>
        <translation>&amp;Oubli suivant</translation>
    </message>
    <message>
        <source>This is the first move.</source>
        <translation>C’est le premier coup.</translation>
    </message>
    <message>
        <source>This is the last move.</source>
        <translation>C’est le dernier coup.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
    <message>
        <source>There are no more slips.</source>
        <translation>Il n’y a plus d’oublis.</translation>
    </message>
</context>
<context>
    <name>memorygame::Room</name>
    <message>
        <source>A room cannot be opened from within the lock.</source>
        <translation>On ne peut pas ouvrir de salon pendant le verrouillage.</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Personne n’est encore là.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures cannot be passed on to other devices. Choose other cards.</source>
        <translation>Les images de GIPHY ne peuvent pas être transmises à d’autres appareils. Choisis d’autres cartes.</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomDialog</name>
    <message>
        <source>Room</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints, from the next game on.</source>
        <translation>Un deuxième essai à chaque tour, et des indices, dès la prochaine partie.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>%1 n’est plus dans le salon.</translation>
    </message>
    <message>
        <source>The door is open.</source>
        <translation>La porte est ouverte.</translation>
    </message>
    <message>
        <source>Nobody new can join now.</source>
        <translation>Personne d’autre ne peut entrer maintenant.</translation>
    </message>
    <message>
        <source>Try another &amp;network</source>
        <translation>Essayer un autre ré&amp;seau</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Commencer</translation>
    </message>
    <message>
        <source>&amp;Close the room</source>
        <translation>&amp;Fermer le salon</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Re&amp;tour</translation>
    </message>
    <message>
        <source>The room stays open.</source>
        <translation>Le salon reste ouvert.</translation>
    </message>
    <message>
        <source>Everyone has finished.</source>
        <translation>Tout le monde a fini.</translation>
    </message>
    <message>
        <source>Nobody has joined yet. Phones and tablets must be on the same network as this computer.</source>
        <translation>Personne n’est encore là. Les téléphones et les tablettes doivent être sur le même réseau que cet ordinateur.</translation>
    </message>
    <message>
        <source>&amp;End, and see the words</source>
        <translation>Ter&amp;miner et voir les mots</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>Ter&amp;miner la partie</translation>
    </message>
    <message>
        <source>&amp;Help for %1</source>
        <translation>&amp;Aide pour %1</translation>
    </message>
    <message>
        <source>&amp;Remove %1</source>
        <translation>&amp;Retirer %1</translation>
    </message>
    <message>
        <source>Close the &amp;door</source>
        <translation>Fermer la &amp;porte</translation>
    </message>
    <message>
        <source>Open the &amp;door</source>
        <translation>Ouvrir la &amp;porte</translation>
    </message>
    <message>
        <source>If nobody gets in, a firewall on this computer may be blocking Memory Game, or the Wi-Fi may be a guest network that keeps devices apart. A phone&apos;s hotspot often works.</source>
        <translation>Si personne n’arrive à entrer, un pare-feu de cet ordinateur bloque peut-être le jeu, ou le Wi-Fi est un réseau invité qui isole les appareils. Le partage de connexion d’un téléphone marche souvent.</translation>
    </message>
    <message>
        <source>Copy the &amp;link</source>
        <translation>Copier le &amp;lien</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it in this network can join.</source>
        <translation>Le lien est copié. Qui l’ouvre sur ce réseau peut rejoindre le salon.</translation>
    </message>
    <message>
        <source>Closing the room ends the game for everyone.</source>
        <translation>Fermer le salon termine la partie pour tout le monde.</translation>
    </message>
    <message>
        <source>The game has begun.</source>
        <translation>La partie a commencé.</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomHost</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 est là.</translation>
    </message>
    <message>
        <source>%1 has joined. %2 shows the room.</source>
        <translation>%1 est là. %2 affiche le salon.</translation>
    </message>
    <message>
        <source>%1 is at the door.</source>
        <translation>%1 est à la porte.</translation>
    </message>
    <message>
        <source>%1 is at the door. %2 shows the room.</source>
        <translation>%1 est à la porte. %2 affiche le salon.</translation>
    </message>
    <message>
        <source>The room has closed.</source>
        <translation>Le salon est fermé.</translation>
    </message>
    <message>
        <source>A room is open</source>
        <translation>Un salon est ouvert</translation>
    </message>
    <message>
        <source>Nobody is at the door now.</source>
        <translation>Il n’y a plus personne à la porte.</translation>
    </message>
    <message>
        <source>The hardest words are the next game.</source>
        <translation>Les mots les plus durs sont la prochaine partie.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>La partie est terminée.</translation>
    </message>
</context>
<context>
    <name>memorygame::RowsDialog</name>
    <message>
        <source>Add cards</source>
        <translation>Ajouter des cartes</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
</context>
<context>
    <name>memorygame::Scanner</name>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>Au repos. Appuie sur le contacteur pour continuer.</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Boutons</translation>
    </message>
</context>
<context>
    <name>memorygame::ScoreModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>Oublis</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Autre essai</translation>
    </message>
    <message>
        <source>Chosen deal</source>
        <translation>Donne choisie</translation>
    </message>
    <message>
        <source>Slips per pair</source>
        <translation>Oublis par paire</translation>
    </message>
    <message>
        <source>Slips per group</source>
        <translation>Oublis par groupe</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Avec indices</translation>
    </message>
</context>
<context>
    <name>memorygame::ScoresDialog</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Jeu&#xa0;:</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lecture de l’historique…</translation>
    </message>
    <message>
        <source>&amp;Review game</source>
        <translation>&amp;Revoir la partie</translation>
    </message>
    <message>
        <source>C&amp;lear all…</source>
        <translation>Tout &amp;effacer…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>Res&amp;taurer…</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Meilleurs</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>The scores could not be cleared: %1.</source>
        <translation>Impossible d’effacer les scores&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Progress is kept for games played alone.</source>
        <translation>Les progrès sont suivis pour les parties en solo.</translation>
    </message>
    <message>
        <source>No finished games of this kind yet.</source>
        <translation>Aucune partie de ce type n’a encore été terminée.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s).</source>
        <translation>
            <numerusform>%n partie terminée.</numerusform>
            <numerusform>%n parties terminées.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game in this list to review.</source>
        <translation>Il n’y a aucune partie à revoir dans cette liste.</translation>
    </message>
    <message>
        <source>Only solo games can be reviewed.</source>
        <translation>On ne peut revoir que les parties en solo.</translation>
    </message>
    <message>
        <source>Clear the scores of every mode? You can restore them for 30 days.</source>
        <translation>Effacer les scores de tous les modes&#xa0;? Tu pourras les restaurer pendant 30 jours.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Effacer</translation>
    </message>
</context>
<context>
    <name>memorygame::Session</name>
    <message>
        <source>This game&apos;s pictures have gone, so its cards show their names.</source>
        <translation>Les images de cette partie ont disparu&#xa0;: les cartes montrent donc leur nom.</translation>
    </message>
</context>
<context>
    <name>memorygame::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Plus lent</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus rapide</translation>
    </message>
</context>
<context>
    <name>memorygame::ShareDialog</name>
    <message>
        <source>Share “%1”</source>
        <translation>Partager «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>S&amp;maller pictures, for a smaller file</source>
        <translation>&amp;Images plus petites, pour un fichier plus léger</translation>
    </message>
    <message>
        <source>Cards done</source>
        <translation>Cartes prêtes</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translation>Essa&amp;yer</translation>
    </message>
    <message>
        <source>It &amp;opens as:</source>
        <translation>S’&amp;ouvre sur&#xa0;:</translation>
    </message>
    <message>
        <source>Whoever has Memory Game can open it with a double click, and change it.</source>
        <translation>Qui a le jeu peut l’ouvrir d’un double clic, et le modifier.</translation>
    </message>
    <message>
        <source>For any browser</source>
        <translation>Pour tout navigateur</translation>
    </message>
    <message>
        <source>For Memory Game</source>
        <translation>Pour ce jeu</translation>
    </message>
    <message>
        <source>Smaller &amp;pictures</source>
        <translation>&amp;Images plus petites</translation>
    </message>
    <message>
        <source>Tick fewer parts, and save again.</source>
        <translation>Coche moins de parties, puis enregistre de nouveau.</translation>
    </message>
    <message>
        <source>&amp;Fewer parts</source>
        <translation>&amp;Moins de parties</translation>
    </message>
    <message>
        <source>&amp;Save it anyway</source>
        <translation>&amp;Enregistrer quand même</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Page web (*.html)</translation>
    </message>
    <message>
        <source>Memory Game deck (*.memorydeck)</source>
        <translation>Paquet du Jeu de mémoire (*.memorydeck)</translation>
    </message>
    <message>
        <source>Share the deck</source>
        <translation>Partager le paquet</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) in all were left out.</source>
        <translation>
            <numerusform>En tout, %n son a été laissé de côté.</numerusform>
            <numerusform>En tout, %n sons ont été laissés de côté.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::SidePanel</name>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Image…</translation>
    </message>
    <message>
        <source>&amp;Crop…</source>
        <translation>Re&amp;cadrer…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>S&amp;ound…</source>
        <translation>&amp;Son…</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <translation>&amp;Micro…</translation>
    </message>
    <message>
        <source>Lis&amp;ten</source>
        <translation>Éc&amp;outer</translation>
    </message>
    <message>
        <source>Show the te&amp;xt too</source>
        <translation>Afficher aussi le &amp;texte</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>Aperçu du recto</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>Aperçu du verso</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>Remove the sound</source>
        <translation>Retirer le son</translation>
    </message>
    <message>
        <source>Sa&amp;id as:</source>
        <translation>Se &amp;prononce&#xa0;:</translation>
    </message>
    <message>
        <source>removing a picture</source>
        <translation>retrait d’une image</translation>
    </message>
    <message>
        <source>removing a sound</source>
        <translation>retrait d’un son</translation>
    </message>
    <message>
        <source>showing the text</source>
        <translation>affichage du texte</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>saisie</translation>
    </message>
    <message>
        <source>Front of card %1</source>
        <translation>Recto de la carte %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>Verso de la carte %1</translation>
    </message>
    <message>
        <source>Loo&amp;k up…</source>
        <translation>Bibliothè&amp;que…</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>Chercher une image</translation>
    </message>
    <message>
        <source>A unit or a lesson, for the selected cards.</source>
        <translation>Une unité ou une leçon, pour les cartes sélectionnées.</translation>
    </message>
    <message>
        <source>Part of t&amp;he deck:</source>
        <translation>&amp;Fait partie de&#xa0;:</translation>
    </message>
</context>
<context>
    <name>memorygame::SoundButton</name>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
</context>
<context>
    <name>memorygame::Soundtrack</name>
    <message>
        <source>A card&apos;s sound is longer than 30 seconds, and stops there.</source>
        <translation>Le son d’une carte dépasse 30 secondes&#xa0;: il s’arrête là.</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>Tout est trouvé.</translation>
    </message>
    <message>
        <source>A card that cannot be heard shows its name.</source>
        <translation>Une carte qu’on ne peut pas entendre montre son nom.</translation>
    </message>
</context>
<context>
    <name>memorygame::Speakers</name>
    <message>
        <source>No loudspeaker or headphones were found.</source>
        <translation>Aucun haut-parleur ni casque n’a été trouvé.</translation>
    </message>
    <message>
        <source>The sound device does not answer.</source>
        <translation>Le périphérique audio ne répond pas.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice does not answer.</source>
        <translation>La voix de l’ordinateur ne répond pas.</translation>
    </message>
    <message>
        <source>There is no voice for %1 on this computer, so its words are not said.</source>
        <translation>Cet ordinateur n’a pas de voix pour cette langue (%1)&#xa0;: ses mots ne sont donc pas dits.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. On Debian, install qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>Cet ordinateur n’a pas de voix pour dire les cartes. Sous Debian, installe qt6-speech-speechd-plugin et speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. Add one under Speech in the computer&apos;s settings.</source>
        <translation>Cet ordinateur n’a pas de voix pour dire les cartes. Ajoutes-en une dans ses paramètres, sous Voix.</translation>
    </message>
</context>
<context>
    <name>memorygame::StatusRow</name>
    <message>
        <source>Ready</source>
        <translation>C’est bon</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Look at the cards</source>
        <translation>Regarde les cartes</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Coups&#xa0;: %1</translation>
    </message>
    <message>
        <source>Done: %1 / %2</source>
        <translation>Faits&#xa0;: %1 / %2</translation>
    </message>
    <message>
        <source>Matched: %1 / %2</source>
        <translation>Trouvés&#xa0;: %1 / %2</translation>
    </message>
    <message>
        <source>Look at the cards: %1 s</source>
        <translation>Regarde les cartes&#xa0;: %1 s</translation>
    </message>
</context>
<context>
    <name>memorygame::SwitchButton</name>
    <message>
        <source>Press this, and then the switch.</source>
        <translation>Appuie ici, puis sur le contacteur.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Clic gauche</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic du milieu</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>Bouton %1 de la souris</translation>
    </message>
    <message>
        <source>Press the switch now</source>
        <translation>Appuie sur le contacteur</translation>
    </message>
    <message>
        <source>Press the switch now. Escape cancels.</source>
        <translation>Appuie maintenant sur le contacteur. Échap annule.</translation>
    </message>
</context>
<context>
    <name>memorygame::TileMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>memorygame::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Déroulement</translation>
    </message>
</context>
<context>
    <name>memorygame::TrialDialog</name>
    <message>
        <source>Keep this change?</source>
        <translation>Garder ce changement&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Choose Keep in the new way. Otherwise the change is undone in %n second(s).</source>
        <translation>
            <numerusform>Confirme de la nouvelle façon. Sinon, le changement est annulé dans %n seconde.</numerusform>
            <numerusform>Confirme de la nouvelle façon. Sinon, le changement est annulé dans %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
</context>
<context>
    <name>memorygame::User</name>
    <message>
        <source>%1 cannot be added (%2). You can play on.</source>
        <translation>Impossible d’ajouter %1 (%2). Tu peux continuer à jouer.</translation>
    </message>
    <message>
        <source>The game cannot remember who is playing (%1).</source>
        <translation>Le jeu ne peut pas retenir qui joue (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::WaysDialog</name>
    <message>
        <source>Ways to play</source>
        <translation>Façons de jouer</translation>
    </message>
    <message>
        <source>Ways to play for %1</source>
        <translation>Façons de jouer pour %1</translation>
    </message>
    <message>
        <source>Tick each way that helps.</source>
        <translation>Coche tout ce qui t’aide.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsDialog</name>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>Lecture des mots…</translation>
    </message>
    <message>
        <source>Words, the hardest first</source>
        <translation>Mots, les plus durs en premier</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>&amp;S’entraîner</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>Jouer les plus &amp;durs</translation>
    </message>
    <message>
        <source>As an ordinary game, face down.</source>
        <translation>Comme une partie ordinaire, face cachée.</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>%1, practised by %2</source>
        <translation>%1, entraînement pour %2</translation>
    </message>
    <message>
        <source>Save the words</source>
        <translation>Enregistrer les mots</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>&amp;Name on the sheet:</source>
        <translation>&amp;Nom sur la feuille&#xa0;:</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>The c&amp;lass…</source>
        <translation>La c&amp;lasse…</translation>
    </message>
    <message>
        <source>Paste the results that pupils have sent you.</source>
        <translation>Colle les résultats que les élèves t’ont envoyés.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsModel</name>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n raté</numerusform>
            <numerusform>%n ratés</numerusform>
        </translation>
    </message>
    <message>
        <source>Mixed up with %1</source>
        <translation>Confondu avec %1</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Recto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Verso</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stade</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Ratés</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>Confondu avec</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Acquis</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1 (%n fois)</numerusform>
            <numerusform>%1 (%n fois)</numerusform>
        </translation>
    </message>
</context>
</TS>
