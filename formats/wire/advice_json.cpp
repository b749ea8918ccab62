#include "formats/wire/advice_json.hpp"

namespace ctlab::json {

template <>
struct Schema<wire::Plotted> {
  static void fields(auto& field, auto& plotted) {
    field.flat(plotted.terms);
    field("own", plotted.own);
    field("other", plotted.other);
  }
};

template <>
struct Schema<wire::PlottedOffer> {
  static void fields(auto& field, auto& offer) {
    field("by", offer.by);
    field.flat(offer.at);
    field("move", offer.move);
  }
};

template <>
struct Schema<wire::Counsel> {
  static void fields(auto& field, auto& counsel) {
    field("act", counsel.act);
    field("reason", counsel.reason);
    field("bid", counsel.bid);
  }
};

template <>
struct Schema<wire::Advice> {
  static void fields(auto& field, auto& advice) {
    field("outcomes", advice.outcomes);
    field("frontier", advice.frontier);
    field("nash", advice.nash);
    field("kalai", advice.kalai);
    field("offers", advice.offers);
    field.optional("estimate", advice.estimate);
    field("counsel", advice.counsel);
  }
};

Value Codec<wire::Advice>::write(const wire::Advice& advice) { return write_fields(advice); }

wire::Advice Codec<wire::Advice>::read(const Value& json) { return read_fields<wire::Advice>(json); }

}  // namespace ctlab::json
