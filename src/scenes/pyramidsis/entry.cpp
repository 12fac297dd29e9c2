#include "scenes/pyramidsis/entry.hpp"

namespace pyramides::scenes {
namespace pyramidsis_scenes {
namespace {

class PyramidsisEntry final : public GameEntry {
  [[nodiscard]] std::string title() const override { return "Pyramidsis"; }
  [[nodiscard]] std::string blurb(const text::Translator& tr) const override {
    return tr("Stack your cards, score the most");
  }

  void build_options(Page& page, Plan& plan, const Rect& area) const override {
    build_option_tiles(page, plan, area);
  }
  void fit_length(Plan& plan, std::optional<Age> age) const override {
    plan.options<Pyramidsis>().cards = age == Age::Little ? small_deck : full_deck;
  }
  void fit_to_cup(Plan& plan, int earlier) const override {
    plan.options<Pyramidsis>().level_bonus = earlier > 0 && plan.youngest_age() != Age::Little;
    fit_length(plan, plan.youngest_age());
  }

  [[nodiscard]] bool has_helps() const override { return false; }

  [[nodiscard]] ScenePtr table(Context& context, SittingPtr sitting,
                               referee::AnyLink link) const override {
    return make_table(context, std::move(sitting), std::move(link));
  }
  [[nodiscard]] VerdictPtr verdict(household::FinishedGame game,
                                   const Profile& /*first_player*/) const override {
    return make_verdict(std::move(game));
  }
  [[nodiscard]] ScenePtr review(Context& context, VerdictPtr verdict) const override {
    return make_review(context, std::move(verdict));
  }

  [[nodiscard]] std::vector<RulePage> rules(const Plan& plan,
                                            const text::Translator& tr) const override {
    return make_rules(plan, tr);
  }
  [[nodiscard]] std::vector<Lesson> lessons() const override { return make_lessons(); }

  [[nodiscard]] std::optional<std::string> best_score(const Profile& profile,
                                                      const text::Translator& tr) const override {
    if (profile.best_duel + profile.best_solo == 0) return std::nullopt;
    const auto score = [](int best) { return best > 0 ? std::to_string(best) : "–"; };
    return tr("Best: {duel}, alone: {solo}",
              {{"duel", score(profile.best_duel)}, {"solo", score(profile.best_solo)}});
  }

  [[nodiscard]] std::optional<PercentChart> chart(const Profile& profile,
                                                  const text::Translator& tr) const override {
    return PercentChart{"accuracy", tr("Accuracy, game after game"), tr("Accuracies:"),
                        tr("Finish a game of Pyramidsis to begin this chart."), profile.accuracy};
  }
};

}  // namespace
}  // namespace pyramidsis_scenes

const GameEntry& entry_for(pyramidsis::Pyramidsis /*game*/) {
  static const pyramidsis_scenes::PyramidsisEntry entry;
  return entry;
}

}  // namespace pyramides::scenes
