//! Properties of the stage, the world, the painter and saves, over generated eggs and inputs.

mod extended;
mod laws;
mod memory;
mod model;
mod motion;
mod one_row_idle;
mod painting;
mod saves;
mod scenario;
mod values;
