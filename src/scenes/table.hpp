#pragma once

#include "match/director.hpp"
#include "scenes/beat.hpp"
#include "scenes/common.hpp"
#include "scenes/routes.hpp"
#include "scenes/sitting.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {

/// The frame that every game shares. An action is committed first, and `Script` turns its events
/// into beats; the scene then draws the beat on show, and offers the moves of the committed view.
template <Game G, class Script>
class Table : public Scene {
 public:
  using View = typename G::View;
  using Act = typename Script::Act;

  Table(Context& context, SittingPtr sitting)
      : Scene{{.name =
                   sitting->is_lesson() ? "lesson" : to_text(family_of(sitting->record().game())),
               .backdrop = "desert",
               .music = to_text(family_of(sitting->record().game())),
               .voices_refusals = true,
               .is_table = true}},
        context_{context},
        sitting_{std::move(sitting)},
        plan_{plan_of(sitting_->record())},
        director_{std::get<Match<G>>(sitting_->record().match), plan_.people()},
        script_{context_, plan_, director_.seen(), sitting_->stop()} {
    take_cue();
    enqueue(director_.moves() == 0 ? script_.opening() : script_.resume(director_.history()));
  }

  void advance(double seconds) override {
    play_beats(seconds);
    if (!beats_.idle()) return;
    if (!last_sound_.empty()) context_.feedback.sound(std::exchange(last_sound_, {}));
    if (is_finished()) {
      if (!context_.waits_for_voice()) sitting_->finish(solo_par());
      return;
    }
    if (interrupts()) return;
    if (sitting_->is_lesson() && !advice_) follow_cue();
    if (director_.awaits_bot()) return let_bot_play(seconds);
    if (wants_hint_ && !advice_ && think(Level::Pharaoh)) on_hint(*advice_);
    rest(seconds);
  }

  [[nodiscard]] Activity activity() const override {
    if (!beats_.idle() || is_finished()) return Activity::Playing;
    if (!director_.awaits_bot() && !wants_hint_) return Activity::Resting;
    if (!advice_) return Activity::Thinking;
    return director_.awaits_bot() ? Activity::Playing : Activity::Resting;
  }

  bool skip() override { return !sitting_->holds_back(0) && beats_.skip(); }
  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) sitting_->interrupt();
  }
  [[nodiscard]] std::optional<int> moves() const override { return director_.moves(); }

 protected:
  /// Time passes while a person is to act.
  virtual void rest(double seconds) = 0;
  /// Between two moves. True if it has put a dialog up.
  virtual bool interrupts() { return false; }
  [[nodiscard]] virtual std::optional<pyramidsis::Par> solo_par() const { return std::nullopt; }
  virtual void on_change() = 0;
  [[nodiscard]] virtual bool is_in_mid_turn() const { return director_.can_undo(); }
  virtual void on_hint(const Advice<G>& /*advice*/) {}
  /// The node that the hand of a hint or of a lesson points at.
  [[nodiscard]] virtual std::string hinted_id(const Advice<G>& advice) const = 0;

  /// Plays one gesture's actions, then any choice that has a single option.
  void play(const std::vector<typename G::Action>& actions) {
    if (const Cue* cue = sitting_->cue();
        cue != nullptr && actions != std::vector{G::parse_action(cue->action)}) {
      return context_.feedback.refuse(hinted_id({G::parse_action(cue->action)}),
                                      context_.tr("Follow the hand!"));
    }
    std::vector<Sight<G>> sights;
    const auto commit = [&](const auto& action) {
      for (auto& sight : director_.play(action)) sights.push_back(std::move(sight));
    };
    for (const auto& action : actions) commit(action);
    while (const auto only_option = forced(director_.seen())) commit(*only_option);
    gesture_sizes_.push_back(count_of(actions));
    if (!director_.can_undo()) gesture_sizes_.clear();
    if (!is_in_mid_turn()) wants_hint_ = false;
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
    return beats_.takes_moves() && !is_finished() && !director_.awaits_handover() &&
           !director_.awaits_bot();
  }
  /// The view that controls stand for: the committed one, unless that would run ahead of a reveal.
  [[nodiscard]] const View& offered() const {
    return takes_moves() ? director_.seen() : moment().view;
  }
  /// Null unless a hint, or a lesson's next step, is on show.
  [[nodiscard]] const Advice<G>* hint() const {
    const bool is_wanted = wants_hint_ || (sitting_->is_lesson() && !director_.awaits_bot());
    return is_wanted && advice_ ? &*advice_ : nullptr;
  }

  /// `refusal`, unless the table takes no move just now.
  [[nodiscard]] std::string when_open(const std::string& refusal = "") const {
    if (takes_moves()) return refusal;
    const Player& player = plan_.players.at(moment().view.turn);
    return player.bot ? context_.tr("Wait, {name} is playing.",
                                    {{"name", name_of(player, context_.translator())}})
                      : context_.tr("One moment…");
  }

  [[nodiscard]] Speech speech() const {
    if (!idle()) return beats_.current()->speech;
    return wants_hint_ && advice_ ? script_.explain(*advice_) : script_.prompt();
  }

  void say_again() const { context_.narrator.say(speech().line); }

  void build_tools(Page& page, const std::array<Rect, 4>& places) {
    const auto interrupt = [this] { sitting_->interrupt(); };
    page.shortcut(ui::Key::Repeat, {.id = "speech", .on_tap = [this] { say_again(); }});
    page.shortcut(ui::Key::Help, {.id = "pause", .on_tap = [this] {
                                    context_.show(rules_dialog(context_, plan_));
                                  }});
    if (sitting_->is_lesson()) {
      mute_button(page, context_, places[0]);
      const Rect wide{places[1].x, places[1].y, places[3].right() - places[1].x, places[1].h};
      return text_button(
          page, {.id = "skip", .rect = wide, .label = page.tr("Skip"), .on_tap = interrupt},
          "skip");
    }
    pause_button(page, places[0], interrupt);
    mute_button(page, context_, places[1]);
    const Stop* stop = sitting_->stop();
    const bool has_hints = stop == nullptr || stop->kind == Stop::Kind::Match;
    const Node hint_node{
        .id = "hint",
        .rect = places[has_undo ? 3 : 2],
        .label = page.tr("Hint"),
        .on_tap = [this] { ask_for_hint(); },
        .refusal = when_open(has_hints ? "" : page.tr("This one is for you alone!"))};
    if constexpr (has_undo) build_undo(page, places[2]);
    icon_button(page, hint_node, "hint");
    page.shortcut(ui::Key::Hint, hint_node);
  }

  void build_plate(Page& page, const Rect& figure) const { draw_plate(page, figure, *sitting_); }

  /// Last, over the node that it points at. Without a hint, keys start from `usual`, anew at each
  /// `occasion`.
  void build_pointer(Page& page, const std::string& usual, int occasion) {
    const std::string id = hint() != nullptr ? hinted_id(*hint()) : "";
    pointing_hand(page, id);
    if (!takes_moves()) return;
    page.suggest(id.empty() ? ui::Suggestion{usual, occasion}
                            : ui::Suggestion{id, director_.moves(), true});
  }

  Context& context_;
  SittingPtr sitting_;
  const Plan plan_;
  Director<G> director_;
  Script script_;

 private:
  static constexpr bool has_undo = requires { &Script::take_back; };

  void build_undo(Page& page, const Rect& rect) {
    const Node node{.id = "undo",
                    .rect = rect,
                    .label = page.tr("Undo"),
                    .on_tap = [this] { undo(); },
                    .refusal = when_open(director_.can_undo()
                                             ? ""
                                             : page.tr("There is nothing to undo in this turn."))};
    icon_button(page, node, "undo");
    page.shortcut(ui::Key::Undo, node);
    page.shortcut(ui::Key::Backspace, node);
  }

  [[nodiscard]] bool is_finished() const {
    return director_.over() || (sitting_->is_lesson() && sitting_->cue() == nullptr);
  }

  void play_beats(double seconds) {
    const bool was_closed = !beats_.takes_moves();
    bool moved_on = false;
    const auto on_start = [&](const auto& beat) {
      moved_on = true;
      if (!beat.sound.empty()) sound(beat.sound);
      if (context_.settings.read_aloud) context_.narrator.say(beat.aside);
      if (beat.speech.is_voiced) context_.announce(beat.speech.line);
    };
    // A beat stays on screen until its line has been heard.
    const auto may_end = [this](const auto& beat, const auto& next) {
      return beat.pace == ui::Pace::Move || next.speech.line == beat.speech.line ||
             !context_.waits_for_voice();
    };
    // A memory trial cannot be played without seeing its opening.
    ui::Motion motion = context_.settings.motion;
    const Stop* stop = sitting_->stop();
    if (stop != nullptr && stop->kind == Stop::Kind::Memory && director_.moves() == 0)
      motion.speed = std::min(motion.speed, ui::Speed::Fast);
    beats_.advance(seconds, motion, {on_start, !sitting_->holds_back(seconds), may_end});
    if (was_closed && (moved_on || beats_.idle())) context_.feedback.clear_line();
  }

  void take_cue() {
    const Cue* cue = sitting_->cue();
    if (cue != nullptr && !cue->line.empty())
      script_.dictate({context_.tr(cue->line), Mood::Teaching, director_.seen().turn});
  }

  void follow_cue() {
    take_cue();
    advice_ = Advice<G>{G::parse_action(sitting_->cue()->action)};
  }

  /// One slice. True once there is advice.
  bool think(Level level) {
    if (advice_) return true;
    if (!thought_)
      thought_ =
          context_.bots.think(level, Question<G>{director_.knowledge(), sitting_->record().seed});
    advice_ = thought_->advance();
    if (advice_) thought_.reset();
    return advice_.has_value();
  }

  /// A child can follow: a breath before the turn begins, and a shorter one between its moves.
  void let_bot_play(double seconds) {
    bot_waited_ += seconds;
    const double breath = (is_in_mid_turn() ? 0.3 : 0.9) * context_.settings.motion.stretch();
    if (!think(*plan_.players.at(director_.seen().turn).bot) || bot_waited_ < breath) return;
    if (context_.waits_for_voice()) return;
    context_.feedback.clear_line();
    play({advice_->action});
  }

  void ask_for_hint() { std::exchange(wants_hint_, true) ? say_again() : sitting_->count_hint(); }

  void undo() {
    // The gestures of a resumed turn are not known.
    if (gesture_sizes_.empty()) gesture_sizes_.push_back(1);
    std::vector<View> way_back;
    for (int action = 0; action < gesture_sizes_.back(); ++action) {
      director_.undo();
      way_back.push_back(director_.seen());
    }
    gesture_sizes_.pop_back();
    enqueue(script_.take_back(way_back));
    start_afresh();
  }

  void start_afresh() {
    sitting_->commit(director_.whole_match());
    thought_.reset();
    advice_.reset();
    bot_waited_ = 0;
    on_change();
  }

  /// At instant speed all of an action's beats fall together, and only the last is heard.
  void sound(const std::string& name) {
    if (context_.settings.motion.instant()) {
      last_sound_ = name;
    } else {
      context_.feedback.sound(name);
    }
  }

  ui::Timeline<Beat<Act, View>> beats_;
  /// How many actions each gesture of this turn played, so that Undo takes back a whole push.
  std::vector<int> gesture_sizes_;
  std::string last_sound_;

  /// For the seat that must act: its bot's, its hint's or its lesson's.
  ThoughtPtr<G> thought_;
  std::optional<Advice<G>> advice_;
  double bot_waited_ = 0;
  /// A hint lasts, and counts once, until the player draws or uncovers a treasure.
  bool wants_hint_ = false;
};

}  // namespace pyramides::scenes
