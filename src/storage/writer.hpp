#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace pyramides::storage {

/// Does the disk's work in order, on a thread of its own, so that no frame waits for it.
class Writer {
 public:
  Writer() = default;
  /// Finishes the work first.
  ~Writer();
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;

  /// A job takes the place of the last one, if that has the same `topic` and has not begun.
  void post(std::string topic, std::function<void()> job);
  [[nodiscard]] bool busy() const;
  /// What a job has thrown since the last call.
  std::optional<std::string> take_failure();

 private:
  struct Job {
    std::string topic;
    std::function<void()> run;
  };

  void work();

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  /// The first is the one under way.
  std::deque<Job> jobs_;
  std::optional<std::string> failure_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace pyramides::storage
