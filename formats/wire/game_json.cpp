#include "formats/wire/game_json.hpp"

#include <algorithm>

#include "game/overloaded.hpp"

namespace ctlab::json {

namespace {

void refuse_other_keys(const Value& object, std::initializer_list<std::string_view> known) {
  for (const auto& entry : object.items()) {
    if (std::find(known.begin(), known.end(), entry.key()) != known.end()) continue;
    std::string list;
    for (const std::string_view key : known) list += (list.empty() ? "" : ", ") + std::string(key);
    throw FieldError("is not a known key; the keys here are " + list, entry.key());
  }
}

}  // namespace

template <>
struct Codec<Board> {
  static Value write(const Board& board) { return json::write(board.letters()); }
  static Board read(const Value& json) { return Board(json::read<std::vector<std::string>>(json)); }
};

template <>
struct Codec<Player> {
  static Value write(const Player& player) {
    Value object = new_object();
    FieldWriter field(object);
    field("at", player.at);
    field("chips", player.chips);
    field("goal", player.goal);
    return object;
  }
  static Player read(const Value& json) {
    FieldReader field(json);
    refuse_other_keys(json, {"at", "chips", "goal"});
    Player player;
    field("at", player.at);
    field("chips", player.chips);
    field("goal", player.goal);
    return player;
  }
};

template <>
struct Codec<Scoring> {
  static Value write(const Scoring& scoring) {
    return {{"goal", scoring.goal}, {"chip", scoring.chip}, {"distance", scoring.distance}};
  }
  static Scoring read(const Value& json) {
    FieldReader field(json);
    refuse_other_keys(json, {"goal", "chip", "distance"});
    Scoring scoring;
    field.optional("goal", scoring.goal);
    field.optional("chip", scoring.chip);
    field.optional("distance", scoring.distance);
    return scoring;
  }
};

Value Codec<Chips>::write(const Chips& chips) { return chips.letters(); }

Chips Codec<Chips>::read(const Value& json) { return Chips::parse(json::read<std::string>(json)); }

Value Codec<Square>::write(Square square) { return Value::array({square.row, square.column}); }

Square Codec<Square>::read(const Value& json) {
  if (!json.is_array() || json.size() != 2) expected("[row, column]", json);
  return {json::read<int>(json[0]), json::read<int>(json[1])};
}

Value Codec<Game>::write(const Game& game) {
  Value object = new_object();
  FieldWriter field(object);
  field.optional("id", game.id);
  field("board", game.board);
  field("goal", game.goal);
  field("proposer", game.players.proposer);
  field("responder", game.players.responder);
  field("scoring", game.rules.scoring);
  field("movement", game.rules.movement);
  return object;
}

Game Codec<Game>::read(const Value& json) {
  FieldReader field(json);
  refuse_other_keys(json, {"id", "board", "goal", "proposer", "responder", "scoring", "movement"});
  Game game;
  const Value* id = field.find("id");
  if (id != nullptr) game.id = id->is_number_integer() ? id->dump() : read_inside<std::string>("id", *id);
  field("board", game.board);
  field("proposer", game.players.proposer);
  field("responder", game.players.responder);
  if (field.find("goal") == nullptr && game.players.proposer.goal && game.players.responder.goal) {
    game.goal = *game.players.proposer.goal;
  } else {
    field("goal", game.goal);
  }
  field.optional("scoring", game.rules.scoring);
  field.optional("movement", game.rules.movement);
  validate(game);
  return game;
}

Value Codec<Terms>::write(const Terms& terms) {
  Value object = Value::object();
  write_into(object, terms);
  return object;
}

void Codec<Terms>::write_into(Value& object, const Terms& terms) {
  FieldWriter field(object);
  std::visit(Overloaded{[](std::monostate) {}, [&](Cell cell) { field("cell", cell.number); },
                        [&](Bid bid) { field("outcome", bid.outcome); },
                        [&](Price price) { field("price", price.amount); },
                        [&](const Exchange& exchange) {
                          field("give", exchange.give);
                          field("take", exchange.take);
                        }},
             terms);
}

Terms Codec<Terms>::read(const Value& json) {
  FieldReader field(json);
  if (field.find("cell") != nullptr) {
    Cell cell;
    field("cell", cell.number);
    return cell;
  }
  if (const Value* outcome = field.find("outcome")) return Bid{read_inside<Outcome>("outcome", *outcome)};
  if (const Value* price = field.find("price")) return Price{read_inside<double>("price", *price)};
  if (field.find("give") == nullptr && field.find("take") == nullptr) return {};
  Exchange exchange;
  field.optional("give", exchange.give);
  field.optional("take", exchange.take);
  return exchange;
}

}  // namespace ctlab::json
