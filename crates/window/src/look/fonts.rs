//! Inter, with Noto Sans for Chinese.

use std::sync::{Arc, LazyLock};

use egui::{FontData, FontDefinitions, FontFamily, FontId};
use ninefold_text::fonts;

static MEDIUM: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("medium".into()));
static SEMIBOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("semibold".into()));

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn medium(size: f32) -> FontId {
    FontId::new(size, MEDIUM.clone())
}

pub(crate) fn semibold(size: f32) -> FontId {
    FontId::new(size, SEMIBOLD.clone())
}

pub(super) fn definitions() -> FontDefinitions {
    let files: [(&str, &[u8]); 5] = [
        ("inter", fonts::INTER_REGULAR),
        ("inter medium", fonts::INTER_MEDIUM),
        ("inter semibold", fonts::INTER_SEMIBOLD),
        ("noto", fonts::NOTO_REGULAR),
        ("noto bold", fonts::NOTO_BOLD),
    ];
    let families = [
        (FontFamily::Proportional, ["inter", "noto"]),
        (FontFamily::Monospace, ["inter", "noto"]),
        (MEDIUM.clone(), ["inter medium", "noto"]),
        (SEMIBOLD.clone(), ["inter semibold", "noto bold"]),
    ];
    let mut definitions = FontDefinitions::empty();
    definitions.font_data.extend(
        files.map(|(name, bytes)| (name.to_owned(), Arc::new(FontData::from_static(bytes)))),
    );
    definitions
        .families
        .extend(families.map(|(family, names)| (family, names.map(str::to_owned).to_vec())));
    definitions
}
