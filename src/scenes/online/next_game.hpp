#pragma once

#include <optional>

#include "scenes/online/words.hpp"
#include "scenes/stage/routes.hpp"

namespace pyramides::scenes {

/// Leads from the results of a shared game to the next, once the host has dealt it.
class NextGame {
 public:
  /// However quick the host is, everybody sees results that are new.
  NextGame(Context& context, bool are_new)
      : context_{context}, seconds_to_look_{are_new ? 6.0 : 0} {}

  void advance(double seconds) {
    seconds_to_look_ -= seconds;
    if (seconds_to_look_ <= 0 && visit_->game()) context_.show(shared_table(context_));
  }
  [[nodiscard]] std::optional<double> changes_in() const {
    return seconds_to_look_ > 0 && visit_->game() ? std::optional{seconds_to_look_} : std::nullopt;
  }

  /// Whoever cannot deal waits at the table.
  void ask() {
    seconds_to_look_ = 0;
    if (visit_->game()) return;
    const Company& company = *visit_->company();
    const bool deals =
        company.is_host && company.free_seats().empty() && visit_->line() == Visit::Line::Up;
    if (deals) return visit_->start();
    if (!company.is_host) visit_->declare_ready();
    context_.show(lobby(context_));
  }

 private:
  Context& context_;
  VisitPtr visit_ = context_.online->visit();
  double seconds_to_look_;
};

}  // namespace pyramides::scenes
