#include "experiments/study/toml_table.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "experiments/study/spelling.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

/// toml++ limits nested values, but recurses without limit on the parts of a dotted key.
void refuse_deep_keys(std::string_view text, const std::string& file_name) {
  constexpr int max_dots = 500;
  int line = 1;
  int dots = 0;
  for (const char letter : text) {
    if (letter == '\n' || letter == '\r') {
      if (letter == '\n') ++line;
      dots = 0;
    } else if (letter == '.' && ++dots > max_dots) {
      throw InputError(
          fmt::format("{}:{}: more than {} dots on one line; break it up", file_name, line, max_dots));
    }
  }
}

/// Cut between characters, so that it stays UTF-8.
std::string in_quotes(std::string_view text) {
  std::size_t size = 60;
  if (text.size() <= size) return fmt::format("\"{}\"", text);
  while ((static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U) --size;
  return fmt::format("\"{}...\"", text.substr(0, size));
}

std::string as_written(const toml::node& value) {
  if (const auto* text = value.as_string()) return "the text " + in_quotes(text->get());
  if (const auto* whole = value.as_integer()) return std::to_string(whole->get());
  if (const auto* number = value.as_floating_point()) return fmt::format("{:#}", number->get());
  if (const auto* flag = value.as_boolean()) return flag->get() ? "true" : "false";
  if (value.is_table()) return "a table";
  return value.is_array() ? "a list" : "a date or time";
}

std::string one_of(std::span<const std::string_view> known) {
  if (known.size() == 1) return in_quotes(known.front());
  return fmt::format(R"("{}" or "{}")", fmt::join(known.first(known.size() - 1), "\", \""), known.back());
}

/// toml++ says what its grammar expected; this says what to type instead.
std::string syntax_cure(const toml::parse_error& error) {
  const auto says = [&](std::string_view part) {
    return error.description().find(part) != std::string::npos;
  };
  if (says("utf-8")) return "save the file as UTF-8";
  if (says("after '\\r'")) return "save the file with Windows or Unix line endings";
  if (says("u00A0")) return "retype the no-break space as a plain one";
  if (says("redefine")) return "give each key and [section] once";
  if (says("escape sequence")) return "write / in paths, and \\\\ for a backslash";
  if (says("saw ','")) return "write decimals with a point, and lists in [square brackets]";
  return "write each line as key = value, with text in straight \"double quotes\" and comments after #";
}

}  // namespace

struct TomlTable::Node {
  std::shared_ptr<const toml::table> document;
  const toml::table* table = nullptr;
  std::string file_name;
  std::string path;  ///< Such as "conditions.time"; empty at the top.
  std::size_t line = 1;

  [[nodiscard]] std::string full(std::string_view key) const {
    return path.empty() ? std::string(key) : fmt::format("{}.{}", path, key);
  }
  [[nodiscard]] std::size_t line_of(std::string_view key) const {
    const auto found = table->find(key);
    return found == table->end() ? line : found->first.source().begin.line;
  }
  [[noreturn]] void fail(std::string_view key, const std::string& cause) const {
    throw InputError(fmt::format("{}:{}: {}", file_name, line_of(key), cause));
  }
  /// For a key that is missing, or whose value is not `what`.
  [[noreturn]] void expected(std::string_view key, const std::string& what) const {
    const toml::node* value = table->get(key);
    if (value == nullptr) fail(key, fmt::format("{} is missing; set it to {}", full(key), what));
    fail(key, fmt::format("{} must be {}, not {}", full(key), what, as_written(*value)));
  }
  [[nodiscard]] std::size_t index_among(std::string_view key, const toml::node& value, Words known) const {
    const auto plain = [](std::string_view typed) {
      std::string word = lower_case(typed);
      std::replace_if(
          word.begin(), word.end(), [](char letter) { return letter == '_' || letter == ' '; }, '-');
      return word;
    };
    const auto found = std::ranges::find(known, plain(value.value_or(std::string())), plain);
    if (found == known.end()) {
      fail(key, fmt::format("{} must be {}, not {}", full(key), one_of(known), as_written(value)));
    }
    return found - known.begin();
  }
};

TomlTable::TomlTable(Node node) : node_(std::make_shared<const Node>(std::move(node))) {}

TomlTable TomlTable::parse(std::string_view text, const std::string& file_name) {
  refuse_deep_keys(text, file_name);
  try {
    const auto document = std::make_shared<const toml::table>(toml::parse(text));
    return TomlTable({.document = document, .table = document.get(), .file_name = file_name});
  } catch (const toml::parse_error& error) {
    throw InputError(fmt::format("{}:{}: not valid TOML ({}); {}", file_name, error.source().begin.line,
                                 error.description(), syntax_cure(error)));
  }
}

void TomlTable::check_format(int newest, std::string_view subject) const {
  const int written = integer("format", 1, 9999, 1);
  if (written <= newest) return;
  fail("format", fmt::format("{} in format {}, and this ctlab reads up to format {}; use a newer ctlab",
                             subject, written, newest));
}

void TomlTable::allow_only(const std::vector<std::string_view>& known) const {
  for (const std::string& key : keys()) {
    if (std::find(known.begin(), known.end(), key) != known.end()) continue;
    const std::string unknown = fmt::format("unknown key {}{}", in_quotes(key),
                                            node_->path.empty() ? "" : " in [" + node_->path + "]");
    if (const auto meant = nearest_word(key, known)) {
      fail(key, fmt::format("{}; did you mean \"{}\"?", unknown, *meant));
    }
    fail(key, fmt::format("{}; the keys here are {}{}", unknown, fmt::join(known, ", "),
                          node_->path.empty() ? "" : " (a key belongs to the nearest [section] above it)"));
  }
}

bool TomlTable::has(std::string_view key) const { return node_->table->contains(key); }

bool TomlTable::has_table(std::string_view key) const { return (*node_->table)[key].is_table(); }

bool TomlTable::has_text(std::string_view key) const { return (*node_->table)[key].is_string(); }

bool TomlTable::is_false(std::string_view key) const {
  return (*node_->table)[key].value_exact<bool>() == false;
}

std::vector<std::string> TomlTable::keys() const {
  std::vector<const toml::key*> found;
  for (const auto& entry : *node_->table) found.push_back(&entry.first);
  std::sort(found.begin(), found.end(), [](const toml::key* left, const toml::key* right) {
    return left->source().begin < right->source().begin;
  });
  std::vector<std::string> ordered;
  ordered.reserve(found.size());
  for (const toml::key* key : found) ordered.emplace_back(key->str());
  return ordered;
}

bool TomlTable::flag(std::string_view key, std::optional<bool> fallback) const {
  if (fallback && !has(key)) return *fallback;
  const auto value = (*node_->table)[key].value_exact<bool>();
  if (!value) node_->expected(key, "true or false");
  return *value;
}

std::string TomlTable::text(std::string_view key, std::optional<std::string> fallback) const {
  if (fallback && !has(key)) return std::move(*fallback);
  const auto* value = node_->table->get_as<std::string>(key);
  if (value == nullptr) node_->expected(key, "text in quotes");
  return value->get();
}

std::vector<std::string> TomlTable::texts(std::string_view key, const std::string& what) const {
  const auto text_of = [&](const toml::node* value) {
    if (value == nullptr || !(value->is_string() || value->is_number())) node_->expected(key, what);
    return value->is_string() ? value->as_string()->get() : fmt::to_string(value->value_or(0.0));
  };
  const toml::array* list = node_->table->get_as<toml::array>(key);
  if (list == nullptr) return {text_of(node_->table->get(key))};
  std::vector<std::string> found;
  for (const toml::node& item : *list) found.push_back(text_of(&item));
  return found;
}

int TomlTable::integer(std::string_view key, int least, int most, std::optional<int> fallback) const {
  if (fallback && !has(key)) return *fallback;
  const auto value = (*node_->table)[key].value_exact<std::int64_t>();
  if (!value || *value < least || *value > most) {
    node_->expected(key, fmt::format("a whole number from {} to {}", least, most));
  }
  return static_cast<int>(*value);
}

double TomlTable::number(std::string_view key, double least, double most,
                         std::optional<double> fallback) const {
  if (fallback && !has(key)) return *fallback;
  const auto value = (*node_->table)[key].value<double>();
  const bool in_range = value && *value >= least && *value <= most;  // False for nan.
  if (!in_range) node_->expected(key, fmt::format("a number from {} to {}", least, most));
  return *value;
}

std::uint64_t TomlTable::seed(std::string_view key, std::optional<std::uint64_t> fallback) const {
  if (fallback && !has(key)) return *fallback;
  const auto value = (*node_->table)[key].value_exact<std::int64_t>();
  if (!value || *value < 0) node_->expected(key, "a whole number, 0 or more");
  return static_cast<std::uint64_t>(*value);
}

std::size_t TomlTable::word_index(std::string_view key, Words known) const {
  if (!has(key)) node_->expected(key, one_of(known));
  return node_->index_among(key, *node_->table->get(key), known);
}

std::vector<std::size_t> TomlTable::word_indices(std::string_view key, Words known) const {
  const toml::array* list = node_->table->get_as<toml::array>(key);
  if (list == nullptr) node_->expected(key, fmt::format("a list such as [\"{}\"]", known.back()));
  std::vector<std::size_t> indices;
  for (const toml::node& item : *list) {
    const std::size_t index = node_->index_among(key, item, known);
    if (std::find(indices.begin(), indices.end(), index) != indices.end()) {
      fail(key, fmt::format("{} lists \"{}\" twice; remove one", node_->full(key), known[index]));
    }
    indices.push_back(index);
  }
  return indices;
}

TomlTable TomlTable::table(std::string_view key) const {
  static const toml::table empty;
  const toml::table* found = has(key) ? node_->table->get_as<toml::table>(key) : &empty;
  if (found == nullptr) node_->expected(key, fmt::format("a section headed [{}]", node_->full(key)));
  return TomlTable({node_->document, found, node_->file_name, node_->full(key), node_->line_of(key)});
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
  std::vector<TomlTable> entries;
  if (!has(key)) return entries;
  const toml::array* list = node_->table->get_as<toml::array>(key);
  if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
    node_->expected(key, fmt::format("sections headed [[{}]], with double brackets", node_->full(key)));
  }
  for (const toml::node& entry : *list) {
    entries.push_back(TomlTable(
        {node_->document, entry.as_table(), node_->file_name, node_->full(key), entry.source().begin.line}));
  }
  return entries;
}

std::string TomlTable::place(std::string_view key) const {
  return fmt::format("{}:{}", node_->file_name, node_->line_of(key));
}

void TomlTable::fail(std::string_view key, const std::string& cause) const { node_->fail(key, cause); }

}  // namespace ctlab
