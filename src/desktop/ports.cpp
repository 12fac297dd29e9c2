#include "desktop/ports.hpp"

#include <iostream>
#include <thread>

#include "desktop/system.hpp"
#include "text/path.hpp"

namespace pyramides::desktop {
namespace {

using text::to_path;

/// A package has it among the assets, and a checkout beside its builds.
std::optional<std::string> find_site(const Whereabouts& where) {
  for (const std::string& folder :
       {where.assets + "site", where.program_folder + "../packages/web"}) {
    if (std::error_code ignored; std::filesystem::exists(to_path(folder) / "index.html", ignored))
      return folder;
  }
  return std::nullopt;
}

/// pyramides-server, which ends when its input does, and so even if the game is killed.
class ChildServer : public remote::HomeServer {
 public:
  explicit ChildServer(const Whereabouts& where) {
    std::vector<std::string> arguments{"--stop-with-input", "--data", where.user_folder + "server",
                                       "--max-tables", "100"};
    if (where.listen) {
      arguments.insert(arguments.end(), {"--host", where.listen->host, "--port",
                                         std::to_string(where.listen->port)});
    } else {
      arguments.insert(arguments.end(), {"--spare-ports", "9"});
    }
    const auto site = find_site(where);
    if (site) arguments.insert(arguments.end(), {"--site", *site});
    shared_->status.has_site = site.has_value();

    const std::filesystem::path program = to_path(where.program_folder) / "pyramides-server";
    if (!where.user_folder.empty()) child_ = Child::start(program, arguments);
    if (child_) {
      std::thread{[child = child_, shared = shared_] { follow(*child, *shared); }}.detach();
    } else {
      std::cerr << "pyramides: cannot start " << where.program_folder << "pyramides-server\n";
      shared_->status.has_ended = true;
    }
  }
  ~ChildServer() override {
    if (child_) child_->close_input();
  }

  [[nodiscard]] Status status() const override {
    const std::lock_guard lock{shared_->mutex};
    return shared_->status;
  }

 private:
  struct Shared {
    std::mutex mutex;
    Status status;
  };

  static void follow(Child& child, Shared& shared) {
    std::optional<remote::Address> own;
    std::string rest;
    for (std::string more; !(more = child.read()).empty();) {
      for (rest += more; rest.find('\n') != std::string::npos; rest.erase(0, rest.find('\n') + 1)) {
        const std::string line = rest.substr(0, rest.find('\n'));
        const auto address =
            household::read_invitation(line).value_or(household::Invitation{}).server;
        const std::lock_guard lock{shared.mutex};
        if (line.starts_with("Listening on ") && (own = address)) {
          if (own->host == "0.0.0.0") own->host = "127.0.0.1";
        } else if (!line.starts_with("Open ")) {
          std::cerr << line << '\n';
        } else if (address && !shared.status.own) {
          shared.status.own = own;
          shared.status.shared = *address;
        }
      }
    }
    const std::lock_guard lock{shared.mutex};
    shared.status.has_ended = true;
  }

  std::shared_ptr<Child> child_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace

remote::Ports ports(const Whereabouts& where, const Wake& wake) {
  return {[where, wake](const remote::Address& server) {
            return connect(server, wake, to_path(where.program_folder));
          },
          [where] { return std::make_unique<ChildServer>(where); }};
}

}  // namespace pyramides::desktop
