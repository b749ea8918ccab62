#include "experiments/study/study_practice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/files/game_file.hpp"
#include "game/error.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

const Game* paid_twin(const Study& study, const Game& game) {
  const auto twin = std::ranges::find_if(study.games, [&](const Game& paid) {
    return paid.goal == game.goal && paid.players == game.players && paid.board == game.board;
  });
  return twin == study.games.end() ? nullptr : &*twin;
}

std::vector<Game> generate_practice(const TomlTable& section, const GeneratorOptions& options,
                                    const Study& study) {
  const int count = study.practice_games();
  std::vector<Game> games;
  // The generator's games differ from each other, so enough of them must include some that are not paid.
  for (int asked = count; std::ssize(games) < count; asked *= 2) {
    try {
      games = generate_games(options, asked, derive(study.seed, "practice"));
    } catch (const InputError& error) {
      section.fail("periods",
                   fmt::format("cannot generate practice games like the paid ones ({}); name some in "
                               "practice.file",
                               error.what()));
    }
    std::erase_if(games, [&](const Game& game) { return paid_twin(study, game) != nullptr; });
  }
  games.resize(count);
  for (int i = 0; i < count; ++i) games[i].id = fmt::format("practice-{}", i + 1);
  return games;
}

std::vector<Game> practice_from_file(const TomlTable& section, const NamedFile& file, const Study& study) {
  std::vector<Game> games = parse_games(file.bytes, file.shown);
  if (std::ssize(games) < study.practice_games()) {
    section.fail("file", fmt::format("the {} practice periods need a game each, and {} holds {}; add more",
                                     study.practice_games(), file.shown, games.size()));
  }
  games.resize(study.practice_games());
  for (const Game& game : games) {
    if (const Game* twin = paid_twin(study, game)) {
      section.fail("file",
                   fmt::format(R"(practice game "{}" is the paid game "{}"; replace it)", game.id, twin->id));
    }
  }
  return games;
}

}  // namespace

bool has_own_goals(const Game& game) { return game.players.proposer.goal || game.players.responder.goal; }

GeneratorOptions options_like(const std::vector<Game>& games) {
  const Game& first = games.front();
  GeneratorOptions options{
      .rows = first.board.rows(),
      .columns = first.board.columns(),
      .colors = 1,
      .chips = std::max(first.players.proposer.chips.total(), first.players.responder.chips.total()),
      .rules = first.rules,
      .own_goals = has_own_goals(first)};
  for (const Game& game : games)
    options.colors = std::max(options.colors, static_cast<int>(game.colors().size()));
  return options;
}

std::vector<Game> practice_games(const TomlTable& section, const std::optional<NamedFile>& file,
                                 GeneratorOptions options, const Study& study) {
  options.equilibrium_mean.reset();  // Too few games to have a chosen mean.
  std::vector<Game> games =
      file ? practice_from_file(section, *file, study) : generate_practice(section, options, study);
  for (const Game& game : games) {
    if (std::ranges::find(study.games, game.id, &Game::id) == study.games.end()) continue;
    section.fail("file", fmt::format(R"(a practice game and a paid one are both called "{}"; change one id)",
                                     game.id));
  }
  return games;
}

}  // namespace ctlab
