#include "room/ledger.hpp"

#include "format/record.hpp"

namespace pyramides::room {

std::size_t Ledger::offset_of(int step) const {
  std::size_t offset = 0;
  for (int line = first_revision(); line < step; ++line) offset = steps.find('\n', offset) + 1;
  return offset;
}

Reading::Reading(const Ledger& ledger, int revision)
    : first_{ledger.first_revision()}, revision_{revision} {
  revision_ = chapter(ledger).dealt;
  offset_ = ledger.offset_of(revision_ + 1);
  bout_ = Bout::of(chapter(ledger).record.match);
}

const Chapter& Reading::chapter(const Ledger& ledger) const {
  const auto& chapters = ledger.heading->chapters;
  return *std::find_if(chapters.rbegin(), chapters.rend() - 1,
                       [this](const Chapter& game) { return game.dealt <= revision_; });
}

void Reading::advance(const Ledger& ledger) {
  const std::size_t end = ledger.steps.find('\n', offset_);
  const auto step = std::string_view{ledger.steps}.substr(offset_, end - offset_);
  offset_ = end + 1;
  ++revision_;
  if (step != deal_step) return bout_->repeat(step);
  bout_ = Bout::of(chapter(ledger).record.match);
}

std::string Reading::play(const std::vector<Seat>& seats, const std::vector<std::string>& actions) {
  std::string step = bout_->play(seats, actions);
  offset_ += step.size() + 1;
  ++revision_;
  return step;
}

std::string Reading::update_for(Device device, const Ledger& ledger) const {
  const Chapter& game = chapter(ledger);
  const std::vector<Seat> seats = seats_of(device, game.holders);
  std::string update = R"({"type":"update","revision":)" + std::to_string(revision_);
  if (revision_ == game.dealt) {
    const auto options =
        std::visit([](const auto& match) -> OfAnyGame<OptionsOf> { return match.options(); },
                   game.record.match);
    const wire::Dealt dealt{
        {options, game.record.return_match}, game.record.seats, seats, game.record.first_leg};
    update += R"(,"game":)" + wire::to_line(wire::encode(dealt));
  }
  update += bout_->fields_for(seats);
  if (!bout_->turn()) update += R"(,"record":)" + wire::to_line(format::encode(record(ledger)));
  return update + '}';
}

Record Reading::record(const Ledger& ledger) const {
  Record whole = chapter(ledger).record;
  whole.match = bout_->match();
  return whole;
}

}  // namespace pyramides::room
