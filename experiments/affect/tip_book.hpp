// A file of tips, each with the situations that it fits.
#pragma once

#include "experiments/affect/affect.hpp"
#include "experiments/affect/situation.hpp"

namespace ctlab {

class TipBook {
 public:
  static constexpr int max_tips = 1'000;
  static constexpr std::size_t max_text_size = 1'000;

  struct Entry {
    Tip tip;
    std::map<std::string, std::vector<std::string>> when;  ///< Each aspect must have one of its words.
  };

  /// Throws InputError with the file's name and line.
  TipBook(std::string_view text, const std::string& file_name);

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  /// The first few in the file that fit, and no two of a kind.
  [[nodiscard]] Coaching fitting(const Situation& situation) const;
  /// SHA-256 of the file.
  [[nodiscard]] const std::string& digest() const { return digest_; }

 private:
  std::vector<Entry> entries_;
  std::string digest_;
  int most_ = 3;
};

/// Those that the affect template copies out.
[[nodiscard]] std::shared_ptr<const TipBook> default_tips();

}  // namespace ctlab
