#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>

namespace pyramides::testing {

inline std::string content_of(const std::filesystem::path& file) {
  std::ostringstream content;
  content << std::ifstream{file, std::ios::binary}.rdbuf();
  return content.str();
}

/// In this process, on Linux.
inline int open_files() {
  return static_cast<int>(std::distance(std::filesystem::directory_iterator{"/proc/self/fd"}, {}));
}

inline const std::filesystem::path samples = PYRAMIDES_SOURCE_DIR "/tests/samples";

/// An empty folder that goes with this object. Its name has spaces and other scripts.
class Folder {
 public:
  Folder() {
    std::string name = std::filesystem::temp_directory_path() / "pyramides Ζωή 漢 XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error{"cannot make " + name};
    path_ = name;
  }
  ~Folder() {
    std::error_code ignored;
    remove_all(path_, ignored);
  }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::string read(const std::string& name) const { return content_of(path_ / name); }
  void write(const std::string& name, const std::string& content) const {
    create_directories((path_ / name).parent_path());
    std::ofstream{path_ / name, std::ios::binary} << content;
  }
  [[nodiscard]] bool has(const std::string& name) const { return exists(path_ / name); }

 private:
  std::filesystem::path path_;
};

}  // namespace pyramides::testing
