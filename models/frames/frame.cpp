#include "models/frames/frame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "game/error.hpp"

namespace ctlab::frames {

namespace {

constexpr std::size_t longest_atom = 200;
constexpr double unrelated = std::numeric_limits<double>::infinity();
/// Cases within this share of the radius are one.
constexpr double merging_share = 0.2;

class AtomReader {
 public:
  explicit AtomReader(const std::string& text) : text_(text) {}

  Atom read() {
    if (text_.size() > longest_atom) fail(fmt::format("at most {} characters", longest_atom));
    Atom atom{.name = word()};
    if (atom.name == "not") atom = {.name = word(), .negated = true};
    if (!take('(')) fail("\"(\" after the name");
    do {
      atom.arguments.push_back(word());
    } while (take(','));
    if (!take(')')) fail("\",\" or \")\" after an argument");
    if (take('@')) atom.step = step();
    skip_spaces();
    if (at_ < text_.size()) fail("nothing more after \")\"");
    return atom;
  }

 private:
  [[noreturn]] void fail(const std::string& what) const {
    throw InputError(fmt::format("cannot read \"{}\": expected {}; write it like offer(A, X)",
                                 text_.size() > longest_atom ? "..." : text_, what));
  }
  void skip_spaces() { at_ = std::min(text_.find_first_not_of(" \t", at_), text_.size()); }
  bool take(char sign) {
    skip_spaces();
    const bool found = at_ < text_.size() && text_[at_] == sign;
    at_ += found ? 1 : 0;
    return found;
  }
  std::string word() {
    skip_spaces();
    const std::size_t start = at_;
    while (at_ < text_.size() && (std::isalnum(static_cast<unsigned char>(text_[at_])) != 0 ||
                                  text_[at_] == '-' || text_[at_] == '_'))
      ++at_;
    if (at_ == start) fail("a word of letters, digits, - or _");
    return text_.substr(start, at_ - start);
  }
  int step() {
    const std::string digits = word();
    if (digits.size() > 2 || digits.find_first_not_of("0123456789") != std::string::npos ||
        std::stoi(digits) == 0)
      fail("the number of a message, from 1, after \"@\"");
    return std::stoi(digits);
  }

  const std::string& text_;
  std::size_t at_ = 0;
};

double gap_between(const Binding& one, const Binding& two) {
  const auto* first = std::get_if<Point>(&one);
  const auto* second = std::get_if<Point>(&two);
  if (first == nullptr || second == nullptr || first->size() != second->size())
    return one == two ? 0 : unrelated;
  double squares = 0;
  for (std::size_t i = 0; i < first->size(); ++i)
    squares += ((*first)[i] - (*second)[i]) * ((*first)[i] - (*second)[i]);
  return std::sqrt(squares);
}

double gap_between(const Case& one, const Case& two) {
  if (one.reached != two.reached || one.conditions != two.conditions) return unrelated;
  double widest = 0;
  for (std::size_t i = 0; i < one.bindings.size(); ++i)
    widest = std::max(widest, gap_between(one.bindings[i], two.bindings[i]));
  return widest;
}

void merge_case(Case& kept, const Case& added) {
  const double share = added.count / (static_cast<double>(kept.count) + added.count);
  for (std::size_t i = 0; i < kept.bindings.size(); ++i) {
    auto* point = std::get_if<Point>(&kept.bindings[i]);
    for (std::size_t k = 0; point != nullptr && k < point->size(); ++k)
      (*point)[k] = tidy(std::lerp((*point)[k], std::get<Point>(added.bindings[i])[k], share));
  }
  kept.count = std::min(kept.count + added.count, most_count);
}

}  // namespace

Atom parse_atom(const std::string& text) { return AtomReader(text).read(); }

std::string print_atom(const Atom& atom) {
  return fmt::format("{}{}({}){}", atom.negated ? "not " : "", atom.name, fmt::join(atom.arguments, ", "),
                     atom.step > 0 ? fmt::format("@{}", atom.step) : "");
}

bool is_variable(const std::string& argument) { return argument.front() >= 'A' && argument.front() <= 'Z'; }

double tidy(double number) { return std::round(number * 1e4) / 1e4 + 0.0; }

void Frame::index_variables() {
  variables.clear();
  weights.clear();
  fixed_weight = 0;
  for (const Atom& message : messages) {
    for (const std::string& argument : message.arguments) {
      if (is_variable(argument) && variable(argument) < 0) {
        variables.push_back(argument);
        weights.push_back(0);
      }
      (is_variable(argument) ? weights[variable(argument)] : fixed_weight) +=
          1 / static_cast<double>(message.arguments.size());
    }
  }
}

int Frame::variable(const std::string& word) const {
  const auto found = std::ranges::find(variables, word);
  return found == variables.end() ? -1 : static_cast<int>(found - variables.begin());
}

double similarity(const Frame& frame, const Substitution& substitution, const Case& past, double radius) {
  double matched = frame.fixed_weight;
  double total = frame.fixed_weight;
  for (std::size_t i = 0; i < substitution.size(); ++i) {
    if (std::holds_alternative<std::monostate>(substitution[i])) continue;
    const bool open = std::holds_alternative<std::monostate>(past.bindings[i]);
    const double gap = open ? 0 : gap_between(substitution[i], past.bindings[i]);
    matched += frame.weights[i] * std::max(0.0, 1 - gap / radius);
    total += frame.weights[i];
  }
  return total > 0 ? matched / total : 1;
}

bool all_hold(const std::vector<Atom>& conditions, const Knowledge& knowledge) {
  return std::ranges::all_of(conditions, [&](const Atom& each) { return knowledge(each) != each.negated; });
}

double support(const Frame& frame, const Substitution& substitution, const Case& past,
               const Knowledge& knowledge, double radius) {
  const double likeness = similarity(frame, substitution, past, radius);
  return likeness > 0 && all_hold(past.conditions, knowledge) ? likeness * past.count : 0;
}

void remember(Frame& frame, Case enacted, const Settings& settings) {
  for (int step = 0; step < enacted.reached; ++step)
    frame.counters[step] = std::min(frame.counters[step] + 1, most_count);
  const auto gap = [&](const Case& past) { return gap_between(past, enacted); };
  const auto nearest = std::ranges::min_element(frame.cases, {}, gap);
  const double least = nearest == frame.cases.end() ? unrelated : gap(*nearest);
  const bool full = std::ssize(frame.cases) >= settings.most_cases;
  if (least <= merging_share * settings.radius || (full && least < unrelated)) {
    merge_case(*nearest, enacted);
  } else if (full) {
    *std::ranges::min_element(frame.cases, {}, &Case::count) = std::move(enacted);
  } else {
    frame.cases.push_back(std::move(enacted));
  }
}

}  // namespace ctlab::frames
