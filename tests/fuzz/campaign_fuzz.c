/* campaign.yaml: what is accepted is a playable position, and reads the same a second time. */
#include "config/campaign_file.h"
#include "fuzz.h"
#include "rules/rules.h"

static void check_position(const struct campaign_file *file)
{
    g_autoptr(State) state = state_new(file->setup);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(struct event));
    rules_begin(file->setup, &file->position, events);
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < events->len && error == NULL; i++)
        state_apply(state, &g_array_index(events, struct event, i), file->position.time, &error);
    if (error == NULL)
        state_check(state, &error);
    g_assert_no_error(error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(CampaignFile) file = campaign_file_parse("campaign.yaml", bytes, NULL, 0, &error);
    if (file == NULL) {
        assert_printable(error->message);
        return 0;
    }
    assert_all_printable(file->warnings);
    check_position(file);
    g_autoptr(CampaignFile) again =
        campaign_file_parse("campaign.yaml", bytes, file->setup, 0, &error);
    g_assert_no_error(error);
    g_autoptr(GPtrArray) changes = setup_changes(file->setup, again->setup);
    g_assert_cmpuint(changes->len, ==, 0);
    return 0;
}
