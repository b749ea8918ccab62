// A parsed XML file, whose errors are InputErrors that name the file and line.
#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace ctlab {

class XmlFile {
 public:
  /// `text` must outlive the object.
  XmlFile(std::string_view text, std::string file_name);

  [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }

  /// These three read an attribute, which must be there unless it has a `fallback`.
  [[nodiscard]] std::string text(pugi::xml_node node, const char* name) const;
  [[nodiscard]] double number(pugi::xml_node node, const char* name,
                              std::optional<double> fallback = {}) const;
  [[nodiscard]] int integer(pugi::xml_node node, const char* name) const;

  /// "file:line: " and the words.
  [[nodiscard]] std::string about(pugi::xml_node node, const std::string& words) const;
  [[noreturn]] void fail(pugi::xml_node node, const std::string& cause) const;

 private:
  [[nodiscard]] std::string place(std::ptrdiff_t offset) const;

  std::string_view text_;
  std::string file_name_;
  pugi::xml_document document_;
  bool utf8_ = true;
};

}  // namespace ctlab
