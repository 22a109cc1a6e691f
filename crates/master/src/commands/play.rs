//! `master` with no command: from its arguments to a game or a match.

use game_console::{
    Console, Exit, KeptArgs, Saver, agree, daily_seed, fresh_seed, number_in, one_of,
};
use mastermind_core::{Board, Match, Notebook};
use mastermind_solver::Level;

use super::{assist, matches};
use crate::args::{GameArgs, read_secret_argument, refuse};
use crate::game::Game;
use crate::player::{Against, Company, Names, Origin, Players, Session};
use crate::saved::{self, FORMAT, Loaded};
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
    /// Draw today's secret, which is the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "secret"])]
    pub daily: bool,
    #[command(flatten)]
    pub kept: KeptArgs,
    /// Be asked before a guess that is far worse than the best
    #[arg(long)]
    pub tutor: bool,
    /// Two people take turns to set a code and to crack it
    #[arg(long, value_name = "NAME,NAME", conflicts_with_all = ["seed", "secret", "daily", "tutor", "against"])]
    pub players: Option<Names>,
    /// You and the computer take turns to set a code and to crack it
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    #[arg(value_parser = one_of::<Level>(Level::ALL.iter().map(|it| it.name())))]
    pub against: Option<Level>,
    /// How many codes each of the two sets, 1 to 99 [default: 1]
    #[arg(long, value_name = "N", value_parser = number_in(1..=Match::MAX_ROUNDS))]
    pub rounds: Option<usize>,
    #[command(flatten)]
    pub game: GameArgs,
}

/// Starts or resumes a game or a match, and plays until the user leaves.
pub fn run(args: &PlayArgs, console: &mut Console) -> Result<(), Exit> {
    let mut saver = Saver::new(FORMAT);
    let loaded = saver.take_up(&args.kept, |_| true)?.map(|path| saved::load(&path)).transpose()?;
    let mut session = match (loaded, args.players.clone()) {
        (Some(Loaded::Assist(assisted)), _) => {
            args.game.agree_with(&assisted.notation)?;
            refuse("a flag of play", args.is_about_play())?;
            return assist::follow(assisted, saver, console);
        }
        (Some(Loaded::Play(session)), _) => args.resume(session)?,
        (None, Some(names)) => {
            let (players, notation) =
                (Players { names, sheet: args.sheet()? }, args.game.notation()?);
            console.say(view::welcome(view::Place::Friends, &notation))?;
            let session = matches::set_up(players, notation, args.rows(), console)?;
            saver.start_keeping();
            return Game::new(session, saver, console).run();
        }
        (None, None) => args.new_session()?,
    };
    args.note_an_idle_seed(console);
    session.has_tutor |= args.tutor;
    let place = if session.players().is_some() { view::Place::Friends } else { view::Place::Play };
    console.say(view::welcome(place, &session.notation))?;
    saver.mention_kept_games(console)?;
    Game::new(session, saver, console).run()
}

impl PlayArgs {
    fn rows(&self) -> usize {
        self.guesses.unwrap_or(Board::DEFAULT_ROWS)
    }

    fn seed(&self) -> Option<u64> {
        self.seed.or_else(|| self.daily.then(daily_seed))
    }

    fn sheet(&self) -> Result<Match, Exit> {
        Match::new(self.rounds.unwrap_or(1)).map_err(Exit::bad_arguments)
    }

    fn is_about_play(&self) -> bool {
        let has_number = self.guesses.or(self.rounds).is_some() || self.seed().is_some();
        let has_company = self.players.is_some() || self.against.is_some();
        has_number || has_company || self.secret.is_some() || self.tutor
    }

    /// A new game for one person.
    fn new_session(&self) -> Result<Session, Exit> {
        let notation = self.game.notation()?;
        let origin = match (&self.secret, self.seed()) {
            (Some(secret), _) => {
                Origin::Given(read_secret_argument("--secret", secret, &notation)?)
            }
            (None, Some(date)) if self.daily => Origin::Daily(date),
            (None, seed) => Origin::Seed(seed.unwrap_or_else(fresh_seed)),
        };
        let notebook = Notebook::new(notation.rules());
        let mut session =
            Session::new(notation, origin, self.rows()).map_err(Exit::bad_arguments)?;
        if let Some(level) = self.against {
            session.company = Company::Computer(Against { level, sheet: self.sheet()?, notebook });
        } else if self.rounds.is_some() {
            let why = "--rounds is for a match; add --against easy, or --players NAME,NAME";
            return Err(Exit::bad_arguments(why));
        }
        Ok(session)
    }

    fn resume(&self, mut session: Session) -> Result<Session, Exit> {
        self.game.agree_with(&session.notation)?;
        agree("--guesses", self.guesses, session.board().num_rows())?;
        match (session.origin().seed(), &self.secret) {
            // Later rounds of a match have seeds of their own.
            (Some(_), None) if session.against().is_some_and(|it| it.sheet.round() > 1) => {}
            (Some(seed), None) => agree("--seed", self.seed(), seed)?,
            // Whether it is the secret is not told: that would be a free guess.
            (Some(_), Some(_)) => refuse("--secret", true)?,
            (None, Some(given)) => {
                let is_another =
                    session.notation.read_code(given) != Ok(session.board().solution());
                refuse("--secret", is_another || session.players().is_some())?;
            }
            (None, None) => refuse("--seed", self.seed().is_some())?,
        }
        refuse("--players", self.players.is_some() && session.players().is_none())?;
        refuse("--against", self.against.is_some() && session.against().is_none())?;
        match &mut session.company {
            Company::Alone => refuse("--rounds", self.rounds.is_some())?,
            Company::Friends(players) => {
                refuse("--tutor", self.tutor)?;
                agree("--rounds", self.rounds, players.sheet.rounds())?;
                // Other names change no rule.
                players.names = self.players.as_ref().unwrap_or(&players.names).clone();
            }
            Company::Computer(against) => {
                agree("--against", self.against, against.level)?;
                agree("--rounds", self.rounds, against.sheet.rounds())?;
            }
        }
        if self.game.digits {
            session.notation = session.notation.in_digits();
        }
        Ok(session)
    }

    fn note_an_idle_seed(&self, console: &Console) {
        if self.seed.is_some() && self.secret.is_some() {
            console.note("--seed is ignored, since --secret leaves nothing to chance");
        }
    }
}
