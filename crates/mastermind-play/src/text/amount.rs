//! How many of something there are, as far as that is known.

#[derive(Clone, Copy)]
pub enum Amount {
    Exactly(usize),
    AtLeast(usize),
    AtMost(usize),
    Between(usize, usize),
}

impl Amount {
    pub fn new(least: usize, most: Option<usize>) -> Self {
        match most {
            None => Self::AtLeast(least),
            Some(most) if most == least => Self::Exactly(most),
            Some(most) if least == 0 => Self::AtMost(most),
            Some(most) => Self::Between(least, most),
        }
    }

    /// `at least twice`, with each count as `number` writes it.
    pub fn told(self, number: fn(usize) -> String) -> String {
        match self {
            Self::Exactly(count) => format!("exactly {}", number(count)),
            Self::AtLeast(count) => format!("at least {}", number(count)),
            Self::AtMost(count) => format!("at most {}", number(count)),
            Self::Between(least, most) => {
                format!("at least {} and at most {}", number(least), number(most))
            }
        }
    }
}

pub fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

pub fn in_words(count: usize) -> String {
    let words =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}
