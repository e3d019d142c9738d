//! Games to show, written as saves. They are made up from the course's positions.

use anyhow::{Context, Result};
use ninefold_course::example;
use ninefold_generate::Difficulty;
use ninefold_grid::{Cell, Size};
use ninefold_logic::{Position, Technique, Uniqueness, next_step};
use ninefold_rate::Rating;
use ninefold_rules::Puzzle;
use serde_json::{Value, json};

/// A timed game with full notes, in which this technique is the next move.
pub(super) fn needing(technique: Technique) -> Result<Value> {
    let position = example(technique).context("the technique has no example")?.position;
    let size = position.size();
    let edit_of = |cell: Cell| match position.digits()[cell] {
        Some(digit) => edit(size, cell, "digit", "", &digit.to_string()),
        None => edit(size, cell, "centre", "", &position.candidates(cell).to_string()),
    };
    let edits: Vec<Value> = position.givens().blanks().map(edit_of).collect();
    let clock = json!({"elapsed_ms": 435_000, "limit_ms": 1_200_000});
    save(&position, &clock, &[json!({"at_ms": 435_000, "kind": "move", "edits": edits})])
}

/// A won game that needed this technique, with a pause before each harder step and one slip.
pub(super) fn finished(technique: Technique) -> Result<Value> {
    let mut position = Position::of(
        example(technique).context("the technique has no example")?.position.puzzle().clone(),
    );
    let (size, mut log, mut millis) = (position.size(), Vec::new(), 0);
    while let Some(step) = next_step(&position, Uniqueness::Known, &|| false)? {
        let thought = if step.placements.is_empty() { 14_000 * step.length() } else { 0 };
        millis += thought + 2_500 + log.len() * 2_741 % 7_000;
        for placed in &step.placements {
            let mut before = String::new();
            let slip = (position.candidates(placed.cell) - placed.digit).first();
            if let Some(slip) = slip.filter(|_| (8..10).contains(&log.len())) {
                before = slip.to_string();
                let edits = [edit(size, placed.cell, "digit", "", &before)];
                log.push(json!({"at_ms": millis, "kind": "move", "edits": edits}));
                millis += 9_000;
            }
            let edits = [edit(size, placed.cell, "digit", &before, &placed.digit.to_string())];
            log.push(json!({"at_ms": millis, "kind": "move", "edits": edits}));
        }
        position.apply(&step);
    }
    save(&position, &json!({"elapsed_ms": millis, "limit_ms": null}), &log)
}

fn edit(size: Size, cell: Cell, layer: &str, before: &str, after: &str) -> Value {
    let (row, column) = size.row_and_column(cell);
    json!({"row": row + 1, "column": column + 1, "layer": layer, "before": before, "after": after})
}

fn save(position: &Position, clock: &Value, log: &[Value]) -> Result<Value> {
    let (size, givens) = (position.size(), position.givens());
    let Difficulty { level, rating } = Difficulty::of(&Puzzle::classic(givens.clone()), &|| false)?;
    let centre: Vec<String> =
        size.cells().map(|cell| position.candidates(cell).to_string()).collect();
    Ok(json!({
        "format": "ninefold-game",
        "version": 2,
        "puzzle": {
            "variant": "classic",
            "box_rows": size.box_rows(),
            "box_columns": size.box_columns(),
            "givens": givens.to_string(),
        },
        "difficulty": {"level": level.name(), "rating_tenths": rating.map(Rating::tenths)},
        "board": {"digits": position.digits().to_string(), "centre": centre},
        "clock": clock,
        "log": log,
    }))
}
