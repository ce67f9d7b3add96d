/// One measurement, with a baseline from the same run.
pub(crate) struct Figure {
    pub(crate) what: &'static str,
    pub(crate) unit: &'static str,
    pub(crate) ours: f64,
    pub(crate) baseline: (&'static str, f64),
    pub(crate) target: Target,
}

pub(crate) enum Target {
    /// In the figure's unit.
    AtMost(f64),
    /// The baseline divided by ours.
    TimesFaster(f64),
    /// Ours divided by the baseline.
    WithinTimes(f64),
}

impl Figure {
    pub(crate) fn is_met(&self) -> bool {
        match self.target {
            Target::AtMost(limit) => self.ours <= limit,
            Target::TimesFaster(factor) => self.baseline.1 / self.ours >= factor,
            Target::WithinTimes(factor) => self.ours / self.baseline.1 <= factor,
        }
    }

    fn cells(&self) -> [String; 6] {
        let Figure { what, unit, ours, baseline: (name, baseline), .. } = *self;
        let ratio = if baseline > 0.0 { format!("{:.2}×", ours / baseline) } else { "-".into() };
        let (ratio, target) = match self.target {
            Target::AtMost(limit) => (ratio, format!("{limit} {unit} at most")),
            Target::TimesFaster(factor) => {
                (format!("{:.1}× as fast", baseline / ours), format!("{factor}× as fast"))
            }
            Target::WithinTimes(factor) => (ratio, format!("{factor}× at most")),
        };
        let verdict = if self.is_met() { "met" } else { "SHORT" };
        [
            what.into(),
            format!("{ours:.2} {unit}"),
            format!("{baseline:.2} {unit} ({name})"),
            ratio,
            target,
            verdict.into(),
        ]
    }
}

pub(crate) fn print(figures: &[Figure]) {
    let header = ["Figure", "Weiqi", "Baseline", "Ratio", "Target", ""].map(String::from);
    let rows: Vec<_> = [header].into_iter().chain(figures.iter().map(Figure::cells)).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    println!();
    for row in &rows {
        let cells: Vec<_> = row
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("{cell:0$}", width(column)))
            .collect();
        println!("{}", cells.join("  ").trim_end());
    }
}
