#include <windows.h>

#include <array>

#include "desktop/system.hpp"
#include "text/path.hpp"

namespace pyramides::desktop {
namespace {

/// No argument holds a quote, which a file's name cannot. A backslash before the last one is
/// doubled.
std::wstring in_quotes(const std::filesystem::path& word) {
  return L'"' + word.native() + (word.native().ends_with(L'\\') ? L"\\\" " : L"\" ");
}

class CreatedChild : public Child {
 public:
  CreatedChild(HANDLE input, HANDLE output) : input_{input}, output_{output} {}
  ~CreatedChild() override { CloseHandle(output_); }

  std::string read() override {
    std::array<char, 1024> block{};
    DWORD count = 0;
    if (ReadFile(output_, block.data(), block.size(), &count, nullptr) == 0) return "";
    return {block.data(), count};
  }
  void close_input() override { CloseHandle(input_); }

 private:
  HANDLE input_;
  HANDLE output_;
};

}  // namespace

std::unique_ptr<Child> Child::start(const std::filesystem::path& program,
                                    const std::vector<std::string>& arguments) {
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  HANDLE input = nullptr;
  HANDLE output = nullptr;
  const bool has_pipes = CreatePipe(&startup.hStdInput, &input, nullptr, 0) != 0 &&
                         CreatePipe(&output, &startup.hStdOutput, nullptr, 0) != 0;
  startup.hStdError = startup.hStdOutput;
  for (HANDLE its_end : {startup.hStdInput, startup.hStdOutput})
    SetHandleInformation(its_end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

  const std::filesystem::path file = std::filesystem::path{program} += L".exe";
  std::wstring command = in_quotes(file);
  for (const std::string& argument : arguments) command += in_quotes(text::to_path(argument));
  PROCESS_INFORMATION process{};
  const bool has_started =
      has_pipes && CreateProcessW(file.c_str(), command.data(), nullptr, nullptr, TRUE,
                                  CREATE_NO_WINDOW, nullptr, nullptr, &startup, &process) != 0;
  for (HANDLE handle : {startup.hStdInput, startup.hStdOutput, process.hThread, process.hProcess}) {
    if (handle != nullptr) CloseHandle(handle);
  }
  auto child = std::make_unique<CreatedChild>(input, output);
  if (has_started) return child;
  child->close_input();
  return nullptr;
}

}  // namespace pyramides::desktop
