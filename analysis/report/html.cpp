#include "analysis/report/html.hpp"

#include <fmt/format.h>

#include "analysis/figures/canvas.hpp"

namespace ctlab::html {

std::string element(std::string_view tag, std::string_view text, std::string_view attributes) {
  return fmt::format("<{0}{1}{2}>{3}</{0}>", tag, attributes.empty() ? "" : " ", attributes,
                     plot::escaped(text));
}

std::string row(std::string_view tag, const std::vector<std::string>& texts) {
  std::string cells;
  for (const std::string& text : texts) cells += element(tag, text);
  return "<tr>" + cells + "</tr>\n";
}

std::string page(std::string_view title, std::string_view style, std::string_view body) {
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n{}\n<style>{}</style>\n"
      "</head>\n<body>\n{}</body>\n</html>\n",
      element("title", title), style, body);
}

}  // namespace ctlab::html
