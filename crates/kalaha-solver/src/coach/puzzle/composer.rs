//! Puzzles that are made to order. Seeds are scattered over the houses, and the stores are then
//! filled so that the best house wins and the next best does not.

use kalaha_core::rand::Rng;
use kalaha_core::{Board, Game, Player, Position, choose};

use super::{MOST_WORK, Puzzle, is_decided, is_small};
use crate::{Budget, Control, SolveError, Solver};

const LEAST_SEEDS: usize = 5;
const HEAPS: [u16; 8] = [1, 1, 1, 2, 2, 3, 4, 5];

/// What trying a position costs besides its searches, in nodes.
const WORK_OF_A_TRY: u64 = 200;

/// The first puzzle that `is_wanted`, with no more than `most_seeds` in its houses.
pub(super) fn compose(
    start: &Game,
    most_seeds: usize,
    rng: &mut (impl Rng + ?Sized),
    is_wanted: impl Fn(&Puzzle) -> bool,
) -> Result<Option<Puzzle>, SolveError> {
    let most_seeds = most_seeds.min(start.num_seeds().into());
    let counts = (LEAST_SEEDS..=most_seeds).filter(|&seeds| is_small(start.num_houses(), seeds));
    let counts = Vec::from_iter(counts);
    let (mut solver, mut work) = (Solver::new(Budget::default().with_nodes(MOST_WORK)), 0);
    while work < MOST_WORK
        && let Some(&seeds) = choose(rng, &counts)
    {
        work += WORK_OF_A_TRY;
        let Some(bare) = scatter(start, seeds as u16, rng) else { continue };
        let all = solver.solve_all(&bare, Control::default())?;
        work += all.work;
        if let [best, second, _, ..] = all.houses()
            && all.houses().iter().all(|house| house.is_exact())
            && let Some(game) = fill_stores(&bare, start.num_seeds(), best.value(), second.value())
        {
            let puzzle = Puzzle::new(&game, &mut solver, &mut work)?;
            if puzzle.solution.is_exact() && is_wanted(&puzzle) {
                return Ok(Some(puzzle));
            }
        }
    }
    Ok(None)
}

/// A position with empty stores, if it has enough moves.
fn scatter(start: &Game, mut seeds: u16, rng: &mut (impl Rng + ?Sized)) -> Option<Game> {
    let mut houses = vec![0; 2 * start.num_houses()];
    let places = Vec::from_iter(0..houses.len());
    while seeds > 0 {
        let heap = seeds.min(*choose(rng, &HEAPS)?);
        houses[*choose(rng, &places)?] += heap;
        seeds -= heap;
    }
    let (south, north) = houses.split_at(start.num_houses());
    let position =
        Position::new(Board::from_pits([0, 0], south, north).ok()?, start.active_player());
    Some(Game::from_position(position, start.rules()))
        .filter(|game| game.valid_houses().len() >= Puzzle::MIN_MOVES)
}

/// Shares out the rest of `all_seeds` so that the margin 0 lies midway between the `best` value and
/// the `second`, or just below that.
fn fill_stores(bare: &Game, all_seeds: u16, best: i32, second: i32) -> Option<Game> {
    let (mover, rest) = (bare.active_player(), all_seeds - bare.num_seeds());
    let own = u16::try_from((i32::from(rest) - (best + second) / 2 + 1).div_euclid(2)).ok()?;
    let other = rest.checked_sub(own)?;
    let lead = i32::from(own) - i32::from(other);
    let stores = Player::ALL.map(|player| if player == mover { own } else { other });
    let [south, north] = Player::ALL.map(|player| bare.board().houses(player));
    let position = Position::new(Board::from_pits(stores, south, north).ok()?, mover);
    let game = Game::from_position(position, bare.rules());
    (lead + best > 0 && lead + second <= 0 && !is_decided(&game)).then_some(game)
}
