"""The plucked and struck instruments. `force` runs from 0 to about 1 and brightens the tone."""

import numpy as np

from .dsp import (
    RATE, Random, Signal, fade, layer, lowpass, noise, peak, resonate, ring, timeline, vary, wander,
)
from .notation import hertz

_SOUNDBOX = ((190, 4, 0.7), (310, 5, 0.5), (540, 5, 0.6), (980, 4, 0.4), (2100, 3, 0.3))


def puff(rng: Random, decay: float, low: float, high: float) -> Signal:
    """The brief noise of a finger or an object making contact."""
    seconds = 9 * decay
    return fade(noise(rng, seconds, low, high) * np.exp(-timeline(seconds) / decay), 0.001, decay)


def _string(rng: Random, pitch: float, decay: float, place: float, brightness: float) -> Signal:
    """A gut string plucked at `place` along its length."""
    modes = []
    for number in range(1, min(28, int(9000 / pitch)) + 1):
        frequency = pitch * number * (1 + 2e-5 * (number ** 2 - 1))  # stiffness
        amplitude = np.sin(np.pi * number * place) / number ** 1.1
        amplitude /= 1 + (frequency / brightness) ** 2
        life = decay / (1 + 0.28 * (number - 1) + (frequency / 2400) ** 2)
        # A string swings in two planes: one gives the quick bloom, the other the long tail.
        modes.append((frequency, 0.62 * amplitude, 0.3 * life))
        modes.append((frequency * vary(rng, 1, 0.0008), 0.38 * amplitude, life))
    return ring(4.5 * decay, modes)


def _through_soundbox(rng: Random, string: Signal, touch: float, attack: float) -> Signal:
    dry = layer((0, 1 / peak(string), string), (0, touch, puff(rng, 0.006, 150, 2200)))
    sound = dry.copy()
    for centre, quality, level in _SOUNDBOX:
        sound += level * resonate(dry, centre, quality)
    return fade(sound / peak(sound), attack, 0.3 * len(sound) / RATE)


def harp(rng: Random, pitch: float, force: float = 0.8, sustain: float = 1.0) -> Signal:
    decay = sustain * 0.85 * (294 / pitch) ** 0.45
    string = _string(rng, pitch, decay, vary(rng, 0.28, 0.12), 1300 + 2400 * force)
    return force * _through_soundbox(rng, string, 0.05, 0.003)


def lyre(rng: Random, pitch: float, force: float = 0.8) -> Signal:
    """Paired strings plucked near the bridge: drier and more nasal than the harp."""
    decay = 0.6 * (294 / pitch) ** 0.4
    first, second = (
        _string(rng, pitch * tuning, decay, vary(rng, 0.15, 0.12), 1500 + 2000 * force)
        for tuning in (0.9992, 1.0012))
    # A whole number of periods apart, or the pair would cancel its own fundamental.
    lag = round(0.005 * pitch) / pitch
    return force * _through_soundbox(rng, layer((0, 1, first), (lag, 0.5, second)), 0.08, 0.002)


def chime(rng: Random, pitch: float, decay: float = 0.25) -> Signal:
    """A small tuned bronze bar, struck with felt."""
    return fade(ring(6 * decay, [
        (pitch, 0.75, decay),
        (pitch + vary(rng, 2.5, 0.4), 0.25, decay),
        (pitch * 3, vary(rng, 0.1, 0.4), 0.3 * decay),
        (pitch * 5.4, 0.025, 0.12 * decay),
    ]), 0.002, decay)


def woodblock(rng: Random, pitch: float, decay: float = 0.02) -> Signal:
    body = ring(8 * decay, [
        (pitch, 1, decay),
        (pitch * vary(rng, 2.4, 0.04), vary(rng, 0.35, 0.3), 0.45 * decay),
        (pitch * vary(rng, 3.95, 0.03), vary(rng, 0.16, 0.3), 0.25 * decay),
    ])
    return layer((0, 1, fade(body, 0.0015, decay)), (0, 0.1, puff(rng, 0.003, 600, 3000)))


def dum(rng: Random, force: float = 0.8) -> Signal:
    """The frame drum's open stroke, tuned to the tonic. The skin sags as it relaxes."""
    time = timeline(0.9)
    phase = 2 * np.pi * hertz("D2") * (time + 0.006 * force * (1 - np.exp(-time / 0.03)))
    skin = np.zeros_like(time)
    for ratio, level, decay in ((1, 0.8, 0.17), (1.59, 0.5, 0.1), (2.02, 0.65, 0.13),
                                (2.65, 0.35, 0.07), (3.16, 0.3, 0.06), (4.06, 0.22, 0.05),
                                (5.4, 0.14, 0.035), (7.2, 0.08, 0.025)):
        skin += vary(rng, level, 0.2) * np.sin(ratio * phase) * np.exp(-time / decay)
    return 0.5 * force * layer(
        (0, 1, fade(skin, 0.003, 0.2)), (0, 0.2, puff(rng, 0.012, 150, 1100)))


def tek(rng: Random, force: float = 0.8) -> Signal:
    """A fingertip near the frame drum's rim."""
    skin = ring(0.3, [
        (vary(rng, frequency, 0.015), vary(rng, level, 0.35), decay)
        for frequency, level, decay in ((232, 0.5, 0.045), (298, 0.6, 0.04), (397, 0.5, 0.032),
                                        (530, 0.45, 0.025), (715, 0.35, 0.02), (960, 0.2, 0.014))])
    return 0.4 * force * layer(
        (0, 1, fade(skin, 0.0015, 0.05)), (0, 0.3, puff(rng, 0.009, 600, 1800 + 1600 * force)))


def sistrum(rng: Random, force: float = 0.8) -> Signal:
    """One shake: six bronze discs reach the end of their rods one after another, and rebound."""
    strikes = []
    for disc in (2950, 3320, 3710, 4180, 4630, 5170):
        arrival = rng.uniform(0, 0.025)
        for delay, level in ((0, 1), (vary(rng, 0.04, 0.4), 0.45), (vary(rng, 0.09, 0.3), 0.2)):
            jingle = ring(0.3, [(vary(rng, disc * ratio, 0.01), rng.uniform(0.3, 1) / ratio, 0.035)
                                for ratio in (1, 1.37, 1.73, 2.33)])
            strikes.append((arrival + delay, level, fade(jingle, 0.001, 0.05)))
    shake = lowpass(layer(*strikes), 7000)
    return force * shake / peak(shake)


def drone(rng: Random, seconds: float, loop: float) -> Signal:
    """A hummed low D whose overtones come and go. A `loop` holds a whole number of its cycles."""
    phase = 2 * np.pi * round(hertz("D2") * loop) / loop * timeline(seconds)
    sound = np.zeros_like(phase)
    for number, level in ((1, 0.35), (2, 0.6), (3, 0.22), (4, 0.25), (6, 0.07), (8, 0.04)):
        swell = 1 + 0.25 * wander(rng, seconds, 0.35)
        sound += level * swell * np.sin(number * phase + 0.6 * wander(rng, seconds, 0.5))
    return sound
