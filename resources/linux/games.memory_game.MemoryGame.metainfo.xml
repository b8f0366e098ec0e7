<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.memory_game.MemoryGame</id>
  <name>Memory Game</name>
  <name xml:lang="de">Memospiel</name>
  <name xml:lang="es">Juego de memoria</name>
  <name xml:lang="fr">Jeu de mémoire</name>
  <name xml:lang="pt_BR">Jogo da Memória</name>
  <name xml:lang="uk">Знайди пару</name>
  <name xml:lang="ar">لعبة الذاكرة</name>
  <name xml:lang="zh_CN">记忆翻牌</name>
  <summary>A game of pairs for mouse, keyboard and screen reader</summary>
  <summary xml:lang="de">Ein Paare-Suchspiel für Maus, Tastatur und Screenreader</summary>
  <summary xml:lang="es">Un juego de parejas para ratón, teclado y lector de pantalla</summary>
  <summary xml:lang="fr">Un jeu de paires pour souris, clavier et lecteur d’écran</summary>
  <summary xml:lang="pt_BR">Um jogo de pares para mouse, teclado e leitor de tela</summary>
  <summary xml:lang="uk">Гра в пари для миші, клавіатури й читача екрана</summary>
  <summary xml:lang="ar">لعبة أزواج تعمل بالفأرة ولوحة المفاتيح وقارئ الشاشة</summary>
  <summary xml:lang="zh_CN">可用鼠标、键盘和读屏软件玩的配对游戏</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Turn two cards and find those that match: alone, with up to three others, or against a computer that plays fair.</p>
    <p xml:lang="de">Deck zwei Karten auf und finde die passenden: allein, mit bis zu drei anderen oder gegen einen Computer, der fair spielt.</p>
    <p xml:lang="es">Descubre dos cartas y encuentra las que coinciden: a solas, con hasta tres personas más o contra una máquina que juega limpio.</p>
    <p xml:lang="fr">Retourne deux cartes et trouve celles qui vont ensemble : en solo, jusqu’à quatre, ou contre un ordinateur qui ne triche pas.</p>
    <p xml:lang="pt_BR">Vire duas cartas e encontre as que combinam: só você, com até três outras pessoas ou contra um computador que joga limpo.</p>
    <p xml:lang="uk">Перевертай по дві картки й шукай ті, що збігаються: наодинці, у компанії до чотирьох гравців або проти комп’ютера, який грає чесно.</p>
    <p xml:lang="ar">اقلب بطاقتين واعثر على البطاقات المتطابقة: وحدك، أو مع ثلاثة آخرين على الأكثر، أو ضد حاسوب لا يغش.</p>
    <p xml:lang="zh_CN">翻开两张牌，找出能配对的牌：可以自己玩，可以和最多三个伙伴一起玩，也可以和不作弊的电脑比一比。</p>
    <p>Play with emoji, letters and sums, or drop your own photos or a word list on the window. Everything works by keyboard and is spoken by a screen reader.</p>
    <p xml:lang="de">Spiel mit Emojis, Buchstaben und Rechenaufgaben oder zieh eigene Fotos oder eine Wortliste ins Fenster. Alles geht mit der Tastatur und wird vom Screenreader vorgelesen.</p>
    <p xml:lang="es">Juega con emojis, letras y cuentas, o arrastra a la ventana tus propias fotos o una lista de palabras. Todo funciona con el teclado y se oye con un lector de pantalla.</p>
    <p xml:lang="fr">Joue avec des émojis, des lettres et des calculs, ou dépose tes propres photos ou une liste de mots sur la fenêtre. Tout fonctionne au clavier et peut être lu par un lecteur d’écran.</p>
    <p xml:lang="pt_BR">Jogue com emojis, letras e contas, ou arraste suas próprias fotos ou uma lista de palavras para a janela. Tudo funciona pelo teclado e é falado pelo leitor de tela.</p>
    <p xml:lang="uk">Грай з емодзі, літерами й прикладами або перетягни у вікно власні фото чи список слів. Усім можна керувати з клавіатури, і все озвучує читач екрана.</p>
    <p xml:lang="ar">العب بالرموز التعبيرية والحروف ومسائل الحساب، أو اسحب إلى النافذة صورك أو قائمة كلمات. كل شيء يعمل بلوحة المفاتيح وينطقه قارئ الشاشة.</p>
    <p xml:lang="zh_CN">用表情符号、字母和算术题来玩，或者把自己的照片或词表拖到窗口里。所有操作都能用键盘完成，也都能由读屏软件读出。</p>
  </description>
  <launchable type="desktop-id">memory-game.desktop</launchable>
  <provides>
    <binary>memory-game</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
