/* Which lines of a post, saved or pasted, are its author's orders. */
#include "support/testing.h"
#include "support/threads.h"

static void a_page_gives_only_its_authors_own_lines(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"<b>!move</b> <i>a</i>&nbsp;-&gt;\n<u>b</u>", "move a -> b"},
        {"<div align='center'>!army</div><ul><li>!done</li></ul>x !pass", "army;done"},
        {"!move a -&gt; <s>b</s> c", "move a -> c"},
        {"<STRIKE class=x><b>No<p>!pass</p></b></strike><s><p>!army</p></s><br>!done", "done"},
        {"!army<strike><br>!pass<br></strike>!done", "army;done"},
        {"<span style='TEXT-DECORATION:line-through'>!pass</span><del>!pass</del>", ""},
        {"<dl class='codebox'><dd class='quote'>!pass</dd></dl><pre>!pass</pre>!done", "done"},
        {"<div class='spoilwrapper'>!pass</div><div style='display: none'>!pass</div>", ""},
        {"<details><summary>x</summary>!pass</details><script>\n!pass</script><!--\n!pass-->", ""},
        {"!move a <img class='smilies' alt=':arrow:'> b <img alt=':)'>", "move a -> b"},
        {"!move a<img alt='-&gt;'>b", "move a->b"},
        {"!arena (<img alt='Cool' longdesc='6'>Hunters <img alt='8)'>", "arena (8)Hunters"},
        {"&excl;garrison Water&#146;s Edge<br>&amp;excl;pass", "garrison Water’s Edge"},
        {"\u200b!ally [S]Bob", "ally [S]Bob"},
        {"[s]!pass<br>!follow[/s]<br>!done", "done"},
        {"Ana a écrit :<blockquote>!pass</blockquote>!done", "done"},
        {"Ana a écrit :<br>!pass<br>!done", "?pass;done"},
        {"[quote=Ana]<br>!pass", "?pass"},
        {"== #2 Bob<br>\n!done", "done"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *page = page_saying(cases[i][0]);
        g_autoptr(Thread) thread = read_sound(page);
        assert_int_equal(thread->posts->len, 1);
        assert_orders(POST(thread, 0), cases[i][1], cases[i][0]);
    }
}

static void a_pasted_quotation_is_skipped_or_shown(void **fixture G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"[code]\n!pass\n[/code]\n!done", "done"},
        {"[CODE]!pass[/CODE]", ""},
        {"```text\n!pass\n```\n!done\n```!pass```", "done"},
        {"~~~\n!pass\n~~~\n~~x\n!pass~~\n~~~~~~\n!done\n~~~~~~", "done"},
        {"[strike]\n!pass\n!follow[/strike]\n!done", "done"},
        {"Ana a écrit :\n> !pass\n\n!done", "done"},
        {"Ana wrote:\n[quote]\n!pass\n[/quote]\n!done", "done"},
        {"!done\nAna a écrit :\nBonjour", "done"},
        {"!done\n>>> !pass", "done"},
        {"Mes ordres :\n!ally [Code]Bob\n`!done`", "ally [Code]Bob;done"},
        {"Ana a écrit :\n!pass\n\n!done", "?pass;done"},
        {"!army\n[b]Ana wrote:[/b] Mon Mar 02, 2026 6:04 pm\n!pass", "?army;pass"},
        {">>> Ana\n!pass", "?pass"},
        {"Code: Select all\n!pass", "?pass"},
        {"[code]\n!pass", "?pass"},
        {"!pass\n[/strike]", "?pass"},
        {"```\n!pass", "?pass"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("== #1 Bob\n", cases[i][0], "\n== #2 Cid\n!army", NULL);
        g_autoptr(Thread) thread = read_sound(text);
        assert_orders(POST(thread, 0), cases[i][1], text);
        assert_orders(POST(thread, 1), "army", text);
        assert_int_equal(post_doubt_message(POST(thread, 0)).sentence != NULL,
                         cases[i][1][0] == '?');
    }
}

/* Ledgers hold this digest, of "army\0done\0", for a post that had an order in [code]. */
static void a_digest_is_the_one_that_old_ledgers_hold(void **fixture G_GNUC_UNUSED)
{
    static const char lines[] = "army\0done";
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)lines, sizeof lines);
    g_autoptr(Thread) pasted = read_sound("== #1 Ana\n[code]\n!Army\n[/code]\n!done");
    assert_string_equal(POST(pasted, 0)->digest, digest);
    assert_int_equal(g_array_index(POST(pasted, 0)->orders, struct order_line, 0).line, 5);
    assert_note(pasted, "order_in_code");
    g_autofree char *page = page_saying("!army<br>!done");
    g_autoptr(Thread) saved = read_sound(page);
    assert_string_equal(POST(saved, 0)->digest, digest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_gives_only_its_authors_own_lines),
        cmocka_unit_test(a_pasted_quotation_is_skipped_or_shown),
        cmocka_unit_test(a_digest_is_the_one_that_old_ledgers_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
