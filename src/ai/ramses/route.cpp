#include "ai/ramses/route.hpp"

namespace pyramides::ai {
namespace {

using ramses::Cell;
using ramses::cell_count;

struct Route {
  int slides = 99;
  ramses::Action first{ramses::Verb::Lift, ramses::centre};
};
/// By gap, then by cell.
using Routes = std::array<std::array<Route, cell_count>, cell_count>;

Routes shortest_routes() {
  Routes routes;
  for (auto& from_gap : routes) from_gap[ramses::centre].slides = 0;
  for (bool improved = true; std::exchange(improved, false);) {
    for (int pair = 0; pair < cell_count * cell_count; ++pair) {
      const Cell gap = pair / cell_count;
      const Cell cell = pair % cell_count;
      for (Cell moved = 0; moved < cell_count; ++moved) {
        if (ramses::push(gap, moved).size() != 1) continue;
        const int slides = 1 + routes[moved][moved == cell ? gap : cell].slides;
        if (slides >= routes[gap][cell].slides) continue;
        routes[gap][cell] = {slides, {ramses::Verb::Slide, moved}};
        improved = true;
      }
    }
  }
  return routes;
}

const Route& route(Cell gap, Cell cell) {
  static const Routes routes = shortest_routes();
  return routes[gap][cell];
}

}  // namespace

int slides_to_centre(Cell gap, Cell cell) { return route(gap, cell).slides; }
ramses::Action step_towards_centre(Cell gap, Cell cell) { return route(gap, cell).first; }

}  // namespace pyramides::ai
