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

/* The language that the file names, whatever its faults, so that they can be told in it. */
enum language campaign_file_language(GBytes *bytes, enum language otherwise);

enum {
    CAMPAIGN_FILE_BYTES_MAX = 1024 * 1024
};

/* The text of etc/example/campaign.yaml. */
const char *campaign_file_example(void);

/* What differs, as a struct message each, which says when it takes effect. */
GPtrArray *setup_changes(const struct setup *before, const struct setup *after);
