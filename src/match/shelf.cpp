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
    if (game.record->game() == kind) return &game;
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

void Shelf::rename(const std::string& former, const std::string& name) {
  for (Game& game : games_) {
    Record renamed = *game.record;
    for (Player& player : renamed.seats) {
      if (player.name == former) player.name = name;
    }
    if (renamed.seats != game.record->seats)
      game.record = std::make_shared<const Record>(std::move(renamed));
  }
}

}  // namespace pyramides
