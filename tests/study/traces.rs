//! Each trace, held against an alpha-beta that shares nothing with the one that made it: negamax on
//! whole numbers, with a map for its table.

use std::collections::HashMap;

use plyground::internals::core::{Board, Move, Random};
use plyground::internals::session::Position;
use plyground::internals::study::textbook::{
    Algorithm, Bound, Event, Order, Step, TRACE_NODES, Trace, WIN, evaluations, named,
};
use plyground::internals::traits::Heuristic;

use crate::position;
use crate::textbook::ask;

const WON: i64 = 1 << 40;
const ENDLESS: i64 = 1 << 41;

/// What happened at the end of a path. Values and windows are those of its side to move.
#[derive(Debug, PartialEq)]
enum Fact {
    Called { window: [i64; 2] },
    Recalled,
    Holds { value: i64 },
    Narrowed { window: [i64; 2] },
    Cut { skipped: usize },
    Returned { value: i64 },
}

type Log = Vec<(Vec<Move>, Fact)>;

struct Negamax {
    evaluation: Heuristic,
    algorithm: Algorithm,
    order: Order,
    table: HashMap<(Board, u32), [i64; 2]>,
    log: Log,
}

impl Negamax {
    fn leaf(&mut self, position: &Position, depth: u32) -> Option<i64> {
        match position.ending() {
            Some(ending) => {
                Some(ending.winner.map_or(0, |side| if side == position.board().turn { WON } else { -WON }))
            }
            None => (depth == 0).then(|| (self.evaluation)(position.board()).into()),
        }
    }

    fn truth(&mut self, position: &Position, depth: u32) -> i64 {
        self.leaf(position, depth).unwrap_or_else(|| {
            position.moves().into_iter().map(|mv| -self.truth(&position.after(mv), depth - 1)).max().unwrap()
        })
    }

    fn search(&mut self, position: &Position, path: &[Move], depth: u32, window: [i64; 2]) -> i64 {
        self.log.push((path.into(), Fact::Called { window }));
        let value = self.leaf(position, depth).unwrap_or_else(|| self.expand(position, path, depth, window));
        self.log.push((path.into(), Fact::Returned { value }));
        value
    }

    fn expand(&mut self, position: &Position, path: &[Move], depth: u32, [floor, beta]: [i64; 2]) -> i64 {
        let key = (position.board().clone(), depth);
        let [lower, upper] = self.table.get(&key).copied().unwrap_or([-ENDLESS, ENDLESS]);
        if lower == upper || lower >= beta || upper <= floor {
            self.log.push((path.into(), Fact::Recalled));
            return if lower >= beta { lower } else { upper };
        }
        let mut moves = position.moves();
        match self.order {
            Order::BestFirst => moves.sort_by_cached_key(|&mv| self.truth(&position.after(mv), depth - 1)),
            Order::WorstFirst => moves.sort_by_cached_key(|&mv| -self.truth(&position.after(mv), depth - 1)),
            _ => {}
        }
        let (mut alpha, mut value) = (floor, -ENDLESS);
        for (index, &mv) in moves.iter().enumerate() {
            let below = [path, &[mv]].concat();
            value = value.max(-self.search(&position.after(mv), &below, depth - 1, [-beta, -alpha]));
            self.log.push((path.into(), Fact::Holds { value }));
            if self.algorithm != Algorithm::Minimax && value > alpha {
                alpha = value;
                if alpha >= beta {
                    self.log.push((path.into(), Fact::Cut { skipped: moves.len() - 1 - index }));
                    break;
                }
                self.log.push((path.into(), Fact::Narrowed { window: [alpha, beta] }));
            }
        }
        if self.algorithm == Algorithm::Table {
            let bounds =
                [if value > floor { value } else { lower }, if value < beta { value } else { upper }];
            self.table.insert(key, bounds);
        }
        value
    }
}

fn path_to(trace: &Trace, node: usize) -> Vec<Move> {
    trace.nodes[node].origin.map_or_else(Vec::new, |(parent, mv)| [path_to(trace, parent), vec![mv]].concat())
}

fn whole(value: f64) -> i64 {
    let size = if value.is_infinite() {
        ENDLESS
    } else if value.abs() == WIN {
        WON
    } else {
        value.abs() as i64
    };
    size * value.signum() as i64
}

/// The trace, as negamax would tell it.
fn log_of(trace: &Trace) -> Log {
    let facts = |&Step { node, event, alpha, beta, value, .. }: &Step| {
        let (path, [alpha, beta, value]) = (path_to(trace, node), [alpha, beta, value].map(whole));
        let (window, value) =
            if path.len() % 2 == 0 { ([alpha, beta], value) } else { ([-beta, -alpha], -value) };
        let facts = match event {
            Event::End | Event::Evaluate => vec![Fact::Called { window }, Fact::Returned { value }],
            Event::Recall { .. } => vec![Fact::Called { window }, Fact::Recalled, Fact::Returned { value }],
            Event::Enter => vec![Fact::Called { window }],
            Event::Update { .. } => vec![Fact::Holds { value }],
            Event::Narrow => vec![Fact::Narrowed { window }],
            Event::Cut { skipped } => vec![Fact::Cut { skipped }],
            Event::Return => vec![Fact::Returned { value }],
        };
        facts.into_iter().map(move |fact| (path.clone(), fact))
    };
    trace.steps.iter().flat_map(facts).collect()
}

/// Traces one search, and holds every step of it to negamax and to the true values.
fn check(root: &Position, depth: u32, evaluation: &str, algorithm: Algorithm, order: Order) -> Trace {
    let case = format!("{root}, depth {depth}, {evaluation}, {algorithm:?}, {order:?}");
    let trace =
        ask(&root.to_string(), depth, evaluation, async |tree| tree.trace(algorithm, order.clone()).await);
    let (trace, evaluation) = (trace.unwrap(), named(root.variant(), evaluation).unwrap());
    let mut negamax = Negamax { evaluation, algorithm, order, table: HashMap::new(), log: Vec::new() };
    negamax.search(root, &[], depth, [-ENDLESS, ENDLESS]);
    let log = log_of(&trace);
    log.iter().zip(&negamax.log).for_each(|(ours, theirs)| assert_eq!(ours, theirs, "{case}"));
    assert_eq!(log.len() < negamax.log.len(), trace.is_truncated, "{case}");

    let position_at = |node| path_to(&trace, node).into_iter().fold(root.clone(), |at, mv| at.after(mv));
    let (mut truths, mut returned) = (HashMap::new(), HashMap::new());
    for step in &trace.steps {
        let plies = path_to(&trace, step.node).len() as u32;
        let truth = *truths.entry(step.node).or_insert_with(|| {
            negamax.truth(&position_at(step.node), depth - plies)
                * if plies.is_multiple_of(2) { 1 } else { -1 }
        });
        let holds = match step.bound {
            Bound::Exact => truth == whole(step.value),
            Bound::Lower => truth >= whole(step.value),
            Bound::Upper => truth <= whole(step.value),
            Bound::Unknown => step.event != Event::Return,
        };
        assert!(holds, "{case}: {step:?} is truly {truth}");
        assert!(step.best.is_none_or(|best| returned[&best] == step.value), "{case}: {step:?}");
        match step.event {
            Event::Recall { twin } => {
                assert!(twin != step.node && position_at(twin) == position_at(step.node))
            }
            Event::Return if step.alpha < step.value && step.value < step.beta || step.node == 0 => {
                assert_eq!(step.bound, Bound::Exact, "{case}: {step:?}");
            }
            _ => {}
        }
        returned.insert(step.node, step.value);
    }
    trace
}

#[test]
fn each_trace_agrees_with_negamax_on_values_windows_and_cuts() {
    let (mut random, mut events) = (Random::new(17), Vec::new());
    for (variant, most_played, depth) in [
        ("tictactoe", 2, 3),
        ("mnk:3x3x3 x../.o./... x", 3, 7),
        ("mnk:4x3x3 x..o/..../o..x o", 3, 4),
        ("konane:6x6", 12, 4),
        ("konane:5x5:traditional", 6, 5),
    ] {
        let evaluations = evaluations(position(variant).variant());
        let mixed = format!("{}:3,{}:-2", evaluations[0], evaluations[1]);
        for evaluation in evaluations.iter().copied().chain([mixed.as_str()]) {
            let mut root = position(variant);
            for _ in 0..random.below(most_played + 1) {
                let next = root.after(root.moves()[random.below(root.moves().len())]);
                root = if next.ending().is_none() { next } else { root };
            }
            for algorithm in [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Table] {
                for order in [Order::Reading, Order::BestFirst, Order::WorstFirst] {
                    let trace = check(&root, depth, evaluation, algorithm, order);
                    events.extend(trace.steps.iter().map(|step| step.event));
                }
            }
        }
    }
    let often = |kind: fn(&Event) -> bool| events.iter().filter(|event| kind(event)).count() > 500;
    assert!(often(|event| matches!(event, Event::Cut { skipped: 1.. })));
    assert!(often(|event| matches!(event, Event::Recall { .. })));
    assert!(often(|event| matches!(event, Event::End)));
}

#[test]
fn a_long_trace_is_the_beginning_of_its_search_and_says_so() {
    let trace = check(&position("tictactoe"), 6, "lines", Algorithm::Minimax, Order::Reading);
    assert!(trace.is_truncated && (TRACE_NODES - 9..=TRACE_NODES).contains(&trace.nodes.len()));
}
