// Enums as the words that files and messages use. An enum takes part by declaring, beside itself,
// `constexpr auto names(Enum)`, which returns its words in the order of its values.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace ctlab {

template <class... Words>
constexpr auto words(Words... list) {
  return std::array<std::string_view, sizeof...(list)>{list...};
}

template <class Enum>
std::string name_of(Enum value) {
  return std::string(names(value).at(static_cast<std::size_t>(value)));
}

template <class Enum>
std::optional<Enum> from_name(std::string_view word) {
  const auto all = names(Enum{});
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i] == word) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

/// For error messages: `"a", "b" or "c"`.
template <class Enum>
std::string list_of_names() {
  const auto all = names(Enum{});
  std::string list;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (i > 0) list += i + 1 == all.size() ? " or " : ", ";
    list += '"' + std::string(all[i]) + '"';
  }
  return list;
}

}  // namespace ctlab
