#include "experiments/study/study_documents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "experiments/content/assets.hpp"
#include "experiments/content/characters.hpp"
#include "experiments/content/facts.hpp"
#include "experiments/study/spelling.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_files_of_a_part = 100;
constexpr std::size_t max_images_of_a_part = 100;

/// Editors write the spaces and accents of a file's name as %20 and the like.
std::string without_percent_escapes(std::string address) {
  for (std::size_t at = address.find('%'); at != std::string::npos && at + 2 < address.size();
       at = address.find('%', at + 1)) {
    const char* digits = &address[at + 1];
    unsigned char byte = 0;
    if (std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2)
      address.replace(at, 3, 1, static_cast<char>(byte));
  }
  return address;
}

std::string cure_for_placeholder(const std::string& name) {
  if (const auto meant = nearest_word(name, fact_names())) return fmt::format("did you mean {{{}}}?", *meant);
  return fmt::format("write {{{{ and }}}} for plain braces, or use one of {}", fmt::join(fact_names(), ", "));
}

}  // namespace

std::vector<NamedFile> PartReader::files(const TomlTable& table, std::string_view key, std::size_t limit) {
  if (table.is_false(key)) return {};
  const std::vector<std::string> paths =
      table.texts(key, "a file's name in quotes, a list of them, or false");
  if (paths.size() > max_files_of_a_part)
    table.fail(key,
               fmt::format("{} lists {} files; the limit is {}", key, paths.size(), max_files_of_a_part));
  std::vector<NamedFile> found;
  for (const std::string& path : paths) {
    if (path.empty()) table.fail(key, fmt::format("{0} must name a file; for none, write {0} = false", key));
    try {
      found.push_back(folder_.read(path, limit));
    } catch (const InputError& error) {
      table.fail(key, error.what());
    }
    source_.files.push_back(found.back().path);
  }
  return found;
}

wire::Document PartReader::document(const NamedFile& file) {
  wire::Document blocks =
      parse(file.bytes, file, [&](int line) { return fmt::format("{}:{}", file.shown, line); });
  if (blocks.empty())
    throw InputError(file.shown + ":1: the file has no text; write some, or leave it out of the study");
  return blocks;
}

wire::Document PartReader::document(const NamedFile& file, const TomlTable& table, std::string_view key) {
  wire::Document blocks = parse(table.text(key), file, [&](int /*line*/) { return table.place(key); });
  if (blocks.empty()) table.fail(key, fmt::format("{} is empty; write the question there", key));
  return blocks;
}

wire::Document PartReader::parse(std::string_view text, const NamedFile& file,
                                 std::function<std::string(int)> place) {
  const MarkdownOrigin origin{std::move(place),
                              [&](const std::string& address) { return image(file, address); }};
  wire::Document blocks = parse_markdown(text, origin);
  const std::vector<std::string_view> known = fact_names();
  for (const wire::Block& block : blocks) {
    for (const wire::Span& span : block.spans) {
      for (const std::string& name : facts_named_in(span.text)) {
        if (source_.placeholders.contains(name)) continue;
        const std::size_t offset = text.find("{" + name + "}");
        const std::string where = origin.place(offset == std::string_view::npos ? 1 : line_at(text, offset));
        if (std::ranges::find(known, name) == known.end())
          throw InputError(
              fmt::format("{}: there is no placeholder {{{}}}; {}", where, name, cure_for_placeholder(name)));
        source_.placeholders.emplace(name, where);
      }
    }
  }
  return blocks;
}

std::string PartReader::image(const NamedFile& beside, const std::string& address) {
  if (address.empty() || address.starts_with("data:") || address.find("://") != std::string::npos)
    throw InputError(
        "an image must be a file of the study; save it beside this one, and write its name here");
  const NamedFile file = folder_.read(without_percent_escapes(address), max_image_size, &beside);
  std::string name = asset_name(file.bytes);
  if (source_.assets.emplace(name, file.stored).second) check_image(file.bytes, file.shown);
  if (source_.assets.size() > max_images_of_a_part)
    throw InputError(
        fmt::format("a part of the visit may have {} images; remove some", max_images_of_a_part));
  return name;
}

}  // namespace ctlab
