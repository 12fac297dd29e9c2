#include "rules/ramses/route.hpp"

namespace pyramides::ramses {
namespace {

struct Route {
  int slides = 99;
  Action first{Verb::Lift, centre};
};
/// By gap, then by cell.
using Routes = std::array<std::array<Route, cell_count>, cell_count>;

Routes shortest_routes() {
  Routes routes;
  for (auto& from_gap : routes) from_gap[centre].slides = 0;
  for (bool improved = true; std::exchange(improved, false);) {
    for (int pair = 0; pair < cell_count * cell_count; ++pair) {
      const Cell gap = pair / cell_count;
      const Cell cell = pair % cell_count;
      for (Cell moved = 0; moved < cell_count; ++moved) {
        if (push(gap, moved).size() != 1) continue;
        const int slides = 1 + routes[moved][moved == cell ? gap : cell].slides;
        if (slides >= routes[gap][cell].slides) continue;
        routes[gap][cell] = {slides, {Verb::Slide, moved}};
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
Action step_towards_centre(Cell gap, Cell cell) { return route(gap, cell).first; }

std::vector<Action> journey(Cell gap, Cell cell) {
  std::vector<Action> slides;
  while (cell != centre) {
    slides.push_back(step_towards_centre(gap, cell));
    if (slides.back().object == cell) cell = gap;
    gap = slides.back().object;
  }
  return slides;
}

}  // namespace pyramides::ramses
