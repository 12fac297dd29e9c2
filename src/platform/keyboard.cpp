#include "platform/keyboard.hpp"

#include <map>
#include <utility>

#include "text/unicode.hpp"

namespace pyramides::platform {
namespace {

using ui::Key;

/// More than any field takes. A clipboard can hold a book.
constexpr std::size_t most_bytes_pasted = 256;

/// A key with a letter of another script stands for the Latin one that is printed beside it.
SDL_Keycode latin_code(const SDL_Keysym& key) {
  constexpr SDL_Keycode first_beyond_latin = 0x250;
  const bool is_other_script = key.sym >= first_beyond_latin && (key.sym & SDLK_SCANCODE_MASK) == 0;
  const bool has_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return is_other_script && has_letter ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

/// Of the top row or the keypad. SDL numbers both from 1 to 9, and then 0.
std::optional<char> digit_on(SDL_Scancode key) {
  for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
    if (key >= one && key < one + 10) return static_cast<char>('0' + (key - one + 1) % 10);
  }
  return std::nullopt;
}

std::optional<Key> keypad_arrow(SDL_Scancode key) {
  static const std::map<SDL_Scancode, Key> arrows{{SDL_SCANCODE_KP_8, Key::Up},
                                                  {SDL_SCANCODE_KP_2, Key::Down},
                                                  {SDL_SCANCODE_KP_4, Key::Left},
                                                  {SDL_SCANCODE_KP_6, Key::Right}};
  const auto found = arrows.find(key);
  return found != arrows.end() ? std::optional{found->second} : std::nullopt;
}

std::optional<Key> plain_meaning(const SDL_Keysym& key) {
  static const std::map<SDL_Keycode, Key> meanings{{SDLK_ESCAPE, Key::Escape},
                                                   {SDLK_AC_BACK, Key::Escape},
                                                   {SDLK_RETURN, Key::Enter},
                                                   {SDLK_KP_ENTER, Key::Enter},
                                                   {SDLK_BACKSPACE, Key::Backspace},
                                                   {SDLK_F11, Key::Fullscreen},
                                                   {SDLK_UP, Key::Up},
                                                   {SDLK_DOWN, Key::Down},
                                                   {SDLK_LEFT, Key::Left},
                                                   {SDLK_RIGHT, Key::Right},
                                                   {SDLK_TAB, Key::Next},
                                                   {SDLK_SPACE, Key::Space},
                                                   {SDLK_h, Key::Hint},
                                                   {SDLK_z, Key::Undo},
                                                   {SDLK_r, Key::Repeat},
                                                   {SDLK_F1, Key::Help},
                                                   {SDLK_F2, Key::ReadAloud}};
  const auto found = meanings.find(latin_code(key));
  return found != meanings.end() ? found->second : keypad_arrow(key.scancode);
}

std::optional<Key> meaning_of(const SDL_Keysym& key) {
  const auto plain = plain_meaning(key);
  if (plain == Key::Enter && (key.mod & KMOD_ALT) != 0) return Key::Fullscreen;
  // With Alt, Tab and Space are the desktop's. AltGr only types letters.
  if ((key.mod & (KMOD_LALT | KMOD_GUI)) != 0) return std::nullopt;
  return plain == Key::Next && (key.mod & KMOD_SHIFT) != 0 ? Key::Previous : plain;
}

bool is_paste(const SDL_Keysym& key) {
  // On Windows, AltGr comes as Ctrl and Alt.
  if ((key.mod & KMOD_ALT) != 0) return false;
  const SDL_Keycode code = latin_code(key);
  return code == SDLK_PASTE || (code == SDLK_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) ||
         (code == SDLK_INSERT && (key.mod & KMOD_SHIFT) != 0);
}

}  // namespace

std::string pasted_text() {
  const Owned<char, SDL_free> clipboard{SDL_GetClipboardText()};
  const std::string_view all = text::trimmed(clipboard ? clipboard.get() : "");
  std::u32string letters =
      text::letters_of(all.substr(0, std::min(all.find_first_of("\r\n\t"), most_bytes_pasted)));
  std::erase_if(letters, text::is_invisible);
  return text::tidy_name(text::to_utf8(letters));
}

bool copy_text(const std::string& text) { return SDL_SetClipboardText(text.c_str()) == 0; }

void Keyboard::read(const SDL_Event& event, std::vector<ui::Input>& inputs) {
  if (event.type == SDL_KEYDOWN) return press(event.key, inputs);
  if (event.type == SDL_TEXTINPUT) type(event.text.text, inputs);
  pressed_ = {};
  gave_arrow_ = false;
}

void Keyboard::press(const SDL_KeyboardEvent& key, std::vector<ui::Input>& inputs) {
  pressed_ = key.keysym;
  gave_arrow_ = false;
  if (is_paste(pressed_)) {
    if (key.repeat == 0) inputs.emplace_back(ui::Typed{pasted_text()});
    return;
  }
  const auto meaning = meaning_of(pressed_);
  const bool repeats =
      meaning == Key::Next || meaning == Key::Previous || meaning == Key::Backspace;
  if (!meaning || (key.repeat != 0 && !repeats)) return;
  inputs.emplace_back(*meaning);
  gave_arrow_ = keypad_arrow(pressed_.scancode).has_value();
}

void Keyboard::type(const char* text, std::vector<ui::Input>& inputs) {
  // Some layouts type their letter even with Ctrl.
  if (is_paste(pressed_)) return;
  // A key of the keypad that types is no arrow. Num Lock cannot tell: a Mac has none, and a browser
  // hides it.
  if (gave_arrow_) inputs.pop_back();
  const bool is_digit = text[0] >= '0' && text[0] <= '9';
  inputs.emplace_back(ui::Typed{text, is_digit ? std::nullopt : digit_on(pressed_.scancode)});
}

}  // namespace pyramides::platform
