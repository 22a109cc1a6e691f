//! Why a move is good or bad, in words.

use game_dialogue::{counted, listed, wrapped};
use kalaha_core::{History, Move, Player};
use kalaha_solver::{Explanation, Idea, Reason, Theme};

use super::advice::verdict_in;
use super::pie::swap_reason;
use crate::sitting::Look;
use game_dialogue::capitalized;

/// A longer line would not fit on the screen with a board.
const TURNS_OF_A_SOLUTION: usize = 10;

const INDENT: &str = "        ";

const NO_SIMPLE_REASON: &str =
    "No simple reason holds: the difference only shows later in the game.";

/// What a move costs, the reason, and the lines that it is read off.
pub fn explanation(why: &Explanation, look: Look) -> String {
    with_lines(why, Explanation::NEAR_TURNS, look)
}

/// The same, with more of a line that is proved and best.
pub fn worked_solution(why: &Explanation, look: Look) -> String {
    let is_whole = why.is_exact() && why.review().loss() == 0;
    with_lines(why, if is_whole { TURNS_OF_A_SOLUTION } else { Explanation::NEAR_TURNS }, look)
}

fn with_lines(why: &Explanation, most_turns: usize, look: Look) -> String {
    let shown = |label: &str, played, turns| {
        // The indent makes room for the label, and holds for the further lines too.
        let whole = format!("{INDENT}{}", line(played, turns, look));
        let is_long = wrapped(&whole).contains('\n');
        let whole =
            if is_long { whole.replace(" It ends", &format!("\n{INDENT}It ends")) } else { whole };
        format!("\n{label:>6}: {}", &wrapped(&whole)[INDENT.len()..])
    };
    let own = shown(if why.is_exact() { "Play" } else { "Likely" }, why.line(), most_turns);
    let label = if why.review().loss() > 0 { "Better" } else { "Worse" };
    let other = why.other_line().map(|other| shown(label, other, Explanation::NEAR_TURNS));
    warning(why, look) + &own + &other.unwrap_or_default()
}

/// What a move costs, and the reason.
pub fn warning(why: &Explanation, look: Look) -> String {
    let said = swap_reason(why)
        .or_else(|| reason(why.idea()?, why, look))
        .or_else(|| why.other_line().map(|_| NO_SIMPLE_REASON.into()));
    wrapped(&Vec::from_iter([judgement(why, look)].into_iter().chain(said)).join("\n"))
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
    let swap = line.moves().iter().find(|played| played.is_swap());
    let swapper =
        swap.map_or(String::new(), |it| format!("; whoever swapped is {}", it.player().opponent()));
    format!("{turns}{gap} It ends South {south}, North {north}{swapper}.")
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

/// The idea, how the other house compares, and what the difference nets.
fn reason(idea: Idea, why: &Explanation, look: Look) -> Option<String> {
    let Reason { player, other_count, .. } = idea.reason;
    let (game, claim) = (why.line().start(), claim(idea, why, look)?);
    let [house, other] =
        [idea.reason.house, idea.reason.other_house].map(|it| look.house(game, it));
    let (is_own, opponent) = (player == game.active_player(), game.active_player().opponent());
    let [better, worse] = if is_own { [&house, &other] } else { [&other, &house] };

    let contrast = match (idea.theme, other_count) {
        (Theme::Hoard, _) if idea.passed_over > 0 => {
            let seeds = counted(idea.passed_over, "more seed");
            format!("House {worse} passes {seeds} to {opponent} than house {better} does.")
        }
        (_, 0) if is_own => format!("House {other} misses that."),
        (_, 0) => format!("House {other} avoids that."),
        (Theme::ExtraTurns, _) => format!("After house {other}, {player} gets only {other_count}."),
        (Theme::Hoard, _) => format!("After house {other}, {player} keeps only {other_count}."),
        _ => format!("After house {other}, {player} captures only {other_count}."),
    };
    let when = match idea.turns {
        None => "In the end".into(),
        Some(2) => format!("Once {opponent} has replied"),
        Some(_) => "After two turns each".into(),
    };
    let shrinks = (1..i64::from(idea.net)).contains(&why.review().loss().into());
    let (net, later) =
        (counted(idea.net, "seed"), if shrinks { ", though less in the end" } else { "" });
    Some(format!(
        "{claim} {contrast} {when}, house {better} nets {net} more than house {worse}{later}."
    ))
}

/// The idea with the moves that it rests on. It names only the house after which it comes about.
pub(super) fn claim(idea: Idea, why: &Explanation, look: Look) -> Option<String> {
    let Reason { player, count, house, turn, .. } = idea.reason;
    let (game, line) = (why.line().start(), why.line_from(house)?);
    let (stake, plays) = (look.pit(game, idea.stake), plays(line, turn, look));
    Some(match idea.theme {
        Theme::ExtraTurns if count == 1 => format!("Extra turns: {plays}, with one extra turn."),
        Theme::ExtraTurns => format!("Extra turns: {plays}, with {count} extra turns."),
        Theme::Capture => format!("Capture: {plays} and take {count} seeds at {stake}."),
        Theme::Defence => format!("Defence: {plays} and capture {count} seeds at {stake}."),
        Theme::Hoard => {
            let (house, bare) = (look.house(game, house), player.opponent());
            let heap = match idea.passed_over {
                0 => format!(" By then the largest heap is in {stake}."),
                _ => String::new(),
            };
            format!(
                "Hoarding: after house {house}, {bare} runs out of seeds first, and {player} keeps \
                 the {count} that are left.{heap}"
            )
        }
        _ => return None,
    })
}

/// One turn of a line, with those before it: `after South 1, North can play 6 5`.
fn plays(line: &History, turn: Option<usize>, look: Look) -> String {
    let mut turns = Vec::from_iter(line.turns().take(turn.unwrap_or_default() + 1));
    let Some(last) = turns.pop() else { return String::new() };
    let last = format!("{} can play {}", last[0].player(), look.moves(line.start(), last));
    let earlier =
        turns.iter().map(|it| format!("{} {}", it[0].player(), look.moves(line.start(), it)));
    if turns.is_empty() { last } else { format!("after {}, {last}", listed(earlier, "and")) }
}
