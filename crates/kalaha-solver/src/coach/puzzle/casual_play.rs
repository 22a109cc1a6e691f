//! Puzzles that come up in the ending of a casual game.

use kalaha_core::rand::Rng;
use kalaha_core::{Game, choose};

use super::{MOST_WORK, Puzzle, is_decided, is_small};
use crate::packed::seeds_in_play;
use crate::solver::Query;
use crate::{Budget, Control, SolveError, Solver};

/// A large game takes long to get down to the few seeds of a puzzle. So its ending, from this many
/// seeds on, is played several times before a new game is begun.
const ENDING_SEEDS: usize = 48;
const ENDINGS_A_GAME: u32 = 16;

pub(super) fn find(
    start: &Game,
    rng: &mut (impl Rng + ?Sized),
) -> Result<Option<Puzzle>, SolveError> {
    let mut solver = Solver::new(Budget::default().with_nodes(MOST_WORK));
    let (mut game, mut middle, mut endings, mut work) = (start.clone(), start.clone(), 0, 0);
    while work < MOST_WORK {
        let previews: Vec<_> =
            game.valid_moves().filter_map(|it| Preview::new(&game, it)).collect();
        work += previews.iter().map(|preview| preview.sowings).sum::<u64>();
        if game.active_player() == start.active_player()
            && is_suitable(&game, &previews)
            && let Some(puzzle) = prove(&game, &previews, &mut solver, &mut work)?
        {
            return Ok(Some(puzzle));
        }
        if seeds_in_play(&game) > ENDING_SEEDS {
            middle = game.clone();
        }
        if let Some(next) = plausible(&game, &previews, rng).filter(|next| !is_decided(next)) {
            game = next.clone();
        } else {
            endings += 1;
            game = if endings % ENDINGS_A_GAME == 0 { start } else { &middle }.clone();
        }
    }
    Ok(None)
}

/// The puzzle that this position makes, if any. A cheap search for the best move comes first,
/// since it rules out most positions.
fn prove(
    game: &Game,
    previews: &[Preview],
    solver: &mut Solver,
    work: &mut u64,
) -> Result<Option<Puzzle>, SolveError> {
    let query = Query { whole_line: false, ..Query::new(game, solver.budget()) };
    let solution = solver.search(game, &query, Control::default())?;
    *work += solution.work;
    let wins = solution.exact && solution.value > 0;
    let Some(best) = solution.best().filter(|&best| wins && !is_greediest(best, previews)) else {
        return Ok(None);
    };
    let all = solver.solve_all(game, Control::default())?;
    *work += all.work;
    let is_alone = all.houses.iter().all(|it| it.house == best || *it.bounds.end() <= 0);
    is_alone.then(|| Puzzle::new(game, solver, work)).transpose()
}

/// What a move does at once, as a player sees it without thinking ahead.
struct Preview {
    house: usize,
    after: Game,
    /// The seeds that it puts in the mover's store.
    grabbed: u16,
    extra_turn: bool,
    sowings: u64,
}

impl Preview {
    fn new(game: &Game, house: usize) -> Option<Self> {
        let (mut after, mover) = (game.clone(), game.active_player());
        let played = after.do_move(house).ok()?;
        after.end_game();
        Some(Self {
            house,
            grabbed: after.board().store(mover) - game.board().store(mover),
            after,
            extra_turn: played.extra_turn(),
            sowings: 1 + u64::from(played.relays()),
        })
    }
}

/// Whether the position is small, has enough moves, and has one that tempts by banking more than
/// another.
fn is_suitable(game: &Game, previews: &[Preview]) -> bool {
    is_small(game.num_houses(), seeds_in_play(game))
        && previews.len() >= Puzzle::MIN_MOVES
        && previews.iter().any(|preview| preview.grabbed != previews[0].grabbed)
}

fn is_greediest(house: usize, previews: &[Preview]) -> bool {
    let most = previews.iter().map(|preview| preview.grabbed).max();
    previews.iter().any(|preview| preview.house == house && Some(preview.grabbed) == most)
}

/// The game after a casual player's move: an extra turn or the most seeds, but now and then any
/// move. The player who leads is the more careless, which keeps the game close.
fn plausible<'a>(
    game: &Game,
    previews: &'a [Preview],
    rng: &mut (impl Rng + ?Sized),
) -> Option<&'a Game> {
    let (board, mover) = (game.board(), game.active_player());
    let leads = board.store(mover) > board.store(mover.opponent());
    let is_careless = *choose(rng, &[true, leads, leads, false, false])?;
    let appeal = |preview: &Preview| (preview.extra_turn, preview.grabbed);
    let most = previews.iter().map(appeal).max()?;
    let liked: Vec<_> = previews.iter().filter(|it| is_careless || appeal(it) == most).collect();
    choose(rng, &liked).map(|preview| &preview.after)
}
