//! The flags that say where a strategy is written, and in which form.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use game_console::{Console, Exit, FileError, check_replaceable, check_writable, try_write_file};
use mastermind_core::Notation;
use mastermind_play::report::{TREE_OPENINGS, tree_json, write_tree};
use mastermind_solver::Analysis;

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

#[derive(Debug, clap::Args)]
pub struct TreeArgs {
    /// Write the whole strategy to this file; - prints it in place of the report
    #[arg(long, value_name = "FILE", value_parser = game_console::path())]
    tree: Option<PathBuf>,
    /// Write it for a person to follow, or for a program
    #[arg(long, value_name = "F", value_enum, default_value_t, ignore_case = true)]
    #[arg(requires = "tree", help_heading = "More options")]
    tree_format: Format,
    /// Let --tree replace a file that holds something else
    #[arg(long)]
    #[arg(help_heading = "More options")]
    force: bool,
}

impl TreeArgs {
    pub fn is_printed(&self) -> bool {
        self.tree.as_ref().is_some_and(|path| path.as_os_str() == "-")
    }

    /// Refuses a file before the search, which may be long.
    pub fn check(&self) -> Result<(), FileError> {
        let Some(path) = self.file() else { return Ok(()) };
        check_writable(path)?;
        if self.force {
            return Ok(());
        }
        let [as_text, as_json] =
            TREE_OPENINGS.map(|opening| check_replaceable(path, "a strategy", opening.as_bytes()));
        as_text.or(as_json)
    }

    /// Writes the tree, if that is asked for.
    pub fn deliver(
        &self,
        analysis: &Analysis,
        notation: &Notation,
        console: &mut Console,
    ) -> Result<(), Exit> {
        if self.tree.is_none() {
            return Ok(());
        }
        if !analysis.is_steady() {
            return Err(Exit::failure(
                "there is no tree to write: the bot does not always play the same guess after the same rows",
            ));
        }
        let write = |out: &mut dyn Write| self.write(analysis, notation, out);
        match (self.file(), self.tree_format) {
            (Some(path), _) => try_write_file(path, |file| {
                write(file).map_err(|cause| FileError::writing(path, cause).into())
            }),
            (None, Format::Json) => console.say_json(&tree_json(analysis.tree(), notation)),
            (None, Format::Text) => {
                let mut text = Vec::new();
                write(&mut text).map_err(Exit::failure)?;
                console.say(String::from_utf8_lossy(&text).trim_end())
            }
        }
    }

    fn file(&self) -> Option<&Path> {
        self.tree.as_deref().filter(|_| !self.is_printed())
    }

    fn write(
        &self,
        analysis: &Analysis,
        notation: &Notation,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.tree_format == Format::Text {
            return write_tree(analysis.tree(), notation, out);
        }
        serde_json::to_writer(&mut *out, &tree_json(analysis.tree(), notation))?;
        writeln!(out)
    }
}
