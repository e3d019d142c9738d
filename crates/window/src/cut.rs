//! Layout by cutting pieces off a rectangle.

use egui::{Rect, Vec2, vec2};

/// Each `cut_` method returns the piece, and leaves the rest in `self`.
pub(crate) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Equal pieces in reading order.
    fn tiles(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Rect>;
    /// Equal pieces side by side.
    fn split<const N: usize>(self, gap: f32) -> [Rect; N];
    /// A piece of this size from the middle.
    fn centred(self, size: Vec2) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let piece;
        (piece, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        piece
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let piece;
        (*self, piece) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        piece
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let piece;
        (piece, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        piece
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let piece;
        (*self, piece) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        piece
    }

    fn tiles(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let pitch = (self.size() + Vec2::splat(gap)) / vec2(columns as f32, rows as f32);
        (0..columns * rows).map(move |index| {
            let place = vec2((index % columns) as f32, (index / columns) as f32);
            Rect::from_min_size(self.min + pitch * place, pitch - Vec2::splat(gap))
        })
    }

    fn split<const N: usize>(self, gap: f32) -> [Rect; N] {
        let mut tiles = self.tiles(N, 1, gap);
        std::array::from_fn(|_| tiles.next().unwrap_or(self))
    }

    fn centred(self, size: Vec2) -> Rect {
        Rect::from_center_size(self.center(), size)
    }
}
