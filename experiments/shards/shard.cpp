#include "experiments/shards/shard.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>

#include "game/error.hpp"

namespace ctlab {

namespace {

std::optional<int> shard_term(std::string_view typed) {
  while (typed.starts_with(' ')) typed.remove_prefix(1);
  while (typed.ends_with(' ')) typed.remove_suffix(1);
  int number = 0;
  const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), number);
  if (error != std::errc{} || end != typed.data() + typed.size()) return std::nullopt;
  return number;
}

}  // namespace

Shard parse_shard(std::string_view typed) {
  const auto refusal = [&](std::string_view cure) {
    return InputError(fmt::format("--shard is \"{}\"; {}", typed, cure));
  };
  const std::size_t slash = typed.find('/');
  const std::optional<int> number = shard_term(typed.substr(0, slash));
  const std::optional<int> count =
      slash == std::string_view::npos ? std::nullopt : shard_term(typed.substr(slash + 1));
  if (!number || !count) throw refusal("write I/N, such as 3/8 for the third of eight shards");
  const Shard shard{*number, *count};
  if (shard.valid()) return shard;
  if (shard.count < 1 || shard.count > Shard::max_count)
    throw refusal(fmt::format("the number of shards must be from 1 to {}", Shard::max_count));
  throw refusal(fmt::format("shards count from 1, so run 1/{0} to {0}/{0}", shard.count));
}

}  // namespace ctlab
