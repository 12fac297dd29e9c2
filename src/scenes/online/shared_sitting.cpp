#include "scenes/online/words.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/stage/routes.hpp"
#include "scenes/table/sitting.hpp"

namespace pyramides::scenes {
namespace {

using GamePtr = std::shared_ptr<household::SharedGame>;

Plan plan_of_shared(const household::SharedGame& game) {
  Plan plan = household::plan_of(game.choice(), {game.players().begin(), game.players().end()});
  plan.first_leg = game.first_leg();
  return plan;
}

/// A game whose referee is on a server.
class SharedSitting : public Sitting {
 public:
  SharedSitting(Context& context, GamePtr game)
      : Sitting{plan_of_shared(*game),
                {.hint_seed = static_cast<Seed>(context.chance.next()), .is_shared = true}},
        context_{context},
        game_{std::move(game)} {}

  bool keep_up() override {
    std::copy(game_->players().begin(), game_->players().end(), plan.players.begin());
    for (const Seat seat : visit_->company()->free_seats()) {
      if (visit_->company()->turn) plan.players[seat].name = context_.tr("Free seat");
    }
    if (visit_->line() != Visit::Line::Ended && !game_->is_void()) return true;
    context_.show(lobby(context_));
    return false;
  }

  [[nodiscard]] bool is_cut_off() const override {
    return visit_->line() != Visit::Line::Up || visit_->is_stalled();
  }
  [[nodiscard]] bool shows_the_past() const override { return game_->shows_the_past(); }

  [[nodiscard]] std::optional<Speech> delay(Seat awaited) const override {
    if (visit_->is_stalled())
      return Speech{context_.tr("Your move is on its way…"), Mood::Puzzled, {}, false};
    if (is_cut_off())
      return Speech{
          context_.tr("The connection is lost. I keep trying…"), Mood::Puzzled, {}, false};
    const Player& player = plan.players.at(awaited);
    if (player.presence != Presence::Absent) return std::nullopt;
    if (contains(visit_->company()->free_seats(), awaited))
      return Speech{context_.tr("This seat is free. Waiting for a player…"), Mood::Puzzled,
                    awaited};
    return Speech{context_.tr("Waiting for {name}, who is not connected.",
                              {{"name", name_of(player, context_.translator())}}),
                  Mood::Puzzled, awaited};
  }

  [[nodiscard]] std::optional<Plate> plate(const text::Translator& tr) const override {
    if (is_cut_off()) return Plate{"line", tr("Offline")};
    if (shows_the_past()) return Plate{"missed", tr("What you missed")};
    if (!plan.first_leg.empty()) return first_leg_plate(plan, tr);
    const int watchers = visit_->company()->watchers;
    if (watchers > 0) return Plate{"watchers", tr.plural("{n} watcher", "{n} watchers", watchers)};
    return std::nullopt;
  }

  void count_hint() override { visit_->count_hint(); }
  void on_all_shown() override { game_->mark_shown(); }
  void interrupt() override { context_.show(pause_dialog(context_, std::nullopt, plan)); }
  void finish(referee::Revealed /*revealed*/) override {
    context_.show(results(context_, context_.dealer.conclude_shared(game_->conclude())));
  }

 private:
  Context& context_;
  VisitPtr visit_ = context_.online->visit();
  GamePtr game_;
};

}  // namespace

ScenePtr shared_table(Context& context) {
  const GamePtr game = context.online->visit()->game();
  return open_table(context, std::make_unique<SharedSitting>(context, game), game->link());
}

}  // namespace pyramides::scenes
