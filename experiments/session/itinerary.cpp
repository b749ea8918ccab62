#include "experiments/session/itinerary.hpp"

#include <algorithm>
#include <span>

namespace ctlab {

namespace {

struct Block {
  int condition = 0;
  int first = 0;
  int last = 0;
};

std::vector<Block> blocks_of(const Group& group) {
  std::vector<Block> blocks;
  for (int index = 0; index < std::ssize(group.periods); ++index) {
    const int condition = group.periods[index].condition;
    if (blocks.empty() || blocks.back().condition != condition) blocks.push_back({condition, index});
    blocks.back().last = index;
  }
  return blocks;
}

}  // namespace

std::vector<Stage> itinerary_of(const Study& study, const Group& group) {
  using Kind = Stage::Kind;
  const std::vector<Block> blocks = blocks_of(group);
  std::vector<Stage> stages;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    const Block& block = blocks[i];
    const auto add_unless_in = [&](std::span<const Block> others, Kind kind, auto part) {
      const auto& own = study.conditions[block.condition].content.*part;
      const auto same = [&](const Block& other) {
        return study.conditions[other.condition].content.*part == own;
      };
      if (!own.empty() && std::ranges::none_of(others, same))
        stages.push_back({kind, block.condition, block.last});
    };
    const auto earlier = std::span(blocks).first(i);
    add_unless_in(earlier, Kind::consent, &Content::consent);
    add_unless_in(earlier, Kind::instructions, &Content::instructions);
    add_unless_in(earlier, Kind::quiz, &Content::quiz);
    for (int period = block.first; period <= block.last; ++period)
      stages.push_back({Kind::period, block.condition, period});
    add_unless_in(std::span(blocks).subspan(i + 1), Kind::questionnaire, &Content::questionnaire);
  }
  stages.push_back({Kind::end, blocks.back().condition, blocks.back().last});
  return stages;
}

}  // namespace ctlab
