//! Other people's text, made safe to show.

/// `text` on one line, with whatever would command a terminal or reorder the line spelled out, as in
/// `\u{1b}`. Every name and every word of a program passes through here before it is kept.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let breaks_or_reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match c {
            '\t' => shown.push(' '),
            _ if c.is_control() || breaks_or_reorders => shown.extend(c.escape_default()),
            _ => shown.push(c),
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_commands_are_spelled_out() {
        assert_eq!(printable("\x1b[2J\u{9b}a\r\nb\u{202e}"), r"\u{1b}[2J\u{9b}a\r\nb\u{202e}");
        let plain = "Kōnane 五目 عربي 👩‍💻 \"it's\" C:\\bots";
        assert_eq!(printable(plain), plain);
    }
}
