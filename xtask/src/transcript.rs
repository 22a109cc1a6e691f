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
/// cannot touch the real ones.
pub fn isolate<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    let variables = ["HOME", "USERPROFILE", "XDG_STATE_HOME", "APPDATA", "LOCALAPPDATA"];
    command.current_dir(folder).envs(variables.map(|name| (name, folder)))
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

/// insta would hide carriage returns, and spaces at the end.
fn reveal_blanks(line: &str) -> String {
    let visible = line.trim_end_matches(' ');
    visible.replace('\r', "␍") + &"␣".repeat(line.len() - visible.len())
}
