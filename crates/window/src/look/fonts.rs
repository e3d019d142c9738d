//! Inter, with Noto Sans for Chinese.

use std::sync::{Arc, LazyLock};

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, Id};
use ninefold_text::fonts;

/// How often to look whether a font that a page is fetching has come.
const SECONDS_BETWEEN_LOOKS: f32 = 0.5;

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
    let loaded = Loaded::of(ctx);
    let mut chinese = text.chars().filter(|&character| character >= '\u{2460}').peekable();
    if chinese.peek().is_none()
        || loaded.common.is_some()
        || ctx
            .fonts_mut(|fonts| chinese.all(|character| fonts.has_glyph(&regular(14.0), character)))
    {
        return;
    }
    match fonts::NOTO_COMMON.content() {
        None => ctx.request_repaint_after_secs(SECONDS_BETWEEN_LOOKS),
        common => Loaded { common, ..loaded }.install(ctx),
    }
}

/// Takes up the bold Chinese, once a page has fetched it.
pub(crate) fn provide_bold(ctx: &Context) {
    let loaded = Loaded::of(ctx);
    if loaded.bold.is_none() {
        match fonts::NOTO_BOLD.content() {
            None => ctx.request_repaint_after_secs(SECONDS_BETWEEN_LOOKS),
            bold => Loaded { bold, ..loaded }.install(ctx),
        }
    }
}

pub(super) fn install(ctx: &Context) {
    Loaded { bold: fonts::NOTO_BOLD.content(), common: None }.install(ctx);
}

/// The fonts that a context may be without.
#[derive(Clone, Copy, Default)]
struct Loaded {
    bold: Option<&'static [u8]>,
    common: Option<&'static [u8]>,
}

impl Loaded {
    fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    fn install(self, ctx: &Context) {
        ctx.set_fonts(definitions(self));
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
        ctx.request_repaint();
    }
}

fn definitions(loaded: Loaded) -> FontDefinitions {
    let files: [(&str, &[u8]); 5] = [
        ("inter", fonts::INTER_REGULAR),
        ("inter medium", fonts::INTER_MEDIUM),
        ("inter semibold", fonts::INTER_SEMIBOLD),
        ("noto", fonts::NOTO_REGULAR),
        ("noto bold", loaded.bold.unwrap_or(fonts::NOTO_REGULAR)),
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
    if let Some(file) = loaded.common {
        definitions.font_data.insert("common".to_owned(), Arc::new(FontData::from_static(file)));
        definitions.families.values_mut().for_each(|names| names.push("common".to_owned()));
    }
    definitions
}
