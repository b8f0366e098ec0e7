/**
 * What one card shows, says and plays.
 * @typedef {object} Side
 * @property {string} text
 * @property {string} name Empty for a sound that is still to be matched.
 * @property {string} [spoken] The name with a hint, if another card sounds the same.
 * @property {"text" | "letter" | "emoji"} style
 * @property {string} language Empty if it is not known.
 * @property {{source: string, ratio: number}} [picture]
 * @property {string} [sound]
 */

/**
 * The desktop leaves out what a side has as usual.
 * @param {Partial<Side> & {text: string}} side
 * @returns {Side}
 */
function completed(side) {
    return { name: side.text, style: "text", language: "", ...side };
}

/**
 * A card that is only a sound has no name until it is matched, unless it cannot be heard.
 * @param {Side} side
 * @param {boolean} isAudible
 * @param {boolean} isMatched
 * @returns {Side}
 */
function perceivedSide(side, isAudible, isMatched) {
    if (side.sound && !isAudible)
        return { ...side, sound: undefined, text: side.text || (side.picture ? "" : side.name) };
    return side.sound && !side.text && !side.picture && !isMatched ? { ...side, name: "", spoken: "" } : side;
}

/**
 * The elements that show a side.
 * @param {Side} side
 */
function faceOf({ text, name, style, language, picture, sound }) {
    const parts = [];
    if (picture) {
        const image = element("img", { src: picture.source, alt: "", draggable: false });
        image.style.setProperty("--ratio", String(picture.ratio));
        parts.push(image);
    } else if (sound && !text) {
        parts.push(icon("speaker"));
    }
    const words = text || (picture ? "" : name);
    if (words) {
        const isSymbol = parts.length === 0 && (style === "emoji" || [...words].length <= 2);
        const label = element("span", { className: `words ${style}`, dir: "auto" }, words);
        label.classList.toggle("symbol", isSymbol);
        if (language)
            label.lang = language;
        parts.push(label);
    }
    return parts;
}

/**
 * Shrinks each text from the size that the style sheet gives it until it fits, and breaks a word only where
 * nothing else helps. Texts that show together get nearly one size.
 * @param {HTMLElement[]} labels
 */
function fitWords(labels) {
    const smallest = 11;
    const resize = (/** @type {HTMLElement} */ label, /** @type {number} */ size) => {
        label.style.fontSize = `${size}px`;
    };
    const fitted = labels.filter((label) => !label.matches(".emoji")).map((label) => {
        label.style.fontSize = "";
        label.classList.remove("broken");
        const largest = parseFloat(getComputedStyle(label).fontSize);
        let size = largest;
        while (size > smallest && isCut(label))
            resize(label, size = Math.max(smallest, size * 0.88));
        label.classList.toggle("broken", isCut(label));
        return { label, size, largest };
    });
    const least = Math.min(...fitted.map(({ size }) => size));
    for (const { label, size, largest } of fitted)
        resize(label, Math.min(size, Math.max(least, largest * 0.65)));
}

/** @param {Element} label */
function isCut(label) {
    return label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight + 1;
}

/**
 * The shapes on a card's back, as the attributes of SVG paths within 10 units of the origin.
 * @typedef {{large: string, small: string}} Marks
 */

/**
 * Large and small marks on a diagonal lattice, as a picture for the style sheet.
 * @param {Size} card
 * @param {Marks} marks
 */
function backPattern({ width, height }, marks) {
    const side = Math.min(width, height);
    const rows = side < 64 ? 1 : 2;
    const [across, down] = [width, height].map((length) => length - side * (rows === 1 ? 0.52 : 0.42));
    const columns = Math.min(8, Math.max(rows, Math.round((rows * across) / down - 0.25)));
    let paths = "";
    for (let row = -rows; row <= rows; ++row) {
        for (let column = -columns; column <= columns; ++column) {
            const isLarge = (row + column) % 2 === 0;
            const centre = [(width + (column * across) / columns) / 2, (height + (row * down) / rows) / 2];
            const scale = (side * (isLarge ? 0.015 : 0.0055)) / rows;
            paths += `<path transform="translate(${centre}) scale(${scale})" ${isLarge ? marks.large : marks.small}/>`;
        }
    }
    const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${paths}</svg>`;
    return `url("data:image/svg+xml,${encodeURIComponent(picture)}")`;
}
