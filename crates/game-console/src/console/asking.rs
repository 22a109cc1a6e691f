//! Asking until there is an answer.

use std::fmt::Display;
use std::mem;

use super::state::Console;
use crate::exit::Exit;
use crate::input::{Echo, Input, KeyWatch, Line, MAX_LINE};
use crate::prompt::{NOT_TEXT, Prompt, Reply};
use crate::text::printable;

/// What came after a prompt.
enum Entry<T> {
    Text(String),
    /// An empty line, at a prompt that takes one.
    Enter(T),
    Unreadable(String),
}

impl Console<'_> {
    /// Asks until the reply is one of the prompt's words or something that `parse` accepts.
    /// The error of `parse` is the one line that tells the user what to type instead.
    ///
    /// # Errors
    /// [`Exit::Quit`] if the user leaves or the input ends; a failure if either end breaks.
    pub fn ask<T: Clone>(
        &mut self,
        prompt: &Prompt<T>,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Exit> {
        self.ask_with(prompt, Echo::Shown, parse)
    }

    /// As [`Self::ask`], for a secret: the answer is masked, also in the echo of piped input, and
    /// does not enter the line history. A refusal is shown, so it should not quote the answer.
    ///
    /// # Errors
    /// As for [`Self::ask`].
    pub fn ask_unseen<T: Clone>(
        &mut self,
        prompt: &Prompt<T>,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Exit> {
        self.ask_with(prompt, Echo::Masked, parse)
    }

    /// Asks for a yes or a no. At a keyboard the rest of a line of answers waits meanwhile, and
    /// a no drops it.
    ///
    /// # Errors
    /// As for [`Self::ask`].
    pub fn confirm(&mut self, question: &str) -> Result<bool, Exit> {
        const HELP: &str = "Type y for yes or n for no.";
        let prompt = Prompt::new(format!("{question} (y/n) "), HELP).yes_or_no(true, false);
        let is_yes = self.ask_aside(&prompt, |_| Err(HELP.into()))?;
        if !is_yes {
            self.end_line()?;
        }
        Ok(is_yes)
    }

    /// As [`Self::ask`], for a question that the user could not foresee. At a keyboard it takes
    /// nothing from the rest of the line, which waits meanwhile.
    ///
    /// # Errors
    /// As for [`Self::ask`].
    pub fn ask_aside<T: Clone>(
        &mut self,
        prompt: &Prompt<T>,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Exit> {
        if !self.is_attended() {
            return self.ask(prompt, parse);
        }
        let waiting = mem::take(&mut self.rest_of_line);
        let answer = self.ask(prompt, parse);
        // Answers that were typed just now take the place of those that waited.
        if self.rest_of_line.is_empty() {
            self.rest_of_line = waiting;
        }
        answer
    }

    /// At a keyboard, drops the answers that still wait on this line, and says so.
    ///
    /// # Errors
    /// As for [`Self::say`].
    pub fn end_line(&mut self) -> Result<(), Exit> {
        if self.is_attended() { self.drop_rest_of_line() } else { Ok(()) }
    }

    /// Says why an answer is not taken. At a keyboard, the rest of its line is dropped.
    ///
    /// # Errors
    /// As for [`Self::say`].
    pub fn refuse(&mut self, why: impl Display) -> Result<(), Exit> {
        self.say(why)?;
        self.end_line()
    }

    fn ask_with<T: Clone>(
        &mut self,
        prompt: &Prompt<T>,
        echo: Echo,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Exit> {
        loop {
            let reply = match self.next_entry(prompt, echo)? {
                Entry::Text(text) => prompt.interpret(&text, echo, &parse),
                Entry::Enter(answer) => return Ok(answer),
                Entry::Unreadable(refusal) => Err(refusal),
            };
            match reply {
                Ok(Reply::Answer(answer)) => return Ok(answer),
                Ok(Reply::Say(text)) => self.say(text)?,
                Ok(Reply::Quit) => return Err(Exit::Quit),
                Err(why) if prompt.always_drops_rest => {
                    self.say(why)?;
                    self.drop_rest_of_line()?;
                }
                Err(why) => self.refuse(why)?,
            }
        }
    }

    fn drop_rest_of_line(&mut self) -> Result<(), Exit> {
        let rest = Vec::from(mem::take(&mut self.rest_of_line));
        if rest.is_empty() {
            return Ok(());
        }
        self.say(format_args!("The rest of the line is dropped: {}", printable(&rest.join(" "))))
    }

    /// Shows the prompt and gets one answer.
    fn next_entry<T: Clone>(&mut self, prompt: &Prompt<T>, echo: Echo) -> Result<Entry<T>, Exit> {
        self.passing = None;
        let is_script = !self.is_attended();
        if is_script {
            self.output.write(&prompt.text)?;
        }
        let mut just_typed = false;
        loop {
            if let Some(entry) = self.take_waiting(prompt) {
                let shown = printable(&echo.of(&entry));
                if is_script {
                    self.say(shown)?;
                } else if !just_typed {
                    self.say(format_args!("{}{shown}", prompt.text))?;
                }
                return Ok(Entry::Text(entry));
            }
            let show = |text: &str| self.output.write(text);
            self.keys = None;
            let line = self.input.read_line(&prompt.text, prompt.completions(), echo, show)?;
            self.keys = matches!(self.input, Input::Editor(_)).then(KeyWatch::start);
            match line {
                Line::Text(text) => match &prompt.on_enter {
                    Some(answer) if !is_script && text.trim().is_empty() => {
                        return Ok(Entry::Enter(answer.clone()));
                    }
                    _ => self.later_lines.extend(text.split(['\r', '\n']).map(String::from)),
                },
                Line::TooLong => {
                    if is_script {
                        self.say("...")?;
                    }
                    let refusal = format!("That is too long. A line may have {MAX_LINE} bytes.");
                    return Ok(Entry::Unreadable(refusal));
                }
                Line::BadKey => return Ok(Entry::Unreadable(NOT_TEXT.into())),
                Line::Cleared => {}
                Line::EndOfInput => return self.say("").and(Err(Exit::Quit)),
            }
            just_typed = true;
        }
    }

    fn take_waiting<T: Clone>(&mut self, prompt: &Prompt<T>) -> Option<String> {
        while self.rest_of_line.is_empty() {
            self.rest_of_line = prompt.entries(&self.later_lines.pop_front()?).into();
        }
        self.rest_of_line.pop_front()
    }
}
