/**
 * @typedef {object} Entry
 * @property {Side} front
 * @property {Side} back It is `front` itself in a pair of like cards.
 * @property {number[]} looks Entries that share one of these could be mistaken for each other.
 * @property {string[]} keys For practice: what identifies each side, however it is spelt or named.
 * @property {number} tag For practice: what stands for the pair in a result.
 */

/** @typedef {{rules: Rules, shape: Terms["shape"], entries: Entry[]}} Mode */

/**
 * What the game has written into the page.
 * @typedef {object} Deck
 * @property {string} title
 * @property {string} credits
 * @property {string} origin It is the same in every file of this deck.
 * @property {Choice & {deal: number}} opening A deal of 0 is a random one.
 * @property {number[]} sizes
 * @property {Mode} classic
 * @property {Mode} practice
 * @property {Marks} marks
 * @property {Tunes} tunes
 */

/**
 * The pictures and sounds are in the list that shows where scripts do not run, so that the file has each once.
 * @returns {Deck}
 */
function readDeck() {
    const deck = JSON.parse(byId("deck").textContent);
    const sourceOf = (/** @type {string} */ id) => byId(id).getAttribute("src");
    for (const entry of [...deck.classic.entries, ...deck.practice.entries]) {
        for (const side of entry.back ? [entry.front, entry.back] : [entry.front]) {
            Object.assign(side, completed(side));
            side.sound = side.sound && sourceOf(side.sound);
            side.picture = side.picture && { source: sourceOf(side.picture), ratio: side.ratio };
        }
        entry.back = entry.back ?? entry.front;
    }
    return deck;
}

/**
 * @param {Entry[]} entries
 * @returns {Clash}
 */
function clashAmong(entries) {
    return (one, other) => entries[one].looks.some((look) => entries[other].looks.includes(look));
}
