#pragma once

#include <vector>

#include "platform/sdl.hpp"
#include "ui/ports.hpp"

namespace pyramides::platform {

/// Reads SDL's keys and text, on any layout. Only a press tells which key typed the text that comes
/// next, so one reader takes all the events of a frame.
class Keyboard {
 public:
  /// Passes over other events.
  void read(const SDL_Event& event, std::vector<ui::Input>& inputs);

 private:
  void press(const SDL_KeyboardEvent& key, std::vector<ui::Input>& inputs);
  void type(const char* text, std::vector<ui::Input>& inputs);

  /// The last key pressed, until it has typed.
  SDL_Keysym pressed_{};
  /// It is on the keypad, and the last input is its arrow.
  bool gave_arrow_ = false;
};

/// The clipboard's first line, or a spreadsheet's first cell, without the marks that a message puts
/// around it.
std::string pasted_text();
/// False if the clipboard has refused it.
bool copy_text(const std::string& text);

}  // namespace pyramides::platform
