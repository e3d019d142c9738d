//! The 9×9 ratios as an SVG bar chart. It has no background, and only middle tones, so that it
//! reads on a white page and on a dark one.

use std::fmt::Write;

use anyhow::{Result, ensure};

use super::contest::Contest;

const TITLE: &str = "Solving 9×9: times faster than the best peer";
const INK: &str = "#767d86";
const BAR: &str = "#3584e4";

const WIDTH: f64 = 680.0;
const LEFT: f64 = 136.0;
const LONGEST_BAR: f64 = 380.0;
const TOP: f64 = 44.0;
const ROW: f64 = 30.0;

pub(super) fn draw(contests: &[Contest]) -> Result<String> {
    let bars: Vec<_> =
        contests.iter().filter_map(|contest| Some((&contest.work, contest.lead()?))).collect();
    ensure!(!bars.is_empty(), "there is nothing to chart, since no 9×9 set was solved");
    let scale = LONGEST_BAR / bars.iter().map(|(_, lead)| lead.by_best).fold(1.0, f64::max);
    let bottom = TOP + ROW * bars.len() as f64;
    let (height, parity) = (bottom + 28.0, LEFT + scale);

    let mut svg = String::new();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img">
<title>{TITLE}</title>
<g font-family="sans-serif" font-size="14" fill="{INK}">
<text x="{LEFT}" y="24" font-size="16" font-weight="bold">{TITLE}</text>"#
    )?;
    for (index, (set, lead)) in bars.iter().enumerate() {
        let (top, length) = (TOP + ROW * index as f64, lead.by_best * scale);
        let (bar_top, baseline) = (top + 5.0, top + 20.0);
        // A short bar's label stays clear of the line at 1×.
        let (name_end, label_start) = (LEFT - 10.0, LEFT + length.max(scale) + 8.0);
        let (set, peer, ratio) = (escaped(set), escaped(lead.over), lead.by_best);
        writeln!(
            svg,
            r#"<text x="{name_end}" y="{baseline}" text-anchor="end">{set}</text>
<rect x="{LEFT}" y="{bar_top}" width="{length:.1}" height="20" rx="2" fill="{BAR}"/>
<text x="{label_start:.1}" y="{baseline}">{ratio:.1}× {peer}</text>"#
        )?;
    }
    let caption = bottom + 18.0;
    writeln!(
        svg,
        r#"<path d="M{parity:.1} {TOP}V{bottom}" stroke="{INK}" stroke-width="1.5"/>
<text x="{parity:.1}" y="{caption}" text-anchor="middle" font-size="12">1×: the peer’s speed</text>
</g>
</svg>"#
    )?;
    Ok(svg)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
