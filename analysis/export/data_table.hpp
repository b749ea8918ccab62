// A table of an export. A column's name, meaning and cells are defined together, so that the CSV files, the
// workbook and the codebook cannot drift apart.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "formats/files/csv_writer.hpp"
#include "game/names.hpp"
#include "game/side.hpp"

namespace ctlab {

struct DataColumn {
  std::string name;
  std::string values;  ///< What its cells can hold, such as "number" or a list of words.
  std::string meaning;
  std::function<CsvCell(std::size_t row)> cell;
};

struct DataTable {
  std::string name;
  std::string summary;
  std::size_t rows = 0;
  std::vector<DataColumn> columns;
};

[[nodiscard]] std::string format_csv(const DataTable& table);

/// How a type is written in a cell, and described in the codebook.
template <class Value>
struct CellType {
  static CsvCell cell(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      return name_of(value);
    } else if constexpr (std::is_arithmetic_v<Value>) {
      return static_cast<double>(value);
    } else {
      return value;
    }
  }
  static std::string values() {
    if constexpr (std::is_enum_v<Value>) {
      return list_of_names<Value>();
    } else if constexpr (std::is_same_v<Value, bool>) {
      return "0 or 1";
    } else {
      return std::is_arithmetic_v<Value> ? "number" : "text";
    }
  }
};

template <class Value>
struct CellType<std::optional<Value>> {
  static CsvCell cell(const std::optional<Value>& value) {
    return value ? CellType<Value>::cell(*value) : CsvCell();
  }
  static std::string values() { return CellType<Value>::values(); }
};

/// An empty cell unless `known`.
template <class Value>
std::optional<Value> only_if(bool known, Value value) {
  return known ? std::optional(std::move(value)) : std::nullopt;
}

/// Makes a table with a row for each item. Cells are worked out when they are written.
template <class Item>
class TableMaker {
 public:
  TableMaker(std::string name, std::string summary, std::vector<Item> items)
      : table_{std::move(name), std::move(summary), items.size()},
        items_(std::make_shared<const std::vector<Item>>(std::move(items))) {}

  /// `get` takes an item, or is a member of it, and gives text, a number, a flag or an enum, perhaps
  /// optional.
  template <class Get>
  DataColumn& add(const std::string& name, const std::string& meaning, Get get) {
    using Type = CellType<std::remove_cvref_t<std::invoke_result_t<Get, const Item&>>>;
    return table_.columns.emplace_back(DataColumn{
        name, Type::values(), meaning,
        [items = items_, get](std::size_t row) { return Type::cell(std::invoke(get, (*items)[row])); }});
  }

  template <class Value>
  void add_constant(const std::string& name, const std::string& meaning, const Value& value) {
    add(name, meaning, [value](const Item& /*item*/) { return value; });
  }

  /// A column for each side, which stands for SIDE in the name and the meaning. `get` also takes the side.
  template <class Get>
  void add_sides(const std::string& name, const std::string& meaning, Get get) {
    for (const Side side : both_sides) {
      add(for_side(name, side), for_side(meaning, side),
          [get, side](const Item& item) { return get(item, side); });
    }
  }

  void add_session(const std::string& id) { add_constant("session", "The session's id.", id); }

  [[nodiscard]] DataTable finish() { return std::move(table_); }

 private:
  static std::string for_side(std::string text, Side side) {
    for (std::size_t at = 0; (at = text.find("SIDE")) != std::string::npos;)
      text.replace(at, 4, name_of(side));
    return text;
  }

  DataTable table_;
  std::shared_ptr<const std::vector<Item>> items_;
};

template <class Item>
std::vector<const Item*> pointers_to(const std::vector<Item>& items) {
  std::vector<const Item*> pointers;
  pointers.reserve(items.size());
  for (const Item& item : items) pointers.push_back(&item);
  return pointers;
}

}  // namespace ctlab
