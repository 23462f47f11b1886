//! Characters as keyboards and word processors make them.

use crate::session::text::fold;

/// As [`fold`], with full-width forms as their ASCII and invisible characters as spaces. Each
/// character gives one.
pub fn plain(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        '。' => '.',
        '\u{200b}'..='\u{200f}' | '\u{2060}' => ' ',
        _ => c,
    };
    fold(&String::from_iter(text.chars().map(narrow)))
}

/// Whether `c` may be part of a word in some script. A table of letters would cost 10 kB.
pub fn is_wordlike(c: char) -> bool {
    c.is_ascii_alphanumeric() || !c.is_ascii() && !c.is_whitespace() && !is_punctuation(c)
}

fn is_punctuation(c: char) -> bool {
    matches!(c, '«' | '»' | '·' | '\u{2000}'..='\u{206f}' | '←'..='⇿' | '\u{3001}'..='\u{3011}' | '\u{feff}')
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}
