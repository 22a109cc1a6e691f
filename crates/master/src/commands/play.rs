//! `master` with no command: from its arguments to a game or a match.

use std::path::{Path, PathBuf};

use game_console::{Console, Exit, Saver, agree, fresh_seed, number_in};
use mastermind_core::{Board, Match};

use super::matches;
use crate::args::{GameArgs, read_argument, refuse};
use crate::game::Game;
use crate::player::{Names, Origin, Players, Session};
use crate::saved::FORMAT;
use crate::view;

#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    /// How many guesses you have, 1 to 99 [default: 12]
    #[arg(long, value_name = "N", value_parser = number_in(1..=Board::MAX_ROWS))]
    pub guesses: Option<usize>,
    /// Draw the same secret as an earlier game with this seed
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Play one game against this secret, instead of drawing one
    #[arg(long, value_name = "CODE")]
    pub secret: Option<String>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Go on with the last game played on a terminal
    #[arg(long = "continue", conflicts_with = "resume")]
    pub continues: bool,
    /// Be asked before a guess that is far worse than the best
    #[arg(long)]
    pub tutor: bool,
    /// Two people take turns to set a code and to crack it
    #[arg(long, value_name = "NAME,NAME", conflicts_with_all = ["seed", "secret", "tutor"])]
    pub players: Option<Names>,
    /// How many codes each of the two sets, 1 to 99 [default: 1]
    #[arg(long, value_name = "N", value_parser = number_in(1..=Match::MAX_ROUNDS))]
    pub rounds: Option<usize>,
    #[command(flatten)]
    pub game: GameArgs,
}

/// Starts or resumes a game or a match, and plays until the user leaves.
pub fn run(args: &PlayArgs, console: &mut Console) -> Result<(), Exit> {
    let saver = &mut Saver::default();
    let session = match saver.game_to_resume(FORMAT, args.resume.as_deref(), args.continues)? {
        Some(path) => args.resume(&path, console)?,
        None => match args.new_players()? {
            Some(players) => {
                return matches::start(players, args.game.notation()?, args.rows(), saver, console);
            }
            None => args.new_session(console)?,
        },
    };
    if args.continues {
        session.keep(saver, console)?;
    }
    if session.players.is_some() {
        return matches::resume(session, saver, console);
    }
    console.say(view::welcome(&session.notation))?;
    Game::new(session, args.tutor, saver, console).run().map(drop)
}

impl PlayArgs {
    fn rows(&self) -> usize {
        self.guesses.unwrap_or(Board::DEFAULT_ROWS)
    }

    /// The two people of a new match, if this is one.
    fn new_players(&self) -> Result<Option<Players>, Exit> {
        let sheet = Match::new(self.rounds.unwrap_or(1)).map_err(Exit::bad_arguments)?;
        match self.players.clone() {
            None if self.rounds.is_some() => {
                Err(Exit::bad_arguments("--rounds is for two people; add --players NAME,NAME"))
            }
            names => Ok(names.map(|names| Players { names, sheet })),
        }
    }

    /// A new game for one person.
    fn new_session(&self, console: &Console) -> Result<Session, Exit> {
        let notation = self.game.notation()?;
        let origin = match &self.secret {
            Some(secret) => Origin::Given(read_argument("--secret", secret, &notation)?),
            None => Origin::Seed(self.seed.unwrap_or_else(fresh_seed)),
        };
        self.note_an_idle_seed(console);
        Session::new(notation, origin, self.rows()).map_err(Exit::bad_arguments)
    }

    fn resume(&self, path: &Path, console: &Console) -> Result<Session, Exit> {
        let mut session = Session::load(path)?;
        self.game.agree_with(&session.notation)?;
        agree("--guesses", self.guesses, session.board().num_rows())?;
        match (session.origin(), &self.secret) {
            (Origin::Seed(seed), None) => agree("--seed", self.seed, seed)?,
            // Whether it is the secret is not told: that would be a free guess.
            (Origin::Seed(_), Some(_)) => refuse("--secret", true)?,
            (Origin::Given(saved), Some(given)) => {
                let is_another = session.notation.read_code(given) != Ok(saved);
                refuse("--secret", is_another || session.players.is_some())?;
            }
            (Origin::Given(_), None) => refuse("--seed", self.seed.is_some())?,
        }
        if let Some(players) = &mut session.players {
            refuse("--tutor", self.tutor)?;
            agree("--rounds", self.rounds, players.sheet.rounds())?;
            // Other names change no rule.
            players.names = self.players.as_ref().unwrap_or(&players.names).clone();
        } else {
            refuse("--players", self.players.is_some())?;
            refuse("--rounds", self.rounds.is_some())?;
        }
        if self.game.digits {
            session.notation = session.notation.in_digits();
        }
        self.note_an_idle_seed(console);
        Ok(session)
    }

    fn note_an_idle_seed(&self, console: &Console) {
        if self.seed.is_some() && self.secret.is_some() {
            console.note("--seed is ignored, since --secret leaves nothing to chance");
        }
    }
}
