//! Why a move is good or bad, in words.

use game_console::{counted, wrapped};
use kalaha_core::{Game, History, Move, Player};
use kalaha_solver::{Explanation, Gain, Reason};

use super::advice::verdict_in;
use super::look::{Look, capitalized};
use super::pie::swap_reason;

/// What a move costs, the reasons, and the lines that they are read off.
pub fn explanation(why: &Explanation, look: Look) -> String {
    let mut lines = vec![warning(why, look)];
    let shown = |label, played| format!("{label}: {}", line(played, Explanation::NEAR_TURNS, look));
    lines.push(shown(if why.is_exact() { "  Play" } else { "Likely" }, why.line()));
    let other = if why.review().loss() > 0 { "Better" } else { " Worse" };
    lines.extend(why.other_line().map(|played| shown(other, played)));
    wrapped(&lines.join("\n"))
}

/// What a move costs, and the reasons.
pub fn warning(why: &Explanation, look: Look) -> String {
    let reasons = why.reasons().iter().map(|it| reason(it, why.line().start(), look));
    let reasons = reasons.chain(swap_reason(why));
    wrapped(&[judgement(why, look)].into_iter().chain(reasons).collect::<Vec<_>>().join("\n"))
}

/// The first turns of a line, and its end if it has one: `South 3 6, North 2 (captures 5), ...`
pub fn line(line: &History, most_turns: usize, look: Look) -> String {
    let turn = |moves: &[Move]| {
        let played = format!("{} {}", moves[0].player(), look.moves(line.start(), moves));
        match moves[moves.len() - 1].captured() {
            0 => played,
            seeds => format!("{played} (captures {seeds})"),
        }
    };
    let turns = line.turns().take(most_turns).map(turn).collect::<Vec<_>>().join(", ");
    let Some(outcome) = line.game().outcome() else { return turns + ", ..." };
    let gap = if line.turns().count() > most_turns { ", ..." } else { "." };
    let [south, north] = Player::ALL.map(|player| outcome.score(player));
    format!("{turns}{gap} It ends South {south}, North {north}.")
}

fn judgement(why: &Explanation, look: Look) -> String {
    let (game, review) = (why.line().start(), why.review());
    let (house, after) =
        (capitalized(&look.name(game, review.house())), verdict_in(game, review.value()));
    let (is, gives, with) = if review.is_exact() {
        ("is", "gives", "with best play")
    } else {
        ("seems", "seems to give", "perhaps")
    };
    match review.loss() {
        0 if game.valid_houses().len() == 1 && !game.may_swap() => {
            format!("{house} is the only move: {with} {after}.")
        }
        0 if why.other_line().is_none() => {
            format!("{house} {is} as good as any other: {with} {after}.")
        }
        0 => format!("{house} {is} best: {with} {after}."),
        loss => {
            let result = match review.best_value() {
                _ if !review.changes_result() => "",
                0 => " and the tie",
                _ => " and the win",
            };
            format!("{house} {gives} away {}{result}: {with} {after}.", counted(loss, "seed"))
        }
    }
}

fn reason(reason: &Reason, game: &Game, look: Look) -> String {
    let Reason { gain, player, turn, count, other_count, .. } = *reason;
    let [house, other] = [reason.house, reason.other_house].map(|house| look.house(game, house));
    let seeds = counted(count, "seed");
    let deed = match gain {
        Gain::Capture => format!("capture {seeds}"),
        Gain::ExtraTurns if count == 1 => "earn an extra turn".into(),
        Gain::ExtraTurns => format!("earn {count} extra turns"),
        Gain::Sweep => format!("keep {seeds} from the houses"),
        Gain::Sowing => format!("sow {seeds} into the store"),
    };
    let when = match turn {
        Some(0) => " this turn",
        Some(1) => " in reply",
        Some(2) => " next turn",
        Some(_) => " two turns later",
        None if gain == Gain::Sweep => " at the end",
        None => " over the rest of the game",
    };
    let when = if turn == Some(0) && gain == Gain::ExtraTurns { "" } else { when };
    let contrast = match other_count {
        0 if player == game.active_player() => format!("which house {other} misses"),
        0 => format!("which house {other} avoids"),
        _ => format!("and house {other} only {other_count}"),
    };
    format!("House {house} lets {player} {deed}{when}, {contrast}.")
}
