/* The procedure: a side is out when its last member has gone, and the last side in wins. Any doubt
 * makes that a suggestion; with nobody to suggest, the winner is unknown. */
#include "referee/verdict.h"

#include <string.h>

#include "message/sentences/evidence.h"
#include "referee/concession.h"
#include "referee/evidence.h"

enum {
    SILENCE_MS = 5000,
    ANSWER_S = 15,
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

static uint8_t still_in(const struct hearing *hearing, const struct departure *after)
{
    uint8_t slots = 0;
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        if (departure_rank(&hearing->account.departures[slot]) > departure_rank(after))
            slots |= slot_bit(slot);
    }
    return slots & hearing->sides.fighters;
}

static int64_t silence_ms(const struct replay *replay, const struct replay_moment *moment,
                          int64_t frame, uint8_t slots)
{
    int64_t last = 0;
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        if (slots_have(slots, slot))
            last = MAX(last, moment->last_action[slot]);
    }
    return (frame - last) * replay->frame_ms;
}

static uint32_t production(const struct replay *replay, uint8_t slots)
{
    uint32_t orders = 0;
    for (int32_t i = 0; i < replay->player_count; i++)
        orders += slots_have(slots, replay->players[i].slot) ? replay->players[i].production : 0;
    return orders;
}

static const struct replay_chat *hear_concession(const struct hearing *hearing, uint8_t speakers,
                                                 int64_t frame)
{
    const struct replay *replay = hearing->account.main;
    const struct replay_chat *line = concession_find(&hearing->account, speakers, frame);
    if (line == NULL)
        return NULL;
    const struct message_value name = as_players(hearing, slot_bit(line->sender));
    evidence_add(hearing, EVIDENCE_CONCEDED, line->frame,
                 MESSAGE(MSG_GAME_CONCEDED, name, replay_clock(replay, line->frame).text));
    return line;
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

/* Being razed leaves no trace, and the winner may then be the first to close the game. Silence is
 * the sign of it. Returns the side to name, if any. */
static uint8_t weigh_last_exit(const struct hearing *hearing, const struct fate *stayer,
                               const struct fate *leaver)
{
    const struct replay *replay = hearing->account.main;
    const int64_t frame = leaver->end.frame;
    const uint8_t present = stayer->humans & still_in(hearing, &leaver->end);
    const struct replay_chat *first = hear_concession(hearing, leaver->humans | present, frame);
    const int64_t quiet_ms = silence_ms(replay, leaver->end.moment, frame, present);
    const struct message_value names = as_players(hearing, present);
    const struct replay_clock clock = replay_clock(replay, frame);

    /* The "gg" of a partner who went earlier says nothing of how the game ended. */
    const struct replay_chat *parting =
        concession_find(&hearing->account, slot_bit(leaver->last_slot), frame);
    const bool stayer_conceded = first != NULL && slots_have(present, first->sender);
    const bool leaver_conceded = parting != NULL && !stayer_conceded;
    if (quiet_ms > SILENCE_MS && !leaver_conceded) {
        evidence_add(hearing, DOUBT_SILENT, frame,
                     MESSAGE(MSG_GAME_SILENT, clock.text, names, (int)(quiet_ms / 1000)));
        return stayer_conceded && !leaver->end.dropped ? leaver->members : 0;
    }
    /* An answer comes within seconds. A later "gg", to one who has played on, is a concession. */
    if (stayer_conceded &&
        (parting == NULL || replay_seconds(replay, parting->frame - first->frame) <= ANSWER_S))
        evidence_add(hearing, DOUBT_STAYER_CONCEDED, frame,
                     MESSAGE(MSG_GAME_STAYER_CONCEDED, names, clock.text));
    return stayer->members;
}

static void doubt_winning_side(const struct hearing *hearing, const struct fate *stayer,
                               const struct fate *leaver)
{
    const struct replay *replay = hearing->account.main;
    const struct sides *sides = &hearing->sides;
    const bool sides_by_alliance = !sides->from_lobby && slots_count(sides->fighters) > 2;
    /* An offer to somebody who went in the first tenth of the game decided nothing. */
    const uint8_t relevant =
        still_in(hearing, &(struct departure){.frame = leaver->end.frame / 10});
    bool tangled = false;
    bool fell_out = false;
    for (int32_t slot = 0; slot < REPLAY_SLOTS; slot++) {
        if (sides_by_alliance && slots_have(stayer->humans, slot))
            tangled |= (sides->offered[slot] & relevant & ~stayer->members) != 0 ||
                       sides->allies[slot] != stayer->members;
        const struct departure *gone = &hearing->account.departures[slot];
        if (slots_have(sides->fighters, slot) &&
            departure_rank(gone) < departure_rank(&leaver->end))
            fell_out |= sides_all_allied(sides, gone->moment, still_in(hearing, gone));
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
    const int64_t frame = fates[0].end.frame != REPLAY_NEVER ? fates[0].end.frame : replay->frames;
    if (fates[0].end.frame != REPLAY_NEVER)
        evidence_add(hearing, DOUBT_LEFT_TOGETHER, frame,
                     MESSAGE(MSG_GAME_LEFT_TOGETHER, replay_clock(replay, frame).text));
    else
        evidence_add(hearing, DOUBT_NO_SIDE_LEFT, frame,
                     MESSAGE(MSG_GAME_NO_SIDE_LEFT, replay_clock(replay, frame).text));
    if (count > 2 && departure_rank(&fates[2].end) == departure_rank(&fates[0].end))
        return 0;
    const uint8_t finalists = fates[0].humans | fates[1].humans;
    const struct replay_chat *first = hear_concession(hearing, finalists, frame);
    uint8_t yielded = first != NULL ? slot_bit(first->sender) : 0;
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *player = &replay->players[i];
        if (player->left_at != REPLAY_NEVER && player->left_at < frame)
            yielded |= slot_bit(player->slot) & finalists;
    }
    for (int32_t i = 0; i < 2; i++) {
        if (yielded != 0 && (yielded & fates[i].humans) == 0 &&
            silence_ms(replay, &replay->at_end, frame, fates[i].humans) <= SILENCE_MS)
            return fates[i].members;
    }
    return 0;
}

static uint8_t find_winners(const struct hearing *hearing)
{
    struct fate fates[REPLAY_SLOTS];
    int32_t count = 0;
    for (int32_t i = 0; i < hearing->sides.count; i++) {
        fates[count] = fate_of(hearing, hearing->sides.members[i]);
        count += fates[count].humans != 0;
    }
    if (count < 2) {
        evidence_add(hearing, DOUBT_NO_OPPONENT, REPLAY_NEVER, MESSAGE(MSG_GAME_NO_OPPONENT));
        return 0;
    }
    g_qsort_with_data(fates, count, sizeof *fates, longest_lasting_first, NULL);
    for (int32_t i = count - 1; i > 0; i--) {
        if (departure_rank(&fates[i].end) < departure_rank(&fates[0].end))
            tell_side_out(hearing, &fates[i]);
    }
    if (departure_rank(&fates[1].end) == departure_rank(&fates[0].end))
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
    verdict->evidence = evidence_new();
    g_autoptr(GPtrArray) name_lists =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    struct hearing hearing = {.verdict = verdict, .name_lists = name_lists};
    account_init(&hearing.account, copies);
    hearing.sides = sides_find(&hearing.account, hints);
    verdict->decided_at = hearing.account.main->frames;
    verdict->watchers = hearing.sides.watchers;
    verdict->side_count = hearing.sides.count;
    memcpy(verdict->sides, hearing.sides.members, sizeof verdict->sides);
    verdict->copies_disagree = winners_differ || hearing.account.diverges_at != REPLAY_NEVER;

    evidence_add_facts(&hearing);
    if (verdict->copies_disagree)
        evidence_doubt_copies(&hearing);
    evidence_doubt_setting(&hearing);
    if (!verdict->copies_disagree)
        verdict->winners = find_winners(&hearing);
    if (verdict->winners != 0)
        verdict->grade = verdict_doubt(verdict) == NULL ? GRADE_CLEAR : GRADE_LIKELY;
    evidence_sort(verdict->evidence);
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
