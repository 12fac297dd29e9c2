#pragma once

#include "match/director.hpp"
#include "scenes/beat.hpp"
#include "scenes/common.hpp"
#include "scenes/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {

/// The frame that every game shares. An action is committed first, and `Script` turns its events
/// into beats; the scene then draws the beat on show, and offers the moves of the committed view.
template <Game G, class Script>
class Table : public Scene {
 public:
  using View = typename G::View;
  using Act = typename Script::Act;

  Table(Context& context, const Shelf::Game& game)
      : Scene{{.name = to_text(game.record->game()),
               .backdrop = "desert",
               .music = to_text(game.record->game()),
               .voices_refusals = true}},
        context_{context},
        plan_{plan_of(*game.record)},
        director_{std::get<Match<G>>(game.record->match), plan_.people()},
        script_{context_, plan_, director_.seen()},
        shelf_id_{game.id},
        record_{*game.record} {
    context.shelf.update(shelf_id_, record_);
    enqueue(director_.moves() == 0 ? script_.opening() : script_.resume(director_.history()));
  }

  void advance(double seconds) override {
    const bool was_closed = !beats_.takes_moves();
    bool moved_on = false;
    const auto on_start = [&](const auto& beat) {
      moved_on = true;
      if (!beat.sound.empty()) cue(beat.sound);
    };
    beats_.advance(seconds, context_.settings.motion, on_start, !waits_for_disk(seconds));
    if (was_closed && (moved_on || beats_.idle())) context_.feedback.clear_line();
    if (!beats_.idle()) return;

    if (!last_cue_.empty()) context_.feedback.sound(std::exchange(last_cue_, {}));
    if (director_.over()) return finish();
    if (director_.awaits_bot()) return let_bot_play(seconds);
    if (wants_hint_ && !advice_ && think(Level::Pharaoh)) on_hint(*advice_);
    rest(seconds);
  }

  [[nodiscard]] Activity activity() const override {
    if (!beats_.idle() || director_.over() || director_.awaits_handover()) return Activity::Playing;
    if (!director_.awaits_bot() && !wants_hint_) return Activity::Resting;
    if (!advice_) return Activity::Thinking;
    return director_.awaits_bot() ? Activity::Playing : Activity::Resting;
  }

  bool skip() override { return !saving_for_ && beats_.skip(); }
  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) pause();
  }
  [[nodiscard]] std::optional<int> moves() const override { return director_.moves(); }

 protected:
  /// Time passes while a person is to act.
  virtual void rest(double seconds) = 0;
  [[nodiscard]] virtual std::optional<pyramidsis::Par> solo_par() const { return std::nullopt; }
  virtual void on_change() = 0;
  virtual void on_hint(const Advice<G>& /*advice*/) {}
  /// The node that the hint's hand points at.
  [[nodiscard]] virtual std::string hinted_id(const Advice<G>& advice) const = 0;

  /// Plays one gesture's actions, then any choice that has a single option.
  void play(const std::vector<typename G::Action>& actions) {
    std::vector<Sight<G>> sights;
    const auto commit = [&](const auto& action) {
      for (auto& sight : director_.play(action)) sights.push_back(std::move(sight));
    };
    for (const auto& action : actions) commit(action);
    while (const auto only_option = forced(director_.seen())) commit(*only_option);
    gesture_sizes_.push_back(count_of(actions));
    if (!director_.can_undo()) {
      gesture_sizes_.clear();
      wants_hint_ = false;
    }
    enqueue(script_.follow(sights));
    start_afresh();
    if (director_.over()) context_.family.count(record_);
  }

  void pause() { context_.show(pause_dialog(context_, shelf_id_)); }

  void enqueue(std::vector<Beat<Act, View>> beats) {
    for (auto& beat : beats) beats_.add(std::move(beat));
  }

  [[nodiscard]] Moment<Act, View> moment() const {
    const auto* beat = beats_.current();
    if (beat == nullptr) return {script_.settled(), nullptr, 0};
    return {beat->view, &beat->act, beats_.progress()};
  }

  [[nodiscard]] bool idle() const { return beats_.idle(); }
  [[nodiscard]] bool takes_moves() const {
    return beats_.takes_moves() && !director_.over() && !director_.awaits_handover() &&
           !director_.awaits_bot();
  }
  /// The view that controls stand for: the committed one, unless that would run ahead of a reveal.
  [[nodiscard]] const View& offered() const {
    return takes_moves() ? director_.seen() : moment().view;
  }
  /// Null unless a hint is on show.
  [[nodiscard]] const Advice<G>* hint() const {
    return wants_hint_ && advice_ ? &*advice_ : nullptr;
  }

  /// `refusal`, unless the table takes no move just now.
  [[nodiscard]] std::string when_open(const std::string& refusal = "") const {
    if (takes_moves()) return refusal;
    const Player& player = plan_.players.at(moment().view.turn);
    return player.bot ? context_.tr("Wait, {name} is playing.",
                                    {{"name", name_of(player, context_.translator())}})
                      : context_.tr("One moment…");
  }

  void build_frame(Page& page) {
    pause_button(page, [this] { pause(); });
    mute_button(page, context_, corner_button(page.screen, 1));
    icon_button(
        page,
        {.id = "undo",
         .rect = corner_button(page.screen, 2),
         .label = page.tr("Undo"),
         .on_tap = [this] { undo(); },
         .refusal = when_open(
             director_.can_undo() ? "" : page.tr("There is nothing to undo in this turn."))},
        "undo");
    icon_button(page,
                {.id = "hint",
                 .rect = corner_button(page.screen, 3),
                 .label = page.tr("Hint"),
                 .on_tap = [this] { ask_for_hint(); },
                 .refusal = when_open()},
                "hint");
    const Speech speech = !idle()             ? beats_.current()->speech
                          : hint() != nullptr ? script_.explain(*hint())
                                              : script_.prompt();
    draw_host(page, host_place(page.screen), speech, plan_);
  }

  /// Last, over the node that it points at.
  void build_pointer(Page& page) {
    pointing_hand(page, hint() != nullptr ? hinted_id(*hint()) : "");
  }

  Context& context_;
  const Plan plan_;
  Director<G> director_;
  Script script_;

 private:
  /// One slice. True once there is advice.
  bool think(Level level) {
    if (advice_) return true;
    if (!thought_)
      thought_ = context_.bots.think(level, Question<G>{director_.knowledge(), record_.seed});
    advice_ = thought_->advance();
    if (advice_) thought_.reset();
    return advice_.has_value();
  }

  /// A child can follow: a breath before the turn begins, and a shorter one between its moves.
  void let_bot_play(double seconds) {
    bot_waited_ += seconds;
    const double breath = (director_.can_undo() ? 0.3 : 0.9) * context_.settings.motion.stretch();
    if (!think(*plan_.players.at(director_.seen().turn).bot) || bot_waited_ < breath) return;
    context_.feedback.clear_line();
    play({advice_->action});
  }

  void ask_for_hint() {
    if (std::exchange(wants_hint_, true)) return;
    ++record_.hints;
    save();
  }

  void save() {
    record_.match = director_.whole_match();
    context_.shelf.update(shelf_id_, record_);
    saving_for_ = saving_for_.value_or(0);
  }

  /// Nothing is shown before it is saved, so quitting gives no second try. A disk that does not
  /// answer must not stop the game, though.
  bool waits_for_disk(double seconds) {
    constexpr double patience = 1;
    if (saving_for_ && (context_.all_saved() || (*saving_for_ += seconds) > patience))
      saving_for_.reset();
    return saving_for_.has_value();
  }

  void finish() {
    if (!record_.awaits_second_leg()) context_.shelf.remove(shelf_id_);
    context_.show(
        results(context_, {{shelf_id_, std::make_shared<const Record>(record_)}, solo_par()}));
  }

  void undo() {
    // The gestures of a resumed turn are not known.
    if (gesture_sizes_.empty()) gesture_sizes_.push_back(1);
    for (int action = 0; action < gesture_sizes_.back(); ++action) director_.undo();
    gesture_sizes_.pop_back();
    enqueue(script_.take_back(director_.seen()));
    start_afresh();
  }

  void start_afresh() {
    save();
    thought_.reset();
    advice_.reset();
    bot_waited_ = 0;
    on_change();
  }

  /// At instant speed all of an action's beats fall together, and only the last is heard.
  void cue(const std::string& sound) {
    if (context_.settings.motion.instant()) {
      last_cue_ = sound;
    } else {
      context_.feedback.sound(sound);
    }
  }

  Shelf::Id shelf_id_;
  Record record_;
  /// How long a save has been on its way.
  std::optional<double> saving_for_;
  ui::Timeline<Beat<Act, View>> beats_;
  /// How many actions each gesture of this turn played, so that Undo takes back a whole push.
  std::vector<int> gesture_sizes_;
  std::string last_cue_;

  /// For the seat that must act: its bot's, or its hint's.
  ThoughtPtr<G> thought_;
  std::optional<Advice<G>> advice_;
  double bot_waited_ = 0;
  /// A hint lasts, and counts once, until the turn can no longer be undone.
  bool wants_hint_ = false;
};

}  // namespace pyramides::scenes
