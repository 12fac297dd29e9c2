#include "app/flags.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>

#include "format/game_file.hpp"
#include "format/games.hpp"
#include "household/settings.hpp"
#include "rules/notation.hpp"

namespace pyramides::app {
namespace {

std::vector<std::string_view> split(std::string_view list, char separator) {
  std::vector<std::string_view> items;
  for (auto end = list.find(separator); end != std::string_view::npos; end = list.find(separator)) {
    items.push_back(list.substr(0, end));
    list.remove_prefix(end + 1);
  }
  items.push_back(list);
  return items;
}

Seed read_seed(std::string_view word) {
  Seed seed = 0;
  const char* end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, seed);
  if (error != std::errc{} || stop != end) {
    throw std::invalid_argument{notation::quoted(word) +
                                " is not a whole number from 0 to 4294967295"};
  }
  return seed;
}

void read_seats(std::string_view list, household::Plan& plan) {
  std::vector<std::string_view> kinds{level_names.begin(), level_names.end()};
  kinds.insert(kinds.end(), {"human", my_match_name});
  const auto seats = split(list, ',');
  notation::require_between(count_of(seats), plan.fewest_seats(), plan.seat_limit(),
                            "the number of players");
  plan.set_seats(count_of(seats));
  for (Seat seat = 0; seat < count_of(seats); ++seat) {
    Player& player = plan.players[seat];
    if (const auto strength = strength_in(seats[seat])) {
      player = with_strength(player, *strength);
      continue;
    }
    const int kind = notation::choice(seats[seat], kinds, "player");
    if (kind < count_of(level_names)) player.bot = static_cast<Level>(kind);
    player.is_my_match = kinds[kind] == my_match_name;
    if (player.is_my_match) player.bot = Level::Scribe;
  }
}

/// Gives the flag's value, if there is one, to `read`, and names the flag in its error.
template <class Read>
void if_given(const CLI::App& program, const std::string& flag, Read read) {
  if (program.count(flag) == 0) return;
  try {
    read(program[flag]->as<std::string>());
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument{flag + ": " + error.what()};
  }
}

void declare_flags(CLI::App& program, Flags& flags) {
  const auto value = [&program](const char* name, const char* shape, const char* help) {
    program.add_option(name)->description(help)->type_name(shape);
  };
  value("file", "FILE", "A saved game to open");
  value("--game", "ramses|pyramidsis", "Start that game at once, without the menu");
  value("--rules", "junior|classic|together|grand", "For Ramsès");
  value("--variants", "LIST",
        "For Pyramidsis: any of 15,symbols,level-bonus,empty-hand,open-hands. For grand: of "
        "12,18,sandstorms");
  value("--seats", "human,pharaoh",
        "One word a seat: human, apprentice, scribe, priest, pharaoh, my-match, or a strength from "
        "0 to 100");
  value("--seed", "N", "The deal, from 0 to 4294967295");
  value("--join", "LINK", "Join that table; six digits are enough where one has joined before");
  value("--listen", "ADDRESS:PORT",
        "For 'Play on other devices'; by default every interface, port 8047");
  value("--window", "1280x800", "The size of the window");
  program.add_flag("--fullscreen", flags.fullscreen, "Fill the screen");
  value("--lang", "en|fr", "The language; by default the system's");
  value("--speed", "slow|normal|fast|instant", "Of the animations");
  value("--export", "FILE", "Write all that the family keeps to one file, and exit");
  value("--import", "FILE", "Merge such a file in, and exit");
  program.add_flag("--inspect", flags.inspect, "Print the widget tree each time the screen rests");
  program.set_version_flag("--version", "pyramides " PYRAMIDES_VERSION);
}

void read_game(const CLI::App& program, Flags& flags) {
  household::Plan& plan = flags.plan;
  if (program.count("--variants") > 0) plan.game = GameKind::Pyramidsis;
  if_given(program, "--game", [&](const std::string& word) {
    plan.game = notation::named<GameKind>(word, game_names, "game");
    flags.start_at_once = true;
  });
  if_given(program, "--rules", [&](const std::string& word) {
    const GameKind family = flags.start_at_once ? plan.game : GameKind::Ramses;
    const GameKind game = format::game_with_rules(family, word);
    with_game(game,
              [&]<Game G>(G /*game*/) { format::Codec<G>::set_rules(plan.options<G>(), word); });
    if (game != family) plan.game = game;
  });
  if_given(program, "--variants", [&](const std::string& list) {
    if (plan.game == GameKind::Ramses) throw std::invalid_argument{format::lacks_variants};
    if (list.empty()) return;
    with_game(plan.game, [&]<Game G>(G /*game*/) {
      for (const std::string_view word : split(list, ','))
        format::Codec<G>::add_variant(plan.options<G>(), word);
    });
  });
  if_given(program, "--seats", [&](const std::string& list) {
    if (!flags.start_at_once && family_of(plan.game) == plan.game) {
      plan.game = GameKind::Ramses;
      if (count_of(split(list, ',')) < plan.fewest_seats()) plan.game = GameKind::Pyramidsis;
    }
    read_seats(list, plan);
  });
  flags.has_plan =
      program.count("--rules") + program.count("--variants") + program.count("--seats") > 0;
  if_given(program, "--seed", [&](const std::string& word) { flags.seed = read_seed(word); });
}

void read_file(const CLI::App& program, Flags& flags) {
  if (program.count("file") == 0) return;
  for (const std::string flag : {"--game", "--rules", "--variants", "--seats"}) {
    if (program.count(flag) == 0) continue;
    throw std::invalid_argument{flag + " does not go with the saved game " +
                                notation::quoted(program["file"]->as<std::string>())};
  }
  flags.record = format::read_game_file(format::to_path(program["file"]->as<std::string>()));
}

void read_network(const CLI::App& program, Flags& flags) {
  if_given(program, "--join", [&](const std::string& word) {
    if (flags.record || flags.start_at_once)
      throw std::invalid_argument{"it does not go with a game"};
    flags.join = household::read_invitation(word);
    if (!flags.join)
      throw std::invalid_argument{notation::quoted(word) + " is neither a link nor six digits"};
  });
  if_given(program, "--listen", [&](const std::string& word) {
    // Port 0 takes a free one, and is in no link.
    const bool is_any_port = word.ends_with(":0");
    const auto read =
        household::read_invitation(is_any_port ? word.substr(0, word.size() - 2) : word);
    if (!read || !read->server || read->server->is_secure)
      throw std::invalid_argument{notation::quoted(word) +
                                  " is not an address such as 192.168.1.20:8047"};
    flags.listen = read->server;
    if (is_any_port) flags.listen->port = 0;
  });
}

void read_move(const CLI::App& program, Flags& flags) {
  const auto file_name = [&flags](const std::string& word) {
    if (word.empty()) throw std::invalid_argument{"it needs the name of a file"};
    if (flags.record || flags.start_at_once)
      throw std::invalid_argument{"it does not go with a game"};
    return word;
  };
  if_given(program, "--import",
           [&](const std::string& word) { flags.import_from = file_name(word); });
  if_given(program, "--export",
           [&](const std::string& word) { flags.export_to = file_name(word); });
}

}  // namespace

Flags parse_flags(std::vector<std::string> arguments) {
  Flags flags;
  CLI::App program{"Two table games of ancient Egypt: Ramsès and Pyramidsis.", "pyramides"};
  program.allow_extras();
  declare_flags(program, flags);
  try {
    std::reverse(arguments.begin(), arguments.end());
    program.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return {.answer = program.help()};
  } catch (const CLI::CallForVersion& version) {
    return {.answer = std::string{version.what()} + "\n"};
  } catch (const CLI::ParseError& error) {
    throw std::invalid_argument{error.what()};
  }
  if (program.remaining_size() > 0) {
    throw std::invalid_argument{"unknown flag " + notation::quoted(program.remaining().front()) +
                                " (see --help)"};
  }

  read_game(program, flags);
  read_file(program, flags);
  read_move(program, flags);
  read_network(program, flags);
  if_given(program, "--window",
           [&](const std::string& word) { flags.window = household::parse_window_size(word); });
  if_given(program, "--lang", [&](const std::string& word) { flags.language = word; });
  if_given(program, "--speed", [&](const std::string& word) {
    flags.speed = notation::named<ui::Speed>(word, ui::speed_names, "speed");
  });
  return flags;
}

}  // namespace pyramides::app
