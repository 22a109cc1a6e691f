//! The words that both games have. A game adds what each does, and whatever else it knows of it.

use crate::deed::{Act, Typed};
use crate::prompt::{Detail, Word};

/// The refusal of anything else, where only a yes or a no will do.
pub const YES_OR_NO: &str = "Type y for yes or n for no.";

/// `y`, with this meaning. The prompt's own text names it.
pub fn yes<T>(meaning: impl Fn() -> T + 'static) -> Word<T> {
    Word::new(&["y", "yes"], move |_| meaning()).firm(true)
}

/// `n`, with this meaning. The prompt's own text names it.
pub fn no<T>(meaning: impl Fn() -> T + 'static) -> Word<T> {
    Word::new(&["n", "no"], move |_| meaning()).firm(true)
}

/// `rules`
pub fn rules<S: 'static, M>(act: Act<S>) -> Word<Typed<S, M>> {
    Word::doing(&["rules"], act)
        .tried_as(&["how", "instructions", "what do"], "To see how the game is played, type rules.")
}

/// `board`
pub fn board<S: 'static, M>(act: Act<S>) -> Word<Typed<S, M>> {
    Word::doing(&["board"], act)
        .help("show the board again")
        .tried_as(&["clear", "look", "score", "show", "status"], "To see the board, type board.")
}

/// `hint`
pub fn hint<S: 'static, M>(act: Act<S>) -> Word<Typed<S, M>> {
    Word::doing(&["hint"], act)
        .tried_as(&["advice", "best move", "cheat", "suggest", "tip"], "For advice, type hint.")
}

/// `clue`
pub fn clue<S: 'static, M>(act: Act<S>) -> Word<Typed<S, M>> {
    Word::doing(&["clue"], act).help("get a small push in your own thinking; again for more")
}

/// `why`, which a move may follow.
pub fn why<S: 'static, M>(a_move: &'static str, act: Act<S>) -> Word<Typed<S, M>> {
    Word::doing(&["why"], act)
        .taking(a_move)
        .tried_as(&["explain", "reason"], "For the reasons, type why.")
}

/// `new`
pub fn new<S: 'static, M>(act: Act<S>) -> Word<Typed<S, M>> {
    Word::doing(&["new"], act).tried_as(
        &["again", "next", "play", "rematch", "replay", "reset", "restart", "start"],
        "To start again, type new.",
    )
}

/// `games`
pub fn games<S: 'static, M>(act: Act<S>) -> Word<Typed<S, M>> {
    Word::doing(&["games"], act).help("list your unfinished games, and see your record").tried_as(
        &["load", "record", "resume", "stats"],
        "For your other games and your record, type games.",
    )
}

/// `continue NAME`
pub fn continue_game<S: 'static, M>(act: Act<S>) -> Word<Typed<S, M>> {
    Word::doing(&["continue"], act)
        .taking("NAME")
        .help_in(Detail::All, "go on with one of those games")
}

/// `tutor`, whose `act` calls [`switch_tutor`].
pub fn tutor<S: 'static, M>(act: Act<S>) -> Word<Typed<S, M>> {
    Word::doing(&["tutor", "tutor on", "tutor off"], act).on_first_screen(true)
}

/// Does what was `typed`, and says so. Plain `tutor` calls a tutor who is away, and else sends
/// the tutor away.
pub fn switch_tutor(is_on: &mut bool, typed: &str, a_move: &str) -> String {
    *is_on = typed == "tutor on" || (typed == "tutor" && !*is_on);
    if *is_on {
        format!(
            "The tutor is on, and will ask before a bad {a_move}. To stop that, type tutor off."
        )
    } else {
        "The tutor is off.".into()
    }
}

/// The `names` of a program and its commands, which no prompt takes.
pub fn commands<T>(program: &str, names: &[&'static str]) -> Word<T> {
    let direction = "That is typed at the command line: type quit first.";
    Word::elsewhere(names, &format!("{direction} {program} -h lists the commands."))
}

/// How much a word such as `review` or `review all` asks for.
pub fn detail(typed: &str) -> Detail {
    if typed.ends_with(" all") { Detail::All } else { Detail::Brief }
}
