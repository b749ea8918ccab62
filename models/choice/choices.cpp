#include "models/choice/choices.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <stdexcept>

namespace ctlab {

namespace {

/// Counts equal alternatives in a hash table with linear probing, which is several times faster than sorting.
class AlternativeTally {
 public:
  struct Entry {
    const double* features;
    int count;
  };

  /// In order of first appearance, but with the chosen one first.
  template <class Width>
  const std::vector<Entry>& of(std::span<const double> alternatives, Width width, int chosen,
                               std::span<const int> counts) {
    const int bits = static_cast<int>(std::bit_width(4 * alternatives.size() / width));
    slots_.assign(std::size_t{1} << bits, -1);
    entries_.clear();
    find(alternatives.data() + chosen * width, width, bits);
    for (std::size_t i = 0; i * width < alternatives.size(); ++i) {
      find(&alternatives[i * width], width, bits).count += counts.empty() ? 1 : counts[i];
    }
    return entries_;
  }

 private:
  template <class Width>
  Entry& find(const double* features, Width width, int bits) {
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < width; ++i) {
      // Adding zero turns -0 into 0.
      hash ^= std::bit_cast<std::uint64_t>(features[i] + 0.0);
      hash = (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15;
    }
    std::size_t slot = hash >> (64 - bits);
    for (; slots_[slot] >= 0; slot = (slot + 1) & (slots_.size() - 1)) {
      Entry& entry = entries_[slots_[slot]];
      if (std::equal(features, features + width, entry.features)) return entry;
    }
    for (std::size_t i = 0; i < width; ++i) {
      if (!std::isfinite(features[i])) throw std::invalid_argument("features must be finite");
    }
    slots_[slot] = static_cast<int>(entries_.size());
    return entries_.emplace_back(Entry{features, 0});
  }

  std::vector<int> slots_;
  std::vector<Entry> entries_;
};

}  // namespace

void Choices::add(int subject, std::span<const double> alternatives, int chosen,
                  std::span<const int> counts) {
  const std::size_t columns = features_.size();
  const int count = columns == 0 ? 0 : static_cast<int>(alternatives.size() / columns);
  if (subject < 0 || chosen < 0 || chosen >= count || count * columns != alternatives.size()) {
    throw std::invalid_argument("a choice needs a subject, whole alternatives, and one of them chosen");
  }
  if (!counts.empty() && (std::ssize(counts) != count || *std::ranges::min_element(counts) < 1)) {
    throw std::invalid_argument("counts must be positive, and one for each alternative");
  }
  thread_local AlternativeTally tally;
  // The payoffs of two players are the common case, and a width that the compiler knows is faster.
  const auto& entries = columns == 2
                            ? tally.of(alternatives, std::integral_constant<std::size_t, 2>(), chosen, counts)
                            : tally.of(alternatives, columns, chosen, counts);
  const std::size_t rows = entries.size() - 1;
  auto values = std::make_shared<double[]>(rows * (columns + 1));
  double* next = values.get();
  for (std::size_t row = 1; row <= rows; ++row) *next++ = entries[row].count;
  for (std::size_t i = 0; i < columns; ++i) {
    const double of_chosen = entries.front().features[i];
    for (std::size_t row = 1; row <= rows; ++row) *next++ = entries[row].features[i] - of_chosen;
  }
  sets_.push_back({subject, static_cast<int>(rows), entries.front().count, std::move(values)});
}

Choices Choices::subset(std::span<const int> sets) const {
  Choices part(features_);
  part.sets_.reserve(sets.size());
  for (const int number : sets) part.add(sets_.at(number));
  return part;
}

Choices Choices::with_features(std::span<const int> features) const {
  Choices narrow(std::vector<std::string>{});
  for (const int feature : features) narrow.features_.push_back(features_.at(feature));
  for (ChoiceSet each : sets_) {
    auto values = std::make_shared<double[]>(each.rows * (features.size() + 1));
    double* next = std::copy_n(each.counts(), each.rows, values.get());
    for (const int feature : features) next = std::copy_n(each.column(feature), each.rows, next);
    each.values = std::move(values);
    narrow.add(std::move(each));
  }
  return narrow;
}

SubjectIndex::SubjectIndex(const Choices& choices) : of_set(choices.sets()) {
  for (int set = 0; set < choices.sets(); ++set) {
    if (subjects.empty() || subjects.back() != choices.subject(set)) subjects.push_back(choices.subject(set));
  }
  std::ranges::sort(subjects);
  subjects.erase(std::unique(subjects.begin(), subjects.end()), subjects.end());
  for (int set = 0; set < choices.sets(); ++set) {
    of_set[set] =
        static_cast<int>(std::ranges::lower_bound(subjects, choices.subject(set)) - subjects.begin());
  }
}

}  // namespace ctlab
