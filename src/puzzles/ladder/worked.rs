//! A worked example: one step of a real solve, as a picture with a caption.

use super::climb::climb;
use super::position::Position;
use super::step::{Caption, Need, Step};
use crate::common::sketch::Sketch;

pub struct Worked<Picture = Sketch> {
    pub picture: Picture,
    pub caption: Caption,
    pub need: Need,
    /// Whether its step writes something in.
    pub writes: bool,
}

impl<Picture> Worked<Picture> {
    /// The lower this is, the better the lesson.
    pub fn rank(&self) -> (Need, usize) {
        (self.need, self.caption.length)
    }
}

/// The best example of a rung in any position that a solve from `start` goes through.
pub fn worked<P: Position, Picture>(
    start: impl Fn() -> P,
    rung: usize,
    draw: impl Fn(&P, &Step<P::Reason>) -> Picture,
) -> Option<Worked<Picture>> {
    let (mut position, mut solved, mut best) = (start(), start(), None::<Worked<Picture>>);
    climb(&mut solved);
    // A rung may count on the lower ones having had their turn, and can go wrong where they have not.
    let is_sound = |step: &Step<P::Reason>| {
        step.effects.iter().all(|it| (it.candidates & solved.candidates()[usize::from(it.at)] != 0) == step.writes)
    };
    while let round @ [next, ..] = &position.next_round()[..] {
        let need = match next {
            _ if next.rung == rung => Need::Crux,
            _ if next.writes => Need::Optional,
            _ => Need::Stuck,
        };
        if next.rung <= rung && best.as_ref().is_none_or(|best| need <= best.need) {
            for step in position.find(rung).iter().filter(|step| is_sound(step)) {
                let is_better = |caption: &Caption| best.as_ref().is_none_or(|it| (need, caption.length) < it.rank());
                if let Some(caption) = position.caption(step, need).filter(is_better) {
                    best = Some(Worked { picture: draw(&position, step), caption, need, writes: step.writes });
                }
            }
        }
        round.iter().for_each(|step| position.take(step));
    }
    best
}
