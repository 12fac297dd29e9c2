#include "storage/document.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>

#include "format/fields.hpp"

namespace pyramides::storage {
namespace {

namespace fs = std::filesystem;

bool is_there(const Path& file) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(file, ignored));
}

void require(bool done) {
  if (!done) throw std::system_error{errno, std::generic_category()};
}

void read_copy(const Path& file, const std::function<void(std::istream&)>& read) {
  std::error_code ignored;
  // Opening a pipe would wait for ever.
  if (!fs::is_regular_file(file, ignored)) throw format::FormatError{"it is not a file"};
  std::ifstream stream{file, std::ios::binary};
  read(stream);
}

}  // namespace

/// The standard library can neither flush a file to the disk nor lock it.
class Document::Descriptor {
 public:
  Descriptor(const Path& file, int flags)
      : number_{open(file.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666)} {}
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  /// Where no lock can be had at all, nobody else has one either.
  [[nodiscard]] bool lock() const {
    return number_ < 0 || flock(number_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
  }

  void write_all(std::string_view text) const {
    require(number_ >= 0);
    while (!text.empty()) {
      const ssize_t count = ::write(number_, text.data(), text.size());
      require(count > 0 || errno == EINTR);
      text.remove_prefix(std::max<ssize_t>(count, 0));
    }
    require(flush());
  }

  bool flush() const { return fsync(number_) == 0; }

 private:
  int number_;
};

bool Document::claim() {
  auto lock =
      std::make_shared<Descriptor>(folder_.empty() ? Path{} : path(".lock"), O_RDONLY | O_CREAT);
  if (lock->lock()) lock_ = std::move(lock);
  return claimed();
}

bool Document::exists() const {
  return !folder_.empty() && (is_there(path()) || is_there(path(".new")));
}

Document::Reading Document::load(const std::function<void(std::istream&)>& read) {
  Reading reading;
  if (!exists()) return reading;
  // Without the file itself, a write was stopped between its two renames, or was the first.
  const Path latest = is_there(path()) ? path() : path(".new");
  for (const Path& file : {latest, path(".previous")}) {
    if (!is_there(file)) continue;
    reading.is_closed = access(file.c_str(), R_OK) != 0 && errno == EACCES;
    if (reading.is_closed) return reading;
    try {
      read_copy(file, read);
      reading.read = true;
      std::error_code ignored;
      if (file != path() && claimed() && !blocked_) fs::rename(file, path(), ignored);
      return reading;
    } catch (const std::invalid_argument& error) {
      reading.is_newer =
          file == latest && dynamic_cast<const format::NewerVersion*>(&error) != nullptr;
      if (reading.is_newer) return reading;
      if (file == path(".new")) continue;
      if (reading.damage.empty()) reading.damage = error.what();
      if (claimed()) set_aside(file);
    }
  }
  return reading;
}

void Document::set_aside(const Path& file) {
  int number = 1;
  while (is_there(path(".damaged-" + std::to_string(number)))) ++number;
  std::error_code error;
  fs::rename(file, path(".damaged-" + std::to_string(number)), error);
  blocked_ = blocked_ || static_cast<bool>(error);
}

void Document::write(const std::string& text) const {
  if (folder_.empty()) throw std::runtime_error{"there is no home folder"};
  if (blocked_) throw std::runtime_error{"a damaged file cannot be moved out of the way"};
  fs::create_directories(folder_);
  Descriptor{path(".new"), O_WRONLY | O_CREAT | O_TRUNC}.write_all(text);
  const bool is_first = !is_there(path());
  if (!is_first) fs::rename(path(), path(".previous"));
  fs::rename(path(".new"), path());
  // Some file systems cannot flush a folder.
  Descriptor{folder_, O_RDONLY}.flush();
  if (is_first) write(text);
}

void Document::retire(const std::string& keepsake) const {
  if (!exists()) return;
  // In this order, no stop halfway brings back an earlier position.
  fs::remove(path(".previous"));
  fs::remove(path(".new"));
  if (keepsake.empty() || !is_there(path())) {
    fs::remove(path());
  } else {
    fs::rename(path(), folder_ / (keepsake + ".json"));
  }
}

}  // namespace pyramides::storage
