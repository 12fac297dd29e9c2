#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>

#include "server/service.hpp"
#include "text/path.hpp"

namespace {

using namespace pyramides;

int run(int argc, char** argv) {
  server::Options options;
  std::string data = "pyramides-tables";
  std::string site;
  CLI::App program{
      "Holds tables of Pyramides for several devices, and serves the game to browsers.",
      "pyramides-server"};
  program
      .add_option("--host", options.listening.host,
                  "Where to listen; by default on every IPv4 interface")
      ->type_name("ADDRESS");
  const auto number = [&program](const char* name, int& value, const char* help, int least,
                                 int most) {
    program.add_option(name, value, help)
        ->type_name("N")
        ->capture_default_str()
        ->check(CLI::Range(least, most).description(""));
  };
  number("--port", options.listening.port, "0 takes a free one", 0, 65535);
  number("--spare-ports", options.listening.spare_ports,
         "How many of the next to try, if that one is taken", 0, 100);
  program.add_option("--data", data, "Where the tables are kept")
      ->type_name("FOLDER")
      ->capture_default_str();
  program.add_option("--site", site, "The browser's build, to serve at /")->type_name("FOLDER");
  number("--max-tables", options.limits.tables, "In all", 0, std::numeric_limits<int>::max());
  number("--opens-per-minute", options.limits.opens_per_minute,
         "For one address; its other limits grow with this", 1, std::numeric_limits<int>::max());
  program.add_flag("--behind-proxy", options.listening.is_behind_proxy,
                   "Take each device's address from X-Forwarded-For");
  program.add_flag("--qr", options.prints_qr_code, "Print the address as a QR code too");
  program.add_flag("--stop-with-input", options.stops_with_input, "Stop when standard input ends");
  program.set_version_flag("--version", "pyramides-server " PYRAMIDES_VERSION);
  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& answer) {
    return program.exit(answer);
  } catch (const CLI::ParseError& error) {
    throw std::invalid_argument{error.what()};
  }
  if (data.empty()) throw std::invalid_argument{"--data: the folder has no name"};
  options.data = text::to_path(data);
  if (program.count("--site") > 0) options.site = text::to_path(site);
  server::serve(options, std::cout, std::cerr);
  return 0;
}

}  // namespace

int main(int argc, char* argv[]) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "pyramides-server: " << error.what() << '\n';
    return dynamic_cast<const std::invalid_argument*>(&error) != nullptr ? 2 : 1;
  }
}
