/**
 * One of the game's own sounds: notes on wooden bars, with times in seconds and pitches in hertz.
 * @typedef {{level: number, notes: {start: number, length: number, pitch: number, decay: number}[]}} Tune
 * @typedef {Record<"flip" | "edge" | "match" | "miss" | "win", Tune>} Tunes
 */

/** Plays the cards' sounds and the game's own. */
class Speakers {
    /** @param {Tunes} tunes */
    constructor(tunes) {
        this.tunes = tunes;
        this.isMuted = false;
        this.player = new Audio();
        /** @type {AudioContext | undefined} */
        this.mixer = undefined;
        // Making it is slow, so that is done before the first flip. Browsers let it sound only after a press.
        setTimeout(() => (this.mixer = "AudioContext" in window ? new AudioContext() : undefined), 100);
        addEventListener("click", () => this.isMuted || this.mixer?.resume(), true);
    }

    stop() {
        this.player.pause();
    }

    /**
     * Cuts off the card before.
     * @param {string} sound
     * @param {(wasHeard: boolean) => void} ended
     */
    play(sound, ended) {
        this.player.onended = () => ended(true);
        this.player.src = sound;
        this.player.play().catch((error) => {
            if (error.name !== "AbortError")
                ended(false);
        });
    }

    /** @param {keyof Tunes} name */
    cue(name) {
        const { mixer } = this;
        if (this.isMuted || !mixer)
            return;
        mixer.resume();
        const { level, notes } = this.tunes[name];
        for (const { start, length, pitch, decay } of notes) {
            const time = mixer.currentTime + start;
            const [bar, volume] = [mixer.createOscillator(), mixer.createGain()];
            bar.frequency.value = pitch;
            volume.gain.setValueAtTime(0, time);
            volume.gain.linearRampToValueAtTime(level, time + 0.005);
            volume.gain.setTargetAtTime(0, time + 0.005, 1 / decay);
            bar.connect(volume).connect(mixer.destination);
            bar.start(time);
            bar.stop(time + length * 2);
        }
    }
}
