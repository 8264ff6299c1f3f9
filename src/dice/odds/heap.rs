//! Keeps the allocator from giving working memory back between the steps of a method.
//!
//! glibc shrinks its heap whenever the free end is twice the largest block that it has unmapped so
//! far (see `M_MMAP_THRESHOLD` in mallopt(3)). A method that makes and drops a few tables for each
//! face then faults every page in again at each step, which takes up to five times its budget.

use std::hint::black_box;
use std::sync::Once;

/// Smaller tables stay under glibc's starting threshold.
const WIDE_CELLS: f64 = 4096.0;

/// Several times what one step of such a method uses, at the widest dice that the budget allows.
const ROOM_BYTES: usize = 8 << 20;

/// Prepares for tables of this many cells. The block is never touched, so it takes no memory, and
/// other allocators are unaffected.
pub fn expect(cells: f64) {
    static RAISED: Once = Once::new();
    if cells > WIDE_CELLS {
        RAISED.call_once(|| drop(black_box(Vec::<u8>::with_capacity(ROOM_BYTES))));
    }
}
