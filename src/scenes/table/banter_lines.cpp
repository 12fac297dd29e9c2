// What the computer players say. A line suits any game, and tells nothing of its speaker's cards or
// of what he remembers.

#include "scenes/table/banter.hpp"

namespace pyramides::scenes {
namespace {

using text::translatable;

/// Four lines for each of the first two occasions, and three for each of the others.
using Repertoire = std::array<std::string_view, 20>;

/// Pepi is an eager boy.
constexpr Repertoire apprentice_lines{
    // Greeting
    translatable("Hello! I have practised all morning."),
    translatable("Another one? Hooray!"),
    translatable("I have brought my lucky pebble."),
    translatable("Don’t tell, but I should be sweeping."),
    // Praise
    translatable("Wow! Will you teach me that?"),
    translatable("I want to play like you when I grow up."),
    translatable("That was as good as honey cake!"),
    translatable("Wait until I tell my donkey!"),
    // Slip
    translatable("Oops! I was watching a butterfly."),
    translatable("Oh dear. I have sand in my eyes."),
    translatable("Never mind, I am still learning!"),
    // Success
    translatable("I did it! Did you see?"),
    translatable("Me? All by myself?"),
    translatable("My lucky pebble works!"),
    // Victory
    translatable("I won? Next time it is your turn!"),
    translatable("I learnt it all by watching you."),
    translatable("Here, you can borrow my pebble."),
    // Defeat
    translatable("You won, and I had such fun!"),
    translatable("Bravo! Let me carry your crown."),
    translatable("One day I shall catch you up!"),
};

/// Kiya writes everything down.
constexpr Repertoire scribe_lines{
    // Greeting
    translatable("My reed is sharp. Shall we begin?"),
    translatable("A fresh papyrus for a fresh game."),
    translatable("Chapter three. I love this story."),
    translatable("At this rate I shall run out of ink."),
    // Praise
    translatable("I must write that one down."),
    translatable("That deserves red ink."),
    translatable("There is no hieroglyph for so clever!"),
    translatable("I shall read that to my pupils."),
    // Slip
    translatable("A blot! Let us turn the page."),
    translatable("I cannot read my own notes."),
    translatable("A goat must have eaten that page."),
    // Success
    translatable("Neat, like my handwriting."),
    translatable("I shall underline that twice."),
    translatable("Not a single blot!"),
    // Victory
    translatable("I shall write that you played well."),
    translatable("The next chapter may be yours."),
    translatable("A good story needs a good rival."),
    // Defeat
    translatable("Your name goes at the top of the page."),
    translatable("A happy ending, and all yours!"),
    translatable("This victory should be carved in stone."),
};

/// Hori is never in a hurry.
constexpr Repertoire priest_lines{
    // Greeting
    translatable("Welcome, friend. Take your time."),
    translatable("The river flows on, and so do we."),
    translatable("The temple cats have come to watch."),
    translatable("The stars are out. One more game."),
    // Praise
    translatable("The sun itself stopped to look."),
    translatable("Wise as an ibis."),
    translatable("Even the Sphinx smiled at that."),
    translatable("I bow to that move."),
    // Slip
    translatable("Even the Nile takes a wrong turn."),
    translatable("Hmm. I may have dozed off."),
    translatable("A mistake is a lesson in disguise."),
    // Success
    translatable("Patience bears sweet dates."),
    translatable("Slowly, slowly, the lotus opens."),
    translatable("The temple cats approve."),
    // Victory
    translatable("Today me, tomorrow you."),
    translatable("You made me think. Thank you."),
    translatable("Pyramids rise stone by stone. So will you."),
    // Defeat
    translatable("Well won. My heart is light."),
    translatable("Now it is you who teach me."),
    translatable("I shall ring the temple gong for you."),
};

/// Nefertiti is a gracious queen.
constexpr Repertoire pharaoh_lines{
    // Greeting
    translatable("Egypt can wait. Let us play."),
    translatable("I have sent my ministers home."),
    translatable("You are my favourite audience today."),
    translatable("Few dare face me so often. Bravo."),
    // Praise
    translatable("A move fit for a queen."),
    translatable("Would you like to be my vizier?"),
    translatable("My crown wobbled just then."),
    translatable("I shall name a star after that."),
    // Slip
    translatable("Nobody saw that. It is an order."),
    translatable("Even a queen cannot have it all."),
    translatable("Let us call that a royal gift."),
    // Success
    translatable("Sound the trumpets, but softly."),
    translatable("That is how one rules two lands."),
    translatable("Not bad, under so heavy a crown."),
    // Victory
    translatable("You honour my table. Come again."),
    translatable("I had to use all my wits."),
    translatable("My throne is safe, until next time."),
    // Defeat
    translatable("You have beaten a queen. Stand tall!"),
    translatable("Take my throne for the evening."),
    translatable("All Egypt shall hear of this."),
};

}  // namespace

std::span<const std::string_view> lines_of(Level character, Occasion occasion) {
  constexpr std::array repertoires{&apprentice_lines, &scribe_lines, &priest_lines, &pharaoh_lines};
  constexpr std::array<std::size_t, 7> starts{0, 4, 8, 11, 14, 17, 20};
  const auto index = static_cast<std::size_t>(occasion);
  return std::span{*repertoires.at(static_cast<int>(character))}.subspan(
      starts.at(index), starts.at(index + 1) - starts.at(index));
}

}  // namespace pyramides::scenes
