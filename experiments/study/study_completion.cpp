#include "experiments/study/study_completion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

namespace ctlab {

namespace {

constexpr std::size_t max_completion_code = 64;
constexpr std::size_t max_completion_link = 2000;

wire::Completion read_completion(const TomlTable& table) {
  wire::Completion completion{table.text("code", ""), table.text("link", "")};
  const auto is_control = [](unsigned char byte) { return byte < ' '; };
  if (completion.code.size() > max_completion_code || std::ranges::any_of(completion.code, is_control))
    table.fail("code", fmt::format("a completion code is one line of at most {} bytes", max_completion_code));
  const std::string& link = completion.link;
  if (!link.empty() &&
      (!(link.starts_with("https://") || link.starts_with("http://")) || link.size() > max_completion_link ||
       link.find_first_of(" \t\n") != std::string::npos)) {
    table.fail("link",
               fmt::format("a completion link starts with https://, and has no spaces and at most {} bytes",
                           max_completion_link));
  }
  return completion;
}

}  // namespace

std::string escaped_for_link(const std::string& text) {
  std::string escaped;
  for (const unsigned char byte : text) {
    if (std::isalnum(byte) != 0 || byte == '-' || byte == '_') {
      escaped += static_cast<char>(byte);
    } else {
      escaped += fmt::format("%{:02X}", byte);
    }
  }
  return escaped;
}

std::map<wire::EndPage::Reason, wire::Completion> read_completions(const TomlTable& section) {
  using Reason = wire::EndPage::Reason;
  section.allow_only({"code", "link", "declined", "extra", "dropped"});
  std::map<Reason, wire::Completion> completions{{Reason::finished, read_completion(section)}};
  for (const Reason reason : {Reason::declined, Reason::extra, Reason::dropped}) {
    const TomlTable table = section.table(name_of(reason));
    table.allow_only({"code", "link"});
    completions[reason] = read_completion(table);
  }
  return completions;
}

wire::Completion completion_for(const Study& study, wire::EndPage::Reason reason,
                                const std::string& outside_id) {
  const auto found = study.completions.find(reason);
  if (found == study.completions.end()) return {};
  return {boost::replace_all_copy(found->second.code, "{id}", outside_id),
          boost::replace_all_copy(found->second.link, "{id}", escaped_for_link(outside_id))};
}

}  // namespace ctlab
