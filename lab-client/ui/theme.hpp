// The light theme: its inks and its spacing.
#pragma once

#include <cstdint>

namespace ctlab::client {

/// A colour on the screen, packed as Dear ImGui packs it. `Color` is a colour in the rules.
using Ink = std::uint32_t;

constexpr Ink rgb(std::uint32_t hex, std::uint32_t alpha = 255) {
  return alpha << 24U | (hex & 0xFFU) << 16U | (hex & 0xFF00U) | hex >> 16U;
}

/// `from` at 0, `to` at 1.
constexpr Ink mix(Ink from, Ink to, float share) {
  Ink mixed = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    const auto start = static_cast<float>(from >> shift & 0xFFU);
    const auto end = static_cast<float>(to >> shift & 0xFFU);
    mixed |= static_cast<Ink>(start + (end - start) * share) << shift;
  }
  return mixed;
}

namespace theme {

constexpr Ink page = rgb(0xF2F4F7);
constexpr Ink white = rgb(0xFFFFFF);
constexpr Ink well = rgb(0xF4F6F9);
constexpr Ink line = rgb(0xDDE2E9);
constexpr Ink edge = rgb(0xB8C1CD);
constexpr Ink text = rgb(0x1C2635);
constexpr Ink muted = rgb(0x566376);
constexpr Ink faint = rgb(0x929CAB);
constexpr Ink accent = rgb(0x2F55A4);
constexpr Ink accent_wash = rgb(0xE6EDFA);
constexpr Ink caution = rgb(0x7A4B00);
constexpr Ink caution_wash = rgb(0xFDF0D5);
constexpr Ink shade = rgb(0x1C2635, 110);

constexpr float gap = 12;
constexpr float padding = 16;
constexpr float card_radius = 12;
constexpr float radius = 8;
constexpr float button_height = 44;

}  // namespace theme
}  // namespace ctlab::client
