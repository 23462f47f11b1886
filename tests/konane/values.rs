//! The arithmetic of game values, held against the textbook and against playing sums out.

use plyground::internals::core::Random;
use plyground::internals::games::konane::solve::values::{Form, LEFT, RIGHT, Value, Values};

fn unrationed() -> Values {
    let mut values = Values::default();
    values.ration = u32::MAX;
    values
}

fn value(values: &mut Values, left: &[Value], right: &[Value]) -> Value {
    let mut form = Form::default();
    for (player, options) in [(LEFT, left), (RIGHT, right)] {
        options.iter().for_each(|&option| values.offer(&mut form, player, option).unwrap());
    }
    values.simplest(form).unwrap()
}

#[test]
fn the_textbook_identities_hold() {
    let (values, zero) = (&mut unrationed(), Value::ZERO);
    let (one, minus_one) = (value(values, &[zero], &[]), value(values, &[], &[zero]));
    let (half, star) = (value(values, &[zero], &[one]), value(values, &[zero], &[zero]));
    let (up, up_star) = (value(values, &[zero], &[star]), value(values, &[zero, star], &[zero]));
    assert_eq!(value(values, &[minus_one], &[one]), zero);
    assert_eq!(values.sum(one, minus_one), Some(zero));
    assert_eq!(values.sum(half, half), Some(one));
    assert_eq!(values.sum(star, star), Some(zero));
    assert_eq!(values.sum(up, star), Some(up_star));
    assert_eq!(values.sum(up, up_star), Some(value(values, &[zero], &[up])));
    let order = [(up, zero), (zero, up), (half, up), (up, star), (star, up)];
    let found = order.map(|(a, b)| values.is_as_good(LEFT, a, b).unwrap());
    assert_eq!(found, [true, false, true, false, false]);
}

/// A game as its whole tree: the options of each player.
struct Tree([Vec<Tree>; 2]);

impl Tree {
    fn random(depth: usize, random: &mut Random) -> Self {
        Self(
            [LEFT, RIGHT].map(|_| {
                (0..random.below(3).min(2 * depth)).map(|_| Self::random(depth - 1, random)).collect()
            }),
        )
    }

    fn value(&self, values: &mut Values) -> Value {
        let [left, right] =
            self.0.each_ref().map(|trees| Vec::from_iter(trees.iter().map(|tree| tree.value(values))));
        value(values, &left, &right)
    }
}

fn wins_moving_first(player: usize, trees: [&Tree; 3]) -> bool {
    (0..3).any(|at| {
        trees[at].0[player].iter().any(|option| {
            let mut next = trees;
            next[at] = option;
            !wins_moving_first(1 - player, next)
        })
    })
}

#[test]
fn a_sum_names_the_winner_of_playing_its_parts_side_by_side() {
    let (values, mut random) = (&mut unrationed(), Random::new(1));
    for _ in 0..2000 {
        values.clear();
        let trees = [4, 3, 2].map(|depth| Tree::random(depth, &mut random));
        let parts = trees.each_ref().map(|tree| tree.value(values));
        let sum = parts.into_iter().try_fold(Value::ZERO, |sum, part| values.sum(sum, part)).unwrap();
        for player in [LEFT, RIGHT] {
            let loses = values.is_as_good(player, Value::ZERO, sum).unwrap();
            assert_eq!(!loses, wins_moving_first(player, trees.each_ref()));
        }
    }
}

#[test]
fn work_that_is_cut_short_leaves_nothing_false_behind() {
    let (mut random, mut refusals) = (Random::new(2), 0);
    for _ in 0..300 {
        let (values, trees) = (&mut unrationed(), [0; 2].map(|_| Tree::random(4, &mut random)));
        let [a, b] = trees.each_ref().map(|tree| tree.value(values));
        let sum = (1..).find_map(|ration| {
            (values.ration, refusals) = (ration, refusals + usize::from(ration > 1));
            values.sum(a, b)
        });
        values.ration = u32::MAX;
        let wins = !values.is_as_good(LEFT, Value::ZERO, sum.unwrap()).unwrap();
        assert_eq!(wins, wins_moving_first(LEFT, [&trees[0], &trees[1], &Tree(Default::default())]));
    }
    assert!(refusals > 300, "only {refusals} attempts were cut short");
}
