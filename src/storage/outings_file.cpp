#include "storage/outings_file.hpp"

#include "format/pieces.hpp"
#include "format/player.hpp"
#include "match/games.hpp"
#include "referee/company.hpp"

namespace pyramides::storage {
namespace {

constexpr format::FileKind outings_kind{"pyramides-online", 1};

std::optional<household::Address> read_server(const format::Fields& fields) {
  if (!fields.has("server")) return std::nullopt;
  const auto invitation = household::read_invitation(fields.text("server"));
  if (!invitation || !invitation->server) throw format::FormatError{"server must be an address"};
  return invitation->server;
}

household::KnownTable read_known_table(const format::Json& item) {
  const format::Fields fields{item, "a table"};
  constexpr int any = std::numeric_limits<int>::max();
  household::KnownTable table{read_server(fields), fields.text("code"), fields.text("token"),
                              fields.count("since", any), fields.count("shown", any)};
  if (!referee::is_code(table.code)) throw format::FormatError{"a code is six digits"};
  for (const GameKind game : all_games) {
    if (to_text(game) == fields.text("game")) table.game = game;
  }
  table.players = format::read_list(
      fields.get("players"), "players", 0, most_seats,
      [](const auto& player) { return format::read_player(player, usual_player(0)); });
  table.is_host = fields.flag("host");
  return table;
}

}  // namespace

household::Outings read_outings(const format::Json& document) {
  const format::Fields fields = outings_kind.open(document);
  return {format::read_list(fields.get("tables"), "tables", 0, household::Outings::most_tables,
                            read_known_table),
          read_server(fields)};
}

format::Json encode(const household::Outings& outings) {
  format::Json document = outings_kind.heading();
  if (outings.server) document["server"] = outings.server->url();
  document["tables"] = format::Json::array();
  for (const household::KnownTable& table : outings.tables) {
    format::Json fields{{"code", table.code},
                        {"token", table.token},
                        {"since", table.since},
                        {"shown", table.shown},
                        {"game", to_text(table.game)},
                        {"host", table.is_host},
                        {"players", format::Json::array()}};
    if (table.server) fields["server"] = table.server->url();
    for (const Player& player : table.players) fields["players"].push_back(format::encode(player));
    document["tables"].push_back(std::move(fields));
  }
  return document;
}

}  // namespace pyramides::storage
