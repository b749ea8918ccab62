// ctlab frames
#include <fmt/format.h>

#include <algorithm>

#include "cli/command.hpp"
#include "game/error.hpp"
#include "models/frames/continuations.hpp"
#include "models/frames/expectations.hpp"
#include "models/frames/frames_file.hpp"

namespace ctlab::cli {

namespace {

struct FramesArguments {
  std::string file;
  std::vector<std::string> after;
  bool json = false;
};

std::string atoms_as_text(const std::vector<frames::Atom>& atoms, std::string_view between) {
  std::vector<std::string> texts(atoms.size());
  std::ranges::transform(atoms, texts.begin(), frames::print_atom);
  return fmt::to_string(fmt::join(texts, between));
}

void print_continuations(const frames::Repertoire& repertoire, const std::vector<std::string>& messages) {
  std::vector<frames::Atom> prefix(messages.size());
  std::ranges::transform(messages, prefix.begin(), frames::parse_atom);
  const std::vector<frames::Continuation> all = frames::continuations(repertoire, prefix);
  fmt::print("{}\n", all.empty() ? "No remembered case goes on from there, given the file's facts."
                                 : "Chance  Carried out  Frame: continuation");
  for (const frames::Continuation& rest : all) {
    fmt::print("{:.4f}  {:>10.0f}%  {}: {}\n", rest.probability, 100 * rest.carried_out, rest.frame,
               atoms_as_text(rest.messages, " > "));
  }
}

void print_frame_list(const frames::Repertoire& repertoire) {
  fmt::print("Frames: {}. Rounds learned from: {}.\n", repertoire.frames.size(), repertoire.rounds);
  for (const frames::Frame& frame : repertoire.frames) {
    fmt::print("\n{}\n  {}\n", frame.name, atoms_as_text(frame.messages, " > "));
    if (!frame.conditions.empty()) fmt::print("  if {}\n", atoms_as_text(frame.conditions, ", "));
    if (frame.counters.front() > 0)
      fmt::print("  reached {} times; cases: {}\n", fmt::join(frame.counters, " > "), frame.cases.size());
  }
}

void print_expectations(const frames::Expectations& expectations) {
  fmt::print("\nIt expects {:.0f}% of its questions to be answered with a reason.\n",
             100 * expectations.chance_of_reason());
  fmt::print(
      "\nIt expects so many of its offers to be accepted, by the partner's estimated gain:\n"
      "  Gain   Early  Midway    Late  Last offer\n");
  for (int level = 2; level < frames::Pitch::levels; level += 2) {
    const auto percent = [&](int time) {
      return 100 * expectations.chance_of_deal(ActKind::offer, {level, time});
    };
    fmt::print("  {:3.0f}%  {:5.0f}%  {:5.0f}%  {:5.0f}%  {:9.0f}%\n", 100 * frames::Pitch{level}.point()[0],
               percent(1), percent(4), percent(7), percent(frames::Pitch::times - 1));
  }
}

void print_frame_values(const frames::Repertoire& repertoire) {
  if (repertoire.values.empty()) return;
  fmt::print("\nHow much better frames turned out than expected, where 1 is its greatest possible gain:\n");
  for (const auto& [situation, row] : repertoire.values) {
    // Frames that begin alike learn alike.
    std::map<std::pair<double, int>, std::vector<std::string>, std::greater<>> alike;
    for (const auto& [name, worth] : row) alike[{worth.value, worth.visits}].push_back(name);
    fmt::print("  {}\n", situation);
    for (const auto& [worth, all] : alike) {
      fmt::print("    {:+.2f} in {:4} tries  {}{}\n", worth.first, worth.second, all.front(),
                 all.size() > 1 ? fmt::format(" and {} more", all.size() - 1) : "");
    }
  }
}

void print_what_was_learned(const frames::Repertoire& repertoire, const std::string& file) {
  std::vector<frames::Script> scripts;
  try {
    scripts = frames::scripts_of(repertoire);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file, error.what()));
  }
  print_frame_list(repertoire);
  print_expectations({repertoire, scripts});
  print_frame_values(repertoire);
}

int run_frames(const FramesArguments& arguments) {
  if (arguments.json && !arguments.after.empty()) throw UsageError("give --json or --after, not both");
  const frames::Repertoire repertoire =
      arguments.file.empty()
          ? frames::shipped_frames()
          : frames::parse_frames(read_file(arguments.file, frames::max_frames_file_size), arguments.file);
  if (arguments.json) {
    fmt::print("{}", frames::print_frames(repertoire));
  } else if (arguments.after.empty()) {
    print_what_was_learned(repertoire, arguments.file);
  } else {
    print_continuations(repertoire, arguments.after);
  }
  return 0;
}

}  // namespace

Command frames_command() {
  const auto arguments = std::make_shared<FramesArguments>();
  return {
      .name = "frames",
      .summary = "Show interaction frames, and what an agent has learned with them",
      .example = "ctlab frames results/memories/games-frames-vs-silent.json",
      .arguments = {{"FILE", &arguments->file, "A frames file; without one, the built-in frames"},
                    {"--after", &arguments->after, "Messages so far; prints how they are likely to go on"},
                    {"--json", &arguments->json, "Print a frames file, to edit"}},
      .run = [arguments] { return run_frames(*arguments); }};
}

}  // namespace ctlab::cli
