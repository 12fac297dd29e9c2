#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "household/atlas.hpp"
#include "household/household.hpp"
#include "household/prizes.hpp"
#include "match/bot.hpp"
#include "match/daily.hpp"
#include "match/shelf.hpp"
#include "referee/link.hpp"

namespace pyramides::household {

using GameId = Shelf::Id;

/// What anybody may know of an unfinished game.
struct GameSummary {
  GameId id = 0;
  GameKind game{};
  std::vector<Player> seats;
  /// With the first leg of a return match added.
  std::vector<int> scores;
  /// When it was last played.
  Day day = 0;
  /// The game of a return match that is under way: 1 or 2. Otherwise 0.
  int leg = 0;
  // As in a Record.
  Quest quest;
  bool untouched = false;
  bool replaced = false;
  bool is_practice = false;
  std::optional<CupGame> cup;
};

/// What a table needs to go on with a game.
struct OpenGame {
  Plan plan;
  referee::AnyLink link;
  /// Null outside the expedition.
  const StopBrief* stop = nullptr;
  /// It gives away every card, so it is here only if the players know it already.
  std::optional<Seed> deal_number;
  Seed bot_seed = 0;
  Bookmark bookmark;
  /// How often its stop has just been failed.
  int tries = 0;
  bool is_practice = false;
  /// `Dealer::seek_par` will find one.
  bool has_par = false;
};

struct FinishedGame {
  /// Its place on the shelf, while a second leg is to come.
  GameId id = 0;
  Record record;
  /// Null outside the expedition.
  const StopBrief* stop = nullptr;
  /// Of that stop.
  int stars = 0;
  /// It is looked at again, long after its end.
  bool from_history = false;
  std::vector<Prize> prizes;
  /// Of its place in the history, if it has one.
  std::string entry_id;
  /// It has just been played on several devices.
  bool is_shared = false;
};

/// Deals games, keeps them on the shelf move by move, and enters each in the history as it ends.
/// It gives out no deal and no hidden card before then.
class Dealer {
 public:
  /// The shelf and the household must outlive it, and it must outlive its links.
  Dealer(Shelf& shelf, Household& home, std::vector<Stop> stops, Bots bots, Sources sources);
  Dealer(const Dealer&) = delete;
  Dealer& operator=(const Dealer&) = delete;

  /// After a load or an import. Seats follow their members, the games are put in order, and a match
  /// that ended without reaching the history is entered.
  void take_stock();

  [[nodiscard]] const Sources& sources() const { return sources_; }
  [[nodiscard]] const std::vector<StopBrief>& expedition(const Player& traveller = {}) const {
    return atlas_.path(traveller.little_path);
  }

  /// The last played first.
  [[nodiscard]] std::vector<GameSummary> games() const;
  [[nodiscard]] GameSummary summary(GameId id) const;
  /// The game of that kind that a new one would replace, if it has been touched.
  [[nodiscard]] std::optional<GameId> game_in_the_way(GameKind game) const;
  [[nodiscard]] int slides(GameId id) const { return slides_in(record_of(id)); }
  /// One slice of the search for the par of a game that has one. Gives it once it is found.
  std::optional<int> seek_par(GameId id) { return judge_.par_of(record_of(id)); }

  // Each of these puts a game on the shelf, unless that very game is there.
  GameId deal(const Plan& plan);
  /// What follows a finished game: its second leg, the next trial, the same stop or daily deal from
  /// its start, or a new deal for the same table, which the next seat starts.
  GameId deal_next(GameId id, const Record& finished);
  /// The same stop or daily deal, or a new deal for the same table, in place of an unfinished game.
  GameId restart(GameId id);
  /// That game again from after so many moves, to count for nothing. It ends any earlier practice.
  GameId practise(const Record& finished, int moves);
  GameId adopt(Record record);
  // These three give the game that the traveller has left unfinished, if there is one.
  GameId visit_stop(const StopBrief& stop, const Player& traveller);
  GameId visit_trial(Trial::Kind kind, const Player& traveller);
  GameId visit_daily(GameKind game, Day day, const Player& traveller);

  [[nodiscard]] bool has_begun_daily(GameKind game, Day day, const Player& traveller) const;

  OpenGame open(GameId id);
  void count_hint(GameId id);
  /// A game that has left the shelf needs none.
  void change_bookmark(GameId id, const std::function<void(Bookmark&)>& change);
  /// Takes the game off the shelf, unless a second leg is to come. `revealed` is its link's.
  FinishedGame conclude(GameId id, referee::Revealed revealed);

  /// A game of a shared table. It is entered if a member or anybody at this device has played.
  FinishedGame conclude_shared(Record record);
  /// A match of the history, with its players as they are today. Nothing if its moves are gone.
  [[nodiscard]] std::optional<FinishedGame> recall(const Entry& entry) const;

  /// The plan for another match like that one. Nothing if its moves are gone.
  [[nodiscard]] std::optional<Plan> table_of(const Entry& entry) const;

  void remove(GameId id) { shelf_.remove(id); }
  /// It can still be found, until the next game of its kind is replaced.
  void replace(GameId id) { shelf_.replace(id); }
  /// In set-up's plan and in every game, each seat takes its member's name, face and helps. One
  /// whose member is `gone` becomes a guest's.
  void follow_members(const Member* gone = nullptr);
  /// Gives that member the stops and daily deals that a guest has left unfinished.
  void hand_quests_to(const Player& member);

 private:
  /// As many as a saved game can count.
  static constexpr int most_tries = 1000;

  [[nodiscard]] const Record& record_of(GameId id) const;
  [[nodiscard]] GameSummary summary_of(GameId id, const Record& record) const;
  [[nodiscard]] bool is_same_person(const Player& one, const Player& other) const;
  /// How often in a row he has just failed it.
  [[nodiscard]] int failures(const Stop& stop, const Player& traveller) const;
  Record fresh_record(Plan plan);
  GameId visit(Record quest);
  void enter(const Record& finished);
  void keep(GameId id, AnyMatch match);

  Shelf& shelf_;
  Household& household_;
  Atlas atlas_;
  Bots bots_;
  Sources sources_;
  DailyJudge judge_;
  /// For a guest who plays without other people, until a member claims it.
  std::string guest_id_;
};

/// A new game, dealt from `seed`.
Record record_for(const Plan& plan, Seed seed);

}  // namespace pyramides::household
