; The installer's own sentences, in each of the game's languages. NSIS has the others, and takes the language of Windows.

!macro Language NAME GAME DECK WELCOME CLOSE_FIRST DATA_STAYS TOO_OLD
    !insertmacro MUI_LANGUAGE "${NAME}"
    LangString Game ${LANG_${NAME}} "${GAME}"
    LangString Deck ${LANG_${NAME}} "${DECK}"
    LangString Welcome ${LANG_${NAME}} "${WELCOME}$\r$\n$\r$\n$_CLICK"
    LangString CloseFirst ${LANG_${NAME}} "${CLOSE_FIRST}"
    LangString DataStays ${LANG_${NAME}} "${DATA_STAYS}"
    LangString TooOld ${LANG_${NAME}} "${TOO_OLD}"
!macroend

!insertmacro Language English "Memory Game" "Memory Game deck" \
    "This installs the game and adds it to the Start menu. Any decks and games that you have stay as they are." \
    "The game is open. Close it and try again." \
    "This removes the game. Your decks, games and settings stay on this computer." \
    "The game needs Windows 10 (1809) or later."
!insertmacro Language German "Memospiel" "Memospiel-Kartensatz" \
    "Das Spiel wird installiert und ins Startmenü eingetragen. Vorhandene Kartensätze und Spiele bleiben, wie sie sind." \
    "Das Spiel ist geöffnet. Bitte schließen und noch einmal versuchen." \
    "Das Spiel wird entfernt. Kartensätze, Spiele und Einstellungen bleiben auf diesem Computer." \
    "Das Spiel braucht Windows 10 (1809) oder neuer."
!insertmacro Language SpanishInternational "Juego de memoria" "Mazo del Juego de memoria" \
    "El juego se instalará y se añadirá al menú Inicio. Los mazos y las partidas que haya se quedan como están." \
    "El juego está abierto. Ciérrelo y vuelva a intentarlo." \
    "Se quitará el juego. Los mazos, las partidas y los ajustes se quedan en este equipo." \
    "El juego necesita Windows 10 (1809) o posterior."
!insertmacro Language French "Jeu de mémoire" "Paquet du Jeu de mémoire" \
    "Le jeu va être installé et ajouté au menu Démarrer. Vos paquets et vos parties restent tels quels." \
    "Le jeu est ouvert. Fermez-le, puis réessayez." \
    "Le jeu va être supprimé. Vos paquets, vos parties et vos réglages restent sur cet ordinateur." \
    "Le jeu nécessite Windows 10 (1809) ou une version ultérieure."
!insertmacro Language PortugueseBR "Jogo da Memória" "Baralho do Jogo da Memória" \
    "O jogo será instalado e adicionado ao menu Iniciar. Os baralhos e as partidas que você tiver ficam como estão." \
    "O jogo está aberto. Feche-o e tente de novo." \
    "O jogo será removido. Seus baralhos, partidas e configurações ficam neste computador." \
    "O jogo precisa do Windows 10 (1809) ou mais recente."
!insertmacro Language Ukrainian "Знайди пару" "Колода гри «Знайди пару»" \
    "Гру буде встановлено й додано до меню «Пуск». Ваші колоди та ігри залишаться без змін." \
    "Гру відкрито. Закрийте її та спробуйте ще раз." \
    "Гру буде вилучено. Ваші колоди, ігри та налаштування залишаться на цьому комп’ютері." \
    "Для гри потрібна Windows 10 (1809) або новіша."
!insertmacro Language Arabic "لعبة الذاكرة" "مجموعة لعبة الذاكرة" \
    "ستُثبَّت اللعبة وتُضاف إلى قائمة «ابدأ». تبقى مجموعاتك وألعابك كما هي." \
    "اللعبة مفتوحة. أغلقها ثم أعد المحاولة." \
    "ستُزال اللعبة. تبقى مجموعاتك وألعابك وإعداداتك على هذا الحاسوب." \
    "تحتاج اللعبة إلى Windows 10 (1809) أو أحدث."
!insertmacro Language SimpChinese "记忆翻牌" "记忆翻牌牌组" \
    "将安装本游戏，并把它添加到“开始”菜单。已有的牌组和游戏保持不变。" \
    "游戏正在运行。请先关闭它，然后重试。" \
    "将卸载本游戏。你的牌组、游戏和设置会保留在这台电脑上。" \
    "本游戏需要 Windows 10 (1809) 或更高版本。"
