#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "household/online.hpp"
#include "wire/replies.hpp"
#include "wire/requests.hpp"

namespace pyramides::remote {

/// One game as it comes from the server, and this device's moves that are still on their way.
class Replica : public household::SharedGame {
 public:
  /// What it shares with its visit, which may end first.
  struct Bond {
    std::function<void(const wire::Play&)> send = [](const auto& /*play*/) {};
    // As in a KnownTable.
    int since = 0;
    int shown = 0;
    /// The table's revision when the visit began.
    int arrived_at = 0;
  };

  /// From the update that deals it. This and `take` throw std::invalid_argument if the update
  /// cannot be read, or the rules belie it.
  static std::shared_ptr<Replica> of(const wire::Update& update, std::shared_ptr<Bond> bond);
  /// The next revision.
  void take(const wire::Update& update);

  /// The moves on their way will not be played.
  void rebuff();
  /// False if this device's seats are not those of the deal any more.
  bool follow(const referee::Company& company);
  void make_void() { is_void_ = true; }

  [[nodiscard]] const std::deque<wire::Play>& moves_on_their_way() const { return on_their_way_; }
  [[nodiscard]] int dealt() const { return dealt_; }
  [[nodiscard]] int revision() const { return revision_; }
  [[nodiscard]] bool is_over() const { return record_.has_value(); }

  [[nodiscard]] const referee::Choice& choice() const override { return game_.choice; }
  [[nodiscard]] const std::vector<Player>& players() const override { return game_.seats; }
  [[nodiscard]] const std::vector<int>& first_leg() const override { return game_.first_leg; }
  void mark_shown() override;
  [[nodiscard]] bool shows_the_past() const override {
    return given_ < bond_->arrived_at && given_ < revision_;
  }
  [[nodiscard]] bool is_void() const override { return is_void_; }
  Record conclude() override;

 protected:
  Replica(const wire::Update& update, std::shared_ptr<Bond> bond);

  /// Plays the update, and keeps its record if it ends the game.
  virtual void check(const wire::Update& update) = 0;
  void send(wire::Play play);

  wire::Dealt game_;
  std::shared_ptr<Bond> bond_;
  int dealt_;
  int revision_;
  /// The last revision that the link has given its screen.
  int given_;
  int rebuffs_ = 0;
  std::optional<Record> record_;

 private:
  std::deque<wire::Play> on_their_way_;
  bool is_void_ = false;
};

}  // namespace pyramides::remote
