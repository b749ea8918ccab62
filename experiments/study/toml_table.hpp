// A strict reader of TOML tables. Every error is an InputError of the form `study.toml:14: cause; cure`.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/names.hpp"

namespace ctlab {

/// Cheap to copy. A getter with no `fallback` requires its key. Ranges include both ends.
class TomlTable {
 public:
  [[nodiscard]] static TomlTable parse(std::string_view text, const std::string& file_name);

  /// Refuses a `format` above `newest`, in words that start with `subject`, such as "this study is". Call it
  /// before all else, since a newer file may have keys that this version would call misspelt.
  void check_format(int newest, std::string_view subject) const;
  /// Refuses any other key, and suggests the nearest. Call it first, so that a misspelt key is reported as
  /// misspelt and not as missing.
  void allow_only(const std::vector<std::string_view>& known) const;

  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] bool has_table(std::string_view key) const;
  [[nodiscard]] bool has_text(std::string_view key) const;
  /// Set to `false`, which switches a part off.
  [[nodiscard]] bool is_false(std::string_view key) const;
  /// In the order of the file.
  [[nodiscard]] std::vector<std::string> keys() const;

  [[nodiscard]] bool flag(std::string_view key, std::optional<bool> fallback = {}) const;
  [[nodiscard]] std::string text(std::string_view key, std::optional<std::string> fallback = {}) const;
  /// One text or a list of them, where a number counts as its digits. `what` tells an error what was
  /// expected.
  [[nodiscard]] std::vector<std::string> texts(std::string_view key, const std::string& what) const;
  [[nodiscard]] int integer(std::string_view key, int least, int most,
                            std::optional<int> fallback = {}) const;
  /// Whole or not, and finite.
  [[nodiscard]] double number(std::string_view key, double least, double most,
                              std::optional<double> fallback = {}) const;
  /// A whole number that is not negative.
  [[nodiscard]] std::uint64_t seed(std::string_view key, std::optional<std::uint64_t> fallback = {}) const;

  /// One of the enum's `names`, in any letter case.
  template <class Enum>
  [[nodiscard]] Enum choice(std::string_view key, std::optional<Enum> fallback = {}) const {
    if (fallback && !has(key)) return *fallback;
    return static_cast<Enum>(word_index(key, names(Enum{})));
  }
  /// A list of them, without repeats.
  template <class Enum>
  [[nodiscard]] std::vector<Enum> choices(std::string_view key, std::vector<Enum> fallback) const {
    if (!has(key)) return fallback;
    std::vector<Enum> chosen;
    for (const std::size_t index : word_indices(key, names(Enum{})))
      chosen.push_back(static_cast<Enum>(index));
    return chosen;
  }

  /// An absent table reads as an empty one.
  [[nodiscard]] TomlTable table(std::string_view key) const;
  /// The `[[key]]` entries, perhaps none.
  [[nodiscard]] std::vector<TomlTable> tables(std::string_view key) const;

  /// "file:line" of the key, or of this table if the key is absent.
  [[nodiscard]] std::string place(std::string_view key) const;
  [[noreturn]] void fail(std::string_view key, const std::string& cause) const;

 private:
  struct Node;
  using Words = std::span<const std::string_view>;

  explicit TomlTable(Node node);
  [[nodiscard]] std::size_t word_index(std::string_view key, Words known) const;
  [[nodiscard]] std::vector<std::size_t> word_indices(std::string_view key, Words known) const;

  std::shared_ptr<const Node> node_;
};

}  // namespace ctlab
