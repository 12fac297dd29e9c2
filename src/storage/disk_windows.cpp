#include <windows.h>

#include "storage/disk.hpp"

namespace pyramides::storage::disk {
namespace {

struct Handle {
  Handle(const Path& file, DWORD access, DWORD sharing, DWORD creation)
      : handle{CreateFileW(file.c_str(), access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL,
                           nullptr)},
        error{handle == INVALID_HANDLE_VALUE ? GetLastError() : 0} {}
  ~Handle() {
    if (error == 0) CloseHandle(handle);
  }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;

  HANDLE handle;
  DWORD error;
};

[[noreturn]] void fail(DWORD error) {
  throw std::system_error{static_cast<int>(error), std::system_category()};
}

}  // namespace

Lock try_lock(const Path& file) {
  auto lock = std::make_shared<Handle>(file, GENERIC_READ, 0, OPEN_ALWAYS);
  return lock->error == ERROR_SHARING_VIOLATION ? nullptr : lock;
}

void write_flushed(const Path& file, std::string_view text) {
  const Handle opened{file, GENERIC_WRITE, FILE_SHARE_READ, CREATE_ALWAYS};
  if (opened.error != 0) fail(opened.error);
  for (DWORD count = 0; !text.empty(); text.remove_prefix(count)) {
    if (WriteFile(opened.handle, text.data(), text.size(), &count, nullptr) == 0)
      fail(GetLastError());
  }
  if (FlushFileBuffers(opened.handle) == 0) fail(GetLastError());
}

// NTFS keeps renames in its journal.
void flush_folder(const Path& /*folder*/) {}

bool is_closed(const Path& file) {
  std::error_code ignored;
  const Handle opened{file, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                      OPEN_EXISTING};
  return (opened.error == ERROR_ACCESS_DENIED || opened.error == ERROR_SHARING_VIOLATION) &&
         !is_directory(file, ignored);
}

}  // namespace pyramides::storage::disk
