//! A weighted sum of tables, whose extent need not be known in advance.

use super::{Frame, SPARSEST, Table, merge};
use crate::dice::odds::TooCostly;
use crate::dice::odds::budget::Meter;
use crate::dice::odds::weight::Weight;

/// A borrowed table, which can be moved without copying its weights.
#[derive(Debug, Clone, Copy)]
pub struct Row<'a, W> {
    pub frame: Frame,
    pub(super) places: Option<&'a [u64]>,
    pub(super) weights: &'a [W],
    pub(super) lost: f64,
}

impl<'a, W: Weight> Row<'a, W> {
    /// With one weight for each total of `frame`.
    pub fn dense(frame: Frame, weights: &'a [W]) -> Self {
        Self { frame, places: None, weights, lost: 0.0 }
    }

    pub fn shifted(self, shift: i128) -> Result<Self, TooCostly> {
        Ok(Self { frame: self.frame.shifted(shift)?, ..self })
    }

    pub fn to_table(self) -> Table<W> {
        let Self { frame, places, weights, lost } = self;
        Table { frame, places: places.map(<[u64]>::to_vec), weights: weights.to_vec(), lost }
    }
}

/// Adds rows into an array that grows to fit them. Rows that would leave the array mostly
/// empty go into a list instead, which is sorted from time to time.
pub struct Mixture<'m, W> {
    meter: &'m Meter,
    cells: Vec<W>,
    /// The totals of `cells`, unless that is empty.
    grid: Frame,
    /// The part of the grid that is not just room to grow.
    used: Frame,
    loose: Vec<(i64, W)>,
    /// How long `loose` was after it was last sorted.
    sorted: usize,
    /// How many weights have been added or announced.
    added: f64,
    /// An upper bound on the mass that was cut.
    pub lost: f64,
}

impl<'m, W: Weight> Mixture<'m, W> {
    /// The work of adding a row, apart from its weights.
    pub const ROW: f64 = 14.0;
    /// The work for each weight of a row that skips cells.
    pub const SCATTERED: f64 = W::STEP;
    /// The work for each weight that goes into the list.
    pub const LOOSE: f64 = 50.0;

    pub fn new(meter: &'m Meter) -> Self {
        let (grid, used) = (Frame::point(0), Frame::point(0));
        let (cells, loose) = (Vec::new(), Vec::new());
        Self { meter, cells, grid, used, loose, sorted: 0, added: 0.0, lost: 0.0 }
    }

    /// Whether this many `weights` within `frame` would go into the array.
    pub fn suits(frame: Frame, weights: f64, meter: &Meter) -> bool {
        let len = frame.len();
        len <= SPARSEST * weights + 64.0 && meter.fit(len * (size_of::<W>() / 8) as f64).is_ok()
    }

    /// Makes room in the array for this many `weights` within `frame`, if it suits them.
    #[inline]
    pub fn reserve(&mut self, frame: Frame, weights: f64) -> Result<bool, TooCostly> {
        self.added += weights;
        let Frame { low, high, step } = self.used;
        if step == 1 && low <= frame.low && frame.high <= high {
            Ok(true)
        } else {
            self.widen(frame)
        }
    }

    fn widen(&mut self, frame: Frame) -> Result<bool, TooCostly> {
        let fresh = self.cells.is_empty();
        let used = if fresh { frame } else { self.used.join(frame) };
        let grid = self.grid;
        if fresh || used.step != grid.step || used.low < grid.low || used.high > grid.high {
            if !Self::suits(used, self.added, self.meter) {
                return Ok(false);
            }
            self.regrid(if fresh { used } else { roomy(used, grid) })?;
        }
        self.used = used;
        Ok(true)
    }

    /// Adds `row` with each weight multiplied by `factor`.
    #[inline]
    pub fn add(&mut self, row: Row<W>, factor: W) -> Result<(), TooCostly> {
        let len = row.weights.len() as f64;
        self.lost += row.lost * factor.magnitude();
        if !self.reserve(row.frame, len)? {
            return self.add_loose(row, factor);
        }
        let cells = &mut self.cells[self.grid.place(row.frame.low) as usize..];
        let stride = self.grid.steps(row.frame.step) as usize;
        if row.places.is_none() && stride <= 1 && row.weights.len() > 3 {
            self.meter.spend(Self::ROW + len * W::CELL)?;
            W::add_scaled(cells, row.weights, factor);
            return Ok(());
        }
        self.meter.spend(Self::ROW + len * Self::SCATTERED)?;
        for (index, &weight) in row.weights.iter().enumerate() {
            let cell =
                &mut cells[row.places.map_or(index, |places| places[index] as usize) * stride];
            *cell = *cell + factor * weight;
        }
        Ok(())
    }

    /// As [`Self::add`] for each of `rows`, with the checks and the payment made once.
    pub fn add_all<'a>(
        &mut self,
        mut rows: impl Iterator<Item = (Row<'a, W>, W)> + Clone,
    ) -> Result<(), TooCostly>
    where
        W: 'a,
    {
        let (mut frame, mut count, mut weights, mut plain) = (None, 0, 0, true);
        rows.clone().for_each(|(row, _)| {
            frame = Some(frame.map_or(row.frame, |frame| row.frame.join(frame)));
            (count, weights) = (count + 1, weights + row.weights.len());
            plain &= row.places.is_none() && row.frame.step <= 1 && row.lost == 0.0;
        });
        let Some(frame) = frame else { return Ok(()) };
        if !(self.reserve(frame, weights as f64)? && plain && self.grid.step <= 1) {
            return rows.try_for_each(|(row, factor)| self.add(row, factor));
        }
        self.meter.spend(f64::from(count) * Self::ROW + weights as f64 * W::CELL)?;
        rows.for_each(|(row, factor)| {
            W::add_scaled(
                &mut self.cells[row.frame.low.abs_diff(self.grid.low) as usize..],
                row.weights,
                factor,
            );
        });
        Ok(())
    }

    pub fn add_point(&mut self, total: i64, weight: W) -> Result<(), TooCostly> {
        self.add(Row::dense(Frame::point(total), &[W::ONE]), weight)
    }

    /// Its memory, in cells of eight bytes.
    pub fn cells(&self) -> f64 {
        ((size_of_val(&self.cells[..]) + size_of_val(&self.loose[..])) / 8) as f64
    }

    /// The sum, trimmed to the meter's floor.
    pub fn finish(mut self) -> Result<Table<W>, TooCostly> {
        self.meter.spend(60.0)?;
        let mut table = Table::dense(self.grid, std::mem::take(&mut self.cells));
        if !self.loose.is_empty() || table.weights.is_empty() {
            self.add_loose(table.row(), W::ONE)?;
            self.sort()?;
            table = Table::from_sorted(&self.loose);
        }
        Ok(table.losing(self.lost).trimmed(self.meter.floor))
    }

    fn regrid(&mut self, grid: Frame) -> Result<(), TooCostly> {
        self.meter.spend(30.0 + grid.len() / 2.0 + Table::<W>::claim(grid.len()))?;
        let mut cells = self.meter.spares.zeros(grid.len() as usize);
        if !self.cells.is_empty() {
            let old =
                self.grid.place(self.used.low) as usize..=self.grid.place(self.used.high) as usize;
            let stride = grid.steps(self.grid.step).max(1) as usize;
            let new = cells[grid.place(self.used.low) as usize..].iter_mut().step_by(stride);
            new.zip(&self.cells[old]).for_each(|(new, old)| *new = *old);
        }
        self.grid = grid;
        self.meter.spares.give(std::mem::replace(&mut self.cells, cells));
        Ok(())
    }

    fn add_loose(&mut self, row: Row<W>, factor: W) -> Result<(), TooCostly> {
        self.meter.spend(Self::ROW + row.weights.len() as f64 * Self::LOOSE)?;
        for (index, &weight) in row.weights.iter().enumerate().filter(|(_, w)| **w != W::ZERO) {
            let place = row.places.map_or(index as u64, |places| places[index]);
            self.loose.push((row.frame.total(place), factor * weight));
            if self.loose.len() > self.sorted + self.sorted / 2 + (1 << 16) {
                self.sort()?;
            }
        }
        Ok(())
    }

    fn sort(&mut self) -> Result<(), TooCostly> {
        merge(&mut self.loose);
        self.sorted = self.loose.len();
        self.meter.fit((self.sorted * size_of::<(i64, W)>() / 16) as f64)
    }
}

/// `used`, with room to grow on each side where it has outgrown `grid`.
fn roomy(used: Frame, grid: Frame) -> Frame {
    let room = |outgrown: bool, edge: u64| {
        let steps = if outgrown { used.place(used.high) / 2 } else { 0 };
        steps.min(used.steps(edge)) * used.step
    };
    let below = room(used.low < grid.low, used.low.abs_diff(i64::MIN));
    let above = room(used.high > grid.high, used.high.abs_diff(i64::MAX));
    Frame {
        low: used.low.wrapping_sub_unsigned(below),
        high: used.high.wrapping_add_unsigned(above),
        ..used
    }
}
