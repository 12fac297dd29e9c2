// Two games that differ only in what is hidden must look, read and sound the same, frame by frame.

#include "scenes/tables.hpp"

namespace pyramides::testing {
namespace {

struct Recording {
  std::vector<ui::DrawList> frames;
  std::vector<std::string> words;

  bool operator==(const Recording&) const = default;
};

template <class Options, class Deal>
Recording record(const Options& options, const Deal& dealt, const std::vector<std::string>& taps,
                 std::optional<Level> rival = {}) {
  Recording recording;
  Rig rig{at_normal_speed};
  rig.frame_seconds = 0.1;
  rig.household.settings.read_aloud = true;
  rig.household.plan.players[1].helps.glimpses = 3;
  rig.household.plan.players[1].bot = rival;
  rig.after_each_frame = [&] {
    recording.frames.push_back(rig.frame.draws);
    for (const ui::Node& node : rig.tree().nodes)
      recording.words.push_back(node.id + node.label + node.value + node.refusal.words);
    for (const ui::Utterance& line : rig.frame.utterances) recording.words.push_back(line.text);
    recording.words.insert(recording.words.end(), rig.frame.sounds.begin(), rig.frame.sounds.end());
  };
  rig.open(options, dealt);
  rig.settle();
  for (const std::string& id : taps) rig.tap(id);
  return recording;
}

}  // namespace

TEST_CASE("Nothing tells where the treasures are, not even the mixing") {
  const ramses::Options options{ramses::Rules::Classic};
  const std::vector<std::string> taps{"draw", "announce-cat", "pyramid-1", "lift",
                                      "draw", "pyramid-3",    "pyramid-0"};
  const auto dealt = ramses_deal(options.rules, "scorpion boat vase");
  auto other = ramses_deal(options.rules, "scorpion boat vase ankh duel");
  other.seed = 99;
  std::reverse(other.board.begin(), other.board.end());
  std::swap(other.board[1], other.board[7]);
  CHECK((record(options, dealt, taps) == record(options, other, taps)));

  std::swap(other.pile[1], other.pile[2]);
  CHECK((record(options, dealt, taps) != record(options, other, taps)));
}

TEST_CASE("Nothing tells the other hand or the pile") {
  const pyramidsis::Options options;
  std::vector<std::string> taps{"ready", "card-0", "place-1-1", "end-turn"};
  const auto dealt = pyramidsis_deal(options, "6", {"1 2 3 4 5 5"});
  auto other = dealt;
  std::swap_ranges(other.hands[1].begin(), other.hands[1].end(), other.pile.begin() + 1);
  CHECK((record(options, dealt, taps) == record(options, other, taps)));

  taps.emplace_back("ready");
  CHECK((record(options, dealt, taps) != record(options, other, taps)));
}

TEST_CASE("A rival's face and words tell nothing of his hand, or of where the treasures are") {
  const pyramidsis::Options options;
  const std::vector<std::string> taps{"card-5", "place-1-1", "end-turn"};
  // He lays the same card from either hand.
  const auto poor = pyramidsis_deal(options, "3", {"1 1 1 1 1 4", "1 2 2 2 2 2"});
  const auto rich = pyramidsis_deal(options, "3", {"1 1 1 1 1 4", "1 2 4 5 5 6"});
  auto rich_with_that_draw = rich;
  std::iter_swap(rich_with_that_draw.pile.begin(),
                 std::ranges::find(rich_with_that_draw.pile, poor.pile[0]));
  const Recording seen = record(options, poor, taps, Level::Priest);
  CHECK(contains(seen.words, "Hori: “Welcome, friend. Take your time.”"));
  CHECK((seen == record(options, rich_with_that_draw, taps, Level::Priest)));

  const auto dealt = ramses_deal(ramses::Rules::Junior, "boat");
  auto other = dealt;
  std::reverse(other.board.begin(), other.board.end());
  const std::vector<std::string> slides{"draw", "pyramid-5", "pyramid-2"};
  CHECK((record(ramses::Options{}, dealt, slides, Level::Pharaoh) ==
         record(ramses::Options{}, other, slides, Level::Pharaoh)));
}

}  // namespace pyramides::testing
