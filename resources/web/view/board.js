/**
 * What the player may know of a card. One that is face down has no side.
 * @typedef {{side: Side | null, isBack: boolean, matched: boolean, picked: boolean, hinted?: boolean}} CardView
 */

/**
 * @typedef {object} BoardListener
 * @property {(position: number) => void} pressed
 * @property {(position: number) => void} visited The focus has come to the card.
 * @property {() => void} bumped An arrow key has met the edge.
 * @property {(words: string) => void} said
 * @property {(letter: string) => boolean} asked Returns whether the letter is a question that it answers.
 */

/**
 * Draws the cards that it is shown, and reports presses. It knows no rule, and no card that is face down.
 * Its role is a toolbar's, because in an application Orca keeps the arrow keys and letters for itself.
 */
class Board {
    /**
     * @param {Marks} marks
     * @param {BoardListener} listener
     */
    constructor(marks, listener) {
        this.marks = marks;
        this.listener = listener;
        this.room = byId("room");
        this.element = byId("board");
        /** @type {Terms} */
        const empty = { cards: 0, columns: 1, shape: "square", openCards: false, secondHalf: [] };
        this.layout = new Layout(empty, this.space);
        /** @type {HTMLButtonElement[]} By position. */
        this.buttons = [];
        /** @type {CardView[]} */
        this.shown = [];
        this.current = 0;
        /** The start of a label such as B3. */
        this.typed = "";
        this.element.setAttribute("aria-label", texts.board);
        this.element.addEventListener("keydown", (event) => {
            if (!event.altKey && !event.metaKey && (this.move(event) || this.type(event)))
                event.preventDefault();
        });
        new ResizeObserver(() => this.resize()).observe(this.room);
    }

    get space() {
        return { width: this.room.clientWidth, height: this.room.clientHeight };
    }

    /**
     * Lays out a new board. The buttons are used again, so that the focus stays on the board.
     * @param {Terms} terms
     */
    lay(terms) {
        const all = [...this.element.querySelectorAll("button")];
        this.layout = new Layout(terms, this.space);
        if (all.slice(terms.cards).some((button) => button === document.activeElement))
            all[0].focus();
        all.splice(terms.cards).forEach((button) => button.remove());
        while (all.length < terms.cards)
            all.push(this.addButton());
        this.buttons = [];
        all.forEach((button) => (button.textContent = ""));
        this.layout.order.forEach((position, index) => (this.buttons[position] = all[index]));
        this.current = Math.max(0, this.buttons.findIndex((button) => button === document.activeElement));
        this.shown = [];
        this.resize();
    }

    get currentName() {
        return this.layout.placed(describe(this.shown[this.current]), this.current);
    }

    /** @param {CardView[]} cards */
    show(cards) {
        const look = (/** @type {CardView} */ card) => (card?.side ? `${card.side.name}\n${card.side.text}` : "");
        const redrawn = cards.flatMap((card, position) => {
            const button = this.buttons[position];
            const name = this.layout.placed(describe(card), position);
            if (button.getAttribute("aria-label") !== name)
                button.setAttribute("aria-label", name);
            button.tabIndex = card.matched ? -1 : 0;
            const { side, isBack, matched, picked, hinted } = card;
            const states = { down: !side && !matched, back: isBack, matched, picked, hinted };
            button.className = Object.entries(states).flatMap(([state, isOn]) => (isOn ? state : [])).join(" ");
            if (look(card) === look(this.shown[position]))
                return [];
            button.textContent = "";
            if (card.side)
                button.append(element("span", { className: "face" }, ...faceOf(card.side)), icon("tick"));
            return [button];
        });
        this.shown = cards;
        if (redrawn.length > 0)
            this.fit(this.layout.terms.openCards ? this.buttons : redrawn);
    }

    /**
     * The card's text, if there is no room for all of it.
     * @param {number} position
     */
    cutTextOf(position) {
        const label = this.buttons[position]?.querySelector(".broken");
        return label && isCut(label) ? label.textContent : "";
    }

    /** @param {number} position */
    focus(position = this.layout.order[0]) {
        this.buttons[position].focus();
    }

    /** @private */
    addButton() {
        const button = this.element.appendChild(element("button", { type: "button" }));
        button.addEventListener("click", () => {
            this.typed = "";
            button.focus(); // Safari gives a button no focus when it is clicked.
            this.listener.pressed(this.buttons.indexOf(button));
        });
        button.addEventListener("focus", () => {
            this.current = this.buttons.indexOf(button);
            this.listener.visited(this.current);
        });
        return button;
    }

    /** @private */
    resize() {
        const cell = this.layout.cellIn(this.space);
        const gap = Math.max(3, Math.round(Math.min(cell.width, cell.height) * 0.04));
        const card = { width: cell.width - gap * 2, height: cell.height - gap * 2 };
        const { style } = this.element;
        style.width = `${cell.width * this.layout.columns}px`;
        for (const [name, length] of Object.entries({ ...card, gap }))
            style.setProperty(`--${name}`, `${length}px`);
        style.setProperty("--pattern", backPattern(card, this.marks));
        this.fit(this.buttons);
    }

    /**
     * @private
     * @param {HTMLElement[]} buttons
     */
    fit(buttons) {
        const labels = buttons.flatMap((button) => [...button.getElementsByTagName("span")].slice(1));
        for (const together of this.layout.terms.openCards ? [labels] : labels.map((label) => [label]))
            fitWords(together);
    }

    /**
     * @private
     * @param {KeyboardEvent} event
     */
    move({ key, ctrlKey, repeat }) {
        const { layout, current } = this;
        const { row, column } = layout.placeOf(current);
        const along = ctrlKey && !key.startsWith("Arrow") ? layout.order : layout.positionsIn(row);
        const onward = document.documentElement.dir === "rtl" ? -1 : 1;
        const inRow = (/** @type {number} */ other) => layout.positionsIn(other).slice(0, column + 1).pop();
        /** @type {Record<string, number | undefined>} */
        const destinations = {
            ArrowLeft: along[column - onward],
            ArrowRight: along[column + onward],
            ArrowUp: inRow(row - 1),
            ArrowDown: inRow(row + 1),
            Home: along[0],
            End: along[along.length - 1],
        };
        if (destinations[key] !== undefined)
            this.focus(destinations[key]);
        else if (key in destinations && !repeat)
            this.listener.bumped();
        return key in destinations;
    }

    /**
     * On a layout with no Latin letters, a letter key is the one in its QWERTY place.
     * @private
     * @param {KeyboardEvent} event
     */
    type({ key, code, ctrlKey }) {
        const sign = /^[a-z\d]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1] ?? "";
        const isDigit = /\d/.test(sign);
        if (ctrlKey || sign === "" || (isDigit && this.typed === ""))
            return false;
        this.typed = isDigit ? this.typed + sign : sign;
        if (!isDigit && this.listener.asked(sign))
            this.typed = "";
        else if (isDigit)
            this.goToLabel();
        return true;
    }

    /** @private */
    goToLabel() {
        const position = this.layout.order.find((card) => this.layout.labelOf(card) === this.typed);
        if (position === undefined) {
            this.listener.said(fill(texts.noSuchCard, this.typed));
            this.typed = "";
        } else if (position === this.current) {
            this.listener.said(this.currentName);
        } else {
            this.focus(position);
        }
    }
}
