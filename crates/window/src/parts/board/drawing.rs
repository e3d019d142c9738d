//! What the coach draws: badges, strikes, arrows, and the numbers of rows and columns.

use egui::epaint::QuadraticBezierShape;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use ninefold_game::Candidate;
use ninefold_grid::{Cell, HouseKind};
use ninefold_text::{Badge, Link, Look};

use super::Painting;
use crate::look::{badges, fonts};

/// How far an arrow bows from the straight line, which would run through the notes between its ends.
const BOW: f32 = 0.11;
const CURVE_POINTS: u8 = 24;

impl Painting<'_> {
    pub(super) fn is_drawn_over(&self, candidate: Candidate) -> bool {
        let picture = self.picture;
        [&picture.ringed, &picture.struck, &picture.placed]
            .iter()
            .any(|all| all.contains(&candidate))
            || self.picture.badge_of(candidate).is_some()
            || self
                .sketches
                .iter()
                .any(|&(at, sketch)| at == candidate || sketch.far_end() == Some(candidate))
    }

    /// With no candidates on show, the digit to write is drawn full size.
    pub(super) fn shows_placement_in(&self, cell: Cell) -> bool {
        self.picture.candidates.is_none() && self.picture.placed.iter().any(|it| it.cell == cell)
    }

    pub(super) fn ring_radius(&self) -> f32 {
        (self.note_size() * 0.7).min(self.geometry.note_room().min_elem() * 0.56)
    }

    fn colour_of(&self, badge: Badge) -> Color32 {
        self.palette.colour_of(Look::Part(badge))
    }

    pub(super) fn badge(&self, badge: Badge, place: Pos2, fill: Color32, stroke: Stroke) {
        self.painter.add(badges::shape(badge, place, self.ring_radius(), fill, stroke));
    }

    pub(super) fn under_digits(&self) {
        let (palette, geometry, picture) = (self.palette, self.geometry, self.picture);
        for ends in &picture.guides {
            let stroke = Stroke::new(geometry.pitch * 0.07, palette.pattern.gamma_multiply(0.28));
            self.painter.line_segment(ends.map(|cell| geometry.cell(cell).center()), stroke);
        }
        for cell in picture.witnesses {
            let stroke = Stroke::new(geometry.thick, palette.pattern);
            let fill = palette.tint_of(Look::Part(Badge::GreenCircle));
            self.painter.circle(geometry.cell(cell).center(), geometry.pitch * 0.41, fill, stroke);
        }
        let is_bare = |&cell: &Cell| {
            picture.candidates.is_none()
                && (self.board.marks(cell).centre | self.board.marks(cell).corner).is_empty()
        };
        for cell in picture.barred.iter().filter(is_bare) {
            let (centre, reach) = (geometry.cell(cell).center(), geometry.pitch * 0.11);
            for slant in [vec2(reach, reach), vec2(reach, -reach)] {
                let stroke = Stroke::new(geometry.thick, palette.conflict.gamma_multiply(0.7));
                self.painter.line_segment([centre - slant, centre + slant], stroke);
            }
        }
    }

    pub(super) fn over_digits(&self) {
        let (palette, picture, radius) = (self.palette, self.picture, self.ring_radius());
        picture.earlier_links.iter().for_each(|link| self.link(link, 0.35));
        picture.links.iter().for_each(|link| self.link(link, 1.0));
        let glyphs = self.glyphs(fonts::semibold(self.note_size()));
        let members = picture.parts.iter().flat_map(|part| &part.members);
        for candidate in members.chain(&picture.ringed) {
            if picture.struck.contains(candidate) || picture.placed.contains(candidate) {
                continue;
            }
            let badge = self.picture.badge_of(*candidate).unwrap_or(Badge::GreenCircle);
            self.badge(badge, self.place(candidate), self.colour_of(badge), Stroke::NONE);
            self.painter.add(glyphs.shape(candidate.digit, self.place(candidate), palette.card));
        }
        for candidate in &picture.struck {
            let (place, stroke) = (self.place(candidate), Stroke::new(1.5, palette.conflict));
            let reach = vec2(1.0, -1.0).normalized() * radius * 1.3;
            // One that belongs to a part keeps that part's outline.
            let (badge, outline) = match self.picture.badge_of(*candidate) {
                Some(badge) => (badge, Stroke::new(1.8, self.colour_of(badge))),
                None => (Badge::GreenCircle, stroke),
            };
            self.badge(badge, place, palette.conflict_tint, outline);
            self.painter.line_segment([place - reach, place + reach], stroke);
            self.painter.add(glyphs.shape(candidate.digit, place, palette.ink));
        }
        for candidate in &picture.placed {
            if self.shows_placement_in(candidate.cell) {
                let centre = self.geometry.cell(candidate.cell).center();
                let large = self.glyphs(fonts::semibold(self.digit_size()));
                self.painter.circle_filled(centre, self.geometry.pitch * 0.41, palette.entry);
                self.painter.add(large.shape(candidate.digit, centre, palette.card));
            } else {
                let place = self.place(candidate);
                self.painter.circle(
                    place,
                    radius + 2.5,
                    palette.card,
                    Stroke::new(1.3, palette.entry),
                );
                match self.picture.badge_of(*candidate) {
                    Some(badge) => self.badge(badge, place, self.colour_of(badge), Stroke::NONE),
                    None => self.badge(Badge::GreenCircle, place, palette.entry, Stroke::NONE),
                }
                self.painter.add(glyphs.shape(candidate.digit, place, palette.card));
            }
        }
        if picture.has_rulers {
            self.rulers();
        }
        if picture.has_box_numbers {
            self.box_numbers();
        }
    }

    pub(super) fn place(&self, candidate: &Candidate) -> Pos2 {
        self.geometry.note(candidate.cell, candidate.digit)
    }

    /// Each false candidate is joined to the nearest true one in its sight, so that a link between
    /// groups is not a thicket.
    fn link(&self, link: &Link, opacity: f32) {
        let colour = if link.is_strong { self.palette.accent } else { self.palette.conflict };
        let colour = colour.gamma_multiply(opacity);
        let (held, lost) =
            if link.is_strong { (&link.to, &link.from) } else { (&link.from, &link.to) };
        for one in lost {
            let sight = self.board.rules().bound_to(one.cell) | one.cell;
            let place = self.place(one);
            let in_sight =
                held.iter().filter(|it| sight.contains(it.cell)).map(|it| self.place(it));
            match in_sight.min_by(|a, b| a.distance(place).total_cmp(&b.distance(place))) {
                Some(nearest) if link.is_strong => self.arrow(place, nearest, colour, true),
                Some(nearest) => self.arrow(nearest, place, colour, false),
                None => {}
            }
        }
    }

    /// The way from one candidate to another, which stops short of both.
    pub(super) fn curve(&self, from: Pos2, to: Pos2) -> Vec<Pos2> {
        let (span, clearance) = (to - from, self.ring_radius() + 1.5);
        // Neighbours in one cell have no room between them, so their arrow swings wide.
        let bow = if span.length() < clearance * 4.0 {
            clearance * 2.8
        } else {
            (span.length() * BOW).min(self.geometry.pitch * 0.5)
        };
        let control = from.lerp(to, 0.5) + span.normalized().rot90() * bow;
        let curve = QuadraticBezierShape::from_points_stroke(
            [from, control, to],
            false,
            Color32::TRANSPARENT,
            Stroke::NONE,
        );
        let steps = (span.length() / 3.0).max(f32::from(CURVE_POINTS)) as u16;
        (0..=steps)
            .map(|step| curve.sample(f32::from(step) / f32::from(steps)))
            .filter(|point| point.distance(from) > clearance && point.distance(to) > clearance)
            .collect()
    }

    pub(super) fn link_width(&self) -> f32 {
        (self.geometry.pitch * 0.028).clamp(1.2, 2.2)
    }

    fn arrow(&self, from: Pos2, to: Pos2, colour: Color32, is_solid: bool) {
        let points = self.curve(from, to);
        let [_, .., before, tip] = points[..] else { return };
        let width = self.link_width();
        let (heading, stroke) = ((tip - before).normalized(), Stroke::new(width, colour));
        let base = tip - heading * width * 3.8;
        let shaft: Vec<Pos2> =
            points.into_iter().filter(|point| point.distance(tip) > width * 2.5).collect();
        if is_solid {
            self.painter.add(Shape::line(shaft, stroke));
        } else {
            self.painter.extend(Shape::dashed_line(&shaft, stroke, width * 2.6, width * 1.8));
        }
        let barb: Vec2 = heading.rot90() * width * 2.1;
        self.painter.add(Shape::convex_polygon(
            vec![tip, base - barb, base + barb],
            colour,
            Stroke::NONE,
        ));
    }

    /// Each sits in a square at its box's first corner.
    fn box_numbers(&self) {
        let boxes =
            self.board.rules().layout().houses().iter().filter(|it| it.kind() == HouseKind::Box);
        for house in boxes {
            let place = self.geometry.cell(house.cells()[0]).min;
            self.painter.rect_filled(
                Rect::from_center_size(place, Vec2::splat(14.0)),
                3,
                self.palette.thick_line,
            );
            self.painter.text(
                place,
                Align2::CENTER_CENTER,
                house.number(),
                fonts::medium(if self.is_large { 11.5 } else { 9.5 }),
                self.palette.card,
            );
        }
    }

    /// The numbers sit astride the edge of the card, so that the board does not move to make room.
    fn rulers(&self) {
        let (palette, geometry) = (self.palette, self.geometry);
        for rank in 0..geometry.size.side() {
            let along = geometry.grid.min + Vec2::splat((rank as f32 + 0.5) * geometry.pitch);
            let edge = (geometry.grid.min - Vec2::splat(7.0))
                .max(geometry.sight.intersect(self.painter.clip_rect()).shrink(8.0).min);
            for place in [pos2(along.x, edge.y), pos2(edge.x, along.y)] {
                self.painter.circle(place, 7.5, palette.card, Stroke::new(1.0, palette.edge));
                self.painter.text(
                    place,
                    Align2::CENTER_CENTER,
                    rank + 1,
                    fonts::medium(if self.is_large && geometry.size.side() <= 9 {
                        11.5
                    } else {
                        9.5
                    }),
                    palette.muted,
                );
            }
        }
    }
}
