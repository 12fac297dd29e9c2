#include "format/games.hpp"
#include "format/pieces.hpp"

namespace pyramides::format {
namespace {

ramses::Deal read_ramses_deal(const Fields& fields, Seed mixing) {
  return {read_board<ramses::Board>(fields, "board", ramses::parse_treasure),
          parse_each(fields.get("pile"), "pile", ramses::parse_card), mixing};
}

}  // namespace

void RamsesCodec::set_rules(ramses::Options& options, std::string_view word) {
  options.rules = ramses::parse_rules(word);
}

void RamsesCodec::add_variant(ramses::Options& /*options*/, std::string_view /*word*/) {
  throw FormatError{lacks_variants};
}

ramses::Options RamsesCodec::read_options(const Fields& fields) {
  ramses::Options options;
  if (fields.has("rules")) set_rules(options, fields.text("rules"));
  options.players = fields.number("players").value_or(options.players);
  options.target = fields.number("target");
  options.first = fields.number("first").value_or(0);
  options.errand = fields.flag("errand");
  options.daylight = fields.number("daylight");
  return options;
}

Json RamsesCodec::encode(const ramses::Options& options) {
  Json fields{{"rules", names(options.rules)}, {"players", options.players}};
  if (options.target) fields["target"] = *options.target;
  if (options.daylight) fields["daylight"] = *options.daylight;
  fields["first"] = options.first;
  if (options.errand) fields["errand"] = true;
  return fields;
}

Match<ramses::Ramses> RamsesCodec::read_new(const Fields& request) {
  const ramses::Options options = read_options(request);
  request.allow_only(
      {"cmd", "game", "rules", "players", "seed", "target", "first", "setup", "daylight"});
  if (!request.has("setup")) return {options, request.seed()};
  const Fields setup{request.get("setup"), "setup"};
  setup.allow_only({"board", "pile"});
  return {options, read_ramses_deal(setup, request.seed())};
}

Match<ramses::Ramses> RamsesCodec::read_start(const Fields& options, const Fields& dealt) {
  options.allow_only({"rules", "players", "target", "first", "errand", "daylight"});
  dealt.allow_only({"board", "pile", "mixing", "mixing_stream"});
  ramses::Deal cards = read_ramses_deal(dealt, dealt.seed("mixing"));
  if (dealt.has("mixing_stream")) cards.stream = dealt.seed("mixing_stream");
  return {read_options(options), std::move(cards)};
}

Json RamsesCodec::encode(const ramses::Deal& dealt) {
  Json fields{{"board", names(dealt.board)}, {"pile", names(dealt.pile)}, {"mixing", dealt.seed}};
  if (dealt.stream != ramses::Deal{}.stream) fields["mixing_stream"] = dealt.stream;
  return fields;
}

void RamsesCodec::read_bests(const Fields& fields, Profile& profile) {
  profile.memory = fields.counts("memory", 100);
  profile.best_memory = fields.count("best_memory", 100);
  notation::require_between(count_of(profile.memory), 0, memory_scores_kept, "memory's length");
}

Json RamsesCodec::encode_bests(const Profile& profile) {
  return {{"best_memory", profile.best_memory}, {"memory", profile.memory}};
}

}  // namespace pyramides::format
