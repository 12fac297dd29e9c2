#include "storage/family_files.hpp"

#include "format/record.hpp"
#include "rules/notation.hpp"

namespace pyramides::storage {
namespace {

using format::Fields;
using format::Json;

constexpr format::FileKind family_kind{"pyramides-family", 1};
constexpr format::FileKind table_kind{"pyramides-table", 1};

Tally read_tally(const Fields& fields) {
  const auto beaten = format::parse_each(fields.get("beaten"), "beaten", [](const auto& word) {
    return notation::named<Level>(word, level_names, "level");
  });
  const int games = fields.count("games");
  return {games, fields.count("wins", games), {beaten.begin(), beaten.end()}};
}

Json encode_tally(const Tally& tally) {
  return {{"games", tally.games}, {"wins", tally.wins}, {"beaten", format::names(tally.beaten)}};
}

Profile read_profile(const Fields& fields) {
  const Fields searching{fields.get("ramses"), "ramses"};
  const Fields building{fields.get("pyramidsis"), "pyramidsis"};
  Profile profile{.player = format::read_player(fields.get("player"), {}),
                  .tallies = {read_tally(searching), read_tally(building)},
                  .best_duel = building.count("best_duel"),
                  .best_solo = building.count("best_solo"),
                  .memory = searching.counts("memory", 100),
                  .best_memory = searching.count("best_memory", 100)};
  if (profile.player.name.empty() || profile.player.bot)
    throw format::FormatError{"a member must be a person with a name"};
  notation::require_between(count_of(profile.memory), 0, memory_scores_kept, "memory's length");
  return profile;
}

Json encode_profile(const Profile& profile) {
  Json searching = encode_tally(profile.tallies[0]);
  searching.update({{"best_memory", profile.best_memory}, {"memory", profile.memory}});
  Json building = encode_tally(profile.tallies[1]);
  building.update({{"best_duel", profile.best_duel}, {"best_solo", profile.best_solo}});
  return {
      {"player", format::encode(profile.player)}, {"ramses", searching}, {"pyramidsis", building}};
}

}  // namespace

Family read_family(const Json& document) {
  const Fields fields = family_kind.open(document);
  Family family;
  for (const Json& member : format::as_list(fields.get("members"), "members")) {
    Profile profile = read_profile({member, "a member"});
    if (family.find(profile.player.name) != nullptr)
      throw format::FormatError{"two members are named " + notation::quoted(profile.player.name)};
    family.members.push_back(std::move(profile));
    notation::require_between(count_of(family.members), 0, largest_family, "the number of members");
  }
  for (const Json& topic : format::as_list(fields.get("taught"), "taught"))
    family.taught.insert(format::as_text(topic, "each topic of taught"));
  return family;
}

Json encode(const Family& family) {
  Json document = family_kind.heading();
  document["taught"] = family.taught;
  Json& members = document["members"] = Json::array();
  for (const Profile& profile : family.members) members.push_back(encode_profile(profile));
  return document;
}

scenes::Plan read_table(const Json& document) {
  const Fields fields = table_kind.open(document);
  scenes::Plan plan{
      .ramses = format::read_ramses_options({fields.get("ramses"), "ramses"}),
      .pyramidsis = format::read_pyramidsis_options({fields.get("pyramidsis"), "pyramidsis"}),
      .return_match = fields.flag("return_match"),
      .round_table = fields.flag("round_table")};
  // The rules check options as they deal.
  start(plan.ramses, deal(plan.ramses, 0));
  deal(plan.pyramidsis, 0);
  const Json& seats = format::as_list(fields.get("seats"), "seats");
  for (Seat seat = 0; seat < std::min(count_of(seats), count_of(plan.players)); ++seat)
    plan.players[seat] = format::read_player(seats[seat], usual_player(seat));
  return plan;
}

Json encode(const scenes::Plan& plan) {
  Json document = table_kind.heading();
  document["ramses"] = format::encode(plan.ramses);
  document["pyramidsis"] = format::encode(plan.pyramidsis);
  document["return_match"] = plan.return_match;
  document["round_table"] = plan.round_table;
  for (const Player& player : plan.players) document["seats"].push_back(format::encode(player));
  return document;
}

}  // namespace pyramides::storage
