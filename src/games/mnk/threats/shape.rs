//! What a stone on an empty cell would make along one line.

use crate::core::Side;
use crate::games::mnk::{LineRule, Mnk};

/// What a stone would make along one line. The names are gomoku's: for any k, a five is the
/// winning line, a four lacks one stone, and a three lacks two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No line can ever be completed through the cell.
    Dead,
    Quiet,
    /// One more stone makes a four.
    Three,
    /// One more stone makes an open four.
    OpenThree,
    /// One cell completes the line.
    Four,
    /// Two cells complete it.
    OpenFour,
    Five,
    /// For Renju's Black: six or more, or two fours on the one line.
    Foul,
}

/// The rule by which the shapes of `side` are told. Renju's White plays freestyle.
pub fn rules_of(side: Side, rules: Mnk) -> Mnk {
    if rules.is_exact(side) { rules } else { Mnk { rule: LineRule::Freestyle, ..rules } }
}

/// The unobstructed run of cells around a stone that is about to be placed, a bit for each.
#[derive(Clone, Copy)]
pub struct Stretch {
    stones: u64,
    length: u32,
    pub centre: u32,
}

impl Stretch {
    pub fn new(before: u32, after: u32) -> Self {
        let (centre, rest) = (before.ilog2(), after.ilog2());
        let behind = u64::from(before.reverse_bits()) >> (32 - centre);
        let ahead = u64::from(after ^ 1 << rest);
        Self { stones: behind | (ahead << 1 | 1) << centre, length: centre + 1 + rest, centre }
    }

    /// The windows through the centre that can still win.
    fn windows(self, rules: Mnk) -> impl Iterator<Item = u64> + Clone {
        let (k, exact) = (rules.k as u32, rules.rule != LineRule::Freestyle);
        let starts = (self.centre + 1).saturating_sub(k)..(self.length + 1).saturating_sub(k);
        let windows = starts.filter(move |&start| start <= self.centre).map(move |at| ((1 << k) - 1) << at);
        windows.filter(move |window| !exact || (window << 1 | window >> 1) & !window & self.stones == 0)
    }

    /// The cells that the windows lacking just `missing` stones lack.
    pub fn gaps(self, rules: Mnk, missing: u32) -> u64 {
        let gaps = self.windows(rules).map(|window| window & !self.stones);
        gaps.filter(|gaps| gaps.count_ones() == missing).fold(0, |all, gaps| all | gaps)
    }

    /// How many stones stand unbroken through the centre.
    fn run(self) -> u32 {
        (self.stones >> self.centre).trailing_ones() + (self.stones << (63 - self.centre)).leading_ones() - 1
    }

    /// Whether two cells complete the line. Renju's Black may have that only in a straight four.
    fn is_open_four(self, rules: Mnk) -> bool {
        self.gaps(rules, 1).count_ones() > 1 && (rules.rule != LineRule::Renju || self.run() == 4)
    }

    pub fn shape(self, rules: Mnk) -> Shape {
        let opens = |gap: u64| Self { stones: self.stones | gap, ..self }.is_open_four(rules);
        match self.windows(rules).map(|window| (window & !self.stones).count_ones()).min() {
            _ if rules.rule == LineRule::Renju && self.run() > 5 => Shape::Foul,
            None => Shape::Dead,
            Some(0) => Shape::Five,
            Some(1) if self.is_open_four(rules) => Shape::OpenFour,
            Some(1) if self.gaps(rules, 1).count_ones() > 1 => Shape::Foul,
            Some(1) => Shape::Four,
            Some(2) if ones(self.gaps(rules, 2)).any(|place| opens(1 << place)) => Shape::OpenThree,
            Some(2) => Shape::Three,
            Some(_) => Shape::Quiet,
        }
    }

    /// The sum over the windows of a weight that grows as they fill.
    pub fn potential(self, rules: Mnk) -> u16 {
        let weight = |window: u64| {
            let stones = (window & self.stones).count_ones();
            stones * stones + (512 >> (2 * (rules.k as u32 - stones)).min(31))
        };
        self.windows(rules).map(weight).sum::<u32>().min(u32::from(u16::MAX >> 3)) as u16
    }

    /// The same for all stretches that play alike: mirror images, those that differ only outside
    /// their windows, and those that win outright.
    pub fn essence(self, rules: Mnk) -> usize {
        if let shape @ (Shape::Dead | Shape::OpenFour | Shape::Five | Shape::Foul) = self.shape(rules) {
            return shape as usize;
        }
        let span = self.windows(rules).fold(0, |span, window| span | window);
        let (first, length) = (span.trailing_zeros(), span.count_ones());
        let (stones, centre) = (((self.stones & span) >> first) as u32, self.centre - first);
        let code = |stones: u32, centre: u32| (stones | 1 << length) << 4 | centre;
        code(stones, centre).min(code(stones.reverse_bits() >> (32 - length), length - 1 - centre)) as usize
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(place)
    })
}
