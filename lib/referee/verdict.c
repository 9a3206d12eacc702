/* The procedure: a side is out when its last member has gone, and the last side in wins if it was
 * still playing. Any doubt makes that a suggestion; with nobody to suggest, it is unknown. */
#include "referee/verdict.h"

#include <string.h>

#include "message/sentences/evidence.h"
#include "referee/concession.h"
#include "referee/evidence.h"

enum {
    PAUSE_MS = 5000,
    OPENING_S = 60, /* within it, a player who has built nothing yet looks like a watcher */
    IDLE_PRODUCTION_DIVISOR = 20,
    IDLE_PRODUCTION_MAX = 9,
};

/* A side of humans, and how it went out. */
struct fate {
    uint8_t members;
    uint8_t humans;
    int32_t last_slot;
    struct departure end;
};

static struct fate fate_of(const struct hearing *hearing, uint8_t members)
{
    struct fate fate = {members, members & (uint8_t)~hearing->sides.computers, REPLAY_NOBODY, {0}};
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        const struct departure *departure = &hearing->account.departures[slot];
        const int64_t later = departure_rank(departure) - departure_rank(&fate.end);
        if (slots_have(fate.humans, slot) &&
            (fate.last_slot == REPLAY_NOBODY || later > 0 || (later == 0 && departure->dropped))) {
            fate.last_slot = slot;
            fate.end = *departure;
        }
    }
    return fate;
}

static int longest_lasting_first(const void *one, const void *other, void *unused G_GNUC_UNUSED)
{
    const int64_t one_rank = departure_rank(&((const struct fate *)one)->end);
    const int64_t other_rank = departure_rank(&((const struct fate *)other)->end);
    return (one_rank < other_rank) - (one_rank > other_rank);
}

/* The players whose departure ranks at least this high. */
static uint8_t still_in(const struct hearing *hearing, int64_t rank)
{
    uint8_t slots = 0;
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++)
        slots |= departure_rank(&hearing->account.departures[slot]) >= rank ? slot_bit(slot) : 0;
    return slots & hearing->sides.fighters;
}

static uint32_t production(const struct replay *replay, uint8_t slots)
{
    uint32_t orders = 0;
    for (int32_t i = 0; i < replay->player_count; i++)
        orders += slots_have(slots, replay->players[i].slot) ? replay->players[i].production : 0;
    return orders;
}

/* Returns whether that side conceded to the other. */
static bool hear_concession(const struct hearing *hearing, uint8_t side, uint8_t other,
                            int64_t frame)
{
    const struct replay_chat *line = concession_find(&hearing->account, side, other, frame);
    if (line != NULL)
        evidence_add(hearing, EVIDENCE_CONCEDED, line->frame,
                     MESSAGE(MSG_GAME_CONCEDED, as_players(hearing, slot_bit(line->sender)),
                             replay_clock(hearing->account.main, line->frame).text));
    return line != NULL;
}

static void tell_side_out(const struct hearing *hearing, const struct fate *fate)
{
    const struct replay *replay = hearing->account.main;
    const struct message_value names = as_players(hearing, fate->members);
    const struct replay_clock clock = replay_clock(replay, fate->end.frame);
    if (fate->end.dropped)
        evidence_add(hearing, DOUBT_SIDE_DROPPED, fate->end.frame,
                     MESSAGE(MSG_GAME_SIDE_DROPPED, names, clock.text));
    else
        evidence_add(hearing, EVIDENCE_SIDE_LEFT, fate->end.frame,
                     MESSAGE(MSG_GAME_SIDE_LEFT, names, clock.text));
}

/* The second witness. A razing leaves no trace, and its winner is the first to go, a few seconds
 * after the loser's last command. Returns the side to name, if any. */
static uint8_t weigh_last_exit(const struct hearing *hearing, const struct fate *stayer,
                               const struct fate *leaver)
{
    const struct account *account = &hearing->account;
    const struct departure *end = &leaver->end;
    const uint8_t present = stayer->humans & still_in(hearing, departure_rank(end));
    const int64_t last = account_last_command(account, end->moment, present);
    const int64_t quiet_ms = (end->frame - last) * account->main->frame_ms;
    const bool played_on = account_last_command(account, &account->main->at_end, present) > last;
    /* An idle winner's razing looks the same, so this gives way to anything that suggests one. */
    const bool played_last = !end->by_saving && !account->main->automatic_leaves &&
                             (account->savers & leaver->humans) == 0 &&
                             last > account_last_command(account, end->moment, leaver->humans);
    const bool playing =
        quiet_ms <= PLAYING_MS || (quiet_ms < PAUSE_MS && (played_on || played_last));

    const bool conceded = hear_concession(hearing, present, leaver->humans, end->frame);
    const struct replay_clock clock = replay_clock(account->main, end->frame);
    if (!playing) {
        evidence_add(
            hearing, DOUBT_SILENT, end->frame,
            MESSAGE(MSG_GAME_SILENT, clock.text, as_players(hearing, present), quiet_ms / 1000));
        hearing->verdict->awaited_copies = present | slot_bit(leaver->last_slot);
        return conceded && !end->dropped ? leaver->members : 0;
    }
    if (conceded)
        evidence_add(hearing, DOUBT_STAYER_CONCEDED, end->frame,
                     MESSAGE(MSG_GAME_STAYER_CONCEDED, as_players(hearing, present), clock.text));
    else
        hear_concession(hearing, leaver->humans, present, end->frame);
    return stayer->members;
}

static void doubt_winning_side(const struct hearing *hearing, const struct fate *stayer,
                               const struct fate *leaver)
{
    const struct replay *replay = hearing->account.main;
    const struct sides *sides = &hearing->sides;
    const bool sides_by_alliance = !sides->from_lobby && slots_count(sides->fighters) > 2;
    /* An offer to somebody who went in the first tenth of the game decided nothing. */
    const uint8_t relevant = still_in(hearing, departure_rank(&leaver->end) / 10);
    bool tangled = false;
    bool fell_out = false;
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        if (sides_by_alliance && slots_have(stayer->humans, slot))
            tangled |= (sides->offered[slot] & relevant & ~stayer->members) != 0 ||
                       sides->allies[slot] != stayer->members;
        const struct departure *gone = &hearing->account.departures[slot];
        if (slots_have(sides->fighters, slot) &&
            departure_rank(gone) < departure_rank(&leaver->end))
            fell_out |=
                sides_all_allied(sides, gone->moment, still_in(hearing, departure_rank(gone) + 1));
    }
    const struct message_value names = as_players(hearing, stayer->members);
    if (tangled || fell_out)
        evidence_add(hearing, DOUBT_ALLIANCES_UNCLEAR, REPLAY_NEVER,
                     MESSAGE(MSG_GAME_ALLIANCES_UNCLEAR, names));
    const uint32_t made = production(replay, stayer->members);
    const uint32_t faced = production(replay, leaver->members);
    const bool outbuilt = made <= IDLE_PRODUCTION_MAX && faced > IDLE_PRODUCTION_MAX &&
                          made * IDLE_PRODUCTION_DIVISOR < faced;
    if (outbuilt || (sides->watchers != 0 && replay_seconds(replay, leaver->end.frame) < OPENING_S))
        evidence_add(hearing, DOUBT_BARELY_PLAYED, REPLAY_NEVER,
                     MESSAGE(MSG_GAME_BARELY_PLAYED, names));
}

/* Two sides or more are in where the replay ends, or the last two went in one frame. */
static uint8_t suggest(const struct hearing *hearing, const struct fate *fates, int32_t count)
{
    const struct replay *replay = hearing->account.main;
    const bool gone = fates[0].end.frame != REPLAY_NEVER;
    const int64_t frame = gone ? fates[0].end.frame : replay->frames;
    const struct replay_clock clock = replay_clock(replay, frame);
    if (gone)
        evidence_add(hearing, DOUBT_LEFT_TOGETHER, frame,
                     MESSAGE(MSG_GAME_LEFT_TOGETHER, clock.text));
    else
        evidence_add(hearing, DOUBT_NO_SIDE_LEFT, frame,
                     MESSAGE(MSG_GAME_NO_SIDE_LEFT, clock.text));
    hearing->verdict->awaited_copies = still_in(hearing, INT64_MAX);
    if (count > 2 && departure_rank(&fates[2].end) == departure_rank(&fates[0].end))
        return 0;
    bool yielded[2];
    for (int32_t i = 0; i < 2; i++)
        yielded[i] = hear_concession(hearing, fates[i].humans, fates[1 - i].humans, frame) ||
                     (fates[i].humans & ~still_in(hearing, 2 * frame)) != 0;
    const struct fate *other = &fates[yielded[0] ? 1 : 0];
    const int64_t last = account_last_command(&hearing->account, &replay->at_end, other->humans);
    return yielded[0] != yielded[1] && (frame - last) * replay->frame_ms < PAUSE_MS ? other->members
                                                                                    : 0;
}

static uint8_t find_winners(const struct hearing *hearing, bool winners_differ)
{
    struct fate fates[REPLAY_SLOTS] = {0};
    int32_t count = 0;
    for (int32_t i = 0; i < hearing->sides.count; i++) {
        fates[count] = fate_of(hearing, hearing->sides.members[i]);
        count += fates[count].humans != 0;
    }
    g_qsort_with_data(fates, count, sizeof *fates, longest_lasting_first, NULL);
    const bool decided = count > 1 && departure_rank(&fates[1].end) < departure_rank(&fates[0].end);
    const uint8_t beaten = hearing->sides.fighters & (uint8_t) ~(decided ? fates[0].members : 0);
    hearing->verdict->copies_disagree =
        winners_differ || !account_agrees_on(&hearing->account, beaten);
    evidence_add_facts(hearing);
    evidence_doubt_setting(hearing);
    if (hearing->verdict->copies_disagree)
        return 0;
    if (count < 2) {
        evidence_add(hearing, DOUBT_NO_OPPONENT, REPLAY_NEVER, MESSAGE(MSG_GAME_NO_OPPONENT));
        return 0;
    }
    for (int32_t i = count - 1; i > 0; i--) {
        if (departure_rank(&fates[i].end) < departure_rank(&fates[0].end))
            tell_side_out(hearing, &fates[i]);
    }
    if (!decided)
        return suggest(hearing, fates, count);
    hearing->verdict->decided_at = fates[1].end.frame;
    const uint8_t winners = weigh_last_exit(hearing, &fates[0], &fates[1]);
    doubt_winning_side(hearing, &fates[0], &fates[1]);
    return winners;
}

static struct verdict *hear(const GPtrArray *copies, const struct side_hints *hints,
                            bool winners_differ)
{
    struct verdict *verdict = g_new0(struct verdict, 1);
    verdict->evidence = g_array_new(FALSE, FALSE, sizeof(struct evidence));
    g_autoptr(GPtrArray) name_lists =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    struct hearing hearing = {.verdict = verdict, .name_lists = name_lists};
    account_init(&hearing.account, copies);
    hearing.sides = sides_find(&hearing.account, hints);
    verdict->decided_at = hearing.account.main->frames;
    verdict->watchers = hearing.sides.watchers;
    verdict->seated_computers = hearing.sides.seated_computers;
    verdict->side_count = hearing.sides.count;
    memcpy(verdict->sides, hearing.sides.members, sizeof verdict->sides);
    verdict->winners = find_winners(&hearing, winners_differ);
    evidence_sort(verdict->evidence);
    const struct evidence *doubt = verdict_doubt(verdict);
    if (verdict->winners != 0)
        verdict->grade = doubt == NULL ? GRADE_CLEAR : GRADE_LIKELY;
    /* Another copy can lift one doubt, and that is of no use while others stand. */
    const bool only_doubt =
        doubt == &g_array_index(verdict->evidence, struct evidence, verdict->evidence->len - 1);
    verdict->awaited_copies &=
        only_doubt ? (uint8_t) ~(hearing.account.savers | hearing.sides.computers) : 0;
    account_clear(&hearing.account);
    return verdict;
}

static struct verdict *hear_one(const struct replay *copy, const struct side_hints *hints)
{
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, (void *)copy);
    return hear(alone, hints, false);
}

struct verdict *verdict_of(const struct replay *replay)
{
    return hear_one(replay, NULL);
}

/* Chat and a file's end are outside the shared commands, so copies can agree on those and still
 * each crown another side. */
struct verdict *verdict_judge(const GPtrArray *copies, const struct side_hints *hints)
{
    uint8_t crowned = 0;
    bool winners_differ = false;
    for (guint i = 0; copies->len > 1 && i < copies->len; i++) {
        g_autoptr(Verdict) alone = hear_one(copies->pdata[i], hints);
        if (alone->grade != GRADE_CLEAR)
            continue;
        winners_differ |= crowned != 0 && crowned != alone->winners;
        crowned = alone->winners;
    }
    return hear(copies, hints, winners_differ);
}

void verdict_free(struct verdict *verdict)
{
    if (verdict == NULL)
        return;
    g_array_unref(verdict->evidence);
    g_free(verdict);
}

const char *grade_code(enum grade grade)
{
    static const char *const codes[] = {"unknown", "likely", "clear"};
    return codes[grade];
}
