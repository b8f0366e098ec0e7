/**
 * How a game or a lesson has ended.
 * @typedef {object} Result
 * @property {string} headline
 * @property {string} sentence
 * @property {number} [stars]
 * @property {Side[][]} [missed] For a lesson, the pairs that were missed.
 * @property {(name: string) => string} [report] For a lesson, what a pupil sends to the teacher.
 */

/** What is around the board, and the pages that take its place. */
class Surroundings {
    /** @param {() => void} playAgain */
    constructor(playAgain) {
        for (const [id, text] of [["again", texts.playAgain], ["onward", texts.keepGoing], ["new", texts.newGame]]) {
            byId(id).textContent = text;
            byId(id).addEventListener("click", playAgain);
        }
        // The focus ring shows once the keyboard is in use, and a held key acts once.
        addEventListener("pointerdown", () => document.body.classList.remove("keys"));
        addEventListener("keydown", (event) => {
            // A phone's own keyboard sends keys to a field.
            if (event.key === "Tab" || !document.activeElement?.matches("input:not([type])"))
                document.body.classList.add("keys");
            if (event.repeat && event.key === "Enter")
                event.preventDefault();
        });
    }

    /** @param {"game" | "chooser" | "summary" | "none"} page */
    turnTo(page) {
        for (const id of ["game", "chooser", "summary"])
            byId(id).hidden = id !== page;
        byId("counters").hidden = page !== "game";
        byId("choose").setAttribute("aria-expanded", String(page === "chooser"));
    }

    /** @param {string} detail What is played, such as "8 pairs". */
    showGame(detail) {
        byId("detail").textContent = detail;
        byId("choose").setAttribute("aria-label", fill(texts.chooseNow, byId("title").textContent, detail));
        byId("result").hidden = true;
        byId("message").hidden = false;
        this.turnTo("game");
    }

    /**
     * @param {TableView} view
     * @param {Rounds | null} rounds
     */
    showCounters(view, rounds) {
        byId("lead").textContent = rounds ? fill(texts.round, rounds.round) : fill(texts.moves, view.moves);
        byId("progress").textContent = rounds
            ? fill(texts.doneCount, rounds.done, rounds.total)
            : fill(texts.matchedCount, view.found, view.cards.length / 2);
    }

    /**
     * @param {string} message
     * @param {string} caption A text that its card has no room for. It comes before any message.
     */
    showMessage(message, caption) {
        byId("message").textContent = caption || message;
        byId("message").classList.toggle("caption", caption !== "");
    }

    /**
     * A game's result appears below its finished board.
     * @param {Result} result
     */
    showResult({ headline, sentence, stars = 0 }) {
        const row = byId("stars");
        row.textContent = "";
        row.hidden = stars === 0;
        row.setAttribute("aria-label", counted.stars(stars));
        for (const star of [1, 2, 3])
            row.appendChild(icon("star")).classList.toggle("won", star <= stars);
        byId("headline").textContent = headline;
        byId("sentence").textContent = sentence;
        byId("message").hidden = true;
        byId("result").hidden = false;
    }
}

/**
 * The line below the board, as the desktop's Guidance has it.
 * @param {TableView} view
 * @param {Terms} terms
 */
function guidanceFor({ lastMove, open, moves }, { openCards }) {
    if (!lastMove)
        return moves > 1 ? "" : openCards ? texts.pickFirst : counted.turnFirst(2);
    if (open.length === 1)
        return "";
    return lastMove.matched ? texts.aMatch : openCards ? texts.notAPair : "";
}

/**
 * Remembers the choice in this browser, and calls `follow` at once too.
 * @param {Store} store
 * @param {(muted: boolean) => void} follow
 */
function connectSoundButton(store, follow) {
    let muted = store.read("muted") === true;
    const apply = () => {
        byId("sound").setAttribute("aria-pressed", String(!muted));
        follow(muted);
    };
    byId("sound").setAttribute("aria-label", texts.sound);
    byId("sound").addEventListener("click", () => {
        store.write("muted", muted = !muted);
        apply();
    });
    apply();
}
