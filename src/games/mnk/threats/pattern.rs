//! Lines of the board in one word, and the tables that look up the shapes on them.

use super::shape::{Shape, Stretch, ones, rules_of};
use crate::core::Side;
use crate::games::mnk::{LineRule, Mnk};

/// A [`Shape`] in the low three bits, and above them a feature for the evaluation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

/// How many features there are when k is 5.
pub const FEATURES: usize = 353;
/// How many kinds of [`Shape`] there are.
pub const SHAPES: usize = 8;

impl Pattern {
    /// The [`Shape`], as its place in that enum.
    #[inline]
    pub fn shape_index(self) -> usize {
        usize::from(self.0 & 7)
    }

    #[inline]
    pub fn is(self, shape: Shape) -> bool {
        self.shape_index() == shape as usize
    }

    /// When k is 5, which of the [`FEATURES`] arrangements of stones and room this is. For any
    /// other k, the potential of the windows through the cell. It is 0 for a dead line.
    #[inline]
    pub fn feature(self) -> usize {
        usize::from(self.0 >> 3)
    }
}

/// The cells of a row, column or diagonal at two bits each, between walls of [`PackedLine::MARGIN`]
/// cells: 0 is empty, 1 a dark stone, 2 a light one, and 3 wall.
#[derive(Clone, Copy, Debug)]
pub struct PackedLine(pub u64);

impl PackedLine {
    pub const MARGIN: u32 = 6;

    pub fn empty(length: u32) -> Self {
        Self(!(((1 << (2 * length)) - 1) << (2 * Self::MARGIN)))
    }

    /// The line with a dark stone added at `place`.
    #[inline]
    pub fn with_dark(self, place: u32) -> Self {
        Self(self.0 | 1 << (2 * place))
    }

    /// The first place from `place` along `step` that holds no dark stone, if it is empty.
    pub fn end_of_dark_run(self, mut place: u32, step: i32) -> Option<u32> {
        while self.0 >> (2 * place) & 3 == 1 {
            place = place.wrapping_add_signed(step);
        }
        (self.0 >> (2 * place) & 3 == 0).then_some(place)
    }

    /// The low bit of each empty cell.
    #[inline]
    pub fn holes(self) -> u64 {
        !(self.0 | self.0 >> 1) & 0x5555_5555_5555_5555
    }

    /// What `side` sees from `place` in the direction of `step`: a bit for each cell up to the
    /// first obstacle, set for its own stones, and then a 1 to mark the end.
    ///
    /// ```text
    /// x looks right from *:    * x . x o    →    0b1_101
    /// ```
    fn arm(self, side: usize, place: u32, step: i32, reach: u32) -> u32 {
        let mut stones = 0;
        for distance in 0..reach {
            match self.0 >> (2 * place.wrapping_add_signed(step * (distance as i32 + 1))) & 3 {
                0 => {}
                mark if mark == 1 << side => stones |= 1 << distance,
                _ => return stones | 1 << distance,
            }
        }
        stones | 1 << reach
    }
}

/// The longest reach whose patterns are tabulated; longer ones are worked out as they come.
const TABLED_REACH: u32 = 5;
const ARMS: usize = 2 << TABLED_REACH;
const VIEWS: usize = 1 << (2 * TABLED_REACH);

struct Lookup {
    /// The arm of each side, by the cells before a place and by those after it.
    arms: [[[u8; 2]; VIEWS]; 2],
    /// By the arm before and the arm after. Where the sides have different rules, Light's arms
    /// before are numbered from [`ARMS`] on. Otherwise they share rows, which spares the cache.
    patterns: [[Pattern; ARMS]; 2 * ARMS],
}

/// Tells the patterns of one variant.
pub struct Patterns {
    /// By side.
    rules: [Mnk; 2],
    /// How far along a line a stone can change a pattern.
    pub reach: u32,
    lookup: Option<Box<Lookup>>,
}

impl Patterns {
    pub fn new(rules: Mnk) -> Self {
        let reach = rules.k as u32 - 1 + u32::from(rules.is_exact(Side::Dark));
        let rules = [Side::Dark, Side::Light].map(|side| rules_of(side, rules));
        Self { rules, reach, lookup: (reach <= TABLED_REACH).then(|| Lookup::new(rules, reach)) }
    }

    /// Every pattern that `side` can have, many times over. None if they are not tabulated.
    pub fn all(&self, side: Side) -> impl Iterator<Item = Pattern> {
        let first = if self.rules[0] == self.rules[1] { 0 } else { side as usize * ARMS };
        self.lookup
            .iter()
            .flat_map(move |lookup| lookup.patterns[first..first + ARMS].as_flattened())
            .copied()
    }

    /// The pattern of each side at `place` in `line`.
    pub fn at(&self, line: PackedLine, place: u32) -> [Pattern; 2] {
        self.lookup.as_ref().map_or_else(|| self.work_out(line, place), |lookup| lookup.at(line, place))
    }

    /// Calls `visit` with each empty place that a stone at `centre` can affect, and its patterns.
    #[inline(always)]
    pub fn each_in_reach(&self, line: PackedLine, centre: u32, mut visit: impl FnMut(u32, [Pattern; 2])) {
        let (first, last) = (centre.saturating_sub(self.reach), (centre + self.reach).min(31));
        let places = ones(line.holes() & u64::MAX << (2 * first) & u64::MAX >> (63 - 2 * last));
        let lookup = self.lookup.as_deref();
        for place in places.map(|bit| bit / 2) {
            visit(
                place,
                match lookup {
                    Some(lookup) => lookup.at(line, place),
                    None => self.work_out(line, place),
                },
            );
        }
    }

    #[cold]
    #[inline(never)]
    fn work_out(&self, line: PackedLine, place: u32) -> [Pattern; 2] {
        [0, 1].map(|side| {
            let arm = |step| line.arm(side, place, step, self.reach);
            let stretch = Stretch::new(arm(-1), arm(1));
            Pattern(stretch.potential(self.rules[side]) << 3 | stretch.shape(self.rules[side]) as u16)
        })
    }

    /// The cells that would complete a line once `side` has a stone at `place`, as distances
    /// along the line.
    pub fn completions(
        &self,
        line: PackedLine,
        place: u32,
        side: usize,
    ) -> impl Iterator<Item = i32> + use<> {
        let arm = |step| line.arm(side, place, step, self.reach);
        let stretch = Stretch::new(arm(-1), arm(1));
        ones(stretch.gaps(self.rules[side], 1)).map(move |gap| gap as i32 - stretch.centre as i32)
    }
}

impl Lookup {
    fn new(rules: [Mnk; 2], reach: u32) -> Box<Self> {
        let mut lookup =
            Box::new(Self { arms: [[[0; 2]; VIEWS]; 2], patterns: [[Pattern(0); ARMS]; 2 * ARMS] });
        let kinds = if rules[0] == rules[1] { 1 } else { 2 };
        for (view, side) in (0..VIEWS).flat_map(|view| [(view, 0), (view, 1)]) {
            lookup.arms[0][view][side] = PackedLine(view as u64).arm(side, TABLED_REACH, -1, reach) as u8
                + (side % kinds * ARMS) as u8;
            lookup.arms[1][view][side] = PackedLine((view as u64) << 2).arm(side, 0, 1, reach) as u8;
        }
        let features = (rules[0].k == 5).then(|| features(rules[0]));
        for (rows, rules) in lookup.patterns.chunks_mut(ARMS).zip(rules).take(kinds) {
            for (before, after) in arm_pairs(reach) {
                let stretch = Stretch::new(before, after);
                let feature = match &features {
                    Some(features) => features[stretch.essence(rules)],
                    None => stretch.potential(rules),
                };
                rows[before as usize][after as usize] = Pattern(feature << 3 | stretch.shape(rules) as u16);
            }
        }
        lookup
    }

    #[inline]
    fn at(&self, line: PackedLine, place: u32) -> [Pattern; 2] {
        let view = line.0 >> (2 * (place - TABLED_REACH));
        let before = self.arms[0][view as usize % VIEWS];
        let after = self.arms[1][(view >> (2 * TABLED_REACH + 2)) as usize % VIEWS];
        let pattern = |a: u8, b: u8| self.patterns[usize::from(a) % (2 * ARMS)][usize::from(b) % ARMS];
        [pattern(before[0], after[0]), pattern(before[1], after[1])]
    }
}

fn arm_pairs(reach: u32) -> impl Iterator<Item = (u32, u32)> {
    (1..2 << reach).flat_map(move |before| (1..2 << reach).map(move |after| (before, after)))
}

/// Numbers the essences of five in a row. The other rules borrow freestyle's numbers, so one
/// set of weights serves all.
fn features(rules: Mnk) -> Vec<u16> {
    let mut features = vec![0; 1 << 14];
    let mut count = 1;
    for (before, after) in arm_pairs(4) {
        let essence = Stretch::new(before, after).essence(Mnk { rule: LineRule::Freestyle, ..rules });
        if essence != Shape::Dead as usize && features[essence] == 0 {
            features[essence] = count;
            count += 1;
        }
    }
    features[Shape::Foul as usize] = count;
    debug_assert_eq!(usize::from(count) + 1, FEATURES);
    features
}
