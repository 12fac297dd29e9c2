#include "rules/pyramidsis/par.hpp"
#include "scenes/pyramidsis/entry.hpp"
#include "scenes/pyramidsis/pieces.hpp"

namespace pyramides::scenes::pyramidsis_scenes {
namespace {

class PyramidsisVerdict : public Verdict {
 public:
  using Verdict::Verdict;

  [[nodiscard]] std::string headline(const text::Translator& tr) const override {
    return has_par() ? tr("Well built, {name}!", winner(tr)) : Verdict::headline(tr);
  }

  [[nodiscard]] std::string kind_word(const text::Translator& tr) const override {
    if (!has_par()) return Verdict::kind_word(tr);
    if (!par_) return tr("Let me study your game…");
    if (totals[0] >= par_->score)
      return par_->proven ? tr("Nobody could have built it better!")
                          : tr("Even my architects did no better!");
    return tr("{score} out of {par}. A fine pyramid!",
              {{"score", std::to_string(totals[0])}, {"par", std::to_string(par_->score)}});
  }

  [[nodiscard]] bool has_par() const override { return plan.seats() == 1; }
  [[nodiscard]] std::optional<Par> par() const override { return par_; }

  /// A score that the hints made is not the player's, and earns the star for finishing.
  void seek_par() const override {
    if (!search_) search_.emplace(match().options(), match().dealt());
    if (const auto best = search_->advance_a_little())
      par_ = {best->score, best->proven, record.hints > 0 ? 1 : stars(totals[0], best->score)};
  }

  /// What the players built, small.
  void draw_final_position(Page& page, Rect& room) const override {
    if (room.h < 500) return;
    const Rect site = room.cut_top(room.h - 400).inset(0, space::hair);
    draw_small_pyramid(page, match().state(), site, builders_, plan);
  }

 private:
  [[nodiscard]] std::string thanks(const text::Translator& tr) const override {
    return tr("What a pyramid! It took you both to build it.");
  }

  [[nodiscard]] const Match<Pyramidsis>& match() const {
    return std::get<Match<Pyramidsis>>(record.match);
  }

  Builders builders_ = builders_in(match().events_seen_by({}));
  // The par follows from the record: finding it changes no fact.
  mutable std::optional<ParSearch> search_;
  mutable std::optional<Par> par_;
};

}  // namespace

VerdictPtr make_verdict(household::FinishedGame game) {
  return std::make_shared<PyramidsisVerdict>(std::move(game));
}

}  // namespace pyramides::scenes::pyramidsis_scenes
