#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "desktop/mailbox.hpp"

/// What each system does its own way.
namespace pyramides::desktop {

/// `program_folder` is where the game's own file is.
std::unique_ptr<remote::Socket> connect(const remote::Address& server, const Wake& wake,
                                        const std::filesystem::path& program_folder);

/// Another program, with a pipe to its input, and one from its output and its errors.
class Child {
 public:
  /// Null if it cannot be started. The arguments are UTF-8.
  static std::unique_ptr<Child> start(const std::filesystem::path& program,
                                      const std::vector<std::string>& arguments);
  /// Waits for its end.
  virtual ~Child() = default;

  /// Waits for some of its output. Empty at the end.
  virtual std::string read() = 0;
  /// Once, from any thread.
  virtual void close_input() = 0;
};

}  // namespace pyramides::desktop
