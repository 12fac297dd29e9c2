#pragma once

#include "scenes/sitting.hpp"

/// The guided games, as data. `lesson_scenes.cpp` plays them on the real tables.
namespace pyramides::scenes {

enum class Lesson : std::uint8_t { Junior, Classic, Pyramidsis, Grand };

inline constexpr std::array all_lessons{Lesson::Junior, Lesson::Classic, Lesson::Pyramidsis,
                                        Lesson::Grand};

/// "lesson-junior": its id on screen, and its topic in `Family::taught`.
std::string to_text(Lesson lesson);

/// One position, and what is played from it. Seat 0 learns, and seat 1 is the apprentice.
struct Chapter {
  AnyMatch match;
  std::vector<Cue> cues;
};

std::vector<Chapter> chapters_of(Lesson lesson);

}  // namespace pyramides::scenes
