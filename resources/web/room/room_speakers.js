/** Plays the cards' sounds through the mixer, because phones let nothing else begin without a press. */
class RoomSpeakers extends Speakers {
    /** @param {Tunes} tunes */
    constructor(tunes) {
        super(tunes);
        /** @type {AudioBufferSourceNode | undefined} */
        this.source = undefined;
    }

    stop() {
        this.source?.disconnect();
        this.source = undefined;
    }

    /**
     * @param {string} sound
     * @param {(wasHeard: boolean) => void} ended
     */
    async play(sound, ended) {
        this.stop();
        try {
            const mixer = /** @type {AudioContext} */ (this.mixer);
            const source = this.source = mixer.createBufferSource();
            source.connect(mixer.destination);
            source.onended = () => ended(true);
            source.buffer = await mixer.decodeAudioData(await (await fetch(sound)).arrayBuffer());
            source.start();
        } catch {
            ended(false);
        }
    }
}
