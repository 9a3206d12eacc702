/* Going back to an older entry, as a new branch of the journal. */
#include <string.h>

#include "base/text.h"
#include "game/roster.h"
#include "ledger/desk.h"
#include "ledger/work.h"
#include "rules/rules.h"
#include "store/history.h"

static bool teach_again(struct work *work, enum command_kind kind, int32_t faction,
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
            done &= teach_again(work, COMMAND_UNALIAS, NONE, "", alias->other);
    }
    for (int32_t i = 0; i < older->pin_count; i++) {
        bool kept = false;
        for (int32_t j = 0; j < known->pin_count; j++)
            kept |= strcmp(known->pins[j].sha256, older->pins[i].sha256) == 0 &&
                    strcmp(known->pins[j].map, older->pins[i].map) == 0;
        if (!kept)
            done &= teach_again(work, COMMAND_UNPIN, NONE, "", older->pins[i].sha256);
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
            if (event->kind == EVENT_POST_READ && event->flag)
                entry_add(skipped, *event);
        }
    }
    return skipped;
}

/* Going back undoes play, not what the GM has configured or taught. It also keeps the newest setup
 * in force on every branch, which the ledger relies on to read old entries. */
static bool keep_knowledge(struct work *work, GError **error)
{
    const struct state *known = work->effects->before;
    if (!journal_has_newest_setup(work->store)) {
        g_autoptr(Entry) entry = work_referee_entry(work, &COMMAND(COMMAND_CONFIGURE));
        TEXT_SET(entry->command.text, _("The present campaign.yaml stays in force."));
        entry->setup = setup_ref(known->setup);
        if (!rules_configure(work->state, entry->setup, &entry->command, work->now, entry->events,
                             NULL))
            return refuse(error, "%s",
                          _("The position of that turn does not fit today's board. Put the "
                            "territories and maps of that time back in campaign.yaml, run "
                            "`bwledger reconfigure`, and rewind again."));
        if (!work_append(work, g_steal_pointer(&entry)))
            return false;
    }
    bool kept = forget_again(work, known) &&
                teach_again(work, known->paused ? COMMAND_PAUSE : COMMAND_RESUME, NONE, "", "");
    for (int32_t i = 0; i < known->setup->faction_count; i++) {
        if (strcmp(state_commander(known, i), state_commander(work->state, i)) != 0)
            kept &= teach_again(work, COMMAND_COMMANDER, i, state_commander(known, i), "");
    }
    for (int32_t i = 0; i < known->alias_count; i++)
        kept &=
            teach_again(work, COMMAND_ALIAS, NONE, known->aliases[i].name, known->aliases[i].other);
    for (int32_t i = 0; i < known->pin_count; i++)
        kept &= teach_again(work, COMMAND_PIN, NONE, known->pins[i].map, known->pins[i].sha256);
    return kept;
}

static bool go_back(struct work *work, int64_t id, enum cause cause, GError **error)
{
    if (!work_needs_reason(work, error) || !work_branch_at(work, id))
        return false;
    struct entry *entry = work_entry(work, &COMMAND(COMMAND_MEND, .cause = cause));
    entry_add(entry, EVENT(EVENT_HISTORY_MENDED, .cause = cause, .number = work->state->turn));
    return work_append(work, entry) && keep_knowledge(work, error);
}

static bool rewind_to(struct work *work, const void *turn, GError **error)
{
    const int64_t opener = journal_turn_opener(work->store, *(const int32_t *)turn);
    if (opener == 0)
        return refuse(error, _("This ledger has no turn %d. Choose one from %d to %d."),
                      *(const int32_t *)turn, history_first_turn(work->store), work->state->turn);
    g_autoptr(Entry) skipped = posts_skipped_after(work, opener);
    work_note(work, "%s",
              _("The posts and replays of the undone turns can be handed in again. Import one turn "
                "at a time, with --until and that turn's last post."));
    return go_back(work, opener, CAUSE_REWOUND, error) &&
           (skipped->events->len == 0 || work_append(work, g_steal_pointer(&skipped)));
}

static bool undo_rewind(struct work *work, const void *unused G_GNUC_UNUSED, GError **error)
{
    const int64_t rewind = journal_undoable_rewind(work->store, work->state->turn);
    if (rewind == 0)
        return refuse(error, "%s",
                      _("There is no rewind to undo: the last one, if any, is already undone or "
                        "was amended over. `bwledger log --all` shows every branch."));
    /* The entry written just before a rewind was the head that it left. */
    return go_back(work, rewind - 1, CAUSE_UNDONE, error);
}

struct effects *campaign_rewind(struct campaign *campaign, const struct request *request,
                                int32_t turn, GError **error)
{
    return work_run(campaign, request, rewind_to, &turn, error);
}

struct effects *campaign_undo_rewind(struct campaign *campaign, const struct request *request,
                                     GError **error)
{
    return work_run(campaign, request, undo_rewind, NULL, error);
}
