//! `kalaha match`: games between programs.

mod archive;

use std::path::PathBuf;

use game_console::{Console, Exit, Seconds, StopSignal, fresh_seed, number_in, path};
use kalaha_match::{Match, ParseWhoError, Score, Who};

use self::archive::Archive;
use crate::args::{GameArgs, SizeArgs, seat};
use crate::saved::Setup;
use crate::view::Report;

const NO_PERSON: &str = "a match is between programs; to play one, use --north";

/// Let two programs play many games: our levels, or bots of your own
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalaha match hard medium
  kalaha match \"cmd:python3 bot.py\" best 6 6 --think 0.1 --save games
  kalaha match kgp:2671 hard 8 8

For each move a cmd: bot is sent one line, in which it is always South:
<houses,its store,other store,its houses...,other houses...>. It answers with
one line, a house from 1 up, and flushes it. kgp: waits on that port of
127.0.0.1 for a client of the Kalah Game Protocol. Ctrl-C reports the games so
far.")]
pub struct MatchArgs {
    /// South in the odd games: random, easy, medium, hard, best, cmd:COMMAND or kgp:PORT
    #[arg(value_name = "WHO", value_parser = program)]
    first_player: Who,
    /// South in the even games
    #[arg(value_name = "WHO", value_parser = program)]
    second_player: Who,
    #[command(flatten)]
    size: SizeArgs,
    /// Games to play, 1 to 1000000
    #[arg(long, value_name = "N", default_value_t = Match::DEFAULT_GAMES)]
    #[arg(value_parser = number_in(1..=1_000_000u32))]
    games: u32,
    /// Random moves that each two games start with, 0 to 1000
    #[arg(long, value_name = "N", default_value_t = Match::DEFAULT_OPENING)]
    #[arg(value_parser = number_in(0..=1000usize))]
    #[arg(help_heading = "More options")]
    opening: usize,
    /// Time a move for `best` and for kgp:, 0.01 to 1000000 [default: about 2 seconds]
    #[arg(long, value_name = "SECONDS")]
    think: Option<Seconds>,
    /// A bot that is silent for this long forfeits the game, 0.01 to 1000000 [default: 10]
    #[arg(long, value_name = "SECONDS")]
    #[arg(help_heading = "More options")]
    timeout: Option<Seconds>,
    /// Keep each game in this folder, for `kalaha review`
    #[arg(long, value_name = "FOLDER", value_parser = path())]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also report each player's slowest move
    #[arg(long)]
    #[arg(help_heading = "More options")]
    stats: bool,
    #[command(flatten)]
    game: GameArgs,
}

fn program(text: &str) -> Result<Who, String> {
    match text.parse() {
        Ok(Who::Human) => Err(NO_PERSON.into()),
        Ok(Who::AbsentBot) | Err(ParseWhoError::Name) => {
            Err("expected random, easy, medium, hard, best, cmd:COMMAND or kgp:PORT".into())
        }
        who => who.map_err(|why| why.to_string()),
    }
}

pub fn run(args: &MatchArgs, console: &mut Console) -> Result<(), Exit> {
    let seed = args.game.seed().unwrap_or_else(fresh_seed);
    let start = args.game.start(args.size, Some(seed))?;
    let rules = start.rules();
    let contest = Match::new(start, seed).with_games(args.games).with_opening(args.opening);
    let players = [args.first_player.clone(), args.second_player.clone()];
    let setup = Setup { players, seed: Some(seed), think: args.think, ..Setup::default() };
    let mut archive =
        args.save.as_deref().map(|folder| Archive::open(folder, args.games)).transpose()?;

    let stop = StopSignal::after(None)?.or_ctrl_c()?;
    let limits = setup.limits(args.timeout);
    let seat = |who| seat(who, rules, limits, console)?.ok_or(Exit::bad_arguments(NO_PERSON));
    let (mut first, mut second) = (seat(&args.first_player)?, seat(&args.second_player)?);
    let mut score = Score::default();
    let bar = console.progress_bar_for("Game 1. Ctrl-C stops.");
    let ended = contest.play([&mut *first, &mut *second], stop.flag()).try_for_each(|played| {
        let played = played.map_err(Exit::failure)?;
        score.add(&played);
        let (won, tied, lost) = (score.won(), score.tied(), score.lost());
        let standing = format!("Won {won}, tied {tied}, lost {lost}");
        bar.show_part(&standing, score.games().into(), args.games.into());
        archive.iter_mut().try_for_each(|archive| archive.save(&played, &setup)).map_err(Exit::from)
    });
    drop(bar);

    // The games before a failure are worth their report.
    if ended.is_ok() || score.games() > 0 {
        let report = Report {
            names: setup.players.each_ref().map(Who::to_string),
            missed_moves: [first.missed_moves(), second.missed_moves()],
            yielded_moves: [first.yielded_moves(), second.yielded_moves()],
            has_kgp_client: setup.players.iter().any(|who| matches!(who, Who::Kgp(_))),
            first_file: archive.and_then(|archive| archive.first_file()),
            planned: args.games,
            with_slowest: args.stats,
            score,
            seed,
        };
        if args.json { console.say_json(&report.json())? } else { console.say(report.text())? }
    }
    ended
}
