<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Space or Enter</source>
        <translation>المسافة أو Enter</translation>
    </message>
    <message>
        <source>turn the card, or hear an open one again</source>
        <translation>اقلب البطاقة، أو اسمع بطاقة مكشوفة مرة أخرى</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>مفاتيح الأسهم</translation>
    </message>
    <message>
        <source>move by row and column</source>
        <translation>تنقّل بين الصفوف والأعمدة</translation>
    </message>
    <message>
        <source>A letter and a number</source>
        <translation>حرف ورقم</translation>
    </message>
    <message>
        <source>go to that column and row, such as B3</source>
        <translation>اذهب إلى ذلك العمود والصف، مثل B3</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>مفتاح Tab أو Shift+Tab</translation>
    </message>
    <message>
        <source>go to the next or previous unmatched card, then the buttons</source>
        <translation>اذهب إلى التالية أو السابقة من البطاقات المتبقية، ثم إلى الأزرار</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>مفتاحا Home وEnd</translation>
    </message>
    <message>
        <source>go to the ends of the row</source>
        <translation>اذهب إلى أول الصف أو آخره</translation>
    </message>
    <message>
        <source>go to the first or last card</source>
        <translation>اذهب إلى البطاقة الأولى أو الأخيرة</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>مفتاح Esc</translation>
    </message>
    <message>
        <source>leave full screen; hold it for three seconds to leave the lock</source>
        <translation>اخرج من ملء الشاشة؛ واضغطه ثلاث ثوانٍ لفتح القفل</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;توقف مؤقت</translation>
    </message>
    <message>
        <source>pause or resume</source>
        <translation>توقف مؤقتًا أو واصل</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>&amp;واصل</translation>
    </message>
    <message>
        <source>Read&amp;y</source>
        <translation>&amp;مستعد</translation>
    </message>
    <message>
        <source>end an untimed preview</source>
        <translation>أنهِ المعاينة التي بلا مؤقّت</translation>
    </message>
    <message>
        <source>&amp;Choose a game</source>
        <translation>اختر &amp;لعبة</translation>
    </message>
    <message>
        <source>choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>لعبة &amp;جديدة</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>decks</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>الصق قائمة كلمات</translation>
    </message>
    <message>
        <source>make a deck from rows copied in a spreadsheet</source>
        <translation>اصنع مجموعة من صفوف منسوخة من جدول بيانات</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>C&amp;opy deal number %1</source>
        <translation>&amp;نسخ رقم التوزيعة %1</translation>
    </message>
    <message>
        <source>Deal number %1 has been copied.</source>
        <translation>تم نسخ رقم التوزيعة %1.</translation>
    </message>
    <message>
        <source>&amp;Replay this deal</source>
        <translation>أعد &amp;هذه التوزيعة</translation>
    </message>
    <message>
        <source>replay this deal</source>
        <translation>أعد هذه التوزيعة</translation>
    </message>
    <message>
        <source>Play deal nu&amp;mber…</source>
        <translation>العب توزيعة &amp;برقمها…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>quit; an unfinished game is kept</source>
        <translation>اخرج؛ وتُحفظ اللعبة غير المكتملة</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>&amp;سجل النتائج…</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>سجل النتائج</translation>
    </message>
    <message>
        <source>&amp;Words…</source>
        <translation>&amp;كلماتي…</translation>
    </message>
    <message>
        <source>list the words that you practise</source>
        <translation>اعرض الكلمات التي تتدرب عليها</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>&amp;استعادة…</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>مظهر &amp;النظام</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>مظهر &amp;فاتح</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>مظهر &amp;داكن</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;تباين عالٍ</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;ملء الشاشة</translation>
    </message>
    <message>
        <source>full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>All &amp;settings…</source>
        <translation>&amp;كل الإعدادات…</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;الصوت</translation>
    </message>
    <message>
        <source>sound on or off</source>
        <translation>شغّل الصوت أو اكتمه</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>الصوت مكتوم.</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>الصوت يعمل.</translation>
    </message>
    <message>
        <source>&amp;Ways to play…</source>
        <translation>&amp;طرق اللعب…</translation>
    </message>
    <message>
        <source>ways to play</source>
        <translation>طرق اللعب</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;كيف تلعب</translation>
    </message>
    <message>
        <source>this help</source>
        <translation>هذه المساعدة</translation>
    </message>
    <message>
        <source>&amp;Say the last move</source>
        <translation>اقرأ آخر &amp;حركة</translation>
    </message>
    <message>
        <source>have a screen reader repeat the last move and the counters</source>
        <translation>اجعل قارئ الشاشة يكرر آخر حركة والعدّادات</translation>
    </message>
    <message>
        <source>Say the others&apos; last &amp;turn</source>
        <translation>اقرأ آخر &amp;دور للآخرين</translation>
    </message>
    <message>
        <source>repeat the other players&apos; last turn</source>
        <translation>كرّر قراءة آخر دور للاعبين الآخرين</translation>
    </message>
    <message>
        <source>Say the &amp;unmatched cards</source>
        <translation>اقرأ البطاقات &amp;المتبقية</translation>
    </message>
    <message>
        <source>list the cards that are left</source>
        <translation>اذكر البطاقات المتبقية</translation>
    </message>
    <message>
        <source>Say the &amp;mode and deck</source>
        <translation>اقرأ &amp;نمط اللعب والمجموعة</translation>
    </message>
    <message>
        <source>name the mode and the deck</source>
        <translation>اذكر نمط اللعب والمجموعة</translation>
    </message>
    <message>
        <source>Say this ro&amp;w</source>
        <translation>اقرأ &amp;هذا الصف</translation>
    </message>
    <message>
        <source>read this row</source>
        <translation>اقرأ هذا الصف</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>تراج&amp;ع</translation>
    </message>
    <message>
        <source>take back a new game, or the update of a deck</source>
        <translation>تراجع عن لعبة جديدة أو عن تحديث مجموعة</translation>
    </message>
    <message>
        <source>Mo&amp;ve to another computer…</source>
        <translation>الانت&amp;قال إلى حاسوب آخر…</translation>
    </message>
    <message>
        <source>&amp;Remove a person…</source>
        <translation>إ&amp;زالة شخص…</translation>
    </message>
    <message>
        <source>Room &amp;for phones and tablets…</source>
        <translation>&amp;غرفة للهواتف والأجهزة اللوحية…</translation>
    </message>
    <message>
        <source>open a room for phones and tablets, or go back to it</source>
        <translation>فتح غرفة للهواتف والأجهزة اللوحية، أو العودة إليها</translation>
    </message>
</context>
<context>
    <name>AnkiReader</name>
    <message>
        <source>The deck cannot be unpacked: %1.</source>
        <translation>تعذّر فك ضغط المجموعة: %1.</translation>
    </message>
    <message>
        <source>The deck&apos;s database cannot be read: %1.</source>
        <translation>تعذّرت قراءة قاعدة بيانات المجموعة: %1.</translation>
    </message>
    <message>
        <source>it has no notes</source>
        <translation>ليس فيها ملاحظات</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 notes.</source>
        <translation>في المجموعة أكثر من 20000 ملاحظة.</translation>
    </message>
    <message>
        <source>The deck&apos;s notes hold more than 128 MB of text.</source>
        <translation>في ملاحظات المجموعة أكثر من 128 ميغابايت من النص.</translation>
    </message>
    <message>
        <source>There is no note type “%1”. The deck has: %2.</source>
        <translation>لا يوجد نوع ملاحظات باسم «%1». في المجموعة: %2.</translation>
    </message>
</context>
<context>
    <name>BackupReader</name>
    <message>
        <source>This file was not saved by Move to another computer.</source>
        <translation>لم يُحفظ هذا الملف بأمر «الانتقال إلى حاسوب آخر».</translation>
    </message>
    <message>
        <source>This file is from a newer version. Update the game here first.</source>
        <translation>هذا الملف من إصدار أحدث. حدّث اللعبة هنا أولًا.</translation>
    </message>
    <message>
        <source>This file is damaged.</source>
        <translation>هذا الملف تالف.</translation>
    </message>
    <message>
        <source>This file holds more than 500 people.</source>
        <translation>في هذا الملف أكثر من 500 شخص.</translation>
    </message>
    <message>
        <source>The deck %1 was left out. %2</source>
        <translation>تُركت المجموعة %1. %2</translation>
    </message>
    <message>
        <source>“%1” has been changed on both computers, so both versions are kept.</source>
        <translation>تغيّرت «%1» على الحاسوبين، لذا حُفظت النسختان.</translation>
    </message>
    <message>
        <source>Not everything could be saved: %1. Opening the file again adds the rest.</source>
        <translation>تعذّر حفظ كل شيء: %1. افتح الملف مرة أخرى لإضافة الباقي.</translation>
    </message>
    <message>
        <source>“%1” lacks a picture or a sound. %2</source>
        <translation>تنقص «%1» صورة أو صوت. %2</translation>
    </message>
</context>
<context>
    <name>BuiltInDeck</name>
    <message>
        <source>Classic</source>
        <translation>كلاسيكية</translation>
    </message>
    <message>
        <source>1 to 18</source>
        <translation>من 1 إلى 18</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>منوّعات</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>حيوانات</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>طعام</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>طبيعة</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>سفر</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>أرقام</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>حروف</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>حساب</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>أصوات</translation>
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
        <translation>كلب</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>🐱</extracomment>
        <translation>قطة</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>🐭</extracomment>
        <translation>فأر</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>🐰</extracomment>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>🦊</extracomment>
        <translation>ثعلب</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>🐻</extracomment>
        <translation>دب</translation>
    </message>
    <message>
        <source>Panda</source>
        <extracomment>🐼</extracomment>
        <translation>باندا</translation>
    </message>
    <message>
        <source>Koala</source>
        <extracomment>🐨</extracomment>
        <translation>كوالا</translation>
    </message>
    <message>
        <source>Tiger</source>
        <extracomment>🐅</extracomment>
        <translation>نمر</translation>
    </message>
    <message>
        <source>Lion</source>
        <extracomment>🦁</extracomment>
        <translation>أسد</translation>
    </message>
    <message>
        <source>Cow</source>
        <extracomment>🐄</extracomment>
        <translation>بقرة</translation>
    </message>
    <message>
        <source>Pig</source>
        <extracomment>🐷</extracomment>
        <translation>خنزير</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>🐸</extracomment>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>🐒</extracomment>
        <translation>قرد</translation>
    </message>
    <message>
        <source>Rooster</source>
        <extracomment>🐓</extracomment>
        <translation>ديك</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>🐧</extracomment>
        <translation>بطريق</translation>
    </message>
    <message>
        <source>Duck</source>
        <extracomment>🦆</extracomment>
        <translation>بطة</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>🦉</extracomment>
        <translation>بومة</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>🦇</extracomment>
        <translation>خفاش</translation>
    </message>
    <message>
        <source>Horse</source>
        <extracomment>🐎</extracomment>
        <translation>حصان</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>🐝</extracomment>
        <translation>نحلة</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <extracomment>🐛</extracomment>
        <translation>يرقة</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>🦋</extracomment>
        <translation>فراشة</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>🐌</extracomment>
        <translation>حلزون</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <extracomment>🐞</extracomment>
        <translation>دعسوقة</translation>
    </message>
    <message>
        <source>Ant</source>
        <extracomment>🐜</extracomment>
        <translation>نملة</translation>
    </message>
    <message>
        <source>Turtle</source>
        <extracomment>🐢</extracomment>
        <translation>سلحفاة</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>🐍</extracomment>
        <translation>ثعبان</translation>
    </message>
    <message>
        <source>Octopus</source>
        <extracomment>🐙</extracomment>
        <translation>أخطبوط</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>🦀</extracomment>
        <translation>سلطعون</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>🐠</extracomment>
        <translation>سمكة</translation>
    </message>
    <message>
        <source>Whale</source>
        <extracomment>🐳</extracomment>
        <translation>حوت</translation>
    </message>
    <message>
        <source>Shark</source>
        <extracomment>🦈</extracomment>
        <translation>قرش</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <extracomment>🐊</extracomment>
        <translation>تمساح</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>🦓</extracomment>
        <translation>حمار وحشي</translation>
    </message>
    <message>
        <source>Gorilla</source>
        <extracomment>🦍</extracomment>
        <translation>غوريلا</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>🐘</extracomment>
        <translation>فيل</translation>
    </message>
    <message>
        <source>Camel</source>
        <extracomment>🐫</extracomment>
        <translation>جمل</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>🦒</extracomment>
        <translation>زرافة</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <extracomment>🦘</extracomment>
        <translation>كنغر</translation>
    </message>
    <message>
        <source>Sheep</source>
        <extracomment>🐑</extracomment>
        <translation>خروف</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>🦌</extracomment>
        <translation>أيل</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>🦚</extracomment>
        <translation>طاووس</translation>
    </message>
    <message>
        <source>Parrot</source>
        <extracomment>🦜</extracomment>
        <translation>ببغاء</translation>
    </message>
    <message>
        <source>Swan</source>
        <extracomment>🦢</extracomment>
        <translation>بجعة</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <extracomment>🦩</extracomment>
        <translation>فلامنغو</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>🦔</extracomment>
        <translation>قنفذ</translation>
    </message>
    <message>
        <source>Sloth</source>
        <extracomment>🦥</extracomment>
        <translation>حيوان الكسلان</translation>
    </message>
    <message>
        <source>Skunk</source>
        <extracomment>🦨</extracomment>
        <translation>ظربان</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <extracomment>🦕</extracomment>
        <translation>ديناصور</translation>
    </message>
    <message>
        <source>Cactus</source>
        <extracomment>🌵</extracomment>
        <translation>صبار</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>🍄</extracomment>
        <translation>فطر</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>🌊</extracomment>
        <translation>موجة</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>⭐</extracomment>
        <translation>نجمة</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>🔥</extracomment>
        <translation>نار</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>🌙</extracomment>
        <translation>قمر</translation>
    </message>
    <message>
        <source>Lemon</source>
        <extracomment>🍋</extracomment>
        <translation>ليمونة</translation>
    </message>
    <message>
        <source>Shell</source>
        <extracomment>🐚</extracomment>
        <translation>صدفة</translation>
    </message>
    <message>
        <source>Apple</source>
        <extracomment>🍎</extracomment>
        <translation>تفاحة</translation>
    </message>
    <message>
        <source>Pear</source>
        <extracomment>🍐</extracomment>
        <translation>كمثرى</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>🍊</extracomment>
        <translation>برتقالة</translation>
    </message>
    <message>
        <source>Banana</source>
        <extracomment>🍌</extracomment>
        <translation>موزة</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <extracomment>🍉</extracomment>
        <translation>بطيخ</translation>
    </message>
    <message>
        <source>Grapes</source>
        <extracomment>🍇</extracomment>
        <translation>عنب</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <extracomment>🍓</extracomment>
        <translation>فراولة</translation>
    </message>
    <message>
        <source>Cherries</source>
        <extracomment>🍒</extracomment>
        <translation>كرز</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <extracomment>🍍</extracomment>
        <translation>أناناس</translation>
    </message>
    <message>
        <source>Coconut</source>
        <extracomment>🥥</extracomment>
        <translation>جوز الهند</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <extracomment>🥝</extracomment>
        <translation>كيوي</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <extracomment>🍆</extracomment>
        <translation>باذنجان</translation>
    </message>
    <message>
        <source>Avocado</source>
        <extracomment>🥑</extracomment>
        <translation>أفوكادو</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <extracomment>🥦</extracomment>
        <translation>بروكلي</translation>
    </message>
    <message>
        <source>Cucumber</source>
        <extracomment>🥒</extracomment>
        <translation>خيار</translation>
    </message>
    <message>
        <source>Corn</source>
        <extracomment>🌽</extracomment>
        <translation>ذرة</translation>
    </message>
    <message>
        <source>Carrot</source>
        <extracomment>🥕</extracomment>
        <translation>جزرة</translation>
    </message>
    <message>
        <source>Garlic</source>
        <extracomment>🧄</extracomment>
        <translation>ثوم</translation>
    </message>
    <message>
        <source>Potato</source>
        <extracomment>🥔</extracomment>
        <translation>بطاطس</translation>
    </message>
    <message>
        <source>Croissant</source>
        <extracomment>🥐</extracomment>
        <translation>كرواسون</translation>
    </message>
    <message>
        <source>Bread</source>
        <extracomment>🍞</extracomment>
        <translation>خبز</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <extracomment>🥨</extracomment>
        <translation>بريتزل</translation>
    </message>
    <message>
        <source>Cheese</source>
        <extracomment>🧀</extracomment>
        <translation>جبن</translation>
    </message>
    <message>
        <source>Fried egg</source>
        <extracomment>🍳</extracomment>
        <translation>بيضة مقلية</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <extracomment>🥞</extracomment>
        <translation>فطائر</translation>
    </message>
    <message>
        <source>Waffle</source>
        <extracomment>🧇</extracomment>
        <translation>وافل</translation>
    </message>
    <message>
        <source>Bacon</source>
        <extracomment>🥓</extracomment>
        <translation>لحم مقدد</translation>
    </message>
    <message>
        <source>Chicken leg</source>
        <extracomment>🍗</extracomment>
        <translation>فخذ دجاج</translation>
    </message>
    <message>
        <source>Hot dog</source>
        <extracomment>🌭</extracomment>
        <translation>نقانق</translation>
    </message>
    <message>
        <source>Burger</source>
        <extracomment>🍔</extracomment>
        <translation>برغر</translation>
    </message>
    <message>
        <source>Fries</source>
        <extracomment>🍟</extracomment>
        <translation>بطاطس مقلية</translation>
    </message>
    <message>
        <source>Pizza</source>
        <extracomment>🍕</extracomment>
        <translation>بيتزا</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <extracomment>🥪</extracomment>
        <translation>شطيرة</translation>
    </message>
    <message>
        <source>Taco</source>
        <extracomment>🌮</extracomment>
        <translation>تاكو</translation>
    </message>
    <message>
        <source>Salad</source>
        <extracomment>🥗</extracomment>
        <translation>سلطة</translation>
    </message>
    <message>
        <source>Spaghetti</source>
        <extracomment>🍝</extracomment>
        <translation>معكرونة</translation>
    </message>
    <message>
        <source>Sushi</source>
        <extracomment>🍣</extracomment>
        <translation>سوشي</translation>
    </message>
    <message>
        <source>Rice</source>
        <extracomment>🍚</extracomment>
        <translation>أرز</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <extracomment>🍦</extracomment>
        <translation>آيس كريم</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <extracomment>🎂</extracomment>
        <translation>كعكة عيد ميلاد</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <extracomment>🍭</extracomment>
        <translation>مصاصة</translation>
    </message>
    <message>
        <source>Sweet</source>
        <extracomment>🍬</extracomment>
        <translation>حلوى</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <extracomment>🍫</extracomment>
        <translation>شوكولاتة</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <extracomment>🍿</extracomment>
        <translation>فشار</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <extracomment>🍩</extracomment>
        <translation>دونات</translation>
    </message>
    <message>
        <source>Peanuts</source>
        <extracomment>🥜</extracomment>
        <translation>فول سوداني</translation>
    </message>
    <message>
        <source>Honey</source>
        <extracomment>🍯</extracomment>
        <translation>عسل</translation>
    </message>
    <message>
        <source>Milk</source>
        <extracomment>🥛</extracomment>
        <translation>حليب</translation>
    </message>
    <message>
        <source>Coffee</source>
        <extracomment>☕</extracomment>
        <translation>قهوة</translation>
    </message>
    <message>
        <source>capital A</source>
        <extracomment>A</extracomment>
        <translation>حرف A كبير</translation>
    </message>
    <message>
        <source>small a</source>
        <extracomment>a</extracomment>
        <translation>حرف a صغير</translation>
    </message>
    <message>
        <source>capital B</source>
        <extracomment>B</extracomment>
        <translation>حرف B كبير</translation>
    </message>
    <message>
        <source>small b</source>
        <extracomment>b</extracomment>
        <translation>حرف b صغير</translation>
    </message>
    <message>
        <source>capital C</source>
        <extracomment>C</extracomment>
        <translation>حرف C كبير</translation>
    </message>
    <message>
        <source>small c</source>
        <extracomment>c</extracomment>
        <translation>حرف c صغير</translation>
    </message>
    <message>
        <source>capital D</source>
        <extracomment>D</extracomment>
        <translation>حرف D كبير</translation>
    </message>
    <message>
        <source>small d</source>
        <extracomment>d</extracomment>
        <translation>حرف d صغير</translation>
    </message>
    <message>
        <source>capital E</source>
        <extracomment>E</extracomment>
        <translation>حرف E كبير</translation>
    </message>
    <message>
        <source>small e</source>
        <extracomment>e</extracomment>
        <translation>حرف e صغير</translation>
    </message>
    <message>
        <source>capital F</source>
        <extracomment>F</extracomment>
        <translation>حرف F كبير</translation>
    </message>
    <message>
        <source>small f</source>
        <extracomment>f</extracomment>
        <translation>حرف f صغير</translation>
    </message>
    <message>
        <source>capital G</source>
        <extracomment>G</extracomment>
        <translation>حرف G كبير</translation>
    </message>
    <message>
        <source>small g</source>
        <extracomment>g</extracomment>
        <translation>حرف g صغير</translation>
    </message>
    <message>
        <source>capital H</source>
        <extracomment>H</extracomment>
        <translation>حرف H كبير</translation>
    </message>
    <message>
        <source>small h</source>
        <extracomment>h</extracomment>
        <translation>حرف h صغير</translation>
    </message>
    <message>
        <source>capital I</source>
        <extracomment>I</extracomment>
        <translation>حرف I كبير</translation>
    </message>
    <message>
        <source>small i</source>
        <extracomment>i</extracomment>
        <translation>حرف i صغير</translation>
    </message>
    <message>
        <source>capital J</source>
        <extracomment>J</extracomment>
        <translation>حرف J كبير</translation>
    </message>
    <message>
        <source>small j</source>
        <extracomment>j</extracomment>
        <translation>حرف j صغير</translation>
    </message>
    <message>
        <source>capital K</source>
        <extracomment>K</extracomment>
        <translation>حرف K كبير</translation>
    </message>
    <message>
        <source>small k</source>
        <extracomment>k</extracomment>
        <translation>حرف k صغير</translation>
    </message>
    <message>
        <source>capital L</source>
        <extracomment>L</extracomment>
        <translation>حرف L كبير</translation>
    </message>
    <message>
        <source>small l</source>
        <extracomment>l</extracomment>
        <translation>حرف l صغير</translation>
    </message>
    <message>
        <source>capital M</source>
        <extracomment>M</extracomment>
        <translation>حرف M كبير</translation>
    </message>
    <message>
        <source>small m</source>
        <extracomment>m</extracomment>
        <translation>حرف m صغير</translation>
    </message>
    <message>
        <source>capital N</source>
        <extracomment>N</extracomment>
        <translation>حرف N كبير</translation>
    </message>
    <message>
        <source>small n</source>
        <extracomment>n</extracomment>
        <translation>حرف n صغير</translation>
    </message>
    <message>
        <source>capital O</source>
        <extracomment>O</extracomment>
        <translation>حرف O كبير</translation>
    </message>
    <message>
        <source>small o</source>
        <extracomment>o</extracomment>
        <translation>حرف o صغير</translation>
    </message>
    <message>
        <source>capital P</source>
        <extracomment>P</extracomment>
        <translation>حرف P كبير</translation>
    </message>
    <message>
        <source>small p</source>
        <extracomment>p</extracomment>
        <translation>حرف p صغير</translation>
    </message>
    <message>
        <source>capital Q</source>
        <extracomment>Q</extracomment>
        <translation>حرف Q كبير</translation>
    </message>
    <message>
        <source>small q</source>
        <extracomment>q</extracomment>
        <translation>حرف q صغير</translation>
    </message>
    <message>
        <source>capital R</source>
        <extracomment>R</extracomment>
        <translation>حرف R كبير</translation>
    </message>
    <message>
        <source>small r</source>
        <extracomment>r</extracomment>
        <translation>حرف r صغير</translation>
    </message>
    <message>
        <source>capital S</source>
        <extracomment>S</extracomment>
        <translation>حرف S كبير</translation>
    </message>
    <message>
        <source>small s</source>
        <extracomment>s</extracomment>
        <translation>حرف s صغير</translation>
    </message>
    <message>
        <source>capital T</source>
        <extracomment>T</extracomment>
        <translation>حرف T كبير</translation>
    </message>
    <message>
        <source>small t</source>
        <extracomment>t</extracomment>
        <translation>حرف t صغير</translation>
    </message>
    <message>
        <source>capital U</source>
        <extracomment>U</extracomment>
        <translation>حرف U كبير</translation>
    </message>
    <message>
        <source>small u</source>
        <extracomment>u</extracomment>
        <translation>حرف u صغير</translation>
    </message>
    <message>
        <source>capital V</source>
        <extracomment>V</extracomment>
        <translation>حرف V كبير</translation>
    </message>
    <message>
        <source>small v</source>
        <extracomment>v</extracomment>
        <translation>حرف v صغير</translation>
    </message>
    <message>
        <source>capital W</source>
        <extracomment>W</extracomment>
        <translation>حرف W كبير</translation>
    </message>
    <message>
        <source>small w</source>
        <extracomment>w</extracomment>
        <translation>حرف w صغير</translation>
    </message>
    <message>
        <source>capital X</source>
        <extracomment>X</extracomment>
        <translation>حرف X كبير</translation>
    </message>
    <message>
        <source>small x</source>
        <extracomment>x</extracomment>
        <translation>حرف x صغير</translation>
    </message>
    <message>
        <source>capital Y</source>
        <extracomment>Y</extracomment>
        <translation>حرف Y كبير</translation>
    </message>
    <message>
        <source>small y</source>
        <extracomment>y</extracomment>
        <translation>حرف y صغير</translation>
    </message>
    <message>
        <source>capital Z</source>
        <extracomment>Z</extracomment>
        <translation>حرف Z كبير</translation>
    </message>
    <message>
        <source>small z</source>
        <extracomment>z</extracomment>
        <translation>حرف z صغير</translation>
    </message>
    <message>
        <source>Rocket</source>
        <extracomment>🚀</extracomment>
        <translation>صاروخ</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <extracomment>🚲</extracomment>
        <translation>دراجة</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <extracomment>⛵</extracomment>
        <translation>قارب شراعي</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>🚂</extracomment>
        <translation>قطار</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <extracomment>🚁</extracomment>
        <translation>مروحية</translation>
    </message>
    <message>
        <source>Tractor</source>
        <extracomment>🚜</extracomment>
        <translation>جرار</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>🏠</extracomment>
        <translation>بيت</translation>
    </message>
    <message>
        <source>Tent</source>
        <extracomment>⛺</extracomment>
        <translation>خيمة</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>🌈</extracomment>
        <translation>قوس قزح</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <extracomment>🌻</extracomment>
        <translation>دوّار الشمس</translation>
    </message>
    <message>
        <source>Snowman</source>
        <extracomment>⛄</extracomment>
        <translation>رجل الثلج</translation>
    </message>
    <message>
        <source>Balloon</source>
        <extracomment>🎈</extracomment>
        <translation>بالون</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>🎁</extracomment>
        <translation>هدية</translation>
    </message>
    <message>
        <source>Guitar</source>
        <extracomment>🎸</extracomment>
        <translation>غيتار</translation>
    </message>
    <message>
        <source>Drum</source>
        <extracomment>🥁</extracomment>
        <translation>طبل</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>👑</extracomment>
        <translation>تاج</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>🔑</extracomment>
        <translation>مفتاح</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>💎</extracomment>
        <translation>ماسة</translation>
    </message>
    <message>
        <source>Football</source>
        <extracomment>⚽</extracomment>
        <translation>كرة قدم</translation>
    </message>
    <message>
        <source>Dice</source>
        <extracomment>🎲</extracomment>
        <translation>نرد</translation>
    </message>
    <message>
        <source>Alarm clock</source>
        <extracomment>⏰</extracomment>
        <translation>منبه</translation>
    </message>
    <message>
        <source>Books</source>
        <extracomment>📚</extracomment>
        <translation>كتب</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>🤖</extracomment>
        <translation>روبوت</translation>
    </message>
    <message>
        <source>Socks</source>
        <extracomment>🧦</extracomment>
        <translation>جوارب</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>⚓</extracomment>
        <translation>مرساة</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <extracomment>🌲</extracomment>
        <translation>شجرة صنوبر</translation>
    </message>
    <message>
        <source>Oak tree</source>
        <extracomment>🌳</extracomment>
        <translation>شجرة بلوط</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <extracomment>🌴</extracomment>
        <translation>نخلة</translation>
    </message>
    <message>
        <source>Seedling</source>
        <extracomment>🌱</extracomment>
        <translation>نبتة</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>🍀</extracomment>
        <translation>برسيم</translation>
    </message>
    <message>
        <source>Maple leaf</source>
        <extracomment>🍁</extracomment>
        <translation>ورقة قيقب</translation>
    </message>
    <message>
        <source>Wheat</source>
        <extracomment>🌾</extracomment>
        <translation>قمح</translation>
    </message>
    <message>
        <source>Tulip</source>
        <extracomment>🌷</extracomment>
        <translation>توليب</translation>
    </message>
    <message>
        <source>Rose</source>
        <extracomment>🌹</extracomment>
        <translation>وردة</translation>
    </message>
    <message>
        <source>Blossom</source>
        <extracomment>🌸</extracomment>
        <translation>زهرة</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>🌞</extracomment>
        <translation>شمس</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>🌍</extracomment>
        <translation>كوكب الأرض</translation>
    </message>
    <message>
        <source>Saturn</source>
        <extracomment>🪐</extracomment>
        <translation>زحل</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>⚡</extracomment>
        <translation>برق</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <extracomment>💧</extracomment>
        <translation>قطرة مطر</translation>
    </message>
    <message>
        <source>Volcano</source>
        <extracomment>🌋</extracomment>
        <translation>بركان</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>🗻</extracomment>
        <translation>جبل</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <extracomment>🌰</extracomment>
        <translation>كستناء</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <extracomment>🌌</extracomment>
        <translation>درب التبانة</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>🌅</extracomment>
        <translation>شروق الشمس</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>🎍</extracomment>
        <translation>خيزران</translation>
    </message>
    <message>
        <source>Crystal</source>
        <extracomment>💎</extracomment>
        <translation>بلورة</translation>
    </message>
    <message>
        <source>Paw prints</source>
        <extracomment>🐾</extracomment>
        <translation>آثار أقدام</translation>
    </message>
    <message>
        <source>Egg</source>
        <extracomment>🥚</extracomment>
        <translation>بيضة</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <extracomment>❄️</extracomment>
        <translation>ندفة ثلج</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>☁️</extracomment>
        <translation>سحابة</translation>
    </message>
    <message>
        <source>Tornado</source>
        <extracomment>🌪️</extracomment>
        <translation>إعصار</translation>
    </message>
    <message>
        <source>Spider web</source>
        <extracomment>🕸️</extracomment>
        <translation>شبكة عنكبوت</translation>
    </message>
    <message>
        <source>Island</source>
        <extracomment>🏝️</extracomment>
        <translation>جزيرة</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <extracomment>🐿️</extracomment>
        <translation>سنجاب</translation>
    </message>
    <message>
        <source>Bell</source>
        <extracomment>A sound</extracomment>
        <translation>جرس</translation>
    </message>
    <message>
        <source>Bird</source>
        <extracomment>A sound</extracomment>
        <translation>عصفور</translation>
    </message>
    <message>
        <source>Car horn</source>
        <extracomment>A sound</extracomment>
        <translation>بوق سيارة</translation>
    </message>
    <message>
        <source>Telephone</source>
        <extracomment>A sound</extracomment>
        <translation>هاتف</translation>
    </message>
    <message>
        <source>Knocking</source>
        <extracomment>A sound</extracomment>
        <translation>طرق الباب</translation>
    </message>
    <message>
        <source>Water drops</source>
        <extracomment>A sound</extracomment>
        <translation>قطرات ماء</translation>
    </message>
    <message>
        <source>Siren</source>
        <extracomment>A sound</extracomment>
        <translation>صفارة إنذار</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>A sound</extracomment>
        <translation>رياح</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>A sound</extracomment>
        <translation>وقواق</translation>
    </message>
    <message>
        <source>Harp</source>
        <extracomment>A sound</extracomment>
        <translation>قيثارة</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <extracomment>A sound</extracomment>
        <translation>سفينة فضاء</translation>
    </message>
    <message>
        <source>Bouncing spring</source>
        <extracomment>A sound</extracomment>
        <translation>نابض يقفز</translation>
    </message>
    <message>
        <source>Whistle</source>
        <extracomment>A sound</extracomment>
        <translation>صفارة</translation>
    </message>
    <message>
        <source>Clapping</source>
        <extracomment>A sound</extracomment>
        <translation>تصفيق</translation>
    </message>
    <message>
        <source>Car</source>
        <extracomment>🚗</extracomment>
        <translation>سيارة</translation>
    </message>
    <message>
        <source>Bus</source>
        <extracomment>🚌</extracomment>
        <translation>حافلة</translation>
    </message>
    <message>
        <source>Ambulance</source>
        <extracomment>🚑</extracomment>
        <translation>سيارة إسعاف</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <extracomment>🚒</extracomment>
        <translation>سيارة إطفاء</translation>
    </message>
    <message>
        <source>Lorry</source>
        <extracomment>🚚</extracomment>
        <translation>شاحنة</translation>
    </message>
    <message>
        <source>Scooter</source>
        <extracomment>🛴</extracomment>
        <translation>سكوتر</translation>
    </message>
    <message>
        <source>Moped</source>
        <extracomment>🛵</extracomment>
        <translation>دراجة نارية</translation>
    </message>
    <message>
        <source>Steam train</source>
        <extracomment>🚂</extracomment>
        <translation>قطار بخاري</translation>
    </message>
    <message>
        <source>Cable car</source>
        <extracomment>🚡</extracomment>
        <translation>تلفريك</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <extracomment>✈️</extracomment>
        <translation>طائرة</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>🛸</extracomment>
        <translation>طبق طائر</translation>
    </message>
    <message>
        <source>Canoe</source>
        <extracomment>🛶</extracomment>
        <translation>زورق</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>🚢</extracomment>
        <translation>سفينة</translation>
    </message>
    <message>
        <source>Fuel pump</source>
        <extracomment>⛽</extracomment>
        <translation>مضخة وقود</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <extracomment>🚦</extracomment>
        <translation>إشارة مرور</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>🗺️</extracomment>
        <translation>خريطة</translation>
    </message>
    <message>
        <source>Stone head</source>
        <extracomment>🗿</extracomment>
        <translation>رأس حجري</translation>
    </message>
    <message>
        <source>Statue of Liberty</source>
        <extracomment>🗽</extracomment>
        <translation>تمثال الحرية</translation>
    </message>
    <message>
        <source>Tower</source>
        <extracomment>🗼</extracomment>
        <translation>برج</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>🏰</extracomment>
        <translation>قلعة</translation>
    </message>
    <message>
        <source>Big wheel</source>
        <extracomment>🎡</extracomment>
        <translation>عجلة دوارة</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <extracomment>🎢</extracomment>
        <translation>قطار الملاهي</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>🎠</extracomment>
        <translation>أحصنة دوارة</translation>
    </message>
    <message>
        <source>Fountain</source>
        <extracomment>⛲</extracomment>
        <translation>نافورة</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>🏖️</extracomment>
        <translation>شاطئ</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>🌉</extracomment>
        <translation>جسر</translation>
    </message>
    <message>
        <source>Suitcase</source>
        <extracomment>🧳</extracomment>
        <translation>حقيبة سفر</translation>
    </message>
    <message>
        <source>Backpack</source>
        <extracomment>🎒</extracomment>
        <translation>حقيبة ظهر</translation>
    </message>
    <message>
        <source>Compass</source>
        <extracomment>🧭</extracomment>
        <translation>بوصلة</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>📷</extracomment>
        <translation>كاميرا</translation>
    </message>
    <message>
        <source>Ticket</source>
        <extracomment>🎫</extracomment>
        <translation>تذكرة</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <extracomment>🕶️</extracomment>
        <translation>نظارة شمسية</translation>
    </message>
    <message>
        <source>Sun hat</source>
        <extracomment>👒</extracomment>
        <translation>قبعة شمس</translation>
    </message>
    <message>
        <source>Hiking boot</source>
        <extracomment>🥾</extracomment>
        <translation>حذاء جبلي</translation>
    </message>
    <message>
        <source>Parachute</source>
        <extracomment>🪂</extracomment>
        <translation>مظلة هبوط</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <extracomment>🛹</extracomment>
        <translation>لوح تزلج</translation>
    </message>
    <message>
        <source>Skis</source>
        <extracomment>🎿</extracomment>
        <translation>زلاجات</translation>
    </message>
    <message>
        <source>Globe</source>
        <extracomment>🌍</extracomment>
        <translation>كرة أرضية</translation>
    </message>
    <message>
        <source>Circus</source>
        <extracomment>🎪</extracomment>
        <translation>سيرك</translation>
    </message>
</context>
<context>
    <name>CardNames</name>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>spelt with %1</source>
        <translation>تُكتب بحرف %1</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>حرف %1 كبير</translation>
    </message>
    <message>
        <source>small %1</source>
        <translation>حرف %1 صغير</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>مخفية</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>متطابقة</translation>
    </message>
    <message>
        <source>Matched by %1</source>
        <translation>طابقها %1</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation>%1، محدَّدة</translation>
    </message>
    <message>
        <source>%1, matched</source>
        <translation>%1، متطابقة</translation>
    </message>
    <message>
        <source>%1, matched by %2</source>
        <translation>%1، طابقها %2</translation>
    </message>
</context>
<context>
    <name>ChoiceTiles</name>
    <message>
        <source>%1 known, %2 due</source>
        <translation>معروفة: %1، حان وقتها: %2</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>لغة أخرى</translation>
    </message>
    <message>
        <source>A picture matches its name in a language that you choose.</source>
        <translation>تطابق الصورة اسمها بلغة تختارها.</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>أضف شخصًا</translation>
    </message>
    <message>
        <source>Usual cards</source>
        <translation>البطاقات المعتادة</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>كل المجموعات</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>وحدي</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>معًا</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>ضد الحاسوب</translation>
    </message>
    <message>
        <source>Plays in this game.</source>
        <translation>يشارك في هذه اللعبة.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>لاعبون آخرون</translation>
    </message>
    <message>
        <source>Open cards</source>
        <translation>بطاقات مكشوفة</translation>
    </message>
    <message>
        <source>Every card is face up. It sets no record.</source>
        <translation>كل البطاقات مكشوفة. لا يُسجَّل رقم قياسي.</translation>
    </message>
    <message>
        <source>Picture and word</source>
        <translation>صورة وكلمة</translation>
    </message>
    <message>
        <source>A picture matches its name.</source>
        <translation>تطابق الصورة اسمها.</translation>
    </message>
    <message>
        <source>Two halves</source>
        <translation>نصفان</translation>
    </message>
    <message>
        <source>Fronts lie in one half of the board, and backs in the other.</source>
        <translation>الوجوه في نصف اللوح، والظهور في النصف الآخر.</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>عرض الأسماء</translation>
    </message>
    <message>
        <source>Each picture has its name under it.</source>
        <translation>تحت كل صورة اسمها.</translation>
    </message>
    <message>
        <source>Whole photos</source>
        <translation>صور كاملة</translation>
    </message>
    <message>
        <source>No photo is cut to fill its card.</source>
        <translation>لا تُقص أي صورة لتملأ بطاقتها.</translation>
    </message>
    <message>
        <source>Edge labels</source>
        <translation>رموز الحواف</translation>
    </message>
    <message>
        <source>Letters and numbers along the edges, to call out a card such as B3.</source>
        <translation>حروف وأرقام على الحواف، لتسمّي البطاقة بها، مثل B3.</translation>
    </message>
    <message>
        <source>Say the cards</source>
        <translation>نطق البطاقات</translation>
    </message>
    <message>
        <source>A voice says each card, and these tiles.</source>
        <translation>ينطق صوتٌ كل بطاقة، وهذه المربعات أيضًا.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>كلماتي</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>طرق اللعب</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>كل الأجزاء</translation>
    </message>
    <message>
        <source>Listen and match</source>
        <translation>استمع وطابق</translation>
    </message>
    <message>
        <source>The fronts are heard, and not shown.</source>
        <translation>تُسمع الوجوه ولا تُعرض.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>مَن</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>إعادة التسمية</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>البطاقات</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>بطاقاتك</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>الأجزاء</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>أزواج</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Seeing and hearing</source>
        <translation>الرؤية والسمع</translation>
    </message>
    <message>
        <source>People</source>
        <translation>الأشخاص</translation>
    </message>
    <message>
        <source>With</source>
        <translation>مع مَن</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>بطاقات أخرى</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>ألعاب أخرى</translation>
    </message>
    <message>
        <source>More sizes</source>
        <translation>أحجام أخرى</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>التقويم</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>الألبوم</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>الرحلة</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>Plays on.</source>
        <translation>يتابع اللعب.</translation>
    </message>
    <message>
        <source>Each board that you finish puts a picture into your album.</source>
        <translation>كل لوحة تنهيها تضيف صورة إلى ألبومك.</translation>
    </message>
    <message>
        <source>In the lock</source>
        <translation>أثناء القفل</translation>
    </message>
    <message>
        <source>This game only</source>
        <translation>هذه اللعبة فقط</translation>
    </message>
    <message>
        <source>Choose pictures and the journey</source>
        <translation>اختيار الصور والرحلة</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>سباق</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>ضد</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>فريقكم</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>لعب عادل</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>إضافة فريق</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>مساعدة: %1</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints.</source>
        <translation>محاولة ثانية في كل دور، وتلميحات.</translation>
    </message>
    <message>
        <source>One move each</source>
        <translation>حركة لكل لاعب</translation>
    </message>
    <message>
        <source>The turn passes after a match too.</source>
        <translation>ينتقل الدور بعد التطابق أيضًا.</translation>
    </message>
    <message>
        <source>Help is a second try in each turn, and an arrow on a card that makes a pair.</source>
        <translation>المساعدة محاولة ثانية في كل دور، وسهم على بطاقة تكوّن زوجًا.</translation>
    </message>
    <message>
        <source>Phones and tablets</source>
        <translation>هواتف وأجهزة لوحية</translation>
    </message>
    <message>
        <source>Opens a room, which they join in a browser.</source>
        <translation>يفتح غرفة تنضم إليها من المتصفح.</translation>
    </message>
</context>
<context>
    <name>ClassBook</name>
    <message>
        <source>The results cannot be saved: %1.</source>
        <translation>تعذّر حفظ النتائج: %1.</translation>
    </message>
    <message>
        <source>Added to “%1”: %2.</source>
        <translation>أُضيف إلى «%1»: %2.</translation>
    </message>
    <message>
        <source>Pasted before, and counted once: %1.</source>
        <translation>لُصقت من قبل، وحُسبت مرة واحدة: %1.</translation>
    </message>
    <message>
        <source>Not added, because none of your decks has their words: %1.</source>
        <translation>لم تُضف، لأن كلماتها ليست في أي من مجموعاتك: %1.</translation>
    </message>
    <message>
        <source>Some of their words are no longer in the deck: %1.</source>
        <translation>بعض كلماتهم لم يعد في المجموعة: %1.</translation>
    </message>
    <message>
        <source>A result is garbled or cut off. Ask for it again.</source>
        <translation>إحدى النتائج تالفة أو مقطوعة. اطلبها مرة أخرى.</translation>
    </message>
    <message>
        <source>The result after “%1” is garbled or cut off. Ask for it again.</source>
        <translation>النتيجة التي بعد «%1» تالفة أو مقطوعة. اطلبها مرة أخرى.</translation>
    </message>
    <message>
        <source>That is more than a million characters. Paste fewer messages at a time.</source>
        <translation>هذا أكثر من مليون حرف. الصق رسائل أقل في كل مرة.</translation>
    </message>
    <message>
        <source>There is no result in what was copied. A result ends with a code in square brackets.</source>
        <translation>لا توجد نتيجة في ما نُسخ. تنتهي النتيجة برمز بين قوسين مربعين.</translation>
    </message>
    <message>
        <source>Removed: %1. Undo brings them back.</source>
        <translation>أُزيل: %1. «تراجع» يعيد النتائج.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A game of pairs for mouse, keyboard and screen reader.
Options last one run and change no setting.</source>
        <translation>لعبة أزواج تعمل بالفأرة ولوحة المفاتيح وقارئ الشاشة.
تسري الخيارات لتشغيل واحد ولا تغيّر أي إعداد.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>اعرض هذه المساعدة.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>اعرض رقم الإصدار.</translation>
    </message>
    <message>
        <source>Play deal N, from 1 to 4294967295.</source>
        <translation>العب التوزيعة N، من 1 إلى 4294967295.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>واحد مما يلي: %1.</translation>
    </message>
    <message>
        <source>Custom game: N groups of cards, up to 100 cards.</source>
        <translation>لعبة مخصصة: N من أطقم البطاقات، حتى 100 بطاقة.</translation>
    </message>
    <message>
        <source>Custom game: 2, 3 or 4 cards in a group.</source>
        <translation>لعبة مخصصة: 2 أو 3 أو 4 بطاقات في الطقم.</translation>
    </message>
    <message>
        <source>Custom game: show the cards first, for 0 to 60 seconds.</source>
        <translation>لعبة مخصصة: اعرض البطاقات أولًا، من 0 إلى 60 ثانية.</translation>
    </message>
    <message>
        <source>A deck by name, or giphy:PHRASE with a key in GIPHY_API_KEY.</source>
        <translation>مجموعة باسمها، أو giphy:PHRASE مع مفتاح في GIPHY_API_KEY.</translation>
    </message>
    <message>
        <source>Play as this person, who is added if they are new.</source>
        <translation>العب باسم هذا الشخص، ويُضاف إن كان جديدًا.</translation>
    </message>
    <message>
        <source>Full screen, with nothing but the board. Hold Escape for three seconds to leave.</source>
        <translation>ملء الشاشة، ولا يظهر إلا اللوح. اضغط Esc ثلاث ثوانٍ للخروج.</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>لا تشغّل أي صوت.</translation>
    </message>
    <message>
        <source>A way to play, or several with commas between them: %1.</source>
        <translation>طريقة لعب، أو عدة طرق بينها فواصل إنجليزية: %1.</translation>
    </message>
    <message>
        <source>The language of the game: %1.</source>
        <translation>لغة اللعبة: %1.</translation>
    </message>
    <message>
        <source>Print the cards that PATH would give, and store nothing.</source>
        <translation>اعرض البطاقات التي تنتج من PATH، دون تخزين شيء.</translation>
    </message>
    <message>
        <source>A table&apos;s columns for the front and the back, from 1, such as 3,1.</source>
        <translation>عمودا الوجه والظهر في الجدول، والعدّ من 1، مثل 3,1.</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row is a header.</source>
        <translation>هل الصف الأول في الجدول صف عناوين.</translation>
    </message>
    <message>
        <source>What is between a list&apos;s sides: any text, or tab, space or line.</source>
        <translation>ما يفصل بين الجانبين في القائمة: أي نص، أو tab أو space أو line.</translation>
    </message>
    <message>
        <source>For a PDF: small, medium or large.</source>
        <translation>لملف PDF، أحد الأحجام: small أو medium أو large.</translation>
    </message>
    <message>
        <source>For a PDF: add the backs, for printing on both sides.</source>
        <translation>لملف PDF: أضف ظهور البطاقات للطباعة على الجانبين.</translation>
    </message>
    <message>
        <source>Pictures, a folder, a word list, a spreadsheet or a deck file to play with.</source>
        <translation>صور أو مجلد أو قائمة كلمات أو جدول بيانات أو ملف مجموعة لتلعب به.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --%2. %3</source>
        <translation>القيمة «%1» غير صالحة للخيار --%2. %3</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>يجب أن تكون عددًا صحيحًا من %1 إلى %2.</translation>
    </message>
    <message>
        <source>The modes are: %1.</source>
        <translation>الأنماط هي: %1.</translation>
    </message>
    <message>
        <source>--groups, --group-size and --preview are for a custom game.</source>
        <translation>الخيارات --groups و --group-size و --preview للعبة المخصصة.</translation>
    </message>
    <message>
        <source>A search phrase has 1 to 50 characters.</source>
        <translation>طول عبارة البحث من حرف واحد إلى 50 حرفًا.</translation>
    </message>
    <message>
        <source>There is no deck of that name. The Decks dialog lists them.</source>
        <translation>لا توجد مجموعة بهذا الاسم. تجد الأسماء في نافذة «المجموعات».</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>يجب أن تكون واحدة مما يلي: %1.</translation>
    </message>
    <message>
        <source>It cannot be empty.</source>
        <translation>لا يمكن أن تكون فارغة.</translation>
    </message>
    <message>
        <source>It must be two numbers from 1 to %1, such as 3,1.</source>
        <translation>يجب أن تكون عددين من 1 إلى %1، مثل 3,1.</translation>
    </message>
    <message>
        <source>It needs a PATH, or --deck with a deck that is not GIPHY&apos;s.</source>
        <translation>يلزم PATH، أو --deck مع مجموعة ليست من GIPHY.</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --access. The ways are: %2.</source>
        <translation>القيمة «%1» غير صالحة للخيار --access. الطرق هي: %2.</translation>
    </message>
    <message>
        <source>It is the same for everyone, so no deal, deck or players can be given.</source>
        <translation>هذا النمط واحد للجميع، فلا يمكن تحديد توزيعة أو مجموعة أو لاعبين.</translation>
    </message>
    <message>
        <source>The path &apos;%1&apos; cannot be given with --deck or --check-deck.</source>
        <translation>لا يمكن استخدام المسار «%1» مع --deck أو --check-deck.</translation>
    </message>
    <message>
        <source>There is no file or folder &apos;%1&apos;.</source>
        <translation>لا يوجد ملف أو مجلد باسم «%1».</translation>
    </message>
    <message>
        <source>A part of the deck, such as Unit 3. Repeat it for several.</source>
        <translation>جزء من المجموعة، مثل الوحدة 3. كرّره لاختيار عدة أجزاء.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, * for all as parts, or one of Anki&apos;s note types.</source>
        <translation>ورقة من مصنف، أو * لجعل كل الأوراق أجزاء، أو نوع ملاحظات من Anki.</translation>
    </message>
    <message>
        <source>The encoding of a list that is not Unicode, such as windows-1252 or GBK.</source>
        <translation>ترميز قائمة ليست بيونيكود، مثل windows-1256 أو GBK.</translation>
    </message>
    <message>
        <source>For a PDF: print each pair on the two sides of one card.</source>
        <translation>لملف PDF: يطبع كل زوج على جانبي بطاقة واحدة.</translation>
    </message>
    <message>
        <source>It needs --deck or a PATH.</source>
        <translation>يلزم ‎--deck أو PATH.</translation>
    </message>
    <message>
        <source>This computer does not know that encoding. Save the list as CSV UTF-8.</source>
        <translation>لا يعرف هذا الحاسوب ذلك الترميز. احفظ القائمة بصيغة CSV UTF-8.</translation>
    </message>
    <message>
        <source>--columns, --encoding, --header, --sheet and --separator are for a PATH or --check-deck.</source>
        <translation>الخيارات ‎--columns و‎--encoding و‎--header و‎--sheet و‎--separator تُستعمل مع PATH أو ‎--check-deck.</translation>
    </message>
    <message>
        <source>It holds everything, so no deck can be given.</source>
        <translation>يحوي كل شيء، فلا يمكن تحديد مجموعة.</translation>
    </message>
    <message>
        <source>It must end in one of: %1.</source>
        <translation>يجب أن ينتهي بأحد هذه: %1.</translation>
    </message>
    <message>
        <source>It is the file that is being read.</source>
        <translation>هو الملف الذي تجري قراءته.</translation>
    </message>
    <message>
        <source>--card-size, --backs and --flashcards are for --export FILE.pdf.</source>
        <translation>الخيارات ‎--card-size و‎--backs و‎--flashcards تُستعمل مع ‎--export FILE.pdf.</translation>
    </message>
    <message>
        <source>Two to eight names with commas between them. computer:LEVEL is a computer: %1.</source>
        <translation>من اسمين إلى ثمانية تفصل بينها فواصل. computer:LEVEL حاسوب: %1.</translation>
    </message>
    <message>
        <source>It is played alone, so no players can be given. --profile says who plays.</source>
        <translation>يُلعب فرديًا، فلا يمكن تحديد لاعبين. يحدد ‎--profile من يلعب.</translation>
    </message>
    <message>
        <source>Write --deck or PATH to FILE.html for any browser, FILE.memorydeck for this game, FILE.csv as text or FILE.pdf to print it, or everything to FILE.memorybackup, and store nothing else.</source>
        <translation>اكتب ‎--deck أو PATH في FILE.html لأي متصفح، أو FILE.memorydeck لهذه اللعبة، أو FILE.csv نصًّا، أو FILE.pdf للطباعة، أو كل شيء في FILE.memorybackup، ولا تحفظ شيئًا آخر.</translation>
    </message>
    <message>
        <source>--group-size and --preview are not for a deck that is shared.</source>
        <translation>الخياران ‎--group-size و‎--preview ليسا لمجموعة تُشارَك.</translation>
    </message>
    <message>
        <source>Open a room for phones and tablets, and print its address. Port 0 takes a free one.</source>
        <translation>فتح غرفة للهواتف والأجهزة اللوحية وطباعة عنوانها. المنفذ 0 يختار منفذًا شاغرًا.</translation>
    </message>
    <message>
        <source>It must be an address of this computer and a port, such as 192.168.1.20:0.</source>
        <translation>يجب أن يكون عنوانًا لهذا الحاسوب ومنفذًا، مثل 192.168.1.20:0.</translation>
    </message>
    <message>
        <source>--room cannot be given with --locked, --export or --check-deck.</source>
        <translation>لا يمكن استخدام --room مع --locked أو --export أو --check-deck.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Only the day&apos;s first try sets a record.</source>
        <translation>يُسجَّل الرقم القياسي لأول محاولة في اليوم فقط.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n يوم على التوالي</numerusform>
            <numerusform>يوم واحد على التوالي</numerusform>
            <numerusform>يومان على التوالي</numerusform>
            <numerusform>%n أيام على التوالي</numerusform>
            <numerusform>%n يومًا على التوالي</numerusform>
            <numerusform>%n يوم على التوالي</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>أوروبي غربي</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>أوروبي أوسط</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>سيريلي</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>يوناني</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>تركي</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>عبري</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>عربي</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>بلطيقي</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>صيني تقليدي</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>صيني مبسّط</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>ياباني</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>كوري</translation>
    </message>
    <message>
        <source>Western European, from a Mac</source>
        <translation>أوروبي غربي، من Mac</translation>
    </message>
    <message>
        <source>This computer&apos;s own</source>
        <translation>ترميز هذا الحاسوب</translation>
    </message>
</context>
<context>
    <name>GameKind</name>
    <message>
        <source>Today&apos;s deal</source>
        <translation>توزيعة اليوم</translation>
    </message>
    <message>
        <source>The same cards for everyone today.</source>
        <translation>البطاقات نفسها للجميع اليوم.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Find the pairs in as few moves as you can.</source>
        <translation>اعثر على الأزواج بأقل عدد من الحركات.</translation>
    </message>
    <message>
        <source>Arcade: Easy</source>
        <translation>سباق: سهل</translation>
    </message>
    <message>
        <source>Arcade: Medium</source>
        <translation>سباق: متوسط</translation>
    </message>
    <message>
        <source>Arcade: Hard</source>
        <translation>سباق: صعب</translation>
    </message>
    <message>
        <source>Arcade: Expert</source>
        <translation>سباق: خبير</translation>
    </message>
    <message>
        <source>A look at the cards first, and points for speed.</source>
        <translation>نظرة إلى البطاقات أولًا، ونقاط للسرعة.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>مخصص</translation>
    </message>
    <message>
        <source>Triples, quads or a look at the cards first.</source>
        <translation>ثلاثيات أو رباعيات أو نظرة إلى البطاقات أولًا.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Face up. The words that you miss come back until you know them.</source>
        <translation>البطاقات مكشوفة. تعود الكلمات التي تخفق فيها حتى تعرفها.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>الرحلة</translation>
    </message>
    <message>
        <source>Start small, and win a picture for your album with each board.</source>
        <translation>ابدأ بلوحة صغيرة، واربح صورة لألبومك مع كل لوحة.</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>على مهلك</translation>
    </message>
    <message>
        <source>The cards stay up longer, and nothing is counted.</source>
        <translation>تبقى البطاقات مكشوفة مدة أطول، ولا يُحسب شيء.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
    </message>
</context>
<context>
    <name>Giphy</name>
    <message>
        <source>Picture</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply was too large.</source>
        <translation>كان رد GIPHY كبيرًا جدًا.</translation>
    </message>
    <message>
        <source>GIPHY refused the API key.</source>
        <translation>رفض GIPHY مفتاح API.</translation>
    </message>
    <message>
        <source>GIPHY has had too many requests with this key (429). Try again in an hour.</source>
        <translation>تلقّى GIPHY طلبات كثيرة جدًا بهذا المفتاح (429). حاول بعد ساعة.</translation>
    </message>
    <message>
        <source>GIPHY has a server error (%1).</source>
        <translation>حدث خطأ في خادم GIPHY (%1).</translation>
    </message>
    <message>
        <source>GIPHY refused the search (%1).</source>
        <translation>رفض GIPHY البحث (%1).</translation>
    </message>
    <message>
        <source>GIPHY cannot be reached.</source>
        <translation>تعذّر الوصول إلى GIPHY.</translation>
    </message>
    <message>
        <source>GIPHY did not answer for ten seconds.</source>
        <translation>لم يردّ GIPHY خلال عشر ثوانٍ.</translation>
    </message>
    <message>
        <source>GIPHY is out of order. Try again later.</source>
        <translation>خدمة GIPHY معطلة. حاول لاحقًا.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply could not be understood.</source>
        <translation>تعذّر فهم رد GIPHY.</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Press Space or click to go on.</source>
        <translation>اضغط المسافة أو انقر للمتابعة.</translation>
    </message>
    <message>
        <source>No match. Press a card to go on.</source>
        <translation>لا تطابق. اضغط بطاقة للمتابعة.</translation>
    </message>
    <message>
        <source>Not a pair. Try again.</source>
        <translation>ليستا زوجًا. حاول مرة أخرى.</translation>
    </message>
    <message>
        <source>No match. Have another try.</source>
        <translation>لا تطابق. لديك محاولة أخرى.</translation>
    </message>
    <message>
        <source>A match!</source>
        <translation>تطابق!</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>لا تطابق.</translation>
    </message>
    <message>
        <source>These are different. That is all right.</source>
        <translation>إنها مختلفة. لا بأس.</translation>
    </message>
    <message>
        <source>Well done, they match!</source>
        <translation>أحسنت، إنها متطابقة!</translation>
    </message>
    <message>
        <source>Well done! You found: %1</source>
        <translation>أحسنت! وجدت: %1</translation>
    </message>
    <message>
        <source>Try a card that you have not turned yet.</source>
        <translation>جرّب بطاقة لم تقلبها بعد.</translation>
    </message>
    <message>
        <source>Pick any card.</source>
        <translation>اختر أي بطاقة.</translation>
    </message>
    <message>
        <source>Now look for the one that matches.</source>
        <translation>والآن ابحث عن التي تطابقها.</translation>
    </message>
    <message>
        <source>Pick another card.</source>
        <translation>اختر بطاقة أخرى.</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n card(s) at a time, and find those that match.</source>
        <translation>
            <numerusform>اقلب %n بطاقة في كل مرة، واعثر على البطاقات المتطابقة.</numerusform>
            <numerusform>اقلب بطاقة واحدة في كل مرة، واعثر على البطاقات المتطابقة.</numerusform>
            <numerusform>اقلب بطاقتين في كل مرة، واعثر على البطاقات المتطابقة.</numerusform>
            <numerusform>اقلب %n بطاقات في كل مرة، واعثر على البطاقات المتطابقة.</numerusform>
            <numerusform>اقلب %n بطاقة في كل مرة، واعثر على البطاقات المتطابقة.</numerusform>
            <numerusform>اقلب %n بطاقة في كل مرة، واعثر على البطاقات المتطابقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card, and then its partner.</source>
        <translation>اختر بطاقة، ثم شريكتها.</translation>
    </message>
    <message>
        <source>Pick the cards that match.</source>
        <translation>اختر البطاقات المتطابقة.</translation>
    </message>
    <message>
        <source>Try the card with the arrow.</source>
        <translation>جرّب البطاقة ذات السهم.</translation>
    </message>
    <message>
        <source>%1 is away, so the computer plays.</source>
        <translation>لا اتصال مع %1، لذلك يلعب الحاسوب.</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Lists, spreadsheets and decks (%1)</source>
        <translation>قوائم وجداول بيانات ومجموعات (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable picture(s).</source>
        <translation>
            <numerusform>عدد الصور الصالحة: %n.</numerusform>
            <numerusform>عدد الصور الصالحة: %n.</numerusform>
            <numerusform>عدد الصور الصالحة: %n.</numerusform>
            <numerusform>عدد الصور الصالحة: %n.</numerusform>
            <numerusform>عدد الصور الصالحة: %n.</numerusform>
            <numerusform>عدد الصور الصالحة: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable row(s).</source>
        <translation>
            <numerusform>عدد الصفوف الصالحة: %n.</numerusform>
            <numerusform>عدد الصفوف الصالحة: %n.</numerusform>
            <numerusform>عدد الصفوف الصالحة: %n.</numerusform>
            <numerusform>عدد الصفوف الصالحة: %n.</numerusform>
            <numerusform>عدد الصفوف الصالحة: %n.</numerusform>
            <numerusform>عدد الصفوف الصالحة: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck needs at least two.</source>
        <translation>تحتاج المجموعة إلى اثنين على الأقل.</translation>
    </message>
    <message>
        <source>Decks from the library (deck.json)</source>
        <translation>مجموعات من المكتبة (deck.json)</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</source>
        <translation>صور (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</translation>
    </message>
    <message>
        <source>Word lists (*.csv *.tsv *.txt *.md)</source>
        <translation>قوائم كلمات (*.csv *.tsv *.txt *.md)</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>تعذّر حفظ المجموعة: %1.</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts, so this one has none.</source>
        <translation>للمجموعة 500 جزء على الأكثر، لذا ليس لهذه أجزاء.</translation>
    </message>
    <message>
        <source>Spreadsheets, documents and decks (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</source>
        <translation>جداول بيانات ومستندات ومجموعات (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation, as in the name of its file.</extracomment>
        <translation>ar</translation>
    </message>
    <message>
        <source>Memory Game</source>
        <translation>لعبة الذاكرة</translation>
    </message>
</context>
<context>
    <name>LineNotes</name>
    <message>
        <source>This holds for %1 lines: %2</source>
        <translation>ينطبق هذا على أسطر عددها %1: %2</translation>
    </message>
</context>
<context>
    <name>OnAJourney</name>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>There is a new photo in your album.</source>
        <translation>في ألبومك صورة جديدة.</translation>
    </message>
    <message>
        <source>For your album: %1</source>
        <translation>لألبومك: %1</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>The archive holds more than 50,000 files.</source>
        <translation>في الأرشيف أكثر من 50000 ملف.</translation>
    </message>
    <message>
        <source>The archive is encrypted. Save it again without a password.</source>
        <translation>الأرشيف مشفّر. احفظه من جديد بلا كلمة مرور.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than 1 GB.</source>
        <translation>يزيد حجم الأرشيف بعد فك ضغطه على 1 غيغابايت.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>أُلغيت القراءة.</translation>
    </message>
    <message>
        <source>The file is damaged: its part “%1” cannot be read (%2).</source>
        <translation>الملف تالف: تعذّرت قراءة الجزء «%1» منه (%2).</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>الجزء مفقود</translation>
    </message>
    <message>
        <source>it is larger than it says</source>
        <translation>حجمه أكبر من المذكور</translation>
    </message>
    <message>
        <source>The file is too large: its part “%1” unpacks to more than 128 MB.</source>
        <translation>الملف كبير جدًا: يزيد الجزء «%1» منه بعد فك ضغطه على 128 ميغابايت.</translation>
    </message>
    <message>
        <source>it is not in the package</source>
        <translation>غير موجود في الحزمة</translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>الملف أكبر من %1 ميغابايت</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>تم تخطي %1: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>تم الاحتفاظ بالملف %1 مع تحذير: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n more picture(s) or sound(s) had such problems.</source>
        <translation>
            <numerusform>عدد الصور أو الأصوات الأخرى التي فيها مشكلات كهذه: %n.</numerusform>
            <numerusform>عدد الصور أو الأصوات الأخرى التي فيها مشكلات كهذه: %n.</numerusform>
            <numerusform>عدد الصور أو الأصوات الأخرى التي فيها مشكلات كهذه: %n.</numerusform>
            <numerusform>عدد الصور أو الأصوات الأخرى التي فيها مشكلات كهذه: %n.</numerusform>
            <numerusform>عدد الصور أو الأصوات الأخرى التي فيها مشكلات كهذه: %n.</numerusform>
            <numerusform>عدد الصور أو الأصوات الأخرى التي فيها مشكلات كهذه: %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back to the game</source>
        <translation>العودة إلى اللعبة</translation>
    </message>
    <message>
        <source>Words to work on</source>
        <translation>كلمات تحتاج إلى تدريب</translation>
    </message>
    <message>
        <source>For your teacher</source>
        <translation>لمعلّمك</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>اكتب اسمك أولًا.</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>نتيجتك</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher.</source>
        <translation>نُسخت. الصقها في رسالة إلى معلّمك.</translation>
    </message>
    <message>
        <source>Copy all of this text into a message to your teacher.</source>
        <translation>انسخ هذا النص كله في رسالة إلى معلّمك.</translation>
    </message>
    <message>
        <source>This browser will not remember your practice once the page is closed.</source>
        <translation>لن يتذكر هذا المتصفح تدريبك بعد إغلاق الصفحة.</translation>
    </message>
    <message>
        <source>Your last result</source>
        <translation>نتيجتك الأخيرة</translation>
    </message>
    <message>
        <source>Arrow keys move, and Space turns a card. Choose a game lists the other keys.</source>
        <translation>الأسهم للتنقل، والمسافة تقلب البطاقة. بقية المفاتيح في صفحة اختيار اللعبة.</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>انضم إلى اللعبة</translation>
    </message>
    <message>
        <source>The code on the big screen</source>
        <translation>الرمز الظاهر على الشاشة الكبيرة</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>اسمك الأول</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>صورتك</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>انتظر حتى يسمح لك المضيف بالدخول.</translation>
    </message>
    <message>
        <source>You are in, %1!</source>
        <translation>أهلًا بك يا %1!</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <translation>سيبدأ المضيف اللعبة.</translation>
    </message>
    <message>
        <source>The host has taken you out of the room.</source>
        <translation>أخرجك المضيف من الغرفة.</translation>
    </message>
    <message>
        <source>You are playing in another window now.</source>
        <translation>أنت تلعب الآن في نافذة أخرى.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>العب هنا</translation>
    </message>
    <message>
        <source>The room has closed. Thank you for playing!</source>
        <translation>أُغلقت الغرفة. شكرًا على اللعب!</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>لا يوجد اتصال. تجري المحاولة من جديد…</translation>
    </message>
    <message>
        <source>Connected again.</source>
        <translation>عاد الاتصال.</translation>
    </message>
    <message>
        <source>Arrow keys move, Space turns a card, and S repeats the last move.</source>
        <translation>الأسهم للتنقل، والمسافة تقلب البطاقة، وS يكرر آخر حركة.</translation>
    </message>
    <message>
        <source>That game is over.</source>
        <translation>انتهت تلك اللعبة.</translation>
    </message>
</context>
<context>
    <name>PlayerMark</name>
    <message>
        <source>Red</source>
        <translation>الأحمر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>الأزرق</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>الأخضر</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>البنفسجي</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>الأصفر</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>البرتقالي</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>الوردي</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>البني</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>GIPHY needs the game&apos;s giphy plugin and Qt Network. Install Qt Network (on Debian, libqt6network6), and the game again.</source>
        <translation>تحتاج خدمة GIPHY إلى ملحق اللعبة giphy وإلى Qt Network. ثبّت Qt Network (في Debian الحزمة libqt6network6)، ثم ثبّت اللعبة من جديد.</translation>
    </message>
    <message>
        <source>Spreadsheets and packed decks need the game&apos;s zip plugin and libzip. Install libzip (on Debian, libzip4), and the game again. A list can be saved as CSV UTF-8 instead.</source>
        <translation>تحتاج جداول البيانات والمجموعات المضغوطة إلى ملحق اللعبة zip وإلى libzip. ثبّت libzip (في Debian الحزمة libzip4)، ثم ثبّت اللعبة من جديد. ويمكنك بدلًا من ذلك حفظ القائمة بصيغة CSV UTF-8.</translation>
    </message>
    <message>
        <source>Anki decks need the game&apos;s anki plugin, zstd and Qt SQL. Install those (on Debian, libzstd1 and libqt6sql6-sqlite), and the game again.</source>
        <translation>تحتاج مجموعات Anki إلى ملحق اللعبة anki وإلى zstd و Qt SQL. ثبّتها (في Debian الحزمتان libzstd1 و libqt6sql6-sqlite)، ثم ثبّت اللعبة من جديد.</translation>
    </message>
    <message>
        <source>HEIC and AVIF pictures need the game&apos;s heif plugin and libheif (on Debian, libheif1); or export it as JPEG</source>
        <translation>تحتاج صور HEIC و AVIF إلى ملحق اللعبة heif وإلى libheif (في Debian الحزمة libheif1)؛ أو صدّر الصورة بصيغة JPEG</translation>
    </message>
    <message>
        <source>Sound needs the game&apos;s audio plugin and Qt Multimedia. Install that (on Debian, libqt6multimedia6), and the game again.</source>
        <translation>يحتاج الصوت إلى ملحق اللعبة audio وإلى Qt Multimedia. ثبّته (في Debian الحزمة libqt6multimedia6)، ثم ثبّت اللعبة من جديد.</translation>
    </message>
    <message>
        <source>Saying the cards needs the game&apos;s speech plugin and Qt TextToSpeech. Install that (on Debian, qt6-speech-speechd-plugin), and the game again.</source>
        <translation>يحتاج نطق البطاقات إلى ملحق اللعبة speech وإلى Qt TextToSpeech. ثبّته (في Debian الحزمة qt6-speech-speechd-plugin)، ثم ثبّت اللعبة من جديد.</translation>
    </message>
    <message>
        <source>This needs the game&apos;s %1 plugin, which is missing or has been blocked. Install Memory Game again, or unpack all of its zip file.</source>
        <translation>يحتاج هذا إلى ملحق اللعبة %1، وهو مفقود أو محظور. ثبّت اللعبة من جديد، أو فك ضغط ملفها كاملًا.</translation>
    </message>
    <message>
        <source>A room needs the game&apos;s room plugin, Qt Network and qrcodegen. Install those (on Debian, libqt6network6 and libqrcodegencpp1), and the game again.</source>
        <translation>تحتاج الغرفة إلى إضافة room الخاصة باللعبة وإلى Qt Network وqrcodegen. ثبّتها (في Debian: libqt6network6 وlibqrcodegencpp1) ثم أعد تثبيت اللعبة.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>A lesson of %n word(s) from %1.</source>
        <translation>
            <numerusform>درس فيه %n كلمة من «%1».</numerusform>
            <numerusform>درس فيه كلمة واحدة من «%1».</numerusform>
            <numerusform>درس فيه كلمتان من «%1».</numerusform>
            <numerusform>درس فيه %n كلمات من «%1».</numerusform>
            <numerusform>درس فيه %n كلمة من «%1».</numerusform>
            <numerusform>درس فيه %n كلمة من «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To work on: %1 and %n more.</source>
        <translation>
            <numerusform>تدرّب أكثر على: %1، وكذلك على %n كلمة.</numerusform>
            <numerusform>تدرّب أكثر على: %1، وكذلك على كلمة واحدة.</numerusform>
            <numerusform>تدرّب أكثر على: %1، وكذلك على كلمتين.</numerusform>
            <numerusform>تدرّب أكثر على: %1، وكذلك على %n كلمات.</numerusform>
            <numerusform>تدرّب أكثر على: %1، وكذلك على %n كلمة.</numerusform>
            <numerusform>تدرّب أكثر على: %1، وكذلك على %n كلمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>To work on: %1.</source>
        <translation>تدرّب أكثر على: %1.</translation>
    </message>
    <message>
        <source>“%1” was a last pair, so it will come again.</source>
        <translation>كانت «%1» آخر زوج، لذلك ستعود مرة أخرى.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) practised.</source>
        <translation>
            <numerusform>تدرّبت على %n كلمة.</numerusform>
            <numerusform>تدرّبت على كلمة واحدة.</numerusform>
            <numerusform>تدرّبت على كلمتين.</numerusform>
            <numerusform>تدرّبت على %n كلمات.</numerusform>
            <numerusform>تدرّبت على %n كلمة.</numerusform>
            <numerusform>تدرّبت على %n كلمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one miss!</source>
        <translation>بلا أي إخفاق!</translation>
    </message>
    <message>
        <source>You can practise anyway.</source>
        <translation>يمكنك التدرب على أي حال.</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Screen reader</source>
        <translation>قارئ الشاشة</translation>
    </message>
    <message>
        <source>Speech is brief, and a preview waits for you. Type b3 to go to B3.</source>
        <translation>الكلام مختصر، والمعاينة تنتظرك. اكتب b3 لتذهب إلى B3.</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>خط كبير</translation>
    </message>
    <message>
        <source>The open cards are shown large beside the board.</source>
        <translation>تظهر البطاقات المكشوفة كبيرة بجانب اللوح.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>ثبات</translation>
    </message>
    <message>
        <source>For a shaky hand. A stray second press or a slip does no harm.</source>
        <translation>لليد المرتجفة. لا تضر ضغطة ثانية غير مقصودة ولا انزلاق اليد.</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>مفتاح تحكم واحد</translation>
    </message>
    <message>
        <source>A frame moves over the rows and then the cards. The switch chooses.</source>
        <translation>يتحرك إطار فوق الصفوف ثم البطاقات، وتختار بمفتاح التحكم.</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>مفتاحا تحكم</translation>
    </message>
    <message>
        <source>One switch moves the frame, and the other chooses.</source>
        <translation>أحد مفتاحي التحكم يحرك الإطار، والآخر يختار.</translation>
    </message>
    <message>
        <source>Eyes or head</source>
        <translation>العينان أو الرأس</translation>
    </message>
    <message>
        <source>Resting the pointer on a card or a button presses it.</source>
        <translation>ثبّت المؤشر على بطاقة أو زر لتضغطه.</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>هدوء</translation>
    </message>
    <message>
        <source>Plenty of time, no counters, kind words, and a hint when it is needed.</source>
        <translation>وقت كافٍ، بلا عدادات، وكلمات لطيفة، وتلميح عند الحاجة.</translation>
    </message>
</context>
<context>
    <name>RoomTiles</name>
    <message>
        <source>One board</source>
        <translation>لوحة واحدة</translation>
    </message>
    <message>
        <source>Up to eight take turns, and this screen shows the game.</source>
        <translation>يتناوب حتى ثمانية لاعبين، وتعرض هذه الشاشة اللعبة.</translation>
    </message>
    <message>
        <source>A board each</source>
        <translation>لوحة لكل لاعب</translation>
    </message>
    <message>
        <source>Everyone plays at once.</source>
        <translation>يلعب الجميع في الوقت نفسه.</translation>
    </message>
    <message>
        <source>A lesson each</source>
        <translation>درس لكل لاعب</translation>
    </message>
    <message>
        <source>Everyone practises at once, and you see which words they miss.</source>
        <translation>يتدرب الجميع في الوقت نفسه، وترى الكلمات التي يخطئون فيها.</translation>
    </message>
    <message>
        <source>The hardest words</source>
        <translation>أصعب الكلمات</translation>
    </message>
    <message>
        <source>Choose cards</source>
        <translation>اختيار البطاقات</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>اللعبة: %1</translation>
    </message>
    <message>
        <source>Who plays at this computer</source>
        <translation>من يلعب على هذا الحاسوب</translation>
    </message>
    <message>
        <source>Let %1 in</source>
        <translation>إدخال %1</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>عند الباب</translation>
    </message>
    <message>
        <source>On devices: %1</source>
        <translation>على الأجهزة: %1</translation>
    </message>
    <message>
        <source>away</source>
        <translation>غير متصل</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>انتهى.</translation>
    </message>
    <message>
        <source>%1 of %2 done.</source>
        <translation>تم %1 من %2.</translation>
    </message>
    <message>
        <source>Give %1 their seat back</source>
        <translation>إعادة المقعد إلى %1</translation>
    </message>
</context>
<context>
    <name>RowMedia</name>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>تم تخطي %1: %2.</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>تم الاحتفاظ بالملف %1 مع تحذير: %2.</translation>
    </message>
</context>
<context>
    <name>RowsReader</name>
    <message numerus="yes">
        <source>There is no column %1: the table has %n column(s).</source>
        <translation>
            <numerusform>لا يوجد العمود %1: في الجدول %n عمود.</numerusform>
            <numerusform>لا يوجد العمود %1: في الجدول عمود واحد.</numerusform>
            <numerusform>لا يوجد العمود %1: في الجدول عمودان.</numerusform>
            <numerusform>لا يوجد العمود %1: في الجدول %n أعمدة.</numerusform>
            <numerusform>لا يوجد العمود %1: في الجدول %n عمودًا.</numerusform>
            <numerusform>لا يوجد العمود %1: في الجدول %n عمود.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 has a quotation mark that is never closed. It was kept as text.</source>
        <translation>في السطر %1 علامة اقتباس لم تُغلق. تم الاحتفاظ بها كنص.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation that runs over several lines. It was read as one card.</source>
        <translation>يبدأ في السطر %1 اقتباس يمتد عدة أسطر. تمت قراءته كبطاقة واحدة.</translation>
    </message>
    <message>
        <source>Line %1 has more columns than most. The extra ones were skipped.</source>
        <translation>في السطر %1 أعمدة أكثر من معظم الأسطر. تم تخطي الأعمدة الزائدة.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a side has more than 200 characters.</source>
        <translation>تم تخطي السطر %1: في أحد الجانبين أكثر من 200 حرف.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: one side is missing.</source>
        <translation>تم تخطي السطر %1: أحد الجانبين ناقص.</translation>
    </message>
    <message>
        <source>There are more than 20,000 rows.</source>
        <translation>يوجد أكثر من 20000 صف.</translation>
    </message>
    <message>
        <source>Every row starts with a bullet or its number, which was dropped.</source>
        <translation>يبدأ كل صف بنقطة تعداد أو برقمه، وقد حُذف ذلك.</translation>
    </message>
    <message>
        <source>Line %1 names a file that is not in or below the list&apos;s folder.</source>
        <translation>يذكر السطر %1 ملفًا ليس في مجلد القائمة ولا تحته.</translation>
    </message>
</context>
<context>
    <name>RowsShape</name>
    <message>
        <source>Line %1 was skipped as a header.</source>
        <translation>تم تخطي السطر %1 لأنه صف عناوين.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title.</source>
        <translation>تم تخطي السطر %1 لأنه عنوان.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was skipped as a title.</source>
        <translation>للسطر %1 جانب واحد فقط، فعُدّ عنوانًا وتم تخطيه.</translation>
    </message>
    <message>
        <source>There are more than two columns. The cards were taken from column %1 and column %2.</source>
        <translation>يوجد أكثر من عمودين. أُخذت البطاقات من العمود %1 والعمود %2.</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was taken for a heading.</source>
        <translation>للسطر %1 جانب واحد، فعُدّ عنوانًا.</translation>
    </message>
    <message>
        <source>Line %1 may be a header or a title, but was taken for a card.</source>
        <translation>قد يكون السطر %1 صف عناوين أو عنوانًا، لكنه عُدّ بطاقة.</translation>
    </message>
    <message>
        <source>Line %1 repeats the header, and was skipped.</source>
        <translation>يكرر السطر %1 صف العناوين، فتم تخطيه.</translation>
    </message>
    <message>
        <source>Column %1 was taken to name the deck&apos;s parts.</source>
        <translation>عُدّ العمود %1 أسماءً لأجزاء المجموعة.</translation>
    </message>
    <message>
        <source>A row that you left out has changed or gone. Check that it is not a card now.</source>
        <translation>تغيّر صف كنت قد استبعدته أو اختفى. تأكد من أنه لم يصبح بطاقة.</translation>
    </message>
    <message>
        <source>Anki&apos;s cards show more fields, which were left out: %1.</source>
        <translation>تعرض بطاقات Anki حقولًا أخرى استُبعدت: %1.</translation>
    </message>
</context>
<context>
    <name>Separator</name>
    <message>
        <source>tab</source>
        <translation>علامة جدولة</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>فاصلة منقوطة</translation>
    </message>
    <message>
        <source>comma with no space after it</source>
        <translation>فاصلة بلا مسافة بعدها</translation>
    </message>
    <message>
        <source>equals sign</source>
        <translation>علامة يساوي</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>شَرطة</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>فاصلة</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>خط عمودي</translation>
    </message>
    <message>
        <source>colon with a space after it</source>
        <translation>نقطتان بعدهما مسافة</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>نقطتان</translation>
    </message>
    <message>
        <source>space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>line break: sides on alternate lines</source>
        <translation>سطر جديد: كل جانب في سطر</translation>
    </message>
    <message>
        <source>none: one column</source>
        <translation>بلا فاصل: عمود واحد</translation>
    </message>
    <message>
        <source>text “%1”</source>
        <translation>النص «%1»</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>The computer&apos;s own</source>
        <translation>لغة الحاسوب</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;اللغة:</translation>
    </message>
    <message>
        <source>As long as the mode says</source>
        <translation>حسب النمط</translation>
    </message>
    <message>
        <source>For a set time</source>
        <translation>لوقت محدد</translation>
    </message>
    <message>
        <source>Until the next press</source>
        <translation>حتى الضغطة التالية</translation>
    </message>
    <message>
        <source>A &amp;miss stays up:</source>
        <translation>&amp;بقاء البطاقات بعد الإخفاق:</translation>
    </message>
    <message>
        <source>Time in &amp;seconds:</source>
        <translation>&amp;وقت البقاء بالثواني:</translation>
    </message>
    <message>
        <source>&amp;Untimed preview</source>
        <translation>&amp;معاينة بلا مؤقّت</translation>
    </message>
    <message>
        <source>The cards show until you press Ready.</source>
        <translation>تبقى البطاقات ظاهرة حتى تضغط «مستعد».</translation>
    </message>
    <message>
        <source>Matched cards go &amp;blank</source>
        <translation>البطاقات المتطابقة &amp;تصبح فارغة</translation>
    </message>
    <message>
        <source>They keep their place on the board.</source>
        <translation>تبقى في مكانها على اللوح.</translation>
    </message>
    <message>
        <source>&amp;Just play</source>
        <translation>&amp;لعب فقط</translation>
    </message>
    <message>
        <source>No counters, score or verdict, in any mode.</source>
        <translation>بلا عدّادات أو نقاط أو تقييم، في كل الأنماط.</translation>
    </message>
    <message>
        <source>&amp;Celebrate a win</source>
        <translation>احتفل بكل &amp;فوز</translation>
    </message>
    <message>
        <source>Confetti, for two seconds.</source>
        <translation>قصاصات ملونة لمدة ثانيتين.</translation>
    </message>
    <message>
        <source>The computer plays &amp;quickly</source>
        <translation>الحاسوب &amp;يلعب بسرعة</translation>
    </message>
    <message>
        <source>It does not wait for a screen reader to finish.</source>
        <translation>لا ينتظر حتى ينتهي قارئ الشاشة.</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;شدة الصوت:</translation>
    </message>
    <message>
        <source>&amp;Hear where a card is</source>
        <translation>&amp;سماع مكان البطاقة</translation>
    </message>
    <message>
        <source>A higher note for a higher row, and left or right for the column.</source>
        <translation>نغمة أعلى للصف الأعلى، ومن اليمين أو اليسار حسب العمود.</translation>
    </message>
    <message>
        <source>S&amp;witch:</source>
        <translation>&amp;مفتاح التحكم:</translation>
    </message>
    <message>
        <source>Switch that c&amp;hooses:</source>
        <translation>مفتاح التحكم &amp;للاختيار:</translation>
    </message>
    <message>
        <source>Seconds for a s&amp;tep:</source>
        <translation>ثواني كل &amp;خطوة:</translation>
    </message>
    <message>
        <source>Seconds of &amp;rest that press:</source>
        <translation>ثواني &amp;تثبيت المؤشر للضغط:</translation>
    </message>
    <message>
        <source>Seconds to &amp;ignore a second press:</source>
        <translation>ثواني تجاهل &amp;ضغطة ثانية:</translation>
    </message>
    <message>
        <source>Seconds to h&amp;old a press:</source>
        <translation>ثواني &amp;الاستمرار في الضغط:</translation>
    </message>
    <message>
        <source>A click counts where it &amp;began</source>
        <translation>تُحسب النقرة &amp;حيث بدأت</translation>
    </message>
    <message>
        <source>&amp;Large text and buttons</source>
        <translation>&amp;نص وأزرار كبيرة</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>ملف هذا الشخص من إصدار أحدث</translation>
    </message>
    <message>
        <source>Cards and time</source>
        <translation>البطاقات والوقت</translation>
    </message>
    <message>
        <source>Scores and wins</source>
        <translation>النتائج والفوز</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Single-letter &amp;keys</source>
        <translation>اخت&amp;صارات الحرف الواحد</translation>
    </message>
    <message>
        <source>A letter alone is a command, such as P for Pause.</source>
        <translation>الحرف وحده أمر، مثل P للإيقاف المؤقت.</translation>
    </message>
</context>
<context>
    <name>TableDescription</name>
    <message>
        <source>Row %1</source>
        <translation>الصف %1</translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>البطاقات مغطاة.</translation>
    </message>
    <message>
        <source>No cards are left.</source>
        <translation>لم تبقَ بطاقات.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>بقيت %n بطاقة</numerusform>
            <numerusform>بقيت بطاقة واحدة</numerusform>
            <numerusform>بقيت بطاقتان</numerusform>
            <numerusform>بقيت %n بطاقات</numerusform>
            <numerusform>بقيت %n بطاقة</numerusform>
            <numerusform>بقيت %n بطاقة</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody else is playing.</source>
        <translation>لا يلعب معك أحد.</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>ما لعبه %1</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>تطابق.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>لا تطابق.</translation>
    </message>
    <message>
        <source>Nobody else has played yet.</source>
        <translation>لم يلعب أحد غيرك بعد.</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>اللاعبون: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n row(s) of %2</source>
        <translation>
            <numerusform>على اللوح %1 في %n صف، وفي كل صف %2</numerusform>
            <numerusform>على اللوح %1 في صف واحد، وفي كل صف %2</numerusform>
            <numerusform>على اللوح %1 في صفين، وفي كل صف %2</numerusform>
            <numerusform>على اللوح %1 في %n صفوف، وفي كل صف %2</numerusform>
            <numerusform>على اللوح %1 في %n صفًا، وفي كل صف %2</numerusform>
            <numerusform>على اللوح %1 في %n صف، وفي كل صف %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Targets</name>
    <message>
        <source>Row %1</source>
        <translation>الصف %1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is no room to work in: %1.</source>
        <translation>لا توجد مساحة للعمل: %1.</translation>
    </message>
    <message>
        <source>The deck has gone, or cannot be read.</source>
        <translation>المجموعة مفقودة أو لا يمكن قراءتها.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>الملف تالف.</translation>
    </message>
    <message>
        <source>It is from a newer version.</source>
        <translation>الملف من إصدار أحدث.</translation>
    </message>
    <message>
        <source>%1 cannot be used, and was left as it is. %2</source>
        <translation>تعذّر استخدام %1، فتُرك كما هو. %2</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>أُلغي الحفظ.</translation>
    </message>
    <message>
        <source>Another window has changed this deck. Both are kept: yours is “%1”.</source>
        <translation>غيّرت نافذة أخرى هذه المجموعة. حُفظت النسختان، ونسختك هي «%1».</translation>
    </message>
    <message>
        <source>Another window has deleted this deck. Yours is kept as “%1”.</source>
        <translation>حذفت نافذة أخرى هذه المجموعة. حُفظت نسختك باسم «%1».</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>تعذّر حفظ المجموعة: %1.</translation>
    </message>
    <message>
        <source>The deck has changed since. Restore has its earlier versions.</source>
        <translation>تغيّرت المجموعة بعد ذلك. تجد نسخها السابقة في «استعادة».</translation>
    </message>
    <message>
        <source>The deck cannot be restored. %1</source>
        <translation>تعذّرت استعادة المجموعة. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>cards</comment>
        <translation>
            <numerusform>المضاف %n</numerusform>
            <numerusform>المضاف %n</numerusform>
            <numerusform>المضاف %n</numerusform>
            <numerusform>المضاف %n</numerusform>
            <numerusform>المضاف %n</numerusform>
            <numerusform>المضاف %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corrected</source>
        <comment>cards</comment>
        <translation>
            <numerusform>المصحَّح %n</numerusform>
            <numerusform>المصحَّح %n</numerusform>
            <numerusform>المصحَّح %n</numerusform>
            <numerusform>المصحَّح %n</numerusform>
            <numerusform>المصحَّح %n</numerusform>
            <numerusform>المصحَّح %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swapped</source>
        <comment>cards&apos; sides</comment>
        <translation>
            <numerusform>المبدَّل وجهاه %n</numerusform>
            <numerusform>المبدَّل وجهاه %n</numerusform>
            <numerusform>المبدَّل وجهاه %n</numerusform>
            <numerusform>المبدَّل وجهاه %n</numerusform>
            <numerusform>المبدَّل وجهاه %n</numerusform>
            <numerusform>المبدَّل وجهاه %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <comment>cards</comment>
        <translation>
            <numerusform>المحذوف %n</numerusform>
            <numerusform>المحذوف %n</numerusform>
            <numerusform>المحذوف %n</numerusform>
            <numerusform>المحذوف %n</numerusform>
            <numerusform>المحذوف %n</numerusform>
            <numerusform>المحذوف %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kept as you had it</source>
        <comment>cards</comment>
        <translation>
            <numerusform>الباقي كما كان عندك %n</numerusform>
            <numerusform>الباقي كما كان عندك %n</numerusform>
            <numerusform>الباقي كما كان عندك %n</numerusform>
            <numerusform>الباقي كما كان عندك %n</numerusform>
            <numerusform>الباقي كما كان عندك %n</numerusform>
            <numerusform>الباقي كما كان عندك %n</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a list</comment>
        <translation>، </translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>الملف أكبر من %1 ميغابايت</translation>
    </message>
    <message>
        <source>the file cannot be opened (%1)</source>
        <translation>تعذّر فتح الملف (%1)</translation>
    </message>
    <message>
        <source>The pictures cannot be saved: Qt&apos;s JPEG plugin is missing.</source>
        <translation>تعذّر حفظ الصور: ملحق JPEG في Qt مفقود.</translation>
    </message>
    <message>
        <source>it is not a WAV, MP3, Ogg, FLAC or M4A sound</source>
        <translation>ليس صوتًا بصيغة WAV أو MP3 أو Ogg أو FLAC أو M4A</translation>
    </message>
    <message>
        <source>The pictures and sounds cannot be saved: %1.</source>
        <translation>تعذّر حفظ الصور والأصوات: %1.</translation>
    </message>
    <message>
        <source>Sharing was cancelled.</source>
        <translation>أُلغيت المشاركة.</translation>
    </message>
    <message>
        <source>The deck cannot be shared because of “%1”. %2</source>
        <translation>لا يمكن مشاركة المجموعة بسبب «%1». %2</translation>
    </message>
    <message>
        <source>The deck is too large to share: a file may hold 1 GB, in 50,000 parts.</source>
        <translation>المجموعة أكبر من أن تُشارَك: يتسع الملف لغيغابايت واحد في 50000 جزء.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>تعذّرت كتابة %1: %2.</translation>
    </message>
    <message>
        <source>Its picture has gone, or cannot be read.</source>
        <translation>صورتها مفقودة أو لا يمكن قراءتها.</translation>
    </message>
    <message>
        <source>The sound of “%1” was left out. %2</source>
        <translation>لم يُضَف صوت «%1». %2</translation>
    </message>
    <message>
        <source>A card&apos;s sound has gone.</source>
        <translation>صوت إحدى البطاقات مفقود.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or of a kind that the game cannot play. Save it as MP3 or WAV.</source>
        <translation>يوجد صوت من النوع %1 تالف أو لا تستطيع اللعبة تشغيله. احفظه بصيغة MP3 أو WAV.</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or needs a codec (on Debian, gstreamer1.0-plugins-good and gstreamer1.0-libav).</source>
        <translation>يوجد صوت من النوع %1 تالف أو يحتاج إلى برنامج ترميز (في Debian الحزمتان gstreamer1.0-plugins-good و gstreamer1.0-libav).</translation>
    </message>
    <message>
        <source>Card %1 needs a text of 1 to 200 characters on each side, or a picture or a sound with a name.</source>
        <translation>تحتاج البطاقة %1 في كل جانب إلى نص من 1 إلى 200 حرف، أو إلى صورة أو صوت مع اسم.</translation>
    </message>
    <message>
        <source>The deck needs a name.</source>
        <translation>تحتاج المجموعة إلى اسم.</translation>
    </message>
    <message>
        <source>A deck needs at least two cards.</source>
        <translation>تحتاج المجموعة إلى بطاقتين على الأقل.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>تتسع المجموعة لـ 20000 بطاقة على الأكثر.</translation>
    </message>
    <message>
        <source>This file is older than “%1”, which stays as it is.</source>
        <translation>هذا الملف أقدم من «%1»، فتبقى المجموعة كما هي.</translation>
    </message>
    <message>
        <source>This file was shared from “%1”, which stays as it is.</source>
        <translation>تمت مشاركة هذا الملف من «%1»، فتبقى المجموعة كما هي.</translation>
    </message>
    <message>
        <source>Update of “%1”: %2.</source>
        <translation>تحديث «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” has these cards already.</source>
        <translation>هذه البطاقات موجودة في «%1» من قبل.</translation>
    </message>
    <message>
        <source>Pasted words</source>
        <translation>كلمات ملصقة</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>بطاقاتي</translation>
    </message>
    <message>
        <source>%1 is not a regular file or a folder.</source>
        <translation>المسار %1 ليس ملفًا عاديًا ولا مجلدًا.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: one side is missing.</source>
        <translation>تم تخطي البطاقة %1: أحد جانبيها ناقص.</translation>
    </message>
    <message>
        <source>Card %1 was skipped: a side has more than 200 characters.</source>
        <translation>تم تخطي البطاقة %1: في أحد جانبيها أكثر من 200 حرف.</translation>
    </message>
    <message>
        <source>This deck cannot be used. %1</source>
        <translation>لا يمكن استخدام هذه المجموعة. %1</translation>
    </message>
    <message>
        <source>This H5P file is not a Memory Game, but “%1”.</source>
        <translation>ملف H5P هذا ليس لعبة ذاكرة، بل «%1».</translation>
    </message>
    <message>
        <source>This archive has a game.xml, but is not a game of Sugar Memorize.</source>
        <translation>في هذا الأرشيف ملف game.xml، لكنه ليس من ألعاب Sugar Memorize.</translation>
    </message>
    <message>
        <source>The file names the separator “%1”, which is not known.</source>
        <translation>يذكر الملف الفاصل «%1»، وهو غير معروف.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a comment.</source>
        <translation>تم تخطي السطر %1 لأنه تعليق.</translation>
    </message>
    <message>
        <source>The spreadsheet is encrypted. Save it again without a password.</source>
        <translation>جدول البيانات مشفّر. احفظه من جديد بلا كلمة مرور.</translation>
    </message>
    <message>
        <source>This is a document, and not a spreadsheet. Copy its table, and paste that into the game.</source>
        <translation>هذا مستند وليس جدول بيانات. انسخ الجدول الذي فيه والصقه في اللعبة.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>تعذّر فتح %1: %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>The file is damaged or cut off: it cannot be opened as a zip archive (%1).</source>
        <translation>الملف تالف أو ناقص: تعذّر فتحه كأرشيف zip (%1).</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 entries.</source>
        <translation>في المجموعة أكثر من 20000 عنصر.</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>تم تخطي %1: %2.</translation>
    </message>
    <message>
        <source>There are more than 2,000 pictures. Choose fewer.</source>
        <translation>يوجد أكثر من 2000 صورة. اختر عددًا أقل.</translation>
    </message>
    <message>
        <source>it is the same as %1</source>
        <translation>هو نسخة من %1</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>تم الاحتفاظ بالملف %1 مع تحذير: %2.</translation>
    </message>
    <message>
        <source>it is not a picture</source>
        <translation>ليس صورة</translation>
    </message>
    <message>
        <source>Two separators fit the rows. Chosen: %1. The other: %2.</source>
        <translation>يوجد فاصلان يناسبان الصفوف. المختار: %1. والآخر: %2.</translation>
    </message>
    <message>
        <source>No separator splits most of the rows, so each row is a pair of identical cards.</source>
        <translation>لا يوجد فاصل يقسم معظم الصفوف، لذلك صار كل صف زوجًا من بطاقتين متماثلتين.</translation>
    </message>
    <message>
        <source>The separator that was given splits no row: %1.</source>
        <translation>الفاصل المحدد لا يقسم أي صف: %1.</translation>
    </message>
    <message>
        <source>This is not plain text: line %1 has a control character. Save the list as CSV UTF-8 and open that.</source>
        <translation>هذا ليس نصًا عاديًا: في السطر %1 رمز تحكم. احفظ القائمة بصيغة CSV UTF-8 ثم افتحها.</translation>
    </message>
    <message numerus="yes">
        <source>%n control character(s) had to be dropped, from line %1 on.</source>
        <translation>
            <numerusform>لزم حذف %n رمز من رموز التحكم، بدءًا من السطر %1.</numerusform>
            <numerusform>لزم حذف رمز واحد من رموز التحكم، بدءًا من السطر %1.</numerusform>
            <numerusform>لزم حذف رمزين من رموز التحكم، بدءًا من السطر %1.</numerusform>
            <numerusform>لزم حذف %n رموز من رموز التحكم، بدءًا من السطر %1.</numerusform>
            <numerusform>لزم حذف %n رمزًا من رموز التحكم، بدءًا من السطر %1.</numerusform>
            <numerusform>لزم حذف %n رمز من رموز التحكم، بدءًا من السطر %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 is hidden, and was left out.</source>
        <translation>العمود %1 مخفي، فلم يُقرأ.</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) were left out.</source>
        <translation>
            <numerusform>صفوف مخفية لم تُقرأ: %n.</numerusform>
            <numerusform>صفوف مخفية لم تُقرأ: %n.</numerusform>
            <numerusform>صفوف مخفية لم تُقرأ: %n.</numerusform>
            <numerusform>صفوف مخفية لم تُقرأ: %n.</numerusform>
            <numerusform>صفوف مخفية لم تُقرأ: %n.</numerusform>
            <numerusform>صفوف مخفية لم تُقرأ: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet “%1” is hidden, and was left out.</source>
        <translation>الورقة «%1» مخفية، فلم تُقرأ.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has: %2.</source>
        <translation>تمت قراءة الورقة «%1». في المصنف: %2.</translation>
    </message>
    <message>
        <source>The workbook has no sheet with cards.</source>
        <translation>ليس في المصنف ورقة فيها بطاقات.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The workbook has: %2.</source>
        <translation>لا توجد ورقة باسم «%1». في المصنف: %2.</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>الملف فارغ</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>الملف ناقص</translation>
    </message>
    <message>
        <source>it is damaged, or not a JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC or AVIF picture</source>
        <translation>الملف تالف، أو ليس صورة بصيغة JPEG أو PNG أو GIF أو BMP أو WebP أو SVG أو TIFF أو HEIC أو AVIF</translation>
    </message>
    <message>
        <source>it has more than %1 megapixels</source>
        <translation>دقة الصورة أكبر من %1 ميغابكسل</translation>
    </message>
    <message>
        <source>HEIC or AVIF data in it is damaged, or this libheif has no decoder for it</source>
        <translation>بيانات HEIC أو AVIF فيه تالفة، أو ليس في نسخة libheif هذه ما يفك ترميزها</translation>
    </message>
    <message>
        <source>it uses %1, which cannot be drawn; export it as PNG</source>
        <translation>يستخدم الملف %1، وهذا لا يمكن رسمه؛ صدّره بصيغة PNG</translation>
    </message>
    <message>
        <source>it is in CMYK, so its colours may be off; export it as RGB</source>
        <translation>الملف بنظام CMYK، فقد تختلف ألوانه؛ صدّره بنظام RGB</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>الصورة تالفة</translation>
    </message>
    <message>
        <source>You already knew where %1 was. A new card would have shown you more.</source>
        <translation>كنت تعرف مكان «%1» من قبل. لو قلبت بطاقة جديدة لعرفت أكثر.</translation>
    </message>
    <message>
        <source>Its partner, %1, was on show at %2.</source>
        <translation>كانت شريكتها «%1» ظاهرة في %2.</translation>
    </message>
    <message>
        <source>You had seen its partner, %1, at %2, on move %3.</source>
        <translation>سبق أن رأيت شريكتها «%1» في %2، في الحركة %3.</translation>
    </message>
    <message>
        <source>A lucky find!</source>
        <translation>ضربة حظ!</translation>
    </message>
    <message>
        <source>Well remembered!</source>
        <translation>أحسنت التذكّر!</translation>
    </message>
    <message>
        <source>You could not have known.</source>
        <translation>لم يكن بإمكانك أن تعرف.</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>تطابق.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>لا تطابق.</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) like this to see whether you are getting better.</source>
        <translation>
            <numerusform>أكمل بعدُ %n لعبة من هذا النوع لتعرف هل تتحسن.</numerusform>
            <numerusform>أكمل بعدُ لعبة واحدة من هذا النوع لتعرف هل تتحسن.</numerusform>
            <numerusform>أكمل بعدُ لعبتين من هذا النوع لتعرف هل تتحسن.</numerusform>
            <numerusform>أكمل بعدُ %n ألعاب من هذا النوع لتعرف هل تتحسن.</numerusform>
            <numerusform>أكمل بعدُ %n لعبة من هذا النوع لتعرف هل تتحسن.</numerusform>
            <numerusform>أكمل بعدُ %n لعبة من هذا النوع لتعرف هل تتحسن.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are getting better: you forget fewer cards than you did at first.</source>
        <translation>أنت تتحسن: صرت تنسى بطاقات أقل مما كنت في البداية.</translation>
    </message>
    <message>
        <source>Not lately: you have been forgetting more cards than you did at first.</source>
        <translation>ليس في الفترة الأخيرة: صرت تنسى بطاقات أكثر مما كنت في البداية.</translation>
    </message>
    <message>
        <source>You are as good as ever: you hardly forget a card.</source>
        <translation>مستواك رائع كالعادة: لا تكاد تنسى بطاقة.</translation>
    </message>
    <message>
        <source>You are holding steady: you remember about as much as you did at first.</source>
        <translation>مستواك ثابت: تتذكر تقريبًا كما كنت في البداية.</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>الإجابات: %1</translation>
    </message>
    <message>
        <source>%1: credits</source>
        <translation>شكر ومصادر: %1</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>أُلغيت العملية</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>ليس ملفًا عاديًا</translation>
    </message>
    <message>
        <source>This deck&apos;s cards have two different faces, so it is played in pairs.</source>
        <translation>لبطاقات هذه المجموعة جانبان مختلفان، لذلك تُلعب أزواجًا.</translation>
    </message>
    <message>
        <source>The deck “%1” has fewer than two pairs that can be told apart.</source>
        <translation>في المجموعة «%1» أقل من زوجين يمكن التمييز بينهما.</translation>
    </message>
    <message>
        <source>Playing with emoji instead.</source>
        <translation>سنلعب بالرموز التعبيرية بدلًا منها.</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>تم الحذف نهائيًا.</translation>
    </message>
    <message>
        <source>It cannot be deleted: %1.</source>
        <translation>تعذّر الحذف: %1.</translation>
    </message>
    <message>
        <source>“%1” is back among your decks.</source>
        <translation>عادت «%1» إلى مجموعاتك.</translation>
    </message>
    <message>
        <source>Deleted deck, %1</source>
        <translation>مجموعة محذوفة، %1</translation>
    </message>
    <message>
        <source>Earlier version, %1</source>
        <translation>نسخة سابقة، %1</translation>
    </message>
    <message>
        <source>The scores cannot be restored: %1.</source>
        <translation>تعذّرت استعادة النتائج: %1.</translation>
    </message>
    <message>
        <source>The scores are back, with any that you have set since.</source>
        <translation>عادت النتائج، ومعها كل ما حققته بعدها.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>سجل النتائج</translation>
    </message>
    <message numerus="yes">
        <source>Cleared, %n game(s)</source>
        <translation>
            <numerusform>تم مسح %n لعبة</numerusform>
            <numerusform>تم مسح لعبة واحدة</numerusform>
            <numerusform>تم مسح لعبتين</numerusform>
            <numerusform>تم مسح %n ألعاب</numerusform>
            <numerusform>تم مسح %n لعبة</numerusform>
            <numerusform>تم مسح %n لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>تعذّرت استعادة %1: %2.</translation>
    </message>
    <message>
        <source>%1 is back, with their scores and settings.</source>
        <translation>تمت استعادة %1، مع النتائج والإعدادات.</translation>
    </message>
    <message>
        <source>Removed person, with any decks of their own</source>
        <translation>شخص تمت إزالته، مع مجموعاته الخاصة</translation>
    </message>
    <message>
        <source>You remembered every card you saw!</source>
        <translation>تذكّرت كل بطاقة رأيتها!</translation>
    </message>
    <message>
        <source>You remembered well, even with unlucky cards!</source>
        <translation>تذكّرت جيدًا، مع أن الحظ لم يساعدك!</translation>
    </message>
    <message>
        <source>The cards were tricky, and you found them all!</source>
        <translation>كانت البطاقات صعبة، ووجدتها كلها!</translation>
    </message>
    <message>
        <source>You remembered nearly every card!</source>
        <translation>تذكّرت كل البطاقات تقريبًا!</translation>
    </message>
    <message>
        <source>You found them all, with a little luck to help!</source>
        <translation>وجدتها كلها، وساعدك الحظ قليلًا!</translation>
    </message>
    <message>
        <source>You kept going and found them all!</source>
        <translation>واصلت المحاولة ووجدتها كلها!</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>المعيار: %1</translation>
    </message>
    <message>
        <source>Slips: %1</source>
        <translation>الهفوات: %1</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>الحظ: %1</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>رقم قياسي جديد!</translation>
    </message>
    <message>
        <source>Open cards set no record.</source>
        <translation>لا رقم قياسي مع البطاقات المكشوفة.</translation>
    </message>
    <message>
        <source>A chosen deal sets no record.</source>
        <translation>لا رقم قياسي مع توزيعة مختارة.</translation>
    </message>
    <message>
        <source>Rank %1 of %2.</source>
        <translation>المركز %1 من %2.</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>نقاطك: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s).</source>
        <translation>
            <numerusform>أنهيتها في %n حركة.</numerusform>
            <numerusform>أنهيتها في حركة واحدة.</numerusform>
            <numerusform>أنهيتها في حركتين.</numerusform>
            <numerusform>أنهيتها في %n حركات.</numerusform>
            <numerusform>أنهيتها في %n حركة.</numerusform>
            <numerusform>أنهيتها في %n حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>الوقت: %1</translation>
    </message>
    <message>
        <source>You found them all. Well done!</source>
        <translation>وجدتها كلها. أحسنت!</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>التطابقات: %1</translation>
    </message>
    <message>
        <source>Misses: %1</source>
        <translation>الإخفاقات: %1</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures change, so they cannot be practised. Try %1.</source>
        <translation>صور GIPHY تتغير، فلا يمكن التدرب عليها. جرّب «%1».</translation>
    </message>
    <message>
        <source>The chosen deck has gone, or cannot be read. Try %1.</source>
        <translation>المجموعة المختارة مفقودة أو لا يمكن قراءتها. جرّب «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be practised: that needs pictures, or pairs with two different sides. Try %2.</source>
        <translation>لا يمكن التدرب على «%1»: يحتاج التدريب إلى صور أو أزواج بجانبين مختلفين. جرّب «%2».</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>ثعلب</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>أخطبوط</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>باندا</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>أسد</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>حصان سحري</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>سلحفاة</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>نحلة</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>حوت</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>صاروخ</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>كرة قدم</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>دوّار الشمس</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>قوس قزح</translation>
    </message>
    <message>
        <source>Guitar</source>
        <translation>غيتار</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>فراولة</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>ملف هذا الشخص من إصدار أحدث</translation>
    </message>
    <message>
        <source>they have been restored</source>
        <translation>تمت استعادة هذا الشخص</translation>
    </message>
    <message>
        <source>their folder cannot be removed</source>
        <translation>تعذّرت إزالة مجلد هذا الشخص</translation>
    </message>
    <message>
        <source>Someone %1</source>
        <translation>شخص %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>اختر صورة</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>اختر صوتًا</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</source>
        <translation>أصوات (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows in a spreadsheet first.</source>
        <translation>لا يوجد شيء للصقه. انسخ أولًا بعض الصفوف من جدول بيانات.</translation>
    </message>
    <message>
        <source>These files make several decks. Export one at a time.</source>
        <translation>تكوّن هذه الملفات عدة مجموعات. صدّرها واحدة واحدة.</translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation>بطاقات أخرى</translation>
    </message>
    <message>
        <source>The deck has no parts.</source>
        <translation>ليس للمجموعة أجزاء.</translation>
    </message>
    <message>
        <source>There is no part “%1”. The deck has: %2.</source>
        <translation>لا يوجد جزء «%1». في المجموعة: %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A deck and some of its parts: &quot;French: Unit 3&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts.</source>
        <translation>للمجموعة 500 جزء على الأكثر.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>الجدول %1</translation>
    </message>
    <message>
        <source>This document has no table. Copy its list, and paste that into the game.</source>
        <translation>ليس في هذا المستند جدول. انسخ قائمته والصقها في اللعبة.</translation>
    </message>
    <message>
        <source>This file holds a web page in HTML. Copy its table and paste that into the game, or download the file again, after signing in if the site asks.</source>
        <translation>في هذا الملف صفحة ويب بصيغة HTML. انسخ جدولها والصقه في اللعبة، أو نزّل الملف مرة أخرى بعد تسجيل الدخول إن طلب الموقع ذلك.</translation>
    </message>
    <message>
        <source>This is %1, and not a word list. Save the list as CSV UTF-8 and open that.</source>
        <translation>هذا %1 وليس قائمة كلمات. احفظ القائمة بصيغة CSV UTF-8 وافتحها.</translation>
    </message>
    <message>
        <source>A list holds no pictures or sounds, so it has their names. A shared deck keeps them.</source>
        <translation>لا تحوي القائمة صورًا ولا أصواتًا، بل أسماءها. المجموعة المشارَكة تحتفظ بها.</translation>
    </message>
    <message>
        <source>This file is encrypted with a password, or is in an old Office format such as .xls or .doc. Save it as .xlsx or .docx without a password, or as CSV UTF-8.</source>
        <translation>هذا الملف مشفّر بكلمة مرور، أو بصيغة Office قديمة مثل ‎.xls أو ‎.doc. احفظه بصيغة ‎.xlsx أو ‎.docx بلا كلمة مرور، أو بصيغة CSV UTF-8.</translation>
    </message>
    <message>
        <source>This archive is not a Memory Game deck, a spreadsheet, a Word document, or a deck from Anki, H5P or Sugar. If it holds pictures or a list, unpack it first.</source>
        <translation>هذا الأرشيف ليس مجموعة Memory Game ولا جدول بيانات ولا مستند Word ولا مجموعة من Anki أو H5P أو Sugar. إن كان فيه صور أو قائمة ففكّه أولًا.</translation>
    </message>
    <message>
        <source>no picture has its name, or several have</source>
        <translation>لا صورة تحمل اسمه، أو تحمله عدة صور</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a cell shows an error.</source>
        <translation>تم تخطي السطر %1: تعرض إحدى الخلايا خطأً.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a formula has no saved result. Recalculate the workbook in a spreadsheet and save it again.</source>
        <translation>تم تخطي السطر %1: ليس لإحدى الصيغ نتيجة محفوظة. أعد حساب المصنف في برنامج جداول واحفظه.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: the game does not know a cell&apos;s number format. Copy the rows and paste them into the game instead.</source>
        <translation>تم تخطي السطر %1: لا تعرف اللعبة تنسيق الأرقام في إحدى الخلايا. انسخ الصفوف والصقها في اللعبة بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it is an image occlusion, which a card cannot show.</source>
        <translation>تم تخطي السطر %1: هو صورة محجوبة الأجزاء لا تستطيع البطاقة عرضها.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: its file is not in or below the list&apos;s folder.</source>
        <translation>تم تخطي السطر %1: ملفه ليس في مجلد القائمة ولا تحته.</translation>
    </message>
    <message>
        <source>The separator is a guess: %1.</source>
        <translation>الفاصل تخمين: %1.</translation>
    </message>
    <message>
        <source>This computer does not know the encoding “%1”.</source>
        <translation>لا يعرف هذا الحاسوب الترميز «%1».</translation>
    </message>
    <message>
        <source>The text in line %1 is not %2. Choose the file&apos;s encoding, which is --encoding on the command line, or save the file as CSV UTF-8.</source>
        <translation>النص في السطر %1 ليس بترميز %2. اختر ترميز الملف، بالخيار ‎--encoding في سطر الأوامر، أو احفظ الملف بصيغة CSV UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 has what looks like HTML. It was kept as typed; the import dialog can remove it.</source>
        <translation>في السطر %1 ما يشبه HTML. بقي كما كُتب، ويمكن حذفه في نافذة الاستيراد.</translation>
    </message>
    <message>
        <source>The list is larger than 10 MB.</source>
        <translation>القائمة أكبر من 10 ميغابايت.</translation>
    </message>
    <message>
        <source>“%1” has no pairs, and was left out.</source>
        <translation>ليس في «%1» أزواج، فتُركت.</translation>
    </message>
    <message>
        <source>There is too much for one file, which may hold 1 GB in 50,000 parts. Share the largest decks one by one, and delete them here first.</source>
        <translation>هذا أكثر مما يسعه ملف واحد، وهو 1 غيغابايت في 50000 جزء. شارك أكبر المجموعات واحدة واحدة ثم احذفها هنا.</translation>
    </message>
    <message>
        <source>Choose a folder of pictures or lists</source>
        <translation>اختر مجلد صور أو قوائم</translation>
    </message>
    <message>
        <source>“%1” may have other columns than the first. Check its cards.</source>
        <translation>قد تختلف أعمدة «%1» عن الأولى. تحقق من بطاقاتها.</translation>
    </message>
    <message>
        <source>This was read as you chose for an earlier file. Check its cards.</source>
        <translation>قُرئ هذا الملف كما اخترت لملف سابق. تحقق من بطاقاته.</translation>
    </message>
    <message>
        <source>The deck was made from this file, which may hold more. Choose another name.</source>
        <translation>أُنشئت المجموعة من هذا الملف، وقد يحتوي على المزيد. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it has a formula, a symbol, or raised, lowered or struck-out text that a card cannot show.</source>
        <translation>تم تخطي السطر %1: فيه معادلة أو رمز أو نص مرتفع أو منخفض أو مشطوب لا تستطيع البطاقة عرضه.</translation>
    </message>
    <message>
        <source>Cropped pictures are shown whole. The editor can crop them again.</source>
        <translation>تُعرض الصور المقصوصة كاملة. يمكن قصها من جديد في المحرر.</translation>
    </message>
    <message numerus="yes">
        <source>Some cards of “%1” look or sound alike, so the board has only %n card(s).</source>
        <translation>
            <numerusform>بعض بطاقات «%1» متشابهة شكلًا أو صوتًا، فعدد بطاقات اللوحة %n فقط.</numerusform>
            <numerusform>بعض بطاقات «%1» متشابهة شكلًا أو صوتًا، فعدد بطاقات اللوحة %n فقط.</numerusform>
            <numerusform>بعض بطاقات «%1» متشابهة شكلًا أو صوتًا، فعدد بطاقات اللوحة %n فقط.</numerusform>
            <numerusform>بعض بطاقات «%1» متشابهة شكلًا أو صوتًا، فعدد بطاقات اللوحة %n فقط.</numerusform>
            <numerusform>بعض بطاقات «%1» متشابهة شكلًا أو صوتًا، فعدد بطاقات اللوحة %n فقط.</numerusform>
            <numerusform>بعض بطاقات «%1» متشابهة شكلًا أو صوتًا، فعدد بطاقات اللوحة %n فقط.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too small for this game, so the board has %n card(s).</source>
        <translation>
            <numerusform>ليس في «%1» المزيد، فعدد بطاقات اللوحة %n فقط.</numerusform>
            <numerusform>ليس في «%1» المزيد، فعدد بطاقات اللوحة %n فقط.</numerusform>
            <numerusform>ليس في «%1» المزيد، فعدد بطاقات اللوحة %n فقط.</numerusform>
            <numerusform>ليس في «%1» المزيد، فعدد بطاقات اللوحة %n فقط.</numerusform>
            <numerusform>ليس في «%1» المزيد، فعدد بطاقات اللوحة %n فقط.</numerusform>
            <numerusform>ليس في «%1» المزيد، فعدد بطاقات اللوحة %n فقط.</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>مع تلميحات</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>محاولة أخرى</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>مرات الفوز: %1</translation>
    </message>
    <message>
        <source>--part exports fewer cards, and Share can make the pictures smaller.</source>
        <translation>يصدّر الخيار ‎--part بطاقات أقل، ويمكن تصغير الصور من «شارك».</translation>
    </message>
    <message>
        <source>This is a game of pairs, but it cannot be played in this preview. Save the file and open it with a browser such as Chrome. On an iPad or iPhone, ask the sender for a link to it.</source>
        <translation>هذه لعبة أزواج، لكن لا يمكن لعبها في هذه المعاينة. احفظ الملف وافتحه بمتصفح مثل Chrome. على iPad أو iPhone اطلب من المرسل رابطًا لها.</translation>
    </message>
    <message>
        <source>The deck has more than %1 MB of pictures and sounds, which is too much for a browser.</source>
        <translation>في المجموعة أكثر من %1 م.ب من الصور والأصوات، وهذا كثير على المتصفح.</translation>
    </message>
    <message>
        <source>The file is %1 MB, and mail often takes no more than %2.</source>
        <translation>حجم الملف %1 م.ب، والبريد لا يقبل غالبًا أكثر من %2.</translation>
    </message>
    <message>
        <source>From a mail, Android plays it once it is opened with Chrome, but an iPad or iPhone only lists the pairs, so for those put it on a website and send the link.</source>
        <translation>من البريد تعمل اللعبة على Android إذا فُتحت بـ Chrome، أما iPad وiPhone فيعرضان قائمة الأزواج فقط، فضعها لهما على موقع وأرسل الرابط.</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off.</source>
        <translation>هذا المتصفح أقدم من أن يشغّل اللعبة، أو أن JavaScript معطّل فيه.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Easy computer</source>
        <translation>حاسوب سهل</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>حاسوب متوسط</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>حاسوب صعب</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>حاسوب مثالي</translation>
    </message>
    <message>
        <source>open cards</source>
        <translation>بطاقات مكشوفة</translation>
    </message>
    <message>
        <source>played together</source>
        <translation>لعب جماعي</translation>
    </message>
    <message>
        <source>untimed preview</source>
        <translation>معاينة بلا مؤقّت</translation>
    </message>
    <message>
        <source>with a preview</source>
        <translation>مع معاينة</translation>
    </message>
    <message>
        <source>Own deck</source>
        <translation>مجموعة خاصة</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n نجمة</numerusform>
            <numerusform>نجمة واحدة</numerusform>
            <numerusform>نجمتان</numerusform>
            <numerusform>%n نجوم</numerusform>
            <numerusform>%n نجمة</numerusform>
            <numerusform>%n نجمة</numerusform>
        </translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>يحتاج كل لاعب إلى اسم.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>أقصى عدد لحروف الاسم هو %1.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <translation>يوجد لاعبان بالاسم نفسه.</translation>
    </message>
    <message>
        <source>A person&apos;s name cannot begin with “computer:”.</source>
        <translation>لا يمكن أن يبدأ اسم شخص بـ «computer:».</translation>
    </message>
    <message>
        <source>A computer&apos;s level is easy, medium, hard or perfect.</source>
        <translation>مستوى الحاسوب هو easy أو medium أو hard أو perfect.</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>معروفة: %1</translation>
    </message>
    <message>
        <source>Learning: %1</source>
        <translation>قيد التعلم: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>جديدة: %1</translation>
    </message>
    <message>
        <source>Due: %1</source>
        <translation>حان وقتها: %1</translation>
    </message>
    <message>
        <source>Nothing is due until tomorrow.</source>
        <translation>لا شيء للتدريب حتى الغد.</translation>
    </message>
    <message>
        <source>Nothing is due until %1.</source>
        <translation>لا شيء للتدريب حتى %1.</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <translation>dddd d MMMM</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n زوج</numerusform>
            <numerusform>زوج واحد</numerusform>
            <numerusform>زوجان</numerusform>
            <numerusform>%n أزواج</numerusform>
            <numerusform>%n زوجًا</numerusform>
            <numerusform>%n زوج</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>%n ثلاثية</numerusform>
            <numerusform>ثلاثية واحدة</numerusform>
            <numerusform>ثلاثيتان</numerusform>
            <numerusform>%n ثلاثيات</numerusform>
            <numerusform>%n ثلاثية</numerusform>
            <numerusform>%n ثلاثية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n رباعية</numerusform>
            <numerusform>رباعية واحدة</numerusform>
            <numerusform>رباعيتان</numerusform>
            <numerusform>%n رباعيات</numerusform>
            <numerusform>%n رباعية</numerusform>
            <numerusform>%n رباعية</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>الصف %1، العمود %2</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>الحافة.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>صوت</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy، HH:mm</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>الفوز من نصيب %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Turn: %1</source>
        <translation>الدور: %1</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>، </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Pip</source>
        <extracomment>The names of four robots, from the most forgetful to the wisest.</extracomment>
        <translation>بيبو</translation>
    </message>
    <message>
        <source>Tinker</source>
        <translation>ترس</translation>
    </message>
    <message>
        <source>Gizmo</source>
        <translation>شرارة</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>حكيم</translation>
    </message>
    <message>
        <source>Your result is copied. It gives no card away.</source>
        <translation>نُسخت نتيجتك، وهي لا تكشف أي بطاقة.</translation>
    </message>
    <message>
        <source>To leave the lock, hold Escape or the padlock for three seconds.</source>
        <translation>للخروج من القفل، اضغط مطولًا على Escape أو رمز القفل ثلاث ثوانٍ.</translation>
    </message>
    <message>
        <source>A game together needs two to eight players.</source>
        <translation>اللعب الجماعي يحتاج من لاعبَين إلى ثمانية.</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>فريقكم</translation>
    </message>
</context>
<context>
    <name>memorygame::AboutFields</name>
    <message>
        <source>Not set</source>
        <translation>غير محددة</translation>
    </message>
    <message>
        <source>choosing a language</source>
        <translation>اختيار لغة</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>الكتابة</translation>
    </message>
    <message>
        <source>Front &amp;language:</source>
        <translation>لغة &amp;وجه البطاقة:</translation>
    </message>
    <message>
        <source>&amp;Back language:</source>
        <translation>لغة &amp;ظهر البطاقة:</translation>
    </message>
    <message>
        <source>Cr&amp;edits:</source>
        <translation>&amp;شكر ومصادر:</translation>
    </message>
</context>
<context>
    <name>memorygame::AccessBar</name>
    <message>
        <source>Back to the rows</source>
        <translation>عودة إلى الصفوف</translation>
    </message>
    <message>
        <source>Pause dwelling</source>
        <translation>أوقف الضغط بالتثبيت</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>أسفل</translation>
    </message>
    <message>
        <source>Paused. Look around freely.</source>
        <translation>توقف مؤقت. انظر حيث تشاء.</translation>
    </message>
    <message>
        <source>Rest your eyes here.</source>
        <translation>أرِح عينيك هنا.</translation>
    </message>
    <message>
        <source>Resting. Press %1 to go on.</source>
        <translation>استراحة. اضغط %1 للمتابعة.</translation>
    </message>
    <message>
        <source>%1 chooses.</source>
        <translation>للاختيار: %1.</translation>
    </message>
    <message>
        <source>%1 moves on, and %2 chooses.</source>
        <translation>للتنقل: %1، وللاختيار: %2.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
</context>
<context>
    <name>memorygame::AnkiPlugin</name>
    <message>
        <source>it is cut off</source>
        <translation>الملف ناقص</translation>
    </message>
</context>
<context>
    <name>memorygame::BoardView</name>
    <message>
        <source>Board</source>
        <translation>اللوح</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>لا توجد خانة %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::CalendarDialog</name>
    <message numerus="yes">
        <source>Finished on %n day(s)</source>
        <translation>
            <numerusform>عدد الأيام المكتملة: %n</numerusform>
            <numerusform>عدد الأيام المكتملة: %n</numerusform>
            <numerusform>عدد الأيام المكتملة: %n</numerusform>
            <numerusform>عدد الأيام المكتملة: %n</numerusform>
            <numerusform>عدد الأيام المكتملة: %n</numerusform>
            <numerusform>عدد الأيام المكتملة: %n</numerusform>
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
        <translation>التقويم</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;السابق</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>ا&amp;لتالي</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>&amp;نسخ النتيجة</translation>
    </message>
    <message>
        <source>There is a result to copy once today&apos;s deal is finished.</source>
        <translation>يمكن نسخ النتيجة بعد إنهاء توزيعة اليوم.</translation>
    </message>
</context>
<context>
    <name>memorygame::CardsDialog</name>
    <message>
        <source>Deck &amp;name:</source>
        <translation>اسم ا&amp;لمجموعة:</translation>
    </message>
    <message>
        <source>Notes on what was skipped</source>
        <translation>ملاحظات عمّا تم تخطيه</translation>
    </message>
    <message>
        <source>Cards read</source>
        <translation>البطاقات المقروءة</translation>
    </message>
    <message>
        <source>Reading %v of %m</source>
        <translation>قراءة %v من %m</translation>
    </message>
    <message>
        <source>And %1 more. memory-game --check-deck lists them all.</source>
        <translation>وملاحظات أخرى عددها %1. يعرضها كلها الأمر memory-game --check-deck.</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>&amp;خاصة بـ:</translation>
    </message>
    <message>
        <source>“%1” is saved. For: %2.</source>
        <translation>تم حفظ «%1». خاصة بـ: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooseButton</name>
    <message>
        <source>Choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
    <message>
        <source>Choose a game. Now: %1, %2</source>
        <translation>اختر لعبة. الآن: %1، %2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1، باسم %2</translation>
    </message>
</context>
<context>
    <name>memorygame::Chooser</name>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>%1 has been removed. Game, Restore brings them back.</source>
        <translation>تمت إزالة %1. للإرجاع اختر «استعادة» من قائمة «لعبة».</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>تعذّر حفظ %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>تعذّرت إزالة %1: %2.</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooserPage</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;رجوع</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;قفل</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;هيا نلعب</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
    <message>
        <source>I will say the cards.</source>
        <translation>سأنطق البطاقات.</translation>
    </message>
    <message>
        <source>Nothing is said while the sound is off. Settings, Sound turns it on.</source>
        <translation>لا يُنطق شيء والصوت مكتوم. لتشغيله اختر «الصوت» من قائمة «الإعدادات».</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>مقفل</translation>
    </message>
    <message>
        <source>Go on with the unfinished game</source>
        <translation>واصل اللعبة غير المكتملة</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;خيارات</translation>
    </message>
    <message>
        <source>Arrow keys move, Page Down goes to the next section, Space picks, End goes to Play, and Escape goes back.</source>
        <translation>الأسهم للتنقل، وPage Down للقسم التالي، والمسافة للاختيار، وEnd لزر اللعب، وEscape للرجوع.</translation>
    </message>
    <message>
        <source>Full screen, with no menus, until Escape is held.</source>
        <translation>ملء الشاشة بلا قوائم، حتى الضغط مطولًا على Escape.</translation>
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
        <translation>%1 من %2</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n درس</numerusform>
            <numerusform>درس واحد</numerusform>
            <numerusform>درسان</numerusform>
            <numerusform>%n دروس</numerusform>
            <numerusform>%n درسًا</numerusform>
            <numerusform>%n درس</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>جارٍ قراءة الكلمات…</translation>
    </message>
    <message>
        <source>Missed words, the hardest first</source>
        <translation>الكلمات التي أُخطئ فيها، الأصعب أولًا</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>&amp;Paste results</source>
        <translation>ال&amp;صق النتائج</translation>
    </message>
    <message>
        <source>&amp;Remove pupil</source>
        <translation>أ&amp;زل التلميذ</translation>
    </message>
    <message>
        <source>Select a pupil first.</source>
        <translation>اختر تلميذًا أولًا.</translation>
    </message>
    <message>
        <source>Remove &amp;all</source>
        <translation>أزل ال&amp;كل</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>A lesson in a browser ends with a result to send to you. Copy one or many, and paste them here.</source>
        <translation>ينتهي الدرس في المتصفح بنتيجة تُرسل إليك. انسخ واحدة أو أكثر والصقها هنا.</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) practised.</source>
        <translation>
            <numerusform>تدرّب %n تلميذ.</numerusform>
            <numerusform>تدرّب تلميذ واحد.</numerusform>
            <numerusform>تدرّب تلميذان.</numerusform>
            <numerusform>تدرّب %n تلاميذ.</numerusform>
            <numerusform>تدرّب %n تلميذًا.</numerusform>
            <numerusform>تدرّب %n تلميذ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody missed a word.</source>
        <translation>لم يخطئ أحد في أي كلمة.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>الوجه</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>الظهر</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>أخطأ فيها</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>اختلطت مع</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>التلميذ</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Last practised</source>
        <translation>آخر تدريب</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>الأخطاء</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>&amp;العب بالأصعب</translation>
    </message>
</context>
<context>
    <name>memorygame::ColumnPicker</name>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>الصف الأول &amp;عناوين</translation>
    </message>
    <message>
        <source>&amp;Remove HTML</source>
        <translation>&amp;حذف HTML</translation>
    </message>
    <message>
        <source>Read h&amp;idden rows and columns</source>
        <translation>ا&amp;قرأ الصفوف والأعمدة المخفية</translation>
    </message>
    <message>
        <source>The table in the file</source>
        <translation>الجدول الذي في الملف</translation>
    </message>
    <message>
        <source>other text</source>
        <translation>نص آخر</translation>
    </message>
    <message>
        <source>Shee&amp;t:</source>
        <translation>ورقة &amp;من المصنف:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>&amp;فاصل الأعمدة:</translation>
    </message>
    <message>
        <source>&amp;Which text:</source>
        <translation>&amp;نص الفاصل:</translation>
    </message>
    <message>
        <source>Fr&amp;ont:</source>
        <translation>&amp;وجه البطاقة:</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;ظهر البطاقة:</translation>
    </message>
    <message>
        <source>All kinds of note</source>
        <translation>كل أنواع الملاحظات</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>العمود %1: %2</translation>
    </message>
    <message>
        <source>E&amp;very sheet, each as a part</source>
        <translation>كل &amp;الأوراق، كلٌّ جزء</translation>
    </message>
    <message>
        <source>Click a row, or press Space, to make it a heading or leave it out.</source>
        <translation>انقر صفًا أو اضغط المسافة لجعله عنوانًا أو لتركه.</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>ال&amp;ترميز:</translation>
    </message>
    <message>
        <source>&amp;Parts:</source>
        <translation>الأ&amp;جزاء:</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A word of the file, and the encoding that gives it: &quot;Tür (Western European)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>بلا عمود</translation>
    </message>
</context>
<context>
    <name>memorygame::CropDialog</name>
    <message>
        <source>Crop</source>
        <translation>قص</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>الإطار</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>اسحب الإطار، أو حرّكه بمفاتيح الأسهم.</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>أفقيًا %1%، عموديًا %2%</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;الحجم:</translation>
    </message>
    <message>
        <source>&amp;No crop</source>
        <translation>&amp;بلا قص</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
</context>
<context>
    <name>memorygame::Curtain</name>
    <message>
        <source>Pictures fetched</source>
        <translation>الصور التي تم جلبها</translation>
    </message>
</context>
<context>
    <name>memorygame::CustomDialog</name>
    <message>
        <source>Custom game</source>
        <translation>لعبة مخصصة</translation>
    </message>
    <message>
        <source>Cards that &amp;match:</source>
        <translation>&amp;البطاقات المتطابقة:</translation>
    </message>
    <message>
        <source>Number of &amp;groups:</source>
        <translation>&amp;عدد الأطقم:</translation>
    </message>
    <message>
        <source>&amp;Preview in seconds:</source>
        <translation>&amp;مدة المعاينة بالثواني:</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>أزواج</translation>
    </message>
    <message>
        <source>Triples and quads are off, because this deck&apos;s pairs have two different faces.</source>
        <translation>الثلاثيات والرباعيات غير متاحة، لأن لأزواج هذه المجموعة جانبين مختلفين.</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>ثلاثيات</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>رباعيات</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message numerus="yes">
        <source>%1 make %n card(s), in rows of %2.</source>
        <translation>
            <numerusform>على اللوح %1، أي %n بطاقة، وفي كل صف %2.</numerusform>
            <numerusform>على اللوح %1، أي بطاقة واحدة، وفي كل صف %2.</numerusform>
            <numerusform>على اللوح %1، أي بطاقتان، وفي كل صف %2.</numerusform>
            <numerusform>على اللوح %1، أي %n بطاقات، وفي كل صف %2.</numerusform>
            <numerusform>على اللوح %1، أي %n بطاقة، وفي كل صف %2.</numerusform>
            <numerusform>على اللوح %1، أي %n بطاقة، وفي كل صف %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DealDialog</name>
    <message>
        <source>Play deal number</source>
        <translation>العب توزيعة برقمها</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;رقم التوزيعة:</translation>
    </message>
    <message>
        <source>With the same mode and deck, a number gives everyone the same cards. A chosen deal sets no record.</source>
        <translation>مع النمط نفسه والمجموعة نفسها، يعطي الرقم البطاقات نفسها للجميع. لا رقم قياسي مع توزيعة مختارة.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 4294967295.</source>
        <translation>رقم التوزيعة عدد صحيح من 1 إلى 4294967295.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckEditor</name>
    <message>
        <source>Edit deck</source>
        <translation>تعديل المجموعة</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>الكتابة</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;كرّر</translation>
    </message>
    <message>
        <source>&amp;Add pictures…</source>
        <translation>أضف &amp;عدة صور…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>اختر صورًا</translation>
    </message>
    <message>
        <source>Re&amp;move card</source>
        <translation>&amp;حذف البطاقة</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>بدّل &amp;جانبي البطاقات</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>&amp;بحث:</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>لا شيء للتراجع عنه.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>لا شيء لتكراره.</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>تم التراجع عن: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>تم تكرار: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) shown.</source>
        <translation>
            <numerusform>تظهر %n بطاقة.</numerusform>
            <numerusform>تظهر بطاقة واحدة.</numerusform>
            <numerusform>تظهر بطاقتان.</numerusform>
            <numerusform>تظهر %n بطاقات.</numerusform>
            <numerusform>تظهر %n بطاقة.</numerusform>
            <numerusform>تظهر %n بطاقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a card in the list first.</source>
        <translation>اختر بطاقة من القائمة أولًا.</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>تم حذف: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) removed.</source>
        <translation>
            <numerusform>تم حذف %n بطاقة.</numerusform>
            <numerusform>تم حذف بطاقة واحدة.</numerusform>
            <numerusform>تم حذف بطاقتين.</numerusform>
            <numerusform>تم حذف %n بطاقات.</numerusform>
            <numerusform>تم حذف %n بطاقة.</numerusform>
            <numerusform>تم حذف %n بطاقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card&apos;s sides are swapped.</source>
        <translation>تم تبديل الجانبين في كل البطاقات.</translation>
    </message>
    <message numerus="yes">
        <source>The sides of %n card(s) are swapped.</source>
        <translation>
            <numerusform>تم تبديل الجانبين في %n بطاقة.</numerusform>
            <numerusform>تم تبديل الجانبين في بطاقة واحدة.</numerusform>
            <numerusform>تم تبديل الجانبين في بطاقتين.</numerusform>
            <numerusform>تم تبديل الجانبين في %n بطاقات.</numerusform>
            <numerusform>تم تبديل الجانبين في %n بطاقة.</numerusform>
            <numerusform>تم تبديل الجانبين في %n بطاقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>This picture has gone, or cannot be read.</source>
        <translation>هذه الصورة مفقودة أو لا يمكن قراءتها.</translation>
    </message>
    <message>
        <source>cropping</source>
        <translation>القص</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>تسجيل</translation>
    </message>
    <message>
        <source>A file is still being read.</source>
        <translation>ما زالت قراءة ملف جارية.</translation>
    </message>
    <message>
        <source>Close without saving your changes to this deck?</source>
        <translation>هل تريد الإغلاق دون حفظ تغييراتك في هذه المجموعة؟</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;حفظ</translation>
    </message>
    <message>
        <source>&amp;Discard changes</source>
        <translation>&amp;تجاهل التغييرات</translation>
    </message>
    <message>
        <source>your unsaved changes</source>
        <translation>تغييراتك غير المحفوظة</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckListModel</name>
    <message>
        <source>Usual cards</source>
        <translation>البطاقات المعتادة</translation>
    </message>
    <message>
        <source>Pictures from a search online</source>
        <translation>صور من بحث على الإنترنت</translation>
    </message>
    <message>
        <source>Different for each mode</source>
        <translation>تختلف مع كل نمط</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n جزء</numerusform>
            <numerusform>جزء واحد</numerusform>
            <numerusform>جزءان</numerusform>
            <numerusform>%n أجزاء</numerusform>
            <numerusform>%n جزءًا</numerusform>
            <numerusform>%n جزء</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckOpener</name>
    <message numerus="yes">
        <source>%n more note(s): --check-deck lists them.</source>
        <translation>
            <numerusform>ملاحظات أخرى (%n): يعرضها الخيار --check-deck.</numerusform>
            <numerusform>ملاحظات أخرى (%n): يعرضها الخيار --check-deck.</numerusform>
            <numerusform>ملاحظات أخرى (%n): يعرضها الخيار --check-deck.</numerusform>
            <numerusform>ملاحظات أخرى (%n): يعرضها الخيار --check-deck.</numerusform>
            <numerusform>ملاحظات أخرى (%n): يعرضها الخيار --check-deck.</numerusform>
            <numerusform>ملاحظات أخرى (%n): يعرضها الخيار --check-deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>بطاقاتي</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>احفظ والعب</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Undo, or Control Z, takes the update back.</source>
        <translation>زر «تراجع»، أو Control Z، يلغي التحديث.</translation>
    </message>
    <message>
        <source>Make a new deck</source>
        <translation>أنشئ مجموعة جديدة</translation>
    </message>
    <message>
        <source>The button Make a new deck keeps both.</source>
        <translation>زر «أنشئ مجموعة جديدة» يحتفظ بالاثنتين.</translation>
    </message>
    <message>
        <source>“%1” is as it was before the update.</source>
        <translation>عادت «%1» كما كانت قبل التحديث.</translation>
    </message>
    <message>
        <source>Your changes to “%1” were not saved, but they have been kept.</source>
        <translation>لم تُحفظ تغييراتك في «%1»، لكنها ما زالت موجودة.</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>تابع التعديل</translation>
    </message>
    <message>
        <source>The button Go on editing opens them.</source>
        <translation>زر «تابع التعديل» يفتحها.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) saved. All decks lists them.</source>
        <translation>
            <numerusform>حُفظت %n مجموعة. تجدها في «كل المجموعات».</numerusform>
            <numerusform>حُفظت مجموعة واحدة. تجدها في «كل المجموعات».</numerusform>
            <numerusform>حُفظت مجموعتان. تجدهما في «كل المجموعات».</numerusform>
            <numerusform>حُفظت %n مجموعات. تجدها في «كل المجموعات».</numerusform>
            <numerusform>حُفظت %n مجموعة. تجدها في «كل المجموعات».</numerusform>
            <numerusform>حُفظت %n مجموعة. تجدها في «كل المجموعات».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckSupply</name>
    <message>
        <source>The chosen deck has gone, or cannot be read.</source>
        <translation>المجموعة المختارة مفقودة أو لا يمكن قراءتها.</translation>
    </message>
    <message>
        <source>GIPHY needs your own API key. Enter it under Choose a game, All decks.</source>
        <translation>تحتاج خدمة GIPHY إلى مفتاح API خاص بك. أدخله في «اختر لعبة» ثم «كل المجموعات».</translation>
    </message>
    <message>
        <source>GIPHY found too few usable pictures (%1).</source>
        <translation>لم يجد GIPHY ما يكفي من الصور الصالحة (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::DecksDialog</name>
    <message>
        <source>Decks</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Ne&amp;w deck…</source>
        <translation>مجموعة &amp;جديدة…</translation>
    </message>
    <message>
        <source>&amp;Edit deck…</source>
        <translation>&amp;تعديل المجموعة…</translation>
    </message>
    <message>
        <source>Edit a &amp;copy…</source>
        <translation>تعديل &amp;نسخة…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;شارك…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;طباعة…</translation>
    </message>
    <message>
        <source>&amp;Delete deck…</source>
        <translation>&amp;حذف المجموعة…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;استعادة…</translation>
    </message>
    <message>
        <source>Your API key</source>
        <translation>مفتاح API الخاص بك</translation>
    </message>
    <message>
        <source>&amp;Search for:</source>
        <translation>&amp;بحث عن:</translation>
    </message>
    <message>
        <source>Your API &amp;key:</source>
        <translation>&amp;مفتاح API الخاص بك:</translation>
    </message>
    <message>
        <source>Powered by GIPHY. The search and the key are sent to GIPHY.</source>
        <translation>بدعم من GIPHY. تُرسل عبارة البحث والمفتاح إلى GIPHY.</translation>
    </message>
    <message>
        <source>A pair has two different faces, so triples and quads are off.</source>
        <translation>للزوج جانبان مختلفان، لذلك لا تتاح الثلاثيات والرباعيات.</translation>
    </message>
    <message>
        <source>This deck can be played in pairs, triples and quads.</source>
        <translation>يمكن لعب هذه المجموعة أزواجًا وثلاثيات ورباعيات.</translation>
    </message>
    <message>
        <source>GIPHY needs something to search for, and an API key from its site for developers.</source>
        <translation>تحتاج خدمة GIPHY إلى عبارة بحث، وإلى مفتاح API من موقعها للمطورين.</translation>
    </message>
    <message>
        <source>Another window has deleted “%1”. Restore can bring it back.</source>
        <translation>حذفت نافذة أخرى «%1». يمكنك إرجاعها من «استعادة».</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (نسخة)</translation>
    </message>
    <message>
        <source>Delete the deck “%1”? You can restore it for 30 days, and the files that it was made from are not touched.</source>
        <translation>هل تريد حذف المجموعة «%1»؟ يمكنك استعادتها خلال 30 يومًا، ولن تتأثر الملفات التي صُنعت منها.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;حذف</translation>
    </message>
    <message>
        <source>The deck cannot be deleted: %1.</source>
        <translation>تعذّر حذف المجموعة: %1.</translation>
    </message>
    <message>
        <source>Deleted: %1.</source>
        <translation>تم حذف: %1.</translation>
    </message>
    <message>
        <source>&amp;Find a deck:</source>
        <translation>ابح&amp;ث عن مجموعة:</translation>
    </message>
    <message>
        <source>Save as a &amp;list…</source>
        <translation>ح&amp;فظ كقائمة…</translation>
    </message>
    <message>
        <source>Save the deck as a list</source>
        <translation>حفظ المجموعة كقائمة</translation>
    </message>
    <message>
        <source>Word list (*.csv)</source>
        <translation>قائمة كلمات (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) found.</source>
        <translation>
            <numerusform>وُجدت %n مجموعة.</numerusform>
            <numerusform>وُجدت مجموعة واحدة.</numerusform>
            <numerusform>وُجدت مجموعتان.</numerusform>
            <numerusform>وُجدت %n مجموعات.</numerusform>
            <numerusform>وُجدت %n مجموعة.</numerusform>
            <numerusform>وُجدت %n مجموعة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>تم الحفظ باسم %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::DeviceSeat</name>
    <message>
        <source>The host has paused the game.</source>
        <translation>أوقف المضيف اللعبة مؤقتًا.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>دورك!</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>أنت تشاهد هذه اللعبة.</translation>
    </message>
</context>
<context>
    <name>memorygame::Devices</name>
    <message>
        <source>This computer is not in a local network. Connect it to the Wi-Fi that the phones use.</source>
        <translation>هذا الحاسوب ليس في شبكة محلية. صِله بشبكة Wi-Fi التي تستخدمها الهواتف.</translation>
    </message>
    <message>
        <source>Port %1 is in use, or not allowed.</source>
        <translation>المنفذ %1 مستخدم أو غير مسموح به.</translation>
    </message>
    <message>
        <source>%1 is not one of this computer&apos;s addresses.</source>
        <translation>%1 ليس من عناوين هذا الحاسوب.</translation>
    </message>
    <message>
        <source>There is no room at this address now. Scan the code on the big screen again.</source>
        <translation>لا توجد غرفة في هذا العنوان الآن. امسح الرمز الظاهر على الشاشة الكبيرة من جديد.</translation>
    </message>
</context>
<context>
    <name>memorygame::DialogOpener</name>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>The change has been undone.</source>
        <translation>تم التراجع عن التغيير.</translation>
    </message>
</context>
<context>
    <name>memorygame::Door</name>
    <message>
        <source>The host has not let you in.</source>
        <translation>لم يسمح لك المضيف بالدخول.</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute, or scan the QR code.</source>
        <translation>المحاولات كثيرة جدًا. انتظر دقيقة أو امسح رمز QR.</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>هذا ليس الرمز الظاهر على الشاشة الكبيرة.</translation>
    </message>
    <message>
        <source>The door is closed. Ask the host to open it.</source>
        <translation>الباب مغلق. اطلب من المضيف أن يفتحه.</translation>
    </message>
    <message>
        <source>Someone here has that name. Add a letter to yours.</source>
        <translation>هذا الاسم مستخدم هنا. أضف حرفًا إلى اسمك.</translation>
    </message>
    <message>
        <source>The room is full. It holds %1 players.</source>
        <translation>الغرفة ممتلئة. عدد أماكنها %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::Draft</name>
    <message numerus="yes">
        <source>removing %n card(s)</source>
        <translation>
            <numerusform>حذف %n بطاقة</numerusform>
            <numerusform>حذف بطاقة واحدة</numerusform>
            <numerusform>حذف بطاقتين</numerusform>
            <numerusform>حذف %n بطاقات</numerusform>
            <numerusform>حذف %n بطاقة</numerusform>
            <numerusform>حذف %n بطاقة</numerusform>
        </translation>
    </message>
    <message>
        <source>swapping sides</source>
        <translation>تبديل الجانبين</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftImporter</name>
    <message>
        <source>it is longer than 30 seconds</source>
        <translation>مدته أطول من 30 ثانية</translation>
    </message>
    <message>
        <source>it cannot be played here. Listen says why</source>
        <translation>لا يمكن تشغيله هنا. زر «استمع» يوضح السبب</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>pasting</source>
        <translation>اللصق</translation>
    </message>
    <message>
        <source>There is no text, picture or file to paste.</source>
        <translation>لا يوجد نص أو صورة أو ملف للصقه.</translation>
    </message>
    <message>
        <source>It cannot be saved: %1.</source>
        <translation>تعذّر الحفظ: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2.</source>
        <translation>تعذّر استخدام «%1»: %2.</translation>
    </message>
    <message>
        <source>adding a picture</source>
        <translation>إضافة صورة</translation>
    </message>
    <message>
        <source>adding a sound</source>
        <translation>إضافة صوت</translation>
    </message>
    <message>
        <source>Picture added.</source>
        <translation>أُضيفت الصورة.</translation>
    </message>
    <message>
        <source>Sound added.</source>
        <translation>أُضيف الصوت.</translation>
    </message>
    <message>
        <source>“%1” was kept, with a warning: %2.</source>
        <translation>تم الاحتفاظ بالملف «%1» مع تحذير: %2.</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>تتسع المجموعة لـ 20000 بطاقة على الأكثر.</translation>
    </message>
    <message>
        <source>%1 is in the deck already.</source>
        <translation>في المجموعة «%1» من قبل.</translation>
    </message>
    <message numerus="yes">
        <source>adding %n card(s)</source>
        <translation>
            <numerusform>إضافة %n بطاقة</numerusform>
            <numerusform>إضافة بطاقة واحدة</numerusform>
            <numerusform>إضافة بطاقتين</numerusform>
            <numerusform>إضافة %n بطاقات</numerusform>
            <numerusform>إضافة %n بطاقة</numerusform>
            <numerusform>إضافة %n بطاقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added.</source>
        <translation>
            <numerusform>أُضيفت %n بطاقة.</numerusform>
            <numerusform>أُضيفت بطاقة واحدة.</numerusform>
            <numerusform>أُضيفت بطاقتان.</numerusform>
            <numerusform>أُضيفت %n بطاقات.</numerusform>
            <numerusform>أُضيفت %n بطاقة.</numerusform>
            <numerusform>أُضيفت %n بطاقة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n back(s) filled in.</source>
        <translation>
            <numerusform>تم ملء ظهر %n بطاقة.</numerusform>
            <numerusform>تم ملء ظهر بطاقة واحدة.</numerusform>
            <numerusform>تم ملء ظهر بطاقتين.</numerusform>
            <numerusform>تم ملء ظهر %n بطاقات.</numerusform>
            <numerusform>تم ملء ظهر %n بطاقة.</numerusform>
            <numerusform>تم ملء ظهر %n بطاقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>These files make several decks. Add one at a time.</source>
        <translation>تكوّن هذه الملفات عدة مجموعات. أضفها واحدة واحدة.</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftKeeper</name>
    <message>
        <source>What you type cannot be kept safe until you save (%1).</source>
        <translation>لا يمكن تأمين ما تكتبه إلى أن تحفظ (%1).</translation>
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
        <translation>لا تُوزَّع أبدًا مع البطاقة %1، لأنها مثلها في الشكل أو الصوت</translation>
    </message>
    <message>
        <source>Type a new card</source>
        <translation>اكتب بطاقة جديدة</translation>
    </message>
    <message>
        <source>same as the front</source>
        <translation>مثل الوجه</translation>
    </message>
    <message>
        <source>Cards that look or sound the same are never dealt together.</source>
        <translation>البطاقات المتشابهة في الشكل أو الصوت لا تُوزَّع معًا أبدًا.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>الوجه</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>الظهر</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>تشابه</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>الكتابة</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftView</name>
    <message>
        <source>Front of card %1</source>
        <translation>وجه البطاقة %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>ظهر البطاقة %1</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>البطاقات</translation>
    </message>
    <message>
        <source>Type, and press Tab or Enter for the next side. Escape cancels, and Delete on a front removes its card.</source>
        <translation>اكتب، ثم اضغط Tab أو Enter للجانب التالي. مفتاح Esc يلغي، ومفتاح Delete على وجه البطاقة يحذفها.</translation>
    </message>
</context>
<context>
    <name>memorygame::EntryModel</name>
    <message>
        <source>Card</source>
        <translation>البطاقة</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>الوجه</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>الظهر</translation>
    </message>
    <message>
        <source>with a picture</source>
        <translation>مع صورة</translation>
    </message>
    <message>
        <source>with a sound</source>
        <translation>مع صوت</translation>
    </message>
</context>
<context>
    <name>memorygame::FileRowsModel</name>
    <message>
        <source>Row</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>الجزء</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>الظهر</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>الوجه</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>البطاقة</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>عنوان</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>متروك</translation>
    </message>
    <message>
        <source>(cannot be shown) %1</source>
        <translation>(يتعذر عرضه) %1</translation>
    </message>
    <message>
        <source>(sound)</source>
        <translation>(صوت)</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>(صورة)</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>متخطّى</translation>
    </message>
</context>
<context>
    <name>memorygame::Footer</name>
    <message>
        <source>Bigger board</source>
        <translation>لوح أكبر</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>استمر</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>كلماتي</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>بدعم من GIPHY</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>المستوى التالي</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>الألبوم</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>نسخ النتيجة</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>التقويم</translation>
    </message>
</context>
<context>
    <name>memorygame::GameKeeper</name>
    <message>
        <source>The saved game could not be read, so this is a new one. The file is kept as %1.</source>
        <translation>تعذّرت قراءة اللعبة المحفوظة، فهذه لعبة جديدة. بقي الملف باسم %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::GameView</name>
    <message>
        <source>Find the cards that match. Arrow keys move, Space turns a card, S repeats the last move, and F1 lists all keys.</source>
        <translation>اعثر على البطاقات المتطابقة. تنقّل بالأسهم، واقلب البطاقة بالمسافة. مفتاح S يكرر قراءة آخر حركة، ومفتاح F1 يعرض كل المفاتيح.</translation>
    </message>
    <message>
        <source>Getting the cards</source>
        <translation>نجهّز البطاقات</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>بدعم من GIPHY</translation>
    </message>
    <message>
        <source>Play with emoji instead</source>
        <translation>العب بالرموز التعبيرية</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>توقف مؤقت</translation>
    </message>
    <message>
        <source>The cards will wait for you.</source>
        <translation>البطاقات في انتظارك.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>واصل</translation>
    </message>
    <message>
        <source>Look at them for as long as you like.</source>
        <translation>انظر إليها ما شئت من الوقت.</translation>
    </message>
    <message numerus="yes">
        <source>You get %n second(s) to look at them.</source>
        <translation>
            <numerusform>لديك %n ثانية لتنظر إليها.</numerusform>
            <numerusform>لديك ثانية واحدة لتنظر إليها.</numerusform>
            <numerusform>لديك ثانيتان لتنظر إليها.</numerusform>
            <numerusform>لديك %n ثوانٍ لتنظر إليها.</numerusform>
            <numerusform>لديك %n ثانية لتنظر إليها.</numerusform>
            <numerusform>لديك %n ثانية لتنظر إليها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>This is a new game. Undo brings back the last one.</source>
        <translation>هذه لعبة جديدة. زر «تراجع» يُرجع اللعبة السابقة.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Brings back your last game.</source>
        <translation>يُرجع لعبتك السابقة.</translation>
    </message>
</context>
<context>
    <name>memorygame::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>كيف تلعب</translation>
    </message>
    <message>
        <source>Turn two cards. If they match, they stay up; if not, they turn back. Find every pair in as few moves as you can.</source>
        <translation>اقلب بطاقتين. إن تطابقتا بقيتا مكشوفتين، وإلا عادتا مخفيتين. اعثر على كل الأزواج بأقل عدد من الحركات.</translation>
    </message>
    <message>
        <source>More, and the keys</source>
        <translation>المزيد، والمفاتيح</translation>
    </message>
    <message>
        <source>Memory Game %1 is free software under the MIT licence, built with Qt.</source>
        <translation>لعبة الذاكرة %1 برنامج حر برخصة MIT، مبني باستخدام Qt.</translation>
    </message>
    <message>
        <source>The Down key reads on.</source>
        <translation>اضغط السهم السفلي لمتابعة القراءة.</translation>
    </message>
    <message>
        <source>&lt;p&gt;Choose a game, above the board, has other cards, sizes, modes and players. To play with your own cards, drop pictures, a word list or a spreadsheet on the window.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Ways to play&lt;/b&gt;, in the Settings menu, suits the game to a screen reader, low vision, a shaky hand, switches or an eye tracker.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Practice&lt;/b&gt; is played face up, and brings back the words that you miss until you know them.&lt;/p&gt;&lt;p&gt;At the end, the &lt;b&gt;stars&lt;/b&gt; tell how little you forgot. &lt;b&gt;Par&lt;/b&gt; is the number of moves that a perfect memory needs on average. &lt;b&gt;Slips&lt;/b&gt; are the moves that your choices added, and &lt;b&gt;luck&lt;/b&gt; is the moves that the cards saved you.&lt;/p&gt;</source>
        <translation>&lt;p&gt;في «اختر لعبة»، فوق اللوح، تجد بطاقات وأحجامًا وأنماطًا أخرى ولاعبين آخرين. لتلعب ببطاقاتك، اسحب إلى النافذة صورًا أو قائمة كلمات أو جدول بيانات.&lt;/p&gt;&lt;p&gt;&lt;b&gt;طرق اللعب&lt;/b&gt;، في قائمة «الإعدادات»، تجعل اللعبة مناسبة لقارئ الشاشة أو ضعف البصر أو اليد المرتجفة أو مفاتيح التحكم أو متتبع العين.&lt;/p&gt;&lt;p&gt;في نمط &lt;b&gt;تدريب&lt;/b&gt; تلعب والبطاقات مكشوفة، وتعود الكلمات التي تخفق فيها حتى تعرفها.&lt;/p&gt;&lt;p&gt;في النهاية، تزيد &lt;b&gt;النجوم&lt;/b&gt; كلما قلّ ما نسيته. &lt;b&gt;المعيار&lt;/b&gt; هو متوسط عدد الحركات التي تحتاجها ذاكرة لا تنسى. &lt;b&gt;الهفوات&lt;/b&gt; هي الحركات التي زادتها اختياراتك، و&lt;b&gt;الحظ&lt;/b&gt; هو الحركات التي وفّرتها عليك البطاقات.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
</context>
<context>
    <name>memorygame::ImportDialog</name>
    <message>
        <source>New deck</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>احفظ والعب</translation>
    </message>
    <message>
        <source>Update deck</source>
        <translation>حدّث المجموعة</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>The first is %1 and %2.</source>
        <translation>الزوج الأول هو «%1» و«%2».</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) of “%1” cannot be found where the deck came from. Keep them in the deck?</source>
        <translation>
            <numerusform>تعذّر العثور على %n صورة من «%1» في مصدر المجموعة. هل تريد إبقاءها في المجموعة؟</numerusform>
            <numerusform>تعذّر العثور على صورة واحدة من «%1» في مصدر المجموعة. هل تريد إبقاءها في المجموعة؟</numerusform>
            <numerusform>تعذّر العثور على صورتين من «%1» في مصدر المجموعة. هل تريد إبقاءهما في المجموعة؟</numerusform>
            <numerusform>تعذّر العثور على %n صور من «%1» في مصدر المجموعة. هل تريد إبقاءها في المجموعة؟</numerusform>
            <numerusform>تعذّر العثور على %n صورة من «%1» في مصدر المجموعة. هل تريد إبقاءها في المجموعة؟</numerusform>
            <numerusform>تعذّر العثور على %n صورة من «%1» في مصدر المجموعة. هل تريد إبقاءها في المجموعة؟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Keep them</source>
        <translation>
            <numerusform>&amp;احتفظ بها</numerusform>
            <numerusform>&amp;احتفظ بها</numerusform>
            <numerusform>&amp;احتفظ بهما</numerusform>
            <numerusform>&amp;احتفظ بها</numerusform>
            <numerusform>&amp;احتفظ بها</numerusform>
            <numerusform>&amp;احتفظ بها</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove them</source>
        <translation>
            <numerusform>&amp;حذفها</numerusform>
            <numerusform>&amp;حذفها</numerusform>
            <numerusform>&amp;حذفهما</numerusform>
            <numerusform>&amp;حذفها</numerusform>
            <numerusform>&amp;حذفها</numerusform>
            <numerusform>&amp;حذفها</numerusform>
        </translation>
    </message>
    <message>
        <source>Save &amp;as a new deck</source>
        <translation>احفظ &amp;كمجموعة جديدة</translation>
    </message>
    <message>
        <source>Under another name, it is a new deck.</source>
        <translation>باسم آخر تصبح مجموعة جديدة.</translation>
    </message>
    <message>
        <source>Update and play</source>
        <translation>حدّث والعب</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>File %1 of %2</source>
        <translation>الملف %1 من %2</translation>
    </message>
    <message>
        <source>S&amp;kip this file</source>
        <translation>تخ&amp;طَّ هذا الملف</translation>
    </message>
    <message>
        <source>Use this encoding</source>
        <translation>استعمل هذا الترميز</translation>
    </message>
    <message>
        <source>Save and go on</source>
        <translation>احفظ وتابع</translation>
    </message>
</context>
<context>
    <name>memorygame::InvitationView</name>
    <message>
        <source>Or type this into a browser:</source>
        <translation>أو اكتب هذا في المتصفح:</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>امسح الرمز للانضمام</translation>
    </message>
    <message>
        <source>The door is closed</source>
        <translation>الباب مغلق</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>الرمز: %1</translation>
    </message>
</context>
<context>
    <name>memorygame::LockButton</name>
    <message>
        <source>Unlock</source>
        <translation>فتح القفل</translation>
    </message>
    <message>
        <source>Hold it for three seconds to leave.</source>
        <translation>اضغطه ثلاث ثوانٍ للخروج.</translation>
    </message>
</context>
<context>
    <name>memorygame::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;لعبة</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;الإعدادات</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;مساعدة</translation>
    </message>
</context>
<context>
    <name>memorygame::Microphone</name>
    <message>
        <source>No microphone was found.</source>
        <translation>لم يُعثر على ميكروفون.</translation>
    </message>
    <message>
        <source>The microphone cannot be opened. Allow the game to use it in the computer&apos;s privacy settings, or close any other program that uses it.</source>
        <translation>تعذّر فتح الميكروفون. اسمح للعبة باستخدامه في إعدادات الخصوصية في الحاسوب، أو أغلق أي برنامج آخر يستخدمه.</translation>
    </message>
</context>
<context>
    <name>memorygame::MovingDialog</name>
    <message>
        <source>Move to another computer</source>
        <translation>الانتقال إلى حاسوب آخر</translation>
    </message>
    <message>
        <source>Memory Game backup (*.memorybackup)</source>
        <translation>نسخة احتياطية من لعبة الذاكرة (*.memorybackup)</translation>
    </message>
    <message>
        <source>Its people, decks, scores, practice and settings join those that are here, and nothing is lost.</source>
        <translation>يُضاف ما فيه من أشخاص ومجموعات ونتائج وتدريب وإعدادات إلى ما هنا، ولا يضيع شيء.</translation>
    </message>
    <message>
        <source>On the old computer, save everything in one file. It has everyone&apos;s photos and scores, so keep it to yourself.</source>
        <translation>على الحاسوب القديم، احفظ كل شيء في ملف واحد. فيه صور الجميع ونتائجهم، فاحتفظ به لنفسك.</translation>
    </message>
    <message>
        <source>&amp;Save everything…</source>
        <translation>&amp;حفظ كل شيء…</translation>
    </message>
    <message>
        <source>Save everything</source>
        <translation>حفظ كل شيء</translation>
    </message>
    <message>
        <source>On the new computer, open that file.</source>
        <translation>على الحاسوب الجديد، افتح ذلك الملف.</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;فتح ملف…</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>فتح ملف</translation>
    </message>
    <message>
        <source>Add what “%1” holds?</source>
        <translation>هل تضيف ما في «%1»؟</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>أضف</translation>
    </message>
    <message>
        <source>Decks added</source>
        <translation>المجموعات المضافة</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>تم الحفظ باسم %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
    <message>
        <source>The file has been added. New here: %1.</source>
        <translation>أُضيف الملف. الجديد هنا: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n شخص</numerusform>
            <numerusform>شخص واحد</numerusform>
            <numerusform>شخصان</numerusform>
            <numerusform>%n أشخاص</numerusform>
            <numerusform>%n شخصًا</numerusform>
            <numerusform>%n شخص</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n مجموعة</numerusform>
            <numerusform>مجموعة واحدة</numerusform>
            <numerusform>مجموعتان</numerusform>
            <numerusform>%n مجموعات</numerusform>
            <numerusform>%n مجموعة</numerusform>
            <numerusform>%n مجموعة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n لعبة</numerusform>
            <numerusform>لعبة واحدة</numerusform>
            <numerusform>لعبتان</numerusform>
            <numerusform>%n ألعاب</numerusform>
            <numerusform>%n لعبة</numerusform>
            <numerusform>%n لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
</context>
<context>
    <name>memorygame::Narrator</name>
    <message>
        <source>Unlocked.</source>
        <translation>فُتح القفل.</translation>
    </message>
    <message>
        <source>Cards down. Go!</source>
        <translation>البطاقات مخفية. هيا!</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>توقف مؤقت.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>عدنا إلى اللعب.</translation>
    </message>
    <message>
        <source>Getting the cards.</source>
        <translation>نجهّز البطاقات.</translation>
    </message>
    <message>
        <source>Back to your unfinished game.</source>
        <translation>عدنا إلى لعبتك غير المكتملة.</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>لعبة جديدة.</translation>
    </message>
    <message>
        <source>%1 is playing.</source>
        <translation>اللعب الآن باسم %1.</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translation>كل البطاقات مكشوفة.</translation>
    </message>
    <message>
        <source>Space starts the preview.</source>
        <translation>اضغط المسافة لبدء المعاينة.</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>الجولة %1.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>رصيد %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s).</source>
        <translation>
            <numerusform>%n نقطة.</numerusform>
            <numerusform>نقطة واحدة.</numerusform>
            <numerusform>نقطتان.</numerusform>
            <numerusform>%n نقاط.</numerusform>
            <numerusform>%n نقطة.</numerusform>
            <numerusform>%n نقطة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>البطاقات مغطاة.</translation>
    </message>
    <message>
        <source>Wait until the preview ends.</source>
        <translation>انتظر حتى تنتهي المعاينة.</translation>
    </message>
    <message>
        <source>Every card is matched.</source>
        <translation>تطابقت كل البطاقات.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>الآن دور الحاسوب.</translation>
    </message>
    <message>
        <source>Wait, the cards are being compared.</source>
        <translation>انتظر، نقارن البطاقات.</translation>
    </message>
    <message>
        <source>Already matched.</source>
        <translation>متطابقة من قبل.</translation>
    </message>
    <message>
        <source>Already picked.</source>
        <translation>مختارة من قبل.</translation>
    </message>
    <message>
        <source>Already face up.</source>
        <translation>مكشوفة من قبل.</translation>
    </message>
    <message>
        <source>Turn two cards to find a pair. A pair stays up, and other cards turn back.</source>
        <translation>اقلب بطاقتين لتجد زوجًا. يبقى الزوج مكشوفًا، وتعود البطاقات الأخرى مخفية.</translation>
    </message>
    <message>
        <source>Type B2 to go to that card.</source>
        <translation>اكتب B2 لتذهب إلى تلك البطاقة.</translation>
    </message>
    <message>
        <source>For brief speech, press F2 and choose Screen reader.</source>
        <translation>لكلام مختصر، اضغط F2 واختر «قارئ الشاشة».</translation>
    </message>
    <message>
        <source>F1 lists the keys.</source>
        <translation>مفتاح F1 يعرض المفاتيح.</translation>
    </message>
    <message numerus="yes">
        <source>All cards are up for %n second(s).</source>
        <translation>
            <numerusform>كل البطاقات مكشوفة لمدة %n ثانية.</numerusform>
            <numerusform>كل البطاقات مكشوفة لمدة ثانية واحدة.</numerusform>
            <numerusform>كل البطاقات مكشوفة لمدة ثانيتين.</numerusform>
            <numerusform>كل البطاقات مكشوفة لمدة %n ثوانٍ.</numerusform>
            <numerusform>كل البطاقات مكشوفة لمدة %n ثانية.</numerusform>
            <numerusform>كل البطاقات مكشوفة لمدة %n ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>لا حركات بعد.</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>آخر حركة: %1</translation>
    </message>
    <message>
        <source>Each pair has one card on the left and one on the right.</source>
        <translation>لكل زوج بطاقة على اليمين وأخرى على اليسار.</translation>
    </message>
    <message>
        <source>Each pair has one card in the upper half and one in the lower.</source>
        <translation>لكل زوج بطاقة في النصف العلوي وأخرى في السفلي.</translation>
    </message>
    <message>
        <source>Press Control N for a new game.</source>
        <translation>اضغط Control N للعبة جديدة.</translation>
    </message>
    <message>
        <source>Press Tab for Keep going.</source>
        <translation>اضغط Tab للوصول إلى «استمر».</translation>
    </message>
    <message>
        <source>Press Tab for Play again.</source>
        <translation>اضغط Tab للوصول إلى «العب مجددًا».</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>المختارة: %1</translation>
    </message>
    <message>
        <source>Face up: %1</source>
        <translation>المكشوفة: %1</translation>
    </message>
    <message>
        <source>Match: %1</source>
        <translation>تطابق: %1</translation>
    </message>
    <message>
        <source>%1 of %2 found.</source>
        <translation>وجدت %1 من %2.</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>اضغط المسافة للمتابعة.</translation>
    </message>
    <message>
        <source>Undo, or Control Z, brings back your last game.</source>
        <translation>زر «تراجع»، أو Control Z، يُرجع لعبتك السابقة.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) done.</source>
        <translation>
            <numerusform>أنجزت %1 من %n كلمة.</numerusform>
            <numerusform>أنجزت %1 من كلمة واحدة.</numerusform>
            <numerusform>أنجزت %1 من كلمتين.</numerusform>
            <numerusform>أنجزت %1 من %n كلمات.</numerusform>
            <numerusform>أنجزت %1 من %n كلمة.</numerusform>
            <numerusform>أنجزت %1 من %n كلمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>الحركات: %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>النقاط: %1</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>وجدتها كلها.</translation>
    </message>
    <message>
        <source>This is the preview.</source>
        <translation>هذه هي المعاينة.</translation>
    </message>
    <message>
        <source>All cards are up. Walk them with the arrow keys.</source>
        <translation>كل البطاقات مكشوفة. تنقّل بينها بالأسهم.</translation>
    </message>
    <message>
        <source>Press R when you are ready.</source>
        <translation>اضغط R عندما تكون جاهزًا.</translation>
    </message>
    <message>
        <source>The button Ready comes after the cards.</source>
        <translation>زر «مستعد» يأتي بعد البطاقات.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>جرّب %1.</translation>
    </message>
    <message>
        <source>Locked.</source>
        <translation>مقفل.</translation>
    </message>
</context>
<context>
    <name>memorygame::NewDeckDialog</name>
    <message>
        <source>Make a deck</source>
        <translation>اصنع مجموعة</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>اكتبها</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>صور</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>اختر صورًا</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>مجلد</translation>
    </message>
    <message>
        <source>A list or deck file</source>
        <translation>قائمة أو ملف مجموعة</translation>
    </message>
    <message>
        <source>Choose a word list, a spreadsheet or a deck</source>
        <translation>اختر قائمة كلمات أو جدول بيانات أو مجموعة</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>صفوف ملصقة</translation>
    </message>
    <message>
        <source>You can also drop files on the game&apos;s window.</source>
        <translation>يمكنك أيضًا سحب الملفات إلى نافذة اللعبة.</translation>
    </message>
</context>
<context>
    <name>memorygame::OwnerBox</name>
    <message>
        <source>Everyone</source>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1 فقط</translation>
    </message>
</context>
<context>
    <name>memorygame::PartBoxes</name>
    <message>
        <source>Tick the parts to play, share or print. With none ticked, it is the whole deck.</source>
        <translation>حدّد الأجزاء التي تريد لعبها أو مشاركتها أو طباعتها. من دون تحديد تُؤخذ المجموعة كلها.</translation>
    </message>
    <message>
        <source>A part of the deck.</source>
        <translation>جزء من المجموعة.</translation>
    </message>
</context>
<context>
    <name>memorygame::PathView</name>
    <message>
        <source>Your journey begins</source>
        <translation>تبدأ رحلتك</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) on your journey</source>
        <translation>
            <numerusform>خطوات رحلتك: %n</numerusform>
            <numerusform>خطوات رحلتك: %n</numerusform>
            <numerusform>خطوات رحلتك: %n</numerusform>
            <numerusform>خطوات رحلتك: %n</numerusform>
            <numerusform>خطوات رحلتك: %n</numerusform>
            <numerusform>خطوات رحلتك: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PdfDialog</name>
    <message>
        <source>Pages made</source>
        <translation>الصفحات الجاهزة</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>ملفات PDF (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Open it to print</source>
        <translation>&amp;افتحه للطباعة</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>تم الحفظ باسم %1.</translation>
    </message>
</context>
<context>
    <name>memorygame::PersonDialog</name>
    <message>
        <source>Person</source>
        <translation>شخص</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>أضف شخصًا</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;الاسم:</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>أضف</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Each person has their own scores, settings and unfinished game. A deck is for everyone, or for one person.</source>
        <translation>لكل شخص نتائجه وإعداداته ولعبته غير المكتملة. والمجموعة إما للجميع أو لشخص واحد.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>إعادة التسمية</translation>
    </message>
</context>
<context>
    <name>memorygame::PhotoNamer</name>
    <message>
        <source>The photo</source>
        <translation>الصورة</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>من هذا؟</translation>
    </message>
    <message>
        <source>Photo %1 of %2. Enter goes on, with a name or without.</source>
        <translation>الصورة %1 من %2. ينتقل Enter إلى التالية، باسم أو بدونه.</translation>
    </message>
    <message>
        <source>Photo %1 of %2: %3</source>
        <translation>الصورة %1 من %2: %3</translation>
    </message>
</context>
<context>
    <name>memorygame::PictureFinder</name>
    <message>
        <source>Pictures</source>
        <translation>صور</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>البحث عن صورة</translation>
    </message>
    <message>
        <source>A &amp;word, in any language:</source>
        <translation>&amp;كلمة بأي لغة:</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>استعملها</translation>
    </message>
    <message>
        <source>No built-in picture has that name.</source>
        <translation>لا توجد صورة مضمّنة بهذا الاسم.</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) found.</source>
        <translation>
            <numerusform>وُجدت %n صورة.</numerusform>
            <numerusform>وُجدت صورة واحدة.</numerusform>
            <numerusform>وُجدت صورتان.</numerusform>
            <numerusform>وُجدت %n صور.</numerusform>
            <numerusform>وُجدت %n صورة.</numerusform>
            <numerusform>وُجدت %n صورة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Play &amp;alone</source>
        <translation>العب &amp;وحدك</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>لا أحد</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>شخص</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>اسم اللاعب %1</translation>
    </message>
    <message>
        <source>Player &amp;%1:</source>
        <translation>اللاعب &amp;%1:</translation>
    </message>
</context>
<context>
    <name>memorygame::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>An &amp;answer sheet</source>
        <translation>&amp;صفحة للإجابات</translation>
    </message>
    <message>
        <source>Small, 43 mm</source>
        <translation>صغيرة، 43 مم</translation>
    </message>
    <message>
        <source>Medium, 62 mm</source>
        <translation>متوسطة، 62 مم</translation>
    </message>
    <message>
        <source>Large, 87 mm</source>
        <translation>كبيرة، 87 مم</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>مقاس Letter</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>&amp;البطاقات:</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;ورق الطباعة:</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;حفظ بصيغة PDF…</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards on %n page(s).</source>
        <translation>
            <numerusform>عدد البطاقات %1، في %n صفحة.</numerusform>
            <numerusform>عدد البطاقات %1، في صفحة واحدة.</numerusform>
            <numerusform>عدد البطاقات %1، في صفحتين.</numerusform>
            <numerusform>عدد البطاقات %1، في %n صفحات.</numerusform>
            <numerusform>عدد البطاقات %1، في %n صفحة.</numerusform>
            <numerusform>عدد البطاقات %1، في %n صفحة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the cards</source>
        <translation>حفظ البطاقات</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>أزواج</translation>
    </message>
    <message>
        <source>Pairs with patterned backs</source>
        <translation>أزواج بظهر مزخرف</translation>
    </message>
    <message>
        <source>Two-sided flashcards</source>
        <translation>بطاقات تعليمية بوجهين</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>ا&amp;لنوع:</translation>
    </message>
    <message>
        <source>Print on both sides, turning over the long edge.</source>
        <translation>اطبع على الوجهين مع القلب على الحافة الطويلة.</translation>
    </message>
    <message>
        <source>Pair each picture with its &amp;name</source>
        <translation>طابق &amp;كل صورة مع اسمها</translation>
    </message>
</context>
<context>
    <name>memorygame::Profile</name>
    <message>
        <source>The game cannot save (%1). You can play on.</source>
        <translation>لا تستطيع اللعبة الحفظ (%1). يمكنك مواصلة اللعب.</translation>
    </message>
    <message>
        <source>The settings cannot be saved (%1). They last until you quit.</source>
        <translation>تعذّر حفظ الإعدادات (%1). ستبقى حتى تخرج من اللعبة.</translation>
    </message>
</context>
<context>
    <name>memorygame::ProgressChart</name>
    <message>
        <source>The table below has the same figures.</source>
        <translation>في الجدول أدناه الأرقام نفسها.</translation>
    </message>
    <message>
        <source>%1, game by game. Lower is better.</source>
        <translation>%1، لعبة بعد لعبة. الأقل أفضل.</translation>
    </message>
    <message>
        <source>%1, in means of %2 games. Lower is better.</source>
        <translation>%1، بمتوسط كل %2 من الألعاب. الأقل أفضل.</translation>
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
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>البطاقات</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>معاينة الوجه</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>معاينة الظهر</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of cards read</source>
        <translation>
            <numerusform>تمت قراءة %n زوج من البطاقات</numerusform>
            <numerusform>تمت قراءة زوج واحد من البطاقات</numerusform>
            <numerusform>تمت قراءة زوجين من البطاقات</numerusform>
            <numerusform>تمت قراءة %n أزواج من البطاقات</numerusform>
            <numerusform>تمت قراءة %n زوجًا من البطاقات</numerusform>
            <numerusform>تمت قراءة %n زوج من البطاقات</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n جزء</numerusform>
            <numerusform>جزء واحد</numerusform>
            <numerusform>جزءان</numerusform>
            <numerusform>%n أجزاء</numerusform>
            <numerusform>%n جزءًا</numerusform>
            <numerusform>%n جزء</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on what was skipped or guessed</source>
        <translation>
            <numerusform>%n ملاحظة عمّا تم تخطيه أو تخمينه</numerusform>
            <numerusform>ملاحظة واحدة عمّا تم تخطيه أو تخمينه</numerusform>
            <numerusform>ملاحظتان عمّا تم تخطيه أو تخمينه</numerusform>
            <numerusform>%n ملاحظات عمّا تم تخطيه أو تخمينه</numerusform>
            <numerusform>%n ملاحظة عمّا تم تخطيه أو تخمينه</numerusform>
            <numerusform>%n ملاحظة عمّا تم تخطيه أو تخمينه</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its word looks right.</source>
        <translation>هذا الملف ليس بيونيكود. اختر الترميز الذي تظهر فيه كلمته صحيحة.</translation>
    </message>
</context>
<context>
    <name>memorygame::RecordDialog</name>
    <message>
        <source>Record a sound</source>
        <translation>سجّل صوتًا</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>&amp;استمع</translation>
    </message>
    <message>
        <source>Press Record, speak, and press it again to stop.</source>
        <translation>اضغط «سجّل»، وتكلّم، ثم اضغطه مرة أخرى للإيقاف.</translation>
    </message>
    <message>
        <source>Press Record, say “%1”, and press it again to stop.</source>
        <translation>اضغط «سجّل»، وقل «%1»، ثم اضغطه مرة أخرى للإيقاف.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احتفظ به</translation>
    </message>
    <message>
        <source>Nothing was heard. Check the microphone, and speak closer to it.</source>
        <translation>لم يُسمع شيء. افحص الميكروفون، وتكلّم أقرب إليه.</translation>
    </message>
    <message>
        <source>Up to 30 seconds. The silence around it is cut off.</source>
        <translation>حتى 30 ثانية. يُحذف الصمت قبل الصوت وبعده.</translation>
    </message>
    <message>
        <source>Recorded: %1 s. Keep it, or record it again.</source>
        <translation>مدة التسجيل بالثواني: %1. احتفظ به، أو سجّله من جديد.</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>&amp;توقف عن التسجيل</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;سجّل</translation>
    </message>
    <message>
        <source>Recording: %1 s</source>
        <translation>جارٍ التسجيل: %1 ث</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>لم يُسجَّل شيء بعد.</translation>
    </message>
    <message>
        <source>&amp;Next word</source>
        <translation>ا&amp;لكلمة التالية</translation>
    </message>
    <message>
        <source>Keeps the recording, if there is one.</source>
        <translation>يحتفظ بالتسجيل إن وُجد.</translation>
    </message>
</context>
<context>
    <name>memorygame::RemovalDialog</name>
    <message>
        <source>Remove a person</source>
        <translation>إزالة شخص</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>لا أحد</translation>
    </message>
    <message>
        <source>&amp;Person:</source>
        <translation>&amp;الشخص:</translation>
    </message>
    <message>
        <source>Their scores, album and own decks go with them. You can restore them for 30 days.</source>
        <translation>تُزال معه نتائجه وألبومه ومجموعاته. يمكنك استعادتها خلال 30 يومًا.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>The only person cannot be removed.</source>
        <translation>لا يمكن إزالة الشخص الوحيد.</translation>
    </message>
    <message>
        <source>Choose whom to remove.</source>
        <translation>اختر من تريد إزالته.</translation>
    </message>
</context>
<context>
    <name>memorygame::RestoreDialog</name>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>What can be restored</source>
        <translation>ما يمكن استعادته</translation>
    </message>
    <message numerus="yes">
        <source>Deleted decks, decks as they were before a change, cleared scores and removed people are kept for %n day(s).</source>
        <translation>
            <numerusform>يمكن خلال %n يوم استعادة المجموعات المحذوفة، والمجموعات كما كانت قبل تغييرها، والنتائج الممسوحة، ومن أُزيل من الأشخاص.</numerusform>
            <numerusform>يمكن خلال يوم واحد استعادة المجموعات المحذوفة، والمجموعات كما كانت قبل تغييرها، والنتائج الممسوحة، ومن أُزيل من الأشخاص.</numerusform>
            <numerusform>يمكن خلال يومين استعادة المجموعات المحذوفة، والمجموعات كما كانت قبل تغييرها، والنتائج الممسوحة، ومن أُزيل من الأشخاص.</numerusform>
            <numerusform>يمكن خلال %n أيام استعادة المجموعات المحذوفة، والمجموعات كما كانت قبل تغييرها، والنتائج الممسوحة، ومن أُزيل من الأشخاص.</numerusform>
            <numerusform>يمكن خلال %n يومًا استعادة المجموعات المحذوفة، والمجموعات كما كانت قبل تغييرها، والنتائج الممسوحة، ومن أُزيل من الأشخاص.</numerusform>
            <numerusform>يمكن خلال %n يوم استعادة المجموعات المحذوفة، والمجموعات كما كانت قبل تغييرها، والنتائج الممسوحة، ومن أُزيل من الأشخاص.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>What</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>When</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;استعادة</translation>
    </message>
    <message>
        <source>&amp;Delete for good…</source>
        <translation>&amp;حذف نهائي…</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <translation>لا شيء لاستعادته.</translation>
    </message>
    <message>
        <source>Delete “%1” (%2) for good? This cannot be undone.</source>
        <translation>هل تريد حذف «%1» (%2) نهائيًا؟ لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>&amp;Delete for good</source>
        <translation>&amp;حذف نهائي</translation>
    </message>
</context>
<context>
    <name>memorygame::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>The pictures have gone, so the cards show their names</source>
        <translation>الصور مفقودة، لذلك تعرض البطاقات أسماءها</translation>
    </message>
    <message>
        <source>The cards at this move. Arrow keys move over them.</source>
        <translation>البطاقات عند هذه الحركة. تنقّل بينها بالأسهم.</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>&amp;حركة سابقة</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>حركة &amp;تالية</translation>
    </message>
    <message>
        <source>Next &amp;slip</source>
        <translation>&amp;هفوة تالية</translation>
    </message>
    <message>
        <source>This is the first move.</source>
        <translation>هذه أول حركة.</translation>
    </message>
    <message>
        <source>This is the last move.</source>
        <translation>هذه آخر حركة.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>الحركة %1 من %2</translation>
    </message>
    <message>
        <source>There are no more slips.</source>
        <translation>لا توجد هفوات أخرى.</translation>
    </message>
</context>
<context>
    <name>memorygame::Room</name>
    <message>
        <source>A room cannot be opened from within the lock.</source>
        <translation>لا يمكن فتح غرفة أثناء القفل.</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>لم ينضم أحد بعد.</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures cannot be passed on to other devices. Choose other cards.</source>
        <translation>لا يمكن نقل صور GIPHY إلى أجهزة أخرى. اختر بطاقات أخرى.</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomDialog</name>
    <message>
        <source>Room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints, from the next game on.</source>
        <translation>محاولة ثانية في كل دور، وتلميحات، ابتداءً من اللعبة التالية.</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>تمت إزالة %1.</translation>
    </message>
    <message>
        <source>The door is open.</source>
        <translation>الباب مفتوح.</translation>
    </message>
    <message>
        <source>Nobody new can join now.</source>
        <translation>لا يمكن لأحد جديد أن ينضم الآن.</translation>
    </message>
    <message>
        <source>Try another &amp;network</source>
        <translation>تجربة &amp;شبكة أخرى</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;بدء</translation>
    </message>
    <message>
        <source>&amp;Close the room</source>
        <translation>إ&amp;غلاق الغرفة</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;رجوع</translation>
    </message>
    <message>
        <source>The room stays open.</source>
        <translation>تبقى الغرفة مفتوحة.</translation>
    </message>
    <message>
        <source>Everyone has finished.</source>
        <translation>انتهى الجميع.</translation>
    </message>
    <message>
        <source>Nobody has joined yet. Phones and tablets must be on the same network as this computer.</source>
        <translation>لم ينضم أحد بعد. يجب أن تكون الهواتف والأجهزة اللوحية في شبكة هذا الحاسوب نفسها.</translation>
    </message>
    <message>
        <source>&amp;End, and see the words</source>
        <translation>إن&amp;هاء وعرض الكلمات</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>إن&amp;هاء اللعبة</translation>
    </message>
    <message>
        <source>&amp;Help for %1</source>
        <translation>&amp;مساعدة: %1</translation>
    </message>
    <message>
        <source>&amp;Remove %1</source>
        <translation>إ&amp;زالة %1</translation>
    </message>
    <message>
        <source>Close the &amp;door</source>
        <translation>إغ&amp;لاق الباب</translation>
    </message>
    <message>
        <source>Open the &amp;door</source>
        <translation>فتح ا&amp;لباب</translation>
    </message>
    <message>
        <source>If nobody gets in, a firewall on this computer may be blocking Memory Game, or the Wi-Fi may be a guest network that keeps devices apart. A phone&apos;s hotspot often works.</source>
        <translation>إذا لم يستطع أحد الدخول، فربما يحجب جدار الحماية في هذا الحاسوب اللعبة، أو أن شبكة Wi-Fi شبكة ضيوف تعزل الأجهزة بعضها عن بعض. غالبًا ما تنفع نقطة اتصال الهاتف.</translation>
    </message>
    <message>
        <source>Copy the &amp;link</source>
        <translation>&amp;نسخ الرابط</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it in this network can join.</source>
        <translation>نُسخ الرابط. من يفتحه في هذه الشبكة يستطيع الانضمام.</translation>
    </message>
    <message>
        <source>Closing the room ends the game for everyone.</source>
        <translation>إغلاق الغرفة ينهي اللعبة للجميع.</translation>
    </message>
    <message>
        <source>The game has begun.</source>
        <translation>بدأت اللعبة.</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomHost</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 في الغرفة الآن.</translation>
    </message>
    <message>
        <source>%1 has joined. %2 shows the room.</source>
        <translation>%1 في الغرفة الآن. %2 يعرض الغرفة.</translation>
    </message>
    <message>
        <source>%1 is at the door.</source>
        <translation>%1 عند الباب.</translation>
    </message>
    <message>
        <source>%1 is at the door. %2 shows the room.</source>
        <translation>%1 عند الباب. %2 يعرض الغرفة.</translation>
    </message>
    <message>
        <source>The room has closed.</source>
        <translation>أُغلقت الغرفة.</translation>
    </message>
    <message>
        <source>A room is open</source>
        <translation>توجد غرفة مفتوحة</translation>
    </message>
    <message>
        <source>Nobody is at the door now.</source>
        <translation>لم يعد أحد عند الباب.</translation>
    </message>
    <message>
        <source>The hardest words are the next game.</source>
        <translation>اللعبة التالية بأصعب الكلمات.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>انتهت اللعبة.</translation>
    </message>
</context>
<context>
    <name>memorygame::RowsDialog</name>
    <message>
        <source>Add cards</source>
        <translation>إضافة بطاقات</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>أضف</translation>
    </message>
</context>
<context>
    <name>memorygame::Scanner</name>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>استراحة. اضغط مفتاح التحكم للمتابعة.</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>الأزرار</translation>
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
        <translation>المركز</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>النجوم</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>البطاقات</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>الحركات</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>الهفوات</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>محاولة أخرى</translation>
    </message>
    <message>
        <source>Chosen deal</source>
        <translation>توزيعة مختارة</translation>
    </message>
    <message>
        <source>Slips per pair</source>
        <translation>الهفوات لكل زوج</translation>
    </message>
    <message>
        <source>Slips per group</source>
        <translation>الهفوات لكل طقم</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>مع تلميحات</translation>
    </message>
</context>
<context>
    <name>memorygame::ScoresDialog</name>
    <message>
        <source>Scores</source>
        <translation>سجل النتائج</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;لعبة:</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>جارٍ قراءة السجل…</translation>
    </message>
    <message>
        <source>&amp;Review game</source>
        <translation>&amp;راجع اللعبة</translation>
    </message>
    <message>
        <source>C&amp;lear all…</source>
        <translation>&amp;مسح الكل…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>&amp;استعادة…</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>القوائم</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>الأحدث</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>The scores could not be cleared: %1.</source>
        <translation>تعذّر مسح النتائج: %1.</translation>
    </message>
    <message>
        <source>Progress is kept for games played alone.</source>
        <translation>يُحفظ التقدم للألعاب التي تلعبها وحدك.</translation>
    </message>
    <message>
        <source>No finished games of this kind yet.</source>
        <translation>لا توجد ألعاب مكتملة من هذا النوع بعد.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s).</source>
        <translation>
            <numerusform>اكتملت %n لعبة.</numerusform>
            <numerusform>اكتملت لعبة واحدة.</numerusform>
            <numerusform>اكتملت لعبتان.</numerusform>
            <numerusform>اكتملت %n ألعاب.</numerusform>
            <numerusform>اكتملت %n لعبة.</numerusform>
            <numerusform>اكتملت %n لعبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game in this list to review.</source>
        <translation>ليس في هذه القائمة لعبة لمراجعتها.</translation>
    </message>
    <message>
        <source>Only solo games can be reviewed.</source>
        <translation>يمكن مراجعة الألعاب الفردية فقط.</translation>
    </message>
    <message>
        <source>Clear the scores of every mode? You can restore them for 30 days.</source>
        <translation>هل تريد مسح نتائج كل الأنماط؟ يمكنك استعادتها خلال 30 يومًا.</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;مسح</translation>
    </message>
</context>
<context>
    <name>memorygame::Session</name>
    <message>
        <source>This game&apos;s pictures have gone, so its cards show their names.</source>
        <translation>صور هذه اللعبة مفقودة، لذلك تعرض البطاقات أسماءها.</translation>
    </message>
</context>
<context>
    <name>memorygame::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>أبطأ</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>أسرع</translation>
    </message>
</context>
<context>
    <name>memorygame::ShareDialog</name>
    <message>
        <source>Share “%1”</source>
        <translation>مشاركة «%1»</translation>
    </message>
    <message>
        <source>S&amp;maller pictures, for a smaller file</source>
        <translation>&amp;صور أصغر، لملف أصغر</translation>
    </message>
    <message>
        <source>Cards done</source>
        <translation>البطاقات الجاهزة</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;حفظ…</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translation>&amp;جرّبها</translation>
    </message>
    <message>
        <source>It &amp;opens as:</source>
        <translation>ت&amp;فتح على:</translation>
    </message>
    <message>
        <source>Whoever has Memory Game can open it with a double click, and change it.</source>
        <translation>من عنده اللعبة يفتح الملف بنقرة مزدوجة، ويستطيع تعديله.</translation>
    </message>
    <message>
        <source>For any browser</source>
        <translation>لأي متصفح</translation>
    </message>
    <message>
        <source>For Memory Game</source>
        <translation>لهذه اللعبة</translation>
    </message>
    <message>
        <source>Smaller &amp;pictures</source>
        <translation>&amp;صور أصغر</translation>
    </message>
    <message>
        <source>Tick fewer parts, and save again.</source>
        <translation>حدّد أجزاء أقل، ثم احفظ من جديد.</translation>
    </message>
    <message>
        <source>&amp;Fewer parts</source>
        <translation>أ&amp;جزاء أقل</translation>
    </message>
    <message>
        <source>&amp;Save it anyway</source>
        <translation>ا&amp;حفظه على أي حال</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>صفحة ويب (*.html)</translation>
    </message>
    <message>
        <source>Memory Game deck (*.memorydeck)</source>
        <translation>مجموعة لعبة الذاكرة (*.memorydeck)</translation>
    </message>
    <message>
        <source>Share the deck</source>
        <translation>شارك المجموعة</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>تم الحفظ باسم %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) in all were left out.</source>
        <translation>
            <numerusform>مجموع الأصوات التي لم تُضَف: %n.</numerusform>
            <numerusform>مجموع الأصوات التي لم تُضَف: %n.</numerusform>
            <numerusform>مجموع الأصوات التي لم تُضَف: %n.</numerusform>
            <numerusform>مجموع الأصوات التي لم تُضَف: %n.</numerusform>
            <numerusform>مجموع الأصوات التي لم تُضَف: %n.</numerusform>
            <numerusform>مجموع الأصوات التي لم تُضَف: %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::SidePanel</name>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;صورة…</translation>
    </message>
    <message>
        <source>&amp;Crop…</source>
        <translation>&amp;قص…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>S&amp;ound…</source>
        <translation>&amp;ملف صوت…</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <translation>&amp;سجّل…</translation>
    </message>
    <message>
        <source>Lis&amp;ten</source>
        <translation>&amp;استمع</translation>
    </message>
    <message>
        <source>Show the te&amp;xt too</source>
        <translation>أظهر &amp;نص البطاقة أيضًا</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>معاينة الوجه</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>معاينة الظهر</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>حذف الصورة</translation>
    </message>
    <message>
        <source>Remove the sound</source>
        <translation>حذف الصوت</translation>
    </message>
    <message>
        <source>Sa&amp;id as:</source>
        <translation>&amp;يُنطق هكذا:</translation>
    </message>
    <message>
        <source>removing a picture</source>
        <translation>حذف صورة</translation>
    </message>
    <message>
        <source>removing a sound</source>
        <translation>حذف صوت</translation>
    </message>
    <message>
        <source>showing the text</source>
        <translation>إظهار النص</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>الكتابة</translation>
    </message>
    <message>
        <source>Front of card %1</source>
        <translation>وجه البطاقة %1</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>ظهر البطاقة %1</translation>
    </message>
    <message>
        <source>Loo&amp;k up…</source>
        <translation>ابح&amp;ث…</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>البحث عن صورة</translation>
    </message>
    <message>
        <source>A unit or a lesson, for the selected cards.</source>
        <translation>وحدة أو درس للبطاقات المحددة.</translation>
    </message>
    <message>
        <source>Part of t&amp;he deck:</source>
        <translation>ج&amp;زء المجموعة:</translation>
    </message>
</context>
<context>
    <name>memorygame::SoundButton</name>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
</context>
<context>
    <name>memorygame::Soundtrack</name>
    <message>
        <source>A card&apos;s sound is longer than 30 seconds, and stops there.</source>
        <translation>صوت إحدى البطاقات أطول من 30 ثانية، وسيتوقف عندها.</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>وجدتها كلها.</translation>
    </message>
    <message>
        <source>A card that cannot be heard shows its name.</source>
        <translation>البطاقة التي لا يمكن سماعها تعرض اسمها.</translation>
    </message>
</context>
<context>
    <name>memorygame::Speakers</name>
    <message>
        <source>No loudspeaker or headphones were found.</source>
        <translation>لم يُعثر على مكبر صوت أو سماعات.</translation>
    </message>
    <message>
        <source>The sound device does not answer.</source>
        <translation>جهاز الصوت لا يستجيب.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice does not answer.</source>
        <translation>الصوت الناطق في الحاسوب لا يستجيب.</translation>
    </message>
    <message>
        <source>There is no voice for %1 on this computer, so its words are not said.</source>
        <translation>ليس في هذا الحاسوب صوت ناطق للغة «%1»، لذلك لا تُنطق كلماتها.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. On Debian, install qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>ليس في هذا الحاسوب صوت ينطق البطاقات. في Debian، ثبّت qt6-speech-speechd-plugin و speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. Add one under Speech in the computer&apos;s settings.</source>
        <translation>ليس في هذا الحاسوب صوت ينطق البطاقات. أضف صوتًا من قسم «الكلام» في إعدادات الحاسوب.</translation>
    </message>
</context>
<context>
    <name>memorygame::StatusRow</name>
    <message>
        <source>Ready</source>
        <translation>مستعد</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Look at the cards</source>
        <translation>انظر إلى البطاقات</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>النقاط: %1</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>الحركات: %1</translation>
    </message>
    <message>
        <source>Done: %1 / %2</source>
        <translation>أنجزت: %1 من %2</translation>
    </message>
    <message>
        <source>Matched: %1 / %2</source>
        <translation>طابقت: %1 من %2</translation>
    </message>
    <message>
        <source>Look at the cards: %1 s</source>
        <translation>انظر إلى البطاقات: %1 ث</translation>
    </message>
</context>
<context>
    <name>memorygame::SwitchButton</name>
    <message>
        <source>Press this, and then the switch.</source>
        <translation>اضغط هنا، ثم اضغط مفتاح التحكم.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>مفتاح Enter</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>زر الفأرة الأيسر</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>زر الفأرة الأيمن</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>زر الفأرة الأوسط</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>زر الفأرة %1</translation>
    </message>
    <message>
        <source>Press the switch now</source>
        <translation>اضغط مفتاح التحكم الآن</translation>
    </message>
    <message>
        <source>Press the switch now. Escape cancels.</source>
        <translation>اضغط مفتاح التحكم الآن. للإلغاء اضغط Esc.</translation>
    </message>
</context>
<context>
    <name>memorygame::TileMenu</name>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
</context>
<context>
    <name>memorygame::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>الخط الزمني</translation>
    </message>
</context>
<context>
    <name>memorygame::TrialDialog</name>
    <message>
        <source>Keep this change?</source>
        <translation>هل تريد إبقاء هذا التغيير؟</translation>
    </message>
    <message numerus="yes">
        <source>Choose Keep in the new way. Otherwise the change is undone in %n second(s).</source>
        <translation>
            <numerusform>أكّد بالطريقة الجديدة، وإلا أُلغي التغيير. الثواني المتاحة: %n.</numerusform>
            <numerusform>أكّد بالطريقة الجديدة، وإلا أُلغي التغيير. الثواني المتاحة: %n.</numerusform>
            <numerusform>أكّد بالطريقة الجديدة، وإلا أُلغي التغيير. الثواني المتاحة: %n.</numerusform>
            <numerusform>أكّد بالطريقة الجديدة، وإلا أُلغي التغيير. الثواني المتاحة: %n.</numerusform>
            <numerusform>أكّد بالطريقة الجديدة، وإلا أُلغي التغيير. الثواني المتاحة: %n.</numerusform>
            <numerusform>أكّد بالطريقة الجديدة، وإلا أُلغي التغيير. الثواني المتاحة: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احتفظ به</translation>
    </message>
</context>
<context>
    <name>memorygame::User</name>
    <message>
        <source>%1 cannot be added (%2). You can play on.</source>
        <translation>تعذّرت إضافة %1 (%2). يمكنك مواصلة اللعب.</translation>
    </message>
    <message>
        <source>The game cannot remember who is playing (%1).</source>
        <translation>لا تستطيع اللعبة أن تتذكر من يلعب (%1).</translation>
    </message>
</context>
<context>
    <name>memorygame::WaysDialog</name>
    <message>
        <source>Ways to play</source>
        <translation>طرق اللعب</translation>
    </message>
    <message>
        <source>Ways to play for %1</source>
        <translation>طرق اللعب: %1</translation>
    </message>
    <message>
        <source>Tick each way that helps.</source>
        <translation>حدّد كل طريقة تساعدك.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsDialog</name>
    <message>
        <source>Words</source>
        <translation>كلماتي</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>جارٍ قراءة الكلمات…</translation>
    </message>
    <message>
        <source>Words, the hardest first</source>
        <translation>الكلمات، الأصعب أولًا</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>&amp;تدرّب</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>&amp;العب بالأصعب</translation>
    </message>
    <message>
        <source>As an ordinary game, face down.</source>
        <translation>لعبة عادية، والبطاقات مخفية.</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>&amp;طباعة…</translation>
    </message>
    <message>
        <source>%1, practised by %2</source>
        <translation>%1، تدريب %2</translation>
    </message>
    <message>
        <source>Save the words</source>
        <translation>حفظ الكلمات</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>&amp;Name on the sheet:</source>
        <translation>ا&amp;لاسم على الورقة:</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>حفظ بصيغة PDF…</translation>
    </message>
    <message>
        <source>The c&amp;lass…</source>
        <translation>ال&amp;صف…</translation>
    </message>
    <message>
        <source>Paste the results that pupils have sent you.</source>
        <translation>الصق النتائج التي أرسلها إليك التلاميذ.</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsModel</name>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n إخفاق</numerusform>
            <numerusform>إخفاق واحد</numerusform>
            <numerusform>إخفاقان</numerusform>
            <numerusform>%n إخفاقات</numerusform>
            <numerusform>%n إخفاقًا</numerusform>
            <numerusform>%n إخفاق</numerusform>
        </translation>
    </message>
    <message>
        <source>Mixed up with %1</source>
        <translation>اختلطت مع %1</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>الوجه</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>الظهر</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>المرحلة</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>الإخفاقات</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>اختلطت مع</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>قيد التعلم</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديدة</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>معروفة</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1 (%n مرة)</numerusform>
            <numerusform>%1 (مرة واحدة، %n)</numerusform>
            <numerusform>%1 (مرتان، %n)</numerusform>
            <numerusform>%1 (%n مرات)</numerusform>
            <numerusform>%1 (%n مرة)</numerusform>
            <numerusform>%1 (%n مرة)</numerusform>
        </translation>
    </message>
</context>
</TS>
