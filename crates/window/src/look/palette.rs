use egui::{Color32, Context, Id, Shadow, Theme};
use ninefold_game::COLOURS;
use ninefold_text::{Badge, Look};

pub(crate) struct Palette {
    pub(crate) background: [Color32; 2],
    pub(crate) ripple: Color32,
    pub(crate) card: Color32,
    pub(crate) edge: Color32,
    shade: Color32,
    pub(crate) backdrop: Color32,
    pub(crate) control: Color32,
    pub(crate) ink: Color32,
    pub(crate) muted: Color32,
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    pub(crate) tint: Color32,
    pub(crate) entry: Color32,
    pub(crate) thin_line: Color32,
    pub(crate) thick_line: Color32,
    /// Behind the houses of the chosen cell.
    pub(crate) peer: Color32,
    /// Behind the digits equal to the chosen one.
    pub(crate) equal: Color32,
    pub(crate) conflict: Color32,
    pub(crate) conflict_tint: Color32,
    /// Round a control, where its filling alone would be too faint.
    pub(crate) control_edge: Color32,
    /// Behind the cells that pass the filter.
    pub(crate) filtered: Color32,
    /// Behind what the coach says to look at.
    pub(crate) hint_tint: Color32,
    /// The candidates that make a pattern.
    pub(crate) pattern: Color32,
    /// The purple, orange and blue of a pattern's other parts.
    pub(crate) parts: [Color32; 3],
    /// An entry that no short deduction supports.
    pub(crate) leap: Color32,
    /// What the player can colour cells with.
    pub(crate) colours: [Color32; COLOURS],
    /// The grey, green, purple and blue of wide clues, on which digits are read.
    pub(crate) clues: [Color32; 4],
    /// The shapes that stand in for digits.
    pub(crate) shapes: [Color32; 6],
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const LIGHT: Palette = Palette {
    background: [rgb(0xF3F6F8), rgb(0xDDE9EE)],
    ripple: Color32::from_rgba_unmultiplied_const(0x2A, 0x86, 0xA8, 24),
    card: rgb(0xFFFFFF),
    edge: rgb(0xD9E1E7),
    shade: Color32::from_rgba_unmultiplied_const(0x17, 0x23, 0x2D, 16),
    backdrop: Color32::from_rgba_unmultiplied_const(0x17, 0x2F, 0x3D, 84),
    control: rgb(0xEEF2F5),
    ink: rgb(0x17232D),
    muted: rgb(0x586875),
    accent: rgb(0x1B6A86),
    on_accent: rgb(0xFFFFFF),
    tint: rgb(0xE3F0F5),
    entry: rgb(0x1B63B5),
    thin_line: rgb(0xD2DBE2),
    thick_line: rgb(0x2B3A46),
    peer: rgb(0xF0F5F8),
    equal: rgb(0xD3E9F3),
    conflict: rgb(0xC62F2F),
    conflict_tint: rgb(0xFDEBEA),
    control_edge: Color32::TRANSPARENT,
    filtered: rgb(0xDDF4E0),
    hint_tint: rgb(0xFFF4D9),
    pattern: rgb(0x1A7548),
    parts: [rgb(0x7A35C2), rgb(0xA34E00), rgb(0x1560C4)],
    leap: rgb(0xA35A00),
    clues: [rgb(0xCFD6DC), rgb(0x9FDCB0), rgb(0xDABFF2), rgb(0x9CC6F0)],
    colours: [
        rgb(0xFFD7D3),
        rgb(0xFFDBB0),
        rgb(0xF9EE9C),
        rgb(0xC9EBB4),
        rgb(0xB1ECDF),
        rgb(0xC9E3FF),
        rgb(0xE4DBFF),
        rgb(0xFCD6F0),
        rgb(0xDDE2E6),
    ],
    shapes: [
        rgb(0x1B63B5),
        rgb(0x1A7548),
        rgb(0x7A45B8),
        rgb(0xB36A00),
        rgb(0xCB3577),
        rgb(0x0E7C86),
    ],
};

const DARK: Palette = Palette {
    background: [rgb(0x0F171D), rgb(0x13262F)],
    ripple: Color32::from_rgba_unmultiplied_const(0x6C, 0xC3, 0xE0, 22),
    card: rgb(0x18232B),
    edge: rgb(0x2A3944),
    shade: Color32::from_black_alpha(50),
    backdrop: Color32::from_black_alpha(140),
    control: rgb(0x212F39),
    ink: rgb(0xE8EEF2),
    muted: rgb(0x9AAAB6),
    accent: rgb(0x6CC3E0),
    on_accent: rgb(0x0C1A21),
    tint: rgb(0x1F3844),
    entry: rgb(0x86BDFF),
    thin_line: rgb(0x2E3E4A),
    thick_line: rgb(0x8799A6),
    peer: rgb(0x1E2C36),
    equal: rgb(0x204252),
    conflict: rgb(0xFF8A80),
    conflict_tint: rgb(0x41272B),
    control_edge: Color32::TRANSPARENT,
    filtered: rgb(0x1B3A2C),
    hint_tint: rgb(0x39331F),
    pattern: rgb(0x62D39A),
    parts: [rgb(0xCDA3FF), rgb(0xFFAE4A), rgb(0x6DB8FF)],
    leap: rgb(0xF2B24C),
    clues: [rgb(0x42515D), rgb(0x27633F), rgb(0x5C4385), rgb(0x2F5D92)],
    colours: [
        rgb(0x6E2E30),
        rgb(0x66401A),
        rgb(0x4E4913),
        rgb(0x29522A),
        rgb(0x125250),
        rgb(0x24477A),
        rgb(0x48387A),
        rgb(0x672C58),
        rgb(0x3F4852),
    ],
    shapes: [
        rgb(0x86BDFF),
        rgb(0x62D39A),
        rgb(0xC5A3FF),
        rgb(0xF2C14C),
        rgb(0xFF8FBE),
        rgb(0x5FD4DE),
    ],
};

const LIGHT_CONTRAST: Palette = Palette {
    background: [rgb(0xFFFFFF); 2],
    ripple: Color32::TRANSPARENT,
    edge: rgb(0x000000),
    control_edge: rgb(0x000000),
    control: rgb(0xF2F2F2),
    ink: rgb(0x000000),
    muted: rgb(0x222222),
    accent: rgb(0x00405C),
    tint: rgb(0xD6EBF5),
    entry: rgb(0x0033B0),
    thin_line: rgb(0x767676),
    thick_line: rgb(0x000000),
    peer: rgb(0xE6ECF0),
    equal: rgb(0xB9E0F5),
    conflict: rgb(0x990000),
    conflict_tint: rgb(0xFFE0DD),
    hint_tint: rgb(0xFFEB99),
    pattern: rgb(0x00522A),
    parts: [rgb(0x62129E), rgb(0x8F4000), rgb(0x0041B8)],
    ..LIGHT
};

const DARK_CONTRAST: Palette = Palette {
    background: [rgb(0x000000); 2],
    ripple: Color32::TRANSPARENT,
    card: rgb(0x000000),
    edge: rgb(0xFFFFFF),
    control_edge: rgb(0xFFFFFF),
    control: rgb(0x141414),
    ink: rgb(0xFFFFFF),
    muted: rgb(0xE0E0E0),
    accent: rgb(0x8FE3FF),
    on_accent: rgb(0x000000),
    tint: rgb(0x0F2F3D),
    entry: rgb(0xFFE566),
    thin_line: rgb(0x8A8A8A),
    thick_line: rgb(0xFFFFFF),
    peer: rgb(0x1C2328),
    equal: rgb(0x11465E),
    conflict: rgb(0xFFB0A8),
    conflict_tint: rgb(0x4A1512),
    hint_tint: rgb(0x3D3200),
    pattern: rgb(0x7DF5B6),
    parts: [rgb(0xDDB8FF), rgb(0xFFB454), rgb(0x85C6FF)],
    ..DARK
};

impl Palette {
    pub(crate) fn of(theme: Theme, is_high_contrast: bool) -> &'static Self {
        match (theme, is_high_contrast) {
            (Theme::Light, false) => &LIGHT,
            (Theme::Dark, false) => &DARK,
            (Theme::Light, true) => &LIGHT_CONTRAST,
            (Theme::Dark, true) => &DARK_CONTRAST,
        }
    }

    /// Whether that is a change.
    pub(super) fn set_high_contrast(ctx: &Context, is_high: bool) -> bool {
        let id = Id::unique("high contrast");
        ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), is_high)) != is_high
    }

    pub(crate) fn in_use(ctx: &Context) -> &'static Self {
        let is_high = ctx.data(|data| data.get_temp(Id::unique("high contrast")));
        Self::of(ctx.theme(), is_high == Some(true))
    }

    /// The colour that a phrase of the coach shares with its cells.
    pub(crate) fn colour_of(&self, look: Look) -> Color32 {
        let [purple, orange, blue] = self.parts;
        match look {
            Look::Part(Badge::GreenCircle) => self.pattern,
            Look::Part(Badge::PurpleSquare) => purple,
            Look::Part(Badge::OrangeDiamond) => orange,
            Look::Part(Badge::BlueShield) => blue,
            Look::Struck => self.conflict,
            Look::Placed => self.entry,
            Look::Area => self.leap,
        }
    }

    /// The ground of both.
    pub(crate) fn tint_of(&self, look: Look) -> Color32 {
        match look {
            Look::Struck => self.conflict_tint,
            Look::Area => self.hint_tint,
            look => self.card.lerp_to_gamma(self.colour_of(look), 0.13),
        }
    }

    /// The shadow of something this far above the page: 1 for a card.
    pub(crate) fn shadow(&self, height: u8) -> Shadow {
        Shadow { offset: [0, 2 * height as i8], blur: 10 * height, spread: 0, color: self.shade }
    }
}

#[cfg(test)]
mod tests {
    use egui::Rgba;

    use super::*;

    fn contrast(one: Color32, other: Color32) -> f32 {
        let luminance = |colour: Color32| {
            let linear = Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
    }

    #[test]
    fn text_stands_out_on_every_ground_that_it_is_drawn_on() {
        for (p, least) in
            [(&LIGHT, 4.5), (&DARK, 4.5), (&LIGHT_CONTRAST, 7.0), (&DARK_CONTRAST, 7.0)]
        {
            let grounds = [
                p.background[0],
                p.background[1],
                p.card,
                p.control,
                p.tint,
                p.peer,
                p.hint_tint,
                p.filtered,
            ];
            let on_any = [p.ink, p.muted, p.accent, p.entry]
                .into_iter()
                .flat_map(|text| grounds.map(|ground| (text, ground)));
            let particular = [
                (p.on_accent, p.accent),
                (p.ink, p.equal),
                (p.entry, p.equal),
                (p.conflict, p.conflict_tint),
                (p.conflict, p.card),
                (p.card, p.pattern),
                (p.card, p.entry),
            ];
            for look in Badge::ALL.map(Look::Part).into_iter().chain([Look::Struck, Look::Placed]) {
                assert!(contrast(p.colour_of(look), p.tint_of(look)) >= 4.5, "{look:?}");
            }
            let badges = p.parts.map(|ground| (p.card, ground));
            for (text, ground) in on_any.chain(particular).chain(badges) {
                assert!(
                    contrast(text, ground) >= least,
                    "{text:?} on {ground:?}: {}",
                    contrast(text, ground)
                );
            }
            for (text, ground) in
                [p.ink, p.entry].into_iter().flat_map(|text| p.colours.map(|ground| (text, ground)))
            {
                assert!(contrast(text, ground) >= 4.5, "{text:?} on the colour {ground:?}");
            }
        }
    }
}
