// Prints a frames file, with each case and value on a line of its own.
#include <fmt/format.h>

#include <algorithm>

#include "formats/wire/json.hpp"
#include "models/frames/frames_file.hpp"

namespace ctlab::frames {

namespace {

std::string atoms_in_line(const std::vector<Atom>& atoms) {
  std::vector<std::string> texts(atoms.size());
  std::ranges::transform(atoms, texts.begin(), [](const Atom& atom) { return '"' + print_atom(atom) + '"'; });
  return fmt::format("[{}]", fmt::join(texts, ", "));
}

/// One item a line, between `brackets`.
std::string lines_in(std::string_view brackets, const std::vector<std::string>& items, std::size_t indent) {
  if (items.empty()) return std::string(brackets);
  const std::string inner = '\n' + std::string(indent + 2, ' ');
  return fmt::format("{}{}{}\n{}{}", brackets[0], inner, fmt::join(items, ',' + inner),
                     std::string(indent, ' '), brackets[1]);
}

std::string case_in_line(const Frame& frame, const Case& past) {
  std::vector<std::string> bound;
  for (std::size_t i = 0; i < past.bindings.size(); ++i) {
    if (const auto* symbol = std::get_if<std::string>(&past.bindings[i]))
      bound.push_back(fmt::format("\"{}\": {}", frame.variables[i], json::print(*symbol)));
    if (const auto* point = std::get_if<Point>(&past.bindings[i]))
      bound.push_back(fmt::format("\"{}\": [{}]", frame.variables[i], fmt::join(*point, ", ")));
  }
  return fmt::format(R"({{"count": {}, "reached": {}, "conditions": {}, "bind": {{{}}}}})", past.count,
                     past.reached, atoms_in_line(past.conditions), fmt::join(bound, ", "));
}

std::string frame_in_lines(const Frame& frame) {
  std::vector<std::string> cases(frame.cases.size());
  std::ranges::transform(frame.cases, cases.begin(),
                         [&](const Case& past) { return case_in_line(frame, past); });
  return lines_in("{}",
                  {"\"name\": " + json::print(frame.name), "\"messages\": " + atoms_in_line(frame.messages),
                   "\"conditions\": " + atoms_in_line(frame.conditions),
                   fmt::format("\"counters\": [{}]", fmt::join(frame.counters, ", ")),
                   "\"cases\": " + lines_in("[]", cases, 6)},
                  4);
}

std::string values_in_lines(const Repertoire& repertoire) {
  std::vector<std::string> situations;
  situations.reserve(repertoire.values.size());
  for (const auto& [situation, row] : repertoire.values) {
    std::vector<std::string> entries;
    entries.reserve(row.size());
    for (const auto& [name, worth] : row) {
      entries.push_back(
          fmt::format(R"({}: {{"value": {}, "visits": {}}})", json::print(name), worth.value, worth.visits));
    }
    situations.push_back(json::print(situation) + ": " + lines_in("{}", entries, 4));
  }
  return lines_in("{}", situations, 2);
}

}  // namespace

std::string print_frames(const Repertoire& repertoire) {
  const Settings& settings = repertoire.settings;
  std::vector<std::string> all(repertoire.frames.size());
  std::ranges::transform(repertoire.frames, all.begin(), frame_in_lines);
  std::vector<std::string> parts{
      fmt::format("\"format\": {}", frames_format),
      fmt::format(R"("settings": {{"temperature": {}, "learning_rate": {}, "reason_worth": {}, )"
                  R"("radius": {}, "most_cases": {}}})",
                  settings.temperature, settings.learning_rate, settings.reason_worth, settings.radius,
                  settings.most_cases),
      fmt::format("\"rounds\": {}", repertoire.rounds)};
  if (!repertoire.facts.empty()) parts.push_back("\"facts\": " + atoms_in_line(repertoire.facts));
  parts.push_back("\"frames\": " + lines_in("[]", all, 2));
  parts.push_back("\"values\": " + values_in_lines(repertoire));
  return lines_in("{}", parts, 0) + '\n';
}

}  // namespace ctlab::frames
