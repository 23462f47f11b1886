//! What a stone on an empty cell would make along one line, and the tables that look it up.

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
}

/// A [`Shape`] in the low three bits, and above them a feature for the evaluation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

/// How many features there are when k is 5.
pub const FEATURES: usize = 352;

impl Pattern {
    /// The [`Shape`], as its place in that enum.
    #[inline]
    pub fn shape_index(self) -> usize {
        usize::from(self.0 & 7)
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

/// The unobstructed run of cells around a stone that is about to be placed, a bit for each.
#[derive(Clone, Copy)]
struct Stretch {
    stones: u64,
    length: u32,
    centre: u32,
}

impl Stretch {
    fn new(before: u32, after: u32) -> Self {
        let (centre, rest) = (before.ilog2(), after.ilog2());
        let behind = u64::from(before.reverse_bits()) >> (32 - centre);
        let ahead = u64::from(after ^ 1 << rest);
        Self { stones: behind | (ahead << 1 | 1) << centre, length: centre + 1 + rest, centre }
    }

    /// The windows through the centre that can still win.
    fn windows(self, rules: Mnk) -> impl Iterator<Item = u64> + Clone {
        let (k, exact) = (rules.k as u32, rules.is_exact());
        let starts = (self.centre + 1).saturating_sub(k)..(self.length + 1).saturating_sub(k);
        let windows = starts.filter(move |&start| start <= self.centre).map(move |at| ((1 << k) - 1) << at);
        windows.filter(move |window| !exact || (window << 1 | window >> 1) & !window & self.stones == 0)
    }

    /// The cells that the windows lacking just `missing` stones lack.
    fn gaps(self, rules: Mnk, missing: u32) -> u64 {
        let gaps = self.windows(rules).map(|window| window & !self.stones);
        gaps.filter(|gaps| gaps.count_ones() == missing).fold(0, |all, gaps| all | gaps)
    }

    fn shape(self, rules: Mnk) -> Shape {
        let opens = |gap: u64| Self { stones: self.stones | gap, ..self }.gaps(rules, 1).count_ones() > 1;
        match self.windows(rules).map(|window| (window & !self.stones).count_ones()).min() {
            None => Shape::Dead,
            Some(0) => Shape::Five,
            Some(1) if self.gaps(rules, 1).count_ones() > 1 => Shape::OpenFour,
            Some(1) => Shape::Four,
            Some(2) if ones(self.gaps(rules, 2)).any(|place| opens(1 << place)) => Shape::OpenThree,
            Some(2) => Shape::Three,
            Some(_) => Shape::Quiet,
        }
    }

    /// The sum over the windows of a weight that grows as they fill.
    fn potential(self, rules: Mnk) -> u16 {
        let weight = |window: u64| {
            let stones = (window & self.stones).count_ones();
            stones * stones + (512 >> (2 * (rules.k as u32 - stones)).min(31))
        };
        self.windows(rules).map(weight).sum::<u32>().min(u32::from(u16::MAX >> 3)) as u16
    }

    /// The same for all stretches that play alike: mirror images, those that differ only outside
    /// their windows, and those that win outright.
    fn essence(self, rules: Mnk) -> usize {
        let shape = self.shape(rules);
        if matches!(shape, Shape::Dead | Shape::OpenFour | Shape::Five) {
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

/// The longest reach whose patterns are tabulated; longer ones are worked out as they come.
const TABLED_REACH: u32 = 5;
const ARMS: usize = 2 << TABLED_REACH;
const VIEWS: usize = 1 << (2 * TABLED_REACH);

struct Lookup {
    /// The arm of each side, by the cells before a place and by those after it.
    arms: [[[u8; 2]; VIEWS]; 2],
    patterns: [[Pattern; ARMS]; ARMS],
}

/// Tells the patterns of one variant.
pub struct Patterns {
    rules: Mnk,
    /// How far along a line a stone can change a pattern.
    pub reach: u32,
    lookup: Option<Box<Lookup>>,
}

impl Patterns {
    pub fn new(rules: Mnk) -> Self {
        let reach = rules.k as u32 - 1 + u32::from(rules.is_exact());
        Self { rules, reach, lookup: (reach <= TABLED_REACH).then(|| Lookup::new(rules, reach)) }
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
            Pattern(stretch.potential(self.rules) << 3 | stretch.shape(self.rules) as u16)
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
        ones(stretch.gaps(self.rules, 1)).map(move |gap| gap as i32 - stretch.centre as i32)
    }
}

impl Lookup {
    fn new(rules: Mnk, reach: u32) -> Box<Self> {
        let mut lookup = Box::new(Self { arms: [[[0; 2]; VIEWS]; 2], patterns: [[Pattern(0); ARMS]; ARMS] });
        for (view, side) in (0..VIEWS).flat_map(|view| [(view, 0), (view, 1)]) {
            lookup.arms[0][view][side] = PackedLine(view as u64).arm(side, TABLED_REACH, -1, reach) as u8;
            lookup.arms[1][view][side] = PackedLine((view as u64) << 2).arm(side, 0, 1, reach) as u8;
        }
        let features = (rules.k == 5).then(|| features(rules));
        for (before, after) in arm_pairs(reach) {
            let stretch = Stretch::new(before, after);
            let feature = match &features {
                Some(features) => features[stretch.essence(rules)],
                None => stretch.potential(rules),
            };
            lookup.patterns[before as usize][after as usize] =
                Pattern(feature << 3 | stretch.shape(rules) as u16);
        }
        lookup
    }

    #[inline]
    fn at(&self, line: PackedLine, place: u32) -> [Pattern; 2] {
        let view = line.0 >> (2 * (place - TABLED_REACH));
        let before = self.arms[0][view as usize % VIEWS];
        let after = self.arms[1][(view >> (2 * TABLED_REACH + 2)) as usize % VIEWS];
        let pattern = |a: u8, b: u8| self.patterns[usize::from(a) % ARMS][usize::from(b) % ARMS];
        [pattern(before[0], after[0]), pattern(before[1], after[1])]
    }
}

fn arm_pairs(reach: u32) -> impl Iterator<Item = (u32, u32)> {
    (1..2 << reach).flat_map(move |before| (1..2 << reach).map(move |after| (before, after)))
}

/// Numbers the essences of five in a row. The exact rule borrows the free rule's numbers, so
/// one set of weights serves both.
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
    debug_assert_eq!(usize::from(count), FEATURES);
    features
}
