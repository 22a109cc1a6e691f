//! The opening screen and the answer to `help`, both true to the rules in force.

use game_console::{counted, wrapped};
use kalaha_core::{Capture, End, Player, Rules, Sowing};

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
    let (settings, rules) = (record.settings, record.game().rules());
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
        if rules.capture() != Capture::Never {
            lines
                .push("A last seed in an empty house of yours captures the seeds opposite.".into());
        }
        lines.push(
            "Also: help (all the rules), hint, undo, review, position, save FILE, quit.".into(),
        );
    }
    if record.game().last_move().is_some() {
        lines.push(format!("Resumed after {}.", counted(record.houses().len(), "move")));
    }
    lines.join("\n")
}

pub fn help(rules: Rules) -> String {
    let relay = match rules.sowing() {
        Sowing::Relay => {
            " If the last seed falls in a house that held seeds, on either side, you lift that house and sow on."
        }
        _ => "",
    };
    let capture = match rules.capture() {
        Capture::Never => "There are no captures in this game.",
        Capture::Always => {
            "If it falls in an empty house of yours, you capture it and any seeds in the house opposite."
        }
        _ => {
            "If it falls in an empty house of yours, and the house opposite holds seeds, you capture that seed and those opposite."
        }
    };
    let bare = match rules.end() {
        End::Mover => "the player to move has no seeds",
        _ => "either player's houses are all empty",
    };
    wrapped(&format!(
        "Each player owns a row of houses and a store. A move lifts all seeds from one of your \
         houses and drops one in each following pit, counter-clockwise: in your own store too, \
         but not in the other.{relay}\n\n\
         If the last seed falls in your store, you go again. {capture}\n\n\
         The game is over when {bare}. The seeds left in houses go to the store of their side, \
         and the larger store wins.\n\n{WORDS}"
    ))
}

/// The flags that ask for these rules.
fn flags(rules: Rules) -> String {
    format!("--capture {} --end {} --sowing {}", rules.capture(), rules.end(), rules.sowing())
}
