#include "scenes/online/entrances.hpp"

#include "scenes/stage/routes.hpp"

namespace pyramides::scenes {

ScenePtr new_table(Context& context, const std::optional<household::Address>& server) {
  const Plan& plan = context.household.plan;
  referee::Choice choice = choice_of(plan);
  choice.set_seats(2);
  const std::vector<Seat> people = plan.people();
  Player host = people.empty() ? usual_player(0) : plan.players[people.front()];
  if (const auto& members = context.household.roster.members; host.id.empty() && !members.empty())
    host = members.front().player;
  context.online->open(server, choice, {host, std::nullopt});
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
  return knocking_dialog(context, server, invitation.code);
}

ScenePtr knocking_dialog(Context& context, const std::optional<household::Address>& server,
                         const std::string& code) {
  const auto knock = [&context, server, code](const std::vector<Player>& players) {
    // A watcher who asks for a seat comes in again by the door.
    if (const VisitPtr visit = context.online->visit(); visit && visit->line() == Visit::Line::Up)
      visit->give_up();
    context.online->join(server, code, players);
    context.show(lobby(context));
  };
  return who_dialog(context, {context.tr("Who is playing?"), context.tr("Knock"), true, {}, knock});
}

void leave_shared_table(Context& context) {
  const VisitPtr visit = context.online->visit();
  const bool serves_it = visit && !visit->server() && context.online->starts_own_server() &&
                         visit->line() == Visit::Line::Up;
  const auto is_away = [](const auto& player) {
    return player && player->presence == Presence::Away;
  };
  const auto is_this_table = [&visit](const household::KnownTable& table) {
    return table.code == visit->code();
  };
  const auto& tables = context.household.outings.tables;
  if (serves_it && visit->company() != nullptr &&
      std::any_of(tables.begin(), tables.end(), is_this_table) &&
      std::any_of(visit->company()->seats.begin(), visit->company()->seats.end(), is_away)) {
    context.household.notices.push_back(
        {text::translatable("The other devices will wait until you open the table again.")});
  }
  context.online->hang_up();
}

}  // namespace pyramides::scenes
