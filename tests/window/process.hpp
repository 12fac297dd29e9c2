#pragma once

#include <sys/types.h>

#include <csignal>
#include <optional>
#include <string>
#include <vector>

namespace pyramides::testing {

/// A child program, run in the root directory, whose output is read line by line.
/// It is ended with this object.
class Process {
 public:
  struct Options {
    /// "NAME=value".
    std::vector<std::string> environment;
    /// Reads standard error along with standard output.
    bool with_errors = false;
  };

  Process(const std::vector<std::string>& command, const Options& options);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void write(const std::string& text) const;
  /// Nothing at the end of the output. Throws if the program stays silent for a minute.
  std::optional<std::string> read_line();
  /// Closes its input, and gives its exit status.
  int wait();
  void terminate(int signal = SIGTERM) const;
  [[nodiscard]] pid_t id() const { return id_; }

 private:
  pid_t id_ = 0;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
};

struct Finished {
  int status = 0;
  std::vector<std::string> lines;
};
/// Runs a program to its end, reading both of its outputs.
Finished run(const std::vector<std::string>& command,
             const std::vector<std::string>& environment = {});

}  // namespace pyramides::testing
