//! What the colors of real pegs look like.

use anstyle::{Ansi256Color, RgbColor, Style};

type Rgb = [u8; 3];

const SHADES: [(&[&str], Rgb); 24] = [
    (&["red"], [215, 0, 0]),
    (&["white"], [228, 228, 228]),
    (&["green"], [0, 135, 0]),
    (&["blue"], [0, 95, 215]),
    (&["yellow"], [255, 255, 0]),
    (&["black"], [48, 48, 48]),
    (&["orange"], [255, 135, 0]),
    (&["purple"], [135, 0, 175]),
    (&["cyan", "aqua"], [0, 255, 255]),
    (&["magenta", "fuchsia"], [255, 95, 255]),
    (&["pink", "rose"], [255, 175, 215]),
    (&["brown"], [135, 75, 20]),
    (&["gray", "grey"], [128, 128, 128]),
    (&["silver"], [188, 188, 188]),
    (&["gold"], [215, 175, 0]),
    (&["violet"], [175, 95, 255]),
    (&["lilac", "lavender"], [215, 175, 255]),
    (&["indigo"], [75, 0, 130]),
    (&["navy"], [0, 0, 135]),
    (&["teal"], [0, 135, 135]),
    (&["turquoise"], [64, 224, 208]),
    (&["lime"], [135, 255, 0]),
    (&["maroon"], [135, 0, 0]),
    (&["beige", "tan"], [215, 190, 145]),
];

/// The words that may stand before a name. Each moves the color halfway to white or to black.
const TINTS: [(&str, u8); 2] = [("light", u8::MAX), ("dark", 0)];

/// The color of a common name, also with `light` or `dark` before it.
pub fn shade(mut name: &str) -> Option<Rgb> {
    let mut tints = Vec::new();
    while let Some((word, towards)) = TINTS.into_iter().find(|(word, _)| name.starts_with(word)) {
        name = name[word.len()..].trim_start();
        tints.push(towards);
    }
    let &(_, rgb) = SHADES.iter().find(|(names, _)| names.contains(&name))?;
    Some(tints.into_iter().rfold(rgb, |rgb, towards| rgb.map(|it| it.midpoint(towards))))
}

/// A patch of this color, with black or white ink, whichever reads better on it.
pub fn swatch([red, green, blue]: Rgb) -> Style {
    const BLACK: Ansi256Color = Ansi256Color(16);
    const WHITE: Ansi256Color = Ansi256Color(231);
    // Luma by ITU-R BT.601, in thousandths.
    let luma = 299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue);
    if luma >= 140_000 { BLACK } else { WHITE }.on(RgbColor(red, green, blue))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ink_of_a_swatch_stands_out() {
        assert_eq!(swatch([255, 255, 0]), Ansi256Color(16).on(RgbColor(255, 255, 0)));
        assert_eq!(swatch([0, 0, 128]), Ansi256Color(231).on(RgbColor(0, 0, 128)));
    }

    #[test]
    fn any_number_of_tints_can_stand_before_a_name() {
        assert_eq!(shade("light darkred"), Some([181, 127, 127]));
        assert_eq!(shade(&format!("{}red", "dark ".repeat(250_000))), Some([0, 0, 0]));
        assert_eq!(shade(&"dark".repeat(250_000)), None);
    }
}
