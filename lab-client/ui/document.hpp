// Lays out a `wire::Document` in a column.
#pragma once

#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

/// Its images are fetched, and it changes when they come.
[[nodiscard]] float document_height(const Canvas& canvas, const wire::Document& document, float width);

/// From the top of `column`, whose height does not matter. Returns the document's.
float draw_document(const Canvas& canvas, Box column, const wire::Document& document);

}  // namespace ctlab::client
