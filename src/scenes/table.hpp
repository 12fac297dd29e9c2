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

  /// `seed` is the computer players'.
  Table(Context& context, const std::string& name, Match<G> match, Seed seed)
      : Scene{{.name = name, .backdrop = "desert", .music = name, .voices_refusals = true}},
        context_{context},
        plan_{context.plan},
        director_{std::move(match), plan_.people()},
        script_{context_, plan_, director_.seen()},
        seed_{seed} {
    enqueue(script_.opening());
  }

  void advance(double seconds) override {
    const bool was_closed = !beats_.takes_moves();
    bool moved_on = false;
    beats_.advance(seconds, context_.settings.motion, [&](const auto& beat) {
      moved_on = true;
      if (!beat.sound.empty()) cue(beat.sound);
    });
    if (was_closed && (moved_on || beats_.idle())) context_.feedback.clear_line();
    if (!beats_.idle()) return;

    if (!last_cue_.empty()) context_.feedback.sound(std::exchange(last_cue_, {}));
    if (director_.over()) return finish();
    if (director_.awaits_bot()) return let_bot_play(seconds);
    if (wants_hint_ && !advice_ && think(Level::Pharaoh)) on_hint(*advice_);
    rest(seconds);
  }

  [[nodiscard]] Activity activity() const override {
    if (!beats_.idle()) return Activity::Playing;
    if (!director_.awaits_bot() && !wants_hint_) return Activity::Resting;
    if (!advice_) return Activity::Thinking;
    return director_.awaits_bot() ? Activity::Playing : Activity::Resting;
  }

  bool skip() override { return beats_.skip(); }
  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) context_.show(pause_dialog(context_));
  }
  [[nodiscard]] std::optional<int> moves() const override { return director_.moves(); }

 protected:
  /// Time passes while a person is to act.
  virtual void rest(double seconds) = 0;
  [[nodiscard]] virtual Outcome outcome() const = 0;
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
  }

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
    pause_button(page, context_);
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
                 .on_tap = [this] { hints_used_ += std::exchange(wants_hint_, true) ? 0 : 1; },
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
    if (!thought_) thought_ = context_.bots.think(level, Question<G>{director_.knowledge(), seed_});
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

  void finish() {
    Outcome result = outcome();
    result.moves = director_.moves();
    result.hints = hints_used_;
    result.match = *director_.revealed();
    context_.show(results(context_, std::move(result)));
  }

  void undo() {
    for (int action = 0; action < gesture_sizes_.back(); ++action) director_.undo();
    gesture_sizes_.pop_back();
    enqueue(script_.take_back(director_.seen()));
    start_afresh();
  }

  void start_afresh() {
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

  Seed seed_;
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
  int hints_used_ = 0;
};

}  // namespace pyramides::scenes
