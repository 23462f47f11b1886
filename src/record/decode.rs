//! From a file's bytes to its text.

/// The text of a file in UTF-8 or UTF-16, with every line ending in `\n`.
///
/// All that matters in a game file is ASCII, so other encodings need no tables: what is not valid
/// becomes U+FFFD, and stays in the name or comment where it stood.
pub fn decode(bytes: &[u8]) -> String {
    let raw = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let mut text = String::with_capacity(raw.len());
    let mut after_return = false;
    for c in raw.chars() {
        match c {
            '\n' if after_return => {}
            '\r' | '\u{2028}' => text.push('\n'),
            // Byte-order marks, zero-width spaces, padding, and the end-of-file mark of DOS.
            '\u{feff}' | '\u{200b}' | '\0' | '\u{1a}' => {}
            '\u{a0}' => text.push(' '),
            _ => text.push(c),
        }
        after_return = c == '\r';
    }
    text
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
