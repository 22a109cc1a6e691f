//! Drawing by delegation: the board draws its rows, a row its move and response, a move its pegs.

use anstyle::{Ansi256Color, Style};
use mastermind_core::{Chit, Move, Peg, Response, Row};

use crate::notation::Notation;

pub trait Draw {
    fn draw(&self, notation: Notation) -> String;
}

/// The board.
impl Draw for [Row] {
    fn draw(&self, notation: Notation) -> String {
        let pegs = notation.rules.pegs();
        let edge = format!("    +{}+{}+\n", "-".repeat(3 * pegs + 2), "-".repeat(2 * pegs + 1));
        let line = |(number, row): (usize, &Row)| format!("{number:>3} {}\n", row.draw(notation));
        let rows: String = (1..).zip(self).map(line).collect();
        format!("\n{edge}{rows}{edge}")
    }
}

impl Draw for Row {
    fn draw(&self, notation: Notation) -> String {
        format!("| {} | {}|", self.guess().draw(notation), self.response().draw(notation))
    }
}

impl Draw for Move {
    fn draw(&self, notation: Notation) -> String {
        self.pegs().iter().map(|peg| peg.draw(notation)).collect()
    }
}

/// A peg sets both its background and its ink, so it reads the same on any terminal theme.
impl Draw for Peg {
    fn draw(&self, notation: Notation) -> String {
        const DARK: u8 = 16;
        const LIGHT: u8 = 231;
        let (background, ink) = match self {
            Self::Red => (160, LIGHT),
            Self::White => (254, DARK),
            Self::Green => (28, LIGHT),
            Self::Blue => (26, LIGHT),
            Self::Yellow => (226, DARK),
            Self::Black => (236, LIGHT),
            Self::Orange => (208, DARK),
            Self::Purple => (91, LIGHT),
            Self::Cyan => (51, DARK),
            Self::Magenta => (207, DARK),
        };
        let style = if notation.digits {
            Style::new()
        } else {
            Ansi256Color(ink).on(Ansi256Color(background))
        };
        format!("{style} {} {style:#}", notation.symbol(*self))
    }
}

impl Draw for Response {
    fn draw(&self, notation: Notation) -> String {
        let holes = notation.rules.pegs().saturating_sub(self.chits().count());
        self.chits().map(|chit| chit.draw(notation)).collect::<String>() + &". ".repeat(holes)
    }
}

impl Draw for Chit {
    fn draw(&self, _: Notation) -> String {
        match self {
            Self::Black => "X ".into(),
            Self::White => "o ".into(),
        }
    }
}
