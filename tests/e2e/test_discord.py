"""bwledger-bridge in a channel: orders, files, questions and rulings."""
import io
import time
import zipfile

import pytest

import replays
from channel import GM, KERRIGAN, RAYNOR, STRANGER, Channel
from discord import CHANNEL, TOKEN, user
from harness import BATTLE, FACTIONS, wait_until

MOVE = "!move korhal -> sandstorm"


@pytest.fixture
def channel(tmp_path):
    made = Channel(tmp_path / "war")
    yield made
    made.close()


def duel():
    return replays.duel("Raynor:terran", "Kerrigan:zerg", "(5)Dust Bowl")


def test_each_message_with_orders_gets_one_reply(channel):
    channel.init()
    first = channel.say(RAYNOR, f"Onwards!\n**{MOVE}**\n!army\n!mvoe\n!status")
    second = channel.say(KERRIGAN, "||! déplacer Char → Ice Floe||", type=19)
    channel.round()
    channel.round()
    for words in ("done", "waiting for purchases", "refused", "`mvoe`", "Turn 0"):
        assert words in channel.reply(first)
    assert "done" in channel.reply(second)
    assert [channel.faction(each)["armies"] for each in ("terran", "zerg")] == [
        ["sandstorm"], ["ice"]]
    assert "discord:Raynor" in {entry["actor"] for entry in channel.campaign.lines("log")}


def test_orders_in_a_list_are_run(channel):
    reply = channel.init().ask(RAYNOR, f"- {MOVE}\n2. !ally Duke\n* Then type !done")
    assert "Duke" in reply and reply.count("[done") == 2


def test_what_is_not_a_players_own_word_gives_no_order(channel):
    channel.discord.ahead_s = -60
    early = channel.say(RAYNOR, MOVE)
    channel.discord.ahead_s = 0
    channel.init()
    texts = [f"> {MOVE}", f">>> He said\n{MOVE}", f"`{MOVE}`", f"```\n{MOVE}\n```", f"~~{MOVE}~~",
             f"~~No:\n{MOVE}~~", f"``a ` b\n{MOVE}``", f"Type {MOVE}", "!!! Attention", "!"]
    silent = [early, *(channel.say(RAYNOR, text) for text in texts),
              channel.say(user(RAYNOR, bot=True), MOVE), channel.say(RAYNOR, MOVE, webhook_id="5"),
              channel.say(RAYNOR, MOVE, type=18),
              channel.say(RAYNOR, MOVE, message_reference={"type": 1, "channel_id": CHANNEL}),
              channel.say(RAYNOR, "Look", {"screen.png": b"not fetched"})]
    head = channel.campaign.lines("log")
    channel.round()
    assert [each["content"] for each in silent if channel.discord.replies_to(each)] == []
    assert channel.campaign.lines("log") == head and channel.discord.downloads == []


def test_people_are_known_by_id_and_the_gm_adds_one_from_the_channel(channel):
    channel.init(gm="Kerrigan")
    impostor = channel.say(user(STRANGER, "Raynor"), MOVE)
    usurper = channel.say(user(STRANGER, "GM"), f"!alias Raynor <@{STRANGER}>")
    unpicked = channel.say(GM, "!alias Raynor @Jim")
    channel.round()
    assert "pick them" in channel.reply(unpicked)
    assert f"`!alias NAME 'discord:{STRANGER}'`" in channel.reply(impostor)
    assert "Only the GM" in channel.reply(usurper)
    channel.run("import", stdin=f"== #1 discord:{RAYNOR}\n{MOVE}\n".encode())
    assert channel.faction("terran")["armies"] == ["korhal"]
    channel.say(GM, f"!alias Raynor <@{STRANGER}>")
    channel.say(GM, "!move char -> ice")
    assert "done" in channel.ask(STRANGER, MOVE)
    assert channel.faction("zerg")["armies"] == ["ice"]


def test_an_edit_counts_only_before_the_answer(channel):
    channel.init()
    chatter, typo = channel.say(RAYNOR, "Hmm"), channel.say(KERRIGAN, "!move char -> icee")
    channel.round()
    channel.discord.edit(chatter, MOVE)
    channel.discord.edit(typo, "!move char -> ice")
    channel.round()
    channel.round()
    assert "done" in channel.reply(chatter)
    refusal, notice = channel.discord.replies_to(typo)
    assert "refused" in refusal and "the edit changes nothing" in notice
    assert channel.faction("zerg")["armies"] == ["char"]
    channel.discord.edit(chatter, "No, forget it")
    channel.round()
    assert "!cancel" in channel.discord.replies_to(chatter)[1]


def test_a_first_start_reads_weeks_back_with_no_schedule_and_the_barest_replies(channel):
    discord = channel.discord
    discord.is_bare = True
    began = time.time() - 21 * 86400
    channel.init(start={"time": time.strftime("%Y-%m-%d %H:%M", time.gmtime(began))},
                 timezone="UTC")
    discord.ahead_s = -20 * 86400
    orders = [channel.say(RAYNOR, MOVE), channel.say(GM, "!end-turn\n!confirm"),
              channel.say(RAYNOR, "!move sandstorm -> ice\n!report")]
    discord.ahead_s = 0
    assert "greeted" in channel.round()
    assert "Turn 1 begins" in channel.reply(orders[1])
    assert "Test war: turn 1" in channel.reply(orders[2])
    assert channel.faction("terran")["armies"] == ["ice"]


def test_an_empty_channel_needs_no_record_of_itself(channel):
    channel.init().discord.is_bare = True
    channel.discord.permissions.remove("history")
    assert "Read Message History" in channel.round(code=4)
    channel.discord.permissions.add("history")
    assert "done" in channel.ask(RAYNOR, MOVE)


def test_a_rewind_tells_the_channel_what_to_do(channel):
    channel.init().ask(RAYNOR, MOVE)
    channel.run("rewind", "--to-turn", 0, "--reason", "Too soon")
    channel.round()
    assert "for this turn anew" in "".join(post["content"] for post in channel.discord.sent)
    again = channel.say(RAYNOR, MOVE)
    reply = channel.ask(GM, "!rewind --to-turn 0 --reason Again\n!confirm")
    assert "[done" in channel.reply(again) and "anew" in reply and "bwledger" not in reply
    assert sum("rewinds" in post["content"] for post in channel.discord.sent) == 2


def test_a_long_backlog_is_read_in_pages_and_in_order(channel):
    channel.init(start={"phase": "purchases", "credits": {"terran": 40}})
    orders = []
    for author in (RAYNOR, RAYNOR):
        for _ in range(99):
            channel.say(STRANGER, "chatter")
        orders.append(channel.say(author, "!army"))
    channel.round()
    assert "done" in channel.reply(orders[0]) and "refused" in channel.reply(orders[1])


def test_a_guests_zip_is_handed_in_and_the_reply_is_its_receipt(channel):
    channel.init(start=BATTLE)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("game.rep", duel())
    receipt = channel.ask(STRANGER, "gg", {"games.ZIP": packed.getvalue(), "@everyone.rep": b"x"})
    assert "counted" in receipt and "T4-sandstorm" in receipt and "rejected" in receipt
    assert "@everyone" not in receipt
    assert sum("wins battle" in post["content"] for post in channel.discord.sent) == 1
    assert channel.campaign.status()["battles"] == []


def test_a_losers_own_upload_is_their_word(channel):
    channel.init(start=BATTLE, replays={"confirm": "both_sides"})
    game = {"LastReplay.rep": duel()}
    receipt = channel.ask(RAYNOR, files=game)
    assert "held" in receipt and "!accept" not in receipt and channel.pinged("held") == {KERRIGAN}
    assert sum("awaits confirmation" in post["content"] for post in channel.discord.sent) == 1
    channel.ask(STRANGER, files=game)
    assert channel.campaign.status()["battles"] != []
    channel.ask(KERRIGAN, files=game)
    assert channel.campaign.status()["battles"] == []


def test_links_that_expire_or_lead_astray(channel):
    discord = channel.init(start=BATTLE).discord
    deleted, huge, astray = (channel.say(RAYNOR, files={name: b"x"})
                             for name in ("deleted.rep", "huge.zip", "astray.rep"))
    good = channel.say(RAYNOR, files={"good.rep": duel()})
    heavy = channel.say(RAYNOR, files={"heavy.rep": b"x"})
    heavy["attachments"][0]["size"] = 5 << 20
    huge["attachments"][0]["size"] = 26 << 20
    astray["attachments"][0]["url"] = (f"{discord.file_server.url}/attachments/1"
                                       f"?to=file://{channel.campaign.folder}/campaign.yaml")

    def expire(request):
        if request.path.startswith("/attachments") and discord.signature == "1":
            discord.signature = "2"
            discord.messages.remove(deleted)
    discord.fault = expire
    channel.round()
    assert "deleted from the channel" in channel.reply(deleted)
    assert "25 MiB" in channel.reply(huge) and "4 MiB" in channel.reply(heavy)
    assert "not handed in" in channel.reply(astray)
    assert "counted" in channel.reply(good)
    assert [file["file"] for file in channel.campaign.replays()] == ["good.rep"]


def test_questions_in_french(channel):
    channel.draws = True
    channel.init(language="fr")
    asked = [channel.say(STRANGER, text)
             for text in ("!Statut ?", "!aide", "!carte", "!règles", "!relevé terran")]
    channel.round()
    status, help_text, board, rules, statement = map(channel.reply, asked)
    assert "Tour 0" in status and "```" in status and "`!déplacer" in help_text
    assert rules.startswith("# Test war") and "Terran" in statement
    (post,) = [post for post in channel.discord.sent if post["content"] == board and post["files"]]
    assert post["files"]["board.png"].startswith(b"\x89PNG")


def test_rulings_are_the_gms_and_one_with_a_preview_needs_a_confirmation(channel):
    channel.init(start=BATTLE)
    lines = [(RAYNOR, "!forfeit T4-sandstorm --loser zerg --reason mine", "Only the GM"),
             (RAYNOR, "!order zerg concede T4-sandstorm", "Only the GM"),
             (GM, "!link gm", "cannot be used in the channel"),
             (GM, "!backup copy.db", "cannot be used in the channel"),
             (GM, "!confirm", "No ruling waits"),
             (GM, "!adjust terran --credits 5", "`!adjust terran --credits -5 --reason"),
             (GM, "!adjust terran --colour 5", "no option"),
             (GM, "!uphold a b", "one word too many"),
             (GM, "!help gm", "`!review`"),
             (GM, "!forfiet T4-sandstorm", "forfeit"),
             (GM, "!adjust « terran » —credits 2 --dry-run --reason 'it'\\''s'", "preview"),
             (GM, "!confirm", "2 credits"),
             (GM, "!end-turn --turn 4 --reason L'heure, c'est l'heure", "`!confirm`"),
             (RAYNOR, "!confirm", "Only the GM")]
    asked = [(channel.say(author, text), words) for author, text, words in lines]
    channel.round()
    for message, words in asked:
        assert words in channel.reply(message)
    assert channel.campaign.status()["turn"] == 4 and channel.faction("terran")["credits"] == 2
    channel.say(GM, "!confirm")
    assert "No ruling waits" in channel.ask(GM, "!confirmer")
    assert channel.campaign.status()["turn"] == 5
    assert {("discord:gm", "L'heure, c'est l'heure"), ("discord:gm", "it's")} <= {
        (entry["actor"], entry["reason"]) for entry in channel.campaign.lines("log")}

    channel.ask(GM, "!advance")
    channel.run("advance")
    channel.ask(GM, "!confirm")
    assert channel.campaign.status()["phase"] == "purchases"


def test_too_many_lines_do_nothing(channel):
    assert "Split it" in channel.init().ask(RAYNOR, f"{MOVE}\n" * 41)
    assert channel.faction("terran")["armies"] == ["korhal"]


@pytest.mark.parametrize("fault, words", [
    ({"token": "another"}, "Reset Token"),
    ({"has_intent": False}, "Message Content Intent"),
    ({"permissions": {"history", "send", "attach"}}, "View Channel"),
    ({"permissions": {"view", "send", "attach"}}, "Read Message History"),
    ({"permissions": {"view", "history", "attach"}}, "Send Messages"),
    ({"channel_type": 15}, "text channel"),
])
def test_a_fault_of_the_set_up_is_named_at_start_and_loses_nothing(channel, fault, words):
    channel.init()
    order = None if "channel_type" in fault else channel.say(RAYNOR, MOVE)
    sound = {name: getattr(channel.discord, name) for name in fault}
    vars(channel.discord).update(fault)
    bridge = channel.start()
    assert bridge.wait() == 4 and words in bridge.log
    vars(channel.discord).update(sound)
    order = order or channel.say(RAYNOR, MOVE)
    channel.round()
    assert "done" in channel.reply(order)


def test_rights_that_an_empty_channel_hides_are_found_by_the_greeting(channel):
    channel.draws = True
    channel.init().discord.permissions = {"view", "send"}
    log = channel.round(code=4)
    assert "Attach Files" in log and "Read Message History" in log


def test_the_token_file(channel):
    channel.init().token_file.unlink()
    assert "discord-token" in channel.round(code=4)
    channel.token_file.write_text(f"{TOKEN}\r\nX-Smuggled: 1")
    assert "alone on one line" in channel.round(code=4)
    assert channel.discord.requests == []
    channel.token_file.write_text(f"Bot {TOKEN}\r\n", encoding="utf-8-sig")
    channel.token_file.chmod(0o644)
    assert "chmod" in channel.round()
    (channel.campaign.share / "token").write_text("another")
    channel.settings["token_file"] = "share/token"
    channel.campaign.write().run("reconfigure")
    assert "every player can read it" in channel.round(code=4)


@pytest.mark.parametrize("change, words", [
    ({"channel": "#war"}, "Developer Mode"),
    ({"channel": None}, "channel"),
    ({"players": {"Raynor": "raynor#1234"}}, "Developer Mode"),
    ({"players": {"Raynor": 5, "Kerrigan": "5"}}, "already"),
    ({"token_file": TOKEN}, "the token itself"),
    ({"token": TOKEN}, "token"),
    ({"api": "http://example.invalid/api"}, "https://"),
])
def test_mistakes_in_the_settings(campaign, change, words):
    said = campaign.write(discord={"channel": 1, **change}).run("check", code=1).err
    assert words in said and TOKEN not in said


def test_the_daemon_idles_on_one_request_and_no_write_and_follows_new_settings(channel):
    factions = [{**FACTIONS[0], "deputies": ["Duke"]}, FACTIONS[1]]
    discord = channel.init(factions=factions, schedule={"orders": "wed 23:00"}).discord
    bridge = channel.start()
    order = channel.say(RAYNOR, MOVE)

    def rounds_later(count):
        goal = len(discord.requests) + count
        wait_until(lambda: len(discord.requests) >= goal, "the rounds")
    wait_until(lambda: discord.replies_to(order), "the reply")
    rounds_later(10)
    assert "Another bwledger-bridge" in channel.round(code=1)
    ledger, asked = channel.campaign.ledger.read_bytes(), len(discord.requests)
    rounds_later(4)
    assert channel.campaign.ledger.read_bytes() == ledger
    assert len({(each.path, *each.query.values()) for each in discord.requests[asked:]}) == 1
    assert "Dust Bowl" in (channel.campaign.share / "STATUS.txt").read_text()

    channel.settings["players"]["Duke"] = STRANGER
    channel.campaign.write().run("reconfigure")
    discord.has_intent = False
    unseen = channel.say(STRANGER, "!army")
    wait_until(lambda: "Message Content" in bridge.log, "the diagnosis")
    discord.has_intent = True
    assert "waiting" in wait_until(lambda: discord.replies_to(unseen), "the reply")[0]
    discord.token = "reset"
    assert bridge.wait() == 4 and "Reset Token" in bridge.log


def test_a_verdict_that_was_amended_before_its_announcement_is_not_announced(channel):
    channel.init(start=BATTLE).campaign.submit(duel())
    channel.say(GM, "!amend T4-sandstorm --winner zerg --reason Names mixed up")
    channel.say(GM, "!confirm")
    channel.round()
    posts = [post["content"] for post in channel.discord.sent]
    assert any("won it" in post for post in posts)
    assert not any("Terran wins" in post for post in posts)
