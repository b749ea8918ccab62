#include "models/dialogue/generator_retrieval.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace ctlab::dialogue::wording {

namespace {

/// Calls `visit` with each word and the end, and its histories of two words, one and none.
template <class Visit>
void each_gram(const Words& line, const Visit& visit) {
  std::string older = "<s> ";
  std::string newer = older;
  for (std::size_t i = 0; i <= line.size(); ++i) {
    const std::string word = i < line.size() ? line[i] : "</s>";
    visit(std::array{older + newer, newer, std::string()}, word);
    older = newer;
    newer = word + ' ';
  }
}

}  // namespace

TfIdf::TfIdf(std::span<const Words> documents) {
  for (const Words& document : documents) {
    for (const std::string& word : std::set(document.begin(), document.end())) ++rarity_[word];
  }
  for (auto& [word, count] : rarity_) count = std::log(static_cast<double>(documents.size()) / count);
}

TfIdf::Vector TfIdf::vector_of(const Words& words) const {
  Vector weights;
  for (const std::string& word : words) {
    const auto found = rarity_.find(word);
    if (found != rarity_.end() && found->second > 0) weights[word] += found->second;
  }
  const double length = std::sqrt(similarity(weights, weights));
  for (auto& [word, weight] : weights) weight /= length;
  return weights;
}

double TfIdf::similarity(const Vector& one, const Vector& another) {
  double product = 0;
  for (const auto& [word, weight] : one) {
    if (const auto found = another.find(word); found != another.end()) product += weight * found->second;
  }
  return product;
}

Trigrams::Trigrams(std::span<const Words> lines) {
  for (const Words& line : lines) {
    each_gram(line, [&](const auto& histories, const std::string& word) {
      for (const std::string& history : histories) {
        ++histories_[history];
        ++grams_[history + word];
      }
    });
  }
}

double Trigrams::share(const std::string& history, const std::string& word) const {
  const auto found = grams_.find(history + word);
  return found == grams_.end() ? 0 : static_cast<double>(found->second) / histories_.at(history);
}

double Trigrams::fluency(const Words& line) const {
  constexpr double chance_of_the_unseen = 1e-6;
  double logs = 0;
  each_gram(line, [&](const auto& histories, const std::string& word) {
    const double chance =
        0.6 * share(histories[0], word) + 0.3 * share(histories[1], word) + 0.1 * share(histories[2], word);
    logs += std::log(std::max(chance, chance_of_the_unseen));
  });
  return std::exp(logs / static_cast<double>(line.size() + 1));
}

}  // namespace ctlab::dialogue::wording
