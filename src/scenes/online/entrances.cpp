#include "scenes/online/entrances.hpp"

#include "scenes/stage/routes.hpp"

namespace pyramides::scenes {

ScenePtr new_table(Context& context, const std::optional<household::Address>& server) {
  const Plan& plan = context.household.plan;
  referee::Choice choice = choice_of(plan);
  choice.set_seats(2);
  const std::vector<Seat> people = plan.people();
  context.online->open(
      server, choice,
      {people.empty() ? usual_player(0) : plan.players[people.front()], std::nullopt});
  return lobby(context);
}

ScenePtr follow_invitation(Context& context, const household::Invitation& invitation) {
  household::Outings& outings = context.household.outings;
  std::optional<household::Address> server;
  if (context.online->starts_own_server()) {
    if (invitation.server) outings.server = invitation.server;
    server = outings.server;
  }
  if (invitation.code.empty()) return new_table(context, server);
  for (const household::KnownTable& table : outings.tables) {
    if (table.code != invitation.code || table.server != server) continue;
    context.online->resume(table);
    return lobby(context);
  }
  const auto knock = [&context, server,
                      code = invitation.code](const std::vector<Player>& players) {
    context.online->join(server, code, players);
    context.show(lobby(context));
  };
  return who_dialog(context, {context.tr("Who is playing?"), context.tr("Knock"), true, {}, knock});
}

}  // namespace pyramides::scenes
