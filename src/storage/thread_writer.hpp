#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "storage/writer.hpp"

namespace pyramides::storage {

/// Works on a thread of its own.
class ThreadWriter : public Writer {
 public:
  ThreadWriter() = default;
  /// Finishes the work first.
  ~ThreadWriter() override;
  ThreadWriter(const ThreadWriter&) = delete;
  ThreadWriter& operator=(const ThreadWriter&) = delete;

  void post(std::string topic, std::function<void()> job) override;
  [[nodiscard]] bool busy() const override;
  std::optional<std::string> take_failure() override;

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
