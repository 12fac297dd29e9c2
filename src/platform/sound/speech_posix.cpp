#include "platform/sound/speech.hpp"

#if defined(__linux__) && !defined(__ANDROID__)

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <sstream>

namespace pyramides::platform {
namespace {

constexpr std::size_t wav_header_bytes = 44;
constexpr std::size_t wav_rate_offset = 24;
constexpr std::size_t espeak_most_bytes = 6'000'000;
/// In waits of 10 ms without a byte: a program that hangs must not hold up the game.
constexpr int espeak_patience = 500;

std::filesystem::path find_espeak() {
  const char* path = std::getenv("PATH");
  std::istringstream folders{path != nullptr ? path : ""};
  for (std::string folder; std::getline(folders, folder, ':');) {
    const std::string program = folder + "/espeak-ng";
    std::error_code ignored;
    if (folder.starts_with('/') && access(program.c_str(), X_OK) == 0) {
      return std::filesystem::canonical(program, ignored);
    }
  }
  return {};
}

/// Asking the program for its languages would take longer than a frame, so we look at its files.
std::filesystem::path find_espeak_data(const std::filesystem::path& program) {
  if (program.empty()) return {};
  const std::filesystem::path prefix = program.parent_path().parent_path();
  std::vector<std::filesystem::path> places{prefix / "share", prefix / "lib", prefix / "lib64"};
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{prefix / "lib", ignored}) {
    places.push_back(entry.path());
  }
  for (const auto& place : places) {
    if (std::filesystem::exists(place / "espeak-ng-data", ignored)) return place / "espeak-ng-data";
  }
  return {};
}

struct EspeakPipe {
  EspeakPipe() : is_open{pipe2(ends.data(), O_CLOEXEC) == 0} {}
  EspeakPipe(const EspeakPipe&) = delete;
  EspeakPipe& operator=(const EspeakPipe&) = delete;
  ~EspeakPipe() {
    close_input();
    if (is_open) close(ends[0]);
  }

  void close_input() {
    if (ends[1] >= 0) close(ends[1]);
    ends[1] = -1;
  }

  std::array<int, 2> ends{-1, -1};
  bool is_open;
};

/// All that comes out of the pipe, or nothing if we gave up before its end.
std::string read_espeak(int pipe, const std::atomic<bool>& cancelled) {
  std::string bytes;
  for (int waits = 0; !cancelled && waits < espeak_patience && bytes.size() < espeak_most_bytes;) {
    pollfd ready{.fd = pipe, .events = POLLIN};
    if (poll(&ready, 1, 10) <= 0) {
      ++waits;
      continue;
    }
    std::array<char, 4096> buffer{};
    const ssize_t count = read(pipe, buffer.data(), buffer.size());
    if (count <= 0) return bytes;
    bytes.append(buffer.data(), count);
  }
  return {};
}

/// The text goes by standard input, and no shell is involved, so it cannot become an option.
std::string run_espeak(std::vector<std::string> command, const std::string& text,
                       const std::atomic<bool>& cancelled) {
  EspeakPipe in;
  EspeakPipe out;
  // A speakable text fits in a pipe, so it is written before anybody reads.
  if (!in.is_open || !out.is_open || write(in.ends[1], text.data(), text.size()) < 0) return {};
  in.close_input();

  std::vector<char*> arguments(command.size() + 1);
  std::transform(command.begin(), command.end(), arguments.begin(),
                 [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in.ends[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out.ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const int error = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) return {};

  out.close_input();
  std::string wav = read_espeak(out.ends[0], cancelled);
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
  return wav;
}

class Espeak : public SpeechEngine {
 public:
  bool knows(const std::string& language) override {
    const std::string code = without_region(language);
    std::error_code ignored;
    return !data_.empty() &&
           std::all_of(code.begin(), code.end(), [](char c) { return c >= 'a' && c <= 'z'; }) &&
           std::filesystem::exists(data_ / (code + "_dict"), ignored);
  }

  Speech speak(const std::string& text, const std::string& language,
               const std::atomic<bool>& cancelled) override {
    std::string voice = language;
    std::replace(voice.begin(), voice.end(), '_', '-');
    const std::string wav =
        run_espeak({program_.string(), "--stdin", "--stdout", "-b1", "-s150", "-a70", "-v", voice},
                   text + '\n', cancelled);
    if (wav.size() < wav_header_bytes + 2 || !wav.starts_with("RIFF")) return {};
    Speech speech{std::vector<std::int16_t>((wav.size() - wav_header_bytes) / 2)};
    std::memcpy(&speech.rate, wav.data() + wav_rate_offset, sizeof speech.rate);
    std::memcpy(speech.samples.data(), wav.data() + wav_header_bytes, speech.samples.size() * 2);
    return speech;
  }

 private:
  std::filesystem::path program_ = find_espeak();
  std::filesystem::path data_ = find_espeak_data(program_);
};

}  // namespace
}  // namespace pyramides::platform

#else

namespace pyramides::platform {
namespace {

class Espeak : public SpeechEngine {
 public:
  bool knows(const std::string&) override { return false; }
  Speech speak(const std::string&, const std::string&, const std::atomic<bool>&) override {
    return {};
  }
};

}  // namespace
}  // namespace pyramides::platform

#endif

namespace pyramides::platform {

std::unique_ptr<SpeechEngine> system_engine() { return std::make_unique<Espeak>(); }

}  // namespace pyramides::platform
