"""Turns recipes and performances into finished sound: placed in a room, trimmed and levelled."""

import numpy as np

from . import loudness
from .catalogue import MUSIC_LOUDNESS, Effect
from .dsp import (
    Signal, convolve, fade, fit, frames, gain, highpass, layer, room_response, seeded, wrap,
)
from .performance import duration, perform
from .scores import Piece

# Level, place from left (-1) to right (1), and share of reverb.
_STAGE = {
    "harp": (0.56, -0.35, 0.5),
    "lyre": (0.95, 0.35, 0.5),
    "ney": (0.36, 0.08, 0.6),
    "drum": (1.3, -0.05, 0.3),
    "sistrum": (0.5, 0.55, 0.8),
    "drone": (0.04, 0.0, 0.3),
}


def render_effect(effect: Effect, take: int) -> Signal:
    dry = effect.recipe(seeded(f"{effect.name}.{take}"))
    # One room for all, or its resonances would make the takes differ more than slightly.
    echo = convolve(dry, room_response(seeded("small room"), 0.9))
    sound = fit(highpass(layer((0, 1, dry), (0, effect.reverb, echo)), 45), effect.seconds)
    sound = fade(sound, 0.004, min(0.15 * effect.seconds + effect.reverb, 0.4 * effect.seconds))
    return sound * gain(effect.loudness - loudness.loudest_moment(sound))


def _started_at_rest(loop: Signal) -> Signal:
    """Turns a loop to a near-zero point just before its downbeat: its first play must not click."""
    lead_in = np.abs(loop[-frames(0.2):]).max(axis=1)
    unrest = np.convolve(lead_in, np.ones(9), mode="valid")
    return np.roll(loop, len(lead_in) - int(np.argmin(unrest)) - 4, axis=0)


def render_piece(piece: Piece) -> Signal:
    length = frames(duration(piece))
    direct = np.zeros((2, length + frames(10)))
    to_room = np.zeros(direct.shape[1])
    for sounding in perform(piece):
        level, place, reverb = _STAGE[sounding.player]
        span = slice(frames(sounding.start), frames(sounding.start) + len(sounding.sound))
        angle = (place + 1) * np.pi / 4
        direct[0, span] += level * np.cos(angle) * sounding.sound
        direct[1, span] += level * np.sin(angle) * sounding.sound
        to_room[span] += level * reverb * np.sqrt(0.5) * sounding.sound

    channels = []
    for side, dry in zip(("left", "right"), direct):
        echo = convolve(to_room, room_response(seeded(f"hall {side}"), 2.0))
        # Filtered before it is wrapped, so that the filter's own tail goes round as well.
        channels.append(wrap(highpass(layer((0, 1, dry), (0, 1, echo)), 45), length))
    sound = _started_at_rest(np.stack(channels, axis=1))
    return sound * gain(MUSIC_LOUDNESS - loudness.overall(sound))
