#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "scenes/parts/buttons.hpp"
#include "scenes/stage/routes.hpp"
#include "scenes/table/adviser.hpp"
#include "scenes/table/playback.hpp"
#include "scenes/table/surround.hpp"
#include "scenes/table/tools.hpp"
#include "scenes/table/tutor.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {

/// The screen of a game, which every game shares. It sends gestures down its link, and `Script`
/// turns the updates that come back into beats. The game's own class draws the beat on show, and
/// offers the moves of the latest view.
template <Game G, class Script>
class Table : public Scene {
 public:
  using View = typename G::View;
  using Act = typename Script::Act;

  Table(Context& context, SittingPtr sitting, referee::AnyLink link)
      : Table{context, std::move(sitting), std::get<referee::LinkPtr<G>>(link),
              std::get<referee::LinkPtr<G>>(link)->opening()} {}

  void advance(double seconds) override {
    if (!sitting_->keep_up()) return;
    playback_.wear_guard(seconds);
    sitting_works_ = sitting_works_ && sitting_->work();
    take_answers();
    playback_.advance(seconds * haste(), motion(), !sitting_->holds_back(seconds));
    if (!idle() || awaits_answer_) return;
    sitting_->on_all_shown();
    if (position_.awaits(Occupant::Here) && link_->has_news()) return follow(*link_->poll());
    // The curtain has a guard of its own, and a computer player has no finger.
    if (position_.awaits_handover && !is_finished()) return draw_curtain();
    if (playback_.is_guarded() && (is_finished() || position_.awaits(Occupant::Here))) return;
    if (is_finished()) {
      if (!context_.waits_for_voice()) sitting_->finish(link_->revealed());
      return;
    }
    if (std::exchange(owes_a_reveal_, false)) bookmark();
    if (interrupts()) return playback_.guard();
    if (adviser_.advice() == nullptr) follow_cue();
    if (!position_.awaits(Occupant::Here)) return let_others_play(seconds * haste());
    if ((guidance() != Guidance::None || tutor_.sees_a_struggle()) && sitting_->on_struggle())
      return;
    if (guidance() != Guidance::None && adviser_.advice() == nullptr) seek_guidance();
    if (adviser_.think(*link_)) on_hint(*adviser_.advice());
    if (tutor_.bring_line_back(seconds)) say_again();
    play_solution(seconds);
    rest(seconds);
    take_answers();
  }

  [[nodiscard]] Activity activity() const override {
    if (!idle() || link_->has_news() || is_finished()) return Activity::Playing;
    if (awaits_answer_) return sitting_->is_cut_off() ? Activity::Resting : Activity::Playing;
    if (position_.awaits(Occupant::Computer))
      return bot_thinks_ ? Activity::Thinking : Activity::Playing;
    if (playback_.is_guarded()) return Activity::Playing;
    if (adviser_.thinking() || sitting_works_) return Activity::Thinking;
    if (guidance() == Guidance::Solution) return Activity::Playing;
    return tutor_.is_line_hidden() ? Activity::Counting : Activity::Resting;
  }

  bool skip() override { return !sitting_->holds_back(0) && playback_.skip(); }

  bool hurry(bool is_held) override {
    is_hurried_ = is_held && position_.seating.at(moment().view.turn) != Occupant::Here;
    // Nobody waits for the voice then.
    if (is_hurried_) context_.narrator.somebody_acted();
    return is_hurried_;
  }

  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) sitting_->interrupt();
  }

  [[nodiscard]] std::optional<int> moves() const override { return position_.moves; }

 protected:
  using Occupant = referee::Occupant;

  /// Time passes while a person here is to act.
  virtual void rest(double /*seconds*/) {}
  /// Between two moves. True if it has put a dialog up.
  virtual bool interrupts() { return false; }
  /// A gesture has been played or undone.
  virtual void on_change() {}
  [[nodiscard]] virtual bool is_in_mid_turn() const { return position_.can_undo; }
  virtual void on_hint(const Advice<G>& /*advice*/) {}
  [[nodiscard]] virtual Guidance guidance() const {
    const bool applies =
        policy_.guidance == Guidance::Solution || position_.moves == policy_.guided_move;
    return applies ? policy_.guidance : Guidance::None;
  }
  /// The move to lead towards, if the screen knows it. Otherwise it is thought out, as a hint is.
  [[nodiscard]] virtual std::optional<Advice<G>> known_way() const { return std::nullopt; }
  [[nodiscard]] virtual std::string nudge_line() const { return ""; }
  virtual void play_advice(const Advice<G>& advice) { play({advice.action}); }
  /// What the curtain must hide, in a game with hands.
  [[nodiscard]] virtual Rect hands_area(const ui::Screen& screen) const { return screen.area; }
  /// The node that the hand of a hint or of a lesson points at.
  [[nodiscard]] virtual std::string hinted_id(const Advice<G>& advice) const = 0;

  /// Sends one gesture's actions to the referee.
  void play(const std::vector<typename G::Action>& actions) {
    if (awaits_answer_) return context_.feedback.refuse("", ui::too_early(context_.translator()));
    const ui::Refusal refusal = off_cue(actions);
    if (refusal) {
      context_.feedback.refuse(hinted_id({cued_gesture().front()}), refusal);
      return;
    }
    link_->submit(position_.revision, actions);
    awaits_answer_ = true;
  }

  /// Why a lesson would not take that gesture, or nothing. A gold button is refused with it
  /// beforehand, so that it is gold only while it works.
  [[nodiscard]] ui::Refusal off_cue(const std::vector<typename G::Action>& actions) const {
    const bool strays = !cued_gesture().empty() && actions != cued_gesture();
    return strays ? context_.tr("Follow the hand!") : "";
  }

  /// Empty if the players are free.
  [[nodiscard]] std::vector<typename G::Action> cued_gesture() const {
    return tutor_.template gesture<G>();
  }

  /// It is said at once and, at rest, stays in the bubble until the next move.
  void remark(Speech speech) {
    if (!idle()) return context_.narrator.say(speech.line);
    remark_ = std::move(speech);
  }

  [[nodiscard]] Sitting& sitting() const { return *sitting_; }
  void set_hint_aside() { adviser_.set_aside(); }

  /// As of the last update, which the beats may not have reached yet.
  [[nodiscard]] const referee::Position<G>& latest() const { return position_; }
  [[nodiscard]] Moment<Act, View> moment() const { return playback_.moment(script_.settled()); }
  [[nodiscard]] bool idle() const { return playback_.idle(); }
  [[nodiscard]] bool awaits_answer() const { return awaits_answer_; }

  /// A person here may act, once his last gesture is answered.
  [[nodiscard]] bool is_open() const {
    return playback_.takes_moves() && !is_finished() && position_.awaits(Occupant::Here) &&
           !position_.awaits_handover && (awaits_answer_ || !link_->has_news());
  }
  [[nodiscard]] bool takes_moves() const {
    return is_open() && !awaits_answer_ && guidance() != Guidance::Solution;
  }

  /// The view that controls stand for: the latest, unless that would run ahead of a reveal.
  [[nodiscard]] const View& offered() const { return is_open() ? position_.view : moment().view; }

  /// Null unless a hint, or a lesson's next step, is on show.
  [[nodiscard]] const Advice<G>* hint() const {
    return position_.awaits(Occupant::Here) ? adviser_.advice() : nullptr;
  }

  /// `refusal`, unless the table takes no move just now.
  [[nodiscard]] ui::Refusal when_open(ui::Refusal refusal = {}) const {
    if (takes_moves()) return refusal;
    const Seat seat = moment().view.turn;
    if (position_.seating.at(seat) == Occupant::Here) return ui::too_early(context_.translator());
    return context_.tr("Wait, {name} is playing.",
                       {{"name", name_of(plan_.players.at(seat), context_.translator())}});
  }

  [[nodiscard]] Speech speech() const {
    if (!idle()) return playback_.speech();
    if (const auto delay = sitting_->delay(position_.view.turn); delay && !link_->has_news())
      return *delay;
    if (remark_ && hint() == nullptr) return *remark_;
    if (guidance() != Guidance::None && hint() != nullptr)
      return {guiding_line(), Mood::Teaching, position_.view.turn};
    const bool explains = adviser_.hints() && adviser_.advice() != nullptr;
    return explains ? script_.explain(*adviser_.advice()) : script_.prompt();
  }
  void say_again() const { context_.narrator.say(speech().line); }

  /// The small buttons, the mascot and the plate.
  void build_surround(Page& page, const Surround& surround) {
    Tools tools{.say_again = [this] { say_again(); },
                .hint = {.id = "hint",
                         .label = page.tr("Hint"),
                         .on_tap = [this] { ask_for_hint(); },
                         .refusal = when_open(
                             policy_.gives_hints ? "" : page.tr("Try this one by yourself!"))}};
    if constexpr (has_undo) {
      tools.undo = {.id = "undo",
                    .label = page.tr("Undo"),
                    .on_tap = [this] { undo(); },
                    .refusal = when_open(position_.can_undo
                                             ? ""
                                             : page.tr("There is nothing to undo in this turn."))};
    }
    build_tools(page, context_, *sitting_, surround.tools, std::move(tools));
    draw_host(page, surround, speech(), *sitting_);
  }

  /// Last, over the node that it points at. Without a hint, keys start from `usual`, anew at each
  /// `occasion`.
  void build_pointer(Page& page, const Surround& surround, const std::string& usual, int occasion) {
    const std::string id = hint() != nullptr ? hinted_id(*hint()) : "";
    pointing_hand(page, id, surround.facing(position_.view.turn).turns);
    if (!takes_moves()) return;
    page.suggest(id.empty() ? ui::Suggestion{usual, occasion}
                            : ui::Suggestion{id, position_.moves, true});
  }

  Context& context_;
  const Plan& plan_;
  const Policy& policy_;
  Script script_;

 private:
  static constexpr bool has_undo = requires { &Script::take_back; };
  static constexpr bool has_hands = requires { &Script::show_hand; };

  Table(Context& context, SittingPtr sitting, referee::LinkPtr<G>& link,
        const referee::Opening<G>& opening)
      : Scene{traits_for(sitting->policy)},
        context_{context},
        plan_{sitting->plan},
        policy_{sitting->policy},
        script_{context, *sitting, opening.shown},
        sitting_{std::move(sitting)},
        link_{std::move(link)},
        position_{opening.position},
        playback_{context},
        adviser_{context.bots, policy_.hint_seed} {
    if (const auto line = tutor_.line_for(position_.view.turn)) script_.dictate(*line);
    if (policy_.opens_with_hint) adviser_.begin_hint();
    playback_.add(position_.moves == 0 ? script_.opening() : script_.resume(opening.history));
    if (position_.moves == 0) playback_.add(script_.greeting());
    if (!policy_.first_line.empty())
      remark_ = {context.tr(policy_.first_line), Mood::Teaching, position_.view.turn};
    if (!opening.unseen.empty()) show(script_.follow(opening.unseen));
    if (position_.moves > 0) playback_.guard();
  }

  static Traits traits_for(const Policy& policy) {
    const std::string game = to_text(family_of(kind_of<G>));
    return {.name = policy.scene_name.empty() ? game : policy.scene_name,
            .backdrop = "desert",
            .music = game,
            .voices_refusals = true,
            .is_table = true};
  }

  [[nodiscard]] bool is_finished() const {
    return position_.over() || sitting_->ends_at(position_.revision);
  }

  /// Treasures that are shown once, and then covered, must be seen at any speed.
  [[nodiscard]] ui::Motion motion() const {
    ui::Motion motion = context_.household.settings.motion;
    if (policy_.errand && !policy_.errand->under_glass && position_.moves == 0)
      motion.speed = std::min(motion.speed, ui::Speed::Fast);
    return motion;
  }

  [[nodiscard]] double haste() const { return is_hurried_ && playback_.can_hurry() ? 3 : 1; }

  /// An answer may lead to the next gesture, as in a traced path.
  void take_answers() {
    while (awaits_answer_) {
      const auto answer = link_->poll();
      if (!answer) return;
      awaits_answer_ = false;
      follow(*answer);
    }
  }

  /// A child can follow: a breath before the turn begins, and a shorter one between its moves.
  void let_others_play(double seconds) {
    breath_taken_ += seconds;
    bot_thinks_ = link_->think();
    // A person has taken his own time.
    const bool needs_breath =
        plan_.players.at(position_.view.turn).bot || sitting_->shows_the_past();
    const double breath = needs_breath ? (is_in_mid_turn() ? 0.3 : 0.9) * motion().stretch() : 0;
    if (bot_thinks_ || breath_taken_ < breath || context_.waits_for_voice()) return;
    if (const auto update = link_->poll()) {
      context_.feedback.clear_refusal();
      follow(*update);
    }
  }

  void follow(const referee::Update<G>& update) {
    position_ = update.position;
    switch (update.cause) {
      case referee::Cause::Play:
        show(script_.follow(update.sights));
        if (position_.over()) playback_.add(script_.farewell());
        if (!is_in_mid_turn() || !policy_.gives_hints) adviser_.end_hint();
        return start_afresh();
      case referee::Cause::Undo:
        if constexpr (has_undo) playback_.add(script_.take_back(update.way_back));
        if constexpr (!has_undo) script_.settle_on(update.way_back.back());
        return start_afresh();
      case referee::Cause::Handover:
        if constexpr (has_hands) show(script_.show_hand(position_.view));
        return;
      case referee::Cause::Refusal:
        return context_.feedback.refuse("", context_.tr("That move cannot be played now."));
    }
  }

  void show(typename Script::Beats beats) {
    owes_a_reveal_ = false;
    for (const auto& beat : beats) {
      if (beat.pace == ui::Pace::Hold) playback_.guard();
      if (beat.reveals) owes_a_reveal_ = true;
    }
    playback_.add(std::move(beats));
  }

  void bookmark() { sitting_->bookmark(adviser_.hints(), owes_a_reveal_); }

  void start_afresh() {
    bookmark();
    sitting_->on_commit();
    adviser_.forget();
    remark_.reset();
    breath_taken_ = 0;
    bot_thinks_ = true;
    on_change();
  }

  void draw_curtain() {
    const auto on_ready = [this] {
      link_->hand_over();
      awaits_answer_ = true;
    };
    context_.show(handover(
        context_, plan_.players[position_.view.turn],
        [this](const ui::Screen& screen) { return hands_area(screen); }, on_ready,
        [this] { sitting_->interrupt(); }));
  }

  void follow_cue() {
    if (const auto line = tutor_.line_for(position_.view.turn)) script_.dictate(*line);
    if (!cued_gesture().empty()) adviser_.dictate({cued_gesture().front()});
  }

  void seek_guidance() {
    if (const auto way = known_way()) return adviser_.dictate(*way);
    adviser_.begin_hint();
  }

  [[nodiscard]] std::string guiding_line() const {
    if (guidance() == Guidance::Nudge) return nudge_line();
    return guidance() == Guidance::Pointer ? context_.tr("My hand shows you the way.")
                                           : context_.tr("Watch! This is how it is done.");
  }

  /// Slowly enough to follow, at any speed.
  void play_solution(double seconds) {
    if (guidance() != Guidance::Solution || hint() == nullptr) return;
    breath_taken_ += seconds;
    if (breath_taken_ >= std::max(0.5, 1.1 * motion().stretch()) && !context_.waits_for_voice())
      play_advice(*hint());
  }

  /// A hint counts once, until the player draws or uncovers a treasure.
  void ask_for_hint() {
    const bool was_on_show = hint() != nullptr;
    if (adviser_.begin_hint()) {
      bookmark();
      return sitting_->count_hint();
    }
    if (was_on_show) return say_again();
    if (hint() != nullptr) on_hint(*hint());
  }

  void undo() {
    link_->undo(position_.revision);
    awaits_answer_ = true;
  }

  SittingPtr sitting_;
  referee::LinkPtr<G> link_;
  referee::Position<G> position_;
  /// A request is on its way, and no other is sent until its update has come.
  bool awaits_answer_ = false;
  Playback<Act, View> playback_;
  Adviser<G> adviser_;
  Tutor tutor_{context_, *sitting_, position_.revision};
  /// Since the table came to rest, before a move that nobody here makes.
  double breath_taken_ = 0;
  bool bot_thinks_ = true;
  bool sitting_works_ = true;
  /// A finger is held down in a computer player's turn.
  bool is_hurried_ = false;
  /// The last move uncovered a treasure, and its beats have not all been shown.
  bool owes_a_reveal_ = false;
  std::optional<Speech> remark_;
};

}  // namespace pyramides::scenes
