//! How often each face of a die came up.

/// Whether dice of this size enter the bias test. A d1 cannot be biased, and above 100 sides no
/// table rolls enough to tell.
pub fn is_tested(sides: u32) -> bool {
    (2..=100).contains(&sides)
}

/// The count of each face of one size of die.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct FaceCounts(Vec<u64>);

/// One player's draws of one size of die.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cell {
    /// `None` once the player was erased. The cell stays apart from all others, so that erasing
    /// cannot move the verdict.
    pub player: Option<u64>,
    pub face_counts: FaceCounts,
}

impl FaceCounts {
    /// No draws yet of a die with `sides` faces.
    pub fn new(sides: u32) -> Self {
        Self(vec![0; sides as usize])
    }

    /// Counts `face`, from 1 to [`Self::sides`], `times` more times.
    pub fn add(&mut self, face: u32, times: u64) {
        self.0[face as usize - 1] += times;
    }

    /// Adds the draws of other counts of the same die.
    pub fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(count, more)| *count += more);
    }

    /// How many faces the die has.
    pub fn sides(&self) -> u32 {
        self.0.len() as u32
    }

    /// The count of each face, from face 1.
    pub fn counts(&self) -> &[u64] {
        &self.0
    }

    /// How often the die was drawn.
    pub fn draws(&self) -> u64 {
        self.0.iter().sum()
    }

    /// How often each face of a fair die comes up in as many draws, on average.
    pub fn expected(&self) -> f64 {
        self.draws() as f64 / f64::from(self.sides())
    }

    /// The average face, given at least one draw.
    pub fn mean(&self) -> f64 {
        let pips: u64 = (1..).zip(&self.0).map(|(face, count)| face * count).sum();
        pips as f64 / self.draws() as f64
    }

    /// The average face of a fair die of this size.
    pub fn fair_mean(&self) -> f64 {
        f64::from(self.sides() + 1) / 2.0
    }
}

impl From<Vec<u64>> for FaceCounts {
    fn from(counts: Vec<u64>) -> Self {
        Self(counts)
    }
}
