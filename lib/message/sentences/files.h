/* Why a file that was handed in cannot be read. */
#include "message/message.h"

SENTENCE(MSG_FILE_IS_ARCHIVE, "file_is_archive",
         N_("This is a compressed archive, not a replay. Unpack it and hand in the .rep file that "
            "is inside."))
SENTENCE(MSG_FILE_IS_PICTURE, "file_is_picture",
         N_("This is a picture, not a replay. A screenshot cannot count: hand in the game's .rep "
            "file, from StarCraft's Maps\\Replays folder."))
SENTENCE(MSG_FILE_IS_SEQUEL, "file_is_sequel",
         N_("This is a StarCraft II replay. Battles are played in StarCraft: Brood War: hand in "
            "that game's .rep file."))
SENTENCE(MSG_FILE_IS_MAP, "file_is_map",
         N_("This is a map, not a replay. Hand in the game's .rep file, from StarCraft's "
            "Maps\\Replays folder."))
SENTENCE(MSG_FILE_IS_WEB_PAGE, "file_is_web_page",
         N_("This is a web page, not a replay: the download went wrong. Download the .rep file "
            "again and hand that in."))
SENTENCE(
    MSG_FILE_IS_SHORTCUT, "file_is_shortcut",
    N_("This is a Windows shortcut, not the replay itself. Copy the .rep file that it points to."))
SENTENCE(MSG_FILE_IS_SOMETHING_ELSE, "file_is_something_else",
         N_("This is not a StarCraft: Brood War replay. Hand in the game's .rep file, from "
            "StarCraft's Maps\\Replays folder."))
SENTENCE(MSG_REPLAY_TOO_ANCIENT, "replay_too_ancient",
         N_("This replay comes from a version of StarCraft that is too old to be read. Play the "
            "game on a later version, or ask the GM to rule on it."))
SENTENCE(MSG_FILE_EMPTY, "file_empty",
         N_("This file is empty. Copy the replay again, and let the copy finish."))
SENTENCE(MSG_REPLAY_CUT_SHORT, "replay_cut_short",
         N_("This replay is cut short. Copy it again, and let the copy finish."))
SENTENCE(MSG_REPLAY_TOO_LARGE, "replay_too_large",
         N_("This file is too large for a replay: the limits are 16 MiB on disk and 128 MiB "
            "unpacked. Check that it is the game's .rep file."))
SENTENCE(MSG_REPLAY_DAMAGED, "replay_damaged",
         N_("This replay is damaged. Copy it again from the game's folder, or ask another player "
            "of that game for their copy."))

SENTENCE(MSG_ZIP_TOO_LARGE, "zip_too_large",
         N_("This zip is too large: the limits are %d entries, and %d MiB of replays once "
            "unpacked. Hand in only the folder of the day of the game."))
SENTENCE(MSG_ZIP_LOCKED, "zip_locked",
         N_("This zip is locked with a password. Zip the replays again without one, or hand in the "
            ".rep files themselves."))
SENTENCE(MSG_ZIP_METHOD, "zip_method",
         N_("This zip is compressed by an unusual method. Zip the replays again with Deflate, as "
            "Windows does, or hand in the .rep files themselves."))
SENTENCE(
    MSG_ZIP_HAS_NO_REPLAY, "zip_has_no_replay",
    N_("This zip holds no .rep file. Hand in the game's replay, or the whole AutoSave folder."))
SENTENCE(MSG_ZIP_DAMAGED, "zip_damaged",
         N_("This zip archive is damaged or cut short. Make it again, and let the copy finish."))
SENTENCE(MSG_ZIP_ENTRY_DAMAGED, "zip_entry_damaged",
         N_("This file is damaged inside its zip. If it is the battle's game, hand it in again by "
            "itself."))
SENTENCE(MSG_ZIP_IN_ZIP, "zip_in_zip",
         N_("This zip lies inside another, and was not opened. Hand it in by itself."))
SENTENCE(MSG_SPECIAL_FILE, "special_file",
         N_("This is a folder, a pipe or a device. Name the .rep file."))
SENTENCE(MSG_FOLDER_EMPTY, "folder_empty",
         N_("This folder holds no file. Name the game's replay, or the whole AutoSave folder."))
SENTENCE(MSG_PATH_UNREADABLE, "path_unreadable",
         N_("This file cannot be read: %s. Check its name and its permissions."))
SENTENCE(MSG_DROPPED_UNREADABLE, "dropped_unreadable",
         N_("This file cannot be read (%s). Drop a fresh copy, or ask the GM to fix its "
            "permissions: it will then be taken by itself."))
SENTENCE(MSG_UPLOAD_CUT_SHORT, "upload_cut_short",
         N_("This upload is too much to read at once, so this file and all after it were left out. "
            "Send them in smaller lots, or use the drop folder."))
