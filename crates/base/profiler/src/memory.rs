//! Memory over time, for the soaks.

/// How many megabytes of memory this process holds, on a system that says so in `/proc`.
pub fn resident_mb() -> Option<f64> {
    status_mb("VmRSS:")
}

/// The most that it has held, or where that is not kept what it holds now.
pub fn peak_resident_mb() -> Option<f64> {
    status_mb("VmHWM:").or_else(resident_mb)
}

fn status_mb(key: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?;
    kibibytes.parse::<f64>().ok().map(|kibibytes| kibibytes * 1024.0 / 1e6)
}

/// A series of fewer readings than this can show no growth, so whoever judges one must have as many.
pub const MIN_READINGS: usize = 2;

/// Whether a series that should be level has grown: the median of its last third is above that of its first by more
/// than `share` of it. Medians pass over what an allocator holds on to for a while.
pub fn has_grown(series: &[f64], share: f64) -> bool {
    let median = |part: &[f64]| {
        let mut part = part.to_vec();
        part.sort_by(f64::total_cmp);
        part.get(part.len() / 2).copied().unwrap_or(0.0)
    };
    let third = series.len().div_ceil(3);
    median(&series[series.len() - third..]) > median(&series[..third]) * (1.0 + share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_rise_is_growth_and_a_spike_is_not() {
        let rising: Vec<f64> = (0..9).map(|round| f64::from(100 + round * 3)).collect();
        assert!(has_grown(&rising, 0.1) && !has_grown(&rising, 0.3) && !has_grown(&[], 0.0));
        assert!(!has_grown(&[90.0, 100.0, 101.0, 99.0, 100.0, 100.0, 100.0, 190.0, 100.0], 0.1));
    }
}
