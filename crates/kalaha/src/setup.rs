//! From arguments to a game, refusing flags that contradict each other or a saved game.

use std::path::Path;

use game_console::{Exit, agree, counted, fresh_seed};
use kalaha_core::{Board, Game, Player, Position, Rules};

use crate::args::{
    DEFAULT_HOUSES, DEFAULT_SEEDS, First, GameArgs, PlayArgs, ReviewArgs, RulesArgs, SizeArgs,
    parse_houses,
};
use crate::record::{Record, Settings, Who, toss_coin};

const POSITION_LAYOUT: &str = "\
Write the houses a side, South's store, North's store, South's houses, North's
houses, and who is to move. Each side runs toward its own store, so North's goes
from right to left on the screen: <6,1,0,4,4,0,5,5,5,4,4,4,4,4,4> south";

impl PlayArgs {
    /// The game to play: a new one, or the one to resume.
    pub fn record(&self) -> Result<Record, Exit> {
        let Some(path) = &self.resume else {
            let players = [self.south, self.north].map(Option::unwrap_or_default);
            let has_computer = players.iter().any(|&who| who != Who::Human);
            let seed = self.game.seed().or_else(|| has_computer.then(fresh_seed));
            let start = self.game.start(self.size, seed)?;
            return Ok(Record::new(start, Settings { players, seed, think: self.think }));
        };
        let mut record = self.game.load(path, self.size)?;
        let saved = &mut record.settings;
        agree("--south", self.south, saved.who(Player::South))?;
        agree("--north", self.north, saved.who(Player::North))?;
        saved.think = saved.think.or(self.think);
        saved.think.map_or(Ok(()), |think| agree("--think", self.think, think))?;
        Ok(record)
    }
}

impl ReviewArgs {
    /// The game to review: a saved one, or the one that `--moves` spells out.
    pub fn record(&self) -> Result<Record, Exit> {
        let (houses, moves) = match (&self.file_or_houses, &self.moves) {
            (Some(path), None) => {
                return self.game.load(path, SizeArgs::default()).map_err(|exit| match exit {
                    Exit::Failure(cause) => {
                        Exit::Failure(format!("{cause}\nFor a plain list of moves, use --moves."))
                    }
                    exit => exit,
                });
            }
            (houses, moves) => (houses.as_deref(), moves.as_deref().unwrap_or_default()),
        };
        let houses = houses.map(|text| parse_houses(&text.to_string_lossy())).transpose();
        let houses = houses.map_err(|cause| {
            Exit::BadArguments(format!("with --moves, HOUSES stands in place of a file: {cause}"))
        })?;
        let seed = self.game.seed();
        let start = self.game.start(SizeArgs { houses, seeds: self.seeds }, seed)?;
        let mut record = Record::new(start, Settings { seed, ..Settings::default() });

        let lines = moves.trim_start_matches('\u{feff}').lines();
        let uncommented = lines.filter_map(|line| line.split('#').next());
        let words =
            uncommented.flat_map(|line| line.split(|c: char| c == ',' || c.is_whitespace()));
        for (number, word) in (1..).zip(words.filter(|word| !word.is_empty())) {
            let refuse = |why| Exit::BadArguments(format!("move {number} of --moves: {why}"));
            let house = self.game.numbering.read_move(record.game(), word).map_err(refuse)?;
            record.play(house).map_err(Exit::failure)?;
        }
        Ok(record)
    }
}

impl GameArgs {
    /// The seed that was given, or a fresh one if a coin is to be tossed.
    pub fn seed(&self) -> Option<u64> {
        self.rng_seed.or_else(|| (self.first == Some(First::Random)).then(fresh_seed))
    }

    /// The game before its first move.
    pub fn start(&self, size: SizeArgs, seed: Option<u64>) -> Result<Game, Exit> {
        let (board, named) = match self.given_position()? {
            Some(given) => given,
            None => (size.board()?, None),
        };
        size.check(&board, "--position")?;
        let first = self.first_player(seed);
        if named.is_some()
            && self.first.is_some()
            && (named != first || self.first == Some(First::Random))
        {
            return Err(Exit::bad_arguments("--position names who is to move; leave out --first"));
        }
        let position = Position::new(board, named.or(first).unwrap_or(Player::South));
        Ok(Game::from_position(position, self.rules.rules()))
    }

    fn load(&self, path: &Path, size: SizeArgs) -> Result<Record, Exit> {
        let mut record = Record::load(path)?;
        let settings = &mut record.settings;
        settings.seed = settings.seed.or(self.rng_seed);
        settings.seed.map_or(Ok(()), |seed| agree("--rng-seed", self.rng_seed, seed))?;

        let start = record.start();
        let mover = start.active_player();
        size.check(start.board(), "the saved game")?;
        let given = self.given_position()?;
        let given = given.map(|(board, named)| Position::new(board, named.unwrap_or(mover)));
        agree("--position", given, start.position())?;
        agree("--first", self.first_player(record.settings.seed).map(Player::name), mover.name())?;
        agree("--capture", self.rules.capture, start.rules().capture())?;
        agree("--end", self.rules.end, start.rules().end())?;
        agree("--sowing", self.rules.sowing, start.rules().sowing())?;
        Ok(record)
    }

    /// The board of `--position`, and the player to move if the text names one.
    fn given_position(&self) -> Result<Option<(Board, Option<Player>)>, Exit> {
        let Some(text) = &self.position else { return Ok(None) };
        // The line that `position` prints can be pasted whole.
        let text = text.trim_start_matches('\u{feff}').trim().to_lowercase();
        let refuse = |cause| Exit::BadArguments(format!("--position: {cause}\n{POSITION_LAYOUT}"));
        let position: Position = text.trim_start_matches("position:").parse().map_err(refuse)?;
        let named = text.ends_with(char::is_alphabetic).then_some(position.active_player());
        Ok(Some((*position.board(), named)))
    }

    fn first_player(&self, seed: Option<u64>) -> Option<Player> {
        match self.first? {
            First::South => Some(Player::South),
            First::North => Some(Player::North),
            First::Random => seed.map(toss_coin),
        }
    }
}

impl SizeArgs {
    fn board(self) -> Result<Board, Exit> {
        Board::new(self.houses.unwrap_or(DEFAULT_HOUSES), self.seeds.unwrap_or(DEFAULT_SEEDS))
            .map_err(Exit::bad_arguments)
    }

    /// Checks that a game of this size could have led to `board`.
    fn check(self, board: &Board, source: &str) -> Result<(), Exit> {
        let houses = board.num_houses();
        let total: usize = board.pits().map(|pit| usize::from(pit.seeds())).sum();
        let other_houses = self.houses.is_some_and(|given| given != houses);
        if other_houses || self.seeds.is_some_and(|each| 2 * houses * usize::from(each) != total) {
            return Err(Exit::BadArguments(format!(
                "HOUSES and SEEDS contradict {source}, which has {} a side and {} in all",
                counted(houses, "house"),
                counted(total, "seed"),
            )));
        }
        Ok(())
    }
}

impl RulesArgs {
    pub fn rules(&self) -> Rules {
        Rules::default()
            .with_capture(self.capture.unwrap_or_default())
            .with_end(self.end.unwrap_or_default())
            .with_sowing(self.sowing.unwrap_or_default())
    }
}
