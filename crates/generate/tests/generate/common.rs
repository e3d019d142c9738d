/// The FNV-1a hash of some lines, since the standard library's hash may change.
pub(crate) fn digest(lines: impl Iterator<Item = String>) -> u64 {
    let add = |digest: u64, byte: u8| (digest ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    lines.flat_map(|line| (line + "\n").into_bytes()).fold(0xCBF2_9CE4_8422_2325, add)
}
