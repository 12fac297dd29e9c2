#include "scenes/routes.hpp"
#include "scenes/sitting.hpp"

namespace pyramides::scenes {
namespace {

/// A real game, which is on the shelf until its results are shown.
class ShelvedGame : public Sitting {
 public:
  ShelvedGame(Context& context, Shelf::Id id)
      : Sitting{*context.shelf.find(id)->record}, context_{context}, id_{id} {
    record_.replaced = false;
    stop_ = stop_of(record_, context.expedition);
    number_ = stop_ == nullptr ? record_.deal_number() : std::nullopt;
    context.shelf.update(id_, record_);
  }

  void commit(AnyMatch match) override {
    Sitting::commit(std::move(match));
    save();
    if (!record_.winners().empty()) context_.family.count(record_, stars());
  }

  void count_hint() override {
    ++record_.hints;
    save();
  }

  /// Nothing is shown before it is saved, so quitting gives no second try. A disk that does not
  /// answer must not stop the game, though.
  bool holds_back(double seconds) override {
    constexpr double patience = 1;
    if (saving_for_ && (context_.all_saved() || (*saving_for_ += seconds) > patience))
      saving_for_.reset();
    return saving_for_.has_value();
  }

  void interrupt() override { context_.show(pause_dialog(context_, id_)); }

  void finish(std::optional<pyramidsis::Par> par) override {
    if (!record_.awaits_second_leg()) context_.shelf.remove(id_);
    if (stop_ != nullptr) return context_.show(stop_results(context_, *stop_, record_));
    context_.show(
        results(context_, {{id_, std::make_shared<const Record>(record_)}, std::move(par)}));
  }

 private:
  [[nodiscard]] int stars() const {
    if (stop_ != nullptr) return stop_->stars(record_);
    const auto* puzzle = std::get_if<Match<pyramidsis::Pyramidsis>>(&record_.match);
    if (record_.quest.day == 0 || puzzle == nullptr || record_.seats.size() > 1) return 0;
    return pyramidsis::stars(record_.scores()[0], par(puzzle->options(), puzzle->dealt()).score);
  }

  void save() {
    context_.shelf.update(id_, record_);
    saving_for_ = saving_for_.value_or(0);
  }

  Context& context_;
  Shelf::Id id_;
  /// How long a save has been on its way.
  std::optional<double> saving_for_;
};

}  // namespace

SittingPtr shelved_game(Context& context, Shelf::Id id) {
  return std::make_unique<ShelvedGame>(context, id);
}

}  // namespace pyramides::scenes
