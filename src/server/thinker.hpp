#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "room/desk.hpp"

namespace pyramides::server {

/// The thread of the computer players. Each room's gets one slice in turn, so that a long thought
/// delays no short one.
class Thinker {
 public:
  /// It is called on that thread.
  using OnAdvice = std::function<void(room::Thinking, std::string action)>;

  explicit Thinker(OnAdvice on_advice) : on_advice_{std::move(on_advice)} {}
  ~Thinker();
  Thinker(const Thinker&) = delete;
  Thinker& operator=(const Thinker&) = delete;

  void add(room::Thinking thinking);

 private:
  void run();

  OnAdvice on_advice_;
  std::mutex mutex_;
  std::condition_variable has_work_;
  std::deque<room::Thinking> queue_;
  bool is_stopping_ = false;
  std::thread thread_{[this] { run(); }};
};

}  // namespace pyramides::server
