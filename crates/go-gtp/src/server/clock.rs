//! How long a move may take, by what the controller has said of the time.

use std::time::Duration;

/// For the answer to travel in, and for the controller's rounding.
const SAFETY: f64 = 0.3;

/// Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clock {
    main: f64,
    overtime: Overtime,
    /// The time and the stones that are left of a period that has begun.
    period: Option<(f64, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Overtime {
    None,
    /// So many stones in each period.
    Canadian {
        period: f64,
        stones: f64,
    },
    /// A period for each move.
    Byoyomi {
        period: f64,
    },
    Fischer {
        increment: f64,
    },
}

impl Clock {
    pub(super) fn new(main: f64, overtime: Overtime) -> Clock {
        Clock { main, overtime, period: None }
    }

    /// The arguments of `time_settings`. `None` is no limit.
    pub(super) fn canadian(main: f64, period: f64, stones: f64) -> Option<Clock> {
        match (period > 0.0, stones > 0.0) {
            (true, true) => Some(Clock::new(main, Overtime::Canadian { period, stones })),
            (false, _) if main > 0.0 => Some(Clock::new(main, Overtime::None)),
            _ => None,
        }
    }

    /// The arguments of `time_left`. Under byo-yomi, `stones` counts periods.
    pub(super) fn correct(&mut self, time: f64, stones: f64) {
        (self.main, self.period) = match self.overtime {
            _ if stones == 0.0 => (time, None),
            Overtime::Byoyomi { .. } => (0.0, Some((time, 1.0))),
            _ => (0.0, Some((time, stones))),
        };
    }

    pub(super) fn budget(&self, empty_points: u32) -> Duration {
        let moves = (f64::from(empty_points) / 2.5).max(15.0);
        let seconds = match (self.period, self.overtime) {
            (Some((time, stones)), _) => time / stones,
            (None, Overtime::None) => self.main / moves,
            (None, Overtime::Canadian { period, stones }) => self.main / moves + period / stones,
            (None, Overtime::Byoyomi { period }) => self.main / moves + period,
            (None, Overtime::Fischer { increment }) => {
                (self.main / moves + increment).min(self.main / 2.0)
            }
        };
        Duration::from_secs_f64((seconds * 0.9 - SAFETY).max(seconds / 3.0).clamp(0.0, 1e6))
    }

    /// For a controller that never says what is left.
    pub(super) fn spend(&mut self, spent: Duration) {
        let (spent, over) = (spent.as_secs_f64(), spent.as_secs_f64() - self.main);
        self.main = (self.main - spent).max(0.0);
        match self.overtime {
            Overtime::Fischer { increment } => self.main += increment,
            Overtime::Canadian { period, stones } if over > 0.0 => {
                let (time, stones) = self.period.unwrap_or((period, stones));
                self.period = (stones > 1.0).then_some(((time - over).max(0.0), stones - 1.0));
            }
            _ => self.period = None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_game_fits_in_each_kind_of_time() {
        let canadian = Overtime::Canadian { period: 20.0, stones: 10.0 };
        for (overtime, allowance) in
            [(Overtime::None, 0.0), (canadian, 2.0), (Overtime::Fischer { increment: 1.0 }, 1.0)]
        {
            let (mut clock, mut total) = (Clock::new(60.0, overtime), 0.0);
            for played in 1..=170 {
                let budget = clock.budget(361 - 2 * played);
                clock.spend(budget);
                total += budget.as_secs_f64();
                assert!(total < 60.0 + allowance * f64::from(played) && !budget.is_zero());
            }
            assert!(total > 20.0 + allowance * 100.0, "{overtime:?} used only {total} s");
        }
    }
}
