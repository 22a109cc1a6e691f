//! Every claim of an idea, replayed through the core.

use kalaha_core::{Game, History, Player, Rules};
use kalaha_solver::{Budget, Control, Explanation, Idea, Skill, Solver, Theme};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::reference::{cases, games, small_games, start};

/// The game after so many turns of a line, with the last seeds swept if it is over by then.
fn after(line: &History, turns: Option<usize>) -> Game {
    let moves = line.turns().take(turns.unwrap_or(usize::MAX)).map(<[_]>::len).sum();
    let mut game = line.game_after(moves).unwrap();
    assert!(game.end_game().is_some() || turns.is_some());
    game
}

fn check(why: &Explanation) {
    let Some(Idea { theme, reason, stake, net, turns, .. }) = why.idea() else { return };
    let mover = why.review().player();
    let [line, other] = [reason.house, reason.other_house].map(|it| why.line_from(it).unwrap());
    let [better, worse] = if reason.player == mover { [line, other] } else { [other, line] };
    assert_eq!(better.houses().next(), Some(why.review().best()));

    let lead = |game: &Game| {
        i64::from(game.board().store(mover)) - i64::from(game.board().store(mover.opponent()))
    };
    assert!(net > 0 && turns.is_none_or(|turns| turns % 2 == 0 && Some(turns) > reason.turn));
    assert_eq!(lead(&after(better, turns)) - lead(&after(worse, turns)), net.into());

    let turn = reason.turn.map_or(&[][..], |turn| line.turns().nth(turn).unwrap());
    match theme {
        Theme::ExtraTurns => {
            assert_eq!(turn.len() as u32, reason.count + 1);
            assert_eq!(
                (stake.owner(), stake.house_number()),
                (reason.player, Some(turn[0].house()))
            );
        }
        Theme::Capture | Theme::Defence => {
            assert_eq!(theme == Theme::Capture, reason.player == mover);
            assert_eq!(u32::from(turn[turn.len() - 1].captured()), reason.count);
            let moves = line.turns().take(reason.turn.unwrap() + 1).map(<[_]>::len).sum();
            let board = *line.game_after(moves).unwrap().board();
            assert_eq!(stake.owner(), reason.player.opponent());
            assert_eq!(
                [stake, stake.opposite().unwrap()].map(|it| board.pit(it).unwrap().seeds()),
                [0, 0]
            );
        }
        Theme::Hoard => {
            let left = |player| line.game().board().houses(player).iter().sum::<u16>();
            assert_eq!(
                (u32::from(left(reason.player)), left(reason.player.opponent())),
                (reason.count, 0)
            );
            assert_eq!(stake.owner(), reason.player);
        }
        other => panic!("{other:?} has no check"),
    }
}

fn explain(position: &str, house: usize) -> Explanation {
    let game = Game::from_position(position.parse().unwrap(), Rules::default());
    Solver::new(Budget::quick()).explain(&game, Some(house), Control::default()).unwrap()
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn an_idea_nets_what_it_claims(game in prop_oneof![small_games(), games(6, 10..=60)], index: Index) {
        prop_assume!(!game.is_over());
        let house = *index.get(&Vec::from_iter(game.valid_moves()));
        let mut solver = Solver::new(Budget::default().with_nodes(20_000));
        check(&solver.explain(&game, Some(house), Control::default()).unwrap());
    }
}

#[test]
fn a_capture_that_the_reply_outdoes_is_not_praised() {
    let why = explain("<6,12,10,0,0,9,1,1,1,0,8,1,5,0,0> south", 3);
    let captures = why.other_line().unwrap().moves().iter().map(|played| played.captured());
    assert_eq!(Vec::from_iter(captures.filter(|&seeds| seeds > 0).take(2)), [9, 10]);
    assert_eq!(why.idea().unwrap().theme, Theme::Hoard);
}

#[test]
fn each_theme_is_recognised_with_its_house() {
    for (position, house, theme, owner, stake) in [
        ("<6,7,7,0,0,1,3,0,1,0,3,1,0,1,0>", 4, Theme::ExtraTurns, Player::South, 6),
        ("<6,4,9,2,0,2,2,0,1,2,0,0,0,2,0>", 4, Theme::Capture, Player::North, 1),
        ("<6,8,10,1,2,0,1,1,0,0,0,0,1,0,0>", 5, Theme::Defence, Player::South, 2),
        ("<6,5,8,1,0,0,6,3,0,0,0,0,1,0,0>", 5, Theme::Hoard, Player::South, 4),
    ] {
        let why = explain(position, house);
        let idea = why.idea().unwrap();
        assert_eq!(
            (idea.theme, idea.stake.owner(), idea.stake.house_number()),
            (theme, owner, Some(stake))
        );
        check(&why);
    }
}

#[test]
fn each_player_gets_a_word_for_their_own_moves() {
    let skills = |moves: &[usize]| {
        let reviews = Solver::new(Budget::quick()).review(&start(4, 3), moves, Control::default());
        Player::ALL.map(|player| Skill::of(reviews.as_ref().unwrap(), player))
    };
    assert_eq!(skills(&[2, 4]), [Some(Skill::Flawless), None]);
    assert_eq!(skills(&[2, 4, 4]), [Some(Skill::Flawless), Some(Skill::Beginner)]);
}
