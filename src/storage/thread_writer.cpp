#include "storage/thread_writer.hpp"

#include <utility>

#include "rules/notation.hpp"

namespace pyramides::storage {

ThreadWriter::~ThreadWriter() {
  {
    const std::lock_guard lock{mutex_};
    closing_ = true;
  }
  changed_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void ThreadWriter::post(std::string topic, std::function<void()> job) {
  const std::lock_guard lock{mutex_};
  if (jobs_.size() > 1 && jobs_.back().topic == topic) jobs_.pop_back();
  jobs_.push_back({std::move(topic), std::move(job)});
  if (!thread_.joinable()) thread_ = std::thread{[this] { work(); }};
  changed_.notify_one();
}

bool ThreadWriter::busy() const {
  const std::lock_guard lock{mutex_};
  return !jobs_.empty();
}

std::optional<std::string> ThreadWriter::take_failure() {
  const std::lock_guard lock{mutex_};
  return std::exchange(failure_, std::nullopt);
}

void ThreadWriter::work() {
  for (std::unique_lock lock{mutex_};; jobs_.pop_front()) {
    changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    const auto run = std::move(jobs_.front().run);
    std::optional<std::string> failure;
    lock.unlock();
    try {
      run();
    } catch (const std::exception& error) {
      failure = notation::printable(error.what());
    }
    lock.lock();
    if (!failure_) failure_ = std::move(failure);
  }
}

}  // namespace pyramides::storage
