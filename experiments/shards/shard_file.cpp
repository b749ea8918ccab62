#include "experiments/shards/shard_file.hpp"

#include <fmt/format.h>

#include "experiments/study/sha256.hpp"
#include "formats/files/file.hpp"
#include "formats/wire/json.hpp"

namespace ctlab {

namespace {

constexpr int shard_format = 1;
constexpr std::size_t largest_shard_file = 4096 * megabyte;

std::filesystem::path shard_path(const std::filesystem::path& folder, const ShardedRun& run, Shard shard,
                                 std::string_view ending) {
  return folder / fmt::format("{}-{}-of-{}{}", run.kind, shard.number, shard.count, ending);
}

std::string shard_checksum(const ShardedRun& run, Shard shard, std::string_view results) {
  return sha256(fmt::format("{} {} {}/{} {} {}", run.kind, run.inputs, shard.number, shard.count,
                            sha256(run.plan), sha256(results)));
}

std::string shard_bytes(const ShardedRun& run, Shard shard, std::string_view results) {
  const json::Value heading{
      {"format", shard_format},        {"kind", run.kind},
      {"version", CTLAB_VERSION},      {"inputs", run.inputs},
      {"shard", shard.number},         {"of", shard.count},
      {"plan_bytes", run.plan.size()}, {"checksum", shard_checksum(run, shard, results)}};
  return fmt::format("{}\n{}{}", json::print(heading), run.plan, results);
}

/// False if the bytes are not as they were written.
bool parse_shard_file(std::string_view bytes, int& format, ShardFile& file) {
  const std::size_t line_end = bytes.find('\n');
  if (line_end == std::string_view::npos) return false;
  std::size_t plan_bytes = 0;
  std::string checksum;
  try {
    const json::Value heading = json::parse(bytes.substr(0, line_end));
    json::FieldReader field(heading);
    field("format", format);
    field("kind", file.run.kind);
    field("version", file.version);
    field("inputs", file.run.inputs);
    field("shard", file.shard.number);
    field("of", file.shard.count);
    field("plan_bytes", plan_bytes);
    field("checksum", checksum);
  } catch (const InputError&) {
    return false;
  }
  bytes.remove_prefix(line_end + 1);
  if (plan_bytes > bytes.size()) return false;
  file.run.plan = bytes.substr(0, plan_bytes);
  file.results = bytes.substr(plan_bytes);
  return file.shard.valid() && checksum == shard_checksum(file.run, file.shard, file.results);
}

}  // namespace

std::string_view shard_program_version() { return CTLAB_VERSION; }

void start_shard(const std::filesystem::path& folder, const ShardedRun& run, Shard shard) {
  write_file(shard_path(folder, run, shard, started_shard_ending),
             shard_bytes({run.kind, run.inputs, ""}, shard, ""));
}

std::filesystem::path finish_shard(const std::filesystem::path& folder, const ShardedRun& run, Shard shard,
                                   std::string_view results) {
  std::filesystem::path path = shard_path(folder, run, shard, finished_shard_ending);
  write_file(path, shard_bytes(run, shard, results));
  std::error_code harmless;  // A merge ignores the mark of a shard that finished.
  std::filesystem::remove(shard_path(folder, run, shard, started_shard_ending), harmless);
  return path;
}

ShardFile read_shard_file(const std::filesystem::path& path) {
  ShardFile file{.path = path, .finished = path.extension() != started_shard_ending};
  int format = shard_format;
  const bool sound = parse_shard_file(read_file(path, largest_shard_file), format, file);
  if (format > shard_format) {
    throw InputError(
        fmt::format("{} has format {}, and this ctlab reads {}; merge with the ctlab that wrote it",
                    path.string(), format, shard_format));
  }
  if (!sound)
    throw InputError(path.string() + " is damaged, cut short or not a shard; copy it or run it again");
  return file;
}

}  // namespace ctlab
