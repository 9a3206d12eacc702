/* The document's writers: each one's layout, and users' text staying text in all of them. */
#include "support/testing.h"

#include "site/page.h"
#include "support/every_view.h"
#include "text/writer.h"

#define assert_lacks(text, part)                                                                   \
    do {                                                                                           \
        if (strstr(text, part) != NULL)                                                            \
            fail_msg("\"%s\" is in \"%s\"", part, text);                                           \
    } while (0)

static char *sample(enum markup markup, const char *text)
{
    g_autoptr(Document) document = document_new();
    document_title(document, "%s", text);
    document_heading(document, "Nothing under it");
    document_heading(document, "%s", text);
    document_item(document, "%s", text);
    document_item(document, "%s", text);
    document_paragraph(document, "%s", text);
    document_table(document, "lr", "Name", "Credits");
    document_text(document, text);
    document_number(document, 7);
    return document_write(document, markup);
}

static void test_each_markup_has_its_own_layout(void **fixture G_GNUC_UNUSED)
{
    g_autofree char *text = sample(MARKUP_TEXT, "임요환");
    assert_string_equal(text, "*** 임요환 ***\n\n-- 임요환 --\n- 임요환\n- 임요환\n\n임요환\n\n"
                              "Name    Credits\n임요환        7\n");
    g_autofree char *bbcode = sample(MARKUP_BBCODE, "é");
    assert_string_equal(bbcode, "[b][u]é[/u][/b]\n\n[b]é[/b]\n[list]\n[*]é\n[*]é\n[/list]\n\né\n\n"
                                "[code]\nName  Credits\né           7\n[/code]\n");
    g_autofree char *markdown = sample(MARKUP_MARKDOWN, "é");
    assert_string_equal(markdown, "# é\n\n## é\n\n- é\n- é\n\né\n\n"
                                  "| Name | Credits |\n| --- | --: |\n| é    |       7 |\n");
}

static void test_users_text_stays_text(void **fixture G_GNUC_UNUSED)
{
    static const struct {
        enum markup markup;
        const char *text;
        const char *line;
    } CASES[] = {
        {MARKUP_BBCODE, "[/code][url=x]", "[\u200b/code][\u200burl=x]"},
        {MARKUP_MARKDOWN, "![a](b) *c* _d_ `e` f|g ~h~",
         "!\\[a\\](b) \\*c\\* \\_d\\_ \\`e\\` f\\|g \\~h\\~"},
        {MARKUP_MARKDOWN, "<img> &lt; \\", "&lt;img> &amp;lt; \\\\"},
        {MARKUP_MARKDOWN, "    # 1. x", "\\# 1. x"},
        {MARKUP_MARKDOWN, "12. x - y", "12\\. x - y"},
        {MARKUP_CHAT, "<@1> <#2> & ||x||", "\\<@\u200b1> \\<\\#2> & \\|\\|x\\|\\|"},
        {MARKUP_CHAT, "-# @everyone", "\\-\\# @\u200beveryone"},
        {MARKUP_MARKDOWN, "> x", "\\> x"},
        {MARKUP_MARKDOWN, "http://a www.b @all", "http\\://a www\\.b @\u200ball"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *document = sample(CASES[i].markup, CASES[i].text);
        g_autofree char *paragraph = g_strdup_printf("\n\n%s\n\n", CASES[i].line);
        assert_contains(document, paragraph);
        assert_lacks(document, CASES[i].text[0] == '>' ? "\n> x" : CASES[i].text);
    }
    for (enum markup markup = MARKUP_TEXT; markup < MARKUPS; markup++) {
        g_autofree char *document = sample(markup, "a\033[2J\xff\n!army");
        assert_true(g_utf8_validate(document, -1, NULL));
        assert_lacks(document, "\033[2J");
        assert_lacks(document, "\n!");
    }
}

static struct document *desk(void)
{
    struct document *document = document_new();
    const struct remedy remedy = REMEDY("show", OPERAND("id", "r7"));
    document_panel(document, "empty", "Nothing");
    document_heading(document, "Nothing either");
    document_table(document, "l", "Headings alone");
    document_panel(document, "held", "Held");
    document_card(document, TONE_BAD, "<r7>");
    document_link(document, PAGE_REPLAY, 7);
    document_tag(document, TONE_GOOD, "new");
    document_aside(document, "more");
    document_line(document, TONE_PLAIN, "Why");
    document_remedy(document, remedy);
    document_break(document);
    document_line(document, TONE_PLAIN, "End");
    document_heading(document, "Nothing at the end");
    return document;
}

static void put_button(GString *out, const struct remedy *remedy, const void *page G_GNUC_UNUSED)
{
    html_put(out, "<button>%s</button>", remedy->action);
}

static void test_a_remedy_is_a_command_a_button_or_nothing(void **fixture G_GNUC_UNUSED)
{
    g_autoptr(Document) document = desk();
    g_autofree char *terminal = document_write(document, MARKUP_TERMINAL);
    assert_string_equal(terminal, "Held\n  <r7> (new)\n    Why\n    bwledger show r7\nEnd\n");
    g_autofree char *colour = document_write(document, MARKUP_COLOUR);
    assert_contains(colour, "  \033[31m<r7>\033[0m (\033[32mnew\033[0m)\n");

    const struct page page = {.path = "review/held"};
    g_autoptr(GString) console = g_string_new(NULL);
    page_put(console, &page, document, put_button);
    g_string_replace(console, "\n", "", 0);
    assert_string_equal(console->str,
                        "<section class=\"panel\" id=\"held\"><h2>Held</h2><ul class=\"cards\"><li>"
                        "<h3 class=\"bad\"><a download href=\"../pages/r7.rep\">&lt;r7&gt;</a> "
                        "<span class=\"tag good\">new</span> more</h3>"
                        "<p>Why</p><div class=\"row\"><button>show</button></div></li></ul>"
                        "<p>End</p></section>");
    g_autoptr(GString) public = g_string_new(NULL);
    page_put(public, &page, document, NULL);
    assert_lacks(public->str, "show");
}

static void test_notepad_wraps_sentences_and_leaves_commands_whole(void **fixture G_GNUC_UNUSED)
{
    g_autofree char *word = g_strnfill(40, 'a');
    const struct remedy remedy = REMEDY("alias", OPERAND("name", word), OPERAND("other", word));
    g_autoptr(Document) document = document_new();
    document_heading(document, "Été");
    document_item(document, "%s %s", word, word);
    document_remedy(document, remedy);
    g_autofree char *file = document_write(document, MARKUP_NOTEPAD);
    g_autofree char *expected =
        g_strdup_printf("\xEF\xBB\xBFÉté\r\n---\r\n- %s\r\n  %s\r\n\r\n  bwledger alias %s %s\r\n",
                        word, word, word, word);
    assert_string_equal(file, expected);
}

static size_t count_marks(const char *text)
{
    size_t count = 0;
    for (; (text = strstr(text, "é")) != NULL; text++)
        count++;
    return count;
}

/* Each "é" that goes in is counted, to be found again. */
static char *random_text(GRand *random, size_t *marks)
{
    static const char *const PARTS[] = {"é",     "é ",      "투",   "\\",   "```", "`",
                                        "@here", "[/code]", "[b]",  "<i>",  "&",   "|",
                                        "*",     "\n",      "\033", "\xff", "%s",  "word "};
    GString *text = g_string_new("é");
    const int longest = g_rand_int_range(random, 0, 30) == 0 ? 2500 : 30;
    for (int i = g_rand_int_range(random, 0, longest); i > 0; i--)
        g_string_append(text, PARTS[g_rand_int_range(random, 0, G_N_ELEMENTS(PARTS))]);
    *marks += count_marks(text->str);
    return g_string_free(text, FALSE);
}

static void test_any_document_is_well_formed_and_chat_loses_nothing(void **fixture G_GNUC_UNUSED)
{
    static const enum piece_kind KINDS[] = {PIECE_TITLE,     PIECE_PANEL, PIECE_HEADING,
                                            PIECE_PARAGRAPH, PIECE_ITEM,  PIECE_NOTICE,
                                            PIECE_CARD,      PIECE_LINE};
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    guint longest = 0;
    for (int round = 0; round < 60; round++) {
        g_autoptr(Document) document = document_new();
        size_t marks = 0;
        for (int i = g_rand_int_range(random, 1, 25); i > 0; i--) {
            const enum piece_kind kind = KINDS[g_rand_int_range(random, 0, G_N_ELEMENTS(KINDS))];
            g_autofree char *text = random_text(random, &marks);
            document_add(document, kind, TONE_GOOD, "%s", text)->name = "some ";
            if (kind != PIECE_PANEL && kind != PIECE_HEADING && g_rand_boolean(random))
                continue;
            document_table(document, "lr", NULL);
            for (int cells = 2 * g_rand_int_range(random, 1, 12); cells > 0; cells--) {
                g_autofree char *cell = random_text(random, &marks);
                document_text(document, cell);
            }
        }
        every_writer(document);
        g_autoptr(GPtrArray) messages = document_chat_messages(document, "", NULL);
        for (guint i = 0; i < messages->len; i++)
            marks -= count_marks(messages->pdata[i]);
        assert_int_equal(marks, 0);
        longest = MAX(longest, messages->len);
    }
    assert_true(longest > 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_markup_has_its_own_layout),
        cmocka_unit_test(test_users_text_stays_text),
        cmocka_unit_test(test_a_remedy_is_a_command_a_button_or_nothing),
        cmocka_unit_test(test_notepad_wraps_sentences_and_leaves_commands_whole),
        cmocka_unit_test(test_any_document_is_well_formed_and_chat_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
