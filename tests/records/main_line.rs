//! The main line of a file's first game, as programs write it and as people have it.

use plyground::internals::core::Random;
use plyground::{Format, Game, Record, Side};

use crate::support::{assert_refused, moves, notices, read};

const TEXT: &str = "gomoku\nh8 i9\nj10\n";
const SGF: &str = "(;GM[4]FF[4]SZ[15]\n;B[hh];W[ig]\n;B[jf])\n";
const PSQ: &str = "Piskvorky 15x15, 8:8, 0\n8,8,120\n9,7,0\n10,6\n";

#[test]
fn every_format_survives_editors_and_encodings() {
    for file in [TEXT, SGF, PSQ] {
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{mark}{file}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let copies = [
            file.into(),
            format!("\u{feff}{file}").into_bytes(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            utf16("", u16::to_be_bytes),
            file.replace('\n', "\r\n").into(),
            file.replace('\n', "\r").into(),
            file.replace('\n', "  \n\n\t ").into(),
            file.replace(' ', "\u{a0}").into(),
            file.to_uppercase().into(),
            file.to_lowercase().into(),
            format!("Club night (final), board A1\n{file}").into(),
            [b"Caf\xe9 cup\n", file.as_bytes(), b"\x1a"].concat(),
        ];
        for copy in copies {
            let game = read(&copy).game;
            assert_eq!(
                (game.variant(), game.history().join(" ")),
                ("mnk:15x15x5".into(), "h8 i9 j10".into())
            );
        }
        assert_eq!(notices(file), "");
    }
}

#[test]
fn text_may_number_its_moves_or_run_them_together() {
    for list in [
        "h8i9j10",
        "h8-i9-j10",
        "H8, I9, J10.",
        "1. h8 i9 2. j10 1-0",
        "1.h8 2.i9 3.j10",
        "1) h8\n2) i9\n3) j10",
        "1 h8 2 i9 3 j10",
        "1\th8\ti9\n2\tj10",
        "h8! {the centre, not g7} i9?\nj10 # or k11",
        "h8 i9 j10\nYIXIN18.zip\nWHOSE19.zip",
    ] {
        assert_eq!(moves(list), "h8 i9 j10", "{list}");
        assert_eq!(moves(format!("gomoku {list}")), "h8 i9 j10", "{list}");
    }
}

#[test]
fn jumps_may_be_spelled_out_or_run_together() {
    let start = "konane:6x4 bw.w../....../wb..../...... b";
    for list in ["a4-e4 a2-c2", "a4c4e4a2c2", "a4 - c4 - e4, a2–c2", "1. a4×e4 a2xc2", "a4 e4 a2 c2"] {
        assert_eq!(moves(format!("{start}\n{list}")), "a4-e4 a2-c2", "{list}");
    }
    assert_eq!(moves("konane:4x4:traditional\na4b4a2a4"), "a4 b4 a2-a4");
}

#[test]
fn a_bare_list_of_moves_says_which_game_it_was_taken_for() {
    assert!(notices("h8i9j10").contains("read as mnk:15x15x5"));
    assert!(notices("d3-d5").contains("read as konane:8x8."));
    assert!(notices("d5 e5 d3-d5").contains("read as konane:8x8:traditional"));
}

#[test]
fn a_title_may_start_with_the_name_of_a_game() {
    assert_eq!(read("Gomoku\nmnk:9x9x5\ne5").game.variant(), "mnk:9x9x5");
    assert_eq!(read("Kōnane: club final\nkonane:6x6").game.variant(), "konane:6x6");
}

#[test]
fn a_slip_in_a_list_of_moves_is_never_skipped() {
    assert_refused("gomoku\nh8\nii9\nj10", "line 3: \"ii9\" is not a move");
    assert_refused("gomoku\nh8 9 j10", "line 2: \"9\" is not a move");
    assert_refused("gomoku\nhh8 i9\nj10", "line 2: \"hh8\" is not a move");
    assert_refused("gomoku\nh8 i9\njj10 k11", "line 3: \"jj10\" is not a move");
    assert_refused("gomoku\nh8 z9", "line 2: \"z9\" is not a move: this board's squares run from a1 to o15");
    assert_refused("gomoku\r\n\r\nh8 i9\r\nh8", "line 4: h8 is not a legal move: that cell is already taken");
    assert_refused("tictactoe\na1 b1 a2 b2 a3\nb3", "line 3: the game is over: x has won");
    assert_refused("A title\nkonane:7x7\nd3-d5", "line 2: konane:7x7: Kōnane boards have even sides");
    assert_refused("gomoku\nh8 (i9\nj10", "line 2: a bracket is never closed");
    assert_refused("Dear diary", "no game was found");
    assert_refused("", "no game was found");
    assert_eq!(notices("gomoku\nh8\nii9"), "Line 3 holds no moves, and was skipped.");
}

#[test]
fn variations_and_further_games_are_left_out_aloud() {
    for file in ["gomoku h8 i9 (g7 (g9)) j10", "(;GM[4];B[hh](;W[ig](;B[jf])(;B[aa]))(;W[gi]N[:)]))"] {
        assert_eq!(moves(file), "h8 i9 j10");
        assert_eq!(notices(file), "The file has variations; this is the main line.");
    }
    for file in [TEXT, SGF, PSQ] {
        assert_eq!(moves(file.repeat(2)), "h8 i9 j10");
        assert_eq!(notices(file.repeat(2)), "The file holds several games; this is the first.");
    }
}

#[test]
fn rules_that_are_not_played_are_named() {
    assert!(notices("(;GM[4]RU[Soosyrv-8];B[hh])").contains("\"Soosyrv-8\""));
    assert!(notices("(;GM[4]SZ[7]RU[4];B[aa])").contains("\"Renju\""));
    assert!(notices("Renju open\ngomoku\nh8").contains("\"Renju\""));
    assert!(notices(format!("{PSQ}a.zip\nb.zip\n-1\n1,Caro2")).contains("\"Caro2\""));
    assert_eq!(notices(format!("{PSQ}renjusolver.zip\nb.zip\n-1\n0,Freestyle1")), "");
}

#[test]
fn the_rule_of_exactly_five_is_read_or_deduced() {
    assert_eq!(read("(;GM[4]RU[Standard])").game.variant(), "mnk:15x15x5:exact");
    assert_eq!(read(format!("{PSQ}a\nb\n-1\n1,Standard")).game.variant(), "mnk:15x15x5:exact");
    let past_six = "a1 a3 b1 b3 c1 c3 e1 e5 f1 f5 d1 h8";
    assert_eq!(read(past_six).game.variant(), "mnk:15x15x5:exact");
    assert!(notices(past_six).contains("exactly five"));
    assert_refused(format!("gomoku\n{past_six}"), "line 2: the game is over");
}

#[test]
fn sgf_may_lack_semicolons_and_spell_names_out() {
    assert_eq!(moves("(GM[4]B[hh]W[ig]B[jf]SZ[15])"), "h8 i9 j10");
    assert_eq!(moves("(;GaMe[4]SiZe[15];Black [hh];White[i9]BL[30];B[jf];W[];B[tt])"), "h8 i9 j10");
    assert!(notices("(;GM[4];B[hh];W[ig]").contains("moves may be missing"));
}

#[test]
fn sgf_sets_up_stones() {
    let game = read("(;GM[4]AB[aa:bb][ee]AW[ca]AE[ab]SZ[6:5];W[fa])").game;
    assert_eq!(game.start().to_string(), "mnk:6x5x5 xxo.../.x..../....../....../....x. o");
    assert_eq!(game.history(), ["f5"]);
    assert_eq!(read("(;GM[4]AB[aa])").game.turn(), Side::Light);
    assert_eq!(read("(;GM[4]AB[aa]PL[B])").game.turn(), Side::Dark);
}

#[test]
fn sgf_comments_stay_comments_in_any_encoding() {
    // The last two hold a character of GBK whose second byte is `\`, and one whose second is `]`.
    let comments: [&[u8]; 5] =
        [b"not ;W[aa\\] \\\\", b"caf\xe9", b"\xcc\xec\xd4\xaa", b"\x81\\", b"\x81] ok"];
    for comment in comments {
        let file = [b"(;GM[4]CA[UTF-8]C[", comment, b"];B[hh]C[", comment, b"];W[ig])"].concat();
        assert_eq!(moves(file), "h8 i9");
    }
}

#[test]
fn five_in_a_row_labelled_as_go_opens_but_go_does_not() {
    assert!(notices("(;GM[1]SZ[15];B[hh];W[ig])").contains("labelled as Go"));
    let five = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]";
    assert_eq!(read(format!("(;GM[1]SZ[19]KM[6.5]{five})")).game.outcome().unwrap().winner, Some(Side::Dark));
    for go in [
        "(;GM[1]SZ[19];B[pd];W[dp])",
        "(;B[pd];W[dp])",
        "(;GM[1]SZ[9];B[ba];W[aa];B[ab];W[ee];B[aa])",
        "(;GM[1]SZ[15]KM[6.5]RE[W+2.5];B[dd];W[ll];B[];W[])",
    ] {
        assert_refused(go, "this is a game of Go");
    }
    assert_refused("(;GM[2]SZ[8])", "line 1: GM[2] is a game that is not played here");
}

#[test]
fn faults_in_sgf_name_their_line() {
    assert_refused("(;GM[4]C[two\nlines]\n;B[hh];B[ii])", "line 3: Black moves twice in a row");
    assert_refused("(;GM[4]\n;B[hz])", "line 2: [hz] is not a point of a 15x15 board");
    assert_refused("(;GM[4]\nSZ[25])", "line 2: SZ[25]: boards for k in a row have sides from 2 to 20");
    assert_refused("(;GM[4];B[hh]\n;AW[aa])", "line 2: stones can be set up only before the first move");
    assert_refused("(;GM[4]\n;B[hh];W ig];B[aa])", "line 2: \"W ig];B[aa])\" is not a property");
    assert_refused("(;GM[4]\nC[oops", "line 2: a [ is never closed");
}

#[test]
fn psq_may_come_from_a_spreadsheet_and_end_in_names() {
    assert_eq!(moves(PSQ.replace(',', ";")), "h8 i9 j10");
    assert_eq!(moves(PSQ.replace(',', "\t")), "h8 i9 j10");
    assert_eq!(moves(format!("{PSQ}5 in a row.exe\nEngine 2\n-1\n2,2019")), "h8 i9 j10");
    assert_eq!(read("Piskvorky 20x10, 1:1, 1\n20,10").game.pieces(Side::Light), ["t1"]);
}

#[test]
fn faults_in_psq_name_their_line() {
    assert_refused(format!("{PSQ}16,1,0"), "line 5: \"16,1,0\" is not a move: those run from 1,1 to 15,15");
    for damaged in [
        "0,3,0",
        "l1,3,0",
        "11,x,0",
        "11,,3",
        "1,x,0",
        "1,oops,0",
        "#N/A,7,0",
        "#N/A,#N/A,#N/A",
        "4,3,3,0",
        "11\n3,3,0",
        "oops\n3,3,0",
    ] {
        assert_refused(format!("{PSQ}{damaged}"), "line 5: ");
    }
    assert_refused(format!("{PSQ}8,8,0"), "line 5: h8 is not a legal move");
    assert_refused("Piskvorky 30x30, 1:1, 0", "line 1: boards for k in a row have sides from 2 to 20");
}

#[test]
fn huge_and_deep_files_are_refused() {
    assert_refused(vec![b' '; (2 << 20) + 1], "the file is larger than 2 MB");
    let nested = |depth: usize| format!("(;GM[4]{}{}", "(;".repeat(depth - 1), ")".repeat(depth));
    assert_eq!(moves(nested(1000)), "");
    assert_refused(nested(1001), "line 1: variations are nested more than 1,000 deep");
    assert_refused("(".repeat(1001), "line 1: variations are nested more than 1,000 deep");
}

/// A game of random moves, from the start or from the middle of another.
fn random_game(variant: &str, random: &mut Random) -> Game {
    let mut game = Game::new(variant).unwrap();
    let restart = random.below(12);
    for ply in 0..random.below(60) {
        if ply == restart && random.below(2) == 0 {
            game = Game::new(&game.position()).unwrap();
        }
        let moves = game.legal_moves();
        if let Some(mv) = moves.get(random.below(moves.len())) {
            game.play(&mv.name).unwrap();
        }
    }
    game
}

#[test]
fn what_is_written_is_read_back() {
    let mut random = Random::new(7);
    let mut round_trips = [0; 3];
    for _ in 0..600 {
        let (width, height) = (5 + random.below(16), 2 + random.below(19));
        let variant = match random.below(6) {
            0 => format!("konane:{}x{}", width & !1, height.max(4) & !1),
            1 => "konane:6x6:traditional".into(),
            2 => format!("mnk:{width}x{height}x{}", 3 + random.below(width - 2)),
            3 => format!("mnk:{width}x{height}x5:exact"),
            4 => "mnk:5x2x5 ...../..... o".into(),
            _ => format!("mnk:{width}x{height}x5"),
        };
        let game = random_game(&variant, &mut random);
        for (count, format) in round_trips.iter_mut().zip([Format::Text, Format::Sgf, Format::Psq]) {
            let Ok(file) = game.to_record(format) else { continue };
            let record = read(&file);
            assert_eq!((&record.game, record.notices.len()), (&game, 0), "{file}");
            *count += 1;
        }
    }
    assert!(round_trips[0] == 600 && round_trips[1] > 350 && round_trips[2] > 120, "{round_trips:?}");
}

#[test]
fn each_format_is_written_as_others_expect() {
    let game = read(TEXT).game;
    let written = |format| game.to_record(format).unwrap();
    assert_eq!(written(Format::Text), "mnk:15x15x5\nh8 i9 j10\n");
    assert_eq!(written(Format::Sgf), "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]\n;B[hh];W[ig];B[jf])\n");
    assert_eq!(
        written(Format::Psq),
        "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n10,6,0\nhomo-1\nhomo-2\n-1\n0,Freestyle\n"
    );
}

#[test]
fn a_format_says_what_it_cannot_hold() {
    let refusal = |game: Game, format| game.to_record(format).unwrap_err().to_string();
    assert!(refusal(Game::new("konane").unwrap(), Format::Sgf).contains("Kōnane"));
    assert!(refusal(Game::new("tictactoe").unwrap(), Format::Psq).contains("only five in a row"));
    assert!(refusal(read("(;GM[4]AB[aa])").game, Format::Psq).contains("set-up stones"));
}

#[test]
fn a_file_that_says_renju_is_played_as_renju_where_it_can_be() {
    let read = |file: &str| {
        let Record { game, notices, .. } = Record::read(file.as_bytes()).unwrap();
        (game.variant(), game.history().len(), notices.join(" "))
    };
    for file in [
        "(;GM[4]RU[Renju];B[hh])",
        "(;GM[4]RU[4];B[hh])",
        "renju\nh8",
        "Piskvorky 15x15, 8:8, 0\n8,8,0\na\nb\n-1\n0,Renju\n",
    ] {
        assert_eq!(read(file), ("mnk:15x15x5:renju".into(), 1, String::new()), "{file}");
    }
    for file in [
        "mnk:15x15x5\nRenju\nh8 i9",
        "Renju\nmnk:15x15x5\nh8 i9",
        "gomoku\nh8 i9\nRenju",
        "(;GM[4]RU[Renju];W[hh];B[ii])",
    ] {
        let (variant, moves, notices) = read(file);
        assert!(variant == "mnk:15x15x5" && moves == 2 && notices.contains("no move is forbidden"), "{file}");
    }
    for file in [
        "Renju\na15 o1 b15 o3 c15 o5 e15 o7 f15 o9 d15",
        "(;GM[1]SZ[19]RU[Renju];B[aa];W[ss];B[ba];W[sq];B[ca];W[so];B[ea];W[sm];B[fa];W[sk];B[da])",
        "(;GM[4]RU[mnk:19x19x5:renju];B[aa];W[ss];B[ba];W[sq];B[ca];W[so];B[ea];W[sm];B[fa];W[sk];B[da])",
        "Piskvorky 15x15, 8:8, 1\n1,1\n9,1\n2,2\n9,3\n3,3\n9,5\n5,5\n9,7\n6,6\n9,9\n4,4\na\nb\n-1\n0,Renju\n",
    ] {
        let (variant, moves, notices) = read(file);
        assert!(
            variant.ends_with(":renju") && moves == 10 && notices.contains("is forbidden in Renju"),
            "{file}"
        );
    }
    // Black's h8 makes two threes.
    let foul = "Renju, round 2\nf8 a1 g8 a3 h9 a5 h10 a7 h8";
    let (variant, moves, notices) = read(foul);
    assert!(
        variant == "mnk:15x15x5:renju" && moves == 8 && notices.contains("h8, is forbidden"),
        "{notices}"
    );
    let (variant, moves, notices) = read(&format!("{foul} a9"));
    assert!(variant == "mnk:15x15x5" && moves == 10 && notices.contains("no move is forbidden"), "{notices}");
}
