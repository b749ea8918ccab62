#include "formats/wire/json.hpp"

namespace ctlab::json {

namespace {

/// An ordered object copies its members as it grows, so depth must be refused before it is built. The
/// library's callback could do that, but with one a list of n objects takes n² steps.
void refuse_deep_nesting(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted) {
      if (letter == '\\') ++at;
    } else if (letter == '[' || letter == '{') {
      if (++depth > max_depth)
        throw InputError("nested deeper than the limit of " + std::to_string(max_depth));
    } else if ((letter == ']' || letter == '}') && depth > 0) {
      --depth;
    }
  }
}

}  // namespace

Value parse(std::string_view text) {
  refuse_deep_nesting(text);
  try {
    return Value::parse(text);
  } catch (const Value::exception& error) {
    // Drops the library's error code, and its echo of bytes that may not be text.
    std::string message = error.what();
    message = message.substr(message.find("] ") + 2);
    throw InputError("not valid JSON: " +
                     message.substr(0, std::min<std::size_t>(message.find("; last read"), 200)));
  }
}

std::string print(const Value& value) { return value.dump(-1, ' ', false, Value::error_handler_t::replace); }

FieldError::FieldError(const std::string& cause, const std::string& path)
    : InputError(path.empty() ? cause : "\"" + path + "\": " + cause), cause_(cause), path_(path) {}

FieldError FieldError::inside(const std::string& step) const {
  return FieldError(cause_, step + (path_.empty() || path_.front() == '[' ? "" : ".") + path_);
}

void expected(const std::string& what, const Value& found) {
  const std::string shown = found.dump(-1, ' ', /*ensure_ascii=*/true);
  throw FieldError("expected " + what + ", found " + shown.substr(0, 40) + (shown.size() > 40 ? "..." : ""));
}

Value new_object() {
  Value object = Value::object();
  object.get_ref<Value::object_t&>().reserve(8);
  return object;
}

void FieldWriter::put(const char* key, Value value) {
  object_.get_ref<Value::object_t&>().emplace_back(key, std::move(value));
}

FieldReader::FieldReader(const Value& object) : object_(object) {
  if (!object.is_object()) expected("an object", object);
}

const Value* FieldReader::find(const char* key) const {
  const auto found = object_.find(key);
  return found == object_.end() || found->is_null() ? nullptr : &*found;
}

const Value& FieldReader::need(const char* key) const {
  const Value* found = find(key);
  if (found == nullptr) throw FieldError("is missing", key);
  return *found;
}

}  // namespace ctlab::json
