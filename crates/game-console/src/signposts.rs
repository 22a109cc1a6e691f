//! Words that people try, and that the programs know under another name.

/// Some words, and the line that says what to type instead.
pub type Signpost = (&'static [&'static str], &'static str);

/// Signposts to the words that both games have at every prompt.
pub const SIGNPOSTS: &[Signpost] = &[
    (
        &["again", "next", "play", "rematch", "replay", "reset", "restart", "start"],
        "To start again, type new.",
    ),
    (&["clear", "look", "score", "show", "status"], "To see the board, type board."),
    (&["advice", "best move", "cheat", "suggest", "tip"], "For advice, type hint."),
    (&["explain", "reason"], "For the reasons, type why."),
    (&["commands", "info", "menu", "options"], "For the words that work here, type help."),
    (&["how", "instructions", "what do"], "To see how the game is played, type rules."),
    (&["load", "record", "resume", "stats"], "For your other games and your record, type games."),
    (&["bye", "close", "end", "leave", "stop"], "To leave, type quit."),
];
