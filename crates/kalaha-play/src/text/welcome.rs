//! The first screens, and what is said when the players or the game change.

use game_dialogue::{counted, wrapped};
use kalaha_core::{Game, History, Numbering, Pie, Player, RuleSet, Rules};
use kalaha_match::Who;

use super::commentary::saved_forfeit;
use super::pie::pie_rule;
use crate::sitting::{Look, View};
use crate::sitting::{Place, Setup};

pub const LEGEND: &str = "\
On the board, the arrows show which way the seeds go. Brackets mark the house
just played, and * the pits that changed.";

const IF_EITHER_SWAPS: &str = "If either of you swaps sides, type swap.";

/// `also` is the line with the most useful words.
pub fn welcome(history: &History, setup: &Setup, also: String) -> String {
    let rules = history.game().rules();
    let mut lines = vec![match setup.players {
        [Who::Human, Who::Human] => {
            "Kalaha for two people. To play the computer, type easy, medium, hard or best.".into()
        }
        _ => format!("Kalaha. {}", players(setup)),
    }];
    lines.extend(unusual(rules));
    lines.extend(pie_rule(history.game().pie()));
    if setup.has_person() {
        let label = if setup.look.numbering == Numbering::Letters { "letter" } else { "number" };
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
        lines.push(also);
    }
    lines.join("\n")
}

pub fn assist_welcome(game: &Game, look: Look, also: &str) -> String {
    let side = match look.view {
        View::Across => "the lower row, with your store on the right",
        View::Upright => "the left column, with your store at the bottom",
    };
    // The upright board leaves no room for the whole pie rule.
    let rules = match (unusual(game.rules()), game.pie()) {
        (None, Pie::None) => "For Avalanche, add --rules avalanche.".into(),
        (Some(rules), Pie::None) => rules,
        (None, _) => IF_EITHER_SWAPS.into(),
        (Some(rules), _) => format!("{rules} {IF_EITHER_SWAPS}"),
    };
    wrapped(&format!(
        "Advice for Mancala played elsewhere. {rules}\n\
         You are South: {side}.\n\
         Play the turn that I give there, and then press Enter or type ok here.\n\
         For the other player, or a move of your own choice, type the house.\n\
         {also}"
    ))
}

pub fn players(setup: &Setup) -> String {
    let name = |side: Player| match &setup.players[side.index()] {
        who if who.is_bot() => "a bot".into(),
        who => format!("the computer ({who})"),
    };
    match setup.lone_person() {
        Some(you) => format!("You are {you}, and {} is {}.", name(you.opponent()), you.opponent()),
        None if setup.has_person() => "South and North are both played at the keyboard.".into(),
        None => format!("South is {}, and North {}.", name(Player::South), name(Player::North)),
    }
}

pub fn rematch(game: &Game, setup: &Setup) -> String {
    format!("A new game, and {} starts. {}", game.active_player(), players(setup))
}

pub fn resumed(history: &History, setup: &Setup) -> Option<String> {
    let moves = Some(history.moves().len()).filter(|&moves| moves > 0);
    let resumed = moves.map(|moves| format!("Resumed after {}.", counted(moves, "move")));
    let lines =
        Vec::from_iter(resumed.into_iter().chain(setup.forfeit.as_deref().map(saved_forfeit)));
    (!lines.is_empty()).then(|| lines.join("\n"))
}

pub fn absent_bot(side: Player) -> String {
    format!("{side} was a bot. To seat it again, add --{} cmd:COMMAND or kgp:PORT.", side.name())
}

/// What a prompt asks for.
pub fn task(place: Place, game: &Game, look: Look) -> String {
    let [first, last] = [1, game.num_houses()].map(|house| look.house(game, house));
    match place {
        Place::Play | Place::Assist if game.may_swap() => {
            format!("Type a house to sow it, such as {first}, or swap to change sides.")
        }
        Place::Play => {
            format!("Type a house to sow it, such as {first}, or several: {first} {last}.")
        }
        Place::Assist => {
            format!("Type a house, such as {first}, to sow it for the player to move.")
        }
        Place::Puzzle => {
            "Type the house that wins. After any other, best play ties or loses.".into()
        }
        Place::Lesson | Place::Retry => {
            format!("Type the house that you would play, such as {first}.")
        }
    }
}

/// The flags that ask for these rules one by one.
pub fn rule_flags(rules: Rules) -> String {
    format!("--capture {} --end {} --sowing {}", rules.capture(), rules.end(), rules.sowing())
}

pub(super) fn unusual(rules: Rules) -> Option<String> {
    let flags = RuleSet::of(rules).map_or_else(|| rule_flags(rules), |name| name.to_string());
    (rules != Rules::default()).then(|| format!("Rules: {flags}."))
}
