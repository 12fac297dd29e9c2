#pragma once

#include <variant>

#include "rules/lists.hpp"
#include "scenes/parts/mascot.hpp"
#include "scenes/table/banter.hpp"
#include "scenes/table/sitting.hpp"
#include "ui/timeline.hpp"

namespace pyramides::scenes {

inline constexpr double longer_look_seconds = 2.7;

/// Something that the whole table has just seen go well, or badly, for one seat.
struct Deed {
  Seat seat = 0;
  bool went_well = false;
};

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
  /// What the eye alone would learn from it, for reading aloud.
  std::string aside;
  /// It shows a treasure that was hidden.
  bool reveals = false;
  /// Even at instant speed it stays a moment, since nothing that follows would tell of it.
  bool stands = false;
  /// What the faces react to meanwhile.
  std::optional<Deed> deed;
};

/// What a frame shows: a beat on its way, or the table at rest.
template <class Act, class View>
struct Moment {
  const View& view;
  /// Null at rest.
  const Act* act;
  double t;
  std::optional<Deed> deed;

  /// Of a computer player. It follows from what everybody sees, and so gives nothing away.
  [[nodiscard]] Expression expression_of(Seat seat) const {
    if (deed && deed->seat == seat) return deed->went_well ? Expression::Happy : Expression::Oops;
    if (deed) return deed->went_well ? Expression::Wow : Expression::Calm;
    return view.turn == seat && !has_ended(view) ? Expression::Thinking : Expression::Calm;
  }

  template <class Kind>
  [[nodiscard]] const Kind* playing() const {
    return std::get_if<Kind>(act);
  }
};

/// What every game's script keeps: the beats written so far, and the view that they end on.
template <class ActType, class View>
class ScriptBase {
 public:
  using Act = ActType;
  using Beats = std::vector<Beat<Act, View>>;

  ScriptBase(Context& context, const Sitting& sitting, View first)
      : context_{context},
        plan_{sitting.plan},
        policy_{sitting.policy},
        settled_{std::move(first)},
        banter_{context, sitting.plan, sitting.policy.rivals_talk} {}

  /// The view once every beat has played.
  [[nodiscard]] const View& settled() const { return settled_; }

  void settle_on(View view) { settled_ = std::move(view); }
  /// A lesson's line, which takes the place of every prompt from now on.
  void dictate(Speech speech) {
    last_speech_ = std::move(speech);
    is_dictated_ = true;
  }

  // What a computer player says after the opening, and after the end.
  Beats greeting() {
    add_remark(banter_.greet(), true);
    return take_beats();
  }
  Beats farewell() {
    add_remark(banter_.take_leave(settled_.winners), true);
    return take_beats();
  }

 protected:
  /// A beat without a line goes on with the last.
  void add(Act act, const View& view, double seconds, ui::Pace pace, std::string sound = "",
           const Speech& speech = {}) {
    if (!speech.line.empty()) last_speech_ = speech;
    beats_.push_back({std::move(act), view, seconds, pace, std::move(sound), last_speech_});
    beats_.back().deed = deed_on_show_;
  }

  /// The beats that follow show it.
  void begin_deed(Seat seat, bool went_well) { deed_on_show_ = last_deed_ = {seat, went_well}; }
  void end_deed() { deed_on_show_.reset(); }
  void forget_deed() { last_deed_.reset(); }

  /// Between two turns, a computer player may have a word to say of the last.
  void let_rivals_comment() {
    if (const auto deed = std::exchange(last_deed_, std::nullopt)) {
      add_remark(banter_.comment(deed->seat, deed->went_well), deed->went_well);
    }
    end_deed();
  }
  void add_aside(const std::string& words) { beats_.back().aside = words; }
  void mark_as_reveal() { beats_.back().reveals = true; }
  /// The last beat. Computer players who are left to themselves wait for nobody.
  void let_it_stand() { beats_.back().stands = !plan_.people().empty() || policy_.is_shared; }
  /// So what is on the table stays there until he has seen it.
  [[nodiscard]] bool waits_for_a_person(const View& seen) const {
    return !has_ended(seen) && plan_.players.at(seen.turn).is_here();
  }
  /// Whoever needs longer needs it for the others' treasures too.
  [[nodiscard]] bool wants_longer_look() const {
    const auto people = plan_.people();
    return std::any_of(people.begin(), people.end(),
                       [this](Seat seat) { return plan_.players[seat].helps.long_look; });
  }
  Beats take_beats() {
    end_deed();
    return std::exchange(beats_, {});
  }

  [[nodiscard]] std::string tr(std::string_view message, const text::Values& values = {}) const {
    return context_.tr(message, values);
  }
  [[nodiscard]] std::string name(Seat seat) const {
    return name_of(plan_.players.at(seat), context_.translator());
  }

  const Context& context_;
  const Plan& plan_;
  const Policy& policy_;
  View settled_;
  Speech last_speech_;
  bool is_dictated_ = false;

 private:
  void add_remark(const std::optional<Speech>& speech, bool is_glad) {
    if (!speech) return;
    constexpr double reading_seconds = 2.4;
    beats_.push_back({.view = settled_,
                      .seconds = reading_seconds,
                      .speech = *speech,
                      .deed = Deed{*speech->seat, is_glad}});
  }

  Banter banter_;
  Beats beats_;
  std::optional<Deed> deed_on_show_;
  std::optional<Deed> last_deed_;
};

}  // namespace pyramides::scenes
