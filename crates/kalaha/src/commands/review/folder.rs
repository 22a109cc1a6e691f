//! `kalaha review FOLDER --player NAME`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use game_console::{Console, Exit, FileError, StopSignal, all_cores, listed, printable};
use kalaha_core::{History, Player};
use kalaha_solver::Performance;

use super::ReviewArgs;
use crate::args::SizeArgs;
use crate::saved::Setup;
use crate::view::{self, PlayerReview};

struct StoredGame {
    path: PathBuf,
    history: History,
    setup: Setup,
}

pub fn run(args: &ReviewArgs, folder: &Path, console: &mut Console) -> Result<(), Exit> {
    let stored = read_games(args, folder, console)?;
    let name = args.player.as_deref().map_or("", str::trim);
    let seats = stored.iter().flat_map(|game| Player::ALL.map(|side| (game, side)));
    let is_player =
        |(game, side): &(&StoredGame, Player)| game.setup.name(*side).eq_ignore_ascii_case(name);
    let own = Vec::from_iter(seats.clone().filter(is_player));
    if own.is_empty() {
        let names = BTreeSet::from_iter(seats.map(|(game, side)| printable(game.setup.name(side))));
        let cause = match args.player {
            Some(_) => format!("no game there has the player \"{}\"", printable(name)),
            None => "a folder is reviewed for one player".into(),
        };
        return Err(Exit::BadArguments(format!("{cause}; give --player {}", listed(names, "or"))));
    }

    let games = Vec::from_iter(own.iter().map(|(game, side)| (game.history.clone(), *side)));
    let stop = StopSignal::after(None)?.or_ctrl_c()?;
    let performance =
        view::watch(console, &stop, |control| Performance::of(&games, all_cores(), control));
    let review = PlayerReview {
        name,
        performance: &performance.map_err(Exit::failure)?,
        files: Vec::from_iter(own.iter().map(|(game, _)| game.path.as_path())),
        forfeits: own.iter().filter(|(game, side)| game.forfeited() == Some(*side)).count(),
    };
    if args.json { console.say_json(&review.json()) } else { console.say(review.text()) }
}

impl StoredGame {
    /// The starting side of the player who forfeited it, and who was therefore the last to move.
    fn forfeited(&self) -> Option<Player> {
        let game = self.history.game();
        self.setup.forfeit.as_ref().map(|_| game.starting_side(game.active_player()))
    }
}

/// The games of a folder in the order of their names, or the game of a single file.
fn read_games(
    args: &ReviewArgs,
    folder: &Path,
    console: &Console,
) -> Result<Vec<StoredGame>, Exit> {
    let read = |path: PathBuf| {
        let (timeline, setup) = args.game.load(&path, SizeArgs::default())?;
        Ok(StoredGame { path, history: timeline.whole_game(), setup })
    };
    if !folder.is_dir() {
        return Ok(vec![read(folder.into())?]);
    }
    let mut games = Vec::new();
    for path in toml_files(folder).map_err(|cause| FileError::reading(folder, cause))? {
        match read(path) {
            Err(Exit::Failure(cause)) => console.note(format_args!("{cause}; it is left out")),
            game => games.push(game?),
        }
    }
    if games.is_empty() {
        let cause = "it holds no saved game; kalaha match --save FOLDER writes some";
        return Err(FileError::reading(folder, cause).into());
    }
    Ok(games)
}

fn toml_files(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    let mut paths: BTreeSet<_> =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| {
        path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"))
    });
    Ok(paths)
}
