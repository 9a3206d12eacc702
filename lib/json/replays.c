#include "json/replays.h"

#include "game/words.h"
#include "text/details.h"
#include "text/remedy.h"
#include "text/review.h"
#include "json/history.h"
#include "json/inspect.h"
#include "json/status.h"
#include "json/values.h"

json_t *replay_file_json(const struct replay_file *file)
{
    const struct judgment *judgment = &file->judgment;
    g_autofree char *words = message_words(&judgment->message);
    g_autofree char *next = remedy_command(&judgment->remedy);
    g_autofree char *text =
        next[0] != '\0' ? g_strdup_printf(_("%s For the GM: %s"), words, next) : g_strdup(words);
    return json_pack("{s:o, s:o, s:s, s:o, s:o, s:o, s:o, s:I}", "id", json_replay(file->id),
                     "file", json_text(file->name), "outcome", OUTCOME_CODES[judgment->outcome],
                     "reason", json_text(REASON_CODES[judgment->reason]), "battle",
                     json_text(judgment->battle), "text", json_text(text), "next", json_text(next),
                     "time", (json_int_t)file->time);
}

json_t *replay_files_json(const GArray *files)
{
    json_t *array = json_array();
    for (guint i = 0; i < files->len; i++)
        json_array_append_new(array, replay_file_json(REPLAY_FILE_AT(files, i)));
    return array;
}

static json_t *checks_json(const struct match *match)
{
    json_t *array = json_array();
    for (guint i = 0; match != NULL && i < match->checks->len; i++) {
        const struct check *check = &g_array_index(match->checks, struct check, i);
        g_autofree char *words = message_words(&check->message);
        json_array_append_new(array, json_pack("{s:s, s:b, s:o}", "code", check->code, "passed",
                                               check->passed, "text", json_text(words)));
    }
    return array;
}

json_t *replay_view_json(const struct replay_view *view)
{
    const struct replay *game = view->replay;
    json_t *json = replay_file_json(&view->file);
    json_object_update_new(
        json,
        json_pack("{s:o, s:o?, s:o, s:o, s:o}", "sha256", json_text(view->file.sha256), "game",
                  game != NULL ? inspect_json(view->file.name, game, view->verdict) : NULL,
                  "checks", checks_json(view->match), "chat",
                  game != NULL ? inspect_chat_json(game, DETAILS_CHAT_LINES) : json_array(),
                  "copies", replay_files_json(view->files)));
    return json;
}

static json_t *players_json(const struct setup *setup, const GArray *seats)
{
    json_t *array = json_array();
    for (guint i = 0; i < seats->len; i++) {
        const struct player *player = &g_array_index(seats, struct seat_record, i).player;
        json_array_append_new(array,
                              json_pack("{s:o, s:o, s:s, s:b}", "name", json_text(player->name),
                                        "faction", json_faction(setup, player->faction), "race",
                                        RACE_CODES[player->race], "guest", player->guest));
    }
    return array;
}

json_t *battle_view_json(const struct state *state, const struct battle_view *view)
{
    static const char *const statuses[] = {
        [BATTLE_OPEN] = "open", [BATTLE_WON] = "won", [BATTLE_CANCELLED] = "cancelled"};
    const struct setup *setup = state->setup;
    const struct battle_record *battle = &view->battle;
    const int32_t winner = battle->status == BATTLE_WON ? battle->winner : NONE;
    json_t *json = status_battle_json(setup, battle->id, battle->map, battle->seats);
    json_object_update_new(json, json_pack("{s:o, s:I, s:s, s:b, s:o, s:o?, s:o, s:o, s:o}",
                                           "territory", json_territory(setup, battle->territory),
                                           "began", (json_int_t)battle->began_at, "status",
                                           statuses[battle->status], "disputed", battle->disputed,
                                           "winner", json_faction(setup, winner), "replay",
                                           view->game != NULL ? replay_view_json(view->game) : NULL,
                                           "players", players_json(setup, view->seats), "replays",
                                           replay_files_json(view->files), "entries",
                                           log_array_json(setup, view->entries)));
    return json;
}

static json_t *battles_json(const struct state *state, const GArray *battles)
{
    json_t *array = json_array();
    for (guint i = 0; i < battles->len; i++) {
        const struct battle_record *battle = &g_array_index(battles, struct battle_record, i);
        const struct remedy remedy = review_remedy(battle);
        g_autofree char *next = remedy_command(&remedy);
        json_t *item = status_battle_json(state->setup, battle->id, battle->map, battle->seats);
        json_object_update_new(item,
                               json_pack("{s:I, s:b, s:s}", "began", (json_int_t)battle->began_at,
                                         "stale", review_is_overdue(state, battle), "next", next));
        json_array_append_new(array, item);
    }
    return array;
}

static json_t *left_posts_json(const GArray *posts)
{
    json_t *array = json_array();
    for (guint i = 0; i < posts->len; i++) {
        const struct left_post *post = &g_array_index(posts, struct left_post, i);
        g_autofree char *next = remedy_command(&post->remedy);
        json_array_append_new(array, json_pack("{s:I, s:s, s:s, s:s}", "post",
                                               (json_int_t)post->number, "author", post->author,
                                               "text", post->orders, "next", next));
    }
    return array;
}

json_t *review_json(const struct state *state, const struct review *review)
{
    return json_pack(
        "{s:o, s:o, s:o, s:o, s:I, s:o, s:b, s:o}", "held", replay_files_json(review->held),
        "rejected", replay_files_json(review->rejected), "disputed",
        battles_json(state, review->disputed), "unrecorded",
        battles_json(state, review->unrecorded), "unrelated", (json_int_t)review->unrelated,
        "not_in_ledger", json_texts(review->lost), "links_restored", review->links_restored,
        "left_posts", left_posts_json(review->posts));
}
