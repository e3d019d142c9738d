//! Inter, with Noto Sans for Chinese.

use std::sync::{Arc, LazyLock};

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, Id};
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

/// Adds the common Chinese characters once some text needs one, such as a title or a file's name.
pub(crate) fn provide_for(ctx: &Context, text: &str) {
    let id = Id::unique("has common chinese");
    let mut chinese = text.chars().filter(|&character| character >= '\u{2460}').peekable();
    if chinese.peek().is_none()
        || ctx.data(|data| data.get_temp::<()>(id)).is_some()
        || ctx
            .fonts_mut(|fonts| chinese.all(|character| fonts.has_glyph(&regular(14.0), character)))
    {
        return;
    }
    let Some(file) = fonts::common_chinese() else { return ctx.request_repaint_after_secs(0.5) };
    let mut definitions = definitions();
    definitions.font_data.insert("common".to_owned(), Arc::new(FontData::from_static(file)));
    definitions.families.values_mut().for_each(|names| names.push("common".to_owned()));
    ctx.set_fonts(definitions);
    ctx.data_mut(|data| data.insert_temp(id, ()));
    ctx.request_repaint();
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
