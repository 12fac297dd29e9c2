#pragma once

#include <string>

#include <map>
#include <vector>

#include "rules/pyramidsis/state.hpp"
#include "scenes/parts/cards.hpp"
#include "scenes/stage/context.hpp"

/// The cards, as pictures and in words.
namespace pyramides::scenes {

std::string name_of(pyramidsis::Card card, const text::Translator& tr);
/// Without a card, it draws the back.
void draw_stone(Page& page, pyramidsis::SeenCard card, const Rect& rect,
                const ui::SpriteStyle& style = {});

/// Who has laid the card of each place. The starter is nobody's.
using Builders = std::map<pyramidsis::Place, Seat>;

Builders builders_in(const std::vector<pyramidsis::Event>& events);

/// A card of the pyramid. Between two players it bears the face of its builder.
void draw_laid(Page& page, const pyramidsis::LaidCard& laid, const Rect& rect,
               const Builders& builders, const Plan& plan);

/// The laid cards alone, at the size that lets the whole pyramid stand in `site`. Those of
/// `old` are dim.
void draw_small_pyramid(Page& page, const pyramidsis::Table& table, const Rect& site,
                        const Builders& builders, const Plan& plan,
                        const std::vector<pyramidsis::LaidCard>& old = {});

}  // namespace pyramides::scenes
