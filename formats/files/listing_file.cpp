#include "formats/files/listing_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "formats/files/csv.hpp"
#include "formats/files/csv_number.hpp"
#include "formats/files/file.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_listing_label = 60;
constexpr std::size_t max_currency_sign = 8;

bool is_invisible(char32_t letter) {
  return letter < ' ' || (letter >= 0x7F && letter < 0xA0) || letter == 0xAD || letter == 0x200B ||
         letter == 0x200E || letter == 0x200F || letter == 0xFEFF;
}

/// On the web, people decorate with symbol fonts and wide punctuation, which the built-in font lacks.
std::string without_ornaments(std::string_view text) {
  std::u32string letters = boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
  for (char32_t& letter : letters) {
    if (letter >= 0xFF01 && letter <= 0xFF5E) letter -= 0xFF01 - '!';
    if (letter == 0x2010 || letter == 0x2011) letter = '-';
    if ((letter >= 0x2500 && letter <= 0x27BF) || (letter >= 0xE000 && letter <= 0xF8FF) ||
        (letter >= 0xFE00 && letter <= 0xFE0F) || (letter >= 0x1F000 && letter <= 0x1FAFF))
      letter = ' ';
  }
  return boost::locale::conv::utf_to_utf<char>(letters);
}

/// With single spaces, and no empty lines. `line_break` stands between the lines.
std::string tidied(std::string_view text, char32_t line_break, std::string_view what, std::size_t most) {
  std::u32string kept;
  char32_t gap = 0;
  for (const char32_t letter :
       boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size())) {
    if (letter == '\n' || letter == '\r') {
      gap = line_break;
    } else if (letter == ' ' || letter == '\t' || letter == 0xA0) {
      if (gap == 0) gap = ' ';
    } else if (!is_invisible(letter)) {
      if (gap != 0 && !kept.empty()) kept += gap;
      gap = 0;
      kept += letter;
    }
  }
  if (kept.size() > most)
    throw InputError(fmt::format("the {} has {} characters; the limit is {}", what, kept.size(), most));
  return boost::locale::conv::utf_to_utf<char>(kept);
}

double in_whole_cents(double amount) { return std::round(amount * 100) / 100; }

/// Collects listings. Its errors lack a place.
class ListingShelf {
 public:
  ListingFile file;

  void add(std::string_view written_id, Listing listing) {
    if (file.listings.size() == ListingFile::max_listings)
      throw InputError(fmt::format("a file may hold at most {} listings", ListingFile::max_listings));
    listing.title = tidied(listing.title, ' ', "title", ListingFile::max_title);
    listing.category = tidied(listing.category, ' ', "category", max_listing_label);
    listing.description = tidied(listing.description, '\n', "description", ListingFile::max_text);
    listing.note = tidied(listing.note, '\n', "note", ListingFile::max_text);
    if (listing.title.empty()) throw InputError("the title is empty; say what is for sale");
    if (listing.price <= 0 || listing.price > Listing::max_price)
      throw InputError(
          fmt::format("the price is {}; it must lie above 0, and be at most 1,000,000,000", listing.price));
    if (const double target = listing.target.value_or(0); target <= 0 || target >= listing.price) {
      throw InputError(
          fmt::format("the target is {}; it is what the buyer hopes to pay, so it must lie above 0 and below "
                      "the price, {}",
                      target, listing.price));
    }
    std::string id = tidied(written_id, ' ', "id", max_listing_label);
    if (id.empty()) id = fmt::format("listing-{}", file.listings.size() + 1);
    if (!ids_.insert(id).second)
      throw InputError(fmt::format(R"(two listings are called "{}"; give one another id)", id));
    file.ids.push_back(std::move(id));
    file.listings.push_back(std::move(listing));
  }

 private:
  std::set<std::string> ids_;
};

/// Takes a sign such as "€", or a code such as "CHF", off either end.
std::string_view take_currency(std::string_view& cell) {
  const auto take = [&](bool front, std::size_t size) {
    const std::string_view sign = front ? cell.substr(0, size) : cell.substr(cell.size() - size);
    cell = csv_trim(front ? cell.substr(size) : cell.substr(0, cell.size() - size));
    return sign;
  };
  for (const std::string_view sign :
       {"US$", "R$", "A$", "C$", "$", "€", "£", "¥", "₹", "₩", "円", "kr", "zł"}) {
    if (cell.starts_with(sign) || cell.ends_with(sign)) return take(cell.starts_with(sign), sign.size());
  }
  const auto is_code = [](std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
  };
  if (cell.size() <= 3) return {};
  if (is_code(cell.substr(0, 3))) return take(true, 3);
  return is_code(cell.substr(cell.size() - 3)) ? take(false, 3) : std::string_view();
}

/// Sets `currency` if the cell names one.
double sum_in_cell(const CsvReader& reader, int column, std::string& currency) {
  std::string_view cell = csv_trim(reader.text(column));
  const std::string_view sign = take_currency(cell);
  if (!sign.empty()) currency = sign;
  const auto with_point = parse_number(cell, '.');
  const auto with_comma = parse_number(cell, ',');
  if (!with_point && !with_comma) throw reader.expected(column, "a sum, such as 1200 or $1,200");
  // A program may write a bare 12.500 for 12.5, so the rest of the file decides.
  if (sign.empty() && cell.find(',') == std::string_view::npos) return in_whole_cents(reader.number(column));
  // Nobody writes a sum with three decimals.
  return in_whole_cents(with_point && with_comma ? std::max(*with_point, *with_comma)
                                                 : with_point.value_or(with_comma.value_or(0)));
}

ListingFile listings_in_csv(std::string_view text, const std::string& file_name) {
  CsvReader reader(text, file_name, {"title", "price", "target"});
  const auto cell = [&](std::string_view name) {
    const std::optional<int> column = reader.find(name);
    return column && !reader.missing(*column) ? std::string(reader.text(*column)) : "";
  };
  ListingShelf shelf;
  std::string usual_currency;
  while (reader.next()) {
    if (csv_keyword(cell("title")) == "total") continue;  // A spreadsheet's row of sums is not for sale.
    Listing listing{cell("title"), cell("category"), cell("description"), cell("note"), ""};
    listing.target = sum_in_cell(reader, reader.column("target"), listing.currency);
    listing.price = sum_in_cell(reader, reader.column("price"), listing.currency);
    try {
      if (const std::string named = cell("currency"); !named.empty()) listing.currency = named;
      listing.currency = currency_before_sums(listing.currency);
      if (usual_currency.empty()) usual_currency = listing.currency;
      shelf.add(cell("id"), std::move(listing));
    } catch (const InputError& error) {
      throw reader.error(error.what());
    }
  }
  for (Listing& listing : shelf.file.listings) {
    if (listing.currency.empty()) listing.currency = usual_currency.empty() ? "$" : usual_currency;
  }
  return std::move(shelf.file);
}

const nlohmann::json& knowledge_of(const nlohmann::json& scenario, std::string_view role) {
  for (const nlohmann::json& known : scenario.at("kbs")) {
    if (known.at("personal").at("Role").get<std::string>() == role) return known;
  }
  throw InputError(fmt::format("it has no {}", role));
}

/// The buyer is shown the first lines of the description, and the seller all of them.
void shelve_scenario(const nlohmann::json& scenario, ListingShelf& shelf, std::set<std::string>& seen) {
  const auto id = scenario.at("uuid").get<std::string>();
  if (!seen.insert(id).second) return;
  const nlohmann::json& buyer = knowledge_of(scenario, "buyer");
  const nlohmann::json& item = buyer.at("item");
  const nlohmann::json& target = buyer.at("personal").at("Target");
  Listing listing{.title = without_ornaments(item.at("Title").get<std::string>()),
                  .category = item.value("Category", ""),
                  .price = in_whole_cents(item.at("Price").get<double>()),
                  .target = target.is_null() ? 0 : in_whole_cents(target.get<double>())};
  if (*listing.target <= 0 || *listing.target >= listing.price) {
    ++shelf.file.left_out;
    return;
  }
  const auto shown = item.at("Description").get<std::vector<std::string>>();
  for (const std::string& line : shown) listing.description += without_ornaments(line) + '\n';
  for (const nlohmann::json& known : knowledge_of(scenario, "seller").at("item").at("Description")) {
    const auto line = known.get<std::string>();
    if (std::ranges::count(shown, line) == 0) listing.note += without_ornaments(line) + '\n';
  }
  shelf.add(id, std::move(listing));
}

/// Without the library's "[json.exception...]".
std::string_view cause_in_json(const std::exception& error) {
  const std::string_view cause = error.what();
  return cause.starts_with("[json.") ? cause.substr(cause.find("] ") + 2) : cause;
}

ListingFile listings_in_json(std::string_view text, const std::string& file_name) {
  constexpr int deepest = 16;
  const auto without_talk = [](int depth, nlohmann::json::parse_event_t event, const nlohmann::json& parsed) {
    if (depth > deepest) throw InputError("it is nested too deeply");
    return event != nlohmann::json::parse_event_t::key || parsed != "events";
  };
  ListingShelf shelf;
  std::set<std::string> seen;
  int entry = 0;
  try {
    for (const nlohmann::json& each : nlohmann::json::parse(text, without_talk)) {
      ++entry;
      shelve_scenario(each.contains("scenario") ? each.at("scenario") : each, shelf, seen);
    }
  } catch (const nlohmann::json::exception& error) {
    throw InputError(
        fmt::format("{}: {}{}; JSON must be that of CraigslistBargain, and other listings go in a CSV file",
                    file_name, entry == 0 ? "" : fmt::format("entry {}: ", entry), cause_in_json(error)));
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("{}: {}{}", file_name, entry == 0 ? "" : fmt::format("entry {}: ", entry), error.what()));
  }
  return std::move(shelf.file);
}

bool opens_as_json(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  return first != std::string_view::npos && (text[first] == '[' || text[first] == '{');
}

}  // namespace

std::string currency_before_sums(std::string_view written) {
  std::string sign = tidied(written, ' ', "currency", max_currency_sign);
  const char last = sign.empty() ? '$' : sign.back();
  const bool word = (last >= 'A' && last <= 'Z') || (last >= 'a' && last <= 'z');
  return word ? sign + ' ' : sign;
}

ListingFile parse_listings(std::string_view text, const std::string& file_name) {
  ListingFile file =
      opens_as_json(text) ? listings_in_json(text, file_name) : listings_in_csv(text, file_name);
  if (file.listings.empty())
    throw InputError(file_name +
                     ": it holds no listing; each needs a title, a price and a target below that");
  return file;
}

ListingFile read_listings(const std::filesystem::path& path) {
  return parse_listings(read_file(path, ListingFile::max_bytes), path.string());
}

}  // namespace ctlab
