"""Private speakers and a microphone, and what reaches the speakers."""
import os
import subprocess
import threading
import time
from pathlib import Path

import numpy

from desktop import wait_for

RATE = 48000
AUDIBLE = 30  # of 32767


class Ears:
    """Times are counted in samples heard, so that a slow machine changes nothing."""

    def __enter__(self):
        self._sandbox = subprocess.Popen(
            [Path(__file__).with_name("audio-sandbox"), "sh", "-c",
             'echo "$PULSE_SERVER"; echo "$PULSE_CLIENTCONFIG"; cat'],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.env = {name: self._sandbox.stdout.readline().strip() for name in ("PULSE_SERVER", "PULSE_CLIENTCONFIG")}
        if not all(self.env.values()):
            raise RuntimeError("PulseAudio did not start")
        self._bytes, self._seen, self.last_start = bytearray(), 0, None
        self._recorder = subprocess.Popen(
            ["parec", "-d", "speakers.monitor", "--latency-msec=5", f"--rate={RATE}", "--format=s16le"],
            stdout=subprocess.PIPE, env={**os.environ, **self.env})
        self._reader = threading.Thread(target=self._read)
        self._reader.start()
        wait_for(lambda: self._bytes, "the speakers")
        return self

    def __exit__(self, *_):
        self._recorder.terminate()
        self._reader.join()
        self._recorder.communicate()
        self._sandbox.communicate()

    def _read(self):
        while chunk := os.read(self._recorder.stdout.fileno(), 65536):
            if self.last_start is None and chunk.strip(b"\0"):
                self.last_start = time.perf_counter()
            self._bytes += chunk

    def _unheard(self):
        return numpy.frombuffer(self._bytes[self._seen * 4:len(self._bytes) // 4 * 4], "<i2").reshape(-1, 2)

    def hear(self, pause=0.3):
        """The next sound, in two channels, up to a silence of that many seconds."""
        def whole():
            samples = self._unheard()
            loud = numpy.flatnonzero(abs(samples).max(axis=1, initial=0) > AUDIBLE)
            ends = loud[numpy.diff(loud, append=len(samples)) > pause * RATE]
            if len(ends):
                self._seen += ends[0] + 1
                return [samples[loud[0]:ends[0] + 1].astype(float)]

        return wait_for(whole, "a sound", 40)[0]

    def wait_for_sound(self):
        wait_for(lambda: abs(self._unheard()).max(initial=0) > AUDIBLE, "a sound", 40)

    def wait_for_quiet(self):
        """Passes over all that sounds until then."""
        while not self.is_silent():
            self.hear()

    def is_silent(self, seconds=0.5):
        """Whether nothing has come since the last sound that was heard, nor does in this time."""
        end = len(self._bytes) + seconds * RATE * 4
        wait_for(lambda: len(self._bytes) > end, "time to pass")
        return abs(self._unheard()).max() <= AUDIBLE

    def run(self, *command):
        return subprocess.check_output([str(part) for part in command], env={**os.environ, **self.env}, text=True)

    def is_microphone_open(self):
        microphone = next(line.split()[0] for line in self.run("pactl", "list", "short", "sources").splitlines()
                          if line.split()[1] == "mic")
        return any(line.split()[1] == microphone
                   for line in self.run("pactl", "list", "short", "source-outputs").splitlines())


def seconds(sound):
    return len(sound) / RATE


def pitch(sound):
    return numpy.argmax(abs(numpy.fft.rfft(sound.sum(axis=1), RATE * 2))) / 2


def impression(sound, length=0.55):
    """How the beginning's energy lies in ten bands and in twentieths of a second: far less than an ear gets."""
    mono = numpy.zeros(int(length * RATE))
    mono[:len(sound)] = sound.sum(axis=1)[:len(mono)]
    frames = mono.reshape(-1, RATE // 20)
    spectra = abs(numpy.fft.rfft(frames * numpy.hanning(frames.shape[1]))) ** 2
    bands = numpy.add.reduceat(spectra, (numpy.geomspace(100, 5000, 10) / 20).astype(int), axis=1) ** 0.25
    return bands.ravel() / numpy.linalg.norm(bands)


def likeness(one, other, length=0.55):
    return impression(one, length) @ impression(other, length)
