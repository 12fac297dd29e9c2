#include "scenes/stage/doorman.hpp"

#include "scenes/online/words.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/stage/routes.hpp"

namespace pyramides::scenes {

bool Doorman::advance(double seconds, const Traits& top) {
  constexpr double seconds_on_show = 3;
  if (context_.online == nullptr) return false;
  const bool was_on_show = seconds_left_ > 0;
  seconds_left_ = std::max(0.0, seconds_left_ - seconds);
  const bool has_changed = context_.online->take_change() || (was_on_show && seconds_left_ == 0);
  const household::VisitPtr visit = context_.online->visit();
  if (!visit) return has_changed;

  if (const auto trouble = visit->take_refusal())
    context_.household.notices.push_back({message_for(*trouble)});
  if (const auto game = visit->game(); game != last_game_.lock()) {
    last_game_ = game;
    if (game && top.name == "review") {
      context_.household.notices.push_back(
          {text::translatable("The next game has begun. The others are waiting!")});
      context_.feedback.sound("turn");
    }
  }
  const bool is_knocked_at = visit->line() == household::Visit::Line::Up &&
                             visit->company() != nullptr && !visit->company()->knocks.empty();
  if (is_knocked_at && top.name != "knock" && context_.requests.empty())
    context_.show(knock_dialog(context_));

  const auto said = seconds_left_ == 0 ? visit->take_saying() : std::nullopt;
  if (!said) return has_changed;
  said_ = said;
  seconds_left_ = seconds_on_show;
  context_.feedback.sound(sound_of(said->what));
  context_.narrator.say(words_of(said->what, context_.translator()));
  return true;
}

std::optional<double> Doorman::seconds_to_go() const {
  return seconds_left_ > 0 ? std::optional{seconds_left_} : std::nullopt;
}

/// It lies over the mascot's bubble, so that it hides no move, and takes no tap.
void Doorman::draw(Page& page) const {
  const double presence = page.fade("said", seconds_left_ > 0);
  if (!said_ || presence == 0) return;
  const Rect within = page.screen.area.inset(space::hair);
  const Node* bubble = page.node("speech");
  const Vec end = bubble != nullptr ? bubble->rect.at(1, 0.5) : within.at(1, 0);
  const Rect box = Rect::around(end - Vec{130, 0}, 270, 120).kept_in(within);
  const std::string words = words_of(said_->what, page.tr);
  if (seconds_left_ > 0) {
    page.describe("said", box,
                  said_->speaker
                      ? page.tr("{name}: “{words}”",
                                {{"name", name_of(*said_->speaker, page.tr)}, {"words", words}})
                      : words);
  }
  const Group arriving{
      page,
      {.alpha = presence, .zoom = 1 - page.lively(0.4 * (1 - presence)), .pivot = box.centre()}};
  page.panel(box, theme::glowing(theme::parchment));
  Rect room = box.inset(space::usual, space::tight);
  const Rect face = room.cut_left(room.h, space::usual).scaled(0.9);
  if (said_->speaker) {
    draw_avatar(page, *said_->speaker, face, true);
  } else {
    page.icon("eye", face.scaled(0.7), theme::ink);
  }
  page.sprite("sayings/" + to_text(said_->what), room.fit(1));
}

}  // namespace pyramides::scenes
