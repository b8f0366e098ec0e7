/**
 * @typedef {object} RoomMessage
 * @property {"outside" | "knocking" | "inside" | "removed" | "replaced" | "closed"} stage
 * @property {string} refusal
 * @property {{name: string, emoji: string, seat: string}} guest Only inside.
 * @property {SeatGame} [game]
 */

/** One device's stay in a room: it shows whatever the desktop says, and sends the player's presses. */
class Visit {
    /** @param {{faces: {emoji: string, name: string}[], marks: Marks, tunes: Tunes}} data */
    constructor(data) {
        this.store = new Store();
        /** @type {RoomMessage["stage"]} */
        this.stage = "outside";
        /** @type {Application | undefined} */
        this.application = undefined;
        this.seat = new Seat(data, this.store, (board, press) => this.line.send({ board, press }));
        this.entrance = new Entrance(data.faces, this.store, (application) => {
            this.application = application;
            this.line.send(application);
        });
        this.badge = element("p", { id: "badge", dir: "auto" });
        this.lost = element("p", { id: "lost", hidden: true }, roomTexts.lost);
        byId("choose").after(this.badge);
        byId("page").append(this.lost);
        this.line = new Line({
            opened: () => this.greet(),
            heard: (message) => this.hear(message),
            lost: () => this.showLost(true),
        });
    }

    /**
     * The desktop forgets a knock whose connection has gone.
     * @private
     */
    greet() {
        const isKnocking = this.stage === "knocking" && this.application;
        this.line.send(isKnocking || { seat: String(this.store.read("seat") ?? "") });
    }

    /**
     * @private
     * @param {boolean} isLost
     */
    showLost(isLost) {
        if (this.lost.hidden === isLost)
            this.seat.narrator.say(isLost ? roomTexts.lost : roomTexts.found);
        this.lost.hidden = !isLost;
    }

    /**
     * Orca says nothing of a focus that comes from something that has gone, so the notice is announced.
     * @private
     * @param {string} emoji
     * @param {string} headline
     * @param {Node | string} detail
     */
    showNotice(emoji, headline, detail = "") {
        if (this.entrance.showNotice(emoji, headline, detail))
            this.seat.narrator.say(sentences([headline, typeof detail === "string" ? detail : ""]));
    }

    /**
     * @private
     * @param {RoomMessage} message
     */
    hear({ stage, refusal, guest, game }) {
        const { entrance, seat, stage: before } = this;
        this.showLost(false);
        if (stage === "inside" && this.store.read("seat") !== guest.seat)
            this.store.write("seat", guest.seat);
        this.stage = stage;
        this.badge.textContent = game ? `${guest.emoji} ${guest.name}` : "";
        if (game) {
            entrance.hide();
            seat.show(game);
            return;
        }
        const hasPlayed = seat.game !== undefined;
        seat.hide();
        if (stage === "outside") {
            // The form may come after a screen reader has read the page.
            if (refusal || entrance.form.hidden)
                seat.narrator.say(refusal || roomTexts.join);
            entrance.showForm(refusal);
        } else if (stage === "knocking") {
            this.showNotice(this.application?.emoji ?? "", roomTexts.knocking);
        } else if (stage === "inside") {
            const headline = hasPlayed ? roomTexts.ended : fill(roomTexts.welcome, guest.name);
            if (hasPlayed || stage !== before)
                this.showNotice(guest.emoji, headline, roomTexts.waiting);
        } else {
            this.line.close();
            const back = element("button", { className: "main" }, roomTexts.playHere);
            back.addEventListener("click", () => this.line.connect());
            this.showNotice("👋", roomTexts[stage], stage === "replaced" ? back : "");
        }
    }
}
