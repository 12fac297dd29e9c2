#include "cli/replay.hpp"

#include <iomanip>
#include <ostream>

#include "rules/lists.hpp"

namespace pyramides::cli {
namespace {

template <class List, class Spell>
std::string listed(const List& items, const char* separator, Spell spell) {
  std::string words;
  for (const auto& item : items) words += (words.empty() ? "" : separator) + spell(item);
  return words;
}

template <class Card>
std::string cards(const std::vector<Card>& list) {
  return listed(list, " ", [](Card card) { return to_text(card); });
}

class Narrator {
 public:
  Narrator(const Record& record, std::ostream& output) : record_{record}, output_{output} {}

  template <Game G>
  void operator()(const Match<G>& match) const {
    introduce(match.options(), match.dealt());
    auto state = start(match.options(), match.dealt());
    int number = 0;
    for (const auto& action : match.actions()) {
      output_ << std::setw(4) << ++number << ". " << name(view(state, {}).turn) << ": "
              << to_text(action);
      const char* separator = " -> ";
      apply(state, action, [&](const auto& event, const auto& /*after*/) {
        if (const std::string words = tell(event); !words.empty())
          output_ << std::exchange(separator, "; ") << words;
      });
      output_ << '\n';
    }
    conclude(view(state, {}).turn);
  }

 private:
  /// With the seat, since two may have the same name.
  [[nodiscard]] std::string name(Seat seat) const {
    const Player& player = record_.seats.at(seat);
    const std::string called = player.bot            ? to_text(*player.bot)
                               : player.name.empty() ? to_text(player.animal)
                                                     : player.name;
    return called + " (" + std::to_string(seat) + ")";
  }

  void introduce(const ramses::Options& options, const ramses::Deal& dealt) const {
    output_ << "Ramsès, " << to_text(options.rules) << ", " << start(options, dealt).open.target
            << " to win\nBoard: "
            << listed(dealt.board, " ", [](auto cell) { return cell ? to_text(*cell) : "-"; })
            << "\nPile: " << cards(dealt.pile) << '\n';
  }

  void introduce(const pyramidsis::Options& options, const pyramidsis::Deal& dealt) const {
    output_ << "Pyramidsis, " << options.cards << " cards, ending " << to_text(options.ending)
            << (options.symbols ? ", symbols" : "") << (options.level_bonus ? ", level bonus" : "")
            << '\n';
    for (Seat seat = 0; seat < options.players; ++seat)
      output_ << "Hand of " << name(seat) << ": " << cards(dealt.hands[seat]) << '\n';
    output_ << "Starter: " << to_text(dealt.starter) << "\nPile: " << cards(dealt.pile) << '\n';
  }

  void introduce(const grand::Options& options, const grand::Deal& dealt) const {
    output_ << "Ramsès, grand, " << options.cards << " cards"
            << (options.sandstorms ? ", sandstorms" : "") << "\nTreasures:";
    for (grand::Cell cell = 0; cell < grand::cell_count; ++cell) {
      if (dealt.floor[cell]) output_ << ' ' << to_text(*dealt.floor[cell]) << '@' << cell;
    }
    output_ << "\nGap: " << dealt.gap << "\nPile: " << cards(dealt.pile) << '\n';
  }

  static std::string tell(const grand::Event& event) {
    using namespace grand;
    const Cases teller{[](Stormed) { return std::string{"sandstorm"}; },
                       [](Drew e) { return to_text(e.card); },
                       [](Slid e) { return e.floor ? to_text(*e.floor) : ""; },
                       [](Found) { return std::string{"wins the card"}; },
                       [](const auto& /*other*/) { return std::string{}; }};
    return std::visit(teller, event);
  }

  [[nodiscard]] std::string tell(const ramses::Event& event) const {
    using namespace ramses;
    const Cases teller{
        [](Drew e) { return to_text(e.card); },
        [](Lifted e) { return to_text(e.treasure); },
        [](Found) { return std::string{"wins the card"}; },
        [this](Staked e) {
          return e.stake.borrowed ? name(e.stake.seat) + " borrows " + to_text(e.stake.treasure)
                                  : "";
        },
        [this](StakeReplaced e) {
          return name(e.stake.seat) + " stakes " + to_text(e.stake.treasure) + " instead";
        },
        [this](DuelWon e) { return name(e.winner) + " wins the duel"; },
        [](Stung) { return std::string{"stung"}; },
        [](Spared) { return std::string{"nobody is stung"}; },
        [this](Gave e) { return name(e.to) + " gets " + to_text(e.treasure); },
        [](Mixed) { return std::string{"all is mixed"}; },
        [](const auto& /*other*/) { return std::string{}; }};
    return std::visit(teller, event);
  }

  [[nodiscard]] std::string tell(const pyramidsis::Event& event) const {
    using namespace pyramidsis;
    const Cases teller{[](const Laid& e) { return "+" + std::to_string(e.points); },
                       [](Drew e) { return "draws " + to_text(*e.card); },
                       [this](Passed e) { return name(e.seat) + " passes"; },
                       [](const auto& /*other*/) { return std::string{}; }};
    return std::visit(teller, event);
  }

  void conclude(Seat turn) const {
    Seat seat = 0;
    output_ << (record_.game() == GameKind::Ramses ? "Cards: " : "Scores: ")
            << listed(record_.scores(), ", ",
                      [&](int score) { return name(seat++) + " " + std::to_string(score); })
            << '\n';
    if (record_.winners().empty()) {
      output_ << "Unfinished: " << name(turn) << " is to play\n";
    } else {
      output_ << "Won by "
              << listed(record_.winners(), " and ", [this](Seat winner) { return name(winner); })
              << '\n';
    }
  }

  const Record& record_;
  std::ostream& output_;
};

}  // namespace

void print_replay(const Record& record, std::ostream& output) {
  std::visit(Narrator{record, output}, record.match);
}

}  // namespace pyramides::cli
