/** @typedef {{mode: "classic" | "practice", pairs: number}} Choice */

/** The page Choose a game, which also has the keys and the deck's credits. */
class Chooser {
    /**
     * @param {Deck} deck
     * @param {(choice: Choice) => void} chosen
     * @param {() => void} left
     */
    constructor(deck, chosen, left) {
        const section = (/** @type {string} */ title, /** @type {Node[]} */ ...parts) => {
            const group = element("section", {}, element("h2", {}, title), ...parts);
            group.setAttribute("role", "group");
            group.setAttribute("aria-label", title);
            return group;
        };
        const tile = (/** @type {string} */ title, /** @type {Choice} */ choice) => {
            const button = element("button", { type: "button" }, title);
            // The game under way has the focus, and Enter on it must not throw that game away.
            button.onclick = () => (button.getAttribute("aria-pressed") === "true" ? left() : chosen(choice));
            return { choice, button };
        };
        const row = (/** @type {{button: Node}[]} */ tiles) =>
            element("div", { className: "tiles" }, ...tiles.map(({ button }) => button));
        const sizes = deck.sizes.map((pairs) => tile(counted.pairs(pairs), { mode: "classic", pairs }));
        const lessons = deck.practice.entries.length > 0 ? [tile(texts.practice, { mode: "practice", pairs: 0 })] : [];
        this.tiles = [...sizes, ...lessons];
        const keys = [
            [texts.turnKeys, texts.turnKeysDo], [texts.arrowKeys, texts.arrowKeysDo],
            [texts.labelKeys, texts.labelKeysDo], ["S", texts.repeatKeyDoes], ["W", texts.rowKeyDoes],
            ["U", texts.leftKeyDoes],
        ].flatMap(([key, meaning]) => [element("dt", {}, key), element("dd", {}, meaning)]);

        const page = byId("chooser");
        page.append(element("p", { className: "deck", dir: "auto" }, deck.title));
        page.append(section(texts.classic, element("p", {}, texts.aboutClassic), row(sizes)));
        if (lessons.length > 0)
            page.append(section(texts.practice, element("p", {}, texts.aboutPractice), row(lessons)));
        page.append(element("button", { type: "button", className: "main", onclick: left }, texts.back));
        page.append(element("details", {}, element("summary", {}, texts.keys), element("dl", {}, ...keys)));
        page.append(element("p", { className: "credits", dir: "auto" }, deck.credits));
        addEventListener("keydown", (event) => event.key === "Escape" && !page.hidden && left());
    }

    /** @param {Choice} now */
    show(now) {
        for (const { choice, button } of this.tiles) {
            const isCurrent = choice.mode === now.mode && (now.mode === "practice" || choice.pairs === now.pairs);
            button.setAttribute("aria-pressed", String(isCurrent));
            if (isCurrent)
                button.focus();
        }
    }
}
