#include "match/shelf.hpp"

namespace pyramides {

const Shelf::Game* Shelf::find(Id id) const {
  for (const Game& game : games_) {
    if (game.id == id) return &game;
  }
  return nullptr;
}

const Shelf::Game* Shelf::latest(GameKind kind) const {
  for (const Game& game : games_) {
    const Record& record = *game.record;
    const bool is_ordinary = record.quest == Quest{} && !record.cup && !record.is_practice;
    if (record.game() == kind && is_ordinary && !record.replaced) return &game;
  }
  return nullptr;
}

Shelf::Id Shelf::add(Record record) {
  games_.insert(games_.begin(), {++last_id_, std::make_shared<const Record>(std::move(record))});
  return last_id_;
}

void Shelf::update(Id id, Record record) {
  if (find(id) == nullptr) return;
  remove(id);
  games_.insert(games_.begin(), {id, std::make_shared<const Record>(std::move(record))});
}

void Shelf::remove(Id id) {
  std::erase_if(games_, [id](const Game& game) { return game.id == id; });
}

void Shelf::replace(Id id) {
  Record record = *find(id)->record;
  if (record.untouched()) return remove(id);
  std::erase_if(games_, [&record](const Game& game) {
    return game.record->replaced && game.record->game() == record.game();
  });
  record.replaced = true;
  update(id, std::move(record));
}

void Shelf::put_in_order(const std::vector<Game>& order) {
  std::vector<Game> ordered;
  ordered.reserve(order.size());
  for (const Game& game : order) ordered.push_back(*find(game.id));
  games_ = std::move(ordered);
}

void Shelf::change_seats(const std::function<void(std::vector<Player>&)>& change) {
  for (Game& game : games_) {
    std::vector<Player> seats = game.record->seats;
    change(seats);
    if (seats == game.record->seats) continue;
    Record changed = *game.record;
    changed.seats = std::move(seats);
    game.record = std::make_shared<const Record>(std::move(changed));
  }
}

void Shelf::change_player(const std::string& name, const std::function<void(Player&)>& change) {
  change_seats([&](std::vector<Player>& seats) {
    for (Player& player : seats) {
      if (player.name == name) change(player);
    }
  });
}

}  // namespace pyramides
