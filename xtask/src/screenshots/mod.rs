//! Remakes the pictures in the docs from the real window. Needs `Xvfb`, `xdotool`, `import` and `convert`.

mod display;
mod games;

use std::fs;
use std::path::{Path, PathBuf};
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
            name: "picture",
            size: desktop,
            settings: json!({"language": "en", "theme": "light"}),
            save: Some(games::needing(Technique::XyWing)?),
            keys: &[],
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
        let mut game = Command::new(&program);
        if let Some(save) = save.as_ref().filter(|_| name == "picture") {
            game.arg(photo(&program, save, home.path())?);
        } else if let Some(save) = save {
            fs::create_dir(home.path().join("games"))?;
            fs::write(home.path().join("games/shown.ninefold"), save.to_string())?;
        }
        let window = display.open(game.env("NINEFOLD_HOME", home.path()), size)?;
        keys.iter().try_for_each(|key| window.press(key))?;
        let path = options.out.join(name).with_extension("png");
        window.photograph(&path)?;
        println!("{}", path.display());
    }
    Ok(())
}

/// A game under way as a camera might see it on paper.
fn photo(program: &Path, save: &Value, folder: &Path) -> Result<PathBuf> {
    let [game, page, photo] = ["game.ninefold", "page.png", "photo.jpg"].map(|it| folder.join(it));
    fs::write(&game, save.to_string())?;
    shell::run(Command::new(program).arg("convert").arg(&game).arg("-o").arg(&page))?;
    let camera = "-resize 900x900! -fill #c8b48c -colorize 25 -virtual-pixel gray -distort Perspective \
        0,0,110,70,900,0,820,130,900,900,860,850,0,900,40,800 -blur 0x1.2 -seed 1 -attenuate 0.2 +noise Gaussian";
    shell::run(Command::new("convert").arg(&page).args(camera.split_whitespace()).arg(&photo))?;
    Ok(photo)
}
