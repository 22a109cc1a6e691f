//! The opening screen and the answer to `help`, both true to the rules in force.

use game_console::{counted, wrapped};
use kalaha_core::{Game, History, Numbering, RuleSet, Rules};
use kalaha_match::Who;

use super::commentary::seed;
use super::look::{Look, View};
use crate::saved::Setup;

pub const POSITION_FORMS: &str = "\
Write South's houses and store, a slash, North's houses and store, and who is to
move. Each side runs toward its own store, so North's goes from right to left
across the screen, or up its column: 4 4 0 5 5 5 1 / 4 4 4 4 4 4 0 south
Or write it as `position` prints it: <6,1,0,4,4,0,5,5,5,4,4,4,4,4,4> south";

/// The words that every prompt of a game knows.
const QUERIES: &str = "\
\x20 hint       rank the houses by the final margin that each leads to
  why HOUSE  tell what follows a move and what it costs; plain why: the best
  try MOVES  show the board after some moves, and its value, without playing
  review     go through the moves so far, and show what each gave away
  moves      list the moves so far
  board      show the board again
  position   print the position, for --position and kalaha solve
  save FILE  save the game, for --resume and kalaha review
  quit       leave

On the board, the arrows show which way the seeds go. Brackets mark the house
just played, and * the pits that changed.";

pub fn welcome(history: &History, setup: &Setup) -> String {
    let (look, rules) = (setup.look, history.game().rules());
    let [south, north] = setup.players.each_ref().map(Who::name);
    let mut lines = vec![format!("Kalaha: South ({south}) against North ({north}).")];
    if setup.players == [Who::Human, Who::Human] {
        lines[0] += " For an opponent: --north easy";
    }
    lines.extend(unusual(rules));
    lines.extend(setup.seed.map(seed));
    if setup.has_person() {
        let label = if look.numbering == Numbering::Letters { "letter" } else { "number" };
        lines.push(format!(
            "Type the {label} of one of your houses to sow its seeds counter-clockwise."
        ));
        lines.push(
            "A last seed in your store earns an extra turn, and the fuller store wins.".into(),
        );
        if rules.capture().is_due(1) {
            lines
                .push("A last seed in an empty house of yours captures the seeds opposite.".into());
        }
        lines.push(
            "Also: help (all the rules), hint, undo, review, position, save FILE, quit.".into(),
        );
    }
    if let moves @ [_, ..] = history.moves() {
        lines.push(format!("Resumed after {}.", counted(moves.len(), "move")));
    }
    lines.join("\n")
}

pub fn help(game: &Game, look: Look) -> String {
    let [first, last] = [1, game.num_houses()].map(|house| look.house(game, house));
    wrapped(&format!(
        "{}\n\nType at the prompt:\n  \
         {first:<9}  sow your house {first}; a line may hold several moves, as in {first} {last}\n  \
         undo       take back your last move; redo plays it again\n  \
         goto N     look at the game just after move N; 0 is the start\n\
         {QUERIES}",
        game.rules().description()
    ))
}

pub fn assist_welcome(rules: Rules, look: Look) -> String {
    let side = match look.view {
        View::Across => "the lower row, with your store on the right",
        View::Upright => "the left column, with your store at the bottom",
    };
    let rules = unusual(rules).unwrap_or("For Avalanche, add --rules avalanche.".into());
    wrapped(&format!(
        "Advice for Mancala played elsewhere. {rules}\n\
         You are South: {side}.\n\
         Play the turn that I give there, and then press Enter or type ok here.\n\
         For the other player, or a move of your own choice, type the house.\n\
         Also: set (a shuffled board), set north (they start), undo, help, quit."
    ))
}

pub fn assist_help(game: &Game, look: Look) -> String {
    let first = look.house(game, 1);
    wrapped(&format!(
        "{}\n\nType at the prompt:\n  \
         ok         play the whole turn that was advised; so does Enter\n  \
         {first:<9}  sow house {first} of the player to move; a line may hold several\n  \
         set        correct the board, column by column as you see it\n  \
         set P      correct it to a position; set south or set north: who is to move\n  \
         new        start another game\n  \
         undo       take back the last move, ok, set or new\n\
         {QUERIES}",
        game.rules().description()
    ))
}

/// The flags that ask for these rules one by one.
pub fn rule_flags(rules: Rules) -> String {
    format!("--capture {} --end {} --sowing {}", rules.capture(), rules.end(), rules.sowing())
}

fn unusual(rules: Rules) -> Option<String> {
    let flags = RuleSet::of(rules).map_or_else(|| rule_flags(rules), |name| name.to_string());
    (rules != Rules::default()).then(|| format!("Rules: {flags}."))
}
