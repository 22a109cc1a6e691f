//! One line from a client: `[ID][@REFERENCE] NAME ARGUMENTS`.

/// A command, with as much of its arguments as the server has use for.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Command {
    pub(super) id: Option<u64>,
    pub(super) reference: Option<u64>,
    pub(super) name: String,
    /// All that follows the name, without quotes around it.
    pub(super) argument: String,
}

impl Command {
    /// `None` for a line with no name.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let (first, after_first) = first_word(line);
        let (id, reference, rest) = match numbers(first) {
            Some((id, reference)) => (id, reference, after_first),
            None => (None, None, line),
        };
        let (name, argument) = first_word(rest);
        let unquoted = argument.strip_prefix('"').and_then(|argument| argument.strip_suffix('"'));
        let argument = unquoted.unwrap_or(argument).to_owned();
        (!name.is_empty()).then(|| Self { id, reference, name: name.to_owned(), argument })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// The id and the reference in `7`, `@4` or `7@4`.
fn numbers(word: &str) -> Option<(Option<u64>, Option<u64>)> {
    let number = |digits: &str| match digits {
        "" => Some(None),
        _ => digits.parse().ok().map(Some),
    };
    let (id, reference) = word.split_once('@').unwrap_or((word, ""));
    Some((number(id)?, number(reference)?))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn an_id_and_a_reference_are_each_optional() {
        let cases = [
            ("mode freeplay\r\n", None, None, "mode", "freeplay"),
            (" 3  mode \"freeplay\" ", Some(3), None, "mode", "freeplay"),
            ("@4 move\t1", None, Some(4), "move", "1"),
            ("7@4 yield", Some(7), Some(4), "yield", ""),
            ("set info:name \"A B\"", None, None, "set", "info:name \"A B\""),
        ];
        for (line, id, reference, name, argument) in cases {
            let (name, argument) = (name.into(), argument.into());
            assert_eq!(Command::parse(line), Some(Command { id, reference, name, argument }));
        }
        assert_eq!([Command::parse(" \r\n"), Command::parse("7@4")], [None, None]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn fuzz_a_command_is_made_of_its_line(line in "([0-9@ \t\"é\u{a0}-]|move|.){0,30}") {
            if let Some(Command { name, argument, .. }) = Command::parse(&line) {
                prop_assert!(line.contains(&name) && line.contains(&argument));
                prop_assert!(!name.contains(char::is_whitespace));
            }
        }
    }
}
