<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Space or Enter</source>
        <translation>Пробіл або Enter</translation>
    </message>
    <message>
        <source>turn the card, or hear an open one again</source>
        <translation>перевернути картку або ще раз почути відкриту</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Стрілки</translation>
    </message>
    <message>
        <source>move by row and column</source>
        <translation>рухатися рядами та стовпцями</translation>
    </message>
    <message>
        <source>A letter and a number</source>
        <translation>Латинська літера й число</translation>
    </message>
    <message>
        <source>go to that column and row, such as B3</source>
        <translation>перейти до цього стовпця й ряду, наприклад B3</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>go to the next or previous unmatched card, then the buttons</source>
        <translation>перейти до наступної чи попередньої незнайденої картки, потім до кнопок</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home, End</translation>
    </message>
    <message>
        <source>go to the ends of the row</source>
        <translation>перейти на початок або в кінець ряду</translation>
    </message>
    <message>
        <source>go to the first or last card</source>
        <translation>перейти до першої або останньої картки</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escape</translation>
    </message>
    <message>
        <source>leave full screen; hold it for three seconds to leave the lock</source>
        <translation>вийти з повного екрана; щоб зняти замок, тримай три секунди</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>pause or resume</source>
        <translation>зробити паузу або продовжити</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>Продов&amp;жити</translation>
    </message>
    <message>
        <source>Read&amp;y</source>
        <translation>&amp;Готово</translation>
    </message>
    <message>
        <source>end an untimed preview</source>
        <translation>завершити показ без таймера</translation>
    </message>
    <message>
        <source>&amp;Choose a game</source>
        <translation>Ви&amp;брати гру</translation>
    </message>
    <message>
        <source>choose a game</source>
        <translation>вибрати гру</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Нова гра</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>нова гра</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Колоди</translation>
    </message>
    <message>
        <source>decks</source>
        <translation>колоди</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>Вставити список слів</translation>
    </message>
    <message>
        <source>make a deck from rows copied in a spreadsheet</source>
        <translation>створити колоду з рядків, скопійованих із таблиці</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Гравці</translation>
    </message>
    <message>
        <source>players</source>
        <translation>гравці</translation>
    </message>
    <message>
        <source>C&amp;opy deal number %1</source>
        <translation>&amp;Копіювати номер роздачі %1</translation>
    </message>
    <message>
        <source>Deal number %1 has been copied.</source>
        <translation>Номер роздачі %1 скопійовано.</translation>
    </message>
    <message>
        <source>&amp;Replay this deal</source>
        <translation>П&amp;ереграти цю роздачу</translation>
    </message>
    <message>
        <source>replay this deal</source>
        <translation>переграти цю роздачу</translation>
    </message>
    <message>
        <source>Play deal nu&amp;mber…</source>
        <translation>Роздача за но&amp;мером…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Вий&amp;ти</translation>
    </message>
    <message>
        <source>quit; an unfinished game is kept</source>
        <translation>вийти; незакінчена гра збережеться</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>&amp;Результати…</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>результати</translation>
    </message>
    <message>
        <source>&amp;Words…</source>
        <translation>&amp;Слова…</translation>
    </message>
    <message>
        <source>list the words that you practise</source>
        <translation>показати слова, які ти вчиш</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>Ві&amp;дновити…</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>Системна &amp;тема</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Світла тема</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Т&amp;емна тема</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Високий &amp;контраст</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Повний екран</translation>
    </message>
    <message>
        <source>full screen</source>
        <translation>повний екран</translation>
    </message>
    <message>
        <source>All &amp;settings…</source>
        <translation>Усі &amp;налаштування…</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>налаштування</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>sound on or off</source>
        <translation>увімкнути або вимкнути звук</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>Звук вимкнено.</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>Звук увімкнено.</translation>
    </message>
    <message>
        <source>&amp;Ways to play…</source>
        <translation>Спосо&amp;би гри…</translation>
    </message>
    <message>
        <source>ways to play</source>
        <translation>способи гри</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Як грати</translation>
    </message>
    <message>
        <source>this help</source>
        <translation>ця довідка</translation>
    </message>
    <message>
        <source>&amp;Say the last move</source>
        <translation>Назвати останній &amp;хід</translation>
    </message>
    <message>
        <source>have a screen reader repeat the last move and the counters</source>
        <translation>повторити читачем екрана останній хід і лічильники</translation>
    </message>
    <message>
        <source>Say the others&apos; last &amp;turn</source>
        <translation>Назвати останні ходи інших &amp;гравців</translation>
    </message>
    <message>
        <source>repeat the other players&apos; last turn</source>
        <translation>повторити останні ходи інших гравців</translation>
    </message>
    <message>
        <source>Say the &amp;unmatched cards</source>
        <translation>Назвати &amp;незнайдені картки</translation>
    </message>
    <message>
        <source>list the cards that are left</source>
        <translation>перелічити картки, що залишилися</translation>
    </message>
    <message>
        <source>Say the &amp;mode and deck</source>
        <translation>Назвати режим і &amp;колоду</translation>
    </message>
    <message>
        <source>name the mode and the deck</source>
        <translation>назвати режим і колоду</translation>
    </message>
    <message>
        <source>Say this ro&amp;w</source>
        <translation>Прочитати цей &amp;ряд</translation>
    </message>
    <message>
        <source>read this row</source>
        <translation>прочитати цей ряд</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>По&amp;вернути</translation>
    </message>
    <message>
        <source>take back a new game, or the update of a deck</source>
        <translation>скасувати нову гру або оновлення колоди</translation>
    </message>
    <message>
        <source>Mo&amp;ve to another computer…</source>
        <translation>Перенест&amp;и на інший комп’ютер…</translation>
    </message>
    <message>
        <source>&amp;Remove a person…</source>
        <translation>Ви&amp;лучити людину…</translation>
    </message>
    <message>
        <source>Room &amp;for phones and tablets…</source>
        <translation>Кімната для теле&amp;фонів і планшетів…</translation>
    </message>
    <message>
        <source>open a room for phones and tablets, or go back to it</source>
        <translation>відкрити кімнату для телефонів і планшетів або повернутися до неї</translation>
    </message>
</context>
<context>
    <name>AnkiReader</name>
    <message>
        <source>The deck cannot be unpacked: %1.</source>
        <translation>Не вдається розпакувати колоду: %1.</translation>
    </message>
    <message>
        <source>The deck&apos;s database cannot be read: %1.</source>
        <translation>Не вдається прочитати базу даних колоди: %1.</translation>
    </message>
    <message>
        <source>it has no notes</source>
        <translation>у ній немає нотаток</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 notes.</source>
        <translation>У колоді понад 20 000 нотаток.</translation>
    </message>
    <message>
        <source>The deck&apos;s notes hold more than 128 MB of text.</source>
        <translation>У нотатках колоди понад 128 МБ тексту.</translation>
    </message>
    <message>
        <source>There is no note type “%1”. The deck has: %2.</source>
        <translation>Типу нотаток «%1» немає. У колоді є: %2.</translation>
    </message>
</context>
<context>
    <name>BackupReader</name>
    <message>
        <source>This file was not saved by Move to another computer.</source>
        <translation>Цей файл не збережено командою «Перенести на інший комп’ютер».</translation>
    </message>
    <message>
        <source>This file is from a newer version. Update the game here first.</source>
        <translation>Цей файл із новішої версії. Спершу онови гру тут.</translation>
    </message>
    <message>
        <source>This file is damaged.</source>
        <translation>Цей файл пошкоджено.</translation>
    </message>
    <message>
        <source>This file holds more than 500 people.</source>
        <translation>У цьому файлі понад 500 людей.</translation>
    </message>
    <message>
        <source>The deck %1 was left out. %2</source>
        <translation>Колоду %1 пропущено. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed on both computers, so both versions are kept.</source>
        <translation>«%1» змінено на обох комп’ютерах, тому збережено обидві версії.</translation>
    </message>
    <message>
        <source>Not everything could be saved: %1. Opening the file again adds the rest.</source>
        <translation>Не все вдалося зберегти: %1. Відкрий файл ще раз, щоб додати решту.</translation>
    </message>
    <message>
        <source>“%1” lacks a picture or a sound. %2</source>
        <translation>У «%1» бракує зображення або звуку. %2</translation>
    </message>
</context>
<context>
    <name>BuiltInDeck</name>
    <message>
        <source>Classic</source>
        <translation>Класика</translation>
    </message>
    <message>
        <source>1 to 18</source>
        <translation>Від 1 до 18</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Усячина</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Тварини</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Їжа</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Природа</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Подорожі</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Числа</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Літери</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Приклади</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Звуки</translation>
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
        <translation>Собака</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>🐱</extracomment>
        <translation>Кіт</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>🐭</extracomment>
        <translation>Миша</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>🐰</extracomment>
        <translation>Кролик</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>🦊</extracomment>
        <translation>Лисиця</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>🐻</extracomment>
        <translation>Ведмідь</translation>
    </message>
    <message>
        <source>Panda</source>
        <extracomment>🐼</extracomment>
        <translation>Панда</translation>
    </message>
    <message>
        <source>Koala</source>
        <extracomment>🐨</extracomment>
        <translation>Коала</translation>
    </message>
    <message>
        <source>Tiger</source>
        <extracomment>🐅</extracomment>
        <translation>Тигр</translation>
    </message>
    <message>
        <source>Lion</source>
        <extracomment>🦁</extracomment>
        <translation>Лев</translation>
    </message>
    <message>
        <source>Cow</source>
        <extracomment>🐄</extracomment>
        <translation>Корова</translation>
    </message>
    <message>
        <source>Pig</source>
        <extracomment>🐷</extracomment>
        <translation>Свиня</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>🐸</extracomment>
        <translation>Жаба</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>🐒</extracomment>
        <translation>Мавпа</translation>
    </message>
    <message>
        <source>Rooster</source>
        <extracomment>🐓</extracomment>
        <translation>Півень</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>🐧</extracomment>
        <translation>Пінгвін</translation>
    </message>
    <message>
        <source>Duck</source>
        <extracomment>🦆</extracomment>
        <translation>Качка</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>🦉</extracomment>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>🦇</extracomment>
        <translation>Кажан</translation>
    </message>
    <message>
        <source>Horse</source>
        <extracomment>🐎</extracomment>
        <translation>Кінь</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>🐝</extracomment>
        <translation>Бджола</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <extracomment>🐛</extracomment>
        <translation>Гусениця</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>🦋</extracomment>
        <translation>Метелик</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>🐌</extracomment>
        <translation>Равлик</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <extracomment>🐞</extracomment>
        <translation>Сонечко</translation>
    </message>
    <message>
        <source>Ant</source>
        <extracomment>🐜</extracomment>
        <translation>Мураха</translation>
    </message>
    <message>
        <source>Turtle</source>
        <extracomment>🐢</extracomment>
        <translation>Черепаха</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>🐍</extracomment>
        <translation>Змія</translation>
    </message>
    <message>
        <source>Octopus</source>
        <extracomment>🐙</extracomment>
        <translation>Восьминіг</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>🦀</extracomment>
        <translation>Краб</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>🐠</extracomment>
        <translation>Риба</translation>
    </message>
    <message>
        <source>Whale</source>
        <extracomment>🐳</extracomment>
        <translation>Кит</translation>
    </message>
    <message>
        <source>Shark</source>
        <extracomment>🦈</extracomment>
        <translation>Акула</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <extracomment>🐊</extracomment>
        <translation>Крокодил</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>🦓</extracomment>
        <translation>Зебра</translation>
    </message>
    <message>
        <source>Gorilla</source>
        <extracomment>🦍</extracomment>
        <translation>Горила</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>🐘</extracomment>
        <translation>Слон</translation>
    </message>
    <message>
        <source>Camel</source>
        <extracomment>🐫</extracomment>
        <translation>Верблюд</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>🦒</extracomment>
        <translation>Жирафа</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <extracomment>🦘</extracomment>
        <translation>Кенгуру</translation>
    </message>
    <message>
        <source>Sheep</source>
        <extracomment>🐑</extracomment>
        <translation>Вівця</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>🦌</extracomment>
        <translation>Олень</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>🦚</extracomment>
        <translation>Павич</translation>
    </message>
    <message>
        <source>Parrot</source>
        <extracomment>🦜</extracomment>
        <translation>Папуга</translation>
    </message>
    <message>
        <source>Swan</source>
        <extracomment>🦢</extracomment>
        <translation>Лебідь</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <extracomment>🦩</extracomment>
        <translation>Фламінго</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>🦔</extracomment>
        <translation>Їжак</translation>
    </message>
    <message>
        <source>Sloth</source>
        <extracomment>🦥</extracomment>
        <translation>Лінивець</translation>
    </message>
    <message>
        <source>Skunk</source>
        <extracomment>🦨</extracomment>
        <translation>Скунс</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <extracomment>🦕</extracomment>
        <translation>Динозавр</translation>
    </message>
    <message>
        <source>Cactus</source>
        <extracomment>🌵</extracomment>
        <translation>Кактус</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>🍄</extracomment>
        <translation>Гриб</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>🌊</extracomment>
        <translation>Хвиля</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>⭐</extracomment>
        <translation>Зірка</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>🔥</extracomment>
        <translation>Вогонь</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>🌙</extracomment>
        <translation>Місяць</translation>
    </message>
    <message>
        <source>Lemon</source>
        <extracomment>🍋</extracomment>
        <translation>Лимон</translation>
    </message>
    <message>
        <source>Shell</source>
        <extracomment>🐚</extracomment>
        <translation>Мушля</translation>
    </message>
    <message>
        <source>Apple</source>
        <extracomment>🍎</extracomment>
        <translation>Яблуко</translation>
    </message>
    <message>
        <source>Pear</source>
        <extracomment>🍐</extracomment>
        <translation>Груша</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>🍊</extracomment>
        <translation>Апельсин</translation>
    </message>
    <message>
        <source>Banana</source>
        <extracomment>🍌</extracomment>
        <translation>Банан</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <extracomment>🍉</extracomment>
        <translation>Кавун</translation>
    </message>
    <message>
        <source>Grapes</source>
        <extracomment>🍇</extracomment>
        <translation>Виноград</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <extracomment>🍓</extracomment>
        <translation>Полуниця</translation>
    </message>
    <message>
        <source>Cherries</source>
        <extracomment>🍒</extracomment>
        <translation>Вишні</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <extracomment>🍍</extracomment>
        <translation>Ананас</translation>
    </message>
    <message>
        <source>Coconut</source>
        <extracomment>🥥</extracomment>
        <translation>Кокос</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <extracomment>🥝</extracomment>
        <translation>Ківі</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <extracomment>🍆</extracomment>
        <translation>Баклажан</translation>
    </message>
    <message>
        <source>Avocado</source>
        <extracomment>🥑</extracomment>
        <translation>Авокадо</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <extracomment>🥦</extracomment>
        <translation>Броколі</translation>
    </message>
    <message>
        <source>Cucumber</source>
        <extracomment>🥒</extracomment>
        <translation>Огірок</translation>
    </message>
    <message>
        <source>Corn</source>
        <extracomment>🌽</extracomment>
        <translation>Кукурудза</translation>
    </message>
    <message>
        <source>Carrot</source>
        <extracomment>🥕</extracomment>
        <translation>Морква</translation>
    </message>
    <message>
        <source>Garlic</source>
        <extracomment>🧄</extracomment>
        <translation>Часник</translation>
    </message>
    <message>
        <source>Potato</source>
        <extracomment>🥔</extracomment>
        <translation>Картопля</translation>
    </message>
    <message>
        <source>Croissant</source>
        <extracomment>🥐</extracomment>
        <translation>Круасан</translation>
    </message>
    <message>
        <source>Bread</source>
        <extracomment>🍞</extracomment>
        <translation>Хліб</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <extracomment>🥨</extracomment>
        <translation>Крендель</translation>
    </message>
    <message>
        <source>Cheese</source>
        <extracomment>🧀</extracomment>
        <translation>Сир</translation>
    </message>
    <message>
        <source>Fried egg</source>
        <extracomment>🍳</extracomment>
        <translation>Яєчня</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <extracomment>🥞</extracomment>
        <translation>Млинці</translation>
    </message>
    <message>
        <source>Waffle</source>
        <extracomment>🧇</extracomment>
        <translation>Вафля</translation>
    </message>
    <message>
        <source>Bacon</source>
        <extracomment>🥓</extracomment>
        <translation>Бекон</translation>
    </message>
    <message>
        <source>Chicken leg</source>
        <extracomment>🍗</extracomment>
        <translation>Куряча ніжка</translation>
    </message>
    <message>
        <source>Hot dog</source>
        <extracomment>🌭</extracomment>
        <translation>Хот-дог</translation>
    </message>
    <message>
        <source>Burger</source>
        <extracomment>🍔</extracomment>
        <translation>Бургер</translation>
    </message>
    <message>
        <source>Fries</source>
        <extracomment>🍟</extracomment>
        <translation>Картопля фрі</translation>
    </message>
    <message>
        <source>Pizza</source>
        <extracomment>🍕</extracomment>
        <translation>Піца</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <extracomment>🥪</extracomment>
        <translation>Бутерброд</translation>
    </message>
    <message>
        <source>Taco</source>
        <extracomment>🌮</extracomment>
        <translation>Тако</translation>
    </message>
    <message>
        <source>Salad</source>
        <extracomment>🥗</extracomment>
        <translation>Салат</translation>
    </message>
    <message>
        <source>Spaghetti</source>
        <extracomment>🍝</extracomment>
        <translation>Спагеті</translation>
    </message>
    <message>
        <source>Sushi</source>
        <extracomment>🍣</extracomment>
        <translation>Суші</translation>
    </message>
    <message>
        <source>Rice</source>
        <extracomment>🍚</extracomment>
        <translation>Рис</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <extracomment>🍦</extracomment>
        <translation>Морозиво</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <extracomment>🎂</extracomment>
        <translation>Торт</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <extracomment>🍭</extracomment>
        <translation>Льодяник</translation>
    </message>
    <message>
        <source>Sweet</source>
        <extracomment>🍬</extracomment>
        <translation>Цукерка</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <extracomment>🍫</extracomment>
        <translation>Шоколад</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <extracomment>🍿</extracomment>
        <translation>Попкорн</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <extracomment>🍩</extracomment>
        <translation>Пончик</translation>
    </message>
    <message>
        <source>Peanuts</source>
        <extracomment>🥜</extracomment>
        <translation>Арахіс</translation>
    </message>
    <message>
        <source>Honey</source>
        <extracomment>🍯</extracomment>
        <translation>Мед</translation>
    </message>
    <message>
        <source>Milk</source>
        <extracomment>🥛</extracomment>
        <translation>Молоко</translation>
    </message>
    <message>
        <source>Coffee</source>
        <extracomment>☕</extracomment>
        <translation>Кава</translation>
    </message>
    <message>
        <source>capital A</source>
        <extracomment>A</extracomment>
        <translation>велика A</translation>
    </message>
    <message>
        <source>small a</source>
        <extracomment>a</extracomment>
        <translation>мала a</translation>
    </message>
    <message>
        <source>capital B</source>
        <extracomment>B</extracomment>
        <translation>велика B</translation>
    </message>
    <message>
        <source>small b</source>
        <extracomment>b</extracomment>
        <translation>мала b</translation>
    </message>
    <message>
        <source>capital C</source>
        <extracomment>C</extracomment>
        <translation>велика C</translation>
    </message>
    <message>
        <source>small c</source>
        <extracomment>c</extracomment>
        <translation>мала c</translation>
    </message>
    <message>
        <source>capital D</source>
        <extracomment>D</extracomment>
        <translation>велика D</translation>
    </message>
    <message>
        <source>small d</source>
        <extracomment>d</extracomment>
        <translation>мала d</translation>
    </message>
    <message>
        <source>capital E</source>
        <extracomment>E</extracomment>
        <translation>велика E</translation>
    </message>
    <message>
        <source>small e</source>
        <extracomment>e</extracomment>
        <translation>мала e</translation>
    </message>
    <message>
        <source>capital F</source>
        <extracomment>F</extracomment>
        <translation>велика F</translation>
    </message>
    <message>
        <source>small f</source>
        <extracomment>f</extracomment>
        <translation>мала f</translation>
    </message>
    <message>
        <source>capital G</source>
        <extracomment>G</extracomment>
        <translation>велика G</translation>
    </message>
    <message>
        <source>small g</source>
        <extracomment>g</extracomment>
        <translation>мала g</translation>
    </message>
    <message>
        <source>capital H</source>
        <extracomment>H</extracomment>
        <translation>велика H</translation>
    </message>
    <message>
        <source>small h</source>
        <extracomment>h</extracomment>
        <translation>мала h</translation>
    </message>
    <message>
        <source>capital I</source>
        <extracomment>I</extracomment>
        <translation>велика I</translation>
    </message>
    <message>
        <source>small i</source>
        <extracomment>i</extracomment>
        <translation>мала i</translation>
    </message>
    <message>
        <source>capital J</source>
        <extracomment>J</extracomment>
        <translation>велика J</translation>
    </message>
    <message>
        <source>small j</source>
        <extracomment>j</extracomment>
        <translation>мала j</translation>
    </message>
    <message>
        <source>capital K</source>
        <extracomment>K</extracomment>
        <translation>велика K</translation>
    </message>
    <message>
        <source>small k</source>
        <extracomment>k</extracomment>
        <translation>мала k</translation>
    </message>
    <message>
        <source>capital L</source>
        <extracomment>L</extracomment>
        <translation>велика L</translation>
    </message>
    <message>
        <source>small l</source>
        <extracomment>l</extracomment>
        <translation>мала l</translation>
    </message>
    <message>
        <source>capital M</source>
        <extracomment>M</extracomment>
        <translation>велика M</translation>
    </message>
    <message>
        <source>small m</source>
        <extracomment>m</extracomment>
        <translation>мала m</translation>
    </message>
    <message>
        <source>capital N</source>
        <extracomment>N</extracomment>
        <translation>велика N</translation>
    </message>
    <message>
        <source>small n</source>
        <extracomment>n</extracomment>
        <translation>мала n</translation>
    </message>
    <message>
        <source>capital O</source>
        <extracomment>O</extracomment>
        <translation>велика O</translation>
    </message>
    <message>
        <source>small o</source>
        <extracomment>o</extracomment>
        <translation>мала o</translation>
    </message>
    <message>
        <source>capital P</source>
        <extracomment>P</extracomment>
        <translation>велика P</translation>
    </message>
    <message>
        <source>small p</source>
        <extracomment>p</extracomment>
        <translation>мала p</translation>
    </message>
    <message>
        <source>capital Q</source>
        <extracomment>Q</extracomment>
        <translation>велика Q</translation>
    </message>
    <message>
        <source>small q</source>
        <extracomment>q</extracomment>
        <translation>мала q</translation>
    </message>
    <message>
        <source>capital R</source>
        <extracomment>R</extracomment>
        <translation>велика R</translation>
    </message>
    <message>
        <source>small r</source>
        <extracomment>r</extracomment>
        <translation>мала r</translation>
    </message>
    <message>
        <source>capital S</source>
        <extracomment>S</extracomment>
        <translation>велика S</translation>
    </message>
    <message>
        <source>small s</source>
        <extracomment>s</extracomment>
        <translation>мала s</translation>
    </message>
    <message>
        <source>capital T</source>
        <extracomment>T</extracomment>
        <translation>велика T</translation>
    </message>
    <message>
        <source>small t</source>
        <extracomment>t</extracomment>
        <translation>мала t</translation>
    </message>
    <message>
        <source>capital U</source>
        <extracomment>U</extracomment>
        <translation>велика U</translation>
    </message>
    <message>
        <source>small u</source>
        <extracomment>u</extracomment>
        <translation>мала u</translation>
    </message>
    <message>
        <source>capital V</source>
        <extracomment>V</extracomment>
        <translation>велика V</translation>
    </message>
    <message>
        <source>small v</source>
        <extracomment>v</extracomment>
        <translation>мала v</translation>
    </message>
    <message>
        <source>capital W</source>
        <extracomment>W</extracomment>
        <translation>велика W</translation>
    </message>
    <message>
        <source>small w</source>
        <extracomment>w</extracomment>
        <translation>мала w</translation>
    </message>
    <message>
        <source>capital X</source>
        <extracomment>X</extracomment>
        <translation>велика X</translation>
    </message>
    <message>
        <source>small x</source>
        <extracomment>x</extracomment>
        <translation>мала x</translation>
    </message>
    <message>
        <source>capital Y</source>
        <extracomment>Y</extracomment>
        <translation>велика Y</translation>
    </message>
    <message>
        <source>small y</source>
        <extracomment>y</extracomment>
        <translation>мала y</translation>
    </message>
    <message>
        <source>capital Z</source>
        <extracomment>Z</extracomment>
        <translation>велика Z</translation>
    </message>
    <message>
        <source>small z</source>
        <extracomment>z</extracomment>
        <translation>мала z</translation>
    </message>
    <message>
        <source>Rocket</source>
        <extracomment>🚀</extracomment>
        <translation>Ракета</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <extracomment>🚲</extracomment>
        <translation>Велосипед</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <extracomment>⛵</extracomment>
        <translation>Вітрильник</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>🚂</extracomment>
        <translation>Потяг</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <extracomment>🚁</extracomment>
        <translation>Вертоліт</translation>
    </message>
    <message>
        <source>Tractor</source>
        <extracomment>🚜</extracomment>
        <translation>Трактор</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>🏠</extracomment>
        <translation>Будинок</translation>
    </message>
    <message>
        <source>Tent</source>
        <extracomment>⛺</extracomment>
        <translation>Намет</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>🌈</extracomment>
        <translation>Веселка</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <extracomment>🌻</extracomment>
        <translation>Соняшник</translation>
    </message>
    <message>
        <source>Snowman</source>
        <extracomment>⛄</extracomment>
        <translation>Сніговик</translation>
    </message>
    <message>
        <source>Balloon</source>
        <extracomment>🎈</extracomment>
        <translation>Повітряна кулька</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>🎁</extracomment>
        <translation>Подарунок</translation>
    </message>
    <message>
        <source>Guitar</source>
        <extracomment>🎸</extracomment>
        <translation>Гітара</translation>
    </message>
    <message>
        <source>Drum</source>
        <extracomment>🥁</extracomment>
        <translation>Барабан</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>👑</extracomment>
        <translation>Корона</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>🔑</extracomment>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>💎</extracomment>
        <translation>Діамант</translation>
    </message>
    <message>
        <source>Football</source>
        <extracomment>⚽</extracomment>
        <translation>М’яч</translation>
    </message>
    <message>
        <source>Dice</source>
        <extracomment>🎲</extracomment>
        <translation>Кубик</translation>
    </message>
    <message>
        <source>Alarm clock</source>
        <extracomment>⏰</extracomment>
        <translation>Будильник</translation>
    </message>
    <message>
        <source>Books</source>
        <extracomment>📚</extracomment>
        <translation>Книжки</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>🤖</extracomment>
        <translation>Робот</translation>
    </message>
    <message>
        <source>Socks</source>
        <extracomment>🧦</extracomment>
        <translation>Шкарпетки</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>⚓</extracomment>
        <translation>Якір</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <extracomment>🌲</extracomment>
        <translation>Ялинка</translation>
    </message>
    <message>
        <source>Oak tree</source>
        <extracomment>🌳</extracomment>
        <translation>Дуб</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <extracomment>🌴</extracomment>
        <translation>Пальма</translation>
    </message>
    <message>
        <source>Seedling</source>
        <extracomment>🌱</extracomment>
        <translation>Паросток</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>🍀</extracomment>
        <translation>Конюшина</translation>
    </message>
    <message>
        <source>Maple leaf</source>
        <extracomment>🍁</extracomment>
        <translation>Кленовий листок</translation>
    </message>
    <message>
        <source>Wheat</source>
        <extracomment>🌾</extracomment>
        <translation>Пшениця</translation>
    </message>
    <message>
        <source>Tulip</source>
        <extracomment>🌷</extracomment>
        <translation>Тюльпан</translation>
    </message>
    <message>
        <source>Rose</source>
        <extracomment>🌹</extracomment>
        <translation>Троянда</translation>
    </message>
    <message>
        <source>Blossom</source>
        <extracomment>🌸</extracomment>
        <translation>Квітка</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>🌞</extracomment>
        <translation>Сонце</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>🌍</extracomment>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Saturn</source>
        <extracomment>🪐</extracomment>
        <translation>Сатурн</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>⚡</extracomment>
        <translation>Блискавка</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <extracomment>💧</extracomment>
        <translation>Крапля</translation>
    </message>
    <message>
        <source>Volcano</source>
        <extracomment>🌋</extracomment>
        <translation>Вулкан</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>🗻</extracomment>
        <translation>Гора</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <extracomment>🌰</extracomment>
        <translation>Каштан</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <extracomment>🌌</extracomment>
        <translation>Чумацький Шлях</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>🌅</extracomment>
        <translation>Схід сонця</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>🎍</extracomment>
        <translation>Бамбук</translation>
    </message>
    <message>
        <source>Crystal</source>
        <extracomment>💎</extracomment>
        <translation>Кристал</translation>
    </message>
    <message>
        <source>Paw prints</source>
        <extracomment>🐾</extracomment>
        <translation>Сліди</translation>
    </message>
    <message>
        <source>Egg</source>
        <extracomment>🥚</extracomment>
        <translation>Яйце</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <extracomment>❄️</extracomment>
        <translation>Сніжинка</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>☁️</extracomment>
        <translation>Хмара</translation>
    </message>
    <message>
        <source>Tornado</source>
        <extracomment>🌪️</extracomment>
        <translation>Смерч</translation>
    </message>
    <message>
        <source>Spider web</source>
        <extracomment>🕸️</extracomment>
        <translation>Павутина</translation>
    </message>
    <message>
        <source>Island</source>
        <extracomment>🏝️</extracomment>
        <translation>Острів</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <extracomment>🐿️</extracomment>
        <translation>Білка</translation>
    </message>
    <message>
        <source>Bell</source>
        <extracomment>A sound</extracomment>
        <translation>Дзвіночок</translation>
    </message>
    <message>
        <source>Bird</source>
        <extracomment>A sound</extracomment>
        <translation>Пташка</translation>
    </message>
    <message>
        <source>Car horn</source>
        <extracomment>A sound</extracomment>
        <translation>Гудок машини</translation>
    </message>
    <message>
        <source>Telephone</source>
        <extracomment>A sound</extracomment>
        <translation>Телефон</translation>
    </message>
    <message>
        <source>Knocking</source>
        <extracomment>A sound</extracomment>
        <translation>Стукіт</translation>
    </message>
    <message>
        <source>Water drops</source>
        <extracomment>A sound</extracomment>
        <translation>Краплі води</translation>
    </message>
    <message>
        <source>Siren</source>
        <extracomment>A sound</extracomment>
        <translation>Сирена</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>A sound</extracomment>
        <translation>Вітер</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>A sound</extracomment>
        <translation>Зозуля</translation>
    </message>
    <message>
        <source>Harp</source>
        <extracomment>A sound</extracomment>
        <translation>Арфа</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <extracomment>A sound</extracomment>
        <translation>Космічний корабель</translation>
    </message>
    <message>
        <source>Bouncing spring</source>
        <extracomment>A sound</extracomment>
        <translation>Пружина</translation>
    </message>
    <message>
        <source>Whistle</source>
        <extracomment>A sound</extracomment>
        <translation>Свисток</translation>
    </message>
    <message>
        <source>Clapping</source>
        <extracomment>A sound</extracomment>
        <translation>Оплески</translation>
    </message>
    <message>
        <source>Car</source>
        <extracomment>🚗</extracomment>
        <translation>Машина</translation>
    </message>
    <message>
        <source>Bus</source>
        <extracomment>🚌</extracomment>
        <translation>Автобус</translation>
    </message>
    <message>
        <source>Ambulance</source>
        <extracomment>🚑</extracomment>
        <translation>Швидка допомога</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <extracomment>🚒</extracomment>
        <translation>Пожежна машина</translation>
    </message>
    <message>
        <source>Lorry</source>
        <extracomment>🚚</extracomment>
        <translation>Вантажівка</translation>
    </message>
    <message>
        <source>Scooter</source>
        <extracomment>🛴</extracomment>
        <translation>Самокат</translation>
    </message>
    <message>
        <source>Moped</source>
        <extracomment>🛵</extracomment>
        <translation>Мопед</translation>
    </message>
    <message>
        <source>Steam train</source>
        <extracomment>🚂</extracomment>
        <translation>Паровоз</translation>
    </message>
    <message>
        <source>Cable car</source>
        <extracomment>🚡</extracomment>
        <translation>Канатна дорога</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <extracomment>✈️</extracomment>
        <translation>Літак</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>🛸</extracomment>
        <translation>Летюча тарілка</translation>
    </message>
    <message>
        <source>Canoe</source>
        <extracomment>🛶</extracomment>
        <translation>Каное</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>🚢</extracomment>
        <translation>Корабель</translation>
    </message>
    <message>
        <source>Fuel pump</source>
        <extracomment>⛽</extracomment>
        <translation>Заправка</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <extracomment>🚦</extracomment>
        <translation>Світлофор</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>🗺️</extracomment>
        <translation>Мапа</translation>
    </message>
    <message>
        <source>Stone head</source>
        <extracomment>🗿</extracomment>
        <translation>Кам’яна голова</translation>
    </message>
    <message>
        <source>Statue of Liberty</source>
        <extracomment>🗽</extracomment>
        <translation>Статуя Свободи</translation>
    </message>
    <message>
        <source>Tower</source>
        <extracomment>🗼</extracomment>
        <translation>Вежа</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>🏰</extracomment>
        <translation>Замок</translation>
    </message>
    <message>
        <source>Big wheel</source>
        <extracomment>🎡</extracomment>
        <translation>Колесо огляду</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <extracomment>🎢</extracomment>
        <translation>Американські гірки</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>🎠</extracomment>
        <translation>Карусель</translation>
    </message>
    <message>
        <source>Fountain</source>
        <extracomment>⛲</extracomment>
        <translation>Фонтан</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>🏖️</extracomment>
        <translation>Пляж</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>🌉</extracomment>
        <translation>Міст</translation>
    </message>
    <message>
        <source>Suitcase</source>
        <extracomment>🧳</extracomment>
        <translation>Валіза</translation>
    </message>
    <message>
        <source>Backpack</source>
        <extracomment>🎒</extracomment>
        <translation>Рюкзак</translation>
    </message>
    <message>
        <source>Compass</source>
        <extracomment>🧭</extracomment>
        <translation>Компас</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>📷</extracomment>
        <translation>Фотоапарат</translation>
    </message>
    <message>
        <source>Ticket</source>
        <extracomment>🎫</extracomment>
        <translation>Квиток</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <extracomment>🕶️</extracomment>
        <translation>Сонячні окуляри</translation>
    </message>
    <message>
        <source>Sun hat</source>
        <extracomment>👒</extracomment>
        <translation>Капелюх</translation>
    </message>
    <message>
        <source>Hiking boot</source>
        <extracomment>🥾</extracomment>
        <translation>Черевик</translation>
    </message>
    <message>
        <source>Parachute</source>
        <extracomment>🪂</extracomment>
        <translation>Парашут</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <extracomment>🛹</extracomment>
        <translation>Скейтборд</translation>
    </message>
    <message>
        <source>Skis</source>
        <extracomment>🎿</extracomment>
        <translation>Лижі</translation>
    </message>
    <message>
        <source>Globe</source>
        <extracomment>🌍</extracomment>
        <translation>Глобус</translation>
    </message>
    <message>
        <source>Circus</source>
        <extracomment>🎪</extracomment>
        <translation>Цирк</translation>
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
        <translation>з літерою %1</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>велика %1</translation>
    </message>
    <message>
        <source>small %1</source>
        <translation>мала %1</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Закрита</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Знайдено</translation>
    </message>
    <message>
        <source>Matched by %1</source>
        <translation>Знайдено: %1</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation>%1, позначено</translation>
    </message>
    <message>
        <source>%1, matched</source>
        <translation>%1, знайдено</translation>
    </message>
    <message>
        <source>%1, matched by %2</source>
        <translation>%1, знайдено: %2</translation>
    </message>
</context>
<context>
    <name>ChoiceTiles</name>
    <message>
        <source>%1 known, %2 due</source>
        <translation>вивчено %1, повторити %2</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>Інша мова</translation>
    </message>
    <message>
        <source>A picture matches its name in a language that you choose.</source>
        <translation>Пара до картинки — її назва мовою, яку ти вибереш.</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Додати людину</translation>
    </message>
    <message>
        <source>Usual cards</source>
        <translation>Звичайні картки</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Нова колода</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Усі колоди</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Наодинці</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Разом</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Проти комп’ютера</translation>
    </message>
    <message>
        <source>Plays in this game.</source>
        <translation>Бере участь у цій грі.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Інші гравці</translation>
    </message>
    <message>
        <source>Open cards</source>
        <translation>Відкриті картки</translation>
    </message>
    <message>
        <source>Every card is face up. It sets no record.</source>
        <translation>Усі картки відкриті. Рекорд не зараховується.</translation>
    </message>
    <message>
        <source>Picture and word</source>
        <translation>Картинка і слово</translation>
    </message>
    <message>
        <source>A picture matches its name.</source>
        <translation>Пара до картинки — її назва.</translation>
    </message>
    <message>
        <source>Two halves</source>
        <translation>Дві половини</translation>
    </message>
    <message>
        <source>Fronts lie in one half of the board, and backs in the other.</source>
        <translation>Лицеві боки лежать на одній половині поля, а звороти — на іншій.</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Підписи</translation>
    </message>
    <message>
        <source>Each picture has its name under it.</source>
        <translation>Під кожною картинкою є її назва.</translation>
    </message>
    <message>
        <source>Whole photos</source>
        <translation>Цілі фото</translation>
    </message>
    <message>
        <source>No photo is cut to fill its card.</source>
        <translation>Фото не обрізаються під розмір картки.</translation>
    </message>
    <message>
        <source>Edge labels</source>
        <translation>Координати</translation>
    </message>
    <message>
        <source>Letters and numbers along the edges, to call out a card such as B3.</source>
        <translation>Літери й числа по краях, щоб називати картки, наприклад B3.</translation>
    </message>
    <message>
        <source>Say the cards</source>
        <translation>Називати картки</translation>
    </message>
    <message>
        <source>A voice says each card, and these tiles.</source>
        <translation>Голос називає кожну картку й ці плитки.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Способи гри</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Усі частини</translation>
    </message>
    <message>
        <source>Listen and match</source>
        <translation>Слухай і шукай</translation>
    </message>
    <message>
        <source>The fronts are heard, and not shown.</source>
        <translation>Лиця карток чути, але не видно.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Хто</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Перейменувати</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Картки</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Власні</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Частини</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Розмір</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пари</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>Seeing and hearing</source>
        <translation>Зір і слух</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message>
        <source>With</source>
        <translation>З ким</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>Інші картки</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Інші ігри</translation>
    </message>
    <message>
        <source>More sizes</source>
        <translation>Інші розміри</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Рівень</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календар</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Альбом</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Мандрівка</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Plays on.</source>
        <translation>Продовжує гру.</translation>
    </message>
    <message>
        <source>Each board that you finish puts a picture into your album.</source>
        <translation>Кожне завершене поле додає малюнок до альбому.</translation>
    </message>
    <message>
        <source>In the lock</source>
        <translation>Під час блокування</translation>
    </message>
    <message>
        <source>This game only</source>
        <translation>Лише ця гра</translation>
    </message>
    <message>
        <source>Choose pictures and the journey</source>
        <translation>Вибір малюнків і мандрівки</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Аркада</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Проти</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Гравці</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Ваша команда</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Чесна гра</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Додати команду</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>Допомога: %1</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints.</source>
        <translation>Друга спроба в кожному ході та підказки.</translation>
    </message>
    <message>
        <source>One move each</source>
        <translation>По одному ходу</translation>
    </message>
    <message>
        <source>The turn passes after a match too.</source>
        <translation>Хід переходить і після знайденої пари.</translation>
    </message>
    <message>
        <source>Help is a second try in each turn, and an arrow on a card that makes a pair.</source>
        <translation>Допомога — це друга спроба в кожному ході та стрілка на картці, що дає пару.</translation>
    </message>
    <message>
        <source>Phones and tablets</source>
        <translation>Телефони й планшети</translation>
    </message>
    <message>
        <source>Opens a room, which they join in a browser.</source>
        <translation>Відкриває кімнату, до якої вони заходять у браузері.</translation>
    </message>
</context>
<context>
    <name>ClassBook</name>
    <message>
        <source>The results cannot be saved: %1.</source>
        <translation>Не вдається зберегти результати: %1.</translation>
    </message>
    <message>
        <source>Added to “%1”: %2.</source>
        <translation>Додано до «%1»: %2.</translation>
    </message>
    <message>
        <source>Pasted before, and counted once: %1.</source>
        <translation>Уже було вставлено, тож пораховано один раз: %1.</translation>
    </message>
    <message>
        <source>Not added, because none of your decks has their words: %1.</source>
        <translation>Не додано, бо цих слів немає в жодній твоїй колоді: %1.</translation>
    </message>
    <message>
        <source>Some of their words are no longer in the deck: %1.</source>
        <translation>Деяких їхніх слів у колоді вже немає: %1.</translation>
    </message>
    <message>
        <source>A result is garbled or cut off. Ask for it again.</source>
        <translation>Один результат пошкоджено або обрізано. Попроси надіслати його ще раз.</translation>
    </message>
    <message>
        <source>The result after “%1” is garbled or cut off. Ask for it again.</source>
        <translation>Результат після «%1» пошкоджено або обрізано. Попроси надіслати його ще раз.</translation>
    </message>
    <message>
        <source>That is more than a million characters. Paste fewer messages at a time.</source>
        <translation>Це понад мільйон символів. Вставляй менше повідомлень за раз.</translation>
    </message>
    <message>
        <source>There is no result in what was copied. A result ends with a code in square brackets.</source>
        <translation>У скопійованому немає результату. Результат закінчується кодом у квадратних дужках.</translation>
    </message>
    <message>
        <source>Removed: %1. Undo brings them back.</source>
        <translation>Вилучено: %1. «Відмінити» поверне результати.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A game of pairs for mouse, keyboard and screen reader.
Options last one run and change no setting.</source>
        <translation>Гра в пари для миші, клавіатури й читача екрана.
Параметри діють один запуск і не змінюють налаштувань.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показати цю довідку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показати версію.</translation>
    </message>
    <message>
        <source>Play deal N, from 1 to 4294967295.</source>
        <translation>Зіграти роздачу N, від 1 до 4294967295.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Одне зі значень: %1.</translation>
    </message>
    <message>
        <source>Custom game: N groups of cards, up to 100 cards.</source>
        <translation>Власна гра: N груп карток, до 100 карток.</translation>
    </message>
    <message>
        <source>Custom game: 2, 3 or 4 cards in a group.</source>
        <translation>Власна гра: 2, 3 або 4 картки в групі.</translation>
    </message>
    <message>
        <source>Custom game: show the cards first, for 0 to 60 seconds.</source>
        <translation>Власна гра: спершу показати картки, від 0 до 60 секунд.</translation>
    </message>
    <message>
        <source>A deck by name, or giphy:PHRASE with a key in GIPHY_API_KEY.</source>
        <translation>Назва колоди або giphy:PHRASE з ключем у GIPHY_API_KEY.</translation>
    </message>
    <message>
        <source>Play as this person, who is added if they are new.</source>
        <translation>Грати як ця людина. Якщо її ще немає, її буде додано.</translation>
    </message>
    <message>
        <source>Full screen, with nothing but the board. Hold Escape for three seconds to leave.</source>
        <translation>Повний екран, лише поле. Щоб вийти, тримай Escape три секунди.</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>Грати без звуку.</translation>
    </message>
    <message>
        <source>A way to play, or several with commas between them: %1.</source>
        <translation>Спосіб гри або кілька через кому: %1.</translation>
    </message>
    <message>
        <source>The language of the game: %1.</source>
        <translation>Мова гри: %1.</translation>
    </message>
    <message>
        <source>Print the cards that PATH would give, and store nothing.</source>
        <translation>Вивести картки, які дасть PATH, нічого не зберігаючи.</translation>
    </message>
    <message>
        <source>A table&apos;s columns for the front and the back, from 1, such as 3,1.</source>
        <translation>Стовпці таблиці для лиця та звороту, рахуючи від 1, наприклад 3,1.</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row is a header.</source>
        <translation>Чи є перший рядок таблиці заголовком.</translation>
    </message>
    <message>
        <source>What is between a list&apos;s sides: any text, or tab, space or line.</source>
        <translation>Що розділяє боки у списку: будь-який текст або tab, space чи line.</translation>
    </message>
    <message>
        <source>For a PDF: small, medium or large.</source>
        <translation>Для PDF: small, medium або large.</translation>
    </message>
    <message>
        <source>For a PDF: add the backs, for printing on both sides.</source>
        <translation>Для PDF: додати сорочки карток для двобічного друку.</translation>
    </message>
    <message>
        <source>Pictures, a folder, a word list, a spreadsheet or a deck file to play with.</source>
        <translation>Картинки, папка, список слів, таблиця або файл колоди для гри.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --%2. %3</source>
        <translation>Неправильне значення «%1» для --%2. %3</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Потрібне ціле число від %1 до %2.</translation>
    </message>
    <message>
        <source>The modes are: %1.</source>
        <translation>Є такі режими: %1.</translation>
    </message>
    <message>
        <source>--groups, --group-size and --preview are for a custom game.</source>
        <translation>--groups, --group-size і --preview призначені для власної гри.</translation>
    </message>
    <message>
        <source>A search phrase has 1 to 50 characters.</source>
        <translation>Пошукова фраза має містити від 1 до 50 символів.</translation>
    </message>
    <message>
        <source>There is no deck of that name. The Decks dialog lists them.</source>
        <translation>Колоди з такою назвою немає. Усі вони є у вікні «Колоди».</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Потрібне одне зі значень: %1.</translation>
    </message>
    <message>
        <source>It cannot be empty.</source>
        <translation>Воно не може бути порожнім.</translation>
    </message>
    <message>
        <source>It must be two numbers from 1 to %1, such as 3,1.</source>
        <translation>Потрібні два числа від 1 до %1, наприклад 3,1.</translation>
    </message>
    <message>
        <source>It needs a PATH, or --deck with a deck that is not GIPHY&apos;s.</source>
        <translation>Потрібен PATH або --deck із колодою не з GIPHY.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --access. The ways are: %2.</source>
        <translation>Неправильне значення «%1» для --access. Є такі способи: %2.</translation>
    </message>
    <message>
        <source>It is the same for everyone, so no deal, deck or players can be given.</source>
        <translation>Ця гра однакова для всіх, тож не можна вказати роздачу, колоду чи гравців.</translation>
    </message>
    <message>
        <source>The path &apos;%1&apos; cannot be given with --deck or --check-deck.</source>
        <translation>Шлях «%1» не можна вказувати разом із --deck або --check-deck.</translation>
    </message>
    <message>
        <source>There is no file or folder &apos;%1&apos;.</source>
        <translation>Файлу чи папки «%1» немає.</translation>
    </message>
    <message>
        <source>A part of the deck, such as Unit 3. Repeat it for several.</source>
        <translation>Частина колоди, як-от Урок 3. Повтори, щоб вибрати кілька.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, * for all as parts, or one of Anki&apos;s note types.</source>
        <translation>Аркуш книги, * для всіх як частин, або тип нотаток Anki.</translation>
    </message>
    <message>
        <source>The encoding of a list that is not Unicode, such as windows-1252 or GBK.</source>
        <translation>Кодування списку не в Юнікоді, як-от windows-1251 або GBK.</translation>
    </message>
    <message>
        <source>For a PDF: print each pair on the two sides of one card.</source>
        <translation>Для PDF: друкує кожну пару на двох боках однієї картки.</translation>
    </message>
    <message>
        <source>It needs --deck or a PATH.</source>
        <translation>Потрібен --deck або PATH.</translation>
    </message>
    <message>
        <source>This computer does not know that encoding. Save the list as CSV UTF-8.</source>
        <translation>Цей комп’ютер не знає такого кодування. Збережи список як CSV UTF-8.</translation>
    </message>
    <message>
        <source>--columns, --encoding, --header, --sheet and --separator are for a PATH or --check-deck.</source>
        <translation>--columns, --encoding, --header, --sheet і --separator призначені для PATH або --check-deck.</translation>
    </message>
    <message>
        <source>It holds everything, so no deck can be given.</source>
        <translation>Він містить усе, тому колоду вказати не можна.</translation>
    </message>
    <message>
        <source>It must end in one of: %1.</source>
        <translation>Має закінчуватися одним із: %1.</translation>
    </message>
    <message>
        <source>It is the file that is being read.</source>
        <translation>Це файл, який читається.</translation>
    </message>
    <message>
        <source>--card-size, --backs and --flashcards are for --export FILE.pdf.</source>
        <translation>--card-size, --backs і --flashcards призначені для --export FILE.pdf.</translation>
    </message>
    <message>
        <source>Two to eight names with commas between them. computer:LEVEL is a computer: %1.</source>
        <translation>Від двох до восьми імен через кому. computer:LEVEL — це комп’ютер: %1.</translation>
    </message>
    <message>
        <source>It is played alone, so no players can be given. --profile says who plays.</source>
        <translation>У це грають наодинці, тож гравців указати не можна. --profile визначає, хто грає.</translation>
    </message>
    <message>
        <source>Write --deck or PATH to FILE.html for any browser, FILE.memorydeck for this game, FILE.csv as text or FILE.pdf to print it, or everything to FILE.memorybackup, and store nothing else.</source>
        <translation>Записати --deck або PATH у FILE.html для будь-якого браузера, у FILE.memorydeck для цієї гри, у FILE.csv як текст чи у FILE.pdf для друку, або все у FILE.memorybackup, і більше нічого не зберігати.</translation>
    </message>
    <message>
        <source>--group-size and --preview are not for a deck that is shared.</source>
        <translation>--group-size і --preview не стосуються колоди, якою діляться.</translation>
    </message>
    <message>
        <source>Open a room for phones and tablets, and print its address. Port 0 takes a free one.</source>
        <translation>Відкрити кімнату для телефонів і планшетів і вивести її адресу. Порт 0 бере будь-який вільний.</translation>
    </message>
    <message>
        <source>It must be an address of this computer and a port, such as 192.168.1.20:0.</source>
        <translation>Це має бути адреса цього комп’ютера й порт, як-от 192.168.1.20:0.</translation>
    </message>
    <message>
        <source>--room cannot be given with --locked, --export or --check-deck.</source>
        <translation>--room не можна задавати разом із --locked, --export чи --check-deck.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Only the day&apos;s first try sets a record.</source>
        <translation>Рекорд зараховується лише з першої спроби за день.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день поспіль</numerusform>
            <numerusform>%n дні поспіль</numerusform>
            <numerusform>%n днів поспіль</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>Західноєвропейське</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Центральноєвропейське</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Кирилиця</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Грецьке</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Турецьке</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Іврит</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Арабське</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Балтійське</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Китайське традиційне</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Китайське спрощене</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Японське</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Корейське</translation>
    </message>
    <message>
        <source>Western European, from a Mac</source>
        <translation>Західноєвропейське, з Mac</translation>
    </message>
    <message>
        <source>This computer&apos;s own</source>
        <translation>Як на цьому комп’ютері</translation>
    </message>
</context>
<context>
    <name>GameKind</name>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Роздача дня</translation>
    </message>
    <message>
        <source>The same cards for everyone today.</source>
        <translation>Сьогодні в усіх однакові картки.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Класика</translation>
    </message>
    <message>
        <source>Find the pairs in as few moves as you can.</source>
        <translation>Знайди пари за якомога менше ходів.</translation>
    </message>
    <message>
        <source>Arcade: Easy</source>
        <translation>Аркада: легка</translation>
    </message>
    <message>
        <source>Arcade: Medium</source>
        <translation>Аркада: середня</translation>
    </message>
    <message>
        <source>Arcade: Hard</source>
        <translation>Аркада: складна</translation>
    </message>
    <message>
        <source>Arcade: Expert</source>
        <translation>Аркада: експерт</translation>
    </message>
    <message>
        <source>A look at the cards first, and points for speed.</source>
        <translation>Спершу показ карток, а за швидкість — бали.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Власна гра</translation>
    </message>
    <message>
        <source>Triples, quads or a look at the cards first.</source>
        <translation>Трійки, четвірки або показ карток перед грою.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренування</translation>
    </message>
    <message>
        <source>Face up. The words that you miss come back until you know them.</source>
        <translation>Картки відкриті. Слова з промахами повертаються, доки ти їх не вивчиш.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Мандрівка</translation>
    </message>
    <message>
        <source>Start small, and win a picture for your album with each board.</source>
        <translation>Почни з малого й вигравай малюнок для альбому за кожне поле.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Без поспіху</translation>
    </message>
    <message>
        <source>The cards stay up longer, and nothing is counted.</source>
        <translation>Картки довше лишаються відкритими, і нічого не рахується.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легка</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Середня</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Складна</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Експерт</translation>
    </message>
</context>
<context>
    <name>Giphy</name>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply was too large.</source>
        <translation>Відповідь GIPHY завелика.</translation>
    </message>
    <message>
        <source>GIPHY refused the API key.</source>
        <translation>GIPHY не приймає ключ API.</translation>
    </message>
    <message>
        <source>GIPHY has had too many requests with this key (429). Try again in an hour.</source>
        <translation>До GIPHY надійшло забагато запитів із цим ключем (429). Спробуй за годину.</translation>
    </message>
    <message>
        <source>GIPHY has a server error (%1).</source>
        <translation>Помилка на сервері GIPHY (%1).</translation>
    </message>
    <message>
        <source>GIPHY refused the search (%1).</source>
        <translation>GIPHY відмовляє в пошуку (%1).</translation>
    </message>
    <message>
        <source>GIPHY cannot be reached.</source>
        <translation>Немає зв’язку з GIPHY.</translation>
    </message>
    <message>
        <source>GIPHY did not answer for ten seconds.</source>
        <translation>Від GIPHY не було відповіді десять секунд.</translation>
    </message>
    <message>
        <source>GIPHY is out of order. Try again later.</source>
        <translation>GIPHY не працює. Спробуй пізніше.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply could not be understood.</source>
        <translation>Не вдалося зрозуміти відповідь GIPHY.</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Press Space or click to go on.</source>
        <translation>Натисни пробіл або клацни, щоб продовжити.</translation>
    </message>
    <message>
        <source>No match. Press a card to go on.</source>
        <translation>Промах. Натисни картку, щоб продовжити.</translation>
    </message>
    <message>
        <source>Not a pair. Try again.</source>
        <translation>Це не пара. Спробуй ще.</translation>
    </message>
    <message>
        <source>No match. Have another try.</source>
        <translation>Не пара. Спробуй ще раз.</translation>
    </message>
    <message>
        <source>A match!</source>
        <translation>Збіг!</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Промах.</translation>
    </message>
    <message>
        <source>These are different. That is all right.</source>
        <translation>Вони різні. Нічого страшного.</translation>
    </message>
    <message>
        <source>Well done, they match!</source>
        <translation>Чудово, вони збігаються!</translation>
    </message>
    <message>
        <source>Well done! You found: %1</source>
        <translation>Чудово! Знайдено: %1</translation>
    </message>
    <message>
        <source>Try a card that you have not turned yet.</source>
        <translation>Спробуй картку, яка ще не була відкрита.</translation>
    </message>
    <message>
        <source>Pick any card.</source>
        <translation>Вибери будь-яку картку.</translation>
    </message>
    <message>
        <source>Now look for the one that matches.</source>
        <translation>Тепер пошукай їй пару.</translation>
    </message>
    <message>
        <source>Pick another card.</source>
        <translation>Вибери іншу картку.</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n card(s) at a time, and find those that match.</source>
        <translation>
            <numerusform>Перевертай по %n картці й шукай ті, що збігаються.</numerusform>
            <numerusform>Перевертай по %n картки й шукай ті, що збігаються.</numerusform>
            <numerusform>Перевертай по %n карток і шукай ті, що збігаються.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card, and then its partner.</source>
        <translation>Вибери картку, а потім пару до неї.</translation>
    </message>
    <message>
        <source>Pick the cards that match.</source>
        <translation>Вибери картки, що збігаються.</translation>
    </message>
    <message>
        <source>Try the card with the arrow.</source>
        <translation>Спробуй картку зі стрілкою.</translation>
    </message>
    <message>
        <source>%1 is away, so the computer plays.</source>
        <translation>%1 не на зв’язку, тому грає комп’ютер.</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Lists, spreadsheets and decks (%1)</source>
        <translation>Списки, таблиці й колоди (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable picture(s).</source>
        <translation>
            <numerusform>Знайдено %n придатну картинку.</numerusform>
            <numerusform>Знайдено %n придатні картинки.</numerusform>
            <numerusform>Знайдено %n придатних картинок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable row(s).</source>
        <translation>
            <numerusform>Знайдено %n придатний рядок.</numerusform>
            <numerusform>Знайдено %n придатні рядки.</numerusform>
            <numerusform>Знайдено %n придатних рядків.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck needs at least two.</source>
        <translation>Для колоди потрібно не менше двох.</translation>
    </message>
    <message>
        <source>Decks from the library (deck.json)</source>
        <translation>Колоди з бібліотеки (deck.json)</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</source>
        <translation>Картинки (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</translation>
    </message>
    <message>
        <source>Word lists (*.csv *.tsv *.txt *.md)</source>
        <translation>Списки слів (*.csv *.tsv *.txt *.md)</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>Не вдається зберегти колоду: %1.</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts, so this one has none.</source>
        <translation>Колода може мати щонайбільше 500 частин, тому ця не має жодної.</translation>
    </message>
    <message>
        <source>Spreadsheets, documents and decks (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</source>
        <translation>Таблиці, документи й колоди (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation, as in the name of its file.</extracomment>
        <translation>uk</translation>
    </message>
    <message>
        <source>Memory Game</source>
        <translation>Знайди пару</translation>
    </message>
</context>
<context>
    <name>LineNotes</name>
    <message>
        <source>This holds for %1 lines: %2</source>
        <translation>Це стосується таких рядків (усього %1): %2</translation>
    </message>
</context>
<context>
    <name>OnAJourney</name>
    <message>
        <source>Well done!</source>
        <translation>Чудово!</translation>
    </message>
    <message>
        <source>There is a new photo in your album.</source>
        <translation>В альбомі нове фото.</translation>
    </message>
    <message>
        <source>For your album: %1</source>
        <translation>До альбому: %1</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>The archive holds more than 50,000 files.</source>
        <translation>В архіві понад 50 000 файлів.</translation>
    </message>
    <message>
        <source>The archive is encrypted. Save it again without a password.</source>
        <translation>Архів зашифровано. Збережи його ще раз без пароля.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than 1 GB.</source>
        <translation>Розпакований архів займає понад 1 ГБ.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Читання скасовано.</translation>
    </message>
    <message>
        <source>The file is damaged: its part “%1” cannot be read (%2).</source>
        <translation>Файл пошкоджено: не вдається прочитати його частину «%1» (%2).</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>її немає</translation>
    </message>
    <message>
        <source>it is larger than it says</source>
        <translation>розмір більший, ніж зазначено</translation>
    </message>
    <message>
        <source>The file is too large: its part “%1” unpacks to more than 128 MB.</source>
        <translation>Файл завеликий: його частина «%1» після розпакування займає понад 128 МБ.</translation>
    </message>
    <message>
        <source>it is not in the package</source>
        <translation>цього файлу немає в пакунку</translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>файл більший за %1 МБ</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>Пропущено %1: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>Залишено %1, але з попередженням: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n more picture(s) or sound(s) had such problems.</source>
        <translation>
            <numerusform>Такі самі проблеми має ще %n картинка або звук.</numerusform>
            <numerusform>Такі самі проблеми мають ще %n картинки або звуки.</numerusform>
            <numerusform>Такі самі проблеми мають ще %n картинок або звуків.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back to the game</source>
        <translation>Назад до гри</translation>
    </message>
    <message>
        <source>Words to work on</source>
        <translation>Варто повторити</translation>
    </message>
    <message>
        <source>For your teacher</source>
        <translation>Для вчителя</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Твоє ім’я</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Спершу напиши своє ім’я.</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Твій результат</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher.</source>
        <translation>Скопійовано. Встав це в повідомлення для вчителя.</translation>
    </message>
    <message>
        <source>Copy all of this text into a message to your teacher.</source>
        <translation>Скопіюй увесь цей текст у повідомлення для вчителя.</translation>
    </message>
    <message>
        <source>This browser will not remember your practice once the page is closed.</source>
        <translation>Цей браузер забуде твоє тренування, щойно сторінку буде закрито.</translation>
    </message>
    <message>
        <source>Your last result</source>
        <translation>Твій останній результат</translation>
    </message>
    <message>
        <source>Arrow keys move, and Space turns a card. Choose a game lists the other keys.</source>
        <translation>Стрілки переміщують, а пробіл перевертає картку. Інші клавіші є у виборі гри.</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Приєднуйся до гри</translation>
    </message>
    <message>
        <source>The code on the big screen</source>
        <translation>Код на великому екрані</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>Твоє ім’я</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Твій малюнок</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Приєднатися</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>Зачекай, поки ведучий тебе впустить.</translation>
    </message>
    <message>
        <source>You are in, %1!</source>
        <translation>Ти в грі, %1!</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <translation>Гру почне ведучий.</translation>
    </message>
    <message>
        <source>The host has taken you out of the room.</source>
        <translation>Ведучий вилучив тебе з кімнати.</translation>
    </message>
    <message>
        <source>You are playing in another window now.</source>
        <translation>Тепер ти граєш в іншому вікні.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Грати тут</translation>
    </message>
    <message>
        <source>The room has closed. Thank you for playing!</source>
        <translation>Кімнату закрито. Дякуємо за гру!</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Немає зв’язку. Пробуємо ще раз…</translation>
    </message>
    <message>
        <source>Connected again.</source>
        <translation>Зв’язок відновлено.</translation>
    </message>
    <message>
        <source>Arrow keys move, Space turns a card, and S repeats the last move.</source>
        <translation>Стрілки переміщують, пробіл перевертає картку, а S повторює останній хід.</translation>
    </message>
    <message>
        <source>That game is over.</source>
        <translation>Ця гра закінчилася.</translation>
    </message>
</context>
<context>
    <name>PlayerMark</name>
    <message>
        <source>Red</source>
        <translation>Червоні</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Сині</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелені</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фіолетові</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жовті</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Помаранчеві</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Рожеві</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Коричневі</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>GIPHY needs the game&apos;s giphy plugin and Qt Network. Install Qt Network (on Debian, libqt6network6), and the game again.</source>
        <translation>Для GIPHY потрібні модуль гри giphy та Qt Network. Установи Qt Network (у Debian — libqt6network6), а потім перевстанови гру.</translation>
    </message>
    <message>
        <source>Spreadsheets and packed decks need the game&apos;s zip plugin and libzip. Install libzip (on Debian, libzip4), and the game again. A list can be saved as CSV UTF-8 instead.</source>
        <translation>Для таблиць і запакованих колод потрібні модуль гри zip та libzip. Установи libzip (у Debian — libzip4), а потім перевстанови гру. Або збережи список як CSV UTF-8.</translation>
    </message>
    <message>
        <source>Anki decks need the game&apos;s anki plugin, zstd and Qt SQL. Install those (on Debian, libzstd1 and libqt6sql6-sqlite), and the game again.</source>
        <translation>Для колод Anki потрібні модуль гри anki, zstd та Qt SQL. Установи їх (у Debian — libzstd1 і libqt6sql6-sqlite), а потім перевстанови гру.</translation>
    </message>
    <message>
        <source>HEIC and AVIF pictures need the game&apos;s heif plugin and libheif (on Debian, libheif1); or export it as JPEG</source>
        <translation>для картинок HEIC і AVIF потрібні модуль гри heif та libheif (у Debian — libheif1); або експортуй картинку як JPEG</translation>
    </message>
    <message>
        <source>Sound needs the game&apos;s audio plugin and Qt Multimedia. Install that (on Debian, libqt6multimedia6), and the game again.</source>
        <translation>Для звуку потрібні модуль гри audio та Qt Multimedia. Установи Qt Multimedia (у Debian — libqt6multimedia6), а потім перевстанови гру.</translation>
    </message>
    <message>
        <source>Saying the cards needs the game&apos;s speech plugin and Qt TextToSpeech. Install that (on Debian, qt6-speech-speechd-plugin), and the game again.</source>
        <translation>Щоб називати картки, потрібні модуль гри speech та Qt TextToSpeech. Установи Qt TextToSpeech (у Debian — qt6-speech-speechd-plugin), а потім перевстанови гру.</translation>
    </message>
    <message>
        <source>This needs the game&apos;s %1 plugin, which is missing or has been blocked. Install Memory Game again, or unpack all of its zip file.</source>
        <translation>Для цього потрібен модуль гри %1, якого немає або який заблоковано. Перевстанови гру або розпакуй увесь її zip-файл.</translation>
    </message>
    <message>
        <source>A room needs the game&apos;s room plugin, Qt Network and qrcodegen. Install those (on Debian, libqt6network6 and libqrcodegencpp1), and the game again.</source>
        <translation>Для кімнати потрібні модуль гри room, Qt Network і qrcodegen. Встанови їх (у Debian це libqt6network6 і libqrcodegencpp1), а потім гру ще раз.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>A lesson of %n word(s) from %1.</source>
        <translation>
            <numerusform>Урок: %n слово з колоди «%1».</numerusform>
            <numerusform>Урок: %n слова з колоди «%1».</numerusform>
            <numerusform>Урок: %n слів із колоди «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To work on: %1 and %n more.</source>
        <translation>
            <numerusform>Варто повторити: %1 і ще %n слово.</numerusform>
            <numerusform>Варто повторити: %1 і ще %n слова.</numerusform>
            <numerusform>Варто повторити: %1 і ще %n слів.</numerusform>
        </translation>
    </message>
    <message>
        <source>To work on: %1.</source>
        <translation>Варто повторити: %1.</translation>
    </message>
    <message>
        <source>“%1” was a last pair, so it will come again.</source>
        <translation>Пара «%1» була останньою, тож вона трапиться знову.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) practised.</source>
        <translation>
            <numerusform>Опрацьовано %n слово.</numerusform>
            <numerusform>Опрацьовано %n слова.</numerusform>
            <numerusform>Опрацьовано %n слів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one miss!</source>
        <translation>Жодного промаху!</translation>
    </message>
    <message>
        <source>You can practise anyway.</source>
        <translation>Але потренуватися все одно можна.</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Screen reader</source>
        <translation>Читач екрана</translation>
    </message>
    <message>
        <source>Speech is brief, and a preview waits for you. Type b3 to go to B3.</source>
        <translation>Повідомлення короткі, а показ чекає на тебе. Набери b3, щоб перейти на B3.</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Великий шрифт</translation>
    </message>
    <message>
        <source>The open cards are shown large beside the board.</source>
        <translation>Відкриті картки показано збільшеними біля поля.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Певна рука</translation>
    </message>
    <message>
        <source>For a shaky hand. A stray second press or a slip does no harm.</source>
        <translation>Якщо тремтить рука. Зайве натискання чи випадковий рух не зашкодять.</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Один перемикач</translation>
    </message>
    <message>
        <source>A frame moves over the rows and then the cards. The switch chooses.</source>
        <translation>Рамка рухається рядами, а потім картками. Перемикач вибирає.</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Два перемикачі</translation>
    </message>
    <message>
        <source>One switch moves the frame, and the other chooses.</source>
        <translation>Один перемикач рухає рамку, а другий вибирає.</translation>
    </message>
    <message>
        <source>Eyes or head</source>
        <translation>Очі або голова</translation>
    </message>
    <message>
        <source>Resting the pointer on a card or a button presses it.</source>
        <translation>Затримай вказівник на картці чи кнопці, щоб її натиснути.</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Спокій</translation>
    </message>
    <message>
        <source>Plenty of time, no counters, kind words, and a hint when it is needed.</source>
        <translation>Досить часу, без лічильників, добрі слова й підказка, коли треба.</translation>
    </message>
</context>
<context>
    <name>RoomTiles</name>
    <message>
        <source>One board</source>
        <translation>Одне поле</translation>
    </message>
    <message>
        <source>Up to eight take turns, and this screen shows the game.</source>
        <translation>До восьми гравців ходять по черзі, а цей екран показує гру.</translation>
    </message>
    <message>
        <source>A board each</source>
        <translation>Кожному своє поле</translation>
    </message>
    <message>
        <source>Everyone plays at once.</source>
        <translation>Усі грають одночасно.</translation>
    </message>
    <message>
        <source>A lesson each</source>
        <translation>Кожному свій урок</translation>
    </message>
    <message>
        <source>Everyone practises at once, and you see which words they miss.</source>
        <translation>Усі тренуються одночасно, а ти бачиш, у яких словах вони помиляються.</translation>
    </message>
    <message>
        <source>The hardest words</source>
        <translation>Найважчі слова</translation>
    </message>
    <message>
        <source>Choose cards</source>
        <translation>Вибрати картки</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>Гра: %1</translation>
    </message>
    <message>
        <source>Who plays at this computer</source>
        <translation>Хто грає за цим комп’ютером</translation>
    </message>
    <message>
        <source>Let %1 in</source>
        <translation>Впустити: %1</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Не впускати</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>Біля дверей</translation>
    </message>
    <message>
        <source>On devices: %1</source>
        <translation>На пристроях: %1</translation>
    </message>
    <message>
        <source>away</source>
        <translation>не на зв’язку</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>з допомогою</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Готово.</translation>
    </message>
    <message>
        <source>%1 of %2 done.</source>
        <translation>Зроблено %1 з %2.</translation>
    </message>
    <message>
        <source>Give %1 their seat back</source>
        <translation>Повернути місце: %1</translation>
    </message>
</context>
<context>
    <name>RowMedia</name>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>Пропущено %1: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>Залишено %1, але з попередженням: %2.</translation>
    </message>
</context>
<context>
    <name>RowsReader</name>
    <message numerus="yes">
        <source>There is no column %1: the table has %n column(s).</source>
        <translation>
            <numerusform>Стовпця %1 немає: у таблиці %n стовпець.</numerusform>
            <numerusform>Стовпця %1 немає: у таблиці %n стовпці.</numerusform>
            <numerusform>Стовпця %1 немає: у таблиці %n стовпців.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 has a quotation mark that is never closed. It was kept as text.</source>
        <translation>У рядку %1 є незакриті лапки. Їх залишено як текст.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation that runs over several lines. It was read as one card.</source>
        <translation>У рядку %1 починається текст у лапках на кілька рядків. Його прочитано як одну картку.</translation>
    </message>
    <message>
        <source>Line %1 has more columns than most. The extra ones were skipped.</source>
        <translation>У рядку %1 більше стовпців, ніж у більшості інших. Зайві пропущено.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a side has more than 200 characters.</source>
        <translation>Рядок %1 пропущено: на одному боці понад 200 символів.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: one side is missing.</source>
        <translation>Рядок %1 пропущено: бракує одного боку.</translation>
    </message>
    <message>
        <source>There are more than 20,000 rows.</source>
        <translation>Тут понад 20 000 рядків.</translation>
    </message>
    <message>
        <source>Every row starts with a bullet or its number, which was dropped.</source>
        <translation>Кожен рядок починається з маркера або номера. Їх прибрано.</translation>
    </message>
    <message>
        <source>Line %1 names a file that is not in or below the list&apos;s folder.</source>
        <translation>Рядок %1 називає файл, якого немає в теці списку чи її підтеках.</translation>
    </message>
</context>
<context>
    <name>RowsShape</name>
    <message>
        <source>Line %1 was skipped as a header.</source>
        <translation>Рядок %1 пропущено як заголовок.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title.</source>
        <translation>Рядок %1 пропущено як назву.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was skipped as a title.</source>
        <translation>Рядок %1 має лише один бік, і його пропущено як назву.</translation>
    </message>
    <message>
        <source>There are more than two columns. The cards were taken from column %1 and column %2.</source>
        <translation>Стовпців більше ніж два. Картки взято зі стовпців %1 і %2.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was taken for a heading.</source>
        <translation>Рядок %1 має лише один бік, тому його взято за заголовок.</translation>
    </message>
    <message>
        <source>Line %1 may be a header or a title, but was taken for a card.</source>
        <translation>Рядок %1 може бути заголовком чи назвою, але його взято за картку.</translation>
    </message>
    <message>
        <source>Line %1 repeats the header, and was skipped.</source>
        <translation>Рядок %1 повторює заголовок, тому його пропущено.</translation>
    </message>
    <message>
        <source>Column %1 was taken to name the deck&apos;s parts.</source>
        <translation>Стовпець %1 взято за назви частин колоди.</translation>
    </message>
    <message>
        <source>A row that you left out has changed or gone. Check that it is not a card now.</source>
        <translation>Рядок, який ви пропустили, змінився або зник. Перевірте, чи не став він карткою.</translation>
    </message>
    <message>
        <source>Anki&apos;s cards show more fields, which were left out: %1.</source>
        <translation>Картки Anki показують ще й інші поля, які пропущено: %1.</translation>
    </message>
</context>
<context>
    <name>Separator</name>
    <message>
        <source>tab</source>
        <translation>табуляція</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>крапка з комою</translation>
    </message>
    <message>
        <source>comma with no space after it</source>
        <translation>кома без пробілу після неї</translation>
    </message>
    <message>
        <source>equals sign</source>
        <translation>знак рівності</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>тире</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>кома</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>вертикальна риска</translation>
    </message>
    <message>
        <source>colon with a space after it</source>
        <translation>двокрапка з пробілом після неї</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>двокрапка</translation>
    </message>
    <message>
        <source>space</source>
        <translation>пробіл</translation>
    </message>
    <message>
        <source>line break: sides on alternate lines</source>
        <translation>новий рядок: боки чергуються по рядках</translation>
    </message>
    <message>
        <source>none: one column</source>
        <translation>немає: один стовпець</translation>
    </message>
    <message>
        <source>text “%1”</source>
        <translation>текст «%1»</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>The computer&apos;s own</source>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Мова:</translation>
    </message>
    <message>
        <source>As long as the mode says</source>
        <translation>Залежно від режиму</translation>
    </message>
    <message>
        <source>For a set time</source>
        <translation>Заданий час</translation>
    </message>
    <message>
        <source>Until the next press</source>
        <translation>До наступного натискання</translation>
    </message>
    <message>
        <source>A &amp;miss stays up:</source>
        <translation>Прома&amp;х видно:</translation>
    </message>
    <message>
        <source>Time in &amp;seconds:</source>
        <translation>&amp;Час у секундах:</translation>
    </message>
    <message>
        <source>&amp;Untimed preview</source>
        <translation>Показ &amp;без таймера</translation>
    </message>
    <message>
        <source>The cards show until you press Ready.</source>
        <translation>Картки відкриті, доки не натиснеш «Готово».</translation>
    </message>
    <message>
        <source>Matched cards go &amp;blank</source>
        <translation>&amp;Знайдені картки стають порожніми</translation>
    </message>
    <message>
        <source>They keep their place on the board.</source>
        <translation>Вони залишаються на своїх місцях.</translation>
    </message>
    <message>
        <source>&amp;Just play</source>
        <translation>П&amp;росто гра</translation>
    </message>
    <message>
        <source>No counters, score or verdict, in any mode.</source>
        <translation>Без лічильників, балів і оцінок у всіх режимах.</translation>
    </message>
    <message>
        <source>&amp;Celebrate a win</source>
        <translation>&amp;Святкувати перемогу</translation>
    </message>
    <message>
        <source>Confetti, for two seconds.</source>
        <translation>Дві секунди конфеті.</translation>
    </message>
    <message>
        <source>The computer plays &amp;quickly</source>
        <translation>Комп’ютер грає &amp;швидко</translation>
    </message>
    <message>
        <source>It does not wait for a screen reader to finish.</source>
        <translation>Він не чекає, доки договорить читач екрана.</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Гучність:</translation>
    </message>
    <message>
        <source>&amp;Hear where a card is</source>
        <translation>Чути, &amp;де картка</translation>
    </message>
    <message>
        <source>A higher note for a higher row, and left or right for the column.</source>
        <translation>Що вищий ряд, то вища нота, а стовпець чути ліворуч або праворуч.</translation>
    </message>
    <message>
        <source>S&amp;witch:</source>
        <translation>&amp;Перемикач:</translation>
    </message>
    <message>
        <source>Switch that c&amp;hooses:</source>
        <translation>Перемикач для &amp;вибору:</translation>
    </message>
    <message>
        <source>Seconds for a s&amp;tep:</source>
        <translation>Секунд на &amp;крок:</translation>
    </message>
    <message>
        <source>Seconds of &amp;rest that press:</source>
        <translation>Секунд до &amp;автокліку:</translation>
    </message>
    <message>
        <source>Seconds to &amp;ignore a second press:</source>
        <translation>Секунд і&amp;гнорувати повторне натискання:</translation>
    </message>
    <message>
        <source>Seconds to h&amp;old a press:</source>
        <translation>Секунд &amp;утримувати натискання:</translation>
    </message>
    <message>
        <source>A click counts where it &amp;began</source>
        <translation>Клацання діє там, &amp;де почалося</translation>
    </message>
    <message>
        <source>&amp;Large text and buttons</source>
        <translation>Великі &amp;текст і кнопки</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>їхній файл створено в новішій версії</translation>
    </message>
    <message>
        <source>Cards and time</source>
        <translation>Картки й час</translation>
    </message>
    <message>
        <source>Scores and wins</source>
        <translation>Рахунок і перемоги</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавіатура</translation>
    </message>
    <message>
        <source>Single-letter &amp;keys</source>
        <translation>К&amp;оманди однією літерою</translation>
    </message>
    <message>
        <source>A letter alone is a command, such as P for Pause.</source>
        <translation>Окрема літера є командою, як-от P для паузи.</translation>
    </message>
</context>
<context>
    <name>TableDescription</name>
    <message>
        <source>Row %1</source>
        <translation>Ряд %1</translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>Картки сховано.</translation>
    </message>
    <message>
        <source>No cards are left.</source>
        <translation>Карток не залишилося.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Залишилася %n картка</numerusform>
            <numerusform>Залишилося %n картки</numerusform>
            <numerusform>Залишилося %n карток</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody else is playing.</source>
        <translation>Більше ніхто не грає.</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>Хід: %1</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>Збіг.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Промах.</translation>
    </message>
    <message>
        <source>Nobody else has played yet.</source>
        <translation>Інші ще не ходили.</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Гравці: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n row(s) of %2</source>
        <translation>
            <numerusform>%1, %n ряд по %2</numerusform>
            <numerusform>%1, %n ряди по %2</numerusform>
            <numerusform>%1, %n рядів по %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Targets</name>
    <message>
        <source>Row %1</source>
        <translation>Ряд %1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is no room to work in: %1.</source>
        <translation>Немає місця для роботи: %1.</translation>
    </message>
    <message>
        <source>The deck has gone, or cannot be read.</source>
        <translation>Колода зникла, або її не вдається прочитати.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Файл пошкоджено.</translation>
    </message>
    <message>
        <source>It is from a newer version.</source>
        <translation>Файл створено в новішій версії.</translation>
    </message>
    <message>
        <source>%1 cannot be used, and was left as it is. %2</source>
        <translation>Не вдається використати %1, тож усе залишено без змін. %2</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>Збереження скасовано.</translation>
    </message>
    <message>
        <source>Another window has changed this deck. Both are kept: yours is “%1”.</source>
        <translation>Цю колоду змінено в іншому вікні. Збережено обидві: твоя називається «%1».</translation>
    </message>
    <message>
        <source>Another window has deleted this deck. Yours is kept as “%1”.</source>
        <translation>Цю колоду видалено в іншому вікні. Твою збережено як «%1».</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>Не вдається зберегти колоду: %1.</translation>
    </message>
    <message>
        <source>The deck has changed since. Restore has its earlier versions.</source>
        <translation>Відтоді колода змінилася. Її попередні версії є у «Відновити».</translation>
    </message>
    <message>
        <source>The deck cannot be restored. %1</source>
        <translation>Не вдається відновити колоду. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>cards</comment>
        <translation>
            <numerusform>додано %n</numerusform>
            <numerusform>додано %n</numerusform>
            <numerusform>додано %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corrected</source>
        <comment>cards</comment>
        <translation>
            <numerusform>виправлено %n</numerusform>
            <numerusform>виправлено %n</numerusform>
            <numerusform>виправлено %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swapped</source>
        <comment>cards&apos; sides</comment>
        <translation>
            <numerusform>поміняно боки в %n</numerusform>
            <numerusform>поміняно боки в %n</numerusform>
            <numerusform>поміняно боки в %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <comment>cards</comment>
        <translation>
            <numerusform>вилучено %n</numerusform>
            <numerusform>вилучено %n</numerusform>
            <numerusform>вилучено %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kept as you had it</source>
        <comment>cards</comment>
        <translation>
            <numerusform>залишено %n, як було в тебе</numerusform>
            <numerusform>залишено %n, як було в тебе</numerusform>
            <numerusform>залишено %n, як було в тебе</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>файл більший за %1 МБ</translation>
    </message>
    <message>
        <source>the file cannot be opened (%1)</source>
        <translation>не вдається відкрити файл (%1)</translation>
    </message>
    <message>
        <source>The pictures cannot be saved: Qt&apos;s JPEG plugin is missing.</source>
        <translation>Не вдається зберегти картинки: бракує модуля JPEG для Qt.</translation>
    </message>
    <message>
        <source>it is not a WAV, MP3, Ogg, FLAC or M4A sound</source>
        <translation>це не звук у форматі WAV, MP3, Ogg, FLAC чи M4A</translation>
    </message>
    <message>
        <source>The pictures and sounds cannot be saved: %1.</source>
        <translation>Не вдається зберегти картинки та звуки: %1.</translation>
    </message>
    <message>
        <source>Sharing was cancelled.</source>
        <translation>Поширення скасовано.</translation>
    </message>
    <message>
        <source>The deck cannot be shared because of “%1”. %2</source>
        <translation>Колодою не вдається поділитися через «%1». %2</translation>
    </message>
    <message>
        <source>The deck is too large to share: a file may hold 1 GB, in 50,000 parts.</source>
        <translation>Колода завелика, щоб нею поділитися: файл уміщує до 1 ГБ і до 50 000 частин.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Не вдається записати %1: %2.</translation>
    </message>
    <message>
        <source>Its picture has gone, or cannot be read.</source>
        <translation>Зображення зникло, або його не вдається прочитати.</translation>
    </message>
    <message>
        <source>The sound of “%1” was left out. %2</source>
        <translation>Звук картки «%1» пропущено. %2</translation>
    </message>
    <message>
        <source>A card&apos;s sound has gone.</source>
        <translation>Звук картки зник.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or of a kind that the game cannot play. Save it as MP3 or WAV.</source>
        <translation>Звук типу %1 пошкоджено, або гра не вміє його відтворити. Збережи його як MP3 або WAV.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or needs a codec (on Debian, gstreamer1.0-plugins-good and gstreamer1.0-libav).</source>
        <translation>Звук типу %1 пошкоджено, або для нього потрібен кодек (у Debian — gstreamer1.0-plugins-good і gstreamer1.0-libav).</translation>
    </message>
    <message>
        <source>Card %1 needs a text of 1 to 200 characters on each side, or a picture or a sound with a name.</source>
        <translation>Картці %1 потрібен на кожному боці текст від 1 до 200 символів або картинка чи звук із назвою.</translation>
    </message>
    <message>
        <source>The deck needs a name.</source>
        <translation>Колоді потрібна назва.</translation>
    </message>
    <message>
        <source>A deck needs at least two cards.</source>
        <translation>У колоді мають бути щонайменше дві картки.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>У колоді може бути щонайбільше 20 000 карток.</translation>
    </message>
    <message>
        <source>This file is older than “%1”, which stays as it is.</source>
        <translation>Цей файл старіший за колоду «%1», тож вона лишається без змін.</translation>
    </message>
    <message>
        <source>This file was shared from “%1”, which stays as it is.</source>
        <translation>Цей файл створено з колоди «%1», тож вона лишається без змін.</translation>
    </message>
    <message>
        <source>Update of “%1”: %2.</source>
        <translation>Оновлення колоди «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” has these cards already.</source>
        <translation>У колоді «%1» уже є ці картки.</translation>
    </message>
    <message>
        <source>Pasted words</source>
        <translation>Вставлені слова</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Мої картки</translation>
    </message>
    <message>
        <source>%1 is not a regular file or a folder.</source>
        <translation>%1 — не звичайний файл і не папка.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: one side is missing.</source>
        <translation>Картку %1 пропущено: бракує одного боку.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: a side has more than 200 characters.</source>
        <translation>Картку %1 пропущено: на одному боці понад 200 символів.</translation>
    </message>
    <message>
        <source>This deck cannot be used. %1</source>
        <translation>Цю колоду не вдається використати. %1</translation>
    </message>
    <message>
        <source>This H5P file is not a Memory Game, but “%1”.</source>
        <translation>Цей файл H5P містить не гру «Знайди пару» (Memory Game), а «%1».</translation>
    </message>
    <message>
        <source>This archive has a game.xml, but is not a game of Sugar Memorize.</source>
        <translation>У цьому архіві є game.xml, але це не гра Sugar Memorize.</translation>
    </message>
    <message>
        <source>The file names the separator “%1”, which is not known.</source>
        <translation>У файлі вказано невідомий роздільник «%1».</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a comment.</source>
        <translation>Рядок %1 пропущено як коментар.</translation>
    </message>
    <message>
        <source>The spreadsheet is encrypted. Save it again without a password.</source>
        <translation>Таблицю зашифровано. Збережи її ще раз без пароля.</translation>
    </message>
    <message>
        <source>This is a document, and not a spreadsheet. Copy its table, and paste that into the game.</source>
        <translation>Це документ, а не електронна таблиця. Скопіюй із нього таблицю та встав її у гру.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>Не вдається відкрити %1: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл порожній.</translation>
    </message>
    <message>
        <source>The file is damaged or cut off: it cannot be opened as a zip archive (%1).</source>
        <translation>Файл пошкоджено або обірвано: він не відкривається як архів zip (%1).</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 entries.</source>
        <translation>У колоді понад 20 000 записів.</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>Пропущено %1: %2.</translation>
    </message>
    <message>
        <source>There are more than 2,000 pictures. Choose fewer.</source>
        <translation>Тут понад 2000 картинок. Вибери менше.</translation>
    </message>
    <message>
        <source>it is the same as %1</source>
        <translation>це те саме, що й %1</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>Залишено %1, але з попередженням: %2.</translation>
    </message>
    <message>
        <source>it is not a picture</source>
        <translation>це не картинка</translation>
    </message>
    <message>
        <source>Two separators fit the rows. Chosen: %1. The other: %2.</source>
        <translation>До рядків підходять два роздільники. Вибрано: %1. Інший: %2.</translation>
    </message>
    <message>
        <source>No separator splits most of the rows, so each row is a pair of identical cards.</source>
        <translation>Жоден роздільник не ділить більшість рядків, тож кожен рядок — це пара однакових карток.</translation>
    </message>
    <message>
        <source>The separator that was given splits no row: %1.</source>
        <translation>Указаний роздільник не ділить жодного рядка: %1.</translation>
    </message>
    <message>
        <source>This is not plain text: line %1 has a control character. Save the list as CSV UTF-8 and open that.</source>
        <translation>Це не звичайний текст: у рядку %1 є керівний символ. Збережи список як CSV UTF-8 і відкрий той файл.</translation>
    </message>
    <message numerus="yes">
        <source>%n control character(s) had to be dropped, from line %1 on.</source>
        <translation>
            <numerusform>Довелося прибрати %n керівний символ, починаючи з рядка %1.</numerusform>
            <numerusform>Довелося прибрати %n керівні символи, починаючи з рядка %1.</numerusform>
            <numerusform>Довелося прибрати %n керівних символів, починаючи з рядка %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 is hidden, and was left out.</source>
        <translation>Стовпець %1 прихований, тому його пропущено.</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) were left out.</source>
        <translation>
            <numerusform>Пропущено %n прихований рядок.</numerusform>
            <numerusform>Пропущено %n приховані рядки.</numerusform>
            <numerusform>Пропущено %n прихованих рядків.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet “%1” is hidden, and was left out.</source>
        <translation>Аркуш «%1» прихований, тому його пропущено.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has: %2.</source>
        <translation>Прочитано аркуш «%1». У книзі є: %2.</translation>
    </message>
    <message>
        <source>The workbook has no sheet with cards.</source>
        <translation>У книзі немає аркуша з картками.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The workbook has: %2.</source>
        <translation>Аркуша «%1» немає. У книзі є: %2.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл порожній</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>файл обірвано</translation>
    </message>
    <message>
        <source>it is damaged, or not a JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC or AVIF picture</source>
        <translation>файл пошкоджено, або це не картинка у форматі JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC чи AVIF</translation>
    </message>
    <message>
        <source>it has more than %1 megapixels</source>
        <translation>розмір картинки перевищує %1 Мп</translation>
    </message>
    <message>
        <source>HEIC or AVIF data in it is damaged, or this libheif has no decoder for it</source>
        <translation>дані HEIC або AVIF пошкоджено, або ця версія libheif не має для них декодера</translation>
    </message>
    <message>
        <source>it uses %1, which cannot be drawn; export it as PNG</source>
        <translation>картинка містить те, що не вдається намалювати (%1); експортуй її як PNG</translation>
    </message>
    <message>
        <source>it is in CMYK, so its colours may be off; export it as RGB</source>
        <translation>картинка у CMYK, тож кольори можуть бути неточні; експортуй її в RGB</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>картинку пошкоджено</translation>
    </message>
    <message>
        <source>You already knew where %1 was. A new card would have shown you more.</source>
        <translation>Тобі вже було відомо, де картка «%1». Нова картка підказала б більше.</translation>
    </message>
    <message>
        <source>Its partner, %1, was on show at %2.</source>
        <translation>Пару до неї, «%1», було видно тут: %2.</translation>
    </message>
    <message>
        <source>You had seen its partner, %1, at %2, on move %3.</source>
        <translation>Пару до неї, «%1», було видно на ході %3 тут: %2.</translation>
    </message>
    <message>
        <source>A lucky find!</source>
        <translation>Щаслива знахідка!</translation>
    </message>
    <message>
        <source>Well remembered!</source>
        <translation>Чудова пам’ять!</translation>
    </message>
    <message>
        <source>You could not have known.</source>
        <translation>Цього не можна було знати.</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>Збіг.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Промах.</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) like this to see whether you are getting better.</source>
        <translation>
            <numerusform>Заверши ще %n таку гру, щоб побачити свій поступ.</numerusform>
            <numerusform>Заверши ще %n такі гри, щоб побачити свій поступ.</numerusform>
            <numerusform>Заверши ще %n таких ігор, щоб побачити свій поступ.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are getting better: you forget fewer cards than you did at first.</source>
        <translation>Ти граєш дедалі краще: забуваєш менше карток, ніж спочатку.</translation>
    </message>
    <message>
        <source>Not lately: you have been forgetting more cards than you did at first.</source>
        <translation>Останнім часом ти забуваєш більше карток, ніж спочатку.</translation>
    </message>
    <message>
        <source>You are as good as ever: you hardly forget a card.</source>
        <translation>Ти граєш чудово, як завжди: майже не забуваєш карток.</translation>
    </message>
    <message>
        <source>You are holding steady: you remember about as much as you did at first.</source>
        <translation>Ти тримаєш рівень: запам’ятовуєш приблизно стільки ж, як і спочатку.</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1: відповіді</translation>
    </message>
    <message>
        <source>%1: credits</source>
        <translation>%1: автори</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>дію скасовано</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>це не звичайний файл</translation>
    </message>
    <message>
        <source>This deck&apos;s cards have two different faces, so it is played in pairs.</source>
        <translation>Картки цієї колоди мають два різні боки, тож нею грають у пари.</translation>
    </message>
    <message>
        <source>The deck “%1” has fewer than two pairs that can be told apart.</source>
        <translation>У колоді «%1» менше ніж дві пари, які можна розрізнити.</translation>
    </message>
    <message>
        <source>Playing with emoji instead.</source>
        <translation>Натомість граємо з емодзі.</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>Видалено назавжди.</translation>
    </message>
    <message>
        <source>It cannot be deleted: %1.</source>
        <translation>Не вдається видалити: %1.</translation>
    </message>
    <message>
        <source>“%1” is back among your decks.</source>
        <translation>Колода «%1» знову серед твоїх колод.</translation>
    </message>
    <message>
        <source>Deleted deck, %1</source>
        <translation>Видалена колода, %1</translation>
    </message>
    <message>
        <source>Earlier version, %1</source>
        <translation>Попередня версія, %1</translation>
    </message>
    <message>
        <source>The scores cannot be restored: %1.</source>
        <translation>Не вдається відновити результати: %1.</translation>
    </message>
    <message>
        <source>The scores are back, with any that you have set since.</source>
        <translation>Результати відновлено, і нові теж на місці.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Результати</translation>
    </message>
    <message numerus="yes">
        <source>Cleared, %n game(s)</source>
        <translation>
            <numerusform>Очищено, %n гра</numerusform>
            <numerusform>Очищено, %n гри</numerusform>
            <numerusform>Очищено, %n ігор</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>Не вдається відновити «%1»: %2.</translation>
    </message>
    <message>
        <source>%1 is back, with their scores and settings.</source>
        <translation>%1 знову з нами, зі своїми результатами й налаштуваннями.</translation>
    </message>
    <message>
        <source>Removed person, with any decks of their own</source>
        <translation>Видалена людина разом із власними колодами</translation>
    </message>
    <message>
        <source>You remembered every card you saw!</source>
        <translation>Тобі вдалося запам’ятати кожну побачену картку!</translation>
    </message>
    <message>
        <source>You remembered well, even with unlucky cards!</source>
        <translation>З картками не щастило, але пам’ять тебе не підвела!</translation>
    </message>
    <message>
        <source>The cards were tricky, and you found them all!</source>
        <translation>Картки були хитрі, але тобі вдалося знайти всі!</translation>
    </message>
    <message>
        <source>You remembered nearly every card!</source>
        <translation>Тобі вдалося запам’ятати майже всі картки!</translation>
    </message>
    <message>
        <source>You found them all, with a little luck to help!</source>
        <translation>Усе знайдено, ще й трохи пощастило!</translation>
    </message>
    <message>
        <source>You kept going and found them all!</source>
        <translation>Тобі стало терпіння знайти всі картки!</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Норма: %1</translation>
    </message>
    <message>
        <source>Slips: %1</source>
        <translation>Помилки: %1</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>Удача: %1</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Новий рекорд!</translation>
    </message>
    <message>
        <source>Open cards set no record.</source>
        <translation>З відкритими картками рекорд не зараховується.</translation>
    </message>
    <message>
        <source>A chosen deal sets no record.</source>
        <translation>У вибраній роздачі рекорд не зараховується.</translation>
    </message>
    <message>
        <source>Rank %1 of %2.</source>
        <translation>Місце: %1 із %2.</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>Твої бали: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s).</source>
        <translation>
            <numerusform>Пройдено за %n хід.</numerusform>
            <numerusform>Пройдено за %n ходи.</numerusform>
            <numerusform>Пройдено за %n ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Час: %1</translation>
    </message>
    <message>
        <source>You found them all. Well done!</source>
        <translation>Усе знайдено. Молодець!</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Збіги: %1</translation>
    </message>
    <message>
        <source>Misses: %1</source>
        <translation>Промахи: %1</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures change, so they cannot be practised. Try %1.</source>
        <translation>Картинки GIPHY змінюються, тож із ними не можна тренуватися. Спробуй колоду «%1».</translation>
    </message>
    <message>
        <source>The chosen deck has gone, or cannot be read. Try %1.</source>
        <translation>Вибрана колода зникла, або її не вдається прочитати. Спробуй колоду «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be practised: that needs pictures, or pairs with two different sides. Try %2.</source>
        <translation>З колодою «%1» не можна тренуватися: потрібні картинки або пари з двома різними боками. Спробуй колоду «%2».</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Лисиця</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Восьминіг</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Панда</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Лев</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Жаба</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Єдиноріг</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Черепаха</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Бджола</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Кит</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Ракета</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>М’яч</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Соняшник</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Веселка</translation>
    </message>
    <message>
        <source>Guitar</source>
        <translation>Гітара</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Полуниця</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>файл цієї людини створено в новішій версії</translation>
    </message>
    <message>
        <source>they have been restored</source>
        <translation>цю людину вже відновлено</translation>
    </message>
    <message>
        <source>their folder cannot be removed</source>
        <translation>не вдається видалити папку цієї людини</translation>
    </message>
    <message>
        <source>Someone %1</source>
        <translation>Хтось %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Усі файли (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Вибери картинку</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>Вибери звук</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</source>
        <translation>Звуки (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows in a spreadsheet first.</source>
        <translation>Немає чого вставити. Спершу скопіюй кілька рядків у таблиці.</translation>
    </message>
    <message>
        <source>These files make several decks. Export one at a time.</source>
        <translation>Із цих файлів виходить кілька колод. Експортуй їх по одній.</translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation>Інші картки</translation>
    </message>
    <message>
        <source>The deck has no parts.</source>
        <translation>Колода не має частин.</translation>
    </message>
    <message>
        <source>There is no part “%1”. The deck has: %2.</source>
        <translation>Частини «%1» немає. У колоді є: %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A deck and some of its parts: &quot;French: Unit 3&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts.</source>
        <translation>Колода може мати щонайбільше 500 частин.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Таблиця %1</translation>
    </message>
    <message>
        <source>This document has no table. Copy its list, and paste that into the game.</source>
        <translation>У цьому документі немає таблиці. Скопіюй його список і встав у гру.</translation>
    </message>
    <message>
        <source>This file holds a web page in HTML. Copy its table and paste that into the game, or download the file again, after signing in if the site asks.</source>
        <translation>У цьому файлі вебсторінка в HTML. Скопіюй її таблицю і встав у гру або завантаж файл ще раз, увійшовши на сайт, якщо він просить.</translation>
    </message>
    <message>
        <source>This is %1, and not a word list. Save the list as CSV UTF-8 and open that.</source>
        <translation>Це %1, а не список слів. Збережи список як CSV UTF-8 і відкрий його.</translation>
    </message>
    <message>
        <source>A list holds no pictures or sounds, so it has their names. A shared deck keeps them.</source>
        <translation>Список не містить малюнків і звуків, лише їхні назви. Поширена колода їх зберігає.</translation>
    </message>
    <message>
        <source>This file is encrypted with a password, or is in an old Office format such as .xls or .doc. Save it as .xlsx or .docx without a password, or as CSV UTF-8.</source>
        <translation>Цей файл зашифровано паролем або він у старому форматі Office, як-от .xls чи .doc. Збережи його як .xlsx чи .docx без пароля або як CSV UTF-8.</translation>
    </message>
    <message>
        <source>This archive is not a Memory Game deck, a spreadsheet, a Word document, or a deck from Anki, H5P or Sugar. If it holds pictures or a list, unpack it first.</source>
        <translation>Цей архів не є колодою Memory Game, таблицею, документом Word чи колодою з Anki, H5P або Sugar. Якщо в ньому малюнки чи список, спершу розпакуй його.</translation>
    </message>
    <message>
        <source>no picture has its name, or several have</source>
        <translation>жоден малюнок не має такої назви або її мають кілька</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a cell shows an error.</source>
        <translation>Рядок %1 пропущено: клітинка показує помилку.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a formula has no saved result. Recalculate the workbook in a spreadsheet and save it again.</source>
        <translation>Рядок %1 пропущено: формула не має збереженого результату. Переобчисли книгу в редакторі таблиць і збережи ще раз.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: the game does not know a cell&apos;s number format. Copy the rows and paste them into the game instead.</source>
        <translation>Рядок %1 пропущено: гра не знає числового формату клітинки. Натомість скопіюй рядки і встав їх у гру.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it is an image occlusion, which a card cannot show.</source>
        <translation>Рядок %1 пропущено: це зображення із затуленими частинами, якого картка не може показати.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: its file is not in or below the list&apos;s folder.</source>
        <translation>Рядок %1 пропущено: його файла немає в теці списку чи її підтеках.</translation>
    </message>
    <message>
        <source>The separator is a guess: %1.</source>
        <translation>Роздільник угадано: %1.</translation>
    </message>
    <message>
        <source>This computer does not know the encoding “%1”.</source>
        <translation>Цей комп’ютер не знає кодування «%1».</translation>
    </message>
    <message>
        <source>The text in line %1 is not %2. Choose the file&apos;s encoding, which is --encoding on the command line, or save the file as CSV UTF-8.</source>
        <translation>Текст у рядку %1 не в кодуванні %2. Вибери кодування файла, у командному рядку через --encoding, або збережи файл як CSV UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 has what looks like HTML. It was kept as typed; the import dialog can remove it.</source>
        <translation>У рядку %1 є щось схоже на HTML. Його залишено як є; прибрати його можна у вікні імпорту.</translation>
    </message>
    <message>
        <source>The list is larger than 10 MB.</source>
        <translation>Список більший за 10 МБ.</translation>
    </message>
    <message>
        <source>“%1” has no pairs, and was left out.</source>
        <translation>У «%1» немає пар, тому пропущено.</translation>
    </message>
    <message>
        <source>There is too much for one file, which may hold 1 GB in 50,000 parts. Share the largest decks one by one, and delete them here first.</source>
        <translation>Це забагато для одного файла, що вміщує 1 ГБ у 50 000 частин. Поділися найбільшими колодами по одній, а тоді видали їх тут.</translation>
    </message>
    <message>
        <source>Choose a folder of pictures or lists</source>
        <translation>Вибери теку з малюнками або списками</translation>
    </message>
    <message>
        <source>“%1” may have other columns than the first. Check its cards.</source>
        <translation>«%1» може мати інші стовпці, ніж на початку. Перевір картки.</translation>
    </message>
    <message>
        <source>This was read as you chose for an earlier file. Check its cards.</source>
        <translation>Файл прочитано так, як ви вибрали для попереднього. Перевірте картки.</translation>
    </message>
    <message>
        <source>The deck was made from this file, which may hold more. Choose another name.</source>
        <translation>Колоду створено з цього файлу, а в ньому може бути більше. Виберіть іншу назву.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it has a formula, a symbol, or raised, lowered or struck-out text that a card cannot show.</source>
        <translation>Рядок %1 пропущено: у ньому є формула, символ або надрядковий, підрядковий чи закреслений текст, якого картка не може показати.</translation>
    </message>
    <message>
        <source>Cropped pictures are shown whole. The editor can crop them again.</source>
        <translation>Обрізані зображення показано повністю. У редакторі їх можна обрізати знову.</translation>
    </message>
    <message numerus="yes">
        <source>Some cards of “%1” look or sound alike, so the board has only %n card(s).</source>
        <translation>
            <numerusform>Деякі картки «%1» однакові на вигляд чи на слух, тож на полі лише %n картка.</numerusform>
            <numerusform>Деякі картки «%1» однакові на вигляд чи на слух, тож на полі лише %n картки.</numerusform>
            <numerusform>Деякі картки «%1» однакові на вигляд чи на слух, тож на полі лише %n карток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too small for this game, so the board has %n card(s).</source>
        <translation>
            <numerusform>У «%1» більше немає, тож на полі лише %n картка.</numerusform>
            <numerusform>У «%1» більше немає, тож на полі лише %n картки.</numerusform>
            <numerusform>У «%1» більше немає, тож на полі лише %n карток.</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>З підказками</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Повторна спроба</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>Виграні ігри: %1</translation>
    </message>
    <message>
        <source>--part exports fewer cards, and Share can make the pictures smaller.</source>
        <translation>--part експортує менше карток, а «Поділитися» може зменшити зображення.</translation>
    </message>
    <message>
        <source>This is a game of pairs, but it cannot be played in this preview. Save the file and open it with a browser such as Chrome. On an iPad or iPhone, ask the sender for a link to it.</source>
        <translation>Це гра в пари, але в цьому перегляді грати не можна. Збережи файл і відкрий його в браузері, наприклад у Chrome. На iPad чи iPhone попроси у відправника посилання.</translation>
    </message>
    <message>
        <source>The deck has more than %1 MB of pictures and sounds, which is too much for a browser.</source>
        <translation>У колоді понад %1 МБ зображень і звуків, а це забагато для браузера.</translation>
    </message>
    <message>
        <source>The file is %1 MB, and mail often takes no more than %2.</source>
        <translation>Файл має %1 МБ, а пошта часто приймає не більше ніж %2.</translation>
    </message>
    <message>
        <source>From a mail, Android plays it once it is opened with Chrome, but an iPad or iPhone only lists the pairs, so for those put it on a website and send the link.</source>
        <translation>З листа на Android гра працює, якщо відкрити її в Chrome, а iPad чи iPhone лише покаже список пар, тож для них розмісти файл на сайті й надішли посилання.</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off.</source>
        <translation>Цей браузер застарий для гри, або в ньому вимкнено JavaScript.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Easy computer</source>
        <translation>Слабкий комп’ютер</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Середній комп’ютер</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Сильний комп’ютер</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Ідеальний комп’ютер</translation>
    </message>
    <message>
        <source>open cards</source>
        <translation>відкриті картки</translation>
    </message>
    <message>
        <source>played together</source>
        <translation>гра разом</translation>
    </message>
    <message>
        <source>untimed preview</source>
        <translation>показ без таймера</translation>
    </message>
    <message>
        <source>with a preview</source>
        <translation>з показом</translation>
    </message>
    <message>
        <source>Own deck</source>
        <translation>Власна колода</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n зірка</numerusform>
            <numerusform>%n зірки</numerusform>
            <numerusform>%n зірок</numerusform>
        </translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Кожному гравцеві потрібне ім’я.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Найбільша кількість символів в імені: %1.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <translation>У двох гравців однакові імена.</translation>
    </message>
    <message>
        <source>A person&apos;s name cannot begin with “computer:”.</source>
        <translation>Ім’я людини не може починатися з «computer:».</translation>
    </message>
    <message>
        <source>A computer&apos;s level is easy, medium, hard or perfect.</source>
        <translation>Рівень комп’ютера — easy, medium, hard або perfect.</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>Вивчено: %1</translation>
    </message>
    <message>
        <source>Learning: %1</source>
        <translation>Вивчаються: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Нові: %1</translation>
    </message>
    <message>
        <source>Due: %1</source>
        <translation>Повторити: %1</translation>
    </message>
    <message>
        <source>Nothing is due until tomorrow.</source>
        <translation>До завтра повторювати нічого не треба.</translation>
    </message>
    <message>
        <source>Nothing is due until %1.</source>
        <translation>Наступне повторення: %1.</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <translation>dddd, d MMMM</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n пара</numerusform>
            <numerusform>%n пари</numerusform>
            <numerusform>%n пар</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>%n трійка</numerusform>
            <numerusform>%n трійки</numerusform>
            <numerusform>%n трійок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n четвірка</numerusform>
            <numerusform>%n четвірки</numerusform>
            <numerusform>%n четвірок</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ряд %1, стовпець %2</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>Край.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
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
        <translation>Нічия</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Перемога: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Turn: %1</source>
        <translation>Черга: %1</translation>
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
        <translation>Піп</translation>
    </message>
    <message>
        <source>Tinker</source>
        <translation>Гвинтик</translation>
    </message>
    <message>
        <source>Gizmo</source>
        <translation>Іскорка</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Мудрик</translation>
    </message>
    <message>
        <source>Your result is copied. It gives no card away.</source>
        <translation>Результат скопійовано. Він не видає жодної картки.</translation>
    </message>
    <message>
        <source>To leave the lock, hold Escape or the padlock for three seconds.</source>
        <translation>Щоб розблокувати, утримуй Escape або замок три секунди.</translation>
    </message>
    <message>
        <source>A game together needs two to eight players.</source>
        <translation>Для спільної гри потрібно від двох до восьми гравців.</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Ваша команда</translation>
    </message>
</context>
<context>
    <name>memorygame::AboutFields</name>
    <message>
        <source>Not set</source>
        <translation>Не вказано</translation>
    </message>
    <message>
        <source>choosing a language</source>
        <translation>вибір мови</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>введення тексту</translation>
    </message>
    <message>
        <source>Front &amp;language:</source>
        <translation>Мова &amp;лиця:</translation>
    </message>
    <message>
        <source>&amp;Back language:</source>
        <translation>Мова зв&amp;ороту:</translation>
    </message>
    <message>
        <source>Cr&amp;edits:</source>
        <translation>&amp;Автори:</translation>
    </message>
</context>
<context>
    <name>memorygame::AccessBar</name>
    <message>
        <source>Back to the rows</source>
        <translation>Назад до рядів</translation>
    </message>
    <message>
        <source>Pause dwelling</source>
        <translation>Пауза автокліку</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Угору</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Униз</translation>
    </message>
    <message>
        <source>Paused. Look around freely.</source>
        <translation>Пауза. Дивись куди завгодно.</translation>
    </message>
    <message>
        <source>Rest your eyes here.</source>
        <translation>Тут очі можуть відпочити.</translation>
    </message>
    <message>
        <source>Resting. Press %1 to go on.</source>
        <translation>Перерва. Щоб продовжити, натисни «%1».</translation>
    </message>
    <message>
        <source>%1 chooses.</source>
        <translation>«%1» вибирає.</translation>
    </message>
    <message>
        <source>%1 moves on, and %2 chooses.</source>
        <translation>«%1» рухає далі, а «%2» вибирає.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
</context>
<context>
    <name>memorygame::AnkiPlugin</name>
    <message>
        <source>it is cut off</source>
        <translation>файл обірвано</translation>
    </message>
</context>
<context>
    <name>memorygame::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>На полі немає %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::CalendarDialog</name>
    <message numerus="yes">
        <source>Finished on %n day(s)</source>
        <translation>
            <numerusform>Завершено: %n день</numerusform>
            <numerusform>Завершено: %n дні</numerusform>
            <numerusform>Завершено: %n днів</numerusform>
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
        <translation>Календар</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;Раніше</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Пізніше</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;Копіювати результат</translation>
    </message>
    <message>
        <source>There is a result to copy once today&apos;s deal is finished.</source>
        <translation>Результат можна буде скопіювати, коли завершиш роздачу дня.</translation>
    </message>
</context>
<context>
    <name>memorygame::CardsDialog</name>
    <message>
        <source>Deck &amp;name:</source>
        <translation>&amp;Назва колоди:</translation>
    </message>
    <message>
        <source>Notes on what was skipped</source>
        <translation>Примітки про пропущене</translation>
    </message>
    <message>
        <source>Cards read</source>
        <translation>Прочитані картки</translation>
    </message>
    <message>
        <source>Reading %v of %m</source>
        <translation>Читання: %v із %m</translation>
    </message>
    <message>
        <source>And %1 more. memory-game --check-deck lists them all.</source>
        <translation>І ще %1. Усі покаже memory-game --check-deck.</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>&amp;Чия колода:</translation>
    </message>
    <message>
        <source>“%1” is saved. For: %2.</source>
        <translation>Колоду «%1» збережено. Чия: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooseButton</name>
    <message>
        <source>Choose a game</source>
        <translation>Вибрати гру</translation>
    </message>
    <message>
        <source>Choose a game. Now: %1, %2</source>
        <translation>Вибрати гру. Зараз: %1, %2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, грає %2</translation>
    </message>
</context>
<context>
    <name>memorygame::Chooser</name>
    <message>
        <source>OK</source>
        <translation>Гаразд</translation>
    </message>
    <message>
        <source>%1 has been removed. Game, Restore brings them back.</source>
        <translation>Видалено: %1. Повернути цю людину можна через меню «Гра», «Відновити».</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>Не вдається зберегти «%1»: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>Не вдається видалити «%1»: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooserPage</name>
    <message>
        <source>&amp;Back</source>
        <translation>Н&amp;азад</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Замок</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Г&amp;рати</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Вибрати гру</translation>
    </message>
    <message>
        <source>I will say the cards.</source>
        <translation>Я називатиму картки.</translation>
    </message>
    <message>
        <source>Nothing is said while the sound is off. Settings, Sound turns it on.</source>
        <translation>Поки звук вимкнено, голос мовчить. Увімкни його в меню «Налаштування», «Звук».</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>із замком</translation>
    </message>
    <message>
        <source>Go on with the unfinished game</source>
        <translation>Продовжити незакінчену гру</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Параметри</translation>
    </message>
    <message>
        <source>Arrow keys move, Page Down goes to the next section, Space picks, End goes to Play, and Escape goes back.</source>
        <translation>Стрілки переміщують, Page Down веде до наступного розділу, пробіл вибирає, End веде до кнопки «Грати», Escape повертає.</translation>
    </message>
    <message>
        <source>Full screen, with no menus, until Escape is held.</source>
        <translation>На весь екран і без меню, доки не буде утримано Escape.</translation>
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
        <translation>%1 з %2</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n урок</numerusform>
            <numerusform>%n уроки</numerusform>
            <numerusform>%n уроків</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>Клас</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>Читання слів…</translation>
    </message>
    <message>
        <source>Missed words, the hardest first</source>
        <translation>Слова з помилками, спершу найважчі</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Учні</translation>
    </message>
    <message>
        <source>&amp;Paste results</source>
        <translation>Вставити &amp;результати</translation>
    </message>
    <message>
        <source>&amp;Remove pupil</source>
        <translation>Вилучити &amp;учня</translation>
    </message>
    <message>
        <source>Select a pupil first.</source>
        <translation>Спершу вибери учня.</translation>
    </message>
    <message>
        <source>Remove &amp;all</source>
        <translation>Вилучити в&amp;сіх</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Відмінити</translation>
    </message>
    <message>
        <source>A lesson in a browser ends with a result to send to you. Copy one or many, and paste them here.</source>
        <translation>Урок у браузері закінчується результатом, який можна надіслати тобі. Скопіюй один чи кілька і встав їх сюди.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) practised.</source>
        <translation>
            <numerusform>Тренувався %n учень.</numerusform>
            <numerusform>Тренувалися %n учні.</numerusform>
            <numerusform>Тренувалося %n учнів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody missed a word.</source>
        <translation>Ніхто не помилився в жодному слові.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Лице</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Зворот</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Помилилися</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>Плутається з</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Учень</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Last practised</source>
        <translation>Востаннє</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Помилки</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>Грати з &amp;найважчими</translation>
    </message>
</context>
<context>
    <name>memorygame::ColumnPicker</name>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>Перший рядок — за&amp;головок</translation>
    </message>
    <message>
        <source>&amp;Remove HTML</source>
        <translation>&amp;Прибрати HTML</translation>
    </message>
    <message>
        <source>Read h&amp;idden rows and columns</source>
        <translation>Читати й при&amp;ховане</translation>
    </message>
    <message>
        <source>The table in the file</source>
        <translation>Таблиця у файлі</translation>
    </message>
    <message>
        <source>other text</source>
        <translation>інший текст</translation>
    </message>
    <message>
        <source>Shee&amp;t:</source>
        <translation>&amp;Аркуш:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>&amp;Роздільник:</translation>
    </message>
    <message>
        <source>&amp;Which text:</source>
        <translation>&amp;Який текст:</translation>
    </message>
    <message>
        <source>Fr&amp;ont:</source>
        <translation>&amp;Лице:</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Зворот:</translation>
    </message>
    <message>
        <source>All kinds of note</source>
        <translation>Усі типи нотаток</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Стовпець %1: %2</translation>
    </message>
    <message>
        <source>E&amp;very sheet, each as a part</source>
        <translation>&amp;Усі аркуші як частини</translation>
    </message>
    <message>
        <source>Click a row, or press Space, to make it a heading or leave it out.</source>
        <translation>Клацни рядок або натисни пробіл, щоб зробити його заголовком чи пропустити.</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Кодування:</translation>
    </message>
    <message>
        <source>&amp;Parts:</source>
        <translation>Ча&amp;стини:</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A word of the file, and the encoding that gives it: &quot;Tür (Western European)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Жоден стовпець</translation>
    </message>
</context>
<context>
    <name>memorygame::CropDialog</name>
    <message>
        <source>Crop</source>
        <translation>Обрізання</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>Перетягни рамку або рухай її стрілками.</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>%1% праворуч, %2% униз</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Розмір:</translation>
    </message>
    <message>
        <source>&amp;No crop</source>
        <translation>&amp;Не обрізати</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Гаразд</translation>
    </message>
</context>
<context>
    <name>memorygame::Curtain</name>
    <message>
        <source>Pictures fetched</source>
        <translation>Завантажені картинки</translation>
    </message>
</context>
<context>
    <name>memorygame::CustomDialog</name>
    <message>
        <source>Custom game</source>
        <translation>Власна гра</translation>
    </message>
    <message>
        <source>Cards that &amp;match:</source>
        <translation>&amp;Що шукати:</translation>
    </message>
    <message>
        <source>Number of &amp;groups:</source>
        <translation>&amp;Кількість груп:</translation>
    </message>
    <message>
        <source>&amp;Preview in seconds:</source>
        <translation>&amp;Показ у секундах:</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пари</translation>
    </message>
    <message>
        <source>Triples and quads are off, because this deck&apos;s pairs have two different faces.</source>
        <translation>Трійки й четвірки вимкнено, бо пари цієї колоди мають два різні боки.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Трійки</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Четвірки</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message numerus="yes">
        <source>%1 make %n card(s), in rows of %2.</source>
        <translation>
            <numerusform>%1 — це %n картка, по %2 в ряду.</numerusform>
            <numerusform>%1 — це %n картки, по %2 в ряду.</numerusform>
            <numerusform>%1 — це %n карток, по %2 в ряду.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DealDialog</name>
    <message>
        <source>Play deal number</source>
        <translation>Роздача за номером</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Номер роздачі:</translation>
    </message>
    <message>
        <source>With the same mode and deck, a number gives everyone the same cards. A chosen deal sets no record.</source>
        <translation>З тим самим режимом і колодою один номер дає всім однакові картки. У вибраній роздачі рекорд не зараховується.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 4294967295.</source>
        <translation>Номер роздачі — це ціле число від 1 до 4294967295.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckEditor</name>
    <message>
        <source>Edit deck</source>
        <translation>Редагування колоди</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Нова колода</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>введення тексту</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Відмінити</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Пов&amp;торити</translation>
    </message>
    <message>
        <source>&amp;Add pictures…</source>
        <translation>&amp;Додати картинки…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Вибери картинки</translation>
    </message>
    <message>
        <source>Re&amp;move card</source>
        <translation>Видалити картк&amp;у</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>По&amp;міняти боки</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>По&amp;шук:</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Немає чого відміняти.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Немає чого повторювати.</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Відмінено: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Повторено: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) shown.</source>
        <translation>
            <numerusform>Показано %n картку.</numerusform>
            <numerusform>Показано %n картки.</numerusform>
            <numerusform>Показано %n карток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a card in the list first.</source>
        <translation>Спершу вибери картку у списку.</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>Видалено: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) removed.</source>
        <translation>
            <numerusform>Видалено %n картку.</numerusform>
            <numerusform>Видалено %n картки.</numerusform>
            <numerusform>Видалено %n карток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card&apos;s sides are swapped.</source>
        <translation>Боки всіх карток поміняно місцями.</translation>
    </message>
    <message numerus="yes">
        <source>The sides of %n card(s) are swapped.</source>
        <translation>
            <numerusform>Боки %n картки поміняно місцями.</numerusform>
            <numerusform>Боки %n карток поміняно місцями.</numerusform>
            <numerusform>Боки %n карток поміняно місцями.</numerusform>
        </translation>
    </message>
    <message>
        <source>This picture has gone, or cannot be read.</source>
        <translation>Ця картинка зникла, або її не вдається прочитати.</translation>
    </message>
    <message>
        <source>cropping</source>
        <translation>обрізання</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Запис</translation>
    </message>
    <message>
        <source>A file is still being read.</source>
        <translation>Читання файлу ще триває.</translation>
    </message>
    <message>
        <source>Close without saving your changes to this deck?</source>
        <translation>Закрити, не зберігши змін у цій колоді?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Зберегти</translation>
    </message>
    <message>
        <source>&amp;Discard changes</source>
        <translation>&amp;Не зберігати</translation>
    </message>
    <message>
        <source>your unsaved changes</source>
        <translation>твої незбережені зміни</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckListModel</name>
    <message>
        <source>Usual cards</source>
        <translation>Звичайні картки</translation>
    </message>
    <message>
        <source>Pictures from a search online</source>
        <translation>Картинки з пошуку в інтернеті</translation>
    </message>
    <message>
        <source>Different for each mode</source>
        <translation>Свої для кожного режиму</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n частина</numerusform>
            <numerusform>%n частини</numerusform>
            <numerusform>%n частин</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckOpener</name>
    <message numerus="yes">
        <source>%n more note(s): --check-deck lists them.</source>
        <translation>
            <numerusform>Ще %n примітка: усі покаже --check-deck.</numerusform>
            <numerusform>Ще %n примітки: усі покаже --check-deck.</numerusform>
            <numerusform>Ще %n приміток: усі покаже --check-deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Мої картки</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Зберегти й грати</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Undo, or Control Z, takes the update back.</source>
        <translation>Кнопка «Повернути» або Control Z скасує оновлення.</translation>
    </message>
    <message>
        <source>Make a new deck</source>
        <translation>Створити нову колоду</translation>
    </message>
    <message>
        <source>The button Make a new deck keeps both.</source>
        <translation>Кнопка «Створити нову колоду» збереже обидві.</translation>
    </message>
    <message>
        <source>“%1” is as it was before the update.</source>
        <translation>Колода «%1» знову така, як до оновлення.</translation>
    </message>
    <message>
        <source>Your changes to “%1” were not saved, but they have been kept.</source>
        <translation>Твої зміни в колоді «%1» не було збережено, але вони не зникли.</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>Редагувати далі</translation>
    </message>
    <message>
        <source>The button Go on editing opens them.</source>
        <translation>Їх відкриє кнопка «Редагувати далі».</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) saved. All decks lists them.</source>
        <translation>
            <numerusform>Збережено %n колоду. Дивись «Усі колоди».</numerusform>
            <numerusform>Збережено %n колоди. Дивись «Усі колоди».</numerusform>
            <numerusform>Збережено %n колод. Дивись «Усі колоди».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckSupply</name>
    <message>
        <source>The chosen deck has gone, or cannot be read.</source>
        <translation>Вибрана колода зникла, або її не вдається прочитати.</translation>
    </message>
    <message>
        <source>GIPHY needs your own API key. Enter it under Choose a game, All decks.</source>
        <translation>Для GIPHY потрібен твій власний ключ API. Введи його тут: «Вибрати гру», «Усі колоди».</translation>
    </message>
    <message>
        <source>GIPHY found too few usable pictures (%1).</source>
        <translation>У GIPHY знайшлося замало придатних картинок (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::DecksDialog</name>
    <message>
        <source>Decks</source>
        <translation>Колоди</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>Ne&amp;w deck…</source>
        <translation>&amp;Нова колода…</translation>
    </message>
    <message>
        <source>&amp;Edit deck…</source>
        <translation>&amp;Редагувати колоду…</translation>
    </message>
    <message>
        <source>Edit a &amp;copy…</source>
        <translation>Редагувати &amp;копію…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Поділитися…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Друкувати…</translation>
    </message>
    <message>
        <source>&amp;Delete deck…</source>
        <translation>&amp;Видалити колоду…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Віднови&amp;ти…</translation>
    </message>
    <message>
        <source>Your API key</source>
        <translation>Твій ключ API</translation>
    </message>
    <message>
        <source>&amp;Search for:</source>
        <translation>&amp;Шукати:</translation>
    </message>
    <message>
        <source>Your API &amp;key:</source>
        <translation>Твій кл&amp;юч API:</translation>
    </message>
    <message>
        <source>Powered by GIPHY. The search and the key are sent to GIPHY.</source>
        <translation>Працює на GIPHY. Пошуковий запит і ключ надсилаються до GIPHY.</translation>
    </message>
    <message>
        <source>A pair has two different faces, so triples and quads are off.</source>
        <translation>Пара має два різні боки, тож трійки й четвірки вимкнено.</translation>
    </message>
    <message>
        <source>This deck can be played in pairs, triples and quads.</source>
        <translation>Цією колодою можна грати в пари, трійки й четвірки.</translation>
    </message>
    <message>
        <source>GIPHY needs something to search for, and an API key from its site for developers.</source>
        <translation>Для GIPHY потрібні пошуковий запит і ключ API з його сайту для розробників.</translation>
    </message>
    <message>
        <source>Another window has deleted “%1”. Restore can bring it back.</source>
        <translation>Колоду «%1» видалено в іншому вікні. Її поверне кнопка «Відновити».</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Збереження…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копія)</translation>
    </message>
    <message>
        <source>Delete the deck “%1”? You can restore it for 30 days, and the files that it was made from are not touched.</source>
        <translation>Видалити колоду «%1»? Її можна відновити протягом 30 днів, а файли, з яких її створено, залишаться без змін.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Видалити</translation>
    </message>
    <message>
        <source>The deck cannot be deleted: %1.</source>
        <translation>Не вдається видалити колоду: %1.</translation>
    </message>
    <message>
        <source>Deleted: %1.</source>
        <translation>Видалено: %1.</translation>
    </message>
    <message>
        <source>&amp;Find a deck:</source>
        <translation>&amp;Знайти колоду:</translation>
    </message>
    <message>
        <source>Save as a &amp;list…</source>
        <translation>З&amp;берегти списком…</translation>
    </message>
    <message>
        <source>Save the deck as a list</source>
        <translation>Зберегти колоду списком</translation>
    </message>
    <message>
        <source>Word list (*.csv)</source>
        <translation>Список слів (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) found.</source>
        <translation>
            <numerusform>Знайдено %n колоду.</numerusform>
            <numerusform>Знайдено %n колоди.</numerusform>
            <numerusform>Знайдено %n колод.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Збережено як %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeviceSeat</name>
    <message>
        <source>The host has paused the game.</source>
        <translation>Ведучий призупинив гру.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Твій хід!</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Цю гру ти дивишся.</translation>
    </message>
</context>
<context>
    <name>memorygame::Devices</name>
    <message>
        <source>This computer is not in a local network. Connect it to the Wi-Fi that the phones use.</source>
        <translation>Цей комп’ютер не в локальній мережі. Під’єднай його до Wi-Fi, яким користуються телефони.</translation>
    </message>
    <message>
        <source>Port %1 is in use, or not allowed.</source>
        <translation>Порт %1 зайнятий або заборонений.</translation>
    </message>
    <message>
        <source>%1 is not one of this computer&apos;s addresses.</source>
        <translation>%1 не є адресою цього комп’ютера.</translation>
    </message>
    <message>
        <source>There is no room at this address now. Scan the code on the big screen again.</source>
        <translation>За цією адресою зараз немає кімнати. Відскануй код на великому екрані ще раз.</translation>
    </message>
</context>
<context>
    <name>memorygame::DialogOpener</name>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>The change has been undone.</source>
        <translation>Зміну скасовано.</translation>
    </message>
</context>
<context>
    <name>memorygame::Door</name>
    <message>
        <source>The host has not let you in.</source>
        <translation>Ведучий тебе не впустив.</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute, or scan the QR code.</source>
        <translation>Забагато спроб. Зачекай хвилину або відскануй QR-код.</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>Це не той код, що на великому екрані.</translation>
    </message>
    <message>
        <source>The door is closed. Ask the host to open it.</source>
        <translation>Двері зачинено. Попроси ведучого їх відчинити.</translation>
    </message>
    <message>
        <source>Someone here has that name. Add a letter to yours.</source>
        <translation>Тут уже є хтось із таким ім’ям. Додай до свого літеру.</translation>
    </message>
    <message>
        <source>The room is full. It holds %1 players.</source>
        <translation>Кімната заповнена. Місць у ній: %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::Draft</name>
    <message numerus="yes">
        <source>removing %n card(s)</source>
        <translation>
            <numerusform>видалення %n картки</numerusform>
            <numerusform>видалення %n карток</numerusform>
            <numerusform>видалення %n карток</numerusform>
        </translation>
    </message>
    <message>
        <source>swapping sides</source>
        <translation>зміна боків місцями</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftImporter</name>
    <message>
        <source>it is longer than 30 seconds</source>
        <translation>звук довший за 30 секунд</translation>
    </message>
    <message>
        <source>it cannot be played here. Listen says why</source>
        <translation>його не вдається тут відтворити. Кнопка «Слухати» пояснить чому</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>pasting</source>
        <translation>вставлення</translation>
    </message>
    <message>
        <source>There is no text, picture or file to paste.</source>
        <translation>Немає тексту, картинки чи файлу, щоб вставити.</translation>
    </message>
    <message>
        <source>It cannot be saved: %1.</source>
        <translation>Не вдається зберегти: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2.</source>
        <translation>Не вдається використати «%1»: %2.</translation>
    </message>
    <message>
        <source>adding a picture</source>
        <translation>додавання картинки</translation>
    </message>
    <message>
        <source>adding a sound</source>
        <translation>додавання звуку</translation>
    </message>
    <message>
        <source>Picture added.</source>
        <translation>Картинку додано.</translation>
    </message>
    <message>
        <source>Sound added.</source>
        <translation>Звук додано.</translation>
    </message>
    <message>
        <source>“%1” was kept, with a warning: %2.</source>
        <translation>Залишено «%1», але з попередженням: %2.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>У колоді може бути щонайбільше 20 000 карток.</translation>
    </message>
    <message>
        <source>%1 is in the deck already.</source>
        <translation>%1 вже є в колоді.</translation>
    </message>
    <message numerus="yes">
        <source>adding %n card(s)</source>
        <translation>
            <numerusform>додавання %n картки</numerusform>
            <numerusform>додавання %n карток</numerusform>
            <numerusform>додавання %n карток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added.</source>
        <translation>
            <numerusform>Додано %n картку.</numerusform>
            <numerusform>Додано %n картки.</numerusform>
            <numerusform>Додано %n карток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n back(s) filled in.</source>
        <translation>
            <numerusform>Заповнено %n зворот.</numerusform>
            <numerusform>Заповнено %n звороти.</numerusform>
            <numerusform>Заповнено %n зворотів.</numerusform>
        </translation>
    </message>
    <message>
        <source>These files make several decks. Add one at a time.</source>
        <translation>Із цих файлів виходить кілька колод. Додавай їх по одній.</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftKeeper</name>
    <message>
        <source>What you type cannot be kept safe until you save (%1).</source>
        <translation>Не вдається вберегти введене, доки ти не збережеш колоду (%1).</translation>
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
        <translation>Ніколи не роздається разом із карткою %1, яка має такий самий вигляд або звучання</translation>
    </message>
    <message>
        <source>Type a new card</source>
        <translation>Введи нову картку</translation>
    </message>
    <message>
        <source>same as the front</source>
        <translation>те саме, що на лиці</translation>
    </message>
    <message>
        <source>Cards that look or sound the same are never dealt together.</source>
        <translation>Картки з однаковим виглядом або звучанням ніколи не роздаються разом.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Лице</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Зворот</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Схожі</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>введення тексту</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftView</name>
    <message>
        <source>Front of card %1</source>
        <translation>Лице картки %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>Зворот картки %1</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Картки</translation>
    </message>
    <message>
        <source>Type, and press Tab or Enter for the next side. Escape cancels, and Delete on a front removes its card.</source>
        <translation>Введи текст і натисни Tab або Enter, щоб перейти до наступного боку. Escape скасовує, а Delete на лицевому боці видаляє картку.</translation>
    </message>
</context>
<context>
    <name>memorygame::EntryModel</name>
    <message>
        <source>Card</source>
        <translation>Картка</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Лице</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Зворот</translation>
    </message>
    <message>
        <source>with a picture</source>
        <translation>з картинкою</translation>
    </message>
    <message>
        <source>with a sound</source>
        <translation>зі звуком</translation>
    </message>
</context>
<context>
    <name>memorygame::FileRowsModel</name>
    <message>
        <source>Row</source>
        <translation>Рядок</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Частина</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Зворот</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Лице</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Картка</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>(cannot be shown) %1</source>
        <translation>(не можна показати) %1</translation>
    </message>
    <message>
        <source>(sound)</source>
        <translation>(звук)</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(малюнок)</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Не взято</translation>
    </message>
</context>
<context>
    <name>memorygame::Footer</name>
    <message>
        <source>Bigger board</source>
        <translation>Більше поле</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Грати ще</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Розбір</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>Працює на GIPHY</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Наступний рівень</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Альбом</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копіювати результат</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календар</translation>
    </message>
</context>
<context>
    <name>memorygame::GameKeeper</name>
    <message>
        <source>The saved game could not be read, so this is a new one. The file is kept as %1.</source>
        <translation>Не вдалося прочитати збережену гру, тож почалася нова. Файл збережено як %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::GameView</name>
    <message>
        <source>Find the cards that match. Arrow keys move, Space turns a card, S repeats the last move, and F1 lists all keys.</source>
        <translation>Знайди картки, що збігаються. Стрілки рухають, пробіл перевертає картку, S повторює останній хід, а F1 показує всі клавіші.</translation>
    </message>
    <message>
        <source>Getting the cards</source>
        <translation>Готуємо картки</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>Працює на GIPHY</translation>
    </message>
    <message>
        <source>Play with emoji instead</source>
        <translation>Краще грати з емодзі</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>The cards will wait for you.</source>
        <translation>Картки на тебе зачекають.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Look at them for as long as you like.</source>
        <translation>Дивись на них скільки захочеш.</translation>
    </message>
    <message numerus="yes">
        <source>You get %n second(s) to look at them.</source>
        <translation>
            <numerusform>Ти маєш %n секунду, щоб їх роздивитися.</numerusform>
            <numerusform>Ти маєш %n секунди, щоб їх роздивитися.</numerusform>
            <numerusform>Ти маєш %n секунд, щоб їх роздивитися.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Почати</translation>
    </message>
    <message>
        <source>This is a new game. Undo brings back the last one.</source>
        <translation>Це нова гра. Кнопка «Повернути» відкриє попередню.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Brings back your last game.</source>
        <translation>Повертає твою попередню гру.</translation>
    </message>
</context>
<context>
    <name>memorygame::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Як грати</translation>
    </message>
    <message>
        <source>Turn two cards. If they match, they stay up; if not, they turn back. Find every pair in as few moves as you can.</source>
        <translation>Переверни дві картки. Якщо вони збігаються, то залишаться відкритими, а якщо ні — знову закриються. Знайди всі пари за якомога менше ходів.</translation>
    </message>
    <message>
        <source>More, and the keys</source>
        <translation>Докладніше та клавіші</translation>
    </message>
    <message>
        <source>Memory Game %1 is free software under the MIT licence, built with Qt.</source>
        <translation>«Знайди пару» %1 — вільна програма з ліцензією MIT, створена на Qt.</translation>
    </message>
    <message>
        <source>The Down key reads on.</source>
        <translation>Стрілка вниз читає далі.</translation>
    </message>
    <message>
        <source>&lt;p&gt;Choose a game, above the board, has other cards, sizes, modes and players. To play with your own cards, drop pictures, a word list or a spreadsheet on the window.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Ways to play&lt;/b&gt;, in the Settings menu, suits the game to a screen reader, low vision, a shaky hand, switches or an eye tracker.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Practice&lt;/b&gt; is played face up, and brings back the words that you miss until you know them.&lt;/p&gt;&lt;p&gt;At the end, the &lt;b&gt;stars&lt;/b&gt; tell how little you forgot. &lt;b&gt;Par&lt;/b&gt; is the number of moves that a perfect memory needs on average. &lt;b&gt;Slips&lt;/b&gt; are the moves that your choices added, and &lt;b&gt;luck&lt;/b&gt; is the moves that the cards saved you.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Кнопка «Вибрати гру» над полем відкриває інші картки, розміри, режими та гравців. Щоб грати власними картками, перетягни у вікно картинки, список слів або таблицю.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Способи гри&lt;/b&gt; в меню «Налаштування» пристосовують гру до читача екрана, слабкого зору, тремтіння рук, перемикачів або керування поглядом.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Тренування&lt;/b&gt; відбувається з відкритими картками й повертає слова з промахами, доки ти їх не вивчиш.&lt;/p&gt;&lt;p&gt;Наприкінці &lt;b&gt;зірки&lt;/b&gt; показують, як добре ти пам’ятаєш картки. &lt;b&gt;Норма&lt;/b&gt; — це скільки ходів у середньому треба з ідеальною пам’яттю. &lt;b&gt;Помилки&lt;/b&gt; — це зайві ходи через твій вибір, а &lt;b&gt;удача&lt;/b&gt; — ходи, які тобі заощадили картки.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавіші</translation>
    </message>
</context>
<context>
    <name>memorygame::ImportDialog</name>
    <message>
        <source>New deck</source>
        <translation>Нова колода</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Зберегти й грати</translation>
    </message>
    <message>
        <source>Update deck</source>
        <translation>Оновити колоду</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Спробувати ще</translation>
    </message>
    <message>
        <source>The first is %1 and %2.</source>
        <translation>Перша пара: %1 і %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) of “%1” cannot be found where the deck came from. Keep them in the deck?</source>
        <translation>
            <numerusform>У джерелі колоди «%1» не знайдено %n картинку. Залишити в колоді те, чого бракує?</numerusform>
            <numerusform>У джерелі колоди «%1» не знайдено %n картинки. Залишити їх у колоді?</numerusform>
            <numerusform>У джерелі колоди «%1» не знайдено %n картинок. Залишити їх у колоді?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Keep them</source>
        <translation>
            <numerusform>&amp;Залишити</numerusform>
            <numerusform>&amp;Залишити</numerusform>
            <numerusform>&amp;Залишити</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove them</source>
        <translation>
            <numerusform>&amp;Видалити</numerusform>
            <numerusform>&amp;Видалити</numerusform>
            <numerusform>&amp;Видалити</numerusform>
        </translation>
    </message>
    <message>
        <source>Save &amp;as a new deck</source>
        <translation>З&amp;берегти як нову колоду</translation>
    </message>
    <message>
        <source>Under another name, it is a new deck.</source>
        <translation>З іншою назвою це буде нова колода.</translation>
    </message>
    <message>
        <source>Update and play</source>
        <translation>Оновити й грати</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>File %1 of %2</source>
        <translation>Файл %1 з %2</translation>
    </message>
    <message>
        <source>S&amp;kip this file</source>
        <translation>Пр&amp;опустити цей файл</translation>
    </message>
    <message>
        <source>Use this encoding</source>
        <translation>Узяти це кодування</translation>
    </message>
    <message>
        <source>Save and go on</source>
        <translation>Зберегти й далі</translation>
    </message>
</context>
<context>
    <name>memorygame::InvitationView</name>
    <message>
        <source>Or type this into a browser:</source>
        <translation>Або введи це в браузері:</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Відскануй, щоб приєднатися</translation>
    </message>
    <message>
        <source>The door is closed</source>
        <translation>Двері зачинено</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Код: %1</translation>
    </message>
</context>
<context>
    <name>memorygame::LockButton</name>
    <message>
        <source>Unlock</source>
        <translation>Зняти замок</translation>
    </message>
    <message>
        <source>Hold it for three seconds to leave.</source>
        <translation>Тримай три секунди, щоб вийти.</translation>
    </message>
</context>
<context>
    <name>memorygame::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Гра</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вигляд</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Налаштування</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Довідка</translation>
    </message>
</context>
<context>
    <name>memorygame::Microphone</name>
    <message>
        <source>No microphone was found.</source>
        <translation>Мікрофон не знайдено.</translation>
    </message>
    <message>
        <source>The microphone cannot be opened. Allow the game to use it in the computer&apos;s privacy settings, or close any other program that uses it.</source>
        <translation>Не вдається ввімкнути мікрофон. Дозволь грі користуватися ним у налаштуваннях конфіденційності комп’ютера або закрий інші програми, що його використовують.</translation>
    </message>
</context>
<context>
    <name>memorygame::MovingDialog</name>
    <message>
        <source>Move to another computer</source>
        <translation>Перенести на інший комп’ютер</translation>
    </message>
    <message>
        <source>Memory Game backup (*.memorybackup)</source>
        <translation>Резервна копія гри «Знайди пару» (*.memorybackup)</translation>
    </message>
    <message>
        <source>Its people, decks, scores, practice and settings join those that are here, and nothing is lost.</source>
        <translation>Його люди, колоди, результати, тренування й налаштування додадуться до тутешніх, і нічого не зникне.</translation>
    </message>
    <message>
        <source>On the old computer, save everything in one file. It has everyone&apos;s photos and scores, so keep it to yourself.</source>
        <translation>На старому комп’ютері збережи все в один файл. У ньому фото й результати всіх, тож нікому його не давай.</translation>
    </message>
    <message>
        <source>&amp;Save everything…</source>
        <translation>&amp;Зберегти все…</translation>
    </message>
    <message>
        <source>Save everything</source>
        <translation>Зберегти все</translation>
    </message>
    <message>
        <source>On the new computer, open that file.</source>
        <translation>На новому комп’ютері відкрий цей файл.</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Відкрити файл…</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Відкрити файл</translation>
    </message>
    <message>
        <source>Add what “%1” holds?</source>
        <translation>Додати вміст файла «%1»?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Додати</translation>
    </message>
    <message>
        <source>Decks added</source>
        <translation>Додані колоди</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Збережено як %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Збереження…</translation>
    </message>
    <message>
        <source>The file has been added. New here: %1.</source>
        <translation>Файл додано. Нове тут: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n людина</numerusform>
            <numerusform>%n людини</numerusform>
            <numerusform>%n людей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n колода</numerusform>
            <numerusform>%n колоди</numerusform>
            <numerusform>%n колод</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n гра</numerusform>
            <numerusform>%n гри</numerusform>
            <numerusform>%n ігор</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Читання…</translation>
    </message>
</context>
<context>
    <name>memorygame::Narrator</name>
    <message>
        <source>Unlocked.</source>
        <translation>Замок знято.</translation>
    </message>
    <message>
        <source>Cards down. Go!</source>
        <translation>Картки закрито. Уперед!</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Пауза.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Граємо далі.</translation>
    </message>
    <message>
        <source>Getting the cards.</source>
        <translation>Готуємо картки.</translation>
    </message>
    <message>
        <source>Back to your unfinished game.</source>
        <translation>Повертаємося до твоєї незакінченої гри.</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Нова гра.</translation>
    </message>
    <message>
        <source>%1 is playing.</source>
        <translation>Грає %1.</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translation>Усі картки відкриті.</translation>
    </message>
    <message>
        <source>Space starts the preview.</source>
        <translation>Пробіл починає показ.</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>Раунд %1.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1: знайдено %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s).</source>
        <translation>
            <numerusform>%n бал.</numerusform>
            <numerusform>%n бали.</numerusform>
            <numerusform>%n балів.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>Картки сховано.</translation>
    </message>
    <message>
        <source>Wait until the preview ends.</source>
        <translation>Зачекай, доки закінчиться показ.</translation>
    </message>
    <message>
        <source>Every card is matched.</source>
        <translation>Усі картки знайдено.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>Зараз черга комп’ютера.</translation>
    </message>
    <message>
        <source>Wait, the cards are being compared.</source>
        <translation>Зачекай, порівнюємо картки.</translation>
    </message>
    <message>
        <source>Already matched.</source>
        <translation>Уже знайдено.</translation>
    </message>
    <message>
        <source>Already picked.</source>
        <translation>Уже вибрано.</translation>
    </message>
    <message>
        <source>Already face up.</source>
        <translation>Уже відкрито.</translation>
    </message>
    <message>
        <source>Turn two cards to find a pair. A pair stays up, and other cards turn back.</source>
        <translation>Переверни дві картки, щоб знайти пару. Пара залишається відкритою, а інші картки знову закриваються.</translation>
    </message>
    <message>
        <source>Type B2 to go to that card.</source>
        <translation>Набери B2, щоб перейти до цієї картки.</translation>
    </message>
    <message>
        <source>For brief speech, press F2 and choose Screen reader.</source>
        <translation>Щоб повідомлення були короткі, натисни F2 і вибери «Читач екрана».</translation>
    </message>
    <message>
        <source>F1 lists the keys.</source>
        <translation>F1 показує список клавіш.</translation>
    </message>
    <message numerus="yes">
        <source>All cards are up for %n second(s).</source>
        <translation>
            <numerusform>Усі картки відкрито на %n секунду.</numerusform>
            <numerusform>Усі картки відкрито на %n секунди.</numerusform>
            <numerusform>Усі картки відкрито на %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Ходів ще не було.</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>Останній хід: %1</translation>
    </message>
    <message>
        <source>Each pair has one card on the left and one on the right.</source>
        <translation>У кожної пари одна картка ліворуч, а друга праворуч.</translation>
    </message>
    <message>
        <source>Each pair has one card in the upper half and one in the lower.</source>
        <translation>У кожної пари одна картка у верхній половині, а друга в нижній.</translation>
    </message>
    <message>
        <source>Press Control N for a new game.</source>
        <translation>Натисни Control N, щоб почати нову гру.</translation>
    </message>
    <message>
        <source>Press Tab for Keep going.</source>
        <translation>Натисни Tab, щоб перейти до кнопки «Далі».</translation>
    </message>
    <message>
        <source>Press Tab for Play again.</source>
        <translation>Натисни Tab, щоб перейти до кнопки «Грати ще».</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>Вибрано: %1</translation>
    </message>
    <message>
        <source>Face up: %1</source>
        <translation>Відкрито: %1</translation>
    </message>
    <message>
        <source>Match: %1</source>
        <translation>Збіг: %1</translation>
    </message>
    <message>
        <source>%1 of %2 found.</source>
        <translation>Знайдено %1 із %2.</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>Натисни пробіл, щоб продовжити.</translation>
    </message>
    <message>
        <source>Undo, or Control Z, brings back your last game.</source>
        <translation>Кнопка «Повернути» або Control Z відкриє твою попередню гру.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) done.</source>
        <translation>
            <numerusform>Пройдено %1 із %n слова.</numerusform>
            <numerusform>Пройдено %1 із %n слів.</numerusform>
            <numerusform>Пройдено %1 із %n слів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Ходи: %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Бали: %1</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>Усе знайдено.</translation>
    </message>
    <message>
        <source>This is the preview.</source>
        <translation>Це попередній перегляд.</translation>
    </message>
    <message>
        <source>All cards are up. Walk them with the arrow keys.</source>
        <translation>Усі картки відкриті. Переглянь їх стрілками.</translation>
    </message>
    <message>
        <source>Press R when you are ready.</source>
        <translation>Натисни R, щоб почати.</translation>
    </message>
    <message>
        <source>The button Ready comes after the cards.</source>
        <translation>Кнопка «Готово» йде після карток.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>Спробуй: %1.</translation>
    </message>
    <message>
        <source>Locked.</source>
        <translation>Заблоковано.</translation>
    </message>
</context>
<context>
    <name>memorygame::NewDeckDialog</name>
    <message>
        <source>Make a deck</source>
        <translation>Створити колоду</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>Ввести вручну</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Вибери картинки</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>A list or deck file</source>
        <translation>Список або файл колоди</translation>
    </message>
    <message>
        <source>Choose a word list, a spreadsheet or a deck</source>
        <translation>Вибери список слів, таблицю або колоду</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>Вставити рядки</translation>
    </message>
    <message>
        <source>You can also drop files on the game&apos;s window.</source>
        <translation>Файли також можна перетягнути у вікно гри.</translation>
    </message>
</context>
<context>
    <name>memorygame::OwnerBox</name>
    <message>
        <source>Everyone</source>
        <translation>Спільна</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Лише %1</translation>
    </message>
</context>
<context>
    <name>memorygame::PartBoxes</name>
    <message>
        <source>Tick the parts to play, share or print. With none ticked, it is the whole deck.</source>
        <translation>Познач частини, щоб грати, поширити чи надрукувати. Без позначок береться вся колода.</translation>
    </message>
    <message>
        <source>A part of the deck.</source>
        <translation>Частина колоди.</translation>
    </message>
</context>
<context>
    <name>memorygame::PathView</name>
    <message>
        <source>Your journey begins</source>
        <translation>Мандрівка починається</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) on your journey</source>
        <translation>
            <numerusform>%n крок мандрівки</numerusform>
            <numerusform>%n кроки мандрівки</numerusform>
            <numerusform>%n кроків мандрівки</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PdfDialog</name>
    <message>
        <source>Pages made</source>
        <translation>Створені сторінки</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Open it to print</source>
        <translation>&amp;Відкрити для друку</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Збережено як %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::PersonDialog</name>
    <message>
        <source>Person</source>
        <translation>Людина</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Додати людину</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>І&amp;м’я:</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Додати</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Each person has their own scores, settings and unfinished game. A deck is for everyone, or for one person.</source>
        <translation>Кожна людина має свої результати, налаштування й незакінчену гру. Колода може бути спільною або належати одній людині.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Перейменувати</translation>
    </message>
</context>
<context>
    <name>memorygame::PhotoNamer</name>
    <message>
        <source>The photo</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Хто це?</translation>
    </message>
    <message>
        <source>Photo %1 of %2. Enter goes on, with a name or without.</source>
        <translation>Фото %1 з %2. Enter веде далі, з іменем чи без.</translation>
    </message>
    <message>
        <source>Photo %1 of %2: %3</source>
        <translation>Фото %1 з %2: %3</translation>
    </message>
</context>
<context>
    <name>memorygame::PictureFinder</name>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>Знайти малюнок</translation>
    </message>
    <message>
        <source>A &amp;word, in any language:</source>
        <translation>&amp;Слово будь-якою мовою:</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Узяти</translation>
    </message>
    <message>
        <source>No built-in picture has that name.</source>
        <translation>Жоден вбудований малюнок так не називається.</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) found.</source>
        <translation>
            <numerusform>Знайдено %n малюнок.</numerusform>
            <numerusform>Знайдено %n малюнки.</numerusform>
            <numerusform>Знайдено %n малюнків.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Гравці</translation>
    </message>
    <message>
        <source>Play &amp;alone</source>
        <translation>Грати &amp;наодинці</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ніхто</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Людина</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Ім’я гравця %1</translation>
    </message>
    <message>
        <source>Player &amp;%1:</source>
        <translation>Гравець &amp;%1:</translation>
    </message>
</context>
<context>
    <name>memorygame::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Друк</translation>
    </message>
    <message>
        <source>An &amp;answer sheet</source>
        <translation>Аркуш із &amp;відповідями</translation>
    </message>
    <message>
        <source>Small, 43 mm</source>
        <translation>Малі, 43 мм</translation>
    </message>
    <message>
        <source>Medium, 62 mm</source>
        <translation>Середні, 62 мм</translation>
    </message>
    <message>
        <source>Large, 87 mm</source>
        <translation>Великі, 87 мм</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>&amp;Картки:</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Папір:</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Зберегти як PDF…</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards on %n page(s).</source>
        <translation>
            <numerusform>Карток: %1, на %n сторінці.</numerusform>
            <numerusform>Карток: %1, на %n сторінках.</numerusform>
            <numerusform>Карток: %1, на %n сторінках.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the cards</source>
        <translation>Зберегти картки</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пари</translation>
    </message>
    <message>
        <source>Pairs with patterned backs</source>
        <translation>Пари з візерунком на звороті</translation>
    </message>
    <message>
        <source>Two-sided flashcards</source>
        <translation>Двобічні навчальні картки</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>В&amp;ид:</translation>
    </message>
    <message>
        <source>Print on both sides, turning over the long edge.</source>
        <translation>Друкуй з обох боків, перевертаючи по довгому краю.</translation>
    </message>
    <message>
        <source>Pair each picture with its &amp;name</source>
        <translation>Пара до картинки — її н&amp;азва</translation>
    </message>
</context>
<context>
    <name>memorygame::Profile</name>
    <message>
        <source>The game cannot save (%1). You can play on.</source>
        <translation>Не вдається зберегти гру (%1). Можна грати далі.</translation>
    </message>
    <message>
        <source>The settings cannot be saved (%1). They last until you quit.</source>
        <translation>Не вдається зберегти налаштування (%1). Вони діятимуть, доки ти не вийдеш.</translation>
    </message>
</context>
<context>
    <name>memorygame::ProgressChart</name>
    <message>
        <source>The table below has the same figures.</source>
        <translation>Ті самі числа є в таблиці нижче.</translation>
    </message>
    <message>
        <source>%1, game by game. Lower is better.</source>
        <translation>%1, гра за грою. Що менше, то краще.</translation>
    </message>
    <message>
        <source>%1, in means of %2 games. Lower is better.</source>
        <translation>%1, у середньому (ігор на точку: %2). Що менше, то краще.</translation>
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
        <translation>Читання…</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Картки</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>Вигляд лиця</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>Вигляд звороту</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of cards read</source>
        <translation>
            <numerusform>Прочитано %n пару карток</numerusform>
            <numerusform>Прочитано %n пари карток</numerusform>
            <numerusform>Прочитано %n пар карток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n частина</numerusform>
            <numerusform>%n частини</numerusform>
            <numerusform>%n частин</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on what was skipped or guessed</source>
        <translation>
            <numerusform>%n примітка про пропущене чи вгадане</numerusform>
            <numerusform>%n примітки про пропущене чи вгадане</numerusform>
            <numerusform>%n приміток про пропущене чи вгадане</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its word looks right.</source>
        <translation>Цей файл не в Юнікоді. Вибери кодування, у якому його слово має правильний вигляд.</translation>
    </message>
</context>
<context>
    <name>memorygame::RecordDialog</name>
    <message>
        <source>Record a sound</source>
        <translation>Запис звуку</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>&amp;Слухати</translation>
    </message>
    <message>
        <source>Press Record, speak, and press it again to stop.</source>
        <translation>Натисни «Записати», говори, а щоб зупинити — натисни ще раз.</translation>
    </message>
    <message>
        <source>Press Record, say “%1”, and press it again to stop.</source>
        <translation>Натисни «Записати», скажи «%1», а щоб зупинити — натисни ще раз.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Залишити</translation>
    </message>
    <message>
        <source>Nothing was heard. Check the microphone, and speak closer to it.</source>
        <translation>Нічого не чути. Перевір мікрофон і говори ближче до нього.</translation>
    </message>
    <message>
        <source>Up to 30 seconds. The silence around it is cut off.</source>
        <translation>До 30 секунд. Тишу на початку й у кінці буде обрізано.</translation>
    </message>
    <message>
        <source>Recorded: %1 s. Keep it, or record it again.</source>
        <translation>Записано: %1 с. Залиш цей запис або зроби новий.</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>&amp;Зупинити запис</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Записати</translation>
    </message>
    <message>
        <source>Recording: %1 s</source>
        <translation>Запис: %1 с</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>Ще нічого не записано.</translation>
    </message>
    <message>
        <source>&amp;Next word</source>
        <translation>&amp;Наступне слово</translation>
    </message>
    <message>
        <source>Keeps the recording, if there is one.</source>
        <translation>Зберігає запис, якщо він є.</translation>
    </message>
</context>
<context>
    <name>memorygame::RemovalDialog</name>
    <message>
        <source>Remove a person</source>
        <translation>Вилучити людину</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ніхто</translation>
    </message>
    <message>
        <source>&amp;Person:</source>
        <translation>&amp;Людина:</translation>
    </message>
    <message>
        <source>Their scores, album and own decks go with them. You can restore them for 30 days.</source>
        <translation>Разом з людиною зникнуть її результати, альбом і колоди. Їх можна відновити протягом 30 днів.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>The only person cannot be removed.</source>
        <translation>Єдину людину вилучити не можна.</translation>
    </message>
    <message>
        <source>Choose whom to remove.</source>
        <translation>Вибери, кого вилучити.</translation>
    </message>
</context>
<context>
    <name>memorygame::RestoreDialog</name>
    <message>
        <source>Restore</source>
        <translation>Відновлення</translation>
    </message>
    <message>
        <source>What can be restored</source>
        <translation>Що можна відновити</translation>
    </message>
    <message numerus="yes">
        <source>Deleted decks, decks as they were before a change, cleared scores and removed people are kept for %n day(s).</source>
        <translation>
            <numerusform>Видалені колоди, попередні версії колод, очищені результати й дані видалених людей зберігаються %n день.</numerusform>
            <numerusform>Видалені колоди, попередні версії колод, очищені результати й дані видалених людей зберігаються %n дні.</numerusform>
            <numerusform>Видалені колоди, попередні версії колод, очищені результати й дані видалених людей зберігаються %n днів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Що</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Коли</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Відновити</translation>
    </message>
    <message>
        <source>&amp;Delete for good…</source>
        <translation>Видалити &amp;назавжди…</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <translation>Немає чого відновлювати.</translation>
    </message>
    <message>
        <source>Delete “%1” (%2) for good? This cannot be undone.</source>
        <translation>Видалити «%1» (%2) назавжди? Повернути буде неможливо.</translation>
    </message>
    <message>
        <source>&amp;Delete for good</source>
        <translation>Видалити &amp;назавжди</translation>
    </message>
</context>
<context>
    <name>memorygame::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Розбір</translation>
    </message>
    <message>
        <source>The pictures have gone, so the cards show their names</source>
        <translation>Картинки зникли, тож на картках їхні назви</translation>
    </message>
    <message>
        <source>The cards at this move. Arrow keys move over them.</source>
        <translation>Картки на цьому ході. Рухайся по них стрілками.</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>&amp;Попередній хід</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>&amp;Наступний хід</translation>
    </message>
    <message>
        <source>Next &amp;slip</source>
        <translation>Наступна по&amp;милка</translation>
    </message>
    <message>
        <source>This is the first move.</source>
        <translation>Це перший хід.</translation>
    </message>
    <message>
        <source>This is the last move.</source>
        <translation>Це останній хід.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Хід %1 із %2</translation>
    </message>
    <message>
        <source>There are no more slips.</source>
        <translation>Більше помилок немає.</translation>
    </message>
</context>
<context>
    <name>memorygame::Room</name>
    <message>
        <source>A room cannot be opened from within the lock.</source>
        <translation>Під час блокування кімнату відкрити не можна.</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Ще ніхто не приєднався.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures cannot be passed on to other devices. Choose other cards.</source>
        <translation>Зображення GIPHY не можна передавати на інші пристрої. Вибери інші картки.</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomDialog</name>
    <message>
        <source>Room</source>
        <translation>Кімната</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints, from the next game on.</source>
        <translation>Друга спроба в кожному ході й підказки, починаючи з наступної гри.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>Вилучено: %1.</translation>
    </message>
    <message>
        <source>The door is open.</source>
        <translation>Двері відчинено.</translation>
    </message>
    <message>
        <source>Nobody new can join now.</source>
        <translation>Тепер ніхто новий не приєднається.</translation>
    </message>
    <message>
        <source>Try another &amp;network</source>
        <translation>Спробувати іншу &amp;мережу</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Почати</translation>
    </message>
    <message>
        <source>&amp;Close the room</source>
        <translation>&amp;Закрити кімнату</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Н&amp;азад</translation>
    </message>
    <message>
        <source>The room stays open.</source>
        <translation>Кімната залишається відкритою.</translation>
    </message>
    <message>
        <source>Everyone has finished.</source>
        <translation>Усі закінчили.</translation>
    </message>
    <message>
        <source>Nobody has joined yet. Phones and tablets must be on the same network as this computer.</source>
        <translation>Ще ніхто не приєднався. Телефони й планшети мають бути в тій самій мережі, що й цей комп’ютер.</translation>
    </message>
    <message>
        <source>&amp;End, and see the words</source>
        <translation>Заве&amp;ршити й переглянути слова</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>Заве&amp;ршити гру</translation>
    </message>
    <message>
        <source>&amp;Help for %1</source>
        <translation>Д&amp;опомога: %1</translation>
    </message>
    <message>
        <source>&amp;Remove %1</source>
        <translation>&amp;Вилучити: %1</translation>
    </message>
    <message>
        <source>Close the &amp;door</source>
        <translation>Зачинити &amp;двері</translation>
    </message>
    <message>
        <source>Open the &amp;door</source>
        <translation>Відчинити &amp;двері</translation>
    </message>
    <message>
        <source>If nobody gets in, a firewall on this computer may be blocking Memory Game, or the Wi-Fi may be a guest network that keeps devices apart. A phone&apos;s hotspot often works.</source>
        <translation>Якщо ніхто не може зайти, можливо, гру блокує брандмауер цього комп’ютера або Wi-Fi є гостьовою мережею, що ізолює пристрої. Часто допомагає точка доступу на телефоні.</translation>
    </message>
    <message>
        <source>Copy the &amp;link</source>
        <translation>&amp;Копіювати посилання</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it in this network can join.</source>
        <translation>Посилання скопійовано. Хто відкриє його в цій мережі, зможе приєднатися.</translation>
    </message>
    <message>
        <source>Closing the room ends the game for everyone.</source>
        <translation>Якщо закрити кімнату, гра завершиться для всіх.</translation>
    </message>
    <message>
        <source>The game has begun.</source>
        <translation>Гра почалася.</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomHost</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 у кімнаті.</translation>
    </message>
    <message>
        <source>%1 has joined. %2 shows the room.</source>
        <translation>%1 у кімнаті. %2 показує кімнату.</translation>
    </message>
    <message>
        <source>%1 is at the door.</source>
        <translation>%1 біля дверей.</translation>
    </message>
    <message>
        <source>%1 is at the door. %2 shows the room.</source>
        <translation>%1 біля дверей. %2 показує кімнату.</translation>
    </message>
    <message>
        <source>The room has closed.</source>
        <translation>Кімнату закрито.</translation>
    </message>
    <message>
        <source>A room is open</source>
        <translation>Кімнату відкрито</translation>
    </message>
    <message>
        <source>Nobody is at the door now.</source>
        <translation>Біля дверей більше нікого немає.</translation>
    </message>
    <message>
        <source>The hardest words are the next game.</source>
        <translation>Наступна гра буде з найважчими словами.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>Гру завершено.</translation>
    </message>
</context>
<context>
    <name>memorygame::RowsDialog</name>
    <message>
        <source>Add cards</source>
        <translation>Додати картки</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Додати</translation>
    </message>
</context>
<context>
    <name>memorygame::Scanner</name>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>Перерва. Щоб продовжити, натисни перемикач.</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Кнопки</translation>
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
        <translation>Місце</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Зірки</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Картки</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Бали</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>Помилки</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Гравці</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Підсумок</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примітка</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Повторна спроба</translation>
    </message>
    <message>
        <source>Chosen deal</source>
        <translation>Вибрана роздача</translation>
    </message>
    <message>
        <source>Slips per pair</source>
        <translation>Помилки на пару</translation>
    </message>
    <message>
        <source>Slips per group</source>
        <translation>Помилки на групу</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>З підказками</translation>
    </message>
</context>
<context>
    <name>memorygame::ScoresDialog</name>
    <message>
        <source>Scores</source>
        <translation>Результати</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Гра:</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Читання історії…</translation>
    </message>
    <message>
        <source>&amp;Review game</source>
        <translation>&amp;Розбір гри</translation>
    </message>
    <message>
        <source>C&amp;lear all…</source>
        <translation>&amp;Очистити все…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>&amp;Відновити…</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Списки</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Найкращі</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Останні</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Поступ</translation>
    </message>
    <message>
        <source>The scores could not be cleared: %1.</source>
        <translation>Не вдалося очистити результати: %1.</translation>
    </message>
    <message>
        <source>Progress is kept for games played alone.</source>
        <translation>Поступ рахується лише для ігор наодинці.</translation>
    </message>
    <message>
        <source>No finished games of this kind yet.</source>
        <translation>Таких завершених ігор ще немає.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s).</source>
        <translation>
            <numerusform>%n завершена гра.</numerusform>
            <numerusform>%n завершені гри.</numerusform>
            <numerusform>%n завершених ігор.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game in this list to review.</source>
        <translation>У цьому списку немає гри для розбору.</translation>
    </message>
    <message>
        <source>Only solo games can be reviewed.</source>
        <translation>Розбір є лише для ігор наодинці.</translation>
    </message>
    <message>
        <source>Clear the scores of every mode? You can restore them for 30 days.</source>
        <translation>Очистити результати всіх режимів? Їх можна відновити протягом 30 днів.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Очистити</translation>
    </message>
</context>
<context>
    <name>memorygame::Session</name>
    <message>
        <source>This game&apos;s pictures have gone, so its cards show their names.</source>
        <translation>Картинки цієї гри зникли, тож на картках їхні назви.</translation>
    </message>
</context>
<context>
    <name>memorygame::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Повільніше</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Швидше</translation>
    </message>
</context>
<context>
    <name>memorygame::ShareDialog</name>
    <message>
        <source>Share “%1”</source>
        <translation>Поділитися колодою «%1»</translation>
    </message>
    <message>
        <source>S&amp;maller pictures, for a smaller file</source>
        <translation>&amp;Менші зображення, щоб файл був меншим</translation>
    </message>
    <message>
        <source>Cards done</source>
        <translation>Готові картки</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Зберегти…</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translation>&amp;Спробувати</translation>
    </message>
    <message>
        <source>It &amp;opens as:</source>
        <translation>&amp;Відкривається як:</translation>
    </message>
    <message>
        <source>Whoever has Memory Game can open it with a double click, and change it.</source>
        <translation>Хто має цю гру, відкриє файл подвійним клацанням і зможе його змінити.</translation>
    </message>
    <message>
        <source>For any browser</source>
        <translation>Для будь-якого браузера</translation>
    </message>
    <message>
        <source>For Memory Game</source>
        <translation>Для цієї гри</translation>
    </message>
    <message>
        <source>Smaller &amp;pictures</source>
        <translation>&amp;Менші зображення</translation>
    </message>
    <message>
        <source>Tick fewer parts, and save again.</source>
        <translation>Познач менше частин і збережи ще раз.</translation>
    </message>
    <message>
        <source>&amp;Fewer parts</source>
        <translation>Менше &amp;частин</translation>
    </message>
    <message>
        <source>&amp;Save it anyway</source>
        <translation>Усе одно &amp;зберегти</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Вебсторінка (*.html)</translation>
    </message>
    <message>
        <source>Memory Game deck (*.memorydeck)</source>
        <translation>Колода гри «Знайди пару» (*.memorydeck)</translation>
    </message>
    <message>
        <source>Share the deck</source>
        <translation>Поділитися колодою</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Збережено як %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) in all were left out.</source>
        <translation>
            <numerusform>Усього пропущено %n звук.</numerusform>
            <numerusform>Усього пропущено %n звуки.</numerusform>
            <numerusform>Усього пропущено %n звуків.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::SidePanel</name>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Картинка…</translation>
    </message>
    <message>
        <source>&amp;Crop…</source>
        <translation>О&amp;брізати…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>S&amp;ound…</source>
        <translation>&amp;Звук…</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <translation>За&amp;писати…</translation>
    </message>
    <message>
        <source>Lis&amp;ten</source>
        <translation>&amp;Слухати</translation>
    </message>
    <message>
        <source>Show the te&amp;xt too</source>
        <translation>Показувати й т&amp;екст</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>Вигляд лиця</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>Вигляд звороту</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Видалити картинку</translation>
    </message>
    <message>
        <source>Remove the sound</source>
        <translation>Видалити звук</translation>
    </message>
    <message>
        <source>Sa&amp;id as:</source>
        <translation>Вимовляти &amp;як:</translation>
    </message>
    <message>
        <source>removing a picture</source>
        <translation>видалення картинки</translation>
    </message>
    <message>
        <source>removing a sound</source>
        <translation>видалення звуку</translation>
    </message>
    <message>
        <source>showing the text</source>
        <translation>відображення тексту</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>введення тексту</translation>
    </message>
    <message>
        <source>Front of card %1</source>
        <translation>Лице картки %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>Зворот картки %1</translation>
    </message>
    <message>
        <source>Loo&amp;k up…</source>
        <translation>Підіб&amp;рати…</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>Знайти малюнок</translation>
    </message>
    <message>
        <source>A unit or a lesson, for the selected cards.</source>
        <translation>Розділ або урок для вибраних карток.</translation>
    </message>
    <message>
        <source>Part of t&amp;he deck:</source>
        <translation>Част&amp;ина колоди:</translation>
    </message>
</context>
<context>
    <name>memorygame::SoundButton</name>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
</context>
<context>
    <name>memorygame::Soundtrack</name>
    <message>
        <source>A card&apos;s sound is longer than 30 seconds, and stops there.</source>
        <translation>Звук картки довший за 30 секунд, тож далі він не лунає.</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>Усе знайдено.</translation>
    </message>
    <message>
        <source>A card that cannot be heard shows its name.</source>
        <translation>Якщо картку не чути, на ній видно назву.</translation>
    </message>
</context>
<context>
    <name>memorygame::Speakers</name>
    <message>
        <source>No loudspeaker or headphones were found.</source>
        <translation>Не знайдено ні динаміків, ні навушників.</translation>
    </message>
    <message>
        <source>The sound device does not answer.</source>
        <translation>Звуковий пристрій не відповідає.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice does not answer.</source>
        <translation>Голос комп’ютера не відповідає.</translation>
    </message>
    <message>
        <source>There is no voice for %1 on this computer, so its words are not said.</source>
        <translation>На цьому комп’ютері немає голосу для мови «%1», тож слова цією мовою не звучать.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. On Debian, install qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>На цьому комп’ютері немає голосу, щоб називати картки. У Debian установи qt6-speech-speechd-plugin і speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. Add one under Speech in the computer&apos;s settings.</source>
        <translation>На цьому комп’ютері немає голосу, щоб називати картки. Додай його в налаштуваннях комп’ютера, у розділі «Мовлення».</translation>
    </message>
</context>
<context>
    <name>memorygame::StatusRow</name>
    <message>
        <source>Ready</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Нова гра</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Look at the cards</source>
        <translation>Роздивися картки</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Бали: %1</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Ходи: %1</translation>
    </message>
    <message>
        <source>Done: %1 / %2</source>
        <translation>Пройдено: %1 / %2</translation>
    </message>
    <message>
        <source>Matched: %1 / %2</source>
        <translation>Знайдено: %1 / %2</translation>
    </message>
    <message>
        <source>Look at the cards: %1 s</source>
        <translation>Роздивися картки: %1 с</translation>
    </message>
</context>
<context>
    <name>memorygame::SwitchButton</name>
    <message>
        <source>Press this, and then the switch.</source>
        <translation>Натисни тут, а потім перемикач.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Ліва кнопка миші</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Права кнопка миші</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Середня кнопка миші</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>Кнопка миші %1</translation>
    </message>
    <message>
        <source>Press the switch now</source>
        <translation>Натисни перемикач</translation>
    </message>
    <message>
        <source>Press the switch now. Escape cancels.</source>
        <translation>Тепер натисни перемикач. Escape скасовує.</translation>
    </message>
</context>
<context>
    <name>memorygame::TileMenu</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
</context>
<context>
    <name>memorygame::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Стрічка ходів</translation>
    </message>
</context>
<context>
    <name>memorygame::TrialDialog</name>
    <message>
        <source>Keep this change?</source>
        <translation>Зберегти цю зміну?</translation>
    </message>
    <message numerus="yes">
        <source>Choose Keep in the new way. Otherwise the change is undone in %n second(s).</source>
        <translation>
            <numerusform>Підтверди новим способом. Інакше зміну буде скасовано за %n секунду.</numerusform>
            <numerusform>Підтверди новим способом. Інакше зміну буде скасовано за %n секунди.</numerusform>
            <numerusform>Підтверди новим способом. Інакше зміну буде скасовано за %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Залишити</translation>
    </message>
</context>
<context>
    <name>memorygame::User</name>
    <message>
        <source>%1 cannot be added (%2). You can play on.</source>
        <translation>Не вдається додати «%1» (%2). Можна грати далі.</translation>
    </message>
    <message>
        <source>The game cannot remember who is playing (%1).</source>
        <translation>Гра не може запам’ятати, хто грає (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::WaysDialog</name>
    <message>
        <source>Ways to play</source>
        <translation>Способи гри</translation>
    </message>
    <message>
        <source>Ways to play for %1</source>
        <translation>Способи гри: %1</translation>
    </message>
    <message>
        <source>Tick each way that helps.</source>
        <translation>Познач усі способи, що допомагають.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsDialog</name>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>Читання слів…</translation>
    </message>
    <message>
        <source>Words, the hardest first</source>
        <translation>Слова, спершу найважчі</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>&amp;Тренуватися</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>Грати з &amp;найважчими</translation>
    </message>
    <message>
        <source>As an ordinary game, face down.</source>
        <translation>Як у звичайній грі, із закритими картками.</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>&amp;Друкувати…</translation>
    </message>
    <message>
        <source>%1, practised by %2</source>
        <translation>%1, тренується %2</translation>
    </message>
    <message>
        <source>Save the words</source>
        <translation>Зберегти слова</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Друк</translation>
    </message>
    <message>
        <source>&amp;Name on the sheet:</source>
        <translation>&amp;Ім’я на аркуші:</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Зберегти як PDF…</translation>
    </message>
    <message>
        <source>The c&amp;lass…</source>
        <translation>&amp;Клас…</translation>
    </message>
    <message>
        <source>Paste the results that pupils have sent you.</source>
        <translation>Встав результати, які надіслали учні.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsModel</name>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n промах</numerusform>
            <numerusform>%n промахи</numerusform>
            <numerusform>%n промахів</numerusform>
        </translation>
    </message>
    <message>
        <source>Mixed up with %1</source>
        <translation>Плутається з: %1</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Лице</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Зворот</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Етап</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Промахи</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>Плутається з</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Вивчається</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Нове</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Вивчено</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1 (%n раз)</numerusform>
            <numerusform>%1 (%n рази)</numerusform>
            <numerusform>%1 (%n разів)</numerusform>
        </translation>
    </message>
</context>
</TS>
