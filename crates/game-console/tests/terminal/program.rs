//! The program under test: a game in which every number is a move. The tests start it by running
//! their own binary.

use std::io::Write;
use std::path::Path;
use std::process::{self, ExitCode};
use std::thread;
use std::time::Duration;

use game_console::{Console, Exit, Host, Prompt, try_write_file, write_file};
use game_dialogue::{Part, Word, common};
use tempfile::TempDir;
use xtask::Terminal;

pub const PROMPT: &str = "Number> ";
pub const LAST_WORDS: &str = "The game is not over.";

/// With one thread, the program runs on the main thread and gets its signals, as a real one does.
const RUN: &str = "$0 program::counting --ignored --exact --nocapture --test-threads=1";

/// Runs a shell script in which `$RUN` is the program.
pub fn start(home: &TempDir, script: &str) -> Terminal {
    let script = format!("export COUNTING=new; {}", script.replace("$RUN", RUN));
    Terminal::start(std::env::current_exe().unwrap(), home, &script)
}

#[derive(clap::Parser)]
#[command(name = "counting")]
struct Args {
    #[arg(allow_hyphen_values = true)]
    harness: Vec<String>,
}

#[derive(Clone)]
enum Request {
    Play(u8),
    Think,
    Hide,
    Build,
    Save,
}

#[test]
#[ignore = "the other tests run this as their program"]
fn counting() {
    if std::env::var_os("COUNTING").is_some() {
        process::exit((game_console::run("", play) != ExitCode::SUCCESS).into());
    }
}

fn play(_: Args, console: &mut Console) -> Result<(), Exit> {
    let prompt = Prompt::new(PROMPT, "")
        .word("think", Request::Think)
        .word("hide", Request::Hide)
        .word("build", Request::Build)
        .word("save", Request::Save)
        .with([Word::new(&["lucky"], |_| Request::Play(7)).on_enter(true)])
        .several(|piece| number(piece).ok().map(|_| vec![piece.into()]));
    let mut moves = Vec::new();
    loop {
        match console.ask(&prompt, |text| number(text).map(Request::Play))? {
            Request::Play(13) if !confirm("Unlucky. Sure? ", console)? => {
                console.show(&Part::EndOfLine.into())?;
            }
            Request::Play(number) => {
                moves.push(number);
                console.set_last_words((number != 0).then(|| LAST_WORDS.into()));
                console.say(format_args!("Moves: {moves:?}"))?;
            }
            Request::Think => think(console)?,
            Request::Hide => {
                let secret = console.ask(&Prompt::new("Secret> ", "").unseen(true), number)?;
                console.say(format_args!("Twice that: {}", 2 * u16::from(secret)))?;
            }
            Request::Build => try_write_file(Path::new("built"), |file| {
                file.write_all(b"half").map_err(Exit::failure)?;
                confirm("Finish? ", console).map(drop)
            })?,
            Request::Save => {
                write_file(Path::new("game"), |file| file.write_all(&moves))?;
                console.say("Saved.")?;
            }
        }
    }
}

fn number(text: &str) -> Result<u8, String> {
    text.parse().or(Err("No number.".into()))
}

fn confirm(question: &str, console: &mut Console) -> Result<bool, Exit> {
    let prompt = Prompt::new(question, "").with([common::yes(|| true), common::no(|| false)]);
    console.ask(&prompt.unforeseen(true), |_| Err(common::YES_OR_NO.into()))
}

fn think(console: &mut Console) -> Result<(), Exit> {
    let watch = console.watch(None)?;
    watch.show("Thinking");
    while !watch.is_stopped() {
        thread::sleep(Duration::from_millis(5));
    }
    drop(watch);
    console.say("Interrupted.")
}
