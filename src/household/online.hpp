#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "household/outings.hpp"
#include "referee/company.hpp"
#include "referee/link.hpp"

/// Play on several devices, as the scenes see it. The module `remote` does the work.
namespace pyramides::household {

/// Why a visit has ended, or a request has failed.
enum class Trouble : std::uint8_t {
  Unreachable,
  Certificate,
  /// The server of this computer did not start.
  CannotHost,
  NoSuchTable,
  Closed,
  TurnedAway,
  Full,
  /// The server's disk is full.
  NotStored,
  TooFast,
  Version,
  /// Another window has taken this one's place.
  Replaced,
  /// The server says what the rules do not allow.
  Nonsense,
  /// The table has changed since the request was made.
  TooLate,
  /// The host has taken this device's last seat.
  Unseated,
};

/// One game of a visit.
class SharedGame {
 public:
  virtual ~SharedGame() = default;

  [[nodiscard]] virtual const referee::Choice& choice() const = 0;
  /// As they are now.
  [[nodiscard]] virtual const std::vector<Player>& players() const = 0;
  [[nodiscard]] virtual const std::vector<int>& first_leg() const = 0;
  /// From what has been shown on. The game must outlive it, and only the latest link is good.
  virtual referee::AnyLink link() = 0;
  /// All that the link has given has been shown.
  virtual void mark_shown() = 0;
  /// Its link still has moves that were played before this visit.
  [[nodiscard]] virtual bool shows_the_past() const = 0;
  /// It will get no more moves, and is not over: the visit has another copy, or none.
  [[nodiscard]] virtual bool is_void() const = 0;
  /// Once it is over. The visit then goes on to the next game.
  virtual Record conclude() = 0;
};

/// This device at one shared table, from its first knock on. A dropped line mends itself.
class Visit {
 public:
  enum class Line : std::uint8_t { Connecting, Knocking, Up, Mending, Ended };
  struct Said {
    referee::Saying what{};
    /// Nothing for somebody who only watches.
    std::optional<Player> speaker;
  };

  virtual ~Visit() = default;

  [[nodiscard]] virtual Line line() const = 0;
  /// Of a visit that has ended.
  [[nodiscard]] virtual Trouble trouble() const = 0;
  /// Null until the device is let in.
  [[nodiscard]] virtual const referee::Company* company() const = 0;
  [[nodiscard]] virtual const std::string& code() const = 0;
  /// As in a KnownTable.
  [[nodiscard]] virtual const std::optional<Address>& server() const = 0;
  /// For other devices.
  [[nodiscard]] virtual const Address& address() const = 0;
  /// False if this computer hosts the table, and lacks the browser's build.
  [[nodiscard]] virtual bool has_site() const = 0;
  /// The oldest whose results have not been shown. Null if there is none, or not yet.
  [[nodiscard]] virtual std::shared_ptr<SharedGame> game() const = 0;
  /// A move has been on its way for longer than anybody would expect.
  [[nodiscard]] virtual bool is_stalled() const = 0;

  virtual std::optional<Said> take_saying() = 0;
  /// Of a request.
  virtual std::optional<Trouble> take_refusal() = 0;

  // The host's requests, as in docs/online-protocol.md.
  virtual void admit(int knock, std::vector<Seat> seats) = 0;
  virtual void turn_away(int knock) = 0;
  virtual void reseat(Seat seat, std::optional<Player> player) = 0;
  virtual void remove_seat(Seat seat) = 0;
  virtual void choose(const referee::Choice& choice) = 0;
  virtual void start() = 0;
  virtual void abandon() = 0;

  /// For another game.
  virtual void declare_ready() = 0;
  /// False if this device has said enough for a moment.
  virtual bool say(referee::Saying what) = 0;
  virtual void count_hint() = 0;
  /// Gives up the place for good, and forgets the table. The host's closes it.
  virtual void give_up() = 0;
};

using VisitPtr = std::shared_ptr<Visit>;

/// Nothing connects until one of its functions asks for it.
class Online {
 public:
  virtual ~Online() = default;

  /// Otherwise it is a page, which knows only the server that it came from.
  [[nodiscard]] virtual bool starts_own_server() const = 0;

  // Each of these ends the visit before. Without a server, it is the device's own.
  virtual VisitPtr open(const std::optional<Address>& server, const referee::Choice& choice,
                        const std::vector<std::optional<Player>>& seats) = 0;
  virtual VisitPtr join(const std::optional<Address>& server, const std::string& code,
                        const std::vector<Player>& players) = 0;
  virtual VisitPtr resume(const KnownTable& table) = 0;
  /// The place is kept. The server of this computer stops.
  virtual void hang_up() = 0;
  /// Null if there is none.
  [[nodiscard]] virtual VisitPtr visit() const = 0;

  /// For as long as this is called at each step, the known tables are asked whose turn it is.
  virtual void look_in() = 0;
  [[nodiscard]] virtual bool awaits_us(const KnownTable& table) const = 0;
  /// True once, when anything here has changed.
  virtual bool take_change() = 0;
};

}  // namespace pyramides::household
