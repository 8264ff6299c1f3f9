//! What the parser asks where two readings are likely, and the readings that answer it.

use super::Readings;
use super::dialect::{BareE, BareR, Neighbours, RepeatOrder, SpacedD, TopFaceX, Touching};
use crate::dice::sentence::{Sentence, sentence};

/// A spelling with two likely readings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Reroll,
    Explode,
    TwoDice,
    Group,
    TopFaceX,
    SpacedD,
    Neighbours,
    InRule,
    RepeatOrder,
    Fork(Fork),
}

impl Question {
    pub(super) fn sentence(self) -> Sentence {
        match self {
            Self::Fork(fork) => fork.sentence(),
            Self::Reroll => sentence!("question-reroll"),
            Self::Explode => sentence!("question-explode"),
            Self::TwoDice => sentence!("question-two-dice"),
            Self::Group => sentence!("question-group"),
            Self::TopFaceX => sentence!("question-top-face-x"),
            Self::SpacedD => sentence!("question-spaced-d"),
            Self::Neighbours => sentence!("question-neighbours"),
            Self::InRule => sentence!("question-in-rule"),
            Self::RepeatOrder => sentence!("question-repeat-order"),
        }
    }
}

/// A question that no dialect settles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fork {
    Times,
    Mod,
    Bound,
    Factor,
    Number,
    Dice,
}

impl Fork {
    fn sentence(self) -> Sentence {
        match self {
            Self::Times => sentence!("question-times"),
            Self::Mod => sentence!("question-mod"),
            Self::Bound => sentence!("question-bound"),
            Self::Factor => sentence!("question-factor"),
            Self::Number => sentence!("question-number"),
            Self::Dice => sentence!("question-dice"),
        }
    }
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
