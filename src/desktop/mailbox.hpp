#pragma once

#include <functional>
#include <mutex>
#include <utility>

#include "remote/ports.hpp"

/// A desktop's way to other devices: its sockets, and the server that it starts.
namespace pyramides::desktop {

/// Makes the program take a step. It is called from any thread.
using Wake = std::function<void()>;

/// Carries a socket's news from its thread, which may outlast it, to the frame's.
class Mailbox {
 public:
  explicit Mailbox(Wake wake) : wake_{std::move(wake)} {}

  /// False if it holds too much already.
  bool put(std::string message) {
    const std::lock_guard lock{mutex_};
    // A flood of empty messages takes room too.
    bytes_ += message.size() + 64;
    if (bytes_ > remote::Socket::longest_backlog) return false;
    news_.messages.push_back(std::move(message));
    if (wake_ && news_.messages.size() == 1) wake_();
    return true;
  }

  void end(remote::Socket::End end) {
    const std::lock_guard lock{mutex_};
    news_.end = news_.end.value_or(end);
    if (wake_) wake_();
  }

  remote::Socket::News take() {
    const std::lock_guard lock{mutex_};
    bytes_ = 0;
    return {std::exchange(news_.messages, {}), news_.end};
  }

  /// Nobody is woken any more.
  void abandon() {
    const std::lock_guard lock{mutex_};
    wake_ = nullptr;
  }

 private:
  std::mutex mutex_;
  Wake wake_;
  remote::Socket::News news_;
  std::size_t bytes_ = 0;
};

}  // namespace pyramides::desktop
