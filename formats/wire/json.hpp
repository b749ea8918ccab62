// Values to and from JSON, with errors that name the field. A struct takes part through a `Schema`,
// an enum through `names`, and a variant through the `type` of each alternative's schema.
#pragma once

#include <cmath>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/error.hpp"
#include "game/names.hpp"

namespace ctlab::json {

/// Keeps keys in the order written, and is faster than a map for objects as small as ours.
using Value = nlohmann::ordered_json;

constexpr int max_depth = 16;

/// Throws InputError for bad syntax, bad UTF-8, or nesting past `max_depth`.
[[nodiscard]] Value parse(std::string_view text);

/// On one line. It never throws: an error message that quotes half a character gets U+FFFD there.
[[nodiscard]] std::string print(const Value& value);

/// An error inside a value. Each enclosing field adds itself to the path as the exception passes.
class FieldError : public InputError {
 public:
  explicit FieldError(const std::string& cause, const std::string& path = "");
  [[nodiscard]] FieldError inside(const std::string& step) const;

 private:
  std::string cause_;
  std::string path_;
};

[[noreturn]] void expected(const std::string& what, const Value& found);

/// Specialise with `static void fields(auto& field, auto& value)`, which calls `field("key", value.member)`,
/// or `field.optional(...)` for a key that may be absent. Absent is also how an empty std::optional is
/// written.
template <class Type>
struct Schema;

/// Specialise with `write` and `read` for a type that is not a plain object.
template <class Type>
struct Codec;

template <class Type>
Value write(const Type& value) {
  return Codec<Type>::write(value);
}

template <class Type>
Type read(const Value& json) {
  return Codec<Type>::read(json);
}

template <class Type>
Type read_inside(const std::string& step, const Value& json) {
  try {
    return read<Type>(json);
  } catch (const FieldError& error) {
    throw error.inside(step);
  } catch (const InputError& error) {
    throw FieldError(error.what(), step);
  }
}

class FieldWriter {
 public:
  explicit FieldWriter(Value& object) : object_(object) {}

  template <class Type>
  void operator()(const char* key, const Type& member) {
    put(key, write(member));
  }
  template <class Type>
  void operator()(const char* key, const std::optional<Type>& member) {
    if (member) put(key, write(*member));
  }
  /// Left out while it has the value `Type{}`.
  template <class Type>
  void optional(const char* key, const Type& member) {
    if (!(member == Type{})) put(key, write(member));
  }
  /// The member's own keys stand beside this object's.
  template <class Type>
  void flat(const Type& member) {
    Codec<Type>::write_into(object_, member);
  }
  void put(const char* key, Value value);

 private:
  Value& object_;
};

/// Unknown keys are ignored, so that later versions can add some.
class FieldReader {
 public:
  explicit FieldReader(const Value& object);

  template <class Type>
  void operator()(const char* key, Type& member) {
    member = read_inside<Type>(key, need(key));
  }
  template <class Type>
  void operator()(const char* key, std::optional<Type>& member) {
    if (const Value* found = find(key)) member = read_inside<Type>(key, *found);
  }
  template <class Type>
  void optional(const char* key, Type& member) {
    if (const Value* found = find(key)) member = read_inside<Type>(key, *found);
  }
  template <class Type>
  void flat(Type& member) {
    member = read<Type>(object_);
  }
  [[nodiscard]] const Value* find(const char* key) const;
  [[nodiscard]] const Value& need(const char* key) const;

 private:
  const Value& object_;
};

/// With room for the keys of a usual object: growing an ordered object copies all that it holds.
[[nodiscard]] Value new_object();

/// With `read_fields`, for a `Codec` that keeps its `Schema` out of the headers.
template <class Type>
Value write_fields(const Type& value) {
  Value object = new_object();
  FieldWriter field(object);
  Schema<Type>::fields(field, value);
  return object;
}

template <class Type>
Type read_fields(const Value& json) {
  Type value{};
  FieldReader field(json);
  Schema<Type>::fields(field, value);
  return value;
}

template <class Type>
struct Codec {
  static Value write(const Type& value) {
    if constexpr (std::is_enum_v<Type>) {
      return name_of(value);
    } else if constexpr (std::is_floating_point_v<Type>) {
      const bool whole = std::abs(value) < 1e15 && value == std::trunc(value);
      return whole ? Value(static_cast<std::int64_t>(value)) : Value(value);
    } else if constexpr (std::is_integral_v<Type> || std::is_same_v<Type, std::string>) {
      return value;
    } else {
      Value object = new_object();
      write_into(object, value);
      return object;
    }
  }

  static void write_into(Value& object, const Type& value) {
    FieldWriter field(object);
    if constexpr (!std::is_empty_v<Type>) Schema<Type>::fields(field, value);
  }

  static Type read(const Value& json) {
    if constexpr (std::is_enum_v<Type>) {
      const auto value = json.is_string() ? from_name<Type>(json.get<std::string>()) : std::nullopt;
      if (!value) expected(list_of_names<Type>(), json);
      return *value;
    } else if constexpr (std::is_same_v<Type, bool>) {
      if (!json.is_boolean()) expected("true or false", json);
      return json.get<bool>();
    } else if constexpr (std::is_floating_point_v<Type>) {
      if (!json.is_number()) expected("a number", json);
      return json.get<Type>();
    } else if constexpr (std::is_integral_v<Type>) {
      if (!json.is_number_integer()) expected("a whole number", json);
      const bool fits = json.is_number_unsigned() ? std::in_range<Type>(json.get<std::uint64_t>())
                                                  : std::in_range<Type>(json.get<std::int64_t>());
      if (!fits) expected("a whole number within range", json);
      return json.get<Type>();
    } else if constexpr (std::is_same_v<Type, std::string>) {
      if (!json.is_string()) expected("text", json);
      return json.get<std::string>();
    } else {
      Type value{};
      FieldReader field(json);
      if constexpr (!std::is_empty_v<Type>) Schema<Type>::fields(field, value);
      return value;
    }
  }
};

template <class Item>
struct Codec<std::vector<Item>> {
  static Value write(const std::vector<Item>& items) {
    Value::array_t list;
    list.reserve(items.size());
    for (const Item& item : items) list.push_back(json::write(item));
    return list;
  }
  static std::vector<Item> read(const Value& json) {
    if (!json.is_array()) expected("a list", json);
    std::vector<Item> items;
    items.reserve(json.size());
    for (const Value& item : json)
      items.push_back(read_inside<Item>("[" + std::to_string(items.size()) + "]", item));
    return items;
  }
};

template <class Item>
struct Codec<std::map<std::string, Item>> {
  static Value write(const std::map<std::string, Item>& items) {
    Value object = Value::object();
    for (const auto& [key, item] : items) FieldWriter(object).put(key.c_str(), json::write(item));
    return object;
  }
  static std::map<std::string, Item> read(const Value& json) {
    if (!json.is_object()) expected("an object", json);
    std::map<std::string, Item> items;
    for (const auto& entry : json.items()) items[entry.key()] = read_inside<Item>(entry.key(), entry.value());
    return items;
  }
};

template <class Variant>
struct Tagged;

template <class... Types>
struct Tagged<std::variant<Types...>> {
  using Variant = std::variant<Types...>;

  static Value write(const Variant& variant) {
    Value object = new_object();
    std::visit(
        [&]<class Type>(const Type& value) {
          FieldWriter(object).put("type", Schema<Type>::type);
          Codec<Type>::write_into(object, value);
        },
        variant);
    return object;
  }
  static Variant read(const Value& json) {
    std::string type;
    FieldReader{json}("type", type);
    Variant variant;
    const bool known = ((type == Schema<Types>::type && (variant = json::read<Types>(json), true)) || ...);
    if (!known) {
      throw FieldError("\"" + type.substr(0, 40) + "\" is not known", "type");
    }
    return variant;
  }
};

template <class... Types>
struct Codec<std::variant<Types...>> : Tagged<std::variant<Types...>> {};

}  // namespace ctlab::json
