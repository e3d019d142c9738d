//! What is drawing the window.

use eframe::glow::{self, HasContext};

/// Whether the processor stands in for a graphics card, as in many virtual machines.
pub(super) fn is_software(creation: &eframe::CreationContext<'_>) -> bool {
    const SOFTWARE: [&str; 5] =
        ["llvmpipe", "softpipe", "swiftshader", "gdi generic", "basic render"];
    creation.gl.as_ref().is_some_and(|gl| {
        // SAFETY: eframe makes the context current before it creates the app, and every version of
        // OpenGL has this string.
        #[allow(unsafe_code, reason = "glow has no safe way to ask")]
        let name = unsafe { gl.get_parameter_string(glow::RENDERER) }.to_lowercase();
        SOFTWARE.iter().any(|software| name.contains(software))
    })
}
