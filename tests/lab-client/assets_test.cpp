// Images, a study's font, and the lines of the scripts that need one.
#include "lab-client/ui/line_breaks.hpp"
#include "tests/lab-client/desk.hpp"
#include "tests/lab-client/pages.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb/stb_image_write.h>

namespace ctlab::client {
namespace {

std::string grey_image(int width, int height, bool jpeg = false) {
  const std::string pixels(static_cast<std::size_t>(width) * height, '\x80');
  std::string file;
  const auto append = [](void* out, void* bytes, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
  };
  if (jpeg) {
    stbi_write_jpg_to_func(append, &file, width, height, 1, pixels.data(), 90);
  } else {
    stbi_write_png_to_func(append, &file, width, height, 1, pixels.data(), 0);
  }
  return file;
}

wire::AssetPiece piece_of(const std::string& file, std::int64_t offset = 0,
                          std::size_t size = std::string::npos) {
  return {"asset", offset, static_cast<std::int64_t>(file.size()), file.substr(offset, size)};
}

wire::Screen illustrated() {
  return {.page = wire::InstructionsPage{{{wire::Block::Kind::image, 0, 0, {{"A grey field"}}, "asset"}}}};
}

/// With every character one wide.
std::string in_lines(std::string_view text, float width) {
  const auto characters = [](std::string_view part) {
    float count = 0;
    for (; !part.empty(); ++count) take_character(part);
    return count;
  };
  std::string all;
  for (const std::string_view line : break_lines(text, width, characters)) all.append(line).append("|");
  return all;
}

}  // namespace

TEST_CASE("an image comes piece by piece, and goes on where a lost connection left it") {
  const std::string file = grey_image(300, 200, GENERATE(false, true));
  Desk desk;
  desk.show(illustrated());
  desk.hear(piece_of(file, 0, 40));
  desk.hear(piece_of(file, 0, 40));
  desk.hear(Offline{});
  desk.hear(wire::Welcome{});
  std::vector<std::int64_t> offsets;
  offsets.reserve(desk.fetches.size());
  for (const wire::Fetch& fetch : desk.fetches) offsets.push_back(fetch.offset);
  CHECK(offsets == std::vector<std::int64_t>{0, 40, 40});
  CHECK_THAT(desk.layout.texts(), Mentions("A grey field"));

  desk.hear(piece_of(file, 40));
  const Box image = desk.layout.find("image").value();
  CHECK((image.width == 300 && image.height == 200));
  CHECK(desk.fetches.size() == 3);
}

TEST_CASE("a wide image shrinks to the column") {
  Desk desk;
  desk.show(illustrated());
  desk.hear(piece_of(grey_image(1280, 100)));
  const Box image = desk.layout.find("image").value();
  CHECK((image.width == 640 && image.height == 50));
}

TEST_CASE(
    "an image that is refused, damaged or too large leaves its description, and is not asked for again") {
  const wire::AssetPiece piece =
      GENERATE(piece_of(""), piece_of(grey_image(64, 64).substr(0, 50)), piece_of(grey_image(4097, 1)),
               wire::AssetPiece{"asset", 0, Assets::max_bytes + 1, "x"});
  Desk desk;
  desk.show(illustrated());
  desk.hear(piece);
  CHECK_FALSE(desk.layout.has("image"));
  CHECK_THAT(desk.layout.texts(), Mentions("A grey field"));
  CHECK(desk.fetches.size() == 1);
}

TEST_CASE("a page waits for the study's font, and its response time starts afterwards") {
  Desk desk;
  desk.hear(wire::Wording{.font = "asset"});
  desk.show({.page = wire::InstructionsPage{prose("你好")}});
  CHECK((desk.layout.has("loading") && desk.layout.texts().empty()));
  const bool usable = GENERATE(true, false);
  desk.hear(piece_of(usable ? testing::contents_of(chinese_font) : std::string(5000, 'x')));
  CHECK(desk.layout.has("missing-glyph") == !usable);
  desk.wait(700);
  desk.click("page.next");
  CHECK(desk.sent.at(0).response_ms == 700);
}

TEST_CASE("lines break after spaces, and inside a word only if it is longer than a line") {
  CHECK(in_lines("ένα δύο  τρία", 7) == "ένα δύο|τρία|");
  CHECK(in_lines("a bcdefgh", 3) == "a|bcd|efg|h|");
  CHECK(in_lines("a\n\nb\n", 3) == "a||b||");
  CHECK(in_lines("ab", 0) == "a|b|");
}

TEST_CASE("Chinese breaks between characters, but not before a stop, after a bracket or inside a number") {
  CHECK(in_lines("一二三四五六", 4) == "一二三四|五六|");
  CHECK(in_lines("一二三四。五", 4) == "一二三|四。五|");
  CHECK(in_lines("一二三（四）", 4) == "一二三|（四）|");
  CHECK(in_lines("一二100分", 4) == "一二|100分|");
  CHECK(in_lines("see 一二三四", 6) == "see 一二|三四|");
}

}  // namespace ctlab::client
