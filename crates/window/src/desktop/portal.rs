//! What a Linux desktop tells through its portal. winit reports no theme there.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

const APPEARANCE: &str = "org.freedesktop.appearance";
const COLOUR_SCHEME: &str = "color-scheme";

fn proxy(interface: &'static str) -> zbus::Result<Proxy<'static>> {
    Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        interface,
    )
}

pub(super) fn has_file_chooser() -> bool {
    proxy("org.freedesktop.portal.FileChooser")
        .and_then(|portal| portal.get_property::<u32>("version"))
        .is_ok()
}

/// The desktop's choice of light or dark, kept up to date.
pub(super) struct SystemTheme {
    changes: Receiver<Theme>,
    current: Option<Theme>,
}

impl SystemTheme {
    pub(super) fn watch(ctx: Context) -> Self {
        let (sender, changes) = mpsc::channel();
        std::thread::spawn(move || {
            follow(|theme| {
                let _ = sender.send(theme);
                ctx.request_repaint();
            })
        });
        // A short wait spares a dark desktop one white frame, and a slow portal cannot hold us up.
        Self { current: changes.recv_timeout(Duration::from_millis(150)).ok(), changes }
    }

    pub(super) fn current(&mut self) -> Option<Theme> {
        self.current = self.changes.try_iter().last().or(self.current);
        self.current
    }
}

fn follow(report: impl Fn(Theme)) -> zbus::Result<()> {
    let settings = proxy("org.freedesktop.portal.Settings")?;
    let changes = settings
        .receive_signal_with_args("SettingChanged", &[(0, APPEARANCE), (1, COLOUR_SCHEME)])?;
    let scheme: OwnedValue = settings.call("Read", &(APPEARANCE, COLOUR_SCHEME))?;
    report(theme_of(&scheme));
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        report(theme_of(&scheme));
    }
    Ok(())
}

/// 1 asks for dark. `Read` wraps its answer twice, and the signal once.
fn theme_of(scheme: &Value<'_>) -> Theme {
    match scheme {
        Value::Value(inner) => theme_of(inner),
        Value::U32(1) => Theme::Dark,
        _ => Theme::Light,
    }
}
