/**
 * An element that page.html is known to have.
 * @param {string} id
 */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A string among the children becomes text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

/**
 * One of the drawings in page.html.
 * @param {"tick" | "speaker" | "star"} name
 */
function icon(name) {
    const drawings = /** @type {HTMLTemplateElement} */ (byId("icons")).content;
    return /** @type {Element} */ (drawings.querySelector(`.${name}`)?.cloneNode(true));
}

/**
 * Puts the game in the place of the plain list, unless it fails to start.
 * @param {() => void} start
 */
function startPage(start) {
    document.documentElement.classList.add("plays");
    addEventListener("DOMContentLoaded", () => {
        try {
            start();
            byId("list").remove();
        } catch (error) {
            document.documentElement.classList.remove("plays");
            throw error;
        }
    });
}
