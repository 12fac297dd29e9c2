#include "scenes/grand/entry.hpp"

namespace pyramides::scenes {
namespace grand_scenes {
namespace {

class GrandEntry final : public GameEntry {
  [[nodiscard]] std::string title() const override { return "Grand Ramsès"; }
  [[nodiscard]] std::string blurb(const text::Translator& tr) const override {
    return tr("Find your way among 47 pyramids");
  }

  void build_options(Page& page, Plan& plan, const Rect& area) const override {
    build_option_tiles(page, plan, area);
  }
  void fit_length(Plan& plan, std::optional<Age> age) const override {
    plan.options<Grand>().cards = lengths.at(static_cast<int>(age.value_or(Age::GrownUp)));
  }
  void fit_to_cup(Plan& plan, int earlier) const override {
    const bool has_a_storm = earlier > 0 && plan.youngest_age() != Age::Little;
    plan.options<Grand>().sandstorms = has_a_storm;
    fit_length(plan, has_a_storm ? Age::Child : Age::Little);
  }

  [[nodiscard]] bool has_helps() const override { return true; }

  [[nodiscard]] ScenePtr table(Context& context, SittingPtr sitting,
                               referee::AnyLink link) const override {
    return make_table(context, std::move(sitting), std::move(link));
  }
  [[nodiscard]] VerdictPtr verdict(household::FinishedGame game,
                                   const Profile& first_player) const override {
    return make_verdict(std::move(game), first_player);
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
    if (profile.fewest_mistakes.empty()) return std::nullopt;
    const auto [cards, misses] = *profile.fewest_mistakes.rbegin();
    return tr.plural("Best: {n} miss in {cards} cards", "Best: {n} misses in {cards} cards", misses,
                     {{"cards", std::to_string(cards)}});
  }
};

}  // namespace
}  // namespace grand_scenes

const GameEntry& entry_for(grand::Grand /*game*/) {
  static const grand_scenes::GrandEntry entry;
  return entry;
}

}  // namespace pyramides::scenes
