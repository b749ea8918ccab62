// What the page's viewers of single rounds and negotiations share.
#pragma once

#include "analysis/report/report.hpp"
#include "formats/wire/json.hpp"

namespace ctlab {

/// Texts repeat from round to round, so each is stored once and known by its number.
class ViewerWords {
 public:
  int number(const std::string& text);
  [[nodiscard]] const json::Value& list() const { return list_; }

 private:
  std::map<std::string, int> numbers_;
  json::Value list_ = json::Value::array();
};

/// For the `thing` "round": an element "round-viewer", `data` as "round-data", and page/rounds.js to fill the
/// one from the other.
[[nodiscard]] Markup viewer_markup(const std::string& thing, const json::Value& data);

}  // namespace ctlab
