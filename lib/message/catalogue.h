/* Every list of sentences. The lists have no include guard, since catalogue.c reads them twice. */
#include "message/sentences/actions.h"
#include "message/sentences/evidence.h"
#include "message/sentences/files.h"
#include "message/sentences/forum.h"
#include "message/sentences/ledger.h"
#include "message/sentences/matching.h"
#include "message/sentences/orders.h"
#include "message/sentences/rules.h"
