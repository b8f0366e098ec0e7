// For lupdate alone. scripts/update-translations writes it from resources/decks.
// clang-format off
//: 🐶
QT_TRANSLATE_NOOP("CardName", "Dog");
//: 🐱
QT_TRANSLATE_NOOP("CardName", "Cat");
//: 🐭
QT_TRANSLATE_NOOP("CardName", "Mouse");
//: 🐰
QT_TRANSLATE_NOOP("CardName", "Rabbit");
//: 🦊
QT_TRANSLATE_NOOP("CardName", "Fox");
//: 🐻
QT_TRANSLATE_NOOP("CardName", "Bear");
//: 🐼
QT_TRANSLATE_NOOP("CardName", "Panda");
//: 🐨
QT_TRANSLATE_NOOP("CardName", "Koala");
//: 🐅
QT_TRANSLATE_NOOP("CardName", "Tiger");
//: 🦁
QT_TRANSLATE_NOOP("CardName", "Lion");
//: 🐄
QT_TRANSLATE_NOOP("CardName", "Cow");
//: 🐷
QT_TRANSLATE_NOOP("CardName", "Pig");
//: 🐸
QT_TRANSLATE_NOOP("CardName", "Frog");
//: 🐒
QT_TRANSLATE_NOOP("CardName", "Monkey");
//: 🐓
QT_TRANSLATE_NOOP("CardName", "Rooster");
//: 🐧
QT_TRANSLATE_NOOP("CardName", "Penguin");
//: 🦆
QT_TRANSLATE_NOOP("CardName", "Duck");
//: 🦉
QT_TRANSLATE_NOOP("CardName", "Owl");
//: 🦇
QT_TRANSLATE_NOOP("CardName", "Bat");
//: 🐎
QT_TRANSLATE_NOOP("CardName", "Horse");
//: 🐝
QT_TRANSLATE_NOOP("CardName", "Bee");
//: 🐛
QT_TRANSLATE_NOOP("CardName", "Caterpillar");
//: 🦋
QT_TRANSLATE_NOOP("CardName", "Butterfly");
//: 🐌
QT_TRANSLATE_NOOP("CardName", "Snail");
//: 🐞
QT_TRANSLATE_NOOP("CardName", "Ladybird");
//: 🐜
QT_TRANSLATE_NOOP("CardName", "Ant");
//: 🐢
QT_TRANSLATE_NOOP("CardName", "Turtle");
//: 🐍
QT_TRANSLATE_NOOP("CardName", "Snake");
//: 🐙
QT_TRANSLATE_NOOP("CardName", "Octopus");
//: 🦀
QT_TRANSLATE_NOOP("CardName", "Crab");
//: 🐠
QT_TRANSLATE_NOOP("CardName", "Fish");
//: 🐳
QT_TRANSLATE_NOOP("CardName", "Whale");
//: 🦈
QT_TRANSLATE_NOOP("CardName", "Shark");
//: 🐊
QT_TRANSLATE_NOOP("CardName", "Crocodile");
//: 🦓
QT_TRANSLATE_NOOP("CardName", "Zebra");
//: 🦍
QT_TRANSLATE_NOOP("CardName", "Gorilla");
//: 🐘
QT_TRANSLATE_NOOP("CardName", "Elephant");
//: 🐫
QT_TRANSLATE_NOOP("CardName", "Camel");
//: 🦒
QT_TRANSLATE_NOOP("CardName", "Giraffe");
//: 🦘
QT_TRANSLATE_NOOP("CardName", "Kangaroo");
//: 🐑
QT_TRANSLATE_NOOP("CardName", "Sheep");
//: 🦌
QT_TRANSLATE_NOOP("CardName", "Deer");
//: 🦚
QT_TRANSLATE_NOOP("CardName", "Peacock");
//: 🦜
QT_TRANSLATE_NOOP("CardName", "Parrot");
//: 🦢
QT_TRANSLATE_NOOP("CardName", "Swan");
//: 🦩
QT_TRANSLATE_NOOP("CardName", "Flamingo");
//: 🦔
QT_TRANSLATE_NOOP("CardName", "Hedgehog");
//: 🦥
QT_TRANSLATE_NOOP("CardName", "Sloth");
//: 🦨
QT_TRANSLATE_NOOP("CardName", "Skunk");
//: 🦕
QT_TRANSLATE_NOOP("CardName", "Dinosaur");
//: 🌵
QT_TRANSLATE_NOOP("CardName", "Cactus");
//: 🍄
QT_TRANSLATE_NOOP("CardName", "Mushroom");
//: 🌊
QT_TRANSLATE_NOOP("CardName", "Wave");
//: ⭐
QT_TRANSLATE_NOOP("CardName", "Star");
//: 🔥
QT_TRANSLATE_NOOP("CardName", "Fire");
//: 🌙
QT_TRANSLATE_NOOP("CardName", "Moon");
//: 🍋
QT_TRANSLATE_NOOP("CardName", "Lemon");
//: 🐚
QT_TRANSLATE_NOOP("CardName", "Shell");
//: 🍎
QT_TRANSLATE_NOOP("CardName", "Apple");
//: 🍐
QT_TRANSLATE_NOOP("CardName", "Pear");
//: 🍊
QT_TRANSLATE_NOOP("CardName", "Orange");
//: 🍌
QT_TRANSLATE_NOOP("CardName", "Banana");
//: 🍉
QT_TRANSLATE_NOOP("CardName", "Watermelon");
//: 🍇
QT_TRANSLATE_NOOP("CardName", "Grapes");
//: 🍓
QT_TRANSLATE_NOOP("CardName", "Strawberry");
//: 🍒
QT_TRANSLATE_NOOP("CardName", "Cherries");
//: 🍍
QT_TRANSLATE_NOOP("CardName", "Pineapple");
//: 🥥
QT_TRANSLATE_NOOP("CardName", "Coconut");
//: 🥝
QT_TRANSLATE_NOOP("CardName", "Kiwi");
//: 🍆
QT_TRANSLATE_NOOP("CardName", "Aubergine");
//: 🥑
QT_TRANSLATE_NOOP("CardName", "Avocado");
//: 🥦
QT_TRANSLATE_NOOP("CardName", "Broccoli");
//: 🥒
QT_TRANSLATE_NOOP("CardName", "Cucumber");
//: 🌽
QT_TRANSLATE_NOOP("CardName", "Corn");
//: 🥕
QT_TRANSLATE_NOOP("CardName", "Carrot");
//: 🧄
QT_TRANSLATE_NOOP("CardName", "Garlic");
//: 🥔
QT_TRANSLATE_NOOP("CardName", "Potato");
//: 🥐
QT_TRANSLATE_NOOP("CardName", "Croissant");
//: 🍞
QT_TRANSLATE_NOOP("CardName", "Bread");
//: 🥨
QT_TRANSLATE_NOOP("CardName", "Pretzel");
//: 🧀
QT_TRANSLATE_NOOP("CardName", "Cheese");
//: 🍳
QT_TRANSLATE_NOOP("CardName", "Fried egg");
//: 🥞
QT_TRANSLATE_NOOP("CardName", "Pancakes");
//: 🧇
QT_TRANSLATE_NOOP("CardName", "Waffle");
//: 🥓
QT_TRANSLATE_NOOP("CardName", "Bacon");
//: 🍗
QT_TRANSLATE_NOOP("CardName", "Chicken leg");
//: 🌭
QT_TRANSLATE_NOOP("CardName", "Hot dog");
//: 🍔
QT_TRANSLATE_NOOP("CardName", "Burger");
//: 🍟
QT_TRANSLATE_NOOP("CardName", "Fries");
//: 🍕
QT_TRANSLATE_NOOP("CardName", "Pizza");
//: 🥪
QT_TRANSLATE_NOOP("CardName", "Sandwich");
//: 🌮
QT_TRANSLATE_NOOP("CardName", "Taco");
//: 🥗
QT_TRANSLATE_NOOP("CardName", "Salad");
//: 🍝
QT_TRANSLATE_NOOP("CardName", "Spaghetti");
//: 🍣
QT_TRANSLATE_NOOP("CardName", "Sushi");
//: 🍚
QT_TRANSLATE_NOOP("CardName", "Rice");
//: 🍦
QT_TRANSLATE_NOOP("CardName", "Ice cream");
//: 🎂
QT_TRANSLATE_NOOP("CardName", "Birthday cake");
//: 🍭
QT_TRANSLATE_NOOP("CardName", "Lollipop");
//: 🍬
QT_TRANSLATE_NOOP("CardName", "Sweet");
//: 🍫
QT_TRANSLATE_NOOP("CardName", "Chocolate");
//: 🍿
QT_TRANSLATE_NOOP("CardName", "Popcorn");
//: 🍩
QT_TRANSLATE_NOOP("CardName", "Doughnut");
//: 🥜
QT_TRANSLATE_NOOP("CardName", "Peanuts");
//: 🍯
QT_TRANSLATE_NOOP("CardName", "Honey");
//: 🥛
QT_TRANSLATE_NOOP("CardName", "Milk");
//: ☕
QT_TRANSLATE_NOOP("CardName", "Coffee");
//: A
QT_TRANSLATE_NOOP("CardName", "capital A");
//: a
QT_TRANSLATE_NOOP("CardName", "small a");
//: B
QT_TRANSLATE_NOOP("CardName", "capital B");
//: b
QT_TRANSLATE_NOOP("CardName", "small b");
//: C
QT_TRANSLATE_NOOP("CardName", "capital C");
//: c
QT_TRANSLATE_NOOP("CardName", "small c");
//: D
QT_TRANSLATE_NOOP("CardName", "capital D");
//: d
QT_TRANSLATE_NOOP("CardName", "small d");
//: E
QT_TRANSLATE_NOOP("CardName", "capital E");
//: e
QT_TRANSLATE_NOOP("CardName", "small e");
//: F
QT_TRANSLATE_NOOP("CardName", "capital F");
//: f
QT_TRANSLATE_NOOP("CardName", "small f");
//: G
QT_TRANSLATE_NOOP("CardName", "capital G");
//: g
QT_TRANSLATE_NOOP("CardName", "small g");
//: H
QT_TRANSLATE_NOOP("CardName", "capital H");
//: h
QT_TRANSLATE_NOOP("CardName", "small h");
//: I
QT_TRANSLATE_NOOP("CardName", "capital I");
//: i
QT_TRANSLATE_NOOP("CardName", "small i");
//: J
QT_TRANSLATE_NOOP("CardName", "capital J");
//: j
QT_TRANSLATE_NOOP("CardName", "small j");
//: K
QT_TRANSLATE_NOOP("CardName", "capital K");
//: k
QT_TRANSLATE_NOOP("CardName", "small k");
//: L
QT_TRANSLATE_NOOP("CardName", "capital L");
//: l
QT_TRANSLATE_NOOP("CardName", "small l");
//: M
QT_TRANSLATE_NOOP("CardName", "capital M");
//: m
QT_TRANSLATE_NOOP("CardName", "small m");
//: N
QT_TRANSLATE_NOOP("CardName", "capital N");
//: n
QT_TRANSLATE_NOOP("CardName", "small n");
//: O
QT_TRANSLATE_NOOP("CardName", "capital O");
//: o
QT_TRANSLATE_NOOP("CardName", "small o");
//: P
QT_TRANSLATE_NOOP("CardName", "capital P");
//: p
QT_TRANSLATE_NOOP("CardName", "small p");
//: Q
QT_TRANSLATE_NOOP("CardName", "capital Q");
//: q
QT_TRANSLATE_NOOP("CardName", "small q");
//: R
QT_TRANSLATE_NOOP("CardName", "capital R");
//: r
QT_TRANSLATE_NOOP("CardName", "small r");
//: S
QT_TRANSLATE_NOOP("CardName", "capital S");
//: s
QT_TRANSLATE_NOOP("CardName", "small s");
//: T
QT_TRANSLATE_NOOP("CardName", "capital T");
//: t
QT_TRANSLATE_NOOP("CardName", "small t");
//: U
QT_TRANSLATE_NOOP("CardName", "capital U");
//: u
QT_TRANSLATE_NOOP("CardName", "small u");
//: V
QT_TRANSLATE_NOOP("CardName", "capital V");
//: v
QT_TRANSLATE_NOOP("CardName", "small v");
//: W
QT_TRANSLATE_NOOP("CardName", "capital W");
//: w
QT_TRANSLATE_NOOP("CardName", "small w");
//: X
QT_TRANSLATE_NOOP("CardName", "capital X");
//: x
QT_TRANSLATE_NOOP("CardName", "small x");
//: Y
QT_TRANSLATE_NOOP("CardName", "capital Y");
//: y
QT_TRANSLATE_NOOP("CardName", "small y");
//: Z
QT_TRANSLATE_NOOP("CardName", "capital Z");
//: z
QT_TRANSLATE_NOOP("CardName", "small z");
//: 🚀
QT_TRANSLATE_NOOP("CardName", "Rocket");
//: 🚲
QT_TRANSLATE_NOOP("CardName", "Bicycle");
//: ⛵
QT_TRANSLATE_NOOP("CardName", "Sailing boat");
//: 🚂
QT_TRANSLATE_NOOP("CardName", "Train");
//: 🚁
QT_TRANSLATE_NOOP("CardName", "Helicopter");
//: 🚜
QT_TRANSLATE_NOOP("CardName", "Tractor");
//: 🏠
QT_TRANSLATE_NOOP("CardName", "House");
//: ⛺
QT_TRANSLATE_NOOP("CardName", "Tent");
//: 🌈
QT_TRANSLATE_NOOP("CardName", "Rainbow");
//: 🌻
QT_TRANSLATE_NOOP("CardName", "Sunflower");
//: ⛄
QT_TRANSLATE_NOOP("CardName", "Snowman");
//: 🎈
QT_TRANSLATE_NOOP("CardName", "Balloon");
//: 🎁
QT_TRANSLATE_NOOP("CardName", "Present");
//: 🎸
QT_TRANSLATE_NOOP("CardName", "Guitar");
//: 🥁
QT_TRANSLATE_NOOP("CardName", "Drum");
//: 👑
QT_TRANSLATE_NOOP("CardName", "Crown");
//: 🔑
QT_TRANSLATE_NOOP("CardName", "Key");
//: 💎
QT_TRANSLATE_NOOP("CardName", "Diamond");
//: ⚽
QT_TRANSLATE_NOOP("CardName", "Football");
//: 🎲
QT_TRANSLATE_NOOP("CardName", "Dice");
//: ⏰
QT_TRANSLATE_NOOP("CardName", "Alarm clock");
//: 📚
QT_TRANSLATE_NOOP("CardName", "Books");
//: 🤖
QT_TRANSLATE_NOOP("CardName", "Robot");
//: 🧦
QT_TRANSLATE_NOOP("CardName", "Socks");
//: ⚓
QT_TRANSLATE_NOOP("CardName", "Anchor");
//: 🌲
QT_TRANSLATE_NOOP("CardName", "Fir tree");
//: 🌳
QT_TRANSLATE_NOOP("CardName", "Oak tree");
//: 🌴
QT_TRANSLATE_NOOP("CardName", "Palm tree");
//: 🌱
QT_TRANSLATE_NOOP("CardName", "Seedling");
//: 🍀
QT_TRANSLATE_NOOP("CardName", "Clover");
//: 🍁
QT_TRANSLATE_NOOP("CardName", "Maple leaf");
//: 🌾
QT_TRANSLATE_NOOP("CardName", "Wheat");
//: 🌷
QT_TRANSLATE_NOOP("CardName", "Tulip");
//: 🌹
QT_TRANSLATE_NOOP("CardName", "Rose");
//: 🌸
QT_TRANSLATE_NOOP("CardName", "Blossom");
//: 🌞
QT_TRANSLATE_NOOP("CardName", "Sun");
//: 🌍
QT_TRANSLATE_NOOP("CardName", "Earth");
//: 🪐
QT_TRANSLATE_NOOP("CardName", "Saturn");
//: ⚡
QT_TRANSLATE_NOOP("CardName", "Lightning");
//: 💧
QT_TRANSLATE_NOOP("CardName", "Raindrop");
//: 🌋
QT_TRANSLATE_NOOP("CardName", "Volcano");
//: 🗻
QT_TRANSLATE_NOOP("CardName", "Mountain");
//: 🌰
QT_TRANSLATE_NOOP("CardName", "Chestnut");
//: 🌌
QT_TRANSLATE_NOOP("CardName", "Milky Way");
//: 🌅
QT_TRANSLATE_NOOP("CardName", "Sunrise");
//: 🎍
QT_TRANSLATE_NOOP("CardName", "Bamboo");
//: 💎
QT_TRANSLATE_NOOP("CardName", "Crystal");
//: 🐾
QT_TRANSLATE_NOOP("CardName", "Paw prints");
//: 🥚
QT_TRANSLATE_NOOP("CardName", "Egg");
//: ❄️
QT_TRANSLATE_NOOP("CardName", "Snowflake");
//: ☁️
QT_TRANSLATE_NOOP("CardName", "Cloud");
//: 🌪️
QT_TRANSLATE_NOOP("CardName", "Tornado");
//: 🕸️
QT_TRANSLATE_NOOP("CardName", "Spider web");
//: 🏝️
QT_TRANSLATE_NOOP("CardName", "Island");
//: 🐿️
QT_TRANSLATE_NOOP("CardName", "Squirrel");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Bell");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Bird");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Car horn");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Telephone");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Knocking");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Water drops");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Siren");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Wind");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Cuckoo");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Harp");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Spaceship");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Bouncing spring");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Whistle");
//: A sound
QT_TRANSLATE_NOOP("CardName", "Clapping");
//: 🚗
QT_TRANSLATE_NOOP("CardName", "Car");
//: 🚌
QT_TRANSLATE_NOOP("CardName", "Bus");
//: 🚑
QT_TRANSLATE_NOOP("CardName", "Ambulance");
//: 🚒
QT_TRANSLATE_NOOP("CardName", "Fire engine");
//: 🚚
QT_TRANSLATE_NOOP("CardName", "Lorry");
//: 🛴
QT_TRANSLATE_NOOP("CardName", "Scooter");
//: 🛵
QT_TRANSLATE_NOOP("CardName", "Moped");
//: 🚂
QT_TRANSLATE_NOOP("CardName", "Steam train");
//: 🚡
QT_TRANSLATE_NOOP("CardName", "Cable car");
//: ✈️
QT_TRANSLATE_NOOP("CardName", "Aeroplane");
//: 🛸
QT_TRANSLATE_NOOP("CardName", "Flying saucer");
//: 🛶
QT_TRANSLATE_NOOP("CardName", "Canoe");
//: 🚢
QT_TRANSLATE_NOOP("CardName", "Ship");
//: ⛽
QT_TRANSLATE_NOOP("CardName", "Fuel pump");
//: 🚦
QT_TRANSLATE_NOOP("CardName", "Traffic light");
//: 🗺️
QT_TRANSLATE_NOOP("CardName", "Map");
//: 🗿
QT_TRANSLATE_NOOP("CardName", "Stone head");
//: 🗽
QT_TRANSLATE_NOOP("CardName", "Statue of Liberty");
//: 🗼
QT_TRANSLATE_NOOP("CardName", "Tower");
//: 🏰
QT_TRANSLATE_NOOP("CardName", "Castle");
//: 🎡
QT_TRANSLATE_NOOP("CardName", "Big wheel");
//: 🎢
QT_TRANSLATE_NOOP("CardName", "Roller coaster");
//: 🎠
QT_TRANSLATE_NOOP("CardName", "Carousel");
//: ⛲
QT_TRANSLATE_NOOP("CardName", "Fountain");
//: 🏖️
QT_TRANSLATE_NOOP("CardName", "Beach");
//: 🌉
QT_TRANSLATE_NOOP("CardName", "Bridge");
//: 🧳
QT_TRANSLATE_NOOP("CardName", "Suitcase");
//: 🎒
QT_TRANSLATE_NOOP("CardName", "Backpack");
//: 🧭
QT_TRANSLATE_NOOP("CardName", "Compass");
//: 📷
QT_TRANSLATE_NOOP("CardName", "Camera");
//: 🎫
QT_TRANSLATE_NOOP("CardName", "Ticket");
//: 🕶️
QT_TRANSLATE_NOOP("CardName", "Sunglasses");
//: 👒
QT_TRANSLATE_NOOP("CardName", "Sun hat");
//: 🥾
QT_TRANSLATE_NOOP("CardName", "Hiking boot");
//: 🪂
QT_TRANSLATE_NOOP("CardName", "Parachute");
//: 🛹
QT_TRANSLATE_NOOP("CardName", "Skateboard");
//: 🎿
QT_TRANSLATE_NOOP("CardName", "Skis");
//: 🌍
QT_TRANSLATE_NOOP("CardName", "Globe");
//: 🎪
QT_TRANSLATE_NOOP("CardName", "Circus");
