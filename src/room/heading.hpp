#pragma once

#include <map>
#include <string>
#include <vector>

#include "room/desk.hpp"

namespace pyramides::room {

/// A device's number in its room.
using Device = int;
inline constexpr Device no_device = 0;
inline constexpr Device host = 1;

/// One game of a room.
struct Chapter {
  /// The revision of its deal.
  int dealt = 0;
  /// Before its first action.
  Record record;
  /// By seat.
  std::vector<Device> holders;
  bool is_abandoned = false;
};

/// All that is stored of a room, but for its steps. Each change throws a Refusal if it is not
/// allowed.
struct Heading {
  /// A device that was away can still be shown so many games.
  static constexpr int chapters_kept = 4;

  std::string code;
  wire::Choice choice;
  wire::Seats seats;
  /// By seat.
  std::vector<Device> holders;
  /// The hash of each one's token.
  std::map<Device, std::string> devices;
  Device last_device = no_device;
  /// The latest last.
  std::vector<Chapter> chapters;
  /// Nothing has been chosen since the last deal, so the next follows on from it.
  bool goes_on = false;

  Device add_device(std::string token_hash);
  /// Gives a seat to that player of that device, or frees it. In a game under way, the game's seat
  /// follows.
  void seat(Seat seat, std::optional<Player> player, Device device, bool is_playing);
  void remove_seat(Seat seat);
  /// `last` is the game before, as it ended.
  void deal(int revision, const std::optional<Record>& last, const Desk& desk);

  [[nodiscard]] bool is_watcher(Device device) const {
    return device != host && !contains(holders, device);
  }
};

std::vector<Seat> seats_of(Device device, const std::vector<Device>& holders);

/// Throws std::invalid_argument, naming the cause.
Heading read_heading(const std::string& text);
std::string write_heading(const Heading& heading);

}  // namespace pyramides::room
