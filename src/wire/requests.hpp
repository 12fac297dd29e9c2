#pragma once

#include <variant>

#include "wire/terms.hpp"

/// From a device to the server.
namespace pyramides::wire {

// A socket's first message is one of these three.

struct Open {
  Choice choice;
  Seats seats;
};
struct Join {
  std::string code;
  std::vector<Player> players;
};
struct Resume {
  std::string token;
  int since = 0;
  /// It only asks how the table stands, and takes no place.
  bool glances = false;
};

// These are the host's.

struct Admit {
  int id = 0;
  /// One for each player of the knock, or none to let him watch. Without it, the first free ones.
  std::optional<std::vector<Seat>> seats;
};
struct TurnAway {
  int id = 0;
};
/// Frees a seat, or gives it to a computer player or to a person at the host's device. The seat
/// after the last is a new one. Any device may also change the person on a seat of its own.
struct Reseat {
  Seat seat = 0;
  std::optional<Player> player;
};
struct RemoveSeat {
  Seat seat = 0;
};
/// The game of the next deal. The room reads it, since it depends on the number of seats.
struct Choose {  // NOLINT(bugprone-exception-escape): an empty Json throws nothing.
  Json fields;
};
struct Start {};
/// Gives up the game under way. It counts for nobody.
struct Abandon {};

// These are anybody's.

/// A gesture or, without actions, an undo.
struct Play {
  int revision = 0;
  std::vector<std::string> actions;
};
struct CountHint {};
struct Say {
  Saying what{};
};
/// Gives up the device's place for good. The host's closes the table.
struct Leave {};
struct Ping {};
/// For another game.
struct Ready {};

using Request = std::variant<Open, Join, Resume, Admit, TurnAway, Reseat, RemoveSeat, Choose, Start,
                             Play, CountHint, Say, Leave, Ping, Abandon, Ready>;

Choose choosing(const Choice& choice);
/// The `type` of its message.
std::string_view type_of(const Request& request);
/// Also throws a Refusal, for another version of the protocol.
Request read_request(const std::string& text);
std::string write_request(const Request& request);

}  // namespace pyramides::wire
