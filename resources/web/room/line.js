/**
 * @typedef {object} LineListener
 * @property {() => void} opened
 * @property {(message: RoomMessage) => void} heard
 * @property {() => void} lost
 */

/**
 * The connection to the desktop, which it makes again whenever it is lost. The desktop answers every message, so
 * silence means that the connection is dead, though the browser may not find that out for minutes.
 */
class Line {
    /** @param {LineListener} listener */
    constructor(listener) {
        this.listener = listener;
        /** @type {WebSocket | null} */
        this.socket = null;
        this.isWanted = true;
        /** Seconds since the desktop was last heard, and since it was last told anything. */
        this.silence = 0;
        this.ownSilence = 0;
        setInterval(() => this.check(), 1000);
        addEventListener("visibilitychange", () => this.check());
        this.connect();
    }

    connect() {
        this.isWanted = true;
        this.silence = 0;
        const socket = this.socket = new WebSocket(`ws://${location.host}${location.pathname}`);
        socket.onopen = () => this.listener.opened();
        socket.onclose = () => this.lose();
        socket.onmessage = ({ data }) => {
            this.silence = 0;
            const message = JSON.parse(data);
            if (message.stage)
                this.listener.heard(message);
        };
    }

    /** @param {object} message */
    send(message) {
        this.ownSilence = 0;
        if (this.socket?.readyState === WebSocket.OPEN)
            this.socket.send(JSON.stringify(message));
    }

    close() {
        this.isWanted = false;
        this.drop();
    }

    /** @private */
    check() {
        if (!this.socket) {
            if (this.isWanted && !document.hidden)
                this.connect();
        } else if (++this.silence > 6) {
            this.lose();
        } else if (++this.ownSilence >= 2) {
            this.send({});
        }
    }

    /** @private */
    lose() {
        this.drop();
        this.listener.lost();
    }

    /** @private */
    drop() {
        if (this.socket)
            Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
        this.socket = null;
    }
}
