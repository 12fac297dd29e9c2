#pragma once

#include <functional>
#include <optional>
#include <string>

namespace pyramides::storage {

/// Does the disk's work in order, so that no frame waits for it.
class Writer {
 public:
  virtual ~Writer() = default;

  /// A job may take the place of the last one, if that has the same `topic` and has not begun.
  virtual void post(std::string topic, std::function<void()> job) = 0;
  [[nodiscard]] virtual bool busy() const = 0;
  /// Why a job has failed since the last call.
  virtual std::optional<std::string> take_failure() = 0;
};

}  // namespace pyramides::storage
