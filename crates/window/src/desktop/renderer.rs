//! What draws the window: OpenGL, or on Windows, where that is often missing, also wgpu.

use eframe::Renderer;
use eframe::glow::{self, HasContext};

/// The environment variable that forces a renderer.
pub const RENDERER_VARIABLE: &str = "NINEFOLD_RENDERER";

/// Best first.
const RENDERERS: &[(&str, Renderer)] = &[
    ("opengl", Renderer::Glow),
    #[cfg(windows)]
    ("wgpu", Renderer::Wgpu),
];

/// The renderer to try, and the name of one to fall back on. A forced one has none.
pub(super) fn choose() -> Result<(Renderer, Option<&'static str>), String> {
    let Some(forced) = std::env::var_os(RENDERER_VARIABLE).filter(|name| !name.is_empty()) else {
        return Ok((RENDERERS[0].1, RENDERERS.get(1).map(|&(name, _)| name)));
    };
    let found = RENDERERS.iter().find(|(name, _)| forced.eq_ignore_ascii_case(name));
    found.map(|&(_, renderer)| (renderer, None)).ok_or_else(|| {
        let names: Vec<&str> = RENDERERS.iter().map(|&(name, _)| name).collect();
        format!("{RENDERER_VARIABLE}={}; choose {}", forced.display(), names.join(" or "))
    })
}

/// Whether the processor stands in for a graphics card, as in many virtual machines.
pub(super) fn is_software(creation: &eframe::CreationContext<'_>) -> bool {
    const SOFTWARE: [&str; 5] =
        ["llvmpipe", "softpipe", "swiftshader", "gdi generic", "basic render"];
    #[cfg(windows)]
    if let Some(state) = &creation.wgpu_render_state {
        return state.adapter.get_info().device_type == wgpu::DeviceType::Cpu;
    }
    creation.gl.as_ref().is_some_and(|gl| {
        // SAFETY: eframe makes the context current before it creates the app, and every version of
        // OpenGL has this string.
        #[allow(unsafe_code, reason = "glow has no safe way to ask")]
        let name = unsafe { gl.get_parameter_string(glow::RENDERER) }.to_lowercase();
        SOFTWARE.iter().any(|software| name.contains(software))
    })
}
