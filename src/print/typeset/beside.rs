//! Places a figure: in the middle of the measure, or at the side of its text.

use super::codes;
use super::setter::Setter;
use super::strip::{self, Strip, together};
use crate::print::document::{Block, Figure};
use crate::print::frame::Frame;

impl Setter<'_> {
    pub(super) fn centered(&self, figure: &Figure, frame: Frame) -> Strip {
        let ems = match figure {
            Figure::Plate(_) => 0.0,
            Figure::Keys(_) => 0.5,
            _ => 1.0,
        };
        Strip::art(frame.centered(self.width), ems * self.em())
    }

    pub(super) fn beside(&self, figure: &Figure, text: &[Block]) -> Vec<Strip> {
        // The narrowest text that goes at the figure's side, and the gap between them.
        let (em, small) = (self.em(), self.design.small().size);
        let (least, gap) = match figure {
            Figure::Example(_) => (12.5 * em, 1.2 * em),
            Figure::Diagram(_) => (13.0 * em, 1.6 * em),
            _ => (10.0 * small, small),
        };
        let code = text.iter().find_map(|block| if let Block::Coded(code, _) = block { Some(code) } else { None });
        let least = code.map_or(least, |code| least.max(codes::side(code.size) + 0.01));
        // A solution is made narrower to leave room for the text, if it stays legible.
        let narrowed = self.within(self.width - gap - least);
        let gives_way = matches!(figure, Figure::Keys(keys) if narrowed.can_show(keys));
        let setter = if gives_way { &narrowed } else { self };
        let Some(frame) = setter.figure(figure) else { return self.all(text) };
        let free = self.width - frame.width;
        let side = (free >= gap + least - 0.01).then(|| self.within(free - gap).all(text));
        // Text at an example's side is narrow, so it goes there only if that saves room.
        let is_example = matches!(figure, Figure::Example(_));
        let most = if is_example { strip::height(&self.all(text)) + em + frame.height } else { f32::INFINITY };
        if let Some(side) = side.filter(|side| strip::height(side) <= self.height.min(most)) {
            let mut both = strip::stack(self.design, &side, self.width, frame.height);
            // An example stands level with the words under their heading, if they are deep enough for that.
            let heading = side.get(1).filter(|_| is_example).map_or(0.0, |next| side[0].height + next.lead + 0.3 * em);
            let top = heading.min(both.height - frame.height);
            both.place(frame, free, top);
            return vec![Strip::art(both, side.first().map_or(0.0, |first| first.lead))];
        }
        let drawing = vec![self.centered(figure, frame)];
        match (figure, text) {
            // A diagram comes before the words that speak of it. Only its legend may be parted from it.
            (Figure::Diagram(_), [words @ .., legend]) => {
                [together([drawing, self.all(words)].concat()), self.strips(legend)].concat()
            }
            _ => together([self.all(text), drawing].concat()),
        }
    }
}
