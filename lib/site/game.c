#include "site/game.h"

#include "base/text.h"
#include "base/when.h"
#include "game/roster.h"
#include "text/story.h"

enum {
    ALLIANCES_SHOWN = 24,
    BAR_HEIGHT = 40,
    TICKS_MAX = 6,
};

/* In tenths of a percent, which is finer than a pixel on a phone. */
static void put_x(GString *out, const struct replay *replay, int64_t frame)
{
    const int32_t permille = (int32_t)MIN(1000, 1000 * frame / MAX(replay->frames, 1));
    g_string_append_printf(out, " x=\"%d.%d%%\"", permille / 10, permille % 10);
}

static void put_mark(GString *out, const struct replay *replay, int64_t frame, enum glyph glyph)
{
    put_x(g_string_append(out, "<svg class=\"mark\""), replay, frame);
    g_string_append_printf(out, "><path class=\"stem\" d=\"M0 20v%d\"/>", BAR_HEIGHT - 6);
    svg_glyph(out, glyph, (struct point){0, 10});
    g_string_append(out, "</svg>");
}

static uint32_t bucket_count(const struct replay *replay)
{
    return MIN(replay->frames / MAX(replay->bucket_frames, 1) + 1, REPLAY_ACTIVITY_BUCKETS);
}

static uint32_t busiest_bucket(const struct replay *replay)
{
    uint32_t most = 1;
    for (int32_t i = 0; i < replay->player_count; i++) {
        for (uint32_t j = 0; j < bucket_count(replay); j++)
            most = MAX(most, replay->players[i].activity[j]);
    }
    return most;
}

static void put_strip(GString *out, const struct replay *replay, const struct replay_player *player,
                      int32_t faction)
{
    g_string_append_printf(out,
                           "<svg class=\"strip\" aria-hidden=\"true\"><svg y=\"14\" height=\"%d\" "
                           "viewBox=\"0 0 %u %d\" preserveAspectRatio=\"none\">",
                           BAR_HEIGHT, MAX(replay->frames, 1), BAR_HEIGHT);
    g_string_append_printf(
        out, faction == NONE ? "<path class=\"bars\"" : "<path class=\"bars f%d\"", faction);
    g_string_append_printf(out, " d=\"M0 %d", BAR_HEIGHT);
    const uint64_t most = busiest_bucket(replay);
    for (uint32_t i = 0; i < bucket_count(replay); i++) {
        /* Rounded up, so that one action still shows. */
        const uint64_t height = ((uint64_t)player->activity[i] * BAR_HEIGHT + most - 1) / most;
        g_string_append_printf(out, "V%dh%u", BAR_HEIGHT - (int)height, replay->bucket_frames);
    }
    g_string_append_printf(out, "V%dz\"/></svg>", BAR_HEIGHT);
    for (guint i = 0; i < MIN(replay->alliances->len, ALLIANCES_SHOWN); i++) {
        const struct replay_alliance *change =
            &g_array_index(replay->alliances, struct replay_alliance, i);
        if (change->slot == player->slot)
            put_mark(out, replay, change->frame, GLYPH_ALLIANCE);
    }
    if (player->left_at != REPLAY_NEVER)
        put_mark(out, replay, player->left_at, GLYPH_LEAVE);
    g_string_append(out, "</svg>");
}

static void put_fate(GString *out, const struct replay *replay, const struct replay_player *player)
{
    if (player->left_at == REPLAY_NEVER)
        html_put(out, "%s", _("there when the replay ends"));
    else
        html_say(out, player->dropped ? _("dropped at %s") : _("left at %s"),
                 replay_clock(replay, player->left_at).text);
}

static void put_seat(GString *out, const struct replay *replay, const struct replay_player *player,
                     int32_t faction)
{
    g_string_append(out, "<li><p>");
    if (faction != NONE)
        html_emblem(out, faction);
    html_put(out, "<strong><bdi>%s</bdi></strong> <span class=\"quiet\">", player->name);
    if (player->race <= RACE_PROTOSS)
        html_put(out, "%s · ", story_race((enum race)player->race));
    if (player->computer)
        html_put(out, "%s · ", _("computer"));
    html_say(out, P_("%d action", "%d actions", player->actions), (int)player->actions);
    put_fate(g_string_append(out, " · "), replay, player);
    g_string_append(out, "</span></p>");
    put_strip(out, replay, player, faction);
    g_string_append(out, "</li>\n");
}

static void put_seats(GString *out, const int32_t *factions, const struct replay *replay,
                      uint8_t slots)
{
    g_string_append(out, "</h4><ul>\n");
    for (int32_t i = 0; i < replay->player_count; i++) {
        if (slots_have(slots, replay->players[i].slot))
            put_seat(out, replay, &replay->players[i], factions[i]);
    }
    g_string_append(out, "</ul>");
}

static void put_clock(GString *out, const struct replay *replay)
{
    const int64_t seconds = replay_seconds(replay, replay->frames);
    const int64_t step = MINUTE_S * (seconds / MINUTE_S / TICKS_MAX + 1);
    g_string_append(out, "<svg class=\"clock\" aria-hidden=\"true\">");
    for (int64_t at = 0; at < seconds - step / 3; at += step) {
        put_x(g_string_append(out, "<text y=\"14\""), replay, at * replay->frames / seconds);
        g_string_append_printf(out, ">%d:00</text>", (int)(at / MINUTE_S));
    }
    g_string_append(out, "</svg>");
}

/* `factions` has one for each player of the replay. */
static void put_timeline(GString *out, const int32_t *factions, const struct replay *replay,
                         const struct verdict *verdict)
{
    const bool clear = verdict->grade == GRADE_CLEAR;
    uint8_t others = 0;
    for (int32_t i = 0; i < replay->player_count; i++)
        others |= slot_bit(replay->players[i].slot);
    g_string_append(out, "<figure class=\"timeline\">");
    for (int32_t i = 0; i < verdict->side_count; i++) {
        html_say(g_string_append(out, "<h4>"), _("Side %d"), i + 1);
        if ((verdict->sides[i] & verdict->winners) != 0)
            html_put(out, " <span class=\"tag %s\">%s</span>", clear ? "good" : "quiet",
                     clear ? _("won this game") : _("probably won"));
        put_seats(out, factions, replay, verdict->sides[i]);
        others &= (uint8_t)~verdict->sides[i];
    }
    if (others != 0) {
        html_put(out, "<h4>%s", _("On no side"));
        put_seats(out, factions, replay, others);
    }
    put_clock(out, replay);
    html_put(out, "<figcaption><span>%s</span><span>", _("Height: how busy the player was"));
    html_glyph(out, GLYPH_LEAVE);
    html_put(out, "%s</span><span>", _("Left the game"));
    html_glyph(out, GLYPH_ALLIANCE);
    html_put(out, "%s</span></figcaption></figure>\n", _("Changed alliances"));
}

static void describe_alliance(struct document *document, const struct replay *replay,
                              const struct replay_alliance *change)
{
    const struct replay_player *player = replay_player(replay, change->slot);
    if (player == NULL)
        return;
    g_autoptr(GPtrArray) allies = g_ptr_array_new();
    for (int32_t i = 0; i < replay->player_count; i++) {
        const struct replay_player *other = &replay->players[i];
        if (other != player && slots_have(change->allies, other->slot))
            g_ptr_array_add(allies, (char *)other->name);
    }
    g_autofree char *names = text_list_and(allies);
    document_item(document, "%s", "")->name = "alliances";
    document_words(document, TONE_QUIET, "%s", replay_clock(replay, change->frame).text);
    if (allies->len == 0)
        document_words(document, TONE_PLAIN, _("%s allies with nobody."), player->name);
    else
        document_words(document, TONE_PLAIN, _("%s allies with %s."), player->name, names);
}

static void describe_findings(struct document *document, const struct replay *replay,
                              const struct verdict *verdict)
{
    static const char *const GRADES[] = {
        [GRADE_UNKNOWN] = N_("The replay does not show who won."),
        [GRADE_LIKELY] = N_("The replay suggests a winner, but does not prove it."),
        [GRADE_CLEAR] = N_("The replay shows clearly who won."),
    };
    const GArray *alliances = replay->alliances;
    document_heading(document, _("Alliances"));
    for (guint i = 0; i < MIN(alliances->len, ALLIANCES_SHOWN); i++)
        describe_alliance(document, replay, &g_array_index(alliances, struct replay_alliance, i));
    const int more = (int)alliances->len - ALLIANCES_SHOWN;
    if (more > 0)
        document_item(document, P_("%d more change follows.", "%d more changes follow.", more),
                      more);
    document_heading(document, _("Evidence"));
    document_paragraph(document, "%s", _(GRADES[verdict->grade]));
    for (guint i = 0; i < verdict->evidence->len; i++) {
        g_autofree char *words =
            message_words(&g_array_index(verdict->evidence, struct evidence, i).message);
        document_item(document, "%s", words)->name = "evidence";
    }
}

static int32_t faction_in(const GArray *seats, const struct replay_player *player)
{
    for (guint i = 0; i < seats->len; i++) {
        const struct player *seated = &g_array_index(seats, struct seat_record, i).player;
        if (seated->slot == player->slot)
            return seated->faction;
    }
    return NONE;
}

void game_put(GString *out, const struct page *page, const struct replay *replay,
              const struct verdict *verdict, const GArray *seats)
{
    int32_t factions[REPLAY_SLOTS] = {0};
    for (int32_t i = 0; i < replay->player_count; i++)
        factions[i] = seats != NULL ? faction_in(seats, &replay->players[i])
                                    : roster_faction_of(page->state, replay->players[i].name, NULL);
    g_autofree char *started = when_stamp(replay->start_time, page->state->setup->timezone);
    html_put(out, "<h3>%s</h3><p class=\"quiet\">", _("Timeline"));
    html_say(out, _("Played on %s, started %s, length %s."), replay->map_title, started,
             replay_clock(replay, replay->frames).text);
    put_timeline(g_string_append(out, "</p>"), factions, replay, verdict);
    g_autoptr(Document) document = document_new();
    describe_findings(document, replay, verdict);
    page_put(out, page, document, NULL);
}
