#pragma once

#include <functional>
#include <memory>

#include "match/record.hpp"

namespace pyramides {

/// The games that wait to be continued.
class Shelf {
 public:
  using Id = int;

  struct Game {
    Id id = 0;
    /// Never changed in place, so another thread may write it out meanwhile.
    std::shared_ptr<const Record> record;
  };

  /// The last played first.
  [[nodiscard]] const std::vector<Game>& games() const { return games_; }
  /// These two give null if there is none. `latest` passes over stops, daily deals, cups, practice
  /// and replaced games.
  [[nodiscard]] const Game* find(Id id) const;
  [[nodiscard]] const Game* latest(GameKind kind) const;

  Id add(Record record);
  /// The game becomes the last played. An id that is not on the shelf changes nothing.
  void update(Id id, Record record);
  void remove(Id id);
  /// Marks a game as replaced, and removes the one of its kind that was before it.
  void replace(Id id);
  /// The games take the order that their ids have in `order`, which lists them all.
  void put_in_order(const std::vector<Game>& order);
  /// Changes the seats of every game, and keeps their order.
  void change_seats(const std::function<void(std::vector<Player>&)>& change);
  /// In every game where somebody of that name sits.
  void change_player(const std::string& name, const std::function<void(Player&)>& change);

 private:
  std::vector<Game> games_;
  Id last_id_ = 0;
};

}  // namespace pyramides
