//! Running one case, and writing down what happened.

use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::{fs, iter};

use tempfile::TempDir;

const COMMAND_MARK: &[u8] = b"#$ ";

/// A command line, and the lines under it, which are its input.
struct Step {
    command: String,
    input: Vec<u8>,
}

pub fn record(case: &Path, program: &str, binary: &str) -> io::Result<String> {
    let folder = TempDir::new()?;
    for stored in fs::read_dir(crate::fixtures("formats"))? {
        let stored = stored?;
        fs::copy(stored.path(), folder.path().join(stored.file_name()))?;
    }
    let steps = steps(&fs::read(case)?);
    if steps.is_empty() {
        return Err(io::Error::other("the case has no line that starts with `#$ `"));
    }
    let mut transcript = String::new();
    for Step { command, input } in steps {
        let words = shlex::split(&command).unwrap_or_default();
        let output = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["cat", ">", file] => {
                fs::write(folder.path().join(file), input).map(|()| String::new())
            }
            ["cat", file] => fs::read_to_string(folder.path().join(file)),
            [name, ref args @ ..] if name == program => run(binary, args, &input, folder.path()),
            _ => Err(io::Error::other(format!("cannot run {command:?}"))),
        };
        transcript += &format!("$ {command}\n{}\n", output?);
    }
    let transcript = without_system_wording(transcript);
    Ok(transcript.split('\n').map(reveal_blanks).collect::<Vec<_>>().join("\n"))
}

fn steps(case: &[u8]) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for line in case.split_inclusive(|&byte| byte == b'\n') {
        if let Some(command) = line.strip_prefix(COMMAND_MARK) {
            let command = String::from_utf8_lossy(command).trim_end().to_owned();
            steps.push(Step { command, input: Vec::new() });
        } else if let Some(step) = steps.last_mut() {
            step.input.extend(line);
        }
    }
    steps
}

/// Makes `folder` a command's working, home and state folder on every platform, so that a test
/// cannot touch the real ones. The command ignores no signal, even if the tests run under `nohup`.
pub fn isolate<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    let variables = ["HOME", "USERPROFILE", "XDG_STATE_HOME", "APPDATA", "LOCALAPPDATA"];
    #[cfg(unix)]
    heed_signals(command);
    command.current_dir(folder).envs(variables.map(|name| (name, folder)))
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn heed_signals(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    use nix::sys::signal::{SigHandler, Signal, signal};

    let ending = [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM];
    // SAFETY: `signal` may be called between fork and exec, and it installs no handler here.
    unsafe {
        command.pre_exec(move || {
            Ok(ending.into_iter().try_for_each(|it| signal(it, SigHandler::SigDfl).map(drop))?)
        });
    }
}

fn run(binary: &str, args: &[&str], input: &[u8], folder: &Path) -> io::Result<String> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    let mut command = Command::new(binary);
    let output = isolate(&mut command, folder).args(args).stdin(stdin).output()?;

    let errors = String::from_utf8_lossy(&output.stderr);
    let errors = errors.split_inclusive('\n').map(|line| match line {
        "\n" => "[stderr]\n".into(),
        _ => format!("[stderr] {line}"),
    });
    let status = output.status.code().map_or("by a signal".into(), |code| code.to_string());
    let printed = iter::once(String::from_utf8_lossy(&output.stdout).into_owned());
    Ok(printed.chain(errors).collect::<String>() + &format!("[exit {status}]\n"))
}

/// Each system has its own words for a missing file, and Windows has others for a missing folder.
fn without_system_wording(transcript: String) -> String {
    let codes: &[i32] = if cfg!(windows) { &[2, 3] } else { &[2] };
    let wordings = codes.iter().map(|&code| io::Error::from_raw_os_error(code).to_string());
    wordings.fold(transcript, |text, wording| text.replace(&wording, "[not found]"))
}

/// insta would hide carriage returns, and spaces at the end.
fn reveal_blanks(line: &str) -> String {
    let visible = line.trim_end_matches(' ');
    visible.replace('\r', "␍") + &"␣".repeat(line.len() - visible.len())
}
