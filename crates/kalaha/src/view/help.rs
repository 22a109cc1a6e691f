//! The opening screen and the answer to `help`, both true to the rules in force.

use game_console::{counted, wrapped};
use kalaha_core::{Player, Rules};

use crate::record::{Record, Who};

const WORDS: &str = "\
Type at the prompt:
  3          sow your house 3; a line may hold several moves, as in 3 6 1
  hint       rank your houses by the final margin that each leads to
  undo       take back your last move
  review     go through the moves so far, and show what each gave away
  position   print the position, for --position and kalaha solve
  save FILE  save the game, for --resume and kalaha review
  quit       leave

On the board, [3] is the house just played, and * marks the pits that changed.";

pub fn welcome(record: &Record) -> String {
    let (settings, rules) = (record.settings, record.history.game().rules());
    let [south, north] = Player::ALL.map(|player| settings.who(player));
    let mut lines = vec![format!("Kalaha: South ({south}) against North ({north}).")];
    if settings.players == [Who::Human; 2] {
        lines[0] += " For an opponent: --north easy";
    }
    if rules != Rules::default() {
        lines.push(format!("Rules: {}.", flags(rules)));
    }
    lines.extend(settings.seed.map(super::seed));
    if settings.has_human() {
        lines.push(
            "Type the number of one of your houses to sow its seeds counter-clockwise.".into(),
        );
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
    if let moves @ [_, ..] = record.history.moves() {
        lines.push(format!("Resumed after {}.", counted(moves.len(), "move")));
    }
    lines.join("\n")
}

pub fn help(rules: Rules) -> String {
    wrapped(&format!("{}\n\n{WORDS}", rules.description()))
}

/// The flags that ask for these rules.
fn flags(rules: Rules) -> String {
    format!("--capture {} --end {} --sowing {}", rules.capture(), rules.end(), rules.sowing())
}
