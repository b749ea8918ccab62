#include "models/frames/continuations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include "game/error.hpp"

namespace ctlab::frames {

namespace {

/// Substitutions times cases, for one frame.
constexpr double most_comparisons = 1e6;

std::vector<std::string> known_symbols(const Repertoire& repertoire, const std::vector<Atom>& prefix) {
  std::set<std::string> symbols;
  for (const std::vector<Atom>* atoms : {&repertoire.facts, &prefix}) {
    for (const Atom& atom : *atoms) symbols.insert(atom.arguments.begin(), atom.arguments.end());
  }
  for (const Frame& frame : repertoire.frames) {
    for (const Case& past : frame.cases) {
      for (const Binding& binding : past.bindings) {
        if (const auto* symbol = std::get_if<std::string>(&binding)) symbols.insert(*symbol);
      }
    }
  }
  std::erase_if(symbols, is_variable);
  return {symbols.begin(), symbols.end()};
}

Atom grounded(const Frame& frame, const Atom& pattern, const Substitution& substitution) {
  Atom atom{pattern.name, pattern.arguments};
  for (std::string& argument : atom.arguments) {
    if (!is_variable(argument)) continue;
    if (const auto* symbol = std::get_if<std::string>(&substitution[frame.variable(argument)]))
      argument = *symbol;
  }
  return atom;
}

std::optional<Substitution> unified(const Frame& frame, const std::vector<Atom>& prefix) {
  if (prefix.size() >= frame.messages.size()) return std::nullopt;
  Substitution substitution(frame.variables.size());
  for (std::size_t step = 0; step < prefix.size(); ++step) {
    const Atom& pattern = frame.messages[step];
    const Atom& said = prefix[step];
    if (said.name != pattern.name || said.arguments.size() != pattern.arguments.size()) return std::nullopt;
    for (std::size_t i = 0; i < said.arguments.size(); ++i) {
      if (is_variable(said.arguments[i])) continue;
      const int variable = frame.variable(pattern.arguments[i]);
      if (variable >= 0 && substitution[variable] == Binding{}) substitution[variable] = said.arguments[i];
      if (grounded(frame, pattern, substitution).arguments[i] != said.arguments[i]) return std::nullopt;
    }
  }
  return substitution;
}

std::vector<Substitution> completions(const Frame& frame, const Substitution& partial,
                                      const std::vector<std::string>& symbols) {
  const auto open = std::ranges::count(partial, Binding{});
  if (std::pow(symbols.size(), open) * static_cast<double>(frame.cases.size()) > most_comparisons) {
    throw InputError(
        fmt::format("the frame \"{}\" has {} open variables over {} symbols, which is too many "
                    "to list; give more of the conversation",
                    frame.name, open, symbols.size()));
  }
  std::vector<Substitution> all{partial};
  for (std::size_t variable = 0; variable < partial.size(); ++variable) {
    if (partial[variable] != Binding{}) continue;
    std::vector<Substitution> longer;
    for (const Substitution& each : all) {
      for (const std::string& symbol : symbols) longer.emplace_back(each)[variable] = symbol;
    }
    all = std::move(longer);
  }
  return all;
}

/// With their support in place of a probability.
std::vector<Continuation> supported_in(const Repertoire& repertoire, const Frame& frame,
                                       const std::vector<Substitution>& candidates, int said) {
  std::set<std::string> facts;
  for (const Atom& fact : repertoire.facts) facts.insert(print_atom(fact));
  std::vector<Continuation> found;
  for (const Substitution& substitution : candidates) {
    const Knowledge knowledge = [&](const Atom& condition) {
      return facts.contains(print_atom(grounded(frame, condition, substitution)));
    };
    if (!all_hold(frame.conditions, knowledge)) continue;
    Continuation rest{.frame = frame.name};
    for (const Case& past : frame.cases)
      rest.probability += support(frame, substitution, past, knowledge, repertoire.settings.radius);
    if (rest.probability == 0) continue;
    for (int step = said; step < frame.length(); ++step)
      rest.messages.push_back(grounded(frame, frame.messages[step], substitution));
    found.push_back(std::move(rest));
  }
  return found;
}

}  // namespace

std::vector<Continuation> continuations(const Repertoire& repertoire, const std::vector<Atom>& prefix) {
  const std::vector<std::string> symbols = known_symbols(repertoire, prefix);
  const int said = static_cast<int>(prefix.size());
  std::vector<Continuation> all;
  double enactments = 0;
  for (const Frame& frame : repertoire.frames) {
    const std::optional<Substitution> partial = unified(frame, prefix);
    const double reached = partial ? frame.counters[std::max(said - 1, 0)] : 0;
    if (reached == 0 || frame.cases.empty()) continue;
    std::vector<Continuation> found =
        supported_in(repertoire, frame, completions(frame, *partial, symbols), said);
    double total = 0;
    for (const Continuation& rest : found) total += rest.probability;
    if (!found.empty()) enactments += reached;
    for (Continuation& rest : found) {
      rest.probability *= reached / total;
      rest.carried_out = frame.counters.back() / reached;
      all.push_back(std::move(rest));
    }
  }
  for (Continuation& rest : all) rest.probability /= enactments;
  std::ranges::stable_sort(all, std::greater(), &Continuation::probability);
  return all;
}

}  // namespace ctlab::frames
