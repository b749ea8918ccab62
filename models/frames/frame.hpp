// Interaction frames (Rovatsos, Rahwan, Fischer and Weiss 2005), over any symbols. docs/frames.md has more.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace ctlab::frames {

/// A message, condition or fact: `request(A, B, X)`. An argument that starts with a capital is a variable.
struct Atom {
  std::string name;
  std::vector<std::string> arguments;
  bool negated = false;
  int step = 0;  ///< At which a condition must hold, from 1; zero for as soon as its variables are bound.
  bool operator==(const Atom&) const = default;
};

/// Reads `not name(a, b)@3`. Throws InputError.
[[nodiscard]] Atom parse_atom(const std::string& text);
[[nodiscard]] std::string print_atom(const Atom& atom);
[[nodiscard]] bool is_variable(const std::string& argument);

using Point = std::vector<double>;
/// What a variable stands for: nothing yet, a symbol, or a few numbers that describe something.
using Binding = std::variant<std::monostate, std::string, Point>;
/// By place in `Frame::variables`.
using Substitution = std::vector<Binding>;

/// Remembered enactments that were alike.
struct Case {
  Substitution bindings;
  std::vector<Atom> conditions;
  int reached = 0;  ///< How many of the frame's messages were said.
  int count = 1;
  bool operator==(const Case&) const = default;
};

struct Frame {
  std::string name;
  std::vector<Atom> messages;
  std::vector<Atom> conditions;
  std::vector<int> counters;  ///< How often each message was reached.
  std::vector<Case> cases;

  // `index_variables` works these out from the messages.
  std::vector<std::string> variables;
  std::vector<double> weights;  ///< Of each variable in the mean match of arguments.
  double fixed_weight = 0;      ///< Of all that is no variable.

  void index_variables();
  /// Its place in `variables`, or -1.
  [[nodiscard]] int variable(const std::string& word) const;
  [[nodiscard]] int length() const { return static_cast<int>(messages.size()); }
  bool operator==(const Frame&) const = default;
};

struct Settings {
  double temperature = 0.02;
  double learning_rate = 0.05;
  double reason_worth = 0.05;
  double radius = 0.25;
  int most_cases = 60;
  bool operator==(const Settings&) const = default;
};

/// What Q-learning adds to a frame's expected utility in one situation.
struct Worth {
  double value = 0;
  int visits = 0;
  bool operator==(const Worth&) const = default;
};

/// All that a frames file holds.
struct Repertoire {
  Settings settings;
  int rounds = 0;  ///< That were learned from.
  std::vector<Frame> frames;
  std::vector<Atom> facts;
  std::map<std::string, std::map<std::string, Worth>> values;  ///< By situation, then by frame.
  bool operator==(const Repertoire&) const = default;
};

/// Counts stop here, so that they cannot overflow.
constexpr int most_count = 1'000'000'000;

/// The mean match of arguments over the messages, from 0 to 1. What `substitution` leaves open is left out,
/// and what the case leaves open matches anything. Points match less with distance, and not beyond `radius`.
[[nodiscard]] double similarity(const Frame& frame, const Substitution& substitution, const Case& past,
                                double radius);

/// Whether a condition is true, leaving its `negated` aside.
using Knowledge = std::function<bool(const Atom& condition)>;

[[nodiscard]] bool all_hold(const std::vector<Atom>& conditions, const Knowledge& knowledge);

/// Similarity times frequency, or zero if the case's conditions do not hold.
[[nodiscard]] double support(const Frame& frame, const Substitution& substitution, const Case& past,
                             const Knowledge& knowledge, double radius);

/// Counts one enactment. It is merged with a case that is near, or with the nearest once memory is full.
void remember(Frame& frame, Case enacted, const Settings& settings);

/// To four decimals, so that a saved memory is both exact and readable.
[[nodiscard]] double tidy(double number);

}  // namespace ctlab::frames
