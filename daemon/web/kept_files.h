/* A page cannot fill a file field in. So the files of a form that is previewed wait here, and the
 * next form names them in its field "kept". */
#pragma once

#include "exchange.h"

/* Takes the files out of the exchange's fields and, if its action is previewed, keeps them. */
void kept_files_put_aside(struct exchange *exchange);
/* Adds those that the form names to its fields. Refuses if they have been forgotten. */
bool kept_files_take_back(struct exchange *exchange, GError **error);
