#pragma once

#include "scenes/plan.hpp"
#include "scenes/scene.hpp"

/// The part of set-up that differs between the games. The controls edit the options in place.
namespace pyramides::scenes {

/// A node that turns `on` over.
Node switch_node(std::string id, const Rect& rect, std::string label, bool& on);
/// An icon, the node's label and a few words, ticked when the node is checked.
void option_tile(Page& page, const Node& node, const std::string& blurb, std::string_view icon);

void ramses_options(Page& page, Plan& plan, const Rect& area);
void grand_options(Page& page, Plan& plan, const Rect& area);
void pyramidsis_options(Page& page, Plan& plan, const Rect& area);

}  // namespace pyramides::scenes
