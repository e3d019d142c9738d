//! Remakes the pictures in the docs from the real window. Needs `Xvfb`, `xdotool` and `import`.

mod display;
mod games;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use ninefold_logic::Technique;
use serde_json::{Value, json};

use self::display::Display;
use crate::shell::{self, in_project};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The game to run. Without it, the game is built first.
    #[arg(long)]
    program: Option<PathBuf>,
    /// Where the pictures go.
    #[arg(long, default_value_os_t = in_project("docs/images"))]
    out: PathBuf,
}

struct Shot {
    name: &'static str,
    size: (u16, u16),
    settings: Value,
    save: Option<Value>,
    /// As xdotool names them.
    keys: &'static [&'static str],
}

fn shots() -> Result<Vec<Shot>> {
    let desktop = (1280, 860);
    Ok(vec![
        Shot {
            name: "light",
            size: desktop,
            settings: json!({"language": "en", "theme": "light", "level": "hard", "time_limit": "medium"}),
            save: Some(games::needing(Technique::XWing)?),
            keys: &["h", "h", "h"],
        },
        Shot {
            name: "dark-zh",
            size: desktop,
            settings: json!({"language": "zh", "theme": "dark", "level": "expert", "time_limit": "medium"}),
            save: Some(games::needing(Technique::XyChain)?),
            keys: &["h", "h", "h"],
        },
        Shot {
            name: "review",
            size: desktop,
            settings: json!({"language": "en", "theme": "light", "level": "hard"}),
            save: Some(games::finished(Technique::XyWing)?),
            keys: &["r", "Return"],
        },
        Shot {
            name: "shapes",
            size: (400, 700),
            settings: json!({"language": "en", "theme": "light", "size": 4, "shapes": true}),
            save: None,
            keys: &["h", "h", "h", "Return", "h", "h", "h", "Return", "Down"],
        },
    ])
}

pub(crate) fn run(options: &Options) -> Result<()> {
    fs::create_dir_all(&options.out)?;
    let program = match &options.program {
        Some(program) => program.clone(),
        None => {
            let target = in_project("target");
            let mut cargo = Command::new(env!("CARGO"));
            cargo.args(["build", "--bin", "ninefold", "--target-dir"]).arg(&target);
            shell::run(cargo.current_dir(in_project(".")))?;
            target.join("debug/ninefold")
        }
    };
    let display = Display::start()?;
    for Shot { name, size, mut settings, save, keys } in shots()? {
        let home = tempfile::tempdir()?;
        settings["format"] = json!("ninefold-settings");
        settings["version"] = json!(1);
        fs::write(home.path().join("settings.json"), settings.to_string())?;
        if let Some(save) = save {
            fs::create_dir(home.path().join("games"))?;
            fs::write(home.path().join("games/shown.ninefold"), save.to_string())?;
        }
        let window =
            display.open(Command::new(&program).env("NINEFOLD_HOME", home.path()), size)?;
        keys.iter().try_for_each(|key| window.press(key))?;
        let path = options.out.join(name).with_extension("png");
        window.photograph(&path)?;
        println!("{}", path.display());
    }
    Ok(())
}
