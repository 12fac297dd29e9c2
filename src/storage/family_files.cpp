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

/// An object of counts.
template <class Key, class Parse>
std::map<Key, int> read_counts(const Fields& fields, const std::string& name, int most,
                               Parse parse) {
  const Fields counts{fields.get(name), name};
  std::map<Key, int> found;
  for (const auto& entry : fields.get(name).items())
    found[parse(entry.key())] = counts.count(entry.key(), most);
  return found;
}

std::map<Day, DayResult> read_days(const Json& list) {
  std::map<Day, DayResult> days;
  for (const Json& entry : format::as_list(list, "days")) {
    // One short line a day, as in "20261225 3 14": the date, the stars, and any misses.
    const std::string line = format::as_text(entry, "each day");
    std::vector<int> numbers;
    for (const auto word : notation::words(line))
      numbers.push_back(notation::whole_number(word, "a number of a day"));
    notation::require_between(count_of(numbers), 2, 3, "the count of a day's numbers");
    notation::require_between(numbers[1], 0, 3, "a day's stars");
    days[numbers[0]] = {numbers[1], numbers.size() > 2 ? std::optional{numbers[2]} : std::nullopt};
  }
  notation::require_between(count_of(days), 0, days_kept, "the number of days");
  return days;
}

Profile read_profile(const Fields& fields) {
  const Fields searching{fields.get("ramses"), "ramses"};
  const Fields building{fields.get("pyramidsis"), "pyramidsis"};
  const Fields exploring{fields.get("grand"), "grand"};
  Profile profile{
      .player = fields.has("player") ? format::read_player(fields.get("player"), {}) : Player{},
      .tallies = {read_tally(searching), read_tally(building), read_tally(exploring)},
      .best_duel = building.count("best_duel"),
      .best_solo = building.count("best_solo"),
      .memory = searching.counts("memory", 100),
      .best_memory = searching.count("best_memory", 100),
      .fewest_mistakes = read_counts<int>(
          exploring, "fewest_mistakes", 1'000'000'000,
          [](const auto& key) { return notation::whole_number(key, "a number of cards"); }),
      .stars = read_counts<std::string>(fields, "stars", 3, [](const auto& key) { return key; }),
      .days = read_days(fields.get("days"))};
  notation::require_between(count_of(profile.memory), 0, memory_scores_kept, "memory's length");
  return profile;
}

Json encode_profile(const Profile& profile) {
  Json fields = Json::object();
  if (!profile.player.name.empty()) fields["player"] = format::encode(profile.player);
  for (const GameKind game : all_games)
    fields[to_text(game)] = encode_tally(profile.tallies.at(static_cast<int>(game)));
  fields["ramses"].update({{"best_memory", profile.best_memory}, {"memory", profile.memory}});
  fields["pyramidsis"].update({{"best_duel", profile.best_duel}, {"best_solo", profile.best_solo}});
  fields["grand"]["fewest_mistakes"] = Json::object();
  for (const auto& [cards, mistakes] : profile.fewest_mistakes)
    fields["grand"]["fewest_mistakes"][std::to_string(cards)] = mistakes;
  fields["stars"] = profile.stars;
  fields["days"] = Json::array();
  for (const auto& [day, result] : profile.days) {
    fields["days"].push_back(std::to_string(day) + " " + std::to_string(result.stars) +
                             (result.mistakes ? " " + std::to_string(*result.mistakes) : ""));
  }
  return fields;
}

}  // namespace

Family read_family(const Json& document) {
  const Fields fields = family_kind.open(document);
  Family family{.guests = read_profile({fields.get("guests"), "guests"})};
  for (const Json& member : format::as_list(fields.get("members"), "members")) {
    Profile profile = read_profile({member, "a member"});
    if (profile.player.name.empty() || profile.player.bot)
      throw format::FormatError{"a member must be a person with a name"};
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
  document["guests"] = encode_profile(family.guests);
  return document;
}

scenes::Plan read_table(const Json& document) {
  const Fields fields = table_kind.open(document);
  scenes::Plan plan{
      .ramses = format::read_ramses_options({fields.get("ramses"), "ramses"}),
      .pyramidsis = format::read_pyramidsis_options({fields.get("pyramidsis"), "pyramidsis"}),
      .grand = format::read_grand_options({fields.get("grand"), "grand"}),
      .return_match = fields.flag("return_match"),
      .round_table = fields.flag("round_table")};
  // The rules check options as they deal.
  start(plan.ramses, deal(plan.ramses, 0));
  deal(plan.pyramidsis, 0);
  deal(plan.grand, 0);
  if (plan.ramses.errand) throw format::FormatError{"set-up has no errands"};
  const Json& seats = format::as_list(fields.get("seats"), "seats");
  for (Seat seat = 0; seat < std::min(count_of(seats), count_of(plan.players)); ++seat)
    plan.players[seat] = format::read_player(seats[seat], usual_player(seat));
  return plan;
}

Json encode(const scenes::Plan& plan) {
  Json document = table_kind.heading();
  document["ramses"] = format::encode(plan.ramses);
  document["pyramidsis"] = format::encode(plan.pyramidsis);
  document["grand"] = format::encode(plan.grand);
  document["return_match"] = plan.return_match;
  document["round_table"] = plan.round_table;
  for (const Player& player : plan.players) document["seats"].push_back(format::encode(player));
  return document;
}

}  // namespace pyramides::storage
