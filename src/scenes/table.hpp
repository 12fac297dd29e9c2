#pragma once

#include "match/director.hpp"
#include "scenes/common.hpp"
#include "scenes/host.hpp"
#include "scenes/routes.hpp"
#include "ui/timeline.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {

/// One stretch of animation, as plain data. `Act` says what moves.
template <class Act, class View>
struct Beat {
  Act act;
  /// What lies on the table meanwhile. Scores and panels follow it, so nothing spoils a reveal.
  View view;
  double seconds = 0;
  ui::Pace pace = ui::Pace::Flourish;
  std::string sound;
  Speech speech;
};

/// What a frame shows: a beat on its way, or the table at rest.
template <class Act, class View>
struct Moment {
  const View& view;
  /// Null at rest.
  const Act* act;
  double t;

  template <class Kind>
  [[nodiscard]] const Kind* playing() const {
    return std::get_if<Kind>(act);
  }
};

/// The frame that every game shares. An action is committed first, and `Script` turns its events
/// into beats; the scene then draws the beat on show, and offers the moves of the committed view.
template <Game G, class Script>
class Table : public Scene {
 public:
  using View = typename G::View;
  using Act = typename Script::Act;

  Table(Context& context, const std::string& name, Match<G> match)
      : Scene{{.name = name, .backdrop = "desert", .music = name, .voices_refusals = true}},
        context_{context},
        plan_{context.plan},
        director_{std::move(match)},
        script_{context_, plan_, director_.seen()} {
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
    if (director_.over()) return context_.show(results(context_, outcome()));
    rest(seconds);
  }

  [[nodiscard]] Activity activity() const override {
    return beats_.idle() ? Activity::Resting : Activity::Playing;
  }
  bool skip() override { return beats_.skip(); }
  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) context_.show(pause_dialog(context_));
  }
  [[nodiscard]] std::optional<int> moves() const override { return director_.moves(); }

 protected:
  /// Time passes with nothing to show.
  virtual void rest(double seconds) = 0;
  [[nodiscard]] virtual Outcome outcome() const = 0;
  virtual void on_change() = 0;

  /// Plays one gesture's actions, then any choice that has a single option.
  void play(const std::vector<typename G::Action>& actions) {
    std::vector<Sight<G>> sights;
    const auto commit = [&](const auto& action) {
      for (auto& sight : director_.play(action)) sights.push_back(std::move(sight));
    };
    for (const auto& action : actions) commit(action);
    while (const auto only_option = forced(director_.seen())) commit(*only_option);
    gesture_sizes_.push_back(static_cast<int>(actions.size()));
    if (!director_.can_undo()) gesture_sizes_.clear();
    enqueue(script_.follow(sights));
    on_change();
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
    return beats_.takes_moves() && !director_.awaits_handover();
  }
  /// The view that controls stand for: the committed one, unless that would run ahead of a reveal.
  [[nodiscard]] const View& offered() const {
    return takes_moves() ? director_.seen() : moment().view;
  }

  /// `refusal`, unless the table takes no move just now.
  [[nodiscard]] std::string when_open(const std::string& refusal = "") const {
    return takes_moves() ? refusal : context_.tr("One moment…");
  }

  void build_frame(Page& page) {
    pause_button(page, context_);
    icon_button(
        page,
        {.id = "undo",
         .rect = corner_button(page.screen, 1),
         .label = page.tr("Undo"),
         .on_tap = [this] { undo(); },
         .refusal = when_open(
             director_.can_undo() ? "" : page.tr("There is nothing to undo in this turn."))},
        "undo");
    mute_button(page, context_, corner_button(page.screen, 2));
    draw_host(page, host_place(page.screen), idle() ? script_.prompt() : beats_.current()->speech,
              plan_);
  }

  Context& context_;
  const Plan plan_;
  Director<G> director_;
  Script script_;

 private:
  void undo() {
    for (int action = 0; action < gesture_sizes_.back(); ++action) director_.undo();
    gesture_sizes_.pop_back();
    enqueue(script_.take_back(director_.seen()));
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

  ui::Timeline<Beat<Act, View>> beats_;
  /// How many actions each gesture of this turn played, so that Undo takes back a whole push.
  std::vector<int> gesture_sizes_;
  std::string last_cue_;
};

/// What every game's script keeps: the beats written so far, and the view that they end on.
template <class ActType, class View>
class ScriptBase {
 public:
  using Act = ActType;
  using Beats = std::vector<Beat<Act, View>>;

  ScriptBase(const Context& context, const Plan& plan, View first)
      : context_{context}, plan_{plan}, settled_{std::move(first)} {}

  /// The view once every beat has played.
  [[nodiscard]] const View& settled() const { return settled_; }

 protected:
  /// A beat without a line goes on with the last.
  void add(Act act, const View& view, double seconds, ui::Pace pace, std::string sound = "",
           const Speech& speech = {}) {
    if (!speech.line.empty()) last_speech_ = speech;
    beats_.push_back({std::move(act), view, seconds, pace, std::move(sound), last_speech_});
  }
  Beats take_beats() { return std::exchange(beats_, {}); }

  [[nodiscard]] std::string tr(std::string_view message, const text::Values& values = {}) const {
    return context_.tr(message, values);
  }
  [[nodiscard]] std::string name(Seat seat) const {
    return name_of(plan_.players.at(seat), context_.translator());
  }

  const Context& context_;
  const Plan& plan_;
  View settled_;
  Speech last_speech_;

 private:
  Beats beats_;
};

}  // namespace pyramides::scenes
