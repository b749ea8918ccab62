// A study's images and font, fetched from the server when they are first drawn.
//
// The window has one, in `Frame::assets`. Its program passes every server message to `hear`, and after each
// frame sends what `take_fetches` returns with `Link::ask`.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/wire/messages.hpp"

namespace ctlab::client {

/// The platform's name for an image that it can draw.
using Texture = void*;

struct Picture {
  Texture texture = nullptr;
  int width = 0;  ///< In pixels.
  int height = 0;
};

class Assets {
 public:
  static constexpr std::int64_t max_bytes = std::int64_t{64} * 1024 * 1024;
  static constexpr int max_side = 4096;  ///< Of an image, in pixels.

  /// Takes rows from the top, four bytes a pixel. The texture lasts as long as the window.
  using MakeTexture = std::function<Texture(int width, int height, const unsigned char* rgba)>;

  explicit Assets(MakeTexture make_texture) : make_texture_(std::move(make_texture)) {}

  void hear(const wire::ServerMessage& message);
  [[nodiscard]] std::vector<wire::Fetch> take_fetches();

  /// Each starts the fetching. Null until the asset is whole, and if it is refused or unusable.
  const std::string* bytes(const std::string& name);
  const Picture* picture(const std::string& name);
  /// Asked for, and neither whole nor refused.
  [[nodiscard]] bool on_its_way(const std::string& name) const;

 private:
  struct Asset {
    enum class State { wanted, asked, whole, refused };
    State state = State::wanted;
    std::string bytes;
    std::optional<Picture> picture;  ///< Once decoded; without a width if that failed.
  };

  void add(const wire::AssetPiece& piece);

  MakeTexture make_texture_;
  /// A name is a hash of the bytes, so nothing here goes stale.
  std::map<std::string, Asset> assets_;
};

}  // namespace ctlab::client
