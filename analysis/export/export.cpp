#include "analysis/export/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "analysis/data/domain_lines.hpp"
#include "analysis/export/codebook.hpp"
#include "analysis/export/file_set.hpp"
#include "analysis/export/workbook.hpp"
#include "formats/files/file.hpp"
#include "formats/files/game_file.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

/// Those of an earlier export that this one lacks, as after a withdrawal.
void remove_stale_profiles(const std::filesystem::path& folder,
                           const std::vector<std::filesystem::path>& kept) {
  const std::regex ours(R"((domain\d+|g\d+-(practice|period)\d+-pair\d+-(proposer|responder))\.xml)");
  std::error_code absent;
  for (const std::filesystem::path& file :
       std::filesystem::directory_iterator(folder / elicited_folder, absent)) {
    if (std::regex_match(file.filename().string(), ours) && std::ranges::count(kept, file) == 0)
      std::filesystem::remove(file);
  }
}

}  // namespace

std::vector<std::filesystem::path> export_session(const Snapshot& snapshot,
                                                  const std::filesystem::path& folder,
                                                  const std::function<void(const std::string&)>& progress) {
  if (std::filesystem::exists(folder / "study.toml")) {
    throw InputError(
        fmt::format("{}: this folder holds a study.toml, and an export would replace the study's "
                    "games.jsonl; name another folder, such as {}",
                    folder.string(), (folder / "data").string()));
  }
  const SessionInfo& info = snapshot.stored.info;
  const DataTable rounds = rounds_data(snapshot);
  const DataTable questions = questions_data(snapshot);
  const DataTable payments = payments_data(info.id, snapshot.records.payments);
  std::vector<DataTable> tables{rounds,
                                participants_data(snapshot),
                                acts_data(snapshot),
                                messages_data(snapshot),
                                phases_data(snapshot),
                                asides_data(snapshot),
                                elicited_data(snapshot),
                                answers_data(snapshot),
                                quiz_attempts_data(snapshot),
                                questions,
                                traces_data(snapshot),
                                interventions_data(snapshot),
                                games_data(snapshot),
                                domains_data(snapshot),
                                profiles_data(snapshot),
                                listings_data(snapshot),
                                session_data(snapshot),
                                payments};
  tables.push_back(codebook_data(tables));

  FileSet files(folder);
  const auto add = [&](const std::string& name) {
    progress(name);
    return files.add(name);
  };
  for (const DataTable& table : tables) {
    if (table.name != rounds.name) write_file(add(table.name + ".csv"), format_csv(table));
  }
  const std::string title = fmt::format("Codebook of {}: {} session {}", snapshot.study.name,
                                        name_of(snapshot.stored.kind()), info.id);
  write_file(add("codebook.html"), codebook_page(title, tables, questions));
  write_file(add("games.jsonl"), format_games(snapshot.study.games));
  write_file(add("domains.jsonl"), format_domain_lines(true_domains(snapshot.study)));
  write_file(add("design.toml"), format_design(design_of(snapshot.study), info.study_hash));
  for (const auto& [name, xml] : elicited_files(snapshot)) write_file(add(name), xml);
  std::erase_if(tables, [&](const DataTable& table) { return table.name == payments.name; });
  write_workbook(add("data.xlsx"), tables, info.created);
  // Last, so that a folder which can be analysed is whole.
  write_file(add("rounds.csv"), format_csv(rounds));
  std::vector<std::filesystem::path> published = files.publish();
  remove_stale_profiles(folder, published);
  return published;
}

}  // namespace ctlab
