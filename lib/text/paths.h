/* Where the published files lie, for the views that link to them. */
#pragma once

/* Paths are from the root of the site, which is the share or the console. */
#define PAGE_INDEX "index.html"
#define PAGE_FOLDER "pages"
#define PAGE_STYLESHEET PAGE_FOLDER "/style.css"
#define PAGE_PLAYERS PAGE_FOLDER "/players.html"
#define PAGE_TURN PAGE_FOLDER "/turn-%d.html"
#define PAGE_BATTLE PAGE_FOLDER "/battle-%s.html"
#define PAGE_REPLAY PAGE_FOLDER "/r%d.rep"
/* The same file, under its battle's id, which a browser keeps as its name. */
#define PAGE_DOWNLOAD PAGE_FOLDER "/%s-r%d.rep"
/* A faction's id, and the first turn of a block. */
#define PAGE_STATEMENT PAGE_FOLDER "/statement-%s-%d.html"
#define PAGE_PLAYER PAGE_FOLDER "/player-%s.html" /* player_key() */
#define REPORT_FOLDER "reports"
#define REPORT_TEXT REPORT_FOLDER "/turn-%d.txt"
#define REPORT_BBCODE REPORT_FOLDER "/turn-%d-bbcode.txt"
#define REPORT_MARKDOWN REPORT_FOLDER "/turn-%d.md"
#define REPORT_BOARD REPORT_FOLDER "/turn-%d.svg"
#define REPORT_BOARD_PNG REPORT_FOLDER "/turn-%d.png"
#define REPORT_STATEMENT REPORT_FOLDER "/statement-%s-%d.csv"
#define STATUS_FILE "STATUS.txt"
#define SHEET_FOLDER "battles"
#define SHEET_BATTLE SHEET_FOLDER "/%s.txt"
/* The console alone serves these two. */
#define PAGE_PLAY "play"
#define PAGE_REVIEW "review"

enum {
    /* Statements come in blocks, so that writing one costs the same in any year of the war. */
    BLOCK_TURNS = 10
};
/* The first turn of the block that holds this one. */
#define BLOCK_OF(turn) ((turn) / BLOCK_TURNS * BLOCK_TURNS)
