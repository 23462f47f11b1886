//! Random trees come back whole from each format, and damaged files never do harm.

use std::collections::BTreeMap;

use plyground::internals::core::Random;
use plyground::{Format, Game, GameTree, TreeNode};

use crate::support::tree;

const VARIANTS: [&str; 10] = [
    "tictactoe",
    "mnk:7x5x4 ......./..x..../..o..../......./....... o",
    "mnk:20x20x5",
    "mnk:9x9x5:exact",
    "mnk:9x9x5:renju",
    "mnk:9x11x5:exact:swap2",
    "renju:taraguchi10",
    "renju:soosyrv8",
    "konane:6x6",
    "konane:5x7:traditional",
];

/// What could be taken for syntax, and some scripts.
const PIECES: [&str; 26] = [
    "]",
    "[",
    "\\",
    "}",
    "{",
    "(",
    ")",
    "\"",
    ":",
    ";",
    "#",
    "=",
    " ",
    "\n",
    "n",
    "h8",
    "1-0",
    "circle",
    "(;B[aa])",
    "\ngomoku\n",
    "<b>",
    "連珠",
    "é\u{a0}",
    "｝",
    "عربى",
    "🙂",
];

/// A node by its path, with its comment, its verdict and its sorted marks. Children keep their order.
type Nodes = Vec<(String, String, Option<&'static str>, Vec<String>)>;

fn pick<T: Clone>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len())].clone()
}

fn random_text(random: &mut Random) -> String {
    let text = String::from_iter((0..1 + random.below(6)).map(|_| pick(&PIECES, random)));
    if text.trim().is_empty() { "a".into() } else { text.trim().into() }
}

fn tag(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

/// Makes up notes for the node at `game`, adds them to `nodes`, and gives them in the text form.
fn random_notes(game: &Game, nodes: &mut Nodes, random: &mut Random) -> String {
    let verdict = (random.below(4) == 0).then(|| pick(&["!", "!!", "?", "??", "!?", "?!"], random));
    let comment = if random.below(3) == 0 { random_text(random) } else { String::new() };
    let mut marks = Vec::from_iter((0..random.below(5).saturating_sub(2)).map(|_| match random.below(3) {
        0 => format!("b2:{}", pick(&["circle", "square", "triangle", "cross", "=circle", "==", "A"], random)),
        1 => format!("a1-c3:{}", pick(&["arrow", "line"], random)),
        _ => format!("c1:A{}", random_text(random).replace('\n', " ")),
    }));
    let mut text =
        format!("{} {{{}}}", verdict.unwrap_or(""), comment.replace('\\', "\\\\").replace('}', "\\}"));
    text.extend(marks.iter().map(|mark| tag("Mark", mark)));
    if random.below(6) == 0 {
        text += &tag("SGF", pick(&["KM:6.5", "5A:ii", "ZZ:a\\]b\\:c", "C:no comment", "GB:"], random));
    }
    marks.sort();
    nodes.push((game.history().join(" "), comment, verdict, marks));
    text + " "
}

/// Grows random moves after `game`, adds them to `nodes` in preorder, and gives them in the text form.
fn random_moves(game: &mut Game, depth: usize, nodes: &mut Nodes, random: &mut Random) -> String {
    let mut names = Vec::from_iter(game.legal_moves().into_iter().map(|mv| mv.name).chain(game.choices()));
    random.shuffle(&mut names);
    names.truncate(if depth == 0 { 0 } else { [1, 1, 1, 1, 2, 3][random.below(6)] });
    let (mut text, mut main_line) = (String::new(), String::new());
    for (index, name) in names.iter().enumerate() {
        game.play(name).unwrap();
        let head = format!("{name}{}", random_notes(game, nodes, random));
        let rest = random_moves(game, if index == 0 { depth - 1 } else { depth / 3 }, nodes, random);
        game.undo();
        if index == 0 {
            (text, main_line) = (head, rest);
        } else {
            text += &format!("({head}{rest})");
        }
    }
    text + &main_line
}

/// A record in the text form, with the nodes and the info that it stands for.
fn random_record(variant: &str, random: &mut Random) -> (String, Nodes, BTreeMap<String, String>) {
    let (mut game, mut nodes, mut info) = (Game::new(variant).unwrap(), Nodes::new(), BTreeMap::new());
    let mut text = format!("{variant}\n");
    for (name, key) in
        [("Black", "black"), ("Event", "event"), ("Comment", "comment"), ("WhiteElo", "whiteElo")]
    {
        if random.below(2) == 0 {
            let value = random_text(random);
            text += &(tag(name, &value) + "\n");
            info.insert(key.into(), value);
        }
    }
    text += &random_notes(&game, &mut nodes, random);
    text += &random_moves(&mut game, random.below(26), &mut nodes, random);
    (text, nodes, info)
}

fn contents(tree: &GameTree) -> (String, Nodes, BTreeMap<String, String>) {
    let (mut nodes, mut due) = (Nodes::new(), vec![(tree.root(), String::new())]);
    while let Some((node, path)) = due.pop() {
        let onward = |child: TreeNode| format!("{path} {}", child.move_name().unwrap()).trim().to_owned();
        due.extend(node.children().rev().map(|child| (child, onward(child))));
        let mut marks = node.marks();
        marks.sort();
        nodes.push((path, node.comment().into(), node.verdict(), marks));
    }
    let info = tree.info().map(|(key, value)| (key.into(), value.into())).collect();
    (tree.root().game().position(), nodes, info)
}

#[test]
fn whole_trees_come_back_from_text_and_sgf() {
    let (mut random, mut moves, mut in_sgf) = (Random::new(15), 0, 0);
    for variant in VARIANTS.iter().cycle().take(200) {
        let (text, nodes, info) = random_record(variant, &mut random);
        moves += nodes.len() - 1;
        let (study, expected) = (tree(&text), (Game::new(variant).unwrap().position(), nodes, info));
        assert_eq!(contents(&study), expected, "{text}");
        for format in [Format::Text, Format::Sgf] {
            let Ok(file) = study.write(format) else { continue };
            let again = tree(&file);
            assert_eq!((&contents(&again), again.notices()), (&expected, vec![]), "{file}");
            // Unknown properties show only in what is written.
            assert_eq!(again.write(Format::Sgf).ok(), study.write(Format::Sgf).ok());
            assert_eq!(
                again.write(Format::Text).unwrap().matches("[SGF ").count(),
                text.matches("[SGF ").count()
            );
            in_sgf += usize::from(format == Format::Sgf);
        }
        if let Ok(file) = study.write(Format::Psq) {
            assert_eq!(tree(file).game(), study.game());
        }
    }
    assert!(in_sgf == 160 && moves > 3000, "{in_sgf}, {moves}");
}

#[test]
fn a_damaged_file_is_refused_or_opens_as_a_sound_tree() {
    let (mut random, mut opened) = (Random::new(16), 0);
    let mut files = vec![
        "[GameType \"61,15\"]\n1. h8 a1 2. i8 black 3. a3 j8 4. a5 1-0\n".to_owned(),
        "Gomoku (9x9)\n1. 黑e5 4. e6\n2. d4 5. a1\n3. c3 (wow) 0-1\n\nBWBW\nWOOB\nBWBW\nWBWB\n".to_owned(),
    ];
    for variant in VARIANTS {
        let study = tree(random_record(variant, &mut random).0);
        files.extend(
            [Format::Text, Format::Sgf, Format::Psq].iter().filter_map(|&format| study.write(format).ok()),
        );
    }
    for _ in 0..8000 {
        let mut file = pick(&files, &mut random).into_bytes();
        for _ in 0..1 + random.below(3) {
            let at = random.below(file.len() + 1);
            let end = (at + random.below(6)).min(file.len());
            let patch = match random.below(8) {
                0 => vec![random.below(256) as u8],
                1 | 2 => Vec::new(),
                3 | 4 => file[random.below(end + 1)..end].iter().copied().take(30).collect(),
                _ => pick(&PIECES, &mut random).into(),
            };
            file.splice(at..end, patch);
        }
        let Ok(trees) = GameTree::read(&file) else { continue };
        opened += 1;
        for study in &trees {
            for written in
                [Format::Text, Format::Sgf].into_iter().filter_map(|format| study.write(format).ok())
            {
                assert_eq!(contents(&tree(&written)), contents(study), "{written}");
            }
        }
    }
    assert!((2000..7000).contains(&opened), "{opened}");
}
