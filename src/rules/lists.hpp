#pragma once

#include <algorithm>
#include <iterator>

namespace pyramides {

template <class List>
constexpr int count_of(const List& list) {
  return static_cast<int>(std::size(list));
}

template <class List, class Item>
constexpr int copies_in(const List& list, const Item& item) {
  return static_cast<int>(std::count(std::begin(list), std::end(list), item));
}

/// The first place of `item`, or the length of the list if it is absent.
template <class List, class Item>
constexpr int index_in(const List& list, const Item& item) {
  return static_cast<int>(std::find(std::begin(list), std::end(list), item) - std::begin(list));
}

template <class List, class Item>
constexpr bool contains(const List& list, const Item& item) {
  return index_in(list, item) < count_of(list);
}

/// `item` must be in the list.
template <class List, class Item>
void remove_one(List& list, const Item& item) {
  list.erase(std::find(list.begin(), list.end(), item));
}

/// A copy, last first. Clang 14 cannot read libstdc++'s `views::reverse`.
template <class List>
List reversed(List list) {
  std::reverse(list.begin(), list.end());
  return list;
}

/// One visitor for `std::visit` out of several lambdas.
template <class... Lambdas>
struct Cases : Lambdas... {
  using Lambdas::operator()...;
};
template <class... Lambdas>
Cases(Lambdas...) -> Cases<Lambdas...>;

}  // namespace pyramides
