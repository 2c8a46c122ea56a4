//! Whether frames come in order and on time.

use std::ops::RangeInclusive;

use negg::states::Entry;

use super::breach::{Check, always, breach, rule};
use super::look::Look;
use super::setting::Clip;

/// One frame of a display that shows 30 a second.
const SLACK_TICKS: f64 = 2.0;
const SLACK_SHARE: f64 = 0.04;

/// The ticks that may pass for something that should take `ticks`.
pub fn about(ticks: f64) -> RangeInclusive<f64> {
    let slack = SLACK_TICKS + ticks * SLACK_SHARE;
    ticks - slack..=ticks + slack
}

/// One showing of a frame.
#[derive(Clone, Copy, Debug)]
pub struct Showing {
    pub frame: usize,
    /// The first and the last tick on which it was seen.
    pub first: u64,
    pub last: u64,
    /// A tick on which it had not begun, and one on which it was over, where they are known.
    pub before: Option<u64>,
    pub after: Option<u64>,
}

/// The showings in `looks`, which are of one animation.
pub fn showings(looks: &[Look]) -> Vec<Showing> {
    let mut showings: Vec<Showing> = Vec::new();
    for same in looks.chunk_by(|a, b| a.frame == b.frame) {
        let (first, last) = (same[0].tick, same[same.len() - 1].tick);
        let before = showings.last_mut().map(|previous| {
            previous.after = Some(first);
            previous.last
        });
        showings.push(Showing {
            frame: same[0].frame,
            first,
            last,
            before,
            after: None,
        });
    }
    showings
}

/// An animation, as it is to be played.
pub struct Playing<'a> {
    pub clip: &'a Clip,
    /// 1 is its own speed.
    speed: f64,
    frames: RangeInclusive<usize>,
    /// The rule that says which frames follow each other.
    order: &'static str,
}

impl<'a> Playing<'a> {
    /// Every frame, at the animation's own speed.
    pub fn whole(clip: &'a Clip) -> Self {
        Self {
            clip,
            speed: 1.0,
            frames: 0..=clip.durations.len() - 1,
            order: rule::FRAMES,
        }
    }

    pub fn of((entry, clip): (Entry, &'a Clip)) -> Self {
        let mut playing = Self::whole(clip);
        playing.speed = f64::from(entry.speed) / 100.0;
        if entry.strike {
            playing.order = rule::STRIKE;
            if let [Some(rush), _, Some(back)] = clip.markers {
                playing.frames = rush.into()..=back.into();
            }
        }
        playing
    }

    pub fn last_frame(&self) -> usize {
        *self.frames.end()
    }

    /// The ticks for which `frame` shows.
    pub fn length(&self, frame: usize) -> f64 {
        f64::from(self.clip.durations[frame]) / self.speed
    }

    /// The ticks of one play.
    pub fn total(&self) -> f64 {
        self.frames.clone().map(|frame| self.length(frame)).sum()
    }

    /// Judges `looks` as any part of the loop.
    pub fn judge_loop(&self, looks: &[Look]) -> Check {
        let allowed = format!("frames {} to {}", self.frames.start(), self.last_frame());
        let is_in_loop = |look: &Look| self.frames.contains(&look.frame);
        always(self.order, looks, is_in_loop, allowed)?;
        // A loop of one frame never shows where that frame ends.
        if self.frames.start() == self.frames.end() {
            return Ok(());
        }
        let showings = showings(looks);
        self.judge_order(&showings)?;
        // A turn may have held the first frame, unseen if the animation has one row.
        let is_held = showings.len() > 1 && showings[0].frame == *self.frames.start();
        self.judge(&showings[usize::from(is_held)..])
    }

    pub fn judge(&self, showings: &[Showing]) -> Check {
        self.judge_order(showings)?;
        // The shortest stretch that is wrong says most.
        (1..=showings.len())
            .flat_map(|count| showings.windows(count))
            .try_for_each(|stretch| self.judge_time(stretch))
    }

    pub fn judge_order(&self, showings: &[Showing]) -> Check {
        for [a, b] in showings.array_windows() {
            let next = Some(a.frame + 1).filter(|next| self.frames.contains(next));
            let next = next.unwrap_or(*self.frames.start());
            if b.frame != next {
                let (name, from, to) = (self.clip.name, a.frame, b.frame);
                let seen = format!("{name} goes from frame {from} to frame {to}");
                return breach(self.order, [a.last, b.first], seen, format!("frame {next}"));
            }
        }
        Ok(())
    }

    fn judge_time(&self, stretch: &[Showing]) -> Check {
        let (start, end) = (stretch[0], stretch[stretch.len() - 1]);
        let due: f64 = stretch.iter().map(|it| self.length(it.frame)).sum();
        let allowed = about(due);
        let least = end.last - start.first + 1;
        let most = start.before.zip(end.after).map(|(a, b)| b - a - 1);
        let seen = match most {
            _ if least as f64 > *allowed.end() => format!("at least {least}"),
            Some(most) if (most as f64) < *allowed.start() => format!("at most {most}"),
            _ => return Ok(()),
        };
        let frames: Vec<_> = stretch.iter().map(|it| it.frame.to_string()).collect();
        breach(
            rule::FRAMES,
            [start.first, end.last],
            format!(
                "{seen} ticks for frame {} of {}",
                frames.join(" + "),
                self.clip.name
            ),
            format!(
                "{:.1} to {:.1} ticks: {due:.1} at speed {}",
                allowed.start(),
                allowed.end(),
                self.speed
            ),
        )
    }
}
