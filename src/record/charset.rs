//! Text that is not in Unicode: in the encoding that the file declares, or else in the likeliest.
//!
//! A browser decodes all of these and detects none, and a detector's tables would outweigh the
//! readers. So the guess asks only how many bytes make one of an encoding's *common* characters.

use super::report::Notices;
use crate::core::message;

/// Tells how many bytes at the start of its second argument make a common character, if any do. The
/// first is the byte before.
type Common = fn(u8, &[u8]) -> Option<usize>;

/// Of two that fit equally well, the earlier is taken.
const ENCODINGS: [(&str, Common); 7] = [
    ("windows-1252", |before, bytes| {
        let is_in_word = before.is_ascii_alphabetic() || bytes.get(1).is_some_and(u8::is_ascii_alphabetic);
        let is_letter = matches!(bytes[0], 0x8a | 0x8c | 0x8e | 0x9a | 0x9c | 0x9e | 0xb3 | 0xb9 | 0xbf..);
        let is_sign = matches!(bytes[0], 0x80 | 0x85 | 0x91..=0x97 | 0xa0 | 0xa3 | 0xa9 | 0xb0 | 0xbd | 0xd7);
        let is_alone = before.is_ascii() && bytes.get(1).is_none_or(u8::is_ascii);
        (is_letter && is_in_word || is_sign && is_alone).then_some(1)
    }),
    ("windows-1251", |before, bytes| {
        let is_lower_case = matches!(bytes[0], 0xb8 | 0xe0..) && !before.is_ascii_alphabetic();
        (is_lower_case || bytes[0] >= 0xc0 && (before < b'A' || b"[{".contains(&before))).then_some(1)
    }),
    ("euc-kr", |_, bytes| matches!(bytes, [0xa1 | 0xb0..=0xc8, 0xa1..=0xfe, ..]).then_some(2)),
    ("gbk", |_, bytes| matches!(bytes, [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe, ..]).then_some(2)),
    ("shift_jis", |_, bytes| matches!(bytes, [0x81..=0x83 | 0x88..=0x98, 0x40..=0xfc, ..]).then_some(2)),
    ("euc-jp", |_, bytes| matches!(bytes, [0xa1..=0xa5 | 0xb0..=0xcf, 0xa1..=0xfe, ..]).then_some(2)),
    ("big5", |_, bytes| matches!(bytes, [0xa1..=0xc6, 0x40..=0x7e | 0xa1..=0xfe, ..]).then_some(2)),
];

/// The text of `bytes`, which are not valid UTF-8. `None` if they are UTF-8 all the same, damaged.
pub fn decode(bytes: &[u8], notices: &mut Notices) -> Option<String> {
    let whole = |label| decode_as(label, bytes).filter(|text| !text.contains(char::REPLACEMENT_CHARACTER));
    // Programs declare Latin-1, which is SGF's default, whatever they write.
    if let Some(text) = declared(bytes).filter(|label| !label.ends_with("8859-1")).and_then(whole) {
        return Some(text);
    }
    let foreign = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    if 5 * bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum::<usize>() < foreign {
        return None;
    }
    // A few common Chinese characters may all be Hangul too.
    let likely = ENCODINGS.into_iter().filter(|&(label, _)| label != "euc-kr" || foreign >= 10);
    let label = match likely.min_by_key(|&(_, common)| uncommon(bytes, common))?.0 {
        "windows-1252" if is_central_european(bytes) => "windows-1250",
        label => label,
    };
    let text = decode_as(label, bytes)?;
    notices.add(message!(
        "notice.encoding",
        "The file is not in UTF-8, so its names and comments were read as {encoding}.",
        encoding = label
    ));
    Some(text)
}

/// The value of SGF's `CA`.
fn declared(bytes: &[u8]) -> Option<&str> {
    let at = bytes.windows(3).position(|name| name == b"CA[")?;
    str::from_utf8(bytes[at + 3..].split(|&byte| byte == b']').next()?).ok()
}

/// How many bytes beyond ASCII are in no common character.
fn uncommon(bytes: &[u8], common: Common) -> usize {
    let (mut at, mut count) = (0, 0);
    while let Some(byte) = bytes.get(at) {
        let before = if at == 0 { b' ' } else { bytes[at - 1] };
        let length = if byte.is_ascii() { Some(1) } else { common(before, &bytes[at..]) };
        count += usize::from(length.is_none());
        at += length.unwrap_or(1);
    }
    count
}

/// Polish ł, ą or ż within a word; or Czech č, ě, ř or ů, with á, í, š, ý or ž somewhere.
fn is_central_european(bytes: &[u8]) -> bool {
    let has = |letters: &[u8]| bytes.iter().any(|byte| letters.contains(byte));
    bytes.windows(2).any(|pair| matches!(pair, [b'a'..=b'z', 0xb3 | 0xb9 | 0xbf] | [0xa3, b'a'..=b'z']))
        || has(b"\xe8\xec\xf8\xf9") && has(b"\xe1\xed\x9a\xfd\x9e")
}

#[cfg(not(target_arch = "wasm32"))]
fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())?;
    let (text, _) = encoding.is_ascii_compatible().then(|| encoding.decode_without_bom_handling(bytes))?;
    Some(text.into())
}

#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
    let decoder = web_sys::TextDecoder::new_with_label(label).ok()?;
    (!decoder.encoding().starts_with("utf-16")).then(|| decoder.decode_with_u8_array(bytes).ok())?
}

#[cfg(all(target_arch = "wasm32", not(feature = "wasm")))]
fn decode_as(_label: &str, _bytes: &[u8]) -> Option<String> {
    None
}
