//! Renju: the forbidden points against independent programs, and the search against the plain rules.

use plyground::internals::core::{Board, Cell, Move, Random, Score};
use plyground::internals::games::mnk::threats::{ThreatBoard, VctSolver};
use plyground::internals::games::mnk::{LineRule, Mnk, SearchState};
use plyground::internals::session::Position;
use plyground::internals::traits::{Foul, Rules, Scope, Searchable};
use plyground::{Engine, ErrorCode, Game, Limits, Proof, Side};

use crate::proofs::prove;
use crate::support::Oracle;

fn renju(side: usize) -> Mnk {
    Mnk::new(side, side, 5, LineRule::Renju).unwrap()
}

fn game(black: &str, white: &str, turn: Side) -> Game {
    let [black, white] = [black, white].map(|squares| Vec::from_iter(squares.split_whitespace()));
    Game::from_pieces("renju", &black, &white, turn).unwrap()
}

fn game_of(rules: Mnk, board: &Board) -> Game {
    Game::starting_at(Position::new(rules.into(), board.clone()).unwrap())
}

fn illegal_holes(threats: &ThreatBoard) -> Vec<Cell> {
    threats.holes().filter(|&cell| !threats.is_legal(cell, threats.turn())).collect()
}

fn forbidden_cells(rules: Mnk, board: &Board) -> Vec<Cell> {
    rules.forbidden_points(board).into_iter().map(|point| point.cell).collect()
}

#[test]
fn forbidden_points_match_the_reference() {
    let mut threats = ThreatBoard::new(renju(15));
    let rows: Vec<_> =
        include_str!("../data/renju.tsv").lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert_eq!(rows.len(), 200);
    for (position, points) in rows {
        let game = Game::new(position).unwrap();
        assert_eq!(
            game.forbidden(),
            Vec::from_iter(points.split_whitespace().filter(|&point| point != "-")),
            "{position}"
        );
        threats.load(game.now().board());
        assert_eq!(illegal_holes(&threats), forbidden_cells(renju(15), game.now().board()), "{position}");
    }
}

#[test]
fn each_foul_is_named_with_its_lines() {
    for (black, foul, lines, cause) in [
        ("e8 f8 g8 i8 j8", Foul::Overline, "e8 f8 g8 h8 i8 j8", "six or more"),
        ("e8 g8 i8 k8", Foul::DoubleFour, "e8 g8 h8 i8, g8 h8 i8 k8", "two fours"),
        ("e8 f8 i8 k8 l8", Foul::DoubleFour, "e8 f8 h8 i8, h8 i8 k8 l8", "two fours"),
        ("d8 e8 f8 j8 k8 l8", Foul::DoubleFour, "d8 e8 f8 h8, h8 j8 k8 l8", "two fours"),
        ("f8 g8 h9 h11", Foul::DoubleThree, "f8 g8 h8, h11 h9 h8", "two threes"),
    ] {
        let mut game = game(black, "", Side::Dark);
        let grid = game.now().board().grid;
        let point =
            game.now().forbidden_points().into_iter().find(|point| grid.square(point.cell) == "h8").unwrap();
        let names = |line: &Vec<Cell>| Vec::from_iter(line.iter().map(|&cell| grid.square(cell))).join(" ");
        assert_eq!((point.foul, &*Vec::from_iter(point.lines.iter().map(names)).join(", ")), (foul, lines));
        let error = game.play("h8").unwrap_err();
        assert!(error.code() == ErrorCode::IllegalMove && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn five_outweighs_a_foul_and_a_three_that_would_make_five_is_none() {
    let mut five = game("g4 h5 i6 j7 l9 k4 k5 k6 k7", "", Side::Dark);
    five.play("k8").unwrap();
    assert_eq!(five.outcome().unwrap().winner, Some(Side::Dark));
    game("h15 d14 g14 f13 d12 e12 f11", "", Side::Dark).play("d13").unwrap();
}

#[test]
fn white_has_no_forbidden_points_and_wins_by_six() {
    let mut game = game("a1 a2 b4 c4", "e8 f8 g8 i8 j8", Side::Light);
    assert!(game.forbidden().is_empty());
    game.play("h8").unwrap();
    assert_eq!(
        game.outcome().map(|outcome| (outcome.winner, outcome.line.len())),
        Some((Some(Side::Light), 6))
    );
}

#[test]
fn white_wins_by_a_four_whose_block_is_forbidden() {
    // h8 would give Black two threes, and it is where White's diagonal will end.
    let (mut game, limits) = (game("f8 g8 h9 h10 m3", "l4 k5 j6 a1", Side::Light), Limits::new().seed(1));
    let best = Engine::new().best_move(&game, &limits).unwrap();
    assert_eq!((&*best.name, best.proof), ("i7", Some(Proof::Win { plies: 3 })));
    game.play("i7").unwrap();
    for level in 1..=8 {
        let answer = Engine::new().best_move(&game, &limits.level(level)).unwrap();
        assert!(level < 8 || answer.proof == Some(Proof::Loss { plies: 2 }));
        game.clone().play(&answer.name).unwrap();
    }
}

#[test]
fn black_draws_when_it_has_no_legal_move() {
    // The one hole would make an overline, and is White's only way to five.
    let rows = "xxoxxxxxx/ooxxooxxo/xxooxxoox/ooxxooxxo/xxooxxoox/ooxxooxxo/xxooxxoox/ooxxooxxo/xxx.xxoox";
    let game = Game::new(&format!("mnk:9x9x5:renju {rows} x")).unwrap();
    assert_eq!((game.outcome().map(|outcome| outcome.winner), game.legal_moves()), (Some(None), Vec::new()));
    assert_eq!(Engine::new().best_move(&game, &Limits::new()).unwrap_err().code(), ErrorCode::GameOver);
    assert!(Game::new(&format!("mnk:9x9x5:renju {rows} o")).unwrap().outcome().is_none());
}

/// A board that is not over, with about `holes` empty cells and no five to make. Black has the
/// share `black` of its stones, so that fouls abound.
fn thicket(rules: Mnk, holes: usize, black: f32, random: &mut Random) -> Board {
    loop {
        let mut board = rules.start();
        let mut cells: Vec<Cell> = rules.grid.cells().collect();
        random.shuffle(&mut cells);
        for &cell in &cells[holes..] {
            let side = if random.unit() < black { Side::Dark } else { Side::Light };
            board[cell] = [side, !side].into_iter().find(|&side| !rules.wins_at(&board, cell, side));
        }
        for side in [Side::Dark, Side::Light] {
            for cell in Vec::from_iter(rules.winning_cells(&board, side)) {
                board[cell] = Some(!side).filter(|&other| !rules.wins_at(&board, cell, other));
            }
        }
        board.turn = if random.below(2) == 0 { Side::Dark } else { Side::Light };
        if rules.ending(&board).is_none() {
            return board;
        }
    }
}

#[test]
fn incremental_forbidden_points_follow_play_and_undo() {
    let (mut random, mut seen) = (Random::new(1), 0);
    for rules in [9, 11, 15, 20].repeat(6).into_iter().map(renju) {
        let mut trail = vec![thicket(rules, rules.grid.area() * 2 / 3, 0.85, &mut random)];
        let mut threats = ThreatBoard::new(rules);
        threats.load(&trail[0]);
        for _ in 0..40 {
            let board = trail.last().unwrap();
            let expected = forbidden_cells(rules, board);
            assert_eq!(illegal_holes(&threats), expected, "{}", game_of(rules, board).position());
            seen += expected.len();
            let moves = rules.moves(board);
            if trail.len() > 1 && (moves.is_empty() || random.below(3) == 0) {
                trail.pop();
                threats.undo();
            } else {
                let mv = moves[random.below(moves.len())];
                trail.push(rules.after(board, mv));
                threats.play(mv.to);
            }
        }
    }
    assert!(seen > 2000, "only {seen} forbidden points were met");
}

#[test]
fn every_claim_about_a_crowded_ending_holds_against_minimax() {
    let (rules, mut random, mut stalemates, mut decided) = (renju(9), Random::new(2), 0, 0);
    let (mut state, mut threats) = (SearchState::new(rules), ThreatBoard::new(rules));
    let (mut solver, mut engine) = (VctSolver::new(rules), Engine::new());
    for seed in 0..600 {
        let board = thicket(rules, 4 + random.below(8), [0.6, 0.9][seed as usize % 2], &mut random);
        if board.holes().count() > 8 {
            continue;
        }
        let (mut oracle, game) = (Oracle::new(rules), game_of(rules, &board));
        let (truth, shown, mut moves) = (oracle.score(&board), game.position(), Vec::new());
        state.load(&board);
        for mv in rules.moves(&board) {
            state.play(mv);
            let bounds = state.bounds();
            assert!(
                (bounds.lower..=bounds.upper).contains(&oracle.score_of(&board, mv).for_child()),
                "{shown}"
            );
            state.undo(mv);
            let after = rules.after(&board, mv);
            stalemates += usize::from(
                after.holes().count() > 0 && rules.ending(&after).is_some_and(|end| end.winner.is_none()),
            );
        }
        state.moves(Scope::Sound, 0, &mut moves);
        assert!(moves.iter().all(|next| rules.moves(&board).contains(&next.mv)), "{shown}");
        assert_eq!(moves.iter().map(|next| oracle.score_of(&board, next.mv)).max(), Some(truth), "{shown}");
        threats.load(&board);
        assert!(threats.vcf(&mut 1000).is_none_or(|plies| truth >= Score::win_in(plies)), "{shown}");
        let best = engine.best_move(&game, &Limits::new().seed(seed)).unwrap();
        let found = best.proof.map(|proof| (proof, game.now().read_move(&best.name).unwrap()));
        for (proof, mv) in [prove(&mut solver, &board, 1000), found].into_iter().flatten() {
            match proof {
                Proof::Win { .. } => assert!(oracle.score_of(&board, mv) >= proof.into(), "{shown}"),
                Proof::Draw => assert_eq!(truth, Score::DRAW, "{shown}"),
                Proof::Loss { .. } => assert!(truth <= proof.into(), "{shown}"),
            }
        }
        decided += usize::from(truth.is_decisive());
    }
    assert!(stalemates > 10 && decided > 20, "only {stalemates} stalemates and {decided} wins and losses");
}

/// Whether the side to move wins within `plies`, by the plain rules and against every reply. It tries
/// only the move that `guide` names, which cannot make a lost position pass.
fn wins_within(rules: Mnk, board: &Board, plies: u32, guide: &mut dyn FnMut(&Board) -> Option<Move>) -> bool {
    if rules.winning_cells(board, board.turn).next().is_some() {
        return true;
    }
    let Some(mv) = guide(board).filter(|mv| plies >= 3 && rules.moves(board).contains(mv)) else {
        return false;
    };
    let after = rules.after(board, mv);
    let replies = rules.moves(&after);
    !replies.is_empty()
        && replies.into_iter().all(|reply| {
            !rules.wins_at(&after, reply.to, after.turn)
                && wins_within(rules, &rules.after(&after, reply), plies - 2, guide)
        })
}

#[test]
fn a_proof_with_room_to_spare_wins_against_every_plain_reply() {
    let (rules, mut random, mut wins) = (renju(10), Random::new(3), [0; 2]);
    let (mut solver, mut engine) = (VctSolver::new(rules), Engine::new());
    for _ in 0..60 {
        let board = thicket(rules, 76, 0.58, &mut random);
        let Some((Proof::Win { plies: plies @ 3..=7 }, _)) = prove(&mut solver, &board, 1000) else {
            continue;
        };
        let mut guide = |board: &Board| {
            let game = game_of(rules, board);
            let best = engine.best_move(&game, &Limits::new().nodes(20_000).seed(1)).ok()?;
            game.now().read_move(&best.name).ok()
        };
        assert!(wins_within(rules, &board, plies, &mut guide), "{}", game_of(rules, &board).position());
        wins[board.turn as usize] += 1;
    }
    assert!(wins.iter().all(|&count| count >= 5), "only {wins:?} wins were checked");
}
