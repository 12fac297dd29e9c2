#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>

#include "cli/serve.hpp"

namespace {

int run(int argc, char** argv) {
  CLI::App program{"The rules of Pyramides, without a window.", "pyramides-cli"};
  program.set_version_flag("--version", "pyramides-cli " PYRAMIDES_VERSION);
  const auto* serve =
      program.add_subcommand("serve", "Answer JSON requests, one a line, on standard input");
  try {
    program.parse(argc, argv);
    if (!*serve) throw CLI::RequiredError{"A command"};
  } catch (const CLI::Success& request) {
    return program.exit(request);
  } catch (const CLI::ParseError& error) {
    std::cerr << "pyramides-cli: " << error.what() << " (see --help)\n";
    return 2;
  }
  std::ios::sync_with_stdio(false);
  pyramides::cli::serve(std::cin, std::cout);
  return std::cout ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "pyramides-cli: " << error.what() << '\n';
    return 1;
  }
}
