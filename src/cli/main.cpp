#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>

#include "cli/arena.hpp"
#include "cli/console.hpp"
#include "cli/replay.hpp"
#include "cli/serve.hpp"
#include "format/game_file.hpp"
#include "rules/notation.hpp"

namespace {

/// CLI11 alone would take 010 for octal, and 0x10 for a number. Gives the error, or nothing.
std::string read_in_decimal(std::string& word) {
  if (word.empty() || word.find_first_not_of("0123456789") != std::string::npos)
    return pyramides::notation::quoted(word) + " is not a whole number";
  word.erase(0, std::min(word.find_first_not_of('0'), word.size() - 1));
  return "";
}

CLI::App* declare_arena(CLI::App& program, pyramides::cli::ArenaPlan& plan, bool& quiet) {
  const CLI::Validator decimal{read_in_decimal, ""};
  auto* arena = program.add_subcommand("arena", "Play computer players against each other");
  arena->add_option("game", plan.game, "ramses or pyramidsis")->required();
  arena
      ->add_option("players", plan.players,
                   "Levels, strengths from 0 to 100, my-match, or baselines: no-memory, "
                   "last-three; random, greedy, thrifty")
      ->required();
  arena->add_option("--rules", plan.rules, "junior, classic or grand");
  arena
      ->add_option(
          "--variants", plan.variants,
          "Any of 15,symbols,level-bonus,empty-hand,open-hands; for grand, of 12,18,sandstorms")
      ->delimiter(',')
      ->allow_extra_args(false);
  arena->add_option("--deals", plan.deals, "Each is played twice, with the seats exchanged")
      ->transform(decimal)
      ->capture_default_str();
  arena->add_option("--seed", plan.seed, "Of the first deal")
      ->transform(decimal)
      ->capture_default_str();
  arena->add_flag("--all-pairs", plan.all_pairs, "Each plays every other, not only the next");
  arena->add_flag("--quiet", quiet, "No progress bar");
  return arena;
}

int run(int argc, char** argv) {
  CLI::App program{"The rules of Pyramides, without a window.", "pyramides-cli"};
  program.set_version_flag("--version", "pyramides-cli " PYRAMIDES_VERSION);
  const auto* serve =
      program.add_subcommand("serve", "Answer JSON requests, one a line, on standard input");
  pyramides::cli::ArenaPlan plan;
  bool quiet = false;
  const auto* arena = declare_arena(program, plan, quiet);
  std::string file;
  auto* replay = program.add_subcommand("replay", "Print a saved game, move by move");
  replay->add_option("file", file, "A saved game, or a record from serve")->required();
  program.require_subcommand(0, 1);
  try {
    program.parse(argc, argv);
    if (program.get_subcommands().empty()) throw CLI::RequiredError{"A command"};
  } catch (const CLI::Success& request) {
    return program.exit(request);
  } catch (const CLI::ParseError& error) {
    std::cerr << "pyramides-cli: " << error.what() << " (see --help)\n";
    return 2;
  }
  std::ios::sync_with_stdio(false);
  if (*serve) pyramides::cli::serve(std::cin, std::cout);
  if (*replay) {
    using namespace pyramides;
    cli::print_replay(format::read_game_file(format::to_path(file)), std::cout);
  }
  if (*arena) run_arena(plan, std::cout, quiet ? nullptr : &std::cerr);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  pyramides::cli::use_plain_streams();
  try {
    const int status = run(argc, argv);
    if (!std::cout.flush()) throw std::runtime_error{"cannot write to standard output"};
    return status;
  } catch (const std::exception& error) {
    std::cerr << "pyramides-cli: " << error.what() << '\n';
    return dynamic_cast<const std::invalid_argument*>(&error) != nullptr ? 2 : 1;
  }
}
