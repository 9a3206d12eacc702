"""make_dated.py FORMAT: keeps a ledger of a war played from dated forum pages, with a late post put
in its place, a zip, a cancel, a strike, a faction that leaves and one that joins."""
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from make import KERRIGAN, RAYNOR, SETTINGS, keep, replays, say
from forum_pages import Post, Topic
from handing_in import zipped
from harness import Campaign

TODAY = datetime.now(ZoneInfo("Europe/Paris")).replace(hour=0, minute=0, second=0, microsecond=0)
MONDAY = TODAY - timedelta(days=TODAY.weekday(), weeks=3)
NEWCOMER = {"id": "pirates", "name": "Les Écumeurs", "race": "terran", "commander": "Stukov"}
COVE = {"id": "anse", "name": "L'Anse", "map": "(4)Cove", "capital_of": "pirates",
        "borders": ["hub"]}


def on(day: int) -> int:
    return int((MONDAY + timedelta(days=day, hours=20)).timestamp())


def play(war: Campaign, name: str) -> None:
    topic = Topic([
        Post(1, "Raynor", on(0), "!move korhal -> hub\n!army\n!cancel\n!garrison relic"),
        Post(2, "Kerrigan", on(1), "!move char -> hub"),
        Post(3, "Tassadar", on(3), "!move aiur -> hub"),
        Post(4, "Kerrigan", on(5), "!reconstituer"),
        Post(5, "Tassadar", on(7), "!abandonner"),
        Post(6, "Raynor", on(8), "!move hub -> char")], layout="forumactif")
    war.run("import", *topic.save(war.folder, on(3) + 60))
    war.drop(zipped({"battle.rep": replays.duel(RAYNOR, KERRIGAN, "(5)Hub", start=on(4)),
                     "ladder.rep": replays.duel(RAYNOR, "Nobody", "(4)Other", start=on(2))}),
             "AutoSave.zip")
    say(war, "advance --if-due")
    war.run("import", *topic.save(war.folder, on(8) + 60))
    (slip,) = [line["entry"] for line in war.lines("log")
               if line["post"] == 6 and line["command"] == "move"]
    say(war, f"strike {slip} --reason erreur", "report")
    war.write(factions=[*war.settings["factions"], NEWCOMER],
              territories=[*war.settings["territories"], COVE]).run("reconfigure")
    say(war, "end-turn --turn 1", "retire zerg --reason absent", "invite terran")
    assert war.status()["roster"] == {
        "terran": "at_war", "protoss": "left", "zerg": "left", "pirates": "at_war"}


if __name__ == "__main__":
    keep("-dated", play, {
        **SETTINGS, "schedule": {"orders": "wed 23:00", "battles": "sun 23:00", "remind": "24h"},
        "rules": {"arena_until": "battles", "short_handed": "allow", "newcomer_credits": 10},
        "start": {"time": MONDAY.strftime("%F %R"), "credits": {"terran": 120},
                  "control": {"terran": ["relic"]}}})
