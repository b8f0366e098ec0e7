/**
 * @typedef {object} FinishedLesson
 * @property {number} lesson A random number, by which a repeated result is known.
 * @property {number} day
 * @property {{tag: number, mistakenFor: number, isPractised: boolean}[]} words `mistakenFor` is an index into
 *     these, or -1. A word that only filled a round is not practised.
 * @property {number[]} missed Their tags, in the order in which they were missed.
 * @property {string} headline
 * @property {string} standing
 */

/**
 * The part of a result that the teacher's game reads. docs/reference/data-formats.md describes it.
 * @param {FinishedLesson} finished
 * @param {string} name
 */
function resultCode({ lesson, day, words }, name) {
    const bytesOf = (/** @type {number} */ number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 0xff);
    const bytes = [
        ...bytesOf(lesson),
        ...bytesOf(day),
        words.length,
        ...words.flatMap((word) => [...bytesOf(word.tag), word.isPractised ? word.mistakenFor + 1 : 0xff]),
        ...new TextEncoder().encode(name),
    ];
    // CRC-16/X-25, which is what qChecksum() gives.
    let sum = 0xffff;
    for (const byte of bytes) {
        sum ^= byte;
        for (let bit = 0; bit < 8; ++bit)
            sum = (sum >>> 1) ^ (sum & 1 ? 0x8408 : 0);
    }
    return `[MG1:${btoa(String.fromCharCode(...bytesOf(~sum).slice(2), ...bytes))}]`;
}
