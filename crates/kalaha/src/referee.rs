//! The referee conducts a game. Whose turn it is, and what a move does, is for `Game` to say.

use game_console::{Exit, Seconds, StopSignal};
use kalaha_core::{Game, Player};
use kalaha_match::{NoMove, Seat, Seed, Who};

use crate::args::seat;
use crate::player::{self, Answer, Session};
use crate::view;

pub struct Referee<'a, 'io> {
    /// The console, and the moves as they are written down for undo, hints and saving.
    pub session: Session<'a, 'io>,
    /// By their starting sides, each with the player whom it is for. A person has no seat.
    seats: [(Who, Option<Box<dyn Seat>>); 2],
    timeout: Option<Seconds>,
}

impl<'a, 'io> Referee<'a, 'io> {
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
                Answer::Resigned(loser) => return self.session.console.say(view::resigned(loser)),
                Answer::Forfeit(fault) => return self.session.forfeit(player, &fault),
            }
        }

        let outcome = game.end_game().ok_or(Exit::failure("the game is not over"))?;
        self.session.show_result(outcome)
    }

    pub fn new(session: Session<'a, 'io>, timeout: Option<Seconds>) -> Result<Self, Exit> {
        let mut referee = Self { session, seats: Default::default(), timeout };
        referee.seat_players().and(Ok(referee))
    }

    /// Plays until the user leaves: a finished game can be taken back, or followed by another.
    pub fn run(&mut self) -> Result<(), Exit> {
        loop {
            self.play_game()?;
            self.session.wrap_up()?;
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
        let Session { timeline, setup, console, .. } = &mut self.session;
        console.say(view::announce(played, before, setup.look))?;
        if played.is_swap() && setup.players != [Who::Human, Who::Human] {
            console.say(view::players(&setup.seated(game)))?;
        }
        let (ends_turn, setup) = (!played.extra_turn() || game.is_over(), setup.seated(before));
        if ends_turn && !setup.is_person(played.player()) {
            let recount = view::recount(timeline.history(), setup.look);
            recount.map_or(Ok(()), |recount| console.say(recount))?;
        } else if ends_turn && !setup.is_person(played.player().opponent()) {
            // Further moves would be played on a board that the user has not seen.
            console.end_line()?;
        }
        self.session.show_board(Some(before))
    }

    /// While the user looks at an earlier position, no seat is asked.
    fn ask(&mut self, player: Player) -> Result<Answer, Exit> {
        self.seat_players()?;
        let timeline = &self.session.timeline;
        let (_, seat) = &mut self.seats[timeline.game().starting_side(player).index()];
        match (timeline.resigned(), seat) {
            _ if timeline.is_looking_back() => player::ask(&mut self.session),
            (Some(loser), _) => Ok(Answer::Resigned(loser)),
            (None, Some(seat)) => ask_seat(seat.as_mut(), player, &mut self.session),
            (None, None) => player::ask(&mut self.session),
        }
    }

    /// A word at the prompt may have changed who plays.
    fn seat_players(&mut self) -> Result<(), Exit> {
        let Session { timeline, setup, console, .. } = &self.session;
        let limits = setup.limits(self.timeout);
        for (seated, who) in self.seats.iter_mut().zip(&setup.players) {
            if seated.0 != *who {
                *seated = (who.clone(), seat(who, timeline.game(), limits, console)?);
            }
        }
        Ok(())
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
        if setup.seated(timeline.game()).players[player.index()].is_bot() {
            bar.show(format!("Waiting for {player}. Ctrl-C stops."));
        }
        let number = timeline.history().moves().len() + 1;
        let mut rng = Seed(setup.seed.unwrap_or_default()).for_move(number);
        let show = |progress| view::show_progress(&bar, progress);
        seat.choose_with(solver, &show, timeline.game(), &mut rng, stop.flag())
    };
    console.move_on()?;
    if seat.missed_moves() > missed_before {
        console.say(format_args!("{player} sent no move in time, and gets a random one."))?;
    } else if seat.yielded_moves() > yielded_before {
        console.say(format_args!("{player} yielded without a move, and gets a random one."))?;
    }
    let begins_turn = timeline.game().last_move().is_none_or(|last| !last.extra_turn());
    if let Some(margin) = seat.proved().filter(|_| begins_turn) {
        let verdict = view::verdict_in(timeline.game(), margin);
        console.say(format_args!("{player} has proved it: with best play, {verdict}."))?;
    }
    match chosen {
        Ok(house) => Ok(Answer::Sow(house)),
        Err(NoMove::Forfeit(fault)) if !seat.has_answered() => {
            Err(Exit::Failure(format!("{player}'s bot has not answered once: it {fault}")))
        }
        Err(NoMove::Forfeit(fault)) => Ok(Answer::Forfeit(fault)),
        Err(NoMove::Failed(cause)) => Err(Exit::Failure(cause)),
        Err(NoMove::Stopped) => {
            console.say(format_args!("Stopped waiting. You can move for {player}, or undo."))?;
            player::ask(session)
        }
    }
}
