/** What the page keeps in this browser. Where that is refused, it is kept until the page is closed. */
class Store {
    constructor() {
        /** The number is the format's version. */
        this.prefix = "memory-game/1/";
        /** @type {Map<string, unknown>} */
        this.unstored = new Map();
    }

    get isRefused() {
        return this.unstored.size > 0;
    }

    /** @returns {string[]} */
    keys() {
        const stored = this.attempt(() => Object.keys(localStorage)) ?? [];
        const own = stored.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
        return [...own, ...this.unstored.keys()];
    }

    /**
     * @param {string} key
     * @returns {unknown}
     */
    read(key) {
        return this.unstored.has(key)
            ? this.unstored.get(key)
            : this.attempt(() => JSON.parse(localStorage.getItem(this.prefix + key) ?? "null"));
    }

    /**
     * @param {string} key
     * @param {unknown} value Null removes it.
     */
    write(key, value) {
        this.unstored.set(key, value);
        this.attempt(() => {
            if (value === null)
                localStorage.removeItem(this.prefix + key);
            else
                localStorage.setItem(this.prefix + key, JSON.stringify(value));
            this.unstored.delete(key);
        });
    }

    /**
     * @private
     * @template T
     * @param {() => T} work
     */
    attempt(work) {
        try {
            return work();
        } catch {
            return null;
        }
    }
}
