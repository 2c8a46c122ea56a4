//! Pet folders, contact sheets and bundles, through the crate's public API.

mod base_pets;
mod bundle;
mod fixture;
mod newer;
mod pack;
mod png_kinds;
mod refusals;
mod sheet;
mod unpack;
mod zip;
