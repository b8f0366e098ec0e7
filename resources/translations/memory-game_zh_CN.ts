<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Space or Enter</source>
        <translation>空格键或回车键</translation>
    </message>
    <message>
        <source>turn the card, or hear an open one again</source>
        <translation>翻牌，或再听一遍已翻开的牌</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>move by row and column</source>
        <translation>按行和列移动</translation>
    </message>
    <message>
        <source>A letter and a number</source>
        <translation>一个字母加一个数字</translation>
    </message>
    <message>
        <source>go to that column and row, such as B3</source>
        <translation>跳到对应的列和行，比如 B3</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab、Shift+Tab</translation>
    </message>
    <message>
        <source>go to the next or previous unmatched card, then the buttons</source>
        <translation>跳到下一张或上一张未配对的牌，然后是按钮</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home、End</translation>
    </message>
    <message>
        <source>go to the ends of the row</source>
        <translation>跳到行首或行尾</translation>
    </message>
    <message>
        <source>go to the first or last card</source>
        <translation>跳到第一张或最后一张牌</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc 键</translation>
    </message>
    <message>
        <source>leave full screen; hold it for three seconds to leave the lock</source>
        <translation>退出全屏；按住三秒可解锁</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>pause or resume</source>
        <translation>暂停或继续</translation>
    </message>
    <message>
        <source>R&amp;esume</source>
        <translation>继续(&amp;E)</translation>
    </message>
    <message>
        <source>Read&amp;y</source>
        <translation>记好了(&amp;Y)</translation>
    </message>
    <message>
        <source>end an untimed preview</source>
        <translation>结束不限时预览</translation>
    </message>
    <message>
        <source>&amp;Choose a game</source>
        <translation>选择游戏(&amp;C)</translation>
    </message>
    <message>
        <source>choose a game</source>
        <translation>选择游戏</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>牌组</translation>
    </message>
    <message>
        <source>decks</source>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>粘贴词表</translation>
    </message>
    <message>
        <source>make a deck from rows copied in a spreadsheet</source>
        <translation>用从电子表格复制的行制作牌组</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>C&amp;opy deal number %1</source>
        <translation>复制牌局号 %1(&amp;O)</translation>
    </message>
    <message>
        <source>Deal number %1 has been copied.</source>
        <translation>已复制牌局号 %1。</translation>
    </message>
    <message>
        <source>&amp;Replay this deal</source>
        <translation>重玩这个牌局(&amp;R)</translation>
    </message>
    <message>
        <source>replay this deal</source>
        <translation>重玩这个牌局</translation>
    </message>
    <message>
        <source>Play deal nu&amp;mber…</source>
        <translation>按牌局号玩(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>quit; an unfinished game is kept</source>
        <translation>退出；没玩完的游戏会保留</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>成绩(&amp;S)…</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>&amp;Words…</source>
        <translation>词语(&amp;W)…</translation>
    </message>
    <message>
        <source>list the words that you practise</source>
        <translation>列出你练习的词语</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>恢复(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>All &amp;settings…</source>
        <translation>所有设置(&amp;S)…</translation>
    </message>
    <message>
        <source>settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>声音(&amp;O)</translation>
    </message>
    <message>
        <source>sound on or off</source>
        <translation>打开或关闭声音</translation>
    </message>
    <message>
        <source>Sound off.</source>
        <translation>声音已关闭。</translation>
    </message>
    <message>
        <source>Sound on.</source>
        <translation>声音已打开。</translation>
    </message>
    <message>
        <source>&amp;Ways to play…</source>
        <translation>操作方式(&amp;W)…</translation>
    </message>
    <message>
        <source>ways to play</source>
        <translation>操作方式</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>怎么玩(&amp;H)</translation>
    </message>
    <message>
        <source>this help</source>
        <translation>本帮助</translation>
    </message>
    <message>
        <source>&amp;Say the last move</source>
        <translation>朗读上一步(&amp;S)</translation>
    </message>
    <message>
        <source>have a screen reader repeat the last move and the counters</source>
        <translation>让读屏软件再读一遍上一步和计数</translation>
    </message>
    <message>
        <source>Say the others&apos; last &amp;turn</source>
        <translation>朗读其他玩家的上一回合(&amp;T)</translation>
    </message>
    <message>
        <source>repeat the other players&apos; last turn</source>
        <translation>再读一遍其他玩家的上一回合</translation>
    </message>
    <message>
        <source>Say the &amp;unmatched cards</source>
        <translation>朗读未配对的牌(&amp;U)</translation>
    </message>
    <message>
        <source>list the cards that are left</source>
        <translation>列出剩下的牌</translation>
    </message>
    <message>
        <source>Say the &amp;mode and deck</source>
        <translation>朗读模式和牌组(&amp;M)</translation>
    </message>
    <message>
        <source>name the mode and the deck</source>
        <translation>读出模式和牌组的名称</translation>
    </message>
    <message>
        <source>Say this ro&amp;w</source>
        <translation>朗读这一行(&amp;W)</translation>
    </message>
    <message>
        <source>read this row</source>
        <translation>朗读这一行</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>take back a new game, or the update of a deck</source>
        <translation>撤销新游戏或牌组的更新</translation>
    </message>
    <message>
        <source>Mo&amp;ve to another computer…</source>
        <translation>迁移到另一台电脑(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Remove a person…</source>
        <translation>移除用户(&amp;G)…</translation>
    </message>
    <message>
        <source>Room &amp;for phones and tablets…</source>
        <translation>手机和平板的房间(&amp;F)…</translation>
    </message>
    <message>
        <source>open a room for phones and tablets, or go back to it</source>
        <translation>为手机和平板开一个房间，或回到房间</translation>
    </message>
</context>
<context>
    <name>AnkiReader</name>
    <message>
        <source>The deck cannot be unpacked: %1.</source>
        <translation>无法解压牌组：%1。</translation>
    </message>
    <message>
        <source>The deck&apos;s database cannot be read: %1.</source>
        <translation>无法读取牌组的数据库：%1。</translation>
    </message>
    <message>
        <source>it has no notes</source>
        <translation>里面没有笔记</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 notes.</source>
        <translation>牌组的笔记超过 20,000 条。</translation>
    </message>
    <message>
        <source>The deck&apos;s notes hold more than 128 MB of text.</source>
        <translation>牌组笔记中的文字超过 128 MB。</translation>
    </message>
    <message>
        <source>There is no note type “%1”. The deck has: %2.</source>
        <translation>没有“%1”这种笔记类型。牌组中有：%2。</translation>
    </message>
</context>
<context>
    <name>BackupReader</name>
    <message>
        <source>This file was not saved by Move to another computer.</source>
        <translation>这个文件不是用“迁移到另一台电脑”保存的。</translation>
    </message>
    <message>
        <source>This file is from a newer version. Update the game here first.</source>
        <translation>这个文件来自更新的版本。请先更新这里的游戏。</translation>
    </message>
    <message>
        <source>This file is damaged.</source>
        <translation>这个文件已损坏。</translation>
    </message>
    <message>
        <source>This file holds more than 500 people.</source>
        <translation>这个文件里超过 500 人。</translation>
    </message>
    <message>
        <source>The deck %1 was left out. %2</source>
        <translation>已略过牌组 %1。%2</translation>
    </message>
    <message>
        <source>“%1” has been changed on both computers, so both versions are kept.</source>
        <translation>“%1”在两台电脑上都改过，所以两个版本都保留了。</translation>
    </message>
    <message>
        <source>Not everything could be saved: %1. Opening the file again adds the rest.</source>
        <translation>有些内容没能保存：%1。再次打开文件就会添加其余部分。</translation>
    </message>
    <message>
        <source>“%1” lacks a picture or a sound. %2</source>
        <translation>“%1”缺少一张图片或一段声音。%2</translation>
    </message>
</context>
<context>
    <name>BuiltInDeck</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>1 to 18</source>
        <translation>1 到 18</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>自然</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>旅行</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>算术</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A deck, and the language of its words: &quot;Animals (Deutsch)&quot;.</extracomment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>CardName</name>
    <message>
        <source>Dog</source>
        <extracomment>🐶</extracomment>
        <translation>狗</translation>
    </message>
    <message>
        <source>Cat</source>
        <extracomment>🐱</extracomment>
        <translation>猫</translation>
    </message>
    <message>
        <source>Mouse</source>
        <extracomment>🐭</extracomment>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <extracomment>🐰</extracomment>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Fox</source>
        <extracomment>🦊</extracomment>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Bear</source>
        <extracomment>🐻</extracomment>
        <translation>熊</translation>
    </message>
    <message>
        <source>Panda</source>
        <extracomment>🐼</extracomment>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Koala</source>
        <extracomment>🐨</extracomment>
        <translation>考拉</translation>
    </message>
    <message>
        <source>Tiger</source>
        <extracomment>🐅</extracomment>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Lion</source>
        <extracomment>🦁</extracomment>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Cow</source>
        <extracomment>🐄</extracomment>
        <translation>奶牛</translation>
    </message>
    <message>
        <source>Pig</source>
        <extracomment>🐷</extracomment>
        <translation>猪</translation>
    </message>
    <message>
        <source>Frog</source>
        <extracomment>🐸</extracomment>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Monkey</source>
        <extracomment>🐒</extracomment>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Rooster</source>
        <extracomment>🐓</extracomment>
        <translation>公鸡</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>🐧</extracomment>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Duck</source>
        <extracomment>🦆</extracomment>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Owl</source>
        <extracomment>🦉</extracomment>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Bat</source>
        <extracomment>🦇</extracomment>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>Horse</source>
        <extracomment>🐎</extracomment>
        <translation>马</translation>
    </message>
    <message>
        <source>Bee</source>
        <extracomment>🐝</extracomment>
        <translation>蜜蜂</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <extracomment>🐛</extracomment>
        <translation>毛毛虫</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <extracomment>🦋</extracomment>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>🐌</extracomment>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <extracomment>🐞</extracomment>
        <translation>瓢虫</translation>
    </message>
    <message>
        <source>Ant</source>
        <extracomment>🐜</extracomment>
        <translation>蚂蚁</translation>
    </message>
    <message>
        <source>Turtle</source>
        <extracomment>🐢</extracomment>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>🐍</extracomment>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Octopus</source>
        <extracomment>🐙</extracomment>
        <translation>章鱼</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>🦀</extracomment>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Fish</source>
        <extracomment>🐠</extracomment>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Whale</source>
        <extracomment>🐳</extracomment>
        <translation>鲸鱼</translation>
    </message>
    <message>
        <source>Shark</source>
        <extracomment>🦈</extracomment>
        <translation>鲨鱼</translation>
    </message>
    <message>
        <source>Crocodile</source>
        <extracomment>🐊</extracomment>
        <translation>鳄鱼</translation>
    </message>
    <message>
        <source>Zebra</source>
        <extracomment>🦓</extracomment>
        <translation>斑马</translation>
    </message>
    <message>
        <source>Gorilla</source>
        <extracomment>🦍</extracomment>
        <translation>大猩猩</translation>
    </message>
    <message>
        <source>Elephant</source>
        <extracomment>🐘</extracomment>
        <translation>大象</translation>
    </message>
    <message>
        <source>Camel</source>
        <extracomment>🐫</extracomment>
        <translation>骆驼</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <extracomment>🦒</extracomment>
        <translation>长颈鹿</translation>
    </message>
    <message>
        <source>Kangaroo</source>
        <extracomment>🦘</extracomment>
        <translation>袋鼠</translation>
    </message>
    <message>
        <source>Sheep</source>
        <extracomment>🐑</extracomment>
        <translation>绵羊</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>🦌</extracomment>
        <translation>鹿</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>🦚</extracomment>
        <translation>孔雀</translation>
    </message>
    <message>
        <source>Parrot</source>
        <extracomment>🦜</extracomment>
        <translation>鹦鹉</translation>
    </message>
    <message>
        <source>Swan</source>
        <extracomment>🦢</extracomment>
        <translation>天鹅</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <extracomment>🦩</extracomment>
        <translation>火烈鸟</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <extracomment>🦔</extracomment>
        <translation>刺猬</translation>
    </message>
    <message>
        <source>Sloth</source>
        <extracomment>🦥</extracomment>
        <translation>树懒</translation>
    </message>
    <message>
        <source>Skunk</source>
        <extracomment>🦨</extracomment>
        <translation>臭鼬</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <extracomment>🦕</extracomment>
        <translation>恐龙</translation>
    </message>
    <message>
        <source>Cactus</source>
        <extracomment>🌵</extracomment>
        <translation>仙人掌</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <extracomment>🍄</extracomment>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>🌊</extracomment>
        <translation>海浪</translation>
    </message>
    <message>
        <source>Star</source>
        <extracomment>⭐</extracomment>
        <translation>星星</translation>
    </message>
    <message>
        <source>Fire</source>
        <extracomment>🔥</extracomment>
        <translation>火</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>🌙</extracomment>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Lemon</source>
        <extracomment>🍋</extracomment>
        <translation>柠檬</translation>
    </message>
    <message>
        <source>Shell</source>
        <extracomment>🐚</extracomment>
        <translation>贝壳</translation>
    </message>
    <message>
        <source>Apple</source>
        <extracomment>🍎</extracomment>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Pear</source>
        <extracomment>🍐</extracomment>
        <translation>梨</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>🍊</extracomment>
        <translation>橘子</translation>
    </message>
    <message>
        <source>Banana</source>
        <extracomment>🍌</extracomment>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <extracomment>🍉</extracomment>
        <translation>西瓜</translation>
    </message>
    <message>
        <source>Grapes</source>
        <extracomment>🍇</extracomment>
        <translation>葡萄</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <extracomment>🍓</extracomment>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Cherries</source>
        <extracomment>🍒</extracomment>
        <translation>樱桃</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <extracomment>🍍</extracomment>
        <translation>菠萝</translation>
    </message>
    <message>
        <source>Coconut</source>
        <extracomment>🥥</extracomment>
        <translation>椰子</translation>
    </message>
    <message>
        <source>Kiwi</source>
        <extracomment>🥝</extracomment>
        <translation>猕猴桃</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <extracomment>🍆</extracomment>
        <translation>茄子</translation>
    </message>
    <message>
        <source>Avocado</source>
        <extracomment>🥑</extracomment>
        <translation>牛油果</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <extracomment>🥦</extracomment>
        <translation>西兰花</translation>
    </message>
    <message>
        <source>Cucumber</source>
        <extracomment>🥒</extracomment>
        <translation>黄瓜</translation>
    </message>
    <message>
        <source>Corn</source>
        <extracomment>🌽</extracomment>
        <translation>玉米</translation>
    </message>
    <message>
        <source>Carrot</source>
        <extracomment>🥕</extracomment>
        <translation>胡萝卜</translation>
    </message>
    <message>
        <source>Garlic</source>
        <extracomment>🧄</extracomment>
        <translation>大蒜</translation>
    </message>
    <message>
        <source>Potato</source>
        <extracomment>🥔</extracomment>
        <translation>土豆</translation>
    </message>
    <message>
        <source>Croissant</source>
        <extracomment>🥐</extracomment>
        <translation>牛角包</translation>
    </message>
    <message>
        <source>Bread</source>
        <extracomment>🍞</extracomment>
        <translation>面包</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <extracomment>🥨</extracomment>
        <translation>椒盐卷饼</translation>
    </message>
    <message>
        <source>Cheese</source>
        <extracomment>🧀</extracomment>
        <translation>奶酪</translation>
    </message>
    <message>
        <source>Fried egg</source>
        <extracomment>🍳</extracomment>
        <translation>煎蛋</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <extracomment>🥞</extracomment>
        <translation>松饼</translation>
    </message>
    <message>
        <source>Waffle</source>
        <extracomment>🧇</extracomment>
        <translation>华夫饼</translation>
    </message>
    <message>
        <source>Bacon</source>
        <extracomment>🥓</extracomment>
        <translation>培根</translation>
    </message>
    <message>
        <source>Chicken leg</source>
        <extracomment>🍗</extracomment>
        <translation>鸡腿</translation>
    </message>
    <message>
        <source>Hot dog</source>
        <extracomment>🌭</extracomment>
        <translation>热狗</translation>
    </message>
    <message>
        <source>Burger</source>
        <extracomment>🍔</extracomment>
        <translation>汉堡</translation>
    </message>
    <message>
        <source>Fries</source>
        <extracomment>🍟</extracomment>
        <translation>薯条</translation>
    </message>
    <message>
        <source>Pizza</source>
        <extracomment>🍕</extracomment>
        <translation>比萨</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <extracomment>🥪</extracomment>
        <translation>三明治</translation>
    </message>
    <message>
        <source>Taco</source>
        <extracomment>🌮</extracomment>
        <translation>墨西哥卷饼</translation>
    </message>
    <message>
        <source>Salad</source>
        <extracomment>🥗</extracomment>
        <translation>沙拉</translation>
    </message>
    <message>
        <source>Spaghetti</source>
        <extracomment>🍝</extracomment>
        <translation>意大利面</translation>
    </message>
    <message>
        <source>Sushi</source>
        <extracomment>🍣</extracomment>
        <translation>寿司</translation>
    </message>
    <message>
        <source>Rice</source>
        <extracomment>🍚</extracomment>
        <translation>米饭</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <extracomment>🍦</extracomment>
        <translation>冰淇淋</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <extracomment>🎂</extracomment>
        <translation>生日蛋糕</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <extracomment>🍭</extracomment>
        <translation>棒棒糖</translation>
    </message>
    <message>
        <source>Sweet</source>
        <extracomment>🍬</extracomment>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <extracomment>🍫</extracomment>
        <translation>巧克力</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <extracomment>🍿</extracomment>
        <translation>爆米花</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <extracomment>🍩</extracomment>
        <translation>甜甜圈</translation>
    </message>
    <message>
        <source>Peanuts</source>
        <extracomment>🥜</extracomment>
        <translation>花生</translation>
    </message>
    <message>
        <source>Honey</source>
        <extracomment>🍯</extracomment>
        <translation>蜂蜜</translation>
    </message>
    <message>
        <source>Milk</source>
        <extracomment>🥛</extracomment>
        <translation>牛奶</translation>
    </message>
    <message>
        <source>Coffee</source>
        <extracomment>☕</extracomment>
        <translation>咖啡</translation>
    </message>
    <message>
        <source>capital A</source>
        <extracomment>A</extracomment>
        <translation>大写 A</translation>
    </message>
    <message>
        <source>small a</source>
        <extracomment>a</extracomment>
        <translation>小写 a</translation>
    </message>
    <message>
        <source>capital B</source>
        <extracomment>B</extracomment>
        <translation>大写 B</translation>
    </message>
    <message>
        <source>small b</source>
        <extracomment>b</extracomment>
        <translation>小写 b</translation>
    </message>
    <message>
        <source>capital C</source>
        <extracomment>C</extracomment>
        <translation>大写 C</translation>
    </message>
    <message>
        <source>small c</source>
        <extracomment>c</extracomment>
        <translation>小写 c</translation>
    </message>
    <message>
        <source>capital D</source>
        <extracomment>D</extracomment>
        <translation>大写 D</translation>
    </message>
    <message>
        <source>small d</source>
        <extracomment>d</extracomment>
        <translation>小写 d</translation>
    </message>
    <message>
        <source>capital E</source>
        <extracomment>E</extracomment>
        <translation>大写 E</translation>
    </message>
    <message>
        <source>small e</source>
        <extracomment>e</extracomment>
        <translation>小写 e</translation>
    </message>
    <message>
        <source>capital F</source>
        <extracomment>F</extracomment>
        <translation>大写 F</translation>
    </message>
    <message>
        <source>small f</source>
        <extracomment>f</extracomment>
        <translation>小写 f</translation>
    </message>
    <message>
        <source>capital G</source>
        <extracomment>G</extracomment>
        <translation>大写 G</translation>
    </message>
    <message>
        <source>small g</source>
        <extracomment>g</extracomment>
        <translation>小写 g</translation>
    </message>
    <message>
        <source>capital H</source>
        <extracomment>H</extracomment>
        <translation>大写 H</translation>
    </message>
    <message>
        <source>small h</source>
        <extracomment>h</extracomment>
        <translation>小写 h</translation>
    </message>
    <message>
        <source>capital I</source>
        <extracomment>I</extracomment>
        <translation>大写 I</translation>
    </message>
    <message>
        <source>small i</source>
        <extracomment>i</extracomment>
        <translation>小写 i</translation>
    </message>
    <message>
        <source>capital J</source>
        <extracomment>J</extracomment>
        <translation>大写 J</translation>
    </message>
    <message>
        <source>small j</source>
        <extracomment>j</extracomment>
        <translation>小写 j</translation>
    </message>
    <message>
        <source>capital K</source>
        <extracomment>K</extracomment>
        <translation>大写 K</translation>
    </message>
    <message>
        <source>small k</source>
        <extracomment>k</extracomment>
        <translation>小写 k</translation>
    </message>
    <message>
        <source>capital L</source>
        <extracomment>L</extracomment>
        <translation>大写 L</translation>
    </message>
    <message>
        <source>small l</source>
        <extracomment>l</extracomment>
        <translation>小写 l</translation>
    </message>
    <message>
        <source>capital M</source>
        <extracomment>M</extracomment>
        <translation>大写 M</translation>
    </message>
    <message>
        <source>small m</source>
        <extracomment>m</extracomment>
        <translation>小写 m</translation>
    </message>
    <message>
        <source>capital N</source>
        <extracomment>N</extracomment>
        <translation>大写 N</translation>
    </message>
    <message>
        <source>small n</source>
        <extracomment>n</extracomment>
        <translation>小写 n</translation>
    </message>
    <message>
        <source>capital O</source>
        <extracomment>O</extracomment>
        <translation>大写 O</translation>
    </message>
    <message>
        <source>small o</source>
        <extracomment>o</extracomment>
        <translation>小写 o</translation>
    </message>
    <message>
        <source>capital P</source>
        <extracomment>P</extracomment>
        <translation>大写 P</translation>
    </message>
    <message>
        <source>small p</source>
        <extracomment>p</extracomment>
        <translation>小写 p</translation>
    </message>
    <message>
        <source>capital Q</source>
        <extracomment>Q</extracomment>
        <translation>大写 Q</translation>
    </message>
    <message>
        <source>small q</source>
        <extracomment>q</extracomment>
        <translation>小写 q</translation>
    </message>
    <message>
        <source>capital R</source>
        <extracomment>R</extracomment>
        <translation>大写 R</translation>
    </message>
    <message>
        <source>small r</source>
        <extracomment>r</extracomment>
        <translation>小写 r</translation>
    </message>
    <message>
        <source>capital S</source>
        <extracomment>S</extracomment>
        <translation>大写 S</translation>
    </message>
    <message>
        <source>small s</source>
        <extracomment>s</extracomment>
        <translation>小写 s</translation>
    </message>
    <message>
        <source>capital T</source>
        <extracomment>T</extracomment>
        <translation>大写 T</translation>
    </message>
    <message>
        <source>small t</source>
        <extracomment>t</extracomment>
        <translation>小写 t</translation>
    </message>
    <message>
        <source>capital U</source>
        <extracomment>U</extracomment>
        <translation>大写 U</translation>
    </message>
    <message>
        <source>small u</source>
        <extracomment>u</extracomment>
        <translation>小写 u</translation>
    </message>
    <message>
        <source>capital V</source>
        <extracomment>V</extracomment>
        <translation>大写 V</translation>
    </message>
    <message>
        <source>small v</source>
        <extracomment>v</extracomment>
        <translation>小写 v</translation>
    </message>
    <message>
        <source>capital W</source>
        <extracomment>W</extracomment>
        <translation>大写 W</translation>
    </message>
    <message>
        <source>small w</source>
        <extracomment>w</extracomment>
        <translation>小写 w</translation>
    </message>
    <message>
        <source>capital X</source>
        <extracomment>X</extracomment>
        <translation>大写 X</translation>
    </message>
    <message>
        <source>small x</source>
        <extracomment>x</extracomment>
        <translation>小写 x</translation>
    </message>
    <message>
        <source>capital Y</source>
        <extracomment>Y</extracomment>
        <translation>大写 Y</translation>
    </message>
    <message>
        <source>small y</source>
        <extracomment>y</extracomment>
        <translation>小写 y</translation>
    </message>
    <message>
        <source>capital Z</source>
        <extracomment>Z</extracomment>
        <translation>大写 Z</translation>
    </message>
    <message>
        <source>small z</source>
        <extracomment>z</extracomment>
        <translation>小写 z</translation>
    </message>
    <message>
        <source>Rocket</source>
        <extracomment>🚀</extracomment>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <extracomment>🚲</extracomment>
        <translation>自行车</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <extracomment>⛵</extracomment>
        <translation>帆船</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>🚂</extracomment>
        <translation>火车</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <extracomment>🚁</extracomment>
        <translation>直升机</translation>
    </message>
    <message>
        <source>Tractor</source>
        <extracomment>🚜</extracomment>
        <translation>拖拉机</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>🏠</extracomment>
        <translation>房子</translation>
    </message>
    <message>
        <source>Tent</source>
        <extracomment>⛺</extracomment>
        <translation>帐篷</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>🌈</extracomment>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <extracomment>🌻</extracomment>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>Snowman</source>
        <extracomment>⛄</extracomment>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Balloon</source>
        <extracomment>🎈</extracomment>
        <translation>气球</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>🎁</extracomment>
        <translation>礼物</translation>
    </message>
    <message>
        <source>Guitar</source>
        <extracomment>🎸</extracomment>
        <translation>吉他</translation>
    </message>
    <message>
        <source>Drum</source>
        <extracomment>🥁</extracomment>
        <translation>鼓</translation>
    </message>
    <message>
        <source>Crown</source>
        <extracomment>👑</extracomment>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>🔑</extracomment>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>💎</extracomment>
        <translation>钻石</translation>
    </message>
    <message>
        <source>Football</source>
        <extracomment>⚽</extracomment>
        <translation>足球</translation>
    </message>
    <message>
        <source>Dice</source>
        <extracomment>🎲</extracomment>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Alarm clock</source>
        <extracomment>⏰</extracomment>
        <translation>闹钟</translation>
    </message>
    <message>
        <source>Books</source>
        <extracomment>📚</extracomment>
        <translation>书</translation>
    </message>
    <message>
        <source>Robot</source>
        <extracomment>🤖</extracomment>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Socks</source>
        <extracomment>🧦</extracomment>
        <translation>袜子</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>⚓</extracomment>
        <translation>船锚</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <extracomment>🌲</extracomment>
        <translation>松树</translation>
    </message>
    <message>
        <source>Oak tree</source>
        <extracomment>🌳</extracomment>
        <translation>橡树</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <extracomment>🌴</extracomment>
        <translation>椰子树</translation>
    </message>
    <message>
        <source>Seedling</source>
        <extracomment>🌱</extracomment>
        <translation>幼苗</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>🍀</extracomment>
        <translation>四叶草</translation>
    </message>
    <message>
        <source>Maple leaf</source>
        <extracomment>🍁</extracomment>
        <translation>枫叶</translation>
    </message>
    <message>
        <source>Wheat</source>
        <extracomment>🌾</extracomment>
        <translation>麦穗</translation>
    </message>
    <message>
        <source>Tulip</source>
        <extracomment>🌷</extracomment>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Rose</source>
        <extracomment>🌹</extracomment>
        <translation>玫瑰</translation>
    </message>
    <message>
        <source>Blossom</source>
        <extracomment>🌸</extracomment>
        <translation>樱花</translation>
    </message>
    <message>
        <source>Sun</source>
        <extracomment>🌞</extracomment>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>🌍</extracomment>
        <translation>地球</translation>
    </message>
    <message>
        <source>Saturn</source>
        <extracomment>🪐</extracomment>
        <translation>土星</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>⚡</extracomment>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <extracomment>💧</extracomment>
        <translation>雨滴</translation>
    </message>
    <message>
        <source>Volcano</source>
        <extracomment>🌋</extracomment>
        <translation>火山</translation>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>🗻</extracomment>
        <translation>高山</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <extracomment>🌰</extracomment>
        <translation>栗子</translation>
    </message>
    <message>
        <source>Milky Way</source>
        <extracomment>🌌</extracomment>
        <translation>银河</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>🌅</extracomment>
        <translation>日出</translation>
    </message>
    <message>
        <source>Bamboo</source>
        <extracomment>🎍</extracomment>
        <translation>竹子</translation>
    </message>
    <message>
        <source>Crystal</source>
        <extracomment>💎</extracomment>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Paw prints</source>
        <extracomment>🐾</extracomment>
        <translation>爪印</translation>
    </message>
    <message>
        <source>Egg</source>
        <extracomment>🥚</extracomment>
        <translation>鸡蛋</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <extracomment>❄️</extracomment>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Cloud</source>
        <extracomment>☁️</extracomment>
        <translation>云</translation>
    </message>
    <message>
        <source>Tornado</source>
        <extracomment>🌪️</extracomment>
        <translation>龙卷风</translation>
    </message>
    <message>
        <source>Spider web</source>
        <extracomment>🕸️</extracomment>
        <translation>蜘蛛网</translation>
    </message>
    <message>
        <source>Island</source>
        <extracomment>🏝️</extracomment>
        <translation>小岛</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <extracomment>🐿️</extracomment>
        <translation>松鼠</translation>
    </message>
    <message>
        <source>Bell</source>
        <extracomment>A sound</extracomment>
        <translation>铃铛</translation>
    </message>
    <message>
        <source>Bird</source>
        <extracomment>A sound</extracomment>
        <translation>小鸟</translation>
    </message>
    <message>
        <source>Car horn</source>
        <extracomment>A sound</extracomment>
        <translation>汽车喇叭</translation>
    </message>
    <message>
        <source>Telephone</source>
        <extracomment>A sound</extracomment>
        <translation>电话</translation>
    </message>
    <message>
        <source>Knocking</source>
        <extracomment>A sound</extracomment>
        <translation>敲门声</translation>
    </message>
    <message>
        <source>Water drops</source>
        <extracomment>A sound</extracomment>
        <translation>滴水声</translation>
    </message>
    <message>
        <source>Siren</source>
        <extracomment>A sound</extracomment>
        <translation>警笛</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>A sound</extracomment>
        <translation>风</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>A sound</extracomment>
        <translation>布谷鸟</translation>
    </message>
    <message>
        <source>Harp</source>
        <extracomment>A sound</extracomment>
        <translation>竖琴</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <extracomment>A sound</extracomment>
        <translation>宇宙飞船</translation>
    </message>
    <message>
        <source>Bouncing spring</source>
        <extracomment>A sound</extracomment>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Whistle</source>
        <extracomment>A sound</extracomment>
        <translation>哨子</translation>
    </message>
    <message>
        <source>Clapping</source>
        <extracomment>A sound</extracomment>
        <translation>掌声</translation>
    </message>
    <message>
        <source>Car</source>
        <extracomment>🚗</extracomment>
        <translation>小汽车</translation>
    </message>
    <message>
        <source>Bus</source>
        <extracomment>🚌</extracomment>
        <translation>公交车</translation>
    </message>
    <message>
        <source>Ambulance</source>
        <extracomment>🚑</extracomment>
        <translation>救护车</translation>
    </message>
    <message>
        <source>Fire engine</source>
        <extracomment>🚒</extracomment>
        <translation>消防车</translation>
    </message>
    <message>
        <source>Lorry</source>
        <extracomment>🚚</extracomment>
        <translation>卡车</translation>
    </message>
    <message>
        <source>Scooter</source>
        <extracomment>🛴</extracomment>
        <translation>滑板车</translation>
    </message>
    <message>
        <source>Moped</source>
        <extracomment>🛵</extracomment>
        <translation>摩托车</translation>
    </message>
    <message>
        <source>Steam train</source>
        <extracomment>🚂</extracomment>
        <translation>蒸汽火车</translation>
    </message>
    <message>
        <source>Cable car</source>
        <extracomment>🚡</extracomment>
        <translation>缆车</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <extracomment>✈️</extracomment>
        <translation>飞机</translation>
    </message>
    <message>
        <source>Flying saucer</source>
        <extracomment>🛸</extracomment>
        <translation>飞碟</translation>
    </message>
    <message>
        <source>Canoe</source>
        <extracomment>🛶</extracomment>
        <translation>独木舟</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>🚢</extracomment>
        <translation>轮船</translation>
    </message>
    <message>
        <source>Fuel pump</source>
        <extracomment>⛽</extracomment>
        <translation>加油机</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <extracomment>🚦</extracomment>
        <translation>红绿灯</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>🗺️</extracomment>
        <translation>地图</translation>
    </message>
    <message>
        <source>Stone head</source>
        <extracomment>🗿</extracomment>
        <translation>石像</translation>
    </message>
    <message>
        <source>Statue of Liberty</source>
        <extracomment>🗽</extracomment>
        <translation>自由女神像</translation>
    </message>
    <message>
        <source>Tower</source>
        <extracomment>🗼</extracomment>
        <translation>铁塔</translation>
    </message>
    <message>
        <source>Castle</source>
        <extracomment>🏰</extracomment>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Big wheel</source>
        <extracomment>🎡</extracomment>
        <translation>摩天轮</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <extracomment>🎢</extracomment>
        <translation>过山车</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>🎠</extracomment>
        <translation>旋转木马</translation>
    </message>
    <message>
        <source>Fountain</source>
        <extracomment>⛲</extracomment>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Beach</source>
        <extracomment>🏖️</extracomment>
        <translation>沙滩</translation>
    </message>
    <message>
        <source>Bridge</source>
        <extracomment>🌉</extracomment>
        <translation>桥</translation>
    </message>
    <message>
        <source>Suitcase</source>
        <extracomment>🧳</extracomment>
        <translation>行李箱</translation>
    </message>
    <message>
        <source>Backpack</source>
        <extracomment>🎒</extracomment>
        <translation>背包</translation>
    </message>
    <message>
        <source>Compass</source>
        <extracomment>🧭</extracomment>
        <translation>指南针</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>📷</extracomment>
        <translation>照相机</translation>
    </message>
    <message>
        <source>Ticket</source>
        <extracomment>🎫</extracomment>
        <translation>门票</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <extracomment>🕶️</extracomment>
        <translation>太阳镜</translation>
    </message>
    <message>
        <source>Sun hat</source>
        <extracomment>👒</extracomment>
        <translation>太阳帽</translation>
    </message>
    <message>
        <source>Hiking boot</source>
        <extracomment>🥾</extracomment>
        <translation>登山鞋</translation>
    </message>
    <message>
        <source>Parachute</source>
        <extracomment>🪂</extracomment>
        <translation>降落伞</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <extracomment>🛹</extracomment>
        <translation>滑板</translation>
    </message>
    <message>
        <source>Skis</source>
        <extracomment>🎿</extracomment>
        <translation>滑雪板</translation>
    </message>
    <message>
        <source>Globe</source>
        <extracomment>🌍</extracomment>
        <translation>地球仪</translation>
    </message>
    <message>
        <source>Circus</source>
        <extracomment>🎪</extracomment>
        <translation>马戏团</translation>
    </message>
</context>
<context>
    <name>CardNames</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>spelt with %1</source>
        <translation>拼写中有 %1</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>大写 %1</translation>
    </message>
    <message>
        <source>small %1</source>
        <translation>小写 %1</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>未翻开</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已配对</translation>
    </message>
    <message>
        <source>Matched by %1</source>
        <translation>已由%1配对</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation>%1，已选中</translation>
    </message>
    <message>
        <source>%1, matched</source>
        <translation>%1，已配对</translation>
    </message>
    <message>
        <source>%1, matched by %2</source>
        <translation>%1，已由%2配对</translation>
    </message>
</context>
<context>
    <name>ChoiceTiles</name>
    <message>
        <source>%1 known, %2 due</source>
        <translation>已掌握 %1，待复习 %2</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>其他语言</translation>
    </message>
    <message>
        <source>A picture matches its name in a language that you choose.</source>
        <translation>选一种语言，把图片和它的名称配对。</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>添加用户</translation>
    </message>
    <message>
        <source>Usual cards</source>
        <translation>默认牌组</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>新建牌组</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>所有牌组</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>自己玩</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>和电脑比</translation>
    </message>
    <message>
        <source>Plays in this game.</source>
        <translation>参加这一局。</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>其他玩家</translation>
    </message>
    <message>
        <source>Open cards</source>
        <translation>明牌</translation>
    </message>
    <message>
        <source>Every card is face up. It sets no record.</source>
        <translation>所有牌都翻开，不计入纪录。</translation>
    </message>
    <message>
        <source>Picture and word</source>
        <translation>图词配对</translation>
    </message>
    <message>
        <source>A picture matches its name.</source>
        <translation>把图片和它的名称配对。</translation>
    </message>
    <message>
        <source>Two halves</source>
        <translation>分成两半</translation>
    </message>
    <message>
        <source>Fronts lie in one half of the board, and backs in the other.</source>
        <translation>牌桌的一半放正面，另一半放背面。</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>Each picture has its name under it.</source>
        <translation>每张图片下面都有名称。</translation>
    </message>
    <message>
        <source>Whole photos</source>
        <translation>完整照片</translation>
    </message>
    <message>
        <source>No photo is cut to fill its card.</source>
        <translation>不为填满牌面而裁剪照片。</translation>
    </message>
    <message>
        <source>Edge labels</source>
        <translation>行列标号</translation>
    </message>
    <message>
        <source>Letters and numbers along the edges, to call out a card such as B3.</source>
        <translation>边上标有字母和数字，方便说出牌的位置，比如 B3。</translation>
    </message>
    <message>
        <source>Say the cards</source>
        <translation>读出牌名</translation>
    </message>
    <message>
        <source>A voice says each card, and these tiles.</source>
        <translation>用语音读出每张牌和这些选项。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>操作方式</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>所有部分</translation>
    </message>
    <message>
        <source>Listen and match</source>
        <translation>听音配对</translation>
    </message>
    <message>
        <source>The fronts are heard, and not shown.</source>
        <translation>正面只能听，不显示。</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>谁来玩</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自己的牌组</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>牌数</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对牌</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Seeing and hearing</source>
        <translation>看与听</translation>
    </message>
    <message>
        <source>People</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>With</source>
        <translation>和谁玩</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>更多牌</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>More sizes</source>
        <translation>更多大小</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>图册</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Plays on.</source>
        <translation>继续玩。</translation>
    </message>
    <message>
        <source>Each board that you finish puts a picture into your album.</source>
        <translation>每完成一局，图册里就多一张图。</translation>
    </message>
    <message>
        <source>In the lock</source>
        <translation>锁定时</translation>
    </message>
    <message>
        <source>This game only</source>
        <translation>只玩这个游戏</translation>
    </message>
    <message>
        <source>Choose pictures and the journey</source>
        <translation>可选图片和旅程</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街机</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>你们队</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>公平游戏</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>添加队伍</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>帮助%1</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints.</source>
        <translation>每轮多试一次，还有提示。</translation>
    </message>
    <message>
        <source>One move each</source>
        <translation>每人一步</translation>
    </message>
    <message>
        <source>The turn passes after a match too.</source>
        <translation>配对成功后也轮到下一位。</translation>
    </message>
    <message>
        <source>Help is a second try in each turn, and an arrow on a card that makes a pair.</source>
        <translation>帮助是指每轮多试一次，并用箭头标出能配成对的牌。</translation>
    </message>
    <message>
        <source>Phones and tablets</source>
        <translation>手机和平板</translation>
    </message>
    <message>
        <source>Opens a room, which they join in a browser.</source>
        <translation>开一个房间，用浏览器就能加入。</translation>
    </message>
</context>
<context>
    <name>ClassBook</name>
    <message>
        <source>The results cannot be saved: %1.</source>
        <translation>无法保存成绩：%1。</translation>
    </message>
    <message>
        <source>Added to “%1”: %2.</source>
        <translation>已加入“%1”：%2。</translation>
    </message>
    <message>
        <source>Pasted before, and counted once: %1.</source>
        <translation>之前已粘贴过，只算一次：%1。</translation>
    </message>
    <message>
        <source>Not added, because none of your decks has their words: %1.</source>
        <translation>没有加入，因为你的牌组里都没有这些词：%1。</translation>
    </message>
    <message>
        <source>Some of their words are no longer in the deck: %1.</source>
        <translation>他们练的一些词已不在牌组里：%1。</translation>
    </message>
    <message>
        <source>A result is garbled or cut off. Ask for it again.</source>
        <translation>有一份成绩已损坏或不完整。请对方再发一次。</translation>
    </message>
    <message>
        <source>The result after “%1” is garbled or cut off. Ask for it again.</source>
        <translation>“%1”后面的成绩已损坏或不完整。请对方再发一次。</translation>
    </message>
    <message>
        <source>That is more than a million characters. Paste fewer messages at a time.</source>
        <translation>超过了一百万个字符。请每次少粘贴一些消息。</translation>
    </message>
    <message>
        <source>There is no result in what was copied. A result ends with a code in square brackets.</source>
        <translation>复制的内容里没有成绩。成绩的末尾是方括号里的一串代码。</translation>
    </message>
    <message>
        <source>Removed: %1. Undo brings them back.</source>
        <translation>已移除：%1。“撤销”可以恢复。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A game of pairs for mouse, keyboard and screen reader.
Options last one run and change no setting.</source>
        <translation>可用鼠标、键盘和读屏软件玩的配对游戏。
选项只对本次运行有效，不会更改设置。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Play deal N, from 1 to 4294967295.</source>
        <translation>玩第 N 号牌局，范围是 1 到 4294967295。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Custom game: N groups of cards, up to 100 cards.</source>
        <translation>自定义游戏：N 组牌，最多 100 张。</translation>
    </message>
    <message>
        <source>Custom game: 2, 3 or 4 cards in a group.</source>
        <translation>自定义游戏：每组 2、3 或 4 张牌。</translation>
    </message>
    <message>
        <source>Custom game: show the cards first, for 0 to 60 seconds.</source>
        <translation>自定义游戏：先预览 0 到 60 秒。</translation>
    </message>
    <message>
        <source>A deck by name, or giphy:PHRASE with a key in GIPHY_API_KEY.</source>
        <translation>牌组名称，或 giphy:PHRASE（密钥放在 GIPHY_API_KEY 中）。</translation>
    </message>
    <message>
        <source>Play as this person, who is added if they are new.</source>
        <translation>以这位用户的身份玩；如果是新用户，会自动添加。</translation>
    </message>
    <message>
        <source>Full screen, with nothing but the board. Hold Escape for three seconds to leave.</source>
        <translation>全屏，只显示牌桌。按住 Esc 键三秒可退出。</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>不播放声音。</translation>
    </message>
    <message>
        <source>A way to play, or several with commas between them: %1.</source>
        <translation>一种或多种操作方式，用英文逗号分隔：%1。</translation>
    </message>
    <message>
        <source>The language of the game: %1.</source>
        <translation>游戏的语言：%1。</translation>
    </message>
    <message>
        <source>Print the cards that PATH would give, and store nothing.</source>
        <translation>输出 PATH 会生成的牌，不保存任何内容。</translation>
    </message>
    <message>
        <source>A table&apos;s columns for the front and the back, from 1, such as 3,1.</source>
        <translation>表格中用作正面和背面的列，从 1 数起，比如 3,1。</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row is a header.</source>
        <translation>表格的第一行是否为表头。</translation>
    </message>
    <message>
        <source>What is between a list&apos;s sides: any text, or tab, space or line.</source>
        <translation>列表中两面之间的分隔符：任意文字，或 tab、space、line。</translation>
    </message>
    <message>
        <source>For a PDF: small, medium or large.</source>
        <translation>用于 PDF：small、medium 或 large。</translation>
    </message>
    <message>
        <source>For a PDF: add the backs, for printing on both sides.</source>
        <translation>用于 PDF：加上牌背，以便双面打印。</translation>
    </message>
    <message>
        <source>Pictures, a folder, a word list, a spreadsheet or a deck file to play with.</source>
        <translation>用来玩的图片、文件夹、词表、电子表格或牌组文件。</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --%2. %3</source>
        <translation>--%2 的值“%1”无效。%3</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>必须是 %1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>The modes are: %1.</source>
        <translation>模式有：%1。</translation>
    </message>
    <message>
        <source>--groups, --group-size and --preview are for a custom game.</source>
        <translation>--groups、--group-size 和 --preview 只用于自定义游戏。</translation>
    </message>
    <message>
        <source>A search phrase has 1 to 50 characters.</source>
        <translation>搜索词应为 1 到 50 个字符。</translation>
    </message>
    <message>
        <source>There is no deck of that name. The Decks dialog lists them.</source>
        <translation>没有这个名称的牌组。“牌组”对话框中列出了所有牌组。</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>It cannot be empty.</source>
        <translation>不能为空。</translation>
    </message>
    <message>
        <source>It must be two numbers from 1 to %1, such as 3,1.</source>
        <translation>必须是 1 到 %1 的两个数，比如 3,1。</translation>
    </message>
    <message>
        <source>It needs a PATH, or --deck with a deck that is not GIPHY&apos;s.</source>
        <translation>需要 PATH，或用 --deck 指定一个非 GIPHY 的牌组。</translation>
    </message>
    <message>
        <source>Bad value &apos;%1&apos; for --access. The ways are: %2.</source>
        <translation>--access 的值“%1”无效。操作方式有：%2。</translation>
    </message>
    <message>
        <source>It is the same for everyone, so no deal, deck or players can be given.</source>
        <translation>它对所有人都一样，所以不能指定牌局、牌组或玩家。</translation>
    </message>
    <message>
        <source>The path &apos;%1&apos; cannot be given with --deck or --check-deck.</source>
        <translation>路径“%1”不能与 --deck 或 --check-deck 同时使用。</translation>
    </message>
    <message>
        <source>There is no file or folder &apos;%1&apos;.</source>
        <translation>没有名为“%1”的文件或文件夹。</translation>
    </message>
    <message>
        <source>A part of the deck, such as Unit 3. Repeat it for several.</source>
        <translation>牌组的一个部分，如“第 3 单元”。可重复以选择多个。</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, * for all as parts, or one of Anki&apos;s note types.</source>
        <translation>工作簿的一张工作表，* 表示每张各成一个部分，或 Anki 的一种笔记类型。</translation>
    </message>
    <message>
        <source>The encoding of a list that is not Unicode, such as windows-1252 or GBK.</source>
        <translation>非 Unicode 词表的编码，如 GBK 或 windows-1252。</translation>
    </message>
    <message>
        <source>For a PDF: print each pair on the two sides of one card.</source>
        <translation>用于 PDF：把每一对印在一张牌的两面。</translation>
    </message>
    <message>
        <source>It needs --deck or a PATH.</source>
        <translation>需要 --deck 或 PATH。</translation>
    </message>
    <message>
        <source>This computer does not know that encoding. Save the list as CSV UTF-8.</source>
        <translation>这台电脑不认识该编码。请把词表另存为 CSV UTF-8。</translation>
    </message>
    <message>
        <source>--columns, --encoding, --header, --sheet and --separator are for a PATH or --check-deck.</source>
        <translation>--columns、--encoding、--header、--sheet 和 --separator 用于 PATH 或 --check-deck。</translation>
    </message>
    <message>
        <source>It holds everything, so no deck can be given.</source>
        <translation>它包含全部内容，所以不能指定牌组。</translation>
    </message>
    <message>
        <source>It must end in one of: %1.</source>
        <translation>必须以其中之一结尾：%1。</translation>
    </message>
    <message>
        <source>It is the file that is being read.</source>
        <translation>这就是正在读取的文件。</translation>
    </message>
    <message>
        <source>--card-size, --backs and --flashcards are for --export FILE.pdf.</source>
        <translation>--card-size、--backs 和 --flashcards 用于 --export FILE.pdf。</translation>
    </message>
    <message>
        <source>Two to eight names with commas between them. computer:LEVEL is a computer: %1.</source>
        <translation>两到八个名字，用逗号分隔。computer:LEVEL 表示电脑：%1。</translation>
    </message>
    <message>
        <source>It is played alone, so no players can be given. --profile says who plays.</source>
        <translation>此模式为单人游戏，不能指定玩家。--profile 指定由谁来玩。</translation>
    </message>
    <message>
        <source>Write --deck or PATH to FILE.html for any browser, FILE.memorydeck for this game, FILE.csv as text or FILE.pdf to print it, or everything to FILE.memorybackup, and store nothing else.</source>
        <translation>把 --deck 或 PATH 写成用于任何浏览器的 FILE.html、用于本游戏的 FILE.memorydeck、文本 FILE.csv 或用于打印的 FILE.pdf，或把全部内容写入 FILE.memorybackup，此外不保存任何内容。</translation>
    </message>
    <message>
        <source>--group-size and --preview are not for a deck that is shared.</source>
        <translation>--group-size 和 --preview 不适用于要分享的牌组。</translation>
    </message>
    <message>
        <source>Open a room for phones and tablets, and print its address. Port 0 takes a free one.</source>
        <translation>为手机和平板开一个房间，并输出它的地址。端口 0 表示任选一个空闲端口。</translation>
    </message>
    <message>
        <source>It must be an address of this computer and a port, such as 192.168.1.20:0.</source>
        <translation>必须是这台电脑的地址加端口，例如 192.168.1.20:0。</translation>
    </message>
    <message>
        <source>--room cannot be given with --locked, --export or --check-deck.</source>
        <translation>--room 不能与 --locked、--export 或 --check-deck 同时使用。</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Only the day&apos;s first try sets a record.</source>
        <translation>每天只有第一次尝试计入纪录。</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Western European, from a Mac</source>
        <translation>西欧（来自 Mac）</translation>
    </message>
    <message>
        <source>This computer&apos;s own</source>
        <translation>这台电脑的编码</translation>
    </message>
</context>
<context>
    <name>GameKind</name>
    <message>
        <source>Today&apos;s deal</source>
        <translation>今日牌局</translation>
    </message>
    <message>
        <source>The same cards for everyone today.</source>
        <translation>今天大家玩的牌都一样。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Find the pairs in as few moves as you can.</source>
        <translation>用尽量少的步数找出每一对。</translation>
    </message>
    <message>
        <source>Arcade: Easy</source>
        <translation>街机：简单</translation>
    </message>
    <message>
        <source>Arcade: Medium</source>
        <translation>街机：中等</translation>
    </message>
    <message>
        <source>Arcade: Hard</source>
        <translation>街机：困难</translation>
    </message>
    <message>
        <source>Arcade: Expert</source>
        <translation>街机：专家</translation>
    </message>
    <message>
        <source>A look at the cards first, and points for speed.</source>
        <translation>先看看牌，越快得分越高。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Triples, quads or a look at the cards first.</source>
        <translation>三张一组、四张一组，或者先看看牌。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Face up. The words that you miss come back until you know them.</source>
        <translation>牌都翻开。没配上的词会再出现，直到你学会。</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Start small, and win a picture for your album with each board.</source>
        <translation>从小局开始，每完成一局就为图册赢得一张图。</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>慢慢来</translation>
    </message>
    <message>
        <source>The cards stay up longer, and nothing is counted.</source>
        <translation>牌翻开的时间更长，也不计数。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
</context>
<context>
    <name>Giphy</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply was too large.</source>
        <translation>GIPHY 返回的内容太大。</translation>
    </message>
    <message>
        <source>GIPHY refused the API key.</source>
        <translation>GIPHY 拒绝了这个 API 密钥。</translation>
    </message>
    <message>
        <source>GIPHY has had too many requests with this key (429). Try again in an hour.</source>
        <translation>这个密钥向 GIPHY 发出的请求太多（429）。请一小时后再试。</translation>
    </message>
    <message>
        <source>GIPHY has a server error (%1).</source>
        <translation>GIPHY 的服务器出错了（%1）。</translation>
    </message>
    <message>
        <source>GIPHY refused the search (%1).</source>
        <translation>GIPHY 拒绝了这次搜索（%1）。</translation>
    </message>
    <message>
        <source>GIPHY cannot be reached.</source>
        <translation>连不上 GIPHY。</translation>
    </message>
    <message>
        <source>GIPHY did not answer for ten seconds.</source>
        <translation>GIPHY 十秒内没有响应。</translation>
    </message>
    <message>
        <source>GIPHY is out of order. Try again later.</source>
        <translation>GIPHY 出故障了。请稍后再试。</translation>
    </message>
    <message>
        <source>GIPHY&apos;s reply could not be understood.</source>
        <translation>无法识别 GIPHY 返回的内容。</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Press Space or click to go on.</source>
        <translation>按空格键或点一下继续。</translation>
    </message>
    <message>
        <source>No match. Press a card to go on.</source>
        <translation>没配上。按一张牌继续。</translation>
    </message>
    <message>
        <source>Not a pair. Try again.</source>
        <translation>不是一对，再试试吧。</translation>
    </message>
    <message>
        <source>No match. Have another try.</source>
        <translation>没配上。再试一次吧。</translation>
    </message>
    <message>
        <source>A match!</source>
        <translation>配上了！</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>没配上。</translation>
    </message>
    <message>
        <source>These are different. That is all right.</source>
        <translation>它们不一样，没关系。</translation>
    </message>
    <message>
        <source>Well done, they match!</source>
        <translation>真棒，配上了！</translation>
    </message>
    <message>
        <source>Well done! You found: %1</source>
        <translation>真棒！你找到了：%1</translation>
    </message>
    <message>
        <source>Try a card that you have not turned yet.</source>
        <translation>试试还没翻过的牌。</translation>
    </message>
    <message>
        <source>Pick any card.</source>
        <translation>随便选一张牌。</translation>
    </message>
    <message>
        <source>Now look for the one that matches.</source>
        <translation>现在找找和它配对的那张。</translation>
    </message>
    <message>
        <source>Pick another card.</source>
        <translation>再选一张牌。</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n card(s) at a time, and find those that match.</source>
        <translation>
            <numerusform>每次翻 %n 张牌，找出能配对的牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card, and then its partner.</source>
        <translation>先选一张牌，再选和它配对的那张。</translation>
    </message>
    <message>
        <source>Pick the cards that match.</source>
        <translation>选出能配对的牌。</translation>
    </message>
    <message>
        <source>Try the card with the arrow.</source>
        <translation>试试有箭头的那张牌。</translation>
    </message>
    <message>
        <source>%1 is away, so the computer plays.</source>
        <translation>%1 不在，由电脑代玩。</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Lists, spreadsheets and decks (%1)</source>
        <translation>列表、电子表格和牌组 (%1)</translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable picture(s).</source>
        <translation>
            <numerusform>找到 %n 张可用的图片。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable row(s).</source>
        <translation>
            <numerusform>找到 %n 行可用的内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck needs at least two.</source>
        <translation>一个牌组至少需要两项。</translation>
    </message>
    <message>
        <source>Decks from the library (deck.json)</source>
        <translation>牌组库中的牌组 (deck.json)</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</source>
        <translation>图片 (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)</translation>
    </message>
    <message>
        <source>Word lists (*.csv *.tsv *.txt *.md)</source>
        <translation>词表 (*.csv *.tsv *.txt *.md)</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>无法保存牌组：%1。</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts, so this one has none.</source>
        <translation>一个牌组最多有 500 个部分，所以这个牌组不分部分。</translation>
    </message>
    <message>
        <source>Spreadsheets, documents and decks (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</source>
        <translation>电子表格、文档和牌组 (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation, as in the name of its file.</extracomment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>Memory Game</source>
        <translation>记忆翻牌</translation>
    </message>
</context>
<context>
    <name>LineNotes</name>
    <message>
        <source>This holds for %1 lines: %2</source>
        <translation>共有 %1 行是这样：%2</translation>
    </message>
</context>
<context>
    <name>OnAJourney</name>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>There is a new photo in your album.</source>
        <translation>图册里多了一张照片。</translation>
    </message>
    <message>
        <source>For your album: %1</source>
        <translation>收入图册：%1</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>The archive holds more than 50,000 files.</source>
        <translation>压缩包里的文件超过 50,000 个。</translation>
    </message>
    <message>
        <source>The archive is encrypted. Save it again without a password.</source>
        <translation>压缩包已加密。请去掉密码后重新保存。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than 1 GB.</source>
        <translation>压缩包解压后超过 1 GB。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>已取消读取。</translation>
    </message>
    <message>
        <source>The file is damaged: its part “%1” cannot be read (%2).</source>
        <translation>文件已损坏：无法读取其中的“%1”（%2）。</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>找不到它</translation>
    </message>
    <message>
        <source>it is larger than it says</source>
        <translation>它比标明的要大</translation>
    </message>
    <message>
        <source>The file is too large: its part “%1” unpacks to more than 128 MB.</source>
        <translation>文件太大：其中的“%1”解压后超过 128 MB。</translation>
    </message>
    <message>
        <source>it is not in the package</source>
        <translation>它不在压缩包里</translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>文件大于 %1 MB</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>已跳过 %1：%2。</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>已保留 %1，但请注意：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n more picture(s) or sound(s) had such problems.</source>
        <translation>
            <numerusform>另有 %n 个图片或声音文件也有这类问题。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back to the game</source>
        <translation>回到游戏</translation>
    </message>
    <message>
        <source>Words to work on</source>
        <translation>还要多练的词</translation>
    </message>
    <message>
        <source>For your teacher</source>
        <translation>交给老师</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>请先写上你的名字。</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>你的成绩</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your teacher.</source>
        <translation>已复制。把它粘贴到发给老师的消息里。</translation>
    </message>
    <message>
        <source>Copy all of this text into a message to your teacher.</source>
        <translation>把这段文字全部复制到发给老师的消息里。</translation>
    </message>
    <message>
        <source>This browser will not remember your practice once the page is closed.</source>
        <translation>关闭页面后，这个浏览器不会记住你的练习。</translation>
    </message>
    <message>
        <source>Your last result</source>
        <translation>你上次的成绩</translation>
    </message>
    <message>
        <source>Arrow keys move, and Space turns a card. Choose a game lists the other keys.</source>
        <translation>方向键移动，空格键翻牌。其他按键列在选择游戏的页面里。</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>加入游戏</translation>
    </message>
    <message>
        <source>The code on the big screen</source>
        <translation>大屏幕上的房间码</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>你的图案</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Wait for the host to let you in.</source>
        <translation>请等主持人让你进来。</translation>
    </message>
    <message>
        <source>You are in, %1!</source>
        <translation>%1，你进来啦！</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <translation>主持人会开始游戏。</translation>
    </message>
    <message>
        <source>The host has taken you out of the room.</source>
        <translation>主持人已把你移出房间。</translation>
    </message>
    <message>
        <source>You are playing in another window now.</source>
        <translation>你现在正在另一个窗口里玩。</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>在这里玩</translation>
    </message>
    <message>
        <source>The room has closed. Thank you for playing!</source>
        <translation>房间已关闭。谢谢你来玩！</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>连接断开，正在重试…</translation>
    </message>
    <message>
        <source>Connected again.</source>
        <translation>已重新连接。</translation>
    </message>
    <message>
        <source>Arrow keys move, Space turns a card, and S repeats the last move.</source>
        <translation>方向键移动，空格键翻牌，S 键重复上一步。</translation>
    </message>
    <message>
        <source>That game is over.</source>
        <translation>这一局结束了。</translation>
    </message>
</context>
<context>
    <name>PlayerMark</name>
    <message>
        <source>Red</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿队</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫队</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄队</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙队</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉队</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕队</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>GIPHY needs the game&apos;s giphy plugin and Qt Network. Install Qt Network (on Debian, libqt6network6), and the game again.</source>
        <translation>GIPHY 需要游戏的 giphy 插件和 Qt Network。请安装 Qt Network（Debian 上是 libqt6network6），再重新安装游戏。</translation>
    </message>
    <message>
        <source>Spreadsheets and packed decks need the game&apos;s zip plugin and libzip. Install libzip (on Debian, libzip4), and the game again. A list can be saved as CSV UTF-8 instead.</source>
        <translation>电子表格和打包的牌组需要游戏的 zip 插件和 libzip。请安装 libzip（Debian 上是 libzip4），再重新安装游戏。也可以把列表另存为 CSV UTF-8。</translation>
    </message>
    <message>
        <source>Anki decks need the game&apos;s anki plugin, zstd and Qt SQL. Install those (on Debian, libzstd1 and libqt6sql6-sqlite), and the game again.</source>
        <translation>Anki 牌组需要游戏的 anki 插件、zstd 和 Qt SQL。请安装它们（Debian 上是 libzstd1 和 libqt6sql6-sqlite），再重新安装游戏。</translation>
    </message>
    <message>
        <source>HEIC and AVIF pictures need the game&apos;s heif plugin and libheif (on Debian, libheif1); or export it as JPEG</source>
        <translation>HEIC 和 AVIF 图片需要游戏的 heif 插件和 libheif（Debian 上是 libheif1）；也可以导出为 JPEG</translation>
    </message>
    <message>
        <source>Sound needs the game&apos;s audio plugin and Qt Multimedia. Install that (on Debian, libqt6multimedia6), and the game again.</source>
        <translation>声音需要游戏的 audio 插件和 Qt Multimedia。请安装它（Debian 上是 libqt6multimedia6），再重新安装游戏。</translation>
    </message>
    <message>
        <source>Saying the cards needs the game&apos;s speech plugin and Qt TextToSpeech. Install that (on Debian, qt6-speech-speechd-plugin), and the game again.</source>
        <translation>读出牌名需要游戏的 speech 插件和 Qt TextToSpeech。请安装它（Debian 上是 qt6-speech-speechd-plugin），再重新安装游戏。</translation>
    </message>
    <message>
        <source>This needs the game&apos;s %1 plugin, which is missing or has been blocked. Install Memory Game again, or unpack all of its zip file.</source>
        <translation>这需要游戏的 %1 插件，但它不见了或被拦截了。请重新安装游戏，或把它的 zip 文件全部解压。</translation>
    </message>
    <message>
        <source>A room needs the game&apos;s room plugin, Qt Network and qrcodegen. Install those (on Debian, libqt6network6 and libqrcodegencpp1), and the game again.</source>
        <translation>房间需要游戏的 room 插件、Qt Network 和 qrcodegen。请先安装它们（Debian 上是 libqt6network6 和 libqrcodegencpp1），再重新安装游戏。</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>A lesson of %n word(s) from %1.</source>
        <translation>
            <numerusform>这一课有 %n 个词，来自“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To work on: %1 and %n more.</source>
        <translation>
            <numerusform>还要多练：%1，以及另外 %n 个词。</numerusform>
        </translation>
    </message>
    <message>
        <source>To work on: %1.</source>
        <translation>还要多练：%1。</translation>
    </message>
    <message>
        <source>“%1” was a last pair, so it will come again.</source>
        <translation>“%1”是最后剩下的一对，所以还会再出现。</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) practised.</source>
        <translation>
            <numerusform>练习了 %n 个词。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one miss!</source>
        <translation>一次都没错！</translation>
    </message>
    <message>
        <source>You can practise anyway.</source>
        <translation>你还是可以练习。</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Screen reader</source>
        <translation>读屏软件</translation>
    </message>
    <message>
        <source>Speech is brief, and a preview waits for you. Type b3 to go to B3.</source>
        <translation>朗读简短，预览会等你。输入 b3 就能跳到 B3。</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>大字显示</translation>
    </message>
    <message>
        <source>The open cards are shown large beside the board.</source>
        <translation>翻开的牌会在牌桌旁放大显示。</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>防手抖</translation>
    </message>
    <message>
        <source>For a shaky hand. A stray second press or a slip does no harm.</source>
        <translation>手抖也不怕。多按一下或手滑都没关系。</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>单开关</translation>
    </message>
    <message>
        <source>A frame moves over the rows and then the cards. The switch chooses.</source>
        <translation>选框先逐行移动，再逐张移动。按开关来选择。</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>双开关</translation>
    </message>
    <message>
        <source>One switch moves the frame, and the other chooses.</source>
        <translation>一个开关移动选框，另一个用来选择。</translation>
    </message>
    <message>
        <source>Eyes or head</source>
        <translation>眼控或头控</translation>
    </message>
    <message>
        <source>Resting the pointer on a card or a button presses it.</source>
        <translation>指针停留在牌或按钮上，就能按下它。</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>安心</translation>
    </message>
    <message>
        <source>Plenty of time, no counters, kind words, and a hint when it is needed.</source>
        <translation>时间充裕，不计数，语气亲切，需要时给出提示。</translation>
    </message>
</context>
<context>
    <name>RoomTiles</name>
    <message>
        <source>One board</source>
        <translation>同一盘</translation>
    </message>
    <message>
        <source>Up to eight take turns, and this screen shows the game.</source>
        <translation>最多八人轮流玩，这个屏幕显示牌局。</translation>
    </message>
    <message>
        <source>A board each</source>
        <translation>每人一盘</translation>
    </message>
    <message>
        <source>Everyone plays at once.</source>
        <translation>大家同时玩。</translation>
    </message>
    <message>
        <source>A lesson each</source>
        <translation>每人一课</translation>
    </message>
    <message>
        <source>Everyone practises at once, and you see which words they miss.</source>
        <translation>大家同时练习，你能看到他们答错了哪些词。</translation>
    </message>
    <message>
        <source>The hardest words</source>
        <translation>最难的词</translation>
    </message>
    <message>
        <source>Choose cards</source>
        <translation>选择牌组</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>游戏：%1</translation>
    </message>
    <message>
        <source>Who plays at this computer</source>
        <translation>谁在这台电脑上玩</translation>
    </message>
    <message>
        <source>Let %1 in</source>
        <translation>让 %1 进来</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>在门口</translation>
    </message>
    <message>
        <source>On devices: %1</source>
        <translation>在设备上：%1</translation>
    </message>
    <message>
        <source>away</source>
        <translation>不在</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>有帮助</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>%1 of %2 done.</source>
        <translation>已完成 %1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>Give %1 their seat back</source>
        <translation>把座位还给 %1</translation>
    </message>
</context>
<context>
    <name>RowMedia</name>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>已跳过 %1：%2。</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>已保留 %1，但请注意：%2。</translation>
    </message>
</context>
<context>
    <name>RowsReader</name>
    <message numerus="yes">
        <source>There is no column %1: the table has %n column(s).</source>
        <translation>
            <numerusform>没有第 %1 列：表格只有 %n 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 has a quotation mark that is never closed. It was kept as text.</source>
        <translation>第 %1 行有一个引号没有闭合，已作为文字保留。</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation that runs over several lines. It was read as one card.</source>
        <translation>从第 %1 行开始的引号跨了多行，已读作一张牌。</translation>
    </message>
    <message>
        <source>Line %1 has more columns than most. The extra ones were skipped.</source>
        <translation>第 %1 行的列数比大多数行多，已跳过多出的列。</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a side has more than 200 characters.</source>
        <translation>已跳过第 %1 行：有一面超过 200 个字符。</translation>
    </message>
    <message>
        <source>Line %1 was skipped: one side is missing.</source>
        <translation>已跳过第 %1 行：缺少一面。</translation>
    </message>
    <message>
        <source>There are more than 20,000 rows.</source>
        <translation>内容超过 20,000 行。</translation>
    </message>
    <message>
        <source>Every row starts with a bullet or its number, which was dropped.</source>
        <translation>每行开头都有项目符号或序号，已去掉。</translation>
    </message>
    <message>
        <source>Line %1 names a file that is not in or below the list&apos;s folder.</source>
        <translation>第 %1 行提到的文件不在词表所在的文件夹或其子文件夹中。</translation>
    </message>
</context>
<context>
    <name>RowsShape</name>
    <message>
        <source>Line %1 was skipped as a header.</source>
        <translation>第 %1 行是表头，已跳过。</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title.</source>
        <translation>第 %1 行是标题，已跳过。</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was skipped as a title.</source>
        <translation>第 %1 行只有一面，已当作标题跳过。</translation>
    </message>
    <message>
        <source>There are more than two columns. The cards were taken from column %1 and column %2.</source>
        <translation>表格不止两列。牌的内容取自第 %1 列和第 %2 列。</translation>
    </message>
    <message>
        <source>Line %1 has only one side, and was taken for a heading.</source>
        <translation>第 %1 行只有一面，已当作标题。</translation>
    </message>
    <message>
        <source>Line %1 may be a header or a title, but was taken for a card.</source>
        <translation>第 %1 行可能是表头或标题，但已当作牌。</translation>
    </message>
    <message>
        <source>Line %1 repeats the header, and was skipped.</source>
        <translation>第 %1 行重复了表头，已跳过。</translation>
    </message>
    <message>
        <source>Column %1 was taken to name the deck&apos;s parts.</source>
        <translation>第 %1 列已当作牌组各部分的名称。</translation>
    </message>
    <message>
        <source>A row that you left out has changed or gone. Check that it is not a card now.</source>
        <translation>你略过的一行已更改或不在了。请确认它现在没有变成一张牌。</translation>
    </message>
    <message>
        <source>Anki&apos;s cards show more fields, which were left out: %1.</source>
        <translation>Anki 的牌还显示其他字段，已略过：%1。</translation>
    </message>
</context>
<context>
    <name>Separator</name>
    <message>
        <source>tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>comma with no space after it</source>
        <translation>后面不带空格的逗号</translation>
    </message>
    <message>
        <source>equals sign</source>
        <translation>等号</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>短横线</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>colon with a space after it</source>
        <translation>后面带空格的冒号</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>冒号</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>line break: sides on alternate lines</source>
        <translation>换行：正面和背面各占一行</translation>
    </message>
    <message>
        <source>none: one column</source>
        <translation>无：只有一列</translation>
    </message>
    <message>
        <source>text “%1”</source>
        <translation>文字“%1”</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>The computer&apos;s own</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>As long as the mode says</source>
        <translation>由模式决定</translation>
    </message>
    <message>
        <source>For a set time</source>
        <translation>固定时长</translation>
    </message>
    <message>
        <source>Until the next press</source>
        <translation>直到再按一下</translation>
    </message>
    <message>
        <source>A &amp;miss stays up:</source>
        <translation>没配上的牌翻开多久(&amp;M)：</translation>
    </message>
    <message>
        <source>Time in &amp;seconds:</source>
        <translation>秒数(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Untimed preview</source>
        <translation>不限时预览(&amp;U)</translation>
    </message>
    <message>
        <source>The cards show until you press Ready.</source>
        <translation>牌会一直翻开，直到你按“记好了”。</translation>
    </message>
    <message>
        <source>Matched cards go &amp;blank</source>
        <translation>配上的牌变成空白(&amp;B)</translation>
    </message>
    <message>
        <source>They keep their place on the board.</source>
        <translation>它们仍留在牌桌上原来的位置。</translation>
    </message>
    <message>
        <source>&amp;Just play</source>
        <translation>轻松玩(&amp;J)</translation>
    </message>
    <message>
        <source>No counters, score or verdict, in any mode.</source>
        <translation>所有模式都不计数、不计分、不评价。</translation>
    </message>
    <message>
        <source>&amp;Celebrate a win</source>
        <translation>庆祝胜利(&amp;C)</translation>
    </message>
    <message>
        <source>Confetti, for two seconds.</source>
        <translation>撒两秒彩纸。</translation>
    </message>
    <message>
        <source>The computer plays &amp;quickly</source>
        <translation>电脑快速翻牌(&amp;Q)</translation>
    </message>
    <message>
        <source>It does not wait for a screen reader to finish.</source>
        <translation>电脑不等读屏软件读完。</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Hear where a card is</source>
        <translation>听声辨位(&amp;H)</translation>
    </message>
    <message>
        <source>A higher note for a higher row, and left or right for the column.</source>
        <translation>行越靠上，音越高；声音偏左还是偏右，表示在哪一列。</translation>
    </message>
    <message>
        <source>S&amp;witch:</source>
        <translation>开关(&amp;W)：</translation>
    </message>
    <message>
        <source>Switch that c&amp;hooses:</source>
        <translation>用来选择的开关(&amp;H)：</translation>
    </message>
    <message>
        <source>Seconds for a s&amp;tep:</source>
        <translation>每隔几秒移动一次(&amp;T)：</translation>
    </message>
    <message>
        <source>Seconds of &amp;rest that press:</source>
        <translation>停留几秒后按下(&amp;R)：</translation>
    </message>
    <message>
        <source>Seconds to &amp;ignore a second press:</source>
        <translation>几秒内忽略重复按下(&amp;I)：</translation>
    </message>
    <message>
        <source>Seconds to h&amp;old a press:</source>
        <translation>按住几秒才生效(&amp;O)：</translation>
    </message>
    <message>
        <source>A click counts where it &amp;began</source>
        <translation>点击以按下时的位置为准(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Large text and buttons</source>
        <translation>大号文字和按钮(&amp;L)</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>这位用户的文件来自更新的版本</translation>
    </message>
    <message>
        <source>Cards and time</source>
        <translation>牌与时间</translation>
    </message>
    <message>
        <source>Scores and wins</source>
        <translation>得分与胜利</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Single-letter &amp;keys</source>
        <translation>单字母快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>A letter alone is a command, such as P for Pause.</source>
        <translation>单个字母即是命令，例如 P 表示暂停。</translation>
    </message>
</context>
<context>
    <name>TableDescription</name>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>牌被遮住了。</translation>
    </message>
    <message>
        <source>No cards are left.</source>
        <translation>没有剩下的牌了。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>还剩 %n 张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody else is playing.</source>
        <translation>没有其他玩家。</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1翻了牌</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>配上了。</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>没配上。</translation>
    </message>
    <message>
        <source>Nobody else has played yet.</source>
        <translation>其他玩家还没翻过牌。</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>玩家：%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n row(s) of %2</source>
        <translation>
            <numerusform>%1，排成 %n 行，每行 %2 张</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Targets</name>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is no room to work in: %1.</source>
        <translation>没有可用的工作空间：%1。</translation>
    </message>
    <message>
        <source>The deck has gone, or cannot be read.</source>
        <translation>牌组不见了，或者无法读取。</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>它已损坏。</translation>
    </message>
    <message>
        <source>It is from a newer version.</source>
        <translation>它来自更新的版本。</translation>
    </message>
    <message>
        <source>%1 cannot be used, and was left as it is. %2</source>
        <translation>%1 无法使用，已保持原样。%2</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>已取消保存。</translation>
    </message>
    <message>
        <source>Another window has changed this deck. Both are kept: yours is “%1”.</source>
        <translation>另一个窗口修改了这个牌组。两份都已保留，你的是“%1”。</translation>
    </message>
    <message>
        <source>Another window has deleted this deck. Yours is kept as “%1”.</source>
        <translation>另一个窗口删除了这个牌组。你的已保留为“%1”。</translation>
    </message>
    <message>
        <source>The deck cannot be saved: %1.</source>
        <translation>无法保存牌组：%1。</translation>
    </message>
    <message>
        <source>The deck has changed since. Restore has its earlier versions.</source>
        <translation>牌组后来又改动过。以前的版本在“恢复”里。</translation>
    </message>
    <message>
        <source>The deck cannot be restored. %1</source>
        <translation>无法恢复牌组。%1</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <comment>cards</comment>
        <translation>
            <numerusform>新增 %n 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corrected</source>
        <comment>cards</comment>
        <translation>
            <numerusform>更正 %n 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swapped</source>
        <comment>cards&apos; sides</comment>
        <translation>
            <numerusform>对调 %n 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <comment>cards</comment>
        <translation>
            <numerusform>移除 %n 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kept as you had it</source>
        <comment>cards</comment>
        <translation>
            <numerusform>保留你原来的 %n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>the file is larger than %1 MB</source>
        <translation>文件大于 %1 MB</translation>
    </message>
    <message>
        <source>the file cannot be opened (%1)</source>
        <translation>无法打开文件（%1）</translation>
    </message>
    <message>
        <source>The pictures cannot be saved: Qt&apos;s JPEG plugin is missing.</source>
        <translation>无法保存图片：缺少 Qt 的 JPEG 插件。</translation>
    </message>
    <message>
        <source>it is not a WAV, MP3, Ogg, FLAC or M4A sound</source>
        <translation>它不是 WAV、MP3、Ogg、FLAC 或 M4A 格式的声音</translation>
    </message>
    <message>
        <source>The pictures and sounds cannot be saved: %1.</source>
        <translation>无法保存图片和声音：%1。</translation>
    </message>
    <message>
        <source>Sharing was cancelled.</source>
        <translation>已取消分享。</translation>
    </message>
    <message>
        <source>The deck cannot be shared because of “%1”. %2</source>
        <translation>因为“%1”，牌组无法分享。%2</translation>
    </message>
    <message>
        <source>The deck is too large to share: a file may hold 1 GB, in 50,000 parts.</source>
        <translation>牌组太大，无法分享：一个文件最多 1 GB、50,000 项。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Its picture has gone, or cannot be read.</source>
        <translation>它的图片不见了，或者无法读取。</translation>
    </message>
    <message>
        <source>The sound of “%1” was left out. %2</source>
        <translation>“%1”的声音没有放进去。%2</translation>
    </message>
    <message>
        <source>A card&apos;s sound has gone.</source>
        <translation>有一张牌的声音不见了。</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or of a kind that the game cannot play. Save it as MP3 or WAV.</source>
        <translation>有一段 %1 类型的声音已损坏，或者游戏无法播放。请把它存为 MP3 或 WAV。</translation>
    </message>
    <message>
        <source>A sound of the type %1 is damaged, or needs a codec (on Debian, gstreamer1.0-plugins-good and gstreamer1.0-libav).</source>
        <translation>有一段 %1 类型的声音已损坏，或者需要解码器（Debian 上是 gstreamer1.0-plugins-good 和 gstreamer1.0-libav）。</translation>
    </message>
    <message>
        <source>Card %1 needs a text of 1 to 200 characters on each side, or a picture or a sound with a name.</source>
        <translation>第 %1 张牌的每一面都需要 1 到 200 个字符的文字，或者带名称的图片或声音。</translation>
    </message>
    <message>
        <source>The deck needs a name.</source>
        <translation>牌组需要一个名称。</translation>
    </message>
    <message>
        <source>A deck needs at least two cards.</source>
        <translation>一个牌组至少需要两张牌。</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>一个牌组最多只能有 20,000 张牌。</translation>
    </message>
    <message>
        <source>This file is older than “%1”, which stays as it is.</source>
        <translation>这个文件比“%1”旧，牌组保持不变。</translation>
    </message>
    <message>
        <source>This file was shared from “%1”, which stays as it is.</source>
        <translation>这个文件是从“%1”分享出去的，牌组保持不变。</translation>
    </message>
    <message>
        <source>Update of “%1”: %2.</source>
        <translation>“%1”的更新：%2。</translation>
    </message>
    <message>
        <source>“%1” has these cards already.</source>
        <translation>“%1”已经有这些牌了。</translation>
    </message>
    <message>
        <source>Pasted words</source>
        <translation>粘贴的词语</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>我的牌</translation>
    </message>
    <message>
        <source>%1 is not a regular file or a folder.</source>
        <translation>%1 不是普通文件，也不是文件夹。</translation>
    </message>
    <message>
        <source>Card %1 was skipped: one side is missing.</source>
        <translation>已跳过第 %1 张牌：缺少一面。</translation>
    </message>
    <message>
        <source>Card %1 was skipped: a side has more than 200 characters.</source>
        <translation>已跳过第 %1 张牌：有一面超过 200 个字符。</translation>
    </message>
    <message>
        <source>This deck cannot be used. %1</source>
        <translation>无法使用这个牌组。%1</translation>
    </message>
    <message>
        <source>This H5P file is not a Memory Game, but “%1”.</source>
        <translation>这个 H5P 文件不是记忆翻牌游戏，而是“%1”。</translation>
    </message>
    <message>
        <source>This archive has a game.xml, but is not a game of Sugar Memorize.</source>
        <translation>这个压缩包里有 game.xml，但不是 Sugar Memorize 游戏。</translation>
    </message>
    <message>
        <source>The file names the separator “%1”, which is not known.</source>
        <translation>无法识别文件指定的分隔符“%1”。</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a comment.</source>
        <translation>第 %1 行是注释，已跳过。</translation>
    </message>
    <message>
        <source>The spreadsheet is encrypted. Save it again without a password.</source>
        <translation>电子表格已加密。请去掉密码后重新保存。</translation>
    </message>
    <message>
        <source>This is a document, and not a spreadsheet. Copy its table, and paste that into the game.</source>
        <translation>这是文档，不是电子表格。请复制里面的表格，再粘贴到游戏中。</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is damaged or cut off: it cannot be opened as a zip archive (%1).</source>
        <translation>文件已损坏或不完整：无法作为 zip 压缩包打开（%1）。</translation>
    </message>
    <message>
        <source>The deck has more than 20,000 entries.</source>
        <translation>牌组的条目超过 20,000 个。</translation>
    </message>
    <message>
        <source>%1 was skipped: %2.</source>
        <translation>已跳过 %1：%2。</translation>
    </message>
    <message>
        <source>There are more than 2,000 pictures. Choose fewer.</source>
        <translation>图片超过 2,000 张。请少选一些。</translation>
    </message>
    <message>
        <source>it is the same as %1</source>
        <translation>它和 %1 相同</translation>
    </message>
    <message>
        <source>%1 was kept, with a warning: %2.</source>
        <translation>已保留 %1，但请注意：%2。</translation>
    </message>
    <message>
        <source>it is not a picture</source>
        <translation>它不是图片</translation>
    </message>
    <message>
        <source>Two separators fit the rows. Chosen: %1. The other: %2.</source>
        <translation>有两种分隔符都适用。已选用：%1。另一种：%2。</translation>
    </message>
    <message>
        <source>No separator splits most of the rows, so each row is a pair of identical cards.</source>
        <translation>没有哪种分隔符能拆分大多数行，所以每行做成一对相同的牌。</translation>
    </message>
    <message>
        <source>The separator that was given splits no row: %1.</source>
        <translation>指定的分隔符拆不开任何一行：%1。</translation>
    </message>
    <message>
        <source>This is not plain text: line %1 has a control character. Save the list as CSV UTF-8 and open that.</source>
        <translation>这不是纯文本：第 %1 行有控制字符。请把列表另存为 CSV UTF-8 后再打开。</translation>
    </message>
    <message numerus="yes">
        <source>%n control character(s) had to be dropped, from line %1 on.</source>
        <translation>
            <numerusform>从第 %1 行起，去掉了 %n 个控制字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 is hidden, and was left out.</source>
        <translation>第 %1 列是隐藏的，没有读取。</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) were left out.</source>
        <translation>
            <numerusform>有 %n 个隐藏的行没有读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet “%1” is hidden, and was left out.</source>
        <translation>工作表“%1”是隐藏的，没有读取。</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has: %2.</source>
        <translation>已读取工作表“%1”。工作簿中有：%2。</translation>
    </message>
    <message>
        <source>The workbook has no sheet with cards.</source>
        <translation>工作簿中没有能做成牌的工作表。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The workbook has: %2.</source>
        <translation>没有名为“%1”的工作表。工作簿中有：%2。</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>it is damaged, or not a JPEG, PNG, GIF, BMP, WebP, SVG, TIFF, HEIC or AVIF picture</source>
        <translation>它已损坏，或者不是 JPEG、PNG、GIF、BMP、WebP、SVG、TIFF、HEIC 或 AVIF 图片</translation>
    </message>
    <message>
        <source>it has more than %1 megapixels</source>
        <translation>它超过了 %1 兆像素</translation>
    </message>
    <message>
        <source>HEIC or AVIF data in it is damaged, or this libheif has no decoder for it</source>
        <translation>其中的 HEIC 或 AVIF 数据已损坏，或者当前的 libheif 没有对应的解码器</translation>
    </message>
    <message>
        <source>it uses %1, which cannot be drawn; export it as PNG</source>
        <translation>它用到了无法绘制的 %1；请导出为 PNG</translation>
    </message>
    <message>
        <source>it is in CMYK, so its colours may be off; export it as RGB</source>
        <translation>它是 CMYK 模式，颜色可能不准；请导出为 RGB</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>图片已损坏</translation>
    </message>
    <message>
        <source>You already knew where %1 was. A new card would have shown you more.</source>
        <translation>你已经知道“%1”在哪儿了。翻一张新牌能知道得更多。</translation>
    </message>
    <message>
        <source>Its partner, %1, was on show at %2.</source>
        <translation>和它配对的“%1”在%2亮出过。</translation>
    </message>
    <message>
        <source>You had seen its partner, %1, at %2, on move %3.</source>
        <translation>你在第 %3 步见过和它配对的“%1”，就在%2。</translation>
    </message>
    <message>
        <source>A lucky find!</source>
        <translation>运气真好！</translation>
    </message>
    <message>
        <source>Well remembered!</source>
        <translation>记得真牢！</translation>
    </message>
    <message>
        <source>You could not have known.</source>
        <translation>这一步你没法提前知道。</translation>
    </message>
    <message>
        <source>A match.</source>
        <translation>配上了。</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>没配上。</translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) like this to see whether you are getting better.</source>
        <translation>
            <numerusform>再玩完 %n 局这样的游戏，就能看出你有没有进步。</numerusform>
        </translation>
    </message>
    <message>
        <source>You are getting better: you forget fewer cards than you did at first.</source>
        <translation>你进步了：忘掉的牌比刚开始时少。</translation>
    </message>
    <message>
        <source>Not lately: you have been forgetting more cards than you did at first.</source>
        <translation>最近还没有进步：忘掉的牌比刚开始时多。</translation>
    </message>
    <message>
        <source>You are as good as ever: you hardly forget a card.</source>
        <translation>你还是那么棒：几乎一张牌都不会忘。</translation>
    </message>
    <message>
        <source>You are holding steady: you remember about as much as you did at first.</source>
        <translation>你的表现很稳定：记住的牌和刚开始时差不多。</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1：答案</translation>
    </message>
    <message>
        <source>%1: credits</source>
        <translation>%1：致谢</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>操作已取消</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>This deck&apos;s cards have two different faces, so it is played in pairs.</source>
        <translation>这个牌组的牌有两个不同的面，所以只能两张一对地玩。</translation>
    </message>
    <message>
        <source>The deck “%1” has fewer than two pairs that can be told apart.</source>
        <translation>牌组“%1”中能区分开的牌不到两对。</translation>
    </message>
    <message>
        <source>Playing with emoji instead.</source>
        <translation>改用表情符号来玩。</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>已永久删除。</translation>
    </message>
    <message>
        <source>It cannot be deleted: %1.</source>
        <translation>无法删除：%1。</translation>
    </message>
    <message>
        <source>“%1” is back among your decks.</source>
        <translation>“%1”已回到你的牌组中。</translation>
    </message>
    <message>
        <source>Deleted deck, %1</source>
        <translation>已删除的牌组，%1</translation>
    </message>
    <message>
        <source>Earlier version, %1</source>
        <translation>较早的版本，%1</translation>
    </message>
    <message>
        <source>The scores cannot be restored: %1.</source>
        <translation>无法恢复成绩：%1。</translation>
    </message>
    <message>
        <source>The scores are back, with any that you have set since.</source>
        <translation>成绩已恢复，之后的新成绩也都还在。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message numerus="yes">
        <source>Cleared, %n game(s)</source>
        <translation>
            <numerusform>已清除，共 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>无法恢复“%1”：%2。</translation>
    </message>
    <message>
        <source>%1 is back, with their scores and settings.</source>
        <translation>%1回来了，成绩和设置都还在。</translation>
    </message>
    <message>
        <source>Removed person, with any decks of their own</source>
        <translation>已移除的用户及其专属牌组</translation>
    </message>
    <message>
        <source>You remembered every card you saw!</source>
        <translation>看过的牌你全都记住了！</translation>
    </message>
    <message>
        <source>You remembered well, even with unlucky cards!</source>
        <translation>虽然手气不太好，你还是记得很牢！</translation>
    </message>
    <message>
        <source>The cards were tricky, and you found them all!</source>
        <translation>这些牌不简单，你全都找到了！</translation>
    </message>
    <message>
        <source>You remembered nearly every card!</source>
        <translation>几乎每张牌你都记住了！</translation>
    </message>
    <message>
        <source>You found them all, with a little luck to help!</source>
        <translation>你全都找到了，好运气也帮了点忙！</translation>
    </message>
    <message>
        <source>You kept going and found them all!</source>
        <translation>你坚持到底，全都找到了！</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>标准步数：%1</translation>
    </message>
    <message>
        <source>Slips: %1</source>
        <translation>失误：%1</translation>
    </message>
    <message>
        <source>Luck: %1</source>
        <translation>运气：%1</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Open cards set no record.</source>
        <translation>明牌不计入纪录。</translation>
    </message>
    <message>
        <source>A chosen deal sets no record.</source>
        <translation>自选牌局不计入纪录。</translation>
    </message>
    <message>
        <source>Rank %1 of %2.</source>
        <translation>在 %2 局中排第 %1 名。</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>你得了 %1 分。</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s).</source>
        <translation>
            <numerusform>用了 %n 步完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>用时：%1</translation>
    </message>
    <message>
        <source>You found them all. Well done!</source>
        <translation>你全都找到了，真棒！</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>配对：%1</translation>
    </message>
    <message>
        <source>Misses: %1</source>
        <translation>没配上：%1</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures change, so they cannot be practised. Try %1.</source>
        <translation>GIPHY 的图片会变，所以不能用来练习。试试“%1”吧。</translation>
    </message>
    <message>
        <source>The chosen deck has gone, or cannot be read. Try %1.</source>
        <translation>所选的牌组不见了，或者无法读取。试试“%1”吧。</translation>
    </message>
    <message>
        <source>“%1” cannot be practised: that needs pictures, or pairs with two different sides. Try %2.</source>
        <translation>“%1”不能用来练习：练习需要图片，或两面不同的牌。试试“%2”吧。</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>章鱼</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>独角兽</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>蜜蜂</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鲸鱼</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>足球</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>向日葵</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Guitar</source>
        <translation>吉他</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>their file belongs to a newer version</source>
        <translation>这位用户的文件来自更新的版本</translation>
    </message>
    <message>
        <source>they have been restored</source>
        <translation>这位用户已被恢复</translation>
    </message>
    <message>
        <source>their folder cannot be removed</source>
        <translation>无法移除这位用户的文件夹</translation>
    </message>
    <message>
        <source>Someone %1</source>
        <translation>用户 %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>选择声音</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</source>
        <translation>声音 (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a)</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows in a spreadsheet first.</source>
        <translation>没有可粘贴的内容。请先在电子表格里复制几行。</translation>
    </message>
    <message>
        <source>These files make several decks. Export one at a time.</source>
        <translation>这些文件会生成多个牌组。请逐个导出。</translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation>其他牌</translation>
    </message>
    <message>
        <source>The deck has no parts.</source>
        <translation>这个牌组没有分部分。</translation>
    </message>
    <message>
        <source>There is no part “%1”. The deck has: %2.</source>
        <translation>没有“%1”这个部分。牌组中有：%2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A deck and some of its parts: &quot;French: Unit 3&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A deck can have at most 500 parts.</source>
        <translation>一个牌组最多有 500 个部分。</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>表格 %1</translation>
    </message>
    <message>
        <source>This document has no table. Copy its list, and paste that into the game.</source>
        <translation>这个文档里没有表格。请复制其中的词表，粘贴到游戏中。</translation>
    </message>
    <message>
        <source>This file holds a web page in HTML. Copy its table and paste that into the game, or download the file again, after signing in if the site asks.</source>
        <translation>这个文件是 HTML 网页。请复制其中的表格并粘贴到游戏中，或者重新下载文件（网站要求时先登录）。</translation>
    </message>
    <message>
        <source>This is %1, and not a word list. Save the list as CSV UTF-8 and open that.</source>
        <translation>这是 %1，不是词表。请把词表另存为 CSV UTF-8 再打开。</translation>
    </message>
    <message>
        <source>A list holds no pictures or sounds, so it has their names. A shared deck keeps them.</source>
        <translation>词表不含图片和声音，只有它们的名称。分享的牌组会保留它们。</translation>
    </message>
    <message>
        <source>This file is encrypted with a password, or is in an old Office format such as .xls or .doc. Save it as .xlsx or .docx without a password, or as CSV UTF-8.</source>
        <translation>这个文件有密码加密，或是 .xls、.doc 等旧的 Office 格式。请另存为无密码的 .xlsx 或 .docx，或 CSV UTF-8。</translation>
    </message>
    <message>
        <source>This archive is not a Memory Game deck, a spreadsheet, a Word document, or a deck from Anki, H5P or Sugar. If it holds pictures or a list, unpack it first.</source>
        <translation>这个压缩包不是 Memory Game 牌组、电子表格、Word 文档，也不是 Anki、H5P 或 Sugar 的牌组。如果里面是图片或词表，请先解压。</translation>
    </message>
    <message>
        <source>no picture has its name, or several have</source>
        <translation>没有同名的图片，或同名图片不止一张</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a cell shows an error.</source>
        <translation>已跳过第 %1 行：有单元格显示错误。</translation>
    </message>
    <message>
        <source>Line %1 was skipped: a formula has no saved result. Recalculate the workbook in a spreadsheet and save it again.</source>
        <translation>已跳过第 %1 行：有公式没有保存结果。请在电子表格软件中重新计算并保存。</translation>
    </message>
    <message>
        <source>Line %1 was skipped: the game does not know a cell&apos;s number format. Copy the rows and paste them into the game instead.</source>
        <translation>已跳过第 %1 行：游戏不认识某个单元格的数字格式。请改为复制这些行并粘贴到游戏中。</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it is an image occlusion, which a card cannot show.</source>
        <translation>已跳过第 %1 行：这是图片遮挡题，牌无法显示。</translation>
    </message>
    <message>
        <source>Line %1 was skipped: its file is not in or below the list&apos;s folder.</source>
        <translation>已跳过第 %1 行：它的文件不在词表所在的文件夹或其子文件夹中。</translation>
    </message>
    <message>
        <source>The separator is a guess: %1.</source>
        <translation>分隔符是猜测的：%1。</translation>
    </message>
    <message>
        <source>This computer does not know the encoding “%1”.</source>
        <translation>这台电脑不认识编码“%1”。</translation>
    </message>
    <message>
        <source>The text in line %1 is not %2. Choose the file&apos;s encoding, which is --encoding on the command line, or save the file as CSV UTF-8.</source>
        <translation>第 %1 行的文字不是 %2。请选择文件的编码（命令行中用 --encoding），或把文件另存为 CSV UTF-8。</translation>
    </message>
    <message>
        <source>Line %1 has what looks like HTML. It was kept as typed; the import dialog can remove it.</source>
        <translation>第 %1 行好像含有 HTML，已按原样保留；可在导入对话框中去除。</translation>
    </message>
    <message>
        <source>The list is larger than 10 MB.</source>
        <translation>列表大于 10 MB。</translation>
    </message>
    <message>
        <source>“%1” has no pairs, and was left out.</source>
        <translation>“%1”里没有配对，已略过。</translation>
    </message>
    <message>
        <source>There is too much for one file, which may hold 1 GB in 50,000 parts. Share the largest decks one by one, and delete them here first.</source>
        <translation>一个文件装不下：最多 1 GB、50,000 个部件。请先逐个分享最大的牌组，再在这里删除它们。</translation>
    </message>
    <message>
        <source>Choose a folder of pictures or lists</source>
        <translation>选择图片或词表文件夹</translation>
    </message>
    <message>
        <source>“%1” may have other columns than the first. Check its cards.</source>
        <translation>“%1”的列可能与第一个不同。请检查它的牌。</translation>
    </message>
    <message>
        <source>This was read as you chose for an earlier file. Check its cards.</source>
        <translation>此文件按你为之前的文件所做的选择读取。请检查这些牌。</translation>
    </message>
    <message>
        <source>The deck was made from this file, which may hold more. Choose another name.</source>
        <translation>牌组由此文件制成，文件中可能还有其他内容。请另选一个名称。</translation>
    </message>
    <message>
        <source>Line %1 was skipped: it has a formula, a symbol, or raised, lowered or struck-out text that a card cannot show.</source>
        <translation>已跳过第 %1 行：其中有牌面无法显示的公式、符号、上下标或带删除线的文字。</translation>
    </message>
    <message>
        <source>Cropped pictures are shown whole. The editor can crop them again.</source>
        <translation>裁剪过的图片会完整显示。可以在编辑器中重新裁剪。</translation>
    </message>
    <message numerus="yes">
        <source>Some cards of “%1” look or sound alike, so the board has only %n card(s).</source>
        <translation>
            <numerusform>“%1”中有些牌看起来或听起来一样，所以只有 %n 张牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too small for this game, so the board has %n card(s).</source>
        <translation>
            <numerusform>“%1”的牌不够，所以只有 %n 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>有提示</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>再次尝试</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>获胜局数：%1</translation>
    </message>
    <message>
        <source>--part exports fewer cards, and Share can make the pictures smaller.</source>
        <translation>用 --part 可以少导出一些牌，“分享”可以把图片缩小。</translation>
    </message>
    <message>
        <source>This is a game of pairs, but it cannot be played in this preview. Save the file and open it with a browser such as Chrome. On an iPad or iPhone, ask the sender for a link to it.</source>
        <translation>这是一个配对游戏，但不能在预览里玩。请保存文件，再用 Chrome 等浏览器打开。如果用的是 iPad 或 iPhone，请向发送者要一个链接。</translation>
    </message>
    <message>
        <source>The deck has more than %1 MB of pictures and sounds, which is too much for a browser.</source>
        <translation>牌组里的图片和声音超过 %1 MB，浏览器承受不了。</translation>
    </message>
    <message>
        <source>The file is %1 MB, and mail often takes no more than %2.</source>
        <translation>文件有 %1 MB，而邮件通常最多只能发 %2 MB。</translation>
    </message>
    <message>
        <source>From a mail, Android plays it once it is opened with Chrome, but an iPad or iPhone only lists the pairs, so for those put it on a website and send the link.</source>
        <translation>作为邮件附件，在安卓上用 Chrome 打开就能玩，但 iPad 和 iPhone 只会列出各对牌，所以请为它们把文件放到网站上，再发送链接。</translation>
    </message>
    <message>
        <source>This browser is too old for the game, or has JavaScript turned off.</source>
        <translation>这个浏览器太旧，或者关闭了 JavaScript，无法运行游戏。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Easy computer</source>
        <translation>简单电脑</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>中等电脑</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>困难电脑</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>完美电脑</translation>
    </message>
    <message>
        <source>open cards</source>
        <translation>明牌</translation>
    </message>
    <message>
        <source>played together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>untimed preview</source>
        <translation>不限时预览</translation>
    </message>
    <message>
        <source>with a preview</source>
        <translation>有预览</translation>
    </message>
    <message>
        <source>Own deck</source>
        <translation>自制牌组</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>每位玩家都需要一个名字。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <translation>有两位玩家重名了。</translation>
    </message>
    <message>
        <source>A person&apos;s name cannot begin with “computer:”.</source>
        <translation>人的名字不能以“computer:”开头。</translation>
    </message>
    <message>
        <source>A computer&apos;s level is easy, medium, hard or perfect.</source>
        <translation>电脑的级别是 easy、medium、hard 或 perfect。</translation>
    </message>
    <message>
        <source>Known: %1</source>
        <translation>已掌握：%1</translation>
    </message>
    <message>
        <source>Learning: %1</source>
        <translation>学习中：%1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新词：%1</translation>
    </message>
    <message>
        <source>Due: %1</source>
        <translation>待复习：%1</translation>
    </message>
    <message>
        <source>Nothing is due until tomorrow.</source>
        <translation>到明天才有要复习的词。</translation>
    </message>
    <message>
        <source>Nothing is due until %1.</source>
        <translation>到 %1才有要复习的词。</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <translation>M&apos;月&apos;d&apos;日&apos;dddd</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n 对</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>三张一组，共 %n 组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>四张一组，共 %n 组</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Edge.</source>
        <translation>到边了。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy&apos;年&apos;M&apos;月&apos;d&apos;日&apos; HH:mm</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1赢了</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Turn: %1</source>
        <translation>轮到：%1</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Pip</source>
        <extracomment>The names of four robots, from the most forgetful to the wisest.</extracomment>
        <translation>皮皮</translation>
    </message>
    <message>
        <source>Tinker</source>
        <translation>叮当</translation>
    </message>
    <message>
        <source>Gizmo</source>
        <translation>闪闪</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>博士</translation>
    </message>
    <message>
        <source>Your result is copied. It gives no card away.</source>
        <translation>成绩已复制，不会透露任何牌。</translation>
    </message>
    <message>
        <source>To leave the lock, hold Escape or the padlock for three seconds.</source>
        <translation>要解除锁定，请按住 Esc 键或锁形按钮三秒。</translation>
    </message>
    <message>
        <source>A game together needs two to eight players.</source>
        <translation>一起玩需要两到八名玩家。</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>你们队</translation>
    </message>
</context>
<context>
    <name>memorygame::AboutFields</name>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>choosing a language</source>
        <translation>选择语言</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Front &amp;language:</source>
        <translation>正面语言(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Back language:</source>
        <translation>背面语言(&amp;B)：</translation>
    </message>
    <message>
        <source>Cr&amp;edits:</source>
        <translation>致谢(&amp;E)：</translation>
    </message>
</context>
<context>
    <name>memorygame::AccessBar</name>
    <message>
        <source>Back to the rows</source>
        <translation>返回选行</translation>
    </message>
    <message>
        <source>Pause dwelling</source>
        <translation>暂停停留点击</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Paused. Look around freely.</source>
        <translation>已暂停。随便看看吧。</translation>
    </message>
    <message>
        <source>Rest your eyes here.</source>
        <translation>在这里歇歇眼睛。</translation>
    </message>
    <message>
        <source>Resting. Press %1 to go on.</source>
        <translation>休息中。按“%1”继续。</translation>
    </message>
    <message>
        <source>%1 chooses.</source>
        <translation>按“%1”选择。</translation>
    </message>
    <message>
        <source>%1 moves on, and %2 chooses.</source>
        <translation>按“%1”移动，按“%2”选择。</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
</context>
<context>
    <name>memorygame::AnkiPlugin</name>
    <message>
        <source>it is cut off</source>
        <translation>它不完整</translation>
    </message>
</context>
<context>
    <name>memorygame::BoardView</name>
    <message>
        <source>Board</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>没有 %1 这个位置。</translation>
    </message>
</context>
<context>
    <name>memorygame::CalendarDialog</name>
    <message numerus="yes">
        <source>Finished on %n day(s)</source>
        <translation>
            <numerusform>已完成 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>dddd d</source>
        <translation>d日dddd</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>上个月(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>下个月(&amp;L)</translation>
    </message>
    <message>
        <source>C&amp;opy result</source>
        <translation>复制成绩(&amp;O)</translation>
    </message>
    <message>
        <source>There is a result to copy once today&apos;s deal is finished.</source>
        <translation>完成今日牌局后才有成绩可复制。</translation>
    </message>
</context>
<context>
    <name>memorygame::CardsDialog</name>
    <message>
        <source>Deck &amp;name:</source>
        <translation>牌组名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Notes on what was skipped</source>
        <translation>跳过内容的说明</translation>
    </message>
    <message>
        <source>Cards read</source>
        <translation>已读取的牌</translation>
    </message>
    <message>
        <source>Reading %v of %m</source>
        <translation>正在读取第 %v 项，共 %m 项</translation>
    </message>
    <message>
        <source>And %1 more. memory-game --check-deck lists them all.</source>
        <translation>还有 %1 条。memory-game --check-deck 可以全部列出。</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>给谁用(&amp;Y)：</translation>
    </message>
    <message>
        <source>“%1” is saved. For: %2.</source>
        <translation>“%1”已保存。给谁用：%2。</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooseButton</name>
    <message>
        <source>Choose a game</source>
        <translation>选择游戏</translation>
    </message>
    <message>
        <source>Choose a game. Now: %1, %2</source>
        <translation>选择游戏。当前：%1，%2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，用户：%2</translation>
    </message>
</context>
<context>
    <name>memorygame::Chooser</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>%1 has been removed. Game, Restore brings them back.</source>
        <translation>已移除“%1”。用“游戏”菜单里的“恢复”可以找回。</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>无法保存“%1”：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>无法移除“%1”：%2。</translation>
    </message>
</context>
<context>
    <name>memorygame::ChooserPage</name>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>锁定(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始玩(&amp;P)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择游戏</translation>
    </message>
    <message>
        <source>I will say the cards.</source>
        <translation>我会读出牌名。</translation>
    </message>
    <message>
        <source>Nothing is said while the sound is off. Settings, Sound turns it on.</source>
        <translation>声音关闭时不会朗读。可在“设置”菜单里打开“声音”。</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Go on with the unfinished game</source>
        <translation>继续没玩完的游戏</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>Arrow keys move, Page Down goes to the next section, Space picks, End goes to Play, and Escape goes back.</source>
        <translation>方向键移动，Page Down 跳到下一部分，空格键选择，End 跳到开始按钮，Esc 返回。</translation>
    </message>
    <message>
        <source>Full screen, with no menus, until Escape is held.</source>
        <translation>全屏且没有菜单，直到按住 Esc 键。</translation>
    </message>
</context>
<context>
    <name>memorygame::ClassDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 人中 %1 人</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n 课</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy&apos;年&apos;M&apos;月&apos;d&apos;日&apos;</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>正在读取词语…</translation>
    </message>
    <message>
        <source>Missed words, the hardest first</source>
        <translation>答错的词，最难的在前</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>&amp;Paste results</source>
        <translation>粘贴成绩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Remove pupil</source>
        <translation>移除学生(&amp;R)</translation>
    </message>
    <message>
        <source>Select a pupil first.</source>
        <translation>请先选一个学生。</translation>
    </message>
    <message>
        <source>Remove &amp;all</source>
        <translation>全部移除(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>A lesson in a browser ends with a result to send to you. Copy one or many, and paste them here.</source>
        <translation>在浏览器里上完一课，会得到一份可以发给你的成绩。复制一份或多份，粘贴到这里。</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) practised.</source>
        <translation>
            <numerusform>%n 个学生练习过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody missed a word.</source>
        <translation>没有人答错。</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>答错人数</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>弄混的词</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课数</translation>
    </message>
    <message>
        <source>Last practised</source>
        <translation>最近练习</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>答错的词</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>玩最难的词(&amp;H)</translation>
    </message>
</context>
<context>
    <name>memorygame::ColumnPicker</name>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>第一行是表头(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Remove HTML</source>
        <translation>去除 HTML(&amp;R)</translation>
    </message>
    <message>
        <source>Read h&amp;idden rows and columns</source>
        <translation>读取隐藏的行和列(&amp;I)</translation>
    </message>
    <message>
        <source>The table in the file</source>
        <translation>文件中的表格</translation>
    </message>
    <message>
        <source>other text</source>
        <translation>其他文字</translation>
    </message>
    <message>
        <source>Shee&amp;t:</source>
        <translation>工作表(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>分隔符(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Which text:</source>
        <translation>分隔文字(&amp;W)：</translation>
    </message>
    <message>
        <source>Fr&amp;ont:</source>
        <translation>正面(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>背面(&amp;B)：</translation>
    </message>
    <message>
        <source>All kinds of note</source>
        <translation>所有笔记类型</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>E&amp;very sheet, each as a part</source>
        <translation>每张工作表各成一个部分(&amp;V)</translation>
    </message>
    <message>
        <source>Click a row, or press Space, to make it a heading or leave it out.</source>
        <translation>点击一行或按空格键，可把它设为标题或略过。</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>编码(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Parts:</source>
        <translation>部分(&amp;P)：</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A word of the file, and the encoding that gives it: &quot;Tür (Western European)&quot;.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>不用任何列</translation>
    </message>
</context>
<context>
    <name>memorygame::CropDialog</name>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>裁剪框</translation>
    </message>
    <message>
        <source>Drag the frame, or move it with the arrow keys.</source>
        <translation>拖动裁剪框，或用方向键移动它。</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>横向 %1%，纵向 %2%</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>大小(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;No crop</source>
        <translation>不裁剪(&amp;N)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>memorygame::Curtain</name>
    <message>
        <source>Pictures fetched</source>
        <translation>已获取的图片</translation>
    </message>
</context>
<context>
    <name>memorygame::CustomDialog</name>
    <message>
        <source>Custom game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>Cards that &amp;match:</source>
        <translation>每组张数(&amp;M)：</translation>
    </message>
    <message>
        <source>Number of &amp;groups:</source>
        <translation>组数(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Preview in seconds:</source>
        <translation>预览秒数(&amp;P)：</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>两张一对</translation>
    </message>
    <message>
        <source>Triples and quads are off, because this deck&apos;s pairs have two different faces.</source>
        <translation>这个牌组的每一对都有两个不同的面，所以不能三张或四张一组。</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>三张一组</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>四张一组</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message numerus="yes">
        <source>%1 make %n card(s), in rows of %2.</source>
        <translation>
            <numerusform>%1，合计 %n 张牌，每行 %2 张。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DealDialog</name>
    <message>
        <source>Play deal number</source>
        <translation>按牌局号玩</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>牌局号(&amp;D)：</translation>
    </message>
    <message>
        <source>With the same mode and deck, a number gives everyone the same cards. A chosen deal sets no record.</source>
        <translation>模式和牌组相同时，同一个号码发给每个人的牌都一样。自选牌局不计入纪录。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 4294967295.</source>
        <translation>牌局号是 1 到 4294967295 的整数。</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckEditor</name>
    <message>
        <source>Edit deck</source>
        <translation>编辑牌组</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>新建牌组</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add pictures…</source>
        <translation>添加图片(&amp;A)…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Re&amp;move card</source>
        <translation>移除牌(&amp;M)</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>交换两面(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>搜索(&amp;S)：</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>已撤销：%1。</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>已重做：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) shown.</source>
        <translation>
            <numerusform>显示了 %n 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a card in the list first.</source>
        <translation>请先在列表里选一张牌。</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>已移除：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) removed.</source>
        <translation>
            <numerusform>已移除 %n 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every card&apos;s sides are swapped.</source>
        <translation>已交换所有牌的两面。</translation>
    </message>
    <message numerus="yes">
        <source>The sides of %n card(s) are swapped.</source>
        <translation>
            <numerusform>已交换 %n 张牌的两面。</numerusform>
        </translation>
    </message>
    <message>
        <source>This picture has gone, or cannot be read.</source>
        <translation>这张图片不见了，或者无法读取。</translation>
    </message>
    <message>
        <source>cropping</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>A file is still being read.</source>
        <translation>还有文件正在读取。</translation>
    </message>
    <message>
        <source>Close without saving your changes to this deck?</source>
        <translation>不保存对这个牌组的修改就关闭吗？</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard changes</source>
        <translation>放弃修改(&amp;D)</translation>
    </message>
    <message>
        <source>your unsaved changes</source>
        <translation>你没保存的改动</translation>
    </message>
</context>
<context>
    <name>memorygame::DeckListModel</name>
    <message>
        <source>Usual cards</source>
        <translation>默认牌组</translation>
    </message>
    <message>
        <source>Pictures from a search online</source>
        <translation>网上搜到的图片</translation>
    </message>
    <message>
        <source>Different for each mode</source>
        <translation>每种模式各不相同</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n 个部分</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckOpener</name>
    <message numerus="yes">
        <source>%n more note(s): --check-deck lists them.</source>
        <translation>
            <numerusform>还有 %n 条说明：可用 --check-deck 列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>我的牌</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>保存并开始玩</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo, or Control Z, takes the update back.</source>
        <translation>按“撤销”或 Control 加 Z，可以撤销这次更新。</translation>
    </message>
    <message>
        <source>Make a new deck</source>
        <translation>另建牌组</translation>
    </message>
    <message>
        <source>The button Make a new deck keeps both.</source>
        <translation>按“另建牌组”可以两个都保留。</translation>
    </message>
    <message>
        <source>“%1” is as it was before the update.</source>
        <translation>“%1”已回到更新前的样子。</translation>
    </message>
    <message>
        <source>Your changes to “%1” were not saved, but they have been kept.</source>
        <translation>你对“%1”的改动没有保存，但都还在。</translation>
    </message>
    <message>
        <source>Go on editing</source>
        <translation>继续编辑</translation>
    </message>
    <message>
        <source>The button Go on editing opens them.</source>
        <translation>按“继续编辑”可以打开。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) saved. All decks lists them.</source>
        <translation>
            <numerusform>已保存 %n 个牌组，可在“所有牌组”中找到。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckSupply</name>
    <message>
        <source>The chosen deck has gone, or cannot be read.</source>
        <translation>所选的牌组不见了，或者无法读取。</translation>
    </message>
    <message>
        <source>GIPHY needs your own API key. Enter it under Choose a game, All decks.</source>
        <translation>GIPHY 需要你自己的 API 密钥。请在“选择游戏”的“所有牌组”里输入。</translation>
    </message>
    <message>
        <source>GIPHY found too few usable pictures (%1).</source>
        <translation>GIPHY 找到的可用图片太少（%1 张）。</translation>
    </message>
</context>
<context>
    <name>memorygame::DecksDialog</name>
    <message>
        <source>Decks</source>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Ne&amp;w deck…</source>
        <translation>新建牌组(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Edit deck…</source>
        <translation>编辑牌组(&amp;E)…</translation>
    </message>
    <message>
        <source>Edit a &amp;copy…</source>
        <translation>编辑副本(&amp;C)…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>分享(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Delete deck…</source>
        <translation>删除牌组(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>恢复(&amp;R)…</translation>
    </message>
    <message>
        <source>Your API key</source>
        <translation>你的 API 密钥</translation>
    </message>
    <message>
        <source>&amp;Search for:</source>
        <translation>搜索(&amp;S)：</translation>
    </message>
    <message>
        <source>Your API &amp;key:</source>
        <translation>你的 API 密钥(&amp;K)：</translation>
    </message>
    <message>
        <source>Powered by GIPHY. The search and the key are sent to GIPHY.</source>
        <translation>由 GIPHY 提供支持。搜索词和密钥会发送给 GIPHY。</translation>
    </message>
    <message>
        <source>A pair has two different faces, so triples and quads are off.</source>
        <translation>每一对都有两个不同的面，所以不能三张或四张一组。</translation>
    </message>
    <message>
        <source>This deck can be played in pairs, triples and quads.</source>
        <translation>这个牌组可以两张一对、三张一组或四张一组地玩。</translation>
    </message>
    <message>
        <source>GIPHY needs something to search for, and an API key from its site for developers.</source>
        <translation>GIPHY 需要搜索词，以及从它的开发者网站获取的 API 密钥。</translation>
    </message>
    <message>
        <source>Another window has deleted “%1”. Restore can bring it back.</source>
        <translation>另一个窗口删除了“%1”。用“恢复”可以找回。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Delete the deck “%1”? You can restore it for 30 days, and the files that it was made from are not touched.</source>
        <translation>要删除牌组“%1”吗？30 天内可以恢复，制作它时用的文件不受影响。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>The deck cannot be deleted: %1.</source>
        <translation>无法删除牌组：%1。</translation>
    </message>
    <message>
        <source>Deleted: %1.</source>
        <translation>已删除：%1。</translation>
    </message>
    <message>
        <source>&amp;Find a deck:</source>
        <translation>查找牌组(&amp;F)：</translation>
    </message>
    <message>
        <source>Save as a &amp;list…</source>
        <translation>另存为词表(&amp;L)…</translation>
    </message>
    <message>
        <source>Save the deck as a list</source>
        <translation>把牌组另存为词表</translation>
    </message>
    <message>
        <source>Word list (*.csv)</source>
        <translation>词表 (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) found.</source>
        <translation>
            <numerusform>找到 %n 个牌组。</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>memorygame::DeviceSeat</name>
    <message>
        <source>The host has paused the game.</source>
        <translation>主持人暂停了游戏。</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>轮到你了！</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>这一局你旁观。</translation>
    </message>
</context>
<context>
    <name>memorygame::Devices</name>
    <message>
        <source>This computer is not in a local network. Connect it to the Wi-Fi that the phones use.</source>
        <translation>这台电脑不在局域网里。请把它连到手机所用的 Wi-Fi。</translation>
    </message>
    <message>
        <source>Port %1 is in use, or not allowed.</source>
        <translation>端口 %1 已被占用或不允许使用。</translation>
    </message>
    <message>
        <source>%1 is not one of this computer&apos;s addresses.</source>
        <translation>%1 不是这台电脑的地址。</translation>
    </message>
    <message>
        <source>There is no room at this address now. Scan the code on the big screen again.</source>
        <translation>这个地址现在没有房间。请重新扫描大屏幕上的二维码。</translation>
    </message>
</context>
<context>
    <name>memorygame::DialogOpener</name>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>The change has been undone.</source>
        <translation>更改已撤销。</translation>
    </message>
</context>
<context>
    <name>memorygame::Door</name>
    <message>
        <source>The host has not let you in.</source>
        <translation>主持人没有让你进来。</translation>
    </message>
    <message>
        <source>That was too many tries. Wait a minute, or scan the QR code.</source>
        <translation>试的次数太多了。请等一分钟，或者扫描二维码。</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>这不是大屏幕上的房间码。</translation>
    </message>
    <message>
        <source>The door is closed. Ask the host to open it.</source>
        <translation>门关着。请主持人把门打开。</translation>
    </message>
    <message>
        <source>Someone here has that name. Add a letter to yours.</source>
        <translation>这里已经有人叫这个名字了。请在名字后加一个字。</translation>
    </message>
    <message>
        <source>The room is full. It holds %1 players.</source>
        <translation>房间满了，最多容纳 %1 人。</translation>
    </message>
</context>
<context>
    <name>memorygame::Draft</name>
    <message numerus="yes">
        <source>removing %n card(s)</source>
        <translation>
            <numerusform>移除 %n 张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>swapping sides</source>
        <translation>交换两面</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftImporter</name>
    <message>
        <source>it is longer than 30 seconds</source>
        <translation>它超过了 30 秒</translation>
    </message>
    <message>
        <source>it cannot be played here. Listen says why</source>
        <translation>它在这里无法播放，按“试听”可了解原因</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>pasting</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>There is no text, picture or file to paste.</source>
        <translation>没有可粘贴的文字、图片或文件。</translation>
    </message>
    <message>
        <source>It cannot be saved: %1.</source>
        <translation>无法保存：%1。</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2.</source>
        <translation>无法使用“%1”：%2。</translation>
    </message>
    <message>
        <source>adding a picture</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>adding a sound</source>
        <translation>添加声音</translation>
    </message>
    <message>
        <source>Picture added.</source>
        <translation>已添加图片。</translation>
    </message>
    <message>
        <source>Sound added.</source>
        <translation>已添加声音。</translation>
    </message>
    <message>
        <source>“%1” was kept, with a warning: %2.</source>
        <translation>已保留“%1”，但请注意：%2。</translation>
    </message>
    <message>
        <source>A deck can have at most 20,000 cards.</source>
        <translation>一个牌组最多只能有 20,000 张牌。</translation>
    </message>
    <message>
        <source>%1 is in the deck already.</source>
        <translation>“%1”已经在牌组里了。</translation>
    </message>
    <message numerus="yes">
        <source>adding %n card(s)</source>
        <translation>
            <numerusform>添加 %n 张牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added.</source>
        <translation>
            <numerusform>已添加 %n 张牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n back(s) filled in.</source>
        <translation>
            <numerusform>已填好 %n 张牌的背面。</numerusform>
        </translation>
    </message>
    <message>
        <source>These files make several decks. Add one at a time.</source>
        <translation>这些文件会生成多个牌组。请逐个添加。</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftKeeper</name>
    <message>
        <source>What you type cannot be kept safe until you save (%1).</source>
        <translation>保存之前，你输入的内容无法备份（%1）。</translation>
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
        <translation>和第 %1 张牌看起来或听起来一样，不会同时发出</translation>
    </message>
    <message>
        <source>Type a new card</source>
        <translation>输入一张新牌</translation>
    </message>
    <message>
        <source>same as the front</source>
        <translation>与正面相同</translation>
    </message>
    <message>
        <source>Cards that look or sound the same are never dealt together.</source>
        <translation>看起来或听起来一样的牌不会同时发出。</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>相似</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>memorygame::DraftView</name>
    <message>
        <source>Front of card %1</source>
        <translation>第 %1 张牌的正面</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>第 %1 张牌的背面</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>Type, and press Tab or Enter for the next side. Escape cancels, and Delete on a front removes its card.</source>
        <translation>输入后按 Tab 键或回车键转到下一面。按 Esc 键取消，在正面按 Delete 键可移除这张牌。</translation>
    </message>
</context>
<context>
    <name>memorygame::EntryModel</name>
    <message>
        <source>Card</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>with a picture</source>
        <translation>带图片</translation>
    </message>
    <message>
        <source>with a sound</source>
        <translation>带声音</translation>
    </message>
</context>
<context>
    <name>memorygame::FileRowsModel</name>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>略过</translation>
    </message>
    <message>
        <source>(cannot be shown) %1</source>
        <translation>（无法显示）%1</translation>
    </message>
    <message>
        <source>(sound)</source>
        <translation>（声音）</translation>
    </message>
    <message>
        <source>(picture)</source>
        <translation>（图片）</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
</context>
<context>
    <name>memorygame::Footer</name>
    <message>
        <source>Bigger board</source>
        <translation>更大的牌桌</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>接着练</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>由 GIPHY 提供支持</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一难度</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>图册</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
</context>
<context>
    <name>memorygame::GameKeeper</name>
    <message>
        <source>The saved game could not be read, so this is a new one. The file is kept as %1.</source>
        <translation>无法读取保存的游戏，所以新开了一局。原文件已保留为 %1。</translation>
    </message>
</context>
<context>
    <name>memorygame::GameView</name>
    <message>
        <source>Find the cards that match. Arrow keys move, Space turns a card, S repeats the last move, and F1 lists all keys.</source>
        <translation>找出能配对的牌。方向键移动，空格键翻牌，S 键再读一遍上一步，F1 键列出所有按键。</translation>
    </message>
    <message>
        <source>Getting the cards</source>
        <translation>正在准备牌</translation>
    </message>
    <message>
        <source>Powered by GIPHY</source>
        <translation>由 GIPHY 提供支持</translation>
    </message>
    <message>
        <source>Play with emoji instead</source>
        <translation>改用表情符号来玩</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The cards will wait for you.</source>
        <translation>牌会在这儿等你。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Look at them for as long as you like.</source>
        <translation>想看多久就看多久。</translation>
    </message>
    <message numerus="yes">
        <source>You get %n second(s) to look at them.</source>
        <translation>
            <numerusform>你有 %n 秒可以看牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>This is a new game. Undo brings back the last one.</source>
        <translation>这是新的一局。按“撤销”可以找回上一局。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Brings back your last game.</source>
        <translation>找回你的上一局。</translation>
    </message>
</context>
<context>
    <name>memorygame::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>Turn two cards. If they match, they stay up; if not, they turn back. Find every pair in as few moves as you can.</source>
        <translation>翻开两张牌。配上了就保持翻开，没配上就翻回去。用尽量少的步数找出每一对。</translation>
    </message>
    <message>
        <source>More, and the keys</source>
        <translation>更多说明和按键</translation>
    </message>
    <message>
        <source>Memory Game %1 is free software under the MIT licence, built with Qt.</source>
        <translation>记忆翻牌 %1 是采用 MIT 许可证的自由软件，使用 Qt 构建。</translation>
    </message>
    <message>
        <source>The Down key reads on.</source>
        <translation>按向下键接着读。</translation>
    </message>
    <message>
        <source>&lt;p&gt;Choose a game, above the board, has other cards, sizes, modes and players. To play with your own cards, drop pictures, a word list or a spreadsheet on the window.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Ways to play&lt;/b&gt;, in the Settings menu, suits the game to a screen reader, low vision, a shaky hand, switches or an eye tracker.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Practice&lt;/b&gt; is played face up, and brings back the words that you miss until you know them.&lt;/p&gt;&lt;p&gt;At the end, the &lt;b&gt;stars&lt;/b&gt; tell how little you forgot. &lt;b&gt;Par&lt;/b&gt; is the number of moves that a perfect memory needs on average. &lt;b&gt;Slips&lt;/b&gt; are the moves that your choices added, and &lt;b&gt;luck&lt;/b&gt; is the moves that the cards saved you.&lt;/p&gt;</source>
        <translation>&lt;p&gt;在牌桌上方的“选择游戏”里，可以换牌组、牌数、模式和玩家。想用自己的牌来玩，就把图片、词表或电子表格拖到窗口里。&lt;/p&gt;&lt;p&gt;“设置”菜单里的&lt;b&gt;操作方式&lt;/b&gt;能让游戏适应读屏软件、低视力、手抖、开关或眼动仪。&lt;/p&gt;&lt;p&gt;&lt;b&gt;练习&lt;/b&gt;时牌都是翻开的，没配上的词会再出现，直到你学会。&lt;/p&gt;&lt;p&gt;结束时，&lt;b&gt;星星&lt;/b&gt;越多，说明你忘得越少。&lt;b&gt;标准步数&lt;/b&gt;是过目不忘的人平均需要的步数。&lt;b&gt;失误&lt;/b&gt;是因为你的选择而多走的步数，&lt;b&gt;运气&lt;/b&gt;是好手气帮你省下的步数。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>memorygame::ImportDialog</name>
    <message>
        <source>New deck</source>
        <translation>新建牌组</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>保存并开始玩</translation>
    </message>
    <message>
        <source>Update deck</source>
        <translation>更新牌组</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The first is %1 and %2.</source>
        <translation>第一对是“%1”和“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) of “%1” cannot be found where the deck came from. Keep them in the deck?</source>
        <translation>
            <numerusform>在牌组的来源处找不到“%1”的 %n 张图片。要把它们留在牌组里吗？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Keep them</source>
        <translation>
            <numerusform>保留(&amp;K)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove them</source>
        <translation>
            <numerusform>移除(&amp;R)</numerusform>
        </translation>
    </message>
    <message>
        <source>Save &amp;as a new deck</source>
        <translation>另存为新牌组(&amp;A)</translation>
    </message>
    <message>
        <source>Under another name, it is a new deck.</source>
        <translation>换了名字，就是一个新牌组。</translation>
    </message>
    <message>
        <source>Update and play</source>
        <translation>更新并开始玩</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>File %1 of %2</source>
        <translation>第 %1 个文件，共 %2 个</translation>
    </message>
    <message>
        <source>S&amp;kip this file</source>
        <translation>跳过这个文件(&amp;K)</translation>
    </message>
    <message>
        <source>Use this encoding</source>
        <translation>使用这个编码</translation>
    </message>
    <message>
        <source>Save and go on</source>
        <translation>保存并继续</translation>
    </message>
</context>
<context>
    <name>memorygame::InvitationView</name>
    <message>
        <source>Or type this into a browser:</source>
        <translation>或在浏览器中输入：</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>扫码加入</translation>
    </message>
    <message>
        <source>The door is closed</source>
        <translation>门已关上</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>房间码：%1</translation>
    </message>
</context>
<context>
    <name>memorygame::LockButton</name>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Hold it for three seconds to leave.</source>
        <translation>按住三秒即可解锁。</translation>
    </message>
</context>
<context>
    <name>memorygame::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>memorygame::Microphone</name>
    <message>
        <source>No microphone was found.</source>
        <translation>没有找到麦克风。</translation>
    </message>
    <message>
        <source>The microphone cannot be opened. Allow the game to use it in the computer&apos;s privacy settings, or close any other program that uses it.</source>
        <translation>无法打开麦克风。请在电脑的隐私设置里允许游戏使用它，或者关闭正在使用它的其他程序。</translation>
    </message>
</context>
<context>
    <name>memorygame::MovingDialog</name>
    <message>
        <source>Move to another computer</source>
        <translation>迁移到另一台电脑</translation>
    </message>
    <message>
        <source>Memory Game backup (*.memorybackup)</source>
        <translation>记忆翻牌备份 (*.memorybackup)</translation>
    </message>
    <message>
        <source>Its people, decks, scores, practice and settings join those that are here, and nothing is lost.</source>
        <translation>其中的人、牌组、成绩、练习和设置会加入这里已有的内容，什么都不会丢失。</translation>
    </message>
    <message>
        <source>On the old computer, save everything in one file. It has everyone&apos;s photos and scores, so keep it to yourself.</source>
        <translation>在旧电脑上，把全部内容保存到一个文件里。其中有每个人的照片和成绩，请不要交给别人。</translation>
    </message>
    <message>
        <source>&amp;Save everything…</source>
        <translation>全部保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save everything</source>
        <translation>全部保存</translation>
    </message>
    <message>
        <source>On the new computer, open that file.</source>
        <translation>在新电脑上打开那个文件。</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Add what “%1” holds?</source>
        <translation>要添加“%1”里的内容吗？</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Decks added</source>
        <translation>已添加的牌组</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The file has been added. New here: %1.</source>
        <translation>文件已添加。新增：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n 人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n 个牌组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 局游戏</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>memorygame::Narrator</name>
    <message>
        <source>Unlocked.</source>
        <translation>已解锁。</translation>
    </message>
    <message>
        <source>Cards down. Go!</source>
        <translation>牌盖好了，开始！</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>已继续。</translation>
    </message>
    <message>
        <source>Getting the cards.</source>
        <translation>正在准备牌。</translation>
    </message>
    <message>
        <source>Back to your unfinished game.</source>
        <translation>回到你没玩完的游戏。</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>新游戏。</translation>
    </message>
    <message>
        <source>%1 is playing.</source>
        <translation>现在是%1在玩。</translation>
    </message>
    <message>
        <source>All cards are face up.</source>
        <translation>所有牌都已翻开。</translation>
    </message>
    <message>
        <source>Space starts the preview.</source>
        <translation>按空格键开始预览。</translation>
    </message>
    <message>
        <source>Round %1.</source>
        <translation>第 %1 轮。</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1已找到 %2 组。</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s).</source>
        <translation>
            <numerusform>%n 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are covered.</source>
        <translation>牌被遮住了。</translation>
    </message>
    <message>
        <source>Wait until the preview ends.</source>
        <translation>请等预览结束。</translation>
    </message>
    <message>
        <source>Every card is matched.</source>
        <translation>所有牌都配上了。</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>现在轮到电脑。</translation>
    </message>
    <message>
        <source>Wait, the cards are being compared.</source>
        <translation>等一下，正在比对这些牌。</translation>
    </message>
    <message>
        <source>Already matched.</source>
        <translation>已经配上了。</translation>
    </message>
    <message>
        <source>Already picked.</source>
        <translation>已经选中了。</translation>
    </message>
    <message>
        <source>Already face up.</source>
        <translation>已经翻开了。</translation>
    </message>
    <message>
        <source>Turn two cards to find a pair. A pair stays up, and other cards turn back.</source>
        <translation>翻开两张牌，找出一对。配上的牌保持翻开，没配上的会翻回去。</translation>
    </message>
    <message>
        <source>Type B2 to go to that card.</source>
        <translation>输入 B2 就能跳到那张牌。</translation>
    </message>
    <message>
        <source>For brief speech, press F2 and choose Screen reader.</source>
        <translation>想让朗读简短些，请按 F2 键，选择“读屏软件”。</translation>
    </message>
    <message>
        <source>F1 lists the keys.</source>
        <translation>按 F1 键可列出按键。</translation>
    </message>
    <message numerus="yes">
        <source>All cards are up for %n second(s).</source>
        <translation>
            <numerusform>所有牌会翻开 %n 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>一步都还没走。</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>上一步：%1</translation>
    </message>
    <message>
        <source>Each pair has one card on the left and one on the right.</source>
        <translation>每一对都是一张在左边，一张在右边。</translation>
    </message>
    <message>
        <source>Each pair has one card in the upper half and one in the lower.</source>
        <translation>每一对都是一张在上半边，一张在下半边。</translation>
    </message>
    <message>
        <source>Press Control N for a new game.</source>
        <translation>按 Control 加 N 开始新游戏。</translation>
    </message>
    <message>
        <source>Press Tab for Keep going.</source>
        <translation>按 Tab 键跳到“接着练”。</translation>
    </message>
    <message>
        <source>Press Tab for Play again.</source>
        <translation>按 Tab 键跳到“再玩一次”。</translation>
    </message>
    <message>
        <source>Picked: %1</source>
        <translation>已选中：%1</translation>
    </message>
    <message>
        <source>Face up: %1</source>
        <translation>已翻开：%1</translation>
    </message>
    <message>
        <source>Match: %1</source>
        <translation>配上了：%1</translation>
    </message>
    <message>
        <source>%1 of %2 found.</source>
        <translation>已找到 %1 组，共 %2 组。</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>按空格键继续。</translation>
    </message>
    <message>
        <source>Undo, or Control Z, brings back your last game.</source>
        <translation>按“撤销”或 Control 加 Z，可以找回你的上一局。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) done.</source>
        <translation>
            <numerusform>已完成 %1 个词，共 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>全都找到了。</translation>
    </message>
    <message>
        <source>This is the preview.</source>
        <translation>现在是预览。</translation>
    </message>
    <message>
        <source>All cards are up. Walk them with the arrow keys.</source>
        <translation>所有牌都已翻开。用方向键逐张查看。</translation>
    </message>
    <message>
        <source>Press R when you are ready.</source>
        <translation>准备好后按 R。</translation>
    </message>
    <message>
        <source>The button Ready comes after the cards.</source>
        <translation>“记好了”按钮在牌之后。</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>试试%1。</translation>
    </message>
    <message>
        <source>Locked.</source>
        <translation>已锁定。</translation>
    </message>
</context>
<context>
    <name>memorygame::NewDeckDialog</name>
    <message>
        <source>Make a deck</source>
        <translation>制作牌组</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>A list or deck file</source>
        <translation>列表或牌组文件</translation>
    </message>
    <message>
        <source>Choose a word list, a spreadsheet or a deck</source>
        <translation>选择词表、电子表格或牌组</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>粘贴的行</translation>
    </message>
    <message>
        <source>You can also drop files on the game&apos;s window.</source>
        <translation>你也可以把文件拖到游戏窗口里。</translation>
    </message>
</context>
<context>
    <name>memorygame::OwnerBox</name>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅限 %1</translation>
    </message>
</context>
<context>
    <name>memorygame::PartBoxes</name>
    <message>
        <source>Tick the parts to play, share or print. With none ticked, it is the whole deck.</source>
        <translation>勾选要玩、分享或打印的部分。都不勾选就是整个牌组。</translation>
    </message>
    <message>
        <source>A part of the deck.</source>
        <translation>牌组的一个部分。</translation>
    </message>
</context>
<context>
    <name>memorygame::PathView</name>
    <message>
        <source>Your journey begins</source>
        <translation>旅程开始了</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) on your journey</source>
        <translation>
            <numerusform>旅程已走 %n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PdfDialog</name>
    <message>
        <source>Pages made</source>
        <translation>已生成的页数</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Open it to print</source>
        <translation>打开并打印(&amp;O)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>memorygame::PersonDialog</name>
    <message>
        <source>Person</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>添加用户</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名字(&amp;N)：</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Each person has their own scores, settings and unfinished game. A deck is for everyone, or for one person.</source>
        <translation>每位用户都有自己的成绩、设置和没玩完的游戏。牌组可以大家共用，也可以只给一个人。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>memorygame::PhotoNamer</name>
    <message>
        <source>The photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>这是谁？</translation>
    </message>
    <message>
        <source>Photo %1 of %2. Enter goes on, with a name or without.</source>
        <translation>第 %1 张，共 %2 张。填不填名字都可按回车键继续。</translation>
    </message>
    <message>
        <source>Photo %1 of %2: %3</source>
        <translation>第 %1 张，共 %2 张：%3</translation>
    </message>
</context>
<context>
    <name>memorygame::PictureFinder</name>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>查找图片</translation>
    </message>
    <message>
        <source>A &amp;word, in any language:</source>
        <translation>任何语言的一个词(&amp;W)：</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>No built-in picture has that name.</source>
        <translation>没有叫这个名字的内置图片。</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) found.</source>
        <translation>
            <numerusform>找到 %n 张图片。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Play &amp;alone</source>
        <translation>自己玩(&amp;A)</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>玩家 %1 的名字</translation>
    </message>
    <message>
        <source>Player &amp;%1:</source>
        <translation>玩家 %1(&amp;%1)：</translation>
    </message>
</context>
<context>
    <name>memorygame::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>An &amp;answer sheet</source>
        <translation>答案页(&amp;A)</translation>
    </message>
    <message>
        <source>Small, 43 mm</source>
        <translation>小，43 毫米</translation>
    </message>
    <message>
        <source>Medium, 62 mm</source>
        <translation>中，62 毫米</translation>
    </message>
    <message>
        <source>Large, 87 mm</source>
        <translation>大，87 毫米</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>美式信纸</translation>
    </message>
    <message>
        <source>&amp;Cards:</source>
        <translation>牌的大小(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>纸张(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>保存为 PDF(&amp;S)…</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards on %n page(s).</source>
        <translation>
            <numerusform>%1 张牌，共 %n 页。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the cards</source>
        <translation>保存这些牌</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对牌</translation>
    </message>
    <message>
        <source>Pairs with patterned backs</source>
        <translation>带花纹背面的配对牌</translation>
    </message>
    <message>
        <source>Two-sided flashcards</source>
        <translation>双面单词卡</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>类型(&amp;K)：</translation>
    </message>
    <message>
        <source>Print on both sides, turning over the long edge.</source>
        <translation>请双面打印，沿长边翻页。</translation>
    </message>
    <message>
        <source>Pair each picture with its &amp;name</source>
        <translation>把每张图片和它的名称配对(&amp;N)</translation>
    </message>
</context>
<context>
    <name>memorygame::Profile</name>
    <message>
        <source>The game cannot save (%1). You can play on.</source>
        <translation>游戏无法保存（%1）。你可以接着玩。</translation>
    </message>
    <message>
        <source>The settings cannot be saved (%1). They last until you quit.</source>
        <translation>无法保存设置（%1）。这些设置在退出前仍然有效。</translation>
    </message>
</context>
<context>
    <name>memorygame::ProgressChart</name>
    <message>
        <source>The table below has the same figures.</source>
        <translation>下面的表格里有同样的数据。</translation>
    </message>
    <message>
        <source>%1, game by game. Lower is better.</source>
        <translation>%1，逐局显示。越低越好。</translation>
    </message>
    <message>
        <source>%1, in means of %2 games. Lower is better.</source>
        <translation>%1，每 %2 局取平均值。越低越好。</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy&apos;年&apos;M&apos;月&apos;d&apos;日&apos;</translation>
    </message>
</context>
<context>
    <name>memorygame::ReadingView</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>正面预览</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>背面预览</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of cards read</source>
        <translation>
            <numerusform>已读取 %n 对牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n 个部分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on what was skipped or guessed</source>
        <translation>
            <numerusform>%n 条关于跳过或推测内容的说明</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its word looks right.</source>
        <translation>这个文件不是 Unicode。请选择能正确显示其中词语的编码。</translation>
    </message>
</context>
<context>
    <name>memorygame::RecordDialog</name>
    <message>
        <source>Record a sound</source>
        <translation>录制声音</translation>
    </message>
    <message>
        <source>&amp;Listen</source>
        <translation>试听(&amp;L)</translation>
    </message>
    <message>
        <source>Press Record, speak, and press it again to stop.</source>
        <translation>按“录音”后说话，再按一次停止。</translation>
    </message>
    <message>
        <source>Press Record, say “%1”, and press it again to stop.</source>
        <translation>按“录音”后说“%1”，再按一次停止。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Nothing was heard. Check the microphone, and speak closer to it.</source>
        <translation>没有听到声音。请检查麦克风，说话时靠近一点。</translation>
    </message>
    <message>
        <source>Up to 30 seconds. The silence around it is cut off.</source>
        <translation>最长 30 秒。前后没有声音的部分会剪掉。</translation>
    </message>
    <message>
        <source>Recorded: %1 s. Keep it, or record it again.</source>
        <translation>已录 %1 秒。可以保留，也可以重录。</translation>
    </message>
    <message>
        <source>Stop &amp;recording</source>
        <translation>停止录音(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>录音(&amp;R)</translation>
    </message>
    <message>
        <source>Recording: %1 s</source>
        <translation>正在录音：%1 秒</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>还没有录音。</translation>
    </message>
    <message>
        <source>&amp;Next word</source>
        <translation>下一个词(&amp;N)</translation>
    </message>
    <message>
        <source>Keeps the recording, if there is one.</source>
        <translation>如果有录音，就保留它。</translation>
    </message>
</context>
<context>
    <name>memorygame::RemovalDialog</name>
    <message>
        <source>Remove a person</source>
        <translation>移除用户</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>&amp;Person:</source>
        <translation>用户(&amp;P)：</translation>
    </message>
    <message>
        <source>Their scores, album and own decks go with them. You can restore them for 30 days.</source>
        <translation>其成绩、图册和个人牌组将一并移除，30 天内可以恢复。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The only person cannot be removed.</source>
        <translation>不能移除唯一的用户。</translation>
    </message>
    <message>
        <source>Choose whom to remove.</source>
        <translation>请选择要移除的用户。</translation>
    </message>
</context>
<context>
    <name>memorygame::RestoreDialog</name>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>What can be restored</source>
        <translation>可恢复的内容</translation>
    </message>
    <message numerus="yes">
        <source>Deleted decks, decks as they were before a change, cleared scores and removed people are kept for %n day(s).</source>
        <translation>
            <numerusform>删除的牌组、修改前的牌组、清除的成绩和移除的用户会保留 %n 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete for good…</source>
        <translation>永久删除(&amp;D)…</translation>
    </message>
    <message>
        <source>There is nothing to restore.</source>
        <translation>没有可恢复的内容。</translation>
    </message>
    <message>
        <source>Delete “%1” (%2) for good? This cannot be undone.</source>
        <translation>要永久删除“%1”（%2）吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>&amp;Delete for good</source>
        <translation>永久删除(&amp;D)</translation>
    </message>
</context>
<context>
    <name>memorygame::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>The pictures have gone, so the cards show their names</source>
        <translation>图片不见了，所以牌上显示的是名称</translation>
    </message>
    <message>
        <source>The cards at this move. Arrow keys move over them.</source>
        <translation>这一步时的牌。用方向键逐张查看。</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>上一步(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Next &amp;slip</source>
        <translation>下一个失误(&amp;S)</translation>
    </message>
    <message>
        <source>This is the first move.</source>
        <translation>这是第一步。</translation>
    </message>
    <message>
        <source>This is the last move.</source>
        <translation>这是最后一步。</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>There are no more slips.</source>
        <translation>后面没有失误了。</translation>
    </message>
</context>
<context>
    <name>memorygame::Room</name>
    <message>
        <source>A room cannot be opened from within the lock.</source>
        <translation>锁定时不能开房间。</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>还没有人加入。</translation>
    </message>
    <message>
        <source>GIPHY&apos;s pictures cannot be passed on to other devices. Choose other cards.</source>
        <translation>GIPHY 的图片不能传给其他设备。请选别的牌组。</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomDialog</name>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>A second try in each turn, and hints, from the next game on.</source>
        <translation>从下一局起，每轮多一次机会，还有提示。</translation>
    </message>
    <message>
        <source>%1 has been removed.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>The door is open.</source>
        <translation>门开着。</translation>
    </message>
    <message>
        <source>Nobody new can join now.</source>
        <translation>现在新来的人不能加入了。</translation>
    </message>
    <message>
        <source>Try another &amp;network</source>
        <translation>换一个网络(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Close the room</source>
        <translation>关闭房间(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>The room stays open.</source>
        <translation>房间仍然开着。</translation>
    </message>
    <message>
        <source>Everyone has finished.</source>
        <translation>大家都完成了。</translation>
    </message>
    <message>
        <source>Nobody has joined yet. Phones and tablets must be on the same network as this computer.</source>
        <translation>还没有人加入。手机和平板必须和这台电脑在同一个网络里。</translation>
    </message>
    <message>
        <source>&amp;End, and see the words</source>
        <translation>结束并查看单词(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;End the game</source>
        <translation>结束游戏(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Help for %1</source>
        <translation>帮助 %1(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Remove %1</source>
        <translation>移除 %1(&amp;R)</translation>
    </message>
    <message>
        <source>Close the &amp;door</source>
        <translation>关门(&amp;D)</translation>
    </message>
    <message>
        <source>Open the &amp;door</source>
        <translation>开门(&amp;D)</translation>
    </message>
    <message>
        <source>If nobody gets in, a firewall on this computer may be blocking Memory Game, or the Wi-Fi may be a guest network that keeps devices apart. A phone&apos;s hotspot often works.</source>
        <translation>如果谁都进不来，可能是这台电脑的防火墙拦住了游戏，也可能这个 Wi-Fi 是会隔离设备的访客网络。用手机热点通常可以。</translation>
    </message>
    <message>
        <source>Copy the &amp;link</source>
        <translation>复制链接(&amp;L)</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it in this network can join.</source>
        <translation>链接已复制。在这个网络里打开它就能加入。</translation>
    </message>
    <message>
        <source>Closing the room ends the game for everyone.</source>
        <translation>关闭房间会结束所有人的游戏。</translation>
    </message>
    <message>
        <source>The game has begun.</source>
        <translation>游戏开始了。</translation>
    </message>
</context>
<context>
    <name>memorygame::RoomHost</name>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 加入了。</translation>
    </message>
    <message>
        <source>%1 has joined. %2 shows the room.</source>
        <translation>%1 加入了。按 %2 查看房间。</translation>
    </message>
    <message>
        <source>%1 is at the door.</source>
        <translation>%1 在门口。</translation>
    </message>
    <message>
        <source>%1 is at the door. %2 shows the room.</source>
        <translation>%1 在门口。按 %2 查看房间。</translation>
    </message>
    <message>
        <source>The room has closed.</source>
        <translation>房间已关闭。</translation>
    </message>
    <message>
        <source>A room is open</source>
        <translation>房间已开启</translation>
    </message>
    <message>
        <source>Nobody is at the door now.</source>
        <translation>门口现在没有人了。</translation>
    </message>
    <message>
        <source>The hardest words are the next game.</source>
        <translation>下一局玩最难的词。</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>游戏已结束。</translation>
    </message>
</context>
<context>
    <name>memorygame::RowsDialog</name>
    <message>
        <source>Add cards</source>
        <translation>添加牌</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>memorygame::Scanner</name>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>休息中。按开关继续。</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>按钮</translation>
    </message>
</context>
<context>
    <name>memorygame::ScoreModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>再次尝试</translation>
    </message>
    <message>
        <source>Chosen deal</source>
        <translation>自选牌局</translation>
    </message>
    <message>
        <source>Slips per pair</source>
        <translation>每对失误数</translation>
    </message>
    <message>
        <source>Slips per group</source>
        <translation>每组失误数</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>有提示</translation>
    </message>
</context>
<context>
    <name>memorygame::ScoresDialog</name>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>游戏(&amp;G)：</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史记录…</translation>
    </message>
    <message>
        <source>&amp;Review game</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;lear all…</source>
        <translation>全部清除(&amp;L)…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <translation>恢复(&amp;T)…</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进步</translation>
    </message>
    <message>
        <source>The scores could not be cleared: %1.</source>
        <translation>无法清除成绩：%1。</translation>
    </message>
    <message>
        <source>Progress is kept for games played alone.</source>
        <translation>只有自己玩的游戏才记录进步情况。</translation>
    </message>
    <message>
        <source>No finished games of this kind yet.</source>
        <translation>还没有玩完过这类游戏。</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s).</source>
        <translation>
            <numerusform>已玩完 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game in this list to review.</source>
        <translation>这个列表里没有可复盘的游戏。</translation>
    </message>
    <message>
        <source>Only solo games can be reviewed.</source>
        <translation>只有自己玩的游戏才能复盘。</translation>
    </message>
    <message>
        <source>Clear the scores of every mode? You can restore them for 30 days.</source>
        <translation>要清除所有模式的成绩吗？30 天内可以恢复。</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
</context>
<context>
    <name>memorygame::Session</name>
    <message>
        <source>This game&apos;s pictures have gone, so its cards show their names.</source>
        <translation>这一局的图片不见了，所以牌上显示的是名称。</translation>
    </message>
</context>
<context>
    <name>memorygame::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>慢一些</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>快一些</translation>
    </message>
</context>
<context>
    <name>memorygame::ShareDialog</name>
    <message>
        <source>Share “%1”</source>
        <translation>分享“%1”</translation>
    </message>
    <message>
        <source>S&amp;maller pictures, for a smaller file</source>
        <translation>缩小图片，让文件更小(&amp;M)</translation>
    </message>
    <message>
        <source>Cards done</source>
        <translation>已完成的牌</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translation>试一试(&amp;T)</translation>
    </message>
    <message>
        <source>It &amp;opens as:</source>
        <translation>打开后是(&amp;O)：</translation>
    </message>
    <message>
        <source>Whoever has Memory Game can open it with a double click, and change it.</source>
        <translation>装有本游戏的人双击就能打开，还可以修改。</translation>
    </message>
    <message>
        <source>For any browser</source>
        <translation>用于任何浏览器</translation>
    </message>
    <message>
        <source>For Memory Game</source>
        <translation>用于本游戏</translation>
    </message>
    <message>
        <source>Smaller &amp;pictures</source>
        <translation>缩小图片(&amp;P)</translation>
    </message>
    <message>
        <source>Tick fewer parts, and save again.</source>
        <translation>少勾选几个部分，再保存一次。</translation>
    </message>
    <message>
        <source>&amp;Fewer parts</source>
        <translation>少选几个部分(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save it anyway</source>
        <translation>仍然保存(&amp;S)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Memory Game deck (*.memorydeck)</source>
        <translation>记忆翻牌牌组 (*.memorydeck)</translation>
    </message>
    <message>
        <source>Share the deck</source>
        <translation>分享牌组</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) in all were left out.</source>
        <translation>
            <numerusform>共有 %n 个声音没有放进去。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::SidePanel</name>
    <message>
        <source>&amp;Picture…</source>
        <translation>图片(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Crop…</source>
        <translation>裁剪(&amp;C)…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>S&amp;ound…</source>
        <translation>声音(&amp;O)…</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <translation>录音(&amp;D)…</translation>
    </message>
    <message>
        <source>Lis&amp;ten</source>
        <translation>试听(&amp;T)</translation>
    </message>
    <message>
        <source>Show the te&amp;xt too</source>
        <translation>同时显示文字(&amp;X)</translation>
    </message>
    <message>
        <source>Preview of the front</source>
        <translation>正面预览</translation>
    </message>
    <message>
        <source>Preview of the back</source>
        <translation>背面预览</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Remove the sound</source>
        <translation>移除声音</translation>
    </message>
    <message>
        <source>Sa&amp;id as:</source>
        <translation>读作(&amp;I)：</translation>
    </message>
    <message>
        <source>removing a picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>removing a sound</source>
        <translation>移除声音</translation>
    </message>
    <message>
        <source>showing the text</source>
        <translation>显示文字</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Front of card %1</source>
        <translation>第 %1 张牌的正面</translation>
    </message>
    <message>
        <source>Back of card %1</source>
        <translation>第 %1 张牌的背面</translation>
    </message>
    <message>
        <source>Loo&amp;k up…</source>
        <translation>查找(&amp;K)…</translation>
    </message>
    <message>
        <source>Look up a picture</source>
        <translation>查找图片</translation>
    </message>
    <message>
        <source>A unit or a lesson, for the selected cards.</source>
        <translation>所选牌所属的单元或课。</translation>
    </message>
    <message>
        <source>Part of t&amp;he deck:</source>
        <translation>所属部分(&amp;H)：</translation>
    </message>
</context>
<context>
    <name>memorygame::SoundButton</name>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
</context>
<context>
    <name>memorygame::Soundtrack</name>
    <message>
        <source>A card&apos;s sound is longer than 30 seconds, and stops there.</source>
        <translation>有一张牌的声音超过 30 秒，只播放前 30 秒。</translation>
    </message>
    <message>
        <source>All found.</source>
        <translation>全都找到了。</translation>
    </message>
    <message>
        <source>A card that cannot be heard shows its name.</source>
        <translation>听不到声音的牌会显示名称。</translation>
    </message>
</context>
<context>
    <name>memorygame::Speakers</name>
    <message>
        <source>No loudspeaker or headphones were found.</source>
        <translation>没有找到扬声器或耳机。</translation>
    </message>
    <message>
        <source>The sound device does not answer.</source>
        <translation>声音设备没有响应。</translation>
    </message>
    <message>
        <source>The computer&apos;s voice does not answer.</source>
        <translation>电脑的语音没有响应。</translation>
    </message>
    <message>
        <source>There is no voice for %1 on this computer, so its words are not said.</source>
        <translation>这台电脑没有“%1”语音，所以不会读出这种语言的词语。</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. On Debian, install qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>这台电脑没有能读出牌名的语音。在 Debian 上，请安装 qt6-speech-speechd-plugin 和 speech-dispatcher-espeak-ng。</translation>
    </message>
    <message>
        <source>There is no voice on this computer to say the cards. Add one under Speech in the computer&apos;s settings.</source>
        <translation>这台电脑没有能读出牌名的语音。请在电脑设置的“语音”里添加一个。</translation>
    </message>
</context>
<context>
    <name>memorygame::StatusRow</name>
    <message>
        <source>Ready</source>
        <translation>记好了</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Look at the cards</source>
        <translation>看看这些牌</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Done: %1 / %2</source>
        <translation>完成：%1 / %2</translation>
    </message>
    <message>
        <source>Matched: %1 / %2</source>
        <translation>已配对：%1 / %2</translation>
    </message>
    <message>
        <source>Look at the cards: %1 s</source>
        <translation>看看这些牌：%1 秒</translation>
    </message>
</context>
<context>
    <name>memorygame::SwitchButton</name>
    <message>
        <source>Press this, and then the switch.</source>
        <translation>先按这里，再按开关。</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车键</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>鼠标左键</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>鼠标右键</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>鼠标中键</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>鼠标按键 %1</translation>
    </message>
    <message>
        <source>Press the switch now</source>
        <translation>现在请按开关</translation>
    </message>
    <message>
        <source>Press the switch now. Escape cancels.</source>
        <translation>现在请按开关。按 Esc 键取消。</translation>
    </message>
</context>
<context>
    <name>memorygame::TileMenu</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
</context>
<context>
    <name>memorygame::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
</context>
<context>
    <name>memorygame::TrialDialog</name>
    <message>
        <source>Keep this change?</source>
        <translation>保留此更改吗？</translation>
    </message>
    <message numerus="yes">
        <source>Choose Keep in the new way. Otherwise the change is undone in %n second(s).</source>
        <translation>
            <numerusform>请用新的方式确认，否则更改将在 %n 秒后撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>memorygame::User</name>
    <message>
        <source>%1 cannot be added (%2). You can play on.</source>
        <translation>无法添加“%1”（%2）。你可以接着玩。</translation>
    </message>
    <message>
        <source>The game cannot remember who is playing (%1).</source>
        <translation>游戏无法记住是谁在玩（%1）。</translation>
    </message>
</context>
<context>
    <name>memorygame::WaysDialog</name>
    <message>
        <source>Ways to play</source>
        <translation>操作方式</translation>
    </message>
    <message>
        <source>Ways to play for %1</source>
        <translation>%1的操作方式</translation>
    </message>
    <message>
        <source>Tick each way that helps.</source>
        <translation>勾选对你有帮助的方式。</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsDialog</name>
    <message>
        <source>Words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Reading the words…</source>
        <translation>正在读取词语…</translation>
    </message>
    <message>
        <source>Words, the hardest first</source>
        <translation>词语，最难的排在前面</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>练习(&amp;P)</translation>
    </message>
    <message>
        <source>Play the &amp;hardest</source>
        <translation>玩最难的词(&amp;H)</translation>
    </message>
    <message>
        <source>As an ordinary game, face down.</source>
        <translation>像普通游戏一样，盖着牌玩。</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>打印(&amp;R)…</translation>
    </message>
    <message>
        <source>%1, practised by %2</source>
        <translation>%1，练习者：%2</translation>
    </message>
    <message>
        <source>Save the words</source>
        <translation>保存词语</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>&amp;Name on the sheet:</source>
        <translation>纸上的名字(&amp;N)：</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>The c&amp;lass…</source>
        <translation>全班(&amp;L)…</translation>
    </message>
    <message>
        <source>Paste the results that pupils have sent you.</source>
        <translation>粘贴学生发给你的成绩。</translation>
    </message>
</context>
<context>
    <name>memorygame::WordsModel</name>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n 次没配上</numerusform>
        </translation>
    </message>
    <message>
        <source>Mixed up with %1</source>
        <translation>和“%1”弄混过</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>没配上</translation>
    </message>
    <message>
        <source>Mixed up with</source>
        <translation>弄混的词</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习中</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新词</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>已掌握</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1（%n 次）</numerusform>
        </translation>
    </message>
</context>
</TS>
