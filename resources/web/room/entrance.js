/** @typedef {{name: string, emoji: string, code: string}} Application */

/** What a device shows while it has no game: the form to join, or a few words on what to wait for. */
class Entrance {
    /**
     * @param {{emoji: string, name: string}[]} faces
     * @param {Store} store
     * @param {(application: Application) => void} applied
     */
    constructor(faces, store, applied) {
        const last = Object(store.read("guest"));
        const usual = String(last.emoji ?? faces[Math.floor(Math.random() * faces.length)].emoji);
        const code = element("input", { id: "code", inputMode: "numeric", maxLength: 12 });
        const name = element("input", { id: "guest", maxLength: 20, dir: "auto", spellcheck: false });
        name.value = last.name ?? "";
        const choices = faces.map((face) => {
            const radio = element("input", { type: "radio", name: "emoji", value: face.emoji });
            radio.checked = face.emoji === usual;
            radio.setAttribute("aria-label", face.name);
            const picture = element("span", {}, face.emoji);
            picture.setAttribute("aria-hidden", "true");
            const label = element("label");
            label.append(radio, picture);
            return { radio, label };
        });
        const needsCode = location.pathname === "/";
        this.refusal = element("p", { id: "refusal" });
        this.form = element(
            "form", { id: "join", className: "sheet", hidden: true },
            element("h2", {}, roomTexts.join),
            element("label", { hidden: !needsCode }, roomTexts.code, code),
            element("label", {}, roomTexts.firstName, name),
            element("fieldset", {}, element("legend", {}, roomTexts.picture), ...choices.map(({ label }) => label)),
            this.refusal,
            element("button", { className: "main" }, roomTexts.enter));
        this.form.setAttribute("autocomplete", "off");
        this.form.addEventListener("submit", (event) => {
            event.preventDefault();
            const guest = { name: name.value, emoji: choices.find(({ radio }) => radio.checked)?.radio.value ?? usual };
            store.write("guest", guest);
            applied({ ...guest, code: code.value });
        });
        this.picture = element("p", { className: "emoji" });
        this.picture.setAttribute("aria-hidden", "true");
        this.heading = element("h2", { tabIndex: -1, dir: "auto" });
        this.detail = element("p");
        this.notice = element("div", { id: "notice", className: "sheet", hidden: true });
        this.notice.append(this.picture, this.heading, this.detail);
        byId("speech").before(this.form, this.notice);
    }

    /**
     * It gives no field the focus, because Orca would keep the letters for itself there while it reads a new page.
     * @param {string} refusal
     */
    showForm(refusal) {
        this.refusal.textContent = refusal;
        this.notice.hidden = true;
        this.form.hidden = false;
        if (refusal)
            this.refusal.scrollIntoView({ block: "nearest" });
    }

    /**
     * Returns whether that is news.
     * @param {string} emoji
     * @param {string} headline
     * @param {Node | string} detail
     */
    showNotice(emoji, headline, detail = "") {
        if (!this.notice.hidden && this.heading.textContent === headline)
            return false;
        this.picture.textContent = emoji;
        this.heading.textContent = headline;
        this.detail.textContent = "";
        this.detail.append(detail);
        this.notice.hidden = false;
        this.heading.focus();
        this.form.hidden = true;
        return true;
    }

    hide() {
        this.form.hidden = this.notice.hidden = true;
    }
}
