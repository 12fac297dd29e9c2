#include "scenes/ramses/entry.hpp"

namespace pyramides::scenes {
namespace ramses_scenes {
namespace {

class RamsesEntry final : public GameEntry {
  [[nodiscard]] std::string title() const override { return "Ramsès"; }
  [[nodiscard]] std::string blurb(const text::Translator& tr) const override {
    return tr("Slide, remember, find the treasure");
  }

  void build_options(Page& page, Plan& plan, const Rect& area) const override {
    build_option_tiles(page, plan, area);
  }
  void fit_length(Plan& plan, std::optional<Age> age) const override {
    fit_target(plan.options<Ramses>(), age);
  }
  void fit_to_cup(Plan& plan, int earlier) const override {
    const bool is_classic = earlier % 2 == 1 && plan.youngest_age() != Age::Little;
    plan.options<Ramses>().rules = is_classic ? Rules::Classic : Rules::Junior;
    fit_length(plan, std::min(plan.youngest_age().value_or(Age::Child), Age::Child));
  }

  [[nodiscard]] bool has_helps() const override { return true; }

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
    if (profile.best_memory == 0) return std::nullopt;
    return tr("Best memory: {percent}%", {{"percent", std::to_string(profile.best_memory)}});
  }
  [[nodiscard]] std::optional<PercentChart> chart(const Profile& profile,
                                                  const text::Translator& tr) const override {
    return PercentChart{"memory", tr("Memory, game after game"), tr("Memory scores:"),
                        tr("Finish a game of Ramsès to begin this chart."), profile.memory};
  }
};

}  // namespace
}  // namespace ramses_scenes

const GameEntry& entry_for(ramses::Ramses /*game*/) {
  static const ramses_scenes::RamsesEntry entry;
  return entry;
}

}  // namespace pyramides::scenes
