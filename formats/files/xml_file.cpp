#include "formats/files/xml_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/files/csv.hpp"
#include "formats/files/csv_number.hpp"
#include "game/error.hpp"

namespace ctlab {

XmlFile::XmlFile(std::string_view text, std::string file_name)
    : text_(text), file_name_(std::move(file_name)) {
  const pugi::xml_parse_result result = document_.load_buffer(text.data(), text.size());
  utf8_ = result.encoding == pugi::encoding_utf8;
  if (!result)
    throw InputError(
        fmt::format("{}: this is not well-formed XML: {}", place(result.offset), result.description()));
}

std::string XmlFile::text(pugi::xml_node node, const char* name) const {
  if (!node.attribute(name)) fail(node, fmt::format("<{}> needs the attribute {}", node.name(), name));
  return std::string(csv_trim(node.attribute(name).value()));
}

double XmlFile::number(pugi::xml_node node, const char* name, std::optional<double> fallback) const {
  if (fallback && !node.attribute(name)) return *fallback;
  const std::string written = text(node, name);
  const std::optional<double> value = parse_plain_number(written, '.');
  if (!value || std::abs(*value) > 1e15)
    fail(node,
         fmt::format("{}=\"{:.40}\" is not a number such as 0.25, with a decimal point", name, written));
  return *value;
}

int XmlFile::integer(pugi::xml_node node, const char* name) const {
  const double value = number(node, name);
  if (value != std::round(value) || std::abs(value) > 1e9)
    fail(node, fmt::format("{} must be a whole number of at most nine digits", name));
  return static_cast<int>(value);
}

std::string XmlFile::about(pugi::xml_node node, const std::string& words) const {
  return place(node.offset_debug()) + ": " + words;
}

void XmlFile::fail(pugi::xml_node node, const std::string& cause) const {
  throw InputError(about(node, cause));
}

std::string XmlFile::place(std::ptrdiff_t offset) const {
  // Offsets count bytes of UTF-8, and so say nothing of a file in another encoding.
  if (offset < 0 || !utf8_) return file_name_;
  return fmt::format("{}:{}", file_name_, 1 + std::ranges::count(text_.substr(0, offset), '\n'));
}

}  // namespace ctlab
