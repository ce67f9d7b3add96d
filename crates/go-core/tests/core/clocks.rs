use std::time::Duration;

use go_core::*;

#[test]
fn a_time_control_is_read_in_its_four_forms_and_no_other() {
    for (text, written) in [
        ("10m", "10m"),
        ("90S", "1m30s"),
        ("5m + 10s", "5m+10s"),
        ("1h+3×30s", "1h+3x30s"),
        ("0+1x5s", "0s+1x5s"),
        ("10m+25/5m", "10m+25/5m"),
    ] {
        let control: TimeControl = text.parse().unwrap();
        assert_eq!((control.to_string(), written.parse()), (written.into(), Ok(control)));
    }
    for text in [
        "",
        "10",
        "0m",
        "m",
        "5s1m",
        "1.5m",
        "-1m",
        "0s+5s",
        "5m+",
        "5m+0x30s",
        "5m+3x0s",
        "5m+25/",
        "9999999h",
        "5m+3x30s+1s",
    ] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn each_kind_of_clock_counts_as_it_should() {
    for (control, moves, dials) in [
        ("1m", &[20, 39, 1][..], "0:40, 0:01, out"),
        ("1m+10s", &[5, 64, 11], "1:05, 0:11, out"),
        ("1m+3x30s", &[59, 30, 30, 59, 30], "0:01, 0:30 (3), 0:30 (2), 0:30 (1), out"),
        ("1m+2/1m", &[70, 49, 30, 30], "0:50 /1, 1:00 /2, 0:30 /1, out"),
        ("2h", &[1], "1:59:59"),
    ] {
        let mut clock = Clock::new(control.parse().unwrap());
        let shown = moves.iter().map(|&seconds| {
            let spent = Duration::from_secs(seconds);
            let allowance = clock.allowance();
            let stopped = clock.after(spent);
            assert_eq!(stopped.has_run_out(), spent >= allowance);
            clock = stopped.pressed();
            if stopped.has_run_out() { "out".into() } else { clock.to_string() }
        });
        assert_eq!(shown.collect::<Vec<_>>().join(", "), dials);
    }
}

#[test]
fn a_program_that_keeps_to_its_budget_uses_its_time_and_never_runs_out() {
    for control in ["1m", "1m+1s", "10s+2x2s", "1m+10/20s"] {
        let mut clock = Clock::new(control.parse().unwrap());
        let mut total = Duration::ZERO;
        for played in 1..=250 {
            let spent = clock.budget(361u32.saturating_sub(2 * played)) + Duration::from_millis(20);
            assert!(!clock.after(spent).has_run_out(), "{control}, move {played}");
            clock = clock.after(spent).pressed();
            total += spent;
        }
        assert!(total > clock.control.main / 2, "{control}");
    }
}
