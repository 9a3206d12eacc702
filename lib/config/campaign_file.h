/* campaign.yaml to a checked setup. */
#pragma once

#include "game/setup.h"

struct campaign_file {
    struct setup *setup;
    struct position position; /* not filled when there is an earlier setup */
    GPtrArray *warnings;      /* sentences, each with its file and line */
};
typedef struct campaign_file CampaignFile;

/* `name` is the file's, for messages; `now` is the default start time. With an `earlier` setup,
 * factions and territories keep their indices there, and territories that are gone are retired.
 * A refusal gives "name:line: cause. Next step." on a line for each fault. */
struct campaign_file *campaign_file_parse(const char *name, GBytes *bytes,
                                          const struct setup *earlier, int64_t now, GError **error);
void campaign_file_free(struct campaign_file *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CampaignFile, campaign_file_free)

enum {
    CAMPAIGN_FILE_BYTES_MAX = 1024 * 1024
};

/* The text of etc/example/campaign.yaml. */
const char *campaign_file_example(void);

/* What differs, a sentence each, saying when it takes effect. Empty if nothing does. */
GPtrArray *setup_changes(const struct setup *before, const struct setup *after);
