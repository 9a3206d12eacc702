"""campaign.yaml and threads as Notepad saves them."""
import pytest


@pytest.mark.parametrize("encoding", ["CP1252", "UTF-16"])
def test_another_encoding_is_named_and_then_read(campaign, encoding):
    def save(file, text):
        file.write_bytes(text.replace("\n", "\r\n").encode(encoding))

    factions = [{"id": "terran", "commander": "Zoé"}, {"id": "zerg", "commander": "Kerrigan"}]
    file = campaign.write(factions=factions).folder / "campaign.yaml"
    save(file, file.read_text(encoding="utf-8"))
    for command in ["check", "init", "reconfigure"]:
        refusal = campaign.run(command, code=1).err
        assert "not UTF-8" in refusal and f"--encoding {encoding}" in refusal
        campaign.run(command, "--encoding", encoding)

    thread = campaign.folder / "thread.txt"
    save(thread, "== #1 Zoé, le 3 août 2026\n!déplacer korhal -> sandstorm\n")
    assert f"--encoding {encoding}" in campaign.run("import", thread, code=1).err
    campaign.run("import", thread, "--encoding", encoding)
    assert campaign.status()["factions"]["terran"]["armies"] == ["sandstorm"]
