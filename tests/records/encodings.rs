//! Names in the encodings that people's programs save, and files that are no records.

use crate::support::{assert_notice, assert_refused, fact, moves, tree};

/// Each name, and its bytes by Python's codecs.
const NAMES: [(&str, &str, &[u8]); 11] = [
    ("gbk", "黑先胜 天元", b"\xba\xda\xcf\xc8\xca\xa4 \xcc\xec\xd4\xaa"),
    ("gbk", "祁观", b"\xc6\xee\xb9\xdb"),
    ("shift_jis", "日本選手権の表", b"\x93\xfa\x96{\x91I\x8e\xe8\x8c\xa0\x82\xcc\x95\x5c"),
    ("euc-jp", "なかむら茂", b"\xa4\xca\xa4\xab\xa4\xe0\xa4\xe9\xcc\xd0"),
    ("big5", "五子棋比賽", b"\xa4\xad\xa4l\xb4\xd1\xa4\xf1\xc1\xc9"),
    ("euc-kr", "오목 선수권 대회", b"\xbf\xc0\xb8\xf1 \xbc\xb1\xbc\xf6\xb1\xc7 \xb4\xeb\xc8\xb8"),
    ("windows-1251", "Иван Петров", b"\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2"),
    ("windows-1252", "Jüri Õun", b"J\xfcri \xd5un"),
    ("windows-1252", "René", b"Ren\xe9"),
    ("windows-1250", "Jiří Dvořák", b"Ji\xf8\xed Dvo\xf8\xe1k"),
    ("windows-1250", "Michał Żukowski", b"Micha\xb3 \xafukowski"),
];

#[test]
fn a_name_survives_in_its_declared_encoding_or_in_the_likeliest() {
    for (encoding, name, bytes) in NAMES {
        let declared = tree([b"(;GM[4]CA[", encoding.as_bytes(), b"]PB[", bytes, b"];B[hh])"].concat());
        assert_eq!((fact(&declared, "black"), declared.notices()), (name.into(), vec![]));
        for claim in ["", "CA[UTF-8]", "CA[ISO-8859-1]"] {
            let guessed = tree([b"(;GM[4]", claim.as_bytes(), b"PB[", bytes, b"];B[hh])"].concat());
            assert_eq!(fact(&guessed, "black"), name);
            assert_notice(&guessed, encoding);
        }
        let titled = tree([bytes, b"\ngomoku\nh8 i9"].concat());
        assert_eq!((fact(&titled, "name"), titled.game().history().len()), (name.into(), 2));
    }
}

#[test]
fn valid_utf8_outranks_a_stale_label_and_damage_is_reported() {
    assert_eq!(fact(&tree("(;GM[4]CA[GB2312]PB[天元])"), "black"), "天元");
    let damaged = tree([&b"(;GM[4]PB["[..], "五子棋大赛".as_bytes(), b"\xe5])"].concat());
    assert_eq!(fact(&damaged, "black"), "五子棋大赛\u{fffd}");
    assert_notice(&damaged, "damaged");
    assert_eq!(fact(&tree("(;GM[4]PB[a\u{1b}[2J])"), "black"), "a\u{fffd}[2J");
}

#[test]
fn a_comment_keeps_the_spaces_that_moves_forgive() {
    let comment = "oui\u{a0}! ｈ８\u{200b}\tไทย";
    assert_eq!(tree(format!("gomoku\n{{{comment}}} h8\u{a0}i9\u{200b}")).root().comment(), comment);
}

#[test]
fn other_formats_are_refused_by_name() {
    let files: [(&[u8], &str); 6] = [
        (b"\xffRenLib\xff\x03\x00x\x00", "RenLib"),
        (b"\x89PNG\r\n\x1a\n\0\0", "PNG"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "JPEG"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "WebP"),
        (b"<?xml version=\"1.0\"?>\n<database><game><move>h8 h9</move>", "RenjuNet"),
        (b"<svg><text>h8</text></svg>", "SVG"),
    ];
    for (file, name) in files {
        assert_refused(file, &format!("the file's format is {name},"));
    }
    assert_refused(b"BM\x36\x01\0\0\0\0\0\0\x36\0\0\0h8", "this is not a text file");
    assert_eq!(moves("Saved as <svg> and PNG\ngomoku h8"), "h8");
}
