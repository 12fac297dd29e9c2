#include "scenes/routes.hpp"

#include "scenes/pyramidsis/controls.hpp"
#include "scenes/ramses/controls.hpp"

namespace pyramides::scenes {

ScenePtr new_table(Context& context) {
  const Seed seed = context.next_seed();
  if (context.plan.is_ramses())
    return ramses_table::open(context, {context.plan.ramses, seed}, seed);
  return pyramidsis_table::open(context, {context.plan.pyramidsis, seed}, seed);
}

}  // namespace pyramides::scenes
