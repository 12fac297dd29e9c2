"""The things on the table: stone, card and cloth."""

import numpy as np

from .dsp import (
    Random, Signal, curve, fade, frames, layer, noise, phase_of, resonate, ring, rms, vary, wander,
)
from .instruments import puff


def stone_rub(rng: Random, seconds: float, size: float = 1.0) -> Signal:
    """Smooth sandstone dragged: grainy friction, coloured by the block. Larger is deeper."""
    friction = noise(rng, seconds, 200 / size, 1500 / size)
    friction *= 1 + 0.4 * np.tanh(wander(rng, seconds, 170))
    sound = 0.4 * friction
    for centre in (340, 590, 930):
        sound += resonate(friction, vary(rng, centre / size), 7)
    sound = sound / rms(sound) + 0.07 * noise(rng, seconds, 2200, 4500)
    return 0.25 * sound * curve(seconds, (0, 0), (0.012, 0.55), (0.45 * seconds, 1), (seconds, 0))


def stone_knock(rng: Random, pitch: float, decay: float = 0.016) -> Signal:
    body = ring(8 * decay, [
        (pitch * vary(rng, ratio, 0.03), vary(rng, level, 0.2), decay * life)
        for ratio, level, life in ((1, 1, 1), (1.62, 0.5, 0.7), (2.71, 0.32, 0.5),
                                   (4.3, 0.16, 0.35), (6.6, 0.07, 0.25))])
    return layer((0, 0.7, fade(body, 0.002, decay)), (0, 0.08, puff(rng, 0.006, 400, 2400)))


def swish(rng: Random, seconds: float, start: float, end: float, crest: float = 0.5) -> Signal:
    """Moving air whose colour glides from `start` to `end` hertz, loudest at fraction `crest`."""
    sound = np.zeros(frames(seconds))
    progress = curve(seconds, (0, 0), (seconds, 1))
    for place in (0, 1 / 3, 2 / 3, 1):
        centre = vary(rng, start * (end / start) ** place)
        nearness = np.exp(-((progress - place) / 0.3) ** 2)
        sound += nearness * noise(rng, seconds, 0.65 * centre, 1.4 * centre)
    envelope = curve(seconds, (0, 0), (0.005, 0.22), (crest * seconds, 1), (seconds, 0))
    return 0.25 * sound * envelope


def card_pat(rng: Random, pitch: float = 210) -> Signal:
    """A card landing flat on cloth."""
    table = fade(ring(0.1, [(vary(rng, pitch), 0.5, 0.012), (vary(rng, 2.3 * pitch), 0.3, 0.008)]),
                 0.002, 0.02)
    return layer((0, 1, table), (0, 0.3, puff(rng, 0.008, 500, vary(rng, 2800, 0.15))))


def flutter(rng: Random, seconds: float, start: float, end: float) -> Signal:
    """A control between 0 and 1 that beats at `start`, then `end`, times a second."""
    speed = curve(seconds, (0, vary(rng, start)), (seconds, vary(rng, end)))
    return np.asarray(0.5 + 0.5 * np.cos(phase_of(speed)))
