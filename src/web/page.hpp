#pragma once

#include <array>

/// What the web page does for the program. packaging/web/library.js leads each to the page's code.
extern "C" {

/// Asks for a step soon.
void page_wake();
void page_fill_screen(bool on);
bool page_can_fill_screen();
/// A browser keeps quiet until the first tap.
bool page_may_sound();
/// For the screen reader.
void page_tell(const char* line);

bool page_has_graphics_card();
/// True once, if the browser has taken WebGL away. The page has no card from then on.
bool page_take_graphics_loss();
/// In pixels.
int page_canvas_width();
int page_canvas_height();
/// Copies a picture for the plain canvas.
void page_add_picture(long id, const void* pixels, int width, int height, int pitch);
/// The same for the image of a PageSprite.
void page_add_image(long id, int image);
void page_forget_picture(long id);
/// Clears that area of the plain canvas, and keeps the stamps that follow within it.
void page_begin_area(int x, int y, int width, int height, unsigned colour);
/// A platform::Stamp, whose rectangles are four numbers each. Picture 0 is a plain colour.
void page_stamp(long id, const int* source, const int* area, unsigned tint, double alpha,
                double angle, bool mirrored);

// A sprite is named by the fields of a platform::SpriteKey.
void page_request_sprite(const char* name, int height, int width, bool should_cache);
void page_cancel_sprite(const char* name, int height, int width);
/// A request that waits for all others.
void page_prepare_sprite(const char* name, int height, int width);
/// Puts the draft of that sprite first among those that are ready. False if there is none yet.
bool page_offer_draft(const char* name);

struct PageSprite {
  int wanted_height;
  int wanted_width;
  int width;
  int height;
  /// Not 0 if the page keeps the pixels, as an image for the plain canvas.
  int image;
  std::array<char, 64> name;
};
/// Describes the first of those that are ready. False if there is none.
bool page_next_sprite(PageSprite* sprite);
/// Takes that one. `pixels` is null for an image.
void page_take_sprite(void* pixels);
/// After each step, once there has been a picture: it is whole, or the screen is keeping its last.
void page_tell_picture(bool is_complete, bool is_held);

/// Begins to copy the folder of saves to the browser's own store.
void page_store();
bool page_is_storing();
/// True once for each copy that the browser has refused.
bool page_take_refusal();

/// Hands the file to a person: by the share sheet, or as a download.
void page_send_file(const char* name, const char* bytes, int size);
/// Opens the browser's chooser of files.
void page_pick_file();

/// Writes the address of the site that the page came from.
void page_address(char* text, int room);
/// Gives the number of a new WebSocket to that site's server.
int page_open_socket();
void page_send_on_socket(int socket, const char* text);
/// The size of its next message, or `page_socket_is_quiet`, or `page_socket_has_ended`.
int page_next_on_socket(int socket);
inline constexpr int page_socket_is_quiet = -1;
inline constexpr int page_socket_has_ended = -2;
void page_take_from_socket(int socket, char* bytes);
void page_close_socket(int socket);
/// A reload goes back to the table of that code, unless it is empty.
void page_note_table(const char* code);
/// By the share sheet, or else the clipboard, in which case it gives true.
bool page_share_link(const char* link);

/// `volume` is from 0 to 1. False if the device has no voice for the language.
bool page_say(const char* line, const char* language, double volume);
void page_hush();
bool page_is_speaking();
}
