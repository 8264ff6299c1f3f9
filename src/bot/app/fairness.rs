//! `/fairness`: tests a channel's dice, or the faces of a physical one.

use super::history::may_read;
use super::{Answer, App, Attachment, Caller, Error, Lane, Place};
use crate::bot::fairness::{Finding, Size, sheet};
use crate::bot::language::Language;
use crate::bot::reply::Audience;
use crate::bot::store::LogId;
use crate::bot::view::fairness::{self as view, Medium, Report};
use crate::bot::view::odds::picture;
use crate::dice::cost::Cost;

/// The largest file of faces, and what reading one of its bytes may take.
const LARGEST_SHEET: usize = 1 << 20;
const SHEET_BYTE: Cost = Cost::nanos(600.0);

/// The options of `/fairness`: either or both of the first two, or else a die and its faces.
pub struct FairnessRequest {
    pub player: Option<u64>,
    /// A game session's name or number.
    pub session: Option<String>,
    pub die: Option<String>,
    pub faces: Option<String>,
    pub file: Option<Attachment>,
    pub options: SheetOptions,
}

/// How the faces are to be read. See [`sheet::Options`].
#[derive(Default, PartialEq, Eq)]
pub struct SheetOptions {
    pub is_tally: Option<bool>,
    pub columns: Option<String>,
    pub rows: Option<String>,
}

impl App {
    /// Gives the verdict, and describes the rolls that were asked about.
    pub async fn fairness(
        &self,
        caller: &Caller,
        request: FairnessRequest,
    ) -> Result<Answer, Error> {
        let language = self.language(caller, Audience::Everyone);
        match request {
            FairnessRequest { player, session, die: None, faces: None, file: None, options }
                if options == SheetOptions::default() =>
            {
                may_read(caller)?;
                let (app, log) = (self.clone(), self.log_of(caller).await?);
                let work = async move {
                    let report = app.report(log, player, session.as_deref()).await?;
                    Ok(view::reply(&report, Medium::Message, language).into())
                };
                let (queue, user) = (self.queue.clone(), caller.user);
                Ok(Answer::slow(Place::New(Audience::Everyone), async move {
                    queue.run_async(Lane::Light, user, Cost::PAGE, work).await
                }))
            }
            FairnessRequest {
                player: None,
                session: None,
                die: Some(die),
                faces,
                file,
                options,
            } => {
                let sides = die.parse::<Size>().map_err(|_| view::sheet::bad_size())?.sides();
                let (queue, user) = (&self.queue, caller.user);
                match (faces, file) {
                    (Some(faces), None) => {
                        let test = move || tested(faces.as_bytes(), sides, &options, language);
                        queue.run(Lane::Light, user, Cost::CHART, test).await?
                    }
                    (None, Some(file)) => {
                        let file = file.within(LARGEST_SHEET)?;
                        let job = queue.admit(user, SHEET_BYTE * file.size as f64 + Cost::CHART)?;
                        Ok(Answer::slow(Place::New(Audience::Everyone), async move {
                            let bytes = file.fetch().await?;
                            job.run(move || tested(&bytes, sides, &options, language)).await?
                        }))
                    }
                    _ => Err(view::sheet::incomplete().into()),
                }
            }
            _ => Err(view::sheet::incomplete().into()),
        }
    }

    /// What the counters say about `log`. It checks no permission.
    pub async fn report(
        &self,
        log: LogId,
        player: Option<u64>,
        session: Option<&str>,
    ) -> Result<Report, Error> {
        let session = self.session_filter(log, session).await?;
        let mut summary = self.store.log_summary(log, None).await?;
        let finding = Finding::of_table(&summary.cells);
        if let Some(session) = &session {
            summary = self.store.log_summary(log, Some(session.id)).await?;
        }
        let campaign = self.store.campaign(log).await?.map(|it| it.name);
        Ok(Report { finding, summary, campaign, session, player })
    }
}

fn tested(
    bytes: &[u8],
    sides: u32,
    options: &SheetOptions,
    language: Language,
) -> Result<Answer, Error> {
    let SheetOptions { is_tally, columns, rows } = options;
    let (columns, rows) = (columns.as_deref(), rows.as_deref());
    let sheet = sheet::read(bytes, sheet::Options { sides, columns, rows, is_tally: *is_tally })
        .map_err(|error| view::sheet::refusal(&error, bytes, sides, Medium::Message))?;
    let chart = picture(&view::sheet::chart(&sheet.face_counts), "faces", language);
    Ok(view::sheet::reply(&sheet, &Finding::of_die(sheet.face_counts.clone()), Medium::Message)
        .file(chart)
        .into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::fairness::Verdict;
    use crate::bot::store::{Interaction, Roll, Store};
    use crate::dice::roll::{ChaCha, Faces};

    /// Rules that skew the dice that are kept, but not the dice that are drawn.
    const SKEWING_ROLLS: &str = "15x2d20kh1; 10x4d6dl1; 5x3d8rr<3; 5x2d10ro1!>=9; 5x3d4!!min2; 4dF";

    /// Rolls a d20 again, one time in five, when it shows 10 or less.
    struct LoadedDice(ChaCha);

    impl Faces for LoadedDice {
        fn draw(&mut self, sides: u32) -> u32 {
            let face = self.0.draw(sides);
            let is_fudged = sides == 20 && face <= 10 && self.0.draw(5) == 1;
            if is_fudged { self.0.draw(sides) } else { face }
        }
    }

    /// What `/fairness` finds after each of 30 evenings at a table of four.
    async fn campaign(faces: &mut dyn Faces) -> Vec<Finding> {
        let app = App::new(Store::temporary().await);
        let script = crate::dice::script::parse(SKEWING_ROLLS).unwrap();
        let mut findings = Vec::new();
        for id in 1..=120 {
            let rolls = script.roll(faces).unwrap().into_iter().map(|rolled| Roll {
                expression: rolled.expression,
                total: rolled.total,
                draws: rolled.draws,
                ..Roll::of(1, &[])
            });
            app.store.record(Interaction::of(id, id % 4, 1, rolls.collect()), None).await.unwrap();
            if id % 4 == 0 {
                findings.push(app.report(LogId::begun_in(1), None, None).await.unwrap().finding);
            }
        }
        findings
    }

    #[tokio::test]
    async fn fair_dice_with_keeps_rerolls_and_explosions_raise_no_alarm() {
        let findings = campaign(&mut ChaCha::from_seed(1)).await;
        assert!(findings.iter().all(|finding| finding.verdict() == Verdict::NoSign));
        assert!(findings[29].draws() > 14_000 && findings[29].dice.len() == 6);
    }

    #[tokio::test]
    async fn a_loaded_source_is_caught_and_its_die_is_named() {
        let last = campaign(&mut LoadedDice(ChaCha::from_seed(1))).await.pop().unwrap();
        assert_eq!(last.verdict(), Verdict::Evidence);
        assert_eq!(last.suspect.unwrap().face_counts.sides(), 20);
    }
}
