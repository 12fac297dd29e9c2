"""Shows that every check can fail, and that the instruments are in tune."""

import contextlib
import io
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from unittest import mock

import numpy as np

from . import catalogue, check, loudness, ogg
from .dsp import RATE, Signal, fade, frames, seeded, timeline
from .instruments import chime, harp, lyre
from .notation import HIJAZ, Note, frequency_of, parse
from .winds import horn, ney


def _sine(seconds: float, frequency: float) -> Signal:
    return np.asarray(np.sin(2 * np.pi * frequency * timeline(seconds)))


def _faults(readings: list[check.Reading]) -> list[str]:
    return [reading.name for reading in readings if reading.faulty]


class CheckTest(unittest.TestCase):
    def test_each_damage_to_an_effect_is_found(self) -> None:
        effect = next(effect for effect in catalogue.EFFECTS if effect.name == "miss")
        sound = ogg.read(effect.path(1))
        self.assertEqual(_faults(check.measure_effect(effect, sound)), [])
        for fault, damaged in {
            "peak dB": np.clip(8 * sound, -1, 1),
            "DC dB": sound + 0.005,
            "LUFS": 0.8 * sound,
            "start dB": np.roll(sound, -frames(0.02)),
            "end dB": sound[:frames(0.3)],
            "onset ms": np.roll(sound, frames(0.02)),
            "seconds": sound[:-frames(0.02)],
            "channels": np.stack([sound, sound], axis=1),
        }.items():
            with self.subTest(fault):
                self.assertIn(fault, _faults(check.measure_effect(effect, damaged)))

    def test_each_damage_to_a_loop_is_found(self) -> None:
        sound = ogg.read(catalogue.music_path("ramses"))
        self.assertEqual(_faults(check.measure_music(sound, 700)), [])
        self.assertEqual(_faults(check.measure_music(sound, 900)), ["kB"])
        for fault, damaged in {
            "seam dB": sound[:-frames(1)],
            "spread dB": sound * np.linspace(1.5, 0.2, len(sound))[:, np.newaxis],
            "LUFS": 1.3 * sound,
            "seconds": sound[:frames(60)],
        }.items():
            with self.subTest(fault):
                self.assertIn(fault, _faults(check.measure_music(damaged, 700)))

    def test_faulty_and_missing_files_fail_the_command(self) -> None:
        output = io.StringIO()
        with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(output):
            with mock.patch.object(catalogue, "ASSETS", Path(folder)):
                ogg.write(catalogue.EFFECTS[0].path(1), 0.99 * _sine(0.08, 440), 6)
                self.assertEqual(check.main(), 1)
        self.assertIn("tap.1.ogg: peak dB", output.getvalue())
        self.assertIn("menu.ogg: missing", output.getvalue())

    def test_loudness_meets_the_reference_tone(self) -> None:
        tone = fade(0.1 * _sine(3, 997), 0.002, 0.002)
        self.assertAlmostEqual(loudness.overall(tone), -20, delta=0.1)
        self.assertAlmostEqual(loudness.loudest_moment(tone), -20, delta=0.1)


class MusicTest(unittest.TestCase):
    def test_instruments_are_within_five_cents(self) -> None:
        rng = seeded("tuning")
        instruments: dict[str, Callable[[int], Signal]] = {
            "harp": lambda key: harp(rng, frequency_of(key)),
            "lyre": lambda key: lyre(rng, frequency_of(key)),
            "chime": lambda key: chime(rng, frequency_of(key + 24)),
            "horn": lambda key: horn(rng, frequency_of(key), 1.2),
            "ney": lambda key: ney(rng, [Note(0, 1.5, key)], HIJAZ),
        }
        frequencies = np.fft.rfftfreq(4 * RATE, 1 / RATE)
        for name, play in instruments.items():
            for key in range(55, 80, 4):
                with self.subTest(name, key=key):
                    pitch = frequency_of(key + 24 if name == "chime" else key)
                    power = np.abs(np.fft.rfft(fade(play(key), 0.2, 0.2), 4 * RATE)) ** 2
                    near = np.abs(frequencies / pitch - 1) < 0.2
                    heard = np.average(frequencies[near], weights=power[near])
                    self.assertLess(abs(1200 * np.log2(heard / pitch)), 5)

    def test_slips_in_a_melody_are_refused(self) -> None:
        for melody in ("D4:3 | D4:5", "E4:4", "H4:4"):
            with self.subTest(melody), self.assertRaises(ValueError):
                parse(melody, 4, HIJAZ)
