/* Going back to an older entry, as a new branch of the journal. */
#include <string.h>

#include "base/text.h"
#include "game/roster.h"
#include "ledger/closing.h"
#include "ledger/left_posts.h"
#include "ledger/steps.h"
#include "ledger/work.h"
#include "message/sentences/discord.h"
#include "message/sentences/ledger.h"
#include "rules/rules.h"
#include "store/history.h"

static bool command_again(struct work *work, enum command_kind kind, int32_t faction,
                          const char *name, const char *text)
{
    g_autoptr(Entry) entry = work_referee_entry(work, &COMMAND(kind, .faction = faction));
    TEXT_SET(entry->command.name, name);
    TEXT_SET(entry->command.text, text);
    /* What the older state knows already gives no event, or a harmless refusal. */
    if (!rules_decide(work->state, &entry->command, work->now, entry->events, NULL) ||
        entry->events->len == 0)
        return true;
    return work_append(work, g_steal_pointer(&entry));
}

/* What the older state holds and the GM has since taken back. */
static bool forget_again(struct work *work, const struct state *known)
{
    g_autoptr(State) older = state_copy(work->state);
    bool done = true;
    for (int32_t i = 0; i < older->alias_count; i++) {
        const struct alias *alias = &older->aliases[i];
        if (!text_same(roster_real_name(known, alias->other), alias->name))
            done &= command_again(work, COMMAND_UNALIAS, NONE, "", alias->other);
    }
    for (int32_t i = 0; i < older->pin_count; i++) {
        bool kept = false;
        for (int32_t j = 0; j < known->pin_count; j++)
            kept |= strcmp(known->pins[j].sha256, older->pins[i].sha256) == 0 &&
                    strcmp(known->pins[j].map, older->pins[i].map) == 0;
        if (!kept)
            done &= command_again(work, COMMAND_UNPIN, NONE, "", older->pins[i].sha256);
    }
    return done;
}

/* Posts that `import --from` set aside were played before this ledger's time, and stay aside. */
static struct entry *posts_skipped_after(const struct work *work, int64_t id)
{
    struct entry *skipped = work_referee_entry(work, &COMMAND(COMMAND_NOTE));
    g_autoptr(GArray) later = journal_ids_after(work->store, id);
    for (guint i = 0; i < later->len; i++) {
        g_autoptr(Entry) entry = journal_entry(work->store, g_array_index(later, int64_t, i));
        for (guint j = 0; entry != NULL && j < entry->events->len; j++) {
            const struct event *event = EVENT_AT(entry->events, j);
            if (event->kind == EVENT_POST_READ && event->skipped)
                entry_add(skipped, *event);
        }
    }
    return skipped;
}

/* Going back undoes play, not what the GM has configured, or said of names and maps. It also keeps
 * the newest setup in force on every branch, which the ledger relies on to read old entries. */
static bool keep_knowledge(struct work *work, GError **error)
{
    const struct state *known = work->effects->before;
    if (!journal_has_newest_setup(work->store)) {
        g_autoptr(Entry) entry = work_referee_entry(work, &COMMAND(COMMAND_CONFIGURE));
        entry->command.message = MESSAGE(MSG_SETUP_STAYS);
        entry->setup = setup_ref(known->setup);
        if (!rules_configure(work->state, entry->setup, &entry->command, work->now, entry->events,
                             NULL))
            return REFUSE(error, MSG_OLD_POSITION_MISFITS) || SUGGEST(error, "reconfigure");
        if (!work_append(work, g_steal_pointer(&entry)))
            return false;
    }
    bool kept = forget_again(work, known) &&
                command_again(work, known->paused ? COMMAND_PAUSE : COMMAND_RESUME, NONE, "", "");
    for (int32_t i = 0; i < known->setup->faction_count; i++) {
        if (strcmp(state_commander(known, i), state_commander(work->state, i)) != 0)
            kept &= command_again(work, COMMAND_COMMANDER, i, state_commander(known, i), "");
    }
    for (int32_t i = 0; i < known->alias_count; i++)
        kept &= command_again(work, COMMAND_ALIAS, NONE, known->aliases[i].name,
                              known->aliases[i].other);
    for (int32_t i = 0; i < known->pin_count; i++)
        kept &= command_again(work, COMMAND_PIN, NONE, known->pins[i].map, known->pins[i].sha256);
    return kept;
}

static bool go_back(struct work *work, int64_t id, enum cause cause, GError **error)
{
    if (!work_branch_at(work, id))
        return false;
    struct entry *entry = work_entry(work, &COMMAND(COMMAND_MEND, .cause = cause));
    entry_add(entry, EVENT(EVENT_HISTORY_MENDED, .cause = cause, .turn = work->state->turn,
                           .until = work->state->due_to_open != 0 ? work->state->due_to_open
                                                                  : work->state->phase_opened_at));
    if (!work_append(work, entry) || !keep_knowledge(work, error))
        return false;
    left_posts_forget(work->store);
    closing_remark_deadlines(work);
    return true;
}

static bool undo_rewind(struct work *work, GError **error)
{
    const int64_t rewind = journal_undoable_rewind(work->store, work->state->turn);
    if (rewind == 0)
        return REFUSE(error, MSG_NO_REWIND_TO_UNDO) || SUGGEST(error, "log", SWITCH("all"));
    /* The entry written just before a rewind was the head that it left. */
    return go_back(work, rewind - 1, CAUSE_UNDONE, error);
}

bool step_rewind(struct work *work, const struct argument *arguments, GError **error)
{
    if (argument(arguments, "undo")->given)
        return undo_rewind(work, error);
    const int32_t turn = argument(arguments, "to-turn")->number;
    const int64_t opener = journal_turn_opener(work->store, turn);
    if (opener == 0)
        return REFUSE(error, MSG_NO_SUCH_TURN, turn, history_first_turn(work->store),
                      work->state->turn);
    g_autoptr(Entry) skipped = posts_skipped_after(work, opener);
    const struct setup *setup = work->state->setup;
    if (setup->discord.channel[0] != '\0')
        REMARK(work, MSG_CHAT_NOT_REPLAYED);
    if (setup->discord.channel[0] == '\0' || setup->forum.url[0] != '\0') {
        REMARK(work, MSG_HAND_IN_AGAIN);
        REMARK_REMEDY(work, "import", OPERAND("file", ""), OPTION("until", ""));
    }
    return go_back(work, opener, CAUSE_REWOUND, error) &&
           (skipped->events->len == 0 || work_append(work, g_steal_pointer(&skipped)));
}
