// The JSON form of advice, which screens and the log share.
#pragma once

#include "formats/wire/advice.hpp"
#include "formats/wire/game_json.hpp"

namespace ctlab::json {

template <>
struct Codec<wire::Advice> {
  static Value write(const wire::Advice& advice);
  static wire::Advice read(const Value& json);
};

}  // namespace ctlab::json
