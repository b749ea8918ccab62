#include "models/choice/choices.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace ctlab {

void Choices::add(int subject, std::span<const double> alternatives, int chosen) {
  const std::size_t columns = features_.size();
  const int count = columns == 0 ? 0 : static_cast<int>(alternatives.size() / columns);
  if (subject < 0 || chosen < 0 || chosen >= count || count * columns != alternatives.size()) {
    throw std::invalid_argument("a choice needs a subject, whole alternatives, and one of them chosen");
  }
  if (!std::ranges::all_of(alternatives, [](double value) { return std::isfinite(value); })) {
    throw std::invalid_argument("features must be finite");
  }
  const auto row = [&](int alternative) { return alternatives.subspan(alternative * columns, columns); };
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::ranges::lexicographical_compare, row);
  for (int first = 0, end = 0; first < count; first = end) {
    const auto features = row(order[first]);
    while (end < count && std::ranges::equal(features, row(order[end]))) ++end;
    for (std::size_t i = 0; i < columns; ++i) differences_.push_back(features[i] - row(chosen)[i]);
    offsets_.push_back(std::log(end - first));
  }
  first_rows_.push_back(offsets_.size());
  subjects_.push_back(subject);
}

}  // namespace ctlab
