//! Whole trees in SGF.

use plyground::{Format, Side};

use crate::support::{assert_notice, assert_refused, fact, moves, notices, read, spelled, tree, trees};

#[test]
fn variations_notes_and_unknown_properties_are_kept() {
    let file = "(;GM[4]PB[one]KM[6.5]5A[ii]C[a\\\nb \\] c];C[first]B[hh]TE[2]LB[gg:a\\:b][ii:circle]CR[aa:ba]AR[aa:cc]
        (;W[ig];C[later])(;C[or];W[hg]ZZ[x\\:y:z][2]))";
    let study = tree(file);
    assert_eq!(study.notices(), [""; 0]);
    let first = study.root().children().next().unwrap();
    assert_eq!((study.root().comment(), first.comment(), first.verdict()), ("ab ] c", "first", Some("!!")));
    assert_eq!(first.marks(), ["g9:a:b", "i7:=circle", "a15:circle", "b15:circle", "a15-c13:arrow"]);
    assert_eq!(
        study.write(Format::Sgf).unwrap(),
        "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]PB[one]C[ab \\] c]KM[6.5]XP[5A:ii]
;B[hh]TE[2]C[first]LB[gg:a\\:b][ii:circle]CR[aa][ba]AR[aa:cc]
(;W[ig]C[later])
(;W[hg]C[or]ZZ[x\\:y:z][2]))
"
    );
}

#[test]
fn a_kept_property_cannot_become_a_move() {
    let study = tree("gomoku\nh8 [SGF \"W:aa\"] [SGF \"ZZ:];W[bb\\\\\"]");
    assert_eq!(moves(study.write(Format::Sgf).unwrap()), "h8");
}

#[test]
fn twin_branches_are_merged() {
    assert_eq!(spelled(&tree("(;GM[4](;B[hh]C[a];W[ig])(;B[hh]C[b];W[hg]))")), "h8 {a b} i9 (h9)");
}

#[test]
fn a_node_gives_a_game_that_can_go_on() {
    let study = tree("(;GM[4];B[hh](;W[ig])(;W[hg];B[aa]))");
    let mut game = study.root().children().next().unwrap().children().nth(1).unwrap().game();
    assert_eq!(game.history(), ["h8", "h9"]);
    assert!(game.redo() && !game.redo());
    assert_eq!(study.game().history(), ["h8", "i9"]);
}

#[test]
fn a_line_stops_at_a_pass_or_a_fault() {
    let passed = tree("(;GM[4];B[hh];W[ig]\n;B[tt];W[jf])");
    assert_eq!(spelled(&passed), "h8 i9");
    assert_notice(&passed, "A player passes on line 2");
    for (branch, cause) in
        [("B[aa]", "Black moves twice"), ("AB[aa]", "set up only"), ("W ig", "not a property")]
    {
        let cut = tree(format!("(;GM[4];B[hh](;W[ig])(;{branch};B[bb])(;W[hg]))"));
        assert_eq!(spelled(&cut), "h8 i9 (h9)");
        assert_notice(&cut, cause);
    }
    assert_notice(&tree("(;GM[4](;AB[aa];W[hh])(;W[ii]))"), "starts from another position");
    assert_notice(&tree("(;GM[4];B[hh]);W[ii])"), "Line 1 holds no moves");
}

#[test]
fn a_move_after_five_is_found_in_any_variation() {
    let won = "(;GM[4]RU[Freestyle];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db](;B[oo])(;B[ea];W[eb]))";
    assert_notice(&tree(won), "the game is over: x has won");
}

#[test]
fn other_programs_labels_and_rules_are_understood() {
    assert!(notices("(;GM[5]AP[ZJRenju]SZ[15];B[hh];)").contains("labelled GM[5]"));
    assert_refused("(;GM[5];B[a1])", "line 1: GM[5] is a game that is not played here");
    assert!(notices("(;GM[1]AP[Sabaki]KM[6.5]SZ[15];B[hh])").contains("labelled as Go"));
    for (rule, variant) in
        [("FREESTYLE", "mnk:19x19x5"), ("STANDARD", "mnk:19x19x5:exact"), ("RENJU", "mnk:19x19x5:renju")]
    {
        let file = format!("(;GM[1]SZ[19]RU[basicrule{rule}vcnruleNOVCfirstpasswin0maxmoves0];B[jj])");
        assert_eq!(read(file).game.variant(), variant);
    }
    assert!(notices("(;GM[4]RU[basicruleRENJUvcnruleVC2B];B[jj])").contains("not played here"));
    let match_game = &trees("(;GM[4]RU[Soosyrv-8]C[one]B[hh]W[hg])")[0];
    assert_eq!(
        (match_game.game().variant(), fact(match_game, "rules")),
        ("mnk:15x15x5:renju".into(), "Soosyrv-8".into())
    );
    assert_eq!(match_game.root().comment(), "one");
    assert_eq!(read("(;GM[4]PL[White]AB[aa]AW[bb])").game.turn(), Side::Light);
    assert_refused("(;GM[4]PL[red])", "line 1: PL[red] names no side");
}

#[test]
fn a_small_file_cannot_make_endless_marks() {
    assert_refused(
        format!("(;GM[4]SZ[20]CR{})", "[aa:tt]".repeat(2501)),
        "line 1: the file has more than a million",
    );
}

#[test]
fn deep_and_wide_trees_need_little_stack() {
    let test = || {
        // Two marks of each colour in turn, which never makes five in a row.
        let point = |(x, y): (u8, u8)| String::from_iter([x, y].map(|index| char::from(b'a' + index)));
        let cells = (0..20).flat_map(|y| (0..20).map(move |x| (x, y)));
        let (dark, light): (Vec<_>, Vec<_>) = cells.partition(|(x, y)| (x / 2 + y) % 2 == 0);
        let mut file = String::from("(;GM[4]SZ[20]");
        let mut ends = Vec::new();
        for (dark, light) in dark.iter().zip(&light) {
            file += &format!(";B[{}](;W[{}]", point(*dark), point(*light));
            ends.push(")(;W[tt])");
        }
        ends.pop();
        file += &format!("){})", ends.concat());
        let deep = tree(&file);
        for format in [Format::Text, Format::Sgf] {
            assert_eq!(tree(deep.clone().write(format).unwrap()).game().history().len(), 400);
        }
        let branches = String::from_iter(dark.iter().map(|&cell| format!("(;B[{}])", point(cell))));
        assert_eq!(tree(format!("(;GM[4]SZ[20]{})", branches.repeat(100))).root().children().len(), 200);
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(test).unwrap().join().unwrap();
}
