/**
 * Named and called as in Qt's own JavaScript, so that lupdate finds the texts.
 * @param {string} context
 * @param {string} source
 * @param {string} [_comment]
 * @param {number} [n]
 */
function qsTranslate(context, source, _comment, n) {
    const forms = translations.forms[context][source];
    if (n === undefined)
        return forms[0];
    const alike = translations.samples.findIndex((sample) => pluralRules.select(sample) === pluralRules.select(n));
    return forms[alike].replace("%n", String(n));
}

/**
 * Fills in all places at once, so that a card's own "%2" stays as it is.
 * @param {string} text
 * @param {...(string | number)} values
 */
function fill(text, ...values) {
    return text.replace(/%(\d)/g, (_, place) => String(values[place - 1]));
}

/** @param {string[]} items */
function listed(items) {
    return items.join(texts.comma);
}

/**
 * Joins the parts that are not empty, and ends each as a sentence.
 * @param {string[]} parts
 */
function sentences(parts) {
    return parts
        .filter((part) => part !== "")
        .map((part) => (/[.!?…؟。！？]$/.test(part) ? part : fill(texts.fullStop, part)))
        .join(" ");
}

/** @param {Side} side */
function nameOf(side) {
    return side.spoken || side.name || texts.soundCard;
}

/**
 * "Cactus, matched" or "Face down".
 * @param {CardView} card
 */
function describe({ side, matched, picked }) {
    if (!side)
        return matched ? texts.blank : texts.faceDown;
    return matched || picked ? fill(matched ? texts.matched : texts.marked, nameOf(side)) : nameOf(side);
}
