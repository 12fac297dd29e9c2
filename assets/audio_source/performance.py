"""Plays a score as four musicians would: never quite on the beat, never twice at one strength."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle

import numpy as np

from .dsp import Random, Signal, curve, frames, seeded, vary
from .instruments import drone, dum, harp, lyre, sistrum, tek
from .notation import Note, frequency_of, key_of, parse, step_above
from .scores import CHORDS, Piece, Section
from .winds import ney

# Keeps the first downbeat off the loop seam, even when a player is early.
_LEAD_IN = 0.06
_DRONE_OVERLAP = 4.0


@dataclass(frozen=True)
class Sounding:
    start: float
    player: str
    sound: Signal


def _beats(piece: Piece, section: Section) -> int:
    return len(section.chords.split()) * piece.beats_per_bar


def duration(piece: Piece) -> float:
    return sum(_beats(piece, section) for section in piece.sections) * 60 / piece.beats_per_minute


@dataclass(frozen=True)
class _Ensemble:
    """The players, for the time of one section."""

    piece: Piece
    section: Section
    first_beat: int
    rng: Random

    def time_of(self, beat: float) -> float:
        """Together they press on and ease off over the section, by up to 3 % of the tempo."""
        length = _beats(self.piece, self.section)
        rubato = -0.03 * length / (2 * np.pi) * (1 - np.cos(2 * np.pi * beat / length))
        return float(_LEAD_IN + (self.first_beat + beat + rubato) * 60
                     / self.piece.beats_per_minute)

    def loosely(self, beat: float) -> float:
        return self.time_of(beat) + self.rng.triangular(-0.016, 0, 0.016)

    def force_at(self, beat: float) -> float:
        arch = 0.9 + 0.14 * np.sin(np.pi * (beat / (4 * self.piece.beats_per_bar) % 1))
        return vary(self.rng, self.section.force * float(arch), 0.08)

    def melody(self, text: str) -> list[Note]:
        if not text:
            return []
        if len(text.split("|")) != len(self.section.chords.split()):
            raise ValueError(f"{self.piece.name}: not one bar for each chord in {text!r}")
        return parse(text, self.piece.beats_per_bar, self.piece.mode)

    def pattern(self, text: str) -> Iterator[tuple[float, str]]:
        for step, mark in zip(range(2 * _beats(self.piece, self.section)), cycle(text)):
            if mark != ".":
                yield step / 2, mark

    def play_harp(self) -> Iterator[Sounding]:
        bar_length = self.piece.beats_per_bar
        chords = self.section.chords.split()
        for beat, string in self.pattern(self.section.figure):
            bar = int(beat // bar_length)
            key = key_of(CHORDS[chords[bar]].split()[int(string) - 1])
            force = (0.8 if string == "1" else 0.58) * self.force_at(beat)
            start, sound = self.loosely(beat), harp(self.rng, frequency_of(key), force)
            if chords[bar + 1:bar + 2] != [chords[bar]]:
                sound = _damped(sound, self.time_of((bar + 1) * bar_length) - start)
            yield Sounding(start, "harp", sound)

    def play_lyre(self) -> Iterator[Sounding]:
        for note in self.melody(self.section.lyre):
            start, force = self.loosely(note.start), 0.8 * self.force_at(note.start)
            if note.ornament in ("^", "~"):
                grace = lyre(self.rng, frequency_of(step_above(note.key, self.piece.mode)), 0.4)
                yield Sounding(max(0, start - 0.07), "lyre", _damped(grace, 0.03, 0.12))
            held = self.time_of(note.start + note.length) - start
            yield Sounding(
                start, "lyre", _damped(lyre(self.rng, frequency_of(note.key), force), held))

    def play_ney(self) -> Iterator[Sounding]:
        for breath in _breaths(self.melody(self.section.ney)):
            times = [self.loosely(note.start) for note in breath]
            times.append(self.time_of(breath[-1].start + breath[-1].length))
            notes = [replace(note, start=start - times[0], length=end - start,
                             force=self.force_at(note.start))
                     for note, start, end in zip(breath, times, times[1:])]
            yield Sounding(times[0], "ney", ney(self.rng, notes, self.piece.mode))

    def play_percussion(self) -> Iterator[Sounding]:
        strokes = {"D": ("drum", dum, 0.9), "T": ("drum", tek, 0.8), "k": ("drum", tek, 0.42),
                   "s": ("sistrum", sistrum, 0.8)}
        for beat, mark in self.pattern(self.section.drum):
            player, stroke, force = strokes[mark]
            sound = self.piece.drum_level * stroke(self.rng, force * self.force_at(beat))
            yield Sounding(self.loosely(beat), player, sound)


def _damped(sound: Signal, held: float, release: float = 0.45) -> Signal:
    """A hand stops the string, or the semitones of Hijaz would ring against one another."""
    envelope = curve(held + release, (held, 1), (held + release, 0))[:len(sound)]
    return sound[:frames(held + release)] * envelope


def _breaths(notes: list[Note]) -> list[list[Note]]:
    """The flautist breathes at every rest."""
    breaths: list[list[Note]] = []
    for previous, note in zip([None, *notes], notes):
        if previous is None or previous.start + previous.length < note.start:
            breaths.append([])
        breaths[-1].append(note)
    return breaths


def _looping_drone(rng: Random, seconds: float) -> Signal:
    """Overruns the loop, so that its end fades out under its own beginning."""
    total = seconds + _DRONE_OVERLAP
    return drone(rng, total, seconds) * curve(
        total, (0, 0), (_DRONE_OVERLAP, 1), (seconds, 1), (total, 0))


def perform(piece: Piece) -> Iterator[Sounding]:
    rng = seeded(piece.name)
    yield Sounding(0, "drone", _looping_drone(rng, duration(piece)))
    first_beat = 0
    for section in piece.sections:
        ensemble = _Ensemble(piece, section, first_beat, rng)
        yield from ensemble.play_harp()
        yield from ensemble.play_lyre()
        yield from ensemble.play_ney()
        yield from ensemble.play_percussion()
        first_beat += _beats(piece, section)
