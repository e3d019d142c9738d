use egui::{Color32, Shadow, Theme, Ui};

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
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

static LIGHT: Palette = Palette {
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
};

static DARK: Palette = Palette {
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
};

impl Palette {
    pub(crate) fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    pub(crate) fn in_use(ui: &Ui) -> &'static Self {
        Self::of(Theme::from_dark_mode(ui.visuals().dark_mode))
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
        for p in [&LIGHT, &DARK] {
            let grounds = [p.background[0], p.background[1], p.card, p.control, p.tint, p.peer];
            let on_any = [p.ink, p.muted, p.accent, p.entry]
                .into_iter()
                .flat_map(|text| grounds.map(|ground| (text, ground)));
            let particular = [
                (p.on_accent, p.accent),
                (p.ink, p.equal),
                (p.entry, p.equal),
                (p.conflict, p.conflict_tint),
                (p.conflict, p.card),
            ];
            for (text, ground) in on_any.chain(particular) {
                assert!(
                    contrast(text, ground) >= 4.5,
                    "{text:?} on {ground:?}: {}",
                    contrast(text, ground)
                );
            }
        }
    }
}
