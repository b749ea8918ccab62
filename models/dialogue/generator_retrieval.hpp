// The two statistics of retrieval: the likeness of contexts, and the fluency of a line.
#pragma once

#include <map>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace ctlab::dialogue::wording {

using Words = std::vector<std::string>;

class TfIdf {
 public:
  using Vector = std::map<std::string, double>;

  explicit TfIdf(std::span<const Words> documents);

  /// A word weighs its count times log(documents / documents that hold it). The length is 1, or else 0.
  [[nodiscard]] Vector vector_of(const Words& words) const;
  [[nodiscard]] static double similarity(const Vector& one, const Vector& another);

 private:
  std::unordered_map<std::string, double> rarity_;
};

class Trigrams {
 public:
  explicit Trigrams(std::span<const Words> lines);

  /// The geometric mean of the chances of the words and of the end, so that short lines are not favoured.
  /// A chance mixes trigram, bigram and unigram shares as 6 to 3 to 1.
  [[nodiscard]] double fluency(const Words& line) const;

 private:
  [[nodiscard]] double share(const std::string& history, const std::string& word) const;

  std::unordered_map<std::string, int> histories_;
  std::unordered_map<std::string, int> grams_;
};

}  // namespace ctlab::dialogue::wording
