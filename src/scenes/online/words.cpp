#include "scenes/online/words.hpp"

#include "scenes/parts/faces.hpp"

namespace pyramides::scenes {

std::string_view message_for(household::Trouble trouble) {
  using household::Trouble;
  using text::translatable;
  switch (trouble) {
    case Trouble::Unreachable:
      return translatable("No table server answers at this address, or this device is offline.");
    case Trouble::Certificate:
      return translatable("That server cannot prove who it is: its certificate is not valid.");
    case Trouble::CannotHost:
      return translatable("The table’s server, pyramides-server, cannot start on this computer.");
    case Trouble::NoSuchTable:
      return translatable("No table has that code. Look at the six digits again.");
    case Trouble::Closed:
      return translatable("This table is closed, or no longer knows this device.");
    case Trouble::TurnedAway:
      return translatable("The host has not opened the door this time.");
    case Trouble::Full:
      return translatable("There is no room left.");
    case Trouble::NotStored:
      return translatable("The server’s disk is full. Nothing is lost: try again later.");
    case Trouble::TooFast:
      return translatable("Too many tries. Wait a minute, and try again.");
    case Trouble::Version:
      return translatable(
          "This game and that server are of different versions. Update the older one.");
    case Trouble::Replaced:
      return translatable("This table is now open in another window.");
    case Trouble::Nonsense:
      return translatable("That server does not play by the rules of Pyramides.");
    case Trouble::Unseated:
      return translatable("The host has given your seat away. You are watching now.");
    case Trouble::TooLate:
      break;
  }
  return translatable("The table has changed meanwhile.");
}

std::string words_of(referee::Saying saying, const text::Translator& tr) {
  return std::array{tr("Bravo!"), tr("Oops!"), tr("Your turn!"), tr("Houuuu!")}.at(
      static_cast<int>(saying));
}

std::string sound_of(referee::Saying saying) {
  return std::array{"collect", "phew", "turn", "mummy"}.at(static_cast<int>(saying));
}

std::string names_of(const std::vector<Player>& players, const text::Translator& tr) {
  std::string names;
  for (const Player& player : players) names += (names.empty() ? "" : ", ") + name_of(player, tr);
  return names;
}

std::string spaced(const std::string& code) {
  return code.size() > 3 ? code.substr(0, 3) + " " + code.substr(3) : code;
}

}  // namespace pyramides::scenes
