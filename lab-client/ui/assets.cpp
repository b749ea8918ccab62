#include "lab-client/ui/assets.hpp"

#include <memory>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MAX_DIMENSIONS ctlab::client::Assets::max_side
#include <stb/stb_image.h>

namespace ctlab::client {
namespace {

Picture decode_picture(const std::string& file, const Assets::MakeTexture& make_texture) {
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()),
                            &width, &height, nullptr, 4),
      stbi_image_free);
  if (!pixels) return {};
  // Laid on white paper now, since shrinking would blend in the colours of transparent pixels.
  const stbi_uc* const end = pixels.get() + std::size_t{4} * width * height;
  for (stbi_uc* pixel = pixels.get(); pixel != end; pixel += 4) {
    for (int channel = 0; channel < 3; ++channel)
      pixel[channel] = static_cast<stbi_uc>(255 - (255 - pixel[channel]) * pixel[3] / 255);
    pixel[3] = 255;
  }
  return {make_texture(width, height, pixels.get()), width, height};
}

}  // namespace

void Assets::hear(const wire::ServerMessage& message) {
  if (const auto* piece = std::get_if<wire::AssetPiece>(&message)) add(*piece);
  // A question asked over a lost line has no answer, and a new condition may allow what the last refused.
  const bool reconnected = std::holds_alternative<wire::Welcome>(message);
  if (!reconnected && !std::holds_alternative<wire::Wording>(message)) return;
  for (auto& [name, asset] : assets_) {
    if (asset.state == Asset::State::refused || (reconnected && asset.state == Asset::State::asked))
      asset.state = Asset::State::wanted;
  }
}

void Assets::add(const wire::AssetPiece& piece) {
  const auto found = assets_.find(piece.asset);
  if (found == assets_.end()) return;
  Asset& asset = found->second;
  if (asset.state == Asset::State::whole || piece.offset != static_cast<std::int64_t>(asset.bytes.size()))
    return;
  const std::int64_t held = piece.offset + static_cast<std::int64_t>(piece.bytes.size());
  if (piece.bytes.empty() || held > piece.size || piece.size > max_bytes) {
    asset = {.state = Asset::State::refused};
    return;
  }
  asset.bytes += piece.bytes;
  asset.state = held == piece.size ? Asset::State::whole : Asset::State::wanted;
}

std::vector<wire::Fetch> Assets::take_fetches() {
  std::vector<wire::Fetch> fetches;
  for (auto& [name, asset] : assets_) {
    if (asset.state != Asset::State::wanted) continue;
    asset.state = Asset::State::asked;
    fetches.push_back({name, static_cast<std::int64_t>(asset.bytes.size())});
  }
  return fetches;
}

const std::string* Assets::bytes(const std::string& name) {
  const Asset& asset = assets_[name];
  return asset.state == Asset::State::whole ? &asset.bytes : nullptr;
}

const Picture* Assets::picture(const std::string& name) {
  Asset& asset = assets_[name];
  if (asset.state != Asset::State::whole) return nullptr;
  if (!asset.picture) asset.picture = decode_picture(asset.bytes, make_texture_);
  return asset.picture->width > 0 ? &*asset.picture : nullptr;
}

bool Assets::on_its_way(const std::string& name) const {
  const auto found = assets_.find(name);
  return found != assets_.end() &&
         (found->second.state == Asset::State::wanted || found->second.state == Asset::State::asked);
}

}  // namespace ctlab::client
