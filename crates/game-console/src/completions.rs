//! Scripts that teach a shell to complete a command line.

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

/// For the help of `program completions`: the line that turns completion on in each shell.
pub fn completion_examples(program: &str) -> String {
    // The bash of macOS cannot source a pipe, and zsh completes nothing before `compinit`.
    format!(
        "\
Examples, to type or to put in the shell's startup file:
  bash        eval \"$({program} completions bash)\"
  zsh         autoload -U compinit; compinit; source <({program} completions zsh)
  fish        {program} completions fish | source
  PowerShell  {program} completions powershell | Out-String | Invoke-Expression"
    )
}

pub(crate) fn script(command: Command, shell: Shell) -> String {
    let mut command = with_file_hints(command);
    let name = command.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, &name, &mut script);
    let script = String::from_utf8_lossy(&script);
    // These two shells get a wrong script if a command may stand in place of positional arguments.
    match shell {
        _ if command.get_positionals().count() == 0 => script.into_owned(),
        Shell::Zsh => {
            let start = format!("\n_{name}() {{\n");
            script.replacen(&start, &(start.clone() + &zsh_padding(&command)), 1)
        }
        // The script would offer the program's own flags only before any positional argument.
        Shell::Fish => {
            let names = subcommands(&command).join(" ");
            let condition = format!("-n \"not __fish_seen_subcommand_from {names}\"");
            script.replace(&format!("-n \"__fish_{name}_needs_command\""), &condition)
        }
        _ => script.into_owned(),
    }
}

/// Only for this hint does bash keep a name with spaces whole, and go on into a folder.
fn with_file_hints(command: Command) -> Command {
    let hinted = |argument: Arg| match argument.get_value_hint() {
        ValueHint::AnyPath => argument.value_hint(ValueHint::FilePath),
        _ => argument,
    };
    command.mut_args(hinted).mut_subcommands(with_file_hints)
}

/// The script for zsh expects a subcommand after the positional arguments, where our programs
/// take one in place of them. These lines put in stand-ins for those arguments.
fn zsh_padding(command: &Command) -> String {
    let count = command.get_positionals().count();
    let (names, stand_ins) = (subcommands(command).join("|"), " 0".repeat(count));
    format!(
        "    if [[ $CURRENT == 2 && $PREFIX != -* || $words[2] == ({names}) ]]; then
        words=(\"$words[1]\"{stand_ins} \"${{(@)words[2,-1]}}\")
        (( CURRENT += {count} ))
    fi
"
    )
}

fn subcommands(command: &Command) -> Vec<&str> {
    command.get_subcommands().map(Command::get_name).collect()
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::*;

    /// Each mends text that clap_complete writes, and would silently miss if that changed.
    #[test]
    fn each_shell_gets_its_mending() {
        let file = Arg::new("file").long("file").value_parser(clap::value_parser!(PathBuf));
        let command =
            Command::new("game").arg(Arg::new("size")).subcommand(Command::new("solve").arg(file));
        let mendings = [
            (Shell::Bash, "compopt -o filenames"),
            (Shell::Zsh, "$words[2] == (solve|help) ]]; then\n        words=(\"$words[1]\" 0 \""),
            (Shell::Fish, "-n \"not __fish_seen_subcommand_from solve help\""),
        ];
        for (shell, mending) in mendings {
            assert!(script(command.clone(), shell).contains(mending), "{shell}");
        }
    }
}
