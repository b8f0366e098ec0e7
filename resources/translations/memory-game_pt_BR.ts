<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Space or Enter</source>
        <translation>Espaço ou Enter</translation>
    </message>
    <message>
        <source>turn the card, or hear an open one again</source>
        <translation>virar a carta ou ouvir de novo uma carta aberta</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>move by row and column</source>
        <translation>andar pelas linhas e colunas</translation>
    </message>
    <message>
        <source>A letter and a number</source>
        <translation>Uma letra e um número</translation>
    </message>
    <message>
        <source>go to that column and row, such as B3</source>
        <translation>ir para essa coluna e linha, como B3</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>go to the next or previous unmatched card, then the buttons</source>
        <translation>ir para a carta restante seguinte ou anterior e depois para os botões</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home, End</translation>
    </message>
    <message>
        <source>go to the ends of the row</source>
        <translation>ir para o começo ou o fim da linha</translation>
    </message>
    <message>
        <source>go to the first or last card</source>
        <translation>ir para a primeira ou a última carta</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>leave full screen; hold it for three seconds to leave the lock</source>
        <translation>sair da tela cheia; segure por três segundos para desbloquear</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>pause or resume</source>
        <translation>pausar ou continuar</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Read&amp;y</source>
        <translation>Pr&amp;onto</translation>
    </message>
    <message>
        <source>end an untimed preview</source>
        <translation>encerrar uma prévia sem limite de tempo</translation>
    </message>
    <message>
        <source>&amp;Choose a game</source>
        <translation>&amp;Escolher jogo</translation>
    </message>
    <message>
        <source>choose a game</source>
        <translation>escolher um jogo</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>novo jogo</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>decks</source>
        <translation>baralhos</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>Colar lista de palavras</translation>
    </message>
    <message>
        <source>make a deck from rows copied in a spreadsheet</source>
        <translation>criar um baralho com linhas copiadas de uma planilha</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>players</source>
        <translation>jogadores</translation>
    </message>
    <message>
        <source>C&amp;opy deal number %1</source>
        <translation>Cop&amp;iar número do sorteio: %1</translation>
    </message>
    <message>
        <source>Deal number %1 has been copied.</source>
        <translation>O número do sorteio, %1, foi copiado.</translation>
    </message>
    <message>
        <source>&amp;Replay this deal</source>
        <translation>&amp;Repetir este sorteio</translation>
    </message>
    <message>
        <source>replay this deal</source>
        <translation>repetir este sorteio</translation>
    </message>
    <message>
        <source>Play deal nu&amp;mber…</source>
        <translation>&amp;Jogar sorteio número…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>quit; an unfinished game is kept</source>
        <translation>sair; o jogo em andamento fica guardado</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>Resu&amp;ltados…</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>&amp;Words…</source>
        <translation>Pala&amp;vras…</translation>
    </message>
    <message>
        <source>list the words that you practise</source>
        <translation>listar as palavras que você treina</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>Res&amp;taurar…</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>Tema do &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;escuro</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>full screen</source>
        <translation>tela cheia</translation>
    </message>
    <message>
        <source>All &amp;settings…</source>
        <translation>Todas as &amp;configurações…</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>configurações</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Som</translation>
    </message>
    <message>
        <source>sound on or off</source>
        <translation>ligar ou desligar o som</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>Som desligado.</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>Som ligado.</translation>
    </message>
    <message>
        <source>&amp;Ways to play…</source>
        <translation>&amp;Formas de jogar…</translation>
    </message>
    <message>
        <source>ways to play</source>
        <translation>formas de jogar</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>this help</source>
        <translation>esta ajuda</translation>
    </message>
    <message>
        <source>&amp;Say the last move</source>
        <translation>Dizer a última &amp;jogada</translation>
    </message>
    <message>
        <source>have a screen reader repeat the last move and the counters</source>
        <translation>fazer o leitor de tela repetir a última jogada e os contadores</translation>
    </message>
    <message>
        <source>Say the others&apos; last &amp;turn</source>
        <translation>Dizer a última &amp;vez dos outros</translation>
    </message>
    <message>
        <source>repeat the other players&apos; last turn</source>
        <translation>repetir a última vez dos outros jogadores</translation>
    </message>
    <message>
        <source>Say the &amp;unmatched cards</source>
        <translation>Dizer as cartas &amp;restantes</translation>
    </message>
    <message>
        <source>list the cards that are left</source>
        <translation>listar as cartas que restam</translation>
    </message>
    <message>
        <source>Say the &amp;mode and deck</source>
        <translation>Dizer o &amp;modo e o baralho</translation>
    </message>
    <message>
        <source>name the mode and the deck</source>
        <translation>dizer o modo e o baralho</translation>
    </message>
    <message>
        <source>Say this ro&amp;w</source>
        <translation>Dizer esta &amp;linha</translation>
    </message>
    <message>
        <source>read this row</source>
        <translation>ler esta linha</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Desfa&amp;zer</translation>
    </message>
    <message>
        <source>take back a new game, or the update of a deck</source>
        <translation>desfazer um novo jogo ou a atualização de um baralho</translation>
    </message>
    <message>
        <source>Mo&amp;ve to another computer…</source>
        <translation>&amp;Mudar para outro computador…</translation>
    </message>
    <message>
        <source>&amp;Remove a person…</source>
        <translation>Remover &amp;uma pessoa…</translation>
    </message>
    <message>
        <source>Room &amp;for phones and tablets…</source>
        <translation>Sala para celulares e ta&amp;blets…</translation>
    </message>
    <message>
        <source>open a room for phones and tablets, or go back to it</source>
        <translation>abrir uma sala para celulares e tablets, ou voltar a ela</translation>
    </message>
</context>
<context>
    <name>AnkiReader</name>
    <message>
        <source>The deck cannot be unpacked: %1.</source>
        <translation>Não foi possível descompactar o baralho: %1.</translation>
    </message>
    <message>
        <source>The deck&apos;s database cannot be read: %1.</source>
        <translation>Não foi possível ler o banco de dados do baralho: %1.</translation>
    </message>
    <message>
        <source>it has no notes</source>
        <translation>ele não tem notas</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 notes.</source>
        <translation>O baralho tem mais de 20.000 notas.</translation>
    </message>
    <message>
        <source>The deck&apos;s notes hold more than 128 MB of text.</source>
        <translation>As notas do baralho têm mais de 128 MB de texto.</translation>
    </message>
    <message>
        <source>There is no note type “%1”. The deck has: %2.</source>
        <translation>Não existe o tipo de nota “%1”. O baralho tem: %2.</translation>
    </message>
</context>
<context>
    <name>BackupReader</name>
    <message>
        <source>This file was not saved by Move to another computer.</source>
        <translation>Este arquivo não foi salvo por “Mudar para outro computador”.</translation>
    </message>
    <message>
        <source>This file is from a newer version. Update the game here first.</source>
        <translation>Este arquivo é de uma versão mais nova. Atualize primeiro o jogo aqui.</translation>
    </message>
    <message>
        <source>This file is damaged.</source>
        <translation>Este arquivo está danificado.</translation>
    </message>
    <message>
        <source>This file holds more than 500 people.</source>
        <translation>Este arquivo tem mais de 500 pessoas.</translation>
    </message>
    <message>
        <source>The deck %1 was left out. %2</source>
        <translation>O baralho %1 ficou de fora. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed on both computers, so both versions are kept.</source>
        <translation>“%1” mudou nos dois computadores, por isso as duas versões ficam.</translation>
    </message>
    <message>
        <source>Not everything could be saved: %1. Opening the file again adds the rest.</source>
        <translation>Não foi possível salvar tudo: %1. Abra o arquivo de novo para adicionar o resto.</translation>
    </message>
    <message>
        <source>“%1” lacks a picture or a sound. %2</source>
        <translation>Falta uma imagem ou um som em “%1”. %2</translation>
    </message>
</context>
<context>
    <name>BuiltInDeck</name>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>1 to 18</source>
        <translation>1 a 18</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variado</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animais</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comidas</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natureza</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Viagem</translation>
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
        <translation>Contas</translation>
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
        <translation>Cachorro</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>🐱</extracomment>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>🐭</extracomment>
        <translation>Rato</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>🐰</extracomment>
        <translation>Coelho</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>🦊</extracomment>
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>🐻</extracomment>
        <translation>Urso</translation>
    </message>
    <message>
        <source>Panda</source>
        <extracomment>🐼</extracomment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Koala</source>
        <extracomment>🐨</extracomment>
        <translation>Coala</translation>
    </message>
    <message>
        <source>Tiger</source>
        <extracomment>🐅</extracomment>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Lion</source>
        <extracomment>🦁</extracomment>
        <translation>Leão</translation>
    </message>
    <message>
        <source>Cow</source>
        <extracomment>🐄</extracomment>
        <translation>Vaca</translation>
    </message>
    <message>
        <source>Pig</source>
        <extracomment>🐷</extracomment>
        <translation>Porco</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>🐸</extracomment>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>🐒</extracomment>
        <translation>Macaco</translation>
    </message>
    <message>
        <source>Rooster</source>
        <extracomment>🐓</extracomment>
        <translation>Galo</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>🐧</extracomment>
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Duck</source>
        <extracomment>🦆</extracomment>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>🦉</extracomment>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>🦇</extracomment>
        <translation>Morcego</translation>
    </message>
    <message>
        <source>Horse</source>
        <extracomment>🐎</extracomment>
        <translation>Cavalo</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>🐝</extracomment>
        <translation>Abelha</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <extracomment>🐛</extracomment>
        <translation>Lagarta</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>🦋</extracomment>
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>🐌</extracomment>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <extracomment>🐞</extracomment>
        <translation>Joaninha</translation>
    </message>
    <message>
        <source>Ant</source>
        <extracomment>🐜</extracomment>
        <translation>Formiga</translation>
    </message>
    <message>
        <source>Turtle</source>
        <extracomment>🐢</extracomment>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>🐍</extracomment>
        <translation>Cobra</translation>
    </message>
    <message>
        <source>Octopus</source>
        <extracomment>🐙</extracomment>
        <translation>Polvo</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>🦀</extracomment>
        <translation>Caranguejo</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>🐠</extracomment>
        <translation>Peixe</translation>
    </message>
    <message>
        <source>Whale</source>
        <extracomment>🐳</extracomment>
        <translation>Baleia</translation>
    </message>
    <message>
        <source>Shark</source>
        <extracomment>🦈</extracomment>
        <translation>Tubarão</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <extracomment>🐊</extracomment>
        <translation>Crocodilo</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>🦓</extracomment>
        <translation>Zebra</translation>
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
        <translation>Camelo</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>🦒</extracomment>
        <translation>Girafa</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <extracomment>🦘</extracomment>
        <translation>Canguru</translation>
    </message>
    <message>
        <source>Sheep</source>
        <extracomment>🐑</extracomment>
        <translation>Ovelha</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>🦌</extracomment>
        <translation>Cervo</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>🦚</extracomment>
        <translation>Pavão</translation>
    </message>
    <message>
        <source>Parrot</source>
        <extracomment>🦜</extracomment>
        <translation>Papagaio</translation>
    </message>
    <message>
        <source>Swan</source>
        <extracomment>🦢</extracomment>
        <translation>Cisne</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <extracomment>🦩</extracomment>
        <translation>Flamingo</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>🦔</extracomment>
        <translation>Ouriço</translation>
    </message>
    <message>
        <source>Sloth</source>
        <extracomment>🦥</extracomment>
        <translation>Bicho-preguiça</translation>
    </message>
    <message>
        <source>Skunk</source>
        <extracomment>🦨</extracomment>
        <translation>Gambá</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <extracomment>🦕</extracomment>
        <translation>Dinossauro</translation>
    </message>
    <message>
        <source>Cactus</source>
        <extracomment>🌵</extracomment>
        <translation>Cacto</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>🍄</extracomment>
        <translation>Cogumelo</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>🌊</extracomment>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>⭐</extracomment>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>🔥</extracomment>
        <translation>Fogo</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>🌙</extracomment>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Lemon</source>
        <extracomment>🍋</extracomment>
        <translation>Limão</translation>
    </message>
    <message>
        <source>Shell</source>
        <extracomment>🐚</extracomment>
        <translation>Concha</translation>
    </message>
    <message>
        <source>Apple</source>
        <extracomment>🍎</extracomment>
        <translation>Maçã</translation>
    </message>
    <message>
        <source>Pear</source>
        <extracomment>🍐</extracomment>
        <translation>Pera</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>🍊</extracomment>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Banana</source>
        <extracomment>🍌</extracomment>
        <translation>Banana</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <extracomment>🍉</extracomment>
        <translation>Melancia</translation>
    </message>
    <message>
        <source>Grapes</source>
        <extracomment>🍇</extracomment>
        <translation>Uvas</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <extracomment>🍓</extracomment>
        <translation>Morango</translation>
    </message>
    <message>
        <source>Cherries</source>
        <extracomment>🍒</extracomment>
        <translation>Cerejas</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <extracomment>🍍</extracomment>
        <translation>Abacaxi</translation>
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
        <translation>Berinjela</translation>
    </message>
    <message>
        <source>Avocado</source>
        <extracomment>🥑</extracomment>
        <translation>Abacate</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <extracomment>🥦</extracomment>
        <translation>Brócolis</translation>
    </message>
    <message>
        <source>Cucumber</source>
        <extracomment>🥒</extracomment>
        <translation>Pepino</translation>
    </message>
    <message>
        <source>Corn</source>
        <extracomment>🌽</extracomment>
        <translation>Milho</translation>
    </message>
    <message>
        <source>Carrot</source>
        <extracomment>🥕</extracomment>
        <translation>Cenoura</translation>
    </message>
    <message>
        <source>Garlic</source>
        <extracomment>🧄</extracomment>
        <translation>Alho</translation>
    </message>
    <message>
        <source>Potato</source>
        <extracomment>🥔</extracomment>
        <translation>Batata</translation>
    </message>
    <message>
        <source>Croissant</source>
        <extracomment>🥐</extracomment>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>Bread</source>
        <extracomment>🍞</extracomment>
        <translation>Pão</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <extracomment>🥨</extracomment>
        <translation>Pretzel</translation>
    </message>
    <message>
        <source>Cheese</source>
        <extracomment>🧀</extracomment>
        <translation>Queijo</translation>
    </message>
    <message>
        <source>Fried egg</source>
        <extracomment>🍳</extracomment>
        <translation>Ovo frito</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <extracomment>🥞</extracomment>
        <translation>Panquecas</translation>
    </message>
    <message>
        <source>Waffle</source>
        <extracomment>🧇</extracomment>
        <translation>Waffle</translation>
    </message>
    <message>
        <source>Bacon</source>
        <extracomment>🥓</extracomment>
        <translation>Bacon</translation>
    </message>
    <message>
        <source>Chicken leg</source>
        <extracomment>🍗</extracomment>
        <translation>Coxa de frango</translation>
    </message>
    <message>
        <source>Hot dog</source>
        <extracomment>🌭</extracomment>
        <translation>Cachorro-quente</translation>
    </message>
    <message>
        <source>Burger</source>
        <extracomment>🍔</extracomment>
        <translation>Hambúrguer</translation>
    </message>
    <message>
        <source>Fries</source>
        <extracomment>🍟</extracomment>
        <translation>Batata frita</translation>
    </message>
    <message>
        <source>Pizza</source>
        <extracomment>🍕</extracomment>
        <translation>Pizza</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <extracomment>🥪</extracomment>
        <translation>Sanduíche</translation>
    </message>
    <message>
        <source>Taco</source>
        <extracomment>🌮</extracomment>
        <translation>Taco</translation>
    </message>
    <message>
        <source>Salad</source>
        <extracomment>🥗</extracomment>
        <translation>Salada</translation>
    </message>
    <message>
        <source>Spaghetti</source>
        <extracomment>🍝</extracomment>
        <translation>Macarrão</translation>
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
        <translation>Sorvete</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <extracomment>🎂</extracomment>
        <translation>Bolo de aniversário</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <extracomment>🍭</extracomment>
        <translation>Pirulito</translation>
    </message>
    <message>
        <source>Sweet</source>
        <extracomment>🍬</extracomment>
        <translation>Bala</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <extracomment>🍫</extracomment>
        <translation>Chocolate</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <extracomment>🍿</extracomment>
        <translation>Pipoca</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <extracomment>🍩</extracomment>
        <translation>Rosquinha</translation>
    </message>
    <message>
        <source>Peanuts</source>
        <extracomment>🥜</extracomment>
        <translation>Amendoim</translation>
    </message>
    <message>
        <source>Honey</source>
        <extracomment>🍯</extracomment>
        <translation>Mel</translation>
    </message>
    <message>
        <source>Milk</source>
        <extracomment>🥛</extracomment>
        <translation>Leite</translation>
    </message>
    <message>
        <source>Coffee</source>
        <extracomment>☕</extracomment>
        <translation>Café</translation>
    </message>
    <message>
        <source>capital A</source>
        <extracomment>A</extracomment>
        <translation>A maiúsculo</translation>
    </message>
    <message>
        <source>small a</source>
        <extracomment>a</extracomment>
        <translation>a minúsculo</translation>
    </message>
    <message>
        <source>capital B</source>
        <extracomment>B</extracomment>
        <translation>B maiúsculo</translation>
    </message>
    <message>
        <source>small b</source>
        <extracomment>b</extracomment>
        <translation>b minúsculo</translation>
    </message>
    <message>
        <source>capital C</source>
        <extracomment>C</extracomment>
        <translation>C maiúsculo</translation>
    </message>
    <message>
        <source>small c</source>
        <extracomment>c</extracomment>
        <translation>c minúsculo</translation>
    </message>
    <message>
        <source>capital D</source>
        <extracomment>D</extracomment>
        <translation>D maiúsculo</translation>
    </message>
    <message>
        <source>small d</source>
        <extracomment>d</extracomment>
        <translation>d minúsculo</translation>
    </message>
    <message>
        <source>capital E</source>
        <extracomment>E</extracomment>
        <translation>E maiúsculo</translation>
    </message>
    <message>
        <source>small e</source>
        <extracomment>e</extracomment>
        <translation>e minúsculo</translation>
    </message>
    <message>
        <source>capital F</source>
        <extracomment>F</extracomment>
        <translation>F maiúsculo</translation>
    </message>
    <message>
        <source>small f</source>
        <extracomment>f</extracomment>
        <translation>f minúsculo</translation>
    </message>
    <message>
        <source>capital G</source>
        <extracomment>G</extracomment>
        <translation>G maiúsculo</translation>
    </message>
    <message>
        <source>small g</source>
        <extracomment>g</extracomment>
        <translation>g minúsculo</translation>
    </message>
    <message>
        <source>capital H</source>
        <extracomment>H</extracomment>
        <translation>H maiúsculo</translation>
    </message>
    <message>
        <source>small h</source>
        <extracomment>h</extracomment>
        <translation>h minúsculo</translation>
    </message>
    <message>
        <source>capital I</source>
        <extracomment>I</extracomment>
        <translation>I maiúsculo</translation>
    </message>
    <message>
        <source>small i</source>
        <extracomment>i</extracomment>
        <translation>i minúsculo</translation>
    </message>
    <message>
        <source>capital J</source>
        <extracomment>J</extracomment>
        <translation>J maiúsculo</translation>
    </message>
    <message>
        <source>small j</source>
        <extracomment>j</extracomment>
        <translation>j minúsculo</translation>
    </message>
    <message>
        <source>capital K</source>
        <extracomment>K</extracomment>
        <translation>K maiúsculo</translation>
    </message>
    <message>
        <source>small k</source>
        <extracomment>k</extracomment>
        <translation>k minúsculo</translation>
    </message>
    <message>
        <source>capital L</source>
        <extracomment>L</extracomment>
        <translation>L maiúsculo</translation>
    </message>
    <message>
        <source>small l</source>
        <extracomment>l</extracomment>
        <translation>l minúsculo</translation>
    </message>
    <message>
        <source>capital M</source>
        <extracomment>M</extracomment>
        <translation>M maiúsculo</translation>
    </message>
    <message>
        <source>small m</source>
        <extracomment>m</extracomment>
        <translation>m minúsculo</translation>
    </message>
    <message>
        <source>capital N</source>
        <extracomment>N</extracomment>
        <translation>N maiúsculo</translation>
    </message>
    <message>
        <source>small n</source>
        <extracomment>n</extracomment>
        <translation>n minúsculo</translation>
    </message>
    <message>
        <source>capital O</source>
        <extracomment>O</extracomment>
        <translation>O maiúsculo</translation>
    </message>
    <message>
        <source>small o</source>
        <extracomment>o</extracomment>
        <translation>o minúsculo</translation>
    </message>
    <message>
        <source>capital P</source>
        <extracomment>P</extracomment>
        <translation>P maiúsculo</translation>
    </message>
    <message>
        <source>small p</source>
        <extracomment>p</extracomment>
        <translation>p minúsculo</translation>
    </message>
    <message>
        <source>capital Q</source>
        <extracomment>Q</extracomment>
        <translation>Q maiúsculo</translation>
    </message>
    <message>
        <source>small q</source>
        <extracomment>q</extracomment>
        <translation>q minúsculo</translation>
    </message>
    <message>
        <source>capital R</source>
        <extracomment>R</extracomment>
        <translation>R maiúsculo</translation>
    </message>
    <message>
        <source>small r</source>
        <extracomment>r</extracomment>
        <translation>r minúsculo</translation>
    </message>
    <message>
        <source>capital S</source>
        <extracomment>S</extracomment>
        <translation>S maiúsculo</translation>
    </message>
    <message>
        <source>small s</source>
        <extracomment>s</extracomment>
        <translation>s minúsculo</translation>
    </message>
    <message>
        <source>capital T</source>
        <extracomment>T</extracomment>
        <translation>T maiúsculo</translation>
    </message>
    <message>
        <source>small t</source>
        <extracomment>t</extracomment>
        <translation>t minúsculo</translation>
    </message>
    <message>
        <source>capital U</source>
        <extracomment>U</extracomment>
        <translation>U maiúsculo</translation>
    </message>
    <message>
        <source>small u</source>
        <extracomment>u</extracomment>
        <translation>u minúsculo</translation>
    </message>
    <message>
        <source>capital V</source>
        <extracomment>V</extracomment>
        <translation>V maiúsculo</translation>
    </message>
    <message>
        <source>small v</source>
        <extracomment>v</extracomment>
        <translation>v minúsculo</translation>
    </message>
    <message>
        <source>capital W</source>
        <extracomment>W</extracomment>
        <translation>W maiúsculo</translation>
    </message>
    <message>
        <source>small w</source>
        <extracomment>w</extracomment>
        <translation>w minúsculo</translation>
    </message>
    <message>
        <source>capital X</source>
        <extracomment>X</extracomment>
        <translation>X maiúsculo</translation>
    </message>
    <message>
        <source>small x</source>
        <extracomment>x</extracomment>
        <translation>x minúsculo</translation>
    </message>
    <message>
        <source>capital Y</source>
        <extracomment>Y</extracomment>
        <translation>Y maiúsculo</translation>
    </message>
    <message>
        <source>small y</source>
        <extracomment>y</extracomment>
        <translation>y minúsculo</translation>
    </message>
    <message>
        <source>capital Z</source>
        <extracomment>Z</extracomment>
        <translation>Z maiúsculo</translation>
    </message>
    <message>
        <source>small z</source>
        <extracomment>z</extracomment>
        <translation>z minúsculo</translation>
    </message>
    <message>
        <source>Rocket</source>
        <extracomment>🚀</extracomment>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <extracomment>🚲</extracomment>
        <translation>Bicicleta</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <extracomment>⛵</extracomment>
        <translation>Barco a vela</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>🚂</extracomment>
        <translation>Trem</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <extracomment>🚁</extracomment>
        <translation>Helicóptero</translation>
    </message>
    <message>
        <source>Tractor</source>
        <extracomment>🚜</extracomment>
        <translation>Trator</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>🏠</extracomment>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Tent</source>
        <extracomment>⛺</extracomment>
        <translation>Barraca</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>🌈</extracomment>
        <translation>Arco-íris</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <extracomment>🌻</extracomment>
        <translation>Girassol</translation>
    </message>
    <message>
        <source>Snowman</source>
        <extracomment>⛄</extracomment>
        <translation>Boneco de neve</translation>
    </message>
    <message>
        <source>Balloon</source>
        <extracomment>🎈</extracomment>
        <translation>Balão</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>🎁</extracomment>
        <translation>Presente</translation>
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
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>🔑</extracomment>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>💎</extracomment>
        <translation>Diamante</translation>
    </message>
    <message>
        <source>Football</source>
        <extracomment>⚽</extracomment>
        <translation>Bola de futebol</translation>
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
        <translation>Livros</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>🤖</extracomment>
        <translation>Robô</translation>
    </message>
    <message>
        <source>Socks</source>
        <extracomment>🧦</extracomment>
        <translation>Meias</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>⚓</extracomment>
        <translation>Âncora</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <extracomment>🌲</extracomment>
        <translation>Pinheiro</translation>
    </message>
    <message>
        <source>Oak tree</source>
        <extracomment>🌳</extracomment>
        <translation>Carvalho</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <extracomment>🌴</extracomment>
        <translation>Palmeira</translation>
    </message>
    <message>
        <source>Seedling</source>
        <extracomment>🌱</extracomment>
        <translation>Broto</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>🍀</extracomment>
        <translation>Trevo</translation>
    </message>
    <message>
        <source>Maple leaf</source>
        <extracomment>🍁</extracomment>
        <translation>Folha de bordo</translation>
    </message>
    <message>
        <source>Wheat</source>
        <extracomment>🌾</extracomment>
        <translation>Trigo</translation>
    </message>
    <message>
        <source>Tulip</source>
        <extracomment>🌷</extracomment>
        <translation>Tulipa</translation>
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
        <translation>Terra</translation>
    </message>
    <message>
        <source>Saturn</source>
        <extracomment>🪐</extracomment>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>⚡</extracomment>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <extracomment>💧</extracomment>
        <translation>Gota de chuva</translation>
    </message>
    <message>
        <source>Volcano</source>
        <extracomment>🌋</extracomment>
        <translation>Vulcão</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>🗻</extracomment>
        <translation>Montanha</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <extracomment>🌰</extracomment>
        <translation>Castanha</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <extracomment>🌌</extracomment>
        <translation>Via Láctea</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>🌅</extracomment>
        <translation>Nascer do sol</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>🎍</extracomment>
        <translation>Bambu</translation>
    </message>
    <message>
        <source>Crystal</source>
        <extracomment>💎</extracomment>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Paw prints</source>
        <extracomment>🐾</extracomment>
        <translation>Pegadas</translation>
    </message>
    <message>
        <source>Egg</source>
        <extracomment>🥚</extracomment>
        <translation>Ovo</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <extracomment>❄️</extracomment>
        <translation>Floco de neve</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>☁️</extracomment>
        <translation>Nuvem</translation>
    </message>
    <message>
        <source>Tornado</source>
        <extracomment>🌪️</extracomment>
        <translation>Tornado</translation>
    </message>
    <message>
        <source>Spider web</source>
        <extracomment>🕸️</extracomment>
        <translation>Teia de aranha</translation>
    </message>
    <message>
        <source>Island</source>
        <extracomment>🏝️</extracomment>
        <translation>Ilha</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <extracomment>🐿️</extracomment>
        <translation>Esquilo</translation>
    </message>
    <message>
        <source>Bell</source>
        <extracomment>A sound</extracomment>
        <translation>Sino</translation>
    </message>
    <message>
        <source>Bird</source>
        <extracomment>A sound</extracomment>
        <translation>Passarinho</translation>
    </message>
    <message>
        <source>Car horn</source>
        <extracomment>A sound</extracomment>
        <translation>Buzina</translation>
    </message>
    <message>
        <source>Telephone</source>
        <extracomment>A sound</extracomment>
        <translation>Telefone</translation>
    </message>
    <message>
        <source>Knocking</source>
        <extracomment>A sound</extracomment>
        <translation>Batida na porta</translation>
    </message>
    <message>
        <source>Water drops</source>
        <extracomment>A sound</extracomment>
        <translation>Pingos de água</translation>
    </message>
    <message>
        <source>Siren</source>
        <extracomment>A sound</extracomment>
        <translation>Sirene</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>A sound</extracomment>
        <translation>Vento</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>A sound</extracomment>
        <translation>Cuco</translation>
    </message>
    <message>
        <source>Harp</source>
        <extracomment>A sound</extracomment>
        <translation>Harpa</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <extracomment>A sound</extracomment>
        <translation>Nave espacial</translation>
    </message>
    <message>
        <source>Bouncing spring</source>
        <extracomment>A sound</extracomment>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Whistle</source>
        <extracomment>A sound</extracomment>
        <translation>Apito</translation>
    </message>
    <message>
        <source>Clapping</source>
        <extracomment>A sound</extracomment>
        <translation>Palmas</translation>
    </message>
    <message>
        <source>Car</source>
        <extracomment>🚗</extracomment>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Bus</source>
        <extracomment>🚌</extracomment>
        <translation>Ônibus</translation>
    </message>
    <message>
        <source>Ambulance</source>
        <extracomment>🚑</extracomment>
        <translation>Ambulância</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <extracomment>🚒</extracomment>
        <translation>Carro de bombeiros</translation>
    </message>
    <message>
        <source>Lorry</source>
        <extracomment>🚚</extracomment>
        <translation>Caminhão</translation>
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
        <translation>Maria-fumaça</translation>
    </message>
    <message>
        <source>Cable car</source>
        <extracomment>🚡</extracomment>
        <translation>Teleférico</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <extracomment>✈️</extracomment>
        <translation>Avião</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>🛸</extracomment>
        <translation>Disco voador</translation>
    </message>
    <message>
        <source>Canoe</source>
        <extracomment>🛶</extracomment>
        <translation>Canoa</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>🚢</extracomment>
        <translation>Navio</translation>
    </message>
    <message>
        <source>Fuel pump</source>
        <extracomment>⛽</extracomment>
        <translation>Bomba de gasolina</translation>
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
        <translation>Cabeça de pedra</translation>
    </message>
    <message>
        <source>Statue of Liberty</source>
        <extracomment>🗽</extracomment>
        <translation>Estátua da Liberdade</translation>
    </message>
    <message>
        <source>Tower</source>
        <extracomment>🗼</extracomment>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>🏰</extracomment>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>Big wheel</source>
        <extracomment>🎡</extracomment>
        <translation>Roda-gigante</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <extracomment>🎢</extracomment>
        <translation>Montanha-russa</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>🎠</extracomment>
        <translation>Carrossel</translation>
    </message>
    <message>
        <source>Fountain</source>
        <extracomment>⛲</extracomment>
        <translation>Chafariz</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>🏖️</extracomment>
        <translation>Praia</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>🌉</extracomment>
        <translation>Ponte</translation>
    </message>
    <message>
        <source>Suitcase</source>
        <extracomment>🧳</extracomment>
        <translation>Mala</translation>
    </message>
    <message>
        <source>Backpack</source>
        <extracomment>🎒</extracomment>
        <translation>Mochila</translation>
    </message>
    <message>
        <source>Compass</source>
        <extracomment>🧭</extracomment>
        <translation>Bússola</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>📷</extracomment>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Ticket</source>
        <extracomment>🎫</extracomment>
        <translation>Ingresso</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <extracomment>🕶️</extracomment>
        <translation>Óculos de sol</translation>
    </message>
    <message>
        <source>Sun hat</source>
        <extracomment>👒</extracomment>
        <translation>Chapéu</translation>
    </message>
    <message>
        <source>Hiking boot</source>
        <extracomment>🥾</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>Parachute</source>
        <extracomment>🪂</extracomment>
        <translation>Paraquedas</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <extracomment>🛹</extracomment>
        <translation>Skate</translation>
    </message>
    <message>
        <source>Skis</source>
        <extracomment>🎿</extracomment>
        <translation>Esquis</translation>
    </message>
    <message>
        <source>Globe</source>
        <extracomment>🌍</extracomment>
        <translation>Globo</translation>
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
        <translation>escrito com %1</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>%1 maiúsculo</translation>
    </message>
    <message>
        <source>small %1</source>
        <translation>%1 minúsculo</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Fechada</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Encontrada</translation>
    </message>
    <message>
        <source>Matched by %1</source>
        <translation>Encontrada por %1</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation>%1, marcada</translation>
    </message>
    <message>
        <source>%1, matched</source>
        <translation>%1, encontrada</translation>
    </message>
    <message>
        <source>%1, matched by %2</source>
        <translation>%1, encontrada por %2</translation>
    </message>
</context>
<context>
    <name>ChoiceTiles</name>
    <message>
        <source>%1 known, %2 due</source>
        <translation>Já sabe %1, treinar %2</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>Outro idioma</translation>
    </message>
    <message>
        <source>A picture matches its name in a language that you choose.</source>
        <translation>A imagem faz par com o nome dela no idioma que você escolher.</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Adicionar pessoa</translation>
    </message>
    <message>
        <source>Usual cards</source>
        <translation>Cartas padrão</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Novo baralho</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Todos os baralhos</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Só eu</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contra o computador</translation>
    </message>
    <message>
        <source>Plays in this game.</source>
        <translation>Participa deste jogo.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Outros jogadores</translation>
    </message>
    <message>
        <source>Open cards</source>
        <translation>Cartas abertas</translation>
    </message>
    <message>
        <source>Every card is face up. It sets no record.</source>
        <translation>Todas as cartas ficam abertas. Não vale recorde.</translation>
    </message>
    <message>
        <source>Picture and word</source>
        <translation>Imagem e palavra</translation>
    </message>
    <message>
        <source>A picture matches its name.</source>
        <translation>A imagem faz par com o nome dela.</translation>
    </message>
    <message>
        <source>Two halves</source>
        <translation>Duas metades</translation>
    </message>
    <message>
        <source>Fronts lie in one half of the board, and backs in the other.</source>
        <translation>As frentes ficam em uma metade do tabuleiro, e os versos, na outra.</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Mostrar nomes</translation>
    </message>
    <message>
        <source>Each picture has its name under it.</source>
        <translation>Cada imagem tem o nome embaixo.</translation>
    </message>
    <message>
        <source>Whole photos</source>
        <translation>Fotos inteiras</translation>
    </message>
    <message>
        <source>No photo is cut to fill its card.</source>
        <translation>Nenhuma foto é cortada para preencher a carta.</translation>
    </message>
    <message>
        <source>Edge labels</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Letters and numbers along the edges, to call out a card such as B3.</source>
        <translation>Letras e números nas bordas, para pedir uma carta, como B3.</translation>
    </message>
    <message>
        <source>Say the cards</source>
        <translation>Falar as cartas</translation>
    </message>
    <message>
        <source>A voice says each card, and these tiles.</source>
        <translation>Uma voz fala cada carta e estas opções.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Formas de jogar</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Todas as partes</translation>
    </message>
    <message>
        <source>Listen and match</source>
        <translation>Ouça e combine</translation>
    </message>
    <message>
        <source>The fronts are heard, and not shown.</source>
        <translation>As frentes são ouvidas, e não mostradas.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quem</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>As suas</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Seeing and hearing</source>
        <translation>Ver e ouvir</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Com quem</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>Mais cartas</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Mais jogos</translation>
    </message>
    <message>
        <source>More sizes</source>
        <translation>Mais tamanhos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Jornada</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Plays on.</source>
        <translation>Continua o jogo.</translation>
    </message>
    <message>
        <source>Each board that you finish puts a picture into your album.</source>
        <translation>Cada tabuleiro que você termina põe uma figura no seu álbum.</translation>
    </message>
    <message>
        <source>In the lock</source>
        <translation>Durante o bloqueio</translation>
    </message>
    <message>
        <source>This game only</source>
        <translation>Só este jogo</translation>
    </message>
    <message>
        <source>Choose pictures and the journey</source>
        <translation>Escolher figuras e a jornada</translation>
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
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Sua equipe</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Jogo justo</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Adicionar equipe</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>Ajuda para %1</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints.</source>
        <translation>Uma segunda tentativa em cada vez, e dicas.</translation>
    </message>
    <message>
        <source>One move each</source>
        <translation>Uma jogada para cada</translation>
    </message>
    <message>
        <source>The turn passes after a match too.</source>
        <translation>A vez passa também depois de um par.</translation>
    </message>
    <message>
        <source>Help is a second try in each turn, and an arrow on a card that makes a pair.</source>
        <translation>A ajuda é uma segunda tentativa em cada vez e uma seta numa carta que forma um par.</translation>
    </message>
    <message>
        <source>Phones and tablets</source>
        <translation>Celulares e tablets</translation>
    </message>
    <message>
        <source>Opens a room, which they join in a browser.</source>
        <translation>Abre uma sala, em que eles entram pelo navegador.</translation>
    </message>
</context>
<context>
    <name>ClassBook</name>
    <message>
        <source>The results cannot be saved: %1.</source>
        <translation>Não foi possível salvar os resultados: %1.</translation>
    </message>
    <message>
        <source>Added to “%1”: %2.</source>
        <translation>Adicionado a “%1”: %2.</translation>
    </message>
    <message>
        <source>Pasted before, and counted once: %1.</source>
        <translation>Já foi colado antes e conta uma só vez: %1.</translation>
    </message>
    <message>
        <source>Not added, because none of your decks has their words: %1.</source>
        <translation>Não adicionado, porque nenhum dos seus baralhos tem essas palavras: %1.</translation>
    </message>
    <message>
        <source>Some of their words are no longer in the deck: %1.</source>
        <translation>Algumas das palavras já não estão no baralho: %1.</translation>
    </message>
    <message>
        <source>A result is garbled or cut off. Ask for it again.</source>
        <translation>Um resultado está danificado ou cortado. Peça-o de novo.</translation>
    </message>
    <message>
        <source>The result after “%1” is garbled or cut off. Ask for it again.</source>
        <translation>O resultado depois de “%1” está danificado ou cortado. Peça-o de novo.</translation>
    </message>
    <message>
        <source>That is more than a million characters. Paste fewer messages at a time.</source>
        <translation>São mais de um milhão de caracteres. Cole menos mensagens de cada vez.</translation>
    </message>
    <message>
        <source>There is no result in what was copied. A result ends with a code in square brackets.</source>
        <translation>Não há resultado no que foi copiado. Um resultado termina com um código entre colchetes.</translation>
    </message>
    <message>
        <source>Removed: %1. Undo brings them back.</source>
        <translation>Removido: %1. Desfazer traz os resultados de volta.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A game of pairs for mouse, keyboard and screen reader.
Options last one run and change no setting.</source>
        <translation>Um jogo de pares para mouse, teclado e leitor de tela.
As opções valem por uma execução e não mudam as configurações.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Play deal N, from 1 to 4294967295.</source>
        <translation>Joga o sorteio N, de 1 a 4294967295.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Um destes: %1.</translation>
    </message>
    <message>
        <source>Custom game: N groups of cards, up to 100 cards.</source>
        <translation>Jogo personalizado: N grupos de cartas, até 100 cartas.</translation>
    </message>
    <message>
        <source>Custom game: 2, 3 or 4 cards in a group.</source>
        <translation>Jogo personalizado: 2, 3 ou 4 cartas por grupo.</translation>
    </message>
    <message>
        <source>Custom game: show the cards first, for 0 to 60 seconds.</source>
        <translation>Jogo personalizado: mostra as cartas antes, por 0 a 60 segundos.</translation>
    </message>
    <message>
        <source>A deck by name, or giphy:PHRASE with a key in GIPHY_API_KEY.</source>
        <translation>Um baralho pelo nome, ou giphy:PHRASE com uma chave em GIPHY_API_KEY.</translation>
    </message>
    <message>
        <source>Play as this person, who is added if they are new.</source>
        <translation>Joga como esta pessoa, que é adicionada se for nova.</translation>
    </message>
    <message>
        <source>Full screen, with nothing but the board. Hold Escape for three seconds to leave.</source>
        <translation>Tela cheia, só com o tabuleiro. Segure Esc por três segundos para sair.</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>Não toca nenhum som.</translation>
    </message>
    <message>
        <source>A way to play, or several with commas between them: %1.</source>
        <translation>Uma forma de jogar, ou várias separadas por vírgulas: %1.</translation>
    </message>
    <message>
        <source>The language of the game: %1.</source>
        <translation>O idioma do jogo: %1.</translation>
    </message>
    <message>
        <source>Print the cards that PATH would give, and store nothing.</source>
        <translation>Mostra as cartas que PATH geraria, sem guardar nada.</translation>
    </message>
    <message>
        <source>A table&apos;s columns for the front and the back, from 1, such as 3,1.</source>
        <translation>As colunas da tabela para a frente e o verso, a partir de 1, como 3,1.</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row is a header.</source>
        <translation>Se a primeira linha da tabela é um cabeçalho.</translation>
    </message>
    <message>
        <source>What is between a list&apos;s sides: any text, or tab, space or line.</source>
        <translation>O que separa os lados em uma lista: qualquer texto, ou tab, space ou line.</translation>
    </message>
    <message>
        <source>For a PDF: small, medium or large.</source>
        <translation>Para um PDF: small, medium ou large.</translation>
    </message>
    <message>
        <source>For a PDF: add the backs, for printing on both sides.</source>
        <translation>Para um PDF: inclui os versos, para imprimir dos dois lados.</translation>
    </message>
    <message>
        <source>Pictures, a folder, a word list, a spreadsheet or a deck file to play with.</source>
        <translation>Imagens, uma pasta, uma lista de palavras, uma planilha ou um arquivo de baralho para jogar.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --%2. %3</source>
        <translation>Valor inválido &apos;%1&apos; para --%2. %3</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Precisa ser um número inteiro de %1 a %2.</translation>
    </message>
    <message>
        <source>The modes are: %1.</source>
        <translation>Os modos são: %1.</translation>
    </message>
    <message>
        <source>--groups, --group-size and --preview are for a custom game.</source>
        <translation>--groups, --group-size e --preview são para um jogo personalizado.</translation>
    </message>
    <message>
        <source>A search phrase has 1 to 50 characters.</source>
        <translation>O texto da busca deve ter de 1 a 50 caracteres.</translation>
    </message>
    <message>
        <source>There is no deck of that name. The Decks dialog lists them.</source>
        <translation>Não há baralho com esse nome. A janela Baralhos lista todos.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Precisa ser um destes: %1.</translation>
    </message>
    <message>
        <source>It cannot be empty.</source>
        <translation>Não pode ficar vazio.</translation>
    </message>
    <message>
        <source>It must be two numbers from 1 to %1, such as 3,1.</source>
        <translation>Precisam ser dois números de 1 a %1, como 3,1.</translation>
    </message>
    <message>
        <source>It needs a PATH, or --deck with a deck that is not GIPHY&apos;s.</source>
        <translation>É preciso um PATH, ou --deck com um baralho que não seja do GIPHY.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --access. The ways are: %2.</source>
        <translation>Valor inválido &apos;%1&apos; para --access. As formas de jogar são: %2.</translation>
    </message>
    <message>
        <source>It is the same for everyone, so no deal, deck or players can be given.</source>
        <translation>Ele é igual para todos, então não aceita sorteio, baralho nem jogadores.</translation>
    </message>
    <message>
        <source>The path &apos;%1&apos; cannot be given with --deck or --check-deck.</source>
        <translation>O caminho &apos;%1&apos; não pode ser usado com --deck ou --check-deck.</translation>
    </message>
    <message>
        <source>There is no file or folder &apos;%1&apos;.</source>
        <translation>Não existe arquivo nem pasta &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>A part of the deck, such as Unit 3. Repeat it for several.</source>
        <translation>Uma parte do baralho, como Unidade 3. Repita para escolher várias.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, * for all as parts, or one of Anki&apos;s note types.</source>
        <translation>Uma aba de uma planilha, * para todas como partes, ou um tipo de nota do Anki.</translation>
    </message>
    <message>
        <source>The encoding of a list that is not Unicode, such as windows-1252 or GBK.</source>
        <translation>A codificação de uma lista que não é Unicode, como windows-1252 ou GBK.</translation>
    </message>
    <message>
        <source>For a PDF: print each pair on the two sides of one card.</source>
        <translation>Para um PDF: imprime cada par nos dois lados de uma carta.</translation>
    </message>
    <message>
        <source>It needs --deck or a PATH.</source>
        <translation>Precisa de --deck ou de um PATH.</translation>
    </message>
    <message>
        <source>This computer does not know that encoding. Save the list as CSV UTF-8.</source>
        <translation>Este computador não conhece essa codificação. Salve a lista como CSV UTF-8.</translation>
    </message>
    <message>
        <source>--columns, --encoding, --header, --sheet and --separator are for a PATH or --check-deck.</source>
        <translation>--columns, --encoding, --header, --sheet e --separator são para um PATH ou --check-deck.</translation>
    </message>
    <message>
        <source>It holds everything, so no deck can be given.</source>
        <translation>Ele contém tudo, por isso não se pode indicar um baralho.</translation>
    </message>
    <message>
        <source>It must end in one of: %1.</source>
        <translation>Deve terminar em um destes: %1.</translation>
    </message>
    <message>
        <source>It is the file that is being read.</source>
        <translation>É o arquivo que está sendo lido.</translation>
    </message>
    <message>
        <source>--card-size, --backs and --flashcards are for --export FILE.pdf.</source>
        <translation>--card-size, --backs e --flashcards são para --export FILE.pdf.</translation>
    </message>
    <message>
        <source>Two to eight names with commas between them. computer:LEVEL is a computer: %1.</source>
        <translation>De dois a oito nomes separados por vírgulas. computer:LEVEL é um computador: %1.</translation>
    </message>
    <message>
        <source>It is played alone, so no players can be given. --profile says who plays.</source>
        <translation>Joga-se sozinho, então não é possível indicar jogadores. --profile diz quem joga.</translation>
    </message>
    <message>
        <source>Write --deck or PATH to FILE.html for any browser, FILE.memorydeck for this game, FILE.csv as text or FILE.pdf to print it, or everything to FILE.memorybackup, and store nothing else.</source>
        <translation>Grava --deck ou PATH em FILE.html para qualquer navegador, em FILE.memorydeck para este jogo, em FILE.csv como texto ou em FILE.pdf para imprimir, ou tudo em FILE.memorybackup, e não guarda mais nada.</translation>
    </message>
    <message>
        <source>--group-size and --preview are not for a deck that is shared.</source>
        <translation>--group-size e --preview não valem para um baralho compartilhado.</translation>
    </message>
    <message>
        <source>Open a room for phones and tablets, and print its address. Port 0 takes a free one.</source>
        <translation>Abrir uma sala para celulares e tablets e mostrar o endereço dela. A porta 0 usa uma que esteja livre.</translation>
    </message>
    <message>
        <source>It must be an address of this computer and a port, such as 192.168.1.20:0.</source>
        <translation>Deve ser um endereço deste computador e uma porta, como 192.168.1.20:0.</translation>
    </message>
    <message>
        <source>--room cannot be given with --locked, --export or --check-deck.</source>
        <translation>--room não pode ser usado com --locked, --export ou --check-deck.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Only the day&apos;s first try sets a record.</source>
        <translation>Só a primeira tentativa do dia vale recorde.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dia seguido</numerusform>
            <numerusform>%n dias seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>Europeu ocidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centro-europeu</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebraico</translation>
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
        <translation>Chinês tradicional</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinês simplificado</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonês</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Western European, from a Mac</source>
        <translation>Europeu ocidental, de um Mac</translation>
    </message>
    <message>
        <source>This computer&apos;s own</source>
        <translation>A deste computador</translation>
    </message>
</context>
<context>
    <name>GameKind</name>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Sorteio do dia</translation>
    </message>
    <message>
        <source>The same cards for everyone today.</source>
        <translation>Hoje, as mesmas cartas para todo mundo.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Find the pairs in as few moves as you can.</source>
        <translation>Encontre os pares com o mínimo de jogadas.</translation>
    </message>
    <message>
        <source>Arcade: Easy</source>
        <translation>Arcade: Fácil</translation>
    </message>
    <message>
        <source>Arcade: Medium</source>
        <translation>Arcade: Médio</translation>
    </message>
    <message>
        <source>Arcade: Hard</source>
        <translation>Arcade: Difícil</translation>
    </message>
    <message>
        <source>Arcade: Expert</source>
        <translation>Arcade: Craque</translation>
    </message>
    <message>
        <source>A look at the cards first, and points for speed.</source>
        <translation>Uma olhada nas cartas antes e pontos pela rapidez.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Triples, quads or a look at the cards first.</source>
        <translation>Trios, quartetos ou uma olhada nas cartas antes.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Face up. The words that you miss come back until you know them.</source>
        <translation>Com cartas abertas. As palavras que você erra voltam até você aprender.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Jornada</translation>
    </message>
    <message>
        <source>Start small, and win a picture for your album with each board.</source>
        <translation>Comece com pouco e ganhe uma figura para o álbum a cada tabuleiro.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Sem pressa</translation>
    </message>
    <message>
        <source>The cards stay up longer, and nothing is counted.</source>
        <translation>As cartas ficam viradas por mais tempo, e nada é contado.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Especialista</translation>
    </message>
</context>
<context>
    <name>Giphy</name>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply was too large.</source>
        <translation>A resposta do GIPHY era grande demais.</translation>
    </message>
    <message>
        <source>GIPHY refused the API key.</source>
        <translation>O GIPHY recusou a chave de API.</translation>
    </message>
    <message>
        <source>GIPHY has had too many requests with this key (429). Try again in an hour.</source>
        <translation>O GIPHY recebeu pedidos demais com esta chave (429). Tente de novo daqui a uma hora.</translation>
    </message>
    <message>
        <source>GIPHY has a server error (%1).</source>
        <translation>O GIPHY está com um erro no servidor (%1).</translation>
    </message>
    <message>
        <source>GIPHY refused the search (%1).</source>
        <translation>O GIPHY recusou a busca (%1).</translation>
    </message>
    <message>
        <source>GIPHY cannot be reached.</source>
        <translation>Não foi possível conectar ao GIPHY.</translation>
    </message>
    <message>
        <source>GIPHY did not answer for ten seconds.</source>
        <translation>O GIPHY ficou dez segundos sem responder.</translation>
    </message>
    <message>
        <source>GIPHY is out of order. Try again later.</source>
        <translation>O GIPHY está fora do ar. Tente de novo mais tarde.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply could not be understood.</source>
        <translation>Não foi possível entender a resposta do GIPHY.</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Press Space or click to go on.</source>
        <translation>Aperte Espaço ou clique para continuar.</translation>
    </message>
    <message>
        <source>No match. Press a card to go on.</source>
        <translation>Não combinam. Aperte uma carta para continuar.</translation>
    </message>
    <message>
        <source>Not a pair. Try again.</source>
        <translation>Não é um par. Tente de novo.</translation>
    </message>
    <message>
        <source>No match. Have another try.</source>
        <translation>Não combinam. Tente mais uma vez.</translation>
    </message>
    <message>
        <source>A match!</source>
        <translation>Acertou!</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Não combinam.</translation>
    </message>
    <message>
        <source>These are different. That is all right.</source>
        <translation>São diferentes. Tudo bem.</translation>
    </message>
    <message>
        <source>Well done, they match!</source>
        <translation>Muito bem, elas combinam!</translation>
    </message>
    <message>
        <source>Well done! You found: %1</source>
        <translation>Muito bem! Você achou: %1</translation>
    </message>
    <message>
        <source>Try a card that you have not turned yet.</source>
        <translation>Tente uma carta que você ainda não virou.</translation>
    </message>
    <message>
        <source>Pick any card.</source>
        <translation>Escolha qualquer carta.</translation>
    </message>
    <message>
        <source>Now look for the one that matches.</source>
        <translation>Agora procure a que combina.</translation>
    </message>
    <message>
        <source>Pick another card.</source>
        <translation>Escolha outra carta.</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n card(s) at a time, and find those that match.</source>
        <translation>
            <numerusform>Vire %n carta por vez e encontre as que combinam.</numerusform>
            <numerusform>Vire %n cartas por vez e encontre as que combinam.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card, and then its partner.</source>
        <translation>Escolha uma carta e depois o par dela.</translation>
    </message>
    <message>
        <source>Pick the cards that match.</source>
        <translation>Escolha as cartas que combinam.</translation>
    </message>
    <message>
        <source>Try the card with the arrow.</source>
        <translation>Tente a carta com a seta.</translation>
    </message>
    <message>
        <source>%1 is away, so the computer plays.</source>
        <translation>%1 não está, então o computador joga.</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Lists, spreadsheets and decks (%1)</source>
        <translation>Listas, planilhas e baralhos (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable picture(s).</source>
        <translation>
            <numerusform>Há %n imagem que pode ser usada.</numerusform>
            <numerusform>Há %n imagens que podem ser usadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable row(s).</source>
        <translation>
            <numerusform>Há %n linha que pode ser usada.</numerusform>
            <numerusform>Há %n linhas que podem ser usadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck needs at least two.</source>
        <translation>Um baralho precisa de pelo menos duas.</translation>
    </message>
    <message>
        <source>Decks from the library (deck.json)</source>
        <translation>Baralhos da biblioteca (deck.json)</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</source>
        <translation>Imagens (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</translation>
    </message>
    <message>
        <source>Word lists (*.csv *.tsv *.txt *.md)</source>
        <translation>Listas de palavras (*.csv *.tsv *.txt *.md)</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>Não foi possível salvar o baralho: %1.</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts, so this one has none.</source>
        <translation>Um baralho pode ter no máximo 500 partes, por isso este não tem nenhuma.</translation>
    </message>
    <message>
        <source>Spreadsheets, documents and decks (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</source>
        <translation>Planilhas, documentos e baralhos (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation, as in the name of its file.</extracomment>
        <translation>pt_BR</translation>
    </message>
    <message>
        <source>Memory Game</source>
        <translation>Jogo da Memória</translation>
    </message>
</context>
<context>
    <name>LineNotes</name>
    <message>
        <source>This holds for %1 lines: %2</source>
        <translation>Isso vale para %1 linhas: %2</translation>
    </message>
</context>
<context>
    <name>OnAJourney</name>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>There is a new photo in your album.</source>
        <translation>Há uma foto nova no seu álbum.</translation>
    </message>
    <message>
        <source>For your album: %1</source>
        <translation>Para o seu álbum: %1</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>The archive holds more than 50,000 files.</source>
        <translation>O arquivo compactado contém mais de 50.000 arquivos.</translation>
    </message>
    <message>
        <source>The archive is encrypted. Save it again without a password.</source>
        <translation>O arquivo compactado está criptografado. Salve de novo sem senha.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than 1 GB.</source>
        <translation>Descompactado, o arquivo passa de 1 GB.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>A leitura foi cancelada.</translation>
    </message>
    <message>
        <source>The file is damaged: its part “%1” cannot be read (%2).</source>
        <translation>O arquivo está danificado: não foi possível ler a parte “%1” (%2).</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>ela está faltando</translation>
    </message>
    <message>
        <source>it is larger than it says</source>
        <translation>o tamanho é maior que o informado</translation>
    </message>
    <message>
        <source>The file is too large: its part “%1” unpacks to more than 128 MB.</source>
        <translation>O arquivo é grande demais: descompactada, a parte “%1” passa de 128 MB.</translation>
    </message>
    <message>
        <source>it is not in the package</source>
        <translation>não está no pacote</translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>o arquivo tem mais de %1 MB</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>%1 ficou de fora: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>%1 entrou, com um aviso: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n more picture(s) or sound(s) had such problems.</source>
        <translation>
            <numerusform>Mais %n imagem ou som teve problemas assim.</numerusform>
            <numerusform>Mais %n imagens ou sons tiveram problemas assim.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back to the game</source>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>Words to work on</source>
        <translation>Palavras para reforçar</translation>
    </message>
    <message>
        <source>For your teacher</source>
        <translation>Para quem dá a aula</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Digite primeiro o seu nome.</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Seu resultado</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher.</source>
        <translation>Copiado. Cole em uma mensagem para o seu professor.</translation>
    </message>
    <message>
        <source>Copy all of this text into a message to your teacher.</source>
        <translation>Copie todo este texto em uma mensagem para o seu professor.</translation>
    </message>
    <message>
        <source>This browser will not remember your practice once the page is closed.</source>
        <translation>Este navegador não vai lembrar o seu treino depois que a página for fechada.</translation>
    </message>
    <message>
        <source>Your last result</source>
        <translation>Seu último resultado</translation>
    </message>
    <message>
        <source>Arrow keys move, and Space turns a card. Choose a game lists the other keys.</source>
        <translation>As setas movem, e Espaço vira uma carta. As outras teclas estão na escolha do jogo.</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Entre no jogo</translation>
    </message>
    <message>
        <source>The code on the big screen</source>
        <translation>O código da tela grande</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>Seu primeiro nome</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Sua figura</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Espere o anfitrião deixar você entrar.</translation>
    </message>
    <message>
        <source>You are in, %1!</source>
        <translation>Você entrou, %1!</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <translation>O anfitrião vai começar o jogo.</translation>
    </message>
    <message>
        <source>The host has taken you out of the room.</source>
        <translation>O anfitrião tirou você da sala.</translation>
    </message>
    <message>
        <source>You are playing in another window now.</source>
        <translation>Agora você está jogando em outra janela.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jogar aqui</translation>
    </message>
    <message>
        <source>The room has closed. Thank you for playing!</source>
        <translation>A sala foi fechada. Valeu por jogar!</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Sem conexão. Tentando de novo…</translation>
    </message>
    <message>
        <source>Connected again.</source>
        <translation>Conectado de novo.</translation>
    </message>
    <message>
        <source>Arrow keys move, Space turns a card, and S repeats the last move.</source>
        <translation>As setas movem, Espaço vira uma carta e S repete a última jogada.</translation>
    </message>
    <message>
        <source>That game is over.</source>
        <translation>Essa partida acabou.</translation>
    </message>
</context>
<context>
    <name>PlayerMark</name>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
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
        <translation>Roxo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrom</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>GIPHY needs the game&apos;s giphy plugin and Qt Network. Install Qt Network (on Debian, libqt6network6), and the game again.</source>
        <translation>O GIPHY precisa do plugin giphy do jogo e do Qt Network. Instale o Qt Network (no Debian, libqt6network6) e reinstale o jogo.</translation>
    </message>
    <message>
        <source>Spreadsheets and packed decks need the game&apos;s zip plugin and libzip. Install libzip (on Debian, libzip4), and the game again. A list can be saved as CSV UTF-8 instead.</source>
        <translation>Planilhas e baralhos compactados precisam do plugin zip do jogo e da libzip. Instale a libzip (no Debian, libzip4) e reinstale o jogo. Outra opção é salvar a lista como CSV UTF-8.</translation>
    </message>
    <message>
        <source>Anki decks need the game&apos;s anki plugin, zstd and Qt SQL. Install those (on Debian, libzstd1 and libqt6sql6-sqlite), and the game again.</source>
        <translation>Os baralhos do Anki precisam do plugin anki do jogo, do zstd e do Qt SQL. Instale-os (no Debian, libzstd1 e libqt6sql6-sqlite) e reinstale o jogo.</translation>
    </message>
    <message>
        <source>HEIC and AVIF pictures need the game&apos;s heif plugin and libheif (on Debian, libheif1); or export it as JPEG</source>
        <translation>Imagens HEIC e AVIF precisam do plugin heif do jogo e da libheif (no Debian, libheif1); ou exporte como JPEG</translation>
    </message>
    <message>
        <source>Sound needs the game&apos;s audio plugin and Qt Multimedia. Install that (on Debian, libqt6multimedia6), and the game again.</source>
        <translation>O som precisa do plugin audio do jogo e do Qt Multimedia. Instale-o (no Debian, libqt6multimedia6) e reinstale o jogo.</translation>
    </message>
    <message>
        <source>Saying the cards needs the game&apos;s speech plugin and Qt TextToSpeech. Install that (on Debian, qt6-speech-speechd-plugin), and the game again.</source>
        <translation>Para falar as cartas, o jogo precisa do plugin speech e do Qt TextToSpeech. Instale-o (no Debian, qt6-speech-speechd-plugin) e reinstale o jogo.</translation>
    </message>
    <message>
        <source>This needs the game&apos;s %1 plugin, which is missing or has been blocked. Install Memory Game again, or unpack all of its zip file.</source>
        <translation>Isso precisa do plugin %1 do jogo, que está faltando ou foi bloqueado. Reinstale o jogo ou extraia todo o arquivo zip dele.</translation>
    </message>
    <message>
        <source>A room needs the game&apos;s room plugin, Qt Network and qrcodegen. Install those (on Debian, libqt6network6 and libqrcodegencpp1), and the game again.</source>
        <translation>Uma sala precisa do plugin room do jogo, do Qt Network e do qrcodegen. Instale-os (no Debian, libqt6network6 e libqrcodegencpp1) e instale o jogo de novo.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>A lesson of %n word(s) from %1.</source>
        <translation>
            <numerusform>Uma lição com %n palavra do baralho %1.</numerusform>
            <numerusform>Uma lição com %n palavras do baralho %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To work on: %1 and %n more.</source>
        <translation>
            <numerusform>Para reforçar: %1 e mais %n.</numerusform>
            <numerusform>Para reforçar: %1 e mais %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>To work on: %1.</source>
        <translation>Para reforçar: %1.</translation>
    </message>
    <message>
        <source>“%1” was a last pair, so it will come again.</source>
        <translation>“%1” ficou no último par, então vai aparecer de novo.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) practised.</source>
        <translation>
            <numerusform>%n palavra treinada.</numerusform>
            <numerusform>%n palavras treinadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one miss!</source>
        <translation>Nenhum erro!</translation>
    </message>
    <message>
        <source>You can practise anyway.</source>
        <translation>Você pode treinar mesmo assim.</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Screen reader</source>
        <translation>Leitor de tela</translation>
    </message>
    <message>
        <source>Speech is brief, and a preview waits for you. Type b3 to go to B3.</source>
        <translation>A fala é curta, e a prévia espera por você. Digite b3 para ir até B3.</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letras grandes</translation>
    </message>
    <message>
        <source>The open cards are shown large beside the board.</source>
        <translation>As cartas abertas aparecem ampliadas ao lado do tabuleiro.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Mão firme</translation>
    </message>
    <message>
        <source>For a shaky hand. A stray second press or a slip does no harm.</source>
        <translation>Para mãos que tremem. Um toque a mais ou uma escorregada não atrapalha.</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Um acionador</translation>
    </message>
    <message>
        <source>A frame moves over the rows and then the cards. The switch chooses.</source>
        <translation>Uma moldura passa pelas linhas e depois pelas cartas. O acionador escolhe.</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Dois acionadores</translation>
    </message>
    <message>
        <source>One switch moves the frame, and the other chooses.</source>
        <translation>Um acionador move a moldura, e o outro escolhe.</translation>
    </message>
    <message>
        <source>Eyes or head</source>
        <translation>Olhos ou cabeça</translation>
    </message>
    <message>
        <source>Resting the pointer on a card or a button presses it.</source>
        <translation>Pare o ponteiro sobre uma carta ou um botão para clicar.</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Calma</translation>
    </message>
    <message>
        <source>Plenty of time, no counters, kind words, and a hint when it is needed.</source>
        <translation>Bastante tempo, sem contadores, palavras gentis e uma dica quando for preciso.</translation>
    </message>
</context>
<context>
    <name>RoomTiles</name>
    <message>
        <source>One board</source>
        <translation>Um tabuleiro</translation>
    </message>
    <message>
        <source>Up to eight take turns, and this screen shows the game.</source>
        <translation>Até oito jogam na sua vez, e esta tela mostra o jogo.</translation>
    </message>
    <message>
        <source>A board each</source>
        <translation>Um tabuleiro para cada</translation>
    </message>
    <message>
        <source>Everyone plays at once.</source>
        <translation>Todos jogam ao mesmo tempo.</translation>
    </message>
    <message>
        <source>A lesson each</source>
        <translation>Uma lição para cada</translation>
    </message>
    <message>
        <source>Everyone practises at once, and you see which words they miss.</source>
        <translation>Todos treinam ao mesmo tempo, e você vê quais palavras eles erram.</translation>
    </message>
    <message>
        <source>The hardest words</source>
        <translation>As palavras mais difíceis</translation>
    </message>
    <message>
        <source>Choose cards</source>
        <translation>Escolher cartas</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>Jogo: %1</translation>
    </message>
    <message>
        <source>Who plays at this computer</source>
        <translation>Quem joga neste computador</translation>
    </message>
    <message>
        <source>Let %1 in</source>
        <translation>Deixar %1 entrar</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>Na porta</translation>
    </message>
    <message>
        <source>On devices: %1</source>
        <translation>Em aparelhos: %1</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Terminou.</translation>
    </message>
    <message>
        <source>%1 of %2 done.</source>
        <translation>%1 de %2 feitas.</translation>
    </message>
    <message>
        <source>Give %1 their seat back</source>
        <translation>Devolver o lugar de %1</translation>
    </message>
</context>
<context>
    <name>RowMedia</name>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>%1 ficou de fora: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>%1 entrou, com um aviso: %2.</translation>
    </message>
</context>
<context>
    <name>RowsReader</name>
    <message numerus="yes">
        <source>There is no column %1: the table has %n column(s).</source>
        <translation>
            <numerusform>Não existe a coluna %1: a tabela tem %n coluna.</numerusform>
            <numerusform>Não existe a coluna %1: a tabela tem %n colunas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 has a quotation mark that is never closed. It was kept as text.</source>
        <translation>A linha %1 tem aspas que não se fecham. Elas foram mantidas como texto.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation that runs over several lines. It was read as one card.</source>
        <translation>A linha %1 abre aspas que continuam por várias linhas. Tudo foi lido como uma só carta.</translation>
    </message>
    <message>
        <source>Line %1 has more columns than most. The extra ones were skipped.</source>
        <translation>A linha %1 tem mais colunas que a maioria. As que sobraram foram ignoradas.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a side has more than 200 characters.</source>
        <translation>A linha %1 foi ignorada: um lado tem mais de 200 caracteres.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: one side is missing.</source>
        <translation>A linha %1 foi ignorada: falta um lado.</translation>
    </message>
    <message>
        <source>There are more than 20,000 rows.</source>
        <translation>Há mais de 20.000 linhas.</translation>
    </message>
    <message>
        <source>Every row starts with a bullet or its number, which was dropped.</source>
        <translation>Todas as linhas começam com um marcador ou um número, que foi retirado.</translation>
    </message>
    <message>
        <source>Line %1 names a file that is not in or below the list&apos;s folder.</source>
        <translation>A linha %1 cita um arquivo que não está na pasta da lista nem abaixo dela.</translation>
    </message>
</context>
<context>
    <name>RowsShape</name>
    <message>
        <source>Line %1 was skipped as a header.</source>
        <translation>A linha %1 foi ignorada por ser um cabeçalho.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title.</source>
        <translation>A linha %1 foi ignorada por ser um título.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was skipped as a title.</source>
        <translation>A linha %1 só tem um lado e foi ignorada por ser um título.</translation>
    </message>
    <message>
        <source>There are more than two columns. The cards were taken from column %1 and column %2.</source>
        <translation>Há mais de duas colunas. As cartas vieram da coluna %1 e da coluna %2.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was taken for a heading.</source>
        <translation>A linha %1 tem só um lado e foi tomada como título de uma parte.</translation>
    </message>
    <message>
        <source>Line %1 may be a header or a title, but was taken for a card.</source>
        <translation>A linha %1 pode ser um cabeçalho ou um título, mas foi tomada como carta.</translation>
    </message>
    <message>
        <source>Line %1 repeats the header, and was skipped.</source>
        <translation>A linha %1 repete o cabeçalho e foi ignorada.</translation>
    </message>
    <message>
        <source>Column %1 was taken to name the deck&apos;s parts.</source>
        <translation>A coluna %1 foi tomada como nome das partes do baralho.</translation>
    </message>
    <message>
        <source>A row that you left out has changed or gone. Check that it is not a card now.</source>
        <translation>Uma linha que você deixou de fora mudou ou sumiu. Confira se ela não virou uma carta.</translation>
    </message>
    <message>
        <source>Anki&apos;s cards show more fields, which were left out: %1.</source>
        <translation>Os cartões do Anki mostram mais campos, que ficaram de fora: %1.</translation>
    </message>
</context>
<context>
    <name>Separator</name>
    <message>
        <source>tab</source>
        <translation>tabulação</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>ponto e vírgula</translation>
    </message>
    <message>
        <source>comma with no space after it</source>
        <translation>vírgula sem espaço depois</translation>
    </message>
    <message>
        <source>equals sign</source>
        <translation>sinal de igual</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>traço</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>vírgula</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>barra vertical</translation>
    </message>
    <message>
        <source>colon with a space after it</source>
        <translation>dois-pontos com espaço depois</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>dois-pontos</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espaço</translation>
    </message>
    <message>
        <source>line break: sides on alternate lines</source>
        <translation>quebra de linha: lados em linhas alternadas</translation>
    </message>
    <message>
        <source>none: one column</source>
        <translation>nenhum: uma coluna</translation>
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
        <translation>O do computador</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>As long as the mode says</source>
        <translation>Conforme o modo</translation>
    </message>
    <message>
        <source>For a set time</source>
        <translation>Por um tempo definido</translation>
    </message>
    <message>
        <source>Until the next press</source>
        <translation>Até o próximo toque</translation>
    </message>
    <message>
        <source>A &amp;miss stays up:</source>
        <translation>Um &amp;erro fica à vista:</translation>
    </message>
    <message>
        <source>Time in &amp;seconds:</source>
        <translation>Tempo em &amp;segundos:</translation>
    </message>
    <message>
        <source>&amp;Untimed preview</source>
        <translation>&amp;Prévia sem limite de tempo</translation>
    </message>
    <message>
        <source>The cards show until you press Ready.</source>
        <translation>As cartas ficam à vista até você apertar Pronto.</translation>
    </message>
    <message>
        <source>Matched cards go &amp;blank</source>
        <translation>Cartas encontradas ficam em &amp;branco</translation>
    </message>
    <message>
        <source>They keep their place on the board.</source>
        <translation>Elas continuam no mesmo lugar do tabuleiro.</translation>
    </message>
    <message>
        <source>&amp;Just play</source>
        <translation>Só &amp;jogar</translation>
    </message>
    <message>
        <source>No counters, score or verdict, in any mode.</source>
        <translation>Sem contadores, pontos nem avaliação, em qualquer modo.</translation>
    </message>
    <message>
        <source>&amp;Celebrate a win</source>
        <translation>&amp;Comemorar a vitória</translation>
    </message>
    <message>
        <source>Confetti, for two seconds.</source>
        <translation>Confete por dois segundos.</translation>
    </message>
    <message>
        <source>The computer plays &amp;quickly</source>
        <translation>O computador joga &amp;rápido</translation>
    </message>
    <message>
        <source>It does not wait for a screen reader to finish.</source>
        <translation>Ele não espera o leitor de tela terminar.</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume:</translation>
    </message>
    <message>
        <source>&amp;Hear where a card is</source>
        <translation>&amp;Ouvir onde a carta está</translation>
    </message>
    <message>
        <source>A higher note for a higher row, and left or right for the column.</source>
        <translation>Quanto mais alta a linha, mais agudo o som. Ele vem da esquerda ou da direita, conforme a coluna.</translation>
    </message>
    <message>
        <source>S&amp;witch:</source>
        <translation>&amp;Acionador:</translation>
    </message>
    <message>
        <source>Switch that c&amp;hooses:</source>
        <translation>Acionador que &amp;escolhe:</translation>
    </message>
    <message>
        <source>Seconds for a s&amp;tep:</source>
        <translation>&amp;Segundos por passo:</translation>
    </message>
    <message>
        <source>Seconds of &amp;rest that press:</source>
        <translation>Segundos até o a&amp;utoclique:</translation>
    </message>
    <message>
        <source>Seconds to &amp;ignore a second press:</source>
        <translation>Segundos para &amp;ignorar outro toque:</translation>
    </message>
    <message>
        <source>Seconds to h&amp;old a press:</source>
        <translation>Segundos para &amp;manter o toque:</translation>
    </message>
    <message>
        <source>A click counts where it &amp;began</source>
        <translation>O clique vale onde &amp;começou</translation>
    </message>
    <message>
        <source>&amp;Large text and buttons</source>
        <translation>&amp;Texto e botões grandes</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>o arquivo delas é de uma versão mais nova</translation>
    </message>
    <message>
        <source>Cards and time</source>
        <translation>Cartas e tempo</translation>
    </message>
    <message>
        <source>Scores and wins</source>
        <translation>Pontos e vitórias</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Single-letter &amp;keys</source>
        <translation>Tec&amp;las de uma só letra</translation>
    </message>
    <message>
        <source>A letter alone is a command, such as P for Pause.</source>
        <translation>Uma letra sozinha é um comando, como P para pausar.</translation>
    </message>
</context>
<context>
    <name>TableDescription</name>
    <message>
        <source>Row %1</source>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>As cartas estão cobertas.</translation>
    </message>
    <message>
        <source>No cards are left.</source>
        <translation>Não resta nenhuma carta.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Resta %n carta</numerusform>
            <numerusform>Restam %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody else is playing.</source>
        <translation>Ninguém mais está jogando.</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 jogou</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>Um acerto.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Não combinam.</translation>
    </message>
    <message>
        <source>Nobody else has played yet.</source>
        <translation>Ninguém mais jogou ainda.</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Jogadores: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n row(s) of %2</source>
        <translation>
            <numerusform>%1 em %n linha de %2</numerusform>
            <numerusform>%1 em %n linhas de %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Targets</name>
    <message>
        <source>Row %1</source>
        <translation>Linha %1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is no room to work in: %1.</source>
        <translation>Não há espaço para trabalhar: %1.</translation>
    </message>
    <message>
        <source>The deck has gone, or cannot be read.</source>
        <translation>O baralho sumiu ou não pode ser lido.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Ele está danificado.</translation>
    </message>
    <message>
        <source>It is from a newer version.</source>
        <translation>Ele é de uma versão mais nova.</translation>
    </message>
    <message>
        <source>%1 cannot be used, and was left as it is. %2</source>
        <translation>Não foi possível usar %1, que ficou como estava. %2</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>O salvamento foi cancelado.</translation>
    </message>
    <message>
        <source>Another window has changed this deck. Both are kept: yours is “%1”.</source>
        <translation>Outra janela alterou este baralho. Os dois foram guardados: o seu é “%1”.</translation>
    </message>
    <message>
        <source>Another window has deleted this deck. Yours is kept as “%1”.</source>
        <translation>Outra janela excluiu este baralho. O seu foi guardado como “%1”.</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>Não foi possível salvar o baralho: %1.</translation>
    </message>
    <message>
        <source>The deck has changed since. Restore has its earlier versions.</source>
        <translation>O baralho mudou desde então. As versões anteriores estão em Restaurar.</translation>
    </message>
    <message>
        <source>The deck cannot be restored. %1</source>
        <translation>Não foi possível restaurar o baralho. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n adicionada</numerusform>
            <numerusform>%n adicionadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corrected</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n corrigida</numerusform>
            <numerusform>%n corrigidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swapped</source>
        <comment>cards&apos; sides</comment>
        <translation>
            <numerusform>%n com os lados trocados</numerusform>
            <numerusform>%n com os lados trocados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n removida</numerusform>
            <numerusform>%n removidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kept as you had it</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n mantida como estava</numerusform>
            <numerusform>%n mantidas como estavam</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>o arquivo tem mais de %1 MB</translation>
    </message>
    <message>
        <source>the file cannot be opened (%1)</source>
        <translation>não foi possível abrir o arquivo (%1)</translation>
    </message>
    <message>
        <source>The pictures cannot be saved: Qt&apos;s JPEG plugin is missing.</source>
        <translation>Não foi possível salvar as imagens: falta o plugin JPEG do Qt.</translation>
    </message>
    <message>
        <source>it is not a WAV, MP3, Ogg, FLAC or M4A sound</source>
        <translation>não é um som WAV, MP3, Ogg, FLAC ou M4A</translation>
    </message>
    <message>
        <source>The pictures and sounds cannot be saved: %1.</source>
        <translation>Não foi possível salvar as imagens e os sons: %1.</translation>
    </message>
    <message>
        <source>Sharing was cancelled.</source>
        <translation>O compartilhamento foi cancelado.</translation>
    </message>
    <message>
        <source>The deck cannot be shared because of “%1”. %2</source>
        <translation>O baralho não pode ser compartilhado por causa de “%1”. %2</translation>
    </message>
    <message>
        <source>The deck is too large to share: a file may hold 1 GB, in 50,000 parts.</source>
        <translation>O baralho é grande demais para compartilhar: um arquivo pode ter até 1 GB, em 50.000 partes.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Não foi possível gravar %1: %2.</translation>
    </message>
    <message>
        <source>Its picture has gone, or cannot be read.</source>
        <translation>A imagem sumiu ou não pode ser lida.</translation>
    </message>
    <message>
        <source>The sound of “%1” was left out. %2</source>
        <translation>O som de “%1” ficou de fora. %2</translation>
    </message>
    <message>
        <source>A card&apos;s sound has gone.</source>
        <translation>O som de uma carta sumiu.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or of a kind that the game cannot play. Save it as MP3 or WAV.</source>
        <translation>Um som do tipo %1 está danificado ou o jogo não consegue tocá-lo. Salve-o como MP3 ou WAV.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or needs a codec (on Debian, gstreamer1.0-plugins-good and gstreamer1.0-libav).</source>
        <translation>Um som do tipo %1 está danificado ou precisa de um codec (no Debian, gstreamer1.0-plugins-good e gstreamer1.0-libav).</translation>
    </message>
    <message>
        <source>Card %1 needs a text of 1 to 200 characters on each side, or a picture or a sound with a name.</source>
        <translation>A carta %1 precisa, em cada lado, de um texto de 1 a 200 caracteres, ou de uma imagem ou um som com nome.</translation>
    </message>
    <message>
        <source>The deck needs a name.</source>
        <translation>O baralho precisa de um nome.</translation>
    </message>
    <message>
        <source>A deck needs at least two cards.</source>
        <translation>Um baralho precisa de pelo menos duas cartas.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>Um baralho pode ter no máximo 20.000 cartas.</translation>
    </message>
    <message>
        <source>This file is older than “%1”, which stays as it is.</source>
        <translation>Este arquivo é mais antigo que “%1”, que fica como está.</translation>
    </message>
    <message>
        <source>This file was shared from “%1”, which stays as it is.</source>
        <translation>Este arquivo foi compartilhado a partir de “%1”, que fica como está.</translation>
    </message>
    <message>
        <source>Update of “%1”: %2.</source>
        <translation>Atualização de “%1”: %2.</translation>
    </message>
    <message>
        <source>“%1” has these cards already.</source>
        <translation>“%1” já tem estas cartas.</translation>
    </message>
    <message>
        <source>Pasted words</source>
        <translation>Palavras coladas</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Minhas cartas</translation>
    </message>
    <message>
        <source>%1 is not a regular file or a folder.</source>
        <translation>%1 não é um arquivo comum nem uma pasta.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: one side is missing.</source>
        <translation>A carta %1 foi ignorada: falta um lado.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: a side has more than 200 characters.</source>
        <translation>A carta %1 foi ignorada: um lado tem mais de 200 caracteres.</translation>
    </message>
    <message>
        <source>This deck cannot be used. %1</source>
        <translation>Este baralho não pode ser usado. %1</translation>
    </message>
    <message>
        <source>This H5P file is not a Memory Game, but “%1”.</source>
        <translation>Este arquivo H5P não é um Jogo da Memória, e sim “%1”.</translation>
    </message>
    <message>
        <source>This archive has a game.xml, but is not a game of Sugar Memorize.</source>
        <translation>Este arquivo compactado tem um game.xml, mas não é um jogo do Sugar Memorize.</translation>
    </message>
    <message>
        <source>The file names the separator “%1”, which is not known.</source>
        <translation>O arquivo indica o separador “%1”, que é desconhecido.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a comment.</source>
        <translation>A linha %1 foi ignorada por ser um comentário.</translation>
    </message>
    <message>
        <source>The spreadsheet is encrypted. Save it again without a password.</source>
        <translation>A planilha está criptografada. Salve de novo sem senha.</translation>
    </message>
    <message>
        <source>This is a document, and not a spreadsheet. Copy its table, and paste that into the game.</source>
        <translation>Isto é um documento, não uma planilha. Copie a tabela dele e cole no jogo.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>Não foi possível abrir %1: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>The file is damaged or cut off: it cannot be opened as a zip archive (%1).</source>
        <translation>O arquivo está danificado ou incompleto: não foi possível abri-lo como zip (%1).</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 entries.</source>
        <translation>O baralho tem mais de 20.000 itens.</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>%1 ficou de fora: %2.</translation>
    </message>
    <message>
        <source>There are more than 2,000 pictures. Choose fewer.</source>
        <translation>Há mais de 2.000 imagens. Escolha menos.</translation>
    </message>
    <message>
        <source>it is the same as %1</source>
        <translation>é igual a %1</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>%1 entrou, com um aviso: %2.</translation>
    </message>
    <message>
        <source>it is not a picture</source>
        <translation>não é uma imagem</translation>
    </message>
    <message>
        <source>Two separators fit the rows. Chosen: %1. The other: %2.</source>
        <translation>Dois separadores servem para as linhas. O escolhido: %1. O outro: %2.</translation>
    </message>
    <message>
        <source>No separator splits most of the rows, so each row is a pair of identical cards.</source>
        <translation>Nenhum separador divide a maioria das linhas, então cada linha é um par de cartas iguais.</translation>
    </message>
    <message>
        <source>The separator that was given splits no row: %1.</source>
        <translation>O separador informado não divide nenhuma linha: %1.</translation>
    </message>
    <message>
        <source>This is not plain text: line %1 has a control character. Save the list as CSV UTF-8 and open that.</source>
        <translation>Isto não é texto simples: a linha %1 tem um caractere de controle. Salve a lista como CSV UTF-8 e abra esse arquivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n control character(s) had to be dropped, from line %1 on.</source>
        <translation>
            <numerusform>Foi preciso retirar %n caractere de controle, a partir da linha %1.</numerusform>
            <numerusform>Foi preciso retirar %n caracteres de controle, a partir da linha %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 is hidden, and was left out.</source>
        <translation>A coluna %1 está oculta e ficou de fora.</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) were left out.</source>
        <translation>
            <numerusform>%n linha oculta ficou de fora.</numerusform>
            <numerusform>%n linhas ocultas ficaram de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet “%1” is hidden, and was left out.</source>
        <translation>A aba “%1” está oculta e ficou de fora.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has: %2.</source>
        <translation>A aba “%1” foi lida. A planilha tem: %2.</translation>
    </message>
    <message>
        <source>The workbook has no sheet with cards.</source>
        <translation>A planilha não tem nenhuma aba com cartas.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The workbook has: %2.</source>
        <translation>Não existe a aba “%1”. A planilha tem: %2.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>o arquivo está vazio</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>o arquivo está incompleto</translation>
    </message>
    <message>
        <source>it is damaged, or not a JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC or AVIF picture</source>
        <translation>o arquivo está danificado ou não é uma imagem JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC ou AVIF</translation>
    </message>
    <message>
        <source>it has more than %1 megapixels</source>
        <translation>a imagem tem mais de %1 megapixels</translation>
    </message>
    <message>
        <source>HEIC or AVIF data in it is damaged, or this libheif has no decoder for it</source>
        <translation>os dados HEIC ou AVIF estão danificados, ou esta libheif não tem um decodificador para eles</translation>
    </message>
    <message>
        <source>it uses %1, which cannot be drawn; export it as PNG</source>
        <translation>a imagem usa %1, que não dá para desenhar; exporte como PNG</translation>
    </message>
    <message>
        <source>it is in CMYK, so its colours may be off; export it as RGB</source>
        <translation>a imagem está em CMYK, então as cores podem sair erradas; exporte como RGB</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>a imagem está danificada</translation>
    </message>
    <message>
        <source>You already knew where %1 was. A new card would have shown you more.</source>
        <translation>Você já sabia onde estava a carta %1. Uma carta nova teria mostrado mais.</translation>
    </message>
    <message>
        <source>Its partner, %1, was on show at %2.</source>
        <translation>O par dela, %1, estava à vista em %2.</translation>
    </message>
    <message>
        <source>You had seen its partner, %1, at %2, on move %3.</source>
        <translation>Você tinha visto o par dela, %1, em %2, na jogada %3.</translation>
    </message>
    <message>
        <source>A lucky find!</source>
        <translation>Que sorte!</translation>
    </message>
    <message>
        <source>Well remembered!</source>
        <translation>Boa memória!</translation>
    </message>
    <message>
        <source>You could not have known.</source>
        <translation>Não tinha como saber.</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>Um acerto.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Não combinam.</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) like this to see whether you are getting better.</source>
        <translation>
            <numerusform>Termine mais %n jogo como este para ver se você está melhorando.</numerusform>
            <numerusform>Termine mais %n jogos como este para ver se você está melhorando.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are getting better: you forget fewer cards than you did at first.</source>
        <translation>Você está melhorando: esquece menos cartas do que no começo.</translation>
    </message>
    <message>
        <source>Not lately: you have been forgetting more cards than you did at first.</source>
        <translation>Ultimamente, você tem esquecido mais cartas do que no começo.</translation>
    </message>
    <message>
        <source>You are as good as ever: you hardly forget a card.</source>
        <translation>Você continua indo muito bem: quase nunca esquece uma carta.</translation>
    </message>
    <message>
        <source>You are holding steady: you remember about as much as you did at first.</source>
        <translation>Você está mantendo o ritmo: lembra mais ou menos o mesmo que no começo.</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1: respostas</translation>
    </message>
    <message>
        <source>%1: credits</source>
        <translation>%1: créditos</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>a operação foi cancelada</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>This deck&apos;s cards have two different faces, so it is played in pairs.</source>
        <translation>As cartas deste baralho têm dois lados diferentes, então ele é jogado em pares.</translation>
    </message>
    <message>
        <source>The deck “%1” has fewer than two pairs that can be told apart.</source>
        <translation>O baralho “%1” tem menos de dois pares que dê para diferenciar.</translation>
    </message>
    <message>
        <source>Playing with emoji instead.</source>
        <translation>Vamos jogar com emojis.</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Excluído para sempre.</translation>
    </message>
    <message>
        <source>It cannot be deleted: %1.</source>
        <translation>Não foi possível excluir: %1.</translation>
    </message>
    <message>
        <source>“%1” is back among your decks.</source>
        <translation>“%1” voltou para os seus baralhos.</translation>
    </message>
    <message>
        <source>Deleted deck, %1</source>
        <translation>Baralho excluído, %1</translation>
    </message>
    <message>
        <source>Earlier version, %1</source>
        <translation>Versão anterior, %1</translation>
    </message>
    <message>
        <source>The scores cannot be restored: %1.</source>
        <translation>Não foi possível restaurar os resultados: %1.</translation>
    </message>
    <message>
        <source>The scores are back, with any that you have set since.</source>
        <translation>Os resultados voltaram, junto com os que você conseguiu depois.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Resultados</translation>
    </message>
    <message numerus="yes">
        <source>Cleared, %n game(s)</source>
        <translation>
            <numerusform>Apagados, %n jogo</numerusform>
            <numerusform>Apagados, %n jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>Não foi possível restaurar %1: %2.</translation>
    </message>
    <message>
        <source>%1 is back, with their scores and settings.</source>
        <translation>%1 voltou, com seus resultados e configurações.</translation>
    </message>
    <message>
        <source>Removed person, with any decks of their own</source>
        <translation>Pessoa removida, com seus próprios baralhos</translation>
    </message>
    <message>
        <source>You remembered every card you saw!</source>
        <translation>Você se lembrou de todas as cartas que viu!</translation>
    </message>
    <message>
        <source>You remembered well, even with unlucky cards!</source>
        <translation>Você se lembrou bem, mesmo sem sorte nas cartas!</translation>
    </message>
    <message>
        <source>The cards were tricky, and you found them all!</source>
        <translation>As cartas estavam difíceis, e você encontrou todas!</translation>
    </message>
    <message>
        <source>You remembered nearly every card!</source>
        <translation>Você se lembrou de quase todas as cartas!</translation>
    </message>
    <message>
        <source>You found them all, with a little luck to help!</source>
        <translation>Você encontrou todas, com uma ajudinha da sorte!</translation>
    </message>
    <message>
        <source>You kept going and found them all!</source>
        <translation>Você não desistiu e encontrou todas!</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Meta: %1</translation>
    </message>
    <message>
        <source>Slips: %1</source>
        <translation>Deslizes: %1</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>Sorte: %1</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>Open cards set no record.</source>
        <translation>Cartas abertas não valem recorde.</translation>
    </message>
    <message>
        <source>A chosen deal sets no record.</source>
        <translation>Um sorteio escolhido não vale recorde.</translation>
    </message>
    <message>
        <source>Rank %1 of %2.</source>
        <translation>%1º lugar de %2.</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>Sua pontuação: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s).</source>
        <translation>
            <numerusform>Você terminou em %n jogada.</numerusform>
            <numerusform>Você terminou em %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>You found them all. Well done!</source>
        <translation>Você encontrou todas. Parabéns!</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Acertos: %1</translation>
    </message>
    <message>
        <source>Misses: %1</source>
        <translation>Erros: %1</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures change, so they cannot be practised. Try %1.</source>
        <translation>As imagens do GIPHY mudam, então não dá para treinar com elas. Experimente “%1”.</translation>
    </message>
    <message>
        <source>The chosen deck has gone, or cannot be read. Try %1.</source>
        <translation>O baralho escolhido sumiu ou não pode ser lido. Experimente “%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be practised: that needs pictures, or pairs with two different sides. Try %2.</source>
        <translation>Não dá para treinar com “%1”: é preciso ter imagens ou pares com dois lados diferentes. Experimente “%2”.</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Polvo</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leão</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Unicórnio</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abelha</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleia</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Bola de futebol</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Girassol</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arco-íris</translation>
    </message>
    <message>
        <source>Guitar</source>
        <translation>Guitarra</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Morango</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>o arquivo dessa pessoa é de uma versão mais nova</translation>
    </message>
    <message>
        <source>they have been restored</source>
        <translation>essa pessoa já foi restaurada</translation>
    </message>
    <message>
        <source>their folder cannot be removed</source>
        <translation>não foi possível remover a pasta dessa pessoa</translation>
    </message>
    <message>
        <source>Someone %1</source>
        <translation>Pessoa %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Escolha uma imagem</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>Escolha um som</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</source>
        <translation>Sons (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows in a spreadsheet first.</source>
        <translation>Não há nada para colar. Primeiro copie algumas linhas de uma planilha.</translation>
    </message>
    <message>
        <source>These files make several decks. Export one at a time.</source>
        <translation>Estes arquivos formam vários baralhos. Exporte um de cada vez.</translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation>Outras cartas</translation>
    </message>
    <message>
        <source>The deck has no parts.</source>
        <translation>O baralho não tem partes.</translation>
    </message>
    <message>
        <source>There is no part “%1”. The deck has: %2.</source>
        <translation>Não há a parte “%1”. O baralho tem: %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A deck and some of its parts: &quot;French: Unit 3&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts.</source>
        <translation>Um baralho pode ter no máximo 500 partes.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabela %1</translation>
    </message>
    <message>
        <source>This document has no table. Copy its list, and paste that into the game.</source>
        <translation>Este documento não tem tabela. Copie a lista dele e cole no jogo.</translation>
    </message>
    <message>
        <source>This file holds a web page in HTML. Copy its table and paste that into the game, or download the file again, after signing in if the site asks.</source>
        <translation>Este arquivo é uma página da web em HTML. Copie a tabela dela e cole no jogo, ou baixe o arquivo de novo, depois de entrar no site se ele pedir.</translation>
    </message>
    <message>
        <source>This is %1, and not a word list. Save the list as CSV UTF-8 and open that.</source>
        <translation>Isto é %1, e não uma lista de palavras. Salve a lista como CSV UTF-8 e abra essa.</translation>
    </message>
    <message>
        <source>A list holds no pictures or sounds, so it has their names. A shared deck keeps them.</source>
        <translation>Uma lista não guarda imagens nem sons, só os nomes deles. Um baralho compartilhado os mantém.</translation>
    </message>
    <message>
        <source>This file is encrypted with a password, or is in an old Office format such as .xls or .doc. Save it as .xlsx or .docx without a password, or as CSV UTF-8.</source>
        <translation>Este arquivo está criptografado com senha ou tem um formato antigo do Office, como .xls ou .doc. Salve-o como .xlsx ou .docx sem senha, ou como CSV UTF-8.</translation>
    </message>
    <message>
        <source>This archive is not a Memory Game deck, a spreadsheet, a Word document, or a deck from Anki, H5P or Sugar. If it holds pictures or a list, unpack it first.</source>
        <translation>Este arquivo compactado não é um baralho do Memory Game, uma planilha, um documento do Word nem um baralho do Anki, H5P ou Sugar. Se tiver imagens ou uma lista, descompacte-o primeiro.</translation>
    </message>
    <message>
        <source>no picture has its name, or several have</source>
        <translation>nenhuma imagem tem o nome dele, ou várias têm</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a cell shows an error.</source>
        <translation>A linha %1 foi ignorada: uma célula mostra um erro.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a formula has no saved result. Recalculate the workbook in a spreadsheet and save it again.</source>
        <translation>A linha %1 foi ignorada: uma fórmula não tem resultado salvo. Recalcule a planilha em um editor de planilhas e salve de novo.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: the game does not know a cell&apos;s number format. Copy the rows and paste them into the game instead.</source>
        <translation>A linha %1 foi ignorada: o jogo não conhece o formato de número de uma célula. Copie as linhas e cole no jogo.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it is an image occlusion, which a card cannot show.</source>
        <translation>A linha %1 foi ignorada: é uma oclusão de imagem, que uma carta não pode mostrar.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: its file is not in or below the list&apos;s folder.</source>
        <translation>A linha %1 foi ignorada: o arquivo dela não está na pasta da lista nem abaixo dela.</translation>
    </message>
    <message>
        <source>The separator is a guess: %1.</source>
        <translation>O separador é um palpite: %1.</translation>
    </message>
    <message>
        <source>This computer does not know the encoding “%1”.</source>
        <translation>Este computador não conhece a codificação “%1”.</translation>
    </message>
    <message>
        <source>The text in line %1 is not %2. Choose the file&apos;s encoding, which is --encoding on the command line, or save the file as CSV UTF-8.</source>
        <translation>O texto da linha %1 não é %2. Escolha a codificação do arquivo, com --encoding na linha de comando, ou salve-o como CSV UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 has what looks like HTML. It was kept as typed; the import dialog can remove it.</source>
        <translation>A linha %1 parece ter HTML. Ele foi mantido como está; a janela de importação pode removê-lo.</translation>
    </message>
    <message>
        <source>The list is larger than 10 MB.</source>
        <translation>A lista tem mais de 10 MB.</translation>
    </message>
    <message>
        <source>“%1” has no pairs, and was left out.</source>
        <translation>“%1” não tem pares e ficou de fora.</translation>
    </message>
    <message>
        <source>There is too much for one file, which may hold 1 GB in 50,000 parts. Share the largest decks one by one, and delete them here first.</source>
        <translation>É demais para um arquivo, que comporta 1 GB em 50.000 partes. Compartilhe os maiores baralhos um a um e exclua-os aqui primeiro.</translation>
    </message>
    <message>
        <source>Choose a folder of pictures or lists</source>
        <translation>Escolha uma pasta de imagens ou listas</translation>
    </message>
    <message>
        <source>“%1” may have other columns than the first. Check its cards.</source>
        <translation>“%1” pode ter colunas diferentes da primeira. Confira as cartas.</translation>
    </message>
    <message>
        <source>This was read as you chose for an earlier file. Check its cards.</source>
        <translation>Isto foi lido como você escolheu para um arquivo anterior. Confira as cartas.</translation>
    </message>
    <message>
        <source>The deck was made from this file, which may hold more. Choose another name.</source>
        <translation>O baralho foi feito deste arquivo, que pode conter mais. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it has a formula, a symbol, or raised, lowered or struck-out text that a card cannot show.</source>
        <translation>A linha %1 foi ignorada: tem uma fórmula, um símbolo ou texto sobrescrito, subscrito ou riscado que uma carta não pode mostrar.</translation>
    </message>
    <message>
        <source>Cropped pictures are shown whole. The editor can crop them again.</source>
        <translation>As imagens recortadas aparecem inteiras. O editor pode recortá-las de novo.</translation>
    </message>
    <message numerus="yes">
        <source>Some cards of “%1” look or sound alike, so the board has only %n card(s).</source>
        <translation>
            <numerusform>Algumas cartas de “%1” parecem ou soam iguais, então o tabuleiro tem só %n carta.</numerusform>
            <numerusform>Algumas cartas de “%1” parecem ou soam iguais, então o tabuleiro tem só %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too small for this game, so the board has %n card(s).</source>
        <translation>
            <numerusform>“%1” não tem mais, então o tabuleiro tem só %n carta.</numerusform>
            <numerusform>“%1” não tem mais, então o tabuleiro tem só %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Com dicas</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Outra tentativa</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Partidas vencidas: %1</translation>
    </message>
    <message>
        <source>--part exports fewer cards, and Share can make the pictures smaller.</source>
        <translation>--part exporta menos cartas, e Compartilhar pode reduzir as imagens.</translation>
    </message>
    <message>
        <source>This is a game of pairs, but it cannot be played in this preview. Save the file and open it with a browser such as Chrome. On an iPad or iPhone, ask the sender for a link to it.</source>
        <translation>Este é um jogo de pares, mas não dá para jogar nesta prévia. Salve o arquivo e abra-o com um navegador como o Chrome. Em um iPad ou iPhone, peça um link a quem o enviou.</translation>
    </message>
    <message>
        <source>The deck has more than %1 MB of pictures and sounds, which is too much for a browser.</source>
        <translation>O baralho tem mais de %1 MB de imagens e sons, o que é demais para um navegador.</translation>
    </message>
    <message>
        <source>The file is %1 MB, and mail often takes no more than %2.</source>
        <translation>O arquivo tem %1 MB, e o e-mail muitas vezes aceita no máximo %2.</translation>
    </message>
    <message>
        <source>From a mail, Android plays it once it is opened with Chrome, but an iPad or iPhone only lists the pairs, so for those put it on a website and send the link.</source>
        <translation>Vindo por e-mail, ele roda no Android se for aberto com o Chrome, mas um iPad ou iPhone só lista os pares; para esses, ponha-o em um site e envie o link.</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off.</source>
        <translation>Este navegador é antigo demais para o jogo, ou está com o JavaScript desligado.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Easy computer</source>
        <translation>Computador fácil</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Computador médio</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Computador difícil</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Computador perfeito</translation>
    </message>
    <message>
        <source>open cards</source>
        <translation>cartas abertas</translation>
    </message>
    <message>
        <source>played together</source>
        <translation>jogando juntos</translation>
    </message>
    <message>
        <source>untimed preview</source>
        <translation>prévia sem limite de tempo</translation>
    </message>
    <message>
        <source>with a preview</source>
        <translation>com prévia</translation>
    </message>
    <message>
        <source>Own deck</source>
        <translation>Baralho próprio</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Cada jogador precisa de um nome.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Um nome pode ter no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <translation>Dois jogadores têm o mesmo nome.</translation>
    </message>
    <message>
        <source>A person&apos;s name cannot begin with “computer:”.</source>
        <translation>O nome de uma pessoa não pode começar com “computer:”.</translation>
    </message>
    <message>
        <source>A computer&apos;s level is easy, medium, hard or perfect.</source>
        <translation>O nível do computador é easy, medium, hard ou perfect.</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Já sabe: %1</translation>
    </message>
    <message>
        <source>Learning: %1</source>
        <translation>Aprendendo: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Novas: %1</translation>
    </message>
    <message>
        <source>Due: %1</source>
        <translation>Para treinar: %1</translation>
    </message>
    <message>
        <source>Nothing is due until tomorrow.</source>
        <translation>Nada para treinar até amanhã.</translation>
    </message>
    <message>
        <source>Nothing is due until %1.</source>
        <translation>Nada para treinar até %1.</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <translation>dddd, d &apos;de&apos; MMMM</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n par</numerusform>
            <numerusform>%n pares</numerusform>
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
            <numerusform>%n quarteto</numerusform>
            <numerusform>%n quartetos</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>linha %1, coluna %2</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Borda.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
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
        <translation>dd/MM/yyyy, HH:mm</translation>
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
        <translation>%1 venceu</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Turn: %1</source>
        <translation>Vez: %1</translation>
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
        <translation>Parafuso</translation>
    </message>
    <message>
        <source>Gizmo</source>
        <translation>Faísca</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Sábio</translation>
    </message>
    <message>
        <source>Your result is copied. It gives no card away.</source>
        <translation>Seu resultado foi copiado. Ele não revela nenhuma carta.</translation>
    </message>
    <message>
        <source>To leave the lock, hold Escape or the padlock for three seconds.</source>
        <translation>Para sair do bloqueio, segure Esc ou o cadeado por três segundos.</translation>
    </message>
    <message>
        <source>A game together needs two to eight players.</source>
        <translation>Um jogo em grupo precisa de dois a oito jogadores.</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Sua equipe</translation>
    </message>
</context>
<context>
    <name>memorygame::AboutFields</name>
    <message>
        <source>Not set</source>
        <translation>Não definido</translation>
    </message>
    <message>
        <source>choosing a language</source>
        <translation>escolha de idioma</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>digitação</translation>
    </message>
    <message>
        <source>Front &amp;language:</source>
        <translation>Idioma da &amp;frente:</translation>
    </message>
    <message>
        <source>&amp;Back language:</source>
        <translation>Idioma do &amp;verso:</translation>
    </message>
    <message>
        <source>Cr&amp;edits:</source>
        <translation>Cré&amp;ditos:</translation>
    </message>
</context>
<context>
    <name>memorygame::AccessBar</name>
    <message>
        <source>Back to the rows</source>
        <translation>Voltar às linhas</translation>
    </message>
    <message>
        <source>Pause dwelling</source>
        <translation>Pausar autoclique</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>Paused. Look around freely.</source>
        <translation>Em pausa. Pode olhar à vontade.</translation>
    </message>
    <message>
        <source>Rest your eyes here.</source>
        <translation>Descanse os olhos aqui.</translation>
    </message>
    <message>
        <source>Resting. Press %1 to go on.</source>
        <translation>Descansando. Aperte %1 para continuar.</translation>
    </message>
    <message>
        <source>%1 chooses.</source>
        <translation>%1 escolhe.</translation>
    </message>
    <message>
        <source>%1 moves on, and %2 chooses.</source>
        <translation>%1 avança, e %2 escolhe.</translation>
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
        <translation>o arquivo está incompleto</translation>
    </message>
</context>
<context>
    <name>memorygame::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>Não existe %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::CalendarDialog</name>
    <message numerus="yes">
        <source>Finished on %n day(s)</source>
        <translation>
            <numerusform>Concluído em %n dia</numerusform>
            <numerusform>Concluído em %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>dddd d</source>
        <translation>dddd, d</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;Anterior</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Seguinte</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Copiar resultado</translation>
    </message>
    <message>
        <source>There is a result to copy once today&apos;s deal is finished.</source>
        <translation>Haverá um resultado para copiar quando o sorteio do dia for concluído.</translation>
    </message>
</context>
<context>
    <name>memorygame::CardsDialog</name>
    <message>
        <source>Deck &amp;name:</source>
        <translation>&amp;Nome do baralho:</translation>
    </message>
    <message>
        <source>Notes on what was skipped</source>
        <translation>Avisos sobre o que foi ignorado</translation>
    </message>
    <message>
        <source>Cards read</source>
        <translation>Cartas lidas</translation>
    </message>
    <message>
        <source>Reading %v of %m</source>
        <translation>Lendo %v de %m</translation>
    </message>
    <message>
        <source>And %1 more. memory-game --check-deck lists them all.</source>
        <translation>E mais %1. memory-game --check-deck mostra a lista completa.</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>&amp;Para:</translation>
    </message>
    <message>
        <source>“%1” is saved. For: %2.</source>
        <translation>“%1” foi salvo. Para: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooseButton</name>
    <message>
        <source>Choose a game</source>
        <translation>Escolher jogo</translation>
    </message>
    <message>
        <source>Choose a game. Now: %1, %2</source>
        <translation>Escolher jogo. Agora: %1, %2</translation>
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
        <translation>OK</translation>
    </message>
    <message>
        <source>%1 has been removed. Game, Restore brings them back.</source>
        <translation>%1 saiu da lista. Para trazer de volta, use Jogo, Restaurar.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>Não foi possível salvar %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>Não foi possível remover %1: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooserPage</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Bloquear</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Jo&amp;gar</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolher jogo</translation>
    </message>
    <message>
        <source>I will say the cards.</source>
        <translation>Eu vou falar as cartas.</translation>
    </message>
    <message>
        <source>Nothing is said while the sound is off. Settings, Sound turns it on.</source>
        <translation>Nada é falado com o som desligado. Para ligar, use Configurações, Som.</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>bloqueado</translation>
    </message>
    <message>
        <source>Go on with the unfinished game</source>
        <translation>Continuar o jogo em andamento</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opções</translation>
    </message>
    <message>
        <source>Arrow keys move, Page Down goes to the next section, Space picks, End goes to Play, and Escape goes back.</source>
        <translation>As setas movem, Page Down vai à próxima seção, Espaço escolhe, End vai a Jogar e Esc volta.</translation>
    </message>
    <message>
        <source>Full screen, with no menus, until Escape is held.</source>
        <translation>Tela cheia, sem menus, até segurar Esc.</translation>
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
            <numerusform>%n lição</numerusform>
            <numerusform>%n lições</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>dd/MM/yyyy</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>A turma</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>Lendo as palavras…</translation>
    </message>
    <message>
        <source>Missed words, the hardest first</source>
        <translation>Palavras erradas, as mais difíceis primeiro</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>&amp;Paste results</source>
        <translation>Co&amp;lar resultados</translation>
    </message>
    <message>
        <source>&amp;Remove pupil</source>
        <translation>&amp;Remover aluno</translation>
    </message>
    <message>
        <source>Select a pupil first.</source>
        <translation>Selecione primeiro um aluno.</translation>
    </message>
    <message>
        <source>Remove &amp;all</source>
        <translation>Remover &amp;todos</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Desfa&amp;zer</translation>
    </message>
    <message>
        <source>A lesson in a browser ends with a result to send to you. Copy one or many, and paste them here.</source>
        <translation>Uma lição no navegador termina com um resultado para enviar a você. Copie um ou vários e cole aqui.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) practised.</source>
        <translation>
            <numerusform>%n aluno treinou.</numerusform>
            <numerusform>%n alunos treinaram.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody missed a word.</source>
        <translation>Ninguém errou nenhuma palavra.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Verso</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Errada por</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>Confundida com</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Last practised</source>
        <translation>Último treino</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Erradas</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>Jogar as mais &amp;difíceis</translation>
    </message>
</context>
<context>
    <name>memorygame::ColumnPicker</name>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>A primeira linha é um &amp;cabeçalho</translation>
    </message>
    <message>
        <source>&amp;Remove HTML</source>
        <translation>&amp;Remover HTML</translation>
    </message>
    <message>
        <source>Read h&amp;idden rows and columns</source>
        <translation>&amp;Ler linhas e colunas ocultas</translation>
    </message>
    <message>
        <source>The table in the file</source>
        <translation>A tabela do arquivo</translation>
    </message>
    <message>
        <source>other text</source>
        <translation>outro texto</translation>
    </message>
    <message>
        <source>Shee&amp;t:</source>
        <translation>A&amp;ba:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>&amp;Separador:</translation>
    </message>
    <message>
        <source>&amp;Which text:</source>
        <translation>&amp;Qual texto:</translation>
    </message>
    <message>
        <source>Fr&amp;ont:</source>
        <translation>&amp;Frente:</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Verso:</translation>
    </message>
    <message>
        <source>All kinds of note</source>
        <translation>Todos os tipos de nota</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Coluna %1: %2</translation>
    </message>
    <message>
        <source>E&amp;very sheet, each as a part</source>
        <translation>&amp;Todas as abas, como partes</translation>
    </message>
    <message>
        <source>Click a row, or press Space, to make it a heading or leave it out.</source>
        <translation>Clique em uma linha, ou aperte Espaço, para torná-la um título ou deixá-la de fora.</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>Co&amp;dificação:</translation>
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
        <translation>Nenhuma coluna</translation>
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
        <translation>Moldura</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>Arraste a moldura ou mova com as setas.</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>%1% para a direita, %2% para baixo</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Tamanho:</translation>
    </message>
    <message>
        <source>&amp;No crop</source>
        <translation>&amp;Sem recorte</translation>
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
        <translation>Imagens baixadas</translation>
    </message>
</context>
<context>
    <name>memorygame::CustomDialog</name>
    <message>
        <source>Custom game</source>
        <translation>Jogo personalizado</translation>
    </message>
    <message>
        <source>Cards that &amp;match:</source>
        <translation>Cartas que &amp;combinam:</translation>
    </message>
    <message>
        <source>Number of &amp;groups:</source>
        <translation>Número de &amp;grupos:</translation>
    </message>
    <message>
        <source>&amp;Preview in seconds:</source>
        <translation>&amp;Prévia em segundos:</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Triples and quads are off, because this deck&apos;s pairs have two different faces.</source>
        <translation>Trios e quartetos estão desativados, porque os pares deste baralho têm dois lados diferentes.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Trios</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quartetos</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message numerus="yes">
        <source>%1 make %n card(s), in rows of %2.</source>
        <translation>
            <numerusform>Com %1, é %n carta, em linhas de %2.</numerusform>
            <numerusform>Com %1, são %n cartas, em linhas de %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DealDialog</name>
    <message>
        <source>Play deal number</source>
        <translation>Jogar sorteio número</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Número do sorteio:</translation>
    </message>
    <message>
        <source>With the same mode and deck, a number gives everyone the same cards. A chosen deal sets no record.</source>
        <translation>Com o mesmo modo e baralho, um número dá as mesmas cartas para todo mundo. Um sorteio escolhido não vale recorde.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 4294967295.</source>
        <translation>O número do sorteio é um número inteiro de 1 a 4294967295.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckEditor</name>
    <message>
        <source>Edit deck</source>
        <translation>Editar baralho</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Novo baralho</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>digitação</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Desfa&amp;zer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Add pictures…</source>
        <translation>&amp;Adicionar imagens…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Escolha as imagens</translation>
    </message>
    <message>
        <source>Re&amp;move card</source>
        <translation>Re&amp;mover carta</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>&amp;Trocar lados</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>&amp;Buscar:</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Não há nada para desfazer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Não há nada para refazer.</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Ação desfeita: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Ação refeita: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) shown.</source>
        <translation>
            <numerusform>Mostrando %n carta.</numerusform>
            <numerusform>Mostrando %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a card in the list first.</source>
        <translation>Primeiro escolha uma carta na lista.</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>Carta removida: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) removed.</source>
        <translation>
            <numerusform>%n carta removida.</numerusform>
            <numerusform>%n cartas removidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card&apos;s sides are swapped.</source>
        <translation>Os lados de todas as cartas foram trocados.</translation>
    </message>
    <message numerus="yes">
        <source>The sides of %n card(s) are swapped.</source>
        <translation>
            <numerusform>Os lados de %n carta foram trocados.</numerusform>
            <numerusform>Os lados de %n cartas foram trocados.</numerusform>
        </translation>
    </message>
    <message>
        <source>This picture has gone, or cannot be read.</source>
        <translation>Esta imagem sumiu ou não pode ser lida.</translation>
    </message>
    <message>
        <source>cropping</source>
        <translation>recorte</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Gravação</translation>
    </message>
    <message>
        <source>A file is still being read.</source>
        <translation>Um arquivo ainda está sendo lido.</translation>
    </message>
    <message>
        <source>Close without saving your changes to this deck?</source>
        <translation>Fechar sem salvar as alterações deste baralho?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>&amp;Discard changes</source>
        <translation>&amp;Descartar alterações</translation>
    </message>
    <message>
        <source>your unsaved changes</source>
        <translation>suas alterações não salvas</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckListModel</name>
    <message>
        <source>Usual cards</source>
        <translation>Cartas padrão</translation>
    </message>
    <message>
        <source>Pictures from a search online</source>
        <translation>Imagens de uma busca na internet</translation>
    </message>
    <message>
        <source>Different for each mode</source>
        <translation>Diferentes em cada modo</translation>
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
            <numerusform>Mais %n aviso: veja com --check-deck.</numerusform>
            <numerusform>Mais %n avisos: veja com --check-deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Minhas cartas</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Salvar e jogar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Undo, or Control Z, takes the update back.</source>
        <translation>Desfazer, ou Control Z, desfaz a atualização.</translation>
    </message>
    <message>
        <source>Make a new deck</source>
        <translation>Criar um novo baralho</translation>
    </message>
    <message>
        <source>The button Make a new deck keeps both.</source>
        <translation>O botão Criar um novo baralho mantém os dois.</translation>
    </message>
    <message>
        <source>“%1” is as it was before the update.</source>
        <translation>“%1” está como antes da atualização.</translation>
    </message>
    <message>
        <source>Your changes to “%1” were not saved, but they have been kept.</source>
        <translation>Suas alterações em “%1” não foram salvas, mas continuam guardadas.</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>Continuar editando</translation>
    </message>
    <message>
        <source>The button Go on editing opens them.</source>
        <translation>O botão Continuar editando abre essas alterações.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) saved. All decks lists them.</source>
        <translation>
            <numerusform>%n baralho salvo. Ele está em Todos os baralhos.</numerusform>
            <numerusform>%n baralhos salvos. Eles estão em Todos os baralhos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckSupply</name>
    <message>
        <source>The chosen deck has gone, or cannot be read.</source>
        <translation>O baralho escolhido sumiu ou não pode ser lido.</translation>
    </message>
    <message>
        <source>GIPHY needs your own API key. Enter it under Choose a game, All decks.</source>
        <translation>O GIPHY precisa da sua própria chave de API. Digite-a em Escolher jogo, Todos os baralhos.</translation>
    </message>
    <message>
        <source>GIPHY found too few usable pictures (%1).</source>
        <translation>O GIPHY encontrou poucas imagens que possam ser usadas (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::DecksDialog</name>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Ne&amp;w deck…</source>
        <translation>N&amp;ovo baralho…</translation>
    </message>
    <message>
        <source>&amp;Edit deck…</source>
        <translation>&amp;Editar baralho…</translation>
    </message>
    <message>
        <source>Edit a &amp;copy…</source>
        <translation>Editar &amp;cópia…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>Co&amp;mpartilhar…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Delete deck…</source>
        <translation>E&amp;xcluir baralho…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>Your API key</source>
        <translation>Sua chave de API</translation>
    </message>
    <message>
        <source>&amp;Search for:</source>
        <translation>&amp;Buscar por:</translation>
    </message>
    <message>
        <source>Your API &amp;key:</source>
        <translation>Sua c&amp;have de API:</translation>
    </message>
    <message>
        <source>Powered by GIPHY. The search and the key are sent to GIPHY.</source>
        <translation>Powered by GIPHY. A busca e a chave são enviadas ao GIPHY.</translation>
    </message>
    <message>
        <source>A pair has two different faces, so triples and quads are off.</source>
        <translation>Cada par tem dois lados diferentes, então trios e quartetos estão desativados.</translation>
    </message>
    <message>
        <source>This deck can be played in pairs, triples and quads.</source>
        <translation>Este baralho pode ser jogado em pares, trios e quartetos.</translation>
    </message>
    <message>
        <source>GIPHY needs something to search for, and an API key from its site for developers.</source>
        <translation>O GIPHY precisa de algo para buscar e de uma chave de API do site dele para desenvolvedores.</translation>
    </message>
    <message>
        <source>Another window has deleted “%1”. Restore can bring it back.</source>
        <translation>Outra janela excluiu “%1”. Use Restaurar para trazer de volta.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvando…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (cópia)</translation>
    </message>
    <message>
        <source>Delete the deck “%1”? You can restore it for 30 days, and the files that it was made from are not touched.</source>
        <translation>Excluir o baralho “%1”? Você pode restaurá-lo por 30 dias, e os arquivos usados para criá-lo ficam como estão.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>The deck cannot be deleted: %1.</source>
        <translation>Não foi possível excluir o baralho: %1.</translation>
    </message>
    <message>
        <source>Deleted: %1.</source>
        <translation>Excluído: %1.</translation>
    </message>
    <message>
        <source>&amp;Find a deck:</source>
        <translation>Encon&amp;trar baralho:</translation>
    </message>
    <message>
        <source>Save as a &amp;list…</source>
        <translation>&amp;Salvar como lista…</translation>
    </message>
    <message>
        <source>Save the deck as a list</source>
        <translation>Salvar o baralho como lista</translation>
    </message>
    <message>
        <source>Word list (*.csv)</source>
        <translation>Lista de palavras (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) found.</source>
        <translation>
            <numerusform>%n baralho encontrado.</numerusform>
            <numerusform>%n baralhos encontrados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeviceSeat</name>
    <message>
        <source>The host has paused the game.</source>
        <translation>O anfitrião pausou o jogo.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Sua vez!</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Nesta partida você assiste.</translation>
    </message>
</context>
<context>
    <name>memorygame::Devices</name>
    <message>
        <source>This computer is not in a local network. Connect it to the Wi-Fi that the phones use.</source>
        <translation>Este computador não está em uma rede local. Conecte-o ao Wi-Fi que os celulares usam.</translation>
    </message>
    <message>
        <source>Port %1 is in use, or not allowed.</source>
        <translation>A porta %1 está em uso ou não é permitida.</translation>
    </message>
    <message>
        <source>%1 is not one of this computer&apos;s addresses.</source>
        <translation>%1 não é um endereço deste computador.</translation>
    </message>
    <message>
        <source>There is no room at this address now. Scan the code on the big screen again.</source>
        <translation>Não há sala neste endereço agora. Leia de novo o código da tela grande.</translation>
    </message>
</context>
<context>
    <name>memorygame::DialogOpener</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>The change has been undone.</source>
        <translation>A mudança foi desfeita.</translation>
    </message>
</context>
<context>
    <name>memorygame::Door</name>
    <message>
        <source>The host has not let you in.</source>
        <translation>O anfitrião não deixou você entrar.</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute, or scan the QR code.</source>
        <translation>Foram tentativas demais. Espere um minuto ou leia o código QR.</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>Esse não é o código da tela grande.</translation>
    </message>
    <message>
        <source>The door is closed. Ask the host to open it.</source>
        <translation>A porta está fechada. Peça ao anfitrião para abrir.</translation>
    </message>
    <message>
        <source>Someone here has that name. Add a letter to yours.</source>
        <translation>Alguém aqui já tem esse nome. Acrescente uma letra ao seu.</translation>
    </message>
    <message>
        <source>The room is full. It holds %1 players.</source>
        <translation>A sala está cheia. Cabem %1 jogadores.</translation>
    </message>
</context>
<context>
    <name>memorygame::Draft</name>
    <message numerus="yes">
        <source>removing %n card(s)</source>
        <translation>
            <numerusform>remoção de %n carta</numerusform>
            <numerusform>remoção de %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>swapping sides</source>
        <translation>troca de lados</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftImporter</name>
    <message>
        <source>it is longer than 30 seconds</source>
        <translation>o som dura mais de 30 segundos</translation>
    </message>
    <message>
        <source>it cannot be played here. Listen says why</source>
        <translation>não dá para tocar o som aqui. O botão Ouvir explica por quê</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>pasting</source>
        <translation>colagem</translation>
    </message>
    <message>
        <source>There is no text, picture or file to paste.</source>
        <translation>Não há texto, imagem nem arquivo para colar.</translation>
    </message>
    <message>
        <source>It cannot be saved: %1.</source>
        <translation>Não foi possível salvar: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2.</source>
        <translation>Não foi possível usar “%1”: %2.</translation>
    </message>
    <message>
        <source>adding a picture</source>
        <translation>adição de imagem</translation>
    </message>
    <message>
        <source>adding a sound</source>
        <translation>adição de som</translation>
    </message>
    <message>
        <source>Picture added.</source>
        <translation>Imagem adicionada.</translation>
    </message>
    <message>
        <source>Sound added.</source>
        <translation>Som adicionado.</translation>
    </message>
    <message>
        <source>“%1” was kept, with a warning: %2.</source>
        <translation>“%1” entrou, com um aviso: %2.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>Um baralho pode ter no máximo 20.000 cartas.</translation>
    </message>
    <message>
        <source>%1 is in the deck already.</source>
        <translation>%1 já está no baralho.</translation>
    </message>
    <message numerus="yes">
        <source>adding %n card(s)</source>
        <translation>
            <numerusform>adição de %n carta</numerusform>
            <numerusform>adição de %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added.</source>
        <translation>
            <numerusform>%n carta adicionada.</numerusform>
            <numerusform>%n cartas adicionadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n back(s) filled in.</source>
        <translation>
            <numerusform>%n verso preenchido.</numerusform>
            <numerusform>%n versos preenchidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>These files make several decks. Add one at a time.</source>
        <translation>Estes arquivos formam vários baralhos. Adicione um de cada vez.</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftKeeper</name>
    <message>
        <source>What you type cannot be kept safe until you save (%1).</source>
        <translation>O que você digita não fica protegido até você salvar (%1).</translation>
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
        <translation>Nunca sai junto com a carta %1, que parece igual ou tem o mesmo som</translation>
    </message>
    <message>
        <source>Type a new card</source>
        <translation>Digite uma nova carta</translation>
    </message>
    <message>
        <source>same as the front</source>
        <translation>igual à frente</translation>
    </message>
    <message>
        <source>Cards that look or sound the same are never dealt together.</source>
        <translation>Cartas que parecem iguais ou têm o mesmo som nunca saem juntas.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Verso</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Parecidas</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>digitação</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftView</name>
    <message>
        <source>Front of card %1</source>
        <translation>Frente da carta %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>Verso da carta %1</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Type, and press Tab or Enter for the next side. Escape cancels, and Delete on a front removes its card.</source>
        <translation>Digite e aperte Tab ou Enter para ir ao próximo lado. Esc cancela, e Delete na frente de uma carta remove a carta.</translation>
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
        <translation>Verso</translation>
    </message>
    <message>
        <source>with a picture</source>
        <translation>com imagem</translation>
    </message>
    <message>
        <source>with a sound</source>
        <translation>com som</translation>
    </message>
</context>
<context>
    <name>memorygame::FileRowsModel</name>
    <message>
        <source>Row</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Verso</translation>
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
        <translation>De fora</translation>
    </message>
    <message>
        <source>(cannot be shown) %1</source>
        <translation>(não pode ser mostrado) %1</translation>
    </message>
    <message>
        <source>(sound)</source>
        <translation>(som)</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(imagem)</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorada</translation>
    </message>
</context>
<context>
    <name>memorygame::Footer</name>
    <message>
        <source>Bigger board</source>
        <translation>Tabuleiro maior</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Seguir em frente</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>Powered by GIPHY</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próximo nível</translation>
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
        <translation>Calendário</translation>
    </message>
</context>
<context>
    <name>memorygame::GameKeeper</name>
    <message>
        <source>The saved game could not be read, so this is a new one. The file is kept as %1.</source>
        <translation>Não foi possível ler o jogo salvo, então este é um novo. O arquivo foi guardado como %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::GameView</name>
    <message>
        <source>Find the cards that match. Arrow keys move, Space turns a card, S repeats the last move, and F1 lists all keys.</source>
        <translation>Encontre as cartas que combinam. As setas movem, Espaço vira uma carta, S repete a última jogada e F1 lista todas as teclas.</translation>
    </message>
    <message>
        <source>Getting the cards</source>
        <translation>Buscando as cartas</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>Powered by GIPHY</translation>
    </message>
    <message>
        <source>Play with emoji instead</source>
        <translation>Jogar com emojis</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>The cards will wait for you.</source>
        <translation>As cartas esperam por você.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Look at them for as long as you like.</source>
        <translation>Olhe as cartas pelo tempo que quiser.</translation>
    </message>
    <message numerus="yes">
        <source>You get %n second(s) to look at them.</source>
        <translation>
            <numerusform>Você tem %n segundo para olhar as cartas.</numerusform>
            <numerusform>Você tem %n segundos para olhar as cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>This is a new game. Undo brings back the last one.</source>
        <translation>Este é um novo jogo. Desfazer traz o anterior de volta.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Brings back your last game.</source>
        <translation>Traz de volta o seu último jogo.</translation>
    </message>
</context>
<context>
    <name>memorygame::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Turn two cards. If they match, they stay up; if not, they turn back. Find every pair in as few moves as you can.</source>
        <translation>Vire duas cartas. Se combinarem, elas ficam abertas; se não, se fecham de novo. Encontre todos os pares com o mínimo de jogadas.</translation>
    </message>
    <message>
        <source>More, and the keys</source>
        <translation>Mais ajuda e teclas</translation>
    </message>
    <message>
        <source>Memory Game %1 is free software under the MIT licence, built with Qt.</source>
        <translation>O Jogo da Memória %1 é um software livre sob a licença MIT, feito com Qt.</translation>
    </message>
    <message>
        <source>The Down key reads on.</source>
        <translation>A seta para baixo continua a leitura.</translation>
    </message>
    <message>
        <source>&lt;p&gt;Choose a game, above the board, has other cards, sizes, modes and players. To play with your own cards, drop pictures, a word list or a spreadsheet on the window.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Ways to play&lt;/b&gt;, in the Settings menu, suits the game to a screen reader, low vision, a shaky hand, switches or an eye tracker.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Practice&lt;/b&gt; is played face up, and brings back the words that you miss until you know them.&lt;/p&gt;&lt;p&gt;At the end, the &lt;b&gt;stars&lt;/b&gt; tell how little you forgot. &lt;b&gt;Par&lt;/b&gt; is the number of moves that a perfect memory needs on average. &lt;b&gt;Slips&lt;/b&gt; are the moves that your choices added, and &lt;b&gt;luck&lt;/b&gt; is the moves that the cards saved you.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Em Escolher jogo, acima do tabuleiro, há outras cartas, tamanhos, modos e jogadores. Para jogar com as suas próprias cartas, arraste imagens, uma lista de palavras ou uma planilha para a janela.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Formas de jogar&lt;/b&gt;, no menu Configurações, adapta o jogo para leitor de tela, baixa visão, mãos que tremem, acionadores ou rastreador ocular.&lt;/p&gt;&lt;p&gt;O &lt;b&gt;Treino&lt;/b&gt; é jogado com as cartas abertas e traz de volta as palavras que você erra, até você aprender.&lt;/p&gt;&lt;p&gt;No fim, quanto menos você esquecer, mais &lt;b&gt;estrelas&lt;/b&gt; ganha. A &lt;b&gt;meta&lt;/b&gt; é o número de jogadas de que uma memória perfeita precisa, em média. Os &lt;b&gt;deslizes&lt;/b&gt; são as jogadas a mais causadas pelas suas escolhas, e a &lt;b&gt;sorte&lt;/b&gt; são as jogadas que as cartas pouparam para você.&lt;/p&gt;</translation>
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
        <translation>Novo baralho</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Salvar e jogar</translation>
    </message>
    <message>
        <source>Update deck</source>
        <translation>Atualizar baralho</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>The first is %1 and %2.</source>
        <translation>O primeiro é %1 e %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) of “%1” cannot be found where the deck came from. Keep them in the deck?</source>
        <translation>
            <numerusform>%n imagem de “%1” não foi encontrada na origem do baralho. Quer mantê-la no baralho?</numerusform>
            <numerusform>%n imagens de “%1” não foram encontradas na origem do baralho. Quer mantê-las no baralho?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Keep them</source>
        <translation>
            <numerusform>&amp;Manter</numerusform>
            <numerusform>&amp;Manter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove them</source>
        <translation>
            <numerusform>&amp;Remover</numerusform>
            <numerusform>&amp;Remover</numerusform>
        </translation>
    </message>
    <message>
        <source>Save &amp;as a new deck</source>
        <translation>Salvar como n&amp;ovo baralho</translation>
    </message>
    <message>
        <source>Under another name, it is a new deck.</source>
        <translation>Com outro nome, é um novo baralho.</translation>
    </message>
    <message>
        <source>Update and play</source>
        <translation>Atualizar e jogar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>File %1 of %2</source>
        <translation>Arquivo %1 de %2</translation>
    </message>
    <message>
        <source>S&amp;kip this file</source>
        <translation>P&amp;ular este arquivo</translation>
    </message>
    <message>
        <source>Use this encoding</source>
        <translation>Usar esta codificação</translation>
    </message>
    <message>
        <source>Save and go on</source>
        <translation>Salvar e continuar</translation>
    </message>
</context>
<context>
    <name>memorygame::InvitationView</name>
    <message>
        <source>Or type this into a browser:</source>
        <translation>Ou digite isto em um navegador:</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Leia o código para entrar</translation>
    </message>
    <message>
        <source>The door is closed</source>
        <translation>A porta está fechada</translation>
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
        <translation>Segure por três segundos para sair.</translation>
    </message>
</context>
<context>
    <name>memorygame::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Configurações</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
</context>
<context>
    <name>memorygame::Microphone</name>
    <message>
        <source>No microphone was found.</source>
        <translation>Nenhum microfone foi encontrado.</translation>
    </message>
    <message>
        <source>The microphone cannot be opened. Allow the game to use it in the computer&apos;s privacy settings, or close any other program that uses it.</source>
        <translation>Não foi possível abrir o microfone. Permita que o jogo o use nas configurações de privacidade do computador, ou feche outros programas que o usam.</translation>
    </message>
</context>
<context>
    <name>memorygame::MovingDialog</name>
    <message>
        <source>Move to another computer</source>
        <translation>Mudar para outro computador</translation>
    </message>
    <message>
        <source>Memory Game backup (*.memorybackup)</source>
        <translation>Backup do Jogo da Memória (*.memorybackup)</translation>
    </message>
    <message>
        <source>Its people, decks, scores, practice and settings join those that are here, and nothing is lost.</source>
        <translation>As pessoas, os baralhos, as pontuações, o treino e as configurações dele se juntam aos daqui, e nada se perde.</translation>
    </message>
    <message>
        <source>On the old computer, save everything in one file. It has everyone&apos;s photos and scores, so keep it to yourself.</source>
        <translation>No computador antigo, salve tudo em um arquivo. Ele tem as fotos e pontuações de todos, então guarde-o só para você.</translation>
    </message>
    <message>
        <source>&amp;Save everything…</source>
        <translation>&amp;Salvar tudo…</translation>
    </message>
    <message>
        <source>Save everything</source>
        <translation>Salvar tudo</translation>
    </message>
    <message>
        <source>On the new computer, open that file.</source>
        <translation>No computador novo, abra esse arquivo.</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Abrir um arquivo…</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir um arquivo</translation>
    </message>
    <message>
        <source>Add what “%1” holds?</source>
        <translation>Adicionar o que há em “%1”?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Decks added</source>
        <translation>Baralhos adicionados</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvando…</translation>
    </message>
    <message>
        <source>The file has been added. New here: %1.</source>
        <translation>O arquivo foi adicionado. Novo aqui: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n pessoa</numerusform>
            <numerusform>%n pessoas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n baralho</numerusform>
            <numerusform>%n baralhos</numerusform>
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
        <translation>Lendo…</translation>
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
        <translation>Cartas fechadas. Valendo!</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Em pausa.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Continuando.</translation>
    </message>
    <message>
        <source>Getting the cards.</source>
        <translation>Buscando as cartas.</translation>
    </message>
    <message>
        <source>Back to your unfinished game.</source>
        <translation>De volta ao seu jogo em andamento.</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Novo jogo.</translation>
    </message>
    <message>
        <source>%1 is playing.</source>
        <translation>%1 está jogando.</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translation>Todas as cartas estão abertas.</translation>
    </message>
    <message>
        <source>Space starts the preview.</source>
        <translation>Espaço começa a prévia.</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>Rodada %1.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 tem %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s).</source>
        <translation>
            <numerusform>%n ponto.</numerusform>
            <numerusform>%n pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>As cartas estão cobertas.</translation>
    </message>
    <message>
        <source>Wait until the preview ends.</source>
        <translation>Espere a prévia terminar.</translation>
    </message>
    <message>
        <source>Every card is matched.</source>
        <translation>Todas as cartas já foram encontradas.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>É a vez do computador.</translation>
    </message>
    <message>
        <source>Wait, the cards are being compared.</source>
        <translation>Espere, as cartas estão sendo comparadas.</translation>
    </message>
    <message>
        <source>Already matched.</source>
        <translation>Já foi encontrada.</translation>
    </message>
    <message>
        <source>Already picked.</source>
        <translation>Já foi escolhida.</translation>
    </message>
    <message>
        <source>Already face up.</source>
        <translation>Já está aberta.</translation>
    </message>
    <message>
        <source>Turn two cards to find a pair. A pair stays up, and other cards turn back.</source>
        <translation>Vire duas cartas para encontrar um par. O par fica aberto, e as outras cartas se fecham de novo.</translation>
    </message>
    <message>
        <source>Type B2 to go to that card.</source>
        <translation>Digite B2 para ir até essa carta.</translation>
    </message>
    <message>
        <source>For brief speech, press F2 and choose Screen reader.</source>
        <translation>Para uma fala mais curta, aperte F2 e escolha Leitor de tela.</translation>
    </message>
    <message>
        <source>F1 lists the keys.</source>
        <translation>F1 lista as teclas.</translation>
    </message>
    <message numerus="yes">
        <source>All cards are up for %n second(s).</source>
        <translation>
            <numerusform>Todas as cartas ficam abertas por %n segundo.</numerusform>
            <numerusform>Todas as cartas ficam abertas por %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Nenhuma jogada ainda.</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>Última jogada: %1</translation>
    </message>
    <message>
        <source>Each pair has one card on the left and one on the right.</source>
        <translation>Cada par tem uma carta à esquerda e outra à direita.</translation>
    </message>
    <message>
        <source>Each pair has one card in the upper half and one in the lower.</source>
        <translation>Cada par tem uma carta na metade de cima e outra na de baixo.</translation>
    </message>
    <message>
        <source>Press Control N for a new game.</source>
        <translation>Aperte Control N para um novo jogo.</translation>
    </message>
    <message>
        <source>Press Tab for Keep going.</source>
        <translation>Aperte Tab para Seguir em frente.</translation>
    </message>
    <message>
        <source>Press Tab for Play again.</source>
        <translation>Aperte Tab para Jogar de novo.</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>Você escolheu: %1</translation>
    </message>
    <message>
        <source>Face up: %1</source>
        <translation>Cartas abertas: %1</translation>
    </message>
    <message>
        <source>Match: %1</source>
        <translation>Acerto: %1</translation>
    </message>
    <message>
        <source>%1 of %2 found.</source>
        <translation>Acertos: %1 de %2.</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>Aperte Espaço para continuar.</translation>
    </message>
    <message>
        <source>Undo, or Control Z, brings back your last game.</source>
        <translation>Desfazer, ou Control Z, traz de volta o seu último jogo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) done.</source>
        <translation>
            <numerusform>Você completou %1 de %n palavra.</numerusform>
            <numerusform>Você completou %1 de %n palavras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Jogadas: %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Pontos: %1</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>Todas encontradas.</translation>
    </message>
    <message>
        <source>This is the preview.</source>
        <translation>Esta é a prévia.</translation>
    </message>
    <message>
        <source>All cards are up. Walk them with the arrow keys.</source>
        <translation>Todas as cartas estão viradas. Percorra-as com as setas.</translation>
    </message>
    <message>
        <source>Press R when you are ready.</source>
        <translation>Pressione R quando quiser começar.</translation>
    </message>
    <message>
        <source>The button Ready comes after the cards.</source>
        <translation>O botão Pronto vem depois das cartas.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>Tente %1.</translation>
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
        <translation>Criar um baralho</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>Digitar</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Escolha as imagens</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Uma pasta</translation>
    </message>
    <message>
        <source>A list or deck file</source>
        <translation>Lista ou baralho</translation>
    </message>
    <message>
        <source>Choose a word list, a spreadsheet or a deck</source>
        <translation>Escolha uma lista de palavras, uma planilha ou um baralho</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>Linhas coladas</translation>
    </message>
    <message>
        <source>You can also drop files on the game&apos;s window.</source>
        <translation>Você também pode arrastar arquivos para a janela do jogo.</translation>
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
        <translation>Só %1</translation>
    </message>
</context>
<context>
    <name>memorygame::PartBoxes</name>
    <message>
        <source>Tick the parts to play, share or print. With none ticked, it is the whole deck.</source>
        <translation>Marque as partes para jogar, compartilhar ou imprimir. Sem marcas, vale o baralho todo.</translation>
    </message>
    <message>
        <source>A part of the deck.</source>
        <translation>Uma parte do baralho.</translation>
    </message>
</context>
<context>
    <name>memorygame::PathView</name>
    <message>
        <source>Your journey begins</source>
        <translation>Sua jornada começa</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) on your journey</source>
        <translation>
            <numerusform>%n passo na sua jornada</numerusform>
            <numerusform>%n passos na sua jornada</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PdfDialog</name>
    <message>
        <source>Pages made</source>
        <translation>Páginas criadas</translation>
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
        <translation>Salvo como %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::PersonDialog</name>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Adicionar pessoa</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nome:</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Each person has their own scores, settings and unfinished game. A deck is for everyone, or for one person.</source>
        <translation>Cada pessoa tem seus próprios resultados, configurações e jogo em andamento. Um baralho é de todos ou de uma só pessoa.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
</context>
<context>
    <name>memorygame::PhotoNamer</name>
    <message>
        <source>The photo</source>
        <translation>A foto</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Quem é?</translation>
    </message>
    <message>
        <source>Photo %1 of %2. Enter goes on, with a name or without.</source>
        <translation>Foto %1 de %2. Enter avança, com ou sem nome.</translation>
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
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>Procurar uma imagem</translation>
    </message>
    <message>
        <source>A &amp;word, in any language:</source>
        <translation>&amp;Uma palavra, em qualquer idioma:</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>No built-in picture has that name.</source>
        <translation>Nenhuma imagem incluída tem esse nome.</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) found.</source>
        <translation>
            <numerusform>%n imagem encontrada.</numerusform>
            <numerusform>%n imagens encontradas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Play &amp;alone</source>
        <translation>Jogar &amp;só eu</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nome do jogador %1</translation>
    </message>
    <message>
        <source>Player &amp;%1:</source>
        <translation>Jogador &amp;%1:</translation>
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
        <translation>Folha de &amp;respostas</translation>
    </message>
    <message>
        <source>Small, 43 mm</source>
        <translation>Pequenas, 43 mm</translation>
    </message>
    <message>
        <source>Medium, 62 mm</source>
        <translation>Médias, 62 mm</translation>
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
        <translation>Carta (EUA)</translation>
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
        <translation>&amp;Salvar como PDF…</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards on %n page(s).</source>
        <translation>
            <numerusform>%1 cartas em %n página.</numerusform>
            <numerusform>%1 cartas em %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the cards</source>
        <translation>Salvar as cartas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Pairs with patterned backs</source>
        <translation>Pares com verso estampado</translation>
    </message>
    <message>
        <source>Two-sided flashcards</source>
        <translation>Cartões de dois lados</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Tipo:</translation>
    </message>
    <message>
        <source>Print on both sides, turning over the long edge.</source>
        <translation>Imprima dos dois lados, virando pela borda longa.</translation>
    </message>
    <message>
        <source>Pair each picture with its &amp;name</source>
        <translation>Combinar cada imagem com o &amp;nome dela</translation>
    </message>
</context>
<context>
    <name>memorygame::Profile</name>
    <message>
        <source>The game cannot save (%1). You can play on.</source>
        <translation>O jogo não consegue salvar (%1). Você pode continuar jogando.</translation>
    </message>
    <message>
        <source>The settings cannot be saved (%1). They last until you quit.</source>
        <translation>Não foi possível salvar as configurações (%1). Elas valem até você sair.</translation>
    </message>
</context>
<context>
    <name>memorygame::ProgressChart</name>
    <message>
        <source>The table below has the same figures.</source>
        <translation>A tabela abaixo tem os mesmos números.</translation>
    </message>
    <message>
        <source>%1, game by game. Lower is better.</source>
        <translation>%1, jogo a jogo. Quanto menos, melhor.</translation>
    </message>
    <message>
        <source>%1, in means of %2 games. Lower is better.</source>
        <translation>%1, em médias de %2 jogos. Quanto menos, melhor.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>dd/MM/yyyy</translation>
    </message>
</context>
<context>
    <name>memorygame::ReadingView</name>
    <message>
        <source>Reading…</source>
        <translation>Lendo…</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>Visualização da frente</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>Visualização do verso</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of cards read</source>
        <translation>
            <numerusform>%n par de cartas lido</numerusform>
            <numerusform>%n pares de cartas lidos</numerusform>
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
            <numerusform>%n aviso sobre o que foi ignorado ou deduzido</numerusform>
            <numerusform>%n avisos sobre o que foi ignorado ou deduzido</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its word looks right.</source>
        <translation>Este arquivo não é Unicode. Escolha a codificação em que a palavra dele aparece certa.</translation>
    </message>
</context>
<context>
    <name>memorygame::RecordDialog</name>
    <message>
        <source>Record a sound</source>
        <translation>Gravar um som</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>&amp;Ouvir</translation>
    </message>
    <message>
        <source>Press Record, speak, and press it again to stop.</source>
        <translation>Aperte Gravar, fale e aperte de novo para parar.</translation>
    </message>
    <message>
        <source>Press Record, say “%1”, and press it again to stop.</source>
        <translation>Aperte Gravar, diga “%1” e aperte de novo para parar.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Nothing was heard. Check the microphone, and speak closer to it.</source>
        <translation>Não deu para ouvir nada. Confira o microfone e fale mais perto dele.</translation>
    </message>
    <message>
        <source>Up to 30 seconds. The silence around it is cut off.</source>
        <translation>Até 30 segundos. O silêncio do começo e do fim é cortado.</translation>
    </message>
    <message>
        <source>Recorded: %1 s. Keep it, or record it again.</source>
        <translation>Gravado: %1 s. Guarde ou grave de novo.</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>Parar de &amp;gravar</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Gravar</translation>
    </message>
    <message>
        <source>Recording: %1 s</source>
        <translation>Gravando: %1 s</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>Nada foi gravado ainda.</translation>
    </message>
    <message>
        <source>&amp;Next word</source>
        <translation>&amp;Próxima palavra</translation>
    </message>
    <message>
        <source>Keeps the recording, if there is one.</source>
        <translation>Guarda a gravação, se houver.</translation>
    </message>
</context>
<context>
    <name>memorygame::RemovalDialog</name>
    <message>
        <source>Remove a person</source>
        <translation>Remover uma pessoa</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
    <message>
        <source>&amp;Person:</source>
        <translation>&amp;Pessoa:</translation>
    </message>
    <message>
        <source>Their scores, album and own decks go with them. You can restore them for 30 days.</source>
        <translation>As pontuações, o álbum e os baralhos da pessoa vão junto. Você pode restaurá-los por 30 dias.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>The only person cannot be removed.</source>
        <translation>A única pessoa não pode ser removida.</translation>
    </message>
    <message>
        <source>Choose whom to remove.</source>
        <translation>Escolha quem remover.</translation>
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
        <translation>O que pode ser restaurado</translation>
    </message>
    <message numerus="yes">
        <source>Deleted decks, decks as they were before a change, cleared scores and removed people are kept for %n day(s).</source>
        <translation>
            <numerusform>Baralhos excluídos, versões anteriores de baralhos, resultados apagados e pessoas removidas ficam guardados por %n dia.</numerusform>
            <numerusform>Baralhos excluídos, versões anteriores de baralhos, resultados apagados e pessoas removidas ficam guardados por %n dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>What</source>
        <translation>O quê</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;Delete for good…</source>
        <translation>E&amp;xcluir para sempre…</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <translation>Não há nada para restaurar.</translation>
    </message>
    <message>
        <source>Delete “%1” (%2) for good? This cannot be undone.</source>
        <translation>Excluir “%1” (%2) para sempre? Não dá para desfazer.</translation>
    </message>
    <message>
        <source>&amp;Delete for good</source>
        <translation>E&amp;xcluir para sempre</translation>
    </message>
</context>
<context>
    <name>memorygame::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>The pictures have gone, so the cards show their names</source>
        <translation>As imagens sumiram, então as cartas mostram os nomes</translation>
    </message>
    <message>
        <source>The cards at this move. Arrow keys move over them.</source>
        <translation>As cartas nesta jogada. Use as setas para passar por elas.</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>Jogada &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>&amp;Próxima jogada</translation>
    </message>
    <message>
        <source>Next &amp;slip</source>
        <translation>Próximo &amp;deslize</translation>
    </message>
    <message>
        <source>This is the first move.</source>
        <translation>Esta é a primeira jogada.</translation>
    </message>
    <message>
        <source>This is the last move.</source>
        <translation>Esta é a última jogada.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jogada %1 de %2</translation>
    </message>
    <message>
        <source>There are no more slips.</source>
        <translation>Não há mais deslizes.</translation>
    </message>
</context>
<context>
    <name>memorygame::Room</name>
    <message>
        <source>A room cannot be opened from within the lock.</source>
        <translation>Não é possível abrir uma sala durante o bloqueio.</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Ninguém entrou ainda.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures cannot be passed on to other devices. Choose other cards.</source>
        <translation>As imagens do GIPHY não podem ser passadas a outros aparelhos. Escolha outras cartas.</translation>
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
        <translation>Uma segunda tentativa em cada vez, e dicas, a partir da próxima partida.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>%1 saiu da sala.</translation>
    </message>
    <message>
        <source>The door is open.</source>
        <translation>A porta está aberta.</translation>
    </message>
    <message>
        <source>Nobody new can join now.</source>
        <translation>Agora ninguém novo pode entrar.</translation>
    </message>
    <message>
        <source>Try another &amp;network</source>
        <translation>Tentar outra re&amp;de</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Começar</translation>
    </message>
    <message>
        <source>&amp;Close the room</source>
        <translation>&amp;Fechar a sala</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>The room stays open.</source>
        <translation>A sala continua aberta.</translation>
    </message>
    <message>
        <source>Everyone has finished.</source>
        <translation>Todos terminaram.</translation>
    </message>
    <message>
        <source>Nobody has joined yet. Phones and tablets must be on the same network as this computer.</source>
        <translation>Ninguém entrou ainda. Os celulares e tablets precisam estar na mesma rede que este computador.</translation>
    </message>
    <message>
        <source>&amp;End, and see the words</source>
        <translation>&amp;Terminar e ver as palavras</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>&amp;Terminar o jogo</translation>
    </message>
    <message>
        <source>&amp;Help for %1</source>
        <translation>&amp;Ajuda para %1</translation>
    </message>
    <message>
        <source>&amp;Remove %1</source>
        <translation>&amp;Remover %1</translation>
    </message>
    <message>
        <source>Close the &amp;door</source>
        <translation>Fechar a &amp;porta</translation>
    </message>
    <message>
        <source>Open the &amp;door</source>
        <translation>Abrir a &amp;porta</translation>
    </message>
    <message>
        <source>If nobody gets in, a firewall on this computer may be blocking Memory Game, or the Wi-Fi may be a guest network that keeps devices apart. A phone&apos;s hotspot often works.</source>
        <translation>Se ninguém conseguir entrar, um firewall deste computador pode estar bloqueando o jogo, ou o Wi-Fi pode ser uma rede de visitantes que isola os aparelhos. O roteador de um celular costuma funcionar.</translation>
    </message>
    <message>
        <source>Copy the &amp;link</source>
        <translation>Copiar o &amp;link</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it in this network can join.</source>
        <translation>O link foi copiado. Quem abri-lo nesta rede pode entrar.</translation>
    </message>
    <message>
        <source>Closing the room ends the game for everyone.</source>
        <translation>Fechar a sala termina o jogo para todos.</translation>
    </message>
    <message>
        <source>The game has begun.</source>
        <translation>O jogo começou.</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomHost</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 entrou.</translation>
    </message>
    <message>
        <source>%1 has joined. %2 shows the room.</source>
        <translation>%1 entrou. %2 mostra a sala.</translation>
    </message>
    <message>
        <source>%1 is at the door.</source>
        <translation>%1 está na porta.</translation>
    </message>
    <message>
        <source>%1 is at the door. %2 shows the room.</source>
        <translation>%1 está na porta. %2 mostra a sala.</translation>
    </message>
    <message>
        <source>The room has closed.</source>
        <translation>A sala foi fechada.</translation>
    </message>
    <message>
        <source>A room is open</source>
        <translation>Há uma sala aberta</translation>
    </message>
    <message>
        <source>Nobody is at the door now.</source>
        <translation>Não há mais ninguém na porta.</translation>
    </message>
    <message>
        <source>The hardest words are the next game.</source>
        <translation>As palavras mais difíceis são o próximo jogo.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>O jogo terminou.</translation>
    </message>
</context>
<context>
    <name>memorygame::RowsDialog</name>
    <message>
        <source>Add cards</source>
        <translation>Adicionar cartas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
</context>
<context>
    <name>memorygame::Scanner</name>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>Descansando. Aperte o acionador para continuar.</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Botões</translation>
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
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>Deslizes</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Obs.</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Outra tentativa</translation>
    </message>
    <message>
        <source>Chosen deal</source>
        <translation>Sorteio escolhido</translation>
    </message>
    <message>
        <source>Slips per pair</source>
        <translation>Deslizes por par</translation>
    </message>
    <message>
        <source>Slips per group</source>
        <translation>Deslizes por grupo</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Com dicas</translation>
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
        <translation>&amp;Jogo:</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lendo o histórico…</translation>
    </message>
    <message>
        <source>&amp;Review game</source>
        <translation>&amp;Revisar jogo</translation>
    </message>
    <message>
        <source>C&amp;lear all…</source>
        <translation>&amp;Apagar tudo…</translation>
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
        <translation>Melhores</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Últimos</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>The scores could not be cleared: %1.</source>
        <translation>Não foi possível apagar os resultados: %1.</translation>
    </message>
    <message>
        <source>Progress is kept for games played alone.</source>
        <translation>O progresso só é guardado nos jogos individuais.</translation>
    </message>
    <message>
        <source>No finished games of this kind yet.</source>
        <translation>Ainda não há jogos terminados deste tipo.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s).</source>
        <translation>
            <numerusform>%n jogo terminado.</numerusform>
            <numerusform>%n jogos terminados.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game in this list to review.</source>
        <translation>Não há nenhum jogo nesta lista para revisar.</translation>
    </message>
    <message>
        <source>Only solo games can be reviewed.</source>
        <translation>Só os jogos individuais podem ser revisados.</translation>
    </message>
    <message>
        <source>Clear the scores of every mode? You can restore them for 30 days.</source>
        <translation>Apagar os resultados de todos os modos? Você pode restaurá-los por 30 dias.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Apagar</translation>
    </message>
</context>
<context>
    <name>memorygame::Session</name>
    <message>
        <source>This game&apos;s pictures have gone, so its cards show their names.</source>
        <translation>As imagens deste jogo sumiram, então as cartas mostram os nomes.</translation>
    </message>
</context>
<context>
    <name>memorygame::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Mais lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais rápido</translation>
    </message>
</context>
<context>
    <name>memorygame::ShareDialog</name>
    <message>
        <source>Share “%1”</source>
        <translation>Compartilhar “%1”</translation>
    </message>
    <message>
        <source>S&amp;maller pictures, for a smaller file</source>
        <translation>&amp;Imagens menores, para um arquivo menor</translation>
    </message>
    <message>
        <source>Cards done</source>
        <translation>Cartas prontas</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Salvar…</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translation>&amp;Testar</translation>
    </message>
    <message>
        <source>It &amp;opens as:</source>
        <translation>&amp;Abre como:</translation>
    </message>
    <message>
        <source>Whoever has Memory Game can open it with a double click, and change it.</source>
        <translation>Quem tem o jogo pode abri-lo com um clique duplo e alterá-lo.</translation>
    </message>
    <message>
        <source>For any browser</source>
        <translation>Para qualquer navegador</translation>
    </message>
    <message>
        <source>For Memory Game</source>
        <translation>Para este jogo</translation>
    </message>
    <message>
        <source>Smaller &amp;pictures</source>
        <translation>&amp;Imagens menores</translation>
    </message>
    <message>
        <source>Tick fewer parts, and save again.</source>
        <translation>Marque menos partes e salve de novo.</translation>
    </message>
    <message>
        <source>&amp;Fewer parts</source>
        <translation>&amp;Menos partes</translation>
    </message>
    <message>
        <source>&amp;Save it anyway</source>
        <translation>&amp;Salvar mesmo assim</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página da web (*.html)</translation>
    </message>
    <message>
        <source>Memory Game deck (*.memorydeck)</source>
        <translation>Baralho do Jogo da Memória (*.memorydeck)</translation>
    </message>
    <message>
        <source>Share the deck</source>
        <translation>Compartilhar o baralho</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) in all were left out.</source>
        <translation>
            <numerusform>Ao todo, %n som ficou de fora.</numerusform>
            <numerusform>Ao todo, %n sons ficaram de fora.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::SidePanel</name>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Imagem…</translation>
    </message>
    <message>
        <source>&amp;Crop…</source>
        <translation>Re&amp;cortar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>S&amp;ound…</source>
        <translation>&amp;Som…</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <translation>&amp;Gravar…</translation>
    </message>
    <message>
        <source>Lis&amp;ten</source>
        <translation>&amp;Ouvir</translation>
    </message>
    <message>
        <source>Show the te&amp;xt too</source>
        <translation>Mostrar também o te&amp;xto</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>Visualização da frente</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>Visualização do verso</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Remover a imagem</translation>
    </message>
    <message>
        <source>Remove the sound</source>
        <translation>Remover o som</translation>
    </message>
    <message>
        <source>Sa&amp;id as:</source>
        <translation>Fa&amp;lar como:</translation>
    </message>
    <message>
        <source>removing a picture</source>
        <translation>remoção de imagem</translation>
    </message>
    <message>
        <source>removing a sound</source>
        <translation>remoção de som</translation>
    </message>
    <message>
        <source>showing the text</source>
        <translation>exibição do texto</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>digitação</translation>
    </message>
    <message>
        <source>Front of card %1</source>
        <translation>Frente da carta %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>Verso da carta %1</translation>
    </message>
    <message>
        <source>Loo&amp;k up…</source>
        <translation>Proc&amp;urar…</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>Procurar uma imagem</translation>
    </message>
    <message>
        <source>A unit or a lesson, for the selected cards.</source>
        <translation>Uma unidade ou lição, para as cartas selecionadas.</translation>
    </message>
    <message>
        <source>Part of t&amp;he deck:</source>
        <translation>Part&amp;e do baralho:</translation>
    </message>
</context>
<context>
    <name>memorygame::SoundButton</name>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
</context>
<context>
    <name>memorygame::Soundtrack</name>
    <message>
        <source>A card&apos;s sound is longer than 30 seconds, and stops there.</source>
        <translation>O som de uma carta passa de 30 segundos e é cortado nesse ponto.</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>Todas encontradas.</translation>
    </message>
    <message>
        <source>A card that cannot be heard shows its name.</source>
        <translation>Quando não dá para ouvir uma carta, ela mostra o nome.</translation>
    </message>
</context>
<context>
    <name>memorygame::Speakers</name>
    <message>
        <source>No loudspeaker or headphones were found.</source>
        <translation>Nenhum alto-falante ou fone de ouvido foi encontrado.</translation>
    </message>
    <message>
        <source>The sound device does not answer.</source>
        <translation>O dispositivo de som não responde.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice does not answer.</source>
        <translation>A voz do computador não responde.</translation>
    </message>
    <message>
        <source>There is no voice for %1 on this computer, so its words are not said.</source>
        <translation>Este computador não tem voz para %1, então as palavras desse idioma não são faladas.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. On Debian, install qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>Este computador não tem voz para falar as cartas. No Debian, instale qt6-speech-speechd-plugin e speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. Add one under Speech in the computer&apos;s settings.</source>
        <translation>Este computador não tem voz para falar as cartas. Adicione uma em Fala, nas configurações do computador.</translation>
    </message>
</context>
<context>
    <name>memorygame::StatusRow</name>
    <message>
        <source>Ready</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Look at the cards</source>
        <translation>Olhe as cartas</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Pontos: %1</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Jogadas: %1</translation>
    </message>
    <message>
        <source>Done: %1 / %2</source>
        <translation>Feitas: %1 / %2</translation>
    </message>
    <message>
        <source>Matched: %1 / %2</source>
        <translation>Acertos: %1 / %2</translation>
    </message>
    <message>
        <source>Look at the cards: %1 s</source>
        <translation>Olhe as cartas: %1 s</translation>
    </message>
</context>
<context>
    <name>memorygame::SwitchButton</name>
    <message>
        <source>Press this, and then the switch.</source>
        <translation>Aperte aqui e depois o acionador.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Botão esquerdo</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Botão direito</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Botão do meio</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>Botão %1 do mouse</translation>
    </message>
    <message>
        <source>Press the switch now</source>
        <translation>Aperte o acionador agora</translation>
    </message>
    <message>
        <source>Press the switch now. Escape cancels.</source>
        <translation>Aperte o acionador agora. Esc cancela.</translation>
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
        <translation>Linha do tempo</translation>
    </message>
</context>
<context>
    <name>memorygame::TrialDialog</name>
    <message>
        <source>Keep this change?</source>
        <translation>Manter esta mudança?</translation>
    </message>
    <message numerus="yes">
        <source>Choose Keep in the new way. Otherwise the change is undone in %n second(s).</source>
        <translation>
            <numerusform>Confirme do novo jeito. Senão, a mudança é desfeita em %n segundo.</numerusform>
            <numerusform>Confirme do novo jeito. Senão, a mudança é desfeita em %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>memorygame::User</name>
    <message>
        <source>%1 cannot be added (%2). You can play on.</source>
        <translation>Não foi possível adicionar %1 (%2). Você pode continuar jogando.</translation>
    </message>
    <message>
        <source>The game cannot remember who is playing (%1).</source>
        <translation>O jogo não consegue guardar quem está jogando (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::WaysDialog</name>
    <message>
        <source>Ways to play</source>
        <translation>Formas de jogar</translation>
    </message>
    <message>
        <source>Ways to play for %1</source>
        <translation>Formas de jogar para %1</translation>
    </message>
    <message>
        <source>Tick each way that helps.</source>
        <translation>Marque cada forma que ajuda você.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsDialog</name>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>Lendo as palavras…</translation>
    </message>
    <message>
        <source>Words, the hardest first</source>
        <translation>Palavras, das mais difíceis para as mais fáceis</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>&amp;Treinar</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>Jogar as mais &amp;difíceis</translation>
    </message>
    <message>
        <source>As an ordinary game, face down.</source>
        <translation>Como um jogo comum, com as cartas fechadas.</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>%1, practised by %2</source>
        <translation>%1, treino de %2</translation>
    </message>
    <message>
        <source>Save the words</source>
        <translation>Salvar as palavras</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>&amp;Name on the sheet:</source>
        <translation>&amp;Nome na folha:</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar como PDF…</translation>
    </message>
    <message>
        <source>The c&amp;lass…</source>
        <translation>A t&amp;urma…</translation>
    </message>
    <message>
        <source>Paste the results that pupils have sent you.</source>
        <translation>Cole os resultados que os alunos enviaram.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsModel</name>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n erro</numerusform>
            <numerusform>%n erros</numerusform>
        </translation>
    </message>
    <message>
        <source>Mixed up with %1</source>
        <translation>Confundida com %1</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Verso</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>Confundida com</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendendo</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Já sabe</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1 (%n vez)</numerusform>
            <numerusform>%1 (%n vezes)</numerusform>
        </translation>
    </message>
</context>
</TS>
