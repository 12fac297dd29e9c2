#pragma once

#include "scenes/stage/context.hpp"

/// What the expedition, the trials and the daily deals share.
namespace pyramides::scenes {

/// Whoever has the first seat of set-up, in person.
Player traveller(const Context& context);
/// His face and name, which a tap changes.
void traveller_button(Page& page, Context& context, const Rect& rect);

/// In a corner: switches him between the forms for little ones and the others.
void little_button(Page& page, Context& context, std::string label);

/// Empty once today's deal has been looked at.
std::string news_of_the_day(const Context& context);
/// On a control whose value is that news.
void draw_news_mark(Page& page, const Node& node);

std::string title_of(Trial::Kind kind, const text::Translator& tr);
/// Its place, or its kind of trial.
std::string title_of(const StopBrief& stop, const text::Translator& tr);

/// The opponent, or a sign for the kind of puzzle.
void draw_stop_emblem(Page& page, const StopBrief& stop, const Rect& rect);

}  // namespace pyramides::scenes
