//! `set`: the board as the user sees it elsewhere.

use game_console::{Exit, Prompt, counted, sentence, wrapped};
use kalaha_core::{Board, Game, Player, Position};

use crate::session::Session;
use crate::view;

const HELP: &str = "\
Hold the board upright, with your store at the bottom, and type the seeds in
each house from top to bottom. A store that is left out stays as it is, or is
empty after a finished game. Type cancel to leave the board alone.";

/// A position, or only who is to move. Unless the text says so, the turn does not change.
pub fn read_position(game: &Game, typed: &str) -> Result<Position, String> {
    let (board, player) = match typed.parse() {
        Ok(player) => (*game.board(), Some(player)),
        Err(_) => Board::read(typed, game.num_houses())
            .map_err(|cause| format!("{}\n{}", wrapped(&sentence(cause)), view::POSITION_FORMS))?,
    };
    Ok(Position::new(board, player.unwrap_or(to_move(game))))
}

/// Asks for the two columns; `None` if the user thinks better of it.
pub fn ask_columns(session: &mut Session) -> Result<Option<Position>, Exit> {
    let game = session.game().clone();
    session.console.say(
        "Type each column from top to bottom. To correct a store too, add it where it\n\
         stands: yours last on the left, theirs first on the right. Or type cancel.",
    )?;
    let left = Prompt::new("Left column (yours)> ", HELP).word("cancel", None);
    let read_left = |typed: &str| read_side(&game, Player::South, typed).map(Some);
    let Some(south) = session.console.ask(&left, read_left)? else { return Ok(None) };

    let right = Prompt::new("Right column (theirs)> ", HELP).word("cancel", None);
    session.console.ask(&right, |typed| {
        let north = read_side(&game, Player::North, typed)?;
        let board = Board::from_pits([south.store, north.store], &south.houses, &north.houses);
        Ok(Some(Position::new(board.map_err(sentence)?, to_move(&game))))
    })
}

#[derive(Clone)]
struct Side {
    /// In the order of sowing.
    houses: Vec<u16>,
    store: u16,
}

fn read_side(game: &Game, owner: Player, column: &str) -> Result<Side, String> {
    let words = column.split([' ', ',']).filter(|word| !word.is_empty());
    let seeds = |word: &str| {
        let seeds = word.parse().ok().filter(|&seeds| seeds <= Board::MAX_SEEDS);
        seeds.ok_or(format!("\"{word}\" is not a number from 0 to {}.", Board::MAX_SEEDS))
    };
    let mut houses = words.map(seeds).collect::<Result<Vec<u16>, _>>()?;
    if owner == Player::North {
        houses.reverse();
    }
    let store = match houses.get(game.num_houses()..) {
        Some([]) if game.is_over() => 0,
        Some([]) => game.board().store(owner),
        Some(&[store]) => store,
        _ => {
            let (found, wanted) =
                (counted(houses.len(), "number"), counted(game.num_houses(), "house"));
            return Err(format!(
                "That is {found}. A column has {wanted}; put spaces between them."
            ));
        }
    };
    houses.truncate(game.num_houses());
    Ok(Side { houses, store })
}

/// After a finished game, a board that is set starts a new one.
fn to_move(game: &Game) -> Player {
    if game.is_over() { Player::South } else { game.active_player() }
}
