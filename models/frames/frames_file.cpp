#include "models/frames/frames_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/wire/json.hpp"

namespace ctlab {
const std::map<std::string, std::string_view>& shipped_frame_files();
}

namespace ctlab::frames {

namespace {

using Json = json::Value;

constexpr std::size_t most_frames = 200;
constexpr std::size_t most_messages = 12;
constexpr std::size_t most_conditions = 50;
constexpr std::size_t most_facts = 10'000;
constexpr std::size_t most_coordinates = 8;
constexpr std::size_t longest_frame_name = 60;
constexpr int most_cases_ever = 1'000;

/// A value and the way to it, for errors.
class FilePart {
 public:
  FilePart(const Json& value, std::string place) : value_(&value), place_(std::move(place)) {}

  [[noreturn]] void fail(const std::string& cause) const { throw InputError(place_ + ": " + cause); }
  [[nodiscard]] FilePart called(std::string place) const { return {*value_, std::move(place)}; }
  [[nodiscard]] const Json& raw() const { return *value_; }
  [[nodiscard]] bool has(const std::string& key) const { return value_->contains(key); }

  [[nodiscard]] FilePart operator[](const std::string& key) const {
    if (!has(key)) fail(fmt::format("\"{}\" is missing; add it", key));
    return {value_->at(key), place_ + ", " + key};
  }
  [[nodiscard]] std::vector<std::pair<std::string, FilePart>> entries() const {
    if (!value_->is_object()) fail("expected an object, in { }");
    std::vector<std::pair<std::string, FilePart>> all;
    all.reserve(value_->size());
    for (const auto& entry : value_->items())
      all.emplace_back(entry.key(), FilePart(entry.value(), place_ + ", " + entry.key()));
    return all;
  }
  void allow(const std::vector<std::string>& keys) const {
    for (const auto& [key, part] : entries()) {
      if (std::ranges::count(keys, key) == 0)
        fail(fmt::format("\"{}\" is not known here; use {}", key, fmt::join(keys, ", ")));
    }
  }
  /// None if the key is absent.
  [[nodiscard]] std::vector<FilePart> list(const std::string& key, std::size_t most) const {
    if (!has(key)) return {};
    const FilePart whole = (*this)[key];
    if (!whole.raw().is_array()) whole.fail("expected a list, in [ ]");
    if (whole.raw().size() > most) whole.fail(fmt::format("at most {} are allowed; remove some", most));
    std::vector<FilePart> items;
    items.reserve(whole.raw().size());
    for (const Json& item : whole.raw())
      items.emplace_back(item, fmt::format("{} {}", whole.place_, items.size() + 1));
    return items;
  }
  [[nodiscard]] std::string text() const {
    if (!value_->is_string() || value_->get<std::string>().empty()) fail("expected text, in quotes");
    return value_->get<std::string>();
  }
  template <class Number>
  [[nodiscard]] Number number(Number least, Number most) const {
    constexpr bool whole = std::is_integral_v<Number>;
    if (!(whole ? value_->is_number_integer() : value_->is_number()) || value_->get<double>() < least ||
        value_->get<double>() > most)
      fail(fmt::format("expected a {}number from {} to {}", whole ? "whole " : "", least, most));
    return value_->get<Number>();
  }
  template <class Number>
  void read(const std::string& key, Number least, Number most, Number& target) const {
    if (has(key)) target = (*this)[key].number(least, most);
  }
  [[nodiscard]] Atom atom(bool is_condition) const {
    const std::string written = text();
    Atom parsed;
    try {
      parsed = parse_atom(written);
    } catch (const InputError& error) {
      fail(error.what());
    }
    if (!is_condition && (parsed.negated || parsed.step > 0)) fail("\"not\" and \"@\" are for conditions");
    return parsed;
  }

 private:
  const Json* value_;
  std::string place_;
};

int variable_in(const Frame& frame, const std::string& word, const FilePart& part) {
  if (frame.variable(word) < 0) {
    part.fail(fmt::format("{} is in none of the frame's messages; use one of {}", word,
                          fmt::join(frame.variables, ", ")));
  }
  return frame.variable(word);
}

std::vector<Atom> read_conditions(const FilePart& owner, const Frame& frame) {
  std::vector<Atom> conditions;
  for (const FilePart& part : owner.list("conditions", most_conditions)) {
    const Atom& condition = conditions.emplace_back(part.atom(true));
    if (condition.step > frame.length())
      part.fail(fmt::format("the frame has only {} messages; lower the number after @", frame.length()));
    for (const std::string& argument : condition.arguments) {
      if (is_variable(argument)) variable_in(frame, argument, part);
    }
  }
  return conditions;
}

Case read_case(const FilePart& part, const Frame& frame) {
  part.allow({"count", "reached", "conditions", "bind"});
  Case past{Substitution(frame.variables.size()), read_conditions(part, frame), frame.length()};
  part.read("count", 1, most_count, past.count);
  part.read("reached", 1, frame.length(), past.reached);
  if (!part.has("bind")) return past;
  for (const auto& [word, value] : part["bind"].entries()) {
    Binding& binding = past.bindings[variable_in(frame, word, value)];
    if (!value.raw().is_array()) {
      binding = value.text();
      continue;
    }
    Point& point = binding.emplace<Point>();
    for (const FilePart& each : part["bind"].list(word, most_coordinates))
      point.push_back(each.number(-1e6, 1e6));
  }
  return past;
}

Frame read_frame(const FilePart& entry, const std::string& file_name, const Settings& settings) {
  entry.allow({"name", "messages", "conditions", "counters", "cases"});
  Frame frame{.name = entry["name"].text()};
  if (frame.name.size() > longest_frame_name)
    entry.fail(fmt::format("a name has at most {} characters; shorten it", longest_frame_name));
  const FilePart part = entry.called(fmt::format("{}: frame \"{}\"", file_name, frame.name));
  for (const FilePart& message : part.list("messages", most_messages))
    frame.messages.push_back(message.atom(false));
  if (frame.length() < 2) part.fail("a frame needs at least two \"messages\"; add them");
  frame.index_variables();
  frame.conditions = read_conditions(part, frame);
  for (const FilePart& counter : part.list("counters", most_messages))
    frame.counters.push_back(counter.number(0, most_count));
  if (!part.has("counters")) frame.counters.resize(frame.messages.size());
  if (frame.counters.size() != frame.messages.size() ||
      !std::ranges::is_sorted(frame.counters, std::greater()))
    part["counters"].fail("give one number for each message, none greater than the one before");
  for (const FilePart& past : part.list("cases", most_cases_ever))
    frame.cases.push_back(read_case(past, frame));
  if (std::ssize(frame.cases) > settings.most_cases)
    part["cases"].fail(fmt::format("there are {}; raise most_cases, or remove some", frame.cases.size()));
  return frame;
}

Settings read_frame_settings(const FilePart& part) {
  part.allow({"temperature", "learning_rate", "reason_worth", "radius", "most_cases"});
  Settings settings;
  part.read("temperature", 0.0001, 10.0, settings.temperature);
  part.read("learning_rate", 0.0, 1.0, settings.learning_rate);
  part.read("reason_worth", -1.0, 1.0, settings.reason_worth);
  part.read("radius", 0.01, 10.0, settings.radius);
  part.read("most_cases", 1, most_cases_ever, settings.most_cases);
  return settings;
}

void read_frame_values(const FilePart& part, Repertoire& repertoire) {
  for (const auto& [situation, row] : part.entries()) {
    for (const auto& [name, entry] : row.entries()) {
      if (std::ranges::count(repertoire.frames, name, &Frame::name) == 0)
        entry.fail("there is no frame of this name; remove the entry, or correct the name");
      entry.allow({"value", "visits"});
      Worth& worth = repertoire.values[situation][name];
      worth.value = entry["value"].number(-1e6, 1e6);
      entry.read("visits", 0, most_count, worth.visits);
    }
  }
}

}  // namespace

Repertoire parse_frames(std::string_view text, const std::string& file_name) {
  Json file;
  try {
    file = json::parse(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}; expected a frames file, as ctlab frames --json prints", file_name,
                                 error.what()));
  }
  const FilePart top(file, file_name);
  if (top["format"].number(1, most_count) != frames_format)
    top.fail(fmt::format("this ctlab reads frames files of format {}; a later format needs a newer ctlab",
                         frames_format));
  top.allow({"format", "settings", "rounds", "facts", "frames", "values"});
  Repertoire repertoire;
  if (top.has("settings")) repertoire.settings = read_frame_settings(top["settings"]);
  top.read("rounds", 0, most_count, repertoire.rounds);
  for (const FilePart& fact : top.list("facts", most_facts)) {
    if (std::ranges::any_of(repertoire.facts.emplace_back(fact.atom(false)).arguments, is_variable))
      fact.fail("a fact has no variables; start each argument with a small letter");
  }
  for (const FilePart& entry : top.list("frames", most_frames)) {
    Frame frame = read_frame(entry, file_name, repertoire.settings);
    if (std::ranges::count(repertoire.frames, frame.name, &Frame::name) > 0)
      entry.fail(fmt::format("there is already a frame \"{}\"; choose another name", frame.name));
    repertoire.frames.push_back(std::move(frame));
  }
  if (repertoire.frames.empty()) top.fail("there are no \"frames\"; add at least one");
  if (top.has("values")) read_frame_values(top["values"], repertoire);
  return repertoire;
}

const Repertoire& shipped_frames() {
  static const Repertoire shipped = parse_frames(shipped_frame_files().at("frames.json"), "frames.json");
  return shipped;
}

}  // namespace ctlab::frames
