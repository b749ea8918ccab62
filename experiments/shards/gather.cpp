// Finds the shards of a run, and all that is wrong with them.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "experiments/shards/shard_file.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

namespace fs = std::filesystem;

using ShardFaults = std::vector<std::string>;

std::string first_few(const std::vector<std::string>& items, std::string_view separator, std::size_t most) {
  std::string text;
  for (std::size_t i = 0; i < std::min(most, items.size()); ++i)
    text += fmt::format("{}{}", i == 0 ? "" : separator, items[i]);
  return items.size() > most ? fmt::format("{}{}and {} more", text, separator, items.size() - most) : text;
}

/// Such as "shards 2,5-7", a list that `sbatch --array` takes.
std::string shards_in_words(const std::vector<int>& ascending) {
  std::string list;
  for (std::size_t first = 0, last = 0; first < ascending.size(); first = ++last) {
    while (last + 1 < ascending.size() && ascending[last + 1] == ascending[last] + 1) ++last;
    list += fmt::format("{}{}", first == 0 ? "" : ",", ascending[first]);
    if (last > first) list += fmt::format("-{}", ascending[last]);
  }
  return (ascending.size() == 1 ? "shard " : "shards ") + list;
}

bool is_shard_name(const fs::path& path) {
  // Copies made on a Mac have a hidden twin of each file.
  if (path.filename().string().starts_with('.')) return false;
  return path.extension() == finished_shard_ending || path.extension() == started_shard_ending;
}

std::vector<ShardFile> read_shard_files(const std::vector<fs::path>& places, ShardFaults& faults) {
  std::map<fs::path, fs::path> paths;  // By the real one, so that a file reached twice counts once.
  for (const fs::path& place : places) {
    if (!fs::exists(place)) {
      faults.push_back(place.string() + " does not exist");
    } else if (!fs::is_directory(place)) {
      paths.try_emplace(fs::canonical(place), place);
    } else {
      for (const auto& entry :
           fs::recursive_directory_iterator(place, fs::directory_options::skip_permission_denied)) {
        if (is_shard_name(entry.path()) && entry.is_regular_file())
          paths.try_emplace(fs::weakly_canonical(entry.path()), entry.path());
      }
    }
  }
  std::vector<ShardFile> files;
  for (const auto& [real, path] : paths) {
    try {
      files.push_back(read_shard_file(path));
    } catch (const InputError& error) {
      faults.emplace_back(error.what());
    }
  }
  return files;
}

/// A file of the run that most files belong to.
const ShardFile& most_typical(const std::vector<ShardFile>& files) {
  const auto run_of = [](const ShardFile& file) {
    return std::tuple(file.run.kind, file.version, file.shard.count, file.run.inputs);
  };
  std::map<std::tuple<std::string, std::string, int, std::string>, int> votes;
  for (const ShardFile& file : files) ++votes[run_of(file)];
  return *std::ranges::max_element(files, {}, [&](const ShardFile& file) { return votes[run_of(file)]; });
}

/// Empty if they are of one run.
std::string how_foreign(const ShardFile& file, const ShardFile& typical) {
  if (file.run.kind != typical.run.kind) return "from ctlab " + file.run.kind;
  if (file.version != typical.version) return "from ctlab " + file.version;
  if (file.shard.count != typical.shard.count)
    return fmt::format("from a run of {} shards", file.shard.count);
  return file.run.inputs == typical.run.inputs ? "" : "from other input files or options";
}

/// What was found of one number.
struct ShardPlace {
  std::vector<ShardFile*> finished;
  bool started = false;
};

std::vector<ShardPlace> place_shards(std::vector<ShardFile>& files, const ShardFile& typical,
                                     ShardFaults& faults) {
  std::vector<ShardPlace> places(typical.shard.count);
  std::map<std::string, std::vector<std::string>> foreign;
  for (ShardFile& file : files) {
    if (const std::string how = how_foreign(file, typical); !how.empty()) {
      foreign[how].push_back(file.path.string());
    } else if (file.finished) {
      places[file.shard.number - 1].finished.push_back(&file);
    } else {
      places[file.shard.number - 1].started = true;
    }
  }
  for (const auto& [how, paths] : foreign) {
    faults.push_back(fmt::format("{}: {}, unlike {}; remove or run again", first_few(paths, ", ", 5), how,
                                 typical.path.string()));
  }
  return places;
}

void check_each_once(const std::vector<ShardPlace>& places, ShardFaults& faults) {
  std::vector<int> missing;
  std::vector<int> unfinished;
  ShardFaults doubled;
  for (int number = 1; number <= std::ssize(places); ++number) {
    const auto& [finished, started] = places[number - 1];
    if (finished.empty()) (started ? unfinished : missing).push_back(number);
    if (finished.size() < 2) continue;
    doubled.push_back(fmt::format("doubled: shard {} is both {} and {}; leave one out", number,
                                  finished[0]->path.string(), finished[1]->path.string()));
  }
  if (!missing.empty())
    faults.push_back(fmt::format("missing: {}; run, or name the folder", shards_in_words(missing)));
  if (!unfinished.empty()) {
    faults.push_back(fmt::format("started but unfinished: {}; wait, or run again if the job has ended",
                                 shards_in_words(unfinished)));
  }
  faults.insert(faults.end(), doubled.begin(), doubled.end());
}

InputError merge_refusal(std::string_view heading, const ShardFaults& faults) {
  return InputError(
      fmt::format("{}{}{}", heading, faults.empty() ? "" : "\n  ", first_few(faults, "\n  ", 20)));
}

}  // namespace

GatheredShards gather_shards(const std::vector<fs::path>& places) {
  ShardFaults faults;
  std::vector<ShardFile> files = read_shard_files(places, faults);
  if (files.empty())
    throw merge_refusal("found no shard; name the --out folders of the commands that had --shard", faults);
  const ShardFile& typical = most_typical(files);
  if (typical.version != shard_program_version()) {
    faults.push_back(
        fmt::format("they are from ctlab {}, and this is {}; merge with the ctlab that wrote them",
                    typical.version, shard_program_version()));
  }
  const std::vector<ShardPlace> found = place_shards(files, typical, faults);
  check_each_once(found, faults);
  if (!faults.empty()) {
    throw merge_refusal(
        fmt::format("cannot merge the {} shards of this {} run:", typical.shard.count, typical.run.kind),
        faults);
  }
  GatheredShards gathered{found.front().finished.front()->run, {}};
  gathered.results.reserve(found.size());
  for (const ShardPlace& place : found)
    gathered.results.push_back(std::move(place.finished.front()->results));
  return gathered;
}

}  // namespace ctlab
