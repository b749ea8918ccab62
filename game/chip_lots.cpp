#include "game/chip_lots.hpp"

#include <algorithm>
#include <utility>

namespace ctlab {

namespace {

class LotReader {
  using Kind = ChipToken::Kind;
  using Force = ChipLot::Force;

 public:
  explicit LotReader(Side writer) : writer_(writer) {}

  void read(const ChipToken& token, Kind next) {
    switch (token.kind) {
      case Kind::colour:
        add_pile(token);
        break;
      case Kind::nothing:
        if (linking_ || verb_.force >= Force::needed || next == Kind::link) lot_for(std::nullopt);
        break;
      case Kind::count:
      case Kind::vague:
      case Kind::all:
        count(token);
        break;
      case Kind::owner:
        pile_.owner = side_of(token);
        break;
      case Kind::times:
        multiplies_ = previous_ == Kind::colour && next == Kind::count;
        break;
      case Kind::join:
        break;
      case Kind::comma:
        if (!open_ || !continues_list(next)) end_clause();
        break;
      case Kind::choice:
        pile_.vague = pile_.count.has_value();
        choosing_ = !pile_.vague;
        open_ = open_ && pile_.vague;
        break;
      case Kind::giver:
      case Kind::link:
      case Kind::link_back:
      case Kind::in_return:
        relate(token, next);
        break;
      default:
        read_around_lots(token, next);
    }
    previous_ = token.kind;
  }

  [[nodiscard]] const std::vector<ChipLot>& lots() const { return lots_; }

 private:
  /// What has been said of the colour to come.
  struct Pile {
    std::optional<int> count;
    std::optional<Side> owner;
    bool vague = false;
  };
  struct Clause {
    std::size_t first_lot = 0;
    std::optional<Side> subject;
    bool modal = false;
    bool negated = false;
    bool begun = false;
    bool begins_with_no = false;
  };

  static bool continues_list(Kind next) {
    return next == Kind::count || next == Kind::colour || next == Kind::join || next == Kind::link;
  }
  [[nodiscard]] Side side_of(const ChipToken& token) const {
    return token.value == 0 ? writer_ : other(writer_);
  }

  void count(const ChipToken& token) {
    if (std::exchange(multiplies_, false) && open_) {
      lots_.back().counts.at(last_paint_) = token.value;
      return;
    }
    const int number = token.kind == Kind::all ? ChipLot::all_held : token.value;
    // "One of your two reds" and "all three reds" are clear; "2-3 reds" is not.
    if (pile_.count && previous_ == Kind::owner) return;
    pile_.vague = pile_.vague || token.kind == Kind::vague || pile_.count.value_or(0) > 0;
    pile_.count = number;
  }

  /// The open lot, unless it is the other side's.
  ChipLot& lot_for(std::optional<Side> owner) {
    const bool turns = open_ && owner && lots_.back().giver == other(*owner);
    if (!open_ || turns) {
      const Force force = turns ? lots_.back().force : verb_.force;
      lots_.push_back(std::exchange(verb_, {}));
      ChipLot& lot = lots_.back();
      lot.force = choosing_ || lot.in_return ? std::max(force, Force::needed) : force;
      lot.linked = std::exchange(linking_, false);
      lot.unclear = std::exchange(choosing_, false);
      lot.sentence = sentence_;
      open_ = true;
    }
    if (owner) set_giver(*owner);
    return lots_.back();
  }

  void set_giver(Side giver) {
    ChipLot& lot = lots_.back();
    lot.unclear = lot.unclear || lot.giver == other(giver);
    lot.giver = giver;
  }

  void add_pile(const ChipToken& colour) {
    const Pile pile = std::exchange(pile_, {});
    ChipLot& lot = lot_for(pile.owner);
    int& count = lot.counts.at(colour.value);
    lot.unclear = lot.unclear || pile.vague || count != 0 || (colour.plural && !pile.count && !pile.owner);
    count = pile.count.value_or(colour.plural ? ChipLot::all_held : 1);
    last_paint_ = colour.value;
  }

  /// A number or owner whose colour never came, as in "a red and two bleus", spoils the lot before it.
  void close_lot() {
    const bool lost = pile_.count || pile_.owner;
    if (open_ && pile_.count && !pile_.owner) lots_.back().unclear = true;
    if (linking_ && lost && lots_.back().force != Force::needed && lots_.back().force != Force::described) {
      lots_.back().force = Force::dealt;
      lots_.back().unclear = true;
    }
    pile_ = {};
    open_ = linking_ = false;
  }

  void relate(const ChipToken& token, Kind next) {
    const bool after_lot = open_ && previous_ != Kind::join;
    if (token.kind == Kind::giver) {
      if (!after_lot) {
        if (verb_.force == Force::dealt) verb_.giver = side_of(token);
        return;
      }
      set_giver(side_of(token));
      if (lots_.back().force != Force::needed) lots_.back().force = Force::dealt;
      open_ = next != Kind::join && next != Kind::comma;
      return;
    }
    close_lot();
    // As in "a red and two grens for your blue", which proposes something.
    const bool after_spoilt_lot =
        !lots_.empty() && lots_.back().unclear && lots_.back().sentence == sentence_;
    if (token.kind == Kind::link && (after_lot || after_spoilt_lot)) {
      linking_ = true;
    } else if (!after_lot) {
      verb_.in_return = verb_.in_return || token.kind != Kind::link_back;
    } else if (token.kind == Kind::in_return || lots_.size() > 1) {
      ChipLot& returned = lots_[lots_.size() - (token.kind == Kind::in_return ? 1 : 2)];
      returned.in_return = true;
      returned.force = std::max(returned.force, Force::needed);
    } else {
      lots_.back().unclear = true;
    }
  }

  void read_around_lots(const ChipToken& token, Kind next) {
    if (token.kind == Kind::state && open_ && lots_.back().force == Force::named)
      lots_.back().force = Force::described;
    close_lot();
    const bool first = !std::exchange(clause_.begun, true);
    switch (token.kind) {
      case Kind::person:
        hear_person(side_of(token));
        break;
      case Kind::modal:
        clause_.modal = true;
        break;
      case Kind::no:
        clause_.begins_with_no = first && next != Kind::colour;
        clause_.negated = true;
        break;
      case Kind::negation:
        clause_.negated = true;
        break;
      case Kind::unless:
        clause_.negated = false;
        end_clause();
        break;
      case Kind::clause:
        end_clause();
        break;
      case Kind::sentence:
        end_clause();
        choosing_ = false;
        verb_ = {};
        ++sentence_;
        break;
      case Kind::other:
        break;
      default:
        hear_verb(token.kind);
    }
  }

  void hear_person(Side side) {
    if (previous_ == Kind::give || previous_ == Kind::swap) {
      verb_.giver = other(side);
    } else {
      clause_.subject = side;
    }
  }

  void hear_verb(Kind verb) {
    const bool idle = (verb == Kind::have || verb == Kind::like) && !clause_.modal;
    verb_ = {.force = Force::described, .in_return = verb_.in_return};
    if (idle || verb == Kind::state) return;
    const bool wish = verb == Kind::want || verb == Kind::like;
    verb_.force = verb == Kind::need ? Force::needed : wish ? Force::wanted : Force::dealt;
    const bool gives = verb == Kind::give || verb == Kind::swap;
    const Side subject = clause_.subject.value_or(writer_);
    const bool sure = clause_.subject && verb != Kind::swap;
    (sure ? verb_.giver : verb_.likely_giver) = gives ? subject : other(subject);
  }

  void end_clause() {
    close_lot();
    // As in "Two reds for your blue? No way."
    const bool looks_back = clause_.begins_with_no && clause_.first_lot == lots_.size();
    for (std::size_t lot = looks_back ? 0 : clause_.first_lot; lot < lots_.size(); ++lot)
      lots_[lot].refused = clause_.negated;
    clause_ = {.first_lot = lots_.size()};
    verb_ = {.in_return = verb_.in_return};
  }

  Side writer_;
  std::vector<ChipLot> lots_;
  Clause clause_;
  ChipLot verb_;  ///< What has been said of the lot to come.
  Pile pile_;
  Kind previous_ = Kind::other;
  int sentence_ = 0;
  int last_paint_ = 0;
  bool open_ = false;  ///< The next colour belongs to the last lot.
  bool linking_ = false;
  bool choosing_ = false;
  bool multiplies_ = false;
};

}  // namespace

std::vector<ChipLot> chip_lots(const std::vector<ChipToken>& tokens, Side writer) {
  LotReader reader(writer);
  for (std::size_t at = 0; at < tokens.size(); ++at)
    reader.read(tokens[at], tokens[std::min(at + 1, tokens.size() - 1)].kind);
  return reader.lots();
}

}  // namespace ctlab
