#include "window/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace pyramides::testing {

Process::Process(const std::vector<std::string>& command, const Options& options) {
  std::vector<std::string> words{"env"};
  words.insert(words.end(), options.environment.begin(), options.environment.end());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  std::array<int, 2> in{};
  std::array<int, 2> out{};
  if (pipe2(in.data(), O_CLOEXEC) != 0 || pipe2(out.data(), O_CLOEXEC) != 0)
    throw std::runtime_error{"no pipe"};
  id_ = fork();
  if (id_ < 0) throw std::runtime_error{"cannot start " + command.front()};
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(in[0], STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    if (options.with_errors) dup2(out[1], STDERR_FILENO);
    if (chdir("/") == 0) execvp("env", arguments.data());
    _exit(127);
  }
  close(in[0]);
  close(out[1]);
  input_ = in[1];
  output_ = out[0];
}

Process::~Process() {
  if (id_ != 0) {
    terminate();
    wait();
  }
  close(output_);
}

void Process::write(const std::string& text) const {
  if (::write(input_, text.data(), text.size()) < 0)
    throw std::runtime_error{"the program takes no input"};
}

std::optional<std::string> Process::read_line() {
  while (unread_.find('\n') == std::string::npos) {
    pollfd watched{output_, POLLIN, 0};
    if (poll(&watched, 1, 60'000) == 0)
      throw std::runtime_error{"the program has printed nothing for a minute"};
    std::array<char, 4096> bytes{};
    const ssize_t count = read(output_, bytes.data(), bytes.size());
    if (count <= 0) return std::nullopt;
    unread_.append(bytes.data(), count);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

int Process::wait() {
  close(input_);
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void Process::terminate(int signal) const { kill(id_, signal); }

Finished run(const std::vector<std::string>& command, const std::vector<std::string>& environment) {
  Process process{command, {environment, true}};
  Finished finished;
  while (const auto line = process.read_line()) finished.lines.push_back(*line);
  finished.status = process.wait();
  return finished;
}

}  // namespace pyramides::testing
