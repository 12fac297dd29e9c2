"""The music and sound effects of Pyramides, synthesised from nothing. See docs/sound.md."""
