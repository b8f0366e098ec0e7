// Which corrections keep a word's record, as in same_pair.h. Sides are compared by the keys that it makes.

/**
 * How many characters must be added, removed, changed or exchanged with their neighbours.
 * @param {string} one
 * @param {string} other
 */
function editsBetween(one, other) {
    const rows = [upTo(other.length + 1)];
    for (let i = 1; i <= one.length; ++i) {
        const [above, row] = [rows[i - 1], [i]];
        for (let j = 1; j <= other.length; ++j) {
            row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(one[i - 1] !== other[j - 1]));
            if (i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1])
                row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
        }
        rows.push(row);
    }
    return rows[one.length][other.length];
}

/**
 * A typing slip is one edit from three letters, two from ten, or three from fifteen. Digits must be equal.
 * @param {string} one
 * @param {string} other
 */
function differsBySlip(one, other) {
    const letters = Math.max(...[one, other].map((text) => text.replace(/\P{L}/gu, "").length));
    const hasSameDigits = one.replace(/\P{Nd}/gu, "") === other.replace(/\P{Nd}/gu, "");
    const mostEdits = letters >= 15 ? 3 : letters >= 10 ? 2 : 1;
    return letters >= 3 && hasSameDigits && editsBetween(one, other) <= mostEdits;
}

/**
 * Whether one side has stayed, and the other has lost a slip, or is a picture or its name.
 * @param {string[]} before
 * @param {string[]} after
 * @param {(key: string) => boolean} isRepeated A side that several pairs have does not identify one.
 */
function isCorrected(before, after, isRepeated) {
    const isMedia = (/** @type {string} */ key) => key.startsWith("\t");
    const kept = after.find((key) => before.includes(key));
    if (kept === undefined || isRepeated(kept))
        return false;
    const [old, now] = [before, after].map((keys) => keys[1 - keys.indexOf(kept)]);
    return isMedia(old) || isMedia(now) ? isMedia(old) && isMedia(now) : isMedia(kept) || differsBySlip(old, now);
}
