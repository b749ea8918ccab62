#include "experiments/simulated/population.hpp"

#include "experiments/study/shipped.hpp"
#include "experiments/study/toml_table.hpp"

namespace ctlab {

namespace {

constexpr int populations_format = 1;
constexpr double largest_trait = 1000;

/// `{ mean = 1, sd = 0.5 }`, or a bare number for a trait that everybody shares.
Trait read_trait(const TomlTable& population, std::string_view key) {
  if (!population.has_table(key)) return {.mean = population.number(key, -largest_trait, largest_trait)};
  const TomlTable trait = population.table(key);
  trait.allow_only({"mean", "sd"});
  return {trait.number("mean", -largest_trait, largest_trait), trait.number("sd", 0, largest_trait, 0)};
}

Trait read_positive_trait(const TomlTable& population, std::string_view key) {
  const Trait trait = read_trait(population, key);
  if (trait.mean <= 0) population.fail(key, "the mean of \"" + std::string(key) + "\" must be above 0");
  return trait;
}

Population read_population(const TomlTable& file, std::string_view view) {
  if (!file.has(view)) {
    file.fail(view, "there is no [" + std::string(view) + "] table; the file needs one for each view");
  }
  const TomlTable table = file.table(view);
  table.allow_only({"precision", "kindness", "willingness", "sensitivity"});
  return {read_positive_trait(table, "precision"), read_trait(table, "kindness"),
          read_trait(table, "willingness"), read_positive_trait(table, "sensitivity")};
}

}  // namespace

Populations parse_populations(std::string_view toml, const std::string& file_name) {
  const TomlTable file = TomlTable::parse(toml, file_name);
  const auto views = names(ViewKind{});
  std::vector<std::string_view> keys{"format"};
  keys.insert(keys.end(), views.begin(), views.end());
  // A later format may have other keys, so its number is the more useful complaint.
  if (file.integer("format", 1, 1000, populations_format) != populations_format) {
    file.fail("format", "this ctlab reads populations of format 1; use a newer ctlab");
  }
  file.allow_only(keys);

  Populations populations;
  for (std::size_t i = 0; i < views.size(); ++i) populations[i] = read_population(file, views[i]);
  return populations;
}

const Populations& default_populations() {
  static const Populations populations =
      parse_populations(shipped_study_files().at("task-vs-table/populations.toml"), "populations.toml");
  return populations;
}

}  // namespace ctlab
