//! The referee conducts a game. Whose turn it is, and what a move does, is for `Game` to say.

use game_console::{Exit, StopSignal};
use kalaha_core::{Game, Player};
use kalaha_match::{NoMove, Seat, Seed};

use crate::player::{self, Answer, Session};
use crate::view;

pub struct Referee<'a, 'io> {
    /// The console, and the moves as they are written down for undo, hints and saving.
    pub session: Session<'a, 'io>,
    /// South's, then North's. A person has none.
    pub seats: [Option<Box<dyn Seat>>; 2],
}

impl Referee<'_, '_> {
    /// Plays one game, from where it stands to its result.
    pub fn play_game(&mut self) -> Result<(), Exit> {
        let mut game = self.session.game().clone();
        self.session.show_board(None)?;

        while !game.is_over() {
            let player = game.active_player();
            match self.ask(player)? {
                Answer::Sow(house) if game.is_valid_move(house) => {
                    let before = game.clone();
                    game.do_move(house).map_err(Exit::failure)?;
                    self.announce(&before, &game)?;
                }
                Answer::Sow(house) => {
                    self.session.console.refuse(self.session.look().empty_house(&game, house))?;
                }
                Answer::Elsewhere => {
                    game = self.session.game().clone();
                    self.session.show_board(None)?;
                }
                Answer::Forfeit(fault) => {
                    return self.session.console.say(view::forfeit(player, &fault));
                }
            }
        }

        let outcome = game.end_game().ok_or(Exit::failure("the game is not over"))?;
        self.session.show_result(outcome)
    }

    /// Plays until the user leaves: a finished game can be taken back and played on.
    pub fn run(&mut self) -> Result<(), Exit> {
        loop {
            self.play_game()?;
            self.session.console.say(view::AFTER_THE_GAME)?;
            // `kalaha --south easy --north hard | tail` must not wait for a key.
            if !self.session.setup.has_person() && self.session.console.hides_prompts() {
                return Err(Exit::Quit);
            }
            player::ask_after_game(&mut self.session)?;
        }
    }

    fn announce(&mut self, before: &Game, game: &Game) -> Result<(), Exit> {
        let Some(played) = game.last_move() else { return Ok(()) };
        self.session.write_down(played.house())?;
        self.session.console.say(view::announce(played, before, self.session.look()))?;
        self.session.show_board(Some(before))
    }

    /// While the user looks at an earlier position, no seat is asked.
    fn ask(&mut self, player: Player) -> Result<Answer, Exit> {
        match &mut self.seats[player.index()] {
            Some(seat) if !self.session.timeline.is_looking_back() => {
                ask_seat(seat.as_mut(), player, &mut self.session)
            }
            _ => player::ask(&mut self.session),
        }
    }
}

fn ask_seat(seat: &mut dyn Seat, player: Player, session: &mut Session) -> Result<Answer, Exit> {
    let Session { timeline, setup, solver, console, .. } = session;
    let (missed_before, yielded_before) = (seat.missed_moves(), seat.yielded_moves());
    let chosen = {
        // With no person in the game there is no prompt to return to, so Ctrl-C must end it.
        let stop =
            if setup.has_person() { console.stop_signal(None) } else { StopSignal::after(None) }?;
        let bar = console.progress_bar();
        if setup.players[player.index()].is_bot() {
            bar.show(format!("Waiting for {player}. Ctrl-C stops."));
        }
        let number = timeline.history().moves().len() + 1;
        let mut rng = Seed(setup.seed.unwrap_or_default()).for_move(number);
        let show = |progress| view::show_progress(&bar, progress);
        seat.choose_with(solver, &show, timeline.game(), &mut rng, stop.flag())
    };
    if seat.missed_moves() > missed_before {
        console.say(format_args!("{player} sent no move in time, and gets a random one."))?;
    } else if seat.yielded_moves() > yielded_before {
        console.say(format_args!("{player} yielded without a move, and gets a random one."))?;
    }
    if let Some(margin) = seat.proved() {
        let verdict = view::verdict(player, margin);
        console.say(format_args!("{player} has proved it: with best play, {verdict}."))?;
    }
    match chosen {
        Ok(house) => Ok(Answer::Sow(house)),
        Err(NoMove::Forfeit(fault)) => Ok(Answer::Forfeit(fault)),
        Err(NoMove::Failed(cause)) => Err(Exit::Failure(cause)),
        Err(NoMove::Stopped) => {
            console.say(format_args!("Stopped waiting. You can move for {player}, or undo."))?;
            player::ask(session)
        }
    }
}
