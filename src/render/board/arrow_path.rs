//! The shape of an arrow: three straight segments, joined at two rounded corners that are called knees.

use super::curve::{arrowhead, direction};
use crate::render::paint::{Point, Shape, on_curve, scaled};

/// From the base of an arrowhead to its tip.
pub(super) const HEAD: f32 = 30.0;
/// How far from a knee the bend begins, if there is room.
const BEND: f32 = 44.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct ArrowPath {
    /// The tail, two knees and the tip.
    pub corners: [Point; 4],
    pub two_headed: bool,
}

impl ArrowPath {
    /// The length of the three segments, ignoring the rounding of the knees.
    pub(super) fn length(self) -> f32 {
        self.corners.windows(2).map(|run| run[0].distance(run[1])).sum()
    }

    /// The arrow's line, which stops at the base of each head.
    pub(super) fn shaft(self) -> Shape {
        let [tail, first, second, tip] = self.corners;
        let start = towards(tail, first, self.tail_head());
        let end = towards(tip, second, HEAD);
        Shape::traced(|pen| {
            pen.move_to(start.x, start.y);
            for [before, knee, after] in self.bends() {
                pen.line_to(before.x, before.y);
                pen.quad_to(knee.x, knee.y, after.x, after.y);
            }
            pen.line_to(end.x, end.y);
        })
    }

    pub(super) fn heads(self) -> Vec<Shape> {
        let [tail, first, second, tip] = self.corners;
        let head = |knee, tip, length| {
            arrowhead(towards(tip, knee, length), scaled(direction(knee, tip), length + 4.0))
        };
        let back = self.two_headed.then(|| head(first, tail, self.tail_head()));
        [head(second, tip, HEAD)].into_iter().chain(back).collect()
    }

    /// Points along the middle, from tail to tip, about `spacing` apart.
    pub(super) fn points(self, spacing: f32) -> Vec<Point> {
        let ([tail, .., tip], [first, second]) = (self.corners, self.bends());
        let straight = |from: Point, to: Point| [from, scaled(from + to, 0.5), to];
        let stretches = [
            straight(tail, first[0]),
            first,
            straight(first[2], second[0]),
            second,
            straight(second[2], tip),
        ];
        let mut points = Vec::with_capacity((self.length() / spacing) as usize + stretches.len());
        for stretch in stretches {
            let count = (stretch[0].distance(stretch[2]) / spacing).round();
            points.extend((0..count as u16).map(|step| on_curve(stretch, f32::from(step) / count)));
        }
        points.push(tip);
        points
    }

    /// The length of the head at the tail. Only a swap has one, and it is smaller, to show which piece moves.
    fn tail_head(self) -> f32 {
        if self.two_headed { HEAD * 0.75 } else { 0.0 }
    }

    /// Where each bend begins, its knee, and where it ends. No bend reaches into an arrowhead.
    fn bends(self) -> [[Point; 3]; 2] {
        let [tail, first, second, tip] = self.corners;
        let inward = BEND.min(first.distance(second) / 2.0);
        let outward = |knee: Point, end, head: f32| towards(knee, end, (knee.distance(end) - head).min(BEND));
        [
            [outward(first, tail, self.tail_head()), first, towards(first, second, inward)],
            [towards(second, first, inward), second, outward(second, tip, HEAD)],
        ]
    }
}

fn towards(from: Point, to: Point, distance: f32) -> Point {
    from + scaled(direction(from, to), distance)
}
