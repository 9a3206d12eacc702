/* The `discord:` section. */
#include <stddef.h>

#include "base/pattern.h"
#include "base/text.h"
#include "config/sections/sections.h"
#include "config/sections/setting_kinds.h"
#include "game/accounts.h"

static bool read_id(struct field field, char id[ID_BYTES])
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

static void read_id_setting(struct field field, const struct setting *setting, struct setup *setup)
{
    read_id(field, (char *)setup + setting->offset);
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
static void read_api(struct field field, const struct setting *setting, struct setup *setup)
{
    static struct pattern safe = {
        .source =
            "^(https://[^/@]+|http://(localhost|127(\\.[0-9]+){3}|\\[::1\\])(:[0-9]+)?)(/|$)"};
    if (field.text != NULL && !pattern_matches(&safe, field.text))
        field_fault(field, _("The token is sent to this address, so it must start with https://. "
                             "Take the line out to use Discord's own."));
    else
        SETTING_URL.read(field, setting, setup);
}

static char *show(const struct setting *setting, const struct setup *setup)
{
    return SETTING_TEXT.show(setting, setup);
}

static const struct setting_kind ID = {read_id_setting, show};
static const struct setting_kind TOKEN_FILE = {read_token_file, show};
static const struct setting_kind API = {read_api, show};

#define AT(member)                                                                                 \
    .offset = offsetof(struct setup, discord.member),                                              \
    .size = sizeof(((struct setup *)NULL)->discord.member)

static const struct setting SETTINGS[] = {
    {"discord", "channel", &ID, AT(channel)},
    {"discord", "gm", &ID, AT(gm)},
    {"discord", "token_file", &TOKEN_FILE, AT(token_file)},
    {"discord", "every", &SETTING_MILLISECONDS, AT(every_ms)},
    {"discord", "api", &API, AT(api)},
};

static bool read_account(struct field field, char other[NAME_BYTES])
{
    char id[ID_BYTES];
    if (!read_id(field, id))
        return false;
    text_print(other, NAME_BYTES, ACCOUNT_PREFIX "%s", id);
    return true;
}

void discord_settings_read(struct field discord, struct setup *setup)
{
    static const char *const keys[] = {"channel", "gm",      "token_file", "every",
                                       "api",     "players", NULL};
    if (discord.node == NULL || !field_section(discord, keys))
        return;
    setup->discord = (struct discord_settings){
        .token_file = "discord-token", .every_ms = 5000, .api = "https://discord.com/api/v10"};
    field_require(field_get(discord, "channel"));
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
        const struct field field = field_get(discord, SETTINGS[i].key);
        if (field.node != NULL)
            SETTINGS[i].kind->read(field, &SETTINGS[i], setup);
    }
    aliases_read_as(field_get(discord, "players"), read_account, setup);
}

void discord_settings_compare(const struct setup *before, const struct setup *after,
                              setting_visitor *visit, void *context)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
        const struct setting *setting = &SETTINGS[i];
        g_autofree char *key = g_strconcat("discord.", setting->key, NULL);
        g_autofree char *was = before->discord.channel[0] != '\0'
                                   ? setting->kind->show(setting, before)
                                   : g_strdup("");
        g_autofree char *is =
            after->discord.channel[0] != '\0' ? setting->kind->show(setting, after) : g_strdup("");
        visit(key, was, is, false, context);
    }
}
