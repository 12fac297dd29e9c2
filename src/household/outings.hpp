#pragma once

#include <optional>
#include <string>
#include <vector>

#include "household/address.hpp"
#include "match/record.hpp"

namespace pyramides::household {

/// A shared table at which this device has a place.
struct KnownTable {
  /// Nothing for the device's own: the one that a desktop starts, or that a page came from.
  std::optional<Address> server;
  std::string code;
  /// The key to that place. It is never exported.
  std::string token;
  /// The last revision before the first game whose results have not been shown.
  int since = 0;
  /// The last revision that has been shown.
  int shown = 0;
  // As last heard.
  GameKind game{};
  std::vector<Player> players;
  bool is_host = false;

  bool operator==(const KnownTable&) const = default;
};

/// What a device remembers of its play with others.
struct Outings {
  static constexpr int most_tables = 6;

  /// The last visited first.
  std::vector<KnownTable> tables;
  /// Where a desktop last joined, so that a code is enough the next time.
  std::optional<Address> server;

  bool operator==(const Outings&) const = default;
};

}  // namespace pyramides::household
