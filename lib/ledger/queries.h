/* Reading. Everything is of the current branch, and oldest first.
 *
 * Reads stand between campaign_read_begin() and campaign_read_end(), and see one moment. A failure
 * sticks: the reads after it come back empty and campaign_read_end() reports it, so show nothing
 * until that has succeeded. Writers wait meanwhile: write files and sockets after the end. */
#pragma once

#include "ledger/campaign.h"
#include "store/history.h"
#include "store/replay_files.h"

/* In the share: where replays go that a restored ledger lacks. */
#define LOST_FOLDER "replays/not-in-ledger"

/* Also refreshes campaign_state(). Returns the handle for the queries of store/history.h. */
struct store *campaign_read_begin(struct campaign *campaign, GError **error);
/* Leaves an error that is already set in place, and then returns false. */
bool campaign_read_end(struct campaign *campaign, GError **error);

/* These refuse, naming the cause, what does not exist. */
struct turn_view *campaign_view_turn(struct campaign *campaign, int32_t turn, GError **error);
struct replay_view *campaign_view_replay(struct campaign *campaign, const char *id, GError **error);
struct battle_view *campaign_view_battle(struct campaign *campaign, const char *id, GError **error);

/* For a number that came from the ledger, not from a person. NULL if there is no such file. */
struct replay_view *campaign_view_replay_file(struct campaign *campaign, int64_t id);
struct review *campaign_view_review(struct campaign *campaign);
