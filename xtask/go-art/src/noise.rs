use crate::canvas::edge;

/// Smooth noise from -1 to 1, with features about one unit across.
pub(crate) fn noise(x: f32, y: f32, seed: u32) -> f32 {
    let left = x.floor();
    let top = y.floor();
    let corner = |right: i32, down: i32| lattice(left as i32 + right, top as i32 + down, seed);
    let across =
        |down| corner(0, down) + (corner(1, down) - corner(0, down)) * edge(0.0, 1.0, x - left);
    across(0) + (across(1) - across(0)) * edge(0.0, 1.0, y - top)
}

fn lattice(x: i32, y: i32, seed: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_mul(0x7f4a_7c15)
        ^ seed.wrapping_mul(0x632b_e5ab);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 23) as f32 - 1.0
}
