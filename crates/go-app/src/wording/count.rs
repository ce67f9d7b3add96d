use go_core::{
    ByColor, Color, Count, Field, Outcome, PointSet, Rules, Score, Scoring, Tally, Victory,
};
use go_session::{Phase, View};
use go_words::shortened;

use super::{Notice, Tone, Wording};

/// More neutral points than this are counted, not listed.
const LONGEST_LIST: u32 = 6;

/// One line of a count's table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TallyRow {
    /// What is counted.
    pub label: String,
    /// Each player's figure; empty where it cannot apply.
    pub figures: ByColor<String>,
}

impl Wording {
    /// The result as a headline.
    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(color, Victory::Points(margin)) => self.0.wins_by_points(color, margin),
            Outcome::Win(color, Victory::Resignation) => self.0.wins_by_resignation(color),
            Outcome::Win(color, Victory::Time) => self.0.wins_on_time(color),
            Outcome::Win(color, Victory::Forfeit) => self.0.wins_by_forfeit(color),
            Outcome::Win(color, _) => self.0.wins(color),
            Outcome::Draw => self.0.drawn(),
            Outcome::Void => self.0.void(),
            Outcome::Unknown => self.0.unknown_result(),
        }
    }

    /// The heading of a count's table: what is counted, and by which rules.
    pub fn count_heading(self, count: &Count) -> String {
        let is_area = count.rules().scoring() == Scoring::Area;
        let what = if is_area { self.0.area_count() } else { self.0.territory_count() };
        format!("{what} · {}", self.0.rules_name(count.rules().name()))
    }

    /// What the stones in the lids are worth in a count.
    pub fn lids(self, count: &Count) -> String {
        let is_area = count.rules().scoring() == Scoring::Area;
        if is_area { self.0.lids_score_nothing() } else { self.0.prisoners_fill_in() }
    }

    /// What there is to explain about a count of the position in `view`: rules that had to be
    /// assumed, a seki, and why the recorded result is another.
    pub fn count_notes(self, count: &Count, view: &View<'_>) -> Vec<String> {
        let details = view.details();
        let is_assumed = details.rules().is_none() && count.rules() == details.counting_rules();
        let assumption = is_assumed.then(|| match details.text(Field::Rules) {
            Some(words) => self.0.rules_not_known(&shortened(words, 20.0)),
            None => self.0.rules_not_given(),
        });
        let seki =
            Some(count.seki_eyes()).filter(|it| !it.is_empty()).map(|it| self.0.seki_eyes(it));
        let connections = Some(count.forced_connections()).filter(|it| !it.is_empty());
        let connections = connections.map(|points| self.0.forced_connections(points));
        let difference = match view.phase() {
            Phase::Over(recorded) if recorded != count.outcome() => {
                self.difference(count, recorded, view)
            }
            _ => None,
        };
        [assumption, seki, connections, difference].into_iter().flatten().collect()
    }

    fn difference(self, count: &Count, recorded: Outcome, view: &View<'_>) -> Option<String> {
        let words = self.0;
        let Some(recorded_lead) = lead_of(recorded) else {
            let is_cut_short =
                matches!(recorded, Outcome::Win(_, it) if it != Victory::Unspecified);
            return is_cut_short.then(|| words.not_counted(&recorded.to_string()));
        };
        let gap = lead_of(count.outcome())? - recorded_lead;
        let gives_it = |&rules: &Rules| {
            view.count_under(rules, count.dead()).is_ok_and(|it| it.outcome() == recorded)
        };
        let is_area = count.rules().scoring() == Scoring::Area;
        let own_rules = view.details().counting_rules();
        let reason = match [Rules::Chinese, Rules::Japanese, Rules::Aga, Rules::NewZealand]
            .into_iter()
            .find(gives_it)
        {
            _ if gives_it(&own_rules) => words.differs_by_rules(own_rules.name()),
            _ if !count.open_borders().is_empty() => words.differs_unfinished(),
            Some(rules) => words.differs_by_rules(rules.name()),
            None if view.details().komi().is_none() && (1..=950).contains(&gap.hundredths()) => {
                words.differs_by_komi(gap)
            }
            None if !count.unfilled().is_empty() => words.differs_unfinished(),
            None if !is_area && matches!(gap.hundredths().abs(), 100 | 200) => {
                words.differs_by_a_move()
            }
            None => words.differs_by_dead_stones(),
        };
        Some(format!(
            "{} {reason}",
            words.count_differs(&count.outcome().to_string(), &recorded.to_string())
        ))
    }

    /// What the computer holds against the marks of the open count, if anything.
    pub fn objection(self, view: &View<'_>) -> Option<Notice> {
        let (disputed, count) = (view.objection(), view.count()?);
        if disputed.is_empty() {
            return None;
        }
        let (alive, dead) = (disputed & count.dead(), disputed - count.dead());
        let mut sentences = Vec::new();
        sentences.extend((!alive.is_empty()).then(|| self.0.objection_alive(&self.stones(alive))));
        sentences.extend((!dead.is_empty()).then(|| self.0.objection_dead(&self.stones(dead))));
        sentences.push(match count.rules().scoring() {
            Scoring::Area => self.0.objection_play_on(),
            Scoring::Territory if view.provable().is_empty() => self.0.objection_proved(),
            Scoring::Territory => self.0.objection_prove(),
        });
        Some(Notice::new(Tone::Alert, self.0.count_disputed(), sentences.join(" ")))
    }

    pub(super) fn proved(self, dead: PointSet, alive: PointSet) -> Notice {
        let mut sentences = Vec::new();
        sentences.extend((!dead.is_empty()).then(|| self.0.proved_dead(&self.stones(dead))));
        sentences.extend((!alive.is_empty()).then(|| self.0.proved_alive(&self.stones(alive))));
        sentences.push(self.0.proved_advice());
        Notice::new(Tone::Notable, self.0.proof_over(), sentences.join(" "))
    }

    /// A few stones by name, and many by one stone of each chain.
    pub(super) fn stones(self, stones: PointSet) -> String {
        if stones.len() <= LONGEST_LIST {
            return stones.to_string();
        }
        let heads = stones.regions().filter_map(|chain| chain.iter().next());
        self.0.many_stones(stones.len(), heads.take(LONGEST_LIST as usize).collect())
    }

    /// Who is ahead in a count that is still open.
    pub fn lead(self, count: &Count) -> String {
        match count.outcome() {
            Outcome::Win(color, Victory::Points(margin)) => self.0.leads(color, margin),
            _ => self.0.level(),
        }
    }

    /// The table of a count, ending with the totals. Komi and compensation appear if there are any.
    pub fn tally(self, tallies: ByColor<Tally>) -> Vec<TallyRow> {
        let both = |label, figure: fn(Tally) -> Score| TallyRow {
            label,
            figures: ByColor::from_fn(|color| self.score(figure(tallies[color]))),
        };
        let white_only = |label, score| {
            let figures = ByColor { black: String::new(), white: self.score(score) };
            (score != Score::ZERO).then_some(TallyRow { label, figures })
        };
        let is_area = tallies.black.scoring == Scoring::Area;
        let rows = [
            is_area
                .then(|| both(self.0.tally_stones(), |tally| Score::points(tally.stones as i32))),
            Some(both(self.0.tally_points(), |tally| Score::points(tally.points as i32))),
            (!is_area)
                .then(|| both(self.0.tally_prisoners(), |it| Score::points(it.prisoners as i32))),
            white_only(self.0.tally_komi(), tallies.white.komi),
            white_only(self.0.tally_compensation(), tallies.white.compensation),
            Some(both(self.0.tally_total(), |tally| tally.total())),
        ];
        rows.into_iter().flatten().collect()
    }

    /// What the players should look at before they accept a count: an open border, and `unsettled`
    /// stones or else neutral points that are still worth a move.
    pub fn loose_ends(self, count: &Count, unsettled: PointSet) -> Vec<String> {
        let doubt = (!unsettled.is_empty()).then(|| self.0.unsettled(&self.stones(unsettled)));
        let border = count.open_borders().iter().next().map(|point| self.0.open_border(point));
        let unfilled = count.unfilled();
        let neutral = match unfilled.len() {
            0 => None,
            few @ ..=LONGEST_LIST => Some(self.0.unfilled(few, unfilled)),
            many => Some(self.0.many_unfilled(many)),
        };
        let neutral = neutral.filter(|_| doubt.is_none());
        doubt.into_iter().chain(border).chain(neutral).collect()
    }
}

/// Black's lead, in a result that was counted.
fn lead_of(outcome: Outcome) -> Option<Score> {
    match outcome {
        Outcome::Win(Color::Black, Victory::Points(margin)) => Some(margin),
        Outcome::Win(Color::White, Victory::Points(margin)) => Some(Score::ZERO - margin),
        Outcome::Draw => Some(Score::ZERO),
        _ => None,
    }
}
