#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <iostream>

#include "desktop/system.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it.

namespace pyramides::desktop {
namespace {

class NoSocket : public remote::Socket {
 public:
  void send(const std::string& /*text*/) override {}
  News receive() override { return {.end = End::Cut}; }
};

using SocketMaker = remote::Socket*(const remote::Address&, const Wake&);

/// It brings OpenSSL, which a game that stays at home should not pay for.
SocketMaker* load_sockets(const std::filesystem::path& program_folder) {
  for (const auto& folder : {program_folder, program_folder / PYRAMIDES_INSTALLED_MODULES}) {
    if (void* module = dlopen((folder / "pyramides-sockets.so").c_str(), RTLD_NOW))
      return reinterpret_cast<SocketMaker*>(dlsym(module, "pyramides_new_socket"));
  }
  std::cerr << "pyramides: " << dlerror() << '\n';
  return nullptr;
}

class SpawnedChild : public Child {
 public:
  SpawnedChild(pid_t id, int input, int output) : id_{id}, input_{input}, output_{output} {}
  ~SpawnedChild() override {
    close(output_);
    waitpid(id_, nullptr, 0);
  }

  std::string read() override {
    std::array<char, 1024> block{};
    ssize_t count = 0;
    while ((count = ::read(output_, block.data(), block.size())) < 0 && errno == EINTR) {
    }
    return {block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
  }
  void close_input() override { close(input_); }

 private:
  pid_t id_;
  int input_;
  int output_;
};

}  // namespace

std::unique_ptr<remote::Socket> connect(const remote::Address& server, const Wake& wake,
                                        const std::filesystem::path& program_folder) {
  static SocketMaker* const make = load_sockets(program_folder);
  if (make != nullptr) return std::unique_ptr<remote::Socket>{make(server, wake)};
  wake();
  return std::make_unique<NoSocket>();
}

std::unique_ptr<Child> Child::start(const std::filesystem::path& program,
                                    const std::vector<std::string>& arguments) {
  std::array<int, 2> input{-1, -1};
  std::array<int, 2> output{-1, -1};
  const bool has_pipes = pipe(input.data()) == 0 && pipe(output.data()) == 0;
  for (const int end : {input[0], input[1], output[0], output[1]}) fcntl(end, F_SETFD, FD_CLOEXEC);

  std::vector<std::string> words{program.string()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output[1], STDERR_FILENO);
  pid_t id = 0;
  const bool has_started =
      has_pipes && posix_spawn(&id, pointers[0], &actions, nullptr, pointers.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&actions);
  close(input[0]);
  close(output[1]);
  if (has_started) return std::make_unique<SpawnedChild>(id, input[1], output[0]);
  close(input[1]);
  close(output[0]);
  return nullptr;
}

}  // namespace pyramides::desktop
