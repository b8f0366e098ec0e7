<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Space or Enter</source>
        <translation>Espacio o Enter</translation>
    </message>
    <message>
        <source>turn the card, or hear an open one again</source>
        <translation>descubrir la carta o volver a oír una descubierta</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>move by row and column</source>
        <translation>moverse por filas y columnas</translation>
    </message>
    <message>
        <source>A letter and a number</source>
        <translation>Una letra y un número</translation>
    </message>
    <message>
        <source>go to that column and row, such as B3</source>
        <translation>ir a esa columna y fila, como B3</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Mayús+Tab</translation>
    </message>
    <message>
        <source>go to the next or previous unmatched card, then the buttons</source>
        <translation>ir a la carta sin emparejar siguiente o anterior, y luego a los botones</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Inicio, Fin</translation>
    </message>
    <message>
        <source>go to the ends of the row</source>
        <translation>ir a los extremos de la fila</translation>
    </message>
    <message>
        <source>go to the first or last card</source>
        <translation>ir a la primera o a la última carta</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escape</translation>
    </message>
    <message>
        <source>leave full screen; hold it for three seconds to leave the lock</source>
        <translation>salir de la pantalla completa; si se mantiene tres segundos, quita el bloqueo</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>pause or resume</source>
        <translation>pausar o continuar</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>Read&amp;y</source>
        <translation>&amp;Listo</translation>
    </message>
    <message>
        <source>end an untimed preview</source>
        <translation>terminar un vistazo sin límite</translation>
    </message>
    <message>
        <source>&amp;Choose a game</source>
        <translation>&amp;Elegir juego</translation>
    </message>
    <message>
        <source>choose a game</source>
        <translation>elegir juego</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>nueva partida</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>decks</source>
        <translation>mazos</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>Pegar una lista de palabras</translation>
    </message>
    <message>
        <source>make a deck from rows copied in a spreadsheet</source>
        <translation>crear un mazo con filas copiadas de una hoja de cálculo</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>players</source>
        <translation>jugadores</translation>
    </message>
    <message>
        <source>C&amp;opy deal number %1</source>
        <translation>&amp;Copiar número de reparto %1</translation>
    </message>
    <message>
        <source>Deal number %1 has been copied.</source>
        <translation>Se copió el número de reparto %1.</translation>
    </message>
    <message>
        <source>&amp;Replay this deal</source>
        <translation>&amp;Repetir este reparto</translation>
    </message>
    <message>
        <source>replay this deal</source>
        <translation>repetir este reparto</translation>
    </message>
    <message>
        <source>Play deal nu&amp;mber…</source>
        <translation>&amp;Jugar reparto número…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>quit; an unfinished game is kept</source>
        <translation>salir; la partida sin terminar se guarda</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>Res&amp;ultados…</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>&amp;Words…</source>
        <translation>Pala&amp;bras…</translation>
    </message>
    <message>
        <source>list the words that you practise</source>
        <translation>ver las palabras que practicas</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>Res&amp;taurar…</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>Tema del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>full screen</source>
        <translation>pantalla completa</translation>
    </message>
    <message>
        <source>All &amp;settings…</source>
        <translation>&amp;Todos los ajustes…</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>ajustes</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>sound on or off</source>
        <translation>activar o desactivar el sonido</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>Sonido desactivado.</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>Sonido activado.</translation>
    </message>
    <message>
        <source>&amp;Ways to play…</source>
        <translation>&amp;Formas de jugar…</translation>
    </message>
    <message>
        <source>ways to play</source>
        <translation>formas de jugar</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>this help</source>
        <translation>esta ayuda</translation>
    </message>
    <message>
        <source>&amp;Say the last move</source>
        <translation>Decir la última &amp;jugada</translation>
    </message>
    <message>
        <source>have a screen reader repeat the last move and the counters</source>
        <translation>hacer que el lector de pantalla repita la última jugada y los contadores</translation>
    </message>
    <message>
        <source>Say the others&apos; last &amp;turn</source>
        <translation>Decir el último &amp;turno de los demás</translation>
    </message>
    <message>
        <source>repeat the other players&apos; last turn</source>
        <translation>repetir el último turno de los demás</translation>
    </message>
    <message>
        <source>Say the &amp;unmatched cards</source>
        <translation>Decir las cartas &amp;sin emparejar</translation>
    </message>
    <message>
        <source>list the cards that are left</source>
        <translation>decir las cartas que quedan</translation>
    </message>
    <message>
        <source>Say the &amp;mode and deck</source>
        <translation>Decir el &amp;modo y el mazo</translation>
    </message>
    <message>
        <source>name the mode and the deck</source>
        <translation>decir el modo y el mazo</translation>
    </message>
    <message>
        <source>Say this ro&amp;w</source>
        <translation>Decir esta &amp;fila</translation>
    </message>
    <message>
        <source>read this row</source>
        <translation>leer esta fila</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>take back a new game, or the update of a deck</source>
        <translation>deshacer una nueva partida o la actualización de un mazo</translation>
    </message>
    <message>
        <source>Mo&amp;ve to another computer…</source>
        <translation>&amp;Mudarse a otra computadora…</translation>
    </message>
    <message>
        <source>&amp;Remove a person…</source>
        <translation>&amp;Quitar a una persona…</translation>
    </message>
    <message>
        <source>Room &amp;for phones and tablets…</source>
        <translation>Sala para móv&amp;iles y tabletas…</translation>
    </message>
    <message>
        <source>open a room for phones and tablets, or go back to it</source>
        <translation>abrir una sala para móviles y tabletas, o volver a ella</translation>
    </message>
</context>
<context>
    <name>AnkiReader</name>
    <message>
        <source>The deck cannot be unpacked: %1.</source>
        <translation>No se puede descomprimir el mazo: %1.</translation>
    </message>
    <message>
        <source>The deck&apos;s database cannot be read: %1.</source>
        <translation>No se puede leer la base de datos del mazo: %1.</translation>
    </message>
    <message>
        <source>it has no notes</source>
        <translation>no tiene notas</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 notes.</source>
        <translation>El mazo tiene más de 20000 notas.</translation>
    </message>
    <message>
        <source>The deck&apos;s notes hold more than 128 MB of text.</source>
        <translation>Las notas del mazo tienen más de 128 MB de texto.</translation>
    </message>
    <message>
        <source>There is no note type “%1”. The deck has: %2.</source>
        <translation>No existe el tipo de nota “%1”. El mazo tiene: %2.</translation>
    </message>
</context>
<context>
    <name>BackupReader</name>
    <message>
        <source>This file was not saved by Move to another computer.</source>
        <translation>Este archivo no se guardó con «Mudarse a otra computadora».</translation>
    </message>
    <message>
        <source>This file is from a newer version. Update the game here first.</source>
        <translation>Este archivo es de una versión más nueva. Actualiza primero el juego aquí.</translation>
    </message>
    <message>
        <source>This file is damaged.</source>
        <translation>Este archivo está dañado.</translation>
    </message>
    <message>
        <source>This file holds more than 500 people.</source>
        <translation>Este archivo tiene más de 500 personas.</translation>
    </message>
    <message>
        <source>The deck %1 was left out. %2</source>
        <translation>Se omitió el mazo %1. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed on both computers, so both versions are kept.</source>
        <translation>«%1» cambió en las dos computadoras, así que se guardan las dos versiones.</translation>
    </message>
    <message>
        <source>Not everything could be saved: %1. Opening the file again adds the rest.</source>
        <translation>No se pudo guardar todo: %1. Abre el archivo otra vez para añadir el resto.</translation>
    </message>
    <message>
        <source>“%1” lacks a picture or a sound. %2</source>
        <translation>A «%1» le falta una imagen o un sonido. %2</translation>
    </message>
</context>
<context>
    <name>BuiltInDeck</name>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>1 to 18</source>
        <translation>Del 1 al 18</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variado</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Naturaleza</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Viajes</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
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
        <translation>Perro</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>🐱</extracomment>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>🐭</extracomment>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>🐰</extracomment>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>🦊</extracomment>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>🐻</extracomment>
        <translation>Oso</translation>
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
        <translation>León</translation>
    </message>
    <message>
        <source>Cow</source>
        <extracomment>🐄</extracomment>
        <translation>Vaca</translation>
    </message>
    <message>
        <source>Pig</source>
        <extracomment>🐷</extracomment>
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>🐸</extracomment>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>🐒</extracomment>
        <translation>Mono</translation>
    </message>
    <message>
        <source>Rooster</source>
        <extracomment>🐓</extracomment>
        <translation>Gallo</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>🐧</extracomment>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Duck</source>
        <extracomment>🦆</extracomment>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>🦉</extracomment>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>🦇</extracomment>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Horse</source>
        <extracomment>🐎</extracomment>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>🐝</extracomment>
        <translation>Abeja</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <extracomment>🐛</extracomment>
        <translation>Oruga</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>🦋</extracomment>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>🐌</extracomment>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <extracomment>🐞</extracomment>
        <translation>Mariquita</translation>
    </message>
    <message>
        <source>Ant</source>
        <extracomment>🐜</extracomment>
        <translation>Hormiga</translation>
    </message>
    <message>
        <source>Turtle</source>
        <extracomment>🐢</extracomment>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>🐍</extracomment>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Octopus</source>
        <extracomment>🐙</extracomment>
        <translation>Pulpo</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>🦀</extracomment>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>🐠</extracomment>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Whale</source>
        <extracomment>🐳</extracomment>
        <translation>Ballena</translation>
    </message>
    <message>
        <source>Shark</source>
        <extracomment>🦈</extracomment>
        <translation>Tiburón</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <extracomment>🐊</extracomment>
        <translation>Cocodrilo</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>🦓</extracomment>
        <translation>Cebra</translation>
    </message>
    <message>
        <source>Gorilla</source>
        <extracomment>🦍</extracomment>
        <translation>Gorila</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>🐘</extracomment>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Camel</source>
        <extracomment>🐫</extracomment>
        <translation>Camello</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>🦒</extracomment>
        <translation>Jirafa</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <extracomment>🦘</extracomment>
        <translation>Canguro</translation>
    </message>
    <message>
        <source>Sheep</source>
        <extracomment>🐑</extracomment>
        <translation>Oveja</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>🦌</extracomment>
        <translation>Ciervo</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>🦚</extracomment>
        <translation>Pavo real</translation>
    </message>
    <message>
        <source>Parrot</source>
        <extracomment>🦜</extracomment>
        <translation>Loro</translation>
    </message>
    <message>
        <source>Swan</source>
        <extracomment>🦢</extracomment>
        <translation>Cisne</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <extracomment>🦩</extracomment>
        <translation>Flamenco</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>🦔</extracomment>
        <translation>Erizo</translation>
    </message>
    <message>
        <source>Sloth</source>
        <extracomment>🦥</extracomment>
        <translation>Perezoso</translation>
    </message>
    <message>
        <source>Skunk</source>
        <extracomment>🦨</extracomment>
        <translation>Mofeta</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <extracomment>🦕</extracomment>
        <translation>Dinosaurio</translation>
    </message>
    <message>
        <source>Cactus</source>
        <extracomment>🌵</extracomment>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>🍄</extracomment>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>🌊</extracomment>
        <translation>Ola</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>⭐</extracomment>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>🔥</extracomment>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>🌙</extracomment>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Lemon</source>
        <extracomment>🍋</extracomment>
        <translation>Limón</translation>
    </message>
    <message>
        <source>Shell</source>
        <extracomment>🐚</extracomment>
        <translation>Caracola</translation>
    </message>
    <message>
        <source>Apple</source>
        <extracomment>🍎</extracomment>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>Pear</source>
        <extracomment>🍐</extracomment>
        <translation>Pera</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>🍊</extracomment>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Banana</source>
        <extracomment>🍌</extracomment>
        <translation>Plátano</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <extracomment>🍉</extracomment>
        <translation>Sandía</translation>
    </message>
    <message>
        <source>Grapes</source>
        <extracomment>🍇</extracomment>
        <translation>Uvas</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <extracomment>🍓</extracomment>
        <translation>Fresa</translation>
    </message>
    <message>
        <source>Cherries</source>
        <extracomment>🍒</extracomment>
        <translation>Cerezas</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <extracomment>🍍</extracomment>
        <translation>Piña</translation>
    </message>
    <message>
        <source>Coconut</source>
        <extracomment>🥥</extracomment>
        <translation>Coco</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <extracomment>🥝</extracomment>
        <translation>Kiwi</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <extracomment>🍆</extracomment>
        <translation>Berenjena</translation>
    </message>
    <message>
        <source>Avocado</source>
        <extracomment>🥑</extracomment>
        <translation>Aguacate</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <extracomment>🥦</extracomment>
        <translation>Brócoli</translation>
    </message>
    <message>
        <source>Cucumber</source>
        <extracomment>🥒</extracomment>
        <translation>Pepino</translation>
    </message>
    <message>
        <source>Corn</source>
        <extracomment>🌽</extracomment>
        <translation>Maíz</translation>
    </message>
    <message>
        <source>Carrot</source>
        <extracomment>🥕</extracomment>
        <translation>Zanahoria</translation>
    </message>
    <message>
        <source>Garlic</source>
        <extracomment>🧄</extracomment>
        <translation>Ajo</translation>
    </message>
    <message>
        <source>Potato</source>
        <extracomment>🥔</extracomment>
        <translation>Papa</translation>
    </message>
    <message>
        <source>Croissant</source>
        <extracomment>🥐</extracomment>
        <translation>Cruasán</translation>
    </message>
    <message>
        <source>Bread</source>
        <extracomment>🍞</extracomment>
        <translation>Pan</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <extracomment>🥨</extracomment>
        <translation>Pretzel</translation>
    </message>
    <message>
        <source>Cheese</source>
        <extracomment>🧀</extracomment>
        <translation>Queso</translation>
    </message>
    <message>
        <source>Fried egg</source>
        <extracomment>🍳</extracomment>
        <translation>Huevo frito</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <extracomment>🥞</extracomment>
        <translation>Panqueques</translation>
    </message>
    <message>
        <source>Waffle</source>
        <extracomment>🧇</extracomment>
        <translation>Wafle</translation>
    </message>
    <message>
        <source>Bacon</source>
        <extracomment>🥓</extracomment>
        <translation>Tocino</translation>
    </message>
    <message>
        <source>Chicken leg</source>
        <extracomment>🍗</extracomment>
        <translation>Muslo de pollo</translation>
    </message>
    <message>
        <source>Hot dog</source>
        <extracomment>🌭</extracomment>
        <translation>Hot dog</translation>
    </message>
    <message>
        <source>Burger</source>
        <extracomment>🍔</extracomment>
        <translation>Hamburguesa</translation>
    </message>
    <message>
        <source>Fries</source>
        <extracomment>🍟</extracomment>
        <translation>Papas fritas</translation>
    </message>
    <message>
        <source>Pizza</source>
        <extracomment>🍕</extracomment>
        <translation>Pizza</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <extracomment>🥪</extracomment>
        <translation>Sándwich</translation>
    </message>
    <message>
        <source>Taco</source>
        <extracomment>🌮</extracomment>
        <translation>Taco</translation>
    </message>
    <message>
        <source>Salad</source>
        <extracomment>🥗</extracomment>
        <translation>Ensalada</translation>
    </message>
    <message>
        <source>Spaghetti</source>
        <extracomment>🍝</extracomment>
        <translation>Espaguetis</translation>
    </message>
    <message>
        <source>Sushi</source>
        <extracomment>🍣</extracomment>
        <translation>Sushi</translation>
    </message>
    <message>
        <source>Rice</source>
        <extracomment>🍚</extracomment>
        <translation>Arroz</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <extracomment>🍦</extracomment>
        <translation>Helado</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <extracomment>🎂</extracomment>
        <translation>Pastel de cumpleaños</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <extracomment>🍭</extracomment>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Sweet</source>
        <extracomment>🍬</extracomment>
        <translation>Caramelo</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <extracomment>🍫</extracomment>
        <translation>Chocolate</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <extracomment>🍿</extracomment>
        <translation>Palomitas</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <extracomment>🍩</extracomment>
        <translation>Rosquilla</translation>
    </message>
    <message>
        <source>Peanuts</source>
        <extracomment>🥜</extracomment>
        <translation>Maní</translation>
    </message>
    <message>
        <source>Honey</source>
        <extracomment>🍯</extracomment>
        <translation>Miel</translation>
    </message>
    <message>
        <source>Milk</source>
        <extracomment>🥛</extracomment>
        <translation>Leche</translation>
    </message>
    <message>
        <source>Coffee</source>
        <extracomment>☕</extracomment>
        <translation>Café</translation>
    </message>
    <message>
        <source>capital A</source>
        <extracomment>A</extracomment>
        <translation>A mayúscula</translation>
    </message>
    <message>
        <source>small a</source>
        <extracomment>a</extracomment>
        <translation>a minúscula</translation>
    </message>
    <message>
        <source>capital B</source>
        <extracomment>B</extracomment>
        <translation>B mayúscula</translation>
    </message>
    <message>
        <source>small b</source>
        <extracomment>b</extracomment>
        <translation>b minúscula</translation>
    </message>
    <message>
        <source>capital C</source>
        <extracomment>C</extracomment>
        <translation>C mayúscula</translation>
    </message>
    <message>
        <source>small c</source>
        <extracomment>c</extracomment>
        <translation>c minúscula</translation>
    </message>
    <message>
        <source>capital D</source>
        <extracomment>D</extracomment>
        <translation>D mayúscula</translation>
    </message>
    <message>
        <source>small d</source>
        <extracomment>d</extracomment>
        <translation>d minúscula</translation>
    </message>
    <message>
        <source>capital E</source>
        <extracomment>E</extracomment>
        <translation>E mayúscula</translation>
    </message>
    <message>
        <source>small e</source>
        <extracomment>e</extracomment>
        <translation>e minúscula</translation>
    </message>
    <message>
        <source>capital F</source>
        <extracomment>F</extracomment>
        <translation>F mayúscula</translation>
    </message>
    <message>
        <source>small f</source>
        <extracomment>f</extracomment>
        <translation>f minúscula</translation>
    </message>
    <message>
        <source>capital G</source>
        <extracomment>G</extracomment>
        <translation>G mayúscula</translation>
    </message>
    <message>
        <source>small g</source>
        <extracomment>g</extracomment>
        <translation>g minúscula</translation>
    </message>
    <message>
        <source>capital H</source>
        <extracomment>H</extracomment>
        <translation>H mayúscula</translation>
    </message>
    <message>
        <source>small h</source>
        <extracomment>h</extracomment>
        <translation>h minúscula</translation>
    </message>
    <message>
        <source>capital I</source>
        <extracomment>I</extracomment>
        <translation>I mayúscula</translation>
    </message>
    <message>
        <source>small i</source>
        <extracomment>i</extracomment>
        <translation>i minúscula</translation>
    </message>
    <message>
        <source>capital J</source>
        <extracomment>J</extracomment>
        <translation>J mayúscula</translation>
    </message>
    <message>
        <source>small j</source>
        <extracomment>j</extracomment>
        <translation>j minúscula</translation>
    </message>
    <message>
        <source>capital K</source>
        <extracomment>K</extracomment>
        <translation>K mayúscula</translation>
    </message>
    <message>
        <source>small k</source>
        <extracomment>k</extracomment>
        <translation>k minúscula</translation>
    </message>
    <message>
        <source>capital L</source>
        <extracomment>L</extracomment>
        <translation>L mayúscula</translation>
    </message>
    <message>
        <source>small l</source>
        <extracomment>l</extracomment>
        <translation>l minúscula</translation>
    </message>
    <message>
        <source>capital M</source>
        <extracomment>M</extracomment>
        <translation>M mayúscula</translation>
    </message>
    <message>
        <source>small m</source>
        <extracomment>m</extracomment>
        <translation>m minúscula</translation>
    </message>
    <message>
        <source>capital N</source>
        <extracomment>N</extracomment>
        <translation>N mayúscula</translation>
    </message>
    <message>
        <source>small n</source>
        <extracomment>n</extracomment>
        <translation>n minúscula</translation>
    </message>
    <message>
        <source>capital O</source>
        <extracomment>O</extracomment>
        <translation>O mayúscula</translation>
    </message>
    <message>
        <source>small o</source>
        <extracomment>o</extracomment>
        <translation>o minúscula</translation>
    </message>
    <message>
        <source>capital P</source>
        <extracomment>P</extracomment>
        <translation>P mayúscula</translation>
    </message>
    <message>
        <source>small p</source>
        <extracomment>p</extracomment>
        <translation>p minúscula</translation>
    </message>
    <message>
        <source>capital Q</source>
        <extracomment>Q</extracomment>
        <translation>Q mayúscula</translation>
    </message>
    <message>
        <source>small q</source>
        <extracomment>q</extracomment>
        <translation>q minúscula</translation>
    </message>
    <message>
        <source>capital R</source>
        <extracomment>R</extracomment>
        <translation>R mayúscula</translation>
    </message>
    <message>
        <source>small r</source>
        <extracomment>r</extracomment>
        <translation>r minúscula</translation>
    </message>
    <message>
        <source>capital S</source>
        <extracomment>S</extracomment>
        <translation>S mayúscula</translation>
    </message>
    <message>
        <source>small s</source>
        <extracomment>s</extracomment>
        <translation>s minúscula</translation>
    </message>
    <message>
        <source>capital T</source>
        <extracomment>T</extracomment>
        <translation>T mayúscula</translation>
    </message>
    <message>
        <source>small t</source>
        <extracomment>t</extracomment>
        <translation>t minúscula</translation>
    </message>
    <message>
        <source>capital U</source>
        <extracomment>U</extracomment>
        <translation>U mayúscula</translation>
    </message>
    <message>
        <source>small u</source>
        <extracomment>u</extracomment>
        <translation>u minúscula</translation>
    </message>
    <message>
        <source>capital V</source>
        <extracomment>V</extracomment>
        <translation>V mayúscula</translation>
    </message>
    <message>
        <source>small v</source>
        <extracomment>v</extracomment>
        <translation>v minúscula</translation>
    </message>
    <message>
        <source>capital W</source>
        <extracomment>W</extracomment>
        <translation>W mayúscula</translation>
    </message>
    <message>
        <source>small w</source>
        <extracomment>w</extracomment>
        <translation>w minúscula</translation>
    </message>
    <message>
        <source>capital X</source>
        <extracomment>X</extracomment>
        <translation>X mayúscula</translation>
    </message>
    <message>
        <source>small x</source>
        <extracomment>x</extracomment>
        <translation>x minúscula</translation>
    </message>
    <message>
        <source>capital Y</source>
        <extracomment>Y</extracomment>
        <translation>Y mayúscula</translation>
    </message>
    <message>
        <source>small y</source>
        <extracomment>y</extracomment>
        <translation>y minúscula</translation>
    </message>
    <message>
        <source>capital Z</source>
        <extracomment>Z</extracomment>
        <translation>Z mayúscula</translation>
    </message>
    <message>
        <source>small z</source>
        <extracomment>z</extracomment>
        <translation>z minúscula</translation>
    </message>
    <message>
        <source>Rocket</source>
        <extracomment>🚀</extracomment>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <extracomment>🚲</extracomment>
        <translation>Bicicleta</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <extracomment>⛵</extracomment>
        <translation>Velero</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>🚂</extracomment>
        <translation>Tren</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <extracomment>🚁</extracomment>
        <translation>Helicóptero</translation>
    </message>
    <message>
        <source>Tractor</source>
        <extracomment>🚜</extracomment>
        <translation>Tractor</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>🏠</extracomment>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Tent</source>
        <extracomment>⛺</extracomment>
        <translation>Tienda de campaña</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>🌈</extracomment>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <extracomment>🌻</extracomment>
        <translation>Girasol</translation>
    </message>
    <message>
        <source>Snowman</source>
        <extracomment>⛄</extracomment>
        <translation>Muñeco de nieve</translation>
    </message>
    <message>
        <source>Balloon</source>
        <extracomment>🎈</extracomment>
        <translation>Globo</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>🎁</extracomment>
        <translation>Regalo</translation>
    </message>
    <message>
        <source>Guitar</source>
        <extracomment>🎸</extracomment>
        <translation>Guitarra</translation>
    </message>
    <message>
        <source>Drum</source>
        <extracomment>🥁</extracomment>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>👑</extracomment>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>🔑</extracomment>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>💎</extracomment>
        <translation>Diamante</translation>
    </message>
    <message>
        <source>Football</source>
        <extracomment>⚽</extracomment>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Dice</source>
        <extracomment>🎲</extracomment>
        <translation>Dado</translation>
    </message>
    <message>
        <source>Alarm clock</source>
        <extracomment>⏰</extracomment>
        <translation>Despertador</translation>
    </message>
    <message>
        <source>Books</source>
        <extracomment>📚</extracomment>
        <translation>Libros</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>🤖</extracomment>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Socks</source>
        <extracomment>🧦</extracomment>
        <translation>Calcetines</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>⚓</extracomment>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <extracomment>🌲</extracomment>
        <translation>Pino</translation>
    </message>
    <message>
        <source>Oak tree</source>
        <extracomment>🌳</extracomment>
        <translation>Roble</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <extracomment>🌴</extracomment>
        <translation>Palmera</translation>
    </message>
    <message>
        <source>Seedling</source>
        <extracomment>🌱</extracomment>
        <translation>Brote</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>🍀</extracomment>
        <translation>Trébol</translation>
    </message>
    <message>
        <source>Maple leaf</source>
        <extracomment>🍁</extracomment>
        <translation>Hoja de arce</translation>
    </message>
    <message>
        <source>Wheat</source>
        <extracomment>🌾</extracomment>
        <translation>Trigo</translation>
    </message>
    <message>
        <source>Tulip</source>
        <extracomment>🌷</extracomment>
        <translation>Tulipán</translation>
    </message>
    <message>
        <source>Rose</source>
        <extracomment>🌹</extracomment>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Blossom</source>
        <extracomment>🌸</extracomment>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>🌞</extracomment>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>🌍</extracomment>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Saturn</source>
        <extracomment>🪐</extracomment>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>⚡</extracomment>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <extracomment>💧</extracomment>
        <translation>Gota de lluvia</translation>
    </message>
    <message>
        <source>Volcano</source>
        <extracomment>🌋</extracomment>
        <translation>Volcán</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>🗻</extracomment>
        <translation>Montaña</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <extracomment>🌰</extracomment>
        <translation>Castaña</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <extracomment>🌌</extracomment>
        <translation>Vía Láctea</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>🌅</extracomment>
        <translation>Amanecer</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>🎍</extracomment>
        <translation>Bambú</translation>
    </message>
    <message>
        <source>Crystal</source>
        <extracomment>💎</extracomment>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Paw prints</source>
        <extracomment>🐾</extracomment>
        <translation>Huellas</translation>
    </message>
    <message>
        <source>Egg</source>
        <extracomment>🥚</extracomment>
        <translation>Huevo</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <extracomment>❄️</extracomment>
        <translation>Copo de nieve</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>☁️</extracomment>
        <translation>Nube</translation>
    </message>
    <message>
        <source>Tornado</source>
        <extracomment>🌪️</extracomment>
        <translation>Tornado</translation>
    </message>
    <message>
        <source>Spider web</source>
        <extracomment>🕸️</extracomment>
        <translation>Telaraña</translation>
    </message>
    <message>
        <source>Island</source>
        <extracomment>🏝️</extracomment>
        <translation>Isla</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <extracomment>🐿️</extracomment>
        <translation>Ardilla</translation>
    </message>
    <message>
        <source>Bell</source>
        <extracomment>A sound</extracomment>
        <translation>Campana</translation>
    </message>
    <message>
        <source>Bird</source>
        <extracomment>A sound</extracomment>
        <translation>Pájaro</translation>
    </message>
    <message>
        <source>Car horn</source>
        <extracomment>A sound</extracomment>
        <translation>Bocina</translation>
    </message>
    <message>
        <source>Telephone</source>
        <extracomment>A sound</extracomment>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Knocking</source>
        <extracomment>A sound</extracomment>
        <translation>Golpes en la puerta</translation>
    </message>
    <message>
        <source>Water drops</source>
        <extracomment>A sound</extracomment>
        <translation>Gotas de agua</translation>
    </message>
    <message>
        <source>Siren</source>
        <extracomment>A sound</extracomment>
        <translation>Sirena</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>A sound</extracomment>
        <translation>Viento</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>A sound</extracomment>
        <translation>Cucú</translation>
    </message>
    <message>
        <source>Harp</source>
        <extracomment>A sound</extracomment>
        <translation>Arpa</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <extracomment>A sound</extracomment>
        <translation>Nave espacial</translation>
    </message>
    <message>
        <source>Bouncing spring</source>
        <extracomment>A sound</extracomment>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Whistle</source>
        <extracomment>A sound</extracomment>
        <translation>Silbato</translation>
    </message>
    <message>
        <source>Clapping</source>
        <extracomment>A sound</extracomment>
        <translation>Aplausos</translation>
    </message>
    <message>
        <source>Car</source>
        <extracomment>🚗</extracomment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Bus</source>
        <extracomment>🚌</extracomment>
        <translation>Autobús</translation>
    </message>
    <message>
        <source>Ambulance</source>
        <extracomment>🚑</extracomment>
        <translation>Ambulancia</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <extracomment>🚒</extracomment>
        <translation>Camión de bomberos</translation>
    </message>
    <message>
        <source>Lorry</source>
        <extracomment>🚚</extracomment>
        <translation>Camión</translation>
    </message>
    <message>
        <source>Scooter</source>
        <extracomment>🛴</extracomment>
        <translation>Patinete</translation>
    </message>
    <message>
        <source>Moped</source>
        <extracomment>🛵</extracomment>
        <translation>Moto</translation>
    </message>
    <message>
        <source>Steam train</source>
        <extracomment>🚂</extracomment>
        <translation>Tren de vapor</translation>
    </message>
    <message>
        <source>Cable car</source>
        <extracomment>🚡</extracomment>
        <translation>Teleférico</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <extracomment>✈️</extracomment>
        <translation>Avión</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>🛸</extracomment>
        <translation>Platillo volador</translation>
    </message>
    <message>
        <source>Canoe</source>
        <extracomment>🛶</extracomment>
        <translation>Canoa</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>🚢</extracomment>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Fuel pump</source>
        <extracomment>⛽</extracomment>
        <translation>Surtidor</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <extracomment>🚦</extracomment>
        <translation>Semáforo</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>🗺️</extracomment>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Stone head</source>
        <extracomment>🗿</extracomment>
        <translation>Cabeza de piedra</translation>
    </message>
    <message>
        <source>Statue of Liberty</source>
        <extracomment>🗽</extracomment>
        <translation>Estatua de la Libertad</translation>
    </message>
    <message>
        <source>Tower</source>
        <extracomment>🗼</extracomment>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>🏰</extracomment>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Big wheel</source>
        <extracomment>🎡</extracomment>
        <translation>Rueda de la fortuna</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <extracomment>🎢</extracomment>
        <translation>Montaña rusa</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>🎠</extracomment>
        <translation>Carrusel</translation>
    </message>
    <message>
        <source>Fountain</source>
        <extracomment>⛲</extracomment>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>🏖️</extracomment>
        <translation>Playa</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>🌉</extracomment>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Suitcase</source>
        <extracomment>🧳</extracomment>
        <translation>Maleta</translation>
    </message>
    <message>
        <source>Backpack</source>
        <extracomment>🎒</extracomment>
        <translation>Mochila</translation>
    </message>
    <message>
        <source>Compass</source>
        <extracomment>🧭</extracomment>
        <translation>Brújula</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>📷</extracomment>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Ticket</source>
        <extracomment>🎫</extracomment>
        <translation>Boleto</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <extracomment>🕶️</extracomment>
        <translation>Gafas de sol</translation>
    </message>
    <message>
        <source>Sun hat</source>
        <extracomment>👒</extracomment>
        <translation>Sombrero</translation>
    </message>
    <message>
        <source>Hiking boot</source>
        <extracomment>🥾</extracomment>
        <translation>Bota de montaña</translation>
    </message>
    <message>
        <source>Parachute</source>
        <extracomment>🪂</extracomment>
        <translation>Paracaídas</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <extracomment>🛹</extracomment>
        <translation>Patineta</translation>
    </message>
    <message>
        <source>Skis</source>
        <extracomment>🎿</extracomment>
        <translation>Esquís</translation>
    </message>
    <message>
        <source>Globe</source>
        <extracomment>🌍</extracomment>
        <translation>Globo terráqueo</translation>
    </message>
    <message>
        <source>Circus</source>
        <extracomment>🎪</extracomment>
        <translation>Circo</translation>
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
        <translation>se escribe con %1</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>%1 mayúscula</translation>
    </message>
    <message>
        <source>small %1</source>
        <translation>%1 minúscula</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Boca abajo</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Emparejada</translation>
    </message>
    <message>
        <source>Matched by %1</source>
        <translation>Emparejada por %1</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation>%1, marcada</translation>
    </message>
    <message>
        <source>%1, matched</source>
        <translation>%1, emparejada</translation>
    </message>
    <message>
        <source>%1, matched by %2</source>
        <translation>%1, emparejada por %2</translation>
    </message>
</context>
<context>
    <name>ChoiceTiles</name>
    <message>
        <source>%1 known, %2 due</source>
        <translation>Sabes %1, por repasar %2</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>Otro idioma</translation>
    </message>
    <message>
        <source>A picture matches its name in a language that you choose.</source>
        <translation>Cada imagen va con su nombre en el idioma que elijas.</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Añadir persona</translation>
    </message>
    <message>
        <source>Usual cards</source>
        <translation>Cartas de siempre</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nuevo mazo</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Todos los mazos</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>En grupo</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contra la máquina</translation>
    </message>
    <message>
        <source>Plays in this game.</source>
        <translation>Juega en esta partida.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Otros jugadores</translation>
    </message>
    <message>
        <source>Open cards</source>
        <translation>Cartas a la vista</translation>
    </message>
    <message>
        <source>Every card is face up. It sets no record.</source>
        <translation>Todas las cartas están boca arriba. No cuenta para el récord.</translation>
    </message>
    <message>
        <source>Picture and word</source>
        <translation>Imagen y palabra</translation>
    </message>
    <message>
        <source>A picture matches its name.</source>
        <translation>Cada imagen va con su nombre.</translation>
    </message>
    <message>
        <source>Two halves</source>
        <translation>Dos mitades</translation>
    </message>
    <message>
        <source>Fronts lie in one half of the board, and backs in the other.</source>
        <translation>Los frentes van en una mitad del tablero, y los dorsos en la otra.</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Mostrar nombres</translation>
    </message>
    <message>
        <source>Each picture has its name under it.</source>
        <translation>Cada imagen lleva su nombre debajo.</translation>
    </message>
    <message>
        <source>Whole photos</source>
        <translation>Fotos enteras</translation>
    </message>
    <message>
        <source>No photo is cut to fill its card.</source>
        <translation>Ninguna foto se recorta para llenar su carta.</translation>
    </message>
    <message>
        <source>Edge labels</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Letters and numbers along the edges, to call out a card such as B3.</source>
        <translation>Letras y números en los bordes, para nombrar una carta, como B3.</translation>
    </message>
    <message>
        <source>Say the cards</source>
        <translation>Decir las cartas</translation>
    </message>
    <message>
        <source>A voice says each card, and these tiles.</source>
        <translation>Una voz dice cada carta y estas opciones.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Formas de jugar</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Todas las partes</translation>
    </message>
    <message>
        <source>Listen and match</source>
        <translation>Escucha y empareja</translation>
    </message>
    <message>
        <source>The fronts are heard, and not shown.</source>
        <translation>Los frentes se oyen y no se ven.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Las tuyas</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Seeing and hearing</source>
        <translation>Ver y oír</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Con quién</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>Más cartas</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Más juegos</translation>
    </message>
    <message>
        <source>More sizes</source>
        <translation>Más tamaños</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Aventura</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Plays on.</source>
        <translation>Sigue jugando.</translation>
    </message>
    <message>
        <source>Each board that you finish puts a picture into your album.</source>
        <translation>Cada tablero que terminas añade una imagen a tu álbum.</translation>
    </message>
    <message>
        <source>In the lock</source>
        <translation>Durante el bloqueo</translation>
    </message>
    <message>
        <source>This game only</source>
        <translation>Solo este juego</translation>
    </message>
    <message>
        <source>Choose pictures and the journey</source>
        <translation>Elegir imágenes y la aventura</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Tu equipo</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Juego justo</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Añadir equipo</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>Ayuda para %1</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints.</source>
        <translation>Un segundo intento en cada turno, y pistas.</translation>
    </message>
    <message>
        <source>One move each</source>
        <translation>Una jugada cada uno</translation>
    </message>
    <message>
        <source>The turn passes after a match too.</source>
        <translation>El turno pasa también tras un acierto.</translation>
    </message>
    <message>
        <source>Help is a second try in each turn, and an arrow on a card that makes a pair.</source>
        <translation>La ayuda es un segundo intento en cada turno y una flecha en una carta que forma pareja.</translation>
    </message>
    <message>
        <source>Phones and tablets</source>
        <translation>Móviles y tabletas</translation>
    </message>
    <message>
        <source>Opens a room, which they join in a browser.</source>
        <translation>Abre una sala, a la que entran con un navegador.</translation>
    </message>
</context>
<context>
    <name>ClassBook</name>
    <message>
        <source>The results cannot be saved: %1.</source>
        <translation>No se pueden guardar los resultados: %1.</translation>
    </message>
    <message>
        <source>Added to “%1”: %2.</source>
        <translation>Añadido a «%1»: %2.</translation>
    </message>
    <message>
        <source>Pasted before, and counted once: %1.</source>
        <translation>Ya se había pegado y cuenta una sola vez: %1.</translation>
    </message>
    <message>
        <source>Not added, because none of your decks has their words: %1.</source>
        <translation>No se ha añadido, porque ninguno de tus mazos tiene sus palabras: %1.</translation>
    </message>
    <message>
        <source>Some of their words are no longer in the deck: %1.</source>
        <translation>Algunas de sus palabras ya no están en el mazo: %1.</translation>
    </message>
    <message>
        <source>A result is garbled or cut off. Ask for it again.</source>
        <translation>Un resultado está dañado o cortado. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>The result after “%1” is garbled or cut off. Ask for it again.</source>
        <translation>El resultado que sigue a «%1» está dañado o cortado. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>That is more than a million characters. Paste fewer messages at a time.</source>
        <translation>Es más de un millón de caracteres. Pega menos mensajes a la vez.</translation>
    </message>
    <message>
        <source>There is no result in what was copied. A result ends with a code in square brackets.</source>
        <translation>No hay ningún resultado en lo copiado. Un resultado termina con un código entre corchetes.</translation>
    </message>
    <message>
        <source>Removed: %1. Undo brings them back.</source>
        <translation>Se ha quitado: %1. Deshacer recupera los resultados.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A game of pairs for mouse, keyboard and screen reader.
Options last one run and change no setting.</source>
        <translation>Un juego de parejas para ratón, teclado y lector de pantalla.
Las opciones valen para una sola sesión y no cambian ningún ajuste.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Play deal N, from 1 to 4294967295.</source>
        <translation>Juega el reparto N, de 1 a 4294967295.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>Custom game: N groups of cards, up to 100 cards.</source>
        <translation>Partida a medida: N grupos de cartas, hasta 100 cartas.</translation>
    </message>
    <message>
        <source>Custom game: 2, 3 or 4 cards in a group.</source>
        <translation>Partida a medida: 2, 3 o 4 cartas por grupo.</translation>
    </message>
    <message>
        <source>Custom game: show the cards first, for 0 to 60 seconds.</source>
        <translation>Partida a medida: muestra antes las cartas, de 0 a 60 segundos.</translation>
    </message>
    <message>
        <source>A deck by name, or giphy:PHRASE with a key in GIPHY_API_KEY.</source>
        <translation>Un mazo por su nombre, o giphy:PHRASE con una clave en GIPHY_API_KEY.</translation>
    </message>
    <message>
        <source>Play as this person, who is added if they are new.</source>
        <translation>Juega como esta persona, que se añade si es nueva.</translation>
    </message>
    <message>
        <source>Full screen, with nothing but the board. Hold Escape for three seconds to leave.</source>
        <translation>Pantalla completa, solo con el tablero. Para salir, mantén pulsado Escape tres segundos.</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>No reproduce ningún sonido.</translation>
    </message>
    <message>
        <source>A way to play, or several with commas between them: %1.</source>
        <translation>Una forma de jugar, o varias separadas por comas: %1.</translation>
    </message>
    <message>
        <source>The language of the game: %1.</source>
        <translation>El idioma del juego: %1.</translation>
    </message>
    <message>
        <source>Print the cards that PATH would give, and store nothing.</source>
        <translation>Muestra las cartas que saldrían de PATH, sin guardar nada.</translation>
    </message>
    <message>
        <source>A table&apos;s columns for the front and the back, from 1, such as 3,1.</source>
        <translation>Las columnas de la tabla para el frente y el dorso, contando desde 1, como 3,1.</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row is a header.</source>
        <translation>Indica si la primera fila de la tabla es un encabezado.</translation>
    </message>
    <message>
        <source>What is between a list&apos;s sides: any text, or tab, space or line.</source>
        <translation>Lo que separa los lados en una lista: cualquier texto, o tab, space o line.</translation>
    </message>
    <message>
        <source>For a PDF: small, medium or large.</source>
        <translation>Para un PDF: small, medium o large.</translation>
    </message>
    <message>
        <source>For a PDF: add the backs, for printing on both sides.</source>
        <translation>Para un PDF: añade los dorsos, para imprimir a doble cara.</translation>
    </message>
    <message>
        <source>Pictures, a folder, a word list, a spreadsheet or a deck file to play with.</source>
        <translation>Imágenes, una carpeta, una lista de palabras, una hoja de cálculo o un archivo de mazo para jugar.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --%2. %3</source>
        <translation>El valor &apos;%1&apos; no es válido para --%2. %3</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Debe ser un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>The modes are: %1.</source>
        <translation>Los modos son: %1.</translation>
    </message>
    <message>
        <source>--groups, --group-size and --preview are for a custom game.</source>
        <translation>--groups, --group-size y --preview son para una partida a medida.</translation>
    </message>
    <message>
        <source>A search phrase has 1 to 50 characters.</source>
        <translation>Una frase de búsqueda tiene de 1 a 50 caracteres.</translation>
    </message>
    <message>
        <source>There is no deck of that name. The Decks dialog lists them.</source>
        <translation>No hay ningún mazo con ese nombre. Puedes verlos en la ventana Mazos.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Debe ser uno de estos: %1.</translation>
    </message>
    <message>
        <source>It cannot be empty.</source>
        <translation>No puede estar vacío.</translation>
    </message>
    <message>
        <source>It must be two numbers from 1 to %1, such as 3,1.</source>
        <translation>Deben ser dos números de 1 a %1, como 3,1.</translation>
    </message>
    <message>
        <source>It needs a PATH, or --deck with a deck that is not GIPHY&apos;s.</source>
        <translation>Necesita un PATH, o --deck con un mazo que no sea de GIPHY.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --access. The ways are: %2.</source>
        <translation>El valor &apos;%1&apos; no es válido para --access. Las formas de jugar son: %2.</translation>
    </message>
    <message>
        <source>It is the same for everyone, so no deal, deck or players can be given.</source>
        <translation>Es igual para todo el mundo, así que no se puede indicar reparto, mazo ni jugadores.</translation>
    </message>
    <message>
        <source>The path &apos;%1&apos; cannot be given with --deck or --check-deck.</source>
        <translation>La ruta &apos;%1&apos; no se puede usar con --deck ni con --check-deck.</translation>
    </message>
    <message>
        <source>There is no file or folder &apos;%1&apos;.</source>
        <translation>No existe el archivo o la carpeta &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>A part of the deck, such as Unit 3. Repeat it for several.</source>
        <translation>Una parte del mazo, como Unidad 3. Repítela para elegir varias.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, * for all as parts, or one of Anki&apos;s note types.</source>
        <translation>Una hoja de un libro, * para todas como partes, o un tipo de nota de Anki.</translation>
    </message>
    <message>
        <source>The encoding of a list that is not Unicode, such as windows-1252 or GBK.</source>
        <translation>La codificación de una lista que no es Unicode, como windows-1252 o GBK.</translation>
    </message>
    <message>
        <source>For a PDF: print each pair on the two sides of one card.</source>
        <translation>Para un PDF: imprime cada pareja en las dos caras de una carta.</translation>
    </message>
    <message>
        <source>It needs --deck or a PATH.</source>
        <translation>Necesita --deck o un PATH.</translation>
    </message>
    <message>
        <source>This computer does not know that encoding. Save the list as CSV UTF-8.</source>
        <translation>Esta computadora no conoce esa codificación. Guarda la lista como CSV UTF-8.</translation>
    </message>
    <message>
        <source>--columns, --encoding, --header, --sheet and --separator are for a PATH or --check-deck.</source>
        <translation>--columns, --encoding, --header, --sheet y --separator son para un PATH o --check-deck.</translation>
    </message>
    <message>
        <source>It holds everything, so no deck can be given.</source>
        <translation>Lo contiene todo, así que no se puede indicar un mazo.</translation>
    </message>
    <message>
        <source>It must end in one of: %1.</source>
        <translation>Debe terminar en uno de estos: %1.</translation>
    </message>
    <message>
        <source>It is the file that is being read.</source>
        <translation>Es el archivo que se está leyendo.</translation>
    </message>
    <message>
        <source>--card-size, --backs and --flashcards are for --export FILE.pdf.</source>
        <translation>--card-size, --backs y --flashcards son para --export FILE.pdf.</translation>
    </message>
    <message>
        <source>Two to eight names with commas between them. computer:LEVEL is a computer: %1.</source>
        <translation>De dos a ocho nombres separados por comas. computer:LEVEL es un ordenador: %1.</translation>
    </message>
    <message>
        <source>It is played alone, so no players can be given. --profile says who plays.</source>
        <translation>Se juega a solas, así que no se pueden indicar jugadores. --profile dice quién juega.</translation>
    </message>
    <message>
        <source>Write --deck or PATH to FILE.html for any browser, FILE.memorydeck for this game, FILE.csv as text or FILE.pdf to print it, or everything to FILE.memorybackup, and store nothing else.</source>
        <translation>Escribe --deck o PATH en FILE.html para cualquier navegador, en FILE.memorydeck para este juego, en FILE.csv como texto o en FILE.pdf para imprimirlo, o todo en FILE.memorybackup, y no guarda nada más.</translation>
    </message>
    <message>
        <source>--group-size and --preview are not for a deck that is shared.</source>
        <translation>--group-size y --preview no sirven para un mazo que se comparte.</translation>
    </message>
    <message>
        <source>Open a room for phones and tablets, and print its address. Port 0 takes a free one.</source>
        <translation>Abrir una sala para móviles y tabletas, y mostrar su dirección. El puerto 0 toma uno libre.</translation>
    </message>
    <message>
        <source>It must be an address of this computer and a port, such as 192.168.1.20:0.</source>
        <translation>Debe ser una dirección de este ordenador y un puerto, como 192.168.1.20:0.</translation>
    </message>
    <message>
        <source>--room cannot be given with --locked, --export or --check-deck.</source>
        <translation>--room no se puede usar con --locked, --export ni --check-deck.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Only the day&apos;s first try sets a record.</source>
        <translation>Solo el primer intento del día cuenta para el récord.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Racha de %n día</numerusform>
            <numerusform>Racha de %n días</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Western European, from a Mac</source>
        <translation>Europeo occidental, de un Mac</translation>
    </message>
    <message>
        <source>This computer&apos;s own</source>
        <translation>La de esta computadora</translation>
    </message>
</context>
<context>
    <name>GameKind</name>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>The same cards for everyone today.</source>
        <translation>Hoy, las mismas cartas para todo el mundo.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Find the pairs in as few moves as you can.</source>
        <translation>Encuentra las parejas con el menor número de jugadas.</translation>
    </message>
    <message>
        <source>Arcade: Easy</source>
        <translation>Arcade: fácil</translation>
    </message>
    <message>
        <source>Arcade: Medium</source>
        <translation>Arcade: medio</translation>
    </message>
    <message>
        <source>Arcade: Hard</source>
        <translation>Arcade: difícil</translation>
    </message>
    <message>
        <source>Arcade: Expert</source>
        <translation>Arcade: experto</translation>
    </message>
    <message>
        <source>A look at the cards first, and points for speed.</source>
        <translation>Primero un vistazo, y puntos por rapidez.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Triples, quads or a look at the cards first.</source>
        <translation>Tríos, cuartetos o un vistazo antes de empezar.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Face up. The words that you miss come back until you know them.</source>
        <translation>Boca arriba. Las palabras que fallas vuelven hasta que las sepas.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Aventura</translation>
    </message>
    <message>
        <source>Start small, and win a picture for your album with each board.</source>
        <translation>Empieza con poco y gana una imagen para tu álbum con cada tablero.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>The cards stay up longer, and nothing is counted.</source>
        <translation>Las cartas se ven más tiempo y no se cuenta nada.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
</context>
<context>
    <name>Giphy</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply was too large.</source>
        <translation>La respuesta de GIPHY era demasiado grande.</translation>
    </message>
    <message>
        <source>GIPHY refused the API key.</source>
        <translation>GIPHY rechazó la clave de API.</translation>
    </message>
    <message>
        <source>GIPHY has had too many requests with this key (429). Try again in an hour.</source>
        <translation>GIPHY recibió demasiadas solicitudes con esta clave (429). Prueba otra vez en una hora.</translation>
    </message>
    <message>
        <source>GIPHY has a server error (%1).</source>
        <translation>GIPHY tiene un error de servidor (%1).</translation>
    </message>
    <message>
        <source>GIPHY refused the search (%1).</source>
        <translation>GIPHY rechazó la búsqueda (%1).</translation>
    </message>
    <message>
        <source>GIPHY cannot be reached.</source>
        <translation>No se puede conectar con GIPHY.</translation>
    </message>
    <message>
        <source>GIPHY did not answer for ten seconds.</source>
        <translation>GIPHY no respondió en diez segundos.</translation>
    </message>
    <message>
        <source>GIPHY is out of order. Try again later.</source>
        <translation>GIPHY no funciona ahora. Prueba más tarde.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply could not be understood.</source>
        <translation>No se pudo entender la respuesta de GIPHY.</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Press Space or click to go on.</source>
        <translation>Pulsa Espacio o haz clic para seguir.</translation>
    </message>
    <message>
        <source>No match. Press a card to go on.</source>
        <translation>No coinciden. Pulsa una carta para seguir.</translation>
    </message>
    <message>
        <source>Not a pair. Try again.</source>
        <translation>No son pareja. Prueba otra vez.</translation>
    </message>
    <message>
        <source>No match. Have another try.</source>
        <translation>No coinciden. Tienes otro intento.</translation>
    </message>
    <message>
        <source>A match!</source>
        <translation>¡Acierto!</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>No coinciden.</translation>
    </message>
    <message>
        <source>These are different. That is all right.</source>
        <translation>Son distintas. No pasa nada.</translation>
    </message>
    <message>
        <source>Well done, they match!</source>
        <translation>¡Muy bien, coinciden!</translation>
    </message>
    <message>
        <source>Well done! You found: %1</source>
        <translation>¡Muy bien! Has encontrado: %1</translation>
    </message>
    <message>
        <source>Try a card that you have not turned yet.</source>
        <translation>Prueba una carta que aún no hayas girado.</translation>
    </message>
    <message>
        <source>Pick any card.</source>
        <translation>Elige cualquier carta.</translation>
    </message>
    <message>
        <source>Now look for the one that matches.</source>
        <translation>Ahora busca la que coincide.</translation>
    </message>
    <message>
        <source>Pick another card.</source>
        <translation>Elige otra carta.</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n card(s) at a time, and find those that match.</source>
        <translation>
            <numerusform>Descubre %n carta cada vez y encuentra las que coinciden.</numerusform>
            <numerusform>Descubre %n cartas cada vez y encuentra las que coinciden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card, and then its partner.</source>
        <translation>Elige una carta y luego su pareja.</translation>
    </message>
    <message>
        <source>Pick the cards that match.</source>
        <translation>Elige las cartas que coinciden.</translation>
    </message>
    <message>
        <source>Try the card with the arrow.</source>
        <translation>Prueba la carta de la flecha.</translation>
    </message>
    <message>
        <source>%1 is away, so the computer plays.</source>
        <translation>%1 no está, así que juega el ordenador.</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Lists, spreadsheets and decks (%1)</source>
        <translation>Listas, hojas de cálculo y mazos (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable picture(s).</source>
        <translation>
            <numerusform>Se encontró %n imagen válida.</numerusform>
            <numerusform>Se encontraron %n imágenes válidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable row(s).</source>
        <translation>
            <numerusform>Se encontró %n fila válida.</numerusform>
            <numerusform>Se encontraron %n filas válidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck needs at least two.</source>
        <translation>Un mazo necesita al menos dos.</translation>
    </message>
    <message>
        <source>Decks from the library (deck.json)</source>
        <translation>Mazos de la biblioteca (deck.json)</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</source>
        <translation>Imágenes (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</translation>
    </message>
    <message>
        <source>Word lists (*.csv *.tsv *.txt *.md)</source>
        <translation>Listas de palabras (*.csv *.tsv *.txt *.md)</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>No se puede guardar el mazo: %1.</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts, so this one has none.</source>
        <translation>Un mazo puede tener 500 partes como máximo, así que este no tiene ninguna.</translation>
    </message>
    <message>
        <source>Spreadsheets, documents and decks (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</source>
        <translation>Hojas de cálculo, documentos y mazos (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation, as in the name of its file.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>Memory Game</source>
        <translation>Juego de memoria</translation>
    </message>
</context>
<context>
    <name>LineNotes</name>
    <message>
        <source>This holds for %1 lines: %2</source>
        <translation>Esto ocurre en %1 líneas: %2</translation>
    </message>
</context>
<context>
    <name>OnAJourney</name>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>There is a new photo in your album.</source>
        <translation>Hay una foto nueva en tu álbum.</translation>
    </message>
    <message>
        <source>For your album: %1</source>
        <translation>Para tu álbum: %1</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>The archive holds more than 50,000 files.</source>
        <translation>El archivo comprimido contiene más de 50000 archivos.</translation>
    </message>
    <message>
        <source>The archive is encrypted. Save it again without a password.</source>
        <translation>El archivo comprimido está cifrado. Guárdalo de nuevo sin contraseña.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than 1 GB.</source>
        <translation>El archivo ocupa más de 1 GB al descomprimirse.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>The file is damaged: its part “%1” cannot be read (%2).</source>
        <translation>El archivo está dañado: no se puede leer su parte “%1” (%2).</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>no está</translation>
    </message>
    <message>
        <source>it is larger than it says</source>
        <translation>ocupa más de lo que indica</translation>
    </message>
    <message>
        <source>The file is too large: its part “%1” unpacks to more than 128 MB.</source>
        <translation>El archivo es demasiado grande: su parte “%1” ocupa más de 128 MB al descomprimirse.</translation>
    </message>
    <message>
        <source>it is not in the package</source>
        <translation>no está en el paquete</translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>el archivo ocupa más de %1 MB</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>Se omitió %1: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>Se conservó %1, con un aviso: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n more picture(s) or sound(s) had such problems.</source>
        <translation>
            <numerusform>Hubo problemas así con %n imagen o sonido más.</numerusform>
            <numerusform>Hubo problemas así con %n imágenes o sonidos más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back to the game</source>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>Words to work on</source>
        <translation>Palabras para mejorar</translation>
    </message>
    <message>
        <source>For your teacher</source>
        <translation>Para tu profe</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Escribe primero tu nombre.</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Tu resultado</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher.</source>
        <translation>Copiado. Pégalo en un mensaje para tu profe.</translation>
    </message>
    <message>
        <source>Copy all of this text into a message to your teacher.</source>
        <translation>Copia todo este texto en un mensaje para tu profe.</translation>
    </message>
    <message>
        <source>This browser will not remember your practice once the page is closed.</source>
        <translation>Este navegador no recordará tu práctica cuando se cierre la página.</translation>
    </message>
    <message>
        <source>Your last result</source>
        <translation>Tu último resultado</translation>
    </message>
    <message>
        <source>Arrow keys move, and Space turns a card. Choose a game lists the other keys.</source>
        <translation>Las flechas mueven y Espacio gira una carta. Las demás teclas están donde se elige el juego.</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Únete al juego</translation>
    </message>
    <message>
        <source>The code on the big screen</source>
        <translation>El código de la pantalla grande</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Tu dibujo</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Espera a que el anfitrión te deje entrar.</translation>
    </message>
    <message>
        <source>You are in, %1!</source>
        <translation>¡Ya estás dentro, %1!</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <translation>El anfitrión empezará la partida.</translation>
    </message>
    <message>
        <source>The host has taken you out of the room.</source>
        <translation>El anfitrión te ha sacado de la sala.</translation>
    </message>
    <message>
        <source>You are playing in another window now.</source>
        <translation>Ahora estás jugando en otra ventana.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>The room has closed. Thank you for playing!</source>
        <translation>La sala se ha cerrado. ¡Gracias por jugar!</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Sin conexión. Probando de nuevo…</translation>
    </message>
    <message>
        <source>Connected again.</source>
        <translation>Conectado de nuevo.</translation>
    </message>
    <message>
        <source>Arrow keys move, Space turns a card, and S repeats the last move.</source>
        <translation>Las flechas mueven, Espacio da la vuelta a una carta y S repite la última jugada.</translation>
    </message>
    <message>
        <source>That game is over.</source>
        <translation>Esa partida ha terminado.</translation>
    </message>
</context>
<context>
    <name>PlayerMark</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>GIPHY needs the game&apos;s giphy plugin and Qt Network. Install Qt Network (on Debian, libqt6network6), and the game again.</source>
        <translation>GIPHY necesita el complemento giphy del juego y Qt Network. Instala Qt Network (en Debian, libqt6network6) y vuelve a instalar el juego.</translation>
    </message>
    <message>
        <source>Spreadsheets and packed decks need the game&apos;s zip plugin and libzip. Install libzip (on Debian, libzip4), and the game again. A list can be saved as CSV UTF-8 instead.</source>
        <translation>Las hojas de cálculo y los mazos comprimidos necesitan el complemento zip del juego y libzip. Instala libzip (en Debian, libzip4) y vuelve a instalar el juego. También puedes guardar la lista como CSV UTF-8.</translation>
    </message>
    <message>
        <source>Anki decks need the game&apos;s anki plugin, zstd and Qt SQL. Install those (on Debian, libzstd1 and libqt6sql6-sqlite), and the game again.</source>
        <translation>Los mazos de Anki necesitan el complemento anki del juego, zstd y Qt SQL. Instálalos (en Debian, libzstd1 y libqt6sql6-sqlite) y vuelve a instalar el juego.</translation>
    </message>
    <message>
        <source>HEIC and AVIF pictures need the game&apos;s heif plugin and libheif (on Debian, libheif1); or export it as JPEG</source>
        <translation>Las imágenes HEIC y AVIF necesitan el complemento heif del juego y libheif (en Debian, libheif1); o exporta la imagen como JPEG</translation>
    </message>
    <message>
        <source>Sound needs the game&apos;s audio plugin and Qt Multimedia. Install that (on Debian, libqt6multimedia6), and the game again.</source>
        <translation>El sonido necesita el complemento audio del juego y Qt Multimedia. Instálalo (en Debian, libqt6multimedia6) y vuelve a instalar el juego.</translation>
    </message>
    <message>
        <source>Saying the cards needs the game&apos;s speech plugin and Qt TextToSpeech. Install that (on Debian, qt6-speech-speechd-plugin), and the game again.</source>
        <translation>Para decir las cartas hacen falta el complemento speech del juego y Qt TextToSpeech. Instálalo (en Debian, qt6-speech-speechd-plugin) y vuelve a instalar el juego.</translation>
    </message>
    <message>
        <source>This needs the game&apos;s %1 plugin, which is missing or has been blocked. Install Memory Game again, or unpack all of its zip file.</source>
        <translation>Para esto hace falta el complemento %1 del juego, que falta o está bloqueado. Vuelve a instalar el juego o extrae todo su archivo zip.</translation>
    </message>
    <message>
        <source>A room needs the game&apos;s room plugin, Qt Network and qrcodegen. Install those (on Debian, libqt6network6 and libqrcodegencpp1), and the game again.</source>
        <translation>Una sala necesita el complemento room del juego, Qt Network y qrcodegen. Instálalos (en Debian, libqt6network6 y libqrcodegencpp1) y vuelve a instalar el juego.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>A lesson of %n word(s) from %1.</source>
        <translation>
            <numerusform>Una lección de %n palabra del mazo %1.</numerusform>
            <numerusform>Una lección de %n palabras del mazo %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To work on: %1 and %n more.</source>
        <translation>
            <numerusform>Para mejorar: %1 y %n más.</numerusform>
            <numerusform>Para mejorar: %1 y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>To work on: %1.</source>
        <translation>Para mejorar: %1.</translation>
    </message>
    <message>
        <source>“%1” was a last pair, so it will come again.</source>
        <translation>“%1” fue la última pareja de su ronda, así que volverá a salir.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) practised.</source>
        <translation>
            <numerusform>%n palabra practicada.</numerusform>
            <numerusform>%n palabras practicadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one miss!</source>
        <translation>¡Ni un solo fallo!</translation>
    </message>
    <message>
        <source>You can practise anyway.</source>
        <translation>Puedes practicar de todos modos.</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Screen reader</source>
        <translation>Lector de pantalla</translation>
    </message>
    <message>
        <source>Speech is brief, and a preview waits for you. Type b3 to go to B3.</source>
        <translation>Los mensajes son breves y el vistazo te espera. Escribe b3 para ir a B3.</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>The open cards are shown large beside the board.</source>
        <translation>Las cartas descubiertas se ven en grande junto al tablero.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Pulso firme</translation>
    </message>
    <message>
        <source>For a shaky hand. A stray second press or a slip does no harm.</source>
        <translation>Para manos que tiemblan. No pasa nada si pulsas dos veces o se te va la mano.</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Un pulsador</translation>
    </message>
    <message>
        <source>A frame moves over the rows and then the cards. The switch chooses.</source>
        <translation>Un marco recorre las filas y luego las cartas. El pulsador elige.</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Dos pulsadores</translation>
    </message>
    <message>
        <source>One switch moves the frame, and the other chooses.</source>
        <translation>Un pulsador mueve el marco y el otro elige.</translation>
    </message>
    <message>
        <source>Eyes or head</source>
        <translation>Ojos o cabeza</translation>
    </message>
    <message>
        <source>Resting the pointer on a card or a button presses it.</source>
        <translation>Deja el puntero sobre una carta o un botón para pulsarlo.</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Calma</translation>
    </message>
    <message>
        <source>Plenty of time, no counters, kind words, and a hint when it is needed.</source>
        <translation>Mucho tiempo, sin contadores, palabras amables y una pista cuando hace falta.</translation>
    </message>
</context>
<context>
    <name>RoomTiles</name>
    <message>
        <source>One board</source>
        <translation>Un tablero</translation>
    </message>
    <message>
        <source>Up to eight take turns, and this screen shows the game.</source>
        <translation>Hasta ocho juegan por turnos, y esta pantalla muestra la partida.</translation>
    </message>
    <message>
        <source>A board each</source>
        <translation>Un tablero cada uno</translation>
    </message>
    <message>
        <source>Everyone plays at once.</source>
        <translation>Todos juegan a la vez.</translation>
    </message>
    <message>
        <source>A lesson each</source>
        <translation>Una lección cada uno</translation>
    </message>
    <message>
        <source>Everyone practises at once, and you see which words they miss.</source>
        <translation>Todos practican a la vez, y ves qué palabras fallan.</translation>
    </message>
    <message>
        <source>The hardest words</source>
        <translation>Las palabras más difíciles</translation>
    </message>
    <message>
        <source>Choose cards</source>
        <translation>Elegir cartas</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>Juego: %1</translation>
    </message>
    <message>
        <source>Who plays at this computer</source>
        <translation>Quién juega en este ordenador</translation>
    </message>
    <message>
        <source>Let %1 in</source>
        <translation>Dejar entrar a %1</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>En la puerta</translation>
    </message>
    <message>
        <source>On devices: %1</source>
        <translation>En dispositivos: %1</translation>
    </message>
    <message>
        <source>away</source>
        <translation>no está</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Ha terminado.</translation>
    </message>
    <message>
        <source>%1 of %2 done.</source>
        <translation>%1 de %2 hechas.</translation>
    </message>
    <message>
        <source>Give %1 their seat back</source>
        <translation>Devolver su sitio a %1</translation>
    </message>
</context>
<context>
    <name>RowMedia</name>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>Se omitió %1: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>Se conservó %1, con un aviso: %2.</translation>
    </message>
</context>
<context>
    <name>RowsReader</name>
    <message numerus="yes">
        <source>There is no column %1: the table has %n column(s).</source>
        <translation>
            <numerusform>No existe la columna %1: la tabla tiene %n columna.</numerusform>
            <numerusform>No existe la columna %1: la tabla tiene %n columnas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 has a quotation mark that is never closed. It was kept as text.</source>
        <translation>La línea %1 tiene unas comillas que no se cierran. Se conservaron como texto.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation that runs over several lines. It was read as one card.</source>
        <translation>La línea %1 abre unas comillas que abarcan varias líneas. Se leyó como una sola carta.</translation>
    </message>
    <message>
        <source>Line %1 has more columns than most. The extra ones were skipped.</source>
        <translation>La línea %1 tiene más columnas que la mayoría. Se omitieron las que sobran.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a side has more than 200 characters.</source>
        <translation>Se omitió la línea %1: un lado tiene más de 200 caracteres.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: one side is missing.</source>
        <translation>Se omitió la línea %1: le falta un lado.</translation>
    </message>
    <message>
        <source>There are more than 20,000 rows.</source>
        <translation>Hay más de 20000 filas.</translation>
    </message>
    <message>
        <source>Every row starts with a bullet or its number, which was dropped.</source>
        <translation>Cada fila empieza con una viñeta o con su número, que se quitó.</translation>
    </message>
    <message>
        <source>Line %1 names a file that is not in or below the list&apos;s folder.</source>
        <translation>La línea %1 nombra un archivo que no está en la carpeta de la lista ni dentro de ella.</translation>
    </message>
</context>
<context>
    <name>RowsShape</name>
    <message>
        <source>Line %1 was skipped as a header.</source>
        <translation>Se omitió la línea %1 por ser un encabezado.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title.</source>
        <translation>Se omitió la línea %1 por ser un título.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was skipped as a title.</source>
        <translation>La línea %1 tiene un solo lado y se omitió como título.</translation>
    </message>
    <message>
        <source>There are more than two columns. The cards were taken from column %1 and column %2.</source>
        <translation>Hay más de dos columnas. Las cartas se tomaron de las columnas %1 y %2.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was taken for a heading.</source>
        <translation>La línea %1 tiene un solo lado y se tomó como título de una parte.</translation>
    </message>
    <message>
        <source>Line %1 may be a header or a title, but was taken for a card.</source>
        <translation>La línea %1 puede ser un encabezado o un título, pero se tomó como carta.</translation>
    </message>
    <message>
        <source>Line %1 repeats the header, and was skipped.</source>
        <translation>La línea %1 repite el encabezado y se omitió.</translation>
    </message>
    <message>
        <source>Column %1 was taken to name the deck&apos;s parts.</source>
        <translation>La columna %1 se tomó como nombre de las partes del mazo.</translation>
    </message>
    <message>
        <source>A row that you left out has changed or gone. Check that it is not a card now.</source>
        <translation>Una fila que omitiste ha cambiado o ya no está. Comprueba que ahora no sea una carta.</translation>
    </message>
    <message>
        <source>Anki&apos;s cards show more fields, which were left out: %1.</source>
        <translation>Las tarjetas de Anki muestran más campos, que se omitieron: %1.</translation>
    </message>
</context>
<context>
    <name>Separator</name>
    <message>
        <source>tab</source>
        <translation>tabulación</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>punto y coma</translation>
    </message>
    <message>
        <source>comma with no space after it</source>
        <translation>coma sin espacio después</translation>
    </message>
    <message>
        <source>equals sign</source>
        <translation>signo igual</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>guion</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>coma</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>barra vertical</translation>
    </message>
    <message>
        <source>colon with a space after it</source>
        <translation>dos puntos con espacio después</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>dos puntos</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>line break: sides on alternate lines</source>
        <translation>salto de línea: lados en líneas alternas</translation>
    </message>
    <message>
        <source>none: one column</source>
        <translation>ninguno: una columna</translation>
    </message>
    <message>
        <source>text “%1”</source>
        <translation>texto “%1”</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>The computer&apos;s own</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>As long as the mode says</source>
        <translation>Lo que diga el modo</translation>
    </message>
    <message>
        <source>For a set time</source>
        <translation>Un tiempo fijo</translation>
    </message>
    <message>
        <source>Until the next press</source>
        <translation>Hasta volver a pulsar</translation>
    </message>
    <message>
        <source>A &amp;miss stays up:</source>
        <translation>Un &amp;fallo se ve:</translation>
    </message>
    <message>
        <source>Time in &amp;seconds:</source>
        <translation>Tiempo en &amp;segundos:</translation>
    </message>
    <message>
        <source>&amp;Untimed preview</source>
        <translation>Vistazo sin &amp;límite</translation>
    </message>
    <message>
        <source>The cards show until you press Ready.</source>
        <translation>Las cartas se ven hasta que pulses Listo.</translation>
    </message>
    <message>
        <source>Matched cards go &amp;blank</source>
        <translation>Cartas emparejadas en &amp;blanco</translation>
    </message>
    <message>
        <source>They keep their place on the board.</source>
        <translation>Conservan su lugar en el tablero.</translation>
    </message>
    <message>
        <source>&amp;Just play</source>
        <translation>Solo &amp;jugar</translation>
    </message>
    <message>
        <source>No counters, score or verdict, in any mode.</source>
        <translation>Sin contadores, puntos ni valoración, en ningún modo.</translation>
    </message>
    <message>
        <source>&amp;Celebrate a win</source>
        <translation>&amp;Celebrar al ganar</translation>
    </message>
    <message>
        <source>Confetti, for two seconds.</source>
        <translation>Confeti durante dos segundos.</translation>
    </message>
    <message>
        <source>The computer plays &amp;quickly</source>
        <translation>La máquina juega &amp;rápido</translation>
    </message>
    <message>
        <source>It does not wait for a screen reader to finish.</source>
        <translation>No espera a que termine el lector de pantalla.</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volumen:</translation>
    </message>
    <message>
        <source>&amp;Hear where a card is</source>
        <translation>&amp;Oír dónde está la carta</translation>
    </message>
    <message>
        <source>A higher note for a higher row, and left or right for the column.</source>
        <translation>Una nota más aguda para una fila más alta, y a la izquierda o a la derecha según la columna.</translation>
    </message>
    <message>
        <source>S&amp;witch:</source>
        <translation>&amp;Pulsador:</translation>
    </message>
    <message>
        <source>Switch that c&amp;hooses:</source>
        <translation>Pulsador que &amp;elige:</translation>
    </message>
    <message>
        <source>Seconds for a s&amp;tep:</source>
        <translation>&amp;Segundos por paso:</translation>
    </message>
    <message>
        <source>Seconds of &amp;rest that press:</source>
        <translation>Segundos para el &amp;autoclic:</translation>
    </message>
    <message>
        <source>Seconds to &amp;ignore a second press:</source>
        <translation>Segundos para &amp;ignorar otra pulsación:</translation>
    </message>
    <message>
        <source>Seconds to h&amp;old a press:</source>
        <translation>Segundos que hay que &amp;mantener pulsado:</translation>
    </message>
    <message>
        <source>A click counts where it &amp;began</source>
        <translation>El &amp;clic cuenta donde empezó</translation>
    </message>
    <message>
        <source>&amp;Large text and buttons</source>
        <translation>&amp;Texto y botones grandes</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>su archivo es de una versión más nueva</translation>
    </message>
    <message>
        <source>Cards and time</source>
        <translation>Cartas y tiempo</translation>
    </message>
    <message>
        <source>Scores and wins</source>
        <translation>Puntos y victorias</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Single-letter &amp;keys</source>
        <translation>Teclas &amp;de una sola letra</translation>
    </message>
    <message>
        <source>A letter alone is a command, such as P for Pause.</source>
        <translation>Una letra sola es una orden, como P para pausar.</translation>
    </message>
</context>
<context>
    <name>TableDescription</name>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>Las cartas están tapadas.</translation>
    </message>
    <message>
        <source>No cards are left.</source>
        <translation>No quedan cartas.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Queda %n carta</numerusform>
            <numerusform>Quedan %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody else is playing.</source>
        <translation>No juega nadie más.</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>Jugó %1</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>Acierto.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>No coinciden.</translation>
    </message>
    <message>
        <source>Nobody else has played yet.</source>
        <translation>Nadie más ha jugado todavía.</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Jugadores: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n row(s) of %2</source>
        <translation>
            <numerusform>%1 en %n fila de %2</numerusform>
            <numerusform>%1 en %n filas de %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Targets</name>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is no room to work in: %1.</source>
        <translation>No hay espacio para trabajar: %1.</translation>
    </message>
    <message>
        <source>The deck has gone, or cannot be read.</source>
        <translation>El mazo ya no está o no se puede leer.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Está dañado.</translation>
    </message>
    <message>
        <source>It is from a newer version.</source>
        <translation>Es de una versión más nueva.</translation>
    </message>
    <message>
        <source>%1 cannot be used, and was left as it is. %2</source>
        <translation>No se puede usar %1, y se dejó como estaba. %2</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>Se canceló el guardado.</translation>
    </message>
    <message>
        <source>Another window has changed this deck. Both are kept: yours is “%1”.</source>
        <translation>Otra ventana cambió este mazo. Se conservan los dos: el tuyo es “%1”.</translation>
    </message>
    <message>
        <source>Another window has deleted this deck. Yours is kept as “%1”.</source>
        <translation>Otra ventana eliminó este mazo. El tuyo se conserva como “%1”.</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>No se puede guardar el mazo: %1.</translation>
    </message>
    <message>
        <source>The deck has changed since. Restore has its earlier versions.</source>
        <translation>El mazo ha cambiado desde entonces. Sus versiones anteriores están en Restaurar.</translation>
    </message>
    <message>
        <source>The deck cannot be restored. %1</source>
        <translation>No se puede restaurar el mazo. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n añadida</numerusform>
            <numerusform>%n añadidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corrected</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n corregida</numerusform>
            <numerusform>%n corregidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swapped</source>
        <comment>cards&apos; sides</comment>
        <translation>
            <numerusform>%n con las caras intercambiadas</numerusform>
            <numerusform>%n con las caras intercambiadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n quitada</numerusform>
            <numerusform>%n quitadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kept as you had it</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n conservada como la tenías</numerusform>
            <numerusform>%n conservadas como las tenías</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>el archivo ocupa más de %1 MB</translation>
    </message>
    <message>
        <source>the file cannot be opened (%1)</source>
        <translation>no se puede abrir el archivo (%1)</translation>
    </message>
    <message>
        <source>The pictures cannot be saved: Qt&apos;s JPEG plugin is missing.</source>
        <translation>No se pueden guardar las imágenes: falta el complemento JPEG de Qt.</translation>
    </message>
    <message>
        <source>it is not a WAV, MP3, Ogg, FLAC or M4A sound</source>
        <translation>no es un sonido WAV, MP3, Ogg, FLAC ni M4A</translation>
    </message>
    <message>
        <source>The pictures and sounds cannot be saved: %1.</source>
        <translation>No se pueden guardar las imágenes y los sonidos: %1.</translation>
    </message>
    <message>
        <source>Sharing was cancelled.</source>
        <translation>Se canceló el envío.</translation>
    </message>
    <message>
        <source>The deck cannot be shared because of “%1”. %2</source>
        <translation>El mazo no se puede compartir a causa de “%1”. %2</translation>
    </message>
    <message>
        <source>The deck is too large to share: a file may hold 1 GB, in 50,000 parts.</source>
        <translation>El mazo es demasiado grande para compartirlo: un archivo admite 1 GB, en 50000 partes.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Its picture has gone, or cannot be read.</source>
        <translation>Su imagen ya no está o no se puede leer.</translation>
    </message>
    <message>
        <source>The sound of “%1” was left out. %2</source>
        <translation>Se omitió el sonido de “%1”. %2</translation>
    </message>
    <message>
        <source>A card&apos;s sound has gone.</source>
        <translation>Falta el sonido de una carta.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or of a kind that the game cannot play. Save it as MP3 or WAV.</source>
        <translation>Un sonido de tipo %1 está dañado o es de una clase que el juego no puede reproducir. Guárdalo como MP3 o WAV.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or needs a codec (on Debian, gstreamer1.0-plugins-good and gstreamer1.0-libav).</source>
        <translation>Un sonido de tipo %1 está dañado o necesita un códec (en Debian, gstreamer1.0-plugins-good y gstreamer1.0-libav).</translation>
    </message>
    <message>
        <source>Card %1 needs a text of 1 to 200 characters on each side, or a picture or a sound with a name.</source>
        <translation>La carta %1 necesita en cada lado un texto de 1 a 200 caracteres, o una imagen o un sonido con nombre.</translation>
    </message>
    <message>
        <source>The deck needs a name.</source>
        <translation>El mazo necesita un nombre.</translation>
    </message>
    <message>
        <source>A deck needs at least two cards.</source>
        <translation>Un mazo necesita al menos dos cartas.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>Un mazo puede tener como máximo 20000 cartas.</translation>
    </message>
    <message>
        <source>This file is older than “%1”, which stays as it is.</source>
        <translation>Este archivo es más antiguo que “%1”, que se queda como está.</translation>
    </message>
    <message>
        <source>This file was shared from “%1”, which stays as it is.</source>
        <translation>Este archivo se compartió desde “%1”, que se queda como está.</translation>
    </message>
    <message>
        <source>Update of “%1”: %2.</source>
        <translation>Actualización de “%1”: %2.</translation>
    </message>
    <message>
        <source>“%1” has these cards already.</source>
        <translation>“%1” ya tiene estas cartas.</translation>
    </message>
    <message>
        <source>Pasted words</source>
        <translation>Palabras pegadas</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Mis cartas</translation>
    </message>
    <message>
        <source>%1 is not a regular file or a folder.</source>
        <translation>%1 no es un archivo normal ni una carpeta.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: one side is missing.</source>
        <translation>Se omitió la carta %1: le falta un lado.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: a side has more than 200 characters.</source>
        <translation>Se omitió la carta %1: un lado tiene más de 200 caracteres.</translation>
    </message>
    <message>
        <source>This deck cannot be used. %1</source>
        <translation>No se puede usar este mazo. %1</translation>
    </message>
    <message>
        <source>This H5P file is not a Memory Game, but “%1”.</source>
        <translation>Este archivo H5P no es un juego de memoria, sino “%1”.</translation>
    </message>
    <message>
        <source>This archive has a game.xml, but is not a game of Sugar Memorize.</source>
        <translation>Este archivo comprimido tiene un game.xml, pero no es un juego de Sugar Memorize.</translation>
    </message>
    <message>
        <source>The file names the separator “%1”, which is not known.</source>
        <translation>El archivo indica un separador desconocido: “%1”.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a comment.</source>
        <translation>Se omitió la línea %1 por ser un comentario.</translation>
    </message>
    <message>
        <source>The spreadsheet is encrypted. Save it again without a password.</source>
        <translation>La hoja de cálculo está cifrada. Guárdala de nuevo sin contraseña.</translation>
    </message>
    <message>
        <source>This is a document, and not a spreadsheet. Copy its table, and paste that into the game.</source>
        <translation>Esto es un documento, no una hoja de cálculo. Copia su tabla y pégala en el juego.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>No se puede abrir %1: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The file is damaged or cut off: it cannot be opened as a zip archive (%1).</source>
        <translation>El archivo está dañado o incompleto: no se puede abrir como zip (%1).</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 entries.</source>
        <translation>El mazo tiene más de 20000 entradas.</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>Se omitió %1: %2.</translation>
    </message>
    <message>
        <source>There are more than 2,000 pictures. Choose fewer.</source>
        <translation>Hay más de 2000 imágenes. Elige menos.</translation>
    </message>
    <message>
        <source>it is the same as %1</source>
        <translation>es igual que %1</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>Se conservó %1, con un aviso: %2.</translation>
    </message>
    <message>
        <source>it is not a picture</source>
        <translation>no es una imagen</translation>
    </message>
    <message>
        <source>Two separators fit the rows. Chosen: %1. The other: %2.</source>
        <translation>Hay dos separadores que sirven para las filas. El elegido: %1. El otro: %2.</translation>
    </message>
    <message>
        <source>No separator splits most of the rows, so each row is a pair of identical cards.</source>
        <translation>Ningún separador divide la mayoría de las filas, así que cada fila es una pareja de cartas iguales.</translation>
    </message>
    <message>
        <source>The separator that was given splits no row: %1.</source>
        <translation>El separador indicado no divide ninguna fila: %1.</translation>
    </message>
    <message>
        <source>This is not plain text: line %1 has a control character. Save the list as CSV UTF-8 and open that.</source>
        <translation>Esto no es texto sin formato: la línea %1 tiene un carácter de control. Guarda la lista como CSV UTF-8 y abre ese archivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n control character(s) had to be dropped, from line %1 on.</source>
        <translation>
            <numerusform>Hubo que quitar %n carácter de control, a partir de la línea %1.</numerusform>
            <numerusform>Hubo que quitar %n caracteres de control, a partir de la línea %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 is hidden, and was left out.</source>
        <translation>La columna %1 está oculta y se omitió.</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) were left out.</source>
        <translation>
            <numerusform>Se omitió %n fila oculta.</numerusform>
            <numerusform>Se omitieron %n filas ocultas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet “%1” is hidden, and was left out.</source>
        <translation>La hoja “%1” está oculta y se omitió.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has: %2.</source>
        <translation>Se leyó la hoja “%1”. El libro tiene: %2.</translation>
    </message>
    <message>
        <source>The workbook has no sheet with cards.</source>
        <translation>El libro no tiene ninguna hoja con cartas.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The workbook has: %2.</source>
        <translation>No existe la hoja “%1”. El libro tiene: %2.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>el archivo está incompleto</translation>
    </message>
    <message>
        <source>it is damaged, or not a JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC or AVIF picture</source>
        <translation>el archivo está dañado o no es una imagen JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC ni AVIF</translation>
    </message>
    <message>
        <source>it has more than %1 megapixels</source>
        <translation>tiene más de %1 megapíxeles</translation>
    </message>
    <message>
        <source>HEIC or AVIF data in it is damaged, or this libheif has no decoder for it</source>
        <translation>sus datos HEIC o AVIF están dañados, o esta libheif no puede decodificarlos</translation>
    </message>
    <message>
        <source>it uses %1, which cannot be drawn; export it as PNG</source>
        <translation>usa %1, que no se puede dibujar; exporta la imagen como PNG</translation>
    </message>
    <message>
        <source>it is in CMYK, so its colours may be off; export it as RGB</source>
        <translation>está en CMYK y sus colores pueden verse mal; exporta la imagen como RGB</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>la imagen está dañada</translation>
    </message>
    <message>
        <source>You already knew where %1 was. A new card would have shown you more.</source>
        <translation>Ya sabías dónde estaba “%1”. Una carta nueva te habría dado más pistas.</translation>
    </message>
    <message>
        <source>Its partner, %1, was on show at %2.</source>
        <translation>Su pareja, %1, estaba a la vista en %2.</translation>
    </message>
    <message>
        <source>You had seen its partner, %1, at %2, on move %3.</source>
        <translation>Ya habías visto su pareja, %1, en %2, en la jugada %3.</translation>
    </message>
    <message>
        <source>A lucky find!</source>
        <translation>¡Qué suerte!</translation>
    </message>
    <message>
        <source>Well remembered!</source>
        <translation>¡Buena memoria!</translation>
    </message>
    <message>
        <source>You could not have known.</source>
        <translation>No podías saberlo.</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>Acierto.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>No coinciden.</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) like this to see whether you are getting better.</source>
        <translation>
            <numerusform>Termina %n partida más como esta para ver si vas mejorando.</numerusform>
            <numerusform>Termina %n partidas más como esta para ver si vas mejorando.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are getting better: you forget fewer cards than you did at first.</source>
        <translation>Vas mejorando: olvidas menos cartas que al principio.</translation>
    </message>
    <message>
        <source>Not lately: you have been forgetting more cards than you did at first.</source>
        <translation>Últimamente olvidas más cartas que al principio.</translation>
    </message>
    <message>
        <source>You are as good as ever: you hardly forget a card.</source>
        <translation>Sigues tan bien como siempre: casi no olvidas ninguna carta.</translation>
    </message>
    <message>
        <source>You are holding steady: you remember about as much as you did at first.</source>
        <translation>Te mantienes: recuerdas más o menos lo mismo que al principio.</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1: respuestas</translation>
    </message>
    <message>
        <source>%1: credits</source>
        <translation>%1: créditos</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>se canceló</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>This deck&apos;s cards have two different faces, so it is played in pairs.</source>
        <translation>Las cartas de este mazo tienen dos lados distintos, así que se juega con parejas.</translation>
    </message>
    <message>
        <source>The deck “%1” has fewer than two pairs that can be told apart.</source>
        <translation>El mazo “%1” tiene menos de dos parejas que se puedan distinguir.</translation>
    </message>
    <message>
        <source>Playing with emoji instead.</source>
        <translation>En su lugar, jugarás con emojis.</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Se eliminó para siempre.</translation>
    </message>
    <message>
        <source>It cannot be deleted: %1.</source>
        <translation>No se puede eliminar: %1.</translation>
    </message>
    <message>
        <source>“%1” is back among your decks.</source>
        <translation>“%1” vuelve a estar entre tus mazos.</translation>
    </message>
    <message>
        <source>Deleted deck, %1</source>
        <translation>Mazo eliminado, %1</translation>
    </message>
    <message>
        <source>Earlier version, %1</source>
        <translation>Versión anterior, %1</translation>
    </message>
    <message>
        <source>The scores cannot be restored: %1.</source>
        <translation>No se pueden restaurar los resultados: %1.</translation>
    </message>
    <message>
        <source>The scores are back, with any that you have set since.</source>
        <translation>Los resultados están de vuelta, junto con los que lograste después.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Resultados</translation>
    </message>
    <message numerus="yes">
        <source>Cleared, %n game(s)</source>
        <translation>
            <numerusform>Borrados, %n partida</numerusform>
            <numerusform>Borrados, %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>No se puede restaurar “%1”: %2.</translation>
    </message>
    <message>
        <source>%1 is back, with their scores and settings.</source>
        <translation>%1 está de vuelta, con sus resultados y ajustes.</translation>
    </message>
    <message>
        <source>Removed person, with any decks of their own</source>
        <translation>Persona quitada, con sus mazos propios</translation>
    </message>
    <message>
        <source>You remembered every card you saw!</source>
        <translation>¡Recordaste todas las cartas que viste!</translation>
    </message>
    <message>
        <source>You remembered well, even with unlucky cards!</source>
        <translation>¡Qué buena memoria, y eso que no tuviste suerte!</translation>
    </message>
    <message>
        <source>The cards were tricky, and you found them all!</source>
        <translation>¡Las cartas estaban difíciles y las encontraste todas!</translation>
    </message>
    <message>
        <source>You remembered nearly every card!</source>
        <translation>¡Recordaste casi todas las cartas!</translation>
    </message>
    <message>
        <source>You found them all, with a little luck to help!</source>
        <translation>¡Las encontraste todas, con un poquito de suerte!</translation>
    </message>
    <message>
        <source>You kept going and found them all!</source>
        <translation>¡No te rendiste y las encontraste todas!</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Meta: %1</translation>
    </message>
    <message>
        <source>Slips: %1</source>
        <translation>Despistes: %1</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>Suerte: %1</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Open cards set no record.</source>
        <translation>Las cartas a la vista no cuentan para el récord.</translation>
    </message>
    <message>
        <source>A chosen deal sets no record.</source>
        <translation>Un reparto elegido no cuenta para el récord.</translation>
    </message>
    <message>
        <source>Rank %1 of %2.</source>
        <translation>Puesto %1 de %2.</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>Tus puntos: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s).</source>
        <translation>
            <numerusform>Resuelto en %n jugada.</numerusform>
            <numerusform>Resuelto en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Tiempo: %1</translation>
    </message>
    <message>
        <source>You found them all. Well done!</source>
        <translation>Las encontraste todas. ¡Muy bien!</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Aciertos: %1</translation>
    </message>
    <message>
        <source>Misses: %1</source>
        <translation>Fallos: %1</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures change, so they cannot be practised. Try %1.</source>
        <translation>Las imágenes de GIPHY cambian, así que no sirven para practicar. Prueba con “%1”.</translation>
    </message>
    <message>
        <source>The chosen deck has gone, or cannot be read. Try %1.</source>
        <translation>El mazo elegido ya no está o no se puede leer. Prueba con “%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be practised: that needs pictures, or pairs with two different sides. Try %2.</source>
        <translation>No se puede practicar con “%1”: hacen falta imágenes, o parejas con dos lados distintos. Prueba con “%2”.</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pulpo</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicornio</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeja</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Ballena</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Girasol</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Guitar</source>
        <translation>Guitarra</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fresa</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>su archivo es de una versión más nueva</translation>
    </message>
    <message>
        <source>they have been restored</source>
        <translation>esa persona ya se restauró</translation>
    </message>
    <message>
        <source>their folder cannot be removed</source>
        <translation>no se puede eliminar su carpeta</translation>
    </message>
    <message>
        <source>Someone %1</source>
        <translation>Alguien %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elige una imagen</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>Elige un sonido</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</source>
        <translation>Sonidos (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows in a spreadsheet first.</source>
        <translation>No hay nada que pegar. Copia primero unas filas de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>These files make several decks. Export one at a time.</source>
        <translation>Estos archivos forman varios mazos. Expórtalos de uno en uno.</translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation>Otras cartas</translation>
    </message>
    <message>
        <source>The deck has no parts.</source>
        <translation>El mazo no tiene partes.</translation>
    </message>
    <message>
        <source>There is no part “%1”. The deck has: %2.</source>
        <translation>No hay ninguna parte «%1». El mazo tiene: %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A deck and some of its parts: &quot;French: Unit 3&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts.</source>
        <translation>Un mazo puede tener 500 partes como máximo.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>This document has no table. Copy its list, and paste that into the game.</source>
        <translation>Este documento no tiene ninguna tabla. Copia su lista y pégala en el juego.</translation>
    </message>
    <message>
        <source>This file holds a web page in HTML. Copy its table and paste that into the game, or download the file again, after signing in if the site asks.</source>
        <translation>Este archivo es una página web en HTML. Copia su tabla y pégala en el juego, o descarga el archivo otra vez, tras iniciar sesión si el sitio lo pide.</translation>
    </message>
    <message>
        <source>This is %1, and not a word list. Save the list as CSV UTF-8 and open that.</source>
        <translation>Esto es %1, no una lista de palabras. Guarda la lista como CSV UTF-8 y abre esa.</translation>
    </message>
    <message>
        <source>A list holds no pictures or sounds, so it has their names. A shared deck keeps them.</source>
        <translation>Una lista no guarda imágenes ni sonidos, solo sus nombres. Un mazo compartido los conserva.</translation>
    </message>
    <message>
        <source>This file is encrypted with a password, or is in an old Office format such as .xls or .doc. Save it as .xlsx or .docx without a password, or as CSV UTF-8.</source>
        <translation>Este archivo está cifrado con contraseña o tiene un formato antiguo de Office, como .xls o .doc. Guárdalo como .xlsx o .docx sin contraseña, o como CSV UTF-8.</translation>
    </message>
    <message>
        <source>This archive is not a Memory Game deck, a spreadsheet, a Word document, or a deck from Anki, H5P or Sugar. If it holds pictures or a list, unpack it first.</source>
        <translation>Este archivo comprimido no es un mazo de Memory Game, una hoja de cálculo, un documento de Word ni un mazo de Anki, H5P o Sugar. Si contiene imágenes o una lista, descomprímelo primero.</translation>
    </message>
    <message>
        <source>no picture has its name, or several have</source>
        <translation>ninguna imagen tiene su nombre, o lo tienen varias</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a cell shows an error.</source>
        <translation>Se omitió la línea %1: una celda muestra un error.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a formula has no saved result. Recalculate the workbook in a spreadsheet and save it again.</source>
        <translation>Se omitió la línea %1: una fórmula no tiene resultado guardado. Recalcula el libro en una hoja de cálculo y guárdalo otra vez.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: the game does not know a cell&apos;s number format. Copy the rows and paste them into the game instead.</source>
        <translation>Se omitió la línea %1: el juego no conoce el formato de número de una celda. Copia las filas y pégalas en el juego.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it is an image occlusion, which a card cannot show.</source>
        <translation>Se omitió la línea %1: es una oclusión de imagen, que una carta no puede mostrar.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: its file is not in or below the list&apos;s folder.</source>
        <translation>Se omitió la línea %1: su archivo no está en la carpeta de la lista ni dentro de ella.</translation>
    </message>
    <message>
        <source>The separator is a guess: %1.</source>
        <translation>El separador es una suposición: %1.</translation>
    </message>
    <message>
        <source>This computer does not know the encoding “%1”.</source>
        <translation>Esta computadora no conoce la codificación «%1».</translation>
    </message>
    <message>
        <source>The text in line %1 is not %2. Choose the file&apos;s encoding, which is --encoding on the command line, or save the file as CSV UTF-8.</source>
        <translation>El texto de la línea %1 no es %2. Elige la codificación del archivo, con --encoding en la línea de órdenes, o guárdalo como CSV UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 has what looks like HTML. It was kept as typed; the import dialog can remove it.</source>
        <translation>La línea %1 parece tener HTML. Se dejó tal cual; puedes quitarlo en la ventana de importación.</translation>
    </message>
    <message>
        <source>The list is larger than 10 MB.</source>
        <translation>La lista ocupa más de 10 MB.</translation>
    </message>
    <message>
        <source>“%1” has no pairs, and was left out.</source>
        <translation>«%1» no tiene parejas y se omitió.</translation>
    </message>
    <message>
        <source>There is too much for one file, which may hold 1 GB in 50,000 parts. Share the largest decks one by one, and delete them here first.</source>
        <translation>Es demasiado para un archivo, que admite 1 GB en 50 000 partes. Comparte los mazos más grandes uno por uno y bórralos aquí primero.</translation>
    </message>
    <message>
        <source>Choose a folder of pictures or lists</source>
        <translation>Elige una carpeta de imágenes o listas</translation>
    </message>
    <message>
        <source>“%1” may have other columns than the first. Check its cards.</source>
        <translation>«%1» puede tener otras columnas que la primera. Revisa sus cartas.</translation>
    </message>
    <message>
        <source>This was read as you chose for an earlier file. Check its cards.</source>
        <translation>Se leyó como elegiste para un archivo anterior. Revisa sus cartas.</translation>
    </message>
    <message>
        <source>The deck was made from this file, which may hold more. Choose another name.</source>
        <translation>El mazo se hizo con este archivo, que puede contener más. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it has a formula, a symbol, or raised, lowered or struck-out text that a card cannot show.</source>
        <translation>Se omitió la línea %1: tiene una fórmula, un símbolo o texto en superíndice, en subíndice o tachado que una carta no puede mostrar.</translation>
    </message>
    <message>
        <source>Cropped pictures are shown whole. The editor can crop them again.</source>
        <translation>Las imágenes recortadas se muestran enteras. En el editor se pueden recortar de nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>Some cards of “%1” look or sound alike, so the board has only %n card(s).</source>
        <translation>
            <numerusform>Algunas cartas de «%1» se ven o suenan igual, así que el tablero solo tiene %n carta.</numerusform>
            <numerusform>Algunas cartas de «%1» se ven o suenan igual, así que el tablero solo tiene %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too small for this game, so the board has %n card(s).</source>
        <translation>
            <numerusform>«%1» no tiene más, así que el tablero solo tiene %n carta.</numerusform>
            <numerusform>«%1» no tiene más, así que el tablero solo tiene %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Con pistas</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Otro intento</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Partidas ganadas: %1</translation>
    </message>
    <message>
        <source>--part exports fewer cards, and Share can make the pictures smaller.</source>
        <translation>--part exporta menos cartas, y Compartir puede reducir las imágenes.</translation>
    </message>
    <message>
        <source>This is a game of pairs, but it cannot be played in this preview. Save the file and open it with a browser such as Chrome. On an iPad or iPhone, ask the sender for a link to it.</source>
        <translation>Este es un juego de parejas, pero no se puede jugar en esta vista previa. Guarda el archivo y ábrelo con un navegador como Chrome. En un iPad o iPhone, pide un enlace a quien te lo envió.</translation>
    </message>
    <message>
        <source>The deck has more than %1 MB of pictures and sounds, which is too much for a browser.</source>
        <translation>El mazo tiene más de %1 MB de imágenes y sonidos, demasiado para un navegador.</translation>
    </message>
    <message>
        <source>The file is %1 MB, and mail often takes no more than %2.</source>
        <translation>El archivo ocupa %1 MB, y el correo no suele admitir más de %2.</translation>
    </message>
    <message>
        <source>From a mail, Android plays it once it is opened with Chrome, but an iPad or iPhone only lists the pairs, so for those put it on a website and send the link.</source>
        <translation>Desde un correo, Android lo ejecuta si se abre con Chrome, pero un iPad o iPhone solo muestra la lista de parejas, así que para ellos ponlo en un sitio web y envía el enlace.</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off.</source>
        <translation>Este navegador es demasiado antiguo para el juego, o tiene JavaScript desactivado.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Easy computer</source>
        <translation>Máquina fácil</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Máquina normal</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Máquina difícil</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Máquina perfecta</translation>
    </message>
    <message>
        <source>open cards</source>
        <translation>cartas a la vista</translation>
    </message>
    <message>
        <source>played together</source>
        <translation>en grupo</translation>
    </message>
    <message>
        <source>untimed preview</source>
        <translation>vistazo sin límite</translation>
    </message>
    <message>
        <source>with a preview</source>
        <translation>con vistazo</translation>
    </message>
    <message>
        <source>Own deck</source>
        <translation>Mazo propio</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Cada jugador necesita un nombre.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nombre puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <translation>Dos jugadores tienen el mismo nombre.</translation>
    </message>
    <message>
        <source>A person&apos;s name cannot begin with “computer:”.</source>
        <translation>El nombre de una persona no puede empezar por “computer:”.</translation>
    </message>
    <message>
        <source>A computer&apos;s level is easy, medium, hard or perfect.</source>
        <translation>El nivel de la máquina es easy, medium, hard o perfect.</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Aprendidas: %1</translation>
    </message>
    <message>
        <source>Learning: %1</source>
        <translation>Aprendiendo: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nuevas: %1</translation>
    </message>
    <message>
        <source>Due: %1</source>
        <translation>Por repasar: %1</translation>
    </message>
    <message>
        <source>Nothing is due until tomorrow.</source>
        <translation>No hay nada que repasar hasta mañana.</translation>
    </message>
    <message>
        <source>Nothing is due until %1.</source>
        <translation>No hay nada que repasar hasta el %1.</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <translation>dddd d &apos;de&apos; MMMM</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n pareja</numerusform>
            <numerusform>%n parejas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>%n trío</numerusform>
            <numerusform>%n tríos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n cuarteto</numerusform>
            <numerusform>%n cuartetos</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Borde.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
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
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Turn: %1</source>
        <translation>Turno: %1</translation>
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
        <translation>Pipo</translation>
    </message>
    <message>
        <source>Tinker</source>
        <translation>Tuerca</translation>
    </message>
    <message>
        <source>Gizmo</source>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Sabio</translation>
    </message>
    <message>
        <source>Your result is copied. It gives no card away.</source>
        <translation>Tu resultado está copiado. No revela ninguna carta.</translation>
    </message>
    <message>
        <source>To leave the lock, hold Escape or the padlock for three seconds.</source>
        <translation>Para salir del bloqueo, mantén Escape o el candado tres segundos.</translation>
    </message>
    <message>
        <source>A game together needs two to eight players.</source>
        <translation>Una partida en grupo necesita de dos a ocho jugadores.</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Tu equipo</translation>
    </message>
</context>
<context>
    <name>memorygame::AboutFields</name>
    <message>
        <source>Not set</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>choosing a language</source>
        <translation>elegir un idioma</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>escribir</translation>
    </message>
    <message>
        <source>Front &amp;language:</source>
        <translation>Idioma del &amp;frente:</translation>
    </message>
    <message>
        <source>&amp;Back language:</source>
        <translation>Idioma del d&amp;orso:</translation>
    </message>
    <message>
        <source>Cr&amp;edits:</source>
        <translation>&amp;Créditos:</translation>
    </message>
</context>
<context>
    <name>memorygame::AccessBar</name>
    <message>
        <source>Back to the rows</source>
        <translation>Volver a las filas</translation>
    </message>
    <message>
        <source>Pause dwelling</source>
        <translation>Pausar autoclic</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Paused. Look around freely.</source>
        <translation>En pausa. Mira adonde quieras.</translation>
    </message>
    <message>
        <source>Rest your eyes here.</source>
        <translation>Descansa la vista aquí.</translation>
    </message>
    <message>
        <source>Resting. Press %1 to go on.</source>
        <translation>En reposo. Pulsa %1 para seguir.</translation>
    </message>
    <message>
        <source>%1 chooses.</source>
        <translation>%1 elige.</translation>
    </message>
    <message>
        <source>%1 moves on, and %2 chooses.</source>
        <translation>%1 avanza y %2 elige.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>memorygame::AnkiPlugin</name>
    <message>
        <source>it is cut off</source>
        <translation>el archivo está incompleto</translation>
    </message>
</context>
<context>
    <name>memorygame::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>No existe %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::CalendarDialog</name>
    <message numerus="yes">
        <source>Finished on %n day(s)</source>
        <translation>
            <numerusform>Terminado %n día</numerusform>
            <numerusform>Terminado %n días</numerusform>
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
        <translation>Calendario</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;Anterior</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Copiar resultado</translation>
    </message>
    <message>
        <source>There is a result to copy once today&apos;s deal is finished.</source>
        <translation>Habrá un resultado que copiar cuando termines el reparto del día.</translation>
    </message>
</context>
<context>
    <name>memorygame::CardsDialog</name>
    <message>
        <source>Deck &amp;name:</source>
        <translation>&amp;Nombre del mazo:</translation>
    </message>
    <message>
        <source>Notes on what was skipped</source>
        <translation>Notas sobre lo omitido</translation>
    </message>
    <message>
        <source>Cards read</source>
        <translation>Cartas leídas</translation>
    </message>
    <message>
        <source>Reading %v of %m</source>
        <translation>Leyendo %v de %m</translation>
    </message>
    <message>
        <source>And %1 more. memory-game --check-deck lists them all.</source>
        <translation>Y %1 más. memory-game --check-deck las muestra todas.</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>&amp;Para:</translation>
    </message>
    <message>
        <source>“%1” is saved. For: %2.</source>
        <translation>“%1” está guardado. Para: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooseButton</name>
    <message>
        <source>Choose a game</source>
        <translation>Elegir juego</translation>
    </message>
    <message>
        <source>Choose a game. Now: %1, %2</source>
        <translation>Elegir juego. Ahora: %1, %2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, para %2</translation>
    </message>
</context>
<context>
    <name>memorygame::Chooser</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>%1 has been removed. Game, Restore brings them back.</source>
        <translation>Se quitó a %1. Puede volver con Juego, Restaurar.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>No se puede guardar a %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>No se puede quitar a %1: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooserPage</name>
    <message>
        <source>&amp;Back</source>
        <translation>A&amp;trás</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Bloquear</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Ju&amp;gar</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir juego</translation>
    </message>
    <message>
        <source>I will say the cards.</source>
        <translation>Voy a decir las cartas.</translation>
    </message>
    <message>
        <source>Nothing is said while the sound is off. Settings, Sound turns it on.</source>
        <translation>Sin sonido no se dice nada. Actívalo en Ajustes, Sonido.</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>con bloqueo</translation>
    </message>
    <message>
        <source>Go on with the unfinished game</source>
        <translation>Seguir con la partida sin terminar</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opciones</translation>
    </message>
    <message>
        <source>Arrow keys move, Page Down goes to the next section, Space picks, End goes to Play, and Escape goes back.</source>
        <translation>Las flechas mueven, Av Pág va a la sección siguiente, Espacio elige, Fin va a Jugar y Escape vuelve.</translation>
    </message>
    <message>
        <source>Full screen, with no menus, until Escape is held.</source>
        <translation>Pantalla completa, sin menús, hasta que se mantenga Escape.</translation>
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
        <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n lección</numerusform>
            <numerusform>%n lecciones</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La clase</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>Leyendo las palabras…</translation>
    </message>
    <message>
        <source>Missed words, the hardest first</source>
        <translation>Palabras falladas, las más difíciles primero</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>&amp;Paste results</source>
        <translation>&amp;Pegar resultados</translation>
    </message>
    <message>
        <source>&amp;Remove pupil</source>
        <translation>&amp;Quitar alumno</translation>
    </message>
    <message>
        <source>Select a pupil first.</source>
        <translation>Selecciona primero un alumno.</translation>
    </message>
    <message>
        <source>Remove &amp;all</source>
        <translation>Quitar &amp;todos</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>A lesson in a browser ends with a result to send to you. Copy one or many, and paste them here.</source>
        <translation>Una lección en el navegador termina con un resultado para enviarte. Copia uno o varios y pégalos aquí.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) practised.</source>
        <translation>
            <numerusform>Ha practicado %n alumno.</numerusform>
            <numerusform>Han practicado %n alumnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody missed a word.</source>
        <translation>Nadie ha fallado ninguna palabra.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Dorso</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Fallada por</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>Confundida con</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Last practised</source>
        <translation>Última práctica</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Falladas</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>Jugar las &amp;más difíciles</translation>
    </message>
</context>
<context>
    <name>memorygame::ColumnPicker</name>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>La primera fila es un &amp;encabezado</translation>
    </message>
    <message>
        <source>&amp;Remove HTML</source>
        <translation>&amp;Quitar HTML</translation>
    </message>
    <message>
        <source>Read h&amp;idden rows and columns</source>
        <translation>&amp;Leer filas y columnas ocultas</translation>
    </message>
    <message>
        <source>The table in the file</source>
        <translation>La tabla del archivo</translation>
    </message>
    <message>
        <source>other text</source>
        <translation>otro texto</translation>
    </message>
    <message>
        <source>Shee&amp;t:</source>
        <translation>&amp;Hoja:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>&amp;Separador:</translation>
    </message>
    <message>
        <source>&amp;Which text:</source>
        <translation>Qué &amp;texto:</translation>
    </message>
    <message>
        <source>Fr&amp;ont:</source>
        <translation>&amp;Frente:</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Dorso:</translation>
    </message>
    <message>
        <source>All kinds of note</source>
        <translation>Todos los tipos de nota</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Columna %1: %2</translation>
    </message>
    <message>
        <source>E&amp;very sheet, each as a part</source>
        <translation>T&amp;odas las hojas, como partes</translation>
    </message>
    <message>
        <source>Click a row, or press Space, to make it a heading or leave it out.</source>
        <translation>Haz clic en una fila, o pulsa Espacio, para hacerla un título o dejarla fuera.</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codificación:</translation>
    </message>
    <message>
        <source>&amp;Parts:</source>
        <translation>P&amp;artes:</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A word of the file, and the encoding that gives it: &quot;Tür (Western European)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Ninguna columna</translation>
    </message>
</context>
<context>
    <name>memorygame::CropDialog</name>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>Arrastra el marco o muévelo con las flechas.</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>%1% en horizontal, %2% en vertical</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Tamaño:</translation>
    </message>
    <message>
        <source>&amp;No crop</source>
        <translation>&amp;Sin recorte</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>memorygame::Curtain</name>
    <message>
        <source>Pictures fetched</source>
        <translation>Imágenes descargadas</translation>
    </message>
</context>
<context>
    <name>memorygame::CustomDialog</name>
    <message>
        <source>Custom game</source>
        <translation>Partida a medida</translation>
    </message>
    <message>
        <source>Cards that &amp;match:</source>
        <translation>&amp;Cartas por grupo:</translation>
    </message>
    <message>
        <source>Number of &amp;groups:</source>
        <translation>Número de &amp;grupos:</translation>
    </message>
    <message>
        <source>&amp;Preview in seconds:</source>
        <translation>&amp;Vistazo en segundos:</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Triples and quads are off, because this deck&apos;s pairs have two different faces.</source>
        <translation>No hay tríos ni cuartetos, porque las parejas de este mazo tienen dos lados distintos.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Tríos</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Cuartetos</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message numerus="yes">
        <source>%1 make %n card(s), in rows of %2.</source>
        <translation>
            <numerusform>Con %1 hay %n carta, en filas de %2.</numerusform>
            <numerusform>Con %1 hay %n cartas, en filas de %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DealDialog</name>
    <message>
        <source>Play deal number</source>
        <translation>Jugar reparto número</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Número de reparto:</translation>
    </message>
    <message>
        <source>With the same mode and deck, a number gives everyone the same cards. A chosen deal sets no record.</source>
        <translation>Con el mismo modo y mazo, un número da las mismas cartas a todo el mundo. Un reparto elegido no cuenta para el récord.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 4294967295.</source>
        <translation>El número de reparto es un número entero de 1 a 4294967295.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckEditor</name>
    <message>
        <source>Edit deck</source>
        <translation>Editar mazo</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nuevo mazo</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>escribir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Add pictures…</source>
        <translation>&amp;Añadir imágenes…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Elige imágenes</translation>
    </message>
    <message>
        <source>Re&amp;move card</source>
        <translation>&amp;Quitar carta</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>In&amp;vertir lados</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>&amp;Buscar:</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Deshecho: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Rehecho: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) shown.</source>
        <translation>
            <numerusform>Se muestra %n carta.</numerusform>
            <numerusform>Se muestran %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a card in the list first.</source>
        <translation>Elige primero una carta de la lista.</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>Se quitó: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) removed.</source>
        <translation>
            <numerusform>Se quitó %n carta.</numerusform>
            <numerusform>Se quitaron %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card&apos;s sides are swapped.</source>
        <translation>Se invirtieron los lados de todas las cartas.</translation>
    </message>
    <message numerus="yes">
        <source>The sides of %n card(s) are swapped.</source>
        <translation>
            <numerusform>Se invirtieron los lados de %n carta.</numerusform>
            <numerusform>Se invirtieron los lados de %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This picture has gone, or cannot be read.</source>
        <translation>Esta imagen ya no está o no se puede leer.</translation>
    </message>
    <message>
        <source>cropping</source>
        <translation>recortar</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>A file is still being read.</source>
        <translation>Todavía se está leyendo un archivo.</translation>
    </message>
    <message>
        <source>Close without saving your changes to this deck?</source>
        <translation>¿Cerrar sin guardar los cambios de este mazo?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Discard changes</source>
        <translation>&amp;Descartar cambios</translation>
    </message>
    <message>
        <source>your unsaved changes</source>
        <translation>tus cambios sin guardar</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckListModel</name>
    <message>
        <source>Usual cards</source>
        <translation>Cartas de siempre</translation>
    </message>
    <message>
        <source>Pictures from a search online</source>
        <translation>Imágenes de una búsqueda en internet</translation>
    </message>
    <message>
        <source>Different for each mode</source>
        <translation>Distintas en cada modo</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n parte</numerusform>
            <numerusform>%n partes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckOpener</name>
    <message numerus="yes">
        <source>%n more note(s): --check-deck lists them.</source>
        <translation>
            <numerusform>%n nota más: --check-deck la muestra.</numerusform>
            <numerusform>%n notas más: --check-deck las muestra.</numerusform>
        </translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Mis cartas</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Guardar y jugar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo, or Control Z, takes the update back.</source>
        <translation>Deshacer, o Control Z, revierte la actualización.</translation>
    </message>
    <message>
        <source>Make a new deck</source>
        <translation>Crear un mazo nuevo</translation>
    </message>
    <message>
        <source>The button Make a new deck keeps both.</source>
        <translation>El botón Crear un mazo nuevo conserva los dos.</translation>
    </message>
    <message>
        <source>“%1” is as it was before the update.</source>
        <translation>“%1” está como antes de la actualización.</translation>
    </message>
    <message>
        <source>Your changes to “%1” were not saved, but they have been kept.</source>
        <translation>Tus cambios en “%1” no se guardaron, pero se han conservado.</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>Seguir editando</translation>
    </message>
    <message>
        <source>The button Go on editing opens them.</source>
        <translation>El botón Seguir editando los abre.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) saved. All decks lists them.</source>
        <translation>
            <numerusform>%n mazo guardado. Está en Todos los mazos.</numerusform>
            <numerusform>%n mazos guardados. Están en Todos los mazos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckSupply</name>
    <message>
        <source>The chosen deck has gone, or cannot be read.</source>
        <translation>El mazo elegido ya no está o no se puede leer.</translation>
    </message>
    <message>
        <source>GIPHY needs your own API key. Enter it under Choose a game, All decks.</source>
        <translation>GIPHY necesita tu propia clave de API. Escríbela en Elegir juego, Todos los mazos.</translation>
    </message>
    <message>
        <source>GIPHY found too few usable pictures (%1).</source>
        <translation>GIPHY encontró muy pocas imágenes válidas (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::DecksDialog</name>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Ne&amp;w deck…</source>
        <translation>N&amp;uevo mazo…</translation>
    </message>
    <message>
        <source>&amp;Edit deck…</source>
        <translation>&amp;Editar mazo…</translation>
    </message>
    <message>
        <source>Edit a &amp;copy…</source>
        <translation>Editar una &amp;copia…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>Com&amp;partir…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Delete deck…</source>
        <translation>E&amp;liminar mazo…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>Your API key</source>
        <translation>Tu clave de API</translation>
    </message>
    <message>
        <source>&amp;Search for:</source>
        <translation>&amp;Buscar:</translation>
    </message>
    <message>
        <source>Your API &amp;key:</source>
        <translation>Tu cla&amp;ve de API:</translation>
    </message>
    <message>
        <source>Powered by GIPHY. The search and the key are sent to GIPHY.</source>
        <translation>Powered by GIPHY. La búsqueda y la clave se envían a GIPHY.</translation>
    </message>
    <message>
        <source>A pair has two different faces, so triples and quads are off.</source>
        <translation>Cada pareja tiene dos lados distintos, así que no hay tríos ni cuartetos.</translation>
    </message>
    <message>
        <source>This deck can be played in pairs, triples and quads.</source>
        <translation>Con este mazo se puede jugar con parejas, tríos y cuartetos.</translation>
    </message>
    <message>
        <source>GIPHY needs something to search for, and an API key from its site for developers.</source>
        <translation>GIPHY necesita algo que buscar y una clave de API de su sitio para desarrolladores.</translation>
    </message>
    <message>
        <source>Another window has deleted “%1”. Restore can bring it back.</source>
        <translation>Otra ventana eliminó “%1”. Puedes recuperarlo con Restaurar.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Delete the deck “%1”? You can restore it for 30 days, and the files that it was made from are not touched.</source>
        <translation>¿Eliminar el mazo “%1”? Podrás restaurarlo durante 30 días, y los archivos con los que se hizo no se tocan.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>The deck cannot be deleted: %1.</source>
        <translation>No se puede eliminar el mazo: %1.</translation>
    </message>
    <message>
        <source>Deleted: %1.</source>
        <translation>Se eliminó: %1.</translation>
    </message>
    <message>
        <source>&amp;Find a deck:</source>
        <translation>Bu&amp;scar un mazo:</translation>
    </message>
    <message>
        <source>Save as a &amp;list…</source>
        <translation>&amp;Guardar como lista…</translation>
    </message>
    <message>
        <source>Save the deck as a list</source>
        <translation>Guardar el mazo como lista</translation>
    </message>
    <message>
        <source>Word list (*.csv)</source>
        <translation>Lista de palabras (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) found.</source>
        <translation>
            <numerusform>%n mazo encontrado.</numerusform>
            <numerusform>%n mazos encontrados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeviceSeat</name>
    <message>
        <source>The host has paused the game.</source>
        <translation>El anfitrión ha pausado la partida.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>¡Te toca!</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>En esta partida miras.</translation>
    </message>
</context>
<context>
    <name>memorygame::Devices</name>
    <message>
        <source>This computer is not in a local network. Connect it to the Wi-Fi that the phones use.</source>
        <translation>Este ordenador no está en una red local. Conéctalo a la wifi que usan los móviles.</translation>
    </message>
    <message>
        <source>Port %1 is in use, or not allowed.</source>
        <translation>El puerto %1 está ocupado o no está permitido.</translation>
    </message>
    <message>
        <source>%1 is not one of this computer&apos;s addresses.</source>
        <translation>%1 no es una dirección de este ordenador.</translation>
    </message>
    <message>
        <source>There is no room at this address now. Scan the code on the big screen again.</source>
        <translation>Ahora no hay ninguna sala en esta dirección. Vuelve a escanear el código de la pantalla grande.</translation>
    </message>
</context>
<context>
    <name>memorygame::DialogOpener</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The change has been undone.</source>
        <translation>Se ha deshecho el cambio.</translation>
    </message>
</context>
<context>
    <name>memorygame::Door</name>
    <message>
        <source>The host has not let you in.</source>
        <translation>El anfitrión no te ha dejado entrar.</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute, or scan the QR code.</source>
        <translation>Han sido demasiados intentos. Espera un minuto o escanea el código QR.</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>Ese no es el código de la pantalla grande.</translation>
    </message>
    <message>
        <source>The door is closed. Ask the host to open it.</source>
        <translation>La puerta está cerrada. Pide al anfitrión que la abra.</translation>
    </message>
    <message>
        <source>Someone here has that name. Add a letter to yours.</source>
        <translation>Alguien de aquí ya se llama así. Añade una letra a tu nombre.</translation>
    </message>
    <message>
        <source>The room is full. It holds %1 players.</source>
        <translation>La sala está llena. Caben %1 jugadores.</translation>
    </message>
</context>
<context>
    <name>memorygame::Draft</name>
    <message numerus="yes">
        <source>removing %n card(s)</source>
        <translation>
            <numerusform>quitar %n carta</numerusform>
            <numerusform>quitar %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>swapping sides</source>
        <translation>invertir lados</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftImporter</name>
    <message>
        <source>it is longer than 30 seconds</source>
        <translation>dura más de 30 segundos</translation>
    </message>
    <message>
        <source>it cannot be played here. Listen says why</source>
        <translation>no se puede reproducir aquí. Escuchar explica por qué</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>pasting</source>
        <translation>pegar</translation>
    </message>
    <message>
        <source>There is no text, picture or file to paste.</source>
        <translation>No hay texto, imagen ni archivo que pegar.</translation>
    </message>
    <message>
        <source>It cannot be saved: %1.</source>
        <translation>No se puede guardar: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2.</source>
        <translation>No se puede usar “%1”: %2.</translation>
    </message>
    <message>
        <source>adding a picture</source>
        <translation>añadir una imagen</translation>
    </message>
    <message>
        <source>adding a sound</source>
        <translation>añadir un sonido</translation>
    </message>
    <message>
        <source>Picture added.</source>
        <translation>Imagen añadida.</translation>
    </message>
    <message>
        <source>Sound added.</source>
        <translation>Sonido añadido.</translation>
    </message>
    <message>
        <source>“%1” was kept, with a warning: %2.</source>
        <translation>Se conservó “%1”, con un aviso: %2.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>Un mazo puede tener como máximo 20000 cartas.</translation>
    </message>
    <message>
        <source>%1 is in the deck already.</source>
        <translation>%1 ya está en el mazo.</translation>
    </message>
    <message numerus="yes">
        <source>adding %n card(s)</source>
        <translation>
            <numerusform>añadir %n carta</numerusform>
            <numerusform>añadir %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added.</source>
        <translation>
            <numerusform>%n carta añadida.</numerusform>
            <numerusform>%n cartas añadidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n back(s) filled in.</source>
        <translation>
            <numerusform>%n dorso completado.</numerusform>
            <numerusform>%n dorsos completados.</numerusform>
        </translation>
    </message>
    <message>
        <source>These files make several decks. Add one at a time.</source>
        <translation>Estos archivos forman varios mazos. Añádelos de uno en uno.</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftKeeper</name>
    <message>
        <source>What you type cannot be kept safe until you save (%1).</source>
        <translation>Lo que escribes no se puede poner a salvo hasta que guardes (%1).</translation>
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
        <translation>Nunca se reparte con la carta %1, que se ve o suena igual</translation>
    </message>
    <message>
        <source>Type a new card</source>
        <translation>Escribe una carta nueva</translation>
    </message>
    <message>
        <source>same as the front</source>
        <translation>igual que el frente</translation>
    </message>
    <message>
        <source>Cards that look or sound the same are never dealt together.</source>
        <translation>Las cartas que se ven o suenan igual nunca se reparten juntas.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Dorso</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Parecida</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>escribir</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftView</name>
    <message>
        <source>Front of card %1</source>
        <translation>Frente de la carta %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>Dorso de la carta %1</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Type, and press Tab or Enter for the next side. Escape cancels, and Delete on a front removes its card.</source>
        <translation>Escribe y pulsa Tab o Enter para pasar al siguiente lado. Escape cancela, y Suprimir en un frente quita su carta.</translation>
    </message>
</context>
<context>
    <name>memorygame::EntryModel</name>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Dorso</translation>
    </message>
    <message>
        <source>with a picture</source>
        <translation>con imagen</translation>
    </message>
    <message>
        <source>with a sound</source>
        <translation>con sonido</translation>
    </message>
</context>
<context>
    <name>memorygame::FileRowsModel</name>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Dorso</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>(cannot be shown) %1</source>
        <translation>(no se puede mostrar) %1</translation>
    </message>
    <message>
        <source>(sound)</source>
        <translation>(sonido)</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(imagen)</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitida</translation>
    </message>
</context>
<context>
    <name>memorygame::Footer</name>
    <message>
        <source>Bigger board</source>
        <translation>Tablero mayor</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>Powered by GIPHY</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
</context>
<context>
    <name>memorygame::GameKeeper</name>
    <message>
        <source>The saved game could not be read, so this is a new one. The file is kept as %1.</source>
        <translation>No se pudo leer la partida guardada, así que esta es nueva. El archivo se conserva como %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::GameView</name>
    <message>
        <source>Find the cards that match. Arrow keys move, Space turns a card, S repeats the last move, and F1 lists all keys.</source>
        <translation>Encuentra las cartas que coinciden. Muévete con las flechas. Espacio descubre una carta, S repite la última jugada y F1 muestra todas las teclas.</translation>
    </message>
    <message>
        <source>Getting the cards</source>
        <translation>Preparando las cartas</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>Powered by GIPHY</translation>
    </message>
    <message>
        <source>Play with emoji instead</source>
        <translation>Jugar con emojis</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The cards will wait for you.</source>
        <translation>Las cartas te esperan.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Look at them for as long as you like.</source>
        <translation>Míralas todo el tiempo que quieras.</translation>
    </message>
    <message numerus="yes">
        <source>You get %n second(s) to look at them.</source>
        <translation>
            <numerusform>Tienes %n segundo para mirarlas.</numerusform>
            <numerusform>Tienes %n segundos para mirarlas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>This is a new game. Undo brings back the last one.</source>
        <translation>Esta partida es nueva. Deshacer recupera la anterior.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Brings back your last game.</source>
        <translation>Recupera tu última partida.</translation>
    </message>
</context>
<context>
    <name>memorygame::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Turn two cards. If they match, they stay up; if not, they turn back. Find every pair in as few moves as you can.</source>
        <translation>Descubre dos cartas. Si coinciden, se quedan boca arriba; si no, vuelven boca abajo. Encuentra todas las parejas con el menor número de jugadas.</translation>
    </message>
    <message>
        <source>More, and the keys</source>
        <translation>Más ayuda y teclas</translation>
    </message>
    <message>
        <source>Memory Game %1 is free software under the MIT licence, built with Qt.</source>
        <translation>Juego de memoria %1 es software libre con licencia MIT, hecho con Qt.</translation>
    </message>
    <message>
        <source>The Down key reads on.</source>
        <translation>La flecha abajo sigue leyendo.</translation>
    </message>
    <message>
        <source>&lt;p&gt;Choose a game, above the board, has other cards, sizes, modes and players. To play with your own cards, drop pictures, a word list or a spreadsheet on the window.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Ways to play&lt;/b&gt;, in the Settings menu, suits the game to a screen reader, low vision, a shaky hand, switches or an eye tracker.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Practice&lt;/b&gt; is played face up, and brings back the words that you miss until you know them.&lt;/p&gt;&lt;p&gt;At the end, the &lt;b&gt;stars&lt;/b&gt; tell how little you forgot. &lt;b&gt;Par&lt;/b&gt; is the number of moves that a perfect memory needs on average. &lt;b&gt;Slips&lt;/b&gt; are the moves that your choices added, and &lt;b&gt;luck&lt;/b&gt; is the moves that the cards saved you.&lt;/p&gt;</source>
        <translation>&lt;p&gt;En Elegir juego, encima del tablero, hay otras cartas, tamaños, modos y jugadores. Para jugar con tus propias cartas, arrastra a la ventana imágenes, una lista de palabras o una hoja de cálculo.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Formas de jugar&lt;/b&gt;, en el menú Ajustes, adapta el juego a un lector de pantalla, a la baja visión, a manos que tiemblan, a pulsadores o al control con la mirada.&lt;/p&gt;&lt;p&gt;La &lt;b&gt;Práctica&lt;/b&gt; se juega boca arriba, y las palabras que fallas vuelven hasta que las sepas.&lt;/p&gt;&lt;p&gt;Al final, las &lt;b&gt;estrellas&lt;/b&gt; dicen lo poco que olvidaste. La &lt;b&gt;meta&lt;/b&gt; es el número de jugadas que necesita, en promedio, una memoria perfecta. Los &lt;b&gt;despistes&lt;/b&gt; son las jugadas de más por lo que elegiste, y la &lt;b&gt;suerte&lt;/b&gt; son las jugadas que te ahorraron las cartas.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
</context>
<context>
    <name>memorygame::ImportDialog</name>
    <message>
        <source>New deck</source>
        <translation>Nuevo mazo</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Guardar y jugar</translation>
    </message>
    <message>
        <source>Update deck</source>
        <translation>Actualizar mazo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The first is %1 and %2.</source>
        <translation>La primera es %1 con %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) of “%1” cannot be found where the deck came from. Keep them in the deck?</source>
        <translation>
            <numerusform>No se encuentra %n imagen de “%1” en el origen del mazo. ¿Conservarla en el mazo?</numerusform>
            <numerusform>No se encuentran %n imágenes de “%1” en el origen del mazo. ¿Conservarlas en el mazo?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Keep them</source>
        <translation>
            <numerusform>&amp;Conservarla</numerusform>
            <numerusform>&amp;Conservarlas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove them</source>
        <translation>
            <numerusform>&amp;Quitarla</numerusform>
            <numerusform>&amp;Quitarlas</numerusform>
        </translation>
    </message>
    <message>
        <source>Save &amp;as a new deck</source>
        <translation>&amp;Guardar como mazo nuevo</translation>
    </message>
    <message>
        <source>Under another name, it is a new deck.</source>
        <translation>Con otro nombre, es un mazo nuevo.</translation>
    </message>
    <message>
        <source>Update and play</source>
        <translation>Actualizar y jugar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>File %1 of %2</source>
        <translation>Archivo %1 de %2</translation>
    </message>
    <message>
        <source>S&amp;kip this file</source>
        <translation>O&amp;mitir este archivo</translation>
    </message>
    <message>
        <source>Use this encoding</source>
        <translation>Usar esta codificación</translation>
    </message>
    <message>
        <source>Save and go on</source>
        <translation>Guardar y seguir</translation>
    </message>
</context>
<context>
    <name>memorygame::InvitationView</name>
    <message>
        <source>Or type this into a browser:</source>
        <translation>O escribe esto en un navegador:</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Escanea para entrar</translation>
    </message>
    <message>
        <source>The door is closed</source>
        <translation>La puerta está cerrada</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Código: %1</translation>
    </message>
</context>
<context>
    <name>memorygame::LockButton</name>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Hold it for three seconds to leave.</source>
        <translation>Mantenlo pulsado tres segundos para salir.</translation>
    </message>
</context>
<context>
    <name>memorygame::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Ajustes</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>memorygame::Microphone</name>
    <message>
        <source>No microphone was found.</source>
        <translation>No se encontró ningún micrófono.</translation>
    </message>
    <message>
        <source>The microphone cannot be opened. Allow the game to use it in the computer&apos;s privacy settings, or close any other program that uses it.</source>
        <translation>No se puede abrir el micrófono. Permite que el juego lo use en los ajustes de privacidad del equipo, o cierra otros programas que lo usen.</translation>
    </message>
</context>
<context>
    <name>memorygame::MovingDialog</name>
    <message>
        <source>Move to another computer</source>
        <translation>Mudarse a otra computadora</translation>
    </message>
    <message>
        <source>Memory Game backup (*.memorybackup)</source>
        <translation>Copia del Juego de memoria (*.memorybackup)</translation>
    </message>
    <message>
        <source>Its people, decks, scores, practice and settings join those that are here, and nothing is lost.</source>
        <translation>Sus personas, mazos, puntuaciones, práctica y ajustes se suman a los de aquí, y no se pierde nada.</translation>
    </message>
    <message>
        <source>On the old computer, save everything in one file. It has everyone&apos;s photos and scores, so keep it to yourself.</source>
        <translation>En la computadora vieja, guarda todo en un archivo. Tiene las fotos y puntuaciones de todos, así que no lo compartas.</translation>
    </message>
    <message>
        <source>&amp;Save everything…</source>
        <translation>&amp;Guardar todo…</translation>
    </message>
    <message>
        <source>Save everything</source>
        <translation>Guardar todo</translation>
    </message>
    <message>
        <source>On the new computer, open that file.</source>
        <translation>En la computadora nueva, abre ese archivo.</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Abrir un archivo…</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Add what “%1” holds?</source>
        <translation>¿Añadir lo que contiene «%1»?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Decks added</source>
        <translation>Mazos añadidos</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The file has been added. New here: %1.</source>
        <translation>Se añadió el archivo. Nuevo aquí: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n persona</numerusform>
            <numerusform>%n personas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n mazo</numerusform>
            <numerusform>%n mazos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
</context>
<context>
    <name>memorygame::Narrator</name>
    <message>
        <source>Unlocked.</source>
        <translation>Desbloqueado.</translation>
    </message>
    <message>
        <source>Cards down. Go!</source>
        <translation>Cartas boca abajo. ¡A jugar!</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Seguimos.</translation>
    </message>
    <message>
        <source>Getting the cards.</source>
        <translation>Preparando las cartas.</translation>
    </message>
    <message>
        <source>Back to your unfinished game.</source>
        <translation>Vuelves a tu partida sin terminar.</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Nueva partida.</translation>
    </message>
    <message>
        <source>%1 is playing.</source>
        <translation>Juega %1.</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translation>Todas las cartas están boca arriba.</translation>
    </message>
    <message>
        <source>Space starts the preview.</source>
        <translation>Pulsa Espacio para empezar el vistazo.</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>Ronda %1.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 lleva %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s).</source>
        <translation>
            <numerusform>%n punto.</numerusform>
            <numerusform>%n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>Las cartas están tapadas.</translation>
    </message>
    <message>
        <source>Wait until the preview ends.</source>
        <translation>Espera a que termine el vistazo.</translation>
    </message>
    <message>
        <source>Every card is matched.</source>
        <translation>Todas las cartas están emparejadas.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>Le toca a la máquina.</translation>
    </message>
    <message>
        <source>Wait, the cards are being compared.</source>
        <translation>Espera, se están comparando las cartas.</translation>
    </message>
    <message>
        <source>Already matched.</source>
        <translation>Ya está emparejada.</translation>
    </message>
    <message>
        <source>Already picked.</source>
        <translation>Ya está elegida.</translation>
    </message>
    <message>
        <source>Already face up.</source>
        <translation>Ya está boca arriba.</translation>
    </message>
    <message>
        <source>Turn two cards to find a pair. A pair stays up, and other cards turn back.</source>
        <translation>Descubre dos cartas para encontrar una pareja. Las parejas se quedan boca arriba, y las demás cartas vuelven boca abajo.</translation>
    </message>
    <message>
        <source>Type B2 to go to that card.</source>
        <translation>Escribe B2 para ir a esa carta.</translation>
    </message>
    <message>
        <source>For brief speech, press F2 and choose Screen reader.</source>
        <translation>Para oír mensajes breves, pulsa F2 y elige Lector de pantalla.</translation>
    </message>
    <message>
        <source>F1 lists the keys.</source>
        <translation>F1 muestra las teclas.</translation>
    </message>
    <message numerus="yes">
        <source>All cards are up for %n second(s).</source>
        <translation>
            <numerusform>Todas las cartas están boca arriba durante %n segundo.</numerusform>
            <numerusform>Todas las cartas están boca arriba durante %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Aún no hay jugadas.</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>Última jugada: %1</translation>
    </message>
    <message>
        <source>Each pair has one card on the left and one on the right.</source>
        <translation>Cada pareja tiene una carta a la izquierda y otra a la derecha.</translation>
    </message>
    <message>
        <source>Each pair has one card in the upper half and one in the lower.</source>
        <translation>Cada pareja tiene una carta en la mitad de arriba y otra en la de abajo.</translation>
    </message>
    <message>
        <source>Press Control N for a new game.</source>
        <translation>Pulsa Control N para una nueva partida.</translation>
    </message>
    <message>
        <source>Press Tab for Keep going.</source>
        <translation>Pulsa Tab para ir a Seguir.</translation>
    </message>
    <message>
        <source>Press Tab for Play again.</source>
        <translation>Pulsa Tab para ir a Otra vez.</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>Elegida: %1</translation>
    </message>
    <message>
        <source>Face up: %1</source>
        <translation>Boca arriba: %1</translation>
    </message>
    <message>
        <source>Match: %1</source>
        <translation>Acierto: %1</translation>
    </message>
    <message>
        <source>%1 of %2 found.</source>
        <translation>Encontradas: %1 de %2.</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>Pulsa Espacio para seguir.</translation>
    </message>
    <message>
        <source>Undo, or Control Z, brings back your last game.</source>
        <translation>Deshacer, o Control Z, recupera tu última partida.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) done.</source>
        <translation>
            <numerusform>Llevas %1 de %n palabra.</numerusform>
            <numerusform>Llevas %1 de %n palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Jugadas: %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>Ya están todas.</translation>
    </message>
    <message>
        <source>This is the preview.</source>
        <translation>Esta es la vista previa.</translation>
    </message>
    <message>
        <source>All cards are up. Walk them with the arrow keys.</source>
        <translation>Todas las cartas están boca arriba. Recórrelas con las flechas.</translation>
    </message>
    <message>
        <source>Press R when you are ready.</source>
        <translation>Pulsa R cuando quieras empezar.</translation>
    </message>
    <message>
        <source>The button Ready comes after the cards.</source>
        <translation>El botón Listo está después de las cartas.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>Prueba %1.</translation>
    </message>
    <message>
        <source>Locked.</source>
        <translation>Bloqueado.</translation>
    </message>
</context>
<context>
    <name>memorygame::NewDeckDialog</name>
    <message>
        <source>Make a deck</source>
        <translation>Crear un mazo</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>Escribirlo</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Elige imágenes</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Una carpeta</translation>
    </message>
    <message>
        <source>A list or deck file</source>
        <translation>Archivo de lista o mazo</translation>
    </message>
    <message>
        <source>Choose a word list, a spreadsheet or a deck</source>
        <translation>Elige una lista de palabras, una hoja de cálculo o un mazo</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>Filas pegadas</translation>
    </message>
    <message>
        <source>You can also drop files on the game&apos;s window.</source>
        <translation>También puedes arrastrar archivos a la ventana del juego.</translation>
    </message>
</context>
<context>
    <name>memorygame::OwnerBox</name>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
</context>
<context>
    <name>memorygame::PartBoxes</name>
    <message>
        <source>Tick the parts to play, share or print. With none ticked, it is the whole deck.</source>
        <translation>Marca las partes para jugar, compartir o imprimir. Sin marcas, es el mazo entero.</translation>
    </message>
    <message>
        <source>A part of the deck.</source>
        <translation>Una parte del mazo.</translation>
    </message>
</context>
<context>
    <name>memorygame::PathView</name>
    <message>
        <source>Your journey begins</source>
        <translation>Tu aventura empieza</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) on your journey</source>
        <translation>
            <numerusform>%n paso en tu aventura</numerusform>
            <numerusform>%n pasos en tu aventura</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PdfDialog</name>
    <message>
        <source>Pages made</source>
        <translation>Páginas creadas</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Open it to print</source>
        <translation>&amp;Abrir para imprimir</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::PersonDialog</name>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Añadir persona</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Each person has their own scores, settings and unfinished game. A deck is for everyone, or for one person.</source>
        <translation>Cada persona tiene sus propios resultados, ajustes y partida sin terminar. Un mazo es para todos o para una persona.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
</context>
<context>
    <name>memorygame::PhotoNamer</name>
    <message>
        <source>The photo</source>
        <translation>La foto</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>¿Quién es?</translation>
    </message>
    <message>
        <source>Photo %1 of %2. Enter goes on, with a name or without.</source>
        <translation>Foto %1 de %2. Intro continúa, con nombre o sin él.</translation>
    </message>
    <message>
        <source>Photo %1 of %2: %3</source>
        <translation>Foto %1 de %2: %3</translation>
    </message>
</context>
<context>
    <name>memorygame::PictureFinder</name>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>Buscar una imagen</translation>
    </message>
    <message>
        <source>A &amp;word, in any language:</source>
        <translation>&amp;Una palabra, en cualquier idioma:</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usarla</translation>
    </message>
    <message>
        <source>No built-in picture has that name.</source>
        <translation>Ninguna imagen incluida se llama así.</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) found.</source>
        <translation>
            <numerusform>%n imagen encontrada.</numerusform>
            <numerusform>%n imágenes encontradas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Play &amp;alone</source>
        <translation>Jugar a &amp;solas</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nombre del jugador %1</translation>
    </message>
    <message>
        <source>Player &amp;%1:</source>
        <translation>Jugador &amp;%1:</translation>
    </message>
</context>
<context>
    <name>memorygame::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>An &amp;answer sheet</source>
        <translation>Una hoja de &amp;respuestas</translation>
    </message>
    <message>
        <source>Small, 43 mm</source>
        <translation>Pequeñas, 43 mm</translation>
    </message>
    <message>
        <source>Medium, 62 mm</source>
        <translation>Medianas, 62 mm</translation>
    </message>
    <message>
        <source>Large, 87 mm</source>
        <translation>Grandes, 87 mm</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta (EE. UU.)</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>&amp;Cartas:</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papel:</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards on %n page(s).</source>
        <translation>
            <numerusform>%1 cartas en %n página.</numerusform>
            <numerusform>%1 cartas en %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the cards</source>
        <translation>Guardar las cartas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Pairs with patterned backs</source>
        <translation>Parejas con dorso estampado</translation>
    </message>
    <message>
        <source>Two-sided flashcards</source>
        <translation>Tarjetas de dos caras</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Tipo:</translation>
    </message>
    <message>
        <source>Print on both sides, turning over the long edge.</source>
        <translation>Imprime por las dos caras, girando por el borde largo.</translation>
    </message>
    <message>
        <source>Pair each picture with its &amp;name</source>
        <translation>Emparejar cada imagen con su &amp;nombre</translation>
    </message>
</context>
<context>
    <name>memorygame::Profile</name>
    <message>
        <source>The game cannot save (%1). You can play on.</source>
        <translation>El juego no puede guardar (%1). Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>The settings cannot be saved (%1). They last until you quit.</source>
        <translation>No se pueden guardar los ajustes (%1). Durarán hasta que salgas.</translation>
    </message>
</context>
<context>
    <name>memorygame::ProgressChart</name>
    <message>
        <source>The table below has the same figures.</source>
        <translation>La tabla de abajo tiene las mismas cifras.</translation>
    </message>
    <message>
        <source>%1, game by game. Lower is better.</source>
        <translation>%1, partida a partida. Cuantos menos, mejor.</translation>
    </message>
    <message>
        <source>%1, in means of %2 games. Lower is better.</source>
        <translation>%1, en promedios de %2 partidas. Cuantos menos, mejor.</translation>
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
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>Vista previa del frente</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>Vista previa del dorso</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of cards read</source>
        <translation>
            <numerusform>%n pareja de cartas leída</numerusform>
            <numerusform>%n parejas de cartas leídas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n parte</numerusform>
            <numerusform>%n partes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on what was skipped or guessed</source>
        <translation>
            <numerusform>%n nota sobre lo que se omitió o se supuso</numerusform>
            <numerusform>%n notas sobre lo que se omitió o se supuso</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its word looks right.</source>
        <translation>Este archivo no es Unicode. Elige la codificación en la que su palabra se vea bien.</translation>
    </message>
</context>
<context>
    <name>memorygame::RecordDialog</name>
    <message>
        <source>Record a sound</source>
        <translation>Grabar un sonido</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>&amp;Escuchar</translation>
    </message>
    <message>
        <source>Press Record, speak, and press it again to stop.</source>
        <translation>Pulsa Grabar, habla y púlsalo otra vez para parar.</translation>
    </message>
    <message>
        <source>Press Record, say “%1”, and press it again to stop.</source>
        <translation>Pulsa Grabar, di “%1” y púlsalo otra vez para parar.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Nothing was heard. Check the microphone, and speak closer to it.</source>
        <translation>No se oyó nada. Revisa el micrófono y habla más cerca.</translation>
    </message>
    <message>
        <source>Up to 30 seconds. The silence around it is cut off.</source>
        <translation>Hasta 30 segundos. Se recorta el silencio del principio y del final.</translation>
    </message>
    <message>
        <source>Recorded: %1 s. Keep it, or record it again.</source>
        <translation>Grabado: %1 s. Consérvalo o grábalo otra vez.</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>Dejar de &amp;grabar</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Grabar</translation>
    </message>
    <message>
        <source>Recording: %1 s</source>
        <translation>Grabando: %1 s</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>Aún no hay nada grabado.</translation>
    </message>
    <message>
        <source>&amp;Next word</source>
        <translation>&amp;Palabra siguiente</translation>
    </message>
    <message>
        <source>Keeps the recording, if there is one.</source>
        <translation>Guarda la grabación, si la hay.</translation>
    </message>
</context>
<context>
    <name>memorygame::RemovalDialog</name>
    <message>
        <source>Remove a person</source>
        <translation>Quitar a una persona</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>&amp;Person:</source>
        <translation>&amp;Persona:</translation>
    </message>
    <message>
        <source>Their scores, album and own decks go with them. You can restore them for 30 days.</source>
        <translation>Se van también sus puntuaciones, su álbum y sus mazos. Puedes restaurarlos durante 30 días.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The only person cannot be removed.</source>
        <translation>No se puede quitar a la única persona.</translation>
    </message>
    <message>
        <source>Choose whom to remove.</source>
        <translation>Elige a quién quitar.</translation>
    </message>
</context>
<context>
    <name>memorygame::RestoreDialog</name>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>What can be restored</source>
        <translation>Lo que se puede restaurar</translation>
    </message>
    <message numerus="yes">
        <source>Deleted decks, decks as they were before a change, cleared scores and removed people are kept for %n day(s).</source>
        <translation>
            <numerusform>Los mazos eliminados, las versiones anteriores de los mazos, los resultados borrados y las personas quitadas se conservan %n día.</numerusform>
            <numerusform>Los mazos eliminados, las versiones anteriores de los mazos, los resultados borrados y las personas quitadas se conservan %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;Delete for good…</source>
        <translation>&amp;Eliminar para siempre…</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <translation>No hay nada que restaurar.</translation>
    </message>
    <message>
        <source>Delete “%1” (%2) for good? This cannot be undone.</source>
        <translation>¿Eliminar “%1” (%2) para siempre? No se puede deshacer.</translation>
    </message>
    <message>
        <source>&amp;Delete for good</source>
        <translation>&amp;Eliminar para siempre</translation>
    </message>
</context>
<context>
    <name>memorygame::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>The pictures have gone, so the cards show their names</source>
        <translation>Las imágenes ya no están, así que las cartas muestran sus nombres</translation>
    </message>
    <message>
        <source>The cards at this move. Arrow keys move over them.</source>
        <translation>Las cartas en esta jugada. Recórrelas con las flechas.</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>Jugada &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>Jugada &amp;siguiente</translation>
    </message>
    <message>
        <source>Next &amp;slip</source>
        <translation>Siguiente &amp;despiste</translation>
    </message>
    <message>
        <source>This is the first move.</source>
        <translation>Esta es la primera jugada.</translation>
    </message>
    <message>
        <source>This is the last move.</source>
        <translation>Esta es la última jugada.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
    <message>
        <source>There are no more slips.</source>
        <translation>No hay más despistes.</translation>
    </message>
</context>
<context>
    <name>memorygame::Room</name>
    <message>
        <source>A room cannot be opened from within the lock.</source>
        <translation>No se puede abrir una sala durante el bloqueo.</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Todavía no ha entrado nadie.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures cannot be passed on to other devices. Choose other cards.</source>
        <translation>Las imágenes de GIPHY no se pueden pasar a otros dispositivos. Elige otras cartas.</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomDialog</name>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints, from the next game on.</source>
        <translation>Un segundo intento en cada turno, y pistas, desde la próxima partida.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>Se ha quitado a %1.</translation>
    </message>
    <message>
        <source>The door is open.</source>
        <translation>La puerta está abierta.</translation>
    </message>
    <message>
        <source>Nobody new can join now.</source>
        <translation>Ahora no puede entrar nadie nuevo.</translation>
    </message>
    <message>
        <source>Try another &amp;network</source>
        <translation>Probar otra re&amp;d</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Empezar</translation>
    </message>
    <message>
        <source>&amp;Close the room</source>
        <translation>&amp;Cerrar la sala</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>A&amp;trás</translation>
    </message>
    <message>
        <source>The room stays open.</source>
        <translation>La sala sigue abierta.</translation>
    </message>
    <message>
        <source>Everyone has finished.</source>
        <translation>Todos han terminado.</translation>
    </message>
    <message>
        <source>Nobody has joined yet. Phones and tablets must be on the same network as this computer.</source>
        <translation>Todavía no ha entrado nadie. Los móviles y las tabletas deben estar en la misma red que este ordenador.</translation>
    </message>
    <message>
        <source>&amp;End, and see the words</source>
        <translation>Ter&amp;minar y ver las palabras</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>Ter&amp;minar la partida</translation>
    </message>
    <message>
        <source>&amp;Help for %1</source>
        <translation>&amp;Ayuda para %1</translation>
    </message>
    <message>
        <source>&amp;Remove %1</source>
        <translation>&amp;Quitar a %1</translation>
    </message>
    <message>
        <source>Close the &amp;door</source>
        <translation>Cerrar la &amp;puerta</translation>
    </message>
    <message>
        <source>Open the &amp;door</source>
        <translation>Abrir la &amp;puerta</translation>
    </message>
    <message>
        <source>If nobody gets in, a firewall on this computer may be blocking Memory Game, or the Wi-Fi may be a guest network that keeps devices apart. A phone&apos;s hotspot often works.</source>
        <translation>Si nadie consigue entrar, puede que un cortafuegos de este ordenador bloquee el juego, o que la wifi sea una red de invitados que separa los dispositivos. El punto de acceso de un móvil suele funcionar.</translation>
    </message>
    <message>
        <source>Copy the &amp;link</source>
        <translation>Copiar el en&amp;lace</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it in this network can join.</source>
        <translation>El enlace está copiado. Quien lo abra en esta red puede entrar.</translation>
    </message>
    <message>
        <source>Closing the room ends the game for everyone.</source>
        <translation>Cerrar la sala termina la partida para todos.</translation>
    </message>
    <message>
        <source>The game has begun.</source>
        <translation>La partida ha empezado.</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomHost</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ha entrado.</translation>
    </message>
    <message>
        <source>%1 has joined. %2 shows the room.</source>
        <translation>%1 ha entrado. %2 muestra la sala.</translation>
    </message>
    <message>
        <source>%1 is at the door.</source>
        <translation>%1 está en la puerta.</translation>
    </message>
    <message>
        <source>%1 is at the door. %2 shows the room.</source>
        <translation>%1 está en la puerta. %2 muestra la sala.</translation>
    </message>
    <message>
        <source>The room has closed.</source>
        <translation>La sala se ha cerrado.</translation>
    </message>
    <message>
        <source>A room is open</source>
        <translation>Hay una sala abierta</translation>
    </message>
    <message>
        <source>Nobody is at the door now.</source>
        <translation>Ya no hay nadie en la puerta.</translation>
    </message>
    <message>
        <source>The hardest words are the next game.</source>
        <translation>Las palabras más difíciles son la próxima partida.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>La partida ha terminado.</translation>
    </message>
</context>
<context>
    <name>memorygame::RowsDialog</name>
    <message>
        <source>Add cards</source>
        <translation>Añadir cartas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>memorygame::Scanner</name>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>En reposo. Usa el pulsador para seguir.</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Botones</translation>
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
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>Despistes</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Otro intento</translation>
    </message>
    <message>
        <source>Chosen deal</source>
        <translation>Reparto elegido</translation>
    </message>
    <message>
        <source>Slips per pair</source>
        <translation>Despistes por pareja</translation>
    </message>
    <message>
        <source>Slips per group</source>
        <translation>Despistes por grupo</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Con pistas</translation>
    </message>
</context>
<context>
    <name>memorygame::ScoresDialog</name>
    <message>
        <source>Scores</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Juego:</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Leyendo el historial…</translation>
    </message>
    <message>
        <source>&amp;Review game</source>
        <translation>&amp;Revisar partida</translation>
    </message>
    <message>
        <source>C&amp;lear all…</source>
        <translation>&amp;Borrar todo…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>Res&amp;taurar…</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejores</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Últimas</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>The scores could not be cleared: %1.</source>
        <translation>No se pudieron borrar los resultados: %1.</translation>
    </message>
    <message>
        <source>Progress is kept for games played alone.</source>
        <translation>El progreso se guarda para las partidas a solas.</translation>
    </message>
    <message>
        <source>No finished games of this kind yet.</source>
        <translation>Aún no hay partidas terminadas de este tipo.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s).</source>
        <translation>
            <numerusform>%n partida terminada.</numerusform>
            <numerusform>%n partidas terminadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game in this list to review.</source>
        <translation>En esta lista no hay ninguna partida que revisar.</translation>
    </message>
    <message>
        <source>Only solo games can be reviewed.</source>
        <translation>Solo se pueden revisar las partidas a solas.</translation>
    </message>
    <message>
        <source>Clear the scores of every mode? You can restore them for 30 days.</source>
        <translation>¿Borrar los resultados de todos los modos? Podrás restaurarlos durante 30 días.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
</context>
<context>
    <name>memorygame::Session</name>
    <message>
        <source>This game&apos;s pictures have gone, so its cards show their names.</source>
        <translation>Las imágenes de esta partida ya no están, así que las cartas muestran sus nombres.</translation>
    </message>
</context>
<context>
    <name>memorygame::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
</context>
<context>
    <name>memorygame::ShareDialog</name>
    <message>
        <source>Share “%1”</source>
        <translation>Compartir «%1»</translation>
    </message>
    <message>
        <source>S&amp;maller pictures, for a smaller file</source>
        <translation>&amp;Imágenes más pequeñas, para un archivo menor</translation>
    </message>
    <message>
        <source>Cards done</source>
        <translation>Cartas listas</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translation>&amp;Probarlo</translation>
    </message>
    <message>
        <source>It &amp;opens as:</source>
        <translation>Se &amp;abre como:</translation>
    </message>
    <message>
        <source>Whoever has Memory Game can open it with a double click, and change it.</source>
        <translation>Quien tenga el juego puede abrirlo con un doble clic y modificarlo.</translation>
    </message>
    <message>
        <source>For any browser</source>
        <translation>Para cualquier navegador</translation>
    </message>
    <message>
        <source>For Memory Game</source>
        <translation>Para este juego</translation>
    </message>
    <message>
        <source>Smaller &amp;pictures</source>
        <translation>&amp;Imágenes más pequeñas</translation>
    </message>
    <message>
        <source>Tick fewer parts, and save again.</source>
        <translation>Marca menos partes y vuelve a guardar.</translation>
    </message>
    <message>
        <source>&amp;Fewer parts</source>
        <translation>&amp;Menos partes</translation>
    </message>
    <message>
        <source>&amp;Save it anyway</source>
        <translation>&amp;Guardar de todos modos</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>Memory Game deck (*.memorydeck)</source>
        <translation>Mazo del Juego de memoria (*.memorydeck)</translation>
    </message>
    <message>
        <source>Share the deck</source>
        <translation>Compartir el mazo</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) in all were left out.</source>
        <translation>
            <numerusform>En total se omitió %n sonido.</numerusform>
            <numerusform>En total se omitieron %n sonidos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::SidePanel</name>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Imagen…</translation>
    </message>
    <message>
        <source>&amp;Crop…</source>
        <translation>Recor&amp;tar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>S&amp;ound…</source>
        <translation>&amp;Sonido…</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <translation>&amp;Grabar…</translation>
    </message>
    <message>
        <source>Lis&amp;ten</source>
        <translation>&amp;Escuchar</translation>
    </message>
    <message>
        <source>Show the te&amp;xt too</source>
        <translation>&amp;Mostrar también el texto</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>Vista previa del frente</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>Vista previa del dorso</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>Remove the sound</source>
        <translation>Quitar el sonido</translation>
    </message>
    <message>
        <source>Sa&amp;id as:</source>
        <translation>Se &amp;lee como:</translation>
    </message>
    <message>
        <source>removing a picture</source>
        <translation>quitar una imagen</translation>
    </message>
    <message>
        <source>removing a sound</source>
        <translation>quitar un sonido</translation>
    </message>
    <message>
        <source>showing the text</source>
        <translation>mostrar el texto</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>escribir</translation>
    </message>
    <message>
        <source>Front of card %1</source>
        <translation>Frente de la carta %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>Dorso de la carta %1</translation>
    </message>
    <message>
        <source>Loo&amp;k up…</source>
        <translation>B&amp;uscar…</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>Buscar una imagen</translation>
    </message>
    <message>
        <source>A unit or a lesson, for the selected cards.</source>
        <translation>Una unidad o lección, para las cartas seleccionadas.</translation>
    </message>
    <message>
        <source>Part of t&amp;he deck:</source>
        <translation>Parte del ma&amp;zo:</translation>
    </message>
</context>
<context>
    <name>memorygame::SoundButton</name>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
</context>
<context>
    <name>memorygame::Soundtrack</name>
    <message>
        <source>A card&apos;s sound is longer than 30 seconds, and stops there.</source>
        <translation>El sonido de una carta dura más de 30 segundos y se corta ahí.</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>Ya están todas.</translation>
    </message>
    <message>
        <source>A card that cannot be heard shows its name.</source>
        <translation>Si una carta no se puede oír, muestra su nombre.</translation>
    </message>
</context>
<context>
    <name>memorygame::Speakers</name>
    <message>
        <source>No loudspeaker or headphones were found.</source>
        <translation>No se encontraron altavoces ni auriculares.</translation>
    </message>
    <message>
        <source>The sound device does not answer.</source>
        <translation>El dispositivo de sonido no responde.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice does not answer.</source>
        <translation>La voz del sistema no responde.</translation>
    </message>
    <message>
        <source>There is no voice for %1 on this computer, so its words are not said.</source>
        <translation>Este equipo no tiene voz para el idioma %1, así que sus palabras no se dicen.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. On Debian, install qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>Este equipo no tiene ninguna voz para decir las cartas. En Debian, instala qt6-speech-speechd-plugin y speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. Add one under Speech in the computer&apos;s settings.</source>
        <translation>Este equipo no tiene ninguna voz para decir las cartas. Añade una en Voz, en los ajustes del equipo.</translation>
    </message>
</context>
<context>
    <name>memorygame::StatusRow</name>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Look at the cards</source>
        <translation>Mira las cartas</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Jugadas: %1</translation>
    </message>
    <message>
        <source>Done: %1 / %2</source>
        <translation>Hechas: %1 / %2</translation>
    </message>
    <message>
        <source>Matched: %1 / %2</source>
        <translation>Aciertos: %1 / %2</translation>
    </message>
    <message>
        <source>Look at the cards: %1 s</source>
        <translation>Mira las cartas: %1 s</translation>
    </message>
</context>
<context>
    <name>memorygame::SwitchButton</name>
    <message>
        <source>Press this, and then the switch.</source>
        <translation>Pulsa aquí y luego usa el pulsador.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Clic izquierdo</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic central</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>Botón %1 del ratón</translation>
    </message>
    <message>
        <source>Press the switch now</source>
        <translation>Usa ahora el pulsador</translation>
    </message>
    <message>
        <source>Press the switch now. Escape cancels.</source>
        <translation>Usa ahora el pulsador. Escape cancela.</translation>
    </message>
</context>
<context>
    <name>memorygame::TileMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>memorygame::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
</context>
<context>
    <name>memorygame::TrialDialog</name>
    <message>
        <source>Keep this change?</source>
        <translation>¿Mantener este cambio?</translation>
    </message>
    <message numerus="yes">
        <source>Choose Keep in the new way. Otherwise the change is undone in %n second(s).</source>
        <translation>
            <numerusform>Confírmalo de la nueva forma. Si no, el cambio se deshace en %n segundo.</numerusform>
            <numerusform>Confírmalo de la nueva forma. Si no, el cambio se deshace en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
</context>
<context>
    <name>memorygame::User</name>
    <message>
        <source>%1 cannot be added (%2). You can play on.</source>
        <translation>No se puede añadir a %1 (%2). Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>The game cannot remember who is playing (%1).</source>
        <translation>El juego no puede recordar quién está jugando (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::WaysDialog</name>
    <message>
        <source>Ways to play</source>
        <translation>Formas de jugar</translation>
    </message>
    <message>
        <source>Ways to play for %1</source>
        <translation>Formas de jugar para %1</translation>
    </message>
    <message>
        <source>Tick each way that helps.</source>
        <translation>Marca cada forma que te ayude.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsDialog</name>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>Leyendo las palabras…</translation>
    </message>
    <message>
        <source>Words, the hardest first</source>
        <translation>Palabras, primero las más difíciles</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>&amp;Practicar</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>Jugar las más &amp;difíciles</translation>
    </message>
    <message>
        <source>As an ordinary game, face down.</source>
        <translation>Como una partida normal, boca abajo.</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>%1, practised by %2</source>
        <translation>%1, práctica de %2</translation>
    </message>
    <message>
        <source>Save the words</source>
        <translation>Guardar las palabras</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>&amp;Name on the sheet:</source>
        <translation>&amp;Nombre en la hoja:</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>The c&amp;lass…</source>
        <translation>La c&amp;lase…</translation>
    </message>
    <message>
        <source>Paste the results that pupils have sent you.</source>
        <translation>Pega los resultados que te han enviado los alumnos.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsModel</name>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n fallo</numerusform>
            <numerusform>%n fallos</numerusform>
        </translation>
    </message>
    <message>
        <source>Mixed up with %1</source>
        <translation>Confundida con %1</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Dorso</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>Confundida con</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendiendo</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Aprendida</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1 (%n vez)</numerusform>
            <numerusform>%1 (%n veces)</numerusform>
        </translation>
    </message>
</context>
</TS>
