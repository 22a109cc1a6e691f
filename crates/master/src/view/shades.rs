//! What the colors of real pegs look like.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_tints_can_stand_before_a_name() {
        assert_eq!(shade("light darkred"), Some([181, 127, 127]));
        assert_eq!(shade(&format!("{}red", "dark ".repeat(250_000))), Some([0, 0, 0]));
        assert_eq!(shade(&"dark".repeat(250_000)), None);
    }
}
