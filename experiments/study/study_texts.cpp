#include "experiments/study/study_texts.hpp"

#include <fmt/format.h>

#include "experiments/content/sentences.hpp"
#include "experiments/study/spelling.hpp"
#include "formats/wire/texts.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_text_size = 4000;

std::string cure_for_text_key(const std::string& name) {
  std::vector<std::string_view> known;
  for (const auto& entry : changeable_texts()) known.emplace_back(entry.first);
  const auto meant = nearest_word(name, known);
  return meant ? fmt::format("did you mean \"{}\"?", *meant)
               : "the texts.toml that `ctlab new` writes lists them all";
}

std::string read_text(const TomlTable& table, const std::string& key, const std::string& name) {
  const auto standard = changeable_texts().find(name);
  if (standard == changeable_texts().end()) {
    table.fail(key, fmt::format("there is no text \"{}\"; {}", name, cure_for_text_key(name)));
  }
  std::string text = table.text(key);
  if (text.size() > max_text_size) {
    table.fail(key,
               fmt::format("text \"{}\" has {} bytes; the limit is {}", name, text.size(), max_text_size));
  }
  const std::set<std::string> allowed = placeholders_in(standard->second);
  for (const std::string& placeholder : placeholders_in(text)) {
    if (allowed.contains(placeholder)) continue;
    table.fail(key, fmt::format("text \"{}\" has nothing to put in {}; {}", name, placeholder,
                                allowed.empty() ? "it takes no placeholders"
                                                : fmt::format("it can use {}", fmt::join(allowed, ", "))));
  }
  return text;
}

/// TOML reads an unquoted `task.title` as a table within a table, so both spellings give one name.
void collect_texts(const TomlTable& table, const std::string& prefix,
                   std::map<std::string, std::string>& texts) {
  for (const std::string& key : table.keys()) {
    const std::string name = prefix + key;
    if (table.has_table(key)) {
      collect_texts(table.table(key), name + ".", texts);
    } else if (!texts.emplace(name, read_text(table, key, name)).second) {
      table.fail(key, fmt::format("text \"{}\" is set twice; remove one", name));
    }
  }
}

}  // namespace

const std::map<std::string, std::string, std::less<>>& changeable_texts() {
  static const auto all = [] {
    auto texts = wire::default_texts();
    texts.insert(default_sentences().begin(), default_sentences().end());
    return texts;
  }();
  return all;
}

void read_texts(const TomlTable& owner, StudyFolder& folder, Condition& condition) {
  std::map<std::string, std::string> texts;
  if (owner.has_table("texts")) {
    collect_texts(owner.table("texts"), "", texts);
  } else if (owner.has("texts")) {
    const NamedFile file = folder.read(owner, "texts", max_toml_size);
    collect_texts(TomlTable::parse(file.bytes, file.shown), "", texts);
  }
  for (auto& [key, text] : texts)
    (default_sentences().contains(key) ? condition.content.sentences : condition.texts)[key] =
        std::move(text);
}

std::set<std::string> placeholders_in(std::string_view text) {
  std::set<std::string> found;
  std::size_t open = text.find('{');
  while (open != std::string_view::npos) {
    const std::size_t close = text.find_first_of("{}", open + 1);
    if (close != std::string_view::npos && text[close] == '}')
      found.emplace(text.substr(open, close - open + 1));
    open = text.find('{', open + 1);
  }
  return found;
}

}  // namespace ctlab
