//! What `player.py` asks of the player. The emulator puts it in memory before the image starts.

use core::slice;

use crate::board::{BULK, SPARE};

/// The head of a job. Its steps follow it, and their texts and the egg follow those.
#[repr(C)]
pub struct Job {
    pub width: u16,
    pub height: u16,
    pub round: u32,
    pub strip_pixels: usize,
    /// With 0, the floor has the room of the default storage.
    pub spans: usize,
    pub egg: Bytes,
    steps: usize,
}

/// One thing to do.
#[repr(C)]
pub struct Step {
    pub op: Op,
    pub count: usize,
    pub text: Bytes,
}

/// `player.py` has the same list, and says what each does.
#[repr(u32)]
#[derive(Clone, Copy)]
#[expect(dead_code, reason = "the host makes them")]
pub enum Op {
    New,
    Request,
    Skip,
    Frames,
    Decisions,
    Survey,
    Screen,
    Capture,
    Restore,
}

/// A part of the job.
#[repr(C)]
pub struct Bytes {
    offset: usize,
    len: usize,
}

impl Bytes {
    pub fn get(&self) -> &'static [u8] {
        // SAFETY: only a job holds one, and it lies within that job.
        unsafe { slice::from_raw_parts((BULK.start + self.offset) as *const u8, self.len) }
    }
}

impl Job {
    /// # Safety
    /// The emulator has loaded one.
    pub unsafe fn loaded() -> (&'static Self, &'static [Step]) {
        let job = BULK.start as *const Self;
        // SAFETY: the caller's promise. Nothing writes there.
        unsafe {
            (
                &*job,
                slice::from_raw_parts(job.add(1).cast(), (*job).steps),
            )
        }
    }
}

/// The RAM for the buffers whose size a job chooses.
pub struct Spare(usize);

impl Spare {
    /// # Safety
    /// Nothing else uses the board's spare RAM.
    pub unsafe fn new() -> Self {
        Self(SPARE.start)
    }

    pub fn take<T: Copy>(&mut self, len: usize, value: T) -> &'static mut [T] {
        let start = self.0;
        self.0 += (len * size_of::<T>()).next_multiple_of(8);
        assert!(self.0 <= SPARE.end);
        // SAFETY: this RAM is aligned, and is given out once.
        let items = unsafe { slice::from_raw_parts_mut(start as *mut _, len) };
        items.fill(core::mem::MaybeUninit::new(value));
        // SAFETY: it has just been filled.
        unsafe { items.assume_init_mut() }
    }
}
