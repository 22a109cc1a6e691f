//! Colors as true as the terminal can show them.

use anstyle::{Ansi256Color, Color, RgbColor, Style};

/// A patch of this red, green and blue, with black or white ink, whichever reads better on it.
/// A terminal that does not announce 24-bit color gets the nearest of its 256.
pub fn swatch(color: [u8; 3]) -> Style {
    swatch_for(color, anstyle_query::truecolor())
}

fn swatch_for([red, green, blue]: [u8; 3], has_true_color: bool) -> Style {
    const BLACK: Ansi256Color = Ansi256Color(16);
    const WHITE: Ansi256Color = Ansi256Color(231);
    // Luma by ITU-R BT.601, in thousandths.
    let luma = 299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue);
    let ink = if luma >= 140_000 { BLACK } else { WHITE };
    let exact = RgbColor(red, green, blue);
    let nearest = anstyle_lossy::rgb_to_xterm(exact);
    ink.on(if has_true_color { Color::Rgb(exact) } else { Color::Ansi256(nearest) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swatch_is_as_true_as_it_can_be_and_its_ink_stands_out() {
        assert_eq!(swatch_for([255, 255, 0], false), Ansi256Color(16).on(Ansi256Color(226)));
        assert_eq!(swatch_for([0, 0, 128], true), Ansi256Color(231).on(RgbColor(0, 0, 128)));
    }
}
