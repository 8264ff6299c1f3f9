//! What the parser asks where two readings are likely, and the readings that answer it.

use super::Readings;
use super::dialect::{BareE, BareR, Neighbours, RepeatOrder, SpacedD, TopFaceX, Touching};

/// A spelling with two likely readings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Question {
    #[error("Reroll once (`ro`), or until it no longer matches (`rr`)?")]
    Reroll,
    #[error("May the extra dice explode too (`!`), or not (`!o`)?")]
    Explode,
    #[error("Test the total of the two dice, or count the dice that pass?")]
    TwoDice,
    #[error("Test the group's total, or count the items that pass?")]
    Group,
    #[error("Multiply by this number, or explode on it?")]
    TopFaceX,
    #[error("Drop the lowest, or roll another die?")]
    SpacedD,
    #[error("Add these, or roll them apart?")]
    Neighbours,
    #[error("Test the total of these dice, or count the dice that pass?")]
    InRule,
    #[error("Is the last number how often to roll, or is the first?")]
    RepeatOrder,
    #[error(transparent)]
    Fork(Fork),
}

/// A question that no dialect settles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fork {
    #[error("Roll it this many times, or multiply one roll?")]
    Times,
    #[error("Add this number, or take the remainder of dividing by it?")]
    Mod,
    #[error("Does a roll of exactly this number fail, or pass?")]
    Bound,
    #[error("Add up this many rolls, or multiply one roll?")]
    Factor,
    #[error("Add this number, or is it part of the label?")]
    Number,
    #[error("There are no dice here. Which should be rolled?")]
    Dice,
}

/// The answers that have been given, with a bit for each fork.
#[derive(Debug, Clone, Copy, Default)]
pub struct Forks {
    settled: u8,
    second: u8,
}

impl Forks {
    /// The position of the answer to `fork`, if it has one.
    pub(super) fn answer(self, fork: Fork) -> Option<usize> {
        let has = |bits: u8| bits >> fork as u8 & 1 == 1;
        has(self.settled).then(|| has(self.second).into())
    }

    fn with(self, fork: Fork, position: u8) -> Self {
        let at = fork as u8;
        Self { settled: self.settled | 1 << at, second: self.second | position << at }
    }
}

impl Readings {
    /// These readings with `question` settled each way, in the order that it names them.
    pub fn answers(self, question: Question) -> [Self; 2] {
        let touching = [Touching::Total, Touching::Count].map(Some);
        match question {
            Question::Reroll => {
                [BareR::Once, BareR::UntilClear].map(|r| Self { bare_r: Some(r), ..self })
            }
            Question::Explode => {
                [BareE::Chain, BareE::OnceAtLeast].map(|e| Self { bare_e: Some(e), ..self })
            }
            Question::TwoDice => touching.map(|two_dice| Self { two_dice, ..self }),
            Question::Group => touching.map(|group| Self { group, ..self }),
            Question::InRule => touching.map(|in_rule| Self { in_rule, ..self }),
            Question::RepeatOrder => [RepeatOrder::CountLast, RepeatOrder::CountFirst]
                .map(|order| Self { repeat_order: Some(order), ..self }),
            Question::TopFaceX => {
                [TopFaceX::Times, TopFaceX::Explode].map(|x| Self { top_face_x: Some(x), ..self })
            }
            Question::SpacedD => {
                [SpacedD::Drop, SpacedD::Die].map(|d| Self { spaced_d: Some(d), ..self })
            }
            Question::Neighbours => {
                [Neighbours::Add, Neighbours::Apart].map(|n| Self { neighbours: Some(n), ..self })
            }
            Question::Fork(fork) => {
                [0, 1].map(|position| Self { forks: self.forks.with(fork, position), ..self })
            }
        }
    }
}
