#include "config/sections/setting_kinds.h"

#include <string.h>

#include "base/pattern.h"
#include "base/text.h"
#include "base/times.h"
#include "base/when.h"
#include "config/sections/names.h"
#include "config/sections/sections.h"
#include "game/accounts.h"

enum {
    SECOND_MS = 1000,
    INTERVAL_MS_MIN = 10,
    INTERVAL_MS_MAX = WEEK_S * SECOND_MS
};

_Static_assert(sizeof(enum confirm) == sizeof(int32_t), "choices are stored as int32_t");

static void *member(const struct setting *setting, const struct setup *setup)
{
    return (char *)setup + setting->offset;
}

static int32_t number_of(const struct setting *setting, const struct setup *setup)
{
    return *(const int32_t *)member(setting, setup);
}

static void read_text(struct field field, const struct setting *setting, struct setup *setup)
{
    field_copy(field, member(setting, setup), setting->size);
}

static char *show_text(const struct setting *setting, const struct setup *setup)
{
    return g_strdup(member(setting, setup));
}

static void read_number(struct field field, const struct setting *setting, struct setup *setup)
{
    field_integer(field, 0, setting->most, member(setting, setup));
}

static char *show_number(const struct setting *setting, const struct setup *setup)
{
    const int32_t number = number_of(setting, setup);
    return number != NONE ? g_strdup_printf("%d", (int)number) : g_strdup("");
}

static void read_flag(struct field field, const struct setting *setting, struct setup *setup)
{
    field_flag(field, member(setting, setup));
}

static char *show_flag(const struct setting *setting, const struct setup *setup)
{
    return g_strdup(*(const bool *)member(setting, setup) ? "true" : "false");
}

static void read_choice(struct field field, const struct setting *setting, struct setup *setup)
{
    field_choice(field, setting->codes, member(setting, setup));
}

static char *show_choice(const struct setting *setting, const struct setup *setup)
{
    return g_strdup(setting->codes[number_of(setting, setup)]);
}

static bool read_duration(struct field field, int64_t *milliseconds)
{
    g_autoptr(GError) error = NULL;
    return field_is_single(field) && (duration_parse(field.text, milliseconds, &error) ||
                                      field_fault(field, "%s", error->message));
}

static char *show_duration(int64_t milliseconds)
{
    static const struct {
        int64_t seconds;
        char letter;
    } units[] = {{DAY_S, 'd'}, {HOUR_S, 'h'}, {MINUTE_S, 'm'}, {1, 's'}};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        const int64_t unit_ms = units[i].seconds * SECOND_MS;
        if (milliseconds > 0 && milliseconds % unit_ms == 0)
            return g_strdup_printf("%d%c", (int)(milliseconds / unit_ms), units[i].letter);
    }
    return g_strdup_printf("%dms", (int)milliseconds);
}

static void read_seconds(struct field field, const struct setting *setting, struct setup *setup)
{
    int64_t milliseconds = 0;
    if (read_duration(field, &milliseconds))
        *(int32_t *)member(setting, setup) = (int32_t)(milliseconds / SECOND_MS);
}

static char *show_seconds(const struct setting *setting, const struct setup *setup)
{
    return show_duration((int64_t)number_of(setting, setup) * SECOND_MS);
}

static void read_interval(struct field field, const struct setting *setting, struct setup *setup)
{
    int64_t milliseconds = 0;
    if (!read_duration(field, &milliseconds))
        return;
    if (milliseconds < INTERVAL_MS_MIN || milliseconds > INTERVAL_MS_MAX)
        field_fault(field, _("\"%s\" cannot be \"%s\". Write a time from 10ms to 7d."), field.key,
                    field.text);
    else
        *(int32_t *)member(setting, setup) = (int32_t)milliseconds;
}

static char *show_interval(const struct setting *setting, const struct setup *setup)
{
    return number_of(setting, setup) != 0 ? show_duration(number_of(setting, setup)) : g_strdup("");
}

static void read_weekly(struct field field, const struct setting *setting, struct setup *setup)
{
    g_autoptr(GError) error = NULL;
    if (field_is_single(field) && !weekly_time_parse(field.text, member(setting, setup), &error))
        field_fault(field, "%s", error->message);
}

static char *show_weekly(const struct setting *setting, const struct setup *setup)
{
    if (number_of(setting, setup) == NONE)
        return g_strdup("");
    /* Not translated, since the ledger keeps it. */
    static const char *const DAYS[] = {"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
    const int32_t second = number_of(setting, setup) * MINUTE_S;
    return g_strdup_printf("%s %02d:%02d", DAYS[second / DAY_S], (int)(second % DAY_S / HOUR_S),
                           (int)(second % HOUR_S / MINUTE_S));
}

/* Its row comes after those of the two deadlines that it stands for. */
static void read_joint(struct field field, const struct setting *setting, struct setup *setup)
{
    int32_t *minutes = setup->schedule.closes_minute;
    if (minutes[PHASE_MOVES] != NONE || minutes[PHASE_PURCHASES] != NONE)
        field_fault(field, _("\"orders\" is one deadline for both \"moves\" and \"purchases\". "
                             "Keep it, or keep those."));
    read_weekly(field, setting, setup);
    minutes[PHASE_PURCHASES] = minutes[PHASE_MOVES];
    setup->schedule.joint = true;
}

static char *show_joint(const struct setting *setting, const struct setup *setup)
{
    return setup->schedule.joint ? show_weekly(setting, setup) : g_strdup("");
}

static void read_zone(struct field field, const struct setting *setting, struct setup *setup)
{
    char *zone = member(setting, setup);
    if (!field_copy(field, zone, setting->size) || when_zone_exists(zone))
        return;
    const bool is_place = strchr(zone, '/') != NULL;
    for (char *at = g_strdelimit(zone, " ", '_'); *at != '\0'; at++) {
        const bool is_capital = !is_place || at == zone || !g_ascii_isalpha(at[-1]);
        *at = (char)(is_capital ? g_ascii_toupper(*at) : g_ascii_tolower(*at));
    }
    if (!when_zone_exists(zone))
        field_fault(field,
                    _("There is no time zone \"%s\". Write a region and a city, like Europe/Paris, "
                      "or UTC."),
                    field.text);
}

static void read_encoding(struct field field, const struct setting *setting, struct setup *setup)
{
    char *encoding = member(setting, setup);
    if (!field_copy(field, encoding, setting->size))
        return;
    g_autofree char *sample = g_convert("Az", -1, "UTF-8", encoding, NULL, NULL, NULL);
    if (g_strcmp0(sample, "Az") != 0)
        field_fault(field,
                    _("\"%s\" is not a code page that the game uses. Write CP1252 for Western "
                      "Europe, CP1251 for Cyrillic or CP949 for Korean."),
                    encoding);
}

static void read_url(struct field field, const struct setting *setting, struct setup *setup)
{
    static struct pattern address = {.source = "^https?://[^\\s/?#\"<>]+(/[^\\s?#\"<>]*)?$"};
    char *url = member(setting, setup);
    if (!field_copy(field, url, setting->size))
        return;
    if (!pattern_matches(&address, url))
        field_fault(field, _("\"%s\" is not a web address. Write it like https://example.org/war."),
                    url);
    while (g_str_has_suffix(url, "/"))
        url[strlen(url) - 1] = '\0';
}

/* With no user name or password, which the ledger and the log would keep. */
static void read_topic_url(struct field field, const struct setting *setting, struct setup *setup)
{
    static struct pattern address = {.source = "^https?://[^\\s/?#@\"<>]+(/[^\\s\"<>]*)?$"};
    char *url = member(setting, setup);
    if (field_copy(field, url, setting->size) && !pattern_matches(&address, url))
        field_fault(field, _("This is not a topic's address. Write it like "
                             "https://example.org/viewtopic.php?t=42, with no password."));
}

static void read_share(struct field field, const struct setting *setting, struct setup *setup)
{
    static struct pattern above = {.source = "^(/|\\.\\.?(/|$))+$"};
    static struct pattern foreign = {.source = "^(~|\\\\\\\\|[a-z]:[\\\\/])"};
    if (!field_copy(field, member(setting, setup), setting->size))
        return;
    if (pattern_matches(&above, field.text))
        field_fault(field, _("The shared folder would hold the ledger, which players must not "
                             "reach. Name a folder of its own, like share."));
    else if (pattern_matches(&foreign, field.text))
        field_fault(field,
                    _("\"%s\" is not a path on this machine. Write it in full, like "
                      "/srv/bwledger/war, or from the campaign folder."),
                    field.text);
    else if (!text_copy(member(setting, setup), setting->size, field_verbatim(field)))
        field_fault(field, _("This path is too long. Choose a shorter one."));
}

/* NULL after a fault. */
static char **notify_words(struct field field)
{
    static const char *const operators[] = {"|", ">", ">>", "<", "&&", "||", ";", NULL};
    char **words = NULL;
    if (field.text == NULL) {
        g_autoptr(GArray) items = field_sequence(field);
        if (field.node->type != YAML_SEQUENCE_NODE)
            field_is_single(field);
        words = g_new0(char *, items->len + 1);
        for (guint i = 0; i < items->len; i++) {
            field_is_single(FIELD_AT(items, i));
            words[i] = g_strdup(field_verbatim(FIELD_AT(items, i)));
        }
    } else if (!g_shell_parse_argv(field_verbatim(field), NULL, &words, NULL)) {
        field_fault(field, _("This command is empty or has an unclosed quote. Write it as a list: "
                             "[program, argument]."));
    }
    for (char **word = words; word != NULL && *word != NULL; word++)
        if (g_strv_contains(operators, *word))
            field_warn(field,
                       _("The command runs without a shell, so \"%s\" is only an argument. Put "
                         "pipes and redirections in a script."),
                       *word);
    return words;
}

static void read_notify(struct field field, const struct setting *setting G_GNUC_UNUSED,
                        struct setup *setup)
{
    g_auto(GStrv) words = notify_words(field);
    for (char **word = words; word != NULL && *word != NULL; word++) {
        if (setup->notify_count == NOTIFY_WORDS_MAX ||
            !TEXT_SET(setup->notify[setup->notify_count], *word)) {
            field_fault(field, _("This command is too long. Put it in a script, and name that."));
            return;
        }
        setup->notify_count++;
    }
}

static char *show_notify(const struct setting *setting G_GNUC_UNUSED, const struct setup *setup)
{
    GString *command = g_string_new("");
    for (int32_t i = 0; i < setup->notify_count; i++) {
        g_autofree char *word = text_shell_word(setup->notify[i]);
        g_string_append_printf(command, "%s%s", i > 0 ? " " : "", word);
    }
    return g_string_free(command, FALSE);
}

static void read_arena_maps(struct field field, const struct setting *setting G_GNUC_UNUSED,
                            struct setup *setup)
{
    g_autoptr(GArray) items = field_items(field, ARENA_MAPS_MAX);
    for (guint i = 0; i < items->len; i++) {
        struct map *map = &setup->arena_maps[setup->arena_map_count];
        if (!field_map(FIELD_AT(items, i), map))
            continue;
        setup->arena_map_count++;
        if (map->slots % 3 != 0)
            field_fault(FIELD_AT(items, i),
                        _("%s cannot be an arena, which needs 3 or 6 slots (R17). Take it out."),
                        map->name);
    }
}

static char *show_arena_maps(const struct setting *setting G_GNUC_UNUSED, const struct setup *setup)
{
    GString *names = g_string_new("");
    for (int32_t i = 0; i < setup->arena_map_count; i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", setup->arena_maps[i].name);
    return g_string_free(names, FALSE);
}

static bool parse_discord_id(struct field field, char id[ID_BYTES])
{
    static struct pattern shape = {.source = "^(?:<[@#]!?)?([1-9][0-9]*)>?$"};
    if (!field_require(field) || !field_is_single(field))
        return false;
    g_auto(GStrv) groups = pattern_groups(&shape, field.text);
    if (groups != NULL && g_ascii_string_to_signed(groups[1], 10, 1, G_MAXINT64, NULL, NULL))
        return text_copy(id, ID_BYTES, groups[1]);
    return field_fault(field,
                       _("\"%s\" needs an id of Discord's, which is a long number. Turn on "
                         "Developer Mode, right-click the user or the channel, and copy the ID."),
                       field.key);
}

static void read_discord_id(struct field field, const struct setting *setting, struct setup *setup)
{
    parse_discord_id(field, member(setting, setup));
}

/* The token itself would end up in the ledger. */
static void read_token_file(struct field field, const struct setting *setting G_GNUC_UNUSED,
                            struct setup *setup)
{
    static struct pattern token = {.source = "[\\w-]{20,}\\.[\\w-]{5,8}\\.[\\w-]{20,}"};
    if (FIELD_COPY(field, setup->discord.token_file) && pattern_matches(&token, field.text))
        field_fault(field, _("This looks like the token itself. Put it in the file discord-token, "
                             "beside campaign.yaml, and take this line out."));
}

/* The token goes there, so only this machine may be reached without TLS. */
static void read_discord_api(struct field field, const struct setting *setting, struct setup *setup)
{
    static struct pattern safe = {
        .source =
            "^(https://[^/@]+|http://(localhost|127(\\.[0-9]+){3}|\\[::1\\])(:[0-9]+)?)(/|$)"};
    if (field.text != NULL && !pattern_matches(&safe, field.text))
        field_fault(field, _("The token is sent to this address, so it must start with https://. "
                             "Take the line out to use Discord's own."));
    else
        read_url(field, setting, setup);
}

static bool read_account(struct field field, char other[NAME_BYTES])
{
    char id[ID_BYTES];
    if (!parse_discord_id(field, id))
        return false;
    text_print(other, NAME_BYTES, ACCOUNT_PREFIX "%s", id);
    return true;
}

static void read_accounts(struct field field, const struct setting *setting G_GNUC_UNUSED,
                          struct setup *setup)
{
    aliases_read_as(field, read_account, setup);
}

const struct setting_kind SETTING_TEXT = {read_text, show_text};
const struct setting_kind SETTING_NUMBER = {read_number, show_number};
const struct setting_kind SETTING_FLAG = {read_flag, show_flag};
const struct setting_kind SETTING_CHOICE = {read_choice, show_choice};
const struct setting_kind SETTING_SECONDS = {read_seconds, show_seconds};
const struct setting_kind SETTING_MILLISECONDS = {read_interval, show_interval};
const struct setting_kind SETTING_WEEKLY = {read_weekly, show_weekly};
const struct setting_kind SETTING_JOINT_DEADLINE = {read_joint, show_joint};
const struct setting_kind SETTING_ZONE = {read_zone, show_text};
const struct setting_kind SETTING_ENCODING = {read_encoding, show_text};
const struct setting_kind SETTING_URL = {read_url, show_text};
const struct setting_kind SETTING_TOPIC_URL = {read_topic_url, show_text};
const struct setting_kind SETTING_SHARE = {read_share, show_text};
const struct setting_kind SETTING_NOTIFY = {read_notify, show_notify};
const struct setting_kind SETTING_ARENA_MAPS = {read_arena_maps, show_arena_maps};
const struct setting_kind SETTING_DISCORD_ID = {read_discord_id, show_text};
const struct setting_kind SETTING_TOKEN_FILE = {read_token_file, show_text};
const struct setting_kind SETTING_DISCORD_API = {read_discord_api, show_text};
const struct setting_kind SETTING_ACCOUNTS = {read_accounts, NULL};
