#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "household/dealer.hpp"

namespace pyramides::household {

/// Why a name cannot be had.
enum class NameRefusal : std::uint8_t { Empty, Taken, FamilyIsFull };

/// The changes that a family makes to its members and its seats. Seats and unfinished games follow.
class Members {
 public:
  Members(Household& household, Dealer& dealer)
      : household_{household}, roster_{household.roster}, plan_{household.plan}, dealer_{dealer} {}

  /// A name that the family does not have is a new member's, and none at all a guest's.
  std::optional<NameRefusal> seat_by_name(Seat seat, const std::string& typed);
  void seat_member(Seat seat, const std::string& id);
  void seat_guest(Seat seat);
  void seat_computer(Seat seat, Level level);
  void seat_my_match(Seat seat);
  /// Leaves the person who would start, and his match.
  void seat_against_the_computer();
  /// Who would sit there as a guest.
  [[nodiscard]] Player guest_for(Seat seat) const;

  /// The face that `add` will give.
  [[nodiscard]] Player newcomer() const;
  std::optional<NameRefusal> add(const std::string& typed);
  std::optional<NameRefusal> rename(const std::string& id, const std::string& typed);
  /// His results stay in the history for those who played with him.
  void remove(const std::string& id);

  /// A new face or new helps for whoever has that seat, or for that member.
  void restyle_seat(Seat seat, const Player& player);
  void restyle(const Player& member);
  /// No guest of set-up keeps a member's face.
  void dress_guests();

  /// What guests have done without other people, which a new member may say is his.
  [[nodiscard]] Profile unclaimed() const;
  /// Unless he has a seat already, he also takes that guest's, with his age and his helps.
  void claim(const std::string& id);

 private:
  [[nodiscard]] std::optional<NameRefusal> check_name(const std::string& name,
                                                      const std::string& own_id = "") const;
  [[nodiscard]] std::vector<Player> neighbours_of(Seat seat) const;
  std::optional<NameRefusal> enrol(Player player);
  void spread_change();

  Household& household_;
  Roster& roster_;
  Plan& plan_;
  Dealer& dealer_;
};

}  // namespace pyramides::household
