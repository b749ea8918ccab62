#include "experiments/affect/tip_book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <set>

#include "experiments/study/sha256.hpp"
#include "experiments/study/shipped.hpp"
#include "experiments/study/spelling.hpp"
#include "experiments/study/toml_table.hpp"

namespace ctlab {

namespace {

constexpr int newest_tips_format = 1;
constexpr std::size_t max_tip_id = 60;

std::vector<std::string> read_aspect(const TomlTable& when, const std::string& aspect) {
  const std::vector<std::string_view>& known = situation_words().at(aspect);
  const std::string choice = fmt::format(R"(one or a list of "{}")", fmt::join(known, "\", \""));
  std::vector<std::string> chosen = when.texts(aspect, choice);
  if (chosen.empty())
    when.fail(aspect, fmt::format("when.{} is empty, so it never holds; give {}", aspect, choice));
  for (std::string& word : chosen) {
    word = lower_case(boost::trim_copy(word));
    std::ranges::replace(word, '_', '-');
    std::ranges::replace(word, ' ', '-');
    if (std::ranges::count(known, word) == 0)
      when.fail(aspect, fmt::format("when.{} cannot be {:?}; give {}", aspect, word, choice));
  }
  return chosen;
}

std::string read_tip_text(const TomlTable& entry, std::string_view key, std::size_t most) {
  std::string text = boost::trim_copy(entry.text(key));
  std::erase(text, '\r');
  std::ranges::replace(text, '\n', ' ');
  if (text.empty() || text.size() > most)
    entry.fail(key, fmt::format("a tip's {} must have 1 to {} bytes, and has {}", key, most, text.size()));
  return text;
}

TipBook::Entry read_tip(const TomlTable& entry) {
  entry.allow_only({"id", "kind", "concern", "text", "when"});
  TipBook::Entry read{{.id = read_tip_text(entry, "id", max_tip_id),
                       .kind = entry.choice<Tip::Kind>("kind"),
                       .text = read_tip_text(entry, "text", TipBook::max_text_size)}};
  if (entry.has("concern")) read.tip.concern = entry.choice<Concern>("concern");
  if (entry.has("when") && !entry.has_table("when"))
    entry.fail("when",
               R"(when lists conditions; write it as when = { phase = "bidding", signal = "angry" })");
  std::vector<std::string_view> aspects;
  aspects.reserve(situation_words().size());
  for (const auto& known : situation_words()) aspects.emplace_back(known.first);
  const TomlTable when = entry.table("when");
  when.allow_only(aspects);
  for (const std::string& aspect : when.keys()) read.when[aspect] = read_aspect(when, aspect);
  return read;
}

}  // namespace

TipBook::TipBook(std::string_view text, const std::string& file_name) : digest_(sha256(text)) {
  const TomlTable top = TomlTable::parse(text, file_name);
  top.check_format(newest_tips_format, "these tips are");
  top.allow_only({"format", "most", "tips"});
  most_ = top.integer("most", 1, static_cast<int>(names(Tip::Kind{}).size()), most_);
  const std::vector<TomlTable> entries = top.tables("tips");
  if (entries.empty() || entries.size() > max_tips)
    top.fail("tips", fmt::format("list 1 to {} [[tips]], each with id, kind and text", max_tips));
  std::set<std::string> ids;
  for (const TomlTable& entry : entries) {
    const std::string& id = entries_.emplace_back(read_tip(entry)).tip.id;
    if (!ids.insert(id).second) entry.fail("id", fmt::format("two tips are called {:?}; rename one", id));
  }
}

Coaching TipBook::fitting(const Situation& situation) const {
  const auto holds = [&](const auto& condition) {
    const auto found = situation.find(condition.first);
    return found != situation.end() && std::ranges::count(condition.second, found->second) > 0;
  };
  Coaching chosen;
  for (const Entry& entry : entries_) {
    if (std::ssize(chosen.tips) == most_) break;
    if (std::ranges::count(chosen.tips, entry.tip.kind, &Tip::kind) == 0 &&
        std::ranges::all_of(entry.when, holds))
      chosen.tips.push_back(entry.tip);
  }
  return chosen;
}

std::shared_ptr<const TipBook> default_tips() {
  static const auto tips =
      std::make_shared<const TipBook>(shipped_study_files().at("affect/tips.toml"), "tips.toml");
  return tips;
}

Coaching coach(const TipBook& tips, const wire::RoundPage& page) { return tips.fitting(situation_of(page)); }

}  // namespace ctlab
