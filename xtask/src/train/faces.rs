//! The symbols of some installed fonts, each drawn once.

use std::process::Command;

use anyhow::{Context, Result};
use kurbo::{Affine, BezPath, Shape};
use rand::seq::IndexedRandom;
use skrifa::outline::pen::SvgPen;
use skrifa::prelude::Size;
use skrifa::{FontRef, MetadataProvider};
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::Random;
use crate::shell;

/// Debian's packages, each after `fonts-`. `crates/picture/CREDITS.md` has their licences.
const PRINT: &str = "cabin cantarell clear-sans comfortaa crosextra-caladea crosextra-carlito dejavu-core go \
    karla lato league-spartan liberation2 manrope open-sans opendin play quicksand roboto-slab \
    roboto-unhinted sil-andika sil-charis texgyre";
const HAND: &str = "breip bwht comic-neue dancingscript humor-sans kaushanscript kiloji kristi seto \
    smc-chilanka yusei-magic";
/// These have the faces that most newspapers use, so they come up more often.
const USUAL: &str = "liberation2 liberation2 texgyre texgyre texgyre roboto-unhinted";
/// Files that are too thin or too ornate to set a puzzle in.
const UNFIT: [&str; 6] = ["hairline", "thin", "chorus", "math", "tamil", "extralight"];

/// The symbol of each value from 0.
const SYMBOLS: &str = "0123456789ABCDEFG";
/// A symbol is drawn this high, in the middle of a square twice as large.
const HEIGHT: usize = 32;

pub(super) struct Glyph {
    coverage: Vec<u8>,
    /// Its width over its height.
    pub(super) width: f32,
}

impl Glyph {
    fn of(font: &FontRef<'_>, symbol: char) -> Option<Self> {
        let mut pen = SvgPen::new();
        font.outline_glyphs()
            .get(font.charmap().map(symbol)?)?
            .draw(Size::unscaled(), &mut pen)
            .ok()?;
        let path = BezPath::from_svg(&pen).ok().filter(|path| !path.is_empty())?;
        let (bounds, half) = (path.bounding_box(), HEIGHT as f64);
        let scale = half / bounds.height();
        let centred = Affine::translate(-bounds.center().to_vec2());
        let side = 2 * HEIGHT as u16;
        let (mut canvas, mut pixels) = (RenderContext::new(side, side), Pixmap::new(side, side));
        canvas.set_transform(
            centred.then_scale_non_uniform(scale, -scale).then_translate((half, half).into()),
        );
        canvas.fill_path(&path);
        canvas.flush();
        canvas.render(&mut pixels, &mut Resources::new());
        let coverage = pixels.data().iter().map(|pixel| pixel.a).collect();
        Some(Self { coverage, width: (bounds.width() / bounds.height()) as f32 })
    }

    /// How much of a point is inked, where the symbol is one high and centred on the origin.
    pub(super) fn at(&self, point: [f32; 2]) -> f32 {
        let [x, y] = point
            .map(|it| ((it + 1.0) * HEIGHT as f32).clamp(0.0, 2.0 * HEIGHT as f32 - 1.0) as usize);
        f32::from(self.coverage[y * 2 * HEIGHT + x]) / 255.0
    }
}

/// A glyph for each of the symbols.
pub(super) type Face = Vec<Glyph>;

/// The faces of each package, so that a large family counts no more than a small one.
pub(super) struct Faces {
    print: Vec<Vec<Face>>,
    hand: Vec<Vec<Face>>,
}

impl Faces {
    pub(super) fn installed() -> Result<Self> {
        let load = |names: &str| names.split_whitespace().map(package).collect::<Result<Vec<_>>>();
        let all = Vec::from_iter(PRINT.split_whitespace().chain(HAND.split_whitespace()));
        let advice = || format!("on Debian, apt install fonts-{}", all.join(" fonts-"));
        let print = load(&format!("{PRINT} {USUAL}")).with_context(advice)?;
        Ok(Self { print, hand: load(HAND).with_context(advice)? })
    }

    pub(super) fn any(&self, is_hand: bool, random: &mut Random) -> &Face {
        let family = if is_hand { &self.hand } else { &self.print }.choose(random);
        family.and_then(|faces| faces.choose(random)).expect("no package is empty")
    }
}

fn package(name: &str) -> Result<Vec<Face>> {
    let listing =
        shell::printed(Command::new("dpkg").args(["--listfiles", &format!("fonts-{name}")]))?;
    let is_font = |path: &&str| {
        path.starts_with("/usr/share/") && (path.ends_with(".ttf") || path.ends_with(".otf"))
    };
    let mut paths = Vec::from_iter(listing.lines().filter(is_font));
    paths.retain(|path| !UNFIT.iter().any(|word| path.to_lowercase().contains(word)));
    // Print is seldom slanted, and the cells get a slant of their own.
    paths.retain(|path| !path.to_lowercase().contains("italic"));
    paths.sort_unstable();
    let mut faces = Vec::new();
    for path in paths {
        let bytes = shell::read(path)?;
        let font = FontRef::new(&bytes).with_context(|| format!("cannot read {path}"))?;
        faces.extend(
            SYMBOLS.chars().map(|symbol| Glyph::of(&font, symbol)).collect::<Option<Face>>(),
        );
    }
    (!faces.is_empty()).then_some(faces).with_context(|| format!("fonts-{name} has no digits"))
}
