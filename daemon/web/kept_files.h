/* A page cannot fill a file field in. So the files of a form that is previewed wait here, and the
 * next form names them in its field "kept". */
#pragma once

#include "exchange.h"

/* Takes the files out of the exchange's fields and, of an import, keeps both. */
void kept_files_put_aside(struct exchange *exchange);
/* Adds those that the form names to its fields. Refuses if they have been forgotten. */
bool kept_files_take_back(struct exchange *exchange, GError **error);
/* Gives the exchange the fields and files of the last import that was put aside. */
void kept_draft_take_back(struct exchange *exchange);
