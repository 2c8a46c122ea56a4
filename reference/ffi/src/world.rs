//! Starting a world, and moving it by requests and ticks.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use negg::borrowed::Request;
use negg::storage::{Buffers, Span, Tables};
use negg::{Code, Screen, Stage, State, World};

use crate::arguments::{checked, input, output, setter};
use crate::egg::{EggSlot, NeggEgg};
use crate::panel::Panel;
use crate::result::{NeggResult, Outcome, attempt};
use crate::slot::{Slot, holds};
use crate::text::{Names, bytes_of};

/// The ticks in one second.
pub const NEGG_TICKS_PER_SECOND: u32 = 60;
/// Spans enough for an ordinary floor on a screen of 280 x 240.
pub const NEGG_DEFAULT_SPANS: usize = 224;
/// Bytes enough for about 16 mutations that move something.
pub const NEGG_DEFAULT_MUTATION_BYTES: usize = 512;

const _: () = {
    assert!(NEGG_TICKS_PER_SECOND == negg::world::TICKS_PER_SECOND);
    type Same = negg::Storage<NEGG_DEFAULT_SPANS, NEGG_DEFAULT_MUTATION_BYTES>;
    let _: Same = <negg::Storage>::new();
    assert!(holds::<NeggSpan, Span>() && size_of::<NeggSpan>() == size_of::<Span>());
};

/// One pet on one screen, and what of it the panel still lacks. Its fields are private.
#[cfg(feature = "extended")]
#[repr(C)]
pub struct NeggWorld {
    private_bytes: [u64; 436],
    private_words: [usize; 32],
}

/// The same, without room for an egg's newer fields.
#[cfg(not(feature = "extended"))]
#[repr(C)]
pub struct NeggWorld {
    private_bytes: [u64; 344],
    private_words: [usize; 32],
}

/// Room for one run of walkable pixels in a row of the floor. Its fields are private.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct NeggSpan {
    private_bytes: [u32; 3],
}

/// The memory whose size you choose. It belongs to one world for as long as that is used.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct NeggStorage {
    /// The floor.
    pub spans: *mut NeggSpan,
    /// How many there are.
    pub span_count: usize,
    /// The mutations. It may be NULL, with 0 bytes, for a world that takes none.
    pub mutations: *mut u8,
    /// How many bytes there are.
    pub mutation_bytes: usize,
}

/// A display.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct NeggScreen {
    /// From 16 to 2,048.
    pub width: u16,
    /// From 16 to 2,048.
    pub height: u16,
    /// Whether only the circle shows.
    pub round: bool,
}

/// A world on its present tick.
#[repr(C)]
pub struct NeggInfo {
    /// The present tick.
    pub tick: u64,
    /// The state that shows, such as "wander". It lasts for ever.
    pub state: *const c_char,
    /// The state hash, which is the same in every implementation.
    pub hash: u32,
    /// The spans that it needs now.
    pub spans_used: usize,
    /// The bytes of mutations that it needs now.
    pub mutation_bytes_used: usize,
}

/// What a `NeggWorld` holds. The parts are reached one by one, as `slot` borrows `tables`.
#[repr(C)]
struct Memory {
    slot: Slot<Player>,
    tables: MaybeUninit<Tables>,
}

const _: () = assert!(holds::<NeggWorld, Memory>(), "enlarge NeggWorld");

pub(crate) struct Player {
    world: World<'static>,
    panel: Panel,
    egg: *const NeggEgg,
    egg_generation: usize,
}

impl Player {
    /// A world whose egg has been opened again holds offsets into a file that is gone.
    unsafe fn check_egg(&self) -> Outcome<()> {
        // SAFETY: the contract keeps a world's egg in its place.
        let is_same = unsafe { EggSlot::at(self.egg) }?.generation() == self.egg_generation;
        is_same.then_some(()).ok_or(NeggResult::CLOSED)
    }

    pub fn world_mut(&mut self) -> &mut World<'static> {
        self.panel.expect_change();
        &mut self.world
    }

    pub fn panel(&mut self) -> (&mut Panel, &Stage<'static>) {
        self.panel.catch_up(&self.world);
        (&mut self.panel, self.world.stage())
    }
}

pub(crate) unsafe fn started<'a>(world: *const NeggWorld) -> Outcome<&'a World<'static>> {
    // SAFETY: the contract; and the slot is at the start of `Memory`.
    let player = unsafe { Slot::<Player>::at(world) }?.get()?;
    // SAFETY: the contract.
    unsafe { player.check_egg() }?;
    Ok(&player.world)
}

pub(crate) unsafe fn player<'a>(world: *mut NeggWorld) -> Outcome<&'a mut Player> {
    // SAFETY: the contract; and the slot is at the start of `Memory`.
    let player = unsafe { Slot::<Player>::at_mut(world) }?.get_mut()?;
    // SAFETY: the contract.
    unsafe { player.check_egg() }?;
    Ok(player)
}

/// The world that was in `world` must be closed.
unsafe fn buffers(world: *mut NeggWorld, storage: NeggStorage) -> Outcome<Buffers<'static>> {
    let memory = checked(world)?.cast::<Memory>().as_ptr();
    // SAFETY: a `NeggWorld` holds a `Memory`, and only the closed world had these tables.
    let tables = unsafe { &mut (*memory).tables }.write(Tables::EMPTY);
    // SAFETY: the contract gives the storage to this world. A `NeggSpan` has the layout of a `Span`,
    // which is whole numbers alone.
    let spans = unsafe { output(storage.spans.cast::<Span>(), storage.span_count) }?;
    // SAFETY: the contract gives the storage to this world.
    let mutations = unsafe { output(storage.mutations, storage.mutation_bytes) }?;
    Ok(Buffers {
        tables,
        spans,
        mutations,
    })
}

/// Starts a world of `egg` at tick 0 and 12:30, with all of the screen still to be painted.
///
/// Whatever comes of it, the world that was in `world` is closed. Several worlds may share an egg.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_start(
    world: *mut NeggWorld,
    egg: *const NeggEgg,
    screen: NeggScreen,
    seed: u64,
    storage: NeggStorage,
) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract; and the slot is at the start of `Memory`.
        let slot = unsafe { Slot::<Player>::at_mut(world) }?;
        slot.close();
        // SAFETY: the contract keeps the egg in its place, and `check_egg` notices another in it.
        let egg_slot = unsafe { EggSlot::at(egg) }?;
        let screen = Screen::new(screen.width, screen.height, screen.round)
            .map_err(|_| NeggResult::misuse(c"call.screen"))?;
        // SAFETY: the contract, and the slot is closed.
        let buffers = unsafe { buffers(world, storage) }?;
        let world = World::new(Stage::new_in(egg_slot.get()?, screen, buffers)?, seed);
        slot.fill(Player {
            panel: Panel::new(&world),
            world,
            egg,
            egg_generation: egg_slot.generation(),
        });
        Ok(NeggResult::OK)
    })
}

/// Applies a request: `size` bytes of JSON, which need no terminator. A refusal changes nothing.
///
/// `{"state":"party","for":600}`, `{"event":"tap"}`, `{"clock":"18:00"}` or
/// `{"mutate":{"kind":"placed","address":"scene:home","data":[40,90]}}`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_apply(
    world: *mut NeggWorld,
    request: *const c_char,
    size: usize,
) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let player = unsafe { player(world) }?;
        // SAFETY: the contract.
        let text = str::from_utf8(unsafe { input(request.cast(), size) }?)
            .map_err(|at| NeggResult::refused(Code::RequestJson, None, Some(at.valid_up_to())))?;
        player.world_mut().apply(&Request::parse(text)?)?;
        Ok(NeggResult::OK)
    })
}

/// Lets `ticks` pass. It costs by the pet's decisions on the way, and not by the ticks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_advance(world: *mut NeggWorld, ticks: u64) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        unsafe { player(world) }?.world_mut().advance(ticks);
        Ok(NeggResult::OK)
    })
}

/// Makes room by forgetting each mutation that a later one has replaced, and each repeated discovery.
/// The pet and every picture to come stay the same; the state hash changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_drop_superseded(world: *mut NeggWorld) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        (unsafe { player(world) }?.world_mut()).drop_superseded_mutations();
        Ok(NeggResult::OK)
    })
}

/// Fills in `info`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_info(world: *const NeggWorld, info: *mut NeggInfo) -> NeggResult {
    static STATES: Names<{ bytes_of(State::NAMES) }> = Names::new(State::NAMES);
    attempt(|| {
        // SAFETY: the contract.
        let world = unsafe { started(world) }?;
        let used = world.stage().capacity_used();
        // SAFETY: the contract.
        let set = unsafe { setter(info) }?;
        set(NeggInfo {
            tick: world.tick(),
            state: STATES.get(world.state() as usize),
            hash: world.hash(),
            spans_used: used.spans,
            mutation_bytes_used: used.mutation_bytes,
        });
        Ok(NeggResult::OK)
    })
}
