//! The reference decoder, world, renderer and save model for eggs: pixel-art desk pets in one file.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod egg;
