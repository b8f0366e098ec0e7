/**
 * The part of a result that the teacher's game reads. docs/reference/data-formats.md describes it.
 * @param {object} result
 * @param {number} result.lesson A random number, by which a repeated result is known.
 * @param {number} result.day
 * @param {string} result.name
 * @param {{tag: number, mistakenFor: number}[]} result.words `mistakenFor` is an index into these, or -1.
 */
function resultCode({ lesson, day, name, words }) {
    const bytesOf = (/** @type {number} */ number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 0xff);
    const bytes = [
        ...bytesOf(lesson),
        ...bytesOf(day),
        words.length,
        ...words.flatMap(({ tag, mistakenFor }) => [...bytesOf(tag), mistakenFor + 1]),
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
