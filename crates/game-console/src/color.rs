//! Colors as true as the terminal can show them.

use anstyle::RgbColor;

const TRUE_BACKGROUND: &str = "\x1b[48;2;";

/// For a terminal that does not announce 24-bit color: each background as the nearest of its 256.
pub(crate) fn in_256_colors(text: &str) -> String {
    let nearest = |piece: &str| {
        let (color, rest) = piece.split_once('m')?;
        let mut parts = color.split(';').map(|part| part.parse().ok());
        let color = RgbColor(parts.next()??, parts.next()??, parts.next()??);
        Some(format!("{}{rest}", anstyle_lossy::rgb_to_xterm(color).render_bg()))
    };
    let mut pieces = text.split(TRUE_BACKGROUND);
    pieces.next().map(String::from).into_iter().chain(pieces.filter_map(nearest)).collect()
}

#[cfg(test)]
mod tests {
    use anstyle::{Ansi256Color, Style};

    use super::*;

    #[test]
    fn only_a_true_background_is_changed() {
        let peg = |style: Style| format!("a {style}m{style:#} b").repeat(2);
        let (ink, yellow) = (Ansi256Color(16), RgbColor(255, 255, 0));
        assert_eq!(in_256_colors(&peg(ink.on(yellow))), peg(ink.on(Ansi256Color(226))));
    }
}
