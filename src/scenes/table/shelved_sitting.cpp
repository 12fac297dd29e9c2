#include "scenes/adventures/travel.hpp"
#include "scenes/parts/standing.hpp"
#include "scenes/stage/routes.hpp"
#include "scenes/table/sitting.hpp"

namespace pyramides::scenes {
namespace {

Policy policy_for(const household::OpenGame& game) {
  const bool gives_hints = game.stop == nullptr || game.stop->kind == StopKind::Match;
  return {
      .gives_hints = gives_hints,
      .hint_seed = game.bot_seed,
      .errand = game.stop != nullptr ? game.stop->errand : std::nullopt,
      .opens_with_hint = gives_hints && game.bookmark.hint,
      .scarabs = game.bookmark.scarabs,
      .guidance = guidance_after(game.stop != nullptr && game.stop->is_puzzle() ? game.tries : 0),
      .guided_move = game.stop != nullptr ? game.stop->first_move : 0,
      .rivals_talk = gives_hints && !game.is_practice};
}

/// A real game, which is on the shelf until its results are shown.
class ShelvedSitting : public Sitting {
 public:
  ShelvedSitting(Context& context, GameId id, const household::OpenGame& game)
      : Sitting{game.plan, policy_for(game)},
        context_{context},
        id_{id},
        stop_{game.stop},
        deal_number_{game.deal_number},
        is_practice_{game.is_practice},
        has_par_{game.has_par},
        slides_{context.dealer.slides(id)} {}

  /// What the game is played for, or else the number of its deal.
  [[nodiscard]] std::optional<Plate> plate(const text::Translator& tr) const override {
    if (stop_ != nullptr) return Plate{"goal", goal(tr)};
    if (!plan.first_leg.empty()) return first_leg_plate(plan, tr);
    if (plan.cup) {
      return Plate{"cup", title_of(*plan.cup, tr),
                   tr("Cup: {number}/{games}", {{"number", std::to_string(plan.cup->number)},
                                                {"games", std::to_string(plan.cup->games)}})};
    }
    const std::string par = par_ ? tr("Par: {score}", {{"score", std::to_string(*par_)}}) : "";
    if (deal_number_) {
      const std::string number = tr("No. {number}", {{"number", std::to_string(*deal_number_)}});
      return Plate{"deal", par_ ? number + ", " + par : number, par};
    }
    if (par_) return Plate{"par", par};
    if (is_practice_) return Plate{"practice", tr("Practice")};
    return std::nullopt;
  }

  bool work() override {
    if (has_par_) par_ = context_.dealer.seek_par(id_);
    return has_par_ && !par_;
  }

  void on_commit() override {
    slides_ = context_.dealer.slides(id_);
    await_save();
  }
  void count_hint() override {
    context_.dealer.count_hint(id_);
    await_save();
  }

  void bookmark(bool hint, bool unseen) override {
    context_.dealer.change_bookmark(id_, [hint, unseen](Bookmark& bookmark) {
      bookmark.hint = hint;
      bookmark.unseen = unseen;
    });
  }

  void bookmark_scarabs(const std::vector<Seat>& seats) override {
    context_.dealer.change_bookmark(id_,
                                    [&seats](Bookmark& bookmark) { bookmark.scarabs = seats; });
  }

  /// Nothing is shown before it is saved, so quitting gives no second try. A disk that does not
  /// answer must not stop the game, though.
  bool holds_back(double seconds) override {
    constexpr double patience = 1;
    if (saving_for_ && (context_.all_saved() || (*saving_for_ += seconds) > patience))
      saving_for_.reset();
    return saving_for_.has_value();
  }

  void interrupt() override { context_.show(pause_dialog(context_, id_, plan)); }

  void finish(referee::Revealed revealed) override {
    household::FinishedGame game = context_.dealer.conclude(id_, std::move(revealed));
    context_.show(stop_ != nullptr ? stop_results(context_, std::move(game))
                                   : results(context_, std::move(game)));
  }

 private:
  [[nodiscard]] std::string goal(const text::Translator& tr) const {
    const std::string par = std::to_string(stop_->par + stop_->slack);
    if (stop_->kind == StopKind::Score) return tr("Goal: {score}", {{"score", par}});
    if (stop_->kind != StopKind::Glass) return title_of(*stop_, tr);
    return tr("Slides: {slides} / {par}", {{"slides", std::to_string(slides_)}, {"par", par}});
  }

  void await_save() { saving_for_ = saving_for_.value_or(0); }

  Context& context_;
  GameId id_;
  const StopBrief* stop_;
  std::optional<Seed> deal_number_;
  bool is_practice_;
  bool has_par_;
  std::optional<int> par_;
  /// A copy, as the table is still drawn while it leaves, when its game may be gone.
  int slides_;
  /// How long a save has been on its way.
  std::optional<double> saving_for_;
};

}  // namespace

ScenePtr table_for(Context& context, GameId id) {
  if (context.online != nullptr) context.online->hang_up();
  household::OpenGame game = context.dealer.open(id);
  auto sitting = std::make_unique<ShelvedSitting>(context, id, game);
  return open_table(context, std::move(sitting), std::move(game.link));
}

ScenePtr planned_table(Context& context) {
  Plan& plan = context.household.plan;
  fit_to_players(plan);
  const GameId id = context.dealer.deal(plan);
  plan.deal_number.reset();
  return table_for(context, id);
}

}  // namespace pyramides::scenes
