/* Events as sentences. */
#include "text/story.h"

#include <string.h>

#include "base/when.h"
#include "game/accounts.h"
#include "game/words.h"
#include "ledger/differences.h"
#include "orders/order.h"

#define say g_strdup_printf
/* Within a scene: a ruling as everybody reads it, or as the GM does. */
#define RULING(about_gm, to_gm) (scene->voice == VOICE_TO_GM ? (to_gm) : (about_gm))

/* An event with its indices spelt out. */
struct scene {
    enum voice voice;
    const struct setup *setup;
    const struct event *event;
    const char *who;
    const char *rival;
    const char *from;
    const char *where;
};

static const char *faction_name(const struct setup *setup, int32_t faction)
{
    return faction >= 0 && faction < setup->faction_count ? setup->factions[faction].name : "";
}

static const char *territory_name(const struct setup *setup, int32_t territory)
{
    return territory == NONE ? "" : setup_territory_name(setup, territory);
}

static char *tell_phase(enum phase phase)
{
    static const char *const OPENED[] = {
        [PHASE_MOVES] = N_("The moves are open."),
        [PHASE_PURCHASES] = N_("The purchases are open."),
        [PHASE_BATTLES] = N_("The battles are open."),
        [PHASE_OVER] = N_("The campaign is over."),
    };
    return g_strdup(_(OPENED[phase]));
}

static char *tell_end(const struct scene *scene)
{
    const bool draw = scene->event->faction == NONE;
    if (scene->event->cause == CAUSE_LAST_TURN)
        return draw ? g_strdup(_("The last turn ends with a tie: the campaign is a draw (S29)."))
                    : say(_("The last turn is over: %s leads, and wins the campaign (S29)."),
                          scene->who);
    return draw ? g_strdup(_("No capital is left standing: the campaign is a draw (S29)."))
                : say(_("%s holds the last capital, and wins the campaign (S29)."), scene->who);
}

static char *tell_deadline(const struct scene *scene)
{
    g_autofree char *until = when_in_full(scene->event->until, scene->setup->timezone);
    return say(_("The deadline of this phase is now %s."), until);
}

static char *tell_credits(const struct scene *scene)
{
    const struct event *event = scene->event;
    const bool gain = event->payee < FACTIONS_MAX;
    const char *who = faction_name(scene->setup, gain ? event->payee : event->payer);
    const int count = (int)event->credits;
    switch (event->cause) {
    case CAUSE_INCOME:
        return say(P_("%s earns %d credit from %s.", "%s earns %d credits from %s.", count), who,
                   count, scene->where);
    case CAUSE_REFUND:
        return say(P_("%s gets its stake of %d credit back.",
                      "%s gets its stake of %d credits back.", count),
                   who, count);
    case CAUSE_PRIZE:
        return say(P_("%s takes the pot of %d credit.", "%s takes the pot of %d credits.", count),
                   who, count);
    case CAUSE_ELIMINATION:
        return say(P_("%s loses its %d credit.", "%s loses its %d credits.", count), who, count);
    case CAUSE_GM:
        return say(
            gain
                ? RULING(P_("The GM gives %s %d credit.", "The GM gives %s %d credits.", count),
                         P_("You give %s %d credit.", "You give %s %d credits.", count))
                : RULING(P_("The GM charges %s %d credit.", "The GM charges %s %d credits.", count),
                         P_("You charge %s %d credit.", "You charge %s %d credits.", count)),
            who, count);
    case CAUSE_JOINED:
        return say(P_("%s starts with %d credit.", "%s starts with %d credits.", count), who,
                   count);
    case CAUSE_STAKE:
        return NULL;
    default:
        return say(P_("%s pays %d credit.", "%s pays %d credits.", count), who, count);
    }
}

static char *tell_raised(const struct scene *scene)
{
    const bool army = scene->event->unit_kind == UNIT_ARMY;
    if (scene->event->cause == CAUSE_JOINED)
        return NULL;
    if (scene->event->cause == CAUSE_GM)
        return say(army ? RULING(_("The GM places an army of %s on %s."),
                                 _("You place an army of %s on %s."))
                        : RULING(_("The GM places a garrison of %s on %s."),
                                 _("You place a garrison of %s on %s.")),
                   scene->who, scene->where);
    if (scene->event->cause == CAUSE_REBUILD)
        return say(_("%s rebuilds an army on %s, and takes no income this turn (R16)."), scene->who,
                   scene->where);
    return say(army ? _("%s raises an army on %s.") : _("%s posts a garrison on %s."), scene->who,
               scene->where);
}

static char *tell_moved(const struct scene *scene)
{
    const enum cause cause = scene->event->cause;
    return say(cause == CAUSE_SPACEPORT ? _("%s flies an army from %s to %s by the spaceport.")
               : cause == CAUSE_XELNAGA ? _("%s moves an army from %s to %s by the Xel'Naga.")
               : cause == CAUSE_SHIELD || cause == CAUSE_CANCELLED
                   ? _("The army of %s is sent back from %s to %s.")
                   : _("%s moves an army from %s to %s."),
               scene->who, scene->from, scene->where);
}

static char *tell_losses(const struct scene *scene, int count)
{
    const bool army = scene->event->unit_kind == UNIT_ARMY;
    if (scene->event->cause == CAUSE_GM)
        return say(army ? RULING(_("The GM removes an army of %s from %s."),
                                 _("You remove an army of %s from %s."))
                        : RULING(_("The GM removes a garrison of %s from %s."),
                                 _("You remove a garrison of %s from %s.")),
                   scene->who, scene->where);
    return say(army ? P_("%s loses %d army on %s.", "%s loses %d armies on %s.", count)
                    : P_("%s loses %d garrison on %s.", "%s loses %d garrisons on %s.", count),
               scene->who, count, scene->where);
}

static char *tell_control(const struct scene *scene)
{
    const enum cause cause = scene->event->cause;
    if (cause == CAUSE_JOINED)
        return NULL;
    if (scene->event->faction == NONE)
        return say(_("Nobody controls %s any more."), scene->where);
    return say(cause == CAUSE_GM ? RULING(_("By the GM's ruling, %s controls %s."),
                                          _("By your ruling, %s controls %s."))
               : cause == CAUSE_SHIELD || cause == CAUSE_CANCELLED ? _("%s now controls %s.")
                                                                   : _("%s takes control of %s."),
               scene->who, scene->where);
}

static char *tell_fall(const struct scene *scene)
{
    if (scene->event->rival == NONE)
        return say(_("%s loses its capital, %s, and is out when the turn ends (R14)."), scene->who,
                   scene->where);
    return say(_("%s loses its capital, %s, to %s, and is out when the turn ends (R14)."),
               scene->who, scene->where, scene->rival);
}

static char *tell_departure(const struct scene *scene)
{
    const enum cause cause = scene->event->cause;
    return say(cause == CAUSE_RESIGNED  ? _("%s has resigned, and leaves the war (S35).")
               : cause == CAUSE_RETIRED ? RULING(_("The GM retires %s from the war (S36)."),
                                                 _("You retire %s from the war (S36)."))
                                        : _("%s is out of the war."),
               scene->who);
}

static char *tell_cancelling(const struct scene *scene)
{
    const struct command cancel = event_cancel(scene->event);
    const struct command cancelled = command_named_by(&cancel);
    g_autofree char *order = order_spell(scene->setup, &cancelled);
    return say(_("%s takes back \"%s\"."), scene->who, order);
}

/* Takes `sentence`, and adds the event's warning if it has one. */
static char *with_warning(char *sentence, const char *warning)
{
    g_autofree char *taken = sentence;
    return g_strchomp(g_strconcat(taken, " ", warning, NULL));
}

static char *tell_strike(const struct scene *scene)
{
    const struct event *event = scene->event;
    if (event->typed[0] != '\0')
        return say(
            RULING(_("The GM strikes an order of %s, \"%s\", from turn %d. All that followed was "
                     "run again."),
                   _("You strike an order of %s, \"%s\", from turn %d. All that followed is run "
                     "again.")),
            scene->who, event->typed, (int)event->turn);
    return say(RULING(_("The GM strikes a ruling from turn %d. All that followed was run again."),
                      _("You strike a ruling from turn %d. All that followed is run again.")),
               (int)event->turn);
}

static char *tell_waiting(const struct scene *scene)
{
    const struct event *event = scene->event;
    g_autofree char *order = story_order(scene->setup, event->order, event->from, event->territory);
    return say(_("%s orders \"%s\", which waits for the purchases to open."), scene->who, order);
}

static char *tell_battle(const struct scene *scene)
{
    g_autofree char *place = story_place(scene->setup, scene->event->territory, scene->event->map);
    return say(_("Battle %s is to be played on %s."), scene->event->battle, place);
}

static char *tell_win(const struct scene *scene)
{
    const struct event *event = scene->event;
    const int replay = (int)event->replay;
    if (event->cause == CAUSE_FORFEIT)
        return say(_("%s wins battle %s by forfeit."), scene->who, event->battle);
    if (event->cause == CAUSE_AMENDED || replay == 0)
        return say(RULING(_("%s wins battle %s by the GM's ruling."),
                          _("%s wins battle %s by your ruling.")),
                   scene->who, event->battle);
    return say(event->cause == CAUSE_ACCEPTED
                   ? RULING(_("%s wins battle %s on replay r%d, which the GM accepted."),
                            _("%s wins battle %s on replay r%d, which you accept."))
                   : _("%s wins battle %s on replay r%d."),
               scene->who, event->battle, replay);
}

static char *tell_judgement(const struct event *event)
{
    static const char *const JUDGED[] = {
        [OUTCOME_COUNTED] = N_("Replay r%d (%s) counts."),
        [OUTCOME_HELD] = N_("Replay r%d (%s) is held for the GM."),
        [OUTCOME_DUPLICATE] = N_("Replay r%d (%s) is another copy of a known game."),
        [OUTCOME_REJECTED] = N_("Replay r%d (%s) is rejected."),
    };
    if (event->outcome == OUTCOME_NONE)
        return NULL;
    return say(_(JUDGED[event->outcome]), (int)event->replay, event->file);
}

static char *tell_mending(const struct scene *scene)
{
    const struct event *event = scene->event;
    switch (event->cause) {
    case CAUSE_AMENDED:
        return say(RULING(_("The GM amends battle %s: %s won it. All that followed was run again."),
                          _("You amend battle %s: %s won it. All that followed is run again.")),
                   event->battle, scene->who);
    case CAUSE_VOIDED:
        return say(
            event->reopened
                ? RULING(_("The GM voids the result of battle %s: it is to be played again."),
                         _("You void the result of battle %s: it is to be played again."))
                : RULING(_("The GM voids the result of battle %s, which can no longer be played."),
                         _("You void the result of battle %s, which can no longer be played.")),
            event->battle);
    case CAUSE_STRUCK:
        return tell_strike(scene);
    case CAUSE_REWOUND:
        return say(RULING(_("The GM rewinds the campaign to the opening of turn %d."),
                          _("You rewind the campaign to the opening of turn %d.")),
                   (int)event->turn);
    default:
        return g_strdup(
            RULING(_("The GM undoes the last rewind."), _("You undo the last rewind.")));
    }
}

/* One switch, however long, so that the compiler finds a kind that has no sentence. */
// NOLINTNEXTLINE(readability-function-size)
static char *tell(const struct scene *scene)
{
    const struct event *event = scene->event;
    const char *who = scene->who;
    const int stake = (int)event->credits;
    g_autofree char *words = event_words(event);
    switch (event->kind) {
    case EVENT_TURN_OPENED:
        return say(_("Turn %d begins."), (int)event->turn);
    case EVENT_PHASE_OPENED:
        return tell_phase(event->phase);
    case EVENT_PHASE_DONE:
        return say(_("%s: done with this phase."), who);
    case EVENT_CAMPAIGN_ENDED:
        return tell_end(scene);
    case EVENT_CREDITS_MOVED:
        return tell_credits(scene);
    case EVENT_UNIT_RAISED:
        return tell_raised(scene);
    case EVENT_UNIT_MOVED:
        return tell_moved(scene);
    case EVENT_UNIT_LOST:
        return tell_losses(scene, 1);
    case EVENT_CONTROL_CHANGED:
        return tell_control(scene);
    case EVENT_CAPITAL_FELL:
        return tell_fall(scene);
    case EVENT_FACTION_ELIMINATED:
        return tell_departure(scene);
    case EVENT_RESIGNATION_GIVEN:
        return say(_("%s resigns, and leaves the war when the turn ends. Until then, \"cancel\" "
                     "takes this back (S35)."),
                   who);
    case EVENT_FACTION_ANNOUNCED:
        return words[0] != '\0' ? g_steal_pointer(&words)
                                : say(_("%s will join the war when the next turn opens, with %s as "
                                        "its capital (S37)."),
                                      who, scene->where);
    case EVENT_FACTION_JOINED:
        return say(_("%s joins the war, with an army on its capital, %s (S37)."), who,
                   scene->where);
    case EVENT_ORDER_CANCELLED:
        return with_warning(tell_cancelling(scene), words);
    case EVENT_ARENA_HANDED_ON:
        return say(_("Arena %s changes hands: the map is for %s to choose, and the stake for %s to "
                     "set (S36)."),
                   event->battle, who, scene->rival);
    case EVENT_ORDER_QUEUED:
        return tell_waiting(scene);
    case EVENT_ORDER_REFUSED:
        return say(_("Refused: %s, \"%s\". %s"), who, event->typed, words);
    case EVENT_BONUS_USED:
        return event->cause != CAUSE_SHIELD ? NULL
                                            : say(_("%s raises the shield over %s against %s."),
                                                  who, scene->where, scene->rival);
    case EVENT_SHIELD_AUTO_SET:
        return with_warning(say(event->enabled
                                    ? _("%s will raise the shield whenever it is attacked.")
                                    : _("%s will raise the shield only on order."),
                                who),
                            words);
    case EVENT_REBUILD_ASKED:
        return say(_("%s will rebuild an army in place of its income, if it has none left."), who);
    case EVENT_ALLY_NAMED:
        return with_warning(say(_("%s names %s as an ally."), who, event->name), words);
    case EVENT_BATTLE_OPENED:
        return tell_battle(scene);
    case EVENT_BATTLE_WON:
        return tell_win(scene);
    case EVENT_BATTLE_CANCELLED:
        return event->territory == NONE ? NULL : say(_("Battle %s is called off."), event->battle);
    case EVENT_BATTLE_CONCEDED:
        return say(event->cause == CAUSE_FORFEIT
                       ? _("%s forfeits battle %s. The other sides still have to play it.")
                       : _("%s concedes battle %s. This covers only a game that has already begun, "
                           "and counts once its replay is handed in (R13)."),
                   who, event->battle);
    case EVENT_DISPUTE_OPENED:
        if (event->faction != NONE && event->message.sentence != NULL)
            return message_words(&event->message);
        if (event->faction != NONE)
            return say(_("%s contests the result of battle %s: \"%s\"."), who, event->battle,
                       words);
        return say(
            RULING(_("Replay r%d casts doubt on the result of battle %s. The GM will rule."),
                   _("Replay r%d casts doubt on the result of battle %s. It is for you to rule.")),
            (int)event->replay, event->battle);
    case EVENT_DISPUTE_CLOSED:
        return say(event->cause == CAUSE_NONE ? RULING(_("The GM upholds the result of battle %s."),
                                                       _("You uphold the result of battle %s."))
                                              : _("The dispute over battle %s is closed."),
                   event->battle);
    case EVENT_ARENA_OPENED:
        return say(_("Arena %s opens: %s chooses the map, then %s sets the stake."), event->battle,
                   who, scene->rival);
    case EVENT_ARENA_MAP_CHOSEN:
        return say(_("%s chooses %s for the arena."), who, event->map);
    case EVENT_ARENA_JOINED:
        return say(
            P_("%s stakes %d credit in the arena.", "%s stakes %d credits in the arena.", stake),
            who, stake);
    case EVENT_ARENA_PASSED:
        return event->cause == CAUSE_FORFEIT ? NULL : say(_("%s sits the arena out."), who);
    case EVENT_ARENA_CLOSED:
        return event->cause == CAUSE_PRIZE
                   ? NULL
                   : say(_("Arena %s closes without a game."), event->battle);
    case EVENT_DEADLINE_SET:
        return tell_deadline(scene);
    case EVENT_PAUSED:
        return g_strdup(_("The campaign is paused: no deadline is running."));
    case EVENT_RESUMED:
        return g_strdup(_("The campaign resumes."));
    case EVENT_SETUP_CHANGED:
        /* A format 1 event holds every change. Today a bare one is followed by one for each. */
        if (event->message.sentence != NULL)
            return g_steal_pointer(&words);
        return with_warning(
            g_strdup(RULING(_("The GM changes the settings."), _("You change the settings."))),
            words);
    case EVENT_COMMANDER_NAMED:
        if (event->name[0] == '\0')
            return say(_("The commander from the settings leads %s again."), who);
        return say(_("%s now commands %s."), event->name, who);
    case EVENT_ALIAS_ADDED:
        if (g_str_has_prefix(event->alias, ACCOUNT_PREFIX))
            return say(_("%s is now known by the Discord account %s."), event->name,
                       event->alias + strlen(ACCOUNT_PREFIX));
        return say(_("%s also plays under the name %s."), event->name, event->alias);
    case EVENT_MAP_PINNED:
        return say(_("Another edition of %s is accepted as that map."), event->map);
    case EVENT_ALIAS_REMOVED:
        return say(_("The name %s no longer stands for %s."), event->alias, event->name);
    case EVENT_MAP_UNPINNED:
        return say(_("An edition that was accepted as %s no longer is."), event->map);
    case EVENT_REPLAY_JUDGED:
        return tell_judgement(event);
    case EVENT_HISTORY_MENDED:
        return tell_mending(scene);
    case EVENT_DIFFERENCE_TOLD:
        return g_steal_pointer(&words);
    case EVENT_QUEUE_EMPTIED:
    case EVENT_SEAT_TAKEN:
    case EVENT_THREAD_IMPORTED:
    case EVENT_POST_READ:
        break;
    }
    return NULL;
}

static struct scene scene_of(enum voice voice, const struct setup *setup, const struct event *event)
{
    return (struct scene){.voice = voice,
                          .setup = setup,
                          .event = event,
                          .who = faction_name(setup, event->faction),
                          .rival = faction_name(setup, event->rival),
                          .from = territory_name(setup, event->from),
                          .where = territory_name(setup, event->territory)};
}

char *story_event(enum voice voice, const struct setup *setup, const struct event *event)
{
    const struct scene scene = scene_of(voice, setup, event);
    return event->cause == CAUSE_START ? NULL : tell(&scene);
}

/* Whether two neighbouring events are told in one sentence. */
static bool is_repeat(const struct event *one, const struct event *next)
{
    if (one->kind != next->kind || one->cause != next->cause)
        return false;
    if (one->kind == EVENT_UNIT_LOST)
        return one->faction == next->faction && one->territory == next->territory &&
               one->unit_kind == next->unit_kind;
    return one->cause == CAUSE_INCOME && one->payee == next->payee;
}

GPtrArray *story_entry(enum voice voice, const struct setup *setup, const struct entry *entry)
{
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    for (guint first = 0, end = 0; first < entry->events->len; first = end) {
        const struct event *event = EVENT_AT(entry->events, first);
        int credits = (int)event->credits;
        for (end++; end < entry->events->len && is_repeat(event, EVENT_AT(entry->events, end));)
            credits += (int)EVENT_AT(entry->events, end++)->credits;
        const struct scene scene = scene_of(voice, setup, event);
        char *sentence = NULL;
        if (event->kind == EVENT_UNIT_LOST)
            sentence = tell_losses(&scene, (int)(end - first));
        else if (event->cause == CAUSE_INCOME)
            sentence = say(P_("%s earns %d credit.", "%s earns %d credits.", credits),
                           faction_name(setup, event->payee), credits);
        else
            sentence = story_event(voice, setup, event);
        if (sentence != NULL)
            g_ptr_array_add(sentences, sentence);
    }
    return sentences;
}

GPtrArray *story_gist(enum voice voice, const struct setup *setup, const struct entry *entry)
{
    g_autoptr(GArray) events = events_new();
    for (guint i = 0; i < entry->events->len; i++) {
        const struct event *event = EVENT_AT(entry->events, i);
        if (event->kind != EVENT_REPLAY_JUDGED && event->kind != EVENT_DIFFERENCE_TOLD &&
            event->kind != EVENT_SETUP_CHANGED)
            g_array_append_vals(events, event, 1);
    }
    struct entry rest = *entry;
    rest.events = events;
    return story_entry(voice, setup, &rest);
}

GPtrArray *story_differences(const struct state *before, const struct state *after)
{
    g_autoptr(GArray) messages = state_differences(before, after);
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < messages->len; i++)
        g_ptr_array_add(sentences, message_words(&g_array_index(messages, struct message, i)));
    return sentences;
}
