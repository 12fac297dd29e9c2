#pragma once

#include <variant>

#include "wire/terms.hpp"

/// From the server to a device.
namespace pyramides::wire {

struct Welcome {
  std::string code;
  std::string token;
  std::vector<Seat> seats;
  /// The updates after this revision follow.
  int since = 0;
};

struct Refused {
  Reason reason{};
  std::string error;
  /// The type of the request, if it could be read.
  std::string about;
};

struct Said {
  Saying what{};
  /// Nothing for a device that has no seat.
  std::optional<Seat> seat;
};

/// Another socket has resumed with this one's token.
struct Replaced {};
/// The answer to the ping of a socket that is at no table.
struct Pong {};

/// The field `game` of the update that deals one.
struct Dealt {
  Choice choice;
  std::vector<Player> seats;
  std::vector<Seat> own_seats;
  std::vector<int> first_leg;
};

/// Only its game can read its view, its events and its record.
struct Update {
  int revision = 0;
  std::optional<Dealt> dealt;
  /// Empty for a deal, and for an undo.
  std::vector<std::string> actions;
  Json message;
};

using Reply = std::variant<Welcome, Company, Update, Refused, Said, Replaced, Pong>;

/// A type that this release does not know reads as a Pong.
Reply read_reply(const std::string& text);

std::string write_reply(const Welcome& welcome);
std::string write_reply(const Company& company);
std::string write_reply(const Knock& knock);
std::string write_reply(const Refused& refused);
std::string write_reply(const Said& said);
std::string write_reply(Replaced replaced);
std::string write_reply(Pong pong);
Json encode(const Dealt& dealt);

}  // namespace pyramides::wire
