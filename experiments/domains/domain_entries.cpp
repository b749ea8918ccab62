#include "experiments/domains/domain_entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/domains/domain_toml.hpp"
#include "experiments/study/spelling.hpp"
#include "formats/files/genius.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_domain_id = 100;
/// A view that lists the outcomes sends them all, and a person has to look through them.
constexpr int max_listed_outcomes = 1'000;

DraftDomain read_genius_entry(const TomlTable& entry, StudyFolder& folder, DomainScale scale,
                              std::vector<std::string>& warnings) {
  const NamedFile file = folder.read(entry, "file", max_genius_size);
  const GeniusDomain genius = parse_genius_domain(
      file.bytes, file.shown, entry.integer("grid", 2, Domain::max_values, default_real_grid));
  BySide<Profile> profiles;
  for (const Side side : both_sides) {
    const TomlTable own = entry.table(name_of(side));
    if (!own.has("profile")) {
      own.fail("profile",
               fmt::format(R"(a Genius domain needs a profile for each side; add {}.profile = "FILE.xml")",
                           name_of(side)));
    }
    const NamedFile xml = folder.read(own, "profile", max_genius_size);
    GeniusProfile read = parse_genius_profile(xml.bytes, xml.shown, genius);
    std::ranges::move(read.warnings, std::back_inserter(warnings));
    profiles[side] = std::move(read.profile);
  }
  return usual_draft(genius.domain, std::move(profiles), scale);
}

/// Profiles elsewhere give the reservation as a utility, and that habit carries over.
void warn_of_tiny_reservations(const TomlTable& entry, const DraftDomain& draft,
                               std::vector<std::string>& warnings) {
  constexpr Score fewest_whole_points = 5;
  const Score best = draft.written_points.value_or(0);
  for (const Side side : both_sides) {
    const Score written = in_points(draft.facts.profiles[side].reservation, best);
    if (best < fewest_whole_points || written <= 0 || written >= 1) continue;
    warnings.push_back(
        fmt::format("{}: the {}'s reservation is {} of {} points; if it is meant as a utility, write {}",
                    entry.place("file"), name_of(side), written, best, in_points(written, best)));
  }
}

DomainCase read_domain_entry(const TomlTable& entry, StudyFolder& folder, DomainScale scale,
                             std::vector<std::string>& warnings) {
  entry.allow_only(with_domain_keys({"id", "file", "grid", "issues"}));
  if (entry.has("file") == entry.has("issues"))
    entry.fail("file", "a domain needs either a file or [[domains.issues]] of its own; give one of the two");
  const bool genius = lower_case(entry.text("file", "")).ends_with(".xml");
  if (!genius && entry.has("grid"))
    entry.fail("grid", "grid cuts the real-valued issues of a Genius XML file; remove it");
  DraftDomain draft;
  if (genius) {
    draft = read_genius_entry(entry, folder, scale, warnings);
  } else if (entry.has("file")) {
    const NamedFile file = folder.read(entry, "file", max_toml_size);
    draft = parse_domain_file(file.bytes, file.shown, scale);
  } else {
    draft = read_issues(entry, scale);
  }
  read_domain_settings(entry, draft, genius);
  warn_of_tiny_reservations(entry, draft, warnings);
  if (const int count = draft.facts.domain.outcome_count(); count > DomainCase::max_outcomes) {
    entry.fail("file",
               fmt::format("the domain has {} outcomes, and the limit for playing one is {}; use fewer "
                           "issues or values{}",
                           count, DomainCase::max_outcomes, genius ? ", or a coarser grid" : ""));
  }
  return std::move(draft.facts);
}

/// Many Genius files are called domain.xml. Only a folder that the study names can tell them apart.
std::string id_from_path(const std::filesystem::path& file) {
  const std::string folder = file.lexically_normal().parent_path().filename().string();
  const bool nameless = lower_case(file.filename().string()) == "domain.xml";
  return nameless && !folder.empty() && folder != ".." ? folder : file.stem().string();
}

std::string read_domain_id(const TomlTable& entry) {
  std::string file = entry.text("file", "");
  std::ranges::replace(file, '\\', '/');
  std::string id = entry.has("id") || file.empty() ? entry.text("id") : id_from_path(file);
  const bool one_line = std::ranges::none_of(id, [](unsigned char byte) { return byte < ' '; });
  if (id.empty() || id.size() > max_domain_id || !one_line || id.front() == ' ' || id.back() == ' ') {
    entry.fail("id",
               fmt::format("a domain's id must be one line of 1 to {} bytes, with no space at either end",
                           max_domain_id));
  }
  return id;
}

void refuse_games_beside_domains(const TomlTable& games) {
  for (const std::string& key : games.keys()) {
    if (key == "order" || key == "same_in_groups") continue;
    games.fail(key, fmt::format("games.{} is for Colored Trails, but [[domains]] take its place; remove one "
                                "of the two",
                                key));
  }
}

}  // namespace

Domains read_domains(const TomlTable& owner, StudyFolder& folder, DomainScale scale) {
  Domains domains;
  if (!owner.has("domains")) return domains;
  const std::vector<TomlTable> entries = owner.tables("domains");
  if (entries.empty() || entries.size() > Domains::max_count)
    owner.fail("domains", fmt::format("list 1 to {} domains, or remove the key", Domains::max_count));
  refuse_games_beside_domains(owner.table("games"));
  for (const TomlTable& entry : entries) {
    auto scenario =
        std::make_shared<DomainScenario>(read_domain_entry(entry, folder, scale, domains.warnings));
    std::string id = read_domain_id(entry);
    if (std::ranges::count(domains.scenarios, id, &NamedScenario::id) > 0)
      entry.fail("id", fmt::format(R"(two domains are called "{}"; give one another id)", id));
    domains.scenarios.push_back({std::move(id), std::move(scenario)});
  }
  return domains;
}

std::optional<std::string> view_obstacle(ViewKind view, const NamedScenario& domain) {
  const int count = domain.scenario->outcome_count();
  if (view == ViewKind::task || count <= max_listed_outcomes) return std::nullopt;
  return fmt::format(R"(the view "{}" lists every outcome, up to {}, and the domain "{}" has {}; set view = )"
                     R"("task", or use a smaller domain)",
                     name_of(view), max_listed_outcomes, domain.id, count);
}

const DomainCase& case_of(const NamedScenario& domain) {
  return dynamic_cast<const DomainScenario&>(*domain.scenario).facts();
}

}  // namespace ctlab
