//! The op `observe`: what shows, in words that need no hash.

use alloc::string::String;

use negg::screen::picture_name;
use negg::states::Bubble;
use negg::{State, World};
use serde::Serialize;

use crate::MAX_LOOKS;
use crate::message::{Answer, Message, accept, decimal, required};
use crate::ops::pair;

#[derive(Serialize)]
struct Look<'a> {
    state: State,
    anim: &'a str,
    row: u8,
    frame: u8,
    feet: [i32; 2],
    bubble: Option<Bubble>,
    ball: Option<[i32; 2]>,
    picture: &'static str,
}

fn look(world: &World<'_>) -> Answer {
    let pose = world.pose();
    let anim = &world.stage().egg().anims()[pose.anim];
    accept(&Look {
        state: world.state(),
        anim: anim.name(),
        row: pose.facing as u8 % anim.rows,
        frame: pose.frame,
        feet: pair(pose.feet),
        bubble: pose.bubble,
        ball: pose.ball.map(|ball| pair(ball.centre)),
        picture: picture_name(world.time(), world.stage()),
    })
}

pub fn observe(world: &mut World<'_>, message: &Message<'_>) -> Answer {
    let ticks = decimal(message.ticks.as_deref(), "ticks")?;
    let count = required(message.count.filter(|&count| count <= MAX_LOOKS), "count")?;
    let mut reply = String::from("{\"seen\":[");
    for index in 0..count {
        world.advance(ticks);
        reply.extend((index > 0).then_some(','));
        reply += &look(world)?;
    }
    Ok(reply + "]}")
}
