//! The program under test: a game in which every number is a move. The tests start it by running
//! their own binary with [`ARGUMENTS`].

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

use game_console::{Console, Exit, Prompt, SaveFormat, try_write_file};
use serde::{Deserialize, Serialize};

/// With one thread, the program runs on the main thread and gets its signals, as a real one does.
pub const ARGUMENTS: &str = "program::counting --ignored --exact --nocapture --test-threads=1";
const FORMAT: SaveFormat = SaveFormat::new("counting", 1);

#[derive(clap::Parser)]
#[command(name = "counting")]
struct Args {
    #[arg(allow_hyphen_values = true)]
    harness: Vec<String>,
}

#[derive(Default, Deserialize, Serialize)]
struct Game {
    moves: Vec<u8>,
}

#[derive(Clone)]
enum Request {
    Play(u8),
    Think,
    Hide,
    Build,
    Save(PathBuf),
}

#[test]
#[ignore = "the other tests run this as their program"]
fn counting() {
    if std::env::var_os("COUNTING").is_some() {
        process::exit((game_console::run(play) != ExitCode::SUCCESS).into());
    }
}

// The programs test a `Saver`; the deprecated methods have only this to test them.
#[expect(deprecated)]
fn play(_: Args, console: &mut Console) -> Result<(), Exit> {
    let continues = std::env::var("COUNTING").is_ok_and(|how| how == "continue");
    let kept = console.game_to_resume(FORMAT, None, continues)?;
    let mut game: Game = kept.map(|path| FORMAT.read(&path)).transpose()?.unwrap_or_default();
    let prompt = Prompt::new("Number> ", "")
        .word("think", Request::Think)
        .word("hide", Request::Hide)
        .word("build", Request::Build)
        .word_with_file("save", Request::Save)
        .on_enter(Request::Play(7))
        .several(|piece| number(piece).ok().map(|_| vec![piece.into()]));
    loop {
        match console.ask(&prompt, |text| number(text).map(Request::Play))? {
            Request::Play(13) if !console.confirm("Unlucky. Sure?")? => {}
            Request::Play(number) => {
                game.moves.push(number);
                console.keep_game(FORMAT, &game, number == 0)?;
                console.say(format_args!("Moves: {:?}", game.moves))?;
            }
            Request::Think => think(console)?,
            Request::Hide => {
                let secret = console.ask_unseen(&Prompt::new("Secret> ", ""), number)?;
                console.say(format_args!("Twice that: {}", 2 * u16::from(secret)))?;
            }
            Request::Build => try_write_file(Path::new("built"), |file| {
                file.write_all(b"half").map_err(Exit::failure)?;
                console.confirm("Finish?").map(drop)
            })?,
            Request::Save(path) => console.save_game(FORMAT, &path, &game, &[])?,
        }
    }
}

fn number(text: &str) -> Result<u8, String> {
    text.parse().or(Err("No number.".into()))
}

fn think(console: &mut Console) -> Result<(), Exit> {
    let (stop, bar) = (console.stop_signal(None)?, console.progress_bar_for("Thinking"));
    while !stop.flag().load(Ordering::SeqCst) {
        thread::sleep(Duration::from_millis(5));
    }
    drop(bar);
    console.say(format_args!("Interrupted: {}", stop.was_interrupted()))
}
