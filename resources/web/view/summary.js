/** The page at the end of a lesson: the words that were missed, and the result for the teacher. */
class Summary {
    /**
     * @param {Store} store
     * @param {Narrator} narrator
     */
    constructor(store, narrator) {
        this.store = store;
        this.narrator = narrator;
        this.name = /** @type {HTMLInputElement} */ (byId("name"));
        this.text = /** @type {HTMLTextAreaElement} */ (byId("report"));
        /** @type {Result["report"]} */
        this.report = undefined;
        byId("missed-title").textContent = texts.wordsToWorkOn;
        byId("send-title").textContent = texts.forTeacher;
        byId("name-label").textContent = texts.yourName;
        byId("copy").textContent = texts.copyResult;
        this.text.setAttribute("aria-label", texts.yourResult);
        byId("copy").addEventListener("click", () => this.copy());
        this.name.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && this.copy());
    }

    /** @param {Result} result */
    show({ headline, sentence, missed = [], report }) {
        this.report = report;
        this.name.value = String(this.store.read("name") ?? "");
        this.text.hidden = true;
        byId("copy-note").textContent = "";
        byId("summary-title").textContent = headline;
        byId("summary-sentence").textContent = sentence;
        byId("missed-part").hidden = missed.length === 0;
        byId("missed").textContent = "";
        for (const sides of missed) {
            const faces = sides.map((side) => {
                const face = element("span", { className: "face" }, ...faceOf(side));
                if (!side.text || side.style === "emoji") {
                    face.setAttribute("role", "img");
                    face.setAttribute("aria-label", nameOf(side));
                }
                return face;
            });
            byId("missed").append(element("li", {}, ...faces));
        }
        // Orca misses the focus in a part of the page that it has not heard of yet.
        setTimeout(() => byId("summary").contains(document.activeElement) || byId("summary-title").focus(), 200);
    }

    /**
     * @private
     * @param {string} note
     */
    tell(note) {
        byId("copy-note").textContent = note;
        this.narrator.say(note);
    }

    /** @private */
    copy() {
        const name = this.name.value.trim().replace(/\s+/g, " ");
        if (name === "" || !this.report) {
            this.tell(texts.nameFirst);
            this.name.focus();
            return;
        }
        this.store.write("name", name);
        this.text.value = this.report(name);
        this.text.hidden = false;
        // Browsers keep their newer clipboard from a page that is opened from a mail, or without HTTPS.
        this.text.focus();
        this.text.setSelectionRange(0, this.text.value.length);
        const isCopied = document.execCommand("copy");
        this.text.scrollTop = 0;
        this.tell(isCopied ? texts.copied : texts.copyByHand);
        if (isCopied)
            byId("copy").focus();
    }
}
