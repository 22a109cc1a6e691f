//! The words of each prompt, and where the others belong.

use game_console::Signpost;
use kalaha_core::Game;

use super::look::Look;
use crate::player::Detail::{self, All, Brief};
use Place::{Assist, Lesson, Play, Puzzle};

pub const POSITION_FORMS: &str = "\
Write South's houses and store, a slash, North's houses and store, and who is to
move. Each side runs toward its own store, so North's goes from right to left
across the screen, or up its column: 4 4 0 5 5 5 1 / 4 4 4 4 4 4 0 south
Or write it as `position` prints it: <6,1,0,4,4,0,5,5,5,4,4,4,4,4,4> south";

/// The kinds of prompt.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Play,
    Assist,
    Puzzle,
    /// Also a mistake that is tried again.
    Lesson,
}

const EVERYWHERE: &[Place] = &[Play, Assist, Puzzle, Lesson];

/// Where each word works, which help lists it, how it is typed, and what it does.
#[rustfmt::skip]
const WORDS: &[(&[Place], Detail, &str, &str)] = &[
    (&[Assist], Brief, "ok", "play the whole turn that was advised; so does Enter"),
    (&[Assist], Brief, "steps", "show that turn move by move, with the seeds to expect"),
    (&[Assist], Brief, "set", "correct the board, column by column as you see it"),
    (&[Assist], Brief, "set north", "say that the other player is to move; or set south"),
    (&[Assist], All, "set POSITION", "correct the board to a position, as position prints it"),
    (&[Play, Assist], Brief, "hint", "see what to play, and how the game would end"),
    (&[Play, Assist], Brief, "why HOUSE", "see what is good or bad about a house; plain why: the best"),
    (&[Puzzle, Lesson], Brief, "clue", "get a small push in your own thinking; again for more"),
    (&[Puzzle, Lesson], Brief, "why HOUSE", "see what is wrong with a house"),
    (EVERYWHERE, Brief, "try MOVES", "see the board after some moves, without playing them"),
    (&[Play], Brief, "undo", "take back your last move; redo plays it again"),
    (&[Assist], Brief, "undo", "take back the last move, ok, set or new"),
    (EVERYWHERE, Brief, "board", "show the board again"),
    (&[Play, Assist], Brief, "review", "see the worst mistakes so far; review all shows every move"),
    (&[Play, Assist], Brief, "retry", "try to do better where you made those mistakes"),
    (&[Play, Assist], All, "moves", "list the moves so far"),
    (&[Play], All, "goto N", "look at the game just after move N; 0 is the start"),
    (&[Play], Brief, "tutor", "be asked before a bad move; tutor off stops that"),
    (&[Play], Brief, "easy", "let the computer play; also medium, hard, best, and human"),
    (&[Play], All, "south easy", "the same for the side that you name"),
    (&[Play], Brief, "new", "start a rematch, in which the other player begins"),
    (&[Assist], Brief, "new", "start another game"),
    (&[Play], Brief, "resign", "give this game up"),
    (&[Play], Brief, "puzzle", "find the one move that wins; daily is today's puzzle"),
    (&[Play], Brief, "learn", "take ten minutes of lessons for a beginner"),
    (&[Puzzle, Lesson], Brief, "solution", "give up, and see the answer with its reason"),
    (&[Puzzle], Brief, "easy", "go on to easy puzzles; also medium and hard"),
    (&[Puzzle], Brief, "capture", "go on to that theme; also extra-turns, defence and hoard"),
    (&[Lesson], Brief, "next", "go on to the next position"),
    (&[Puzzle], Brief, "new", "go on to another puzzle"),
    (&[Puzzle, Lesson], Brief, "back", "stop solving, and return to your game if there is one"),
    (&[Play, Assist], Brief, "games", "list your unfinished games, and see your record"),
    (&[Play, Assist], All, "continue NAME", "go on with one of those games"),
    (EVERYWHERE, All, "position", "print the position, for --position and kalaha solve"),
    (EVERYWHERE, All, "save FILE", "save the game, for --resume and kalaha review"),
    (EVERYWHERE, Brief, "rules", "see how the game is played, with pictures"),
    (EVERYWHERE, Brief, "help all", "list the words that are needed less often too"),
    (EVERYWHERE, Brief, "quit", "leave"),
];

/// A word that a prompt has is never looked up here.
pub const SIGNPOSTS: &[Signpost] = &[
    (
        &["ok", "set", "steps"],
        "That is a word of kalaha assist, which helps with a game that is played elsewhere.",
    ),
    (
        &[
            "continue", "daily", "easy", "medium", "hard", "best", "human", "random", "goto",
            "learn", "puzzle", "redo", "retry", "tutor", "undo",
        ],
        "That word works in a game against a friend or the computer: run plain kalaha.",
    ),
    (&["resign", "give up"], "There is no game to give up here. To start another, type new."),
    (
        &["assist", "match", "solve", "tables", "kalaha"],
        "That is typed at the command line: type quit first. kalaha -h lists the commands.",
    ),
    (
        &["ai", "bot", "computer", "cpu", "difficulty", "level", "opponent"],
        "In a game, type easy, medium, hard or best to play the computer.",
    ),
    (&["avalanche"], "For those rules, type quit and run kalaha --rules avalanche."),
    (&["back", "take back", "takeback"], "To take back a move, type undo."),
    (&["concede", "forfeit", "surrender"], "To give the game up, type resign."),
    (&["answer", "clue", "solution"], "To see the best move, type hint."),
    (&["who"], "To see how the game would end, type hint."),
    (&["history", "list"], "For the moves so far, type moves."),
    (&["pass", "skip"], "Nobody may pass in Kalaha. For advice, type hint."),
];

pub fn signposts(place: Place) -> &'static [Signpost] {
    match place {
        Puzzle | Lesson => &[
            (
                &[
                    "best", "easy", "goto", "hard", "learn", "medium", "moves", "redo", "retry",
                    "review", "tutor", "undo",
                ],
                "That word works in a game, and not here. To stop solving, type back.",
            ),
            (&["answer"], "To see the answer, type solution."),
            (&["defense"], "That theme is spelt defence."),
        ],
        _ => &[],
    }
}

pub fn help(place: Place, game: &Game, look: Look, detail: Detail) -> String {
    let [first, last] = [1, game.num_houses()].map(|house| look.house(game, house));
    let task = match place {
        Play | Assist if game.may_swap() => {
            format!("Type a house to sow it, such as {first}, or swap to change sides.")
        }
        Play => format!("Type a house to sow it, such as {first}, or several: {first} {last}."),
        Assist => format!("Type a house, such as {first}, to sow it for the player to move."),
        Puzzle => "Type the house that wins. After any other, best play ties or loses.".into(),
        Lesson => format!("Type the house that you would play, such as {first}."),
    };
    let listed =
        WORDS.iter().filter(|word| word.0.contains(&place) && (word.1 == Brief || detail == All));
    let width = listed.clone().map(|word| word.2.len()).max().unwrap_or(0);
    let lines: String =
        listed.map(|(_, _, typed, does)| format!("  {typed:<width$}  {does}\n")).collect();
    format!(
        "{task}\n\n{lines}\n\
         On the board, the arrows show which way the seeds go. Brackets mark the house\n\
         just played, and * the pits that changed."
    )
}
