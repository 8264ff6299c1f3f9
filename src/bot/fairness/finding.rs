//! A verdict, with what lies behind it.

use super::evidence::{Evidence, TableEvidence, Verdict, pooled};
use super::{Cell, FaceCounts};

/// What the bias test says about a channel's whole log, or about one die.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub ln_evidence: f64,
    /// The draws of each size of die, from the smallest.
    pub dice: Vec<FaceCounts>,
    /// Present once the verdict is at least unusual.
    pub suspect: Option<Suspect>,
}

/// The draws that weigh most in a verdict. It names no player: the dice are the bot's.
#[derive(Debug, Clone, PartialEq)]
pub struct Suspect {
    pub face_counts: FaceCounts,
    pub bias: BiasKind,
}

/// What stands out in a die's face counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BiasKind {
    /// This face came up too often or too seldom.
    Face(u32),
    /// The average is too high or too low.
    Lean,
}

impl Finding {
    /// Tests the draws of one die.
    pub fn of_die(face_counts: FaceCounts) -> Self {
        let ln_evidence = Evidence::against(&face_counts).ln();
        let suspect = Suspect::among([&face_counts], ln_evidence);
        Self { ln_evidence, dice: vec![face_counts], suspect }
    }

    /// Tests every public draw of a channel.
    pub fn of_table(cells: &[Cell]) -> Self {
        let (evidence, dice) = (TableEvidence::against(cells), pooled(cells));
        // Players' biases can cancel out, and then only their own counts show anything.
        let suspect = Suspect::among(&dice, evidence.by_size)
            .or_else(|| Suspect::among(cells.iter().map(|cell| &cell.face_counts), evidence.ln()));
        let suspect = suspect.filter(|_| Verdict::of(evidence.ln()) > Verdict::NoSign);
        Self { ln_evidence: evidence.ln(), dice, suspect }
    }

    /// What the evidence amounts to.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.ln_evidence)
    }

    /// How many dice were drawn.
    pub fn draws(&self) -> u64 {
        self.dice.iter().map(FaceCounts::draws).sum()
    }
}

impl Suspect {
    /// The counts with the most evidence against them, if `ln_evidence` calls for a suspect.
    fn among<'a>(dice: impl IntoIterator<Item = &'a FaceCounts>, ln_evidence: f64) -> Option<Self> {
        if Verdict::of(ln_evidence) == Verdict::NoSign {
            return None;
        }
        let weighed =
            dice.into_iter().map(|face_counts| (face_counts, Evidence::against(face_counts)));
        let (face_counts, evidence) = weighed.max_by(|a, b| a.1.ln().total_cmp(&b.1.ln()))?;
        let leans = evidence.tilt > evidence.face.max(evidence.shape);
        let bias = if leans { BiasKind::Lean } else { BiasKind::Face(oddest_face(face_counts)) };
        Some(Self { face_counts: face_counts.clone(), bias })
    }
}

/// The face whose count lies furthest from the expected one.
fn oddest_face(face_counts: &FaceCounts) -> u32 {
    // Square roots give high and low counts about the same spread.
    let distance = |count: u64| ((count as f64).sqrt() - face_counts.expected().sqrt()).abs();
    let faces = (1..).zip(face_counts.counts());
    faces.max_by(|a, b| distance(*a.1).total_cmp(&distance(*b.1))).map_or(1, |(face, _)| face)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(dice: &[&[u64]]) -> Finding {
        let cell = |counts: &&[u64]| Cell { player: None, face_counts: counts.to_vec().into() };
        Finding::of_table(&dice.iter().map(cell).collect::<Vec<_>>())
    }

    #[test]
    fn the_suspect_is_the_loaded_die_and_its_face() {
        let suspect = table(&[&[50; 6], &[30, 30, 90, 30], &[20, 20, 60, 20]]).suspect.unwrap();
        assert_eq!(
            suspect,
            Suspect { face_counts: vec![50, 50, 150, 50].into(), bias: BiasKind::Face(3) }
        );
        let light = Finding::of_die(vec![60, 5, 60, 60, 60, 60].into());
        assert_eq!(light.suspect.unwrap().bias, BiasKind::Face(2));
    }

    #[test]
    fn a_steady_slope_is_reported_as_a_lean() {
        let finding = Finding::of_die((80..120).step_by(2).collect::<Vec<_>>().into());
        assert_eq!(finding.suspect.unwrap().bias, BiasKind::Lean);
    }

    #[test]
    fn biases_that_cancel_out_are_still_found() {
        let finding = table(&[&[90, 30, 30, 30], &[10, 70, 70, 70]]);
        assert_eq!(finding.dice, [vec![100; 4].into()]);
        assert_eq!(finding.verdict(), Verdict::Evidence);
        assert!(finding.suspect.unwrap().face_counts.draws() < 400);
    }

    #[test]
    fn even_dice_have_no_suspect() {
        let finding = table(&[&[50; 6], &[9; 20]]);
        assert_eq!((finding.verdict(), finding.draws()), (Verdict::NoSign, 480));
        assert_eq!(finding.suspect, None);
    }
}
