#include "support/replay_writer.h"
#include "support/testing.h"
#include "text/inspect.h"
#include "text/writer.h"
#include "json/inspect.h"

static struct replay *game(void)
{
    return replay_generate_parsed(
        "{'map':{'title':'Dunes'}, 'players':[{'name':'투혼', 'race':'zerg'},"
        " {'name':'Bob\\u001b[2J', 'left_at':19900}, {'name':'Cy', 'watcher':true}],"
        " 'chat':[{'frame':19850, 'slot':1, 'text':'gg\\u202e'}]}");
}

static void assert_json(json_t *json, const char *part)
{
    g_autofree char *text = json_dumps(json, JSON_COMPACT);
    assert_contains(g_strdelimit(text, "\"", '\''), part);
}

static void the_json_has_every_promised_field(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(Replay) replay = game();
    g_autoptr(Verdict) verdict = verdict_of(replay);
    json_t *json = inspect_json("a\xff.rep", replay, verdict);
    assert_json(json, "{'file':'a\uFFFD.rep','format':'1.21','start_time':1700000000,"
                      "'frames':20000,'game_type':2,'commands':1251,"
                      "'map':{'title':'Dunes','slots':4,'sha256':'");
    assert_json(json, "{'slot':2,'name':'Cy','race':'terran','computer':false,'team':0,"
                      "'left_at':null,'dropped':false,'watcher':true}],'saver':0,"
                      "'verdict':{'grade':'clear','sides':[[0],[1]],'winners':[0],"
                      "'evidence':[{'code':'watcher','text':'Cy only watched");
    assert_json(json, "'alliances':[],'chat':[{'frame':19850,'slot':1,'text':'gg'}]}");
    json_decref(json);
}

static char *text_of(const char *file, const struct replay *replay)
{
    g_autoptr(Verdict) verdict = verdict_of(replay);
    g_autoptr(Document) document = document_new();
    inspect_describe(document, file, replay, verdict);
    return document_write(document, MARKUP_TERMINAL);
}

static void a_doubt_says_what_would_settle_it(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(Replay) unfinished =
        replay_generate_parsed("{'players':[{'name':'A'}, {'name':'B'}]}");
    g_autoptr(Replay) dropped = replay_generate_parsed(
        "{'players':[{'name':'A'}, {'name':'B', 'left_at':9000, 'dropped':true}]}");
    g_autofree char *of_unfinished = text_of("a.rep", unfinished);
    g_autofree char *of_dropped = text_of("b.rep", dropped);
    assert_contains(of_unfinished, "The copy saved by A or B could settle it.\n");
    assert_contains(of_dropped, "No other copy can settle it");
}

static void the_text_is_aligned_and_cannot_steer_a_terminal(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(Replay) replay = game();
    g_autofree char *text = text_of("\033a.rep", replay);
    assert_contains(text, "Melee on (4)Dunes, started 2023-11-14 22:13 UTC, length 14:00");
    assert_contains(text, "  0  투혼    Zerg    side 1\n  1  Bob[2J  Terran  side 2\n");
    assert_contains(text, "| left at 13:55\n");
    assert_contains(text, "13:53  Bob[2J: gg\n");
    assert_contains(text, "Clear: the winner is 투혼.\n");
    assert_null(strchr(text, '\033'));
}

static void a_system_error_is_unreadable(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(GError) error = g_error_new_literal(G_FILE_ERROR, G_FILE_ERROR_EXIST, "No way.");
    json_t *json = inspect_error_json("b.rep", error);
    assert_json(json, "{'file':'b.rep','error':{'code':'unreadable','text':'No way.'}}");
    json_decref(json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_json_has_every_promised_field),
        cmocka_unit_test(the_text_is_aligned_and_cannot_steer_a_terminal),
        cmocka_unit_test(a_doubt_says_what_would_settle_it),
        cmocka_unit_test(a_system_error_is_unreadable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
