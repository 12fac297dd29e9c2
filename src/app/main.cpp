#include <csignal>
#include <iostream>
#include <sstream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/app.hpp"
#include "desktop/ports.hpp"
#include "platform/files.hpp"

namespace {

using namespace pyramides;

/// A Windows program that is started by its icon has no terminal to print in.
bool has_terminal() {
#ifdef _WIN32
  return _fileno(stderr) >= 0;
#else
  return true;
#endif
}

void tell(std::ostream& stream, const std::string& text) {
#ifdef _WIN32
  if (!has_terminal())
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_INFORMATION, "Pyramides", text.c_str(), nullptr);
#endif
  stream << text;
}

void answer(const std::string& text) {
  tell(std::cout, text);
  if (has_terminal() && !std::cout.flush())
    throw std::runtime_error{"cannot write to standard output"};
}

void run(const app::Flags& flags) {
#ifdef __GLIBC__
  // Left to adapt, the allocator keeps the memory of every picture that is let go.
  mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
#ifdef SIGXFSZ
  // A quota on file sizes is a full disk like another, not a reason to end the game.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  app::Environment environment{platform::find_assets(), platform::find_user_folder(),
                               platform::find_cache_folder(), platform::find_shared_folders()};
  if (flags.import_from || flags.export_to) {
    std::ostringstream said;
    app::move_house(flags, environment, said, std::cerr);
    return tell(std::cout, said.str());
  }
  environment.ports = desktop::ports(
      {platform::find_program_folder(), environment.assets, environment.user_folder, flags.listen},
      platform::wake);
  app::App game{flags, std::move(environment), std::cout, std::cerr};
  std::optional<double> next = platform::seconds_now();
  while (!game.finished()) {
    const auto patience = next ? std::optional{*next - platform::seconds_now()} : std::nullopt;
    const platform::Events events = game.wait(patience);
    next = game.step(platform::seconds_now(), events);
  }
}

}  // namespace

int main(int argc, char* argv[]) {
  try {
    const app::Flags flags = app::parse_flags({argv + 1, argv + argc});
    if (flags.answer.empty()) {
      run(flags);
    } else {
      answer(flags.answer);
    }
    return 0;
  } catch (const std::exception& error) {
    tell(std::cerr, std::string{"pyramides: "} + error.what() + '\n');
    const bool bad_flag = dynamic_cast<const std::invalid_argument*>(&error) != nullptr;
    return bad_flag ? 2 : 1;
  }
}
